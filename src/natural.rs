//! Exact numbers of any size.

use std::cmp::Ordering;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Rem, RemAssign, Sub, SubAssign};

/// An exact natural number of any size.
///
/// It has `+`, `-` and `*` with another or with a `u64`, and `/` and `%` by a `u64`. All five work
/// on references too, and as `+=` and its kin. It is kept in decimal, so parsing and printing are
/// O(digits), like adding and dividing. Multiplying is O(digits^2 / 256).
///
/// # Panics
/// On a difference below 0, a division by 0, and a product of two numbers that both have more than
/// 50 million digits.
///
/// ```
/// use hanoi::Natural;
///
/// let mut moves: Natural = "1180591620717411303423".parse().unwrap();
/// assert_eq!(moves, Natural::from(2).pow(70) - 1);
/// assert_eq!(&moves % 1000, 423);
/// moves += &moves / 3;
/// assert_eq!(moves.to_string(), "1574122160956548404564");
/// ```
#[doc(alias("bigint", "biguint", "bignum", "biginteger"))]
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Natural {
    /// The digits in base 10^16, the lowest first. The highest is never 0.
    limbs: Vec<u64>,
}

impl Natural {
    const LIMB_DIGITS: usize = 16;
    const BASE: u64 = 10u64.pow(Self::LIMB_DIGITS as u32);

    /// This number to the power `exponent`; 0^0 is 1. O(digits^2 / 256) of the result.
    ///
    /// # Panics
    /// If this number is above 1, and its digits times `exponent` are more than 100 million.
    pub fn pow(&self, exponent: u64) -> Self {
        if self.limbs.len() > 1 || self.limb(0) > 1 {
            let lower_limbs = self.limbs.len() - 1;
            let top_digits = self.limbs[lower_limbs].ilog10() as usize + 1;
            let digits = (lower_limbs * Self::LIMB_DIGITS + top_digits) as u64;
            let fits = digits.saturating_mul(exponent) <= 100_000_000;
            assert!(fits, "the digits times the exponent must be at most 100 million");
        }
        let mut power = Self::from(1);
        for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
            power = power.times(&power);
            if exponent >> bit & 1 == 1 {
                power = power.times(self);
            }
        }
        power
    }

    /// This number as a `u64`, if it fits. O(1).
    pub fn to_u64(&self) -> Option<u64> {
        if self.limbs.len() > 2 {
            return None;
        }
        self.limb(1).checked_mul(Self::BASE)?.checked_add(self.limb(0))
    }

    fn limb(&self, place: usize) -> u64 {
        self.limbs.get(place).copied().unwrap_or(0)
    }

    fn without_leading_zeros(mut self) -> Self {
        while self.limbs.last() == Some(&0) {
            self.limbs.pop();
        }
        self
    }

    pub(crate) fn plus(mut self, other: &Self) -> Self {
        self.limbs.resize(self.limbs.len().max(other.limbs.len()), 0);
        let mut carry = 0;
        for (place, limb) in self.limbs.iter_mut().enumerate() {
            let sum = *limb + other.limb(place) + carry;
            carry = u64::from(sum >= Self::BASE);
            *limb = sum - carry * Self::BASE;
        }
        if carry > 0 {
            self.limbs.push(carry);
        }
        self
    }

    fn minus(mut self, other: &Self) -> Self {
        assert!(self >= *other, "a difference must not be below 0");
        let mut borrow = 0;
        for (place, limb) in self.limbs.iter_mut().enumerate() {
            let taken = other.limb(place) + borrow;
            borrow = u64::from(*limb < taken);
            *limb = *limb + borrow * Self::BASE - taken;
        }
        self.without_leading_zeros()
    }

    fn times(&self, other: &Self) -> Self {
        // Within this limit, a whole column of products below 10^32 fits a `u128`.
        let fits = self.limbs.len().min(other.limbs.len()) <= 50_000_000 / Self::LIMB_DIGITS;
        assert!(fits, "one factor must have at most 50 million digits");
        let mut columns = vec![0; self.limbs.len() + other.limbs.len()];
        for (shift, &left) in self.limbs.iter().enumerate() {
            for (column, &right) in columns[shift..].iter_mut().zip(&other.limbs) {
                *column += u128::from(left) * u128::from(right);
            }
        }
        let mut limbs = Vec::with_capacity(columns.len());
        let mut carry = 0;
        for column in columns {
            let sum = column + carry;
            carry = sum / u128::from(Self::BASE);
            limbs.push((sum - carry * u128::from(Self::BASE)) as u64);
        }
        Self { limbs }.without_leading_zeros()
    }

    /// The quotient and the remainder.
    pub(crate) fn divided_by(mut self, divisor: u64) -> (Self, u64) {
        assert!(divisor > 0, "the divisor must be at least 1");
        let mut remainder = 0;
        for limb in self.limbs.iter_mut().rev() {
            let dividend = u128::from(remainder) * u128::from(Self::BASE) + u128::from(*limb);
            *limb = (dividend / u128::from(divisor)) as u64;
            remainder = (dividend % u128::from(divisor)) as u64;
        }
        (self.without_leading_zeros(), remainder)
    }
}

