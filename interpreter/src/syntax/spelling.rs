//! What the reader and the printer must agree on.

use shlo_ops::ir::Attribute;
use shlo_ops::{ElementType, Type};

pub(super) const FUNCTION_RETURN: &str = "func.return";

/// What MLIR stores for `?`.
pub(crate) const DYNAMIC: i128 = i64::MIN as i128;

/// MLIR writes a tf32 as its 19 bits, which a tensor keeps at the top of 32.
pub(crate) const TF32_PADDING: u32 = 13;

/// The ops that `reduce … applies` can name: the commutative ones.
pub(super) const APPLICABLE: [&str; 7] = [
    "stablehlo.add",
    "stablehlo.multiply",
    "stablehlo.minimum",
    "stablehlo.maximum",
    "stablehlo.and",
    "stablehlo.or",
    "stablehlo.xor",
];

/// The keywords in a convolution's `window`, and their attributes.
pub(super) const WINDOW: [(&str, &str); 5] = [
    ("stride", "window_strides"),
    ("pad", "padding"),
    ("lhs_dilate", "lhs_dilation"),
    ("rhs_dilate", "rhs_dilation"),
    ("reverse", "window_reversal"),
];

/// For each tensor of a convolution, the letter and the role of its two dimensions that are not spatial.
pub(super) const LAYOUTS: [(&str, [(&str, &str); 2]); 3] = [
    ("input", [("b", "batch"), ("f", "feature")]),
    ("kernel", [("i", "input_feature"), ("o", "output_feature")]),
    ("output", [("b", "batch"), ("f", "feature")]),
];

/// The attributes behind `[start:limit:stride]`.
pub(super) const SLICE_RANGES: [&str; 3] = ["start_indices", "limit_indices", "strides"];

/// The keywords of `dot_general`, and the fields behind each side of their `[…] x […]`.
pub(super) const DOT_DIMENSIONS: [(&str, [&str; 2]); 2] = [
    ("batching_dims", ["lhs_batching_dimensions", "rhs_batching_dimensions"]),
    ("contracting_dims", ["lhs_contracting_dimensions", "rhs_contracting_dimensions"]),
];

/// The fields of the structs of dimension numbers, which MLIR checks wherever one stands.
pub(super) fn known_fields(kind: &str) -> Option<Vec<&'static str>> {
    match kind {
        "stablehlo.dot" => Some(DOT_DIMENSIONS.into_iter().flat_map(|(_, names)| names).collect()),
        _ => shlo_ops::indexing::dimension_number_fields(kind),
    }
}

pub(crate) fn is_terminator(name: &str) -> bool {
    matches!(name, FUNCTION_RETURN | "stablehlo.return" | "sdy.return" | "shape.assuming_yield")
}

/// Whether shlo knows how the ops of this one's dialect are written.
pub(super) fn in_known_dialect(name: &str) -> bool {
    let dialect = name.split_once('.').map_or("func", |(dialect, _)| dialect);
    matches!(dialect, "stablehlo" | "chlo" | "func" | "builtin" | "check" | "interpreter")
}

/// The type of a number or a boolean.
pub(super) fn scalar_type_of(value: &Attribute) -> Option<Type> {
    match *value {
        Attribute::Bool(_) => Some(Type::Scalar(ElementType::Bool)),
        Attribute::Integer(_, element) => Some(Type::Scalar(element)),
        Attribute::Float(_, float) => Some(Type::Scalar(ElementType::Float(float))),
        _ => None,
    }
}
