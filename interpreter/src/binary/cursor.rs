//! The numbers and blobs that bytecode is made of.

use std::ops::Range;

use shlo_ops::{Error, Result};

/// What is left of a part of the file. Offsets count from the start of the bytecode.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'b> {
    /// Up to the end of the part.
    bytes: &'b [u8],
    position: usize,
}

impl<'b> Cursor<'b> {
    pub fn new(bytes: &'b [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub fn damaged(&self, what: impl std::fmt::Display) -> Error {
        Error::invalid(format!(
            "the bytecode is cut short or damaged: {what} at byte {}",
            self.position
        ))
    }

    pub fn rest(&self) -> &'b [u8] {
        &self.bytes[self.position..]
    }

    pub fn range(&self) -> Range<usize> {
        self.position..self.bytes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rest().is_empty()
    }

    pub fn finish(&self) -> Result<()> {
        if self.is_empty() { Ok(()) } else { Err(self.damaged("bytes are left over")) }
    }

    /// The next `length` bytes, as a part of their own.
    pub fn part(&mut self, length: usize) -> Result<Self> {
        if length > self.rest().len() {
            return Err(self.damaged("a part runs past its end"));
        }
        let start = self.position;
        self.position += length;
        Ok(Self { bytes: &self.bytes[..self.position], position: start })
    }

    pub fn byte(&mut self) -> Result<u8> {
        Ok(self.part(1)?.rest()[0])
    }

    /// The zeros at the low end of the first byte tell how many more bytes there are.
    pub fn unsigned(&mut self) -> Result<u64> {
        let first = self.byte()?;
        let more = first.trailing_zeros() as usize;
        let high =
            self.part(more)?.rest().iter().rev().fold(0, |high, &byte| high << 8 | u64::from(byte));
        Ok(if more == 8 { high } else { (high << 8 | u64::from(first)) >> (more + 1) })
    }

    pub fn signed(&mut self) -> Result<i64> {
        self.unsigned().map(|zigzag| (zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
    }

    pub fn index(&mut self) -> Result<usize> {
        self.unsigned().map(|index| index.try_into().unwrap_or(usize::MAX))
    }

    /// A number with a flag in its lowest bit.
    pub fn flagged(&mut self) -> Result<(usize, bool)> {
        self.index().map(|both| (both >> 1, both & 1 == 1))
    }

    /// How many items follow. Each takes a byte or more.
    pub fn count(&mut self) -> Result<usize> {
        let count = self.index()?;
        if count <= self.rest().len() {
            Ok(count)
        } else {
            Err(self.damaged("a list is longer than its part"))
        }
    }

    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.count()?).map(|_| item(self)).collect()
    }

    /// The item of `table` whose index comes next.
    pub fn pick<'t, T>(&mut self, table: &'t [T]) -> Result<&'t T> {
        self.index().and_then(|index| self.item(table, index))
    }

    pub fn item<'t, T>(&self, table: &'t [T], index: usize) -> Result<&'t T> {
        table.get(index).ok_or_else(|| self.damaged("an index is out of range"))
    }

    pub fn blob(&mut self) -> Result<Self> {
        let length = self.index()?;
        self.part(length)
    }

    pub fn until_nul(&mut self) -> Result<&'b [u8]> {
        let length =
            memchr::memchr(0, self.rest()).ok_or_else(|| self.damaged("a string has no end"))?;
        Ok(&self.part(length + 1)?.rest()[..length])
    }

    pub fn align(&mut self, alignment: usize) -> Result<()> {
        if !alignment.is_power_of_two() {
            return Err(self.damaged("an alignment is no power of two"));
        }
        self.part(self.position.wrapping_neg() & (alignment - 1)).map(drop)
    }

    /// A section's id and its contents.
    pub fn section(&mut self) -> Result<(u8, Self)> {
        let (id, length) = (self.byte()?, self.index()?);
        if id & 0x80 != 0 {
            let alignment = self.index()?;
            self.align(alignment)?;
        }
        Ok((id & 0x7f, self.part(length)?))
    }
}
