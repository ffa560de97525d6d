//! A game as its moves: cells or columns (`4 0 8`, `4453`), rows and columns (`7,8 6,9`), or
//! letters and numbers (`h8 i9`).

use super::error::{Fault, Result};
use noughts::{Game, MoveError, Rules};
use std::cell::RefCell;
use std::rc::Rc;

const PUNCTUATION: &str = "[](),;|\"'";
const MAX_DEPTH: usize = 2;

thread_local! {
    /// A new game costs as much as its board, and taking the last one back only as much as its moves.
    static LAST_GAME: RefCell<Option<Rc<Game>>> = const { RefCell::new(None) };
}

pub fn read(text: &str, rules: Rules, counted_from: usize) -> Result<Rc<Game>> {
    check_depth(text)?;
    LAST_GAME.with_borrow_mut(|last| {
        last.take_if(|game| game.rules() != rules);
        let shared = last.get_or_insert_with(|| Rc::new(Game::new(rules)));
        let game = Rc::make_mut(shared);
        // A small game is made in less time than its moves are taken back.
        if rules.cell_count() <= 64 {
            *game = Game::new(rules);
        } else {
            game.reset();
        }
        Replay { game, counted_from }.list(text.trim_matches(is_between))?;
        Ok(Rc::clone(shared))
    })
}

/// Any deeper list holds several games, which must not be run together.
fn check_depth(text: &str) -> Result<()> {
    let start = &text[..text.len() - text.trim_start_matches(is_between).len()];
    if start.matches(['[', '(']).count() > MAX_DEPTH {
        return Err(Fault::many_boards(text, "this is a list of games"));
    }
    Ok(())
}

struct Replay<'g> {
    game: &'g mut Game,
    counted_from: usize,
}

impl Replay<'_> {
    fn list(&mut self, list: &str) -> Result<()> {
        let rules = self.game.rules();
        if list.get(..2).is_some_and(is_lettered) {
            lettered_pieces(list).try_for_each(|piece| self.lettered(piece))
        } else if is_packed(list, rules, self.counted_from) {
            (0..list.len()).try_for_each(|digit| self.numbered(&list[digit..=digit]))
        } else if is_pairs(list, rules, self.counted_from) {
            let mut words = words(list);
            std::iter::from_fn(|| words.next().zip(words.next())).try_for_each(|(row, column)| {
                let index = |word| number(word)?.checked_sub(self.counted_from);
                let place = index(row).zip(index(column));
                let cell = place.and_then(|(row, column)| rules.cell(row, column));
                let pair = &list[offset(row, list)..offset(column, list) + column.len()];
                self.play(pair, cell.ok_or(MoveError::OffBoard))
            })
        } else {
            words(list).try_for_each(|word| self.numbered(word))
        }
    }

    fn numbered(&mut self, word: &str) -> Result<()> {
        let number = number(word).ok_or_else(|| Fault::quoting(word, "is no move"))?;
        let cell = match number.checked_sub(self.counted_from) {
            Some(column) if self.game.rules().has_gravity() && !self.game.status().is_over() => {
                self.game.landing(column)
            }
            cell => cell.ok_or(MoveError::OffBoard),
        };
        self.play(word, cell)
    }

    /// `a1` is at the bottom left.
    fn lettered(&mut self, piece: &str) -> Result<()> {
        let (column, row) = letter_and_number(piece).ok_or_else(|| {
            Fault::quoting(piece, "is not a letter and a number, as the first move is")
        })?;
        if self.counted_from != 1 {
            let cause = "has a letter, and such moves need --moves-from 1";
            return Err(Fault::quoting(piece, cause));
        }
        let rules = self.game.rules();
        let row = rules.height().checked_sub(row);
        let cell = row.and_then(|row| rules.cell(row, column));
        self.play(piece, cell.ok_or(MoveError::OffBoard))
    }

    fn play(&mut self, written: &str, cell: Result<usize, MoveError>) -> Result<()> {
        let turn = self.game.history().len() + 1;
        match cell.and_then(|cell| self.game.play(cell)) {
            Ok(_) => Ok(()),
            Err(error) => Err(Fault::quoting(
                written,
                format_args!("cannot be move {turn}: {error}"),
            )),
        }
    }
}

