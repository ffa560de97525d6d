cargo test --workspace --all-features

# Each benchmark once, as a test.
cargo test --quiet --workspace --all-features --bench '*'

examples=target/debug/examples
# Trying each cell or column in turn ends the game, and on 3×3 the hard level never loses.
printf '%s\n' {a,b,c}{1,2,3} | "$examples/play" | grep -E 'Game over: (O has won|draw)'
printf '%s\n' {a..g}{,,,,,} | "$examples/play" connect-four | grep 'Game over'
for _ in {1..9}; do printf '%s\n' {0..8}{0..8}; done >"$scratch/moves"
"$examples/ultimate" hard <"$scratch/moves" | grep 'Game over: O has won'
"$examples/fit_weights" 2 | grep -c '// open four' | grep -x 4
"$examples/any_game" | grep -x 'tic-tac-toe: draw'
"$examples/puzzles" | grep -c 'wins in three' | grep -x 3
