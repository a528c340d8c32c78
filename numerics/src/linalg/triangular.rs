//! Triangular systems with many right-hand sides (`trsm`).

use std::ops::Range;

use super::block::NARROW;
use super::field::{divide, subtract_multiple};
use super::rows::Square;
use super::{Field, Orientation, Processor, Row, Strips, WIDTH};

/// What is done to the coefficient matrix before it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transpose {
    None,
    Plain,
    Adjoint,
}

/// The form of a system: `op(a) x = b` on the left side, or else `x op(a) = b`.
#[derive(Clone, Copy, Debug)]
pub struct TriangularSystem {
    pub left_side: bool,
    pub lower: bool,
    pub unit_diagonal: bool,
    pub transpose: Transpose,
}

impl TriangularSystem {
    /// Those of `a` and of `b` in which the system is a lower one, on the left side.
    pub fn orientations(&self) -> [Orientation; 2] {
        // `x op(a) = b` is `op(a)ᵀ xᵀ = bᵀ`, and an upper system is the mirror image of a lower one.
        let transposed = (self.transpose != Transpose::None) == self.left_side;
        let mirrored = self.lower == transposed;
        [
            Orientation { transposed, conjugated: self.transpose == Transpose::Adjoint, mirrored },
            Orientation { transposed: !self.left_side, conjugated: false, mirrored },
        ]
    }

    /// Overwrites `b` with `x`. Both operands have their [`Self::orientations`]. Only the named triangle of
    /// `a` matters, less its diagonal if that is a unit one.
    pub fn solve<T: Field>(&self, p: impl Processor<T>, a: &Strips<T>, b: &mut Strips<T>) {
        let Strips { rows: n, columns, .. } = *b;
        p.for_each(n * n * columns, (0..).step_by(WIDTH).zip(&mut b.strips), &|(first, x)| {
            let lanes = 0..WIDTH.min(columns - first);
            for (start, l) in (0..).step_by(WIDTH).zip(&a.strips) {
                let (l, x) =
                    ((&l[start..], 0..WIDTH.min(n - start)), (&mut x[start..], lanes.clone()));
                substitute(p, l, x, self.unit_diagonal);
            }
        });
    }
}

/// Solves for the rows of `x` that `steps` number, and eliminates them from the rows below. Lane `k` of
/// `l[k]` is on the diagonal.
pub(super) fn substitute<T: Field>(
    p: impl Processor<T>,
    (l, steps): (&[Row<T>], Range<usize>),
    (x, lanes): (&mut [Row<T>], Range<usize>),
    unit_diagonal: bool,
) {
    // With no rows below the first block, there are no products to prepare.
    if x.len() <= steps.end.min(steps.start + NARROW) {
        return substitute_block(p, (l, steps), (x, lanes), unit_diagonal);
    }
    let (mut negated, last) = (Square::ZERO, steps.end);
    let Square(negated) = &mut negated;
    for start in steps.clone().step_by(NARROW) {
        let end = last.min(start + NARROW);
        substitute_block(p, (l, start..end), (x, lanes.clone()), unit_diagonal);
        p.vectorize(
            #[inline(always)]
            || {
                (start..end)
                    .for_each(|k| negated[k].iter_mut().zip(&x[k]).for_each(|(to, &x)| *to = -x))
            },
        );
        p.add_strip_product((&mut x[end..last], lanes.clone()), (&l[end..], start..end), negated);
    }
    p.add_strip_product((&mut x[last..], lanes), (&l[last..], steps), negated);
}

/// [`substitute`] within the rows that `steps` number.
fn substitute_block<T: Field>(
    p: impl Processor<T>,
    (l, steps): (&[Row<T>], Range<usize>),
    (x, lanes): (&mut [Row<T>], Range<usize>),
    unit_diagonal: bool,
) {
    p.vectorize(
        #[inline(always)]
        || {
            for k in steps.clone() {
                let (solved, below) =
                    x[k..steps.end].split_first_mut().expect("k is before the end");
                if !unit_diagonal {
                    divide(&mut solved[lanes.clone()], l[k][k]);
                }
                for (row, factors) in below.iter_mut().zip(&l[k + 1..]) {
                    subtract_multiple(&mut row[lanes.clone()], factors[k], &solved[lanes.clone()]);
                }
            }
        },
    );
}
