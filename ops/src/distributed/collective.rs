//! What collective ops share: the meeting of a process group, and checks of their operands.

use std::sync::Arc;

use super::Process;
use super::scheduler::{Message, Queue};
use crate::ErrorKind;
use crate::prelude::*;
use crate::reduction::combiner::{Combiner, body_elements, promote};

/// One evaluation of a collective op, as one process sees it.
pub(crate) struct Collective {
    op: &'static str,
    channel: i64,
    /// Flattened ids.
    group: Arc<[usize]>,
    process: Process,
}

impl Collective {
    /// `group` holds the running process, or is empty.
    pub(crate) fn new(io: &mut Io, op: &'static str, channel: i64, group: Vec<usize>) -> Self {
        Self { op, channel, group: group.into(), process: io.executor.process().clone() }
    }

    pub(super) fn size(&self) -> usize {
        self.group.len()
    }

    /// The position of the process in its group; `None` if it is in none.
    pub(super) fn index(&self) -> Option<usize> {
        self.group.iter().position(|&member| member == self.process.id)
    }

    /// Gives every member what `combine` makes of the `operands` of each. It is given a list for
    /// each operand, in the order of the group, and is called by the first member only.
    pub(crate) fn combine(
        &self,
        operands: Vec<Tensor>,
        combine: impl FnOnce(Vec<Vec<Tensor>>) -> Result<Vec<Tensor>>,
    ) -> Result<Message> {
        let (Process { id, scheduler, .. }, leader) = (&self.process, self.group[0]);
        let queue = |from, to| Queue {
            op: self.op,
            channel: self.channel,
            ends: Some((from, to)),
            group: self.group.clone(),
        };
        if *id != leader {
            scheduler.send(queue(*id, leader), operands.into());
            return scheduler.receive(*id, queue(leader, *id));
        }
        let types: Vec<_> = operands.iter().map(Tensor::ty).collect();
        let mut lists: Vec<_> = operands.into_iter().map(|operand| vec![operand]).collect();
        for &member in &self.group[1..] {
            let theirs = scheduler.receive(leader, queue(member, leader))?;
            if !theirs.iter().map(Tensor::ty).eq(types.iter().cloned()) {
                return Err(Error::runtime(format!(
                    "the operands of {} are ({}) here, but ({}) in process {:?}",
                    self.op,
                    joined(&types),
                    joined(theirs.iter().map(Tensor::ty)),
                    self.process.grid().position(member)
                )));
            }
            lists
                .iter_mut()
                .zip(theirs.iter())
                .for_each(|(list, operand)| list.push(operand.clone()));
        }
        let results: Message = combine(lists)?.into();
        self.group[1..]
            .iter()
            .for_each(|&member| scheduler.send(queue(leader, member), results.clone()));
        Ok(results)
    }

    /// Each of `operands` as every member has it: those of the first operand, then of the next.
    pub(super) fn share(&self, operands: Vec<Tensor>) -> Result<Message> {
        self.combine(operands, |lists| Ok(lists.concat()))
    }

    /// Folds each of `operands` over the members, from the left.
    pub(super) fn reduce(&self, io: &mut Io, operands: &[Tensor]) -> Result<Message> {
        let element = io.scope.regions[0].returns[0].tensor().element;
        let promoted =
            operands.iter().map(|operand| promote(operand, element)).collect::<Result<_>>()?;
        let fold = |list: Vec<Tensor>| {
            list[1..]
                .iter()
                .try_fold(list[0].clone(), |total, next| Combiner::combine(io, &total, next))
        };
        self.combine(promoted, |lists| lists.into_iter().map(fold).collect())
    }
}

/// The operands of the running op that are tensors.
pub(super) fn tensors(io: &Io) -> Vec<Tensor> {
    io.operands.iter().filter_map(Value::as_tensor).cloned().collect()
}

/// The operands, which are at least one, and tensors or per-tensor quantized tensors.
pub(super) fn check_operands<'a>(label: &str, op: &'a Signature) -> Result<Vec<&'a TensorType>> {
    let operands = op.all_tensors()?;
    require!((label), !operands.is_empty(), "needs at least one operand");
    for operand in &operands {
        let types = TypeSet::PLAIN_OR_PER_TENSOR;
        require!(
            I1,
            types.contains(operand.element),
            "the elements of an operand must be {types}, not {}",
            operand.element
        );
    }
    Ok(operands)
}

/// Checks that the op's computation can combine each of `operands`, and gives its element type.
pub(super) fn computation_element(
    label: &str,
    op: &Signature,
    operands: &[&TensorType],
) -> Result<ElementType> {
    let [computation] = op.regions()?;
    operands.iter().try_fold(operands[0].element, |_, operand| {
        Ok(body_elements(label, computation, &[&TensorType::scalar(operand.element)])?[0])
    })
}

