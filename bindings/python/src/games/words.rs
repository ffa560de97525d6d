//! Boards of up to 64 cells, as a word for each player.
//!
//! Observing, checking and sampling read only those 16 bytes. A `Game` is touched only to judge a move,
//! and 3×3 needs none, since `has_line` judges a word.

use super::boards::{self, Boards, Outcome, Planes, Results, action_count};
use super::spread;
use fastrand::Rng;
use noughts::{Game, Player, Rules, has_line};
use std::borrow::Cow;
use std::hint::select_unpredictable;
use std::sync::LazyLock;

const CLASSIC_CELLS: u64 = 0x1ff;
const MOST_LISTED: usize = 10;

/// By a set of actions: how many it has in the lowest four bits, and each of them in four more. The
/// set {2, 5, 6} gives 0x6523.
static LISTS: LazyLock<[u64; 1 << MOST_LISTED]> = LazyLock::new(|| {
    std::array::from_fn(|set| {
        let actions = (0..MOST_LISTED as u64).filter(|action| set >> action & 1 == 1);
        actions.rfold(0, |list, action| list << 4 | action) << 4 | u64::from(set.count_ones())
    })
});

#[derive(Clone)]
pub struct Words {
    fresh: Game,
    actions: usize,
    /// The marks of whoever did not move last, and then the other's.
    marks: Vec<[u64; 2]>,
    /// Empty on 3×3.
    games: Vec<Game>,
}

impl Words {
    pub fn new(rules: Rules, count: usize) -> Words {
        let is_classic = rules.with_first(Player::X) == Rules::TIC_TAC_TOE;
        Words {
            fresh: Game::new(rules),
            actions: action_count(rules),
            marks: vec![[0; 2]; count],
            games: vec![Game::new(rules); if is_classic { 0 } else { count }],
        }
    }
}

/// The marks after a move on 3×3, whether it won, and whether it ended the game.
#[inline(always)]
fn classic_move([own, other]: [u64; 2], cell: usize) -> ([u64; 2], bool, bool) {
    let own = own | 1 << cell;
    let wins = has_line(own as u16);
    ([other, own], wins, wins | (own | other == CLASSIC_CELLS))
}

#[inline(always)]
fn draw_from_list(list: u64, rng: &mut Rng) -> usize {
    let place = (u128::from(rng.u64(..)) * u128::from(list & 15)) >> 64;
    (list >> (4 * place + 4) & 15) as usize
}

impl Boards for Words {
    fn copy(&self) -> Box<dyn Boards> {
        Box::new(self.clone())
    }

    fn rules(&self) -> Rules {
        self.fresh.rules()
    }

    fn count(&self) -> usize {
        self.marks.len()
    }

    fn game(&self, game: usize) -> Cow<'_, Game> {
        let rebuilt =
            || boards::game_of(self.rules(), &spread::planes(&self.marks[game..=game], 9));
        match self.games.get(game) {
            Some(game) => Cow::Borrowed(game),
            None => rebuilt().map_or(Cow::Borrowed(&self.fresh), Cow::Owned),
        }
    }

    fn set(&mut self, game: usize, to: &Game) {
        let mover = to.status().to_move().unwrap_or(Player::X);
        self.marks[game] = [mover, mover.other()].map(|player| to.mask(player).unwrap_or(0));
        if let Some(game) = self.games.get_mut(game) {
            game.clone_from(to);
        }
    }

    #[inline]
    fn restart(&mut self, game: usize) {
        self.marks[game] = [0; 2];
        if let Some(game) = self.games.get_mut(game) {
            game.clone_from(&self.fresh);
        }
    }

    #[inline]
    fn is_legal(&self, game: usize, action: usize) -> bool {
        let [own, other] = self.marks[game];
        (own | other) >> action & 1 == 0
    }

    #[inline(always)]
    fn play(&mut self, game: usize, action: usize) -> Outcome {
        let marks = &mut self.marks[game];
        let Some(game) = self.games.get_mut(game) else {
            let (after, wins, ends) = classic_move(*marks, action);
            *marks = after;
            return [Outcome::GoesOn, Outcome::Drawn, Outcome::Won]
                [usize::from(ends) + usize::from(wins)];
        };
        let outcome = boards::play(game, action);
        let [x, o] = [Player::X, Player::O].map(|player| game.mask(player).unwrap_or(0));
        *marks = [marks[1], (x | o) ^ marks[1]];
        outcome
    }

    fn append_planes(&self, game: usize, for_last_mover: bool, planes: &mut Vec<Planes>) {
        let [own, other] = self.marks[game];
        let marks = if for_last_mover {
            [other, own]
        } else {
            [own, other]
        };
        planes.extend(spread::planes(&[marks], self.rules().cell_count()));
    }

    fn observation(&self) -> Vec<Planes> {
        spread::planes(&self.marks, self.rules().cell_count())
    }

    fn legal(&self) -> Vec<bool> {
        spread::empty_cells(&self.marks, self.actions)
    }

    #[inline(always)]
    fn draw(&self, game: usize, rng: &mut Rng) -> usize {
        if self.actions > MOST_LISTED {
            return boards::draw_by_trial(self, game, rng);
        }
        let [own, other] = self.marks[game];
        let legal = !(own | other) as usize & ((1 << self.actions) - 1);
        draw_from_list(LISTS[legal % LISTS.len()], rng)
    }

    fn step_alone(&mut self, actions: &[i64]) -> Results {
        if !self.games.is_empty() {
            return boards::step_each(self, actions);
        }
        // One move in eight ends its game, at random, so a branch on that would cost more than all
        // the rest. Each board is written to the list of finals, which moves on only if it ended.
        let mut results = Results::new(actions.len());
        let (mut finals, mut ended_count) = (vec![[0; 2]; actions.len()], 0);
        let answers = results.rewards.iter_mut().zip(&mut results.ended);
        for ((marks, &cell), (reward, ended)) in self.marks.iter_mut().zip(actions).zip(answers) {
            let ([other, own], wins, ends) = classic_move(*marks, cell as usize);
            (*reward, *ended) = (f32::from(wins), ends);
            finals[ended_count] = [own, other];
            ended_count += usize::from(ends);
            *marks = [other, own].map(|word| select_unpredictable(ends, 0, word));
        }
        results.finals = spread::planes(&finals[..ended_count], 9);
        results
    }
}
