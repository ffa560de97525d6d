//! A tournament bot for gomoku and renju. It speaks the Gomocup (Piskvork) protocol on standard input
//! and output. Piskvork finds a bot by a name that starts with `pbrain-`.
//!
//! ```sh
//! printf 'START 15\nINFO timeout_turn 100\nTURN 7,7\nEND\n' | cargo run --release --features search --example gomocup
//! ```

use noughts::{Cell, Difficulty, Game, Grid, Opponent, PartialRules, Player, Rules};
use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

/// On a larger board, setting up a search takes too long to keep to a clock.
const SIDES: std::ops::RangeInclusive<usize> = 5..=64;
/// The bits of `INFO rule`.
const EXACTLY_FIVE: u64 = 1;
const RENJU: u64 = 4;
/// A move may take this share of the time that is left in the match.
const MOVES_TO_COME: u32 = 16;
/// Left over from each move, for the pipe and for a busy machine.
const MARGIN: Duration = Duration::from_millis(20);

type Answer = Result<Option<String>, Box<dyn Error>>;

/// The protocol names no colours, only whose each stone is.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Bot,
    Other,
}

type Stones = Vec<Option<Owner>>;

struct Bot {
    side: usize,
    stones: Stones,
    rule: u64,
    /// For each key of `INFO` whose last value was bad: why. The protocol lets no `INFO` be answered, so
    /// these wait until a move is asked for.
    bad_infos: BTreeMap<String, String>,
    /// Whether the last command was unknown, so that its lines of stones and its `DONE` may follow.
    follows_unknown: bool,
    time_a_move: Duration,
    time_left: Duration,
    opponent: Opponent,
}

fn main() -> io::Result<()> {
    let mut bot = Bot {
        side: 0,
        stones: Vec::new(),
        rule: 0,
        bad_infos: BTreeMap::new(),
        follows_unknown: false,
        time_a_move: Duration::from_secs(1),
        time_left: Duration::MAX,
        opponent: Opponent::new(Difficulty::Hard, 0),
    };
    let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
    let lines = lines.map(|line| String::from_utf8_lossy(&line).trim().to_ascii_uppercase());
    let mut lines = lines
        .filter(|line| !line.is_empty())
        .take_while(|line| line != "END")
        .fuse();
    while let Some(line) = lines.next() {
        let answer = bot.obey(&line, &mut lines);
        if let Some(answer) = answer.unwrap_or_else(|error| Some(format!("ERROR {error}"))) {
            writeln!(io::stdout(), "{answer}")?;
        }
    }
    Ok(())
}

impl Bot {
    /// A command that gives an error changes nothing.
    fn obey(&mut self, line: &str, more: impl Iterator<Item = String>) -> Answer {
        let (start, (command, rest)) = (Instant::now(), first_word(line));
        let is_stone = line.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        if std::mem::take(&mut self.follows_unknown) && (is_stone || line == "DONE") {
            self.follows_unknown = is_stone;
            return Ok(None);
        }
        let mut stones = self.stones.clone();
        match command {
            "START" => {
                let side = rest.parse().ok().filter(|side| SIDES.contains(side));
                self.side = side.ok_or("a side runs from 5 to 64")?;
                self.clear()
            }
            "RESTART" => self.clear(),
            "BEGIN" => self.reply(stones, start),
            "TURN" => {
                self.put(&mut stones, rest, Owner::Other)?;
                self.reply(stones, start)
            }
            "BOARD" => {
                // Every line is read before any is judged, so that a bad one is not taken for a command.
                let lines = Vec::from_iter(more.take_while(|line| line != "DONE"));
                stones.fill(None);
                for line in lines {
                    match line
                        .rsplit_once(',')
                        .map(|(place, owner)| (place, owner.trim()))
                    {
                        Some((place, "1")) => self.put(&mut stones, place, Owner::Bot)?,
                        Some((place, "2")) => self.put(&mut stones, place, Owner::Other)?,
                        _ => return Err("a stone is its column, its row, and 1 or 2".into()),
                    }
                }
                self.reply(stones, start)
            }
            "TAKEBACK" => {
                let cell = self.cell(rest)?;
                self.stones[cell].take().ok_or("the cell is empty")?;
                Ok(Some("OK".into()))
            }
            "INFO" => {
                let (key, value) = first_word(rest);
                match self.learn(key, value) {
                    Ok(()) => self.bad_infos.remove(key),
                    Err(error) => self.bad_infos.insert(key.into(), error.to_string()),
                };
                Ok(None)
            }
            "ABOUT" => Ok(Some(format!(
                r#"name="noughts", version="{}""#,
                env!("CARGO_PKG_VERSION")
            ))),
            _ => {
                self.follows_unknown = true;
                Ok(Some("UNKNOWN command".into()))
            }
        }
    }

