//! Suggests an option for a row that was refused. An option is named only after the row has been
//! read successfully with it.

use super::file;
use super::input::Input;
use super::row::{Hint, MAX_BYTES_RETRIED, Problem, Row, Sink};
use super::settings::{Form, Format, Settings};
use noughts::Rules;
use noughts::text::{Counting, Notation, Symbols};
use std::io::{self, Read};

/// Each suggestion takes up to hundreds of retries, and nobody reads advice so far down.
const MAX_BYTES_ADVISED: usize = 2 * MAX_BYTES_RETRIED;
/// The longest side that is tried, and the longest text that could have no longer one.
const LONGEST_SIDE: usize = 20;
const MAX_BYTES_SIZED: usize = 8 * LONGEST_SIDE * LONGEST_SIDE;
const GAMES: [Rules; 2] = [Rules::CONNECT_FOUR, Rules::GOMOKU];

/// Passes each row to the sink as soon as it is read.
pub fn each_row(bytes: impl Read, settings: &Settings, sink: Sink<'_>) -> io::Result<()> {
    let mut advised = 0;
    file::each_row(bytes, settings, &mut |row| match row {
        Row::Bad(problem) if advised < MAX_BYTES_ADVISED => {
            let text = problem.source.clone().unwrap_or_default();
            advised += 100 + text.len();
            let advice = Trial {
                text: &text,
                has_lines: true,
            }
            .advice(&problem, settings);
            sink(Row::Bad(problem.and_any(advice)))
        }
        row => sink(row),
    })
}

/// Passes exactly one board or error to the sink.
pub fn one_board(bytes: impl Read, settings: &Settings, sink: Sink<'_>) -> io::Result<()> {
    let mut input = Input::new(bytes);
    let text = &input.rest();
    if let Some(problem) = input.failure.take() {
        return sink(Row::Last(problem));
    }
    file::one_board(text, settings, &mut |row| match row {
        Row::Bad(problem) => {
            let trial = Trial {
                text,
                has_lines: false,
            };
            let as_rows = trial.as_rows(&problem, settings);
            let may_be_one = text.len() <= MAX_BYTES_RETRIED
                && (as_rows.is_none() || problem.hint == Hint::Notation);
            let advice = may_be_one
                .then(|| trial.advice(&problem, settings))
                .flatten();
            sink(Row::Bad(problem.and_any(advice).and_any(as_rows)))
        }
        row => sink(row),
    })
}

#[derive(Clone, Copy)]
struct Trial<'t> {
    text: &'t str,
    has_lines: bool,
}

