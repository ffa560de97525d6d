//! Classifies every line for five in a row, by dynamic programming on what one more stone makes.

use crate::pattern::Pattern::*;
use crate::pattern::{Entry, PLACES, Pattern};

const MIDDLE: usize = 5;

/// Adding a stone raises a line's index, so the table is filled from the end.
pub fn table(len: usize, is_exact: bool) -> Vec<u8> {
    let mut table = vec![0; len];
    for index in (0..len).rev() {
        let digit = |cell: usize| index / usize::from(PLACES[cell]) % 3;
        let is_own = |cell: &usize| digit(*cell) == 1;
        let run = (0..MIDDLE).rev().take_while(is_own).count()
            + 1
            + (MIDDLE + 1..PLACES.len()).take_while(is_own).count();
        // For each pattern, a mask of the empty cells where one more stone would make it.
        let mut cells_making = [0_u16; 16];
        for cell in 1..PLACES.len() - 1 {
            if cell != MIDDLE && digit(cell) == 0 {
                let after = Entry(table[index + usize::from(PLACES[cell])]).pattern();
                cells_making[after as usize] |= 1 << cell;
            }
        }
        let making = |pattern: Pattern| cells_making[pattern as usize];
        // Under renju, two fours in one line are a foul, and so are not worth aiming for.
        let open_fours = making(OpenFour) | if is_exact { 0 } else { making(TwoFours) };
        let (fives, open_threes) = (making(Five), making(OpenThree) | making(WideThree));
        let pattern = match fives.count_ones() {
            _ if run > 5 && is_exact => Overline,
            _ if run >= 5 => Five,
            2 if fives & fives >> 5 != 0 => OpenFour,
            2 => TwoFours,
            1 => Four,
            _ if open_fours.count_ones() > 1 => WideThree,
            _ if open_fours != 0 => OpenThree,
            _ if making(Four) | making(TwoFours) != 0 => Three,
            _ if open_threes.count_ones() >= 3 => WideTwo,
            _ if open_threes != 0 => OpenTwo,
            _ if making(Three) != 0 => Two,
            _ if making(OpenTwo) | making(WideTwo) != 0 => OpenOne,
            _ if making(Two) != 0 => One,
            _ => Dead,
        };
        let point = (open_fours.trailing_zeros() as u8 % 16).saturating_sub(MIDDLE as u8 - 3);
        table[index] = pattern as u8 | point << 4;
    }
    table
}
