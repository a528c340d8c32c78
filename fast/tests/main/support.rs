//! Runs program text on each backend, and makes inputs that find bugs.

use proptest::test_runner::{Config, RngSeed};
use shlo_backends::Backend;
use shlo_backends::Options;
use shlo_fast::Isa;
use shlo_fast::Tuning;
use shlo_interpreter::Program;
use shlo_interpreter::syntax::parse_literal;
use shlo_ops::tensor::{Scalar, Word};
use shlo_ops::{ElementType, Error, Result, Tensor, TensorType, Value};
use std::collections::BTreeSet;
use std::sync::Mutex;

/// For `#![proptest_config(seeded(32))]`: the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}

/// `tensor<2x3xf32>` from `(&[2, 3], "f32")`.
pub fn tensor_type(shape: &[usize], element: &str) -> TensorType {
    TensorType::new(shape, ElementType::from_name(element).unwrap())
}

/// A tensor with special values: if `wild`, about one element in eight is a NaN, an infinity, a zero,
/// a subnormal or an extreme. The others are ordinary, with all their bits in use.
pub fn awkward(ty: &TensorType, seed: u64, wild: bool) -> Tensor {
    let mut state = seed;
    let mut next = move || {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    };
    let mut part = |element: ElementType| {
        let (bits, special) = (next(), wild && next() % 8 == 0);
        match (element, element.stored_integer()) {
            (ElementType::Float(float), _) if special => {
                let magnitudes = [
                    f64::NAN,
                    f64::INFINITY,
                    0.0,
                    float.ulp(0.0),
                    float.min_normal() / 2.0,
                    float.max_finite(),
                    1.0,
                ];
                let mut word =
                    Scalar::Float(magnitudes[bits as usize % magnitudes.len()]).encode(element);
                // By its bit, so that NaNs get a sign too.
                let sign =
                    if float.size() == 1 { float.bits() as usize } else { 8 * float.size() } - 1;
                word.bytes_mut()[sign / 8] ^= ((bits >> 63) as u8) << (sign % 8);
                word
            }
            (ElementType::Float(_), _) => {
                Scalar::Float(bits as i64 as f64 / (1u64 << 61) as f64).encode(element)
            }
            (_, Some(integer)) if special => Scalar::Integer(
                [integer.min_value(), integer.max_value(), 0, -1, bits.into()][bits as usize % 5],
            )
            .encode(element),
            (_, Some(_)) => Scalar::Integer(i128::from(bits % 41) - 20).encode(element),
            _ => Word::new(bits as u8 & 1),
        }
    };
    let (element, shape) = (ty.element, ty.sizes());
    let size = element.real().size();
    let mut tensor = Tensor::allocate(element, &shape).unwrap();
    tensor
        .bytes_mut()
        .chunks_exact_mut(size)
        .for_each(|bytes| bytes.copy_from_slice(&part(element.real()).bytes()[..size]));
    tensor
}

pub fn run_on(program: &Program, options: &Options, arguments: &[Tensor]) -> Result<Vec<Tensor>> {
    let results =
        program.prepare(options)?.run(arguments.iter().cloned().map(Value::from).collect())?;
    Ok(results.iter().flat_map(Value::tensors).cloned().collect())
}

thread_local! {
    /// The standard and the shrunken thresholds, each with the paths that this test has taken.
    static TUNINGS: [&'static Tuning; 2] = [Tuning::STANDARD, Tuning::SHRUNKEN].map(|tuning| {
        &*Box::leak(Box::new(Tuning { paths: Some(Box::leak(Box::<Mutex<_>>::default())), ..tuning }))
    });
}

/// The standard thresholds, then the shrunken ones.
pub fn tunings() -> [&'static Tuning; 2] {
    TUNINGS.with(|tunings| *tunings)
}

/// Checks that this test has taken each of `paths` with `tuning`.
#[track_caller]
pub fn assert_taken(tuning: &Tuning, paths: &str) {
    let taken: BTreeSet<&str> = tuning.paths.unwrap().lock().unwrap().clone();
    let missed: Vec<_> = paths.split_whitespace().filter(|path| !taken.contains(path)).collect();
    assert!(missed.is_empty(), "{missed:?} were not taken, only {taken:?}");
}

/// The reference backend's results, after checking that the fast backend gives the same bits on
/// every instruction set, on one thread and on several, with standard and with shrunken thresholds.
#[track_caller]
pub fn assert_backends_agree_on(text: &str, arguments: &[Tensor]) -> Vec<Tensor> {
    let program = Program::parse(text).unwrap_or_else(|error| panic!("{error}"));
    let mut options = Options::default();
    options.backend = Backend::Reference;
    let expected = run_on(&program, &options, arguments).unwrap_or_else(|error| panic!("{error}"));
    let [standard, shrunken] = tunings();
    for (turn, isa) in Isa::available().into_iter().enumerate() {
        for (name, tuning, threads) in
            [("standard", standard, [1, 3][turn % 2]), ("shrunken", shrunken, [3, 1][turn % 2])]
        {
            (options.backend, options.isa, options.threads, options.tuning) =
                (Backend::Fast, Some(isa), Some(threads), tuning);
            let actual =
                run_on(&program, &options, arguments).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!(
                actual, expected,
                "fast differs from reference with {isa:?}, {threads} threads and {name} thresholds on\n{text}"
            );
        }
    }
    expected
}

/// [`assert_backends_agree_on`] for ordinary arguments, then for wild ones.
#[track_caller]
pub fn assert_backends_agree(text: &str, seed: u64) {
    for wild in [false, true] {
        let argument =
            |(ty, index): (&TensorType, u64)| awkward(ty, seed.wrapping_add(index << 32), wild);
        assert_backends_agree_on(
            text,
            &signature(text).0.iter().zip(0..).map(argument).collect::<Vec<_>>(),
        );
    }
}

/// Checks on both backends that the literal `arguments` give the literal `expected`, bit for bit.
#[track_caller]
pub fn assert_gives(text: &str, arguments: &[&str], expected: &[&str]) {
    let (argument_types, result_types) = signature(text);
    let parse = |literals: &[&str], types: &[TensorType]| -> Vec<_> {
        assert_eq!(literals.len(), types.len());
        literals
            .iter()
            .zip(types)
            .map(|(literal, ty)| parse_literal(literal, ty).unwrap())
            .collect()
    };
    assert_eq!(
        assert_backends_agree_on(text, &parse(arguments, &argument_types)),
        parse(expected, &result_types)
    );
}

/// The error with which the program fails, at whichever stage.
#[track_caller]
pub fn failure(text: &str, arguments: &[Tensor]) -> Error {
    Program::parse(text)
        .and_then(|program| run_on(&program, &Options::default(), arguments))
        .expect_err("the program must fail")
}

/// The tensors that `@main` takes and gives.
#[track_caller]
fn signature(text: &str) -> (Vec<TensorType>, Vec<TensorType>) {
    let program = Program::parse(text).unwrap_or_else(|error| panic!("{error}"));
    let main = program.entry(None).unwrap();
    let tensors =
        |types: &[shlo_ops::Type]| types.iter().flat_map(|ty| ty.tensors()).cloned().collect();
    (tensors(&main.body.argument_types()), tensors(&main.result_types))
}

/// `SHLO_ROUNDS=N` multiplies the random cases.
pub fn rounds() -> usize {
    std::env::var("SHLO_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}
