//! Makes dynamic shapes static, given the types of a function's arguments.

use super::identities::forwarded_operand;
use shlo_ops::ir::{
    Attribute, Builder, Elements, Function, Module, Operation, Region, Substitution, Var,
};
use shlo_ops::op::{Constants, Signature};
use shlo_ops::{ElementType, Error, Result, Tensor, Type, registry, require};

use super::static_forms::static_form;
use super::symbols::keep_reachable;
use super::{Effects, fold, inline_calls, pipeline, remove_dead_code};
use crate::syntax;

/// Shape computations are on tensors of at most one element for each bound of each dimension.
const MOST_FOLDED_ELEMENTS: usize = 2 * syntax::MAX_RANK;

/// What is known of an argument.
#[derive(Clone, Debug)]
pub enum Argument {
    Type(Type),
    /// The argument becomes a constant, and leaves the signature.
    Constant(Tensor),
}

/// Reads `TYPE` or `TYPE = LITERAL`.
impl std::str::FromStr for Argument {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((ty, literal)) =
            text.rsplit_once('=').filter(|(_, literal)| !literal.contains('>'))
        else {
            return syntax::parse_type(text).map(Self::Type);
        };
        match syntax::parse_type(ty)? {
            Type::Tensor(ty) => syntax::parse_literal(literal, &ty).map(Self::Constant),
            ty => Err(Error::invalid(format!("only a tensor can be given a value, not {ty}"))),
        }
    }
}

/// Refines the function `entry` for `arguments`; with none, for the types that it declares. Calls
/// of dynamic type are inlined. A size that depends on data stays dynamic.
pub fn refine_shapes(module: &mut Module, entry: &str, arguments: &[Argument]) -> Result<()> {
    let position = module.functions.iter().position(|function| function.name == entry);
    let position =
        position.ok_or_else(|| Error::invalid(format!("there is no function @{entry}")))?;
    let mut function = module.functions[position].clone();
    // A call on scalars alone may compute or check a size.
    let is_static = |var: &Var| var.ty().is_static();
    let is_scalar = |var: &Var| var.ty().as_tensor().is_some_and(|tensor| tensor.rank() == 0);
    inline_calls(&mut function, module, &|op| {
        !op.operands.iter().chain(&op.results).all(is_static)
            || op.name == "func.call" && op.operands.iter().any(is_scalar)
    });

    let mut refiner =
        Refiner { module, substitution: Substitution::default(), constants: Constants::default() };
    let prologue = refiner.arguments(&mut function, arguments)?;
    function.body.operations.splice(..0, prologue);
    refiner.region(&mut function.body)?;
    function.result_types = function.body.return_types();
    remove_dead_code(&mut function.body, &Effects::of(module));

    module.functions[position] = function;
    module.functions = keep_reachable(module, pipeline::roots(module, entry), |_| {});
    Ok(())
}

struct Refiner<'a> {
    module: &'a Module,
    substitution: Substitution,
    constants: Constants,
}

