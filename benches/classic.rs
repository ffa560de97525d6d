//! One 3×3 board at a time. Each rival is handed the form that it works on.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use criterion::Criterion;
use noughts::{Board, Cell, Player, Position, STATES, Winner, has_line, has_won, standing};
use std::hint::black_box;
use support::{inputs, reference, rivals};
use timing::{Group, group, time, time_each};

struct Mix {
    codes: Vec<u16>,
    cells: Vec<[Cell; 9]>,
    masks: Vec<[u16; 2]>,
}

impl Mix {
    fn new(codes: Vec<u16>) -> Mix {
        let cells: Vec<_> = codes.iter().map(|&code| reference::cells(code)).collect();
        let masks = |cells: &[Cell; 9]| [Cell::X, Cell::O].map(|mark| reference::mask(cells, mark));
        Mix {
            codes,
            masks: cells.iter().map(masks).collect(),
            cells,
        }
    }
}

fn from_codes(group: &mut Group<'_>, Mix { codes, .. }: &Mix) {
    time_each(group, "has_won", codes, |&code| has_won(code));
    time_each(group, "decode and scan", codes, |&code| {
        rivals::decode_and_scan(code)
    });
    let hash_map = rivals::hash_map();
    time_each(group, "HashMap", codes, |code| hash_map.get(code).copied());
    let entry = |code| (code, hash_map[&code]);
    let phf_map = rivals::phf_map(&(0..STATES).map(entry).collect::<Vec<_>>());
    time_each(group, "phf map", codes, |code| phf_map.get(code).copied());
}

fn from_cells(group: &mut Group<'_>, Mix { cells, .. }: &Mix) {
    time_each(group, "from_cells", cells, |&cells| {
        Board::from_cells(cells).winner()
    });
    time_each(group, "early-exit scan", cells, rivals::early_exit_scan);
    time_each(group, "branch-free scan", cells, rivals::branch_free_scan);
    let mut rng = inputs::rng();
    let mut some_mark = |cells: &[Cell; 9]| {
        let marked: Vec<_> = (0..9).filter(|&cell| cells[cell] != Cell::Empty).collect();
        rng.choice(marked).unwrap_or(0)
    };
    let played: Vec<_> = cells
        .iter()
        .map(|cells| (*cells, some_mark(cells)))
        .collect();
    time_each(group, "last-move check", &played, |(cells, cell)| {
        rivals::last_move(cells, *cell)
    });
}

fn from_masks(group: &mut Group<'_>, Mix { masks, .. }: &Mix) {
    time_each(group, "has_line", masks, |&[x, o]| {
        u8::from(has_line(x)) | u8::from(has_line(o)) << 1
    });
    time_each(group, "from_masks", masks, |&[x, o]| {
        Board::from_masks(x, o).map(Board::winner).ok()
    });
    time_each(group, "eight masks", masks, |&masks| {
        rivals::eight_masks(masks)
    });
    let table = rivals::MaskTable::new();
    time_each(group, "512-byte table", masks, |&masks| table.winner(masks));
}

fn from_text(group: &mut Group<'_>, Mix { cells, .. }: &Mix) {
    // Lines of one string, as they would be in a file.
    let file = String::from_iter(cells.iter().map(|cells| reference::text(cells, 3) + "\n"));
    let with_slashes = Vec::from_iter(file.lines());
    time_each(group, "from_str", &with_slashes, |text| {
        text.parse().map(Board::winner).ok()
    });
    time_each(group, "translate and scan", &with_slashes, |text| {
        rivals::parse_and_scan(text)
    });
}

fn status(group: &mut Group<'_>, Mix { cells, .. }: &Mix) {
    time_each(group, "status from cells", cells, |&cells| {
        Position::new(Board::from_cells(cells), Player::X).map(Position::status)
    });
    time_each(group, "standing from cells", cells, |&cells| {
        standing(Board::from_cells(cells).code(), Player::X)
    });
    time_each(group, "count and scan", cells, rivals::count_and_scan);
}

/// Each answer picks the next input, so this is latency, and includes loading that input.
fn chain<I>(group: &mut Group<'_>, name: &str, inputs: &[I], answer: impl Fn(&I) -> Winner) {
    time(group, name, inputs.len(), || {
        let inputs = black_box(inputs);
        (0..inputs.len()).fold(0, |last, index| answer(&inputs[index ^ last]) as usize)
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let (mut group, mix) = (
        group(&mut criterion, "games"),
        &Mix::new(inputs::game_codes()),
    );
    for benchmarks in [from_codes, from_cells, from_masks, from_text, status] {
        benchmarks(&mut group, mix);
    }
    chain(&mut group, "chained has_won", &mix.codes, |&code| {
        has_won(code).unwrap_or_default()
    });
    chain(&mut group, "chained eight masks", &mix.masks, |&masks| {
        rivals::eight_masks(masks)
    });
    group.finish();
    criterion.final_summary();
}
