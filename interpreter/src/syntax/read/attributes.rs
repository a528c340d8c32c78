//! Reads attributes as the generic form writes them.

use std::collections::BTreeMap;

use shlo_ops::ir::{Attribute, Dictionary, Elements, Location};
use shlo_ops::op::fields_of;
use shlo_ops::tensor::{Scalar, Word};
use shlo_ops::types::FloatType;
use shlo_ops::{ElementType, Error, Result, Tensor, TensorType, Type, require};

use super::Reader;
use super::types::scalar_type;
use crate::syntax::grammar::Rule;
use crate::syntax::literal::{Integers, Literal, from_hexadecimal, hexadecimal_digits};
use crate::syntax::spelling::{DYNAMIC, LAYOUTS, known_fields};
use crate::syntax::tree::{Node, Parts};
use crate::vhlo;

/// A resource's bytes start with their alignment.
const ALIGNMENT_DIGITS: usize = 8;

impl<'s> Reader<'s> {
    pub fn attribute(&mut self, node: Node<'s>) -> Result<Attribute> {
        self.nested(node, |reader, node| {
            let text = node.as_str();
            Ok(match node.as_rule() {
                // StableHLO has no such types, so these can only be notes.
                Rule::typed_number if is_foreign_number(text) => {
                    Attribute::Opaque(text.trim_end().to_owned())
                }
                Rule::dense
                    if text
                        .trim_end()
                        .rsplit_once(':')
                        .is_some_and(|(_, ty)| ty.trim_start().starts_with("vector")) =>
                {
                    Attribute::Opaque(text.to_owned())
                }
                Rule::typed_number => number(node, None)?,
                Rule::typed_dense => reader.typed_dense(Parts::of(node))?,
                Rule::integer => Attribute::integer(integer(&node)?),
                Rule::dynamic => Attribute::Integer(DYNAMIC, ElementType::I64),
                Rule::boolean => Attribute::Bool(text == "true"),
                Rule::unit => Attribute::Unit,
                Rule::string => String::from_utf8(unescape(text)?)
                    .map_or_else(|error| Attribute::Bytes(error.into_bytes()), Attribute::String),
                Rule::symbol => Attribute::Symbol(symbol(text)?),
                Rule::list => reader.list(node)?,
                Rule::array => Attribute::Array(array(Parts::of(node))?),
                Rule::dictionary => Attribute::Dictionary(reader.dictionary(Some(node))?),
                Rule::dense => Attribute::Elements(reader.dense(Parts::of(node))?),
                Rule::dense_resource => {
                    Attribute::Elements(reader.dense_resource(Parts::of(node))?)
                }
                Rule::sparse => {
                    return Err(Error::unsupported(
                        "shlo does not read sparse constants; write this one as `dense<…>`",
                    ));
                }
                Rule::enumerator => enumerator(Parts::of(node)),
                Rule::record => {
                    let mut parts = Parts::of(node);
                    reader.record(&vhlo::kind(&parts.required().as_str()[1..]), parts.required())?
                }
                Rule::fields => reader.record("", node)?,
                Rule::bounds => Attribute::structure(
                    "stablehlo.type_extensions",
                    [("bounds", reader.list(node)?)],
                ),
                Rule::sub_axis => {
                    let sizes = integers(node)?.into_iter().map(Attribute::integer);
                    Attribute::structure(
                        "stablehlo.sub_axis_info",
                        ["pre_size", "size"].into_iter().zip(sizes),
                    )
                }
                Rule::convolution_layouts => convolution_layouts(node)?,
                Rule::attribute_name if !text.contains('.') => {
                    reader.expand(text, Self::attribute)?
                }
                Rule::location => Attribute::Opaque(format!(
                    "loc({})",
                    reader.origins.resolve(text).as_deref().unwrap_or("unknown")
                )),
                Rule::attribute_name | Rule::opaque_attribute | Rule::foreign_attribute => {
                    Attribute::Opaque(text.to_owned())
                }
                Rule::identifier | Rule::keyword => {
                    return Err(Error::invalid(format!("expected an attribute, found `{text}`")));
                }
                _ => Attribute::Type(reader.ty(node)?),
            })
        })
    }

