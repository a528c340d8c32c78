//! The study of docs/validation.md: `cargo run --release -p shlo-study [SEEDS]` prints its tables.

mod arithmetic;
mod judges;
mod kernels;
mod problems;

use std::collections::BTreeMap;
use std::process::ExitCode;

use shlo_ops::{Error, Result};

use self::arithmetic::{Kernel, Type};
use self::judges::{JUDGES, judge};
use self::problems::{FAMILIES, Problem};

const DEFAULT_SEEDS: u64 = 5;

/// How many kernels there were, and on how many each judge erred.
#[derive(Clone, Copy, Default)]
struct Tally {
    kernels: usize,
    errors: [usize; 3],
}

impl Tally {
    fn count(&mut self, kernel: Kernel, accepted: [bool; 3]) {
        self.kernels += 1;
        for (errors, is_accepted) in self.errors.iter_mut().zip(accepted) {
            *errors += usize::from(is_accepted == kernel.bug.is_some());
        }
    }

    fn cells(self) -> String {
        format!("{} | {}", self.kernels, self.errors.map(|errors| errors.to_string()).join(" | "))
    }
}

/// shlo promises no false alarms, and no misses but in bf16 programs of several ops.
fn breaks_promise(problem: Problem, kernel: Kernel, is_accepted: bool) -> bool {
    match kernel.bug {
        None => !is_accepted,
        Some(_) => is_accepted && (kernel.ty == Type::F32 || problem.is_single_op()),
    }
}

/// Prints the tables, and tells whether the promise held.
fn study(seeds: u64) -> Result<bool> {
    let judges = JUDGES.join(" | ");
    println!("| Kernel | Type | Honest | False alarms: {judges} | Faulty | Misses: {judges} |");
    println!("|---|---|{}", "--:|".repeat(8));
    let (mut all, mut by_bug, mut holds) = ([Tally::default(); 2], BTreeMap::new(), true);
    for ty in [Type::F32, Type::Bf16] {
        for (family, problems) in FAMILIES {
            let mut own = [Tally::default(); 2];
            for (problem, seed) in
                problems.into_iter().flat_map(|p| (0..seeds).map(move |seed| (p, seed)))
            {
                for (kernel, accepted) in judge(problem, ty, seed)? {
                    let side = usize::from(kernel.bug.is_some());
                    own[side].count(kernel, accepted);
                    all[side].count(kernel, accepted);
                    if let Some(bug) = kernel.bug {
                        by_bug
                            .entry((ty.name(), family, bug))
                            .or_insert_with(Tally::default)
                            .count(kernel, accepted);
                    }
                    if breaks_promise(problem, kernel, accepted[0]) {
                        eprintln!("misjudged: {problem:?}, seed {seed}, {kernel:?}");
                        holds = false;
                    }
                }
            }
            println!("| {family} | {} | {} | {} |", ty.name(), own[0].cells(), own[1].cells());
        }
    }
    println!("| all | | {} | {} |", all[0].cells(), all[1].cells());
    println!(
        "\n| Kernel | Type | Bug | Faulty | Misses: {judges} |\n|---|---|---|{}",
        "--:|".repeat(4)
    );
    for ((ty, family, bug), tally) in by_bug.into_iter().filter(|(_, tally)| tally.errors[0] > 0) {
        println!("| {family} | {ty} | {bug:?} | {} |", tally.cells());
    }
    Ok(holds)
}

fn main() -> ExitCode {
    let seeds = std::env::args().nth(1).map_or(Ok(DEFAULT_SEEDS), |seeds| seeds.parse());
    match seeds.map_err(|_| Error::invalid("the one argument is a number of seeds")).and_then(study)
    {
        Ok(holds) => ExitCode::from(u8::from(!holds)),
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(error.kind().exit_status())
        }
    }
}

#[test]
fn verdicts_keep_their_promise_on_the_smallest_problems() {
    for ty in [Type::F32, Type::Bf16] {
        for (_, [problem, ..]) in FAMILIES {
            for (kernel, [is_accepted, ..]) in judge(problem, ty, 0).unwrap() {
                assert!(!breaks_promise(problem, kernel, is_accepted), "{problem:?}, {kernel:?}");
            }
        }
    }
}
