# What was written against each release still compiles and runs.

cargo build --release --package noughts-capi
for release in "${releases[@]}"; do
  "$tools/cargo-semver-checks-$semver_checks_version/bin/cargo-semver-checks" semver-checks \
    --package noughts --all-features --baseline-rev "$release" --release-type minor

  mkdir "$scratch/$release"
  git archive "$release" capi | tar -x -C "$scratch/$release"
  gcc -std=c99 -Wall -Wextra -Werror -I "$scratch/$release/capi" "$scratch/$release/capi/hosts/host.c" \
    target/release/libnoughts_capi.a -o "$scratch/$release/host"
  "$scratch/$release/host"
done
