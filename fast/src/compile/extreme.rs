//! The extreme of a few floats, and perhaps its index. The body is long because of NaNs and ties, which are rare.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::{InstBuilder, Value as Register};
use shlo_ops::ir::Operation;
use shlo_ops::reduction::Operator;
use shlo_ops::reduction::reduce::Reduce;

use super::compiler::Compiler;
use super::packs::{Packing, row_of};
use super::values::{Held, Number, count};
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
        let element = inputs[0].tensor().element;
        let zero = Number::from(self.word(element, Word::default()));
        let mut operands = vec![(element, vec![zero; count(&op.results[0])])];
        for (input, init) in inputs.iter().zip(init_values) {
            operands.extend(self.init_and_terms(input, init, reduce));
        }

        // Cranelift finds that the three searches are one.
        let mut part = |result: ElementType, pick: fn(Found) -> Register| {
            self.each_place(
                &operands,
                (result, row_of(&op.results[0])),
                &mut |compiler, numbers| {
                    let (values, indices) =
                        numbers[1..].split_at((numbers.len() - 1) / inputs.len());
                    Some(pick(compiler.search(extreme, values, indices, numbers[0].bits)).into())
                },
            )
        };
        let doubts = part(ElementType::Bool, |found| found.is_unusual)?;
        let mut results = vec![Held::from(part(element, |found| found.best)?)];
        if let Some(indices) = inputs.get(1) {
            results.push(part(indices.tensor().element, |found| found.winner)?.into());
        }
        let is_unusual = self.any(&doubts);
        let [unusual, end] = [(); 2].map(|()| self.b.create_block());
        let packing =
            |var| if self.is_packed(&doubts) { self.packing(var) } else { Packing::scalar(var) };
        let parts = Vec::from_iter(op.results.iter().map(|var| (var, packing(var))));
        let arguments = self.arguments(&parts, &results);
        self.b.ins().brif(is_unusual, unusual, &[], end, &arguments);

        self.b.set_cold_block(unusual);
        self.b.switch_to_block(unusual);
        let folded = self.reduce(op, reduce)?;
        let arguments = self.arguments(&parts, &folded);
        self.b.ins().jump(end, &arguments);
        self.b.switch_to_block(end);
        Some(self.parameters(end, &parts))
    }

    /// `values` and `indices`, if there are any, start with the initial ones.
    fn search(
        &mut self,
        extreme: Operator,
        values: &[Number],
        indices: &[Number],
        zero: Register,
    ) -> Found {
        let mut best = values[0].value;
        let (mut winner, mut doubts) = (indices.first().map_or(best, |init| init.bits), Vec::new());
        for (at, &Number { value, .. }) in values.iter().enumerate().skip(1) {
            let (low, high) =
                if extreme == Operator::Maximum { (best, value) } else { (value, best) };
            let is_better = self.b.ins().fcmp(FloatCC::LessThan, low, high);
            best = self.choose(is_better, value, best);
            if let Some([previous, index]) = indices.get(at - 1..=at) {
                doubts.push(self.b.ins().icmp(IntCC::SignedLessThan, index.bits, previous.bits));
                winner = self.choose(is_better, index.bits, winner);
            }
        }
        for pair in values.chunks(2) {
            let (a, b) = (pair[0].value, pair[pair.len() - 1].value);
            doubts.push(self.b.ins().fcmp(FloatCC::Unordered, a, b));
        }
        let is_zero = self.b.ins().fcmp(FloatCC::Equal, best, zero);
        let is_unusual = doubts.into_iter().fold(is_zero, |a, b| self.b.ins().bor(a, b));
        if self.lanes > 1 {
            self.taken("while.packed_extreme");
        }
        Found { best, winner, is_unusual }
    }
}

struct Found {
    best: Register,
    /// Its index, if there are indices.
    winner: Register,
    is_unusual: Register,
}
