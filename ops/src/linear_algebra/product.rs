//! Runs a dot or a convolution on tensors of any element type.

use bytemuck::{cast_slice, cast_slice_mut};
use shlo_kernels::Isa;
use shlo_kernels::gemm::Operand;
use smallvec::SmallVec;

use super::algorithm::DotAlgorithm;
use super::arithmetic::{Arithmetic, Conversion, accumulator, real_parts};
use super::bilinear::{Accumulator, Bilinear};
use super::loops::PlannedLoops;
use crate::lanes::Source;
use crate::prelude::*;

/// An operand whose elements are each used this often is converted whole, not block by block.
const USES_TO_CONVERT_WHOLE: usize = 32;
/// So is one that is no longer than this.
const LENGTH_TO_CONVERT_WHOLE: usize = 1 << 14;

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

    /// Computes the op's result from its first two operands.
    pub(super) fn output(&self, sums: &impl Bilinear, isa: Option<Isa>, io: &mut Io) -> Result<()> {
        let (_, shape) = io.result_type(0)?;
        let result = self.compute(sums, isa, [io.operand(0), io.operand(1)], shape)?;
        io.output(result)
    }

    /// `isa` is `None` for the reference backend.
    pub(super) fn compute(
        &self,
        sums: &impl Bilinear,
        isa: Option<Isa>,
        operands: [&Tensor; 2],
        shape: &[usize],
    ) -> Result<Tensor> {
        let mut results = SmallVec::<[Tensor; 1]>::new();
        for pass in &self.0.passes {
            let mut result = Tensor::allocate(self.0.accumulator, shape)?;
            let parts = [0, 1].map(|side| (operands[side], &self.0.parts[side][pass[side]]));
            match self.0.accumulator {
                _ if result.is_empty() => Ok(()),
                ElementType::F32 => sum::<f32, _>(sums, Bilinear::fast, isa, parts, &mut result),
                ElementType::F64 => sum::<f64, _>(sums, Bilinear::fast, isa, parts, &mut result),
                ElementType::I64 => sum::<i64, _>(sums, Bilinear::fast, isa, parts, &mut result),
                _ if self.0.is_short => sum(sums, Bilinear::fast_short, isa, parts, &mut result),
                _ => sum::<i32, _>(sums, Bilinear::fast, isa, parts, &mut result),
            }?;
            results.push(result);
        }
        apply(&self.0.combination, isa, &results, self.0.result)
    }

    /// For floats that need no conversion.
    pub(super) fn byte_kernel(&self, loops: PlannedLoops, isa: Isa) -> Option<ByteKernel> {
        fn kernel<T: Accumulator>(loops: PlannedLoops, isa: Isa) -> ByteKernel {
            ByteKernel::compute(move |from, to| {
                let [lhs, rhs] = [0, 1].map(|side| Operand::<T>::Direct(cast_slice(from[side])));
                loops.fast(isa, lhs, rhs, cast_slice_mut(to[0]));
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

    /// The cost of an op whose results each sum `terms` products.
    pub(super) fn cost(op: &Signature, algorithm: Option<&DotAlgorithm>, terms: usize) -> Cost {
        let parts = |index| op.tensor(index).map_or(1, |operand| real_parts(operand.element));
        let passes = parts(0) * parts(1) * algorithm.map_or(1, |a| a.component_pairs().len());
        let results = op.result(0).map_or(0, TensorType::element_count);
        Cost::streaming(op).with_flops(2.0 * passes as f64 * results as f64 * terms as f64)
    }

    /// The accuracy of an op whose results each sum `terms` products.
    pub(super) fn accuracy(
        op: &Signature,
        algorithm: Option<&DotAlgorithm>,
        terms: usize,
    ) -> Accuracy {
        let result = op.result_element_or(0, ElementType::F32).expressed();
        let operand =
            |index| op.tensor(index).map_or(result, |operand| operand.element.expressed());
        let accumulator = match algorithm {
            Some(algorithm) => ElementType::Float(algorithm.accumulation_type.0),
            None => accumulator([0, 1].map(operand), result, None),
        };
        match accumulator {
            ElementType::Float(_) => Accuracy::Accumulation {
                terms: terms.saturating_mul(real_parts(result)),
                accumulator,
            },
            _ => Accuracy::Exact,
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

/// [`Bilinear::fast`] or [`Bilinear::fast_short`].
type Fast<B, T> = fn(&B, Isa, Operand<T>, Operand<T>, &mut [T]) -> bool;

/// One pass: converts the operands and sums their products.
fn sum<T: Accumulator, B: Bilinear>(
    sums: &B,
    fast: Fast<B, T>,
    isa: Option<Isa>,
    parts: [(&Tensor, &Conversion); 2],
    result: &mut Tensor,
) -> Result<()> {
    let whole = |(tensor, conversion): (&Tensor, &Conversion)| {
        apply(conversion, isa, std::slice::from_ref(tensor), T::TYPE)
    };
    if let Some(isa) = isa {
        let products = result.len().saturating_mul(sums.terms());
        let longest = LENGTH_TO_CONVERT_WHOLE.max(products / USES_TO_CONVERT_WHOLE);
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
        if fast(sums, isa, lhs, rhs, result.data_mut()) {
            return Ok(());
        }
    }
    sums.evaluate::<T>(whole(parts[0])?.data(), whole(parts[1])?.data(), result.data_mut());
    Ok(())
}

/// Runs `conversion` on tensors of one shape.
fn apply(
    conversion: &Conversion,
    isa: Option<Isa>,
    inputs: &[Tensor],
    element: ElementType,
) -> Result<Tensor> {
    let shape = inputs[0].shape();
    let Some(program) = conversion else {
        return Ok(inputs[0].clone().reinterpreted(element, shape));
    };
    let mut output = Tensor::allocate(element, shape)?;
    if let Some(isa) = isa {
        let sources: SmallVec<[_; 4]> = inputs.iter().map(|x| Source::Dense(x.bytes())).collect();
        program.run(isa, output.len(), &sources, &mut [output.bytes_mut()]);
    } else {
        let mut machine = program.machine();
        for position in 0..output.len() {
            inputs.iter().enumerate().for_each(|(i, x)| machine.set_input(i, x.word(position)));
            machine.run();
            output.set_word(position, machine.output(0));
        }
    }
    Ok(output)
}
