# The other crates take minutes to compile and never change, so their builds are kept with the tools.
export CARGO_TARGET_DIR=$tools/peers
race=(--quiet --manifest-path benches/peers/Cargo.toml --locked)
cargo clippy "${race[@]}" --all-targets -- -D warnings
# The race checks that every crate gives the same answers before it times anything.
cargo test "${race[@]}" --bench race
