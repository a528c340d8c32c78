//! `gather`: collects slices of a tensor from the places that indices give.

use super::dimension_numbers::{DimensionNumbers, GATHER, Labels};
use super::scatter_gradient::{clamp_indices, emit_scatter};
use crate::op::{Attributes, field};
use crate::prelude::*;
use crate::shape::operands::require_data;

pub struct Gather {
    pub gathering: Gathering,
    slice_sizes: Vec<i64>,
}

impl Attributes for Gather {
    fn create(attributes: &Dictionary) -> Result<Self> {
        Ok(Self {
            gathering: Gathering::create(attributes)?,
            slice_sizes: field(attributes, "slice_sizes", None)?,
        })
    }

    fn has(name: &str) -> bool {
        Gathering::has(name) || name == "slice_sizes"
    }
}

/// A gather but for its slice sizes, which the result's shape tells once it is inferred.
#[derive(Clone)]
pub struct Gathering {
    pub numbers: DimensionNumbers,
    pub indices_are_sorted: bool,
}

impl Attributes for Gathering {
    fn create(attributes: &Dictionary) -> Result<Self> {
        Ok(Self {
            numbers: DimensionNumbers::read(attributes, "dimension_numbers", &GATHER)?,
            indices_are_sorted: field(attributes, "indices_are_sorted", Some(false))?,
        })
    }

    fn has(name: &str) -> bool {
        ["dimension_numbers", "indices_are_sorted"].contains(&name)
    }
}

impl Gathering {
    /// Checks operands 0 and 1 against the dimension numbers.
    pub fn check(&self, op: &Signature, labels: &Labels) -> Result<()> {
        let (operand, indices) = (op.tensor(0)?, op.tensor(1)?);
        require_data("I1", operand)?;
        require!(
            I2,
            TypeSet::INTEGER.contains(indices.element),
            "the start indices must be integers, not {indices}"
        );
        self.numbers.check((&GATHER, labels), operand, indices)
    }

    /// Checks one slice size for each dimension, and gives the result's shape. The labels are those
    /// of the collapsed sizes, of the batching sizes and of their range.
    pub fn shape(
        &self,
        op: &Signature,
        sizes: &[i64],
        [collapsed, batching, range]: [&str; 3],
    ) -> Result<Shape> {
        let (operand, numbers) = (op.tensor(0)?, &self.numbers);
        for (label, dims) in
            [(collapsed, &numbers.collapsed_dims), (batching, &numbers.operand_batching_dims)]
        {
            require!(
                (label),
                dims.iter().all(|&d| sizes[d] <= 1),
                "slice sizes {sizes:?} must be at most 1 in dimensions {dims}"
            );
        }
        let fits =
            |(&size, dim): (&i64, &Dim)| size >= 0 && dim.allows(|whole| size as usize <= whole);
        require!(
            (range),
            sizes.iter().zip(operand.shape.iter()).all(fits),
            "slice sizes {sizes:?} must be from 0 to those of {operand}"
        );
        let window: Shape =
            numbers.spanned_dims(operand.rank()).iter().map(|&d| sizes[d] as usize).collect();
        Ok(numbers.combine(&op.tensor(1)?.shape, &window))
    }

