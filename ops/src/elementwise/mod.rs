//! Ops that compute each element of the result from the same element of each operand.

// What the ops share.
pub(crate) mod bits;
pub(crate) mod elementary;
pub(crate) mod formula;
mod result_accuracy;
mod scalar_rules;
mod sigmoid;

// The ops.
mod abs;
mod add;
mod and;
mod atan2;
mod bitcast_convert;
mod cbrt;
mod ceil;
mod clamp;
pub(crate) mod compare;
mod complex;
mod convert;
mod cosine;
mod count_leading_zeros;
mod divide;
mod exp2;
mod exponential;
mod exponential_minus_one;
mod floor;
mod fma;
mod imag;
pub(crate) mod is_finite;
mod log;
mod log2;
mod log_plus_one;
mod logistic;
pub(crate) mod maximum;
pub(crate) mod minimum;
pub(crate) mod multiply;
mod negate;
mod not;
mod or;
mod popcnt;
mod power;
mod real;
mod reduce_precision;
mod remainder;
mod round_nearest_afz;
mod round_nearest_even;
mod rsqrt;
mod select;
mod shift_left;
mod shift_right_arithmetic;
mod shift_right_logical;
mod sign;
mod sine;
mod sqrt;
mod subtract;
mod tan;
mod tanh;
mod xor;

pub(crate) use self::elementary::{Elementary, VectorRoutine, widened_formula};
pub(crate) use self::formula::{Term, backward, formula};
pub use self::scalar_rules::{
    Elementwise, LanePlan, Pointwise, by_kind, operand_of, same_baseline_type,
};
use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::elementwise::<abs::Abs, _>(),
    Definition::elementwise::<add::Add, _>(),
    Definition::elementwise::<and::And, _>(),
    Definition::elementwise::<atan2::Atan2, _>(),
    Definition::of::<bitcast_convert::BitcastConvert>(),
    Definition::elementary::<cbrt::Cbrt>(),
    Definition::elementwise::<ceil::Ceil, _>(),
    Definition::elementwise::<clamp::Clamp, _>(),
    Definition::elementwise::<compare::Compare, _>(),
    Definition::elementwise::<complex::MakeComplex, _>(),
    Definition::elementwise::<convert::Convert, _>(),
    Definition::elementary::<cosine::Cosine>(),
    Definition::elementwise::<count_leading_zeros::CountLeadingZeros, _>(),
    Definition::elementwise::<divide::Divide, _>(),
    Definition::elementary::<exp2::Exp2>(),
    Definition::elementary::<exponential::Exponential>(),
    Definition::elementary::<exponential_minus_one::ExponentialMinusOne>(),
    Definition::elementwise::<floor::Floor, _>(),
    Definition::elementwise::<fma::Fma, _>(),
    Definition::elementwise::<imag::Imag, _>(),
    Definition::elementwise::<is_finite::IsFinite, _>(),
    Definition::elementary::<log::Log>(),
    Definition::elementary::<log2::Log2>(),
    Definition::elementary::<log_plus_one::LogPlusOne>(),
    Definition::elementary::<logistic::Logistic>(),
    Definition::elementwise::<maximum::Maximum, _>(),
    Definition::elementwise::<minimum::Minimum, _>(),
    Definition::elementwise::<multiply::Multiply, _>(),
    Definition::elementwise::<negate::Negate, _>(),
    Definition::elementwise::<not::Not, _>(),
    Definition::elementwise::<or::Or, _>(),
    Definition::elementwise::<popcnt::Popcnt, _>(),
    Definition::elementwise::<power::Power, _>(),
    Definition::elementwise::<real::Real, _>(),
    Definition::elementwise::<reduce_precision::ReducePrecision, _>(),
    Definition::elementwise::<remainder::Remainder, _>(),
    Definition::elementwise::<round_nearest_afz::RoundNearestAfz, _>(),
    Definition::elementwise::<round_nearest_even::RoundNearestEven, _>(),
    Definition::elementary::<rsqrt::Rsqrt>(),
    Definition::elementwise::<select::Select, _>(),
    Definition::elementwise::<shift_left::ShiftLeft, _>(),
    Definition::elementwise::<shift_right_arithmetic::ShiftRightArithmetic, _>(),
    Definition::elementwise::<shift_right_logical::ShiftRightLogical, _>(),
    Definition::elementwise::<sign::Sign, _>(),
    Definition::elementary::<sine::Sine>(),
    Definition::elementwise::<sqrt::Sqrt, _>(),
    Definition::elementwise::<subtract::Subtract, _>(),
    Definition::elementary::<tan::Tan>(),
    Definition::elementary::<tanh::Tanh>(),
    Definition::elementwise::<xor::Xor, _>(),
];
