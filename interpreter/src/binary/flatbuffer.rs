//! The tables of a flatbuffer, with every offset checked.

use std::ops::Range;

use shlo_ops::{Error, Result};

#[derive(Clone, Copy)]
pub(super) struct Table<'b> {
    bytes: &'b [u8],
    start: usize,
}

pub(super) fn damaged() -> Error {
    Error::invalid("the file of jax.export is cut short or damaged")
}

fn read<const N: usize>(bytes: &[u8], at: usize) -> Result<[u8; N]> {
    bytes.get(at..).and_then(<[u8]>::first_chunk).copied().ok_or_else(damaged)
}

/// Where the offset at `at` leads.
fn follow(bytes: &[u8], at: usize) -> Result<usize> {
    at.checked_add(u32::from_le_bytes(read(bytes, at)?) as usize).ok_or_else(damaged)
}

/// The items of the vector that the offset at `at` leads to.
fn vector(bytes: &[u8], at: usize, width: usize) -> Result<Range<usize>> {
    let start = follow(bytes, at)?;
    let length = (u32::from_le_bytes(read(bytes, start)?) as usize).saturating_mul(width);
    Some(start + 4..length.saturating_add(start + 4))
        .filter(|range| range.end <= bytes.len())
        .ok_or_else(damaged)
}

impl<'b> Table<'b> {
    pub fn root(bytes: &'b [u8]) -> Result<Self> {
        Ok(Self { bytes, start: follow(bytes, 0)? })
    }

    /// Where a field is, unless it is left out.
    fn field(self, slot: usize) -> Result<Option<usize>> {
        let back = i32::from_le_bytes(read(self.bytes, self.start)?);
        let fields = self.start.checked_add_signed(-(back as isize)).ok_or_else(damaged)?;
        let short = |at: usize| {
            read(self.bytes, fields + at).map(|bytes| usize::from(u16::from_le_bytes(bytes)))
        };
        let offset = if 4 + 2 * slot < short(0)? { short(4 + 2 * slot)? } else { 0 };
        Ok((offset > 0).then_some(self.start + offset))
    }

    pub fn byte(self, slot: usize) -> Result<u8> {
        self.field(slot)?.map_or(Ok(0), |at| read(self.bytes, at).map(|[byte]| byte))
    }

    pub fn table(self, slot: usize) -> Result<Self> {
        Ok(Self { start: follow(self.bytes, self.field(slot)?.ok_or_else(damaged)?)?, ..self })
    }

    pub fn range(self, slot: usize, width: usize) -> Result<Range<usize>> {
        self.field(slot)?.map_or(Ok(0..0), |at| vector(self.bytes, at, width))
    }

    /// A vector of unsigned integers of `width` bytes.
    pub fn numbers(self, slot: usize, width: usize) -> Result<Vec<usize>> {
        let number =
            |bytes: &[u8]| bytes.iter().rev().fold(0, |high, &byte| high << 8 | usize::from(byte));
        Ok(self.bytes[self.range(slot, width)?].chunks(width).map(number).collect())
    }

    pub fn tables(self, slot: usize) -> Result<Vec<Self>> {
        self.range(slot, 4)?
            .step_by(4)
            .map(|at| Ok(Self { start: follow(self.bytes, at)?, ..self }))
            .collect()
    }

    pub fn strings(self, slot: usize) -> Result<Vec<&'b str>> {
        let string = |at| {
            let range = Some(vector(self.bytes, at, 1)?)
                .filter(|range| range.len() <= 4096)
                .ok_or_else(damaged)?;
            str::from_utf8(&self.bytes[range]).map_err(|_| damaged())
        };
        self.range(slot, 4)?.step_by(4).map(string).collect()
    }
}
