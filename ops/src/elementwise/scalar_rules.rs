//! What elementwise ops share: each gives one scalar function for each kind of type.

use super::{Float, Integer};
use num_complex::Complex;

use crate::op::{Attributes, no_gradient};
use crate::prelude::*;

/// An op that computes each element of its result from the same element of its `N` operands.
/// See [`Op`] for what is not described here.
pub trait Elementwise<const N: usize>: Attributes + Send + Sync + 'static {
    const NAME: &'static str;
    const KIND: Kind = Kind::Other;
    const SYNTAX: Syntax = Syntax::USUAL;
    const TYPES: TypeSet;
    const CONSTRAINTS: &'static [&'static str] =
        if N == 1 { &["I1", "C1"] } else { &["I1", "I2", "C1"] };
    const DEQUANTIZES: bool = Self::TYPES.intersects(TypeSet::QUANTIZED);
    const ACCURACY: Accuracy;
    /// For complex operands, where that differs: a modulus is no mere change of sign.
    const COMPLEX_ACCURACY: Option<Accuracy> = None;
    const DOMAINS: [Domain; N] = [const { Domain::Any }; N];

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        Ok(Inferred::new("C1", same_baseline_type::<N>(op, Self::TYPES)?).baseline())
    }

    fn supported(&self, _op: &Signature) -> Result<()> {
        Ok(())
    }

    fn boolean(_: [bool; N]) -> bool {
        unreachable!("TYPES has no booleans")
    }

    /// For a type of `bits` bits, held in `T`. The result is wrapped to that width afterwards.
    fn integer<T: Integer>(_: [T; N], _bits: u32) -> T {
        unreachable!("TYPES has no integers")
    }

    /// Narrow floats come as f32, and the result is rounded to their type afterwards.
    fn float<T: Float>(_: [T; N]) -> T {
        unreachable!("TYPES has no floats")
    }

    fn complex<T: Float>(_: [Complex<T>; N]) -> Complex<T> {
        unreachable!("TYPES has no complex numbers")
    }

    /// One element of the result, which has the type `result`. The last of `operands` has the type `ty`.
    fn element(&self, operands: [Word; N], ty: ElementType, _result: ElementType) -> Word {
        by_kind::<Self, N>(operands, ty)
    }

    fn decompose(&self, _b: &mut Builder, _operands: &[Var; N]) -> Result<Option<Var>> {
        Ok(None)
    }

    fn accuracy(&self) -> Accuracy {
        Self::ACCURACY
    }

    fn domain(_op: &Signature, operand: usize) -> Domain {
        Self::DOMAINS[operand].clone()
    }

    fn gradient(&self, _b: &mut Builder, _op: &Backward) -> Result<Gradients> {
        Err(no_gradient(Self::NAME))
    }
}

/// Checks the spec's table of inputs: `operand` must have elements of `types`.
pub fn operand_of(label: &str, operand: &TensorType, types: TypeSet) -> Result<()> {
    require!(
        (label),
        types.contains(operand.element),
        "takes {types} elements, not {}",
        operand.element
    );
    Ok(())
}

/// The type of `N` operands that must be of `types` (I1, I2, …) and of one baseline type (C1).
pub fn same_baseline_type<const N: usize>(op: &Signature, types: TypeSet) -> Result<TensorType> {
    let operands = op.tensors::<N>()?;
    for (label, operand) in ["I1", "I2", "I3"].into_iter().zip(operands) {
        operand_of(label, operand, types)?;
    }
    operands[1..].iter().try_fold(operands[0].clone(), |ty, other| {
        let shape = ty.shape.meet(&other.shape).filter(|_| ty.element.same_baseline(other.element));
        let differ = || {
            Error::constraint(
                "C1",
                format!("the operands must have one type, but are {ty} and {other}"),
            )
        };
        Ok(ty.with_shape(shape.ok_or_else(differ)?))
    })
}

/// Applies the scalar function of `E` for the type `ty`. Every NaN that it gives is the canonical one.
pub fn by_kind<E: Elementwise<N>, const N: usize>(operands: [Word; N], ty: ElementType) -> Word {
    let functions = ScalarFunctions {
        boolean: E::boolean,
        signed: E::integer,
        unsigned: E::integer,
        single: E::float,
        double: E::float,
        complex_single: E::complex,
        complex_double: E::complex,
    };
    functions.apply(operands, ty)
}

