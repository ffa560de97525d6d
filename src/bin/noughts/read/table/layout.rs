//! Which of a row's fields hold the board.

use super::dialect::is_square;
use super::guess::{check_labels, leading_fields};
use super::names::{Names, is_label};
use crate::read::row::{Board, KeptValue, Problem};
use crate::read::settings::Form;
use crate::read::values::Values;

pub struct Layout {
    fields: usize,
    /// The fields that hold the board, in order: one, or one a row, a cell or a move.
    columns: Vec<usize>,
    form: Form,
    /// Fields after the cells that might be more cells, since nothing says how many there are.
    doubtful: Vec<usize>,
    /// Whether a space follows each separator, and so is no empty cell.
    is_padded: bool,
    /// The fields that `--keep` lists, and their names.
    kept: Vec<(usize, String)>,
}

impl Layout {
    pub fn of(row: &[&str], names: &Names, values: &Values) -> Result<Layout, String> {
        let (settings, fields) = (&values.settings, row.len());
        let mut layout = Layout {
            fields,
            columns: Vec::new(),
            form: settings.form,
            doubtful: Vec::new(),
            is_padded: row.iter().skip(1).all(|field| field.starts_with(' ')),
            kept: Vec::new(),
        };
        match &settings.columns {
            Some(list) => layout.columns = names.resolve("--columns", list, fields)?,
            None => layout.find_board(row, names, values)?,
        }
        if let Some(list) = &settings.keep {
            let named = |column| (column, names.key(column, fields));
            let columns = names.resolve("--keep", list, fields)?;
            layout.kept = columns.into_iter().map(named).collect();
        }
        Ok(layout)
    }

    fn find_board(&mut self, row: &[&str], names: &Names, values: &Values) -> Result<(), String> {
        let (settings, fits) = (&values.settings, names.list.len() == row.len());
        let starts_with_label = names.list.first().is_some_and(|name| is_label(name));
        let mut among = Vec::from_iter(0..row.len());
        match (names.whole, &names.parts) {
            // With more or fewer fields than names, a row can be read only if its board is first.
            _ if !fits && !names.may_have_board_first() => return Err(names.misfit(row.len())),
            (Some((column, form)), _) if form == self.form && fits => among = vec![column],
            _ if !starts_with_label && values.is_picture(row[0]) => among = vec![0],
            (_, Some(parts)) if fits => among = parts.clone(),
            (Some((column, form)), None) if form != self.form => {
                (among, self.form) = (vec![column], form);
            }
            _ if fits && row.len() > 1 && (starts_with_label || self.form == Form::Moves) => {
                among.retain(|&column| !is_label(&names.list[column]));
                let count = among.len();
                let are_cells = settings
                    .cell_count()
                    .map_or(is_square(count), |n| n == count);
                let is_clear = match self.form {
                    Form::Moves => !starts_with_label && values.count_moves(row[0]) > 1,
                    form => form == Form::Marks && are_cells,
                };
                if count != 1 && !is_clear {
                    return Err(
                        "the header does not show where the board is; give --columns".into(),
                    );
                }
            }
            _ => {}
        }
        let candidates = Vec::from_iter(among.iter().map(|&column| row[column].trim()));
        let has_one_move = || names.parts.is_some() || values.count_moves(candidates[0]) < 2;
        let count = match self.form {
            Form::Marks => leading_fields(&candidates, values)?.min(among.len()),
            Form::Moves if has_one_move() => among.len(),
            Form::Moves | Form::Code => 1,
        };
        self.columns = among.drain(..count).collect();
        if count >= 9 && settings.size.is_none() {
            self.doubtful = among;
        }
        match fits && count > 1 {
            true => names.check_are_cells(&self.columns),
            false => Ok(()),
        }
    }

    pub fn has_labels(&self) -> bool {
        self.columns.len() < self.fields
    }

    pub fn is_all_cells(&self, fields: usize) -> bool {
        self.form == Form::Marks && [self.columns.len(), self.fields] == [fields.max(9); 2]
    }

    pub fn read<'v>(&self, row: &[&str], values: &'v mut Values) -> Result<Board<'v>, Problem> {
        let (first, this) = (self.fields, row.len());
        if first != this {
            Err(format!(
                "the first board's row has {first} fields, but this has {this}"
            ))?;
        }
        if let [column] = self.columns[..] {
            let unpadded = row[column]
                .strip_prefix(' ')
                .filter(|_| self.is_padded && column > 0);
            let text = values.unpadded(unpadded.unwrap_or(row[column]));
            let board = values.read(text, self.form, None);
            return board.map_err(|problem| problem.at("field", column + 1));
        }
        let pick = |columns: &[usize]| Vec::from_iter(columns.iter().map(|&column| row[column]));
        if self.form != Form::Marks {
            // A short game leaves its last fields blank.
            let moves = pick(&self.columns).join("\n");
            if moves.trim_end().lines().any(|line| line.trim().is_empty()) {
                return Err(Problem::new("a move is missing, and others follow it"));
            }
            let board = values.read(&moves, self.form, None);
            return board.map_err(|problem| problem.moved_to(1, None));
        }
        // One label may look like a mark, as a winner does. Two may be the rest of an oblong board.
        if self.doubtful.len() > 1 {
            check_labels(&pick(&self.columns), &pick(&self.doubtful), 1, values)?;
        }
        let cells = self.columns.iter().map(|&column| row[column]);
        match values.pictures.read_fields(cells) {
            Ok(picture) => values.drawn(picture, None),
            Err(error) => {
                Err(Problem::from(error).at("field", self.columns[error.column() - 1] + 1))
            }
        }
    }

    pub fn kept<'a>(&'a self, row: &[&'a str]) -> Vec<(&'a str, KeptValue<'a>)> {
        let value = |column: usize| KeptValue::Text(row.get(column).unwrap_or(&"").trim());
        Vec::from_iter(self.kept.iter().map(|(at, name)| (&name[..], value(*at))))
    }
}
