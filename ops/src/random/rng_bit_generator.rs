//! `rng_bit_generator`: random bits from an explicit state, the same as XLA's.

use shlo_numerics::random::Stream;

use crate::prelude::*;

enumeration! {
    pub enum Algorithm as "rng_algorithm" { Default = "DEFAULT", ThreeFry = "THREE_FRY", Philox = "PHILOX" }
}

attributes! {
    pub struct RngBitGenerator { rng_algorithm: Algorithm }
}

impl Op for RngBitGenerator {
    const NAME: &'static str = "stablehlo.rng_bit_generator";
    const KIND: Kind = Kind::Random;
    const SYNTAX: Syntax = Syntax::new(
        &[
            Piece::Operands,
            Piece::Named("algorithm", "rng_algorithm", Form::Enum("stablehlo.rng_algorithm")),
        ],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::INTEGER.or(TypeSet::FLOAT);
    const CONSTRAINTS: &'static [&'static str] = &["C1", "C2"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([state], output) = (op.tensors()?, op.result(1)?);
        for (name, ty) in [("state", state), ("output", output)] {
            require!(
                _,
                Self::TYPES.contains(ty.element),
                "the {name} must be {}, not {ty}",
                Self::TYPES
            );
        }
        // Other states get past upstream's verifier, so they are merely unsupported.
        if let ([size], ElementType::U64) = (&state.shape[..], state.element) {
            let (holds, needed) = match self.rng_algorithm {
                Algorithm::Default => (true, ""),
                Algorithm::ThreeFry => (size.compatible(2), "2"),
                Algorithm::Philox => (size.compatible(2) || size.compatible(3), "2 or 3"),
            };
            let algorithm = self.rng_algorithm;
            require!(C2, holds, "the state of {algorithm} must have {needed} elements, not {size}");
        }
        Ok(vec![Inferred::new("C1", state.clone()), Inferred::new("", output.clone())])
    }

    fn supported(&self, op: &Signature) -> Result<()> {
        let state = op.tensor(0)?;
        if [2, 3].iter().any(|&size| state.compatible(&TensorType::new([size], ElementType::U64))) {
            return Ok(());
        }
        Err(Error::unsupported(format!(
            "the state of rng_bit_generator must be 2 or 3 elements of ui64, not {state}"
        )))
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        self.supported(&io.signature())?;
        self.generate(io, Stream::fill)
    }
}

impl Costed for RngBitGenerator {
    fn cost(&self, op: &Signature) -> Cost {
        let words = op.result(1).map_or(0.0, |output| {
            output.element_count() as f64 * output.element.size().div_ceil(4) as f64
        });
        let per_word = if self.rng_algorithm == Algorithm::ThreeFry { 40.0 } else { 20.0 };
        Cost::streaming(op).with_flops(per_word * words)
    }
}

impl Accurate for RngBitGenerator {
    fn accuracy(&self, _: &Signature) -> Accuracy {
        Accuracy::Open
    }
}

impl Differentiable for RngBitGenerator {}

impl RngBitGenerator {
    /// Gives the results, with the words that `fill` draws from a stream.
    pub fn generate(&self, io: &mut Io, fill: impl Fn(Stream, &mut [u32])) -> Result<()> {
        let mut state = io.take(0).into_writable()?;
        let stream = self.stream(state.data());
        let (element, shape) = io.result_type(1)?;
        let mut output = io.new_result(1)?;
        let halves = (self.rng_algorithm == Algorithm::ThreeFry && element.size() < 8)
            .then(|| Halves::of(shape))
            .flatten();
        let used = if halves.is_none() && element.size() >= 4 {
            fill(stream, output.data_mut());
            output.bytes().len() / 4
        } else {
            let count = halves.map_or(output.len(), |halves| halves.words(output.len()));
            let mut words = Tensor::allocate(ElementType::U32, &[count])?;
            fill(stream, words.data_mut());
            // A narrow element takes the low bits of a whole word.
            match element.size() {
                1 => arrange(words.data(), halves, output.data_mut(), |word| word as u8),
                2 => arrange(words.data(), halves, output.data_mut(), |word| word as u16),
                _ => arrange(words.data(), halves, output.data_mut(), |word| word),
            }
            count
        };
        output.normalize();
        let counter = match stream.after(used) {
            Stream::ThreeFry { counter, .. } => counter.into(),
            Stream::Philox { counter, .. } => counter,
        };
        for (word, shift) in state.data_mut::<u64>()[1..].iter_mut().zip([0, 64]) {
            *word = (counter >> shift) as u64;
        }
        io.output_all([state, output])
    }

    /// The state is the key, then the counter. Philox takes a missing high half from the key.
    fn stream(&self, state: &[u64]) -> Stream {
        let (key, low) = (state[0], state[1]);
        if self.rng_algorithm == Algorithm::ThreeFry {
            return Stream::ThreeFry { key, counter: low };
        }
        let high = state.get(2).copied().unwrap_or(key);
        Stream::Philox { key, counter: u128::from(high) << 64 | u128::from(low) }
    }
}

/// XLA gives the two words of a ThreeFry block to neighbours along one dimension.
#[derive(Clone, Copy)]
struct Halves {
    size: usize,
    /// How far apart those neighbours are.
    stride: usize,
}

impl Halves {
    /// Along the first even dimension, or else the first largest. `None` if that leaves the words
    /// in their own order.
    fn of(shape: &[usize]) -> Option<Self> {
        let largest = || shape.iter().position(|size| Some(size) == shape.iter().max());
        let dimension = shape.iter().position(|size| size % 2 == 0).or_else(largest)?;
        if shape.contains(&0) {
            return None;
        }
        let (size, stride) = (shape[dimension], shape[dimension + 1..].iter().product());
        (stride > 1 || size % 2 == 1).then_some(Self { size, stride })
    }

    fn words(self, elements: usize) -> usize {
        elements / self.size * self.size.next_multiple_of(2)
    }
}

fn arrange<T>(words: &[u32], halves: Option<Halves>, output: &mut [T], narrow: impl Fn(u32) -> T) {
    let Some(Halves { size, stride }) = halves else {
        return output.iter_mut().zip(words).for_each(|(element, &word)| *element = narrow(word));
    };
    let blocks = words.as_chunks::<2>().0;
    for (row, elements) in output.chunks_exact_mut(stride).enumerate() {
        let (outer, index) = (row / size, row % size);
        let blocks = &blocks[(outer * size.div_ceil(2) + index / 2) * stride..];
        for (element, block) in elements.iter_mut().zip(blocks) {
            *element = narrow(block[index % 2]);
        }
    }
}
