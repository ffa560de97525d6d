//! The package holds its WebAssembly packed by LZMA, which gzips to three quarters of the plain bytes.
//! Runtimes unpack only the gzip family, and only with `await`, so this is the decoder. It reads what
//! `xz --format=raw --lzma1=lc=3,lp=0,pb=0` writes, and trusts it: the build checks the round trip.
//!
//! The stream is a series of bits, each coded against the odds that earlier bits of its kind have set.
//! They spell out literal bytes, and matches that repeat bytes from some distance back.

use alloc::{vec, vec::Vec};
use wasm_bindgen::prelude::*;

/// Odds are the chance that a bit is 0, in 2048ths.
const EVEN: u16 = 1024;
/// The state sums up the kinds of the last few steps. From this one up, the last was a match.
const AFTER_MATCH: usize = 7;

/// Each bit splits the range in two, and says in which part the code lies.
struct Bits<'a> {
    input: core::slice::Iter<'a, u8>,
    range: u32,
    code: u32,
}

impl Bits<'_> {
    #[inline(always)]
    fn refill(&mut self) {
        if self.range >> 24 == 0 {
            self.range <<= 8;
            self.code = self.code << 8 | u32::from(*self.input.next().unwrap_or(&0));
        }
    }

    #[inline(always)]
    fn next(&mut self, odds: &mut u16) -> usize {
        self.refill();
        let bound = (self.range >> 11) * u32::from(*odds);
        let is_one = self.code >= bound;
        (self.range, self.code, *odds) = match is_one {
            true => (self.range - bound, self.code - bound, *odds - (*odds >> 5)),
            false => (bound, self.code, *odds + ((2048 - *odds) >> 5)),
        };
        is_one.into()
    }

    /// Bits at even odds, highest first.
    fn plain(&mut self, count: usize) -> usize {
        (0..count).fold(0, |number, _| {
            self.refill();
            self.range >>= 1;
            let is_one = self.code >= self.range;
            self.code -= self.range * u32::from(is_one);
            2 * number + usize::from(is_one)
        })
    }

    /// Bits whose odds depend on those before them, highest first. The first has the odds at index 1.
    fn tree(&mut self, odds: &mut [u16], count: usize) -> usize {
        (0..count).fold(1, |path, _| 2 * path + self.next(&mut odds[path])) - (1 << count)
    }

    fn reversed_tree(&mut self, odds: &mut [u16], count: usize) -> usize {
        self.tree(odds, count).reverse_bits() >> (usize::BITS as usize - count)
    }

    /// While a byte agrees with the one that the last match would have given, that one's bits pick the odds.
    fn literal(&mut self, odds: &mut [u16], expected: u8, mut agrees: bool) -> u8 {
        let mut path = 1;
        for place in (0..8).rev() {
            let expected = usize::from(expected >> place & 1);
            let bit = self.next(&mut odds[path + (usize::from(agrees) << (8 + expected))]);
            (agrees, path) = (agrees & (bit == expected), 2 * path + bit);
        }
        path as u8
    }

    fn length(&mut self, odds: &mut [u16]) -> usize {
        let (shortest, count) = match () {
            () if self.tree(odds, 1) == 0 => (2, 3),
            () if self.tree(&mut odds[1..], 1) == 0 => (10, 3),
            () => (18, 8),
        };
        shortest + self.tree(&mut odds[shortest..], count)
    }

    /// Less one. A slot gives its size and top two bits. The odds hold the slots', and then the low bits'.
    fn distance(&mut self, odds: &mut [u16], length: usize) -> usize {
        let slot = self.tree(&mut odds[64 * (length - 2).min(3)..], 6);
        if slot < 4 {
            return slot;
        }
        let count = slot / 2 - 1;
        let top = (2 + slot % 2) << count;
        match slot {
            ..14 => top + self.reversed_tree(&mut odds[272 + top..], count),
            _ => top + 16 * self.plain(count - 4) + self.reversed_tree(&mut odds[256..], 4),
        }
    }
}

/// The first `size` bytes of a stream.
#[wasm_bindgen]
pub fn unpack(stream: &[u8], size: usize) -> Vec<u8> {
    let mut bits = Bits {
        input: stream[5..].iter(),
        range: u32::MAX,
        code: u32::from_be_bytes([stream[1], stream[2], stream[3], stream[4]]),
    };
    let (mut literals, mut kinds, mut lengths, mut distances) = (
        [[EVEN; 768]; 8],
        [[EVEN; 7]; 12],
        [[EVEN; 274]; 2],
        [EVEN; 400],
    );
    // A byte comes before the first, so that the first has a context too.
    let (mut bytes, mut filled) = (vec![0; size + 1], 1);
    let (mut recent, mut state) = ([0; 4], 0);
    while filled <= size {
        let mut says = |question: usize| bits.tree(&mut kinds[state][question..], 1) == 1;
        if !says(0) {
            let odds = &mut literals[usize::from(bytes[filled - 1] >> 5)];
            bytes[filled] = bits.literal(odds, bytes[filled - recent[0] - 1], state >= AFTER_MATCH);
            filled += 1;
            state = state.saturating_sub(if state < 10 { 3 } else { 6 });
            continue;
        }
        // A match may use one of the last four distances again. Either way, its distance goes first.
        let repeats = says(1);
        let age = if repeats {
            (2..5).take_while(|&question| says(question)).count()
        } else {
            3
        };
        let length = if age > 0 || says(5) {
            bits.length(&mut lengths[usize::from(repeats)])
        } else {
            1
        };
        let distance = if repeats {
            recent[age]
        } else {
            bits.distance(&mut distances, length)
        };
        for older in (0..age).rev() {
            recent[older + 1] = recent[older];
        }
        recent[0] = distance;
        state = match (state >= AFTER_MATCH, repeats) {
            (true, _) => 10 + usize::from(repeats),
            (false, true) => 8 + usize::from(length == 1),
            (false, false) => 7,
        };
        for _ in 0..length.min(size + 1 - filled) {
            bytes[filled] = bytes[filled - distance - 1];
            filled += 1;
        }
    }
    bytes.remove(0);
    bytes
}