impl Refiner<'_> {
    /// Gives `function` its new arguments, and returns the constants that replace some.
    fn arguments(&mut self, function: &mut Function, given: &[Argument]) -> Result<Vec<Operation>> {
        let (name, count) = (&function.name, function.body.arguments.len());
        require!(
            _,
            given.is_empty() || given.len() == count,
            "@{name} has {count} arguments, but {} types came",
            given.len()
        );
        let mut b = Builder::new(self.module);
        for (index, (argument, given)) in function.body.arguments.iter_mut().zip(given).enumerate()
        {
            let ty = match given {
                Argument::Type(ty) => ty.clone(),
                Argument::Constant(tensor) => tensor.ty().into(),
            };
            let refined = argument.ty().meet(&ty).ok_or_else(|| {
                Error::invalid(format!(
                    "argument {index} is {}, which {ty} does not refine",
                    argument.ty()
                ))
            })?;
            let replacement = match given {
                Argument::Type(_) => argument.with_type(refined),
                Argument::Constant(tensor) => {
                    fold::constant(&mut b, Elements::Dense(tensor.clone()), &refined)?
                }
            };
            self.substitution.insert(std::mem::replace(argument, replacement.clone()), replacement);
        }
        function.retain_arguments(|index| !matches!(given.get(index), Some(Argument::Constant(_))));
        Ok(b.operations)
    }

    fn region(&mut self, region: &mut Region) -> Result<()> {
        for op in std::mem::take(&mut region.operations) {
            let mut b = Builder { location: op.location.clone(), ..Builder::new(self.module) };
            let originals = op.results.clone();
            let results = self.operation(op, &mut b).map_err(|error| error.at(&b.location))?;
            self.substitution.extend(originals.into_iter().zip(results));
            b.operations.iter().for_each(|op| self.constants.record(op));
            region.operations.append(&mut b.operations);
        }
        region.returns.iter_mut().for_each(|var| *var = var.substituted(&self.substitution));
        Ok(())
    }

    /// Emits what replaces `op`, and returns its results.
    fn operation(&mut self, mut op: Operation, b: &mut Builder) -> Result<Vec<Var>> {
        let declared: Vec<Type> = op.operands.iter().map(|var| var.ty().clone()).collect();
        op.operands.iter_mut().for_each(|var| *var = var.substituted(&self.substitution));
        let instance = registry::create(&op).ok();
        // An unknown op and a function that stays a call go on taking the types that they declare.
        let keeps_types = instance.as_ref().is_none_or(|instance| instance.inlines_to().is_some());
        let operand_types = if op.name == "stablehlo.while" {
            let types = self.carried_types(&mut op)?;
            for (result, ty) in op.results.iter_mut().zip(&types) {
                *result = result.with_type(result.ty().meet(ty).unwrap_or_else(|| ty.clone()));
            }
            Some(types)
        } else {
            op.regions.iter_mut().try_for_each(|region| self.region(region))?;
            keeps_types.then_some(declared)
        };
        for (operand, ty) in op.operands.iter_mut().zip(operand_types.into_iter().flatten()) {
            *operand = cast(b, operand, &ty)?;
        }
        if let Some(instance) = instance.filter(|_| !keeps_types && op.constant_value().is_none()) {
            let types =
                instance.infer(&Signature::with_constants(&op, self.module, &self.constants))?;
            op.results =
                op.results.iter().zip(types).map(|(result, ty)| result.with_type(ty)).collect();
            let signature = Signature::with_constants(&op, self.module, &self.constants);
            let is_integer = |var: &Var| {
                var.ty().tensors().iter().all(|tensor| !tensor.element.real().is_float())
            };
            if op.results.iter().all(is_integer)
                && let Some(results) = fold::fold(&op, &signature, b, MOST_FOLDED_ELEMENTS)?
            {
                return Ok(results);
            }
            if let Some(results) = static_form(&op, &signature, b)? {
                return Ok(results);
            }
            let forwarded =
                forwarded_operand(&*instance, &signature).map(|index| &op.operands[index]);
            if let Some(operand) = forwarded.filter(|operand| operand.ty() == op.results[0].ty()) {
                return Ok(vec![operand.clone()]);
            }
        }
        let results = op.results.clone();
        b.operations.push(op);
        Ok(results)
    }

    /// Refines the regions of a loop for the most exact types that its body keeps, and returns them.
    fn carried_types(&mut self, op: &mut Operation) -> Result<Vec<Type>> {
        let declared = op.regions[1].argument_types();
        let mut types: Vec<Type> = op.operands.iter().map(|var| var.ty().clone()).collect();
        loop {
            let mut regions = op.regions.clone();
            for region in &mut regions {
                for (argument, ty) in region.arguments.iter_mut().zip(&types) {
                    let refined = argument.with_type(ty.clone());
                    self.substitution.insert(std::mem::replace(argument, refined.clone()), refined);
                }
                self.region(region)?;
            }
            let kept = |((ty, next), declared): ((&Type, &Var), &Type)| {
                if ty == next.ty() { ty.clone() } else { declared.clone() }
            };
            let next: Vec<Type> =
                types.iter().zip(&regions[1].returns).zip(&declared).map(kept).collect();
            if next == types {
                op.regions = regions;
                return Ok(types);
            }
            types = next;
        }
    }
}

/// `var` as a value of the compatible type `ty`.
pub(super) fn cast(b: &mut Builder, var: &Var, ty: &Type) -> Result<Var> {
    match (var.ty(), ty) {
        (own, _) if own == ty => Ok(var.clone()),
        (_, Type::Tuple(types)) => {
            let element = |(index, ty): (usize, &Type)| {
                let index = Attribute::Integer(index as i128, ElementType::I32);
                let element = b.op_with("get_tuple_element", &[var], [("index", index)])?;
                cast(b, &element, ty)
            };
            let elements = types.iter().enumerate().map(element).collect::<Result<Vec<_>>>()?;
            b.op("tuple", &elements.iter().collect::<Vec<_>>())
        }
        // Unlike `convert`, it takes quantized types and keeps the bits of NaNs.
        _ => b.typed("bitcast_convert", &[var], [], ty.clone()),
    }
}
