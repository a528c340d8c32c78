//! What is known of an op before it runs, and what it infers about its results.

use rustc_hash::FxHashMap;

use super::Environment;
use crate::ir::{Elements, Function, Module, Operation, Region, Var};
use crate::tensor::{Tensor, Word};
use crate::types::{ElementType, Shape, TensorType, Type};
use crate::{Error, Result, require};

/// The most elements that [`Signature::constant`] expands a splat to.
const LARGEST_EXPANDED_SPLAT: usize = 4096;

/// The values of a function that are constants.
#[derive(Clone, Default)]
pub struct Constants(FxHashMap<Var, Elements>);

impl Constants {
    /// Notes the result of `op` if it is a constant.
    pub fn record(&mut self, op: &Operation) {
        if let Some(elements) = op.constant_value() {
            self.0.insert(op.results[0].clone(), elements.clone());
        }
    }

    pub fn get(&self, var: &Var) -> Option<&Elements> {
        self.0.get(var)
    }
}

/// An op's types, its regions, and the operands whose values are known.
#[derive(Clone)]
pub struct Signature<'a> {
    pub operands: Vec<Type>,
    /// As declared in `infer`, where a builder may leave them out; as inferred in later steps.
    pub results: Option<Vec<Type>>,
    pub values: Vec<Option<Elements>>,
    pub regions: &'a [Region],
    pub module: &'a Module,
    pub environment: &'a Environment,
}

impl<'a> Signature<'a> {
    /// The signature of `op` as it is written.
    pub fn of(op: &'a Operation, module: &'a Module) -> Self {
        let types = |vars: &[Var]| vars.iter().map(|var| var.ty().clone()).collect();
        Self {
            operands: types(&op.operands),
            results: Some(types(&op.results)),
            values: Vec::new(),
            regions: &op.regions,
            module,
            environment: Environment::plain(),
        }
    }

    /// [`Signature::of`], knowing which operands are constants.
    pub fn with_constants(op: &'a Operation, module: &'a Module, constants: &Constants) -> Self {
        Self {
            values: op.operands.iter().map(|var| constants.get(var).cloned()).collect(),
            ..Self::of(op, module)
        }
    }

    /// Whether all operand and result types are static.
    pub fn is_static(&self) -> bool {
        self.operands.iter().chain(self.result_types()).all(Type::is_static)
    }

    /// Exactly `N` operands.
    pub fn operands<const N: usize>(&self) -> Result<&[Type; N]> {
        let count = self.operands.len();
        self.operands[..]
            .try_into()
            .map_err(|_| Error::invalid(format!("takes {N} operands, but has {count}")))
    }

    /// Exactly `N` operands, all tensors.
    pub fn tensors<const N: usize>(&self) -> Result<[&TensorType; N]> {
        self.operands::<N>()?;
        let tensors = self.all_tensors()?;
        Ok(std::array::from_fn(|index| tensors[index]))
    }

    /// Any number of operands, all tensors.
    pub fn all_tensors(&self) -> Result<Vec<&TensorType>> {
        (0..self.operands.len()).map(|index| self.tensor(index)).collect()
    }

    /// One operand, a tensor.
    pub fn tensor(&self, index: usize) -> Result<&TensorType> {
        tensor_at(&self.operands, index, "operand")
    }

    /// The result types; none if a builder left them to be inferred.
    pub fn result_types(&self) -> &[Type] {
        self.results.as_deref().unwrap_or_default()
    }

    /// One result, a tensor. In `infer` this is for what the operands do not determine.
    pub fn result(&self, index: usize) -> Result<&TensorType> {
        tensor_at(self.result_types(), index, "result")
    }

    /// The element type declared for a result; `default` if a builder left it out.
    pub fn result_element_or(&self, index: usize, default: ElementType) -> ElementType {
        self.result(index).map_or(default, |result| result.element)
    }

