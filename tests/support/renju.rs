//! Renju's fouls, straight from their definitions, by trying stones and counting runs. It is the
//! reference, and also the plain referee that the benchmarks race.

use fastrand::Rng;
use noughts::{Cell, Foul};

const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

fn step(cell: usize, (down, right): (isize, isize), times: isize) -> Option<usize> {
    let (row, column) = (
        (cell / 15) as isize + down * times,
        (cell % 15) as isize + right * times,
    );
    ((0..15).contains(&row) && (0..15).contains(&column)).then(|| (15 * row + column) as usize)
}

/// How many black stones touch this one on each side, and the next cell there if it is empty.
fn ends(cells: &[Cell], cell: usize, way: (isize, isize)) -> [(usize, Option<usize>); 2] {
    [-1, 1].map(|sense| {
        let onwards = (1..).map_while(|times| step(cell, way, sense * times));
        let count = onwards.take_while(|&next| cells[next] == Cell::X).count();
        let next = step(cell, way, sense * (count as isize + 1));
        (count, next.filter(|&next| cells[next] == Cell::Empty))
    })
}

fn run(cells: &[Cell], cell: usize, way: (isize, isize)) -> usize {
    ends(cells, cell, way)
        .iter()
        .map(|end| end.0)
        .sum::<usize>()
        + 1
}

fn with_stone<T>(cells: &mut [Cell], cell: usize, ask: impl FnOnce(&mut [Cell]) -> T) -> T {
    cells[cell] = Cell::X;
    let answer = ask(cells);
    cells[cell] = Cell::Empty;
    answer
}

/// How many points would make exactly five with this stone.
fn points_of_five(cells: &[Cell], cell: usize, way: (isize, isize)) -> usize {
    let points = ends(cells, cell, way).into_iter().filter_map(|end| end.1);
    points.filter(|&point| run(cells, point, way) == 5).count()
}

fn is_straight_four(cells: &[Cell], cell: usize, way: (isize, isize)) -> bool {
    run(cells, cell, way) == 4 && points_of_five(cells, cell, way) == 2
}

fn makes_five(cells: &[Cell], cell: usize) -> bool {
    STEPS.iter().any(|&way| run(cells, cell, way) == 5)
}

/// The foul that Black would make in an empty cell. `calls` counts the cells that are judged.
pub fn foul_counting(cells: &mut [Cell], cell: usize, calls: &mut u64) -> Option<Foul> {
    *calls += 1;
    if makes_five(cells, cell) {
        return None;
    }
    if STEPS.iter().any(|&way| run(cells, cell, way) > 5) {
        return Some(Foul::Overline);
    }
    with_stone(cells, cell, |cells| {
        let fours = |way| {
            points_of_five(cells, cell, way) - usize::from(is_straight_four(cells, cell, way))
        };
        if STEPS.map(fours).iter().sum::<usize>() >= 2 {
            return Some(Foul::DoubleFour);
        }
        let is_three = |&way: &(isize, isize)| {
            let mut points = ends(cells, cell, way).into_iter().filter_map(|end| end.1);
            points.any(|point| {
                with_stone(cells, point, |cells| is_straight_four(cells, cell, way))
                    && !makes_five(cells, point)
                    && foul_counting(cells, point, calls).is_none()
            })
        };
        (STEPS.into_iter().filter(is_three).count() >= 2).then_some(Foul::DoubleThree)
    })
}

pub fn foul(cells: &mut [Cell], cell: usize) -> Option<Foul> {
    foul_counting(cells, cell, &mut 0)
}

/// Every forbidden cell, ascending.
pub fn fouls(cells: &[Cell]) -> Vec<(usize, Foul)> {
    let mut scratch = cells.to_vec();
    let empty = (0..225).filter(|&cell| cells[cell] == Cell::Empty);
    empty
        .filter_map(|cell| Some((cell, foul(&mut scratch, cell)?)))
        .collect()
}

/// A composed position with Black to move and no line. Black's stones crowd into a square of up to
/// 11×11, and most of White's are outside it.
pub fn crowded(rng: &mut Rng) -> Vec<Cell> {
    let (mut cells, side) = (vec![Cell::Empty; 225], rng.usize(5..=11));
    let (top, left, stones) = (
        rng.usize(..=15 - side),
        rng.usize(..=15 - side),
        rng.usize(side..=side * side / 3),
    );
    for turn in 0..2 * stones {
        let mark = [Cell::X, Cell::O][turn % 2];
        loop {
            let inside = 15 * (top + rng.usize(..side)) + left + rng.usize(..side);
            let cell = if mark == Cell::X {
                inside
            } else {
                rng.usize(..225)
            };
            let is_inside = (top..top + side).contains(&(cell / 15))
                && (left..left + side).contains(&(cell % 15));
            if cells[cell] != Cell::Empty || mark == Cell::O && is_inside && rng.u8(..4) > 0 {
                continue;
            }
            cells[cell] = mark;
            if !super::play::wins(noughts::Rules::RENJU, &cells, cell) {
                break;
            }
            cells[cell] = Cell::Empty;
        }
    }
    cells
}
