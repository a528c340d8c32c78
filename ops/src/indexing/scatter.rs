//! `scatter`: combines updates into the places of tensors that indices give.

use smallvec::{SmallVec, smallvec};

use super::dimension_numbers::{DimensionNumbers, Labels, SCATTER};
use super::rows::Rows;
use super::scatter_gradient::{self, emit_scatter};
use super::scatter_rows::{self, Update};
use crate::op::{Attributes, field};
use crate::prelude::*;
use crate::shape::operands::{is_index_like, require_data};

pub struct Scatter {
    numbers: DimensionNumbers,
    indices_are_sorted: bool,
    unique_indices: bool,
}

impl Attributes for Scatter {
    fn create(attributes: &Dictionary) -> Result<Self> {
        Ok(Self {
            numbers: DimensionNumbers::read(attributes, "scatter_dimension_numbers", &SCATTER)?,
            indices_are_sorted: field(attributes, "indices_are_sorted", Some(false))?,
            unique_indices: field(attributes, "unique_indices", Some(false))?,
        })
    }

    fn has(name: &str) -> bool {
        ["scatter_dimension_numbers", "indices_are_sorted", "unique_indices"].contains(&name)
    }
}

pub struct Plan {
    pub body: Body,
    pub update: Update,
    pub rows: Rows,
}

const LABELS: Labels = Labels {
    operand_rank: "C2",
    window_sorted: "C7",
    window_range: "C8",
    collapsed_unique: "C9",
    collapsed_sorted: "C10",
    collapsed_range: "C11",
    batching: ["C12", "C13", "C14", "C15", "C16", "C17", "C18"],
    index_map_size: "C19",
    index_map_unique: "C20",
    index_map_range: "C21",
    index_vector_dim: "C22",
};

/// The one shape that all of `tensors` have.
fn same_shape(label: &str, role: &str, tensors: &[&TensorType]) -> Result<Shape> {
    let mismatch = || {
        Error::constraint(label, format!("the {role} must have one shape, not {}", joined(tensors)))
    };
    tensors
        .iter()
        .try_fold(tensors[0].shape.clone(), |shape, ty| shape.meet(&ty.shape))
        .ok_or_else(mismatch)
}

/// Checks `update_computation`, and gives the element type in which it updates each input.
fn computation_elements(body: &Region, inputs: &[&TensorType]) -> Result<Vec<ElementType>> {
    let (arguments, returns) = (body.argument_types(), body.return_types());
    let scalar = |ty: &Type| ty.as_tensor().filter(|ty| ty.rank() == 0).map(|ty| ty.element);
    let elements: Vec<_> = returns.iter().map_while(scalar).collect();
    require!(
        C23,
        returns.len() == inputs.len()
            && elements.len() == inputs.len()
            && arguments == [&returns[..], &returns].concat(),
        "update_computation must return a tensor of rank 0 for each of {} inputs, and take those types twice; not ({}) -> ({})",
        inputs.len(),
        joined(&arguments),
        joined(&returns)
    );
    for (input, element) in inputs.iter().zip(&elements) {
        require!(
            C23,
            input.element.is_promotable_to(*element),
            "update_computation works on {element}, to which {input} cannot be promoted"
        );
    }
    Ok(elements)
}

/// Whether some input has a narrower type than `update_computation` works on.
fn promotes(op: &Signature) -> bool {
    let element = |ty: &Type| ty.as_tensor().map(|ty| ty.element);
    op.operands
        .iter()
        .zip(op.result_types())
        .any(|(input, result)| element(input) != element(result))
}

