//! Buffers that each thread keeps from one contraction to the next.

use std::cell::RefCell;

use bytemuck::Pod;

use super::zero_steps::ZeroSteps;
use crate::cache::CACHE_LINE;

/// Memory for any element type, aligned to a cache line.
#[derive(Default)]
pub(super) struct Buffer(Vec<u64>);

impl Buffer {
    /// `length` elements, holding whatever was there before.
    pub fn get<T: Pod>(&mut self, length: usize) -> &mut [T] {
        let words = (length * size_of::<T>() + CACHE_LINE).div_ceil(size_of::<u64>());
        if self.0.len() < words {
            self.0 = vec![0; words];
        }
        let skipped = self.0.as_ptr().addr().wrapping_neg() % CACHE_LINE / size_of::<u64>();
        &mut bytemuck::cast_slice_mut(&mut self.0[skipped..])[..length]
    }
}

/// Room for a copy of a block of an operand, and for the offsets within the copy.
#[derive(Default)]
pub(super) struct BlockCopy {
    pub elements: Buffer,
    pub lines: Vec<isize>,
    pub depth: Vec<isize>,
}

/// What a task needs for one operand. Its lines are rows on the left and columns on the right.
#[derive(Default)]
pub(super) struct Side {
    pub lines: Vec<isize>,
    pub depth: Vec<isize>,
    /// The offsets of the lines in the output.
    pub out: Vec<isize>,
    /// The depth of the block after the one in hand.
    pub next_depth: Vec<isize>,
    /// The addresses of pieces to ask for.
    pub upcoming: Vec<usize>,
    pub converted: BlockCopy,
    pub packed: BlockCopy,
    /// One panel, through the whole depth.
    pub panel: BlockCopy,
    pub zero_steps: ZeroSteps,
}

/// Lends `task` this thread's buffers for the left and the right operand. It must not wait for
/// other threads: rayon could then start a second task on this one.
pub(super) fn with_workspace(task: impl FnOnce(&mut Side, &mut Side)) {
    thread_local!(static SIDES: RefCell<(Side, Side)> = RefCell::default());
    SIDES.with_borrow_mut(|(lhs, rhs)| task(lhs, rhs));
}
