//! Prints an op by its declared [`Syntax`](shlo_ops::syntax::Syntax). Each step gives `None` if the
//! op does not fit the form, and it is then printed in the generic one.

use shlo_ops::ir::{Attribute, Dictionary, Operation, Var};
use shlo_ops::op::{FromAttribute, field};
use shlo_ops::syntax::{Form, Piece, Types};
use shlo_ops::types::joined;
use shlo_ops::{ElementType, Type, registry};

use super::attributes::{attribute, fields, symbol};
use super::elements::written_type;
use super::{Names, function_type, result_types, trailing, types};
use crate::syntax::spelling::{DOT_DIMENSIONS, SLICE_RANGES, scalar_type_of};

pub(super) fn declared(op: &Operation, attributes: &Dictionary, names: &Names) -> Option<String> {
    let syntax = Some(registry::find(&op.name)?.syntax)
        .filter(|syntax| syntax.is_custom && op.regions.is_empty())?;
    let mut rest = Rest { operands: &op.operands, attributes: attributes.clone(), names };
    let mut pieces = rest.pieces(syntax.pieces)?;
    if !pieces.is_empty() && !pieces.starts_with('(') {
        pieces.insert(0, ' ');
    }
    let (name, others, signature) =
        (&op.name, trailing(&rest.attributes), signature(syntax.types, op)?);
    rest.operands.is_empty().then(|| match (syntax.types, &op.operands[..]) {
        (Types::Pairwise, []) => format!("{name}{others}()"),
        (Types::Pairwise, _) | (Types::OfValue, []) => format!("{name}{others}{pieces}{signature}"),
        _ => format!("{name}{pieces}{others}{signature}"),
    })
}

/// What no piece has printed yet.
struct Rest<'a> {
    operands: &'a [Var],
    attributes: Dictionary,
    names: &'a Names<'a>,
}

impl Rest<'_> {
    fn pieces(&mut self, pieces: &[Piece]) -> Option<String> {
        let mut text = String::new();
        for &piece in pieces {
            let printed = self.piece(piece)?;
            text += match piece {
                _ if text.is_empty() || printed.is_empty() => "",
                Piece::Group(_) | Piece::Index(_) | Piece::Indices => "",
                _ if piece.follows_comma() => ", ",
                _ => " ",
            };
            text += &printed;
        }
        Some(text)
    }

    fn piece(&mut self, piece: Piece) -> Option<String> {
        Some(match piece {
            Piece::Optional(Piece::Named(_, name, _) | Piece::Bare(name, _))
                if !self.attributes.contains_key(*name) =>
            {
                String::new()
            }
            Piece::Optional(&piece) | Piece::Joined(&piece) => self.piece(piece)?,
            Piece::Operands => self.names.of(std::mem::take(&mut self.operands)),
            Piece::Operand => self.names.of(self.operands.split_off(..1)?),
            Piece::Named(keyword, name, form) => format!("{keyword} = {}", self.take(name, form)?),
            Piece::Bare(name, form) => self.take(name, form)?,
            Piece::Word(word) => word.to_owned(),
            Piece::Group(pieces) => format!("({})", self.pieces(pieces)?),
            Piece::Index(name) => format!("[{}]", self.take(name, Form::Number(ElementType::I32))?),
            Piece::Indices => format!("[{}]", self.piece(Piece::Operands)?),
            Piece::Regions => String::new(),
            Piece::SliceRanges => self.slice_ranges()?,
            Piece::DotDimensions => {
                dot_dimensions(self.attributes.remove("dot_dimension_numbers")?)?
            }
            Piece::FloatFormat => {
                let mut bits = |name| {
                    self.take(name, Form::Number(ElementType::I32))
                        .filter(|bits| !bits.starts_with('-'))
                };
                format!("format = e{}m{}", bits("exponent_bits")?, bits("mantissa_bits")?)
            }
        })
    }

    fn take(&mut self, name: &str, form: Form) -> Option<String> {
        shortened(&self.attributes.remove(name)?, form)
    }

    fn slice_ranges(&mut self) -> Option<String> {
        let [starts, limits, strides] = SLICE_RANGES
            .map(|name| Vec::<i64>::from_attribute(&self.attributes.remove(name)?).ok());
        let (starts, limits, strides) = (starts?, limits?, strides?);
        let range = |i: usize| match strides[i] {
            1 => format!("{}:{}", starts[i], limits[i]),
            stride => format!("{}:{}:{stride}", starts[i], limits[i]),
        };
        (starts.len() == limits.len() && starts.len() == strides.len())
            .then(|| format!("[{}]", joined((0..starts.len()).map(range))))
    }
}