    /// The entries of a dictionary or the fields of a struct; none if `node` is absent.
    pub(super) fn dictionary(&mut self, node: Option<Node<'s>>) -> Result<Dictionary> {
        let mut dictionary = Dictionary::new();
        self.add_entries(node.into_iter().flat_map(Parts::of), &mut dictionary)?;
        Ok(dictionary)
    }

    pub(super) fn add_entries(
        &mut self,
        entries: impl Iterator<Item = Node<'s>>,
        dictionary: &mut Dictionary,
    ) -> Result<()> {
        // One sort at the end, since each insertion would move the entries after it.
        let mut added = BTreeMap::new();
        for mut entry in entries.map(Parts::of) {
            let key = entry.required();
            let value = entry.next().map_or(Ok(Attribute::Unit), |value| self.attribute(value))?;
            if let Some(extra) = entry.next() {
                return Err(self.invalid(&extra, "expected `,` after the value"));
            }
            name(key.as_str())
                .and_then(|name| {
                    let is_new = !dictionary.contains_key(&name) && !added.contains_key(&name);
                    require!(_, is_new, "`{name}` is given twice");
                    Ok(added.insert(name, value))
                })
                .map_err(|error| error.at(&self.place(&key)))?;
        }
        dictionary.extend(added);
        Ok(())
    }

    pub(super) fn record(&mut self, kind: &str, fields: Node<'s>) -> Result<Attribute> {
        let mut fields = self.dictionary(Some(fields))?;
        for (versioned, name) in [
            ("outputTupleIndices", "output_tuple_indices"),
            ("operandIndex", "operand_index"),
            ("operandTupleIndices", "operand_tuple_indices"),
        ] {
            let value = fields.remove(versioned);
            fields.extend(value.map(|value| (name.to_owned(), value)));
        }
        for (name, value) in fields.iter_mut() {
            match (&**name, &*value) {
                // MLIR prints an infinity as its bits.
                ("atol" | "rtol", Attribute::Integer(bits, _)) if *bits >= 0x7ff << 52 => {
                    *value = Attribute::Float(f64::from_bits(*bits as u64), FloatType::F64)
                }
                ("mesh", Attribute::String(name)) => *value = Attribute::Symbol(name.clone()),
                _ => {}
            }
        }
        let record = Attribute::Struct { kind: kind.to_owned(), fields };
        if let Some(known) = known_fields(kind) {
            fields_of(&record, None, &known)
                .map_err(|error| error.context(format_args!("#{kind}")))?;
        }
        Ok(record)
    }

    fn list(&mut self, node: Node<'s>) -> Result<Attribute> {
        Parts::of(node).map(|item| self.attribute(item)).collect::<Result<_>>().map(Attribute::List)
    }

    fn dense(&mut self, mut parts: Parts<'s>) -> Result<Elements> {
        let elements = parts.required();
        let ty = self.constant_type(parts.required())?;
        let mut literal = Literal::new(elements.as_str(), Integers::AnySign);
        literal.elements(ty.element, &ty.sizes()).map_err(|error| {
            error.at(&Location::new(self.source, elements.span().start + literal.position()))
        })
    }

    /// `dense<type : elements>`, where each element is an attribute.
    fn typed_dense(&mut self, mut parts: Parts<'s>) -> Result<Attribute> {
        let (ty, elements) = (self.constant_type(parts.required())?, parts.required());
        let bare = elements.as_str().replace(&format!(": {}", ty.element), "");
        Literal::new(&bare, Integers::AnySign)
            .elements(ty.element, &ty.sizes())
            .map(Attribute::Elements)
    }

