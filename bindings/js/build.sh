#!/usr/bin/env bash
# Writes dist/noughts.js, with the WebAssembly inside it, dist/classic.js, and their types. Run it by
# `npm run build`.
set -euo pipefail
cd "$(dirname "$0")"

# module NAME FEATURES
module() {
  cargo build --locked --release --target wasm32-unknown-unknown --features "$2"
  wasm-bindgen --target web --omit-default-module-path --remove-name-section --remove-producers-section \
    --out-dir generated --out-name "$1" "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/noughts_js.wasm"
  wasm-opt -Os --enable-{bulk-memory,multivalue,nontrapping-float-to-int,reference-types,sign-ext} \
    "generated/$1_bg.wasm" -o "generated/$1.wasm"
  # Hexadecimal gzips an eighth smaller than base 64, which spells a byte differently at each offset.
  od -An -v -tx1 "generated/$1.wasm" | tr -d ' \n' >"generated/$1.hex"
}
module judging ""
module searching search
cargo run --quiet --locked --example classic_table >generated/table.json

rm -rf dist
tsc
esbuild src/{noughts,classic}.ts --bundle --format=esm --target=es2022 --minify --loader:.hex=text --outdir=dist
# npm leaves links out of a package.
cp ../../LICENSE-{APACHE,MIT} .
