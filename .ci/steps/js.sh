# The npm package, built and then tested from a fresh folder outside the checkout, and the page.

mkdir -p target/packages target/screenshots
cd bindings/js
npm install --silent
export PATH=$tools/wasm-bindgen-cli-$wasm_bindgen_version/bin:$tools/binaryen/bin:$PWD/node_modules/.bin:$PATH
with_rust "$cross_version" cargo clippy --quiet --locked --release --target wasm32-unknown-unknown -- -D warnings
with_rust "$cross_version" npm run --silent build
tsc --project page

size=$(gzip --stdout dist/noughts.js | wc --bytes)
echo "the module is $size bytes gzipped"
((size < 100000)) || fail "the module should be under 100 KB gzipped"
tarball=$root/target/packages/$(npm pack --silent --pack-destination "$root/target/packages")
timeout 300 node tests/page.mjs "$(command -v chromium)" "$root/target/screenshots"

# Today's tests, and each release's.
copy_tests bindings/js/tests "$scratch/js"
cd "$scratch/js"
echo '{ "type": "module" }' >package.json
npm install --silent "$tarball"
node --test ./*/*.test.mjs

# A bundler and the type checker, as a user would run them.
echo 'import { judge } from "noughts"; const winner: string | null = judge("XXX/OO./...").winner; console.log(winner);' >app.ts
tsc --strict --noEmit --module nodenext app.ts
esbuild app.ts --bundle --log-level=warning | node | grep -x X
