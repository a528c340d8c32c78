//! `rng_bit_generator` with a block of the stream in each lane.

use shlo_ops::random::rng_bit_generator::RngBitGenerator;

use crate::prelude::*;

impl FastPath for RngBitGenerator {
    type Plan = ();

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        self.supported(op).map(Some)
    }

    fn run(&self, (): &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        self.generate(io, |stream, words| shlo_kernels::random::fill(isa, stream, words))
    }
}
