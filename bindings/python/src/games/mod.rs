//! `Games`: many games under the same rules, stepped in one call.

mod bits;
mod boards;
mod bytes;
mod classic;
mod refereed;
mod rival;
mod words;

use crate::convert::{call, index, lock, refuse, refuse_move};
use crate::rules::Rules;
use boards::{Boards, Finals, Planes, action_count};
use fastrand::Rng;
use noughts::{MoveError, Player};
use numpy::ndarray::{Array, IntoDimension};
use numpy::{
    Element, IntoPyArray, PyArray, PyArray1, PyArray2, PyArray4, PyArrayMethods, PyReadonlyArray1,
};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use rival::Rival;
use std::sync::Mutex;

const MOST_GIB: usize = 16;

/// count games, for reinforcement learning. An action is a column under gravity, and otherwise a
/// cell. With no opponent you play both sides. opponent is "random" or a level's name, and seat is
/// yours: "X", "O", or "random" for each game.
#[pyclass(module = "noughts", frozen)]
pub struct Games {
    /// The rules of every game.
    #[pyo3(get)]
    rules: Rules,
    count: usize,
    opponent: Option<String>,
    seat: String,
    /// Held through each change, so that changes take turns.
    rival: Mutex<Option<Rival>>,
    /// Never held while a signal is handled, so that a handler may save the games.
    state: Mutex<State>,
}

struct State {
    boards: Box<dyn Boards>,
    finals: Finals,
    rng: Rng,
}

/// What a pickle holds: the rules, the opponent, the seat, the generator, and a byte for each bool of
/// the observation and of the final observation.
type Saved<'a> = (Rules, Option<&'a str>, &'a str, u64, Vec<u8>, Vec<u8>);
type Step<'py> = (Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<bool>>);

impl Games {
    /// Boards that are all empty, whoever moves first.
    fn empty(
        rules: Rules,
        count: usize,
        seed: u64,
        opponent: Option<&str>,
        seat: &str,
    ) -> PyResult<Games> {
        let mut rng = Rng::with_seed(seed);
        let rival = Rival::new(opponent, seat, rules.0, rng.u64(..))?;
        check_room(rules.0, count)?;
        let boards = new_boards(rules.0, count);
        Ok(Games {
            rules,
            count,
            opponent: opponent.map(String::from),
            seat: seat.into(),
            rival: Mutex::new(rival),
            state: Mutex::new(State {
                boards,
                finals: Finals::NONE,
                rng,
            }),
        })
    }

    /// Runs with the GIL released. A rival that thinks works on a copy, so Ctrl-C changes no game.
    fn change<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut State, Option<&mut Rival>) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let rival = &mut *lock(py, &self.rival);
        let mut state = lock(py, &self.state);
        if !rival.as_ref().is_some_and(Rival::thinks) {
            let state = &mut *state;
            return py.detach(|| work(state, rival.as_mut()));
        }
        let mut copy = State {
            boards: state.boards.copy(),
            finals: Finals::NONE,
            rng: state.rng.clone(),
        };
        drop(state);
        let answer = py.detach(|| work(&mut copy, rival.as_mut()))?;
        *lock(py, &self.state) = copy;
        Ok(answer)
    }

    /// They are copied, so that no other thread can change them once they are checked.
    fn actions(&self, actions: &Bound<'_, PyAny>) -> PyResult<Vec<i64>> {
        let read = |actions: &Bound<'_, PyAny>| -> PyResult<Vec<i64>> {
            Ok(actions.extract::<PyReadonlyArray1<'_, i64>>()?.to_vec()?)
        };
        match read(actions) {
            Ok(actions) if actions.len() == self.count => Ok(actions),
            _ => read(&call(
                actions.py(),
                ("noughts._moves", "actions"),
                (actions, self.count),
            )?),
        }
    }

    fn as_observation<'py>(
        &self,
        py: Python<'py>,
        planes: Vec<Planes>,
    ) -> PyResult<Bound<'py, PyArray4<bool>>> {
        let rules = self.rules.0;
        let shape = [
            planes.len() / rules.cell_count(),
            rules.height(),
            rules.width(),
            2,
        ];
        shaped(py, shape, planes.into_flattened())
    }
}

