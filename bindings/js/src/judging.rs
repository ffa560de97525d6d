//! Boards, their text, and a game in play.

use crate::convert::{
    self, EXACT, GRAVITY, O_FIRST, RENJU, Result, partial, refusal, refused, rules,
};
use noughts::text::{Counting, PictureReader, RecordReader, Style};
use noughts::{Grid, ParseGameError, PartialRules, Player, Position, Rules, Standing};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn implied_k(width: usize, height: usize) -> Option<usize> {
    Rules::implied_k(width, height)
}

/// The width, the height and k, or 0 where that is open, and then the flags, as `convert::partial` takes them.
fn numbers_of(rules: PartialRules) -> [u16; 4] {
    let rules = rules.expanded();
    let is_o_first = rules.first.map(|first| first == Player::O);
    let flags = [
        (EXACT, rules.exact_length),
        (GRAVITY, rules.gravity),
        (O_FIRST, is_o_first),
        (RENJU, rules.renju),
    ];
    let flags = flags.map(|(bit, is_on)| is_on.map_or(bit << 4, |is_on| bit * u8::from(is_on)));
    let [width, height, k] =
        [rules.width, rules.height, rules.k].map(|number| number.unwrap_or(0) as u16);
    [width, height, k, flags.into_iter().sum::<u8>().into()]
}

#[wasm_bindgen]
pub fn parse_rules(text: &str) -> Result<Vec<u16>> {
    let rules: PartialRules = text.parse().map_err(refusal)?;
    rules.build().map_err(refusal)?;
    Ok(numbers_of(rules).into())
}

/// The cells, and then the numbers of the picture's whole rules, each in two bytes, low first.
#[wasm_bindgen]
pub fn read_picture(
    text: &str,
    width: Option<usize>,
    height: Option<usize>,
    k: Option<usize>,
    flags: u8,
) -> Result<Vec<u8>> {
    let reader = match width.zip(height) {
        None => PictureReader::new().with_any_shape(),
        Some((width, height)) => PictureReader::new().with_size(width, height),
    };
    let picture = reader.read(text).map_err(refusal)?;
    let rules = picture
        .rules(partial(width, height, k, flags))
        .map_err(refusal)?;
    let cells = picture.cells().iter().map(|&cell| cell.into());
    Ok(cells
        .chain(
            numbers_of(rules.into())
                .map(u16::to_le_bytes)
                .as_flattened()
                .iter()
                .copied(),
        )
        .collect())
}

#[wasm_bindgen]
pub fn write_picture(width: usize, height: usize, cells: &[u8]) -> Result<String> {
    Ok(convert::grid(rules(width, height, 1, 0)?, cells)?.to_string())
}

/// The player, start, end and step of each winning line.
fn lines_of(grid: Grid<'_>) -> Vec<usize> {
    let mut numbers = Vec::new();
    for line in grid.winning_lines() {
        let player = line.player() as usize;
        numbers.extend([player, line.start(), line.end(), line.step()]);
    }
    numbers
}

/// The winner in the lowest two bits, the standing in the next four, and then a mask of the best 3×3
/// moves. So a board with no line needs no array for its answer.
#[wasm_bindgen]
pub fn judge(width: usize, height: usize, k: usize, flags: u8, cells: &[u8]) -> Result<u32> {
    let grid = convert::grid(rules(width, height, k, flags)?, cells)?;
    let best_moves = Position::try_from(grid).map_or(0, |position| position.best_moves().mask());
    Ok(grid.winner() as u32 | (grid.standing() as u32) << 2 | u32::from(best_moves) << 6)
}

#[wasm_bindgen]
pub fn lines(width: usize, height: usize, k: usize, flags: u8, cells: &[u8]) -> Result<Vec<usize>> {
    let grid = convert::grid(rules(width, height, k, flags)?, cells)?;
    Ok(lines_of(grid))
}

#[wasm_bindgen]
pub fn find_moves(
    width: usize,
    height: usize,
    k: usize,
    flags: u8,
    cells: &[u8],
) -> Result<Vec<usize>> {
    let grid = convert::grid(rules(width, height, k, flags)?, cells)?;
    grid.find_moves().map_err(convert::unreached)
}

