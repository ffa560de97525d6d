#!/usr/bin/env bash
# Fuzzes one parser, starting from the texts of the tests' cases: run.sh TARGET [SECONDS]
# It needs `cargo install cargo-fuzz`, and runs on stable Rust.
set -euo pipefail
cd "$(dirname "$0")"

mkdir -p "corpus/$1"
python3 - "corpus/$1" ../tests/cases/*.jsonl ../tests/stored/*.jsonl <<'END'
import json, sys
cases = [json.loads(line) for name in sys.argv[2:] for line in open(name, encoding="utf-8")]
for number, case in enumerate(cases):
    text = case.get("text") or case.get("json") or ""
    settings = 2 if "gomoku" in case.get("args", []) else int("--moves-from" in case.get("args", []))
    open(f"{sys.argv[1]}/case-{number}", "wb").write(bytes([settings, 0]) + text.encode())
END
cargo fuzz run --sanitizer none "$1" -- -max_total_time="${2:-600}" -max_len=1024 -timeout=10
