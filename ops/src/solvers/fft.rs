//! `fft`: forward and inverse Fourier transforms over the last dimensions.

use shlo_numerics::fft::{self, Samples, SamplesMut};

use crate::prelude::*;
use crate::tensor::memory;

enumeration! {
    pub enum FftType as "fft_type" { Fft = "FFT", Ifft = "IFFT", Rfft = "RFFT", Irfft = "IRFFT" }
}

attributes! {
    pub struct Fft { fft_type: FftType, fft_length: Vec<i64> }
}

impl Op for Fft {
    const NAME: &'static str = "stablehlo.fft";
    const KIND: Kind = Kind::Fourier;
    const SYNTAX: Syntax = Syntax::new(
        &[
            Piece::Operands,
            Piece::Named("type", "fft_type", Form::Enum("stablehlo.fft_type")),
            Piece::Named("length", "fft_length", Form::Integers),
        ],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::INEXACT;
    const CONSTRAINTS: &'static [&'static str] = &["C1", "C2", "C3", "C4", "C5"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand] = op.tensors()?;
        let Self { fft_type, fft_length } = self;
        let count = fft_length.len();
        require!(C3, (1..=3).contains(&count), "fft_length must have 1 to 3 sizes, not {count}");
        require!(
            C1,
            count <= operand.rank(),
            "fft_length {fft_length:?} has more sizes than {operand} has dimensions"
        );
        let (is_allowed, allowed, element) = match (fft_type, operand.element) {
            (FftType::Rfft, ElementType::F32) => (true, "", ElementType::C64),
            (FftType::Rfft, other) => (other == ElementType::F64, "f32 or f64", ElementType::C128),
            (FftType::Irfft, other) => (TypeSet::COMPLEX.contains(other), "complex", other.real()),
            (_, other) => (TypeSet::COMPLEX.contains(other), "complex", other),
        };
        require!(C2, is_allowed, "the operand of {fft_type} must be {allowed}, not {operand}");
        let mut shape = operand.shape.clone();
        let mut label = "C5";
        if matches!(fft_type, FftType::Rfft | FftType::Irfft) {
            require!(
                C4,
                fft_length.iter().all(|&n| n >= 0),
                "fft_length {fft_length:?} is negative"
            );
            let samples: Shape = fft_length.iter().map(|&length| length as usize).collect();
            let mut spectrum = samples.clone();
            let last = fft_length[count - 1] as usize;
            spectrum[count - 1] = Dim::Static(if last == 0 { 0 } else { last / 2 + 1 });
            let (from, to) = if *fft_type == FftType::Rfft {
                (&samples, &spectrum)
            } else {
                (&spectrum, &samples)
            };
            let transformed = &mut shape[operand.rank() - count..];
            for (d, (dim, needed)) in transformed.iter().zip(from.iter()).enumerate() {
                let is_halved = *fft_type == FftType::Irfft && d == count - 1;
                require!(
                    (if is_halved { "C5" } else { "C4" }),
                    dim.compatible(*needed),
                    "the operand's shape must end in {from} for fft_length {samples}, but it is {operand}"
                );
            }
            transformed.copy_from_slice(to);
            let ends_in_samples = |result: &TensorType| {
                result.shape.iter().rev().zip(samples.iter().rev()).all(|(a, b)| a.compatible(*b))
            };
            if *fft_type == FftType::Irfft && !op.result(0).map_or(true, ends_in_samples) {
                label = "C4";
            }
        }
        Ok(vec![Inferred::tensor((label, shape), ("C2", element))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        transform(&self.transforms(&io.signature())?, io, fft::Fft::run)
    }
}

impl Costed for Fft {
    fn cost(&self, op: &Signature) -> Cost {
        let (batch, lengths) = self.sizes(op);
        let points = lengths.iter().fold(batch as f64, |count, &length| count * length as f64);
        let per_stage =
            if matches!(self.fft_type, FftType::Fft | FftType::Ifft) { 5.0 } else { 2.5 };
        Cost::streaming(op).with_flops(per_stage * points * stages(&lengths))
    }
}

impl Accurate for Fft {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        Accuracy::Normwise { growth: 4.0 * (1.0 + stages(&self.sizes(op).1)) }
    }
}

