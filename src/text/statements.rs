//! The metadata that an input gives about its own game, beside the board or the moves.

use super::picture::Symbols;
use crate::variants::rules::{game_named, size_named};
use crate::{Cell, Game, Grid, PartialRules, Player, Rule, Rules, RulesError, Winner};

/// The rules and the turn that an input states in its keys, columns, tags or captions.
///
/// A name and a value state a rule only if the name is that rule's and the value is one that the
/// rule could have. Anything else is a label.
///
/// ```
/// use noughts::text::{Statements, Symbols};
///
/// let (mut stated, symbols) = (Statements::default(), Symbols::default());
/// for (name, value) in [("game", "gomoku"), ("size", "19"), ("first", "Ann")] {
///     stated.add(name, value, &symbols)?;
/// }
/// assert_eq!(stated.rules.build()?.to_string(), "19x19,k=5");
/// # Ok::<(), noughts::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Statements {
    /// The rules that are stated.
    pub rules: PartialRules,
    /// Whose turn it is said to be.
    pub turn: Option<Player>,
}

#[derive(Clone, Copy)]
enum Subject {
    Game,
    Size,
    Width,
    Height,
    K,
    ExactLength,
    Gravity,
    Renju,
    First,
    Turn,
}

impl Subject {
    /// Case, spaces, dashes and underscores are ignored.
    fn named(name: &str) -> Option<Subject> {
        let (mut letters, mut len) = ([0; 16], 0);
        for byte in name.bytes().filter(|byte| !b" -_".contains(byte)) {
            *letters.get_mut(len)? = byte.to_ascii_lowercase();
            len += 1;
        }
        Some(match &letters[..len] {
            b"game" | b"rules" | b"rule" | b"variant" => Subject::Game,
            b"size" | b"boardsize" => Subject::Size,
            b"width" => Subject::Width,
            b"height" => Subject::Height,
            b"k" => Subject::K,
            b"exact" | b"exactlength" => Subject::ExactLength,
            b"gravity" => Subject::Gravity,
            b"renju" => Subject::Renju,
            b"first" | b"firstplayer" => Subject::First,
            b"turn" | b"tomove" | b"toplay" | b"next" | b"nextplayer" | b"currentplayer" => {
                Subject::Turn
            }
            _ => return None,
        })
    }
}

impl Statements {
    /// Whether a key or a column of this name may state something.
    pub fn is_name(name: &str) -> bool {
        Subject::named(name).is_some()
    }

    /// Records a name and its value, and returns whether they state anything. `symbols` are those
    /// that the board is written in, by which a player may be named.
    ///
    /// # Errors
    ///
    /// [`RulesError::Contradiction`] if an earlier statement disagrees.
    pub fn add(&mut self, name: &str, value: &str, symbols: &Symbols) -> Result<bool, RulesError> {
        let Some(subject) = Subject::named(name) else {
            return Ok(false);
        };
        let (value, mut new) = (value.trim(), Statements::default());
        let rules = &mut new.rules;
        match subject {
            Subject::Game => *rules = value.parse().unwrap_or_default(),
            Subject::Size => (rules.width, rules.height) = size(value).unzip(),
            Subject::Width => rules.width = length(value),
            Subject::Height => rules.height = length(value),
            Subject::K => rules.k = length(value),
            Subject::ExactLength => rules.exact_length = flag(value),
            Subject::Gravity => rules.gravity = flag(value),
            Subject::Renju => rules.renju = flag(value),
            Subject::First => rules.first = symbols.player(value),
            Subject::Turn => new.turn = symbols.player(value),
        }
        *self = self.and(new)?;
        Ok(new != Statements::default())
    }

    /// Records a title or a caption, in which `k: 4`, `first = O`, `O to move` and `O's turn` are
    /// statements. Commas and semicolons separate them.
    ///
    /// # Errors
    ///
    /// As for [`add`](Self::add).
    pub fn add_caption(&mut self, line: &str, symbols: &Symbols) -> Result<(), RulesError> {
        let is_decoration = |c: char| !c.is_alphanumeric() && c.is_ascii();
        if let Some((name, value)) = line.split_once(':')
            && self.add(name.trim_matches(is_decoration), value, symbols)?
        {
            return Ok(());
        }
        for clause in line.split([',', ';', '(', ')']) {
            if let Some((name, value)) = clause.split_once([':', '=']) {
                let [name, value] = [name, value].map(|text| text.trim_matches(is_decoration));
                self.add(name, value, symbols)?;
            }
            let words = clause.split(|c| is_decoration(c) || c == '’');
            let mut last_two = ["", ""];
            for word in words.filter(|word| !word.is_empty()) {
                let [player, link] = last_two;
                let is = |[one, two]: [&str; 2]| {
                    link.eq_ignore_ascii_case(one) && word.eq_ignore_ascii_case(two)
                };
                if is(["to", "move"]) || is(["to", "play"]) || is(["s", "turn"]) {
                    self.add("turn", player, symbols)?;
                }
                last_two = [link, word];
            }
        }
        Ok(())
    }

    /// Merges what two parts of one input state. An explicit rule overrides a game's name, as in
    /// gomoku with a size of 19.
    ///
    /// # Errors
    ///
    /// [`RulesError::Contradiction`] if they disagree.
    pub fn and(mut self, mut other: Statements) -> Result<Statements, RulesError> {
        let named = |game| PartialRules {
            game,
            ..PartialRules::default()
        };
        let game = named(self.rules.game.take()).under(named(other.rules.game.take()));
        let rules = game.and_then(|game| {
            Ok(PartialRules {
                game: game.game,
                ..self.rules.under(other.rules)?
            })
        });
        let turn = match (self.turn, other.turn) {
            (Some(one), Some(two)) if one != two => {
                return Err(RulesError::Contradiction(Rule::Turn(one), Rule::Turn(two)));
            }
            (one, two) => one.or(two),
        };
        let rules = rules.map_err(within_one_input)?;
        Ok(Statements { rules, turn })
    }

