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
  esbuild --bundle --platform=node --log-level=warning <<END | node >"generated/$1.txt"
import { readFileSync } from "node:fs";
import { spell } from "./src/spelling.ts";
process.stdout.write(spell(readFileSync("generated/$1.wasm")));
END
}
module judging ""
module searching search
cargo run --quiet --locked --example classic_table >generated/table.json

rm -rf dist
tsc
esbuild src/{noughts,classic}.ts --bundle --format=esm --target=es2022 --minify --outdir=dist
# npm leaves links out of a package.
cp ../../LICENSE-{APACHE,MIT} .
