#!/usr/bin/env bash
# Prints the CPU seconds of a cold release build of a program that calls has_won, for each feature.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/src"
cd "$scratch"
echo 'fn main() { println!("{:?}", noughts::has_won(229)); }' >src/main.rs

for feature in "" book ultimate serde grid openings alloc default search json cli; do
  printf '[package]\nname = "probe"\nedition = "2024"\n[dependencies]\n' >Cargo.toml
  echo "noughts = { path = '$root', default-features = false, features = [${feature:+\"$feature\"}] }" >>Cargo.toml
  rm -rf target
  cargo fetch --quiet
  TIMEFORMAT="%U %S"
  { time cargo build --quiet --release --target-dir target; } 2>&1 |
    awk -v name="${feature:-none}" '{ printf "%-9s %5.1f\n", name, $1 + $2 }'
done
