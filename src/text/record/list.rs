//! The tokeniser that the list notations share, which handles punctuation and players' names.

use crate::text::error::{Fault, Remedy, Result};
use crate::text::lines::offset;
use crate::text::picture::player_named;
use crate::{Player, Rules};

/// One number or lettered move, with the separator before it.
#[derive(Clone, Copy)]
pub struct Word<'t> {
    pub text: &'t str,
    pub gap: Gap,
    pub player: Option<Player>,
}

/// The separator between two words.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    /// A bit for each of `PUNCTUATION` that it has.
    pub punctuation: u16,
    /// 0 for none, 1 for spaces, 2 for a tab and 3 for a line end.
    pub space: u8,
    commas: u8,
}

const PUNCTUATION: &[u8] = b",[]()\"';|:";
const BRACKETS: u16 = 0b1_1110;
const QUOTES: u16 = 0b110_0000;

impl Gap {
    pub fn has_bracket(self) -> bool {
        self.punctuation & BRACKETS != 0
    }

    pub fn has_comma(self) -> bool {
        self.commas > 0
    }

    /// Takes the gap that a text starts with.
    #[inline(always)]
    fn take(text: &mut &str) -> Gap {
        let (mut gap, mut chars) = (Gap::default(), text.chars());
        while let Some(own) = chars.next().and_then(Gap::of) {
            gap.punctuation |= own.punctuation;
            gap.commas = gap.commas.saturating_add(own.commas);
            gap.space = gap.space.max(own.space);
            *text = chars.as_str();
        }
        gap
    }

    /// `None` for a character of a word.
    #[inline(always)]
    fn of(c: char) -> Option<Gap> {
        let gap = match GAPS.get(c as usize) {
            Some(&gap) => gap,
            None => GAPS[usize::from(if c.is_whitespace() { b' ' } else { b'a' })],
        };
        (gap.punctuation != 0 || gap.space != 0).then_some(gap)
    }
}

/// What each ASCII character adds to a gap.
static GAPS: [Gap; 128] = {
    let mut gaps = [Gap {
        punctuation: 0,
        space: 0,
        commas: 0,
    }; 128];
    let mut index = 0;
    while index < 128 {
        gaps[index].space = match index as u8 {
            b'\n' | b'\r' => 3,
            b'\t' => 2,
            byte => (byte as char).is_whitespace() as u8,
        };
        if index < PUNCTUATION.len() {
            gaps[PUNCTUATION[index] as usize].punctuation = 1 << index;
        }
        index += 1;
    }
    gaps[b',' as usize].commas = 1;
    gaps
};

#[inline(always)]
pub fn is_between(c: char) -> bool {
    Gap::of(c).is_some()
}

/// Tokenises a list. A player's name attaches to the next word, or else is a word itself.
pub fn words(list: &str) -> Words<'_> {
    Words(list)
}

#[derive(Clone)]
pub struct Words<'t>(&'t str);

impl<'t> Words<'t> {
    #[inline(always)]
    fn take_one(&mut self) -> Option<(Gap, &'t str)> {
        let (gap, text) = (Gap::take(&mut self.0), self.0);
        let mut chars = text.chars();
        while chars.next().is_some_and(|c| !is_between(c)) {
            self.0 = chars.as_str();
        }
        let len = text.len() - self.0.len();
        (len > 0).then(|| (gap, &text[..len]))
    }
}

impl<'t> Iterator for Words<'t> {
    type Item = Word<'t>;

    #[inline(always)]
    fn next(&mut self) -> Option<Word<'t>> {
        let (gap, mut text) = self.take_one()?;
        let ends_in_digit = text.as_bytes().last().is_some_and(u8::is_ascii_digit);
        let player = (!ends_in_digit).then(|| player_named(text)).flatten();
        if player.is_some() {
            text = self.take_one().map_or(text, |(_, named)| named);
        }
        Some(Word { text, gap, player })
    }
}

/// How many brackets open before the first word.
pub fn depth(list: &str) -> usize {
    let opening = &list[..offset(list.trim_start_matches(is_between), list)];
    opening.bytes().filter(|byte| b"[(".contains(byte)).count()
}