impl Differentiable for Fft {
    /// The transpose of the transform. A complex one is symmetric.
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let (operand, cotangent) = (op.operand(0).tensor(), op.cotangent());
        let (last, stored) = (operand.rank() - 1, operand.sizes()[operand.rank() - 1]);
        let gradient = match self.fft_type {
            FftType::Fft | FftType::Ifft => self.emit(b, self.fft_type, cotangent)?,
            FftType::Rfft => {
                let zero = b.splat(&TensorType::scalar(cotangent.tensor().element), 0.0)?;
                let (none, mut high) = (vec![0; last + 1], vec![0; last + 1]);
                high[last] = stored - cotangent.tensor().sizes()[last];
                let padding = [
                    ("edge_padding_low", &none),
                    ("edge_padding_high", &high),
                    ("interior_padding", &none),
                ];
                let padding = padding.map(|(name, sizes)| (name, Attribute::dimensions(sizes)));
                let padded = b.op_with("pad", &[cotangent, &zero], padding)?;
                let transformed = self.emit(b, FftType::Fft, &padded)?;
                b.op("real", &[&transformed])?
            }
            // A stored frequency counts twice, unless it is its own mirror image.
            FftType::Irfft => {
                let points: f64 = self.fft_length.iter().map(|&length| length as f64).product();
                let length = cotangent.tensor().sizes()[last];
                let weight =
                    |k| Scalar::Float(if k == 0 || 2 * k == length { 1.0 } else { 2.0 } / points);
                let weights = b.constant(Elements::Dense(Tensor::from_fn(
                    operand.element,
                    &[stored],
                    weight,
                )?))?;
                let weights = b.broadcast_in_dim(&weights, &[last], &operand.sizes())?;
                let transformed = self.emit(b, FftType::Rfft, cotangent)?;
                let conjugate = b.op("chlo.conj", &[&transformed])?;
                b.op("multiply", &[&conjugate, &weights])?
            }
        };
        Ok(vec![Some(gradient)])
    }
}

impl Fft {
    /// `None` for an empty tensor.
    pub fn transforms(&self, op: &Signature) -> Result<Option<fft::Fft>> {
        let (batch, lengths) = self.sizes(op);
        if batch == 0 || lengths.contains(&0) {
            return Ok(None);
        }
        // The twiddles and the working copies are not tensors, so their size is checked here.
        let points = lengths.iter().fold(batch, |count, &length| count.saturating_mul(length));
        memory::check_fits(points.saturating_mul(size_of::<f64>()))?;
        let fft_type = match self.fft_type {
            FftType::Fft => fft::FftType::Fft,
            FftType::Ifft => fft::FftType::Ifft,
            FftType::Rfft => fft::FftType::Rfft,
            FftType::Irfft => fft::FftType::Irfft,
        };
        Ok(Some(fft::Fft::new(fft_type, batch, &lengths)))
    }

    /// Emits a transform of these lengths.
    fn emit(&self, b: &mut Builder, fft_type: FftType, operand: &Var) -> Result<Var> {
        let fft_type = Attribute::enumeration("stablehlo.fft_type", &fft_type.to_string());
        let attributes =
            [("fft_type", fft_type), ("fft_length", Attribute::array(&self.fft_length))];
        b.op_with("fft", &[operand], attributes)
    }

    /// The number of transforms, and the shape of the samples of each.
    fn sizes(&self, op: &Signature) -> (usize, Vec<usize>) {
        let samples = if self.fft_type == FftType::Irfft { op.result(0) } else { op.tensor(0) };
        let mut sizes = samples.expect("the samples are a tensor").sizes();
        let lengths = sizes.split_off(sizes.len() - self.fft_length.len());
        (sizes.into_iter().fold(1, usize::saturating_mul), lengths)
    }
}

/// How many times a transform halves its problem.
fn stages(lengths: &[usize]) -> f64 {
    lengths
        .iter()
        .map(|&length| f64::from(usize::BITS - length.saturating_sub(1).leading_zeros()))
        .sum()
}

/// Gives the result that `run` computes.
pub fn transform(
    plan: &Option<fft::Fft>,
    io: &mut Io,
    run: impl Fn(&fft::Fft, Samples, SamplesMut),
) -> Result<()> {
    let (operand, mut result) = (io.operand(0), io.new_result(0)?);
    match plan {
        None => {}
        Some(fft) if operand.element_type().real() == ElementType::F32 => {
            run(fft, Samples::Single(operand.data()), SamplesMut::Single(result.data_mut()));
        }
        Some(fft) => {
            run(fft, Samples::Double(operand.data()), SamplesMut::Double(result.data_mut()))
        }
    }
    io.output(result)
}