/// Checks, under `label`, that `name` is a dimension of `operand`.
pub(super) fn check_dimension(
    label: &str,
    name: &str,
    dimension: i64,
    operand: &TensorType,
) -> Result<usize> {
    require!(
        (label),
        (0..operand.rank() as i64).contains(&dimension),
        "{name} is {dimension}, but must be a dimension of {operand}"
    );
    Ok(dimension as usize)
}

/// Splits off the last operand if it holds the roots, one for each other operand. `label` is that of
/// its type.
pub(super) fn without_roots<'a, 'b>(
    label: &str,
    operands: &'a [&'b TensorType],
    has_dynamic_root: bool,
) -> Result<&'a [&'b TensorType]> {
    let Some((roots, data)) = operands.split_last().filter(|_| has_dynamic_root) else {
        return Ok(operands);
    };
    require!((label), !data.is_empty(), "has_dynamic_root needs an operand before the roots");
    let wanted = TensorType::new([data.len()], ElementType::I32);
    require!((label), roots.compatible(&wanted), "the roots must be a {wanted}, not a {roots}");
    Ok(data)
}

/// For each data operand, the position of its root in a group of `size`.
pub(super) fn roots(label: &str, roots: &Tensor, size: usize) -> Result<Vec<usize>> {
    let check = |root: i64| {
        require!(
            (label),
            (0..size as i64).contains(&root),
            "a root is {root}, but its group has {size} processes"
        );
        Ok(root as usize)
    };
    roots.integers().into_iter().map(check).collect()
}

/// The running op's data operands, and the position of the root of each in a group of `size`.
pub(super) fn rooted_operands(
    label: &str,
    io: &Io,
    has_dynamic_root: bool,
    size: usize,
) -> Result<(Vec<Tensor>, Vec<usize>)> {
    let mut operands = tensors(io);
    let roots = match operands.pop_if(|_| has_dynamic_root) {
        Some(given) => {
            roots(label, &given, size).map_err(|error| error.with_kind(ErrorKind::Runtime))?
        }
        None => vec![0; operands.len()],
    };
    Ok((operands, roots))
}

/// What a process gets when nothing is sent to it: zeros of a result's type.
pub(super) fn zeros(io: &Io, index: usize) -> Result<Tensor> {
    let (element, shape) = io.result_type(index)?;
    match crate::quantization::Parameters::by_position(element, shape) {
        Some(parameters) => {
            Tensor::from_fn(element, shape, |at| parameters(at).quantize(Scalar::Float(0.0)))
        }
        None => Tensor::filled(element, shape, Scalar::Integer(0).encode(element)),
    }
}

/// Part `index` of the spec's `split(tensor, count, dimension)`.
pub(super) fn split(
    tensor: &Tensor,
    count: usize,
    dimension: usize,
    index: usize,
) -> Result<Tensor> {
    let (mut start, mut shape) = (vec![0; tensor.rank()], tensor.shape().to_vec());
    shape[dimension] /= count;
    start[dimension] = index * shape[dimension];
    tensor.slice(&start, &shape)
}

/// The spec's `concatenate`, of at least one part, all of one type.
pub(super) fn concatenate(parts: &[Tensor], dimension: usize) -> Result<Tensor> {
    let (mut shape, size) = (parts[0].shape().to_vec(), parts[0].shape()[dimension]);
    shape[dimension] = size.saturating_mul(parts.len());
    let mut whole = Tensor::allocate(parts[0].element_type(), &shape)?;
    let mut start = vec![0; shape.len()];
    for part in parts.iter().filter(|part| !part.is_empty()) {
        whole.update_slice(&start, part);
        start[dimension] += size;
    }
    Ok(whole)
}

/// Gives results whose types depend on the grid, and so could not be fully checked before the run.
pub(super) fn output_checked(io: &mut Io, results: &[Tensor]) -> Result<()> {
    for (index, result) in results.iter().enumerate() {
        if let Ok((element, shape)) = io.result_type(index)
            && (element, shape) != (result.element_type(), result.shape())
        {
            let (declared, grid) = (TensorType::new(shape, element), io.executor.process().grid());
            return Err(Error::runtime(format!(
                "result {index} is declared a {declared}, but a {} came, on a grid of {grid}",
                result.ty()
            )));
        }
    }
    io.output_all(results.iter().cloned())
}

/// One process's share of a reduction: it combines each of its elements once.
pub(super) fn reduction_cost(op: &Signature) -> Cost {
    let elements = op.operands.iter().flat_map(Type::tensors).map(|ty| ty.element_count() as f64);
    Cost::streaming(op).with_flops(elements.sum())
}
