//! The CHLO dialect: functions that frameworks emit and compilers decompose.

pub mod acos;
pub mod acosh;
pub mod asin;
pub mod asin_acos_kernel;
pub mod asinh;
pub mod atan;
pub mod atanh;
pub mod bessel_i1e;
pub mod broadcast;
pub mod conj;
pub mod constant;
pub mod constant_like;
pub mod cosh;
pub mod digamma;
pub mod erf;
pub mod erf_inv;
pub mod erfc;
pub mod is_inf;
pub mod is_neg_inf;
pub mod is_pos_inf;
pub mod lgamma;
pub mod mulhi;
pub mod next_after;
pub mod polygamma;
pub mod shorthand;
pub mod sinh;
pub mod square;
mod stirling;
pub mod tan;
pub mod zeta;

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::elementary::<acos::Acos>(),
    Definition::elementary::<acosh::Acosh>(),
    Definition::elementary::<asin::Asin>(),
    Definition::shorthand::<asin_acos_kernel::AsinAcosKernel>(),
    Definition::elementary::<asinh::Asinh>(),
    Definition::elementary::<atan::Atan>(),
    Definition::elementary::<atanh::Atanh>(),
    Definition::elementary::<bessel_i1e::BesselI1E>(),
    Definition::elementwise::<conj::Conj, _>(),
    Definition::shorthand::<constant::Constant>(),
    Definition::shorthand::<constant_like::ConstantLike>(),
    Definition::elementary::<cosh::Cosh>(),
    Definition::elementary::<digamma::Digamma>(),
    Definition::elementary::<erf::Erf>(),
    Definition::elementary::<erf_inv::ErfInv>(),
    Definition::elementary::<erfc::Erfc>(),
    Definition::elementwise::<is_inf::IsInf, _>(),
    Definition::elementwise::<is_neg_inf::IsNegInf, _>(),
    Definition::elementwise::<is_pos_inf::IsPosInf, _>(),
    Definition::elementary::<lgamma::Lgamma>(),
    Definition::elementwise::<mulhi::Mulhi, _>(),
    Definition::elementwise::<next_after::NextAfter, _>(),
    Definition::elementwise::<polygamma::Polygamma, _>(),
    Definition::elementary::<sinh::Sinh>(),
    Definition::elementwise::<square::Square, _>(),
    Definition::elementary::<tan::Tan>(),
    Definition::elementwise::<zeta::Zeta, _>(),
    Definition::shorthand::<broadcast::Add>(),
    Definition::shorthand::<broadcast::And>(),
    Definition::shorthand::<broadcast::Atan2>(),
    Definition::shorthand::<broadcast::Compare>(),
    Definition::shorthand::<broadcast::Complex>(),
    Definition::shorthand::<broadcast::Divide>(),
    Definition::shorthand::<broadcast::Maximum>(),
    Definition::shorthand::<broadcast::Minimum>(),
    Definition::shorthand::<broadcast::Multiply>(),
    Definition::shorthand::<broadcast::NextAfter>(),
    Definition::shorthand::<broadcast::Or>(),
    Definition::shorthand::<broadcast::Polygamma>(),
    Definition::shorthand::<broadcast::Power>(),
    Definition::shorthand::<broadcast::Remainder>(),
    Definition::shorthand::<broadcast::Select>(),
    Definition::shorthand::<broadcast::ShiftLeft>(),
    Definition::shorthand::<broadcast::ShiftRightArithmetic>(),
    Definition::shorthand::<broadcast::ShiftRightLogical>(),
    Definition::shorthand::<broadcast::Subtract>(),
    Definition::shorthand::<broadcast::Xor>(),
    Definition::shorthand::<broadcast::Zeta>(),
];
