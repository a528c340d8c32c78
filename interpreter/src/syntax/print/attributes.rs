//! Prints attributes as the generic form writes them.

use shlo_ops::ElementType;
use shlo_ops::ir::{Attribute, Dictionary};
use shlo_ops::op::field;
use shlo_ops::types::{FloatType, joined};

use super::elements::{elements, float, row};
use crate::syntax::spelling::{DYNAMIC, LAYOUTS};

/// The official parser wants the fields of some structs in order. Those not named here follow.
const FIELD_ORDER: [&str; 18] = [
    "lhs_precision_type",
    "rhs_precision_type",
    "accumulation_type",
    "lhs_component_count",
    "rhs_component_count",
    "num_primitive_operations",
    "allow_imprecise_accumulation",
    "output_tuple_indices",
    "operand_index",
    "operand_tuple_indices",
    "atol",
    "rtol",
    "ulps",
    "mesh",
    "axes",
    "offset_dims",
    "update_window_dims",
    "inserted_window_dims",
];

pub(super) fn attribute(value: &Attribute) -> String {
    match value {
        Attribute::Unit => "unit".to_owned(),
        Attribute::Bool(value) => value.to_string(),
        Attribute::Integer(value, ty) => format!("{value} : {ty}"),
        Attribute::Float(value, ty) => format!("{} : {ty}", float(ty.encode(*value), *ty)),
        Attribute::String(text) => quoted(text.as_bytes()),
        Attribute::Bytes(bytes) => quoted(bytes),
        Attribute::Symbol(name) => symbol(name),
        Attribute::Type(ty) => ty.to_string(),
        Attribute::List(items) => format!("[{}]", joined(items.iter().map(brief))),
        Attribute::Array(tensor) if tensor.is_empty() => {
            format!("array<{}>", tensor.element_type())
        }
        Attribute::Array(tensor) => format!("array<{}: {}>", tensor.element_type(), row(tensor)),
        Attribute::Dictionary(entries) => dictionary(entries),
        Attribute::Elements(value) => elements(value),
        Attribute::Enum { kind, case } if kind.ends_with("result_accuracy_mode") => {
            format!("#{kind}<{case}>")
        }
        Attribute::Enum { kind, case } => format!("#{} {case}>", kind.replacen('.', "<", 1)),
        Attribute::Struct { kind, fields } => structure(kind, fields),
        Attribute::Opaque(text) => text.clone(),
    }
}

/// Without the type, where a number has the default one.
fn brief(value: &Attribute) -> String {
    match *value {
        Attribute::Integer(value, ElementType::I64) => value.to_string(),
        Attribute::Float(value, FloatType::F64) if value.is_finite() => {
            float(value.to_bits(), FloatType::F64)
        }
        _ => attribute(value),
    }
}

pub(super) fn dictionary(entries: &Dictionary) -> String {
    let entry = |(name, value): (&String, &Attribute)| match value {
        Attribute::Unit => key(name),
        _ => format!("{} = {}", key(name), attribute(value)),
    };
    format!("{{{}}}", joined(entries.iter().map(entry)))
}

fn structure(kind: &str, entries: &Dictionary) -> String {
    match (kind, entries.get("pre_size"), entries.get("size")) {
        ("", ..) => fields(entries),
        ("stablehlo.conv", ..) => match layouts(entries) {
            Some(layouts) => format!("#{kind}<{layouts}>"),
            None => format!("#{kind}<raw {}", &fields(entries)[1..]),
        },
        ("stablehlo.sub_axis_info", Some(pre_size), Some(size)) => {
            format!("({}){}", brief(pre_size), brief(size))
        }
        _ => format!("#{kind}{}", fields(entries)),
    }
}

/// `<a = 1, b = [2]>`.
pub(super) fn fields(fields: &Dictionary) -> String {
    let item = |item: &Attribute| {
        if matches!(item, Attribute::Integer(DYNAMIC, _)) { "?".to_owned() } else { brief(item) }
    };
    let field = |(name, value): (&String, &Attribute)| match value {
        Attribute::List(items) => format!("{name} = [{}]", joined(items.iter().map(item))),
        _ => format!("{name} = {}", brief(value)),
    };
    let mut fields: Vec<_> = fields.iter().collect();
    fields.sort_by_key(|(name, _)| {
        FIELD_ORDER.iter().position(|known| known == name).unwrap_or(usize::MAX)
    });
    format!("<{}>", joined(fields.into_iter().map(field)))
}

/// `[b, 0, f]x[0, i, o]->[b, 0, f]`, if the fields name each dimension once.
pub(super) fn layouts(fields: &Dictionary) -> Option<String> {
    let [input, kernel, output] = LAYOUTS.map(|(tensor, letters)| {
        let spatial: Vec<i64> =
            field(fields, &format!("{tensor}_spatial_dimensions"), Some(Vec::new())).ok()?;
        let mut labels: Vec<_> =
            spatial.into_iter().zip((0..).map(|number: usize| number.to_string())).collect();
        for (letter, role) in letters {
            labels.push((
                field(fields, &format!("{tensor}_{role}_dimension"), Some(0)).ok()?,
                letter.to_owned(),
            ));
        }
        labels.sort();
        let is_complete =
            labels.iter().zip(0..).all(|((dimension, _), position)| *dimension == position);
        is_complete.then(|| joined(labels.into_iter().map(|(_, label)| label)))
    });
    Some(format!("[{}]x[{}]->[{}]", input?, kernel?, output?))
}

/// A name, in quotes unless it is an identifier.
fn key(name: &str) -> String {
    let is_bare = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.$".contains(c));
    if is_bare { name.to_owned() } else { quoted(name.as_bytes()) }
}

pub(super) fn symbol(name: &str) -> String {
    format!("@{}", key(name))
}

pub(crate) fn quoted(bytes: &[u8]) -> String {
    let mut text = String::from('"');
    for &byte in bytes {
        match byte {
            b'\\' => text.push_str("\\\\"),
            b' '..=b'~' if byte != b'"' => text.push(byte.into()),
            _ => text.push_str(&format!("\\{byte:02X}")),
        }
    }
    text + "\""
}
