//! The ops that put elements in places which the types fix. They take no instruction but loads.

use shlo_interpreter::passes::view;
use shlo_ops::ir::Operation;
use shlo_ops::op::AnyOp;
use shlo_ops::shape::{concatenate::Concatenate, iota::Iota, pad::Pad};

use super::compiler::Compiler;
use super::packs::row_of;
use super::values::{Number, count};
use crate::prelude::*;

impl Compiler<'_> {
    /// The elements of the result; `None` for any other op.
    pub fn moved(&mut self, op: &Operation, instance: &dyn AnyOp) -> Option<Vec<Number>> {
        let result = op.results[0].tensor();
        let (element, shape) = (result.element, result.sizes());
        if let Some(iota) = instance.downcast() {
            let words = iota_words(iota, result);
            return (element.size() <= 8)
                .then(|| words.map(|word| self.word(element, word).into()).collect());
        }
        if let Some(Concatenate { dimension }) = instance.downcast() {
            let outer: usize = shape[..*dimension as usize].iter().product();
            let inputs: Vec<_> = op.operands.iter().map(|var| self.numbers(var)).collect();
            let row = |row: usize| {
                inputs.iter().flat_map(move |input| input.chunks(input.len() / outer).nth(row))
            };
            return Some((0..outer).flat_map(row).flatten().copied().collect());
        }
        let operand = op.operands.first()?;
        if let Some(pad) = instance.downcast::<Pad>() {
            (count(operand) <= tuning().unrolled_elements).then_some(())?;
            let (mut numbers, whole) = (
                self.numbers(&op.operands[1]).repeat(result.element_count()),
                Layout::dense(&shape),
            );
            for (index, number) in
                IndexSpace::new(&operand.tensor().sizes()).zip(self.numbers(operand))
            {
                let inside = |d: usize| {
                    usize::try_from(pad.place(d, index[d])).ok().filter(|&i| i < shape[d])
                };
                if let Some(index) = (0..shape.len()).map(inside).collect::<Option<Index>>() {
                    numbers[whole.position(&index)] = number;
                }
            }
            return Some(numbers);
        }
        let layout =
            view(instance, &self.signature(op), &Layout::dense(&operand.tensor().sizes()))?;
        let positions =
            Vec::from_iter(IndexSpace::new(&shape).map(|index| layout.position(&index)));
        // A transposed tensor is loaded as it lies, since its user may want the packs of that order.
        let held = match positions.len() == count(operand) && !layout.is_contiguous() {
            true => self.numbers(operand).into(),
            false => self.values[operand].clone(),
        };
        Some(self.pick((&held, element), &positions, row_of(&op.results[0])))
    }
}

/// In row-major order.
pub(super) fn iota_words(iota: &Iota, result: &TensorType) -> impl Iterator<Item = Word> + use<> {
    let (d, element) = (iota.iota_dimension as usize, result.element);
    IndexSpace::new(&result.sizes())
        .map(move |index| Scalar::Integer(index[d] as i128).encode(element))
}
