//! The types that are stored as a plain struct or enum.

#[cfg(feature = "grid")]
use crate::ConnectFour;
use crate::types::MAX_SIDE;
use crate::{Board, Line, Player, Position, PositionError, Status};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A plain type that stands for `T` in storage.
trait Form<T> {
    fn of(value: T) -> Self;
    fn check(self) -> Result<T, impl core::fmt::Display>;
}

macro_rules! stored_as {
    ($($type:ty => $form:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$form>::of(*self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$form>::deserialize(deserializer)?.check().map_err(de::Error::custom)
            }
        }
    )*};
}

stored_as!(Position => PositionForm, Status => StatusForm, Line => LineForm);
#[cfg(feature = "grid")]
stored_as!(ConnectFour => ConnectFourForm);
#[cfg(any(feature = "book", feature = "openings"))]
stored_as!(crate::Forecast => ForecastForm);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", expecting = "a position", deny_unknown_fields)]
struct PositionForm {
    board: Board,
    first: Player,
}

impl Form<Position> for PositionForm {
    fn of(position: Position) -> Self {
        PositionForm {
            board: position.board(),
            first: position.first(),
        }
    }

    fn check(self) -> Result<Position, impl core::fmt::Display> {
        Position::new(self.board, self.first).map_err(PositionError::Illegal)
    }
}

#[cfg(feature = "grid")]
#[derive(Serialize, Deserialize)]
#[serde(
    rename = "ConnectFour",
    expecting = "a position of connect four",
    deny_unknown_fields
)]
struct ConnectFourForm {
    x: u64,
    o: u64,
    first: Player,
}

#[cfg(feature = "grid")]
impl Form<ConnectFour> for ConnectFourForm {
    fn of(position: ConnectFour) -> Self {
        ConnectFourForm {
            x: position.mask(Player::X),
            o: position.mask(Player::O),
            first: position.first(),
        }
    }

    fn check(self) -> Result<ConnectFour, impl core::fmt::Display> {
        ConnectFour::from_masks(self.x, self.o, self.first)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Status", rename_all = "snake_case")]
enum StatusForm {
    XToMove,
    OToMove,
    XWon,
    OWon,
    Draw,
}

impl Form<Status> for StatusForm {
    fn of(status: Status) -> Self {
        match status {
            Status::ToMove(Player::X) => Self::XToMove,
            Status::ToMove(Player::O) => Self::OToMove,
            Status::Won(Player::X) => Self::XWon,
            Status::Won(Player::O) => Self::OWon,
            Status::Draw => Self::Draw,
        }
    }

    fn check(self) -> Result<Status, impl core::fmt::Display> {
        Ok::<_, core::convert::Infallible>(match self {
            Self::XToMove => Status::ToMove(Player::X),
            Self::OToMove => Status::ToMove(Player::O),
            Self::XWon => Status::Won(Player::X),
            Self::OWon => Status::Won(Player::O),
            Self::Draw => Status::Draw,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Line", expecting = "a line", deny_unknown_fields)]
struct LineForm {
    player: Player,
    start: u32,
    end: u32,
    step: u16,
}

impl Form<Line> for LineForm {
    fn of(line: Line) -> Self {
        let (start, end, step) = (line.start() as u32, line.end() as u32, line.step() as u16);
        LineForm {
            player: line.player(),
            start,
            end,
            step,
        }
    }

    fn check(self) -> Result<Line, impl core::fmt::Display> {
        let start = self.start as usize;
        let end = self.end as usize;
        let step = usize::from(self.step);
        let steps = match end.checked_sub(start) {
            Some(span) if step > 0 && span.is_multiple_of(step) => span / step,
            _ => return Err("a line's end must be a whole number of steps after its start"),
        };
        let is_straight_on = |width: usize| {
            (1..=MAX_SIDE).contains(&width)
                && end / width < MAX_SIDE
                && [
                    end / width - start / width,
                    (start % width).abs_diff(end % width),
                ]
                .iter()
                .all(|&by| by == 0 || by == steps)
        };
        let is_straight = if step == 1 || steps == 0 {
            // A row may lie on a board of any width that has room for it, and one of the widest
            // nearly always fits. Width 1 makes these cells a column.
            let narrowest = steps.saturating_add(1).max(end / MAX_SIDE + 1);
            (narrowest..=MAX_SIDE).rev().chain([1]).any(is_straight_on)
        } else {
            // Each step goes down a row, and at most one column to either side.
            (step - 1..=step + 1).any(is_straight_on)
        };
        if is_straight {
            Ok(Line::new(self.player, start, step, steps + 1))
        } else {
            Err("no board has such a line")
        }
    }
}

#[cfg(any(feature = "book", feature = "openings"))]
#[derive(Serialize, Deserialize)]
#[serde(rename = "Forecast", expecting = "a forecast", deny_unknown_fields)]
struct ForecastForm {
    /// TOML writes nothing for a draw.
    #[serde(default)]
    winner: Option<WinnerForm>,
    moves_left: u8,
}

/// A `Player`, or the empty element that XML writes for none.
#[cfg(any(feature = "book", feature = "openings"))]
#[derive(Serialize, Deserialize)]
#[serde(rename = "Player")]
enum WinnerForm {
    #[serde(alias = "x")]
    X,
    #[serde(alias = "o")]
    O,
    #[serde(rename = "$text")]
    Empty,
}

#[cfg(any(feature = "book", feature = "openings"))]
impl Form<crate::Forecast> for ForecastForm {
    fn of(forecast: crate::Forecast) -> Self {
        ForecastForm {
            winner: forecast.winner().map(|winner| match winner {
                Player::X => WinnerForm::X,
                Player::O => WinnerForm::O,
            }),
            moves_left: forecast.moves_left(),
        }
    }

    fn check(self) -> Result<crate::Forecast, impl core::fmt::Display> {
        let winner = match self.winner {
            Some(WinnerForm::X) => Some(Player::X),
            Some(WinnerForm::O) => Some(Player::O),
            Some(WinnerForm::Empty) | None => None,
        };
        match self.moves_left {
            ..=64 => Ok(crate::Forecast::new(winner, self.moves_left)),
            _ => Err("a forecast has at most 64 moves left"),
        }
    }
}
