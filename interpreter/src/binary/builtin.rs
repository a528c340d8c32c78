//! MLIR's own attributes and types, and the encodings that other dialects take from them.

use std::collections::BTreeMap;

use shlo_ops::ir::{Attribute, Elements};
use shlo_ops::tensor::Scalar;
use shlo_ops::types::{FloatType, IntegerType};
use shlo_ops::{ElementType, Error, Result, Tensor, TensorType, Type};

use super::cursor::Cursor;
use super::tables::{Tables, skipped};
use crate::syntax::{DYNAMIC, TF32_PADDING, parse_type};

/// The types that have nothing but their code, from code 21 on.
const SMALL_FLOATS: &str = "tf32 f8E5M2 f8E4M3 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ f8E4M3B11FNUZ f8E3M4 f4E2M1FN f6E2M3FN f6E3M2FN f8E8M0FNU f8E5M3FNU";

/// Types go through their text, so that they meet the same checks.
pub(super) fn from_text(text: &str) -> Result<Type> {
    parse_type(text).map_err(|error| match error.label() {
        Some(label) => Error::constraint(label, error.message()),
        None => Error::new(error.kind(), error.message()),
    })
}

pub(super) fn string(bytes: &[u8]) -> Attribute {
    String::from_utf8(bytes.to_vec())
        .map_or_else(|error| Attribute::Bytes(error.into_bytes()), Attribute::String)
}

pub(super) fn double(from: &mut Cursor) -> Result<f64> {
    from.signed().map(|bits| f64::from_bits(bits as u64))
}

impl<'b> Tables<'b> {
    pub fn builtin_attribute(
        &mut self,
        index: usize,
        code: u64,
        c: &mut Cursor<'b>,
    ) -> Result<Attribute> {
        Ok(match code {
            0 => Attribute::List(self.attributes(c)?),
            1 => self.dictionary(c)?,
            2 => string(self.string(c)?),
            3 => (string(self.string(c)?), self.ty(c)?).0,
            4 => Attribute::Symbol(self.name(c)?),
            5 => Attribute::Symbol(
                [vec![self.name(c)?], c.list(|c| self.name(c))?].concat().join("::@"),
            ),
            6 => Attribute::Type(self.ty(c)?),
            7 => Attribute::Unit,
            8 | 9 => self.number(c)?,
            10..=15 | 22 => {
                skipped("", c);
                Attribute::Opaque(format!(
                    "loc({})",
                    self.origin_at(c, index)?.as_deref().unwrap_or("unknown")
                ))
            }
            16 => {
                let ty = self.constant_type(c)?;
                match *c.pick(&self.sections.resources)? {
                    Some(blob) => Attribute::Elements(self.elements(ty, blob, false)?),
                    None => Attribute::Elements(Elements::Elided(ty)),
                }
            }
            17 => {
                let (element, length) = (self.element(c)?, c.index()?);
                Attribute::Array(Tensor::from_bytes(element, &[length], c.blob()?.rest())?)
            }
            18 => self.dense(c)?,
            20 => return Err(Error::unsupported("shlo does not read sparse constants")),
            _ => skipped("builtin", c),
        })
    }

    pub fn builtin_type(&mut self, code: u64, c: &mut Cursor<'b>) -> Result<Type> {
        match code {
            0 => {
                let both = c.unsigned()?;
                let name = format!("{}{}", ["i", "si", "ui", "?"][both as usize & 3], both >> 2);
                Ok(ElementType::from_name(&name).map_or(Type::Opaque(name), Type::Scalar))
            }
            1 => from_text("index"),
            2 => self.function_type(c),
            3..=6 => from_text(["bf16", "f16", "f32", "f64"][code as usize - 3]),
            7 | 8 => Ok(Type::Opaque(["f80", "f128"][code as usize - 7].to_owned())),
            9 => from_text(&format!("complex<{}>", self.element(c)?)),
            10 | 11 => {
                let _memory_space = (code == 11).then(|| self.attribute(c)).transpose()?;
                Ok((self.shaped("memref", false, c)?, self.attribute(c)?).0)
            }
            12 => from_text("none"),
            13 | 14 => self.shaped("tensor", code == 14, c),
            15 => Ok(Type::Tuple(self.types(c)?)),
            18 => from_text(&format!("tensor<*x{}>", self.element(c)?)),
            19 => self.shaped("vector", false, c),
            _ => from_text(
                SMALL_FLOATS
                    .split(' ')
                    .nth((code as usize).wrapping_sub(21))
                    .ok_or_else(|| c.damaged("an unknown type"))?,
            ),
        }
    }

