//! The Cholesky factorization (`potrf`).

use std::ops::Range;

use super::field::subtract_multiple;
use super::rows::Square;
use super::strips::Strip;
use super::{Block, Field, Orientation, Processor, Row, Strips, WIDTH};

impl Orientation {
    /// That in which the named triangle of a Hermitian matrix is the lower one.
    pub fn of_triangle(lower: bool) -> Self {
        Self { transposed: !lower, conjugated: !lower, mirrored: false }
    }
}

/// Overwrites the lower triangle of `a` with `L`, where `a = L Lᴴ`. The other triangle does not matter,
/// and stays as it is.
///
/// Returns the first column whose pivot is not positive, if there is one.
pub fn cholesky<T: Field>(p: impl Processor<T>, a: &mut Strips<T>) -> Option<usize> {
    let update = |l: &[Row<T>], _: &(), Strip { first, width, rows }: Strip<T>| {
        subtract_outer_product(p, (&l[first..], 0..WIDTH), (&mut rows[first..], 0..width));
    };
    a.eliminate(p, |strip| factor(p, strip), update).err()
}

fn factor<T: Field>(p: impl Processor<T>, mut strip: Strip<T>) -> Result<(), usize> {
    for lanes @ Range { start, end } in strip.blocks() {
        let mut columns = strip.columns(&lanes);
        let outcome = p.vectorize(
            #[inline(always)]
            || factor_columns(columns.whole_mut()),
        );
        strip.set_columns(&lanes, columns.whole());
        outcome.map_err(|column| strip.first + start + column)?;
        if end < strip.width {
            // The factors share their rows with the lanes that change.
            let l = strip.rows[end..].to_vec();
            subtract_outer_product(p, (&l, lanes), (&mut strip.rows[end..], end..strip.width));
        }
    }
    Ok(())
}

/// `a -= l lᴴ`, on and below the diagonal. The first of `lanes` meets that in the first row.
fn subtract_outer_product<T: Field>(
    p: impl Processor<T>,
    (l, steps): (&[Row<T>], Range<usize>),
    (a, lanes): (&mut [Row<T>], Range<usize>),
) {
    let (mut adjoint, square) = (Square::ZERO, a[..lanes.len()].to_vec());
    for (lane, factors) in lanes.clone().zip(l) {
        steps.clone().for_each(|k| adjoint.0[k][lane] = -factors[k].conjugate());
    }
    p.add_strip_product((a, lanes.clone()), (l, steps), &adjoint.0);
    for ((diagonal, row), before) in lanes.zip(a).zip(square) {
        row[diagonal + 1..].copy_from_slice(&before[diagonal + 1..]);
    }
}

#[inline(always)]
fn factor_columns<T: Field>(mut a: Block<&mut [T]>) -> Result<(), usize> {
    for j in 0..a.columns {
        let [done, mut rest] = a.split(j);
        let (done, column) = (done.shared(), &mut rest.column_mut(0)[j..]);
        for k in 0..j {
            subtract_multiple(column, done.column(k)[j].conjugate(), &done.column(k)[j..]);
        }
        let pivot = column[0].real();
        if pivot <= 0.0 || pivot.is_nan() {
            return Err(j);
        }
        column[0] = pivot.sqrt().into();
        for element in &mut column[1..] {
            *element = *element / pivot.sqrt();
        }
    }
    Ok(())
}
