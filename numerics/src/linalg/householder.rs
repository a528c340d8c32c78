//! Householder reflectors (`larfg`, `larf`), and blocks of them (`larft`, `larfb`).

use std::ops::Range;

use super::block::NARROW;
use super::field::{divide, inner_product, norm, subtract_multiple};
use super::{Field, Matrix, Processor};

/// The most reflectors that are applied as one.
pub(super) const PANEL: usize = 32;

/// `H = I - tau v vᴴ`, acting on the coordinates from `start` on. `v` begins with 1.
pub(super) struct Reflector<T> {
    pub start: usize,
    pub v: Vec<T>,
    pub tau: T,
}

impl<T: Field> Reflector<T> {
    /// The reflector whose adjoint takes `x` to a real multiple of the first unit vector.
    /// Overwrites `x` with that multiple, followed by the rest of `v`.
    #[inline(never)]
    pub fn annihilating(p: impl Processor<T>, x: &mut [T], start: usize) -> Self {
        let alpha = x[0];
        if alpha.imaginary() == 0.0 && x[1..].iter().all(|&element| element == T::ZERO) {
            return Self::stored(x, start, T::ZERO);
        }
        let (mut length, mut scale) = (
            p.vectorize(
                #[inline(always)]
                || norm(x),
            ),
            1.0,
        );
        // A subnormal norm has too few bits to give an orthogonal reflector.
        if length < 1e-290 {
            scale = libm::scalbn(1.0, 600);
            x.iter_mut().for_each(|element| *element = *element * scale);
            length = norm(x);
        }
        let beta = -length.copysign(alpha.real());
        let divisor = x[0] - T::from(beta);
        p.vectorize(
            #[inline(always)]
            || divide(&mut x[1..], divisor),
        );
        x[0] = (beta / scale).into();
        Self::stored(x, start, -divisor / beta)
    }

    /// Reads back what [`Self::annihilating`] left in `x`.
    pub fn stored(x: &[T], start: usize, tau: T) -> Self {
        let mut v = x.to_vec();
        v[0] = T::ONE;
        Self { start, v, tau }
    }

    /// `x = H x`, or `Hᴴ x`, for the coordinates from `start` on.
    #[inline(always)]
    pub fn reflect(&self, x: &mut [T], adjoint: bool) {
        let tau = if adjoint { self.tau.conjugate() } else { self.tau };
        if tau != T::ZERO {
            subtract_multiple(x, tau * inner_product(&self.v, x), &self.v);
        }
    }

    /// `a = H a`, or `Hᴴ a`, in the given columns.
    pub fn apply_on_left(
        &self,
        p: impl Processor<T>,
        a: &mut Matrix<T>,
        columns: Range<usize>,
        adjoint: bool,
    ) {
        let reached = a.part(self.start..self.start + self.v.len(), columns);
        reached.for_each_column(
            p,
            2,
            #[inline(always)]
            |_, column| self.reflect(column, adjoint),
        );
    }

    /// `a = a H`, in the given rows.
    pub fn apply_on_right(&self, p: impl Processor<T>, a: &mut Matrix<T>, rows: Range<usize>) {
        if self.tau != T::ZERO && !rows.is_empty() {
            let reached = a.part(rows, self.start..self.start + self.v.len());
            let product = reached.shared().times(p, &self.v);
            reached.for_each_column(
                p,
                1,
                #[inline(always)]
                |j, column| self.finish_on_right(j, column, &product),
            );
        }
    }

    /// Gives column `start + j` of `a` that of `a H`, from the `product` of `a` and `v`.
    #[inline(always)]
    pub fn finish_on_right(&self, j: usize, column: &mut [T], product: &[T]) {
        subtract_multiple(column, self.tau * self.v[j].conjugate(), product);
    }
}

/// `a = Q a`, or `Qᴴ a`, in the given columns. `Q` is the product of at most a [`PANEL`] of reflectors,
/// each of which starts one further down.
pub(super) fn apply_panel<T: Field>(
    p: impl Processor<T>,
    panel: &[Reflector<T>],
    a: &mut Matrix<T>,
    columns: Range<usize>,
    adjoint: bool,
) {
    let count = panel.len();
    if count.min(columns.len()) <= NARROW {
        let in_turn = (0..count).map(|turn| &panel[if adjoint { turn } else { count - 1 - turn }]);
        return in_turn
            .for_each(|reflector| reflector.apply_on_left(p, a, columns.clone(), adjoint));
    }
    let (start, length) = (panel[0].start, panel[0].v.len());
    let v = Matrix::from_columns(length, count, |j| {
        std::iter::repeat_n(T::ZERO, j).chain(panel[j].v.iter().copied())
    });
    let v_adjoint = v.adjoint(p);
    // `Q = I + v t vᴴ`, for an upper triangular `t`.
    let mut t = v_adjoint.times(p, v.whole());
    for (j, Reflector { tau, .. }) in panel.iter().enumerate() {
        let mut column = vec![T::ZERO; count];
        (0..j).for_each(|k| subtract_multiple(&mut column[..=k], *tau * t[(k, j)], t.column(k)));
        column[j] = -*tau;
        t.column_mut(j).copy_from_slice(&column);
    }
    let (t, reached) =
        (if adjoint { t.adjoint(p) } else { t }, a.part(start..start + length, columns));
    let weights = t.times(p, v_adjoint.times(p, reached.shared()).whole());
    p.add_product(reached, v.whole(), weights.whole());
}

/// The first columns of the product of reflectors, each of which starts one further down.
pub(super) fn product<T: Field>(
    p: impl Processor<T>,
    factors: &[Reflector<T>],
    rows: usize,
    columns: usize,
) -> Matrix<T> {
    let mut q = Matrix::identity(rows, columns);
    for panel in factors.chunks(PANEL).rev() {
        apply_panel(p, panel, &mut q, panel[0].start..columns, false);
    }
    q
}
