//! Singular values of a real bidiagonal matrix, by Demmel and Kahan's QR iteration (`bdsqr`).

use std::ops::Range;

use super::field::first_largest;
use super::rotation::{Rotated, Rotation};
use super::{Field, Processor, ROUNDOFF, Svd};

const TOLERANCE: f64 = 98.7 * ROUNDOFF;
const SWEEPS_PER_VALUE: usize = 30;

/// `u B vᴴ`, where `B` has diagonal `d` and superdiagonal `e`.
pub(super) struct Bidiagonal<T, P> {
    pub d: Vec<f64>,
    pub e: Vec<f64>,
    pub u: Rotated<T, P>,
    pub v: Rotated<T, P>,
}

impl<T: Field, P: Processor<T>> Bidiagonal<T, P> {
    /// Becomes its own adjoint, rotated back to upper bidiagonal form.
    pub fn take_adjoint(&mut self) {
        std::mem::swap(&mut self.u, &mut self.v);
        for i in 0..self.e.len() {
            let rotation;
            (rotation, self.d[i]) = Rotation::annihilating(self.d[i], self.e[i]);
            (self.e[i], self.d[i + 1]) = rotation.apply(0.0, self.d[i + 1]);
            self.u.rotate(rotation, i, i + 1);
        }
    }

    pub fn diagonalize(mut self) -> Option<Svd<T>> {
        let n = self.d.len();
        let smallest = lower_bounds(&self.d, &self.e).fold(f64::INFINITY, f64::min);
        let negligible = (TOLERANCE * smallest / (n as f64).sqrt()).max(1e-290);
        let mut sweeps = 0..SWEEPS_PER_VALUE * n;
        let (mut end, mut previous, mut upwards) = (n, 0..0, false);
        while end > 0 {
            let first = (1..end).rfind(|&i| self.e[i - 1].abs() <= negligible).unwrap_or(0);
            if first > 0 {
                self.e[first - 1] = 0.0;
            }
            if end - first > 2 {
                // A new block is swept from its larger end.
                if first >= previous.end || end <= previous.start {
                    upwards = self.d[first].abs() < self.d[end - 1].abs();
                }
                if self.split_or_sweep(first..end, upwards) {
                    sweeps.next()?;
                    previous = first..end;
                }
                continue;
            }
            if end - first == 2 {
                let (i, k) = (first, first + 1);
                let (values, left, right) = diagonalize_pair(self.d[i], self.e[i], self.d[k]);
                [self.d[i], self.d[k]] = values;
                self.u.rotate(left, i, k);
                self.v.rotate(right, i, k);
            }
            end = first;
        }
        Some(self.sorted())
    }

    /// Returns whether it swept the block.
    fn split_or_sweep(&mut self, block: Range<usize>, upwards: bool) -> bool {
        let (order, first, last) = (self.d.len(), block.start, block.end - 1);
        let (d, e) = (&mut self.d[block], &mut self.e[first..last]);
        // Sweeping upwards is sweeping the mirrored transpose downwards.
        let mirror = |d: &mut [f64], e: &mut [f64]| {
            if upwards {
                d.reverse();
                e.reverse();
            }
        };
        let (u, v) = if upwards { (&mut self.v, &mut self.u) } else { (&mut self.u, &mut self.v) };
        let rotate = |i: usize, left: Rotation, right: Rotation| {
            let (j, k) =
                if upwards { (last - i, last - i - 1) } else { (first + i, first + i + 1) };
            u.rotate(left, j, k);
            v.rotate(right, j, k);
        };
        mirror(d, e);
        let smallest = smallest_bound(d, e);
        match smallest {
            Err(link) => e[link] = 0.0,
            Ok(smallest) => match shift(d, e, smallest, order) {
                Some(shift) => shifted_sweep(d, e, shift, rotate),
                None => zero_shift_sweep(d, e, rotate),
            },
        }
        mirror(d, e);
        smallest.is_ok()
    }

    fn sorted(self) -> Svd<T> {
        let (mut values, mut u, mut v) = (self.d, self.u.finish(), self.v.finish());
        for (j, value) in values.iter_mut().enumerate() {
            if *value < 0.0 {
                v.scale_column(j, -T::ONE);
            }
            *value = value.abs();
        }
        for j in 0..values.len() {
            let largest = j + first_largest(values[j..].iter().copied());
            values.swap(j, largest);
            u.swap_columns(j, largest);
            v.swap_columns(j, largest);
        }
        Svd { u, values, v }
    }
}

