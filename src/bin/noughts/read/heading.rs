//! Is a line a title, a header or a board? Every such decision is made here.
//!
//! A damaged board must never pass for a title, so words are given up only on evidence: what the
//! line looks like, and if that leaves doubt, what follows it.

use super::error::Result;
use super::fields::{Separator, content, has_open_quote, inside_bars};
use super::input::Input;
use super::json;
use super::looks;
use super::options::{Form, Options};
use super::picture::{holds_list, is_all_strokes, only_draws};
use super::table::{Header, Layout, is_too_wide};
use super::value::Reading;
use std::io::Read;

pub const FENCE: &str = "```";

/// The text of one board, without its titles. `None` if it is a table, whose header must be read.
pub fn below_titles<'t>(mut text: &'t str, options: &Options) -> Option<&'t str> {
    if options.columns.is_some() || is_header_and_row(text, options) {
        return None;
    }
    while let Some((first, rest)) = text.trim_start_matches('\n').split_once('\n') {
        let next = rest.split('\n').next().unwrap_or_default();
        if has_open_quote(next) && Header::of_line(first, options).names_board_among_others() {
            return None;
        }
        let is_title = first.chars().count() != next.chars().count()
            && looks::like_prose(first, &options.marks)
            && !looks::like_lettered_moves(first, options);
        if !is_title || rest.trim_start_matches('\n').is_empty() {
            break;
        }
        text = rest;
    }
    Some(text)
}

fn is_header_and_row(text: &str, options: &Options) -> bool {
    let Some((above, row)) = text.trim_end_matches('\n').rsplit_once('\n') else {
        return false;
    };
    let mut above = above.lines().filter(|line| !line.is_empty());
    let header = above.clone().next_back().unwrap_or_default();
    let is_alike = |separator: Separator| {
        // A spreadsheet pads a title with blank fields, but a header has names there.
        let names = || separator.split(header).map(content);
        names().count() == separator.split(row).count()
            && names().skip(1).any(|name| !name.is_empty())
    };
    Separator::first_in(row).is_some_and(is_alike)
        && above.all(|line| is_words(line, || Some(row.into()), options))
}

/// Whether a line that did not read as a board is a title or header, and no damaged board.
fn is_words(line: &str, next: impl FnOnce() -> Option<String>, options: &Options) -> bool {
    let is_comment = line.starts_with(['#', '/']) && looks::like_note(line, &options.marks);
    !json::is_object(line)
        && !is_too_wide(line)
        && (is_comment || looks::like_names(line, options))
        && (!looks::like_lettered_moves(line, options)
            || next().is_some_and(|next| are_names_of_moves(line, &next, options)))
}

/// `m1,m2,m3` may be three moves. They are names over a row of numbers, or over three fields.
fn are_names_of_moves(line: &str, next: &str, options: &Options) -> bool {
    let width = |line| Separator::first_in(line).map(|found| found.split(line).count());
    !looks::like_lettered_moves(next, options)
        || (looks::like_counted_names(line) && width(line) >= Some(3) && width(line) == width(next))
}

pub enum Role {
    /// A board, good or bad.
    Row,
    /// An ARFF declaration or a code fence, which needs no remark.
    Markup,
    Rule,
    /// A title, a note or the header.
    Words,
}

/// What stands above a table's boards.
#[derive(Default)]
pub struct Headings {
    pub header: Header,
    /// The line before was a Markdown header, so dashes now are its divider and no empty board.
    expects_divider: bool,
    /// Once it has been looked for: the line of a header that has notes above it, or else 0.
    end_of_notes: Option<usize>,
}

impl Headings {
    /// The role of the input's first line, which is `len` long and gave this reading.
    pub fn role(
        &mut self,
        (input, len): (&mut Input<impl Read>, usize),
        reading: Option<&Reading>,
        is_above_boards: bool,
        options: &Options,
    ) -> Role {
        let (line, marks) = (input.text(0..len), &options.marks);
        if std::mem::take(&mut self.expects_divider) && is_all_strokes(line) {
            return Role::Rule;
        }
        if self.header.take_arff(line, is_above_boards, marks) {
            return Role::Markup;
        }
        if reading.is_none() {
            if let Some(language) = line.trim_end().strip_prefix(FENCE) {
                let is_word = language.chars().all(char::is_alphanumeric)
                    && !looks::like_board(language, marks);
                return if is_word { Role::Markup } else { Role::Row };
            }
            if only_draws(line, marks) && (line.contains(['|', '+', '=']) || !line.is_ascii()) {
                return Role::Rule;
            }
        }
        if !is_above_boards {
            return Role::Row;
        }
        let (line, number) = (&line.to_owned(), input.line_number());
        let next = || {
            let mut below = input.lines_after(len).map(|(_, line)| line);
            below.find(|line| !looks::like_blank_row(line))
        };
        let is_heading = match reading {
            Some(reading) => {
                !self.header.names_board() && counts_fields(line, reading, next, options)
            }
            None if self.end_of_notes > Some(number) => return Role::Words,
            None if self.header.makes_row_of(line) => false,
            None if is_words(line, next, options) => true,
            None if self.may_begin_notes(line, options) => {
                let end = end_of_notes(input.lines_after(len), options);
                self.end_of_notes = Some(end.unwrap_or(0));
                return end.map_or(Role::Row, |_| Role::Words);
            }
            None => false,
        };
        if !is_heading {
            return Role::Row;
        }
        self.header.offer(line, options);
        self.expects_divider = inside_bars(line).is_some();
        Role::Words
    }

    /// A program that sends a bad board and waits must get its error, so this is not always asked.
    fn may_begin_notes(&self, line: &str, options: &Options) -> bool {
        self.end_of_notes.is_none()
            && !json::is_object(line)
            && !holds_list(line)
            && !looks::like_lettered_moves(line, options)
            && (self.header.is_title() || looks::like_note(line, &options.marks))
    }
}

/// Whether a line that reads as a board only counts its fields: `0,1,2,…` or `m1,m2,m3`.
fn counts_fields(
    line: &str,
    reading: &Reading,
    next: impl FnOnce() -> Option<String>,
    options: &Options,
) -> bool {
    let Some(drawing) = reading.drawing() else {
        return matches!(options.form, Form::Moves { .. })
            && looks::like_counted_names(line)
            && next().is_some_and(|next| are_names_of_moves(line, &next, options));
    };
    let separator = Separator::first_in(line).unwrap_or(Separator::Spaces);
    let numbers_empty = |next: String| {
        let settled = settle(&next, &Header::default(), options);
        settled.is_ok_and(|next| next.drawing().is_some_and(|next| next.numbers_empty))
    };
    drawing.is_all_numbers()
        && !holds_list(line)
        && separator.split(line).count() >= drawing.cells.len()
        && !next().is_some_and(numbers_empty)
}

/// The line of a header that comes before any board. It names the board, or fits the row below it.
fn end_of_notes(lines: impl Iterator<Item = (usize, String)>, options: &Options) -> Option<usize> {
    let mut lines = lines.filter(|(_, line)| !looks::like_blank_row(line));
    let mut above = (0, Header::default());
    let found = lines.find_map(|(number, line)| {
        if settle(&line, &above.1, options).is_ok() {
            return Some(above.1.separator_of(&line).map(|_| above.0));
        }
        above = (number, Header::default());
        if is_words(&line, || None, options) {
            above.1.offer(&line, options);
        }
        above.1.names_board().then_some(Some(number))
    });
    found.flatten()
}

fn settle(line: &str, header: &Header, options: &Options) -> Result<Reading> {
    Layout::settle(line, header, options).map(|(_, reading)| reading)
}
