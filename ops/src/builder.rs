//! Emits verified ops, for gradients, decompositions and passes.

use crate::ir::{Attribute, Elements, Location, Module, Operation, Region, Var, dictionary};
use crate::op::Signature;
use crate::tensor::Scalar;
use crate::types::{ElementType, TensorType, Type};
use crate::{Error, Result, registry};

/// Collects the ops of a region. A name without a dialect is StableHLO's.
pub struct Builder<'a> {
    pub module: &'a Module,
    /// Given to each op that is emitted.
    pub location: Location,
    pub operations: Vec<Operation>,
}

impl<'a> Builder<'a> {
    pub fn new(module: &'a Module) -> Self {
        Self { module, location: Location::default(), operations: Vec::new() }
    }

    /// Emits any op. Without `types`, its result types are inferred.
    pub fn emit<'k>(
        &mut self,
        name: &str,
        operands: &[&Var],
        attributes: impl IntoIterator<Item = (&'k str, Attribute)>,
        regions: Vec<Region>,
        types: Option<Vec<Type>>,
    ) -> Result<Vec<Var>> {
        let name = if name.contains('.') { name.to_owned() } else { format!("stablehlo.{name}") };
        let operands = operands.iter().copied().cloned().collect();
        let location = self.location.clone();
        self.push(
            Operation {
                name,
                operands,
                results: Vec::new(),
                attributes: dictionary(attributes),
                regions,
                location,
            },
            types,
        )
    }

    /// Verifies and emits `op`, with new results of `types` or of the inferred types.
    pub fn push(&mut self, mut op: Operation, types: Option<Vec<Type>>) -> Result<Vec<Var>> {
        let signature = Signature { results: types.clone(), ..Signature::of(&op, self.module) };
        let inferred = registry::create(&op).and_then(|instance| instance.infer(&signature));
        let inferred = inferred.map_err(|error| {
            error.context(format_args!("building {}", op.name)).at(&op.location)
        })?;
        let results: Vec<_> = types.unwrap_or(inferred).into_iter().map(Var::new).collect();
        op.results = results.clone();
        self.operations.push(op);
        Ok(results)
    }

    /// Emits an op with no attributes and one result: `b.op("multiply", &[x, y])`.
    pub fn op(&mut self, name: &str, operands: &[&Var]) -> Result<Var> {
        self.op_with(name, operands, [])
    }

    /// Emits an op with one result, whose type is inferred.
    pub fn op_with<'k>(
        &mut self,
        name: &str,
        operands: &[&Var],
        attributes: impl IntoIterator<Item = (&'k str, Attribute)>,
    ) -> Result<Var> {
        Ok(self.emit(name, operands, attributes, Vec::new(), None)?.remove(0))
    }

    /// Emits an op with one result of type `ty`.
    pub fn typed<'k>(
        &mut self,
        name: &str,
        operands: &[&Var],
        attributes: impl IntoIterator<Item = (&'k str, Attribute)>,
        ty: impl Into<Type>,
    ) -> Result<Var> {
        Ok(self.emit(name, operands, attributes, Vec::new(), Some(vec![ty.into()]))?.remove(0))
    }

    /// Builds a region: `body` is given its arguments, and gives what it returns.
    pub fn region(
        &self,
        arguments: impl IntoIterator<Item = Type>,
        body: impl FnOnce(&mut Self, &[Var]) -> Result<Vec<Var>>,
    ) -> Result<Region> {
        let arguments: Vec<_> = arguments.into_iter().map(Var::new).collect();
        let mut inner = Self { location: self.location.clone(), ..Self::new(self.module) };
        let returns = body(&mut inner, &arguments)?;
        Ok(Region {
            arguments,
            operations: inner.operations,
            returns,
            return_location: inner.location,
        })
    }

    /// The body of a reduction that combines two scalars with the op `name`.
    pub fn combiner(&self, name: &str, element: ElementType) -> Result<Region> {
        let scalar = Type::from(TensorType::scalar(element));
        self.region([scalar.clone(), scalar], |b, arguments| {
            Ok(vec![b.op(name, &[&arguments[0], &arguments[1]])?])
        })
    }

    pub fn constant(&mut self, value: Elements) -> Result<Var> {
        self.op_with("constant", &[], [("value", Attribute::Elements(value))])
    }

    /// A constant of the static type `ty` whose every element is `value`, converted.
    pub fn splat(&mut self, ty: &TensorType, value: f64) -> Result<Var> {
        let dynamic = || {
            Error::unsupported(format!(
                "a constant cannot have the dynamic type {ty}; refine the shapes first"
            ))
        };
        self.constant(Elements::splat(
            ty.element,
            &ty.shape.sizes().ok_or_else(dynamic)?,
            Scalar::Float(value),
        ))
    }

    /// [`Builder::splat`] with the type of `like`.
    pub fn splat_like(&mut self, like: &Var, value: f64) -> Result<Var> {
        self.splat(like.tensor(), value)
    }

    /// `direction` is `"LT"`, `"EQ"` and so on.
    pub fn compare(&mut self, lhs: &Var, direction: &str, rhs: &Var) -> Result<Var> {
        let direction = Attribute::enumeration("stablehlo.comparison_direction", direction);
        self.op_with("compare", &[lhs, rhs], [("comparison_direction", direction)])
    }

    pub fn convert(&mut self, operand: &Var, element: ElementType) -> Result<Var> {
        self.cast("convert", operand, operand.tensor().with_element(element))
    }

    pub fn reshape(&mut self, operand: &Var, shape: &[usize]) -> Result<Var> {
        self.cast("reshape", operand, operand.tensor().with_shape(shape))
    }

    pub fn transpose(&mut self, operand: &Var, permutation: &[usize]) -> Result<Var> {
        if permutation.is_sorted() {
            return Ok(operand.clone());
        }
        self.op_with("transpose", &[operand], [("permutation", Attribute::dimensions(permutation))])
    }

    pub fn broadcast_in_dim(
        &mut self,
        operand: &Var,
        dimensions: &[usize],
        shape: &[usize],
    ) -> Result<Var> {
        let attributes = [("broadcast_dimensions", Attribute::dimensions(dimensions))];
        self.typed("broadcast_in_dim", &[operand], attributes, operand.tensor().with_shape(shape))
    }

    /// The sum of `operand` over `dimensions`.
    pub fn sum(&mut self, operand: &Var, dimensions: &[usize]) -> Result<Var> {
        if dimensions.is_empty() {
            return Ok(operand.clone());
        }
        let element = operand.tensor().element;
        let (zero, body) =
            (self.splat(&TensorType::scalar(element), 0.0)?, self.combiner("add", element)?);
        let attributes = [("dimensions", Attribute::dimensions(dimensions))];
        Ok(self.emit("reduce", &[operand, &zero], attributes, vec![body], None)?.remove(0))
    }

    /// `operand` as type `ty`, through the op `name` unless it has that type already.
    fn cast(&mut self, name: &str, operand: &Var, ty: TensorType) -> Result<Var> {
        if *operand.tensor() == ty {
            Ok(operand.clone())
        } else {
            self.typed(name, &[operand], [], ty)
        }
    }
}
