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
        &[  -4, -15],                                              // one
        &[  -4,  -6, -10],                                         // open one
        &[  -8, -15,  -7, -12],                                    // two
        &[  -3,  -3,  -6,  -2,   5],                               // open two
        &[  -2, -12, -12,  -2,  13,  15],                          // wide two
        &[  -1, -15,   8,  -2,  22,  34,  31],                     // three
        &[  10,  10,  50,  39,  82, 106,  76,  82],                // open three
        &[  19, -18,  34,  28,  69, 144,  84,  68,  63],           // wide three
        &[  19,  11,  72,  66, 102, 159,  92,  82,  86,  48],      // four
        &[  36,  36,  44,  44,  70,  78,  78, 128, 154, 120, 288], // open four
    ],
    [
        &[   0],                                                   // dead
        &[ -17, -18],                                              // one
        &[  -7,  -8, -11],                                         // open one
        &[  -2, -10,  -5,  -6],                                    // two
        &[ -12, -10,  -7,  -1,  -3],                               // open two
        &[   0, -27, -15,  -4,   8,  10],                          // wide two
        &[  -5,  -4,   9,   1,  14,  17,  21],                     // three
        &[   8,  -6,  36,  15,  32,  51,  42,  52],                // open three
        &[   5, -30,  29,  20,  40,  61,  40,  51,  31],           // wide three
        &[  16,  14,  56,  56,  69, 105, 101, 156, 129,  85],      // four
        &[  64,  53, 138, 115, 124, 149, 125, 107, 104,  84, 199], // open four
    ],
];

/// Moves are tried in order of the sum of the two tables.
#[rustfmt::skip]
pub const MOVE_ORDER: Weights = [
    [
        &[   0],                                                   // dead
        &[ -18, -50],                                              // one
        &[ -24, -61, -41],                                         // open one
        &[ -17, -16, -30, -18],                                    // two
        &[ -12,   1, -26, -10,  -9],                               // open two
        &[  -8,   6,   2,   0,  23,  44],                          // wide two
        &[   2,   9,  -1,   5,  21,  37,  46],                     // three
        &[  11,  15,  28,  26,  57,  78,  70, 138],                // open three
        &[  30,  34,  58,  48,  80,  99,  89, 141, 161],           // wide three
        &[  68,  65,  79,  81, 110, 121, 128, 231, 228, 247],      // four
        &[ 242, 242, 282, 279, 280, 282, 272, 260, 250, 192, 208], // open four
    ],
    [
        &[   0],                                                   // dead
        &[   2, -11],                                              // one
        &[   3, -15,  -7],                                         // open one
        &[  -7,   5, -11, -12],                                    // two
        &[  -8,  11,  -6,  -8,  -5],                               // open two
        &[  11,  19,   3,   0,   5,  10],                          // wide two
        &[   8,  14,   9,   6,  12,  18,  28],                     // three
        &[  27,  24,  36,  24,  37,  49,  51,  80],                // open three
        &[  42,  42,  63,  52,  68,  70,  73,  95,  99],           // wide three
        &[  52,  46,  62,  58,  76,  86,  86, 123, 127, 139],      // four
        &[ 112, 115, 155, 148, 169, 177, 166, 186, 189, 160, 169], // open four
    ],
];
