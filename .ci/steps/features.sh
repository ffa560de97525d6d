# Each feature alone, on this Rust and on the oldest that is promised.
for feature in "" alloc book search ultimate serde cli; do
  cargo clippy --all-targets --no-default-features --features "$feature" -- -D warnings
  with_rust "$oldest_version" cargo build --locked --no-default-features --features "$feature"
done
with_rust "$oldest_version" cargo test --locked --quiet --workspace --all-features

without_book=$(cargo tree --package noughts --edges normal,build --no-default-features --features alloc,serde)
[[ $without_book != *phf* ]] || fail "phf is compiled without the book"
