//! The body of a reduction, which combines two lists of elements into one: its checks and calls.

use super::map::Map;
use crate::ir::dictionary;
use smallvec::SmallVec;

use crate::prelude::*;
use crate::quantization::Parameters;

/// One element for each input.
pub type Words = SmallVec<[Word; 4]>;

/// One tensor for each input.
pub type Tensors = SmallVec<[Tensor; 2]>;

/// The labels under which an op states the rules that `reduce` and `reduce_window` share.
pub(super) struct Labels {
    pub count: &'static str,
    pub shapes: &'static str,
    pub init_values: &'static str,
    pub body: &'static str,
}

/// Checks the operands `inputs..., init_values...` and the body. Gives the inputs' shape and the
/// body's element types.
pub(super) fn check_reduction(
    op: &Signature,
    labels: &Labels,
) -> Result<(Shape, Vec<ElementType>)> {
    let [body] = op.regions()?;
    let operands = op.all_tensors()?;
    let (inputs, init_values) = operands.split_at(operands.len() / 2);
    require!(
        (labels.count),
        !inputs.is_empty() && inputs.len() == init_values.len(),
        "needs at least one input and an init value for each, but has {} operands",
        operands.len()
    );
    let results = op.results.as_ref().map_or(inputs.len(), Vec::len);
    require!(
        (labels.count),
        results == inputs.len(),
        "needs a result for each of its {} inputs, but has {results}",
        inputs.len()
    );
    let shape = common_shape(labels.shapes, inputs)?;
    for (index, (input, init_value)) in inputs.iter().zip(init_values).enumerate() {
        // The dialect, unlike the spec, lets a body work on tensors of its init value's shape.
        let argument = body.arguments.get(index).and_then(|argument| argument.ty().as_tensor());
        require!(
            I2,
            init_value.rank() == 0
                || argument.is_some_and(|ty| ty.shape.compatible(&init_value.shape)),
            "an init value must have rank 0, but is a {init_value}"
        );
        require!(
            (labels.init_values),
            input.element == init_value.element,
            "the init value of a {input} must have its element type, but is a {init_value}"
        );
    }
    Ok((shape, body_elements(labels.body, body, init_values)?))
}

/// The spec's `same(shape(inputs...))`, for at least one input, none quantized per axis.
pub(super) fn common_shape(label: &str, inputs: &[&TensorType]) -> Result<Shape> {
    inputs.iter().try_fold(inputs[0].shape.clone(), |shape, input| {
        require!(
            I1,
            TypeSet::PLAIN_OR_PER_TENSOR.contains(input.element),
            "the elements of an input must be {}, not {}",
            TypeSet::PLAIN_OR_PER_TENSOR,
            input.element
        );
        shape.meet(&input.shape).ok_or_else(|| {
            Error::constraint(
                label,
                format!("the inputs must have one shape, but are {}", joined(inputs)),
            )
        })
    })
}

/// Checks that `body` has the type `(E..., E...) -> (E...)`, where each of `values` is promotable
/// to its `E`. Gives the element types of `E...`.
pub(crate) fn body_elements(
    label: &str,
    body: &Region,
    values: &[&TensorType],
) -> Result<Vec<ElementType>> {
    let (arguments, returns) = (body.argument_types(), body.return_types());
    let count = values.len();
    require!(
        (label),
        arguments.len() == 2 * count
            && returns.len() == count
            && arguments.iter().zip(returns.iter().cycle()).all(|(a, b)| a.compatible(b)),
        "the body must take two lists of {count} and return one, all of the same types, but has \
         the type ({}) -> ({})",
        joined(&arguments),
        joined(&returns)
    );
    let element = |(value, returned): (&&TensorType, &Type)| {
        let promoted = returned.as_tensor().filter(|ty| {
            ty.shape.compatible(&value.shape) && value.element.is_promotable_to(ty.element)
        });
        let message =
            || format!("the body must combine {value} or a wider type of its kind, not {returned}");
        promoted.map(|ty| ty.element).ok_or_else(|| Error::constraint(label, message()))
    };
    values.iter().zip(&returns).map(element).collect()
}

/// Checks that `region` takes scalars of the types `arguments` and returns one scalar, of the type
/// `result` if that is given. Gives its type.
pub(super) fn scalar_function(
    (label, role): (&str, &str),
    region: &Region,
    arguments: impl IntoIterator<Item = ElementType>,
    result: Option<ElementType>,
) -> Result<ElementType> {
    let wanted: Vec<Type> =
        arguments.into_iter().map(|element| TensorType::scalar(element).into()).collect();
    let (arguments, returns) = (region.argument_types(), region.return_types());
    match &returns[..] {
        [Type::Tensor(ty)]
            if arguments == wanted
                && ty.rank() == 0
                && result.is_none_or(|result| result == ty.element) =>
        {
            Ok(ty.element)
        }
        _ => Err(Error::constraint(
            label,
            format!(
                "{role} must take ({}) and return one {}, but has the type ({}) -> ({})",
                joined(wanted),
                result.map_or("tensor of rank 0".to_owned(), |result| TensorType::scalar(result)
                    .to_string()),
                joined(arguments),
                joined(returns)
            ),
        )),
    }
}

/// Checks that the dimensions of each body argument are among those of `shape`, in order.
pub(super) fn check_body_shape(label: &str, body: &Region, shape: &Shape) -> Result<()> {
    for ty in body.arguments.iter().map(Var::tensor) {
        let mut dims = shape.iter();
        require!(
            (label),
            ty.shape.iter().all(|&size| dims.any(|dim| dim.compatible(size))),
            "the body must combine tensors of rank 0, not {ty}"
        );
    }
    Ok(())
}

