# What a call to has_won from another crate compiles to, and what it and renju add to a program.

new_crate probe "path = \"$root\""
cd "$scratch/probe"
cp "$root/.ci/probes/caller.rs" src/lib.rs
cp "$root/.ci/probes/program.rs" src/main.rs
printf '[features]\ncall = []\n[profile.release]\nstrip = true\n' >>Cargo.toml
cargo clippy --quiet --all-features -- -D warnings

cargo rustc --quiet --release --lib -- --emit asm
body=$(sed -n '/^_.*judge.*:$/,/\.cfi_endproc/p' target/release/deps/probe-*.s | grep -P '^\t[a-z]')
echo "$body"
grep -q 'ret' <<<"$body" || fail "the caller's assembly was not found"
if grep -P '^\t(j|call)' <<<"$body"; then fail "has_won has a branch or a call"; fi
if grep -q panic target/release/deps/probe-*.s; then fail "a lookup has a path to a panic"; fi

# The linker keeps the exception tables of any code that the compiler put in one object file with the
# table, though it drops that code. Those and the padding vary by chance, so they are left out.
size_with() {
  cargo build --quiet --release --features "$1"
  size -A target/release/probe | awk '/^\./ && !/except_table|padding/ { sum += $2 } END { print sum }'
}
growth() {
  echo $(($(size_with call) - $(size_with "")))
}
today=$(growth)

cp "$root/.ci/probes/games.rs" src/main.rs
renju=$(growth)
echo "naming renju adds $renju bytes"
((renju > 59000 && renju < 64000)) || fail "renju's table should be under 64 KB, and only in programs that name it"
cp "$root/.ci/probes/program.rs" src/main.rs

mkdir "$scratch/last_release"
git -C "$root" archive "$last_release" | tar -x -C "$scratch/last_release"
sed -i "s|$root|$scratch/last_release|" Cargo.toml
at_release=$(growth)
echo "has_won adds $today bytes, and added $at_release in the last release"
((today > 19000 && today <= at_release)) || fail "has_won should add its table and no more"
