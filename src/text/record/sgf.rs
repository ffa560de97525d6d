//! The Smart Game Format: `(;GM[4]SZ[15];B[hh];W[ig])`. A point is its column and then its row,
//! each a letter, from the top left.

use super::list::{Move, PASS_IN_PLAY, Take, Target, number};
use super::sgf_tree::each_value;
use crate::text::error::{Fault, Remedy, Result};
use crate::text::picture::player_named;
use crate::text::size::Size;
use crate::text::statements::{Statements, five_in_a_row_named, name_of_five_in_a_row};
use crate::{Cell, Game, PartialRules, Player, Rules};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The format's numbers for games. Editors for Go write its number whatever is played.
const GO: &str = "1";
const FIVE_IN_A_ROW: &str = "4";
/// Those editors also write one of these ways to score Go, which say nothing of gomoku.
const GO_SCORING: [&str; 8] = [
    "",
    "japanese",
    "chinese",
    "korean",
    "aga",
    "goe",
    "nz",
    "tromp-taylor",
];
/// The standard's properties whose values may be points or free text, and that place no stone.
const MARKUP_AND_NOTES: &str = "AN AP AR BR BT C CA CP CR DD DT EV GC GN L LB LN M MA N ON OT PB PC PW RE RG RO RU SC SE \
    SL SO SQ TB TR TW US VW WR WT";

/// The rules, and the stones that are set up before the first move if there are any.
pub fn opening(text: &str, given: PartialRules) -> Result<(Rules, Option<Vec<Cell>>)> {
    let (mut stated, mut game_number) = (Statements::default(), None);
    let (mut first_mover, mut setup) = (None, Vec::new());
    each_value(text, &mut |name, value| {
        let mut state = |rules, turn| {
            let all = stated.and(Statements { rules, turn });
            all.map(|all| stated = all).map_err(Fault::of_rules(value))
        };
        match name {
            "GM" => game_number = Some(value.trim()),
            "SZ" => state(size(value)?, None)?,
            "RU" => state(rules_named(value)?, None)?,
            "PL" if first_mover.is_none() => state(PartialRules::default(), Some(player(value)?))?,
            "B" => first_mover = first_mover.or(Some(Player::X)),
            "W" => first_mover = first_mover.or(Some(Player::O)),
            "AB" | "AW" if first_mover.is_some() => {
                return Err(Fault::quoting(value, "is set up after the first move"));
            }
            "AB" => setup.push((value, Cell::X)),
            "AW" => setup.push((value, Cell::O)),
            "AE" => return Err(Fault::quoting(value, "takes a stone off the board")),
            _ => {}
        }
        Ok(())
    })?;
    let known = stated.rules.under(given).map_err(Fault::of_rules(text))?;
    let is_named = known.game.is_some() || known.renju.is_some();
    match game_number {
        Some(number @ GO) if !is_named => {
            return Err(Fault::unclear(
                number,
                "is GM's number for Go",
                Remedy::Game,
            ));
        }
        None | Some(GO | FIVE_IN_A_ROW) => {}
        Some(other) => return Err(Fault::quoting(other, "is another game than GM[4], gomoku")),
    }
    let is_five = known
        .k
        .map_or(game_number == Some(FIVE_IN_A_ROW), |k| k == 5);
    let side = if is_five { 15 } else { 3 };
    let rules = known
        .or_size(side, side)
        .build()
        .map_err(Fault::of_rules(text))?;
    if !has_letters_for(rules) {
        return Err(Fault::said(text, OVER_LIMIT));
    }
    if setup.is_empty()
        && stated
            .turn
            .or(first_mover)
            .is_none_or(|mover| mover == rules.first())
    {
        return Ok((rules, None));
    }
    let cells = set_up(&setup, rules)?;
    // Whoever makes the first move is to move. If the stones say otherwise, that move is refused.
    let count = |player: Player| cells.iter().filter(|&&cell| cell == player.mark()).count();
    stated.turn = stated
        .turn
        .or(first_mover.filter(|&mover| count(mover) <= count(mover.other())));
    let rules = stated.rules_of_board((rules.width(), rules.height()), &cells, given);
    Ok((
        rules.map_err(Fault::of_rules(text))?,
        (!setup.is_empty()).then_some(cells),
    ))
}

const OVER_LIMIT: &str = "a side is over SGF's limit of 52, which is as far as its letters reach";

fn has_letters_for(rules: Rules) -> bool {
    rules.width().max(rules.height()) <= LETTERS.len()
}

fn size(value: &str) -> Result<PartialRules> {
    let (width, height) = value.split_once(':').unwrap_or((value, value));
    match number(width.trim()).zip(number(height.trim())) {
        Some((width, height)) if width.max(height) > LETTERS.len() => {
            Err(Fault::said(value, OVER_LIMIT))
        }
        Some((width, height)) => Ok(PartialRules::sized(width, height)),
        None => Err(Fault::expected("a size such as 15 or 7:6", value)),
    }
}

