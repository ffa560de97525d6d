//! Enumerates all 19,683 3×3 boards, judges each by the plain rules, and writes the lookup tables
//! into `OUT_DIR`. It writes only the tables that the chosen features use.

#[cfg(feature = "book")]
#[path = "src/generator/book.rs"]
mod book;
#[cfg(feature = "openings")]
#[path = "src/variants/connect_four/index.rs"]
mod index;
#[path = "src/classic/layout.rs"]
mod layout;
#[cfg(feature = "openings")]
#[path = "src/generator/openings.rs"]
mod openings;
#[cfg(feature = "grid")]
#[path = "src/variants/renju/pattern.rs"]
mod pattern;
#[cfg(feature = "grid")]
#[path = "src/generator/patterns.rs"]
mod patterns;
#[path = "src/generator/referee.rs"]
mod referee;
#[path = "src/generator/rows.rs"]
mod rows;

use layout::{PLACE_VALUES, STATES};
use referee::{O, Standing, X};
use std::{env, fmt::Display, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    // Cargo runs the script again whenever it, or a module of it, is recompiled.
    println!("cargo::rerun-if-changed=build.rs");
    write_code_tables()?;
    write_mask_tables()?;
    write_row_tables()?;
    #[cfg(feature = "book")]
    write_book()?;
    #[cfg(feature = "grid")]
    write("exact_lines.bin", patterns::table(3_usize.pow(10), true))?;
    #[cfg(feature = "search")]
    write(
        "free_lines.bin",
        patterns::table(pattern::FREE_LINES, false),
    )?;
    #[cfg(feature = "openings")]
    write("openings.bin", openings::table())?;
    Ok(())
}

/// The tables that are indexed by a board's code. They are written as raw bytes, because the
/// compiler takes a second to type-check that many Rust expressions.
fn write_code_tables() -> io::Result<()> {
    let mut winners = vec![layout::INVALID_WINNER; usize::from(STATES) + 1];
    let mut standings = vec![Standing::Invalid as u8; layout::STANDINGS_LEN];
    for code in 0..STATES {
        let cells = referee::decode(code);
        let (winner, (xs, os)) = (referee::winner(cells), referee::counts(cells, X));
        let with_o_first = code + layout::O_MOVED_FIRST;
        winners[usize::from(code)] = winner as u8;
        standings[usize::from(code)] = referee::standing_of((xs, os), winner, X) as u8;
        standings[usize::from(with_o_first)] = referee::standing_of((os, xs), winner, O) as u8;
    }
    write("winners.bin", winners)?;
    write("dead_draws.bin", dead_draws(&standings))?;
    write("standings.bin", standings)
}

/// A position is dead if it is drawn, or every move leads to one that is dead. A move raises the
/// index, so counting down meets each position after its successors.
fn dead_draws(standings: &[u8]) -> Vec<u8> {
    let mut dead = vec![0; standings.len()];
    for (index, &standing) in standings.iter().enumerate().rev() {
        let mover = match standing {
            _ if standing == Standing::XToMove as u8 => X,
            _ if standing == Standing::OToMove as u8 => O,
            _ => {
                dead[index] = u8::from(standing == Standing::Draw as u8);
                continue;
            }
        };
        let code = index as u16 % layout::O_MOVED_FIRST;
        let mut moves = PLACE_VALUES
            .iter()
            .filter(|&place| (code / place).is_multiple_of(3));
        dead[index] = moves
            .all(|place| dead[index + usize::from(mover * place)] == 1)
            .into();
    }
    dead
}

/// The tables that are indexed by a 9-bit mask of cells.
fn write_mask_tables() -> io::Result<()> {
    let cells = |mask: u16| (0..9).filter(move |cell| mask >> cell & 1 == 1);
    let code = |mask| cells(mask).map(|cell| PLACE_VALUES[cell]).sum::<u16>();
    let in_order = |mask| array(cells(mask).chain([9; 9]).take(9));
    write("has_line.rs", array((0..512).map(referee::has_line)))?;
    write("codes_of_masks.rs", array((0..512).map(code)))?;
    write("cells_in_order.rs", array((0..512).map(in_order)))?;
    write("sizes.rs", array((0..512).map(u16::count_ones)))?;
    if cfg!(feature = "ultimate") {
        let completing = |mask: u16| {
            let bits = cells(!mask).map(|cell| 1 << cell);
            bits.filter(|bit| referee::has_line(mask | bit))
                .sum::<u16>()
        };
        write("completing.rs", array((0..512).map(completing)))?;
    }
    Ok(())
}

/// The tables that are indexed by one row's three digits. Those for SIMD are padded to 32 bytes.
fn write_row_tables() -> io::Result<()> {
    let masks = |row| array((0..27).map(|digits| rows::masks(row, digits)));
    let images = |row| array((0..27).map(|digits| array(rows::images_of(row, digits))));
    write("row_masks.rs", array((0..3).map(masks)))?;
    write("row_images.rs", array((0..3).map(images)))?;

    let padded = |entry: &dyn Fn(u16) -> u8| array((0..27).map(entry).chain([0; 5]));
    let open =
        |row| array([X, O].map(|mark| padded(&|digits| rows::open_lines(row, digits, mark))));
    let tallies = |first| padded(&|digits| rows::tally_of_row(digits, first));
    let verdicts = |first| array(rows::verdicts(first).map(|standing| standing as u8));
    write("open_lines.rs", array((0..3).map(open)))?;
    write("row_tallies.rs", array([X, O].map(tallies)))?;
    write("phases.rs", array(rows::phases()))?;
    write("verdicts.rs", array([X, O].map(verdicts)))
}

#[cfg(feature = "book")]
fn write_book() -> io::Result<()> {
    let mut map = phf_codegen::Map::new();
    for (code, entry) in book::entries() {
        map.entry(code, entry.to_string());
    }
    write("book.rs", map.build().to_string())?;
    let back = |to, row| array((0..8_u16).map(|cells| book::moves_back(to, cells << (3 * row))));
    let rows = |to| array((0..3).map(|row| back(to, row)));
    write("moves_back.rs", array(layout::DESTINATIONS.map(rows)))
}

fn array(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(",\n"))
}

fn write(name: &str, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(folder.join(name), contents)
}
