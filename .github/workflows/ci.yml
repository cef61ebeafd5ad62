name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # .ci/run installs the tools of a make target, and then makes it.
  debian:
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm
      # One test hashes a loop device.
      options: ${{ matrix.target == 'test-tools' && '--privileged --volume /dev:/dev' || '--init' }}
    strategy:
      fail-fast: false
      matrix:
        target:
          - test
          - lint
          - test-features
          - test-tools
          - test-evidence
          - test-backends
          - test-cross
          - test-embedded
          - test-wasm
          - test-python
          - test-c
          - package
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run ${{ matrix.target }}

  # Real hardware for what the job above emulates.
  native:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04-arm, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: make test

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked --features zeroize

  # The files stay with the run. Nothing is published.
  dist:
    if: github.ref_type == 'tag'
    needs: [debian, native, windows]
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run dist
      - uses: actions/upload-artifact@v6
        with:
          name: dist
          path: target/dist
          if-no-files-found: error
