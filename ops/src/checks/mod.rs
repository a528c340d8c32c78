//! The ops of self-checking programs.

mod comparison;
mod expect;
mod print;
mod probe;

use self::comparison::Comparison;
use crate::prelude::*;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<expect::Expect<expect::Eq, false>>(),
    Definition::of::<expect::Expect<expect::Eq, true>>(),
    Definition::of::<expect::Expect<expect::AlmostEq, false>>(),
    Definition::of::<expect::Expect<expect::AlmostEq, true>>(),
    Definition::of::<expect::Expect<expect::Close, false>>(),
    Definition::of::<print::Print>(),
    Definition::of::<probe::ExpectSerializedEq>(),
    Definition::of::<probe::Probe>(),
];

/// The checks that are written as a `custom_call`.
const TARGETS: [(&str, Comparison); 4] = [
    ("check.eq", Comparison::Within(1e-4)),
    ("check.expect_almost_eq", Comparison::Within(1e-3)),
    ("check.expect_close", Comparison::Ulps { min: 0, max: 3 }),
    ("check.expect_eq", Comparison::Equal),
];

fn comparison(target: &str) -> Option<Comparison> {
    TARGETS.iter().find(|(name, _)| *name == target).map(|&(_, comparison)| comparison)
}

pub(crate) fn is_target(target: &str) -> bool {
    comparison(target).is_some()
}

/// Runs the `custom_call` to `target`, for which [`is_target`] holds.
pub(crate) fn call(target: &str, io: &mut Io) -> Result<()> {
    let (Some(comparison), [Value::Tensor(actual), Value::Tensor(expected)]) =
        (comparison(target), &io.operands[..])
    else {
        return Err(Error::invalid(format!("@{target} takes two tensors")));
    };
    let gives_truth = io.result_count() == 1 && io.result_type(0)? == (ElementType::Bool, &[][..]);
    require!(_, gives_truth || io.result_count() == 0, "@{target} gives a tensor<i1> or nothing");
    comparison.run(io, actual, expected).map_err(|error| error.context(target))?;
    io.output_all(gives_truth.then(|| Tensor::from_scalar(ElementType::Bool, Scalar::Bool(true))))
}
