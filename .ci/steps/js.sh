# The npm package, built and then tested from a fresh folder outside the checkout, and the page.

mkdir -p target/packages target/screenshots
cd bindings/js
npm install --silent
export PATH=$tools/wasm-bindgen-cli-$wasm_bindgen_version/bin:$tools/binaryen/bin:$PWD/node_modules/.bin:$PATH
for feature in unpacking judging searching; do
  with_rust "$cross_version" cargo clippy --quiet --locked --release --target wasm32-unknown-unknown --lib --examples \
    --features "$feature" -- -D warnings
done
with_rust "$cross_version" npm run --silent build
tsc --project page
stylelint page/*.css

tarball=$root/target/packages/$(npm pack --silent --pack-destination "$root/target/packages")
CHROMIUM=$(command -v chromium) FIREFOX=$tools/firefox/bin SCREENSHOTS=$root/target/screenshots \
  timeout 900 node --test --test-concurrency 1 --test-reporter spec tests/browser/{page,saves,thinking,frameworks,firefox}.mjs
node benches/race.mjs >/dev/null

cp -r tests "$scratch/js"
cd "$scratch/js"
echo '{ "type": "module" }' >package.json
npm install --silent "$tarball"
node --test --test-reporter dot ./*.test.mjs
ls node_modules/noughts/{README.md,LICENSE-APACHE,LICENSE-MIT}
# shellcheck disable=SC2016 # The backquotes are Markdown's.
sed -n '/^```js$/,/^```/{/^```/!p}' node_modules/noughts/README.md | node --input-type module

# A bundler and the type checker, as a user would run them.
cat >app.ts <<'END'
import { judge } from "noughts";
import { winner } from "noughts/classic";
const winners: (string | null)[] = [judge("XXX/OO./...").winner, winner("OOOXX.X..")];
console.log(winners.join(""));
END
tsc --strict --noEmit --module nodenext app.ts
esbuild app.ts --bundle --log-level=warning | node | grep -x XO

# check_size MODULE NAMES LIMIT: the gzipped bytes of a bundle that imports these names.
check_size() {
  local size
  size=$(echo "export $2 from '$1';" | esbuild --bundle --minify --format=esm | gzip | wc --bytes)
  echo "$2 from $1 is $size bytes gzipped"
  ((size < $3)) || fail "it should be under $3"
}
check_size noughts/classic '*' 1000
check_size noughts '{ judge, Game }' 100000
check_size noughts '*' 220000
