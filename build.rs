//! Judges every 3×3 board by the plain rules, and every line of five in a row. It completes connect
//! four's openings, and writes the answers into `OUT_DIR`.

#[cfg(feature = "openings")]
#[path = "src/variants/connect_four/index.rs"]
mod index;
#[path = "src/classic/layout.rs"]
mod layout;
#[cfg(feature = "openings")]
#[path = "src/generator/openings.rs"]
mod openings;
#[path = "src/variants/renju/pattern.rs"]
mod pattern;
#[path = "src/generator/patterns.rs"]
mod patterns;
#[path = "src/generator/referee.rs"]
mod referee;
#[path = "src/generator/rows.rs"]
mod rows;
#[cfg(feature = "book")]
#[path = "src/generator/solver.rs"]
mod solver;

use layout::{O_MOVED_FIRST, PLACE_VALUES, STATES};
use referee::{O, X};
use std::{env, fmt::Display, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    // Cargo runs the script again whenever it, or a module of it, is recompiled.
    println!("cargo::rerun-if-changed=build.rs");
    let boards = || (0..STATES).map(referee::decode);

    let names = ["Ok(Nobody)", "Ok(X)", "Ok(O)", "Ok(Both)"];
    let winners = boards().map(|cells| names[referee::winner(cells)]);
    write("winners", array(winners.chain(["Err(InvalidCode)"])))?;

    let standing = |first, cells| format!("{:?}", referee::standing(cells, first));
    let standings = |first| boards().map(move |cells| standing(first, cells));
    let gap = || (STATES..O_MOVED_FIRST).map(|_| "Invalid".into());
    write(
        "standings",
        array(
            standings(X)
                .chain(gap())
                .chain(standings(O))
                .chain(gap().take(1)),
        ),
    )?;

    write("has_line", array((0..512).map(referee::has_line)))?;
    let members = |mask: u16| (0..9).filter(move |cell| mask >> cell & 1 == 1);
    let code_of = |mask| members(mask).map(|cell| PLACE_VALUES[cell]).sum::<u16>();
    write("codes_of_masks", array((0..512).map(code_of)))?;
    let completes = |mask: u16, cell: usize| referee::has_line(mask | 1 << cell);
    let completing = |mask: u16| {
        members(!mask)
            .filter(|&cell| completes(mask, cell))
            .map(|cell| 1 << cell)
            .sum::<u16>()
    };
    write("completing", array((0..512).map(completing)))?;
    let in_order = |mask| array(members(mask).chain([9; 9]).take(9));
    write("sizes", array((0..512).map(|mask| members(mask).count())))?;
    write("cells_in_order", array((0..512).map(in_order)))?;
    write("row_masks", by_row(rows::masks))?;
    let images = |row, digits| array(rows::images_of(row, digits));
    write("row_images", by_row(images))?;

    let open_lines =
        |row| [X, O].map(|player| padded(|digits| rows::open_lines(row, digits, player)));
    write("open_lines", array((0..3).map(open_lines).map(array)))?;
    let row_tallies = |first| padded(|digits| rows::of_row(digits, first));
    write("row_tallies", array([X, O].map(row_tallies)))?;
    write("phases", array(rows::phases()))?;
    let verdicts = |first| rows::verdicts(first).map(|name| format!("{name:?} as u8"));
    write("verdicts", array([X, O].map(verdicts).map(array)))?;

    fs::write(
        out_path("exact_lines.bin"),
        patterns::table(3_usize.pow(10), true),
    )?;
    fs::write(
        out_path("free_lines.bin"),
        patterns::table(pattern::FREE_LINES, false),
    )?;

    #[cfg(feature = "book")]
    {
        let mut book = phf_codegen::Map::new();
        for (code, entry) in solver::book() {
            book.entry(code, entry.to_string());
        }
        write("book", book.build())?;
        let back =
            |to, row| array((0..8_u16).map(|cells| solver::moves_back(to, cells << (3 * row))));
        let rows = |to| array((0..3).map(|row| back(to, row)));
        write("moves_back", array(layout::DESTINATIONS.map(rows)))?;
    }
    #[cfg(feature = "openings")]
    {
        let family = env::var("CARGO_CFG_TARGET_FAMILY").unwrap_or_default();
        fs::write(
            out_path("openings.bin"),
            openings::table(family.contains("wasm")),
        )?;
    }
    Ok(())
}

/// A table with an entry for each of the 27 ways to fill each of the three rows.
fn by_row<T: Display>(entry: impl Fn(usize, u16) -> T) -> String {
    array((0..3).map(|row| array((0..27).map(|digits| entry(row, digits)))))
}

/// A byte for each of the 27 ways to fill a row, and then zeros, to fill vector registers.
fn padded(entry: impl Fn(u16) -> u8) -> String {
    array((0..27).map(entry).chain([0; 5]))
}

fn array(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(",\n"))
}

fn write(name: &str, expression: impl Display) -> io::Result<()> {
    fs::write(out_path(name).with_extension("rs"), expression.to_string())
}

fn out_path(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join(name)
}
