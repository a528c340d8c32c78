//! Computes once what a region computes twice.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};
use shlo_ops::ir::{Attribute, Dictionary, Elements, Operation, Region, Substitution, Var};
use smallvec::SmallVec;

use super::Effects;

/// Each region is taken on its own, so that none comes to capture more than it did.
pub fn merge_common_subexpressions(region: &mut Region, effects: &Effects) {
    merge(region, effects, &mut Substitution::default());
}

fn merge(region: &mut Region, effects: &Effects, substitution: &mut Substitution) {
    let mut by_hash: FxHashMap<u64, SmallVec<[usize; 1]>> = FxHashMap::default();
    let room = Vec::with_capacity(region.operations.len());
    for mut op in std::mem::replace(&mut region.operations, room) {
        op.operands.iter_mut().for_each(|var| *var = var.substituted(substitution));
        op.regions.iter_mut().for_each(|inner| merge(inner, effects, substitution));
        let alike = by_hash.entry(hash(&op)).or_default();
        let mut earlier = alike.iter().map(|&index| &region.operations[index]);
        match earlier.find(|earlier| same(earlier, &op, &mut Substitution::default())) {
            Some(earlier) if !effects.has_any(&op) => {
                substitution.extend(op.results.into_iter().zip(earlier.results.iter().cloned()));
            }
            _ => {
                alike.push(region.operations.len());
                region.operations.push(op);
            }
        }
    }
    region.returns.iter_mut().for_each(|var| *var = var.substituted(substitution));
}

/// Whether `b` computes what `a` does. `twins` maps the values inside `b` to those inside `a`.
fn same(a: &Operation, b: &Operation, twins: &mut Substitution) -> bool {
    let same_region = |a: &Region, b: &Region, twins: &mut Substitution| {
        pair_up(&a.arguments, &b.arguments, twins)
            && a.operations.len() == b.operations.len()
            && a.operations.iter().zip(&b.operations).all(|(a, b)| same(a, b, twins))
            && same_values(&a.returns, &b.returns, twins)
    };
    (&a.name, &a.attributes, a.regions.len()) == (&b.name, &b.attributes, b.regions.len())
        && same_values(&a.operands, &b.operands, twins)
        && a.regions.iter().zip(&b.regions).all(|(a, b)| same_region(a, b, twins))
        && pair_up(&a.results, &b.results, twins)
}

fn same_values(a: &[Var], b: &[Var], twins: &Substitution) -> bool {
    a.iter().cloned().eq(b.iter().map(|var| var.substituted(twins)))
}

/// Notes `b` as the twins of `a`, and says whether their types agree.
fn pair_up(a: &[Var], b: &[Var], twins: &mut Substitution) -> bool {
    twins.extend(b.iter().cloned().zip(a.iter().cloned()));
    a.iter().map(Var::ty).eq(b.iter().map(Var::ty))
}

/// Covers all that [`same`] compares but the wiring inside regions, so that few ops share a hash.
fn hash(op: &Operation) -> u64 {
    let mut hasher = FxHasher::default();
    op.uses().for_each(|var| var.hash(&mut hasher));
    let mut add = |op: &Operation| {
        op.name.hash(&mut hasher);
        op.results.iter().for_each(|result| result.ty().hash(&mut hasher));
        hash_entries(&op.attributes, &mut hasher);
    };
    add(op);
    op.regions.iter().for_each(|region| region.walk(&mut add));
    hasher.finish()
}

fn hash_entries(entries: &Dictionary, hasher: &mut FxHasher) {
    for (name, attribute) in entries {
        name.hash(hasher);
        hash_attribute(attribute, hasher);
    }
}

fn hash_attribute(attribute: &Attribute, hasher: &mut FxHasher) {
    match attribute {
        Attribute::Array(tensor)
        | Attribute::Elements(Elements::Dense(tensor) | Elements::Splat(tensor, _)) => {
            tensor.bytes().hash(hasher);
        }
        Attribute::Bool(value) => value.hash(hasher),
        Attribute::Integer(value, _) => value.hash(hasher),
        Attribute::Float(value, _) => value.to_bits().hash(hasher),
        Attribute::String(text)
        | Attribute::Symbol(text)
        | Attribute::Opaque(text)
        | Attribute::Enum { case: text, .. } => text.hash(hasher),
        Attribute::Bytes(bytes) => bytes.hash(hasher),
        Attribute::Type(ty) => ty.hash(hasher),
        Attribute::List(items) => items.iter().for_each(|item| hash_attribute(item, hasher)),
        Attribute::Dictionary(fields) | Attribute::Struct { fields, .. } => {
            hash_entries(fields, hasher);
        }
        Attribute::Unit | Attribute::Elements(Elements::Elided(_)) => {}
    }
}