    /// Checks that a game which the same input holds has these rules, and this player to move.
    ///
    /// # Errors
    ///
    /// [`RulesError::Contradiction`] if it has not.
    pub fn check(&self, game: &Game) -> Result<(), RulesError> {
        (self.rules.under(game.rules().into())).map_err(within_one_input)?;
        match self.turn.zip(game.status().to_move()) {
            Some((stated, mover)) if stated != mover => Err(RulesError::Contradiction(
                Rule::Turn(stated),
                Rule::Turn(mover),
            )),
            _ => Ok(()),
        }
    }

    /// The rules of a board of this size, with these cells: all that is stated, and all that the
    /// caller gave. If it is said whose turn it is, the numbers of marks then show who began.
    ///
    /// # Errors
    ///
    /// [`RulesError`] if any two of those disagree, or they leave k open.
    pub fn rules_of_board(
        &self,
        (width, height): (usize, usize),
        cells: &[Cell],
        given: PartialRules,
    ) -> Result<Rules, RulesError> {
        let known = self.rules.under(given)?;
        let shape = PartialRules::sized(width, height);
        shape.under(given)?;
        let rules = shape.under(known).map_err(within_one_input)?.build()?;
        let Some(turn) = self.turn else {
            return Ok(rules);
        };
        // Programs differ on whose turn they write once a game is over, so then it says nothing.
        let has_line = Grid::new(rules, cells).is_ok_and(|grid| grid.winner() != Winner::Nobody);
        if has_line || !cells.contains(&Cell::Empty) {
            return Ok(rules);
        }
        let count = |player: Player| cells.iter().filter(|&&cell| cell == player.mark()).count();
        let first = match count(turn.other()) as isize - count(turn) as isize {
            0 => turn,
            1 => turn.other(),
            -1 => {
                return Err(RulesError::Contradiction(
                    Rule::Turn(turn),
                    Rule::Turn(turn.other()),
                ));
            }
            // No game reaches the board whoever began, which is the answer.
            _ => return Ok(rules),
        };
        let (stated, other) = (Rule::Turn(turn), Rule::First(first.other()));
        match known.first {
            Some(named) if named != first && given.expanded().first.is_some() => {
                Err(RulesError::Conflict {
                    stated,
                    given: other,
                })
            }
            Some(named) if named != first => Err(RulesError::Contradiction(stated, other)),
            _ => Ok(rules.with_first(first)),
        }
    }
}

fn within_one_input(error: RulesError) -> RulesError {
    match error {
        RulesError::Conflict { stated, given } => RulesError::Contradiction(stated, given),
        error => error,
    }
}

/// A side, or k. pandas writes `3.0` in a column that has a gap, and numpy `3.00e+00`.
fn length(value: &str) -> Option<usize> {
    let (whole, fraction) = value.split_at(value.find(['.', 'e', 'E']).unwrap_or(value.len()));
    let number = whole
        .parse()
        .ok()
        .filter(|_| fraction.chars().all(|c| ".0eE+".contains(c)));
    number.filter(|number| (1..=Rules::MAX_SIDE).contains(number))
}

/// `15`, `7x6` or `[7, 6]`, with the width first.
fn size(value: &str) -> Option<(usize, usize)> {
    let listed = value.trim_matches(['[', ']', '(', ')']).split_once(',');
    let listed = listed.and_then(|(width, height)| length(width.trim()).zip(length(height.trim())));
    let square = length(value).map(|side| (side, side));
    square.or(listed).or_else(|| size_named(value))
}

fn flag(value: &str) -> Option<bool> {
    let is_any = |words: [&str; 4]| words.iter().any(|word| word.eq_ignore_ascii_case(value));
    let is_off = is_any(["false", "no", "0", "0.0"]);
    (is_off || is_any(["true", "yes", "1", "1.0"])).then_some(!is_off)
}

/// The rules that SGF's `RU` or the end of a `.psq` record names, such as `Renju` or `Freestyle15`.
pub(super) fn five_in_a_row_named(name: &str) -> Option<PartialRules> {
    const RENJU_OPENINGS: [&str; 6] = [
        "rif",
        "soosyrv",
        "taraguchi",
        "yamaguchi",
        "tarannikov",
        "sakata",
    ];
    let words = || name.split(|c: char| !c.is_ascii_alphabetic());
    let has = |known: &str| words().any(|word| word.eq_ignore_ascii_case(known));
    let (renju, exact_length) = match () {
        () if has("caro") => return None,
        () if has("renju") || RENJU_OPENINGS.into_iter().any(has) => (true, None),
        () if has("standard") => (false, Some(true)),
        () if has("freestyle") || has("free") || has("fastgame") => (false, Some(false)),
        () if has("swap") || game_named(name) == Some(Rules::GOMOKU) => (false, None),
        () => return None,
    };
    Some(PartialRules {
        k: Some(5),
        renju: Some(renju),
        exact_length,
        ..PartialRules::default()
    })
}

/// The name that a record needs so as not to be taken for freestyle gomoku.
pub(super) fn name_of_five_in_a_row(rules: Rules) -> Option<&'static str> {
    let is_standard = rules.has_exact_length() && rules.k() == 5;
    rules
        .is_renju()
        .then_some("Renju")
        .or(is_standard.then_some("Standard"))
}
