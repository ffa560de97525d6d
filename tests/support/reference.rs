//! The judge of everything else. It works from the definitions, over rows and columns, and shares
//! no logic with the library or with `build.rs`.

use noughts::{Cell, Illegal, Player, Rules, Standing, Status, Winner};
use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

pub const PLAYERS: [Player; 2] = [Player::X, Player::O];

/// The `len` base-3 digits of a number, least significant first.
pub fn digits(mut number: u32, len: usize) -> Vec<Cell> {
    let next = |_| {
        let digit = number % 3;
        number /= 3;
        [Cell::Empty, Cell::X, Cell::O][digit as usize]
    };
    (0..len).map(next).collect()
}

pub fn cells(code: u16) -> [Cell; 9] {
    digits(code.into(), 9).try_into().unwrap()
}

pub fn code(cells: &[Cell]) -> u16 {
    cells
        .iter()
        .rev()
        .fold(0, |code, &cell| code * 3 + cell as u16)
}

pub fn mask(cells: &[Cell], mark: Cell) -> u16 {
    cells
        .iter()
        .rev()
        .fold(0, |mask, &cell| mask * 2 + u16::from(cell == mark))
}

pub fn text(cells: &[Cell], width: usize) -> String {
    let row = |row: &[Cell]| {
        row.iter()
            .map(|&cell| [".", "X", "O"][cell as usize])
            .collect()
    };
    cells
        .chunks(width)
        .map(row)
        .collect::<Vec<String>>()
        .join("/")
}

/// The cells of text such as `XO./.X.`.
pub fn parse(text: &str) -> Vec<Cell> {
    let digit = |mark| ".XO".find(mark);
    text.chars()
        .filter_map(digit)
        .map(|digit| [Cell::Empty, Cell::X, Cell::O][digit])
        .collect()
}

pub fn is_long_enough(rules: Rules, mark: Cell, len: usize) -> bool {
    let is_exact = rules.has_exact_length() || rules.is_renju() && mark == Cell::X;
    len == rules.k() || (len > rules.k() && !is_exact)
}

/// Every whole winning run, in order of its first and last cell.
pub fn runs(rules: Rules, cells: &[Cell]) -> Vec<(Player, Vec<usize>)> {
    let (width, height) = (rules.width() as i32, rules.height() as i32);
    let mut runs = BTreeMap::new();
    for (start, &mark) in cells.iter().enumerate() {
        let Some(player) = mark.player() else {
            continue;
        };
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let held = |steps: i32| {
                let row = start as i32 / width + steps * down;
                let column = start as i32 % width + steps * right;
                let on_board = (0..height).contains(&row) && (0..width).contains(&column);
                let cell = (row * width + column) as usize;
                (on_board && cells[cell] == mark).then_some(cell)
            };
            if held(-1).is_some() {
                continue;
            }
            let len = (0..).map_while(held).count();
            if is_long_enough(rules, mark, len) {
                let run: Vec<_> = (0..).map_while(held).collect();
                runs.insert((start, run[len - 1]), (player, run));
            }
        }
    }
    runs.into_values().collect()
}

pub fn winner(rules: Rules, cells: &[Cell]) -> Winner {
    let runs = runs(rules, cells);
    match PLAYERS.map(|player| runs.iter().any(|run| run.0 == player)) {
        [false, false] => Winner::Nobody,
        [true, false] => Winner::X,
        [false, true] => Winner::O,
        [true, true] => Winner::Both,
    }
}

pub fn winner_of_code(code: u16) -> Winner {
    winner(Rules::TIC_TAC_TOE, &cells(code))
}

