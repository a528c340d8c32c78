//! The equations of `einsum` and `unary_einsum`, such as `"bij,bjk->bik"`.

use super::arithmetic::Arithmetic;
use crate::prelude::*;

/// A letter, or one of the dimensions under `...`, counted from the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    Ellipsis(std::cmp::Reverse<usize>),
    Letter(char),
}

/// An equation applied to operands. Its loops are the result's dimensions, then those summed over,
/// in the order in which they first appear.
pub struct Equation {
    /// For each operand, the loop along each of its dimensions.
    pub operands: Vec<Vec<usize>>,
    pub result: Shape,
    pub summed: Shape,
}

impl Equation {
    pub fn new(config: &str, op: &Signature) -> Result<Self> {
        Self::parse(config, &op.all_tensors()?)
            .map_err(|error| error.context(format_args!("einsum_config {config:?}")))
    }

    /// The terms of each sum.
    pub fn terms(&self) -> usize {
        self.summed.element_count().unwrap_or(1)
    }

    /// Sums the products of `operands` over the loops that the result lacks.
    pub(super) fn evaluate(&self, operands: [Tensor; 2], io: &mut Io) -> Result<()> {
        let arithmetic = Arithmetic::new(
            operands.each_ref().map(Tensor::element_type),
            io.result_type(0)?.0,
            None,
        );
        let (summed, mut result) =
            (self.summed.sizes().expect("the operands are static"), io.new_result(0)?);
        for result_index in IndexSpace::new(result.shape()) {
            io.executor.check_interrupt()?;
            let factors = IndexSpace::new(&summed).map(|summed_index| {
                let loops = [&result_index[..], &summed_index].concat();
                [0, 1].map(|side| {
                    // A dimension of size one is broadcast.
                    let coordinate = |(&size, &along): (&usize, &usize)| loops[along].min(size - 1);
                    let index: Index = operands[side]
                        .shape()
                        .iter()
                        .zip(&self.operands[side])
                        .map(coordinate)
                        .collect();
                    operands[side].value(&index)
                })
            });
            result.set(&result_index, arithmetic.dot_product(&factors.collect::<Vec<_>>()));
        }
        io.output(result)
    }

    fn parse(config: &str, operands: &[&TensorType]) -> Result<Self> {
        let config = config.replace(' ', "");
        let (inputs, output) = config
            .split_once("->")
            .map_or((&config[..], None), |(left, right)| (left, Some(right)));
        let terms: Vec<_> = inputs.split(',').collect();
        require!(
            _,
            terms.len() == operands.len(),
            "needs {} terms before `->`, not {}",
            operands.len(),
            terms.len()
        );
        let mut inputs = Vec::new();
        for (term, operand) in terms.iter().zip(operands) {
            let letters = term.replace("...", "").len();
            let labels = labels(term, operand.rank().saturating_sub(letters))?;
            require!(
                _,
                labels.len() == operand.rank(),
                "`{term}` must name each dimension of {operand}"
            );
            inputs.push(labels);
        }

        let all = inputs.concat();
        let mut loops = result_labels(output, &all)?;
        let rank = loops.len();
        let mut sizes = vec![None; rank];
        let mut numbers = Vec::new();
        for (labels, operand) in inputs.iter().zip(operands) {
            let mut own = Vec::new();
            for (&label, &size) in labels.iter().zip(operand.shape.iter()) {
                let number = loops.iter().position(|&known| known == label).unwrap_or_else(|| {
                    loops.push(label);
                    sizes.push(None);
                    loops.len() - 1
                });
                sizes[number] = Some(match sizes[number] {
                    Some(known) => common_size(label, known, size)?,
                    None => size,
                });
                own.push(number);
            }
            numbers.push(own);
        }
        let (result, summed) = sizes.split_at(rank);
        let [result, summed] =
            [result, summed].map(|sizes| sizes.iter().flatten().copied().collect());
        Ok(Self { operands: numbers, result, summed })
    }
}

/// The labels of a term in which `...` stands for `hidden` dimensions.
fn labels(term: &str, hidden: usize) -> Result<Vec<Label>> {
    let (before, hidden, after) =
        term.split_once("...").map_or((term, 0, ""), |(before, after)| (before, hidden, after));
    require!(
        _,
        before.chars().chain(after.chars()).all(|letter| letter.is_ascii_alphabetic()),
        "`{term}` may hold only letters and one `...`"
    );
    let ellipsis = (0..hidden).rev().map(|index| Label::Ellipsis(std::cmp::Reverse(index)));
    let letters = |text: &str| text.chars().map(Label::Letter).collect::<Vec<_>>();
    Ok([letters(before), ellipsis.collect(), letters(after)].concat())
}

/// Without a term for it, the result has the `...` and then the letters that appear once, sorted.
fn result_labels(term: Option<&str>, inputs: &[Label]) -> Result<Vec<Label>> {
    let count = |labels: &[Label], label| labels.iter().filter(|&&other| other == label).count();
    let mut implied = inputs.to_vec();
    implied.retain(|&label| matches!(label, Label::Ellipsis(_)) || count(inputs, label) == 1);
    implied.sort_unstable();
    implied.dedup();
    let Some(term) = term else { return Ok(implied) };
    let hidden = implied.iter().filter(|label| matches!(label, Label::Ellipsis(_))).count();
    require!(_, hidden == 0 || term.contains("..."), "the result `{term}` needs a `...` too");
    let labels = labels(term, hidden)?;
    require!(
        _,
        labels.iter().all(|&label| count(&labels, label) == 1 && inputs.contains(&label)),
        "each letter of the result `{term}` must appear once there, and in an operand"
    );
    Ok(labels)
}

/// The size of two dimensions with one label. Those under `...` broadcast.
fn common_size(label: Label, a: Dim, b: Dim) -> Result<Dim> {
    let (name, size) = match (label, a, b) {
        (Label::Letter(letter), ..) => (letter.to_string(), a.meet(b)),
        (_, Dim::Static(1), other) | (_, other, Dim::Static(1)) => return Ok(other),
        (_, Dim::Dynamic { .. }, Dim::Dynamic { .. }) => return Ok(Dim::DYNAMIC),
        (_, Dim::Dynamic { .. }, known) | (_, known, Dim::Dynamic { .. }) => return Ok(known),
        _ => ("...".to_owned(), a.meet(b)),
    };
    size.ok_or_else(|| Error::invalid(format!("`{name}` must have one size, not {a} and {b}")))
}
