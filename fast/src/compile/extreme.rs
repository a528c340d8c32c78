//! The extreme of a few floats, and perhaps its index. The body is long because of NaNs and ties, which are rare.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::{BlockArg, InstBuilder};
use shlo_ops::ir::Operation;
use shlo_ops::reduction::Operator;
use shlo_ops::reduction::reduce::Reduce;

use super::compiler::Compiler;
use super::sums::slices;
use super::values::Held;
use crate::paths::reduction::extreme_of;
use crate::prelude::*;

impl Compiler<'_> {
    /// `Maximum` if `reduce` is a maximum or an argmax of floats that the processor computes in, `Minimum`
    /// for a minimum or an argmin.
    pub fn extreme(&self, reduce: &Operation) -> Option<Operator> {
        let (body, module) = (&reduce.regions[0], &self.target.module);
        match Vec::from_iter(reduce.results.iter().map(|var| var.tensor().element))[..] {
            [ElementType::F32 | ElementType::F64] => Operator::of(body, module)
                .filter(|operator| matches!(operator, Operator::Maximum | Operator::Minimum)),
            [ElementType::F32 | ElementType::F64, ElementType::I32 | ElementType::I64] => {
                extreme_of(body, &LaneProgram::from_region(body, module)?)
            }
            _ => None,
        }
    }

    /// Takes the first of the extremes. The body decides only if there is a NaN, if the indices fall, or if
    /// the extreme is a zero, whose sign may matter.
    pub fn first_extreme(
        &mut self,
        op: &Operation,
        reduce: &Reduce,
        extreme: Operator,
    ) -> Option<Vec<Held>> {
        self.taken("while.extreme");
        let (inputs, init_values) = op.operands.split_at(op.results.len());
        let (values, init) = (self.numbers(&inputs[0]), self.numbers(&init_values[0])[0]);
        let indices = (inputs.get(1).zip(init_values.get(1)))
            .map(|(indices, init)| (self.numbers(indices), self.numbers(init)[0].bits));
        let [unusual, end] = [(); 2].map(|()| self.b.create_block());
        for pair in [&values[..], &[init]].concat().chunks(2) {
            let has_nan =
                self.b.ins().fcmp(FloatCC::Unordered, pair[0].value, pair[pair.len() - 1].value);
            let next = self.b.create_block();
            self.b.ins().brif(has_nan, unusual, &[], next, &[]);
            self.b.switch_to_block(next);
        }

        let mut is_unusual = self.word(ElementType::Bool, Word::default());
        let zero = self.word(op.results[0].tensor().element, Word::default());
        let (mut extremes, mut winners) = (Vec::new(), Vec::new());
        for slice in slices(&inputs[0].tensor().sizes(), &reduce.dimensions) {
            let (mut best, mut wins) = (init.value, Vec::new());
            for value in slice.iter().map(|&at| values[at].value) {
                let (low, high) =
                    if extreme == Operator::Maximum { (best, value) } else { (value, best) };
                let is_better = self.b.ins().fcmp(FloatCC::LessThan, low, high);
                best = self.b.ins().select(is_better, value, best);
                wins.push(is_better);
            }
            let is_zero = self.b.ins().fcmp(FloatCC::Equal, best, zero);
            is_unusual = self.b.ins().bor(is_unusual, is_zero);
            extremes.push(best);

            let Some((indices, init)) = &indices else { continue };
            let (mut winner, mut previous) = (*init, *init);
            for (index, wins) in slice.iter().map(|&at| indices[at].bits).zip(wins) {
                let is_earlier = self.b.ins().icmp(IntCC::SignedLessThan, index, previous);
                (is_unusual, previous) = (self.b.ins().bor(is_unusual, is_earlier), index);
                winner = self.b.ins().select(wins, index, winner);
            }
            winners.push(winner);
        }
        let arguments: Vec<_> = extremes.into_iter().chain(winners).map(BlockArg::from).collect();
        self.b.ins().brif(is_unusual, unusual, &[], end, &arguments);

        self.b.set_cold_block(unusual);
        self.b.switch_to_block(unusual);
        let folded = self.reduce(op, reduce)?;
        let arguments = self.arguments(&[0, 1][..folded.len()], &folded, &op.results);
        self.b.ins().jump(end, &arguments);
        self.b.switch_to_block(end);
        Some(op.results.iter().map(|var| self.parameters(end, var)).collect())
    }
}
