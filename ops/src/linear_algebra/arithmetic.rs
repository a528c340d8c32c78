//! How a dot or a convolution adds its products, which the spec leaves open.
//!
//! Each sum is one chain of fused multiply-adds from zero, in an accumulator (`f32`, `f64`, `i32` or
//! `i64`), and is converted to the result type once. A complex operand is two real parts, and an
//! algorithm may split an operand into components; each pair of those has a chain of its own.

use num_complex::Complex64;
use shlo_numerics::fma_f32;

use super::algorithm::DotAlgorithm;
use crate::prelude::*;

/// The element types of one op.
pub struct Arithmetic {
    operands: [ElementType; 2],
    result: ElementType,
    accumulator: ElementType,
    algorithm: Option<DotAlgorithm>,
}

impl Arithmetic {
    pub fn new(
        operands: [ElementType; 2],
        result: ElementType,
        algorithm: Option<&DotAlgorithm>,
    ) -> Self {
        Self {
            operands,
            result,
            accumulator: accumulator(operands, result, algorithm),
            algorithm: algorithm.copied(),
        }
    }

    /// For an op whose first two operands are the factors.
    pub fn of(io: &Io, algorithm: Option<&DotAlgorithm>) -> Result<Self> {
        Ok(Self::new(
            [0, 1].map(|side| io.operand(side).element_type()),
            io.result_type(0)?.0,
            algorithm,
        ))
    }

    /// The sum of the products of `factors`, in their order.
    pub fn dot_product(&self, factors: &[[Scalar; 2]]) -> Word {
        let ElementType::Float(accumulator) = self.accumulator else {
            let product =
                |[a, b]: &[Scalar; 2]| (a.to_i128() as i64).wrapping_mul(b.to_i128() as i64);
            let sum = factors.iter().map(product).fold(0, i64::wrapping_add);
            return Scalar::Integer(sum.into()).encode(self.result);
        };
        let sum = |parts| self.real_sum(factors, parts);
        let value = match self.operands.map(ElementType::is_complex) {
            [false, false] => Scalar::Float(sum([RE, RE])),
            [true, false] => Scalar::Complex(Complex64::new(sum([RE, RE]), sum([IM, RE]))),
            [false, true] => Scalar::Complex(Complex64::new(sum([RE, RE]), sum([RE, IM]))),
            [true, true] => Scalar::Complex(Complex64::new(
                accumulator.round(sum([RE, RE]) - sum([IM, IM])),
                accumulator.round(sum([RE, IM]) + sum([IM, RE])),
            )),
        };
        value.encode(self.result)
    }

    /// The sum of the products of one part of each factor.
    fn real_sum(&self, factors: &[[Scalar; 2]], parts: [Part; 2]) -> f64 {
        let pairs = || factors.iter().map(|&[a, b]| [parts[0](a), parts[1](b)]);
        let Some(algorithm) = &self.algorithm else { return self.chain(pairs()) };
        let chain = |components: &[usize; 2]| {
            self.chain(pairs().map(|pair| {
                [0, 1].map(|side| {
                    self.component(
                        pair[side],
                        side,
                        algorithm.precision_types()[side],
                        components[side],
                    )
                })
            }))
        };
        // The small products are added first. An infinite operand makes them NaN, and they are dropped.
        let (leading, small) =
            algorithm.component_pairs().split_first().expect("there is an operation");
        let add = |a: f64, b: f64| f64::from(a as f32 + b as f32);
        let sum = match small.iter().rev().map(chain).reduce(add) {
            Some(small) if small.is_finite() => add(chain(leading), small),
            _ => chain(leading),
        };
        algorithm.accumulation_type.0.round(sum)
    }

    fn chain(&self, pairs: impl Iterator<Item = [Scalar; 2]>) -> f64 {
        if self.accumulator == ElementType::F64 {
            return pairs.fold(0.0, |sum, [a, b]| a.to_f64().mul_add(b.to_f64(), sum));
        }
        let single = |x| match x {
            Scalar::Integer(x) => x as f32,
            x => x.to_f64() as f32,
        };
        pairs.fold(0.0, |sum, [a, b]| fma_f32(single(a), single(b), sum)).into()
    }

    /// Each component of a factor is what the earlier ones left over, rounded to `precision`.
    fn component(
        &self,
        mut x: Scalar,
        side: usize,
        precision: FloatType,
        component: usize,
    ) -> Scalar {
        let converted = |x: Scalar, to: ElementType| x.encode(to).decode(to);
        for _ in 0..component {
            let is_double = self.operands[side].real() == ElementType::F64;
            let rest = if is_double { x } else { converted(x, self.accumulator) }.to_f64();
            x = Scalar::Float(rest - precision.round(rest));
        }
        converted(x, ElementType::Float(precision))
    }
}

/// The real or the imaginary part of a factor.
type Part = fn(Scalar) -> Scalar;
const RE: Part = |x| if let Scalar::Complex(z) = x { Scalar::Float(z.re) } else { x };
const IM: Part = |x| Scalar::Float(x.to_complex().im);

/// The type that the products are summed in.
pub fn accumulator(
    [lhs, rhs]: [ElementType; 2],
    result: ElementType,
    algorithm: Option<&DotAlgorithm>,
) -> ElementType {
    let types = match algorithm {
        Some(algorithm) => [ElementType::Float(algorithm.accumulation_type.0); 3],
        None => [lhs, rhs, result].map(ElementType::real),
    };
    if types.contains(&ElementType::F64) {
        ElementType::F64
    } else if types.iter().any(|ty| ty.is_float()) {
        ElementType::F32
    } else if result.bits() > 32 || result == ElementType::Bool {
        // A boolean result asks whether the sum is zero, so the sum must not wrap.
        ElementType::I64
    } else {
        ElementType::I32
    }
}

pub fn real_parts(element: ElementType) -> usize {
    1 + usize::from(element.is_complex())
}

/// The cost of an op whose results each sum `terms` products.
pub fn cost(op: &Signature, algorithm: Option<&DotAlgorithm>, terms: usize) -> Cost {
    let parts = |index| op.tensor(index).map_or(1, |operand| real_parts(operand.element));
    let passes = parts(0) * parts(1) * algorithm.map_or(1, |a| a.component_pairs().len());
    let results = op.result(0).map_or(0, TensorType::element_count);
    Cost::streaming(op).with_flops(2.0 * passes as f64 * results as f64 * terms as f64)
}

/// The accuracy of an op whose results each sum `terms` products.
pub fn accuracy(op: &Signature, algorithm: Option<&DotAlgorithm>, terms: usize) -> Accuracy {
    let result = op.result_element_or(0, ElementType::F32).expressed();
    let operand = |index| op.tensor(index).map_or(result, |operand| operand.element.expressed());
    let accumulator = match algorithm {
        Some(algorithm) => ElementType::Float(algorithm.accumulation_type.0),
        None => accumulator([0, 1].map(operand), result, None),
    };
    match accumulator {
        ElementType::Float(_) => {
            Accuracy::Accumulation { terms: terms.saturating_mul(real_parts(result)), accumulator }
        }
        _ => Accuracy::Exact,
    }
}
