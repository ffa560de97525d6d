"""Rewrites the tables and the chart in docs/performance.md from criterion's saved rounds."""

import json
import re
from html import escape
from pathlib import Path
from statistics import median, quantiles

ROOT = Path(__file__).resolve().parent.parent
# Nanoseconds an item: by benchmark, then by round, for each sample.
Times = dict[str, dict[str, list[float]]]
# A label, then the benchmarks of ours and of what it is compared with.
Race = tuple[str, str, str]

ONE_BOARD: list[tuple[str, str, str]] = [
    ("`has_won`", "code", "has_won"),
    ("decode, then a branch-free scan", "code", "decode and scan"),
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
    ("`standing`", "code", "standing"),
    ("`Position::new`, `status`", "code", "Position status"),
    ("count and scan", "cells", "count and scan"),
    ("`has_won`, each waiting for the last", "code", "chained has_won"),
    ("eight masks, each waiting for the last", "masks", "chained eight masks"),
]
KERNELS = ("avx512bw", "avx2", "neon", "scalar")
MOMENTS = (("any", "in play"), ("end", "finished"))
RACES: dict[str, list[Race]] = {
    "same input": [
        (label, f"games/{ours}", f"games/{rival}")
        for label, ours, rival in (
            ("code: `has_won`, against decoding and a branch-free scan", "has_won", "decode and scan"),
            ("masks: `has_line` twice, against eight masks", "has_line", "eight masks"),
            ("masks: `from_masks` and `winner`, against eight masks", "from_masks", "eight masks"),
            ("cells: `from_cells` and `winner`, against a branch-free scan", "from_cells", "branch-free scan"),
            ("cells: the same, against an early-exit scan", "from_cells", "early-exit scan"),
            ("cells: `Position` and `status`, against counting and scanning", "status from cells", "count and scan"),
            ("text: `from_str` and `winner`, against matching and scanning", "from_str", "match then scan"),
        )
    ],
    "stored": [
        ("3×3 bytes, against checking, counting and scanning", "bytes/standing_batch", "bytes/count and scan"),
        ("3×3 bytes, against our own loop of `from_bytes` and `Position`", "bytes/standing_batch", "bytes/loop"),
        ("ten million of them, against only reading them", "bytes/ten million", "bytes/reading ten million"),
        ("3×3 letters, against translating and scanning", "letters/batch", "letters/translate and scan"),
        ("3×3 letters, against our own loop of `from_str`", "letters/batch", "letters/loop"),
        *(
            (f"{game} bytes, {when}, against {rival}", f"{game} {at}/standing_batch", f"{game} {at}/rival standing")
            for game, rival in (("connect four", "a bitboard"), ("gomoku", "a padded scan"))
            for at, when in MOMENTS
        ),
    ],
    "short": [
        (f"{n} at a time, against a loop of `has_won`", f"short batches/batch of {n}", f"short batches/loop of {n}")
        for n in (1, 2, 4, 8)
    ],
    "grid": [
        *(
            (f"`Grid::winner`, {when}, against a {rival}", f"gomoku {at}/winner", f"gomoku {at}/{rival}")
            for rival in ("padded scan", "cell-by-cell scan")
            for at, when in MOMENTS
        ),
        ("`Grid::status`, finished, against itself one move earlier", "gomoku end/status", "gomoku earlier/status"),
        ("`Game::playout`, against shuffling and walking", "gomoku games/playout", "gomoku games/shuffle and walk"),
        ("`Game::playout`, against `legal_moves().nth`", "gomoku games/playout", "gomoku games/nth legal move"),
        ("`Game::play`, against storing and walking", "gomoku moves/play", "gomoku moves/store and walk"),
        ("storing and `winner_through`, against the same", "gomoku moves/winner_through", "gomoku moves/store and walk"),
    ],
    "peers": [
        ("judge 3×3: `ai-tictactoe` 0.1", "peers 3x3/status", "peers 3x3/ai-tictactoe result"),
        ("3×3 move and status: `ai-tictactoe`", "peers 3x3/play", "peers 3x3/ai-tictactoe play"),
        ("3×3 move and status: `board-game` 0.8", "peers 3x3/play", "peers 3x3/board-game play"),
        ("gomoku last move: `figrid-board` 1.2", "peers gomoku/winner_through", "peers gomoku/figrid-board"),
        *(
            (f"connect-four game, {way}: `{peer}`", f"peers connect four/{way}", f"peers connect four/{peer} {way}")
            for way in ("listed", "retried", "playout")
            for peer in ("board-game", "connect-four-ai")
        ),
        ("solving connect four: `connect-four-ai` 1.0", "peers solver/forecast", "peers solver/connect-four-ai"),
        ("ultimate, a random game: `board-game`", "peers ultimate/playout", "peers ultimate/board-game playout"),
        ("ultimate, counting sequences: `board-game`", "peers ultimate/sequences", "peers ultimate/board-game sequences"),
    ],
}
SINGLES: dict[str, list[tuple[str, str]]] = {
    "copy": [
        ("a narrowing copy", "batch of games/narrowing copy"),
        ("a narrowing copy, 64M", "batch of 64M/narrowing copy"),
    ],
    "scaling": [
        ("`Game::play`, 10×10, k = 10, at random, a move", "scaling/play 10"),
        ("`Game::play`, 1,000×1,000, k = 1,000, at random, a move", "scaling/play 1000"),
        ("`Game::play`, 100×100, k = 100, filling rows, a move", "scaling/long runs 100"),
        ("`Game::play`, 1,000×1,000, k = 1,000, filling rows, a move", "scaling/long runs 1000"),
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
    times: Times = {}
    for package in (ROOT, ROOT / "benches/peers"):
        for path in package.glob("target/criterion/**/round*/benchmark.json"):
            about = json.loads(path.read_text())
            sample = json.loads(path.with_name("sample.json").read_text())
            items = about["throughput"]["Elements"]
            each = [time / count / items for time, count in zip(sample["times"], sample["iters"])]
            times.setdefault(about["full_id"], {})[path.parent.name] = each
    return times


def quartiles(rounds: dict[str, list[float]]) -> list[float]:
    return quantiles([time for samples in rounds.values() for time in samples])


def timing(rounds: dict[str, list[float]]) -> str:
    """The median, and half the distance between the quartiles."""
    low, middle, high = quartiles(rounds)
    return f"{number(middle)} ±{(high - low) / 2 / middle:.0%}"


def lead(ours: dict[str, list[float]], rival: dict[str, list[float]]) -> str:
    """The median of each round's ratio, and the least and greatest of them."""
    ratios = [median(rival[name]) / median(samples) for name, samples in ours.items()]
    return f"{number(median(ratios))} ({number(min(ratios))} to {number(max(ratios))})"


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}" if value >= 1 else f"{value:#.2g}"


def table(head: list[str], rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *rows))


def tables(times: Times) -> dict[str, str]:
    mixes = ("all codes", "games")
    batches = (("games", ""), ("64M", ""), ("games", " standings"), ("64M", " standings"))
    made = {
        "one board": table(
            ["way", "from", *mixes],
            [[label, form, *(timing(times[f"{mix}/{name}"]) for mix in mixes)] for label, form, name in ONE_BOARD],
        ),
        "batch": table(
            ["way", "winners", "winners, 64M", "standings", "standings, 64M"],
            [
                [way, *(timing(times[f"batch of {batch}/{way}{answer}"]) for batch, answer in batches)]
                for way in (*KERNELS, "loop")
                if f"batch of games/{way}" in times
            ],
        ),
    }
    for name, races in RACES.items():
        made[name] = table(
            ["work", "ours", "theirs", "times as fast"],
            [
                [label, timing(times[ours]), timing(times[rival]), lead(times[ours], times[rival])]
                for label, ours, rival in races
            ],
        )
    for name, singles in SINGLES.items():
        made[name] = table(["work", "ns"], [[label, timing(times[bench])] for label, bench in singles])
    return made


def chart(times: Times) -> str:
    """Bars for the ways to find one board's winner, with ours in blue."""
    kernel = next(name for name in KERNELS if f"batch of games/{name}" in times)
    bars = [(quartiles(times[f"batch of games/{kernel}"])[1], "has_won_batch (codes)", True)]
    for label, form, name in ONE_BOARD:
        if form != "text" and not re.search("chained|Position|count|standing", name):
            caption = f"{label.replace('`', '')} ({form})"
            bars.append((quartiles(times[f"games/{name}"])[1], caption, name.startswith(("has_", "from_"))))
    scale, height = 360 / max(bars)[0], 50 + 26 * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{height}" font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        '<text x="12" y="24" font-weight="bold">Who has won a 3×3 board: nanoseconds each (noughts in blue)</text>',
    ]
    for row, (time, label, is_ours) in enumerate(sorted(bars)):
        y, width = 40 + 26 * row, time * scale
        parts += [
            f'<text x="292" y="{y + 14}" text-anchor="end">{escape(label)}</text>',
            f'<rect x="300" y="{y}" width="{width:.1f}" height="18" fill="{"#2961b3" if is_ours else "#aaa"}"/>',
            f'<text x="{306 + width:.1f}" y="{y + 14}">{number(time)}</text>',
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
