#!/usr/bin/env bash
# Writes dist/noughts.js, with the WebAssembly inside it, dist/classic.js, and their types. Run it by
# `npm run build`.
set -euo pipefail
cd "$(dirname "$0")"

for module in judging searching; do
  cargo build --locked --release --target wasm32-unknown-unknown --features $module
  wasm-bindgen --target web --omit-default-module-path --remove-name-section --remove-producers-section \
    --out-dir generated --out-name $module "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/noughts_js.wasm"
  wasm-opt -O3 --enable-{bulk-memory,multivalue,nontrapping-float-to-int,reference-types,sign-ext} \
    generated/${module}_bg.wasm -o generated/$module.wasm
done
cargo run --quiet --locked --example classic_table >generated/table.json

rm -rf dist
tsc
esbuild src/{noughts,classic}.ts --bundle --format=esm --target=es2022 --minify --loader:.wasm=base64 --outdir=dist
# npm leaves links out of a package.
cp ../../LICENSE-{APACHE,MIT} .
