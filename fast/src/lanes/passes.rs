//! Groups the steps of a lane program into passes over a tile.

use shlo_kernels::chain::Operator;
use shlo_kernels::taken;

use super::{LaneProgram, Step};

/// The most links in a chain.
pub(super) const MOST_LINKS: usize = 16;

/// One loop over a tile. Its operands and its result are `T`: registers, and later their ports.
pub(super) struct Pass<T> {
    pub work: Work,
    pub operands: Vec<T>,
    pub result: T,
}

pub(super) enum Work {
    /// The step with this index.
    Step(usize),
    /// Takes the first operand through these, each with the next operand.
    Chain(Vec<Operator>),
}

/// A chain runs where its last step stood. `uniform` are the registers that have one value throughout a run.
pub(super) fn passes(program: &LaneProgram, uniform: &[usize]) -> Vec<Pass<usize>> {
    let mut users = vec![0; program.registers.len()];
    for &Step { operands: [a, b, c], .. } in &program.steps {
        users[a] += 1;
        users[b] += usize::from(b != a);
        users[c] += usize::from(c != a && c != b);
    }
    program.outputs.iter().for_each(|&register| users[register] += 1);

    let mut passes: Vec<Option<Pass<usize>>> = Vec::new();
    // For each register, the chain that ends in it and may go on.
    let mut open_chains = vec![None; users.len()];
    for (index, &Step { ref kernel, operands, result }) in program.steps.iter().enumerate() {
        let Some(mut operator) = kernel.operator() else {
            passes.push(Some(Pass { work: Work::Step(index), operands: operands.into(), result }));
            continue;
        };
        let [mut x, mut y, _] = operands;
        if open_chains[x].is_none() && (open_chains[y].is_some() || uniform.contains(&x)) {
            (operator, x, y) = (operator.swapped(), y, x);
        }
        if x == y && operator == Operator::Multiply {
            operator = Operator::Square;
        }
        let earlier = open_chains[x].filter(|_| x != y || operator == Operator::Square);
        let (mut operators, mut operands) = match earlier.and_then(|at: usize| passes[at].take()) {
            Some(Pass { work: Work::Chain(operators), operands, .. }) => {
                taken("lanes.chain");
                (operators, operands)
            }
            _ => (Vec::new(), vec![x]),
        };
        operators.push(operator);
        // A square reads no operand, so any that exists will do.
        operands.push(if operator == Operator::Square { operands[0] } else { y });
        if users[result] == 1 && operators.len() < MOST_LINKS {
            open_chains[result] = Some(passes.len());
        }
        passes.push(Some(Pass { work: Work::Chain(operators), operands, result }));
    }
    passes.into_iter().flatten().collect()
}
