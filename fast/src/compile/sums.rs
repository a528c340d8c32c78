//! Reductions and dots of a few terms, unrolled in the reference's order.

use cranelift_codegen::ir::InstBuilder;
use shlo_ops::ir::Operation;
use shlo_ops::linear_algebra::dot_general::DotGeneral;
use shlo_ops::reduction::Operator;
use shlo_ops::reduction::reduce::Reduce;

use super::compiler::Compiler;
use super::values::{Held, Number, count};
use crate::prelude::*;

/// How many products a dot may have for each element that another op may.
const PRODUCTS_PER_ELEMENT: usize = 8;

impl Compiler<'_> {
    pub fn reduce(&mut self, op: &Operation, reduce: &Reduce) -> Option<Vec<Held>> {
        taken("while.reduce");
        let (body, (inputs, init_values)) =
            (&op.regions[0], op.operands.split_at(op.results.len()));
        let is_tree = Operator::of(body, &self.target.module)
            .is_some_and(|operator| operator.is_float_sum(inputs[0].tensor().element));
        let inputs: Vec<_> = inputs.iter().map(|var| self.numbers(var)).collect();
        let init: Vec<_> = init_values.iter().map(|var| self.numbers(var)[0]).collect();

        let mut results = vec![Vec::new(); inputs.len()];
        for slice in reduced_slices(op, reduce) {
            let mut terms: Vec<Vec<_>> =
                slice.iter().map(|&at| inputs.iter().map(|input| input[at]).collect()).collect();
            while is_tree && terms.len() > 1 {
                let pair = |pair: &[Vec<Number>]| match pair {
                    [lhs, rhs] => self.combine(body, lhs, rhs),
                    odd => Some(odd[0].clone()),
                };
                terms = terms.chunks(2).map(pair).collect::<Option<_>>()?;
            }
            let totals = terms
                .iter()
                .try_fold(init.clone(), |totals, term| self.combine(body, &totals, term))?;
            results.iter_mut().zip(totals).for_each(|(result, total)| result.push(total));
        }
        Some(results.into_iter().map(Held::from).collect())
    }

    fn combine(&mut self, body: &Region, lhs: &[Number], rhs: &[Number]) -> Option<Vec<Number>> {
        let arguments: Vec<_> = lhs.iter().chain(rhs).map(|&number| vec![number].into()).collect();
        let results = self.region(body, &arguments, &[])?;
        Some(
            results
                .iter()
                .zip(&body.returns)
                .map(|(held, var)| self.pick(held, var, &mut (0..1))[0])
                .collect(),
        )
    }

    /// The elements of the result; `None` if a kernel should compute them.
    pub fn dot_general(&mut self, op: &Operation, dot: &DotGeneral) -> Option<Vec<Number>> {
        let ([lhs, rhs], result) =
            ([0, 1].map(|side| op.operands[side].tensor()), op.results[0].tensor());
        let (element, summed) =
            (result.element, lhs.shape.select(&dot.dimensions.lhs_contracting_dimensions).sizes()?);
        let terms: usize = summed.iter().product();
        let is_float =
            matches!(element, ElementType::F32 | ElementType::F64) && self.target.isa.has_fma();
        let is_plain = dot.algorithm.is_none()
            && [lhs.element, rhs.element] == [element; 2]
            && (is_float || matches!(element, ElementType::I32 | ElementType::I64));
        (is_plain
            && result.element_count() * terms <= PRODUCTS_PER_ELEMENT * tuning().unrolled_elements)
            .then_some(())?;
        taken("while.dot");

        let (loops, sizes) = (
            dot.dimensions.loop_numbers([lhs.rank(), rhs.rank()]),
            [result.sizes(), summed].concat(),
        );
        let [lhs, rhs] = [0, 1].map(|side| {
            let layout =
                Layout::dense(&op.operands[side].tensor().sizes()).broadcast(&loops[side], &sizes);
            let numbers = self.numbers(&op.operands[side]);
            Vec::from_iter(
                IndexSpace::new(&sizes).map(|index| numbers[layout.position(&index)].value),
            )
        });
        let zero = self.word(element, Word::default());
        let chain = |(lhs, rhs): (&[_], &[_])| {
            let sum = lhs.iter().zip(rhs).fold(zero, |sum, (&a, &b)| {
                if is_float {
                    self.b.ins().fma(a, b, sum)
                } else {
                    let product = self.b.ins().imul(a, b);
                    self.b.ins().iadd(sum, product)
                }
            });
            if is_float { self.canonical(element, sum) } else { sum.into() }
        };
        Some(lhs.chunks(terms).zip(rhs.chunks(terms)).map(chain).collect())
    }
}

/// For each result of `op`, the positions of the elements that it reduces, in order.
pub(super) fn reduced_slices(op: &Operation, Reduce { dimensions }: &Reduce) -> Vec<Vec<usize>> {
    let whole = Layout::dense(&op.operands[0].tensor().sizes());
    let (reduced, kept): (Vec<_>, Vec<_>) =
        (0..whole.shape.len()).partition(|d| dimensions.contains(d));
    let arranged = whole.permuted(&[kept, reduced].concat());
    let positions =
        Vec::from_iter(IndexSpace::new(&arranged.shape).map(|index| arranged.position(&index)));
    positions.chunks(positions.len() / count(&op.results[0])).map(<[_]>::to_vec).collect()
}
