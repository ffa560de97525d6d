//! Random playouts (rollouts) from a position.

use super::Game;
use super::store::Store;
use crate::engine::rng::Rng;
use crate::engine::simd::Backend;
use crate::{Player, Status};
use core::{fmt, iter, ops};

impl Game {
    /// A random playout: how the game ends if every move is chosen uniformly from the legal ones.
    /// It leaves the game as it was, and allocates nothing.
    ///
    /// The same seed gives the same result, and seeds 0, 1, 2… are as good as any.
    ///
    /// ```
    /// # use noughts::{Game, Player, Rules, Status};
    /// let mut game = Game::new(Rules::TIC_TAC_TOE);
    /// let wins = (0..10_000).filter(|&seed| game.playout(seed) == Status::Won(Player::X));
    /// assert!((5_700..6_000).contains(&wins.count()));
    /// ```
    #[inline]
    pub fn playout(&mut self, seed: u64) -> Status {
        self.play_out(seed, false)
    }

    /// As [`playout`](Self::playout), but the mover takes a win if there is one, else blocks one,
    /// and only otherwise moves at random.
    ///
    /// ```
    /// # use noughts::{Game, Player, Rules, Status};
    /// // O can block only one of X's two threats.
    /// let mut game = Game::parse(Rules::TIC_TAC_TOE, "XO./.X./X.O")?;
    /// assert!((0..100).all(|seed| game.tactical_playout(seed) == Status::Won(Player::X)));
    /// # Ok::<(), noughts::ParseGameError>(())
    /// ```
    #[inline]
    pub fn tactical_playout(&mut self, seed: u64) -> Status {
        self.play_out(seed, true)
    }

    #[inline(always)]
    fn play_out(&mut self, seed: u64, is_tactical: bool) -> Status {
        let Status::ToMove(mover) = self.status else {
            return self.status;
        };
        match &mut self.store {
            Store::Small(store) => store.playout(mover, seed, is_tactical),
            Store::Large(store) if is_tactical => store.tactical_playout(mover, Rng::new(seed)),
            Store::Large(store) => store.playout(mover, Rng::new(seed)),
        }
    }

    /// The results of exactly `count` independent [playouts](Self::playout). It leaves the game as
    /// it was, and allocates nothing.
    ///
    /// On up to 64 cells it uses SIMD lanes. A seed gives the same tally on any machine.
    ///
    /// ```
    /// # use noughts::{Game, Player, Rules};
    /// let tally = Game::new(Rules::CONNECT_FOUR).playouts(10_000, 1);
    /// assert!((5_400..5_750).contains(&tally.wins(Player::X)));
    /// assert_eq!(tally.wins(Player::X) + tally.wins(Player::O) + tally.draws(), 10_000);
    /// ```
    #[inline]
    pub fn playouts(&mut self, count: u32, seed: u64) -> Tally {
        let (mut rng, mut wins) = (Rng::new(seed), [0; 2]);
        match (self.status, &self.store) {
            (Status::Draw, _) => {}
            (Status::Won(player), _) => wins[player as usize] = count,
            (_, Store::Small(store)) if store.suits_lanes(count) => {
                wins = store.wins_in_lanes(Backend::best(), count, rng);
            }
            _ => {
                for player in (0..count).filter_map(|_| self.playout(rng.number()).winner()) {
                    wins[player as usize] += 1;
                }
            }
        }
        Tally {
            wins,
            draws: count - wins[0] - wins[1],
        }
    }

    /// As [`playouts`](Self::playouts), but it polls `stop` after about a million cells' worth of
    /// games, or after each game if that is more. The tally covers the games that were played.
    pub fn playouts_until(
        &mut self,
        count: u32,
        seed: u64,
        mut stop: impl FnMut() -> bool,
    ) -> Tally {
        let at_once = (1_usize << 20).div_ceil(self.rules().cell_count()) as u32;
        let (mut all, mut seed, mut seeds) = (Tally::default(), seed, Rng::new(!seed));
        while all.games() < count && !stop() {
            all += self.playouts(at_once.min(count - all.games()), seed);
            seed = seeds.number();
        }
        all
    }
}

/// How the games of [`Game::playouts`] ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    wins: [u32; 2],
    draws: u32,
}

impl Tally {
    /// How many this player won.
    #[inline]
    pub const fn wins(self, player: Player) -> u32 {
        self.wins[player as usize]
    }

    /// How many were drawn.
    pub const fn draws(self) -> u32 {
        self.draws
    }

    /// How many were played.
    #[inline]
    pub const fn games(self) -> u32 {
        self.wins[0]
            .saturating_add(self.wins[1])
            .saturating_add(self.draws)
    }
}

/// Adds the counts of two tallies. Each saturates at `u32::MAX`.
impl ops::Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally {
            wins: [0, 1].map(|player| self.wins[player].saturating_add(other.wins[player])),
            draws: self.draws.saturating_add(other.draws),
        }
    }
}

impl ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        *self = *self + other;
    }
}

impl iter::Sum for Tally {
    fn sum<I: Iterator<Item = Tally>>(tallies: I) -> Tally {
        tallies.fold(Tally::default(), ops::Add::add)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tally {
            wins: [x, o],
            draws,
        } = self;
        write!(f, "X won {x}, O won {o}, and {draws} drawn")
    }
}
