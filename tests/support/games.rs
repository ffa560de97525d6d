//! Seeded random games on boards of any size.

use super::inputs::rng;
use noughts::{Game, Rules};

/// The moves of whole random games without gravity, at least `count` in all.
pub fn moves(rules: Rules, count: usize) -> Vec<Vec<usize>> {
    let mut rng = rng();
    let mut games = Vec::new();
    let mut total = 0;
    while total < count {
        let mut moves: Vec<_> = (0..rules.cell_count()).collect();
        rng.shuffle(&mut moves);
        let mut game = Game::new(rules);
        moves.retain(|&cell| game.play(cell).is_ok());
        total += moves.len();
        games.push(moves);
    }
    games
}

/// When a board is taken from its game.
#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    End,
    InPlay,
}

/// Each of `count` random games, at that moment.
fn at(rules: Rules, moment: Moment, count: usize) -> impl Iterator<Item = Game> {
    let mut rng = rng();
    (0..count).map(move |_| {
        let mut game = Game::new(rules);
        while !game.status().is_over() {
            let _ = match rules.has_gravity() {
                true => game.play_column(rng.usize(..rules.width())),
                false => game.play(rng.usize(..rules.cell_count())),
            };
        }
        let moves_back = match moment {
            Moment::End => 0,
            Moment::InPlay => rng.usize(1..=game.history().len()),
        };
        (0..moves_back).for_each(|_| _ = game.undo());
        game
    })
}

pub fn in_play(rules: Rules, count: usize) -> Vec<Game> {
    at(rules, Moment::InPlay, count).collect()
}

/// Their boards end to end, as bytes.
pub fn boards(rules: Rules, moment: Moment, count: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(count * rules.cell_count());
    at(rules, moment, count)
        .for_each(|game| bytes.extend(game.grid().cells().iter().map(|&cell| cell as u8)));
    bytes
}

/// The columns of whole games with gravity.
pub fn columns(rules: Rules, count: usize) -> Vec<Vec<u8>> {
    let columns = |game: Game| {
        game.history()
            .map(|cell| (cell % rules.width()) as u8)
            .collect()
    };
    at(rules, Moment::End, count).map(columns).collect()
}
