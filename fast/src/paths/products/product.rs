//! Runs a dot or a convolution on tensors of any element type.

use bytemuck::{cast_slice, cast_slice_mut};
use shlo_kernels::gemm::{Factor, Narrow, Operand};
use smallvec::SmallVec;

use super::arithmetic::{Arithmetic, Conversion};
use super::bilinear::{Accumulator, Bilinear};
use super::loops::PlannedLoops;
use crate::prelude::*;
use shlo_ops::linear_algebra::algorithm::DotAlgorithm;

/// The plan of a dot or a convolution, but for which products it sums.
pub struct Product(Arithmetic);

/// A factor of a product.
#[derive(Clone, Copy)]
pub(super) enum Input<'a> {
    Stored(&'a Tensor),
    /// The output of a program on these sources, which has the accumulator's type and is never stored.
    Computed(&'a LaneProgram, &'a [Source<'a>]),
}

/// A factor, and what takes it to the accumulator's type in one pass.
type Part<'a> = (Input<'a>, &'a Conversion);

impl Product {
    /// For an op whose first two operands are the factors.
    pub(super) fn of(op: &Signature, algorithm: Option<&DotAlgorithm>) -> Result<Self> {
        let (lhs, rhs, result) = (op.tensor(0)?, op.tensor(1)?, op.result(0)?);
        require_addressable(op)?;
        Ok(Self(Arithmetic::new([lhs.element, rhs.element], result.element, algorithm)))
    }

    pub(super) fn new(operands: [ElementType; 2], result: ElementType) -> Self {
        Self(Arithmetic::new(operands, result, None))
    }

    /// The size of each sum as it is computed.
    pub(super) fn sum_bytes(&self) -> usize {
        self.0.accumulator.size()
    }

    /// Gives the result of `op`, whose first two operands are the factors.
    pub(super) fn output(
        &self,
        op: &impl Op,
        sums: &impl Bilinear,
        isa: Isa,
        io: &mut Io,
    ) -> Result<()> {
        self.output_with(op, sums, isa, None, io)
    }

    /// The same, with `rhs` for the second operand if that is not in the order that `sums` reads.
    pub(super) fn output_with(
        &self,
        op: &impl Op,
        sums: &impl Bilinear,
        isa: Isa,
        rhs: Option<&Tensor>,
        io: &mut Io,
    ) -> Result<()> {
        let factors = [io.operand(0), rhs.unwrap_or_else(|| io.operand(1))].map(Input::Stored);
        match self.compute(sums, isa, factors, io.result_type(0)?.1)? {
            Some(result) => io.output(result),
            None => op.evaluate(io),
        }
    }

    /// `None` if `sums` declines.
    pub(super) fn compute(
        &self,
        sums: &impl Bilinear,
        isa: Isa,
        operands: [Input; 2],
        shape: &[usize],
    ) -> Result<Option<Tensor>> {
        let mut results = SmallVec::<[Tensor; 1]>::new();
        for pass in &self.0.passes {
            let mut result = Tensor::allocate(self.0.accumulator, shape)?;
            let parts = [0, 1].map(|side| (operands[side], &self.0.parts[side][pass[side]]));
            let is_done = match self.0.accumulator {
                _ if self.sum_narrow(sums, isa, parts, &mut result) => Ok(true),
                ElementType::F32 => sum::<f32, _>(sums, Bilinear::run, isa, parts, &mut result),
                ElementType::F64 => sum::<f64, _>(sums, Bilinear::run, isa, parts, &mut result),
                ElementType::I64 => sum::<i64, _>(sums, Bilinear::run, isa, parts, &mut result),
                _ if self.0.is_short => sum(sums, Bilinear::run_short, isa, parts, &mut result),
                _ => sum::<i32, _>(sums, Bilinear::run, isa, parts, &mut result),
            }?;
            if !is_done {
                return Ok(None);
            }
            results.push(result);
        }
        apply(&self.0.combination, isa, &results, self.0.result).map(Some)
    }

    /// Tells whether `sums` has a way with operands as narrow as these.
    fn sum_narrow(
        &self,
        sums: &impl Bilinear,
        isa: Isa,
        parts: [Part; 2],
        result: &mut Tensor,
    ) -> bool {
        let narrow = parts.map(|(input, _)| match input {
            Input::Stored(tensor) if !self.0.has_algorithm => match tensor.element_type() {
                ElementType::BF16 => Some(Narrow::Bf16(tensor.data())),
                ElementType::F16 => Some(Narrow::F16(tensor.data())),
                ElementType::I8 => Some(Narrow::I8(tensor.data())),
                _ => None,
            },
            _ => None,
        });
        match (sums.contraction(), self.0.accumulator, narrow) {
            (
                Some(contraction),
                ElementType::I32,
                [Some(Narrow::I8(lhs)), Some(Narrow::I8(rhs))],
            ) => contraction.run_bytes(isa, [lhs, rhs], result.data_mut()),
            (Some(contraction), ElementType::F32, [Some(_), _] | [_, Some(_)]) => {
                let readers = parts.map(|part| reader(isa, part));
                let factor = |side: usize| Factor {
                    operand: operand(parts[side], &readers[side]),
                    narrow: narrow[side],
                };
                contraction.run_narrow(isa, [0, 1].map(factor), result.data_mut())
            }
            _ => false,
        }
    }

    /// For floats that need no conversion, which are the `operands` with these numbers.
    pub(super) fn byte_kernel(
        &self,
        loops: PlannedLoops,
        operands: [usize; 2],
        isa: Isa,
    ) -> Option<ByteKernel> {
        fn kernel<T: Accumulator>(
            loops: PlannedLoops,
            operands: [usize; 2],
            isa: Isa,
        ) -> ByteKernel {
            ByteKernel::compute(move |from, to| {
                let [lhs, rhs] =
                    operands.map(|index| Operand::<T>::Direct(cast_slice(from[index])));
                loops.run(isa, lhs, rhs, cast_slice_mut(to[0]));
            })
        }
        let Arithmetic { accumulator, parts, combination, .. } = &self.0;
        match *accumulator {
            _ if parts.iter().flatten().chain([combination]).any(Option::is_some) => None,
            ElementType::F32 => Some(kernel::<f32>(loops, operands, isa)),
            ElementType::F64 => Some(kernel::<f64>(loops, operands, isa)),
            _ => None,
        }
    }
}

/// Fails if a tensor is too large for its offsets to be computed, let alone allocated.
pub(super) fn require_addressable(op: &Signature) -> Result<()> {
    let mut tensors = op.operands.iter().chain(op.result_types()).flat_map(Type::tensors);
    match tensors.find(|ty| ty.element_count() > isize::MAX as usize >> 10) {
        Some(ty) => Err(Error::runtime(format!("{ty} is too large for any memory"))),
        None => Ok(()),
    }
}

/// [`Bilinear::run`] or [`Bilinear::run_short`].
type Run<B, T> = fn(&B, Isa, Operand<T>, Operand<T>, &mut [T]) -> bool;

/// One pass: converts the operands and sums their products, unless `sums` declines.
fn sum<T: Accumulator, B: Bilinear>(
    sums: &B,
    run: Run<B, T>,
    isa: Isa,
    parts: [Part; 2],
    result: &mut Tensor,
) -> Result<bool> {
    let products = result.len().saturating_mul(sums.terms());
    let longest = match sums.terms() < tuning().terms_to_convert_in_blocks {
        true => usize::MAX,
        false => tuning().length_to_convert_whole.max(products / tuning().uses_to_convert_whole),
    };
    let [lhs, rhs] = parts.map(|part| match part {
        (Input::Stored(tensor), conversion @ Some(_)) if tensor.len() <= longest => {
            apply(conversion, isa, std::slice::from_ref(tensor), T::TYPE).map(Some)
        }
        _ => Ok(None),
    });
    let (converted, readers) = ([lhs?, rhs?], parts.map(|part| reader(isa, part)));
    let [lhs, rhs] = [0, 1].map(|side| match &converted[side] {
        Some(whole) => Operand::Direct(whole.data()),
        None => operand(parts[side], &readers[side]),
    });
    Ok(run(sums, isa, lhs, rhs, result.data_mut()))
}

/// Converts or computes the elements of `part` from an index on.
fn reader<T: Accumulator>(isa: Isa, part: Part) -> impl Fn(usize, &mut [T]) + Sync {
    move |start, block| {
        let (len, outputs) = (block.len(), &mut [cast_slice_mut(block)]);
        match part {
            (Input::Stored(tensor), Some(program)) => {
                program.run_range(isa, start, len, &[Source::Dense(tensor.bytes())], outputs)
            }
            (Input::Computed(program, sources), _) => {
                program.run_range(isa, start, len, sources, outputs)
            }
            (Input::Stored(_), None) => unreachable!("it is read where it lies"),
        }
    }
}

fn operand<'a, T: Accumulator>(
    part: Part<'a>,
    reader: &'a (dyn Fn(usize, &mut [T]) + Sync),
) -> Operand<'a, T> {
    match part {
        (Input::Stored(tensor), None) => Operand::Direct(tensor.data()),
        _ => Operand::Converted(reader),
    }
}

/// Runs `conversion` on tensors of one shape.
fn apply(
    conversion: &Conversion,
    isa: Isa,
    inputs: &[Tensor],
    element: ElementType,
) -> Result<Tensor> {
    let shape = inputs[0].shape();
    let Some(program) = conversion else {
        return Ok(inputs[0].clone().reinterpreted(element, shape));
    };
    let mut output = Tensor::allocate(element, shape)?;
    let sources: SmallVec<[_; 4]> = inputs.iter().map(|x| Source::Dense(x.bytes())).collect();
    program.run(isa, output.len(), &sources, &mut [output.bytes_mut()]);

    Ok(output)
}