#[pymethods]
impl Games {
    #[new]
    #[pyo3(signature = (rules, count, seed=0, opponent=None, seat="X"))]
    fn new(
        rules: &Rules,
        count: &Bound<'_, PyAny>,
        seed: u64,
        opponent: Option<&str>,
        seat: &str,
    ) -> PyResult<Games> {
        if count.lt(0)? {
            return Err(refuse(format!("a count of games cannot be {count}")));
        }
        let games = Games::empty(*rules, index(count)?, seed, opponent, seat)?;
        if opponent.is_some() {
            games.reset(count.py(), None)?;
        }
        Ok(games)
    }

    /// bool (N, H, W, 2): first the plane of the player to move. Row 0 is the top.
    #[getter]
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray4<bool>>> {
        let planes = lock(py, &self.state).boards.observation();
        self.as_observation(py, planes)
    }

    /// The last board of each game that the last step ended, as seen by the player who acted.
    #[getter]
    fn final_observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray4<bool>>> {
        let planes = lock(py, &self.state).finals.planes();
        self.as_observation(py, planes)
    }

    /// bool (N, A): whether each action is legal.
    #[getter]
    fn legal<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        let legal = lock(py, &self.state).boards.legal();
        shaped(py, [self.count, action_count(self.rules.0)], legal)
    }

    /// An even draw from each game's legal actions.
    fn sample<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let actions = {
            let State { boards, rng, .. } = &mut *lock(py, &self.state);
            boards.sample(rng)
        };
        actions.into_pyarray(py)
    }

    /// Plays an action in each game, and gives the rewards and which games ended. A reward is 1 for a
    /// win, -1 if the opponent's reply won, and otherwise 0. An ended game starts again. An illegal
    /// action raises MoveError, and no game changes.
    fn step<'py>(&self, actions: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        let (py, actions) = (actions.py(), self.actions(actions)?);
        let mut illegal = None;
        let stepped = self.change(py, |state, rival| {
            illegal = state.boards.first_illegal(&actions);
            let results = match rival {
                _ if illegal.is_some() => return Err(refuse("an action is illegal")),
                Some(rival) => rival.step(&mut *state.boards, &actions, &mut state.rng)?,
                None => state.boards.step_alone(&actions),
            };
            state.finals = results.finals;
            Ok((results.rewards, results.ended))
        });
        if let Some(game) = illegal {
            let (action, rules) = (actions[game], self.rules.0);
            let reason = match (0..action_count(rules) as i64).contains(&action) {
                false => MoveError::OffBoard,
                true if lock(py, &self.state)
                    .boards
                    .is_forbidden(game, action as usize) =>
                {
                    MoveError::Forbidden
                }
                true if rules.has_gravity() => MoveError::ColumnFull,
                true => MoveError::Taken,
            };
            let what = format!("action {action} in the game at index {game}");
            return Err(refuse_move(py, &what, reason, Some(game)));
        }
        stepped.map(|(rewards, ended)| (rewards.into_pyarray(py), ended.into_pyarray(py)))
    }

    /// Starts every game again, or those of a bool mask.
    #[pyo3(signature = (r#where=None))]
    fn reset(&self, py: Python<'_>, r#where: Option<&Bound<'_, PyAny>>) -> PyResult<()> {
        // As bytes, since numpy lets a bool hold any.
        let as_bytes =
            |mask| call(py, ("noughts._moves", "mask"), (mask, self.count))?.extract::<Vec<u8>>();
        let mask = r#where.map(as_bytes).transpose()?;
        let is_chosen = |&game: &usize| mask.as_ref().is_none_or(|mask| mask[game] != 0);
        self.change(py, |state, mut rival| {
            state.finals = Finals::NONE;
            for game in (0..self.count).filter(is_chosen) {
                match &mut rival {
                    Some(rival) => rival.restart(&mut *state.boards, game, &mut state.rng)?,
                    None => state.boards.restart(game),
                }
            }
            Ok(())
        })
    }

    fn __len__(&self) -> usize {
        self.count
    }

    fn __repr__(&self) -> String {
        let rules = self.rules.0;
        format!(
            "<Games: {} of {}x{}, k = {}>",
            self.count,
            rules.width(),
            rules.height(),
            rules.k()
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Saved<'_>)> {
        let restore = py.get_type::<Games>().getattr("_restore")?;
        let state = lock(py, &self.state);
        let [observation, finals] = [state.boards.observation(), state.finals.planes()]
            .map(|planes| Vec::from_iter(planes.into_flattened().into_iter().map(u8::from)));
        let (opponent, seed) = (self.opponent.as_deref(), state.rng.get_seed());
        let saved = (self.rules, opponent, &*self.seat, seed, observation, finals);
        Ok((restore, saved))
    }

    /// Pickles name this, so it must stay.
    #[staticmethod]
    fn _restore(
        py: Python<'_>,
        rules: &Rules,
        opponent: Option<&str>,
        seat: &str,
        seed: u64,
        observation: &[u8],
        finals: &[u8],
    ) -> PyResult<Games> {
        let cells = rules.0.cell_count();
        let damaged = || refuse("these saved games are damaged");
        let planes = |bytes: &[u8]| -> PyResult<Vec<Planes>> {
            let pairs = bytes.as_chunks().0.iter();
            let planes = pairs.map(|pair| pair.map(|has| has != 0)).collect();
            let is_whole = bytes.len().is_multiple_of(2 * cells);
            is_whole.then_some(planes).ok_or_else(damaged)
        };
        let (observation, finals) = (planes(observation)?, planes(finals)?);
        let games = Games::empty(*rules, observation.len() / cells, seed, opponent, seat)?;
        let mut state = lock(py, &games.state);
        for (game, planes) in observation.chunks(cells).enumerate() {
            boards::game_of(rules.0, planes).ok_or_else(damaged)?;
            state.boards.set(game, planes);
        }
        (state.finals, state.rng) = (Finals::Planes(finals), Rng::with_seed(seed));
        drop(state);
        Ok(games)
    }
}

