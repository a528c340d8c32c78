//! A ragged dot as one block of an ordinary dot for each group.

use shlo_kernels::gemm::{Axis, Operand};

use super::bilinear::{Accumulator, Bilinear};
use super::loops::Loops;
use super::product::Product;
use crate::prelude::*;
use shlo_ops::linear_algebra::ragged_dot::{GROUP_SIZES, Mode, RaggedDot};

impl FastPath for RaggedDot {
    type Plan = (Product, Groups);

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        Ok(Some((Product::of(op, None)?, Groups::new(self, op)?)))
    }

    fn run(&self, (product, groups): &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        product.output(self, &groups.blocks(io.operand(GROUP_SIZES))?, isa, io)
    }
}

/// All that is known before the group sizes are.
pub struct Groups {
    /// The loops over the result, then those over the depth, then the one over the groups of `rhs`.
    loops: Vec<Axis>,
    rank: usize,
    /// The loop along each dimension of `group_sizes`.
    sizes: Vec<usize>,
    ragged: usize,
}

impl Groups {
    pub(super) fn new(op: &RaggedDot, signature: &Signature) -> Result<Self> {
        let (lhs, rhs, result) = (signature.tensor(0)?, signature.tensor(1)?, signature.result(0)?);
        let mut numbers = op.dot().loop_numbers([lhs.rank(), rhs.rank()]);
        let summed = op.dimensions.lhs_contracting_dimensions.len();
        let last = result.rank() + summed;
        let group = if op.mode() == Mode::Depth { 0 } else { last };
        let grouped = op.dimensions.rhs_group_dimensions.first().map(|&d| numbers[1][d]);
        for number in numbers.iter_mut().flatten() {
            *number = match (op.mode(), grouped) {
                (Mode::Depth, _) => *number + 1,
                (_, Some(grouped)) if *number == grouped => group,
                (_, Some(grouped)) if *number > grouped => *number - 1,
                _ => *number,
            };
        }
        let (lhs_loops, rhs_loops) =
            ((&lhs.sizes()[..], &numbers[0][..]), (&rhs.sizes()[..], &numbers[1][..]));
        let Loops { output, depth, .. } =
            Loops::new(lhs_loops, rhs_loops, &result.sizes(), summed + 1);
        let leading =
            op.leading_dimensions(lhs).into_iter().take(signature.tensor(GROUP_SIZES)?.rank() - 1);
        Ok(Self {
            loops: [output, depth].concat(),
            rank: result.rank(),
            sizes: leading.map(|dimension| numbers[0][dimension]).chain([group]).collect(),
            ragged: numbers[0][op.ragged()],
        })
    }

    /// Groups that reach past the end of the ragged dimension are cut short there.
    pub(super) fn blocks(&self, group_sizes: &Tensor) -> Result<Blocks> {
        let (mut blocks, mut start) = (Vec::new(), 0);
        for (position, index) in IndexSpace::new(group_sizes.shape()).enumerate() {
            let size = group_sizes.integer(position);
            let negative =
                |_| Error::runtime(format!("a group size is {size}, but must not be negative"));
            if index.last() == Some(&0) {
                start = 0;
            }
            let size =
                usize::try_from(size).map_err(negative)?.min(self.loops[self.ragged].size - start);
            let (mut loops, mut origins) = (self.loops.clone(), [0; 3]);
            let fixed = self.sizes.iter().zip(index).map(|(&number, first)| (number, first, 1));
            for (number, first, size) in fixed.chain([(self.ragged, start, size)]) {
                loops[number].size = size;
                for (origin, stride) in origins.iter_mut().zip(loops[number].strides) {
                    *origin += first * stride as usize;
                }
            }
            let depth = loops.split_off(self.rank);
            blocks.push(Loops { output: loops, depth, origins });
            start += size;
        }
        Ok(Blocks(blocks))
    }
}

/// Dots that write disjoint parts of the result. What belongs to no group is zero.
pub(super) struct Blocks(Vec<Loops>);

impl Bilinear for Blocks {
    fn run<T: Accumulator>(
        &self,
        isa: Isa,
        lhs: Operand<T>,
        rhs: Operand<T>,
        result: &mut [T],
    ) -> bool {
        result.fill(T::zeroed());
        self.0.iter().for_each(|block| block.contraction().run(isa, lhs, rhs, result));
        true
    }

    fn terms(&self) -> usize {
        self.0.iter().map(Loops::terms).max().unwrap_or(0)
    }
}
