//! Ops that compute each element of the result from the same element of each operand.

// What the ops share.
pub mod bits;
pub mod elementary;
pub mod formula;
mod number;
mod result_accuracy;
mod scalar_rules;

// The ops.
pub mod abs;
pub mod add;
pub mod and;
pub mod atan2;
pub mod bitcast_convert;
pub mod cbrt;
pub mod ceil;
pub mod clamp;
pub mod compare;
pub mod complex;
pub mod convert;
pub mod cosine;
pub mod count_leading_zeros;
pub mod divide;
pub mod exp2;
pub mod exponential;
pub mod exponential_minus_one;
pub mod floor;
pub mod fma;
pub mod imag;
pub mod is_finite;
pub mod log;
pub mod log2;
pub mod log_plus_one;
pub mod logistic;
pub mod maximum;
pub mod minimum;
pub mod multiply;
pub mod negate;
pub mod not;
pub mod or;
pub mod popcnt;
pub mod power;
pub mod real;
pub mod reduce_precision;
pub mod remainder;
pub mod round_nearest_afz;
pub mod round_nearest_even;
pub mod rsqrt;
pub mod select;
pub mod shift_left;
pub mod shift_right_arithmetic;
pub mod shift_right_logical;
pub mod sign;
pub mod sine;
pub mod sqrt;
pub mod subtract;
pub mod tan;
pub mod tanh;
pub mod xor;

pub use self::elementary::Elementary;
pub(crate) use self::elementary::widened_formula;
pub(crate) use self::formula::{Term, backward, formula};
pub use self::number::{Float, Integer};
pub use self::scalar_rules::{Elementwise, Pointwise, by_kind, operand_of, same_baseline_type};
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
