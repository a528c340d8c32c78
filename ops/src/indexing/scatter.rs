//! `scatter`: combines updates into the places of tensors that indices give.

use super::dimension_numbers::{DimensionNumbers, Labels, SCATTER};
use super::scatter_gradient::{self, emit_scatter};
use crate::op::{Attributes, field};
use crate::prelude::*;
use crate::reduction::Operator;
use crate::reduction::combiner::{Combiner, Tensors, elements_at, set_elements};
use crate::shape::operands::{is_index_like, require_data};

pub struct Scatter {
    pub numbers: DimensionNumbers,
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
    const KIND: Kind = Kind::Scatter;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &[
        "I1", "I2", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9", "C10", "C11", "C12",
        "C13", "C14", "C15", "C16", "C17", "C18", "C19", "C20", "C21", "C22", "C23", "C24", "C25",
    ];
    const HAS_REGIONS: bool = true;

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

    /// The schedule is the row-major order of the updates.
    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let DimensionNumbers {
            window_dims: update_window_dims,
            operand_batching_dims: input_batching_dims,
            indices_batching_dims: scatter_indices_batching_dims,
            index_map: scatter_dims_to_operand_dims,
            ..
        } = &self.numbers;
        let (n, update_computation) = (io.operands.len() / 2, Combiner::new(io, 0));
        let mut results: Tensors =
            (0..n).map(|i| io.take(i).into_writable()).collect::<Result<_>>()?;
        let (scatter_indices, updates) =
            (io.take(n), Tensors::from_iter((n + 1..=2 * n).map(|i| io.take(i))));
        let shape = Index::from_slice(results[0].shape());
        let update_scatter_dims = update_window_dims.complement(updates[0].rank());
        let uninserted_dims = self.numbers.spanned_dims(shape.len());
        for update_index in IndexSpace::new(updates[0].shape()) {
            let update_scatter_index = select(&update_index, &update_scatter_dims);
            let start_index = self.numbers.index_vector(&scatter_indices, &update_scatter_index);

            // `result_index = full_start_index + full_batching_index + full_window_index`.
            let mut result_index = vec![0i128; shape.len()];
            for (&d_input, start) in scatter_dims_to_operand_dims.iter().zip(start_index) {
                result_index[d_input] += i128::from(start);
            }
            for (&d_input, &d_start) in
                input_batching_dims.iter().zip(scatter_indices_batching_dims.iter())
            {
                result_index[d_input] += update_scatter_index
                    [d_start - usize::from(d_start > self.numbers.index_vector_dim)]
                    as i128;
            }
            for (&d_input, &d_update) in uninserted_dims.iter().zip(update_window_dims.iter()) {
                result_index[d_input] += update_index[d_update] as i128;
            }

            // An update that is out of bounds is skipped.
            let in_bounds =
                |(&i, &size): (&i128, &usize)| usize::try_from(i).ok().filter(|&i| i < size);
            if let Some(result_index) =
                result_index.iter().zip(&shape).map(in_bounds).collect::<Option<Index>>()
            {
                let (current, update) =
                    (elements_at(&results, &result_index), elements_at(&updates, &update_index));
                set_elements(
                    &mut results,
                    &result_index,
                    &update_computation.call(io, &current, &update)?,
                );
            }
        }
        io.output_all(results)
    }
}

impl Costed for Scatter {
    fn cost(&self, op: &Signature) -> Cost {
        let (indices, updates) = op.operands[op.operands.len() / 2..].split_at(1);
        let count = updates[0].as_tensor().map_or(0, TensorType::element_count);
        Cost {
            flops: count as f64 * op.regions[0].operations.len() as f64,
            bytes: Cost::bytes_of(indices) + 3.0 * Cost::bytes_of(updates),
        }
    }
}

impl Accurate for Scatter {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        let selects = |name: &str| {
            ["maximum", "minimum", "compare", "select"].iter().any(|exact| name.ends_with(exact))
        };
        match (op.tensor(op.operands.len() / 2), op.result(0)) {
            (Ok(indices), Ok(result))
                if !op.regions[0].operations.iter().all(|op| selects(&op.name)) =>
            {
                let distinct =
                    [&self.numbers.indices_batching_dims[..], &[self.numbers.index_vector_dim]]
                        .concat();
                let collisions =
                    indices.shape.without(&distinct).element_count().unwrap_or(usize::MAX);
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
        // The order of the updates is open, so only a sum or an extreme may have several in one place.
        let commutes = matches!(
            Operator::of(&op.regions[0], op.module),
            Some(Operator::Add | Operator::Or | Operator::Maximum | Operator::Minimum)
        );
        Domain::Indices {
            index_vector_dim: self.numbers.index_vector_dim,
            last_starts: self.numbers.last_starts(&input.sizes(), &updates.sizes()),
            are_distinct: self.unique_indices || !commutes,
            are_sorted: self.indices_are_sorted,
        }
    }
}

impl Differentiable for Scatter {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        scatter_gradient::gradient(&self.numbers, b, op)
    }
}