    /// Exactly `N` regions.
    pub fn regions<const N: usize>(&self) -> Result<&'a [Region; N]> {
        let count = self.regions.len();
        self.regions
            .try_into()
            .map_err(|_| Error::invalid(format!("takes {N} regions, but has {count}")))
    }

    pub fn function(&self, name: &str) -> Option<&'a Function> {
        self.module.function(name)
    }

    /// An operand's value, if it is known: always, at run time, for the `shape_operands`.
    pub fn constant(&self, index: usize) -> Option<Tensor> {
        match self.values.get(index)?.as_ref()? {
            splat @ Elements::Splat(..) if splat.ty().element_count() > LARGEST_EXPANDED_SPLAT => {
                None
            }
            elements => elements.to_tensor().ok(),
        }
    }

    /// An operand's one repeated element, if it is known to have one.
    pub fn splat(&self, index: usize) -> Option<Word> {
        self.values.get(index)?.as_ref()?.as_splat()
    }

    /// Whether every element of an operand is known to be the integer `value`.
    pub fn is_integer_splat(&self, index: usize, value: i128) -> bool {
        let element = self
            .tensor(index)
            .ok()
            .map(|tensor| tensor.element)
            .filter(|element| element.is_integer());
        element
            .zip(self.splat(index))
            .is_some_and(|(element, word)| word.decode(element).to_i128() == value)
    }

    /// Holds the declared result types to the inferred ones, and gives the most exact of each.
    pub(super) fn reconcile(&self, inferred: Vec<Inferred>) -> Result<Vec<Type>> {
        let Some(declared) = &self.results else {
            return Ok(inferred.into_iter().map(|inferred| inferred.ty).collect());
        };
        let label = inferred.first().map_or("", |first| first.shape_label);
        if declared.len() != inferred.len() {
            return Err(Error::constraint(
                label,
                format!("has {} results, but {} are declared", inferred.len(), declared.len()),
            ));
        }
        let name = |index| {
            if declared.len() == 1 { "the result".to_owned() } else { format!("result {index}") }
        };
        let reconcile = |(index, (inferred, declared)): (usize, (&Inferred, &Type))| {
            inferred.meet(declared).map_err(|label| {
                Error::constraint(
                    label,
                    format!("{} must be {}, not {declared}", name(index), inferred.ty),
                )
            })
        };
        inferred.iter().zip(declared).enumerate().map(reconcile).collect()
    }
}

fn tensor_at<'a>(types: &'a [Type], index: usize, role: &str) -> Result<&'a TensorType> {
    require!(_, index < types.len(), "{role} {index} is missing");
    let ty = &types[index];
    ty.as_tensor()
        .ok_or_else(|| Error::invalid(format!("{role} {index} must be a tensor, not {ty}")))
}

/// The type that a result must have, with the labels of the constraints that say so. An empty label
/// stands for a rule that has no number.
#[derive(Clone, Debug)]
pub struct Inferred {
    ty: Type,
    shape_label: &'static str,
    element_label: &'static str,
    baseline: bool,
}

impl Inferred {
    /// One constraint gives the whole type.
    pub fn new(label: &'static str, ty: impl Into<Type>) -> Self {
        Self { ty: ty.into(), shape_label: label, element_label: label, baseline: false }
    }

    /// One constraint gives all the types.
    pub fn all(label: &'static str, types: impl IntoIterator<Item = Type>) -> Vec<Self> {
        types.into_iter().map(|ty| Self::new(label, ty)).collect()
    }

    /// One constraint gives the shape, and another the element type.
    pub fn tensor(
        (shape_label, shape): (&'static str, Shape),
        (element_label, element): (&'static str, ElementType),
    ) -> Self {
        Self {
            ty: TensorType { shape, element }.into(),
            shape_label,
            element_label,
            baseline: false,
        }
    }

    /// Lets the declared type have its own scales and zero points, as `baseline_type` does.
    pub fn baseline(self) -> Self {
        Self { baseline: true, ..self }
    }

    /// The type that is both this and `declared`, or the label that `declared` breaks.
    fn meet(&self, declared: &Type) -> Result<Type, &'static str> {
        let (Type::Tensor(inferred), Type::Tensor(declared)) = (&self.ty, declared) else {
            return self.ty.meet(declared).ok_or(self.shape_label);
        };
        let shape = inferred.shape.meet(&declared.shape).ok_or(self.shape_label)?;
        let same_element = inferred.element == declared.element
            || (self.baseline && inferred.element.same_baseline(declared.element));
        if same_element { Ok(declared.with_shape(shape).into()) } else { Err(self.element_label) }
    }
}
