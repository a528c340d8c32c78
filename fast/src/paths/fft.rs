//! `fft` with several transforms in the lanes of a vector.

use shlo_ops::solvers::fft::{Fft, transform};

use crate::prelude::*;

impl FastPath for Fft {
    type Plan = Option<shlo_numerics::fft::Fft>;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        self.transforms(op).map(Some)
    }

    fn run(&self, plan: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        transform(plan, io, |fft, input, output| {
            shlo_kernels::fft::transform(isa, fft, input, output)
        })
    }
}