/// For each row, an estimate of the smallest singular value of the block that ends there.
fn lower_bounds(d: &[f64], e: &[f64]) -> impl Iterator<Item = f64> {
    let links = std::iter::once(&0.0).chain(e);
    d.iter().zip(links).scan(1.0, |bound: &mut f64, (d, e)| {
        *bound = if *bound == 0.0 { 0.0 } else { d.abs() * (*bound / (*bound + e.abs())) };
        Some(*bound)
    })
}

/// The least of the [`lower_bounds`]; or else a link whose removal changes no singular value by more than
/// the relative tolerance.
fn smallest_bound(d: &[f64], e: &[f64]) -> Result<f64, usize> {
    let last = e.len() - 1;
    if e[last].abs() <= TOLERANCE * d[last + 1].abs() {
        return Err(last);
    }
    lower_bounds(d, e).enumerate().try_fold(f64::INFINITY, |smallest, (row, bound)| {
        match e.get(row) {
            Some(link) if link.abs() <= TOLERANCE * bound => Err(row),
            _ => Ok(smallest.min(bound)),
        }
    })
}

/// The shift for the next sweep, unless shifting would spoil the small singular values.
fn shift(d: &[f64], e: &[f64], smallest: f64, order: usize) -> Option<f64> {
    let largest = d.iter().chain(e).fold(0.0, |most, x| x.abs().max(most));
    if order as f64 * TOLERANCE * (smallest / largest) <= ROUNDOFF {
        return None;
    }
    let last = e.len() - 1;
    let ([_, shift], ..) = diagonalize_pair(d[last], e[last], d[last + 1]);
    let ratio = shift / d[0];
    (ratio * ratio >= ROUNDOFF).then_some(shift.abs())
}

fn zero_shift_sweep(
    d: &mut [f64],
    e: &mut [f64],
    mut rotate: impl FnMut(usize, Rotation, Rotation),
) {
    let (mut left, mut right) = (Rotation::IDENTITY, Rotation::IDENTITY);
    for i in 0..e.len() {
        let length;
        (right, length) = Rotation::annihilating(d[i] * right.cos, e[i]);
        if i > 0 {
            e[i - 1] = left.sin * length;
        }
        (left, d[i]) = Rotation::annihilating(left.cos * length, d[i + 1] * right.sin);
        rotate(i, left, right);
    }
    let last = e.len();
    (e[last - 1], d[last]) = left.apply(0.0, d[last] * right.cos);
}

fn shifted_sweep(
    d: &mut [f64],
    e: &mut [f64],
    shift: f64,
    mut rotate: impl FnMut(usize, Rotation, Rotation),
) {
    let mut lead = (d[0].abs() - shift) * (d[0].signum() + shift / d[0]);
    let mut bulge = e[0];
    for i in 0..e.len() {
        let (right, length) = Rotation::annihilating(lead, bulge);
        if i > 0 {
            e[i - 1] = length;
        }
        (lead, e[i]) = right.apply(d[i], e[i]);
        (bulge, d[i + 1]) = right.apply(0.0, d[i + 1]);
        let left;
        (left, d[i]) = Rotation::annihilating(lead, bulge);
        (lead, d[i + 1]) = left.apply(e[i], d[i + 1]);
        if let Some(next) = e.get_mut(i + 1) {
            (bulge, *next) = left.apply(0.0, *next);
        }
        rotate(i, left, right);
    }
    e[e.len() - 1] = lead;
}

/// The signed singular values of `[f g; 0 h]`, the larger first, and the left and right rotations
/// that give them (`lasv2`). `g` is not zero.
fn diagonalize_pair(f: f64, g: f64, h: f64) -> ([f64; 2], Rotation, Rotation) {
    if h.abs() > f.abs() {
        let (values, left, right) = diagonalize_pair(h, g, f);
        let mirrored = |Rotation { cos, sin }| Rotation { cos: sin, sin: cos };
        return (values, mirrored(right), mirrored(left));
    }
    if (f / g).abs() < ROUNDOFF {
        let (left, right) = (Rotation { cos: 1.0, sin: h / g }, Rotation { cos: f / g, sin: 1.0 });
        return ([g, f / g * h], left, right);
    }
    let (gap, slope) = ((f.abs() - h.abs()) / f.abs(), g / f);
    let (outer, inner) = (libm::hypot(2.0 - gap, slope), libm::hypot(gap, slope));
    let growth = 0.5 * (outer + inner);
    let tangent = (slope / (outer + 2.0 - gap) + slope / (inner + gap)) * (1.0 + growth);
    let (right, _) = Rotation::annihilating(2.0, tangent);
    let left =
        Rotation { cos: (right.cos + right.sin * slope) / growth, sin: h / f * right.sin / growth };
    ([f * growth, h / growth], left, right)
}