// With a second integer type here, the 2 in `Natural::from(2)` would not be taken for a `u64`.
impl From<u64> for Natural {
    fn from(number: u64) -> Self {
        Self { limbs: vec![number % Self::BASE, number / Self::BASE] }.without_leading_zeros()
    }
}

impl From<&Natural> for Natural {
    fn from(number: &Natural) -> Self {
        number.clone()
    }
}

impl std::str::FromStr for Natural {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.strip_prefix('+').unwrap_or(text).as_bytes();
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Err("a natural number must be written in decimal digits");
        }
        let append = |higher: u64, digit: &u8| 10 * higher + u64::from(digit - b'0');
        let limbs = digits.rchunks(Self::LIMB_DIGITS).map(|chunk| chunk.iter().fold(0, append));
        Ok(Self { limbs: limbs.collect() }.without_leading_zeros())
    }
}

impl std::fmt::Display for Natural {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut limbs = self.limbs.iter().rev();
        let mut text = limbs.next().unwrap_or(&0).to_string();
        for limb in limbs {
            text += &format!("{limb:016}");
        }
        out.pad_integral(true, "", &text)
    }
}

impl std::fmt::Debug for Natural {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Display::fmt(self, out)
    }
}

impl Ord for Natural {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_length = self.limbs.len().cmp(&other.limbs.len());
        by_length.then_with(|| self.limbs.iter().rev().cmp(other.limbs.iter().rev()))
    }
}

impl PartialOrd for Natural {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Into<Natural>> std::iter::Sum<T> for Natural {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), |total, term| total + term)
    }
}

impl<T: Into<Natural>> Add<T> for Natural {
    type Output = Natural;
    fn add(self, other: T) -> Natural {
        self.plus(&other.into())
    }
}

impl<T: Into<Natural>> Add<T> for &Natural {
    type Output = Natural;
    fn add(self, other: T) -> Natural {
        self.clone() + other
    }
}

impl<T: Into<Natural>> AddAssign<T> for Natural {
    fn add_assign(&mut self, other: T) {
        *self = std::mem::take(self) + other;
    }
}

impl<T: Into<Natural>> Sub<T> for Natural {
    type Output = Natural;
    fn sub(self, other: T) -> Natural {
        self.minus(&other.into())
    }
}

impl<T: Into<Natural>> Sub<T> for &Natural {
    type Output = Natural;
    fn sub(self, other: T) -> Natural {
        self.clone() - other
    }
}

impl<T: Into<Natural>> SubAssign<T> for Natural {
    fn sub_assign(&mut self, other: T) {
        *self = std::mem::take(self) - other;
    }
}

impl<T: Into<Natural>> Mul<T> for Natural {
    type Output = Natural;
    fn mul(self, other: T) -> Natural {
        self.times(&other.into())
    }
}

impl<T: Into<Natural>> Mul<T> for &Natural {
    type Output = Natural;
    fn mul(self, other: T) -> Natural {
        self.times(&other.into())
    }
}

impl<T: Into<Natural>> MulAssign<T> for Natural {
    fn mul_assign(&mut self, other: T) {
        *self = std::mem::take(self) * other;
    }
}

impl Div<u64> for Natural {
    type Output = Natural;
    fn div(self, divisor: u64) -> Natural {
        let (quotient, _) = self.divided_by(divisor);
        quotient
    }
}

impl Div<u64> for &Natural {
    type Output = Natural;
    fn div(self, divisor: u64) -> Natural {
        self.clone() / divisor
    }
}

impl DivAssign<u64> for Natural {
    fn div_assign(&mut self, divisor: u64) {
        *self = std::mem::take(self) / divisor;
    }
}

impl Rem<u64> for Natural {
    type Output = u64;
    fn rem(self, divisor: u64) -> u64 {
        let (_, remainder) = self.divided_by(divisor);
        remainder
    }
}

impl Rem<u64> for &Natural {
    type Output = u64;
    fn rem(self, divisor: u64) -> u64 {
        self.clone() % divisor
    }
}

impl RemAssign<u64> for Natural {
    fn rem_assign(&mut self, divisor: u64) {
        *self = Self::from(std::mem::take(self) % divisor);
    }
}

/// `base` to the power `exponent`, exactly, in decimal. O(digits^2 / 256).
///
/// # Panics
/// If `base` is above 1, and its digits times `exponent` are more than 100 million.
///
/// ```
/// assert_eq!(hanoi::pow_decimal(2, 70), "1180591620717411303424");
/// ```
#[doc(alias("bigpow"))]
pub fn pow_decimal(base: u32, exponent: u32) -> String {
    Natural::from(u64::from(base)).pow(exponent.into()).to_string()
}
