//! The steps of the elementary and special functions, which round correctly in every float type.

use num_complex::Complex64;
use shlo_kernels::math;
use shlo_ops::chlo;
use shlo_ops::elementwise::{self as ops, Elementary};

use super::complex;
use crate::lanes::TileRoutine;
use crate::prelude::*;

/// What one element costs in a vector routine, and in a scalar one.
const VECTOR_NANOS: f64 = 1.0;
const SCALAR_NANOS: f64 = 10.0;

/// A routine that gives the bits of a scalar function, for a whole tile.
pub(crate) type VectorRoutine<T = f32> = fn(Isa, &[T], &mut [T]);

/// An [`Elementary`] function, with the vector routines that it has.
pub(crate) struct Function {
    pub name: &'static str,
    pub single: fn(f32) -> f32,
    pub double: fn(f64) -> f64,
    complex: Option<fn(Complex64) -> Complex64>,
    pub vector: Option<VectorRoutine>,
    pub vector_f64: Option<VectorRoutine<f64>>,
}

const fn function<F: Elementary>(
    vector: Option<VectorRoutine>,
    vector_f64: Option<VectorRoutine<f64>>,
) -> Function {
    Function {
        name: F::NAME,
        single: F::F32,
        double: F::F64,
        complex: F::COMPLEX,
        vector,
        vector_f64,
    }
}

pub(crate) const FUNCTIONS: &[Function] = &[
    function::<ops::cbrt::Cbrt>(Some(math::cbrt_f32), None),
    function::<ops::cosine::Cosine>(Some(math::cos_f32), Some(math::cos_f64)),
    function::<ops::exp2::Exp2>(Some(math::exp2_f32), Some(math::exp2_f64)),
    function::<ops::exponential::Exponential>(Some(math::exp_f32), Some(math::exp_f64)),
    function::<ops::exponential_minus_one::ExponentialMinusOne>(
        Some(math::expm1_f32),
        Some(math::expm1_f64),
    ),
    function::<ops::log::Log>(Some(math::log_f32), Some(math::log_f64)),
    function::<ops::log2::Log2>(Some(math::log2_f32), Some(math::log2_f64)),
    function::<ops::log_plus_one::LogPlusOne>(Some(math::log1p_f32), Some(math::log1p_f64)),
    function::<ops::logistic::Logistic>(Some(math::logistic_f32), Some(math::logistic_f64)),
    function::<ops::rsqrt::Rsqrt>(Some(math::rsqrt_f32), Some(math::rsqrt_f64)),
    function::<ops::sine::Sine>(Some(math::sin_f32), Some(math::sin_f64)),
    function::<ops::tan::Tan>(Some(math::tan_f32), None),
    function::<ops::tanh::Tanh>(Some(math::tanh_f32), Some(math::tanh_f64)),
    function::<chlo::acos::Acos>(Some(math::acos_f32), None),
    function::<chlo::acosh::Acosh>(Some(math::acosh_f32), Some(math::acosh_f64)),
    function::<chlo::asin::Asin>(Some(math::asin_f32), None),
    function::<chlo::asinh::Asinh>(Some(math::asinh_f32), Some(math::asinh_f64)),
    function::<chlo::atan::Atan>(Some(math::atan_f32), Some(math::atan_f64)),
    function::<chlo::atanh::Atanh>(Some(math::atanh_f32), Some(math::atanh_f64)),
    function::<chlo::bessel_i1e::BesselI1E>(None, None),
    function::<chlo::cosh::Cosh>(Some(math::cosh_f32), Some(math::cosh_f64)),
    function::<chlo::digamma::Digamma>(Some(math::digamma_f32), Some(math::digamma_f64)),
    function::<chlo::erf::Erf>(Some(math::erf_f32), Some(math::erf_f64)),
    function::<chlo::erf_inv::ErfInv>(Some(math::erf_inv_f32), None),
    function::<chlo::erfc::Erfc>(Some(math::erfc_f32), Some(math::erfc_f64)),
    function::<chlo::lgamma::Lgamma>(Some(math::lgamma_f32), Some(math::lgamma_f64)),
    function::<chlo::sinh::Sinh>(Some(math::sinh_f32), Some(math::sinh_f64)),
    function::<chlo::tan::Tan>(Some(math::tan_f32), None),
];

impl Function {
    pub fn find(name: &str) -> Option<&'static Self> {
        FUNCTIONS.iter().find(|function| function.name == name)
    }

    pub fn lanes(&self, lanes: &mut LaneBuilder, x: Lane) -> Option<Lane> {
        let &Self { single, double, complex, vector, .. } = self;
        if let (ElementType::F64, Some(vector)) = (x.element, self.vector_f64) {
            lanes.add_nanos(3.0 * VECTOR_NANOS);
            return Some(lanes.map_vectorized(x, x.element, double, vector));
        }
        if x.element.is_complex() {
            let complex = complex?;
            return Some(complex::function(lanes, self.name, [x, x], move |[z, _]| complex(z)));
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

/// The step of a function of two f32 that has a vector routine.
pub fn vector_step(
    lanes: &mut LaneBuilder,
    operands: [Lane; 2],
    scalar: fn([f32; 2]) -> f32,
    vector: TileRoutine<f32, 2>,
) -> Lane {
    lanes.add_nanos(2.0 * VECTOR_NANOS);
    lanes.map_by_routine(operands, scalar, vector)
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
pub fn correctly_rounded<const N: usize>(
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
    let unless_tied = move |[result, ..]: [f32; 3]| {
        let bits = result.to_bits();
        // Among the subnormals, a tie has still more trailing zeros.
        let is_sparse = (result.abs() < sparse) & (result != 0.0);
        (result, !((bits & (half - 1) == 0) & ((bits & half != 0) | is_sparse)))
    };
    let break_tie = move |[_, operands @ ..]: [f32; 3]| {
        ty.round(double(std::array::from_fn(|index| operands[index].into()))) as f32
    };
    let result = lanes.map_patched([rounded_once, wide[0], wide[N - 1]], unless_tied, break_tie);
    Some(lanes.convert(result, operands[0].element))
}
