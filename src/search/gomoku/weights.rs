//! The weights of each kind of cell, which `examples/fit_weights.rs` fits. A row is for the best
//! pattern, and its entries are for the second, in the same order. The first table of each pair is
//! for the mover's patterns, and the second for the other player's.

type Weights = [[&'static [i16]; 11]; 2];

/// The evaluation is the sum of the first table over the empty cells, less that of the second. A
/// lead of 200 is odds of about e to 1.
#[rustfmt::skip]
pub const EVALUATION: Weights = [
    [
        &[   0],                                                   // dead
        &[  -8, -11],                                              // one
        &[  -7,  -7,  -8],                                         // open one
        &[  -4, -10,  -6,  -7],                                    // two
        &[  -4,  -6,  -3,  -3,   6],                               // open two
        &[  -5,  -9,  -5,   0,   9,  18],                          // wide two
        &[   1,  -7,   3,   1,  13,  24,  22],                     // three
        &[   2,   2,  32,  23,  51,  66,  46,  57],                // open three
        &[  16, -10,  25,  24,  61, 101,  64,  49,  55],           // wide three
        &[  17,   9,  46,  42,  63,  94,  54,  50,  69,  48],      // four
        &[  36,  36,  44,  44,  70,  78,  78, 128, 154, 120, 288], // open four
    ],
    [
        &[   0],                                                   // dead
        &[ -10, -14],                                              // one
        &[  -7,  -8,  -9],                                         // open one
        &[  -7, -10,  -6,  -7],                                    // two
        &[  -8,  -5,  -4,  -1,   3],                               // open two
        &[   1, -13,  -6,  -1,   5,  14],                          // wide two
        &[  -5,  -4,   2,   1,  11,  16,  15],                     // three
        &[   8,   6,  24,  19,  27,  38,  36,  58],                // open three
        &[  13, -15,  16,  18,  34,  51,  45,  52,  37],           // wide three
        &[  13,  15,  38,  37,  57,  75,  67, 118, 102,  85],      // four
        &[  64,  53, 138, 115, 124, 149, 125, 107, 104,  84, 199], // open four
    ],
];

/// Moves are tried in order of the sum of the two tables.
#[rustfmt::skip]
pub const MOVE_ORDER: Weights = [
    [
        &[   0],                                                   // dead
        &[ -17,  -8],                                              // one
        &[ -16, -12,  -9],                                         // open one
        &[ -15,  -1, -13,  -4],                                    // two
        &[  -5,   6,  -2,   4,  18],                               // open two
        &[   4,  15,  23,  17,  40,  59],                          // wide two
        &[   3,  13,  13,  15,  37,  52,  50],                     // three
        &[  38,  35,  45,  45,  76,  93,  86, 124],                // open three
        &[  53,  53,  80,  66, 101, 113, 107, 133, 157],           // wide three
        &[  62,  54,  64,  63,  90, 104,  98, 184, 184, 174],      // four
        &[ 174, 188, 218, 216, 209, 217, 191, 169, 171, 149, 189], // open four
    ],
    [
        &[   0],                                                   // dead
        &[   3,  -7],                                              // one
        &[  -2,  -4,   3],                                         // open one
        &[  -4,  -1,  -8, -12],                                    // two
        &[   1,   0,   3,  -3,   5],                               // open two
        &[  10,  15,  14,   3,  13,  22],                          // wide two
        &[   2,   8,  12,   2,  18,  26,  26],                     // three
        &[  41,  29,  46,  34,  56,  65,  66, 102],                // open three
        &[  47,  53,  74,  60,  80,  88,  90, 111, 125],           // wide three
        &[  33,  35,  55,  48,  73,  84,  77, 123, 130, 127],      // four
        &[ 105, 100, 125, 124, 145, 152, 141, 170, 166, 149, 140], // open four
    ],
];
