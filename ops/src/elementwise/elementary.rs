//! What the elementary and special functions share: correct rounding in every float type.

use std::marker::PhantomData;

use num_complex::{Complex, Complex64};
use shlo_kernels::Isa;

use super::result_accuracy::ResultAccuracy;
use super::{Elementwise, Term, backward, formula};
use crate::lanes::Float;
use crate::op::{Attributes, field};
use crate::prelude::*;

/// What one element costs in a vector routine, and in a scalar one.
const VECTOR_NANOS: f64 = 1.0;
const SCALAR_NANOS: f64 = 10.0;

pub type VectorRoutine<T = f32> = fn(Isa, &[T], &mut [T]);

/// A function of one real or complex number that cannot be computed exactly.
pub trait Elementary: 'static {
    const NAME: &'static str;
    const F32: fn(f32) -> f32;
    const F64: fn(f64) -> f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = None;
    /// A routine that gives the bits of `F32`, sooner.
    const VECTOR: Option<VectorRoutine> = None;
    /// The same for `F64`.
    const VECTOR_F64: Option<VectorRoutine<f64>> = None;
    const ACCURACY: Accuracy;
    const DOMAIN: Domain = Domain::Any;
    /// For a CHLO op: the function in core StableHLO, on f32 or a wider type.
    const DECOMPOSITION: Option<fn(Term) -> Term> = None;

    /// The derivative at `x`, where the function's value is `y`.
    fn derivative<'a>(x: Term<'a>, y: Term<'a>) -> Term<'a>;
}

/// An [`Elementary`] function as an [`Elementwise`] op.
pub struct Function<F> {
    result_accuracy: Option<ResultAccuracy>,
    function: PhantomData<fn(F)>,
}

impl Definition {
    pub(crate) const fn elementary<F: Elementary>() -> Self {
        Self::elementwise::<Function<F>, 1>()
    }
}

impl<F> Attributes for Function<F> {
    fn create(attributes: &Dictionary) -> Result<Self> {
        let result_accuracy = field(attributes, "result_accuracy", None)?;
        Ok(Self { result_accuracy, function: PhantomData })
    }

    fn has(name: &str) -> bool {
        name == "result_accuracy"
    }
}

impl<F: Elementary> Elementwise<1> for Function<F> {
    const NAME: &'static str = F::NAME;
    const SYNTAX: Syntax = if F::DECOMPOSITION.is_some() { Syntax::ARROW } else { Syntax::USUAL };
    const TYPES: TypeSet = TypeSet::FLOAT
        .or(if F::COMPLEX.is_some() { TypeSet::COMPLEX } else { TypeSet::NONE })
        .or(if F::DECOMPOSITION.is_some() { TypeSet::NONE } else { TypeSet::PER_TENSOR });
    const ACCURACY: Accuracy = F::ACCURACY;
    const DOMAINS: [Domain; 1] = [F::DOMAIN];

    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        if let (ElementType::F64, Some(vector)) = (x.element, F::VECTOR_F64) {
            lanes.add_nanos(3.0 * VECTOR_NANOS);
            return Some(lanes.map_vectorized(x, x.element, F::F64, vector));
        }
        unary(lanes, x, F::F32, F::F64, F::COMPLEX, F::VECTOR)
    }

    fn decompose(&self, b: &mut Builder, operands: &[Var; 1]) -> Result<Option<Var>> {
        F::DECOMPOSITION.map(|body| widened_formula(b, operands, |[x]| body(x))).transpose()
    }

    fn accuracy(&self) -> Accuracy {
        ResultAccuracy::or(&self.result_accuracy, F::ACCURACY)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[x], y, g| [g * F::derivative(x, y)])
    }
}

/// Emits a formula, in f32 if the operands are narrower.
pub fn widened_formula<const N: usize>(
    b: &mut Builder,
    operands: &[Var; N],
    body: impl for<'a> Fn([Term<'a>; N]) -> Term<'a>,
) -> Result<Var> {
    let element = operands[0].tensor().element;
    formula(b, operands, |terms| body(terms.map(Term::widened)).convert(element))
}