    pub fn dictionary(&mut self, c: &mut Cursor<'b>) -> Result<Attribute> {
        let entries = c.list(|c| Ok((self.name(c)?, self.attribute(c)?)))?;
        Ok(Attribute::Dictionary(BTreeMap::from_iter(entries).into_iter().collect()))
    }

    /// The IR has no type for a function, so it is a pair of tuples until the function is made.
    pub fn function_type(&mut self, c: &mut Cursor<'b>) -> Result<Type> {
        Ok(Type::Tuple(vec![Type::Tuple(self.types(c)?), Type::Tuple(self.types(c)?)]))
    }

    pub fn future(&mut self, c: &mut Cursor<'b>) -> Result<Type> {
        let types = self.types(c)?;
        let are_tensors = types.iter().all(|ty| ty.as_tensor().is_some());
        are_tensors
            .then_some(Type::Future(types))
            .ok_or_else(|| c.damaged("a future holds no tensor"))
    }

    pub fn element(&mut self, c: &mut Cursor<'b>) -> Result<ElementType> {
        match self.ty(c)? {
            Type::Scalar(element) => Ok(element),
            other => Err(Error::invalid(format!(
                "StableHLO has no element type `{:.60}`",
                other.to_string()
            ))),
        }
    }

    pub fn shaped(&mut self, kind: &str, has_encoding: bool, c: &mut Cursor<'b>) -> Result<Type> {
        // Before it was the least integer, a dynamic size was -1.
        let size = |size: i128| {
            if size == DYNAMIC || size == -1 { "?".to_owned() } else { size.to_string() }
        };
        let encoding = match has_encoding.then(|| self.attribute(c)).transpose()? {
            None => String::new(),
            Some(Attribute::Struct { fields, .. }) => {
                let Some(Attribute::List(bounds)) = fields.get("bounds") else {
                    return Err(c.damaged("an encoding has no bounds"));
                };
                let bound = |bound: &Attribute| {
                    if let Attribute::Integer(bound, _) = bound {
                        size(*bound)
                    } else {
                        String::new()
                    }
                };
                format!(
                    ", #stablehlo.bounds<{}>",
                    Vec::from_iter(bounds.iter().map(bound)).join(", ")
                )
            }
            Some(_) => ", #shlo.unread<\"encoding\">".to_owned(),
        };
        let sizes = c.list(|c| Ok(size(c.signed()?.into()) + "x"))?.concat();
        let text = format!("{kind}<{sizes}{}{encoding}>", self.element(c)?);
        self.spend(text.len())?;
        from_text(&text)
    }

    pub fn quantized(&mut self, is_per_axis: bool, c: &mut Cursor<'b>) -> Result<Type> {
        let (is_signed, bits, expressed) =
            (c.unsigned()? & 1 == 1, self.element(c)?.bits(), self.element(c)?);
        let parameter =
            |(scale, zero_point): (f64, i64)| format!("{:#018x}:{zero_point}", scale.to_bits());
        let (range, rest);
        if is_per_axis {
            let dimension = c.unsigned()?;
            range = (c.signed()?, c.signed()?);
            let (scales, zero_points) = (c.list(double)?, c.list(Cursor::signed)?);
            if scales.len() != zero_points.len() {
                return Err(c.damaged("scales and zero points differ in number"));
            }
            rest = format!(
                ":{dimension}, {{{}}}",
                Vec::from_iter(scales.into_iter().zip(zero_points).map(parameter)).join(",")
            );
        } else {
            rest = format!(", {}", parameter((double(c)?, c.signed()?)));
            range = (c.signed()?, c.signed()?);
        }
        let sign = if is_signed { 'i' } else { 'u' };
        from_text(&format!(
            "!quant.uniform<{sign}{bits}<{}:{}>:{expressed}{rest}>",
            range.0, range.1
        ))
    }

