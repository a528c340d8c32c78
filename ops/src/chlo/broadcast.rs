//! `chlo.broadcast_add` and its kin: an elementwise op on operands that broadcast as in NumPy, or
//! along `broadcast_dimensions`.

use super::shorthand::Shorthand;
use crate::elementwise::formula::{broadcast_dynamically, dimension_size};
use crate::op::{Attributes, field};
use crate::prelude::*;
use crate::registry;

/// An elementwise op, and how its operands line up.
struct Broadcast {
    name: &'static str,
    attributes: Dictionary,
    /// Where the dimensions of the operand of lower rank go.
    broadcast_dimensions: Option<Dimensions>,
}

impl Broadcast {
    fn new(name: &'static str, attributes: &Dictionary) -> Result<Self> {
        let broadcast_dimensions = field(attributes, "broadcast_dimensions", None)?;
        let mut attributes = attributes.clone();
        attributes.remove("broadcast_dimensions");
        for attribute in attributes.iter_mut().map(|(_, value)| value) {
            if let Attribute::Enum { kind, .. } = attribute {
                *kind = kind.replace("chlo.", "stablehlo.");
            }
        }
        Ok(Self { name, attributes, broadcast_dimensions })
    }

    /// The result's shape, and the dimensions of it that each operand has.
    fn align(&self, operands: &[&TensorType]) -> Result<(Shape, Vec<Dimensions>)> {
        let rank = operands.iter().map(|operand| operand.rank()).max().unwrap_or(0);
        let mut mappings: Vec<Dimensions> =
            operands.iter().map(|operand| (rank - operand.rank()..rank).collect()).collect();
        if let (Some(dimensions), [lhs, rhs]) = (&self.broadcast_dimensions, operands) {
            let lower = usize::from(rhs.rank() < lhs.rank());
            require!(
                _,
                dimensions.len() == operands[lower].rank()
                    && dimensions.are_below(rank)
                    && dimensions.are_unique(),
                "broadcast_dimensions {dimensions} must give each dimension of {} its own place in 0..{rank}",
                operands[lower]
            );
            mappings[lower] = dimensions.clone();
        }
        let mut shape: Shape = (0..rank).map(|_| Dim::Static(1)).collect();
        for (operand, mapping) in operands.iter().zip(&mappings) {
            for (&size, &to) in operand.shape.iter().zip(mapping.iter()) {
                shape[to] = match (shape[to], size) {
                    (Dim::Static(1), other) | (other, Dim::Static(1)) => other,
                    (Dim::Static(a), Dim::Static(b)) if a != b => {
                        let types = joined(operands);
                        return Err(Error::invalid(format!(
                            "{types} do not broadcast: sizes {a} and {b} must be equal, or one must be 1"
                        )));
                    }
                    (known @ Dim::Static(_), _) | (_, known @ Dim::Static(_)) => known,
                    _ => Dim::DYNAMIC,
                };
            }
        }
        Ok((shape, mappings))
    }

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let operands = op.all_tensors()?;
        let (shape, _) = self.align(&operands)?;
        let operands = operands.iter().map(|ty| ty.with_shape(shape.clone()).into()).collect();
        let definition = registry::find(self.name).expect("the table names ops that exist");
        let inner = (definition.create)(&self.attributes)?;
        Ok(Inferred::new("", inner.infer(&Signature { operands, ..op.clone() })?.remove(0)))
    }

    fn expand(&self, op: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Var> {
        let (shape, mappings) = self.align(&op.all_tensors()?)?;
        let aligned = || operands.iter().zip(&mappings);
        let mut broadcast = Vec::new();
        if let Some(sizes) = shape.sizes().filter(|_| op.is_static()) {
            for (operand, mapping) in aligned() {
                let fits = operand.tensor().shape == shape && mapping.is_sorted();
                broadcast.push(if fits {
                    operand.clone()
                } else {
                    b.broadcast_in_dim(operand, mapping, &sizes)?
                });
            }
        } else {
            let one = b.splat(&TensorType::new([1], ElementType::I32), 1.0)?;
            let mut sizes = vec![one.clone(); shape.rank()];
            for (operand, mapping) in aligned() {
                for (from, &to) in mapping.iter().enumerate() {
                    let size = dimension_size(b, operand, from)?;
                    let repeats = b.compare(&size, "EQ", &one)?;
                    sizes[to] = b.op("select", &[&repeats, &sizes[to], &size])?;
                }
            }
            for (operand, mapping) in aligned() {
                let ty = operand.tensor().with_shape(shape.clone());
                broadcast.push(broadcast_dynamically(b, operand, mapping, &sizes, ty)?);
            }
        }
        let attributes = self.attributes.iter().map(|(name, value)| (&name[..], value.clone()));
        b.typed(self.name, &broadcast.iter().collect::<Vec<_>>(), attributes, op.result(0)?.clone())
    }
}

/// Declares each op from the dialect and the name of the one that it applies, and its types.
macro_rules! broadcasting {
    ($($op:ident: $dialect:literal $name:literal, $($types:ident)+;)*) => {$(
        pub struct $op(Broadcast);

        impl Attributes for $op {
            fn create(attributes: &Dictionary) -> Result<Self> {
                Broadcast::new(concat!($dialect, $name), attributes).map(Self)
            }

            fn has(name: &str) -> bool {
                let applied = registry::find(concat!($dialect, $name));
                name == "broadcast_dimensions" || applied.is_some_and(|op| (op.has_attribute)(name))
            }
        }

        impl Shorthand for $op {
            const NAME: &'static str = concat!("chlo.broadcast_", $name);
            const SYNTAX: Syntax = Syntax::FUNCTIONAL;
            const TYPES: TypeSet = TypeSet::NONE$(.or(TypeSet::$types))+;

            fn infer(&self, op: &Signature) -> Result<Inferred> {
                self.0.infer(op)
            }

            fn expand(&self, op: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Var> {
                self.0.expand(op, b, operands)
            }
        }
    )*};
}

broadcasting! {
    Add: "stablehlo." "add", PLAIN_OR_PER_TENSOR;
    And: "stablehlo." "and", BOOLEAN INTEGER;
    Atan2: "stablehlo." "atan2", INEXACT;
    Compare: "stablehlo." "compare", PLAIN;
    Complex: "stablehlo." "complex", FLOAT;
    Divide: "stablehlo." "divide", INTEGER INEXACT;
    Maximum: "stablehlo." "maximum", PLAIN_OR_PER_TENSOR;
    Minimum: "stablehlo." "minimum", PLAIN_OR_PER_TENSOR;
    Multiply: "stablehlo." "multiply", PLAIN;
    NextAfter: "chlo." "next_after", FLOAT;
    Or: "stablehlo." "or", BOOLEAN INTEGER;
    Polygamma: "chlo." "polygamma", FLOAT;
    Power: "stablehlo." "power", INTEGER INEXACT;
    Remainder: "stablehlo." "remainder", INTEGER INEXACT;
    Select: "stablehlo." "select", PLAIN;
    ShiftLeft: "stablehlo." "shift_left", INTEGER;
    ShiftRightArithmetic: "stablehlo." "shift_right_arithmetic", INTEGER;
    ShiftRightLogical: "stablehlo." "shift_right_logical", INTEGER;
    Subtract: "stablehlo." "subtract", INTEGER INEXACT;
    Xor: "stablehlo." "xor", BOOLEAN INTEGER;
    Zeta: "chlo." "zeta", FLOAT;
}
