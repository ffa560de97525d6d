"""Rewrites the tables and the chart in docs/performance.md from criterion's saved rounds."""

import json
import re
from html import escape
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
Times = dict[str, float]
# A label, then the benchmarks of ours and of what it is compared with.
Race = tuple[str, str, str]

ONE_BOARD: list[tuple[str, str, str]] = [
    ("`has_won`", "code", "has_won"),
    ("`HashMap`", "code", "HashMap"),
    ("`phf` map", "code", "phf map"),
    ("`has_line`, twice", "masks", "has_line"),
    ("512-bit table", "masks", "512-bit table"),
    ("eight masks", "masks", "eight masks"),
    ("`Board::from_masks`, `winner`", "masks", "from_masks"),
    ("`Board::from_cells`, `winner`", "cells", "from_cells"),
    ("last-move check", "cells", "last-move check"),
    ("branch-free scan", "cells", "branch-free scan"),
    ("early-exit scan", "cells", "early-exit scan"),
    ("`Board::from_str`, `winner`", "text", "from_str"),
    ("split into rows, columns and diagonals, unchecked", "text", "string split"),
    ("match each character, then scan", "text", "match then scan"),
    ("`Position::new`, `status`", "code", "Position status"),
    ("count and scan", "cells", "count and scan"),
    ("`has_won`, each waiting for the last", "code", "chained has_won"),
    ("eight masks, each waiting for the last", "masks", "chained eight masks"),
]
RATIOS: list[Race] = [
    ("`has_won` against an early-exit scan", "has_won", "early-exit scan"),
    ("`has_won` against eight masks", "has_won", "eight masks"),
    ("`from_cells` against an early-exit scan", "from_cells", "early-exit scan"),
    ("`from_cells` against a branch-free scan", "from_cells", "branch-free scan"),
    ("`Position` against counting and scanning", "Position status", "count and scan"),
    ("`from_str` against matching and scanning", "from_str", "match then scan"),
]
RACES: dict[str, list[Race]] = {
    "short": [
        (f"{n} at a time, against a loop of `has_won`", f"short batches/batch of {n}", f"short batches/loop of {n}")
        for n in (1, 2, 4, 8)
    ],
    "grid": [
        ("`Grid::winner`, against a cell-by-cell scan", "gomoku boards/winner", "gomoku boards/cell-by-cell scan"),
        ("`Game::play`, against storing and walking", "gomoku moves/play", "gomoku moves/store and walk"),
        ("storing and `winner_through`, against the same", "gomoku moves/winner_through", "gomoku moves/store and walk"),
    ],
    "peers": [
        ("judge 3×3: `ai-tictactoe` 0.1", "peers 3x3/status", "peers 3x3/ai-tictactoe result"),
        ("3×3 move and status: `ai-tictactoe`", "peers 3x3/play", "peers 3x3/ai-tictactoe play"),
        ("3×3 move and status: `board-game` 0.8", "peers 3x3/play", "peers 3x3/board-game play"),
        ("gomoku last move: `figrid-board` 1.2", "peers gomoku/winner_through", "peers gomoku/figrid-board"),
        *(
            (f"connect-four game, moves {way}: `{peer}`", f"peers connect four/{way}", f"peers connect four/{peer} {way}")
            for way in ("listed", "retried")
            for peer in ("board-game", "connect-four-ai")
        ),
    ],
}
SINGLES: dict[str, list[tuple[str, str]]] = {
    "scaling": [
        ("`Game::play`, 10×10, k = 10, a move", "scaling/play 10"),
        ("`Game::play`, 1,000×1,000, k = 1,000, a move", "scaling/play 1000"),
        ("`Game::clone`, 15×15", "gomoku moves/clone"),
        *(
            (f"`Grid::winner`, {side:,}², {board}, a cell", f"scaling/{name} {side}")
            for name, board in (
                ("k=5", "k = 5, drawn"),
                ("k=half", "k = half the side, random"),
                ("near misses", "k = half the side, runs of k − 1"),
            )
            for side in (1024, 4096)
        ),
    ],
    "book": [
        ("alpha-beta search, from the empty board", "book/alpha-beta from the start"),
        ("`best_moves`, from the empty board", "book/best_moves from the start"),
        ("`best_moves`", "book/best_moves"),
        ("`forecast`", "book/forecast"),
        ("the `phf` look-up alone: 3,516 bytes", "book/phf look-up"),
        ("a sorted array in its place: 2,508 bytes", "book/sorted look-up"),
        ("a dense table, which needs no symmetry: 39,366 bytes", "book/dense table"),
    ],
}


