# The front door. Each target uses the toolchain on PATH; .ci/install/ sets up the other tools.

.PHONY: help test lint

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

test: ## Run the tests; needs only Rust
	cargo test --locked --all-features

lint: ## Check formatting, clippy and rustdoc
	cargo fmt --all --check
	cargo clippy --locked --all-targets --all-features -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps --all-features
