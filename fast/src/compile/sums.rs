//! Reductions and dots whose terms are written out, in the reference's order.

use cranelift_codegen::ir::InstBuilder;
use shlo_ops::ir::Operation;
use shlo_ops::linear_algebra::dot_general::DotGeneral;
use shlo_ops::reduction::Operator;
use shlo_ops::reduction::reduce::Reduce;

use super::arithmetic::is_elementwise;
use super::compiler::Compiler;
use super::nest::View;
use super::packs::row_of;
use super::values::{Held, Number, count};
use crate::prelude::*;

/// How many products a dot may have for each element that another op may.
const PRODUCTS_PER_ELEMENT: usize = 8;

/// How the terms of a total are combined.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    /// That of a `reduce`: a tree for a sum of floats, and otherwise a left fold.
    Reduce,
    Fold,
}

impl Compiler<'_> {
    pub fn reduce(&mut self, op: &Operation, reduce: &Reduce) -> Option<Vec<Held>> {
        self.taken("while.reduce");
        let (inputs, init_values) = op.operands.split_at(op.results.len());
        let inputs: Vec<_> = inputs.iter().map(|var| self.numbers(var)).collect();
        let init: Vec<_> = init_values.iter().map(|var| self.numbers(var)[0]).collect();

        let mut results = vec![Vec::new(); inputs.len()];
        for slice in slices(&op.operands[0].tensor().sizes(), &reduce.dimensions) {
            let terms = slice.iter().map(|&at| inputs.iter().map(|input| input[at]).collect());
            let totals = self.totals(op, Order::Reduce, init.clone(), terms.collect())?;
            results.iter_mut().zip(totals).for_each(|(result, total)| result.push(total));
        }
        Some(results.into_iter().map(Held::from).collect())
    }

    /// The result of a `reduce` by one operator, a vector at a time; `None` if that would not pay.
    pub fn packed_reduce(&mut self, op: &Operation, reduce: &Reduce) -> Option<Vec<Number>> {
        let [input, init] = &op.operands[..] else { return None };
        let element = input.tensor().element;
        Operator::of(&op.regions[0], &self.target.module)?;
        (self.pack_length(element, count(&op.results[0])) > 1).then_some(())?;
        let operands = self.init_and_terms(input, init, reduce);
        self.by_packs(&operands, (element, row_of(&op.results[0])), &mut |compiler, numbers| {
            let (&init, terms) = numbers.split_first()?;
            compiler.taken("while.packed_reduce");
            let terms = terms.iter().map(|&term| vec![term]).collect();
            Some(compiler.totals(op, Order::Reduce, vec![init], terms)?[0])
        })
    }

    /// The initial value and then each term of `input`, with a number for each result of `reduce`.
    pub fn init_and_terms(
        &mut self,
        input: &Var,
        init: &Var,
        reduce: &Reduce,
    ) -> Vec<(ElementType, Vec<Number>)> {
        let (element, numbers) = (input.tensor().element, self.numbers(input));
        let slices = slices(&input.tensor().sizes(), &reduce.dimensions);
        let terms = Vec::from_iter(slices.iter().flatten().map(|&at| numbers[at]));
        let init = (element, self.numbers(init).repeat(slices.len()));
        std::iter::once(init).chain(by_term(element, &terms, slices[0].len())).collect()
    }

    pub fn nested_reduce(
        &mut self,
        op: &Operation,
        Reduce { dimensions }: &Reduce,
        operands: &[View],
        results: &[View],
        lanes: usize,
    ) -> Option<()> {
        let (inputs, init_values) = operands.split_at(results.len());
        let (reduced, kept): (Vec<_>, Vec<_>) =
            (0..inputs[0].layout.shape.len()).partition(|d| dimensions.contains(d));
        let arranged = [kept, reduced].concat();
        let arranged = |input: &View| View { layout: input.layout.permuted(&arranged), ..*input };
        let inputs = Vec::from_iter(inputs.iter().map(arranged));
        self.taken("while.nested_reduce");
        self.nested_totals(op, Order::Reduce, &inputs, init_values, results, lanes)
    }

    /// A nest over the results, in which each step combines its own terms with the body of `op`.
    /// An input has the dimensions of the results, and then those of the terms.
    pub fn nested_totals(
        &mut self,
        op: &Operation,
        order: Order,
        inputs: &[View],
        init_values: &[View],
        results: &[View],
        lanes: usize,
    ) -> Option<()> {
        let body = &op.regions[0];
        let is_step = |op: &Operation| {
            (op.constant_value().is_some() || is_elementwise(op))
                && op.results[0].tensor().shape.element_count() == Some(1)
        };
        let is_plain = body.captures().is_empty()
            && body.operations.iter().all(is_step)
            && inputs.iter().zip(results).all(|(input, result)| input.element == result.element);
        is_plain.then_some(())?;
        let split = |input| split_terms(input, results[0].layout.shape.len());
        let (mut views, offsets): (Vec<_>, Vec<_>) =
            inputs.iter().map(split).collect::<Option<_>>()?;
        let repeated = |init: &View| init.layout.broadcast(&[], &results[0].layout.shape);
        views.extend(init_values.iter().map(|init| View { layout: repeated(init), ..*init }));
        views.extend_from_slice(results);
        self.nest(
            &views,
            lanes,
            offsets[0].len() * body.operations.len(),
            &mut |compiler, cursors| {
                let mut parts = cursors.chunks(inputs.len());
                let (inputs, init, results) = (parts.next()?, parts.next()?, parts.next()?);
                let init = init.iter().map(|&cursor| compiler.read(cursor, 0)).collect();
                let term = |at: usize| {
                    let read = |(&input, offsets): (_, &Vec<_>)| compiler.read(input, offsets[at]);
                    inputs.iter().zip(&offsets).map(read).collect()
                };
                let terms = (0..offsets[0].len()).map(term).collect();
                for (&result, total) in results.iter().zip(compiler.totals(op, order, init, terms)?)
                {
                    compiler.write_at(result, total);
                }
                Some(())
            },
        )
    }

    /// One element of each result of a reduction. A term has one element of each input.
    fn totals(
        &mut self,
        op: &Operation,
        order: Order,
        init: Vec<Number>,
        mut terms: Vec<Vec<Number>>,
    ) -> Option<Vec<Number>> {
        let body = &op.regions[0];
        let is_tree = order == Order::Reduce
            && Operator::of(body, &self.target.module)
                .is_some_and(|operator| operator.is_float_sum(op.operands[0].tensor().element));
        while is_tree && terms.len() > 1 {
            let pair = |pair: &[Vec<Number>]| match pair {
                [lhs, rhs] => self.combine(body, lhs, rhs),
                odd => Some(odd[0].clone()),
            };
            terms = terms.chunks(2).map(pair).collect::<Option<_>>()?;
        }
        terms.iter().try_fold(init, |totals, term| self.combine(body, &totals, term))
    }

    fn combine(&mut self, body: &Region, lhs: &[Number], rhs: &[Number]) -> Option<Vec<Number>> {
        let arguments: Vec<_> = lhs.iter().chain(rhs).map(|&number| vec![number].into()).collect();
        let results = self.region(body, &arguments, &[])?;
        Some(
            results
                .iter()
                .zip(&body.returns)
                .map(|(held, var)| self.numbers_in(held, var)[0])
                .collect(),
        )
    }

    /// The elements of the result; `None` if a kernel should compute them.
    pub fn dot_general(&mut self, op: &Operation, dot: &DotGeneral) -> Option<Vec<Number>> {
        let dense = [0, 1].map(|side| Layout::dense(&op.operands[side].tensor().sizes()));
        let most = PRODUCTS_PER_ELEMENT * tuning().unrolled_elements;
        let layouts = self.factors(op, dot, dense.each_ref(), most)?;
        self.taken("while.dot");
        let terms = layouts[0].element_count() / count(&op.results[0]);
        let [lhs, rhs] = [0, 1].map(|side| {
            let (numbers, layout) = (self.numbers(&op.operands[side]), &layouts[side]);
            Vec::from_iter(IndexSpace::new(&layout.shape).map(|at| numbers[layout.position(&at)]))
        });
        let element = op.results[0].tensor().element;
        let factors = [lhs, rhs].map(|side| by_term(element, &side, terms)).concat();
        self.each_place(&factors, (element, row_of(&op.results[0])), &mut |compiler, factors| {
            Some(compiler.sum_of_products(element, &factors[..terms], &factors[terms..]))
        })
    }

    pub fn nested_dot(
        &mut self,
        op: &Operation,
        dot: &DotGeneral,
        operands: &[View],
        result: &View,
        lanes: usize,
    ) -> Option<()> {
        let layouts = [&operands[0].layout, &operands[1].layout];
        let layouts = self.factors(op, dot, layouts, tuning().nested_products)?;
        let factors = [0, 1].map(|at| View { layout: layouts[at].clone(), ..operands[at] });
        self.taken("while.nested_dot");
        self.nested_products(factors, result.layout.shape.len(), result, lanes)
    }

    /// A nest over the result, in which each step sums its own products. The first `kept` dimensions
    /// of the factors go through the result, and the others through the terms.
    pub fn nested_products(
        &mut self,
        factors: [View; 2],
        kept: usize,
        result: &View,
        lanes: usize,
    ) -> Option<()> {
        let ((lhs, left), (rhs, right)) =
            (split_terms(&factors[0], kept)?, split_terms(&factors[1], kept)?);
        let offsets = [left, right];
        self.nest(&[lhs, rhs, result.clone()], lanes, offsets[0].len(), &mut |compiler, cursors| {
            let [lhs, rhs] = [0, 1].map(|side| {
                Vec::from_iter(offsets[side].iter().map(|&at| compiler.read(cursors[side], at)))
            });
            let sum = compiler.sum_of_products(result.element, &lhs, &rhs);
            compiler.write_at(cursors[2], sum);
            Some(())
        })
    }

    /// Where the factors of each product lie, by the result's index and then the contracting one.
    /// `None` for more than `most` products, or for types that the processor does not multiply.
    fn factors(
        &self,
        op: &Operation,
        dot: &DotGeneral,
        operands: [&Layout; 2],
        most: usize,
    ) -> Option<[Layout; 2]> {
        let ([lhs, rhs], result) =
            ([0, 1].map(|side| op.operands[side].tensor()), op.results[0].tensor());
        let summed = lhs.shape.select(&dot.dimensions.lhs_contracting_dimensions).sizes()?;
        let is_plain = dot.algorithm.is_none() && self.multiplies(op);
        let (loops, sizes) = (
            dot.dimensions.loop_numbers([lhs.rank(), rhs.rank()]),
            [result.sizes(), summed].concat(),
        );
        (is_plain && sizes.iter().product::<usize>() <= most)
            .then(|| [0, 1].map(|side| operands[side].broadcast(&loops[side], &sizes)))
    }

    /// Whether the factors and the result of `op` have one type, which the processor multiplies.
    pub fn multiplies(&self, op: &Operation) -> bool {
        let element = op.results[0].tensor().element;
        let is_float =
            matches!(element, ElementType::F32 | ElementType::F64) && self.target.isa.has_fma();
        op.operands.iter().all(|factor| factor.tensor().element == element)
            && (is_float || matches!(element, ElementType::I32 | ElementType::I64))
    }

    fn sum_of_products(&mut self, element: ElementType, lhs: &[Number], rhs: &[Number]) -> Number {
        let zero = self.word(element, Word::default());
        let sum = lhs.iter().zip(rhs).fold(zero, |sum, (a, b)| {
            if element.is_float() {
                self.b.ins().fma(a.value, b.value, sum)
            } else {
                let product = self.b.ins().imul(a.value, b.value);
                self.b.ins().iadd(sum, product)
            }
        });
        if element.is_float() { self.canonical(element, sum) } else { sum.into() }
    }
}