fn is_between(c: char) -> bool {
    !c.is_ascii_alphanumeric() && (c.is_whitespace() || PUNCTUATION.contains(c))
}

fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(is_between).filter(|word| !word.is_empty())
}

fn offset(word: &str, list: &str) -> usize {
    word.as_ptr().addr() - list.as_ptr().addr()
}

fn number(word: &str) -> Option<usize> {
    let is_padded = word.len() > 1 && word.starts_with('0');
    word.parse().ok().filter(|_| !is_padded)
}

/// Whether the text is one move, so that the fields after it are likely to be the others.
pub fn is_single(text: &str, rules: Rules, counted_from: usize) -> bool {
    is_lettered(text) || (text.parse::<usize>().is_ok() && !is_packed(text, rules, counted_from))
}

/// Whether the text is several moves with nothing between them, as `4453` is in connect four.
fn is_packed(text: &str, rules: Rules, counted_from: usize) -> bool {
    let choices = if rules.has_gravity() {
        rules.width()
    } else {
        rules.cell_count()
    };
    choices + counted_from <= 10 && text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether nested lists are the moves of one game, and not games of two moves each.
pub fn is_one_game_in_pairs(text: &str, rules: Rules, counted_from: usize) -> bool {
    check_depth(text).is_ok() && is_pairs(text, rules, counted_from)
}

/// Whether a list is two or more groups of two numbers, each of which fits a side. What stands
/// between the groups must differ from what stands within them, as in `7,8 6,9` and `7 8; 6 9`.
pub fn is_pairs(list: &str, rules: Rules, counted_from: usize) -> bool {
    let side = counted_from..counted_from + rules.width().max(rules.height());
    let fits = |word| number(word).is_some_and(|number| side.contains(&number));
    if rules.has_gravity() || !words(list).all(fits) {
        return false;
    }
    let gaps = || {
        let neighbours = words(list).zip(words(list).skip(1));
        neighbours.map(|(a, b)| Gap::of(&list[offset(a, list) + a.len()..offset(b, list)]))
    };
    let Some(within) = gaps().step_by(2).max() else {
        return false;
    };
    let is_within = |gap: Gap| gap.punctuation == within.punctuation && !gap.has_bracket();
    let is_between = |gap: Gap| gap.punctuation != within.punctuation || gap.space > within.space;
    let count = words(list).count();
    count >= 4
        && count.is_multiple_of(2)
        && gaps().step_by(2).all(is_within)
        && gaps().skip(1).step_by(2).all(is_between)
}

/// What stands between two numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Gap {
    /// A bit for each character of `PUNCTUATION` that it has.
    punctuation: u16,
    /// 0 for none, 1 for spaces, 2 for a tab and 3 for a line end.
    space: u8,
}

impl Gap {
    fn of(text: &str) -> Gap {
        let bits = text.chars().filter_map(|c| PUNCTUATION.find(c));
        let space = |c: char| match c {
            '\n' => 3,
            '\t' => 2,
            _ => u8::from(c.is_whitespace()),
        };
        Gap {
            punctuation: bits.fold(0, |bits, bit| bits | 1 << bit),
            space: text.chars().map(space).max().unwrap_or(0),
        }
    }

    fn has_bracket(self) -> bool {
        self.punctuation & Gap::of("[]()").punctuation != 0
    }
}

/// Cuts `h8i9_h9, win` into `h8`, `i9`, `h9` and `win`.
pub fn lettered_pieces(list: &str) -> impl Iterator<Item = &str> + Clone {
    let words = list.split(|c| is_between(c) || c == '_' || c == '-');
    words.flat_map(|mut word| {
        std::iter::from_fn(move || {
            let mut neighbours = word.as_bytes().windows(2);
            let last = neighbours.position(|b| b[0].is_ascii_digit() && b[1].is_ascii_alphabetic());
            let piece;
            (piece, word) = word.split_at(last.map_or(word.len(), |last| last + 1));
            (!piece.is_empty()).then_some(piece)
        })
    })
}

pub fn is_lettered(piece: &str) -> bool {
    letter_and_number(piece).is_some()
}

/// The letter counts from 0.
pub fn letter_and_number(piece: &str) -> Option<(usize, usize)> {
    let digits = piece.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    let letter = piece.as_bytes()[0].to_ascii_lowercase() - b'a';
    Some((letter.into(), digits.parse().ok()?))
}
