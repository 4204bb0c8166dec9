//! Decimal digits, eight at a time.
//!
//! A `u64` holds eight bytes of text, the first in its lowest byte. Cut into lanes of 8, 16 or 32
//! bits, it does the same sum in every lane at once, as long as no lane carries into the next.

/// 1 in every byte, so that `c * ONES` is `c` in every byte.
const ONES: u64 = u64::MAX / 255;
const TOP_BITS: u64 = 128 * ONES;
/// Eight `0`s. XOR with it turns the text of digits into their values.
const ZEROS: u64 = b'0' as u64 * ONES;
const TEN_TO_8: u64 = 100_000_000;
const TEN_TO_16: u64 = TEN_TO_8 * TEN_TO_8;
const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

/// A number, and how many digits it has.
pub(super) struct Parsed {
    pub(super) value: u64,
    pub(super) len: usize,
}

/// The digits that `bytes` starts with: up to 2 for a `max` below 100, and else up to 19.
#[inline(always)]
pub(super) fn parse_digits(bytes: &[u8; 24], max: u64) -> Option<Parsed> {
    if max < 100 {
        let (first, second) = (u64::from(bytes[0] ^ b'0'), u64::from(bytes[1] ^ b'0'));
        // This compiles without a branch between one digit and two, which would be mispredicted.
        let value = if second < 10 { 10 * first + second } else { first };
        return (first < 10).then_some(Parsed { value, len: 1 + usize::from(second < 10) });
    }
    let (mut value, mut len) = (0, 0);
    while len < 16 {
        let word = word_at(bytes, len)? ^ ZEROS;
        // Adding 118 sets the top bit of a byte from 10 to 127. A larger byte had it set before.
        let non_digits = (word.wrapping_add(118 * ONES) | word) & TOP_BITS;
        if non_digits != 0 {
            let count = first_flagged(non_digits);
            // The shifts drop what follows the digits, and bring in leading zeros.
            value = value * POWERS_OF_TEN[count] + join_digits(word << 8 << (56 - 8 * count));
            return (len + count > 0).then_some(Parsed { value, len: len + count });
        }
        value = value * TEN_TO_8 + join_digits(word);
        len += 8;
    }
    while len < 19 && bytes[len].is_ascii_digit() {
        value = 10 * value + u64::from(bytes[len] - b'0');
        len += 1;
    }
    Some(Parsed { value, len })
}

/// The number that eight digits spell.
fn join_digits(digits: u64) -> u64 {
    // Times 10 * 2^8 + 1, each byte gains ten times the one before it. Every second byte is then
    // a pair of digits, and the mask keeps those. Pairs join into fours, and fours into eight.
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// A length up to which every byte is from `!` to 0xa0, so that none is blank.
#[inline(always)]
pub(super) fn visible_len(bytes: &[u8]) -> usize {
    let mut len = 0;
    while let Some(word) = word_at(bytes, len) {
        // Taking 33 away sets the top bit of the first byte outside that range.
        match word.wrapping_sub(33 * ONES) & TOP_BITS {
            0 => len += 8,
            flags => return len + first_flagged(flags),
        }
    }
    len
}

#[inline(always)]
fn word_at(bytes: &[u8], start: usize) -> Option<u64> {
    Some(u64::from_le_bytes(bytes.get(start..start + 8)?.try_into().ok()?))
}

/// The index of the first byte in `flags` that is not 0.
fn first_flagged(flags: u64) -> usize {
    flags.trailing_zeros() as usize / 8
}

/// The four-byte text of 0000 to 9999, from which longer numbers are put together.
pub(super) struct Quads(Box<[u32; 10_000]>);

impl Quads {
    pub(super) fn new() -> Self {
        let mut quads = Box::new([ZEROS as u32; 10_000]);
        // The text of n is that of n - `place`, with 1 more in the byte of that decimal place.
        for (place, shift) in [(1, 24), (10, 16), (100, 8), (1000, 0)] {
            for n in place..10 * place {
                quads[n] = quads[n - place] + (1 << shift);
            }
        }
        Self(quads)
    }

    /// Moves `numbers` to `text`, each on a line of its own.
    pub(super) fn push_lines(&self, text: &mut Vec<u8>, numbers: &mut Vec<i128>) {
        self.push(text, numbers, b"\n");
        numbers.clear();
    }

    /// Adds each of the `numbers`, which fit `u64` or `i64`, with `ending` after it.
    #[inline(always)]
    pub(super) fn push(&self, text: &mut Vec<u8>, numbers: &[i128], ending: &[u8]) {
        let mut end = text.len();
        text.resize(end + 24 * numbers.len(), 0);
        for &number in numbers {
            let room = &mut text[end..end + 24];
            // To save a branch, the sign is always written. A digit may then replace it.
            room[0] = b'-';
            let sign_len = usize::from(number < 0);
            let len = sign_len + self.render(&mut room[sign_len..], number.unsigned_abs() as u64);
            room[len..len + ending.len()].copy_from_slice(ending);
            end += len + ending.len();
        }
        text.truncate(end);
    }

    /// Writes `number` at the start of `room`, and returns its length. Later bytes may change.
    #[inline(always)]
    fn render(&self, room: &mut [u8], number: u64) -> usize {
        if number < 100 {
            let len = 1 + usize::from(number >= 10);
            return put(room, 0, self.quad(number) >> (32 - 8 * len), len);
        }
        if number < 10 * TEN_TO_8 {
            // Answers modulo 10^9 + 7 have eight or nine digits, so no branch tells those apart.
            let ninth = u64::from(number as u32 / TEN_TO_8 as u32);
            let len = put(room, 0, ZEROS + ninth, usize::from(ninth > 0));
            return put_without_zeros(room, len, self.last_eight(number));
        }
        let mut len = 0;
        if number >= TEN_TO_16 {
            len = put_without_zeros(room, 0, self.quad(0) | self.quad(number / TEN_TO_16) << 32);
        }
        len = put_without_zeros(room, len, self.last_eight(number / TEN_TO_8));
        put(room, len, self.last_eight(number), 8)
    }

    /// The text of the last eight digits. Both halves start from `number`, so neither has to wait.
    #[inline(always)]
    fn last_eight(&self, number: u64) -> u64 {
        let first_four = number / 10_000 - number / TEN_TO_8 * 10_000;
        self.quad(first_four) | self.quad(number % 10_000) << 32
    }

    #[inline(always)]
    fn quad(&self, number: u64) -> u64 {
        u64::from(self.0[number as usize])
    }
}

/// Writes eight bytes of text at `start`, and returns where the first `len` of them end.
#[inline(always)]
fn put(room: &mut [u8], start: usize, text: u64, len: usize) -> usize {
    room[start..start + 8].copy_from_slice(&text.to_le_bytes());
    start + len
}

/// Writes eight digits at `start`. At 0 they begin a positive number, and lose leading zeros.
#[inline(always)]
fn put_without_zeros(room: &mut [u8], start: usize, text: u64) -> usize {
    let zeros = first_flagged((text ^ ZEROS) | start as u64);
    put(room, start, text >> (8 * zeros), 8 - zeros)
}