fn unary(
    lanes: &mut LaneBuilder,
    x: Lane,
    single: fn(f32) -> f32,
    double: fn(f64) -> f64,
    complex: Option<fn(Complex64) -> Complex64>,
    vector: Option<VectorRoutine>,
) -> Option<Lane> {
    if x.element.is_complex() {
        let complex = complex?;
        return Some(on_complex(lanes, [x], move |[z]| complex(z)));
    }
    let in_f32 = |lanes: &mut LaneBuilder, [x]: [Lane; 1]| match vector {
        Some(vector) => {
            lanes.add_nanos(VECTOR_NANOS);
            lanes.map_vectorized(x, ElementType::F32, single, vector)
        }
        None => scalar_step(lanes, [x], move |[x]| single(x)),
    };
    correctly_rounded(lanes, [x], in_f32, move |[x]| double(x))
}

/// The steps of a real function of two operands, from its f32 and f64 forms.
pub fn binary(
    lanes: &mut LaneBuilder,
    operands: [Lane; 2],
    single: fn(f32, f32) -> f32,
    double: fn(f64, f64) -> f64,
) -> Option<Lane> {
    let in_f32 =
        |lanes: &mut LaneBuilder, wide| scalar_step(lanes, wide, move |[x, y]| single(x, y));
    correctly_rounded(lanes, operands, in_f32, move |[x, y]| double(x, y))
}

/// The step of a complex function, which is evaluated in f64.
pub fn on_complex<const N: usize>(
    lanes: &mut LaneBuilder,
    operands: [Lane; N],
    function: impl Fn([Complex64; N]) -> Complex64 + Send + Sync + 'static,
) -> Lane {
    fn canonical<T: Float>(z: Complex<T>) -> Complex<T> {
        Complex::new(z.re.canonical(), z.im.canonical())
    }
    if operands[0].element == ElementType::C128 {
        scalar_step(lanes, operands, move |z| canonical(function(z)))
    } else {
        scalar_step(lanes, operands, move |z| canonical(f32::narrow(function(z.map(f32::widen)))))
    }
}

fn scalar_step<T: bytemuck::Pod, const N: usize>(
    lanes: &mut LaneBuilder,
    operands: [Lane; N],
    function: impl Fn([T; N]) -> T + Send + Sync + 'static,
) -> Lane {
    lanes.add_nanos(SCALAR_NANOS);
    lanes.map(operands, operands[0].element, function)
}

/// A real function of one or two operands. A narrow type takes the correctly rounded f32 result,
/// unless that is a tie in the narrow type: only then can rounding twice go wrong.
fn correctly_rounded<const N: usize>(
    lanes: &mut LaneBuilder,
    operands: [Lane; N],
    in_f32: impl FnOnce(&mut LaneBuilder, [Lane; N]) -> Lane,
    double: impl Fn([f64; N]) -> f64 + Send + Sync + 'static,
) -> Option<Lane> {
    let ElementType::Float(ty) = operands[0].element else { return None };
    match ty {
        FloatType::F64 => return Some(scalar_step(lanes, operands, double)),
        FloatType::F32 => return Some(in_f32(lanes, operands)),
        _ => {}
    }
    let wide = operands.map(|operand| lanes.widen(operand));
    let rounded_once = in_f32(lanes, wide);
    let half = 1u32 << (f32::MANTISSA_DIGITS - 2 - ty.mantissa_bits());
    let sparse = (2.0 * ty.min_normal()) as f32;
    let break_tie = move |[result, operands @ ..]: [f32; 3]| {
        let bits = result.to_bits();
        // Among the subnormals, a tie has still more trailing zeros.
        let may_tie = bits & (half - 1) == 0
            && (bits & half != 0 || (result.abs() < sparse && result != 0.0));
        if may_tie {
            ty.round(double(std::array::from_fn(|index| operands[index].into()))) as f32
        } else {
            result
        }
    };
    lanes.add_nanos(VECTOR_NANOS);
    let result = lanes.map([rounded_once, wide[0], wide[N - 1]], ElementType::F32, break_tie);
    Some(lanes.convert(result, operands[0].element))
}
