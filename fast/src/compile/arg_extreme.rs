//! An argmax or an argmin of a few floats. Its body is long because of NaNs and ties, which are rare.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::{BlockArg, InstBuilder};
use shlo_ops::ir::Operation;
use shlo_ops::reduction::Operator;
use shlo_ops::reduction::reduce::Reduce;

use super::compiler::Compiler;
use super::sums::reduced_slices;
use super::values::Held;
use crate::paths::reduction::extreme_of;
use crate::prelude::*;

impl Compiler<'_> {
    /// `Maximum` if `reduce` is an argmax of floats that the processor computes in, `Minimum` for an argmin.
    pub fn extreme(&self, reduce: &Operation) -> Option<Operator> {
        let ([values, indices], body) = (&reduce.results[..], &reduce.regions[0]) else {
            return None;
        };
        let is_plain = matches!(values.tensor().element, ElementType::F32 | ElementType::F64)
            && matches!(indices.tensor().element, ElementType::I32 | ElementType::I64);
        extreme_of(body, &is_plain.then(|| LaneProgram::from_region(body, &self.target.module))??)
    }

    /// Takes the first of the extremes. The body decides only if there is a NaN, if the indices fall, or if
    /// the extreme is a zero, whose sign may matter.
    pub fn arg_extreme(
        &mut self,
        op: &Operation,
        reduce: &Reduce,
        extreme: Operator,
    ) -> Option<Vec<Held>> {
        self.taken("while.arg_extreme");
        let [values, indices, init_value, init_index] =
            [0, 1, 2, 3].map(|at| self.numbers(&op.operands[at]));
        let (slices, init) = (reduced_slices(op, reduce), (init_value[0], init_index[0].bits));
        let [unusual, end] = [(); 2].map(|()| self.b.create_block());
        for pair in [&values[..], &init_value].concat().chunks(2) {
            let has_nan =
                self.b.ins().fcmp(FloatCC::Unordered, pair[0].value, pair[pair.len() - 1].value);
            let next = self.b.create_block();
            self.b.ins().brif(has_nan, unusual, &[], next, &[]);
            self.b.switch_to_block(next);
        }

        let mut is_unusual = self.word(ElementType::Bool, Word::default());
        let zero = self.word(op.results[0].tensor().element, Word::default());
        let (mut extremes, mut winners) = (Vec::new(), Vec::new());
        for slice in &slices {
            let (mut best, mut winner, mut previous) = (init.0.value, init.1, init.1);
            for (value, index) in slice.iter().map(|&at| (values[at].value, indices[at].bits)) {
                let is_earlier = self.b.ins().icmp(IntCC::SignedLessThan, index, previous);
                (is_unusual, previous) = (self.b.ins().bor(is_unusual, is_earlier), index);
                let (low, high) =
                    if extreme == Operator::Maximum { (best, value) } else { (value, best) };
                let wins = self.b.ins().fcmp(FloatCC::LessThan, low, high);
                best = self.b.ins().select(wins, value, best);
                winner = self.b.ins().select(wins, index, winner);
            }
            let is_zero = self.b.ins().fcmp(FloatCC::Equal, best, zero);
            is_unusual = self.b.ins().bor(is_unusual, is_zero);
            extremes.push(best);
            winners.push(winner);
        }
        let arguments: Vec<_> = extremes.into_iter().chain(winners).map(BlockArg::from).collect();
        self.b.ins().brif(is_unusual, unusual, &[], end, &arguments);

        self.b.set_cold_block(unusual);
        self.b.switch_to_block(unusual);
        let folded = self.reduce(op, reduce)?;
        let arguments = self.arguments(&[0, 1], &folded, &op.results);
        self.b.ins().jump(end, &arguments);
        self.b.switch_to_block(end);
        Some(op.results.iter().map(|var| self.parameters(end, var)).collect())
    }
}
