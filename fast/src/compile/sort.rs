//! A sort of a few elements, each of which is stored at its rank. No comparison waits for another.

use cranelift_codegen::ir::{InstBuilder, types};
use shlo_ops::ir::Operation;
use shlo_ops::reduction::sort::Sort;

use super::compiler::Compiler;
use super::sums::slices;
use super::values::{Held, count};
use crate::paths::reduction::SortKeys;
use crate::prelude::*;

impl Compiler<'_> {
    /// Whether the lines of `op` are short, and its comparator is an order whatever the elements are.
    pub fn can_rank(&self, op: &Operation, sort: &Sort) -> bool {
        let (shape, comparator) = (op.operands[0].tensor().sizes(), &op.regions[0]);
        let module = &self.target.module;
        count(&op.operands[0]) <= tuning().unrolled_elements
            && shape[sort.adjusted_dimension(shape.len())] <= tuning().unrolled_elements / 2
            && SortKeys::of(comparator, module).is_some_and(|keys| keys.is_total())
    }

    pub fn sort(&mut self, op: &Operation, sort: &Sort) -> Option<Vec<Held>> {
        self.taken("while.sort");
        let (inputs, comparator) = (&op.operands, &op.regions[0]);
        let elements: Vec<_> = inputs.iter().map(|var| self.numbers(var)).collect();
        let results: Vec<_> =
            op.results.iter().map(|var| self.temporary(var)).collect::<Option<_>>()?;
        let shape = inputs[0].tensor().sizes();
        let d = sort.adjusted_dimension(shape.len());
        let stride: usize = shape[d + 1..].iter().product();
        for line in slices(&shape, &[d]) {
            let mut ranks = Vec::from_iter((0..line.len()).map(|at| self.index(at)));
            for later in 0..line.len() {
                for earlier in 0..later {
                    let pairs = elements
                        .iter()
                        .flat_map(|input| [later, earlier].map(|at| input[line[at]]));
                    let arguments: Vec<_> = pairs.map(|number| vec![number].into()).collect();
                    let is_less = self.region(comparator, &arguments, &[])?;
                    let is_less = self.numbers_in(&is_less[0], &comparator.returns[0])[0];
                    let overtakes = self.b.ins().uextend(types::I64, is_less.bits);
                    ranks[later] = self.b.ins().isub(ranks[later], overtakes);
                    ranks[earlier] = self.b.ins().iadd(ranks[earlier], overtakes);
                }
            }
            for ((input, var), &result) in elements.iter().zip(inputs).zip(&results) {
                let start = self.address(result);
                for (&position, &rank) in line.iter().zip(&ranks) {
                    let address = self.advanced(start, rank, stride * var.tensor().element.size());
                    self.store(input[position], address, line[0]);
                }
            }
        }
        Some(results.into_iter().map(Held::Memory).collect())
    }
}
