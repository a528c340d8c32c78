//! A program as input generation and verdicts read it: calls inlined, shorthands lowered.

use std::collections::HashMap;

use shlo_interpreter::Program;
use shlo_interpreter::passes::{Effects, callees, normalize};
use shlo_ops::elementwise::compare::{Compare, Direction};
use shlo_ops::ir::{Module, Operation, Region, Var};
use shlo_ops::linear_algebra::dot::{self, Dot};
use shlo_ops::linear_algebra::dot_dimensions::DotDimensions;
use shlo_ops::linear_algebra::dot_general::DotGeneral;
use shlo_ops::op::{AnyOp, Attributes, Constants, Domain, Kind, Signature};
use shlo_ops::reduction::Operator;
use shlo_ops::registry::{self, kind};
use shlo_ops::types::Dim;
use shlo_ops::{Result, TensorType, Type};

/// The functions that the entry reaches, itself first, as the ops that would run.
pub(crate) fn normal_form(program: &Program, entry: Option<&str>) -> Result<Module> {
    let module = program.module();
    let effects = Effects::of(module);
    let mut normal = Module { declarations: module.declarations.clone(), ..Module::default() };
    normal.attributes.clone_from(&module.attributes);
    let mut pending = vec![program.entry(entry)?];
    while let Some(function) = pending.pop() {
        if normal.function(&function.name).is_none() {
            let mut function = function.clone();
            normalize(&mut function, module, &effects, &mut 0)?;
            pending.extend(callees(&function.body, module));
            normal.functions.push(function);
        }
    }
    Ok(normal)
}

/// The constants of all functions.
pub(crate) fn constants(module: &Module) -> Constants {
    let mut constants = Constants::default();
    module.functions.iter().for_each(|function| function.body.walk(&mut |op| constants.record(op)));
    constants
}

/// The values whose elements are all one known number.
pub(crate) fn splats(body: &Region) -> HashMap<Var, f64> {
    let is_integer = |var: &Var| var.ty().as_tensor().is_some_and(|ty| ty.element.is_integer());
    let is_equality = |op: &Operation| {
        Compare::create(&op.attributes).is_ok_and(|it| it.comparison_direction == Direction::Eq)
    };
    let mut splats: HashMap<Var, f64> = HashMap::new();
    body.walk(&mut |op| {
        let value = match (op.constant_value(), kind(op)) {
            (Some(elements), _) => {
                elements.as_splat().map(|word| word.decode(elements.ty().element).to_f64())
            }
            (_, Kind::Broadcast | Kind::Conversion) => splats.get(&op.operands[0]).copied(),
            // JAX keeps even a constant divisor from zero, with `select(n == 0, 1, n)`.
            (_, Kind::Comparison) if is_integer(&op.operands[0]) && is_equality(op) => {
                let both = splats.get(&op.operands[0]).zip(splats.get(&op.operands[1]));
                both.map(|(a, b)| f64::from(a == b))
            }
            (_, Kind::Select) if is_integer(&op.results[0]) => {
                let chosen = splats
                    .get(&op.operands[0])
                    .map(|&pred| &op.operands[1 + usize::from(pred == 0.0)]);
                chosen.and_then(|var| splats.get(var)).copied()
            }
            // It clamps an index to `minimum(n - 1, i32::MAX)`.
            (_, Kind::Extreme) if is_integer(&op.results[0]) => {
                let both = splats.get(&op.operands[0]).zip(splats.get(&op.operands[1]));
                let is_maximum = Operator::named(op) == Some(Operator::Maximum);
                both.map(|(&a, &b)| if is_maximum { a.max(b) } else { a.min(b) })
            }
            _ => None,
        };
        splats.extend(value.map(|value| (op.results[0].clone(), value)));
    });
    splats
}

/// The op with which the last region of `op` combines its two arguments.
pub(crate) fn combiner(op: &Operation, module: &Module) -> Option<Operator> {
    Operator::of(op.regions.last()?, module)
}

/// Whether the op only moves the elements of an operand into its result.
pub(crate) fn moves(op: &Operation, signature: &Signature, operand: usize) -> bool {
    op.regions.is_empty()
        && signature.is_static()
        && registry::create(op).is_ok_and(|op| op.domain(signature, operand) == Domain::AsResult)
}

/// `signature` with 1 for each dynamic size, for rules that need static types to tell their kind.
pub(crate) fn with_some_sizes(mut signature: Signature) -> Signature {
    let sized = |ty: &TensorType| {
        let size = |dim: &Dim| dim.size().unwrap_or(1);
        ty.with_shape(&ty.shape.iter().map(size).collect::<Vec<_>>()[..])
    };
    let types = signature.operands.iter_mut().chain(signature.results.iter_mut().flatten());
    types.for_each(|ty: &mut Type| *ty = ty.map_tensors(&sized));
    signature
}

/// Those of a `dot_general` or a `dot`; `None` for any other op.
pub(crate) fn dot_dimensions(op: &dyn AnyOp, lhs: &Type) -> Option<DotDimensions> {
    match op.downcast::<DotGeneral>() {
        Some(general) => Some(general.dimensions.clone()),
        None => op.downcast::<Dot>().map(|_| dot::dimensions(lhs)),
    }
}
