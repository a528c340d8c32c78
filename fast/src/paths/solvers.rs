//! Factorizations and triangular systems, whose inner loops run on the kernels.

use std::sync::Once;

use shlo_ops::custom_call::Lapack;
use shlo_ops::solvers::cholesky::Cholesky;
use shlo_ops::solvers::triangular_solve::TriangularSolve;

use crate::prelude::*;

macro_rules! on_kernels {
    ($($op:ty),*) => {$(
        impl FastPath for $op {
            type Plan = ();

            fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
                keep_freed_matrices();
                Ok(op.tensor(0)?.element.is_float().then_some(()))
            }

            fn run(&self, (): &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
                self.evaluate_on(isa, io)
            }
        }
    )*};
}

on_kernels!(Cholesky, Lapack, TriangularSolve);

/// glibc gives freed memory back to the system beyond twice the largest block that it has seen freed, up
/// to 32 MB. A solver would then spend half of its time faulting in the pages of its next matrices.
fn keep_freed_matrices() {
    static FREED: Once = Once::new();
    FREED.call_once(|| {
        let mut block = Vec::<u8>::new();
        if block.try_reserve(30 << 20).is_ok() {
            std::hint::black_box(block);
        }
    });
}
