//! Solves every position of connect four after eight moves, for the table of openings.
//!
//! ```sh
//! cargo run --release --features search --example openings -- src/variants/connect_four/openings.txt
//! ```
//!
//! It solves what the file lacks, on every core, and saves as it goes. So it may be stopped at any
//! time, and run again to go on. `src/generator/openings.rs` describes the file.

use noughts::{Cell, Game, Grid, Rules, Solver};
use std::collections::BTreeMap;
use std::error::Error;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::time::Instant;
use std::{env, fs, io, thread};

const RULES: Rules = Rules::CONNECT_FOUR;
const MARKS: u32 = 8;

/// Each line's heights, and its results.
type Lines = BTreeMap<String, String>;

fn main() -> Result<(), Box<dyn Error>> {
    let path = PathBuf::from(env::args_os().nth(1).ok_or("name the file to fill")?);
    let mut lines = read(&path)?;
    let missing = Vec::from_iter(all_heights().filter(|heights| !lines.contains_key(heights)));
    let (queue, start) = (Mutex::new(missing.iter()), Instant::now());
    let next = || queue.lock().ok()?.next();

    thread::scope(|scope| {
        let (sender, solved) = mpsc::channel();
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            let sender = sender.clone();
            scope.spawn(move || {
                let mut solver = Solver::new().without_openings();
                while let Some(heights) = next()
                    && sender
                        .send((heights.clone(), solve_line(&mut solver, heights)))
                        .is_ok()
                {}
            });
        }
        drop(sender);
        for (done, (heights, results)) in (1..).zip(solved) {
            lines.insert(heights, results);
            write(&path, &lines)?;
            let left = missing.len() - done;
            let minutes = start.elapsed().as_secs_f64() / 60.0 * left as f64 / done as f64;
            eprint!(
                "\r{} lines done, {left} to go, in about {minutes:.0} minutes  ",
                lines.len()
            );
        }
        eprintln!("\n{} is whole", path.display());
        Ok(())
    })
}

/// Each way to share the marks among the columns, as seven digits, less the mirror images.
fn all_heights() -> impl Iterator<Item = String> {
    let digits = |number: u32| (0..7).map(move |place| number / 7_u32.pow(place) % 7);
    (0..7_u32.pow(7))
        .map(digits)
        .filter(|heights| {
            heights.clone().sum::<u32>() == MARKS && heights.clone().le(heights.clone().rev())
        })
        .map(|heights| heights.map(|height| height.to_string()).collect())
}

fn solve_line(solver: &mut Solver, heights: &str) -> String {
    let colourings = (0..=u8::MAX).filter(|colouring| colouring.count_ones() == MARKS / 2);
    colourings
        .map(|colouring| result(solver, &board(heights, colouring)))
        .collect()
}

fn board(heights: &str, mut colouring: u8) -> [Cell; RULES.cell_count()] {
    let mut cells = [Cell::Empty; RULES.cell_count()];
    for (column, height) in heights.bytes().enumerate() {
        for row in (0..RULES.height()).rev().take((height - b'0').into()) {
            cells[row * RULES.width() + column] = if colouring >= 0x80 { Cell::X } else { Cell::O };
            colouring <<= 1;
        }
    }
    cells
}

fn result(solver: &mut Solver, cells: &[Cell]) -> char {
    let grid = Grid::new(RULES, cells).expect("the board is whole");
    let game = Game::from_grid(grid).ok();
    let Some(game) = game.filter(|game| !game.status().is_over()) else {
        return '-';
    };
    let forecast = solver.forecast(&game, u64::MAX).expect("there is no limit");
    match forecast.winner() {
        Some(_) => char::from_digit(forecast.moves_left().into(), 36).expect("34 cells are empty"),
        None => '=',
    }
}

fn read(path: &Path) -> io::Result<Lines> {
    let text = if path.try_exists()? {
        fs::read_to_string(path)?
    } else {
        String::new()
    };
    let lines = text.lines().filter_map(|line| line.split_once(' '));
    Ok(lines
        .map(|(heights, results)| (heights.into(), results.into()))
        .collect())
}

/// Renaming a finished copy means that a stop never leaves half a file.
fn write(path: &Path, lines: &Lines) -> io::Result<()> {
    let text = String::from_iter(
        lines
            .iter()
            .map(|(heights, results)| format!("{heights} {results}\n")),
    );
    let draft = path.with_extension("draft");
    fs::write(&draft, text)?;
    fs::rename(draft, path)
}