/// A list that was cut short, or cut out of a quoted one, must not pass for a shorter game.
pub fn check_is_whole(list: &str) -> Result<()> {
    let may_pair = |byte| matches!(byte, b'"' | b'\'' | b'(' | b')' | b'[' | b']');
    if !list.bytes().fold(false, |any, byte| any | may_pair(byte)) {
        return Ok(());
    }
    let (mut open_brackets, mut open_quotes) = (0_isize, 0);
    for byte in list.bytes() {
        open_brackets += isize::from(b"[(".contains(&byte)) - isize::from(b"])".contains(&byte));
        open_quotes ^= u8::from(byte == b'"') | u8::from(byte == b'\'') << 1;
    }
    match (open_brackets, open_quotes) {
        (0, 0) => Ok(()),
        _ => Err(Fault::quoting(
            list.trim(),
            "has an unmatched bracket or quote",
        )),
    }
}

/// Passes a list's moves on, and checks the separators between them.
pub struct MoveSink<'a, 't> {
    take: Take<'a, 't>,
    is_first: bool,
    /// How the first two moves are set apart: by brackets, by quotes, or by neither.
    parting: Option<(bool, bool)>,
}

impl<'a, 't> MoveSink<'a, 't> {
    pub fn new(take: Take<'a, 't>) -> Self {
        MoveSink {
            take,
            is_first: true,
            parting: None,
        }
    }

    /// `written` is the whole move, and `word` its start.
    #[inline]
    pub fn give(&mut self, word: Word<'t>, written: &'t str, target: Target) -> Result<()> {
        if !core::mem::take(&mut self.is_first) {
            // In `[[4,0],[8,2]]`, some neighbours share their brackets and some do not.
            let has_bracket = word.gap.has_bracket();
            let parting = (
                has_bracket,
                has_bracket || word.gap.punctuation & QUOTES != 0,
            );
            if *self.parting.get_or_insert(parting) != parting {
                let evidence = "shows that this is a list of games";
                return Err(Fault::unclear(written, evidence, Remedy::OneAtATime));
            }
            if word.gap.commas > 1 {
                return Err(Fault::quoting(written, "follows a move that is missing"));
            }
        }
        (self.take)(Move {
            written,
            player: word.player,
            target,
        })
    }
}

impl<'t> Word<'t> {
    /// One of several moves that share this word. Only the first has its gap and player.
    pub fn part(self, text: &'t str) -> Word<'t> {
        match offset(text, self.text) {
            0 => Word { text, ..self },
            _ => Word {
                text,
                gap: Gap::default(),
                player: None,
            },
        }
    }
}

/// Renju lets a player pass, but a `Game` cannot hold one.
pub const PASS_IN_PLAY: &str = "a pass before the end of a record is not supported";

pub struct Move<'t> {
    pub written: &'t str,
    /// Whose move the record says it is.
    pub player: Option<Player>,
    pub target: Target,
}

#[derive(Clone, Copy)]
pub enum Target {
    Cell(usize),
    Column(usize),
    OffBoard,
}

impl Target {
    /// Both count from 0 at the top left. `None` stands for a number below that.
    pub fn at(rules: Rules, row: Option<usize>, column: Option<usize>) -> Target {
        let cell = (row.zip(column)).and_then(|(row, column)| rules.cell(row, column));
        cell.map_or(Target::OffBoard, Target::Cell)
    }
}

/// A callback for each move, so that a record which is far too long stops at its first bad move.
pub type Take<'a, 't> = &'a mut dyn FnMut(Move<'t>) -> Result<()>;

/// Parses digits alone. A number too large for any board saturates.
pub fn number(word: &str) -> Option<usize> {
    let digit = |byte: u8| byte.is_ascii_digit().then(|| usize::from(byte - b'0'));
    let mut digits = word.bytes().map(digit);
    digits.try_fold(None, |sum: Option<usize>, digit| {
        Some(Some(
            sum.unwrap_or(0).saturating_mul(10).saturating_add(digit?),
        ))
    })?
}
