# The front door. Each target uses the toolchain on PATH; .ci/install/ sets up the other tools.

.DEFAULT_GOAL := help
.NOTPARALLEL:
.PHONY: $(shell awk -F : '/^[a-z-]+:.*\#\# / { print $$1 }' Makefile)

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' Makefile

example: ## Run one of examples/: make example NAME=hopmac
	cargo run --locked --quiet --release --features zeroize --example $(or $(NAME),kt128) -- $(ARGS)

test: ## Run the tests; needs only Rust
	cargo test --locked --workspace --features zeroize
	cargo test --locked --profile dev --no-default-features --package k12-workspace --test small_stack

lint: ## Check formatting, clippy, rustdoc, the scripts and the workflow
	scripts/lint.sh

test-features: ## Build every feature alone and together, and run the examples from outside
	scripts/features.sh
	scripts/examples.sh

test-evidence: ## Run the quick differential, guard-page and constant-time checks
	scripts/differential.sh
	scripts/guard-pages.sh
	scripts/constant-time.sh

test-backends: ## Execute every x86-64 back end, on CPUs with and without each instruction set
	scripts/test-backends.sh

test-cross: ## Test on Arm, 32-bit, big-endian and Windows; build for the other targets
	scripts/test-cross.sh

test-embedded: ## Run the firmware under qemu, and print its speed, flash and stack
	scripts/test-embedded.sh

test-wasm: wasm ## Lint and test the npm package, and run the libraries' tests on WebAssembly
	scripts/lint-wasm.sh
	scripts/test-wasm.sh
	scripts/test-wasm-wasi.sh

test-long: wasm ## Run the slow checks: sanitizer, sizes, fuzzing and mutants (hours)
	scripts/differential.sh --long
	scripts/sanitize.sh
	scripts/sizes.sh
	scripts/sizes-32-bit.sh
	scripts/test-wasm.sh --long
	cargo test --locked --package k12-cli --test cli -- --ignored
	scripts/fuzz.sh
	scripts/fuzz-cli.sh
	scripts/mutants.sh
	scripts/mutants-cli.sh

bench: ## Time each layer and back end: make bench FILTER=tree/avx2
	cargo bench --locked --features bench --bench layers -- $(FILTER)

bench-peers: ## Race the libraries and k12sum against their peers, and plot the result
	mkdir -p target
	scripts/bench-peers.sh --plot target/throughput.svg $(ARGS)
	scripts/bench-cli.sh

bench-wasm: wasm ## Race the npm package against its peers in Node
	scripts/bench-wasm.sh

wasm: ## Build the npm package in target/npm
	scripts/build-wasm.sh

demo: wasm ## Serve the demo page on localhost
	scripts/demo-wasm.sh

package: ## Build the .crate files, and install and run k12sum from them
	scripts/package.sh
