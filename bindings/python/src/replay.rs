//! Many games from their lists of moves.

use crate::rules::Rules;
use noughts::{Game, Standing};
use numpy::{Element, IntoPyArray, PyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;

const PADDING: i64 = -1;
const NONE_REFUSED: i64 = -1;

#[derive(FromPyObject)]
pub enum Lists<'py> {
    Narrow(PyReadonlyArray2<'py, i8>),
    Wide(PyReadonlyArray2<'py, i64>),
}

type Answers<'py> = PyResult<(Bound<'py, PyArray1<u8>>, Bound<'py, PyArray1<i64>>)>;

/// Takes a contiguous array with at least one move, or padding, in each row.
#[pyfunction]
pub fn replay<'py>(rules: &Rules, moves: Lists<'py>, columns: bool) -> Answers<'py> {
    match moves {
        Lists::Narrow(moves) => replay_all(rules.0, moves, columns),
        Lists::Wide(moves) => replay_all(rules.0, moves, columns),
    }
}

fn replay_all<T: Element + Copy + Into<i64>>(
    rules: noughts::Rules,
    lists: PyReadonlyArray2<'_, T>,
    columns: bool,
) -> Answers<'_> {
    let (py, longest, lists) = (lists.py(), lists.shape()[1].max(1), lists.as_slice()?);
    let (standings, refused): (Vec<_>, Vec<_>) = py.detach(|| {
        let mut game = Game::new(rules);
        let answer = |list: &[T]| {
            let len = list
                .iter()
                .rposition(|&item| item.into() != PADDING)
                .map_or(0, |last| last + 1);
            // A negative move becomes a huge one, which is off the board.
            let moves = list[..len]
                .iter()
                .map(|&item| item.into().try_into().unwrap_or(usize::MAX));
            let (standing, refused) = replay_one(&mut game, moves, columns);
            (
                u8::from(standing),
                refused.map_or(NONE_REFUSED, |index| index as i64),
            )
        };
        lists.chunks(longest).map(answer).unzip()
    });
    Ok((standings.into_pyarray(py), refused.into_pyarray(py)))
}

/// `game` is used again, since a large one is costly to make.
fn replay_one(
    game: &mut Game,
    mut moves: impl Iterator<Item = usize> + Clone,
    columns: bool,
) -> (Standing, Option<usize>) {
    let rules = game.rules();
    if rules.cell_count() <= 64 {
        let whole = match columns {
            true => Game::from_columns(rules, moves.clone()).map(|game| game.status()),
            false => Game::from_moves(rules, moves.clone()).map(|game| game.status()),
        };
        if let Ok(status) = whole {
            return (status.into(), None);
        }
    }
    game.reset();
    let refused = moves.position(|index| match columns {
        true => game.play_column(index).is_err(),
        false => game.play(index).is_err(),
    });
    (game.status().into(), refused)
}
