//! What elementwise ops share: each gives one scalar function for each kind of type.

use num_complex::Complex;
use smallvec::SmallVec;

use crate::lanes::{Float, Integer, LaneProgram, Source};
use crate::op::{Attributes, no_gradient};
use crate::prelude::*;
use crate::with_integer;

/// An op that computes each element of its result from the same element of its `N` operands.
/// See [`Op`] for what is not described here.
pub trait Elementwise<const N: usize>: Attributes + Send + Sync + 'static {
    const NAME: &'static str;
    const SYNTAX: Syntax = Syntax::USUAL;
    const TYPES: TypeSet;
    const CONSTRAINTS: &'static [&'static str] =
        if N == 1 { &["I1", "C1"] } else { &["I1", "I2", "C1"] };
    const DEQUANTIZES: bool = Self::TYPES.intersects(TypeSet::QUANTIZED);
    /// Whether the operands may change places, unless they are complex.
    const COMMUTES: bool = false;
    const ACCURACY: Accuracy;
    /// For complex operands, where that differs: a modulus is no mere change of sign.
    const COMPLEX_ACCURACY: Option<Accuracy> = None;
    const DOMAINS: [Domain; N] = [Domain::Any; N];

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

    /// The steps for one element. An op whose result has another type gives its own.
    fn lanes(
        &self,
        lanes: &mut LaneBuilder,
        operands: [Lane; N],
        _result: ElementType,
    ) -> Option<Lane> {
        by_kind::<Self, N>(lanes, operands)
    }

    fn decompose(&self, _b: &mut Builder, _operands: &[Var; N]) -> Result<Option<Var>> {
        Ok(None)
    }

    fn forwarded_operand(&self, _op: &Signature) -> Option<usize> {
        None
    }

    fn accuracy(&self) -> Accuracy {
        Self::ACCURACY
    }

    fn domain(_op: &Signature, operand: usize) -> Domain {
        Self::DOMAINS[operand]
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

/// The steps that apply the scalar function of `E` for the operands' type. Every NaN that it gives
/// is the canonical one. The constant conditions keep unused kinds from being compiled.
pub fn by_kind<E: Elementwise<N>, const N: usize>(
    lanes: &mut LaneBuilder,
    mut operands: [Lane; N],
) -> Option<Lane> {
    #[inline(always)]
    fn complex<E: Elementwise<N>, T: Float, const N: usize>(
        operands: [Complex<T>; N],
    ) -> Complex<T> {
        let result = E::complex(operands);
        Complex::new(result.re.canonical(), result.im.canonical())
    }
    let element = operands[0].element;
    if E::COMMUTES && !element.is_complex() && lanes.is_uniform(operands[0]) {
        operands.reverse();
    }
    match element {
        ElementType::Bool if const { E::TYPES.intersects(TypeSet::BOOLEAN) } => {
            Some(lanes.map(operands, element, |x: [u8; N]| u8::from(E::boolean(x.map(|x| x != 0)))))
        }
        ElementType::Integer(_) | ElementType::Index
            if const { E::TYPES.intersects(TypeSet::INTEGER) } =>
        {
            let integer = element.stored_integer()?;
            let result = with_integer!(integer, T => lanes.map(operands, element, move |x: [T; N]| {
                E::integer(x, if size_of::<T>() == 1 { integer.bits } else { T::BITS })
            }));
            Some(lanes.wrap(result))
        }
        // Through f32, a subnormal tf32 result could be rounded twice.
        ElementType::Float(FloatType::F64 | FloatType::TF32)
            if const { E::TYPES.intersects(TypeSet::FLOAT) } =>
        {
            let operands = operands.map(|operand| lanes.convert(operand, ElementType::F64));
            let result =
                lanes.map(operands, ElementType::F64, |x: [f64; N]| E::float(x).canonical());
            Some(lanes.convert(result, element))
        }
        ElementType::Float(_) if const { E::TYPES.intersects(TypeSet::FLOAT) } => {
            let operands = operands.map(|operand| lanes.widen(operand));
            let result =
                lanes.map(operands, ElementType::F32, |x: [f32; N]| E::float(x).canonical());
            Some(lanes.convert(result, element))
        }
        ElementType::C64 if const { E::TYPES.intersects(TypeSet::COMPLEX) } => {
            Some(lanes.map(operands, element, complex::<E, f32, N>))
        }
        ElementType::C128 if const { E::TYPES.intersects(TypeSet::COMPLEX) } => {
            Some(lanes.map(operands, element, complex::<E, f64, N>))
        }
        _ => None,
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
    const SYNTAX: Syntax = E::SYNTAX;
    const TYPES: TypeSet = E::TYPES;
    const CONSTRAINTS: &'static [&'static str] = E::CONSTRAINTS;
    const DEQUANTIZES: bool = E::DEQUANTIZES;

    type Plan = LanePlan;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        Ok(vec![self.0.infer(op)?])
    }

    fn supported(&self, op: &Signature) -> Result<()> {
        self.0.supported(op)
    }

    fn prepare(&self, op: &Signature) -> Result<LanePlan> {
        LanePlan::new(op, &|lanes, operands| self.lanes(op, lanes, operands))
    }

    fn evaluate(&self, plan: &LanePlan, io: &mut Io) -> Result<()> {
        plan.evaluate(io)
    }

    fn fast(&self, plan: &LanePlan, io: &mut Io) -> Result<()> {
        plan.fast(io)
    }

    fn lanes(&self, op: &Signature, lanes: &mut LaneBuilder, operands: &[Lane]) -> Option<Lane> {
        let result = self.0.lanes(lanes, operands.try_into().ok()?, op.result(0).ok()?.element)?;
        lanes.note_origin(E::NAME, operands, result);
        Some(result)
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

    fn forwarded_operand(&self, op: &Signature) -> Option<usize> {
        self.0.forwarded_operand(op)
    }

    fn cost(&self, op: &Signature) -> Cost {
        Cost::streaming(op).with_flops(op.result(0).map_or(0, TensorType::element_count) as f64)
    }

    fn accuracy(&self, op: &Signature) -> Accuracy {
        let is_complex = op.tensor(0).is_ok_and(|operand| operand.element.is_complex());
        E::COMPLEX_ACCURACY.filter(|_| is_complex).unwrap_or_else(|| self.0.accuracy())
    }

    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        E::domain(op, operand)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        self.0.gradient(b, op)
    }
}

