//! Matches between players.

use fastrand::Rng;
use noughts::{Cell, Game, Rules};

/// The first player's share of the points, a draw counting half. Each opening of two random moves
/// near the middle is played from both sides. A player is made from the game's number.
pub fn share_of_points<A, B>(
    rules: Rules,
    games: u64,
    first: impl Fn(u64) -> A,
    second: impl Fn(u64) -> B,
) -> f64
where
    A: FnMut(&Game) -> Option<usize>,
    B: FnMut(&Game) -> Option<usize>,
{
    let points = |number: u64| {
        let (mut game, mut rng) = (Game::new(rules), Rng::with_seed(number / 2));
        while game.history().len() < 2 {
            let mut near = |side: usize| side / 2 + rng.usize(..5) - 2;
            let (row, column) = (near(rules.height()), near(rules.width()));
            let _ = game.play(game.landing(column).unwrap_or(row * rules.width() + column));
        }
        let (mut first, mut second) = (first(number), second(number + games));
        let mut first_moves = number.is_multiple_of(2);
        while let Some(cell) = if first_moves {
            first(&game)
        } else {
            second(&game)
        } {
            game.play(cell).unwrap();
            first_moves = !first_moves;
        }
        game.status()
            .winner()
            .map_or(0.5, |_| f64::from(!first_moves))
    };
    (0..games).map(points).sum::<f64>() / games as f64
}

/// Looks one move ahead: a cell scores for every open stretch through it, by the marks there.
pub fn one_move_player(seed: u64) -> impl FnMut(&Game) -> Option<usize> {
    let mut rng = Rng::with_seed(seed);
    move |game| {
        let (rules, cells, mine) = (
            game.rules(),
            game.grid().cells(),
            Cell::from(game.status().to_move()?),
        );
        let mut scores = vec![0_u64; cells.len()];
        for start in 0..cells.len() {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let at = |step: usize| {
                    rules.cell(
                        start / rules.width() + down * step,
                        (start % rules.width()).checked_add_signed(right * step as isize)?,
                    )
                };
                if at(rules.k() - 1).is_none() {
                    continue;
                }
                let stretch = || (0..rules.k()).flat_map(at);
                let own = stretch().filter(|&cell| cells[cell] == mine).count() as u32;
                let other =
                    stretch().filter(|&cell| cells[cell] != Cell::Empty).count() as u32 - own;
                let score = match (own, other) {
                    (_, 0) => 2 * 20_u64.pow(own),
                    (0, _) => 20_u64.pow(other),
                    _ => 0,
                };
                stretch().for_each(|cell| scores[cell] += score);
            }
        }
        game.legal_moves().max_by_key(|&cell| {
            (
                game.would_win(cell, mine.player().unwrap()),
                scores[cell],
                rng.u32(..),
            )
        })
    }
}
