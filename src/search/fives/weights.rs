//! What each kind of cell is worth. A row is for the best pattern, and its entries are for the second,
//! in the same order. The first table of each pair is for the mover's patterns, and the second for the
//! other player's. They were fitted to this search's own games, as `docs/search.md` says.

type Weights = [[&'static [i16]; 11]; 2];

/// A position is worth the sum of the first table over its empty cells, less that of the second. A lead
/// of 200 is odds of about e to 1.
#[rustfmt::skip]
pub const WORTH: Weights = [
    [
        &[   0],                                                   // dead
        &[   2,  -2],                                              // one
        &[   1,  -1,  -2],                                         // open one
        &[   3,  -3,   0,  -1],                                    // two
        &[   3,   5,   3,   5,  11],                               // open two
        &[   4,  -5,  -3,   5,   9,  18],                          // wide two
        &[   6,   2,   5,   4,  14,  23,  17],                     // three
        &[  11,  10,  27,  20,  38,  47,  40,  39],                // open three
        &[  13,  -4,  18,  18,  49,  87,  67,  35,  54],           // wide three
        &[   7,   7,  41,  31,  49,  75,  48,  50,  69,  48],      // four
        &[  36,  36,  44,  44,  70,  78,  78, 128, 154, 120, 288], // open four
    ],
    [
        &[   0],                                                   // dead
        &[   0,  -3],                                              // one
        &[   2,  -2,  -2],                                         // open one
        &[   2,  -3,  -1,   0],                                    // two
        &[   0,   6,   3,   6,  10],                               // open two
        &[   6,  -5,  -4,   4,   6,  11],                          // wide two
        &[   4,   3,   6,   3,  12,  17,  14],                     // three
        &[  14,   8,  22,  17,  23,  26,  33,  53],                // open three
        &[  13, -17,  14,  11,  26,  43,  41,  26,  31],           // wide three
        &[   7,  16,  31,  27,  45,  56,  49,  98,  85,  71],      // four
        &[  64,  53, 138, 115, 124, 149, 125, 107, 104,  84, 199], // open four
    ],
];

/// Moves are tried in order of the sum of the two tables.
#[rustfmt::skip]
pub const PROMISE: Weights = [
    [
        &[   0],                                                   // dead
        &[  -1,   0],                                              // one
        &[  -2,  -1,  -1],                                         // open one
        &[   3,   6,  -2,   7],                                    // two
        &[  12,  16,  10,  16,  34],                               // open two
        &[  15,  26,  28,  25,  48,  66],                          // wide two
        &[  11,  21,  17,  22,  40,  51,  48],                     // three
        &[  52,  49,  56,  60,  94, 108,  98, 147],                // open three
        &[  68,  55,  73,  73, 105, 125, 112, 158, 177],           // wide three
        &[  70,  66,  77,  79, 108, 118, 113, 214, 215,  79],      // four
        &[ 101, 101, 105, 107, 123, 127, 123, 145, 153, 134, 189], // open four
    ],
    [
        &[   0],                                                   // dead
        &[  -5,   0],                                              // one
        &[  -2,  -1,  -3],                                         // open one
        &[  -7,   4,  -5,  -4],                                    // two
        &[   5,  11,   5,   4,  16],                               // open two
        &[  13,  23,  15,  10,  21,  26],                          // wide two
        &[   5,  14,  12,   8,  23,  27,  28],                     // three
        &[  38,  34,  48,  41,  60,  71,  68,  98],                // open three
        &[  49,  54,  74,  60,  81,  91,  84, 101, 106],           // wide three
        &[  34,  39,  46,  45,  67,  78,  77, 115, 117, 110],      // four
        &[ 112,  96, 121, 122, 136, 143, 144, 149, 147, 132, 149], // open four
    ],
];
