# The race checks that every crate gives the same answers before it times anything.
cargo test --manifest-path benches/peers/Cargo.toml --locked --bench race