fn style(notation: Option<String>, counts_from_one: Option<bool>) -> Result<Style> {
    let style = match counts_from_one {
        Some(true) => Counting::FromOne.into(),
        Some(false) => Counting::FromZero.into(),
        None => Style::new(),
    };
    notation.map_or(Ok(style), |name| {
        Ok(style.with_notation(name.parse().map_err(refusal)?))
    })
}

/// One copy of this serves every kind of iterator, which keeps the module small.
fn list(cells: &mut dyn Iterator<Item = usize>) -> Vec<usize> {
    cells.collect()
}

#[wasm_bindgen]
pub struct Game(noughts::Game);

#[wasm_bindgen]
impl Game {
    /// An empty `start` is an empty board.
    #[wasm_bindgen(constructor)]
    pub fn new(
        width: usize,
        height: usize,
        k: usize,
        flags: u8,
        start: &[u8],
        moves: &[usize],
    ) -> Result<Game> {
        convert::game(rules(width, height, k, flags)?, start, moves).map(Game)
    }

    pub fn from_json(json: &str) -> Result<Game> {
        noughts::Game::from_json(json)
            .map(Game)
            .map_err(|error| match error {
                ParseGameError::Move(refused) => {
                    convert::refused_at(refused.index(), refused.reason())
                }
                _ => refusal(error),
            })
    }

    pub fn rules(&self) -> Vec<u16> {
        numbers_of(self.0.rules().into()).into()
    }

    /// The record may state the rules that are left open.
    pub fn from_record(
        width: Option<usize>,
        height: Option<usize>,
        k: Option<usize>,
        flags: u8,
        text: &str,
        notation: Option<String>,
        counts_from_one: Option<bool>,
    ) -> Result<Game> {
        let mut given = partial(width, height, k, flags);
        // A caller who gives the size and k has named the game.
        given.game = given
            .build()
            .ok()
            .filter(|_| k.is_some() && width.is_some())
            .map(|named| named.with_first(Player::X));
        let rules = RecordReader::rules_of(text, given).map_err(refusal)?;
        let game = noughts::Game::from_record(rules, text, style(notation, counts_from_one)?);
        game.map(Game).map_err(|error| match error.refused_move() {
            Some((index, reason)) => refused(&error, reason, Some(index)),
            None => refusal(error),
        })
    }

    pub fn record(
        &self,
        notation: Option<String>,
        counts_from_one: Option<bool>,
    ) -> Result<String> {
        self.0
            .record(style(notation, counts_from_one)?)
            .map_err(refusal)
    }

    pub fn play(&mut self, cell: usize) -> Result<()> {
        self.0.play(cell).map(drop).map_err(convert::bad_move)
    }

    pub fn winning_moves(&self, is_x: bool) -> Vec<usize> {
        list(
            &mut self
                .0
                .winning_moves(if is_x { Player::X } else { Player::O }),
        )
    }

    pub fn is_dead_draw(&self) -> bool {
        self.0.is_dead_draw()
    }

    pub fn forbidden_moves(&self) -> Vec<usize> {
        list(&mut self.0.forbidden_moves())
    }

    pub fn foul(&self, cell: usize) -> Option<String> {
        self.0.foul(cell).map(|foul| foul.name().into())
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn landing(&self, column: usize) -> Result<usize> {
        self.0.landing(column).map_err(convert::bad_move)
    }

    pub fn standing(&self) -> u8 {
        Standing::from(self.0.status()).into()
    }

    pub fn played(&self) -> usize {
        self.0.history().len()
    }

    pub fn history(&self) -> Vec<usize> {
        list(&mut self.0.history())
    }

    pub fn cells(&self) -> Vec<u8> {
        self.0
            .grid()
            .cells()
            .iter()
            .map(|&cell| cell.into())
            .collect()
    }

    pub fn legal_moves(&self) -> Vec<usize> {
        list(&mut self.0.legal_moves())
    }

    pub fn lines(&self) -> Vec<usize> {
        lines_of(self.0.grid())
    }
}
