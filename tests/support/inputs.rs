//! Seeded inputs.

use fastrand::Rng;
use noughts::{Cell, Player, Position, Rules, STATES};

/// Too many for a branch predictor to learn.
pub const COUNT: usize = 65_536;

pub fn rng() -> Rng {
    Rng::with_seed(19_683)
}

/// Every code, three or four times, shuffled.
pub fn all_codes() -> Vec<u16> {
    let mut codes: Vec<_> = (0..STATES).cycle().take(COUNT).collect();
    rng().shuffle(&mut codes);
    codes
}

/// Each move of random 3×3 games, with the position before it, shuffled.
pub fn classic_moves() -> Vec<(Position, usize)> {
    let mut rng = rng();
    let mut moves = Vec::new();
    while moves.len() < COUNT {
        let mut position = Position::start(Player::X);
        while let Some(cell) = rng.choice(position.legal_moves()) {
            moves.push((position, cell));
            position = position.play(cell).unwrap();
        }
    }
    rng.shuffle(&mut moves);
    moves.truncate(COUNT);
    moves
}

/// The codes after those moves.
pub fn game_codes() -> Vec<u16> {
    let after = |(position, cell): (Position, usize)| position.play(cell).unwrap().board().code();
    classic_moves().into_iter().map(after).collect()
}

/// A full square with no three in a row.
pub fn drawn_square(side: usize) -> Vec<Cell> {
    let mark = |cell| [Cell::X, Cell::O][(cell % side / 2 + cell / side) % 2];
    (0..side * side).map(mark).collect()
}

/// A square whose runs are nearly all k - 1 long, in every direction.
pub fn near_misses(side: usize, k: usize) -> Vec<Cell> {
    let is_gap = |cell| cell % side % k == k / 2 || cell / side % k == k / 2;
    (0..side * side)
        .map(|cell| if is_gap(cell) { Cell::Empty } else { Cell::X })
        .collect()
}

/// The eight combinations of exact length, gravity and first player.
pub fn every_option(plain: Rules) -> Vec<Rules> {
    let lengths = [plain, plain.with_exact_length()].into_iter();
    let falling = lengths.flat_map(|rules| [rules, rules.with_gravity()]);
    falling
        .flat_map(|rules| [rules, rules.with_first(Player::O)])
        .collect()
}

/// Rules with any options, whose sides and k lie at or beside the word, vector and strip sizes.
pub fn random_rules(rng: &mut Rng, most_cells: usize) -> Rules {
    loop {
        let mut size =
            || [2, 4, 8, 12, 16, 32, 63, 64, 128, 256][rng.usize(..10)] + rng.usize(..3) - 1;
        match Rules::new(size(), size(), size()) {
            Ok(rules) if rules.cell_count() <= most_cells => {
                return every_option(rules)[rng.usize(..8)];
            }
            _ => {}
        }
    }
}

/// Random rules, by turns of up to 64 cells and of more, since the two are held differently.
pub fn rules_around_64_cells(rng: &mut Rng, count: usize, most_cells: usize) -> Vec<Rules> {
    let rules = |index: usize| loop {
        let rules = random_rules(rng, most_cells);
        if (rules.cell_count() > 64) == (index % 2 == 1) {
            return rules;
        }
    };
    (0..count).map(rules).collect()
}

/// Rules with gravity, exact length or both, of up to 64 a side. Most are small, and most have a small k.
pub fn ordered_rules(rng: &mut Rng) -> Rules {
    let mut side = || {
        let longest = [8, 8, 20, 64][rng.usize(..4)];
        rng.usize(2..=longest)
    };
    let (width, height) = (side(), side());
    let longest_k = [6, 6, 12, 64][rng.usize(..4)].min(width.max(height));
    let plain = Rules::new(width, height, rng.usize(2..=longest_k)).unwrap();
    every_option(plain)[rng.usize(2..8)]
}

/// The slowest boards of connect four that a climb by random changes found. No game reaches them.
pub const HARD_CONNECT_FOUR: [&str; 4] = [
    "X.XXXX./X.OXXXO/X.XOOOX/O.OOXXO/O.XXOOX/O.OOOXO",
    "XXXX.XX/XOXXOOX/XXOOXXX/OOOXOOO/OXXOXXO/OOOXOOO",
    "X..XXXX/X.OXXOO/OXXOXXX/OOOXOOO/XXXOOXX/OOOXOOO",
    "XXX..XO/OXO.OOX/XXX.XXO/OOO.XOX/XOX.OXO/OOOXOOX",
];

/// On 8×8 with k = 5 and gravity, the search for an order of moves reaches its limit.
pub const UNDECIDED: &str =
    ".X.X.XXX/.O.X.XXO/.O.X.OOX/.X.X.XXO/.X.OXOXX/OOXOOXOO/XOOOXOOO/OXXOOOOX";

/// The renju position with the most deeply nested threes that was found, by making random changes and keeping
/// those that gave the referee more points to judge.
pub const NESTED_THREES: &str = "\
    .OX....OOO...OO/\
    O..X.X...O.OOOO/\
    O..X..X...X.X../\
    .XX...X.X..O..O/\
    ..X.X..X.OO..../\
    ..O.XX.....X.X./\
    OX.....XX...O.O/\
    O.XX.X..XXX.XXO/\
    OO..X.X....XX../\
    O.X...X..X..X.O/\
    ...XX..X..X..O./\
    ..X..X.X...XO.X/\
    OOOO.X..X....OO/\
    OOOO..O.X..OOOO/\
    .OO.OXO...XOO.O";
