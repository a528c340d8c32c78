//! What these ops share: one result, no plan, and operands that may be bare scalars.

use crate::op::Attributes;
use crate::prelude::*;

/// An op on shapes and sizes, whose tensors are too small to need a fast path.
pub trait Mixin: Attributes + Send + Sync + 'static {
    const NAME: &'static str;
    const KIND: Kind = Kind::Other;
    const SYNTAX: Syntax;
    const TYPES: TypeSet;
    const HAS_EFFECTS: bool = false;

    fn infer(&self, op: &Signature) -> Result<Type>;

    fn evaluate(&self, io: &Io) -> Result<Tensor>;
}

pub const fn define<T: Mixin>() -> Definition {
    Definition::of::<AsOp<T>>()
}

/// A custom form that leaves out the type of its result. It is read, and printed in the generic form.
pub const fn giving(pieces: &'static [Piece], result: fn() -> Type) -> Syntax {
    Syntax { is_custom: false, ..Syntax::new(pieces, Types::Giving(result)) }
}

/// The flags of `arith`. They let a compiler assume more, and change no result that is defined.
const HINTS: [&str; 4] = ["fastmath", "isExact", "nonNeg", "overflowFlags"];

struct AsOp<T>(T);

impl<T: Mixin> Attributes for AsOp<T> {
    fn create(attributes: &Dictionary) -> Result<Self> {
        T::create(attributes).map(Self)
    }

    fn has(name: &str) -> bool {
        T::has(name) || HINTS.contains(&name)
    }
}

impl<T: Mixin> Op for AsOp<T> {
    const NAME: &'static str = T::NAME;
    const KIND: Kind = T::KIND;
    const SYNTAX: Syntax = T::SYNTAX;
    const TYPES: TypeSet = T::TYPES;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let mut types = op.operands.iter().chain(op.result_types());
        if let Some(ty) = types.find(|ty| matches!(ty, Type::Opaque(_))) {
            return Err(Error::unsupported(format!("{} on {ty}; use tensors of index", T::NAME)));
        }
        Ok(vec![Inferred::new("", self.0.infer(op)?)])
    }

    fn has_effects(&self) -> bool {
        T::HAS_EFFECTS
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let result = self.0.evaluate(io)?;
        io.output(result)
    }
}

impl<T: Mixin> Costed for AsOp<T> {}

impl<T: Mixin> Accurate for AsOp<T> {}

impl<T: Mixin> Differentiable for AsOp<T> {}

pub const INDEX: Type = Type::Scalar(ElementType::Index);

/// The declared type of the one result.
pub fn declared<'a>(op: &'a Signature) -> Result<&'a Type> {
    op.result_types().first().ok_or_else(|| Error::invalid("the result's type is missing"))
}

/// The element type of a tensor or of a bare scalar.
pub fn element_of(ty: &Type) -> Result<ElementType> {
    match ty {
        Type::Scalar(element) | Type::Tensor(TensorType { element, .. }) => Ok(*element),
        _ => Err(Error::invalid(format!("{ty} must be a tensor or a number"))),
    }
}

/// A tensor or a bare scalar like `ty`, of another element type.
pub fn with_element(ty: &Type, element: ElementType) -> Type {
    ty.as_tensor().map_or(Type::Scalar(element), |tensor| tensor.with_element(element).into())
}

/// The one type that two operands must have.
pub fn same_type(lhs: &Type, rhs: &Type) -> Result<Type> {
    lhs.meet(rhs).ok_or_else(|| Error::invalid(format!("{lhs} and {rhs} must be one type")))
}

/// Whether `arith` takes this for an integer: it has no sign of its own.
pub fn is_signless(element: ElementType) -> bool {
    match element {
        ElementType::Integer(integer) => integer == crate::types::IntegerType::signed(integer.bits),
        _ => matches!(element, ElementType::Bool | ElementType::Index),
    }
}

/// A signless element, as each op reads it.
#[derive(Clone, Copy)]
pub struct Signless {
    pub signed: i128,
    pub unsigned: i128,
}

impl Signless {
    pub fn at(tensor: &Tensor, position: usize) -> Self {
        let bits = crate::types::IntegerType::signed(tensor.element_type().bits());
        let signed = bits.wrap(tensor.scalar(position).to_i128());
        Self { signed, unsigned: signed & ((1 << bits.bits) - 1) }
    }
}

/// The result whose element at each position is `value(position)`; an integer keeps its low bits.
pub fn result_from(io: &Io, value: impl Fn(usize) -> Result<Scalar>) -> Result<Tensor> {
    let mut result = io.new_result(0)?;
    let element = result.element_type();
    for position in 0..result.len() {
        let value = match value(position)? {
            Scalar::Integer(value) if element == ElementType::Bool => Scalar::Integer(value & 1),
            value => value,
        };
        result.set_word(position, value.encode(element));
    }
    Ok(result)
}

/// The value of the `index` operand `operand`, which must be below `limit`.
pub fn index_below(io: &Io, operand: usize, limit: usize) -> Result<usize> {
    let index = io.operand(operand).integer(0);
    let outside = || Error::runtime(format!("the index {index} must be in 0..{limit}"));
    usize::try_from(index).ok().filter(|&index| index < limit).ok_or_else(outside)
}
