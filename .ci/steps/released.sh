# The last release's C host still runs, and the changelog names each break of its Rust API.

report=$("$tools/cargo-semver-checks-$semver_checks_version/bin/cargo-semver-checks" semver-checks --color never \
  --package noughts --all-features --baseline-rev "$last_release" --release-type minor 2>&1 || true)
echo "$report"
grep -q 'Summary' <<<"$report" || fail "the API was not checked"
sed -n '/^Failed in:/,/^$/p' <<<"$report" | sed -n '/^ /p' | while read -r broken; do
  name=$(grep -oP '\w+(?=( no longer derives \w+)?,? (previously )?in (file )?/)' <<<"$broken") || fail "this was not understood: $broken"
  grep -qw "$name" CHANGELOG.md || fail "CHANGELOG.md has no step for: $broken"
done

cargo build --release --package noughts-capi
git archive "$last_release" capi | tar -x -C "$scratch"
gcc -std=c99 -Wall -Wextra -Werror -I "$scratch/capi" "$scratch/capi/hosts/host.c" \
  target/release/libnoughts_capi.a -o "$scratch/released-host"
"$scratch/released-host"
