# Each feature alone, on this Rust and on the oldest that is promised. That one also runs the vector
# code, which leans hardest on the compiler.
export CARGO_TARGET_DIR=$root/target/checks
for feature in "" grid alloc book openings search ultimate serde json cli; do
  cargo clippy --quiet --all-targets --no-default-features --features "$feature" -- -D warnings
  with_rust "$oldest_version" cargo check --quiet --locked --no-default-features --features "$feature"
done
with_rust "$oldest_version" cargo check --quiet --locked --workspace --all-features
with_rust "$oldest_version" cargo test --quiet --locked --features search,ultimate --test batch --test grid_batch --test pinned

without_book=$(cargo tree --package noughts --edges normal,build --no-default-features --features alloc,serde)
[[ $without_book != *phf* ]] || fail "phf is compiled without the book"
cargo test --quiet --no-default-features --test no_features
cargo test --quiet --no-default-features --doc
