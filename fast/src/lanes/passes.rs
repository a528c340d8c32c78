//! Groups the steps of a lane program into passes over a tile.

use shlo_kernels::chain::Operator;
use shlo_kernels::taken;

use super::{LaneProgram, Step};

/// The most links in a chain.
pub(super) const MOST_LINKS: usize = 24;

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
        let Some(operator) = kernel.operator() else {
            passes.push(Some(Pass { work: Work::Step(index), operands: operands.into(), result }));
            continue;
        };
        // The running value is best one that a chain ends in, and else not a scalar.
        let rank = |register: usize| (open_chains[register].is_none(), uniform.contains(&register));
        let (x, links) = links(operator, operands, rank);
        let is_read_again = links.iter().any(|&(_, operand)| operand == Some(x));
        let earlier = open_chains[x].filter(|_| !is_read_again);
        let (mut operators, mut operands) = match earlier.and_then(|at: usize| passes[at].take()) {
            Some(Pass { work: Work::Chain(operators), operands, .. }) => {
                taken("lanes.chain");
                (operators, operands)
            }
            _ => (Vec::new(), vec![x]),
        };
        for (operator, operand) in links {
            operators.push(operator);
            // Where none is read, any that exists will do.
            operands.push(operand.unwrap_or(operands[0]));
        }
        if users[result] == 1 && operators.len() + 2 <= MOST_LINKS {
            open_chains[result] = Some(passes.len());
        }
        passes.push(Some(Pass { work: Work::Chain(operators), operands, result }));
    }
    passes.into_iter().flatten().collect()
}

/// The operand of a step that has the lowest `rank`, and the links that lead from it to the result.
fn links(
    operator: Operator,
    [a, b, c]: [usize; 3],
    rank: impl Fn(usize) -> (bool, bool),
) -> (usize, Vec<(Operator, Option<usize>)>) {
    let (swapped, x, y) =
        if rank(b) < rank(a) { (operator.swapped(), b, a) } else { (operator, a, b) };
    match operator {
        Operator::MultiplyAdd if rank(c) < rank(x) => {
            (c, vec![(Operator::Factor, Some(x)), (Operator::AddProduct, Some(y))])
        }
        Operator::MultiplyAdd => (x, vec![(Operator::Factor, Some(y)), (operator, Some(c))]),
        Operator::Multiply | Operator::Square if x == y => (x, vec![(Operator::Square, None)]),
        _ => (x, vec![(swapped, Some(y))]),
    }
}
