//! Comparators that only compare keys, as `f(lhs) < f(rhs)` does. A radix sort can then do the work.

use rustc_hash::FxHashMap;
use shlo_kernels::reduce::Axis;
use shlo_kernels::sort::sort_by_keys;
use shlo_kernels::threads;

use super::permutation::{Orders, line_ordinals};
use crate::prelude::*;
use shlo_ops::ir::{Module, Operation};
use shlo_ops::reduction::combiner::Tensors;

/// Recognition is quadratic, so longer comparators are just called.
const MOST_OPS: usize = 512;
const NANOS_PER_KEY: usize = 15;

/// A lexicographic order on keys.
pub struct SortKeys {
    /// From one element of each input to each key.
    program: LaneProgram,
    keys: Vec<Key>,
}

struct Key {
    element: ElementType,
    descending: bool,
    /// A float compared as IEEE 754's `<` does, under which NaN has no place.
    is_partial: bool,
}

impl SortKeys {
    /// The keys of a comparator `lhs.k0 < rhs.k0 || (lhs.k0 == rhs.k0 && …)`, whose ops are all
    /// elementwise. Each `<` may be a `>`.
    pub fn of(comparator: &Region, module: &Module) -> Option<Self> {
        LaneProgram::from_region(comparator, module)?;
        let comparisons = Terms::new(comparator)?.lexicographic(&comparator.returns[0])?;
        let returns = comparisons.iter().map(|comparison| comparison.key.clone()).collect();
        let mut lanes = LaneBuilder::default();
        let inputs = comparator.arguments.iter().step_by(2);
        let arguments: Vec<_> =
            inputs.flat_map(|var| [lanes.input(var.tensor().element); 2]).collect();
        let mut outputs =
            lanes.region(&Region { returns, ..comparator.clone() }, module, &arguments)?;
        let mut keys = Vec::new();
        for (output, comparison) in outputs.iter_mut().zip(comparisons) {
            let is_partial = output.element.is_float() && !comparison.is_total;
            if is_partial {
                // Adding zero makes the two zeros one.
                *output = match lanes.widen(*output) {
                    wide if wide.element == ElementType::F32 => {
                        lanes.map([wide], wide.element, |[x]: [f32; 1]| x + 0.0)
                    }
                    wide => lanes.map([wide], wide.element, |[x]: [f64; 1]| x + 0.0),
                };
            }
            keys.push(Key {
                element: output.element,
                descending: comparison.direction == "GT",
                is_partial,
            });
        }
        Some(Self { program: lanes.finish(&outputs), keys })
    }

    /// Whether no elements can make the comparator no order.
    pub fn is_total(&self) -> bool {
        self.keys.iter().all(|key| !key.is_partial)
    }

    /// The sorted order of each line of the inputs, which are not empty; `None` if a NaN among the
    /// keys makes the comparator no order.
    pub(super) fn orders(&self, isa: Isa, inputs: &[Tensor], axis: Axis) -> Result<Option<Orders>> {
        let allocate = |key: &Key| Tensor::allocate(key.element, inputs[0].shape());
        let mut values: Tensors = self.keys.iter().map(allocate).collect::<Result<_>>()?;
        let sources: Vec<Source> = inputs.iter().map(Source::from).collect();
        let mut outputs: Vec<_> = values.iter_mut().map(Tensor::bytes_mut).collect();
        self.program.run(isa, inputs[0].len(), &sources, &mut outputs);
        let has_nan = |values: &Tensor| match values.as_slice::<f32>() {
            Some(values) => values.iter().any(|value| value.is_nan()),
            None => values.data::<f64>().iter().any(|value| value.is_nan()),
        };
        if self.keys.iter().zip(&values).any(|(key, values)| key.is_partial && has_nan(values)) {
            return Ok(None);
        }
        let mut orders = Orders::allocate(axis, axis.length)?;
        let nanos = inputs[0].len() * self.keys.len() * NANOS_PER_KEY;
        threads::for_each_chunk(orders.indices_mut(), axis.length, nanos, |start, orders| {
            let mut ordinals = Vec::new();
            for (line, order) in (start / axis.length..).zip(orders.chunks_exact_mut(axis.length)) {
                order.iter_mut().enumerate().for_each(|(index, slot)| *slot = index);
                for (key, values) in self.keys.iter().zip(&values).rev() {
                    line_ordinals(values, axis, line, key.descending, &mut ordinals);
                    sort_by_keys(&ordinals, order);
                }
            }
        });
        Ok(Some(orders))
    }
}

