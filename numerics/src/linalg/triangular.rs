//! Triangular systems with many right-hand sides (`trsm`).

use super::block::{GROUP, NARROW, middle};
use super::field::{divide, subtract_multiple};
use super::{Block, Field, Matrix, Processor};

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
    /// Returns `x`. Only the named triangle of `a` matters, less its diagonal if that is a unit one.
    pub fn solve<T: Field>(&self, p: impl Processor<T>, a: Matrix<T>, b: Matrix<T>) -> Matrix<T> {
        // `x op(a) = b` is `op(a)ᵀ xᵀ = bᵀ`, and an upper system is the mirror image of a lower one.
        let transposed = (self.transpose != Transpose::None) == self.left_side;
        let mut a = if transposed { a.transposed(p) } else { a };
        let mut x = if self.left_side { b } else { b.transposed(p) };
        if self.transpose == Transpose::Adjoint {
            a.conjugate();
        }
        let is_mirrored = self.lower == transposed;
        if is_mirrored {
            a.reverse();
            x.reverse();
        }
        substitute(p, a.whole(), x.whole_mut(), self.unit_diagonal);
        if is_mirrored {
            x.reverse();
        }
        if self.left_side { x } else { x.transposed(p) }
    }
}

/// Overwrites `x` with `l⁻¹ x`, for the lower triangle of `l`.
pub(super) fn substitute<T: Field>(
    p: impl Processor<T>,
    l: Block<&[T]>,
    mut x: Block<&mut [T]>,
    unit_diagonal: bool,
) {
    let (n, all) = (l.rows, 0..x.columns);
    if n > NARROW {
        let half = middle(n);
        substitute(p, l.part(0..half, 0..half), x.part(0..half, all.clone()), unit_diagonal);
        let solved = x.shared().part(0..half, all.clone()).negated();
        p.add_product(x.part(half..n, all.clone()), l.part(half..n, 0..half), solved.whole());
        return substitute(p, l.part(half..n, half..n), x.part(half..n, all), unit_diagonal);
    }
    p.for_each(4 * n * n * x.columns, x.groups(), &|(_, mut x)| {
        // The rows of a group are copied out, so that vectors can run along them.
        let mut rows = [[T::ZERO; GROUP]; NARROW];
        for j in 0..x.columns {
            rows.iter_mut().zip(x.column_mut(j)).for_each(|(row, element)| row[j] = *element);
        }
        p.vectorize(
            #[inline(always)]
            || {
                for k in 0..n {
                    let (solved, below) =
                        rows[k..].split_first_mut().expect("there is a row for each step");
                    if !unit_diagonal {
                        divide(&mut solved[..x.columns], l.column(k)[k]);
                    }
                    for (row, &factor) in below.iter_mut().zip(&l.column(k)[k + 1..]) {
                        subtract_multiple(&mut row[..x.columns], factor, solved);
                    }
                }
            },
        );
        for j in 0..x.columns {
            rows.iter().zip(x.column_mut(j)).for_each(|(row, element)| *element = row[j]);
        }
    });
}
