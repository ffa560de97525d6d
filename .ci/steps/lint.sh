export CARGO_TARGET_DIR=$root/target/checks
for package in . examples/service; do
  cargo fmt --manifest-path $package/Cargo.toml --all --check
  cargo clippy --quiet --manifest-path $package/Cargo.toml --locked --workspace --all-targets --all-features -- -D warnings
done
for package in bindings/* benches/peers fuzz; do
  cargo fmt --manifest-path "$package/Cargo.toml" --check
done
rustfmt --check --edition 2024 .ci/probes/*.rs
RUSTDOCFLAGS="-D warnings" cargo doc --no-deps --all-features
RUSTDOCFLAGS="-D warnings" cargo doc --no-deps --no-default-features

files() {
  git ls-files --cached --others --exclude-standard "$@"
}
"$tools/python/bin/ruff" check --no-cache .
"$tools/python/bin/mypy" --strict --cache-dir "$scratch/mypy" benches/*.py .ci/probes/*.py
python3 .ci/probes/cycles.py src/lib.rs src/bin/noughts/main.rs capi/src/lib.rs bindings/*/src/lib.rs
files '*.js' '*.mjs' '*.ts' | xargs "$tools/node/node_modules/.bin/oxlint" --deny-warnings
files '*.lua' | xargs luacheck --quiet --std luajit+love --globals wrk 'done' --no-max-line-length --
# A step takes its variables and its `set -e` from .ci/run.
files '*.sh' .ci/run | xargs shellcheck --shell bash --exclude SC2154,SC2164
