#!/usr/bin/env bash
# Writes dist/noughts.js, with the WebAssembly inside it, dist/classic.js, and their types. Run it by
# `npm run build`.
set -euo pipefail
cd "$(dirname "$0")"

# module FEATURE OPTIMISATION
module() {
  CARGO_PROFILE_RELEASE_OPT_LEVEL=$2 cargo build --locked --release --target wasm32-unknown-unknown --features "$1"
  wasm-bindgen --target web --omit-default-module-path --remove-name-section --remove-producers-section \
    --out-dir generated --out-name "$1" "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/noughts_js.wasm"
  # Cutting the tables at each run of zeros, as wasm-opt would, makes them pack worse.
  wasm-opt --flatten --rereloop -Oz -Oz --low-memory-unused --zero-filled-memory \
    --skip-pass=memory-packing --one-caller-inline-max-function-size 20 \
    --enable-{bulk-memory,multivalue,nontrapping-float-to-int,reference-types,sign-ext} \
    "generated/$1_bg.wasm" -o "generated/$1.wasm"
}
module unpacking s
module judging z
module searching s
node pack.mjs
cargo run --quiet --locked --example classic_table >generated/table.json

rm -rf dist
tsc
esbuild src/{noughts,classic}.ts --bundle --format=esm --target=es2022 --minify --outdir=dist
# npm leaves links out of a package.
cp ../../LICENSE-{APACHE,MIT} .
