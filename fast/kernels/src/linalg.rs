//! The inner loops of real factorizations: on vectors, on threads, and with their products on the GEMM.

use std::ops::Range;

use shlo_numerics::linalg::{Block, Processor, Row, WIDTH};

use crate::gemm::{Axis, Contraction, Operand, add_strip_product};
use crate::{Isa, taken, threads};

/// How many elements of columns one thread updates in a nanosecond.
const ELEMENTS_PER_NANO: usize = 16;

impl Processor<f64> for Isa {
    #[inline(always)]
    fn vectorize<R>(self, body: impl FnOnce() -> R) -> R {
        Isa::vectorize(self, body)
    }

    fn for_each<P: Send>(
        self,
        elements: usize,
        parts: impl Iterator<Item = P>,
        task: &(dyn Fn(P) + Sync),
    ) {
        threads::for_each_part(threads::worth(elements / ELEMENTS_PER_NANO), parts, task);
    }

    fn add_product(self, c: Block<&mut [f64]>, a: Block<&[f64]>, b: Block<&[f64]>) {
        taken("linalg.product");
        let [a_stride, b_stride, c_stride] =
            [a.stride, b.stride, c.stride].map(|stride| stride as isize);
        let output = [
            Axis { size: c.columns, strides: [b_stride, 0, c_stride] },
            Axis { size: c.rows, strides: [0, 1, 1] },
        ];
        let depth = Axis { size: a.columns, strides: [1, a_stride, 0] };
        Contraction::resuming(&output, &[depth]).run(
            self,
            Operand::Direct(b.elements),
            Operand::Direct(a.elements),
            c.elements,
        );
    }

    fn add_strip_product(
        self,
        c: (&mut [Row<f64>], Range<usize>),
        a: (&[Row<f64>], Range<usize>),
        b: &[Row<f64>; WIDTH],
    ) {
        if !c.0.is_empty() {
            taken("linalg.strips");
            add_strip_product(self, c, a, b);
        }
    }
}
