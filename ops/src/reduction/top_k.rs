//! `chlo.top_k`: the `k` largest elements along the last dimension, and their indices.
//!
//! Floats have IEEE 754's total order, and of equal elements the first comes first.

use std::cmp::Reverse;

use shlo_kernels::reduce::Axis;
use shlo_kernels::sort::smallest_keys;
use shlo_kernels::threads;

use super::permutation::{Orders, line_ordinals, ordinal};
use crate::prelude::*;

attributes! {
    pub struct TopK {
        pub k: i64,
        /// shlo always keeps ties in order.
        _is_stable as "is_stable": bool = true,
    }
}

impl TopK {
    /// Gives the results, with the orders of the rows that `fill` writes.
    fn select(
        &self,
        io: &mut Io,
        axis: Axis,
        fill: impl FnOnce(&Tensor, &mut [usize]),
    ) -> Result<()> {
        let (mut values, mut indices) = (io.new_result(0)?, io.new_result(1)?);
        if !values.is_empty() {
            let mut orders = Orders::allocate(axis, self.k as usize)?;
            fill(io.operand(0), orders.indices_mut());
            orders.apply(io.operand(0), &mut values, io.environment.isa.is_some());
            let pairs = indices.data_mut::<i32>().iter_mut().zip(orders.indices_mut());
            pairs.for_each(|(index, position)| *index = *position as i32);
        }
        io.output_all([values, indices])
    }
}

impl Op for TopK {
    const NAME: &'static str = "chlo.top_k";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Group(&[
            Piece::Operands,
            Piece::Named("k", "k", Form::I64),
            Piece::Optional(&Piece::Named("is_stable", "is_stable", Form::Any)),
        ])],
        Types::Arrow,
    );
    const TYPES: TypeSet =
        TypeSet::BOOLEAN.or(TypeSet::INTEGER).or(TypeSet::FLOAT).or(TypeSet::PER_TENSOR);
    const CONSTRAINTS: &'static [&'static str] = &[];

    type Plan = Axis;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand], k) = (op.tensors()?, self.k);
        require!(
            _,
            Self::TYPES.contains(operand.element),
            "the operand must be {}, not {}",
            Self::TYPES,
            operand.element
        );
        let mut shape = operand.shape.clone();
        let Some(last) = shape.last_mut() else {
            return Err(Error::invalid(format!(
                "the operand needs a dimension, but is a {operand}"
            )));
        };
        require!(
            _,
            k >= 0 && last.allows(|size| k as usize <= size),
            "k is {k}, but must be from 0 to the last dimension of {operand}"
        );
        require!(
            _,
            last.allows(|size| size <= 1 << 31),
            "the last dimension of {operand} is too long for i32 indices"
        );
        *last = Dim::Static(k as usize);
        let values = operand.with_shape(shape);
        Ok(Inferred::all("", [values.clone().into(), values.with_element(ElementType::I32).into()]))
    }

    fn prepare(&self, op: &Signature) -> Result<Axis> {
        let shape = op.tensor(0)?.sizes();
        Ok(Axis::new(&shape, shape.len() - 1..shape.len()))
    }

    fn evaluate(&self, &axis: &Axis, io: &mut Io) -> Result<()> {
        self.select(io, axis, |operand, orders| {
            for (row, order) in orders.chunks_exact_mut(self.k as usize).enumerate() {
                let mut sorted = Vec::from_iter(0..axis.length);
                sorted.sort_by_key(|index| {
                    Reverse(ordinal(
                        operand.element_type(),
                        operand.word(row * axis.length + index),
                    ))
                });
                order.copy_from_slice(&sorted[..order.len()]);
            }
        })
    }

    fn fast(&self, &axis: &Axis, io: &mut Io) -> Result<()> {
        let k = self.k as usize;
        self.select(io, axis, |operand, orders| {
            threads::for_each_chunk(orders, k, 2 * operand.len(), |start, orders| {
                let mut ordinals = Vec::new();
                for (row, order) in (start / k..).zip(orders.chunks_exact_mut(k)) {
                    line_ordinals(operand, axis, row, true, &mut ordinals);
                    smallest_keys(&ordinals, order);
                }
            });
        })
    }

    fn decompose(
        &self,
        _: &Signature,
        b: &mut Builder,
        operands: &[Var],
    ) -> Result<Option<Vec<Var>>> {
        let operand = operands[0].tensor();
        let Some(mut limits) = operand.shape.sizes() else { return Ok(None) };
        let last = limits.len() - 1;
        let iota = [("iota_dimension", Attribute::integer(last as i64))];
        let indices = b.typed("iota", &[], iota, operand.with_element(ElementType::I32))?;
        let elements = [operand.element, operand.element, ElementType::I32, ElementType::I32];
        let comparator = b.region(
            elements.map(|element| TensorType::scalar(element).into()),
            |b, arguments| {
                let direction = (
                    "comparison_direction",
                    Attribute::enumeration("stablehlo.comparison_direction", "GT"),
                );
                let total = (
                    "compare_type",
                    Attribute::enumeration("stablehlo.comparison_type", "TOTALORDER"),
                );
                let attributes =
                    [direction].into_iter().chain(operand.element.is_float().then_some(total));
                Ok(vec![b.op_with("compare", &[&arguments[0], &arguments[1]], attributes)?])
            },
        )?;
        let attributes =
            [("dimension", Attribute::integer(last as i64)), ("is_stable", Attribute::Bool(true))];
        let sorted =
            b.emit("sort", &[&operands[0], &indices], attributes, vec![comparator], None)?;
        limits[last] = self.k as usize;
        let first_k = |var| b.slice(var, &vec![0; last + 1], &limits, &vec![1; last + 1]);
        sorted.iter().map(first_k).collect::<Result<_>>().map(Some)
    }

    fn cost(&self, op: &Signature) -> Cost {
        Cost::streaming(op).with_flops(op.tensor(0).map_or(0, TensorType::element_count) as f64)
    }

    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}