    /// An integer or a float: its type, then its bits.
    pub fn number(&mut self, c: &mut Cursor<'b>) -> Result<Attribute> {
        let Type::Scalar(element) = self.ty(c)? else { return Ok(skipped("builtin", c)) };
        let bits = if element.bits() <= 8 { c.byte()?.into() } else { c.signed()? };
        Ok(match element {
            ElementType::Bool => Attribute::Bool(bits & 1 == 1),
            ElementType::Integer(integer) => Attribute::Integer(integer.wrap(bits.into()), element),
            ElementType::Index => {
                Attribute::Integer(IntegerType::signed(64).wrap(bits.into()), element)
            }
            ElementType::Float(float) => {
                let bits = if float == FloatType::TF32 { bits << TF32_PADDING } else { bits };
                Attribute::Float(
                    Tensor::from_bytes(element, &[], &bits.to_le_bytes()[..element.size()])?
                        .scalar(0)
                        .to_f64(),
                    float,
                )
            }
            _ => return Err(c.damaged("a number has no number's type")),
        })
    }

    fn constant_type(&mut self, c: &mut Cursor<'b>) -> Result<TensorType> {
        match self.ty(c)? {
            Type::Tensor(ty) if ty.shape.element_count().is_some() => Ok(ty),
            _ => Err(c.damaged("a constant has no tensor type of static shape")),
        }
    }

    pub fn dense(&mut self, c: &mut Cursor<'b>) -> Result<Attribute> {
        if matches!(self.ty(&mut c.clone())?, Type::Opaque(ty) if ty.starts_with("vector")) {
            return Ok(skipped("builtin", c));
        }
        let ty = self.constant_type(c)?;
        self.elements(ty, c.blob()?, true).map(Attribute::Elements)
    }

    /// A blob has every element, or the one that fills the tensor.
    fn elements(&self, ty: TensorType, blob: Cursor, packs_booleans: bool) -> Result<Elements> {
        let (element, shape, count, bytes) =
            (ty.element, ty.sizes(), ty.element_count(), blob.rest());
        let is_tf32 = element == ElementType::Float(FloatType::TF32);
        let width = if is_tf32 && bytes.len().is_multiple_of(3) && bytes.len() / 4 != count {
            3
        } else {
            element.size()
        };
        let is_packed = packs_booleans
            && element == ElementType::Bool
            && count > 1
            && bytes.len() == count.div_ceil(8);
        if is_packed && !matches!(bytes, [0 | 0xff]) {
            let bit = |at: usize| Scalar::Bool(bytes[at / 8] >> (at % 8) & 1 == 1);
            return Tensor::from_fn(element, &shape, bit).map(Elements::Dense);
        }
        if count == 0 && bytes.len() == width {
            return Tensor::allocate(element, &shape).map(Elements::Dense);
        }
        let is_splat = bytes.len() == width;
        if !is_splat && Some(bytes.len()) != count.checked_mul(width) {
            return Err(blob.damaged(format_args!("a {ty} has {} bytes", bytes.len())));
        }
        let (stored, (contents, start), range) =
            (if is_splat { &[][..] } else { &shape }, self.contents, blob.range());
        let tensor = if is_tf32 {
            let padded = |own: &[u8]| {
                (u32::from_le_bytes([own[0], own[1], own[2], 0]) << TF32_PADDING).to_le_bytes()
            };
            Tensor::from_bytes(
                element,
                stored,
                &Vec::from_iter(bytes.chunks(width).flat_map(padded)),
            )?
        } else {
            Tensor::from_shared(
                element,
                stored,
                contents.clone(),
                start + range.start..start + range.end,
            )?
        };
        Ok(if is_splat { Elements::Splat(tensor, shape) } else { Elements::Dense(tensor) })
    }
}
