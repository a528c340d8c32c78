//! Runs a dot or a convolution on tensors of any element type.

use bytemuck::{cast_slice, cast_slice_mut};
use shlo_kernels::gemm::Operand;
use smallvec::SmallVec;

use super::arithmetic::{Arithmetic, Conversion};
use super::bilinear::{Accumulator, Bilinear};
use super::loops::PlannedLoops;
use crate::prelude::*;
use shlo_ops::linear_algebra::algorithm::DotAlgorithm;

/// The plan of a dot or a convolution, but for which products it sums.
pub struct Product(Arithmetic);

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

    /// Gives the result of `op`, whose first two operands are the factors.
    pub(super) fn output(
        &self,
        op: &impl Op,
        sums: &impl Bilinear,
        isa: Isa,
        io: &mut Io,
    ) -> Result<()> {
        match self.compute(sums, isa, [io.operand(0), io.operand(1)], io.result_type(0)?.1)? {
            Some(result) => io.output(result),
            None => op.evaluate(io),
        }
    }

    /// `None` if `sums` declines.
    pub(super) fn compute(
        &self,
        sums: &impl Bilinear,
        isa: Isa,
        operands: [&Tensor; 2],
        shape: &[usize],
    ) -> Result<Option<Tensor>> {
        let mut results = SmallVec::<[Tensor; 1]>::new();
        for pass in &self.0.passes {
            let mut result = Tensor::allocate(self.0.accumulator, shape)?;
            let parts = [0, 1].map(|side| (operands[side], &self.0.parts[side][pass[side]]));
            let is_done = match self.0.accumulator {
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

    /// For floats that need no conversion.
    pub(super) fn byte_kernel(&self, loops: PlannedLoops, isa: Isa) -> Option<ByteKernel> {
        fn kernel<T: Accumulator>(loops: PlannedLoops, isa: Isa) -> ByteKernel {
            ByteKernel::compute(move |from, to| {
                let [lhs, rhs] = [0, 1].map(|side| Operand::<T>::Direct(cast_slice(from[side])));
                loops.run(isa, lhs, rhs, cast_slice_mut(to[0]));
            })
        }
        let Arithmetic { accumulator, parts, combination, .. } = &self.0;
        match *accumulator {
            _ if parts.iter().flatten().chain([combination]).any(Option::is_some) => None,
            ElementType::F32 => Some(kernel::<f32>(loops, isa)),
            ElementType::F64 => Some(kernel::<f64>(loops, isa)),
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
    parts: [(&Tensor, &Conversion); 2],
    result: &mut Tensor,
) -> Result<bool> {
    let whole = |(tensor, conversion): (&Tensor, &Conversion)| {
        apply(conversion, isa, std::slice::from_ref(tensor), T::TYPE)
    };
    let products = result.len().saturating_mul(sums.terms());
    let longest = tuning().length_to_convert_whole.max(products / tuning().uses_to_convert_whole);
    let [lhs, rhs] = parts.map(|part @ (tensor, conversion)| {
        (conversion.is_some() && tensor.len() <= longest).then(|| whole(part)).transpose()
    });
    let converted = [lhs?, rhs?];
    let readers = parts.map(|(tensor, conversion)| {
        move |start: usize, block: &mut [T]| {
            let program = conversion.as_ref().expect("only a conversion has a reader");
            let input = [Source::Dense(tensor.bytes())];
            program.run_range(isa, start, block.len(), &input, &mut [cast_slice_mut(block)]);
        }
    });
    let [lhs, rhs] = [0, 1].map(|side| match (&converted[side], parts[side]) {
        (Some(tensor), _) | (None, (tensor, None)) => Operand::Direct(tensor.data()),
        _ => Operand::Converted(&readers[side]),
    });
    Ok(run(sums, isa, lhs, rhs, result.data_mut()))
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
