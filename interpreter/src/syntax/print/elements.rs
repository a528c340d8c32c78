//! Prints the elements of constants, so that they read back with the same bits.

use shlo_ops::ir::Elements;
use shlo_ops::tensor::{Word, float_literal};
use shlo_ops::types::{FloatType, IntegerType, joined};
use shlo_ops::{ElementType, Tensor, TensorType};

use crate::syntax::spelling::TF32_PADDING;

/// Larger tensors are printed in hexadecimal, as MLIR does.
const MOST_DECIMALS: usize = 100;

/// MLIR has no constants of quantized type: they are written as their storage integers.
pub(super) fn written_type(elements: &Elements) -> TensorType {
    let ty = elements.ty();
    if ty.element.is_quantized() { ty.with_element(ty.element.storage()) } else { ty }
}

/// The value of a constant of quantized type. MLIR stores even a `u8` type as signless integers.
pub(super) fn signless(value: Elements, storage: IntegerType) -> Elements {
    let element = ElementType::Integer(IntegerType::signed(storage.bits));
    let convert = |tensor: Tensor| {
        Tensor::from_fn(element, tensor.shape(), |position| tensor.scalar(position))
            .unwrap_or(tensor)
    };
    match value {
        _ if storage.is_signed()
            || value.ty().element.storage() != ElementType::Integer(storage) =>
        {
            value
        }
        Elements::Dense(tensor) => Elements::Dense(convert(tensor)),
        Elements::Splat(tensor, shape) => Elements::Splat(convert(tensor), shape),
        Elements::Elided(ty) => Elements::Elided(ty.with_element(element)),
    }
}

/// `dense<…> : type`.
pub fn elements(elements: &Elements) -> String {
    let ty = written_type(elements);
    let mut text = String::from("dense<");
    match elements {
        Elements::Elided(_) => text = String::from("dense_resource<__elided__"),
        _ if ty.element_count() == 0 => {}
        Elements::Dense(tensor) if tensor.len() > MOST_DECIMALS && has_stable_bytes(ty.element) => {
            hexadecimal(tensor, &mut text)
        }
        Elements::Dense(tensor) if tensor.len() > 1 => {
            lists(tensor, tensor.shape(), &mut (0..), &mut text)
        }
        Elements::Dense(tensor) | Elements::Splat(tensor, _) => {
            text += &element(tensor.word(0), ty.element)
        }
    }
    text + &format!("> : {ty}")
}

/// Versions of MLIR differ in how they pack the other types.
fn has_stable_bytes(ty: ElementType) -> bool {
    ty.bits().is_power_of_two()
        && ty != ElementType::Bool
        && ty.real() != ElementType::Float(FloatType::TF32)
}

fn hexadecimal(tensor: &Tensor, text: &mut String) {
    let digit = |value: u8| char::from(b"0123456789ABCDEF"[usize::from(value & 0xf)]);
    text.reserve(2 * tensor.bytes().len());
    text.push_str("\"0x");
    text.extend(tensor.to_bytes().iter().flat_map(|&byte| [digit(byte >> 4), digit(byte)]));
    text.push('"');
}

fn lists(
    tensor: &Tensor,
    shape: &[usize],
    positions: &mut std::ops::RangeFrom<usize>,
    text: &mut String,
) {
    let Some((&size, inner)) = shape.split_first() else {
        return text.extend(
            positions.next().map(|position| element(tensor.word(position), tensor.element_type())),
        );
    };
    text.push('[');
    for item in 0..size {
        text.push_str(if item > 0 { ", " } else { "" });
        lists(tensor, inner, positions, text);
    }
    text.push(']');
}

/// The elements of `tensor` in one row, without brackets.
pub(super) fn row(tensor: &Tensor) -> String {
    joined((0..tensor.len()).map(|position| element(tensor.word(position), tensor.element_type())))
}

pub(super) fn element(word: Word, ty: ElementType) -> String {
    let part = |index: usize, ty: FloatType| {
        let bits = Word::from_bytes(&word.bytes()[index * ty.size()..][..ty.size()]).get();
        float(bits, ty)
    };
    match ty {
        ElementType::Float(ty) => part(0, ty),
        ElementType::Complex(ty) => format!("({}, {})", part(0, ty), part(1, ty)),
        _ => word.decode(ty).display(ty).to_string(),
    }
}

/// Infinities and NaNs have no decimal form.
pub(super) fn float(bits: u64, ty: FloatType) -> String {
    match ty.decode(bits) {
        value if value.is_finite() => float_literal(ty, value),
        _ if ty == FloatType::TF32 => format!("0x{:X}", bits >> TF32_PADDING),
        _ => format!("0x{bits:X}"),
    }
}
