//! The pattern of every line, worked out from what one more stone would make.

use crate::pattern::Pattern::*;
use crate::pattern::{Entry, PLACES, Pattern};

const MIDDLE: usize = 5;

/// By index. A stone more makes a higher index, so the table is filled from the end.
pub fn table(len: usize, is_exact: bool) -> Vec<u8> {
    let mut table = vec![0; len];
    for index in (0..len).rev() {
        let digit = |cell: usize| index / usize::from(PLACES[cell]) % 3;
        let is_own = |cell: &usize| digit(*cell) == 1;
        let run = (0..MIDDLE).rev().take_while(is_own).count()
            + 1
            + (MIDDLE + 1..PLACES.len()).take_while(is_own).count();
        let empty = || (1..PLACES.len() - 1).filter(|&cell| cell != MIDDLE && digit(cell) == 0);
        let after = |cell: usize| Entry(table[index + usize::from(PLACES[cell])]).pattern();
        let making = |kinds: &[Pattern]| {
            Vec::from_iter(empty().filter(|&cell| kinds.contains(&after(cell))))
        };
        let can_make = |kinds: &[Pattern]| !making(kinds).is_empty();

        // Under renju two fours in a line are a foul, and so are nothing to aim for.
        let points = making(if is_exact {
            &[OpenFour]
        } else {
            &[OpenFour, TwoFours]
        });
        let pattern = match making(&[Five])[..] {
            _ if run > 5 && is_exact => Overline,
            _ if run >= 5 => Five,
            [first, second] if second - first == 5 => OpenFour,
            [_, _] => TwoFours,
            [_] => Four,
            _ if points.len() > 1 => WideThree,
            _ if points.len() == 1 => OpenThree,
            _ if can_make(&[Four, TwoFours]) => Three,
            _ if making(&[OpenThree, WideThree]).len() >= 3 => WideTwo,
            _ if can_make(&[OpenThree, WideThree]) => OpenTwo,
            _ if can_make(&[Three]) => Two,
            _ if can_make(&[OpenTwo, WideTwo]) => OpenOne,
            _ if can_make(&[Two]) => One,
            _ => Dead,
        };
        let point = points
            .first()
            .map_or(0, |cell| cell.saturating_sub(MIDDLE - 3));
        table[index] = pattern as u8 | (point as u8) << 4;
    }
    table
}
