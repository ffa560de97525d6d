cargo test --workspace --all-features

# Each benchmark once, as a test.
cargo test --all-features --bench '*'

# Trying each cell or column in turn ends the game, and on 3×3 the hard level never loses.
printf '%s\n' {a,b,c}{1,2,3} | cargo run --quiet --all-features --example play | grep -E 'Game over: (O has won|draw)'
printf '%s\n' {a..g}{,,,,,} | cargo run --quiet --all-features --example play connect-four | grep 'Game over'
cargo test --quiet --all-features --example ultimate