    fn dense_resource(&mut self, mut parts: Parts<'s>) -> Result<Elements> {
        let key = name(parts.required().as_str())?;
        let ty = self.constant_type(parts.last().expect("the grammar requires a type"))?;
        Ok(match self.resources.get_mut(&key) {
            None => Elements::Elided(ty),
            Some((_, Some(decoded))) if decoded.ty() == ty => decoded.clone(),
            Some((string, decoded)) => {
                let read = || {
                    let digits = hexadecimal_digits(string.as_str())?.get(ALIGNMENT_DIGITS..);
                    let short = || Error::invalid("the four bytes of its alignment are missing");
                    from_hexadecimal(digits.ok_or_else(short)?, ty.element, &ty.sizes())
                };
                let tensor =
                    read().map_err(|error| error.context(format_args!("resource `{key}`")))?;
                decoded.insert(Elements::Dense(tensor)).clone()
            }
        })
    }

    fn constant_type(&mut self, node: Node<'s>) -> Result<TensorType> {
        match self.ty(node)? {
            Type::Tensor(ty) if ty.shape.is_static() => Ok(ty),
            Type::Opaque(ty) if ty.starts_with("vector") => {
                Err(Error::unsupported("shlo does not read constants of vector type"))
            }
            ty => Err(Error::invalid(format!(
                "the elements of a constant need a tensor type of static shape, not {ty}"
            ))),
        }
    }
}

pub(super) fn insert(
    dictionary: &mut Dictionary,
    name: impl Into<String>,
    value: Attribute,
) -> Result<()> {
    let name = name.into();
    require!(_, !dictionary.contains_key(&name), "`{name}` is given twice");
    dictionary.insert(name, value);
    Ok(())
}

fn is_foreign_number(text: &str) -> bool {
    let ty = text.rsplit_once(':').map_or("", |(_, ty)| ty.trim());
    ["i128", "ui128", "si128", "f80", "f128"].contains(&ty)
}

fn word(text: &str, ty: ElementType) -> Result<Word> {
    Literal::new(text, Integers::AnySign).scalar(ty)
}

/// A `typed_number`, which is of type `implied` if it does not say.
pub(super) fn number(node: Node, implied: Option<ElementType>) -> Result<Attribute> {
    let mut parts = Parts::of(node);
    let text = parts.required().as_str();
    let is_float = !text.contains('x') && text.contains(['.', 'e', 'E']);
    let ty = match parts.next() {
        Some(ty) => scalar_type(ty.as_str())?,
        None => implied.unwrap_or(if is_float { ElementType::F64 } else { ElementType::I64 }),
    };
    Ok(match (word(text, ty)?.decode(ty), ty) {
        (Scalar::Bool(value), _) => Attribute::Bool(value),
        (value, ElementType::Float(float)) => Attribute::Float(value.to_f64(), float),
        (value, _) => Attribute::Integer(value.to_i128(), ty),
    })
}

/// A bare integer. `true` and `false` are 1 and 0.
pub(super) fn integer(node: &Node) -> Result<i64> {
    match node.as_rule() {
        Rule::boolean => Ok((node.as_str() == "true").into()),
        _ => Literal::new(node.as_str(), Integers::InRange)
            .scalar(ElementType::I64)
            .map(|word| word.get()),
    }
}

/// `[1, 2]`.
pub(super) fn integers(node: Node) -> Result<Vec<i64>> {
    let is_list = matches!(node.as_rule(), Rule::list | Rule::sub_axis | Rule::slice_range);
    require!(_, is_list, "expected a list of integers, found `{:.40}`", node.as_str());
    Parts::of(node).map(|item| integer(&item)).collect()
}