/// Fails for a body on whole tensors, which the dialect accepts and the spec gives no meaning.
pub(super) fn require_scalar_body(op: &Signature) -> Result<()> {
    match op.regions[0].arguments.iter().find(|argument| argument.tensor().rank() > 0) {
        None => Ok(()),
        Some(argument) => Err(Error::unsupported(format!(
            "a reduction body on {} is outside the spec; give it arguments of rank 0",
            argument.ty()
        ))),
    }
}

/// The cost of an op that calls its regions `calls` times.
pub(super) fn cost_of_calls(op: &Signature, calls: f64) -> Cost {
    let steps = op.regions.iter().flat_map(|region| &region.operations);
    let steps = steps.filter(|step| step.constant_value().is_none()).count();
    Cost::streaming(op).with_flops(calls * steps as f64)
}

/// The accuracy of combining `terms` elements with `body`.
pub(crate) fn accuracy_of(body: &Region, terms: usize) -> Accuracy {
    const CHOICES: [&str; 5] = ["compare", "constant", "maximum", "minimum", "select"];
    let inexact = |var: &Var| {
        var.ty()
            .as_tensor()
            .map(|ty| ty.element)
            .filter(|&element| TypeSet::INEXACT.contains(element))
    };
    let computes = |op: &&crate::ir::Operation| !CHOICES.contains(&op.short_name());
    let rounds =
        body.operations.iter().filter(computes).flat_map(|op| &op.results).find_map(inexact);
    rounds.map_or(Accuracy::Exact, |accumulator| Accuracy::Accumulation { terms, accumulator })
}

/// A body of the type `(E..., E...) -> (E...)`.
pub struct Combiner {
    body: Body,
    /// The types `E...`.
    pub elements: Vec<ElementType>,
}

impl Combiner {
    pub fn new(io: &Io, region: usize) -> Self {
        let elements = io.scope.regions[region].returns.iter().map(|var| var.tensor().element);
        Self { body: Body::new(io, region), elements: elements.collect() }
    }

    /// The operands `inputs..., init_values...`, promoted.
    pub fn operands(&self, io: &Io) -> Result<(Tensors, Words)> {
        let count = self.elements.len();
        let input = |index| promote(io.operand(index), self.elements[index]);
        let init = |index| Ok(promote(io.operand(count + index), self.elements[index])?.word(0));
        Ok((
            (0..count).map(input).collect::<Result<_>>()?,
            (0..count).map(init).collect::<Result<_>>()?,
        ))
    }

    /// An unwritten tensor for each result.
    pub fn new_results(&self, io: &Io) -> Result<Tensors> {
        (0..self.elements.len()).map(|index| io.new_result(index)).collect()
    }

    /// `body(lhs..., rhs...)`.
    #[inline]
    pub fn call(&self, io: &mut Io, lhs: &[Word], rhs: &[Word]) -> Result<Words> {
        let mut arguments = SmallVec::<[Word; 8]>::from_slice(lhs);
        arguments.extend_from_slice(rhs);
        let mut results = Words::from_slice(lhs);
        self.body.call(io, &arguments, &mut results)?;
        Ok(results)
    }

    /// The op's only region, applied to each pair of elements of two promoted tensors.
    pub fn combine(io: &mut Io, lhs: &Tensor, rhs: &Tensor) -> Result<Tensor> {
        let (map, ty) = (Definition::of::<Map>(), Type::from(lhs.ty()));
        let map = (map.create)(&dictionary([(
            "dimensions",
            Attribute::dimensions(&Vec::from_iter(0..lhs.rank())),
        )]))?;
        let signature =
            Signature { operands: vec![ty.clone(); 2], results: Some(vec![ty]), ..io.signature() };
        let (mut operands, mut results) =
            (vec![lhs.clone().into(), rhs.clone().into()], Vec::new());
        io.executor.prepare(&map, &signature)?.run(
            &mut operands,
            &mut results,
            io.scope,
            io.executor,
        )?;
        Ok(results.remove(0).into_tensor().expect("map gives a tensor"))
    }
}

/// The spec's `to_destination_type`.
pub fn promote(tensor: &Tensor, to: ElementType) -> Result<Tensor> {
    let from = tensor.element_type();
    if from == to {
        return Ok(tensor.clone());
    }
    if let Some((from, into)) = Parameters::per_tensor(from).zip(Parameters::per_tensor(to)) {
        return Tensor::from_fn(to, tensor.shape(), |at| {
            into.quantize(from.dequantize(tensor.scalar(at)))
        });
    }
    Tensor::from_indices(to, tensor.shape(), &mut |index| tensor.get(index).convert(from, to))
}

/// The spec's `tensors...[index]`.
#[inline]
pub fn elements_at(tensors: &[Tensor], index: &[usize]) -> Words {
    tensors.iter().map(|tensor| tensor.get(index)).collect()
}

#[inline]
pub fn set_elements(tensors: &mut [Tensor], index: &[usize], words: &[Word]) {
    tensors.iter_mut().zip(words).for_each(|(tensor, &word)| tensor.set(index, word));
}

/// Whether two words are the same element of `ty`, bit for bit.
#[inline]
pub fn same_bits(ty: ElementType, a: Word, b: Word) -> bool {
    a.bytes()[..ty.size()] == b.bytes()[..ty.size()]
}
