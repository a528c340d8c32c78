//! The memory that a kernel is given, marked so that missing and stray writes show.

use shlo_ops::{Error, Result};

use super::messages::Layout;

const ALIGNMENT: usize = 64;
/// The marked bytes on each side of a tensor.
const MARGIN: usize = 4096;

/// What memory holds before a kernel writes to it. Each is a quiet NaN in f16, bf16, f32 and f64,
/// so that a kernel which adds to its result without clearing it leaves the mark too.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    First = 0xfd,
    Second = 0xfa,
}

impl Mark {
    /// The bytes of 8 real numbers of `part_size`, or more.
    fn pattern(self, part_size: usize) -> [u8; ALIGNMENT] {
        std::array::from_fn(|index| if part_size > 1 && index % 2 == 1 { 0xff } else { self as u8 })
    }
}

/// A tensor's bytes between two margins.
pub(super) struct Buffer {
    bytes: Vec<u8>,
    start: usize,
    len: usize,
    part_size: usize,
    pattern: [u8; ALIGNMENT],
}

impl Buffer {
    pub(super) fn marked(layout: &Layout, mark: Mark) -> Result<Self> {
        let (len, pattern) = (layout.bytes(), mark.pattern(layout.part_size));
        let total = len.saturating_add(2 * (MARGIN + ALIGNMENT));
        let mut bytes: Vec<u8> = Vec::new();
        bytes.try_reserve_exact(total).map_err(|_| {
            Error::runtime(format!("out of memory: no room for a tensor of {len} bytes"))
        })?;
        let padding = bytes.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        bytes.resize(padding, 0);
        while bytes.len() + ALIGNMENT <= total {
            bytes.extend_from_slice(&pattern);
        }
        Ok(Self { bytes, start: padding + MARGIN, len, part_size: layout.part_size, pattern })
    }

    pub(super) fn holding(layout: &Layout, data: &[u8]) -> Result<Self> {
        let mut buffer = Self::marked(layout, Mark::First)?;
        buffer.bytes[buffer.start..][..buffer.len].copy_from_slice(data);
        Ok(buffer)
    }

    pub(super) fn data(&self) -> &[u8] {
        &self.bytes[self.start..][..self.len]
    }

    /// A pointer to the data, through which the margins can be reached too.
    pub(super) fn pointer(&mut self) -> *mut u8 {
        self.bytes.as_mut_ptr().wrapping_add(self.start)
    }

    /// Where a margin has been written to, if one has.
    pub(super) fn overrun(&self) -> Option<&'static str> {
        let is_changed = |first: usize| {
            let offset = |index: usize| (index + MARGIN - self.start) % ALIGNMENT;
            (first..first + MARGIN).any(|index| self.bytes[index] != self.pattern[offset(index)])
        };
        let sides =
            [(self.start + self.len, "past the end"), (self.start - MARGIN, "before the start")];
        sides.into_iter().find(|&(first, _)| is_changed(first)).map(|(_, side)| side)
    }

    /// For each real number, whether it equals the mark.
    pub(super) fn marks(&self) -> impl Iterator<Item = bool> {
        let is_mark = |part: &[u8]| part.iter().zip(&self.pattern).all(|(own, mark)| own == mark);
        self.data().chunks_exact(self.part_size).map(is_mark)
    }
}
