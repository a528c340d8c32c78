//! Tensors that a vector gives by a seed, and the fingerprints by which it gives their results.

use num_complex::Complex64;
use shlo_golden::inputs::mix;
use shlo_golden::verdict::Expected;
use shlo_interpreter::syntax::parse_literal;
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Error, Result, Tensor, TensorType, require};

/// A weighted sum of errors of random signs stays within so many times the root of their squares.
const CHECKSUM_MARGIN: f64 = 2.0;

/// The name and the arguments of `name(a, b)`, if `literal` has that form.
pub(crate) fn call(literal: &str) -> Option<(&str, Vec<&str>)> {
    let (name, arguments) = literal.strip_suffix(')')?.split_once('(')?;
    let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase());
    is_name.then(|| (name, arguments.split(',').map(str::trim).collect()))
}

/// The random bits of the number at `position`.
fn stream(seed: u32, position: usize) -> u64 {
    mix((u64::from(seed) << 32).wrapping_add(position as u64))
}

/// In [0, 1).
fn fraction(bits: u64) -> f64 {
    (bits >> 11) as f64 * (f64::EPSILON / 2.0)
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T> {
    text.parse()
        .map_err(|_| Error::invalid(format!("`{text}` is no number that the recipe takes there")))
}

/// The tensor that a recipe stands for.
pub(crate) fn generate(name: &str, arguments: &[&str], ty: &TensorType) -> Result<Tensor> {
    let seed = number(arguments[0])?;
    let fill = |part: &dyn Fn(usize) -> Scalar| {
        Tensor::from_fn(ty.element, &ty.sizes(), |at| match ty.element.is_complex() {
            true => {
                Scalar::Complex(Complex64::new(part(2 * at).to_f64(), part(2 * at + 1).to_f64()))
            }
            false => part(at),
        })
    };
    match (name, &arguments[1..]) {
        ("integers", [low, high, sparsity @ ..]) if sparsity.len() <= 1 => {
            let (low, high): (i64, i64) = (number(low)?, number(high)?);
            let one_in: u64 = sparsity.first().map_or(Ok(1), |text| number(text))?;
            require!(_, low <= high && one_in > 0, "the range of `integers` is empty");
            let count = high.abs_diff(low).checked_add(1);
            fill(&|at| {
                let bits = stream(seed, at);
                let drawn = i128::from(low) + i128::from(count.map_or(bits, |count| bits % count));
                Scalar::Integer(if one_in == 1 || mix(bits).is_multiple_of(one_in) {
                    drawn
                } else {
                    0
                })
            })
        }
        ("reals", [low, high]) => {
            let (low, high): (f64, f64) = (number(low)?, number(high)?);
            fill(&|at| Scalar::Float(low + (high - low) * fraction(stream(seed, at))))
        }
        ("choices", options @ [_, ..]) => {
            let scalar = TensorType::scalar(ty.element.real());
            let option = |text: &&str| Ok(parse_literal(text, &scalar)?.scalar(0));
            let options = options.iter().map(option).collect::<Result<Vec<_>>>()?;
            fill(&|at| options[(stream(seed, at) % options.len() as u64) as usize])
        }
        ("shuffled", []) if !ty.element.is_complex() => {
            let mut order = Tensor::allocate(ElementType::U64, &ty.sizes())?;
            let order = order.data_mut::<u64>();
            order.iter_mut().zip(0..).for_each(|(own, at)| *own = at);
            order.sort_by_cached_key(|&at| stream(seed, at as usize));
            fill(&|at| Scalar::Integer(order[at].into()))
        }
        _ => Err(Error::invalid(
            "a recipe is integers(SEED, LOW, HIGH[, ONE_IN]), reals(SEED, LOW, HIGH), choices(SEED, A, B, …) or shuffled(SEED)",
        )),
    }
}

/// What a vector says of a result whose elements it does not list.
#[derive(Clone, Copy)]
pub(crate) enum Fingerprint {
    /// A hash of the only right result.
    Digest { digest: u64, signed_zeros: bool },
    /// A weighted sum of the true result, which the verdicts allow an error around.
    Checksum(f64),
}

impl Fingerprint {
    /// Whether `tensor` is the only right result.
    pub(crate) fn identifies(self, tensor: &Tensor) -> bool {
        let Self::Digest { digest, signed_zeros } = self else { return false };
        let (mut total, mut position) = (0u64, 0);
        each_number(tensor, |number| {
            let bits = match number {
                Scalar::Float(x) if x.is_nan() => 0x7ff8 << 48,
                Scalar::Float(x) => if signed_zeros { x } else { x + 0.0 }.to_bits(),
                number => number.to_i128() as u64,
            };
            total = total.wrapping_add(mix(bits ^ stream(0, position)));
            position += 1;
        });
        total == digest
    }

    /// Whether what shlo worked out is the result that the vector means.
    pub(crate) fn fits(self, expected: &Expected) -> bool {
        let Self::Checksum(checksum) = self else { return self.identifies(&expected.tensor) };
        let parts = 1 + usize::from(expected.tensor.element_type().is_complex());
        let float = if let ElementType::Float(float) = expected.tensor.element_type().real() {
            Some(float)
        } else {
            None
        };
        let (mut total, mut squares, mut position) = (0.0, 0.0, 0);
        each_number(&expected.tensor, |number| {
            let weight = 2.0 * fraction(stream(0, position)) - 1.0;
            // An allowance leaves out the rounding to the result's type.
            let rounding = float.map_or(0.0, |float| float.ulp(number.to_f64().abs()));
            let error = weight * (expected.allowance.bound(position / parts) + rounding);
            (total, squares) = (total + weight * number.to_f64(), squares + error * error);
            position += 1;
        });
        // A vector has nine digits of it.
        let allowed = CHECKSUM_MARGIN * squares.sqrt() + 1e-8 * checksum.abs();
        allowed.is_finite() && (total - checksum).abs() <= allowed
    }
}

/// Visits each element, or each part of a complex one.
fn each_number(tensor: &Tensor, mut visit: impl FnMut(Scalar)) {
    tensor.scalars().for_each(|element| match element {
        Scalar::Complex(z) => [z.re, z.im].into_iter().for_each(|part| visit(Scalar::Float(part))),
        element => visit(element),
    });
}
