# The fuzz targets are only built. Seeded round trips of the same kind are among the tests.
export CARGO_TARGET_DIR=$tools/fuzz
cargo clippy --quiet --manifest-path fuzz/Cargo.toml --locked -- -D warnings
cargo build --quiet --manifest-path fuzz/Cargo.toml --locked
