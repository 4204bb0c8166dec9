//! Powers modulo a number.

/// `base` to the power `exponent`, modulo `modulus`; 0^0 is 1. O(log exponent).
///
/// # Panics
/// If `modulus` is 0.
///
/// ```
/// assert_eq!(hanoi::pow_mod(2, 10, 1000), 24);
/// assert_eq!(hanoi::pow_mod(5, 0, 1), 0);
/// ```
#[doc(alias("modpow", "powmod", "binpow", "fastpow", "qpow", "ksm"))]
#[inline]
pub const fn pow_mod(base: u64, mut exponent: u64, modulus: u64) -> u64 {
    assert!(modulus > 0, "the modulus must be at least 1");
    let mut power = 1 % modulus;
    let mut square = base % modulus;
    while exponent > 0 {
        // Multiplying by 1 is cheaper than a mispredicted branch.
        power = mul_mod(power, if exponent & 1 == 1 { square } else { 1 }, modulus);
        square = mul_mod(square, square, modulus);
        exponent >>= 1;
    }
    power
}

/// The product of two numbers below `modulus`, modulo `modulus`.
#[inline]
pub(crate) const fn mul_mod(left: u64, right: u64, modulus: u64) -> u64 {
    if modulus > 1 << 32 {
        return (left as u128 * right as u128 % modulus as u128) as u64;
    }
    // Barrett's reduction multiplies by 2^64 / modulus in place of dividing, which gives the
    // quotient or one less. In a loop, the compiler works that reciprocal out only once.
    let product = left * right;
    let reciprocal = u64::MAX / modulus;
    let quotient = ((product as u128 * reciprocal as u128) >> 64) as u64;
    let rest = product - quotient * modulus;
    if rest < modulus {
        rest
    } else {
        rest - modulus
    }
}

/// An exponent below `prime` that gives the same power of every base, modulo `prime`.
/// O(log prime), to check that it is one.
///
/// By Fermat's little theorem powers repeat every `prime - 1` steps. A positive exponent
/// stays positive, so the result also holds for a base that `prime` divides.
///
/// # Panics
/// Unless `prime` is a prime.
///
/// ```
/// use hanoi::{fermat_exponent, pow_mod};
///
/// assert_eq!(pow_mod(3, fermat_exponent(600, 7), 7), 1);
/// assert_eq!(pow_mod(0, fermat_exponent(600, 7), 7), 0);
/// ```
pub const fn fermat_exponent(exponent: u64, prime: u64) -> u64 {
    assert!(is_prime(prime), "the modulus must be a prime");
    fermat_exponent_unchecked(exponent, prime)
}

/// Reduces an exponent modulo `prime - 1`. A positive one stays positive, so that a base which
/// `prime` divides still gives 0.
#[inline]
const fn fermat_exponent_unchecked(exponent: u64, prime: u64) -> u64 {
    if exponent < prime {
        return exponent;
    }
    (exponent - 1) % (prime - 1) + 1
}

/// Miller and Rabin's test. No composite number passes for all bases up to 11 below 2^32, or for
/// all up to 37 below 2^64.
const fn is_prime(n: u64) -> bool {
    let last_base = if n < 1 << 32 { 11 } else { 37 };
    let mut base = 2;
    while base <= last_base && base < n {
        // Modulo a prime, base^(n-1) is 1, and the only square roots of 1 are 1 and -1.
        let mut exponent = n - 1;
        let mut power = pow_mod(base, exponent, n);
        if power != 1 {
            return false;
        }
        while power == 1 && exponent % 2 == 0 {
            exponent /= 2;
            power = pow_mod(base, exponent, n);
        }
        if power != 1 && power != n - 1 {
            return false;
        }
        base += 1;
    }
    n >= 2
}

/// Powers of one base modulo `PRIME`, a prime below 2^32. O(1) a power.
///
/// Fermat's little theorem brings the exponent below `PRIME`. It then has three digits in base
/// 2048, with a table for each: 24 KB. The classic count, 2^n - 1, modulo a prime for any n:
///
/// ```
/// const PRIME: u64 = 1_000_000_007;
/// let twos = hanoi::FixedBase::<PRIME>::new(2);
/// let classic = |n| (twos.pow(n) + PRIME - 1) % PRIME;
///
/// assert_eq!(classic(64), u64::MAX % PRIME);
/// assert_eq!(classic(5 * (PRIME - 1) + 3), 7);
/// ```
#[doc(alias("pow_table"))]
pub struct FixedBase<const PRIME: u64> {
    /// At `[place][digit]`, the base to the power `digit` * 2048^`place`.
    tables: [[u32; 2048]; 3],
}

impl<const PRIME: u64> FixedBase<PRIME> {
    const IS_SMALL_PRIME: bool = PRIME < 1 << 32 && is_prime(PRIME);

    /// Fills the tables with 6,144 multiplications.
    ///
    /// # Panics
    /// Unless `PRIME` is a prime below 2^32.
    pub fn new(base: u64) -> Self {
        assert!(Self::IS_SMALL_PRIME, "the modulus must be a prime below 2^32");
        let mut tables = [[0; 2048]; 3];
        let mut step = base % PRIME;
        for table in &mut tables {
            let mut power = 1;
            for entry in table {
                *entry = power as u32;
                power = power * step % PRIME;
            }
            step = power;
        }
        Self { tables }
    }

    /// The base to the power `exponent`, in at most two multiplications.
    pub fn pow(&self, exponent: u64) -> u64 {
        let reduced = fermat_exponent_unchecked(exponent, PRIME);
        let factor = |place: usize| {
            let digit = (reduced >> (11 * place)) as usize % 2048;
            u64::from(self.tables[place][digit])
        };
        let power = factor(0) * factor(1) % PRIME;
        // Most problems' exponents have no third digit.
        if reduced < 1 << 22 {
            power
        } else {
            power * factor(2) % PRIME
        }
    }
}