impl Trial<'_> {
    /// How many rows are read, up to two, before the first error; and that error.
    fn run(self, settings: &Settings) -> (usize, Option<Problem>) {
        let (mut count, mut failure) = (0, None);
        let sink: Sink<'_> = &mut |row| {
            match row {
                Row::Board { .. } => count += 1,
                Row::Bad(problem) | Row::Last(problem) => failure = Some(problem),
                Row::Note(..) => {}
            }
            // This error only stops the reading.
            (count < 2 && failure.is_none())
                .then_some(())
                .ok_or(io::ErrorKind::Other.into())
        };
        let _ = match self.has_lines {
            true => file::each_row(self.text.as_bytes(), settings, sink),
            false => file::one_board(self.text, settings, sink),
        };
        (count, failure)
    }

    fn reads(self, settings: &Settings, change: impl FnOnce(&mut Settings)) -> bool {
        let mut changed = settings.clone();
        change(&mut changed);
        self.run(&changed).0 > 0
    }

    fn as_rows(self, problem: &Problem, settings: &Settings) -> Option<String> {
        let rows = Trial {
            has_lines: true,
            ..self
        };
        let enough = if problem.hint == Hint::Lines { 1 } else { 2 };
        if rows.run(settings).0 >= enough {
            return Some("for one board a line, give --lines".into());
        }
        let pictures = Settings {
            format: Some(Format::Pictures),
            ..settings.clone()
        };
        (rows.run(&pictures).0 > 1).then(|| {
            "for boards with empty lines between them, give --lines --format pictures".into()
        })
    }

    fn advice(self, problem: &Problem, settings: &Settings) -> Option<String> {
        let reads = |change: &dyn Fn(&mut Settings)| self.reads(settings, change);
        let advice = |is_true: bool, text: &str| is_true.then(|| text.to_string());
        let own = match problem.hint {
            Hint::None | Hint::Lines | Hint::Marks(_) => None,
            Hint::K => advice(
                reads(&|it| it.rules.k = Some(1)) || reads(&|it| it.rules.k = Some(5)),
                "it needs -k or --game",
            ),
            Hint::AnyShape => advice(
                reads(&|it| it.rules.k = Some(1)),
                "give -k, if that is its size",
            ),
            Hint::Size => self.size(settings),
            Hint::Blank => {
                let blank_is_empty =
                    |it: &mut Settings| it.symbols = "X,O,".parse().unwrap_or_default();
                advice(
                    reads(&blank_is_empty),
                    "if a blank is the only mark for empty, give --marks X,O,",
                )
            }
            Hint::Game => advice(
                reads(&|it| it.rules.game = Some(Rules::GOMOKU)),
                "if it is another game, name that with --game",
            ),
            Hint::Format => advice(
                reads(&|it| it.format = Some(Format::Lines)),
                "--format settles it",
            ),
            Hint::Notation => {
                let reads_in =
                    |&notation: &Notation| reads(&|it| it.style = it.style.with_notation(notation));
                advice(Notation::ALL.iter().any(reads_in), "--notation settles it")
            }
            Hint::Counting => {
                return self
                    .countings(settings)
                    .map(|which| format!("give --moves-from {which}"));
            }
            Hint::Columns(ref lists) => {
                let list = lists
                    .iter()
                    .find(|&list| reads(&|it| it.columns = Some(list.clone())));
                advice(list.is_some(), "--columns says where the board is")
            }
        };
        own.or_else(|| self.other_form(settings))
            .or_else(|| self.marks(problem, settings))
    }

    /// Tries every width, with a picture's separators counted as cells and not.
    fn size(self, settings: &Settings) -> Option<String> {
        if self.text.len() > MAX_BYTES_SIZED {
            return None;
        }
        let sides = || {
            (2..=LONGEST_SIDE)
                .flat_map(|width| (2..=LONGEST_SIDE).map(move |height| (width, height)))
        };
        let has_size = |(width, height), k| {
            self.reads(settings, |it| {
                (it.rules.width, it.rules.height) = (Some(width), Some(height));
                it.rules.k = it.rules.k.or(k);
            })
        };
        let mut sides =
            sides().filter(|(width, height)| (9..=self.text.len()).contains(&(width * height)));
        let size = sides.find(|&size| has_size(size, Some(1)))?;
        Some(
            if has_size(size, None) {
                "--size settles it"
            } else {
                "--size and -k settle it"
            }
            .into(),
        )
    }

    /// Which values of `--moves-from` read the text.
    fn countings(self, settings: &Settings) -> Option<&'static str> {
        let reads = |counting| {
            self.reads(settings, |it| {
                (it.form, it.style) = (Form::Moves, it.style.with_counting(counting))
            })
        };
        match (reads(Counting::FromZero), reads(Counting::FromOne)) {
            (true, true) => Some("0 or 1"),
            (true, false) => Some("0"),
            (false, true) => Some("1"),
            (false, false) => None,
        }
    }

    /// Text that is not a picture may be moves or a code.
    fn other_form(self, settings: &Settings) -> Option<String> {
        let is_for_pictures = settings.by_column || settings.symbols != Symbols::default();
        if settings.form != Form::Marks || (is_for_pictures && !settings.writes_moves) {
            return None;
        }
        let under_game = |game: Rules| {
            let mut named = settings.clone();
            named.rules.game = Some(game);
            Some(format!(
                "--game {game} --moves-from {}",
                self.countings(&named)?
            ))
        };
        let as_moves = self
            .countings(settings)
            .map(|which| format!("--moves-from {which}"));
        let has_no_rules = settings.rules.size().is_none() && settings.rules.k.is_none();
        let as_moves = as_moves.or_else(|| {
            GAMES
                .into_iter()
                .filter(|_| has_no_rules)
                .find_map(under_game)
        });
        let as_code = has_no_rules
            && !is_for_pictures
            && self.reads(settings, |it| it.form = Form::Code)
            && !self.text.contains([',', ' ']);
        match (as_moves, as_code) {
            (Some(_), _) if settings.writes_moves => {
                Some("--find-moves reads pictures, and not lists of moves".into())
            }
            (Some(options), false) => Some(format!("if these are moves, give {options}")),
            (Some(options), true) => Some(format!(
                "if these are moves, give {options}; if it is a code, give --code"
            )),
            (None, true) => Some("if it is a code, give --code".into()),
            (None, false) => None,
        }
    }

    fn marks(self, problem: &Problem, settings: &Settings) -> Option<String> {
        let Hint::Marks(found) = &problem.hint else {
            return None;
        };
        let has_symbols = |settings: &Settings| {
            [false, true]
                .iter()
                .any(|&are_words| self.finds_symbols(found, are_words, settings))
        };
        let mut with_k = settings.clone();
        with_k.rules.k = settings.rules.expanded().k.or(Some(1));
        match has_symbols(&with_k) {
            true if has_symbols(settings) => Some("--marks says what the symbols mean".into()),
            true => Some("--marks says what the symbols mean, and -k how many in a row win".into()),
            false => None,
        }
    }

    /// Adds each invalid mark as one more symbol, until the board is read or there are too many.
    fn finds_symbols(self, first: &str, are_words: bool, settings: &Settings) -> bool {
        let (mut found, mut settings) = (first.to_string(), settings.clone());
        // Private-use characters stand in for the symbols that have not been found yet.
        let mut symbols = ["\u{e000}", "\u{e001}", ""].map(String::from);
        for slot in 0..symbols.len() {
            let mut words = self
                .text
                .split(|c: char| !c.is_alphanumeric())
                .rev()
                .filter(|_| are_words);
            symbols[slot] = words
                .find(|word| word.starts_with(&found))
                .unwrap_or(&found)
                .into();
            let Ok(tried) = Symbols::new(&symbols[0], &symbols[1], &symbols[2]) else {
                return false;
            };
            settings.symbols = tried;
            match self.run(&settings) {
                (
                    0,
                    Some(Problem {
                        hint: Hint::Marks(next),
                        ..
                    }),
                ) => found = next,
                (count, _) => return count > 0,
            }
        }
        false
    }
}