/// The first of the `terms` of each sum, then the second of each, and so on.
fn by_term(element: ElementType, all: &[Number], terms: usize) -> Vec<(ElementType, Vec<Number>)> {
    (0..terms).map(|term| (element, all[term..].iter().step_by(terms).copied().collect())).collect()
}

/// The first `kept` dimensions of `view`, and how far each term along the others is from the first,
/// unless they are too many to write out.
fn split_terms(view: &View, kept: usize) -> Option<(View, Vec<isize>)> {
    let dimensions = Vec::from_iter(0..view.layout.shape.len());
    let [layout, terms] =
        [&dimensions[..kept], &dimensions[kept..]].map(|some| view.layout.permuted(some));
    let offset = |index: Index| terms.position(&index) as isize - terms.offset as isize;
    (terms.element_count() <= tuning().nested_terms)
        .then(|| (View { layout, ..*view }, IndexSpace::new(&terms.shape).map(offset).collect()))
}

/// The positions, in order, of the elements of each slice of `shape` that spans just `dimensions`.
pub(super) fn slices(shape: &[usize], dimensions: &[usize]) -> Vec<Vec<usize>> {
    let whole = Layout::dense(shape);
    let (reduced, kept): (Vec<_>, Vec<_>) =
        (0..whole.shape.len()).partition(|d| dimensions.contains(d));
    let arranged = whole.permuted(&[kept, reduced].concat());
    let positions =
        Vec::from_iter(IndexSpace::new(&arranged.shape).map(|index| arranged.position(&index)));
    positions.chunks(dimensions.iter().map(|&d| shape[d]).product()).map(<[_]>::to_vec).collect()
}