/// As for a composed position: it does not ask for an order of moves, which `play` does.
pub fn status(rules: Rules, cells: &[Cell]) -> Result<Status, Illegal> {
    let floats = |cell: usize| {
        cells[cell] != Cell::Empty && cells.get(cell + rules.width()) == Some(&Cell::Empty)
    };
    if rules.has_gravity() && (0..cells.len()).any(floats) {
        return Err(Illegal::Floating);
    }
    let count = |player: Player| cells.iter().filter(|&&cell| cell == player.into()).count();
    let moves = count(Player::X) + count(Player::O);
    if count(rules.first()) != moves.div_ceil(2) {
        return Err(Illegal::WrongCounts);
    }
    let to_move = [rules.first(), rules.first().other()][moves % 2];
    let runs = runs(rules, cells);
    let Some((winner, first_run)) = runs.first() else {
        return Ok(if moves == cells.len() {
            Status::Draw
        } else {
            Status::ToMove(to_move)
        });
    };
    if runs.iter().any(|run| run.0 != *winner) {
        return Err(Illegal::BothWon);
    }
    let windows = || runs.iter().flat_map(|run| run.1.windows(rules.k()));
    let lies_beneath_a_piece =
        |cell: usize| cell >= rules.width() && cells[cell - rules.width()] != Cell::Empty;
    let could_be_last = |cell: &usize| {
        windows().all(|window| window.contains(cell))
            && !(rules.has_gravity() && lies_beneath_a_piece(*cell))
    };
    if *winner != to_move && first_run.iter().any(could_be_last) {
        Ok(Status::Won(*winner))
    } else {
        Err(Illegal::PlayedAfterWin)
    }
}

pub fn standing(rules: Rules, cells: &[Cell]) -> Standing {
    match status(rules, cells) {
        Ok(Status::ToMove(Player::X)) => Standing::XToMove,
        Ok(Status::ToMove(Player::O)) => Standing::OToMove,
        Ok(Status::Won(Player::X)) => Standing::XWon,
        Ok(Status::Won(Player::O)) => Standing::OWon,
        Ok(Status::Draw) => Standing::Draw,
        Err(Illegal::Floating) => Standing::Floating,
        Err(Illegal::WrongCounts) => Standing::WrongCounts,
        Err(Illegal::BothWon) => Standing::BothWon,
        Err(_) => Standing::PlayedAfterWin,
    }
}

/// The empty cells that the rules let a mark go in, in ascending order, whoever has won.
pub fn open_cells(rules: Rules, cells: &[Cell]) -> Vec<usize> {
    let in_air =
        |cell: usize| rules.has_gravity() && cells.get(cell + rules.width()) == Some(&Cell::Empty);
    (0..cells.len())
        .filter(|&cell| cells[cell] == Cell::Empty && !in_air(cell))
        .collect()
}

/// What perfect play makes of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub winner: Option<Player>,
    pub moves_left: u8,
    pub best_moves: Vec<usize>,
}

/// Plain minimax on 3×3. Afterwards `solved` holds every position that play reaches from `cells`.
pub fn minimax(
    first: Player,
    cells: [Cell; 9],
    solved: &mut HashMap<[Cell; 9], Solution>,
) -> Solution {
    solve(Rules::TIC_TAC_TOE.with_first(first), cells, solved)
}

/// The same under any rules.
pub fn solve<C>(rules: Rules, cells: C, solved: &mut HashMap<C, Solution>) -> Solution
where
    C: AsRef<[Cell]> + AsMut<[Cell]> + Clone + Eq + Hash,
{
    if let Some(solution) = solved.get(&cells) {
        return solution.clone();
    }
    let over = |winner| Solution {
        winner,
        moves_left: 0,
        best_moves: vec![],
    };
    let solution = match status(rules, cells.as_ref()).unwrap() {
        Status::Draw => over(None),
        Status::Won(player) => over(Some(player)),
        Status::ToMove(player) => {
            let mut choices = Vec::new();
            for cell in open_cells(rules, cells.as_ref()) {
                let mut next = cells.clone();
                next.as_mut()[cell] = player.into();
                choices.push((cell, solve(rules, next, solved)));
            }
            let merit = |after: &Solution| match after.winner {
                Some(winner) if winner == player => (2, u8::MAX - after.moves_left),
                None => (1, 0),
                Some(_) => (0, after.moves_left),
            };
            let best = choices.iter().map(|choice| merit(&choice.1)).max().unwrap();
            choices.retain(|choice| merit(&choice.1) == best);
            Solution {
                winner: choices[0].1.winner,
                moves_left: choices[0].1.moves_left + 1,
                best_moves: choices.iter().map(|choice| choice.0).collect(),
            }
        }
    };
    solved.insert(cells, solution.clone());
    solution
}