fn array(mut parts: Parts) -> Result<Tensor> {
    let ty = scalar_type(parts.required().as_str())?;
    let words = parts.map(|item| word(item.as_str(), ty)).collect::<Result<Vec<_>>>()?;
    let mut tensor = Tensor::allocate(ty, &[words.len()])?;
    words.into_iter().enumerate().for_each(|(position, word)| tensor.set_word(position, word));
    Ok(tensor)
}

/// `#dialect<kind CASE>` or `#dialect.kind<CASE>`.
fn enumerator(parts: Parts) -> Attribute {
    let mut words: Vec<&str> = parts.map(|part| part.as_str()).collect();
    let case = words.pop().unwrap_or_default();
    let kind = vhlo::kind(&words.join(".")[1..]);
    let versions =
        ["UNSPECIFIED", "ORIGINAL", "STATUS_RETURNING", "STATUS_RETURNING_UNIFIED", "TYPED_FFI"];
    match versions.iter().position(|version| case.strip_prefix("API_VERSION_") == Some(version)) {
        Some(number) if kind == "stablehlo.api_version" => {
            Attribute::Integer(number as i128, ElementType::I32)
        }
        _ => Attribute::enumeration(&kind, case),
    }
}

/// `[b, 0, f]x[0, i, o]->[b, 0, f]`, as the fields of its `raw` form.
fn convolution_layouts(node: Node) -> Result<Attribute> {
    let mut fields = Dictionary::new();
    for (layout, (tensor, letters)) in Parts::of(node).zip(LAYOUTS) {
        let labels: Vec<&str> = Parts::of(layout).map(|label| label.as_str()).collect();
        let position = |label: &str| {
            let position =
                labels.iter().take(crate::syntax::MAX_RANK).position(|own| *own == label);
            position.ok_or_else(|| {
                Error::invalid(format!("the {tensor} layout lacks dimension `{label}`"))
            })
        };
        for (letter, role) in letters {
            fields.insert(
                format!("{tensor}_{role}_dimension"),
                Attribute::integer(position(letter)? as i64),
            );
        }
        let spatial = (0..labels.len() - letters.len()).map(|number| position(&number.to_string()));
        fields.insert(
            format!("{tensor}_spatial_dimensions"),
            Attribute::list(&spatial.collect::<Result<Vec<_>>>()?),
        );
    }
    Ok(Attribute::Struct { kind: "stablehlo.conv".to_owned(), fields })
}

/// An identifier, or the contents of a string.
pub(super) fn name(text: &str) -> Result<String> {
    if !text.starts_with('"') {
        return Ok(text.to_owned());
    }
    String::from_utf8(unescape(text)?).map_err(|_| Error::invalid("a name must be UTF-8"))
}

/// The name in `@name` or `@"name"`.
pub(super) fn symbol(text: &str) -> Result<String> {
    if text.starts_with("@\"") && !text.ends_with('"') {
        Ok(text[1..].to_owned())
    } else {
        name(&text[1..])
    }
}

/// The bytes of a string in quotes.
fn unescape(string: &str) -> Result<Vec<u8>> {
    let mut rest = &string.as_bytes()[1..string.len() - 1];
    let mut bytes = Vec::with_capacity(rest.len());
    while let Some(start) = memchr::memchr(b'\\', rest) {
        bytes.extend(&rest[..start]);
        let (byte, length) = match rest[start + 1..] {
            [b'n', ..] => (b'\n', 1),
            [b't', ..] => (b'\t', 1),
            [byte @ (b'"' | b'\\'), ..] => (byte, 1),
            [high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                let digit = |digit| char::from(digit).to_digit(16).unwrap_or(0) as u8;
                (digit(high) << 4 | digit(low), 2)
            }
            _ => {
                return Err(Error::invalid(
                    "a `\\` in a string must be followed by `n`, `t`, `\"`, `\\` or two hexadecimal digits",
                ));
            }
        };
        bytes.push(byte);
        rest = &rest[start + 1 + length..];
    }
    bytes.extend(rest);
    Ok(bytes)
}
