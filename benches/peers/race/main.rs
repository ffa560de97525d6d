//! The same inputs through this crate and its peers. Each race first checks that all agree.

mod classic;
mod connect_four;
#[allow(dead_code, reason = "the races use a part")]
#[path = "../../../tests/support/games.rs"]
mod games;
mod gomoku;
#[allow(dead_code, reason = "the races use a part")]
#[path = "../../../tests/support/inputs.rs"]
mod inputs;
mod openings;
mod solver;
#[path = "../../timing/mod.rs"]
mod timing;
mod ultimate;

use criterion::Criterion;
use timing::group;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    classic::race(&mut group(&mut criterion, "peers 3x3"));
    connect_four::race(&mut group(&mut criterion, "peers connect four"));
    gomoku::race(&mut group(&mut criterion, "peers gomoku"));
    openings::race();
    openings::race_warm(&mut group(&mut criterion, "peers openings"));
    solver::race(&mut group(&mut criterion, "peers solver"));
    ultimate::race(&mut group(&mut criterion, "peers ultimate"));
    criterion.final_summary();
}
