//! What runs the inner loops of the routines. No choice changes a bit of any result.

use std::ops::Range;

use super::{Block, Field, Row, WIDTH};

/// The provided methods are the definitions.
pub trait Processor<T: Field>: Copy + Sync {
    /// Runs `body`, whose loops may be vectorised as far as it is inlined.
    #[inline(always)]
    fn vectorize<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    /// Does `task` for each of `parts`, in any order. Together they visit about so many `elements`.
    fn for_each<P: Send>(
        self,
        _elements: usize,
        parts: impl Iterator<Item = P>,
        task: &(dyn Fn(P) + Sync),
    ) {
        parts.for_each(task);
    }

    /// `c += a b`. Each element takes its products one by one, in ascending order.
    fn add_product(self, mut c: Block<&mut [T]>, a: Block<&[T]>, b: Block<&[T]>) {
        for j in 0..c.columns {
            for (k, &factor) in b.column(j).iter().enumerate() {
                let pairs = c.column_mut(j).iter_mut().zip(a.column(k));
                pairs.for_each(|(sum, &x)| *sum = sum.plus_product(x, factor));
            }
        }
    }

    /// The same for strips: lane `j` of `c[i]` takes `a[i][k] · b[k][j]` for each `k` of `steps`, for each
    /// `j` of `lanes`. Those start at a multiple of 8, and the lanes after them may change too.
    fn add_strip_product(
        self,
        (c, lanes): (&mut [Row<T>], Range<usize>),
        (a, steps): (&[Row<T>], Range<usize>),
        b: &[Row<T>; WIDTH],
    ) {
        for (sums, factors) in c.iter_mut().zip(a) {
            for k in steps.clone() {
                let pairs = sums[lanes.clone()].iter_mut().zip(&b[k][lanes.clone()]);
                pairs.for_each(|(sum, &x)| *sum = sum.plus_product(factors[k], x));
            }
        }
    }
}

/// One thread, and no special instructions.
#[derive(Clone, Copy)]
pub struct Plain;

impl<T: Field> Processor<T> for Plain {}
