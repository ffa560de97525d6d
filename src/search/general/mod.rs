//! A search by evaluation, for boards and rules that are beyond the solver.
//!
//! | file | job |
//! | --- | --- |
//! | `region` | cuts a huge board down to the part near the marks |
//! | `ratings`, `trial` | play moves there, and keep count of the open stretches |
//! | `judgement` | says what a position is worth, and which cells look good |
//! | `fours`, `alpha_beta` | search: for a forced win, and for the best position |
//! | `choice` | puts these together for each level |

mod alpha_beta;
mod choice;
mod fours;
mod judgement;
mod ratings;
mod region;
mod table;
mod trial;

pub use choice::Choice;
pub use ratings::STEP;
