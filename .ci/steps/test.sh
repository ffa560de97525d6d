cargo test --workspace --all-features

# Each benchmark once, as a test.
cargo test --bench '*'

printf '0\n1\n3\n' | cargo run --quiet --example play | grep 'Game over: O has won'
