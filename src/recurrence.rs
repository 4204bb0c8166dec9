//! Linear recurrences at any n.

/// Term `n` of t(n) = `factors[0]` t(n-1) + `factors[1]` t(n-2) + ... + `extra`, modulo
/// `modulus`, where `first` is t(0), t(1), .... O(k^2 log n) for k factors.
///
/// # Panics
/// If `modulus` is 0, or `first` and `factors` differ in length.
///
/// ```
/// // Cyclic Hanoi, two steps round: r(n) = 2r(n-1) + 2r(n-2) + 3.
/// let cyclic = |n| hanoi::recurrence_mod(&[0, 2], &[2, 2], 3, n, 1_000_000);
/// assert_eq!([cyclic(3), cyclic(10)], [21, 24_959]);
/// ```
#[doc(alias("linear_recurrence", "matpow", "fibonacci"))]
pub fn recurrence_mod(first: &[i64], factors: &[i64], extra: i64, n: u64, modulus: u64) -> u64 {
    assert!(modulus > 0, "the modulus must be at least 1");
    assert!(first.len() == factors.len(), "there must be as many first terms as factors");
    let reduce = |value: i128| value.rem_euclid(modulus.into()) as u64;
    let mut terms: Vec<u64> = first.iter().map(|&term| reduce(term.into())).collect();
    let mut next_term = reduce(extra.into());
    for (&term, &factor) in terms.iter().rev().zip(factors) {
        next_term = add_product(next_term, term, reduce(factor.into()), modulus);
    }
    terms.push(next_term);

    // Subtracting the rule for t(n-1) from the rule for t(n) removes `extra`. The new rule has one
    // more factor: the differences of the list -1, `factors`, 0.
    let padded = [&[-1], factors, &[0]].concat();
    let difference = |pair: &[i64]| reduce(i128::from(pair[1]) - i128::from(pair[0]));
    let rule: Vec<u64> = padded.windows(2).map(difference).collect();

    let weights = weights_of_term(n, &rule, modulus);
    let weighted_terms = weights.iter().zip(&terms);
    weighted_terms.fold(0, |sum, (&weight, &term)| add_product(sum, weight, term, modulus))
}

/// Term `n` as a weighted sum of t(0), t(1), ..., when t(n) = `rule[0]` t(n-1) + ....
///
/// Write x^n for t(n). The rule then lowers any power of x to a sum of the first few, so repeated
/// squaring gives x^n as such a sum.
fn weights_of_term(n: u64, rule: &[u64], modulus: u64) -> Vec<u64> {
    let mut weights = vec![1];
    for bit in (0..u64::BITS - n.leading_zeros()).rev() {
        // Square the polynomial, and multiply it by x if this binary digit of n is 1.
        let shift = (n >> bit & 1) as usize;
        let mut square = vec![0; 2 * weights.len()];
        for (degree, &left) in weights.iter().enumerate() {
            for (sum, &right) in square[degree + shift..].iter_mut().zip(&weights) {
                *sum = add_product(*sum, left, right, modulus);
            }
        }
        // Lower its highest power by the rule, until only the first few are left.
        while square.len() > rule.len() {
            let highest = square.pop().unwrap_or(0);
            for (sum, &factor) in square.iter_mut().rev().zip(rule) {
                *sum = add_product(*sum, highest, factor, modulus);
            }
        }
        weights = square;
    }
    weights
}

/// `sum` + `left` * `right`, modulo `modulus`.
fn add_product(sum: u64, left: u64, right: u64, modulus: u64) -> u64 {
    ((u128::from(sum) + u128::from(left) * u128::from(right)) % u128::from(modulus)) as u64
}
