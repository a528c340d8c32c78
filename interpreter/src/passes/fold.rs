//! Replaces ops on constants by their results, which the reference backend computes.

use shlo_ops::ir::{
    Attribute, Builder, Elements, Function, Module, Operation, Region, Substitution, Var,
};
use shlo_ops::op::{Definition, Signature};
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Result, Tensor, Type, Value, registry};

use super::dead_code::remove_unused;
use super::{Layout, rewrite, view};
use crate::{Program, Settings};

/// The most elements of an operand or a result with which an op is folded.
const MOST_ELEMENTS: usize = 1 << 20;
/// A result with more elements than this, and than the operands, would only bloat the program.
const MOST_ADDED_ELEMENTS: usize = 256;
/// Their ops depend on more than their operands, or are there to stay.
const KEPT_FAMILIES: [&str; 5] = ["control", "distributed", "custom_call", "sdy", "checks"];

pub(super) fn fold_constants(body: &mut Region, module: &Module) -> Result<()> {
    rewrite(body, module, &|op, signature, b| fold(op, signature, b, MOST_ELEMENTS))?;
    remove_unused(body, &|op| op.name.ends_with(".constant"));
    Ok(())
}

/// Constants for the results of `op`, if it can be computed now on at most `limit` elements.
pub fn fold(
    op: &Operation,
    signature: &Signature,
    b: &mut Builder,
    limit: usize,
) -> Result<Option<Vec<Var>>> {
    let Some(values) = results(op, signature, limit) else { return Ok(None) };
    op.results
        .iter()
        .zip(values)
        .map(|(result, value)| constant(b, value, result.ty()))
        .collect::<Result<_>>()
        .map(Some)
}

fn results(op: &Operation, signature: &Signature, limit: usize) -> Option<Vec<Elements>> {
    let operands: Vec<&Elements> =
        signature.values.iter().map(Option::as_ref).collect::<Option<_>>()?;
    (!operands.is_empty()
        && signature.is_static()
        && is_pure(op)
        && op.uses().count() == operands.len())
    .then_some(())?;
    let count = |ty: &Type| ty.as_tensor().map_or(1, |tensor| tensor.element_count());
    if let Some(splat) = moved_splat(op, signature, &operands) {
        return Some(vec![splat]);
    }
    signature
        .operands
        .iter()
        .chain(signature.result_types())
        .all(|ty| count(ty) <= limit)
        .then_some(())?;
    let stored = |value: &Elements| {
        if matches!(value, Elements::Dense(_)) { value.ty().element_count() } else { 1 }
    };
    let results =
        evaluate(op, &operands).ok()?.into_iter().map(|value| value.into_tensor().map(compressed));
    let results: Vec<Elements> = results.collect::<Option<_>>()?;
    let before: usize = operands.into_iter().map(stored).sum();
    (results.iter().map(stored).sum::<usize>() <= before.max(MOST_ADDED_ELEMENTS))
        .then_some(results)
}

fn is_pure(op: &Operation) -> bool {
    let is_kept = |(family, ops): &(&str, &[Definition])| {
        KEPT_FAMILIES.contains(family) && ops.iter().any(|kept| kept.name == op.name)
    };
    !registry::FAMILIES.iter().any(is_kept)
        && registry::create(op).is_ok_and(|instance| !instance.has_effects())
        && op.regions.iter().flat_map(|region| &region.operations).all(is_pure)
}

/// An op that only picks elements of a splat gives a splat, however large.
fn moved_splat(op: &Operation, signature: &Signature, operands: &[&Elements]) -> Option<Elements> {
    let ([operand], [result]) = (operands, &op.results[..]) else { return None };
    let (word, ty) = (operand.as_splat()?, operand.ty());
    let layout = Layout { strides: vec![0; ty.rank()], shape: ty.sizes(), offset: 0 };
    view(&*registry::create(op).ok()?, signature, &layout)?;
    Some(Elements::Splat(Tensor::from_word(ty.element, word), result.ty().as_tensor()?.sizes()))
}

/// Runs `op`, which captures nothing, on constant operands.
pub(super) fn evaluate(op: &Operation, operands: &[&Elements]) -> Result<Vec<Value>> {
    let mut module = Module::default();
    let mut b = Builder::new(&module);
    let mut substitution = Substitution::default();
    for (operand, &value) in op.operands.iter().zip(operands) {
        substitution.insert(operand.clone(), constant(&mut b, value.clone(), operand.ty())?);
    }
    let (mut operations, op) = (b.operations, op.duplicate(&mut substitution));
    let returns = op.results.clone();
    operations.push(op);
    let body = Region { operations, returns, ..Region::default() };
    module.functions.push(Function {
        name: "main".to_owned(),
        result_types: body.return_types(),
        body,
        ..Function::default()
    });
    Program::from_module(module)?.prepare(&Settings::default())?.run(Vec::new())
}

fn compressed(tensor: Tensor) -> Elements {
    let mut elements = tensor.bytes().chunks(tensor.element_type().size());
    let first = elements.next();
    if tensor.len() > 1 && elements.all(|element| Some(element) == first) {
        return Elements::Splat(
            Tensor::from_word(tensor.element_type(), tensor.word(0)),
            tensor.shape().to_vec(),
        );
    }
    Elements::Dense(tensor)
}

/// A constant of type `ty`, in the dialect that has that type.
pub(super) fn constant(b: &mut Builder, value: Elements, ty: &Type) -> Result<Var> {
    let as_storage = |tensor: Tensor| {
        let (element, shape) = (tensor.element_type(), tensor.shape().to_vec());
        if element.is_quantized() {
            tensor.reinterpreted(element.storage(), &shape)
        } else {
            tensor
        }
    };
    let element = value.ty().element;
    let attribute = match (value.as_splat().map(|word| word.decode(element)), ty, value) {
        (Some(Scalar::Bool(value)), Type::Scalar(_), _) => Attribute::Bool(value),
        (Some(Scalar::Integer(value)), Type::Scalar(_), _) => Attribute::Integer(value, element),
        (Some(Scalar::Float(value)), Type::Scalar(ElementType::Float(float)), _) => {
            Attribute::Float(value, *float)
        }
        (.., Elements::Dense(tensor)) => Attribute::Elements(Elements::Dense(as_storage(tensor))),
        (.., Elements::Splat(tensor, shape)) => {
            Attribute::Elements(Elements::Splat(as_storage(tensor), shape))
        }
        (.., elided) => Attribute::Elements(elided),
    };
    let is_stablehlo = ty.as_tensor().is_some() && element != ElementType::Index;
    b.typed(
        if is_stablehlo { "constant" } else { "arith.constant" },
        &[],
        [("value", attribute)],
        ty.clone(),
    )
}
