//! The decisions that make a random program, drawn from a seed or read from a fuzzer's bytes.

use std::ops::RangeInclusive;

use crate::inputs::Random;

/// A source of decisions. Bytes that have run out give the first option each time, which is the
/// simplest, so a shorter input means a smaller program.
pub struct Choices<'a>(Source<'a>);

enum Source<'a> {
    Seeded(Random),
    Bytes(std::slice::Iter<'a, u8>),
}

impl<'a> Choices<'a> {
    pub fn from_seed(seed: u64) -> Self {
        Self(Source::Seeded(Random::new(seed)))
    }

    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        Self(Source::Bytes(bytes.iter()))
    }

    /// Turns to a new stream, and gives the old one to [`Choices::resume`]. Bytes just go on.
    pub(super) fn fork(&mut self) -> Option<Random> {
        let Source::Seeded(random) = &mut self.0 else { return None };
        let fresh = Random::new(random.bits());
        Some(std::mem::replace(random, fresh))
    }

    pub(super) fn resume(&mut self, stream: Option<Random>) {
        if let Some(random) = stream {
            self.0 = Source::Seeded(random);
        }
    }

    /// A number in `0..count`; 0 if `count` is.
    pub(super) fn below(&mut self, count: usize) -> usize {
        let drawn = match &mut self.0 {
            _ if count <= 1 => return 0,
            Source::Seeded(random) => random.bits(),
            Source::Bytes(bytes) => {
                let needed = (count - 1).ilog2() as usize / 8 + 1;
                bytes.take(needed).fold(0, |drawn, &byte| drawn << 8 | u64::from(byte))
            }
        };
        (drawn % count as u64) as usize
    }

    pub(super) fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub(super) fn signed(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i64
    }

    /// True about once in `count` times.
    pub(super) fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub(super) fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    pub(super) fn weighted<T: Clone>(&mut self, options: &[(usize, T)]) -> T {
        let mut left = self.below(options.iter().map(|(weight, _)| weight).sum());
        let is_hit =
            |(weight, _): &&(usize, T)| left.checked_sub(*weight).map(|rest| left = rest).is_none();
        options.iter().find(is_hit).expect("the weights add up").1.clone()
    }

    /// `0..count` in any order.
    pub(super) fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..count).collect();
        (0..count).for_each(|index| order.swap(index, index + self.below(count - index)));
        order
    }

    /// `size` of the numbers in `0..count`, in any order.
    pub(super) fn some(&mut self, size: usize, count: usize) -> Vec<usize> {
        self.permutation(count)[..size].to_vec()
    }

    /// An attribute that is 1 by default.
    pub(super) fn stride(&mut self) -> usize {
        self.pick(&[1, 1, 1, 2, 2, 3])
    }
}
