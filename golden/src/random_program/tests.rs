//! The programs are valid, varied and repeatable, and shlo's backends agree on them.

use std::collections::HashSet;

use rstest::rstest;

use super::{Choices, Sample, Style, generate};
use crate::verdict::{Outcome, Settings, validate};
use shlo_backends::runner::{InProcess, contain};

fn sample(seed: u64, style: Style) -> Sample {
    generate(Choices::from_seed(seed), style).unwrap_or_else(|error| panic!("seed {seed}: {error}"))
}

/// `SHLO_RANDOM_PROGRAMS` asks for a longer search.
#[rstest]
fn fast_gives_the_bits_of_reference(#[values(Style::Portable, Style::Wild)] style: Style) {
    let count = std::env::var("SHLO_RANDOM_PROGRAMS").map_or(100, |count| count.parse().unwrap());
    let check = |seed| {
        let sample = sample(seed, style);
        let error = contain(|| sample.check_backends_agree(1 + seed as usize % 3)).err()?;
        Some(format!("seed {seed}: {error}\n{}", sample.text))
    };
    let failures: Vec<_> = (0..count).filter_map(check).take(5).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// The generated inputs are for ops and types of every kind here.
#[test]
fn no_trial_fails_shlo_itself() {
    let count = std::env::var("SHLO_RANDOM_PROGRAMS").map_or(20, |count| count.parse().unwrap());
    let check = |seed| {
        let (Sample { program, text, .. }, settings) =
            (sample(seed, Style::Wild), Settings::default());
        let mut backend = InProcess::new(Default::default());
        match contain(|| validate(&program, &[], &mut backend, &settings)) {
            Ok(validation) if validation.outcome() != Outcome::Fail => None,
            Ok(validation) => Some(format!("seed {seed}: {validation}\n{text}")),
            Err(error) => Some(format!("seed {seed}: {error}\n{text}")),
        }
    };
    let failures: Vec<_> = (0..count).filter_map(check).take(5).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_programs_cover_many_ops_and_types() {
    let (mut ops, mut elements, mut has_empty) = (HashSet::new(), HashSet::new(), false);
    for seed in 0..200 {
        sample(seed, Style::Portable).program.entry(None).unwrap().body.walk(&mut |op| {
            ops.insert(op.name.clone());
            for ty in op.results.iter().filter_map(|result| result.ty().as_tensor()) {
                elements.insert(ty.element);
                has_empty |= ty.element_count() == 0;
            }
        });
    }
    assert!(ops.len() >= 70 && elements.len() >= 18 && has_empty, "{ops:?} {elements:?}");
}

#[test]
fn a_seed_gives_the_same_program_each_time() {
    let [first, again, other] = [7, 7, 8].map(|seed| sample(seed, Style::Wild));
    assert_eq!((&first.text, &first.inputs), (&again.text, &again.inputs));
    assert_ne!(first.text, other.text);
}

#[test]
fn any_bytes_give_a_program() {
    let mut draw = Choices::from_seed(0);
    let noise = (0..60).map(|length| (0..4 * length).map(|_| draw.below(256) as u8).collect());
    for bytes in noise.chain((0..=255).step_by(15).map(|byte| vec![byte; 200])) {
        generate(Choices::from_bytes(&bytes), Style::Wild)
            .unwrap_or_else(|error| panic!("{bytes:?}: {error}"));
    }
}
