//! Singular values of a bidiagonal matrix, by counting those below a trial value.
//!
//! That is more arithmetic than the QR iteration, but no value waits for another.

use std::hint::select_unpredictable as select;

use super::{Field, Processor};

/// The QR iteration is faster on a smaller matrix.
const SMALLEST: usize = 32;
/// So many values are searched for side by side.
const LANES: usize = 32;

/// Those of the matrix with diagonal `d` and superdiagonal `e`, in descending order. `None` if it is
/// small, or if the squares of its elements are near the ends of the range.
pub(super) fn singular_values<T: Field>(
    p: impl Processor<T>,
    d: &[f64],
    e: &[f64],
) -> Option<Vec<f64>> {
    let is_safe = |x: &f64| *x == 0.0 || (1e-100..1e100).contains(&x.abs());
    (d.len() >= SMALLEST && d.iter().chain(e).all(is_safe)).then_some(())?;
    let links = e.iter().chain([&0.0]);
    let squares = Vec::from_iter(d.iter().zip(links).map(|(d, e)| [d * d, e * e]));
    let mut values = vec![0.0; d.len()];
    let parts = (0..).step_by(LANES).zip(values.chunks_mut(LANES));
    p.for_each(256 * d.len() * d.len(), parts, &|(first, values)| {
        let found = p.vectorize(
            #[inline(always)]
            || search(&squares, first),
        );
        values.iter_mut().zip(found).for_each(|(value, square)| *value = square.sqrt());
    });
    Some(values)
}

/// The squares of the values from number `first` on. Positive numbers are ordered as their bits are, so
/// each trial settles a bit, and small values get as many digits as large ones.
#[inline(always)]
fn search(squares: &[[f64; 2]], first: usize) -> [f64; LANES] {
    let mut found = [0.0f64; LANES];
    for bit in (0..63).rev() {
        let mut trials = found;
        trials.iter_mut().for_each(|trial| *trial = f64::from_bits(trial.to_bits() | 1 << bit));
        let counts = count_at_least(squares, &trials);
        for lane in 0..LANES {
            found[lane] = select(counts[lane] > (first + lane) as u64, trials[lane], found[lane]);
        }
    }
    found
}

/// How many squared values are at least each of `trials`: the pivots of `BᵀB - trial` that are not
/// negative, by the differential qd transform (`laneg`).
#[inline(always)]
fn count_at_least(squares: &[[f64; 2]], trials: &[f64; LANES]) -> [u64; LANES] {
    let (mut counts, mut carried) = ([0; LANES], [0.0; LANES]);
    for &[diagonal, link] in squares {
        for lane in 0..LANES {
            let shift = carried[lane] - trials[lane];
            let pivot = diagonal + shift;
            counts[lane] += u64::from(pivot >= 0.0);
            // A zero pivot makes the next one infinite, and the quotient of two such is 1.
            let share = shift / pivot;
            carried[lane] = select(link == 0.0, 0.0, select(share.is_nan(), 1.0, share) * link);
        }
    }
    counts
}
