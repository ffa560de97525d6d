for package in . examples/service benches/peers; do
  cargo fmt --manifest-path $package/Cargo.toml --all --check
  cargo clippy --manifest-path $package/Cargo.toml --locked --workspace --all-targets --all-features -- -D warnings
done
rustfmt --check --edition 2024 .ci/probes/*.rs
RUSTDOCFLAGS="-D warnings" cargo doc --no-deps --all-features
RUSTDOCFLAGS="-D warnings" cargo doc --no-deps --no-default-features