def load() -> Times:
    """Nanoseconds an item in each benchmark's fastest sample, over all rounds."""
    times: Times = {}
    for package in (ROOT, ROOT / "benches/peers"):
        for path in package.glob("target/criterion/**/round*/benchmark.json"):
            about = json.loads(path.read_text())
            sample = json.loads(path.with_name("sample.json").read_text())
            fastest = min(time / count for time, count in zip(sample["times"], sample["iters"]))
            name, each = about["full_id"], fastest / about["throughput"]["Elements"]
            times[name] = min(each, times.get(name, each))
    return times


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}" if value >= 1 else f"{value:#.2g}"


def table(head: list[str], rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *rows))


def tables(times: Times) -> dict[str, str]:
    mixes = ("all codes", "games")
    batches = (*mixes, "64M")
    ways = ("avx512bw", "avx2", "neon", "scalar", "loop", "narrowing copy")
    made = {
        "one board": table(
            ["way", "from", *mixes],
            [[label, form, *(number(times[f"{mix}/{name}"]) for mix in mixes)] for label, form, name in ONE_BOARD],
        ),
        "ratios": table(
            ["on all codes", "times as fast"],
            [[label, number(times[f"all codes/{rival}"] / times[f"all codes/{ours}"])] for label, ours, rival in RATIOS],
        ),
        "batch": table(
            ["way", *batches],
            [
                [way, *(number(times[f"batch of {batch}/{way}"]) for batch in batches)]
                for way in ways
                if f"batch of games/{way}" in times
            ],
        ),
    }
    for name, races in RACES.items():
        made[name] = table(
            ["work", "ours", "theirs", "times as fast"],
            [
                [label, *map(number, (times[ours], times[rival], times[rival] / times[ours]))]
                for label, ours, rival in races
            ],
        )
    for name, singles in SINGLES.items():
        made[name] = table(["work", "ns"], [[label, number(times[bench])] for label, bench in singles])
    return made


def chart(times: Times) -> str:
    """Bars for the ways to find one board's winner, with ours in blue."""
    kernels = [times.get(f"batch of all codes/{name}") for name in ("avx512bw", "avx2", "neon", "scalar")]
    bars = [(min(filter(None, kernels)), "has_won_batch", True)]
    for label, form, name in ONE_BOARD:
        if form != "text" and not re.search("chained|Position|count", name):
            bars.append((times[f"all codes/{name}"], label.replace("`", ""), name.startswith(("has_", "from_"))))
    scale, height = 420 / max(bars)[0], 50 + 26 * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{height}" font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        '<text x="12" y="24" font-weight="bold">Who has won a 3×3 board: nanoseconds each (noughts in blue)</text>',
    ]
    for row, (time, label, is_ours) in enumerate(sorted(bars)):
        y, width = 40 + 26 * row, time * scale
        parts += [
            f'<text x="222" y="{y + 14}" text-anchor="end">{escape(label)}</text>',
            f'<rect x="230" y="{y}" width="{width:.1f}" height="18" fill="{"#2961b3" if is_ours else "#aaa"}"/>',
            f'<text x="{236 + width:.1f}" y="{y + 14}">{number(time)}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    times = load()
    made = tables(times)
    page = ROOT / "docs/performance.md"
    marked = re.compile(r"(<!-- table: (.+) -->\n)(?:\|.*\n)*")
    page.write_text(marked.sub(lambda found: found[1] + made[found[2]], page.read_text("utf-8")), "utf-8")
    page.with_suffix(".svg").write_text(chart(times), "utf-8")


if __name__ == "__main__":
    main()
