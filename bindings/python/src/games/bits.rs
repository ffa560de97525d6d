//! Boards held as a word for each player, read by tables.
//!
//! Bools are written eight at a time. A board's last eight may run over into the next board, which is
//! written later. So no write needs a length of its own. With nine cells:
//!
//! ```text
//! board 0   01234567 8.......
//! board 1             01234567 8.......
//! ```

use fastrand::Rng;
use std::array::from_fn;
use std::sync::LazyLock;

pub type Planes = [bool; 2];

static BOOLS: LazyLock<[[bool; 8]; 256]> =
    LazyLock::new(|| from_fn(|byte| from_fn(|bit| byte >> bit & 1 == 1)));

/// By plane, then by a 3×3 mask: a board's bools with just that plane filled in.
static CLASSIC_PLANES: LazyLock<[[[bool; 18]; 512]; 2]> = LazyLock::new(|| {
    from_fn(|plane| {
        from_fn(|mask| from_fn(|index| index % 2 == plane && mask >> (index / 2) & 1 == 1))
    })
});

pub const MOST_LISTED: usize = 10;
/// By a set of cells: how many it has in the lowest four bits, and each of them in four more. The set
/// {2, 5, 6} gives 0x6523.
static LISTS: [u64; 1 << MOST_LISTED] = {
    let (mut lists, mut set) = ([0; 1 << MOST_LISTED], 1_usize);
    while set < lists.len() {
        // The set's lowest cell goes in front of the list of its others.
        let others = lists[set & (set - 1)] >> 4;
        lists[set] = (others << 4 | set.trailing_zeros() as u64) << 4 | set.count_ones() as u64;
        set += 1;
    }
    lists
};

/// An even draw from the empty cells among the first `len`.
#[inline(always)]
pub fn sample_empty([own, other]: [u64; 2], len: usize, rng: &mut Rng) -> usize {
    let list = LISTS[(!(own | other) as usize & ((1 << len) - 1)) % LISTS.len()];
    // 60 random bits, as a fraction of the list's length.
    let place = ((rng.u64(..) >> 4) * (list & 15)) >> 60;
    (list >> (4 * place + 4) & 15) as usize
}

pub fn words(planes: &[Planes]) -> [u64; 2] {
    from_fn(|player| {
        planes
            .iter()
            .rfold(0, |word, has| word << 1 | u64::from(has[player]))
    })
}

/// Whether each of the first `len` cells of each board is empty.
pub fn empty_cells(boards: &[[impl Copy + Into<u64>; 2]], len: usize) -> Vec<bool> {
    let mut bools = vec![false; boards.len() * len + 8];
    // The loop over cells is unrolled for the usual games, whose lengths are then constants.
    match len {
        7 => fill(&mut bools, boards, 7),
        9 => fill(&mut bools, boards, 9),
        _ => fill(&mut bools, boards, len),
    }
    bools.truncate(boards.len() * len);
    bools
}

#[inline(always)]
fn fill(bools: &mut [bool], boards: &[[impl Copy + Into<u64>; 2]], len: usize) {
    let table = &*BOOLS;
    for (index, &[own, other]) in boards.iter().enumerate() {
        let empty = !(own.into() | other.into());
        let bools = &mut bools[index * len..][..len.next_multiple_of(8)];
        for (bools, byte) in bools.as_chunks_mut().0.iter_mut().zip(empty.to_le_bytes()) {
            *bools = table[usize::from(byte)];
        }
    }
}

pub fn classic_planes(boards: &[[u16; 2]]) -> Vec<Planes> {
    let [firsts, seconds] = &*CLASSIC_PLANES;
    let mut planes = vec![[false; 2]; 9 * boards.len()];
    let (each_board, _) = planes.as_flattened_mut().as_chunks_mut::<18>();
    for (planes, masks) in each_board.iter_mut().zip(boards) {
        let [own, other] = masks.map(|mask| usize::from(mask) % 512);
        let (first, second) = (firsts[own], seconds[other]);
        for index in 0..18 {
            planes[index] = first[index] | second[index];
        }
    }
    planes
}
