//! The ops of MLIR's `arith`, `shape` and `tensor` dialects that dynamic programs mix in.

mod arith;
mod arith_binary;
mod arith_cast;
mod mixin;
mod rounding_mode;
mod shape;
mod shape_constraints;
mod shape_sizes;
mod tensor;

use self::mixin::define;
use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    define::<arith::CmpI>(),
    define::<arith::Constant>(),
    define::<arith::Select>(),
    define::<arith_binary::AddF>(),
    define::<arith_binary::AddI>(),
    define::<arith_binary::AndI>(),
    define::<arith_binary::CeilDivSI>(),
    define::<arith_binary::DivF>(),
    define::<arith_binary::DivSI>(),
    define::<arith_binary::DivUI>(),
    define::<arith_binary::FloorDivSI>(),
    define::<arith_binary::MaxSI>(),
    define::<arith_binary::MinSI>(),
    define::<arith_binary::MulF>(),
    define::<arith_binary::MulI>(),
    define::<arith_binary::OrI>(),
    define::<arith_binary::RemSI>(),
    define::<arith_binary::RemUI>(),
    define::<arith_binary::SubF>(),
    define::<arith_binary::SubI>(),
    define::<arith_binary::XOrI>(),
    define::<arith_cast::ExtF>(),
    define::<arith_cast::ExtSI>(),
    define::<arith_cast::ExtUI>(),
    define::<arith_cast::FpToSI>(),
    define::<arith_cast::IndexCast>(),
    define::<arith_cast::IndexCastUI>(),
    define::<arith_cast::SIToFp>(),
    define::<arith_cast::TruncF>(),
    define::<arith_cast::TruncI>(),
    define::<shape::Broadcast>(),
    define::<shape::ConstShape>(),
    define::<shape::GetExtent>(),
    define::<shape::NumElements>(),
    define::<shape::ShapeOf>(),
    define::<shape::ToExtentTensor>(),
    Definition::of::<shape_constraints::Assuming>(),
    define::<shape_constraints::AssumingAll>(),
    define::<shape_constraints::ConstWitness>(),
    define::<shape_constraints::CstrBroadcastable>(),
    define::<shape_constraints::CstrEq>(),
    define::<shape_constraints::CstrRequire>(),
    define::<shape_constraints::IsBroadcastable>(),
    define::<shape_constraints::ShapeEq>(),
    define::<shape_sizes::Add>(),
    define::<shape_sizes::Concat>(),
    define::<shape_sizes::ConstSize>(),
    define::<shape_sizes::DimOf>(),
    define::<shape_sizes::Div>(),
    define::<shape_sizes::FromExtents>(),
    define::<shape_sizes::FromExtentTensor>(),
    define::<shape_sizes::IndexToSize>(),
    define::<shape_sizes::Max>(),
    define::<shape_sizes::Min>(),
    define::<shape_sizes::Mul>(),
    define::<shape_sizes::Rank>(),
    define::<shape_sizes::SizeToIndex>(),
    define::<tensor::Cast>(),
    define::<tensor::DimOf>(),
    define::<tensor::Extract>(),
    define::<tensor::FromElements>(),
    define::<tensor::Insert>(),
];
