//! Factorizations and triangular systems, whose inner loops run on the kernels.

use std::sync::{Arc, Once};

use shlo_ops::custom_call::{CustomCall, Lapack};
use shlo_ops::op::AnyOp;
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

/// Finds a call's LAPACK routine once, since that takes longer than solving a small problem.
impl FastPath for CustomCall {
    type Plan = Arc<dyn AnyOp>;

    fn plan(&self, op: &Signature, isa: Isa) -> Result<Option<Self::Plan>> {
        let Some(target) = self.built_in(op) else { return Ok(None) };
        let plan = target.downcast::<Lapack>().map_or(Ok(None), |routine| routine.plan(op, isa))?;
        Ok(plan.map(|()| target))
    }

    fn run(&self, target: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        target.downcast::<Lapack>().expect("only a routine is planned").run(&(), isa, io)
    }
}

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