fn rules_named(value: &str) -> Result<PartialRules> {
    let is_for_go = GO_SCORING
        .iter()
        .any(|name| name.eq_ignore_ascii_case(value.trim()));
    // c-gomoku-cli writes the number that Gomocup's protocol has for the rules.
    let name = match value.trim() {
        "0" => "Freestyle",
        "1" => "Standard",
        "4" => "Renju",
        name => name,
    };
    let ours = || value.parse().ok();
    let rules = five_in_a_row_named(name)
        .or_else(ours)
        .or(is_for_go.then(PartialRules::default));
    rules.ok_or_else(|| Fault::expected("the rules Renju, Gomoku, Freestyle or Standard", value))
}

/// FF[1] numbers the players.
fn player(value: &str) -> Result<Player> {
    match value.trim() {
        "1" => Ok(Player::X),
        "2" => Ok(Player::O),
        name => player_named(name).ok_or_else(|| Fault::expected("the player B or W", value)),
    }
}

fn set_up(setup: &[(&str, Cell)], rules: Rules) -> Result<Vec<Cell>> {
    let mut cells = vec![Cell::Empty; rules.cell_count()];
    for &(value, mark) in setup {
        // `aa:cc` is a rectangle, by two opposite corners.
        let (one, other) = value.split_once(':').unwrap_or((value, value));
        let corners = point(one).zip(point(other));
        let (one, other) = corners.ok_or_else(|| Fault::expected(POINT, value))?;
        for row in one.0.min(other.0)..=one.0.max(other.0) {
            for column in one.1.min(other.1)..=one.1.max(other.1) {
                match rules.cell(row, column) {
                    Some(cell) if cells[cell] == Cell::Empty => cells[cell] = mark,
                    Some(_) => return Err(Fault::quoting(value, "is set up twice")),
                    None => return Err(Fault::quoting(value, "is off the board")),
                }
            }
        }
    }
    Ok(cells)
}

pub fn read<'t>(text: &'t str, rules: Rules, take: Take<'_, 't>) -> Result<()> {
    let (mut pass, mut next_player) = (None, None);
    each_value(text, &mut |name, value| {
        let mover = match name {
            "B" => Player::X,
            "W" => Player::O,
            // Naming the player who has just moved makes the other one pass.
            "PL" if pass.is_none() && next_player == Some(player(value)?.other()) => {
                return Err(Fault::said(value, PASS_IN_PLAY));
            }
            "AB" | "AW" | "PL" => return Ok(()),
            _ if are_points(value, rules)
                && !MARKUP_AND_NOTES.split(' ').any(|known| known == name) =>
            {
                return Err(Fault::quoting(
                    value,
                    "may be stones, in a property that is not supported",
                ));
            }
            _ => return Ok(()),
        };
        // On up to 19×19, FF[3] writes a pass as the point just off the board.
        if value.trim().is_empty() || (value == "tt" && rules.width().max(rules.height()) <= 19) {
            pass.get_or_insert(value);
            return Ok(());
        }
        if let Some(pass) = pass {
            return Err(Fault::said(pass, PASS_IN_PLAY));
        }
        let (row, column) = point(value).ok_or_else(|| Fault::expected(POINT, value))?;
        next_player = Some(mover.other());
        take(Move {
            written: value,
            player: Some(mover),
            target: Target::at(rules, Some(row), Some(column)),
        })
    })
}

const POINT: &str = "a point such as hh";

/// The row and the column.
fn point(value: &str) -> Option<(usize, usize)> {
    let index = |letter| LETTERS.iter().position(|own| own == letter);
    match value.trim().as_bytes() {
        [column, row] => index(row).zip(index(column)),
        _ => None,
    }
}

fn are_points(value: &str, rules: Rules) -> bool {
    let is_on_board = |(row, column)| rules.cell(row, column).is_some();
    let mut parts = value
        .trim()
        .split([',', ':', ';', ' '])
        .filter(|part| !part.is_empty())
        .peekable();
    parts.peek().is_some() && parts.all(|part| point(part).is_some_and(is_on_board))
}

/// `None` past the last letter.
pub fn name(rules: Rules, cell: usize) -> Option<String> {
    let letter = |index| LETTERS.get(index).copied().map(char::from);
    let point = [letter(cell % rules.width())?, letter(cell / rules.width())?];
    Some(String::from_iter(point))
}

/// `None` if the board reaches past the last letter.
pub fn write(game: &Game) -> Option<String> {
    let (rules, cells) = (game.rules(), game.grid().cells());
    let mut text = match Size::of(rules) {
        _ if !has_letters_for(rules) => return None,
        Size { width, height } if width == height => format!("(;FF[4]GM[4]SZ[{width}]"),
        Size { width, height } => format!("(;FF[4]GM[4]SZ[{width}:{height}]"),
    };
    if let Some(name) = name_of_five_in_a_row(rules) {
        text += &format!("RU[{name}]");
    }
    if rules.first() == Player::O
        && let (0, Some(mover)) = (game.history().len(), game.status().to_move())
    {
        text += ["PL[B]", "PL[W]"][mover as usize];
    }
    let start = game.starting_cells().unwrap_or_default();
    for (mut property, mark) in [("AB", Cell::X), ("AW", Cell::O)] {
        for cell in (0..start.len()).filter(|&cell| start[cell] == mark) {
            text += &format!("{}[{}]", core::mem::take(&mut property), name(rules, cell)?);
        }
    }
    for cell in game.history() {
        let property = if cells[cell] == Cell::X { 'B' } else { 'W' };
        text += &format!(";{property}[{}]", name(rules, cell)?);
    }
    Some(text + ")")
}
