# The front door. Each target uses the toolchain on PATH; .ci/install/ sets up the other tools.

.DEFAULT_GOAL := help
.NOTPARALLEL:
.PHONY: $(shell awk -F : '/^[a-z-]+:.*\#\# / { print $$1 }' Makefile)

UNOPTIMISED_TEST := cargo test --locked --profile dev --no-default-features --package k12-workspace \
	--features aead,digest,rand_core,zeroize

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-17s %s\n", $$1, $$2 }' Makefile

example: ## Run one of examples/: make example NAME=hopmac
	cargo run --locked --quiet --release --features zeroize --example $(or $(NAME),kt128) -- $(ARGS)

test: ## Run the tests; needs only Rust
	cargo test --locked --features zeroize
	$(UNOPTIMISED_TEST) --test small_stack -- --include-ignored
	$(UNOPTIMISED_TEST) --test memory -- dead_stack

lint: ## Check formatting, clippy, rustdoc, the scripts and the workflow
	scripts/check/lint.sh

test-features: ## Build each feature, and the released API with it; run the examples from outside
	scripts/check/features.sh
	scripts/check/examples.sh

test-tools: ## Test k12sum against curl, gpg, jq, OpenSSL, RHash and sha3sum, and on a Dask cluster
	scripts/check/tools.sh
	scripts/check/dask.sh

test-evidence: ## Run the quick differential, guard-page and constant-time checks
	scripts/evidence/differential.sh
	scripts/evidence/constant-time.sh

test-backends: ## Execute every x86-64 back end, on CPUs with and without each instruction set
	scripts/platforms/backends.sh

test-cross: ## Test on Arm, 32-bit, big-endian and Windows; build for the other targets
	scripts/platforms/cross.sh

test-embedded: ## Run the firmware under qemu, and print its speed, flash and stack
	scripts/platforms/embedded.sh

test-wasm: wasm ## Lint and test the npm package, and run the libraries' tests on WebAssembly
	scripts/wasm/test.sh
	scripts/wasm/test-wasi.sh

test-python: ## Install the Python package in each way, check its types, and test it on three versions
	scripts/python/test.sh

test-c: ## Install the C library, and test it from C and C++
	scripts/c/test.sh

test-long: wasm ## Run the slow checks: sanitizer, sizes, fuzzing and mutants (hours)
	scripts/evidence/differential.sh --long
	scripts/evidence/sanitize.sh
	scripts/evidence/sizes.sh
	scripts/wasm/test.sh --long
	cargo test --locked --package k12-cli --test cli -- --ignored --skip tools::
	scripts/evidence/fuzz.sh
	scripts/evidence/mutants.sh

bench: ## Time each layer and back end: make bench FILTER=tree/avx2
	cargo bench --locked --features bench --bench layers -- $(FILTER)

bench-peers: ## Race the libraries and k12sum against their peers, and plot the result
	mkdir -p target
	scripts/bench/peers.sh --plot target/throughput.svg $(ARGS)
	scripts/bench/k12sum.sh

bench-archive: ## Time k12sum's audit and update of a million files, and measure their memory
	scripts/bench/archive.sh $(ARGS)
	scripts/bench/shapes.sh

bench-builds: ## Measure what the library costs a user's build, beside BLAKE3
	scripts/bench/builds.sh

bench-wasm: wasm ## Race the npm package against its peers in Node
	npm run --silent --prefix crates/k12-wasm bench

bench-front-ends: ## Race the Python package against its peers, and it and the C library against our Rust
	scripts/bench/front-ends.sh

wasm: ## Build the npm package in target/npm
	scripts/wasm/build.sh

demo: wasm ## Serve the demo page on localhost
	npm run --silent --prefix crates/k12-wasm demo

install-c: ## Install the C library: make install-c PREFIX=DIR
	scripts/c/install.sh "$(or $(PREFIX),/usr/local)"

package: ## Build the .crate files, and install and run k12sum from them
	scripts/check/package.sh

dist: wasm ## Build a release in target/dist, and run each of its programs without Rust
	scripts/dist/build.sh
	scripts/dist/test.sh