    fn clear(&mut self) -> Answer {
        self.check_started()?;
        self.stones = vec![None; self.side * self.side];
        Ok(Some("OK".into()))
    }

    fn check_started(&self) -> Result<(), &'static str> {
        (self.side > 0).then_some(()).ok_or("START must come first")
    }

    /// The protocol asks a bot to pass over the keys that it does not need.
    fn learn(&mut self, key: &str, value: &str) -> Result<(), Box<dyn Error>> {
        // The time that is left may be negative.
        let number = || value.parse::<i64>().map(|number| number.max(0) as u64);
        match key {
            "TIMEOUT_TURN" => self.time_a_move = Duration::from_millis(number()?),
            "TIME_LEFT" => self.time_left = Duration::from_millis(number()?),
            "TIMEOUT_MATCH" if number()? == 0 => self.time_left = Duration::MAX,
            "TIMEOUT_MATCH" => self.time_left = Duration::from_millis(number()?),
            "RULE" if value.parse::<u64>()? & !(EXACTLY_FIVE | RENJU) == 0 => self.rule = number()?,
            "RULE" => return Err("the rules are 0, 1 for exactly five, and 4 for renju".into()),
            _ => {}
        }
        Ok(())
    }

    /// From a column and a row.
    fn cell(&self, place: &str) -> Result<usize, &'static str> {
        self.check_started()?;
        let number = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|&number: &usize| number < self.side)
        };
        let cell = |(column, row)| Some(number(row)? * self.side + number(column)?);
        (place.split_once(',').and_then(cell)).ok_or("a move is a column and a row on the board")
    }

    fn put(&self, stones: &mut Stones, place: &str, owner: Owner) -> Result<(), &'static str> {
        match stones[self.cell(place)?].replace(owner) {
            None => Ok(()),
            Some(_) => Err("the cell is taken"),
        }
    }

    fn reply(&mut self, mut stones: Stones, start: Instant) -> Answer {
        self.check_started()?;
        if let Some((key, cause)) = self.bad_infos.first_key_value() {
            return Err(format!("INFO {}: {cause}", key.to_ascii_lowercase()).into());
        }
        let game = self.game(&stones)?;
        let allowed = self.time_a_move.min(self.time_left / MOVES_TO_COME);
        let time = (allowed - allowed / 16).saturating_sub(MARGIN.min(allowed / 2));
        let cell = self
            .opponent
            .choose_until(&game, || start.elapsed() >= time);
        let cell = cell.ok_or("the game is over")?;
        stones[cell] = Some(Owner::Bot);
        (self.stones, self.time_left) = (stones, self.time_left.saturating_sub(start.elapsed()));
        Ok(Some(format!("{},{}", cell % self.side, cell / self.side)))
    }

    /// The bot is to move, so it is Black if it has as many stones as the other, and White if one fewer.
    fn game(&self, stones: &Stones) -> Result<Game, Box<dyn Error>> {
        let count = |owner| stones.iter().filter(|&&stone| stone == Some(owner)).count();
        let bot = match count(Owner::Other).checked_sub(count(Owner::Bot)) {
            Some(0) => Player::X,
            Some(1) => Player::O,
            _ => return Err("by the numbers of stones, it is not my turn".into()),
        };
        let player = |owner| {
            if owner == Owner::Bot {
                bot
            } else {
                bot.other()
            }
        };
        let cells = Vec::from_iter(stones.iter().map(|stone| Cell::from(stone.map(player))));
        let rules = PartialRules {
            game: Some(if self.rule & RENJU == 0 {
                Rules::GOMOKU
            } else {
                Rules::RENJU
            }),
            exact_length: Some(self.rule == EXACTLY_FIVE),
            ..PartialRules::sized(self.side, self.side)
        };
        Ok(Game::from_grid(Grid::new(rules.build()?, &cells)?)?)
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}
