//! `chlo.constant_like`: one value, repeated to the shape of the operand.

use num_complex::Complex64;

use super::shorthand::Shorthand;
use crate::elementwise::formula::filled_like;
use crate::op::FromAttribute;
use crate::prelude::*;

attributes! {
    pub struct ConstantLike { value: Number }
}

pub struct Number(ElementType, Scalar);

impl FromAttribute for Number {
    fn from_attribute(attribute: &Attribute) -> Result<Self> {
        let number = match *attribute {
            Attribute::Bool(value) => Some(Self(ElementType::Bool, Scalar::Bool(value))),
            Attribute::Integer(value, ty) => Some(Self(ty, Scalar::Integer(value))),
            Attribute::Float(value, ty) => Some(Self(ElementType::Float(ty), Scalar::Float(value))),
            Attribute::Opaque(ref text) => complex_number(text),
            _ => None,
        };
        number.ok_or_else(|| Error::invalid("must be a number with a type, such as `1.0 : f32`"))
    }
}

/// Reads `#complex.number<:f32 1.0, 2.0>`.
fn complex_number(text: &str) -> Option<Number> {
    let (body, _) = text.strip_prefix("#complex.number<:")?.split_once('>')?;
    let (name, parts) = body.split_once(' ')?;
    let (ty, (re, im)) = (FloatType::from_name(name)?, parts.split_once(',')?);
    let part = |text: &str| match text.trim().strip_prefix("0x") {
        Some(bits) => u64::from_str_radix(bits, 16).ok().map(|bits| ty.decode(bits)),
        None => text.trim().parse().ok(),
    };
    Some(Number(ElementType::Complex(ty), Scalar::Complex(Complex64::new(part(re)?, part(im)?))))
}

impl Shorthand for ConstantLike {
    const NAME: &'static str = "chlo.constant_like";
    const KIND: Kind = Kind::Constant;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN;

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let ([operand], Number(element, _)) = (op.tensors()?, &self.value);
        require!(_, Self::TYPES.contains(*element), "cannot give {element} elements");
        Ok(Inferred::new("", operand.with_element(*element)))
    }

    fn expand(&self, _: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Var> {
        let Number(element, value) = self.value;
        filled_like(b, &operands[0], element, value)
    }
}
