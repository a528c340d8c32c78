//! `gather`: collects slices of a tensor from the places that indices give.

use shlo_kernels::cache::prefetch_run;
use shlo_kernels::threads;

use super::dimension_numbers::{DimensionNumbers, GATHER, Labels};
use super::rows::{PREFETCHED_BYTES, ROWS_AHEAD, Rows, machine_sized};
use super::scatter_gradient::{clamp_indices, emit_scatter};
use crate::op::{Attributes, field};
use crate::prelude::*;
use crate::shape::operands::require_data;

pub struct Gather {
    gathering: Gathering,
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

    pub fn prepare(&self, op: &Signature) -> Result<Rows> {
        Rows::new(&self.numbers, [op.tensor(0)?, op.tensor(1)?, op.result(0)?])
    }

    pub fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (operand, start_indices) = (io.operand(0), io.operand(1));
        let (element, shape) = io.result_type(0)?;
        // A collapsed slice size of 0 lets an empty operand have a result that is not.
        let mut result = Tensor::filled(element, shape, Word::default())?;
        if !operand.is_empty() {
            let slice_sizes = self.numbers.extents(operand.rank(), shape);
            for (position, result_index) in IndexSpace::new(shape).enumerate() {
                let full = self.numbers.locate(start_indices, operand.rank(), &result_index);
                let adjust = |(d, &(start, offset)): (usize, &(i64, usize))| {
                    (start.max(0) as usize).min(operand.shape()[d] - slice_sizes[d]) + offset
                };
                let operand_index: Index = full.iter().enumerate().map(adjust).collect();
                result.set_word(
                    position,
                    operand.word(linear_index(operand.shape(), &operand_index)),
                );
            }
        }
        io.output(result)
    }

    pub fn fast(&self, rows: &Rows, io: &mut Io) -> Result<()> {
        /// What a row costs beyond its bytes: its index, and often a cache miss.
        const NANOS_PER_ROW: usize = 2;
        if rows.count == 0 {
            return self.evaluate(io);
        }
        let (mut result, indices) = (io.new_result(0)?, machine_sized(io.operand(1))?);
        let (operand, size) = (io.operand(0).bytes(), result.element_type().size());
        let (isa, row_bytes) = (io.isa(), rows.len * size);
        let nanos = rows.count * (NANOS_PER_ROW + row_bytes / 8);
        threads::for_each_chunk(result.bytes_mut(), row_bytes, nanos, |start, chunk| {
            let range = start / row_bytes..(start + chunk.len()) / row_bytes;
            rows.for_each_batch(isa, &indices, true, range, &mut |first, starts| {
                let batch = &mut chunk[first * row_bytes - start..][..starts.len() * row_bytes];
                match (rows.len, size) {
                    (1, 1) => copy_elements::<1>(operand, starts, batch),
                    (1, 2) => copy_elements::<2>(operand, starts, batch),
                    (1, 4) => copy_elements::<4>(operand, starts, batch),
                    (1, 8) => copy_elements::<8>(operand, starts, batch),
                    _ => copy_rows(operand, size, starts, row_bytes, batch),
                }
            });
        });
        io.output(result)
    }

    pub fn cost(op: &Signature) -> Cost {
        let copy = Cost::copying_results(op);
        Cost { bytes: copy.bytes + Cost::bytes_of(&op.operands[1..2]), ..copy }
    }

    pub fn domain(&self, op: &Signature, operand: usize) -> Domain {
        match (operand, op.tensor(0), op.result(0)) {
            // Only equal indices are sure to keep that promise.
            (1, ..) if self.indices_are_sorted => Domain::Range { low: 0.0, high: 0.0 },
            (1, Ok(whole), Ok(result)) => Domain::Range {
                low: 0.0,
                high: self.numbers.last_start(&whole.sizes(), &result.sizes()) as f64,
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

fn copy_elements<const SIZE: usize>(operand: &[u8], starts: &[usize], result: &mut [u8]) {
    let (operand, result) = (operand.as_chunks::<SIZE>().0, result.as_chunks_mut::<SIZE>().0);
    result.iter_mut().zip(starts).for_each(|(element, &start)| *element = operand[start]);
}

fn copy_rows(operand: &[u8], size: usize, starts: &[usize], row_bytes: usize, result: &mut [u8]) {
    // The processor cannot guess where the next rows are.
    for (index, (row, start)) in result.chunks_exact_mut(row_bytes).zip(starts).enumerate() {
        if let Some(upcoming) = starts.get(index + ROWS_AHEAD) {
            prefetch_run(operand[upcoming * size..].as_ptr(), row_bytes.min(PREFETCHED_BYTES));
        }
        row.copy_from_slice(&operand[start * size..][..row_bytes]);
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

    type Plan = Rows;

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

    fn prepare(&self, op: &Signature) -> Result<Rows> {
        self.gathering.prepare(op)
    }

    fn evaluate(&self, _: &Rows, io: &mut Io) -> Result<()> {
        self.gathering.evaluate(io)
    }

    fn fast(&self, rows: &Rows, io: &mut Io) -> Result<()> {
        self.gathering.fast(rows, io)
    }

    fn cost(&self, op: &Signature) -> Cost {
        Gathering::cost(op)
    }

    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        self.gathering.domain(op, operand)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        self.gathering.gradient(b, op)
    }
}