/// The scalar functions of one op, for the types that hold all the others.
struct ScalarFunctions<const N: usize> {
    boolean: fn([bool; N]) -> bool,
    signed: fn([i64; N], u32) -> i64,
    unsigned: fn([u64; N], u32) -> u64,
    single: fn([f32; N]) -> f32,
    double: fn([f64; N]) -> f64,
    complex_single: fn([Complex<f32>; N]) -> Complex<f32>,
    complex_double: fn([Complex<f64>; N]) -> Complex<f64>,
}

impl<const N: usize> ScalarFunctions<N> {
    fn apply(&self, operands: [Word; N], ty: ElementType) -> Word {
        let values = operands.map(|word| word.decode(ty));
        let result = match (ty, ty.stored_integer()) {
            (_, Some(integer)) if integer.is_signed() => Scalar::Integer(
                (self.signed)(values.map(|x| x.to_i128() as i64), integer.bits).into(),
            ),
            (_, Some(integer)) => Scalar::Integer(
                (self.unsigned)(values.map(|x| x.to_i128() as u64), integer.bits).into(),
            ),
            // Through f32, a subnormal tf32 result could be rounded twice.
            (ElementType::Float(FloatType::F64 | FloatType::TF32), _) => {
                Scalar::Float((self.double)(values.map(Scalar::to_f64)))
            }
            (ElementType::Float(_), _) => {
                Scalar::Float((self.single)(values.map(|x| x.to_f64() as f32)).into())
            }
            (ElementType::C128, _) => {
                Scalar::Complex((self.complex_double)(values.map(Scalar::to_complex)))
            }
            (ElementType::Complex(_), _) => Scalar::Complex(f32::widen((self.complex_single)(
                values.map(|z| f32::narrow(z.to_complex())),
            ))),
            _ => Scalar::Bool((self.boolean)(operands.map(|word| word.is_true()))),
        };
        result.encode(ty)
    }
}

/// An [`Elementwise`] op as an [`Op`].
pub struct Pointwise<E, const N: usize>(pub E);

impl Definition {
    pub const fn elementwise<E: Elementwise<N>, const N: usize>() -> Self {
        Self::of::<Pointwise<E, N>>()
    }
}

impl<E: Attributes, const N: usize> Attributes for Pointwise<E, N> {
    fn create(attributes: &Dictionary) -> Result<Self> {
        E::create(attributes).map(Self)
    }

    fn has(name: &str) -> bool {
        E::has(name)
    }
}

impl<E: Elementwise<N>, const N: usize> Op for Pointwise<E, N> {
    const NAME: &'static str = E::NAME;
    const KIND: Kind = E::KIND;
    const SYNTAX: Syntax = E::SYNTAX;
    const TYPES: TypeSet = E::TYPES;
    const CONSTRAINTS: &'static [&'static str] = E::CONSTRAINTS;
    const DEQUANTIZES: bool = E::DEQUANTIZES;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        Ok(vec![self.0.infer(op)?])
    }

    fn supported(&self, op: &Signature) -> Result<()> {
        self.0.supported(op)
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        each_element(io, &|operands, ty, result| self.0.element(operands, ty, result))
    }

    fn decompose(
        &self,
        _: &Signature,
        b: &mut Builder,
        operands: &[Var],
    ) -> Result<Option<Vec<Var>>> {
        let Ok(operands) = operands.try_into() else { return Ok(None) };
        Ok(self.0.decompose(b, operands)?.map(|result| vec![result]))
    }
}

impl<E: Elementwise<N>, const N: usize> Costed for Pointwise<E, N> {
    fn cost(&self, op: &Signature) -> Cost {
        Cost::streaming(op).with_flops(op.result(0).map_or(0, TensorType::element_count) as f64)
    }
}

impl<E: Elementwise<N>, const N: usize> Accurate for Pointwise<E, N> {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        let is_complex = op.tensor(0).is_ok_and(|operand| operand.element.is_complex());
        E::COMPLEX_ACCURACY.filter(|_| is_complex).unwrap_or_else(|| self.0.accuracy())
    }

    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        E::domain(op, operand)
    }
}

impl<E: Elementwise<N>, const N: usize> Differentiable for Pointwise<E, N> {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        self.0.gradient(b, op)
    }
}

fn each_element<const N: usize>(
    io: &mut Io,
    element: &dyn Fn([Word; N], ElementType, ElementType) -> Word,
) -> Result<()> {
    let ((result, _), operands) = (io.result_type(0)?, io.tensors::<N>());
    let ty = operands[N - 1].element_type();
    // The bounds of `clamp` and the `pred` of `select` may be scalars.
    io.output_with(|index| {
        element(
            operands.each_ref().map(|operand| operand.get(&index[..operand.rank()])),
            ty,
            result,
        )
    })
}
