//! What the notations of plain lists share: punctuation between moves, and players' names.

use super::moves::{Move, Take, Target};
use crate::Player;
use crate::text::error::{Fault, Remedy, Result};
use crate::text::lines::offset;

/// One number or lettered move, with what stands before it.
#[derive(Clone, Copy)]
pub struct Word<'t> {
    pub text: &'t str,
    pub gap: Gap,
    pub player: Option<Player>,
}

/// What stands between two words.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    /// A bit for each of `PUNCTUATION` that it has.
    pub punctuation: u16,
    /// 0 for none, 1 for spaces, 2 for a tab and 3 for a line end.
    pub space: u8,
    commas: u8,
}

const PUNCTUATION: &[u8] = b"[]()\"',;|:";
const BRACKETS: u16 = 0b1111;
const QUOTES: u16 = 0b11_0000;

impl Gap {
    pub fn has_bracket(self) -> bool {
        self.punctuation & BRACKETS != 0
    }

    pub fn has_comma(self) -> bool {
        self.commas > 0
    }

    /// Takes the gap that a text starts with.
    #[inline]
    fn take(text: &mut &str) -> Gap {
        let mut gap = Gap::default();
        *text = text.trim_start_matches(|c: char| {
            if c.is_ascii_alphanumeric() {
                return false;
            }
            let index = PUNCTUATION.iter().position(|&own| char::from(own) == c);
            gap.punctuation |= index.map_or(0, |index| 1 << index);
            gap.commas = gap.commas.saturating_add(u8::from(c == ','));
            gap.space = gap.space.max(match c {
                '\n' | '\r' => 3,
                '\t' => 2,
                _ => u8::from(c.is_whitespace()),
            });
            is_between(c)
        });
        gap
    }
}

#[inline]
pub fn is_between(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (c.is_whitespace() || u8::try_from(c).is_ok_and(|byte| PUNCTUATION.contains(&byte)))
}

/// Black is X, as in gomoku.
pub fn player_named(word: &str) -> Option<Player> {
    let is_any = |names: [&str; 3]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    match is_any(["x", "b", "black"]) {
        true => Some(Player::X),
        false => is_any(["o", "w", "white"]).then_some(Player::O),
    }
}

/// A player's name goes with the word after it. With none after it, it is a word itself, and no move.
#[inline]
pub fn words(mut list: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    fn next<'t>(list: &mut &'t str) -> Option<(Gap, &'t str)> {
        let gap = Gap::take(list);
        let text;
        (text, *list) = list.split_at(list.find(is_between).unwrap_or(list.len()));
        (!text.is_empty()).then_some((gap, text))
    }
    core::iter::from_fn(move || {
        let (gap, first) = next(&mut list)?;
        let player = player_named(first);
        let named = player.and_then(|_| next(&mut list));
        let text = named.map_or(first, |(_, text)| text);
        Some(Word { text, gap, player })
    })
}

/// How many brackets open before the first word.
pub fn depth(list: &str) -> usize {
    let opening = &list[..offset(list.trim_start_matches(is_between), list)];
    opening.bytes().filter(|byte| b"[(".contains(byte)).count()
}

/// Hands a list's moves on, and checks the gaps between them.
pub struct Handover<'a, 't> {
    take: Take<'a, 't>,
    is_first: bool,
    /// How the first two moves are set apart: by brackets, by quotes, or by neither.
    parting: Option<(bool, bool)>,
}

impl<'a, 't> Handover<'a, 't> {
    pub fn new(take: Take<'a, 't>) -> Self {
        Handover {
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
    /// One of several moves that are run together in this word. Only the first has its gap and player.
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