/// Bit 0 is set if a value depends on the left-hand elements, and bit 1 for the right-hand ones.
type Sides = u8;
const LEFT: Sides = 1;
const RIGHT: Sides = 2;

/// A comparison of one key of the left-hand elements with the same key of the right-hand ones.
struct Comparison<'a> {
    key: &'a Var,
    direction: &'a str,
    is_total: bool,
}

/// The values of a comparator, numbered so that two have one number if they are the same function,
/// each of its own side.
struct Terms<'a> {
    region: &'a Region,
    terms: FxHashMap<&'a Var, (usize, Sides)>,
}

impl<'a> Terms<'a> {
    fn new(region: &'a Region) -> Option<Self> {
        if region.operations.len() > MOST_OPS {
            return None;
        }
        let arguments = region.arguments.iter().enumerate();
        let mut terms: FxHashMap<_, _> =
            arguments.map(|(index, var)| (var, (index / 2, [LEFT, RIGHT][index % 2]))).collect();
        let mut seen: Vec<(&Operation, Vec<usize>)> = Vec::new();
        for op in &region.operations {
            let operands: Vec<(usize, Sides)> =
                op.operands.iter().map(|var| terms.get(var).copied()).collect::<Option<_>>()?;
            let numbers: Vec<_> = operands.iter().map(|&(number, _)| number).collect();
            let is_same = |(other, its_numbers): &(&Operation, Vec<usize>)| {
                op.regions.is_empty()
                    && (&other.name, its_numbers, other.results[0].ty())
                        == (&op.name, &numbers, op.results[0].ty())
                    && match (other.constant_value(), op.constant_value()) {
                        (Some(a), Some(b)) => a.to_tensor().ok() == b.to_tensor().ok(),
                        _ => other.attributes == op.attributes,
                    }
            };
            let number =
                region.arguments.len() + seen.iter().position(is_same).unwrap_or(seen.len());
            terms.insert(
                &op.results[0],
                (number, operands.iter().fold(0, |all, (_, sides)| all | sides)),
            );
            seen.push((op, numbers));
        }
        Some(Self { region, terms })
    }

    fn lexicographic(&self, var: &Var) -> Option<Vec<Comparison<'a>>> {
        let strict = |var| {
            self.comparison(var).filter(|comparison| matches!(comparison.direction, "LT" | "GT"))
        };
        if let Some(only) = strict(var) {
            return Some(vec![only]);
        }
        let (first, otherwise) = self.either_way("stablehlo.or", var, strict)?;
        let is_tie = |tie: &Comparison| {
            (tie.direction, tie.is_total, self.terms[tie.key])
                == ("EQ", first.is_total, self.terms[first.key])
        };
        let (_, rest) =
            self.either_way("stablehlo.and", otherwise, |var| self.comparison(var).filter(is_tie))?;
        let mut comparisons = self.lexicographic(rest)?;
        comparisons.insert(0, first);
        Some(comparisons)
    }

    /// If `var` is the result of the op `name`: what `matches` makes of one operand, and the other.
    fn either_way<T>(
        &self,
        name: &str,
        var: &Var,
        matches: impl Fn(&'a Var) -> Option<T>,
    ) -> Option<(T, &'a Var)> {
        let [a, b] = &self.region.definition(var).filter(|op| op.name == name)?.operands[..] else {
            return None;
        };
        matches(a).map(|found| (found, b)).or_else(|| Some((matches(b)?, a)))
    }

    fn comparison(&self, var: &Var) -> Option<Comparison<'a>> {
        let op = self.region.definition(var).filter(|op| op.name == "stablehlo.compare")?;
        let case = |name| match op.attributes.get(name) {
            Some(Attribute::Enum { case, .. } | Attribute::String(case)) => case.as_str(),
            _ => "",
        };
        let [a, b] = &op.operands[..] else { return None };
        let (key, direction) = match (self.terms[a], self.terms[b], case("comparison_direction")) {
            ((x, _), (y, _), _) if x != y => return None,
            ((_, LEFT), (_, RIGHT), direction) => (a, direction),
            ((_, RIGHT), (_, LEFT), "LT") => (b, "GT"),
            ((_, RIGHT), (_, LEFT), "GT") => (b, "LT"),
            ((_, RIGHT), (_, LEFT), "EQ") => (b, "EQ"),
            _ => return None,
        };
        let is_ordered =
            TypeSet::PLAIN.contains(key.tensor().element) && !key.tensor().element.is_complex();
        is_ordered.then_some(Comparison {
            key,
            direction,
            is_total: case("compare_type") == "TOTALORDER",
        })
    }
}
