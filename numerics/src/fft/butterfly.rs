//! The transform of 2, 4 or an odd number of points, of which the longer ones are made.

use num_complex::Complex64;

use super::dft::root_of_unity;
use super::lanes::{Point, Vector};

/// For each pair of opposite outputs of an odd radix, the root for each pair of opposite inputs.
pub(super) struct Roots(Vec<Complex64>);

impl Roots {
    pub fn new(radix: usize) -> Self {
        let pairs = 1..=radix / 2;
        let powers = pairs.clone().flat_map(|k| pairs.clone().map(move |q| k * q % radix));
        Self(powers.map(|power| root_of_unity(power, radix)).collect())
    }

    /// Transforms `radix` points that are `stride` apart, in place. `turn` gets each output but the
    /// first, with its number. An odd radix needs `room` for its pairs of inputs.
    #[inline(always)]
    pub fn butterfly<V: Vector>(
        &self,
        points: &mut [Point<V>],
        (radix, stride): (usize, usize),
        room: &mut [[Point<V>; 2]],
        turn: impl Fn(usize, Point<V>) -> Point<V>,
    ) {
        let first = points[0];
        if radix == 2 {
            let second = points[stride];
            (points[0], points[stride]) = (first + second, turn(1, first - second));
        } else if radix == 4 {
            let x = [first, points[stride], points[2 * stride], points[3 * stride]];
            let (even, odd) = (x[0] + x[2], x[1] + x[3]);
            let (plus, minus) = (x[0] - x[2]).plus_minus_i(x[1] - x[3]);
            (points[0], points[2 * stride]) = (even + odd, turn(2, even - odd));
            (points[stride], points[3 * stride]) = (turn(1, minus), turn(3, plus));
        } else {
            // Opposite points have conjugate roots: sums meet the cosines, differences the sines.
            let (pairs, mut total) = (&mut room[..radix / 2], first);
            for (index, pair) in pairs.iter_mut().enumerate() {
                let (low, high) =
                    (points[(index + 1) * stride], points[(radix - index - 1) * stride]);
                *pair = [low + high, low - high];
                total = total + pair[0];
            }
            points[0] = total;
            // Two pairs of outputs at a time hide the latency of their additions.
            for k in (0..pairs.len() / 2).map(|index| 2 * index + 1) {
                let [(low, high), (next_low, next_high)] = self.outputs([k, k + 1], first, pairs);
                for (q, output) in
                    [(k, low), (k + 1, next_low), (radix - k - 1, next_high), (radix - k, high)]
                {
                    points[q * stride] = turn(q, output);
                }
            }
            if pairs.len() % 2 == 1 {
                let k = pairs.len();
                let [(low, high)] = self.outputs([k], first, pairs);
                (points[k * stride], points[(k + 1) * stride]) = (turn(k, low), turn(k + 1, high));
            }
        }
    }

    /// The outputs with these `numbers`, each with its opposite.
    #[inline(always)]
    fn outputs<V: Vector, const COUNT: usize>(
        &self,
        numbers: [usize; COUNT],
        first: Point<V>,
        pairs: &[[Point<V>; 2]],
    ) -> [(Point<V>, Point<V>); COUNT] {
        let roots = numbers.map(
            #[inline(always)]
            |k| &self.0[(k - 1) * pairs.len()..][..pairs.len()],
        );
        let mut sums = [(first, first); COUNT];
        for ((cosines, sines), roots) in sums.iter_mut().zip(roots) {
            (*cosines, *sines) = (first + pairs[0][0] * roots[0].re, pairs[0][1] * roots[0].im);
        }
        for (q, &[sum, difference]) in pairs.iter().enumerate().skip(1) {
            for ((cosines, sines), roots) in sums.iter_mut().zip(roots) {
                (*cosines, *sines) =
                    (*cosines + sum * roots[q].re, *sines + difference * roots[q].im);
            }
        }
        for pair in &mut sums {
            *pair = pair.0.plus_minus_i(pair.1);
        }
        sums
    }
}
