//! Matches between players.

use fastrand::Rng;
use noughts::{Cell, Difficulty, Game, Opponent, Rules};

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
            let mut near = |side: usize| side.saturating_sub(5) / 2 + rng.usize(..side.min(5));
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

/// Takes a win, blocks one, and otherwise plays at random.
pub fn beginner(seed: u64) -> impl FnMut(&Game) -> Option<usize> {
    let mut rng = Rng::with_seed(seed);
    move |game| {
        let mover = game.status().to_move()?;
        let mut forced = game
            .winning_moves(mover)
            .chain(game.winning_moves(mover.other()));
        forced
            .next()
            .or_else(|| rng.choice(Vec::from_iter(game.legal_moves())))
    }
}

/// The share of threats that `Easy` blocks, when it has no win of its own, in games against a player
/// who makes many.
pub fn share_blocked_by_easy(rules: Rules, games: u64) -> f64 {
    let (mut threats, mut blocks) = (0, 0);
    for number in 0..games {
        let (mut game, mut attacker) = (Game::new(rules), one_move_player(number));
        let mut easy = Opponent::new(Difficulty::Easy, number);
        while let Some(mover) = game.status().to_move() {
            let is_easy = mover as u64 == number % 2;
            let cell = if is_easy {
                easy.choose(&game)
            } else {
                attacker(&game)
            }
            .unwrap();
            let can_win = |player| game.winning_moves(player).next().is_some();
            if is_easy && can_win(mover.other()) && !can_win(mover) {
                threats += 1;
                blocks += u32::from(game.would_win(cell, mover.other()));
            }
            game.play(cell).unwrap();
        }
    }
    f64::from(blocks) / f64::from(threats)
}

/// Looks one move ahead: a cell scores for every open window through it, by the marks there.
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
                let window = || (0..rules.k()).flat_map(at);
                let own = window().filter(|&cell| cells[cell] == mine).count() as u32;
                let other =
                    window().filter(|&cell| cells[cell] != Cell::Empty).count() as u32 - own;
                let score = match (own, other) {
                    (_, 0) => 2 * 20_u64.pow(own),
                    (0, _) => 20_u64.pow(other),
                    _ => 0,
                };
                window().for_each(|cell| scores[cell] += score);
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

/// As `share_of_points`, for ultimate, from four random moves. `None` is a player who moves at random.
#[cfg(feature = "ultimate")]
pub fn share_at_ultimate(games: u64, players: [Option<(Difficulty, u32)>; 2]) -> f64 {
    let points = |number: u64| {
        let (mut game, mut rng) = (noughts::Ultimate::default(), Rng::with_seed(number / 2));
        let mut opponents = players.map(|player| {
            player.map(|(difficulty, effort)| Opponent::new(difficulty, number).with_effort(effort))
        });
        let side = |player| (player as u64 + number) as usize % 2;
        for turn in 0.. {
            let Some(mover) = game.status().to_move() else {
                break;
            };
            let (board, cell) = match &mut opponents[side(mover)] {
                Some(opponent) if turn >= 4 => opponent.choose_ultimate(game).unwrap(),
                _ => rng.choice(game.legal_moves()).unwrap(),
            };
            game = game.play(board, cell).unwrap();
        }
        (game.status().winner()).map_or(0.5, |winner| f64::from(side(winner) == 0))
    };
    (0..games).map(points).sum::<f64>() / games as f64
}

/// A `stop` that is true from its `polls`-th call on, which is the same work on every machine.
pub fn after_polls(mut polls: u64) -> impl FnMut() -> bool {
    move || {
        polls = polls.saturating_sub(1);
        polls == 0
    }
}

/// Random moves near the middle, none of which lets the next player win at once.
pub fn quiet_opening(rules: Rules, moves: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    for _ in 0..100 * moves {
        let mut near = |side: usize| side.saturating_sub(7) / 2 + rng.usize(..side.min(7));
        let (row, column) = (near(rules.height()), near(rules.width()));
        let cell = game.landing(column).unwrap_or(row * rules.width() + column);
        if game.history().len() < moves
            && let Ok(status) = game.play(cell)
            && status
                .to_move()
                .is_none_or(|mover| game.winning_moves(mover).next().is_some())
        {
            game.undo();
        }
    }
    game
}