impl Op for Scatter {
    const NAME: &'static str = "stablehlo.scatter";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &[
        "I1", "I2", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9", "C10", "C11", "C12",
        "C13", "C14", "C15", "C16", "C17", "C18", "C19", "C20", "C21", "C22", "C23", "C24", "C25",
    ];
    const HAS_REGIONS: bool = true;

    type Plan = Plan;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let (operands, [body], numbers) = (op.all_tensors()?, op.regions()?, &self.numbers);
        let n = operands.len() / 2;
        require!(
            C5,
            n > 0 && operands.len() == 2 * n + 1,
            "takes some inputs, the indices and as many updates, but has {} operands",
            operands.len()
        );
        let (inputs, indices, updates) = (&operands[..n], operands[n], &operands[n + 1..]);
        require!(
            I2,
            is_index_like(indices.element),
            "the scatter indices must be integers, not {indices}"
        );
        for (input, update) in inputs.iter().zip(updates) {
            require_data("I1", input)?;
            require!(
                C6,
                input.element == update.element,
                "{input} and its updates, {update}, must have one element type"
            );
        }
        let (shape, windows) =
            (same_shape("C1", "inputs", inputs)?, same_shape("C3", "updates", updates)?);
        numbers.check((&SCATTER, &LABELS), &inputs[0].with_shape(shape.clone()), indices)?;

        let spanned = shape.select(&numbers.spanned_dims(shape.rank()));
        let at_most: Vec<_> =
            spanned.iter().map(|dim| Dim::Dynamic { bound: dim.size() }).collect();
        require!(
            C4,
            windows.compatible(&numbers.combine(&indices.shape, &at_most)),
            "the updates must have shape {}, or smaller in dimensions {}, not {windows}",
            numbers.combine(&indices.shape, &spanned),
            numbers.window_dims
        );
        let result = |element| Inferred::tensor(("C24", shape.clone()), ("C25", element));
        Ok(computation_elements(body, inputs)?.into_iter().map(result).collect())
    }

    /// Makes promotion explicit, so that evaluation sees one type for each input.
    fn lower(&self, op: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>> {
        if !promotes(op) {
            return Ok(None);
        }
        let (mut operands, n) = (operands.to_vec(), operands.len() / 2);
        for i in (0..n).chain(n + 1..=2 * n) {
            operands[i] = b.convert(&operands[i], op.result(i % (n + 1))?.element)?;
        }
        let body = op.regions[0].duplicate(&mut Default::default());
        emit_scatter(b, &self.numbers, &operands.iter().collect::<Vec<_>>(), body).map(Some)
    }

    fn prepare(&self, op: &Signature) -> Result<Plan> {
        if promotes(op) {
            return Err(Error::unsupported(
                "a scatter that promotes its inputs must be lowered first",
            ));
        }
        let n = op.operands.len() / 2;
        Ok(Plan {
            body: Body::new(op, 0),
            update: Update::of(&op.regions[0]),
            rows: Rows::new(&self.numbers, [op.tensor(0)?, op.tensor(n)?, op.tensor(n + 1)?])?,
        })
    }

    /// The schedule is the row-major order of the updates.
    fn evaluate(&self, plan: &Plan, io: &mut Io) -> Result<()> {
        let n = io.operands.len() / 2;
        let mut results = take_inputs(io)?;
        let shape = Index::from_slice(results[0].shape());
        for (position, update_index) in IndexSpace::new(io.operand(n + 1).shape()).enumerate() {
            let full = self.numbers.locate(io.operand(n), shape.len(), &update_index);
            let inside = |(&(start, offset), &size): (&(i64, usize), &usize)| {
                offset.checked_add_signed(start as isize).filter(|&coordinate| coordinate < size)
            };
            if let Some(result_index) =
                full.iter().zip(&shape).map(inside).collect::<Option<Index>>()
            {
                update_element(
                    &plan.body,
                    io,
                    position,
                    &mut results,
                    linear_index(&shape, &result_index),
                )?;
            }
        }
        io.output_all(results)
    }

    fn fast(&self, plan: &Plan, io: &mut Io) -> Result<()> {
        scatter_rows::scatter(plan, io)
    }

    fn cost(&self, op: &Signature) -> Cost {
        let (indices, updates) = op.operands[op.operands.len() / 2..].split_at(1);
        let count = updates[0].as_tensor().map_or(0, TensorType::element_count);
        Cost {
            flops: count as f64 * op.regions[0].operations.len() as f64,
            bytes: Cost::bytes_of(indices) + 3.0 * Cost::bytes_of(updates),
        }
    }

    fn accuracy(&self, op: &Signature) -> Accuracy {
        let selects = |name: &str| {
            ["maximum", "minimum", "compare", "select"].iter().any(|exact| name.ends_with(exact))
        };
        match (op.tensor(op.operands.len() / 2), op.result(0)) {
            (Ok(indices), Ok(result))
                if !op.regions[0].operations.iter().all(|op| selects(&op.name)) =>
            {
                let apart =
                    [&self.numbers.indices_batching_dims[..], &[self.numbers.index_vector_dim]]
                        .concat();
                let collisions =
                    indices.shape.without(&apart).element_count().unwrap_or(usize::MAX);
                let updates = if self.unique_indices { 1 } else { collisions };
                Accuracy::Accumulation {
                    terms: updates.saturating_add(1),
                    accumulator: result.element,
                }
            }
            _ => Accuracy::Exact,
        }
    }

    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        let n = op.operands.len() / 2;
        let (true, Ok(input), Ok(updates)) = (operand == n, op.tensor(0), op.tensor(n + 1)) else {
            return Domain::AsResult;
        };
        let high = self.numbers.last_start(&input.sizes(), &updates.sizes());
        // The order of the updates is open, so only a sum may have several in one place.
        match Update::of(&op.regions[0]) {
            Update::Add if !self.unique_indices => Domain::Range {
                low: 0.0,
                high: if self.indices_are_sorted { 0.0 } else { high as f64 },
            },
            _ => Domain::DistinctIndices { high },
        }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        scatter_gradient::gradient(&self.numbers, b, op)
    }
}

/// The inputs, ready to become the results.
pub fn take_inputs(io: &mut Io) -> Result<SmallVec<[Tensor; 2]>> {
    (0..io.operands.len() / 2).map(|i| io.take(i).into_writable()).collect()
}

/// Combines the updates at position `from` into the results at position `to`.
pub fn update_element(
    body: &Body,
    io: &mut Io,
    from: usize,
    results: &mut [Tensor],
    to: usize,
) -> Result<()> {
    let n = results.len();
    let current = results.iter().map(|result| result.word(to));
    let arguments: SmallVec<[Word; 4]> =
        current.chain((n + 1..=2 * n).map(|i| io.operand(i).word(from))).collect();
    let mut updated: SmallVec<[Word; 2]> = smallvec![Word::default(); n];
    body.call(io, &arguments, &mut updated)?;
    results.iter_mut().zip(updated).for_each(|(result, word)| result.set_word(to, word));
    Ok(())
}
