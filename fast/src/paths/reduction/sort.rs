//! `sort` and `top_k` on unsigned keys.

use super::permutation::{Orders, line_ordinals, ordinal};
use super::sort_keys::SortKeys;
use shlo_kernels::reduce::Axis;
use shlo_kernels::sort::smallest_keys;
use shlo_kernels::threads;
use shlo_ops::reduction::combiner::Tensors;
use shlo_ops::reduction::sort::Sort;
use shlo_ops::reduction::top_k::TopK;

use crate::prelude::*;

impl FastPath for Sort {
    type Plan = (SortKeys, Axis);

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        let (shape, comparator) = (op.tensor(0)?.sizes(), &op.regions[0]);
        let d = self.adjusted_dimension(shape.len());
        let keys = (!shape.contains(&0)).then(|| SortKeys::of(comparator, op.module)).flatten();
        Ok(keys.map(|keys| (keys, Axis::new(&shape, d..d + 1))))
    }

    fn run(&self, (keys, axis): &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let inputs: Tensors =
            (0..io.operands.len()).map(|index| io.operand(index).clone()).collect();
        let Some(orders) = keys.orders(isa, &inputs, *axis)? else { return self.evaluate(io) };
        for (index, input) in inputs.iter().enumerate() {
            let mut result = io.new_result(index)?;
            orders.apply(input, &mut result);
            io.output(result)?;
        }
        Ok(())
    }
}

impl FastPath for TopK {
    type Plan = Axis;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        let shape = op.tensor(0)?.sizes();
        Ok(Some(Axis::new(&shape, shape.len() - 1..shape.len())))
    }

    fn run(&self, &axis: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let (operand, k) = (io.operand(0), self.k as usize);
        let (mut values, mut indices, mut orders) =
            (io.new_result(0)?, io.new_result(1)?, Orders::allocate(axis, k)?);
        threads::for_each_chunk(orders.indices_mut(), k, 2 * operand.len(), |start, orders| {
            let mut ordinals = Vec::new();
            for (row, order) in (start / k..).zip(orders.chunks_exact_mut(k)) {
                let line = row * axis.length..(row + 1) * axis.length;
                // The types of logits are read where they lie.
                match operand.element_type() {
                    ElementType::F32 => {
                        let key = |x: u32| !ordinal(ElementType::F32, Word::new(x)) as u32;
                        smallest_keys(isa, &operand.data()[line], key, order)
                    }
                    ElementType::BF16 | ElementType::F16 => {
                        let key = |x: u16| !ordinal(ElementType::F16, Word::new(x)) as u16;
                        smallest_keys(isa, &operand.data()[line], key, order)
                    }
                    _ => {
                        line_ordinals(operand, axis, row, true, &mut ordinals);
                        smallest_keys(isa, &ordinals, |key| key, order);
                    }
                }
            }
        });
        orders.apply(operand, &mut values);
        let pairs = indices.data_mut::<i32>().iter_mut().zip(orders.indices_mut());
        pairs.for_each(|(index, position)| *index = *position as i32);
        io.output_all([values, indices])
    }
}