pub(super) fn shortened(value: &Attribute, form: Form) -> Option<String> {
    match (form, value) {
        (Form::Any, _) => Some(attribute(value)),
        (Form::Number(ty), Attribute::Integer(..) | Attribute::Float(..)) => {
            attribute(value).strip_suffix(&format!(" : {ty}")).map(str::to_owned)
        }
        (Form::Integers | Form::Extents, _) => {
            Some(format!("[{}]", joined(Vec::<i64>::from_attribute(value).ok()?)))
        }
        (Form::Enum(wanted), Attribute::Enum { kind, case }) if kind == wanted => {
            Some(case.clone())
        }
        (Form::Enums(kind), Attribute::List(cases)) => {
            let cases: Option<Vec<_>> =
                cases.iter().map(|case| shortened(case, Form::Enum(kind))).collect();
            Some(format!("[{}]", joined(cases?)))
        }
        (Form::Numbered(words), Attribute::Integer(position, _)) => {
            Some((*words.get(usize::try_from(*position).ok()?)?).to_owned())
        }
        (Form::Struct(wanted), Attribute::Struct { kind, fields: entries }) if kind == wanted => {
            Some(fields(entries))
        }
        (Form::Opaque(kind), Attribute::Opaque(text)) => text
            .strip_prefix('#')?
            .strip_prefix(kind)
            .filter(|rest| rest.starts_with('<'))
            .map(str::to_owned),
        (Form::Name, Attribute::String(name)) => Some(symbol(name)),
        _ => None,
    }
}

fn dot_dimensions(numbers: Attribute) -> Option<String> {
    let Attribute::Struct { fields, .. } = numbers else { return None };
    let [batching, contracting] = DOT_DIMENSIONS.map(|(keyword, names)| {
        let [lhs, rhs] =
            names.map(|name| field::<Vec<i64>>(&fields, name, Some(Vec::new())).ok().map(joined));
        Some(format!("{keyword} = [{}] x [{}]", lhs?, rhs?))
    });
    Some(joined(
        Some(batching?)
            .filter(|batching| !batching.ends_with("[] x []"))
            .into_iter()
            .chain([contracting?]),
    ))
}

/// ` : types`, as short as `style` allows.
fn signature(style: Types, op: &Operation) -> Option<String> {
    let (operands, results) = (&op.operands[..], &op.results[..]);
    let all_are = |vars: &[Var], ty: &Type| vars.iter().all(|var| var.ty() == ty);
    let same_types =
        |types: &mut dyn Iterator<Item = &Type>| operands.iter().map(Var::ty).eq(types);
    let parts = |result: &Var| {
        result
            .ty()
            .as_tensor()
            .filter(|ty| ty.element.is_complex())
            .map(|ty| Type::from(ty.with_element(ty.element.real())))
    };
    let written = match (style, operands, results) {
        (Types::OfValue, [var], []) | (Types::OfValue, [], [var]) => {
            return (value_type(op.attributes.get("value")?)? == *var.ty()).then(String::new);
        }
        (Types::Pairwise, [], []) => return Some(String::new()),
        (Types::Same, _, [result]) if all_are(operands, result.ty()) => types(results),
        (Types::Select, [pred, choices @ ..], [result]) if all_are(choices, result.ty()) => {
            match pred.ty() {
                Type::Scalar(_) if matches!(result.ty(), Type::Scalar(_)) => types(results),
                pred => format!("{pred}, {}", result.ty()),
            }
        }
        (Types::Complex, _, [result])
            if parts(result).is_some_and(|parts| all_are(operands, &parts)) =>
        {
            types(results)
        }
        (Types::Function | Types::Same | Types::Select | Types::Complex, ..) => function_type(op),
        (Types::Arrow, [_, ..], _) => format!("{} -> {}", types(operands), result_types(op)),
        (Types::Cast, [_], [_]) => format!("{} to {}", types(operands), types(results)),
        (Types::Result, _, [_]) => types(results),
        (Types::Operands, [_, ..], []) => types(operands),
        (Types::SameOperands, [first, ..], []) if all_are(operands, first.ty()) => {
            first.ty().to_string()
        }
        (Types::Pairwise, ..) if same_types(&mut results.iter().map(Var::ty)) => types(operands),
        (Types::Tuple, _, [result]) if matches!(result.ty(), Type::Tuple(items) if same_types(&mut items.iter())) => {
            types(results)
        }
        (Types::Implied(implied), [first, ..], [result]) if implied(first.ty()) == *result.ty() => {
            first.ty().to_string()
        }
        _ => return None,
    };
    Some(format!(" : {written}"))
}

fn value_type(value: &Attribute) -> Option<Type> {
    match value {
        Attribute::Elements(elements) => Some(written_type(elements).into()),
        _ => scalar_type_of(value),
    }
}
