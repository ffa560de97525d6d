//! What is said about a board, for programs and for people.

use crate::advice::Advice;
use noughts::{Forecast, Grid, Illegal, Line, Player, Standing, Status, Winner};
use serde_json::json;
use std::fmt::Display;
use std::io::{self, Write};

pub const STATUS_NAMES: [&str; 6] = [
    "x_to_move",
    "o_to_move",
    "x_won",
    "o_won",
    "draw",
    "illegal",
];

pub fn status_index(status: Result<Status, Illegal>) -> usize {
    status.map_or(STATUS_NAMES.len() - 1, |status| {
        Standing::from(status) as usize
    })
}

pub struct Verdict<'a> {
    grid: Grid<'a>,
    winner: Winner,
    status: Result<Status, Illegal>,
    advice: Advice,
    /// A JSON object that is safe for a terminal.
    kept: Option<String>,
}

impl<'a> Verdict<'a> {
    pub fn of(
        grid: Grid<'a>,
        status: Result<Status, Illegal>,
        advice: Advice,
        kept: Option<String>,
    ) -> Verdict<'a> {
        Verdict {
            grid,
            winner: grid.winner(),
            status,
            advice,
            kept,
        }
    }

    /// Written as it goes, since a board may have millions of lines.
    pub fn write_json(&self, out: &mut impl Write, line: Option<usize>) -> io::Result<()> {
        let winner = match self.winner {
            Winner::Nobody => "null",
            Winner::X => r#""X""#,
            Winner::O => r#""O""#,
            Winner::Both => r#""both""#,
        };
        let status = STATUS_NAMES[status_index(self.status)];
        out.write_all(b"{")?;
        if let Some(line) = line {
            out.write_all(br#""line":"#)?;
            serde_json::to_writer(&mut *out, &line)?;
            out.write_all(b",")?;
        }
        write!(out, r#""board":"{}","winner":"#, self.grid)?;
        for piece in [winner, r#","status":""#, status, "\""] {
            out.write_all(piece.as_bytes())?;
        }
        if let Err(reason) = self.status {
            out.write_all(br#","reason":"#)?;
            serde_json::to_writer(&mut *out, &reason)?;
        }
        out.write_all(br#","lines":["#)?;
        if self.winner != Winner::Nobody {
            let mut lines = self.grid.winning_lines().enumerate();
            lines.try_for_each(|(index, line)| write_line(out, index > 0, line))?;
        }
        out.write_all(b"]")?;
        match &self.advice {
            Advice::None => {}
            Advice::FromBook(position) => write_best_moves(out, position.best_moves())?,
            Advice::Solved {
                best_moves,
                forecast,
                forecasts,
            } => {
                write_best_moves(out, best_moves)?;
                write!(out, r#","forecast":{{{}}}"#, json_members(*forecast))?;
                if let Some(forecasts) = forecasts {
                    let object =
                        |&(cell, after)| format!(r#"{{"cell":{cell},{}}}"#, json_members(after));
                    out.write_all(br#","forecasts":["#)?;
                    write_list(out, forecasts.iter().map(object), ",")?;
                    out.write_all(b"]")?;
                }
            }
            Advice::Unsolved(why) => write!(out, r#","unsolved":{}"#, json!(why))?,
        }
        if let Some(kept) = &self.kept {
            write!(out, r#","kept":{kept}"#)?;
        }
        out.write_all(b"}\n")
    }

    /// The board and its summary on one line.
    pub fn write_row(&self, out: &mut impl Write) -> io::Result<()> {
        write!(out, "{}  ", self.grid)?;
        self.write_summary(out, "; ")
    }

    /// The board as a grid, with its winning cells in brackets, above its summary.
    pub fn draw(&self, out: &mut impl Write) -> io::Result<()> {
        let (cells, width) = (self.grid.cells(), self.grid.rules().width());
        let mut is_winning = vec![false; cells.len()];
        for cell in self.grid.winning_lines().flat_map(|line| line.cells()) {
            is_winning[cell] = true;
        }
        let [open, close] = ["\x1b[1;32m[", "]\x1b[0m"];
        let mut text = String::new();
        for (row, is_winning) in cells.chunks(width).zip(is_winning.chunks(width)) {
            text.clear();
            for (&cell, &is_winning) in row.iter().zip(is_winning) {
                text.push_str(if is_winning { open } else { " " });
                text.push(cell.into());
                text.push_str(if is_winning { close } else { " " });
            }
            writeln!(out, "{}", text.trim_end())?;
        }
        self.write_summary(out, "\n  ")
    }

    /// `between` goes before each move's forecast, and before what was kept.
    fn write_summary(&self, out: &mut impl Write, between: &str) -> io::Result<()> {
        match (self.status, self.winner.player()) {
            (Ok(status), _) => write!(out, "{status}")?,
            (Err(reason), Some(player)) => write!(out, "illegal: {reason}; {player} has a line")?,
            (Err(reason), None) => write!(out, "illegal: {reason}")?,
        }
        match &self.advice {
            Advice::FromBook(position) => {
                write_advice(out, position.best_moves(), position.forecast())?
            }
            Advice::Solved {
                best_moves,
                forecast,
                forecasts,
            } if !best_moves.is_empty() => {
                write_advice(out, best_moves, *forecast)?;
                for (cell, after) in forecasts.iter().flatten() {
                    write!(out, "{between}after {cell}: {after}")?;
                }
            }
            Advice::Unsolved(why) => write!(out, "; not solved: {why}")?,
            _ => {}
        }
        if let Some(kept) = &self.kept {
            write!(out, "{between}kept: {kept}")?;
        }
        out.write_all(b"\n")
    }
}

/// `write!` would take several times as long.
fn write_line(out: &mut impl Write, follows_another: bool, line: Line) -> io::Result<()> {
    if follows_another {
        out.write_all(b",")?;
    }
    out.write_all(match line.player() {
        Player::X => br#"{"player":"X","start":"#,
        Player::O => br#"{"player":"O","start":"#,
    })?;
    serde_json::to_writer(&mut *out, &line.start())?;
    out.write_all(br#","end":"#)?;
    serde_json::to_writer(&mut *out, &line.end())?;
    out.write_all(b"}")
}

fn json_members(forecast: Forecast) -> String {
    let (winner, moves_left) = (json!(forecast.winner()), forecast.moves_left());
    format!(r#""winner":{winner},"moves_left":{moves_left}"#)
}

fn write_best_moves(
    out: &mut impl Write,
    cells: impl IntoIterator<Item: Display>,
) -> io::Result<()> {
    out.write_all(br#","best_moves":["#)?;
    write_list(out, cells, ",")?;
    out.write_all(b"]")
}

fn write_advice(
    out: &mut impl Write,
    cells: impl IntoIterator<Item: Display>,
    forecast: Forecast,
) -> io::Result<()> {
    out.write_all(b"; best moves: ")?;
    write_list(out, cells, ", ")?;
    write!(out, " ({forecast})")
}

fn write_list(
    out: &mut impl Write,
    items: impl IntoIterator<Item: Display>,
    separator: &str,
) -> io::Result<()> {
    for (index, item) in items.into_iter().enumerate() {
        write!(out, "{}{item}", if index == 0 { "" } else { separator })?;
    }
    Ok(())
}
