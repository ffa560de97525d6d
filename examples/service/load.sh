#!/usr/bin/env bash
# Starts the service on loopback and loads each route with wrk: load.sh [SECONDS [PROFILE]]
set -euo pipefail
cd "$(dirname "$0")"

profile=${2:-release}
cargo build --profile "$profile" --locked
exec 3< <(TOKIO_WORKER_THREADS=1 exec cargo run --profile "$profile" --quiet -- 127.0.0.1:0)
service=$!
trap 'kill "$service"' EXIT
read -r _ _ url <&3

for route in health board batch standings; do
  wrk --threads 1 --connections 16 --duration "${1:-10}s" --script load.lua "$url/$route" | tail -n 1
done