/// The plan of an op that is one lane program. An operand of one element is repeated.
pub struct LanePlan(LaneProgram);

impl LanePlan {
    pub fn new(
        op: &Signature,
        steps: &dyn Fn(&mut LaneBuilder, &[Lane]) -> Option<Lane>,
    ) -> Result<Self> {
        let mut lanes = LaneBuilder::default();
        let operands: Vec<_> =
            op.all_tensors()?.iter().map(|operand| lanes.input(operand.element)).collect();
        let unsupported =
            || Error::unsupported(format!("this op is not defined on {}", joined(&op.operands)));
        let result = steps(&mut lanes, &operands).ok_or_else(unsupported)?;
        Ok(Self(lanes.finish(&[result])))
    }

    pub fn evaluate(&self, io: &mut Io) -> Result<()> {
        let mut result = io.new_result(0)?;
        let mut machine = self.0.machine();
        for position in 0..result.len() {
            for index in 0..io.operands.len() {
                let operand = io.operand(index);
                machine
                    .set_input(index, operand.word(if operand.rank() == 0 { 0 } else { position }));
            }
            machine.run();
            result.set_word(position, machine.output(0));
        }
        io.output(result)
    }

    pub fn fast(&self, io: &mut Io) -> Result<()> {
        let mut result = io.new_result(0)?;
        let sources: SmallVec<[Source; 3]> =
            (0..io.operands.len()).map(|index| io.operand(index).into()).collect();
        self.0.run(io.isa(), result.len(), &sources, &mut [result.bytes_mut()]);
        drop(sources);
        io.output(result)
    }
}
