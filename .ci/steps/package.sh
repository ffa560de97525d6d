# A newcomer's route: the library and the command, from the package and from a git URL.

cargo package --quiet --package noughts --allow-dirty --no-verify
mkdir "$scratch/unpacked"
tar -xzf target/package/noughts-*.crate -C "$scratch/unpacked" --strip-components 1
export CARGO_TARGET_DIR=$root/target/newcomer
cd "$scratch"

# try NAME DEPENDENCY INSTALL_ARGUMENT...
try() {
  local name=$1 dependency=$2
  shift 2
  new_crate "$name" "$dependency"
  echo 'fn main() { println!("{:?}", noughts::has_won(229)); }' >"$name/src/main.rs"
  cargo run --quiet --manifest-path "$name/Cargo.toml" | grep -F 'Ok(X)'
  cargo install --quiet --debug --root "$name/installed" --features cli "$@"
  "$name/installed/bin/noughts" XXX/OO./... | grep 'X has won'
}
try from_package "path = \"$scratch/unpacked\"" --path unpacked
try from_git "git = \"file://$root\"" --git "file://$root" noughts
