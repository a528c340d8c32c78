//! Names what the wrong elements of a result have in common, which often names the bug.

use shlo_ops::Tensor;
use shlo_ops::tensor::{Scalar, row_major_strides};

use super::Expected;
use super::compare::{distance, magnitude};

/// With fewer elements than this, any pattern would be chance.
const FEWEST: usize = 3;

/// `wrong` holds row-major positions, ascending. It is empty if only the RMS error is too large.
pub(super) fn find(
    expected: &Expected,
    actual: &Tensor,
    wrong: &[usize],
    inputs: &[Tensor],
) -> Option<String> {
    let errors = Errors { expected, actual, wrong };
    if wrong.is_empty() {
        return None;
    }
    if let Some(rearranged) = errors.rearranged() {
        return Some(rearranged);
    }
    let place = errors.special_inputs(inputs).or_else(|| errors.place());
    let value = errors.constant().or_else(|| errors.factor()).or_else(|| errors.offset());
    let parts: Vec<_> = place.into_iter().chain(value).collect();
    (!parts.is_empty()).then(|| parts.join("; "))
}

struct Errors<'a> {
    expected: &'a Expected,
    actual: &'a Tensor,
    wrong: &'a [usize],
}

impl Errors<'_> {
    /// The expected and the actual value of each wrong element.
    fn pairs(&self) -> impl Iterator<Item = (Scalar, Scalar)> {
        self.wrong.iter().map(|&at| (self.expected.tensor.scalar(at), self.actual.scalar(at)))
    }

    /// Whether each element is right for the position that `source` gives, where it gives one.
    fn comes_from(&self, source: impl Fn(usize) -> Option<usize>) -> bool {
        let Expected { tensor, allowance, .. } = self.expected;
        (0..tensor.len()).all(|at| {
            source(at).is_none_or(|from| {
                allowance.accepts(from, tensor.scalar(from), self.actual.scalar(at))
            })
        })
    }

    fn rearranged(&self) -> Option<String> {
        let shape = self.actual.shape();
        if let [.., rows, columns] = *shape
            && self.wrong.len() > 1
        {
            let size = rows * columns;
            let source = |at: usize| at - at % size + at % size % rows * columns + at % size / rows;
            if self.comes_from(|at| Some(source(at))) {
                return Some("transposed: the last two dimensions are swapped".to_owned());
            }
        }
        let strides = row_major_strides(shape);
        for (dimension, (&size, &stride)) in shape.iter().zip(&strides).enumerate() {
            if size < FEWEST || 2 * self.wrong.len() < self.actual.len() {
                continue;
            }
            let index = |at: usize| at / stride % size;
            if self.comes_from(|at| Some(at - index(at) * stride + (size - 1 - index(at)) * stride))
            {
                return Some(format!("reversed along dimension {dimension}"));
            }
            if self.comes_from(|at| (index(at) > 0).then(|| at - stride))
                || self.comes_from(|at| (index(at) + 1 < size).then(|| at + stride))
            {
                return Some(format!("shifted by one along dimension {dimension}"));
            }
        }
        None
    }

    fn special_inputs(&self, inputs: &[Tensor]) -> Option<String> {
        let aligned = || inputs.iter().filter(|input| input.shape() == self.actual.shape());
        // How likely it is that as many elements, picked at random, would all have such an input.
        let chance = |is_special: fn(f64) -> bool| {
            let meets = |at: usize| aligned().any(|input| is_special(input.scalar(at).to_f64()));
            if !self.wrong.iter().all(|&at| meets(at)) {
                return 1.0;
            }
            let share = (0..self.actual.len()).filter(|&at| meets(at)).count() as f64
                / self.actual.len() as f64;
            self.wrong.iter().fold(1.0, |chance, _| chance * share)
        };
        let only = |is_special| chance(is_special) < 0.5;
        let kind = if only(f64::is_nan) {
            "NaN"
        } else if only(f64::is_infinite) {
            "infinite"
        } else if only(|x| !x.is_finite()) {
            "NaN or infinite"
        } else if chance(|x| x == 0.0) < 0.1 {
            "zero"
        } else if chance(|x| x < 0.0) < 0.001 {
            "negative"
        } else {
            return None;
        };
        Some(format!("only where an input is {kind}"))
    }

    /// The part of each dimension to which the wrong elements keep.
    fn place(&self) -> Option<String> {
        let shape = self.actual.shape();
        let describe = |(dimension, (&size, stride)): (usize, (&usize, usize))| {
            let indices = || self.wrong.iter().map(|at| at / stride % size);
            let (first, last) = (indices().min()?, indices().max()?);
            let count = last - first + 1;
            let noun = match shape.len() - dimension {
                1 if shape.len() == 1 => "element",
                1 => "column",
                2 => "row",
                _ => "slice",
            };
            let of =
                if noun == "slice" { format!(" of dimension {dimension}") } else { String::new() };
            let is_at_an_end = first == 0 || last + 1 == size;
            let is_telling = 2 * count <= size
                && if is_at_an_end {
                    self.wrong.len() >= count
                } else {
                    self.wrong.len() >= FEWEST * count
                };
            let end = if first == 0 { "first" } else { "last" };
            is_telling.then(|| match (is_at_an_end, count) {
                (true, 1) => format!("the {end} {noun}{of}"),
                (true, _) => format!("the {end} {count} {noun}s{of}"),
                (false, 1) => format!("{noun} {first}{of}"),
                (false, _) => format!("{noun}s {first} to {last}{of}"),
            })
        };
        let dimensions = shape.iter().zip(row_major_strides(shape)).enumerate();
        let parts: Vec<_> = dimensions.filter_map(describe).collect();
        let is_one_of_many = self.wrong.len() == 1 && shape.len() > 1;
        (!parts.is_empty() && !is_one_of_many).then(|| format!("only {}", parts.join(" and ")))
    }

    fn constant(&self) -> Option<String> {
        if self.pairs().all(|(want, got)| distance(want, got) == 0.0) {
            return Some("only the sign of zero differs".to_owned());
        }
        let (_, first) = self.pairs().next()?;
        let is_constant = self.wrong.len() >= FEWEST
            && !matches!(first, Scalar::Bool(_))
            && self.pairs().all(|(_, got)| distance(first, got) == 0.0);
        is_constant.then(|| {
            format!("every wrong element is {}", first.display(self.actual.element_type()))
        })
    }

    fn factor(&self) -> Option<String> {
        let (want, got) = self.pairs().max_by(|a, b| magnitude(a.0).total_cmp(&magnitude(b.0)))?;
        let factor = got.to_f64() / want.to_f64();
        let fits = self.explains(|want| want * factor);
        fits.then(|| format!("off by a constant factor of {}", short(factor, factor - 1.0)))
    }

    fn offset(&self) -> Option<String> {
        let sum: f64 = self.pairs().map(|(want, got)| got.to_f64() - want.to_f64()).sum();
        let offset = sum / self.wrong.len() as f64;
        let fits = self.explains(|want| want + offset);
        fits.then(|| format!("off by a constant {}", short(offset, offset)))
    }

    /// Whether `model` turns the expected values into the wrong ones, but for a small remainder.
    fn explains(&self, model: impl Fn(f64) -> f64) -> bool {
        let is_explained = |(want, got): (Scalar, Scalar)| {
            let (want, got) = (want.to_f64(), got.to_f64());
            (model(want) - got).abs() < 0.05 * (want - got).abs()
        };
        let explained = self.pairs().filter(|&pair| is_explained(pair)).count();
        let first = self.pairs().next().map(|(want, _)| want);
        explained >= FEWEST
            && 20 * explained >= 19 * self.wrong.len()
            && self.pairs().any(|(want, _)| Some(want) != first)
    }
}

/// `value` with enough decimals to show three digits of `detail`.
fn short(value: f64, detail: f64) -> String {
    let scaled = std::iter::successors(Some(detail.abs()), |size| Some(size * 10.0));
    let decimals = scaled.take(17).take_while(|&size| size < 100.0).count();
    let rounded: f64 = format!("{value:.decimals$}").parse().unwrap_or(value);
    format!("{:?}", if rounded == 0.0 { value } else { rounded }).trim_end_matches(".0").to_owned()
}
