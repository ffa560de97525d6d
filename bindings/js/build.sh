#!/usr/bin/env bash
# Writes dist/noughts.js, with the WebAssembly inside it, and its types. Run it by `npm run build`.
set -euo pipefail
cd "$(dirname "$0")"

cargo build --locked --release --target wasm32-unknown-unknown
wasm-bindgen --target web --omit-default-module-path --remove-name-section --remove-producers-section \
  --out-dir generated --out-name native "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/noughts_js.wasm"
# The bundler turns the import of the .bin file into its bytes.
wasm-opt -Os --enable-{bulk-memory,multivalue,nontrapping-float-to-int,reference-types,sign-ext} \
  generated/native_bg.wasm -o generated/native.bin

rm -rf dist
tsc
esbuild src/index.ts --bundle --format=esm --target=es2022 --minify --loader:.bin=binary --outfile=dist/noughts.js
