"""Times the command on large files, and prints the table for docs/performance.md: command.py PROGRAM"""

import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory


def rows(count: int, width: int, between: str = "") -> str:
    return "".join(between.join(random.choices("XO.", k=width)) + "\n" for _ in range(count))


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main() -> None:
    random.seed(0)
    lines = rows(1_000_000, 9)
    print("| file | options | seconds |\n| --- | --- | --- |")
    for name, text, options in [
        ("a million lines of nine marks", lines, "--lines --json"),
        ("a million CSV rows of nine cells", rows(1_000_000, 9, ","), "--lines --summary"),
        ("a million JSON records", "".join(f'{{"board":"{line}"}}\n' for line in lines.split()), "--lines --summary"),
        ("one board of 4,096², as rows", rows(4096, 4096), "--json -k 20"),
    ]:
        with TemporaryDirectory() as folder:
            path = Path(folder) / "boards"
            path.write_text(text, "utf-8")
            command = [sys.argv[1], "--file", str(path), *options.split()]
            print(f"| {name} | `{options}` | {median(seconds(command) for _ in range(7)):.2f} |")


if __name__ == "__main__":
    main()
