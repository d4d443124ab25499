.PHONY: help test lint check submissions judge bench

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

test: ## run the tests
	cargo test

lint: ## check the formatting, and run clippy with warnings denied
	cargo fmt --check
	cargo clippy --all-targets --all-features -- -D warnings

check: ## run every sample on the programs and the short files
	@cargo test --quiet --test golden every_sample_matches -- --nocapture

submissions: ## write the files to paste into judges
	@cargo submission --all

judge: ## judge the three programs (for your own: cargo judge --help)
	@cargo judge

bench: ## measure speed and memory (a few minutes)
	@cargo benchmark