    /// The spec's formula.
    pub fn evaluate(&self, io: &mut Io) -> Result<()> {
        let DimensionNumbers {
            window_dims: offset_dims,
            operand_batching_dims,
            indices_batching_dims: start_indices_batching_dims,
            index_map: start_index_map,
            ..
        } = &self.numbers;
        let ([operand, start_indices], (_, shape)) = (io.tensors(), io.result_type(0)?);
        // A collapsed slice size of 0 lets an empty operand have a result that is not.
        if operand.is_empty() {
            return io.output_with(|_| Word::default());
        }
        let slice_sizes = self.numbers.extents(operand.rank(), shape);
        let batch_dims = offset_dims.complement(shape.len());
        let uncollapsed_dims = self.numbers.spanned_dims(operand.rank());
        io.output_with(|result_index| {
            let batch_index = select(result_index, &batch_dims);
            let start_index = self.numbers.index_vector(&start_indices, &batch_index);

            // `operand_index = full_start_index + full_batching_index + full_offset_index`.
            let mut operand_index = Index::from_elem(0, operand.rank());
            for (&d_operand, start) in start_index_map.iter().zip(start_index) {
                let last = operand.shape()[d_operand] - slice_sizes[d_operand];
                operand_index[d_operand] += start.clamp(0, last as i64) as usize;
            }
            for (&d_operand, &d_start) in
                operand_batching_dims.iter().zip(start_indices_batching_dims.iter())
            {
                operand_index[d_operand] +=
                    batch_index[d_start - usize::from(d_start > self.numbers.index_vector_dim)];
            }
            for (&d_operand, &d_result) in uncollapsed_dims.iter().zip(offset_dims.iter()) {
                operand_index[d_operand] += result_index[d_result];
            }
            operand.get(&operand_index)
        })
    }

    pub fn cost(op: &Signature) -> Cost {
        let copy = Cost::copying_results(op);
        Cost { bytes: copy.bytes + Cost::bytes_of(&op.operands[1..2]), ..copy }
    }

    pub fn domain(&self, op: &Signature, operand: usize) -> Domain {
        match (operand, op.tensor(0), op.result(0)) {
            (1, Ok(whole), Ok(result)) => Domain::Indices {
                index_vector_dim: self.numbers.index_vector_dim,
                last_starts: self.numbers.last_starts(&whole.sizes(), &result.sizes()),
                are_distinct: false,
                are_sorted: self.indices_are_sorted,
            },
            (0, ..) => Domain::AsResult,
            _ => Domain::POSITIVE,
        }
    }

    /// Adds each slice of the cotangent to the place that it was read from.
    pub fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let (operand, numbers) = (op.operand(0).tensor(), &self.numbers);
        let extents = numbers.extents(operand.rank(), &op.result().tensor().sizes());
        let last = |d: usize| operand.sizes()[d].saturating_sub(extents[d]);
        let indices = clamp_indices(b, numbers, op.operand(1), |d| (0, last(d) as i128))?;
        let (zeros, add) = (b.splat(operand, 0.0)?, b.combiner("add", operand.element)?);
        Ok(vec![Some(
            emit_scatter(b, numbers, &[&zeros, &indices, op.cotangent()], add)?.remove(0),
        )])
    }
}

const LABELS: Labels = Labels {
    operand_rank: "C1",
    index_vector_dim: "C2",
    index_map_size: "C3",
    window_sorted: "C4",
    window_range: "C5",
    collapsed_unique: "C6",
    collapsed_sorted: "C7",
    collapsed_range: "C8",
    batching: ["C10", "C11", "C13", "C14", "C15", "C16", "C17"],
    index_map_unique: "C18",
    index_map_range: "C19",
};

impl Op for Gather {
    const NAME: &'static str = "stablehlo.gather";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &[
        "I1", "I2", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9", "C10", "C11", "C12",
        "C13", "C14", "C15", "C16", "C17", "C18", "C19", "C20", "C21", "C22", "C23",
    ];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand, _start_indices], sizes) = (op.tensors()?, &self.slice_sizes);
        self.gathering.check(op, &LABELS)?;
        require!(
            C20,
            sizes.len() == operand.rank(),
            "slice sizes {sizes:?} must have one entry for each dimension of {operand}"
        );
        let shape = self.gathering.shape(op, sizes, ["C9", "C12", "C21"])?;
        Ok(vec![Inferred::tensor(("C22", shape), ("C23", operand.element))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        self.gathering.evaluate(io)
    }
}

impl Costed for Gather {
    fn cost(&self, op: &Signature) -> Cost {
        Gathering::cost(op)
    }
}

impl Accurate for Gather {
    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        self.gathering.domain(op, operand)
    }
}

impl Differentiable for Gather {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        self.gathering.gradient(b, op)
    }
}