fn shaped<T: Element, S: IntoDimension>(
    py: Python<'_>,
    shape: S,
    items: Vec<T>,
) -> PyResult<Bound<'_, PyArray<T, S::Dim>>> {
    Ok(Array::from_shape_vec(shape, items)
        .map_err(refuse)?
        .into_pyarray(py))
}

/// A failed allocation would end the process, so room for the games, a copy of them and their arrays is
/// tried for first.
fn check_room(rules: noughts::Rules, count: usize) -> PyResult<()> {
    let bytes_a_cell = if rules.is_renju() { 28 } else { 8 };
    let bytes = count.saturating_mul(64 + bytes_a_cell * rules.cell_count());
    if bytes >> 30 >= MOST_GIB {
        return Err(refuse(format!(
            "so many games are over the limit of {MOST_GIB} GiB"
        )));
    }
    let mut room = Vec::<u8>::new();
    room.try_reserve_exact(bytes).map_err(|_| {
        PyMemoryError::new_err(format!("{count} games may need {} MiB", bytes >> 20))
    })?;
    // Or the compiler would drop the allocation, since nothing uses it.
    std::hint::black_box(room);
    Ok(())
}

fn new_boards(rules: noughts::Rules, count: usize) -> Box<dyn Boards> {
    if rules.with_first(Player::X) == noughts::Rules::TIC_TAC_TOE {
        Box::new(classic::Classic::new(rules, count))
    } else if rules.is_renju() {
        Box::new(refereed::Refereed::new(rules, count))
    } else if rules.cell_count() <= 64 {
        Box::new(words::Words::new(rules, count))
    } else {
        Box::new(bytes::Bytes::new(rules, count))
    }
}
