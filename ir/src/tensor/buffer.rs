//! A tensor's bytes: inline when tiny, otherwise shared and copied on write.

use std::sync::Arc;

use super::Word;
use super::memory::Storage;
use crate::Result;

#[derive(Clone)]
pub(super) struct Buffer {
    /// Holds the bytes when there is no storage.
    inline: Word,
    storage: Option<Arc<Storage>>,
    offset: usize,
    len: usize,
}

impl Buffer {
    /// `len` bytes with no particular contents.
    #[inline]
    pub(super) fn allocate(len: usize) -> Result<Self> {
        let storage = if len > size_of::<Word>() { Some(Storage::allocate(len)?) } else { None };
        let mut buffer = Self { inline: Word::default(), storage, offset: 0, len };
        if cfg!(debug_assertions) {
            // Makes an element that an op forgot to write show in tests.
            buffer.bytes_mut().fill(0xa5);
        }
        Ok(buffer)
    }

    #[inline]
    pub(super) fn inline(word: Word, len: usize) -> Self {
        Self { inline: word, storage: None, offset: 0, len }
    }

    pub(super) fn foreign(storage: Storage, offset: usize, len: usize) -> Self {
        Self { inline: Word::default(), storage: Some(Arc::new(storage)), offset, len }
    }

    /// The bytes where they lie, if reading them as elements would copy them.
    #[inline]
    pub(super) fn misaligned(&self) -> Option<&[u8]> {
        let Some(Storage::Misaligned(owner, _)) = self.storage.as_deref() else { return None };
        Some(&(**owner).as_ref()[self.offset..][..self.len])
    }

    /// A part of the same bytes.
    pub(super) fn window(&self, offset: usize, len: usize) -> Self {
        if len <= size_of::<Word>() {
            return Self::inline(Word::from_bytes(&self.bytes()[offset..][..len]), len);
        }
        Self {
            inline: Word::default(),
            storage: self.storage.clone(),
            offset: self.offset + offset,
            len,
        }
    }

    #[inline]
    pub(super) fn bytes(&self) -> &[u8] {
        let bytes = self.storage.as_deref().map_or(self.inline.bytes(), Storage::bytes);
        &bytes[self.offset..][..self.len]
    }

    #[inline]
    pub(super) fn is_writable(&self) -> bool {
        let unshared = |storage: &Arc<_>| {
            matches!(**storage, Storage::Pooled(_)) && Arc::strong_count(storage) == 1
        };
        self.storage.as_ref().is_none_or(unshared)
    }

    #[inline]
    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        let bytes = match self.storage.as_mut().map(Arc::get_mut) {
            None => self.inline.bytes_mut(),
            Some(Some(Storage::Pooled(block))) => block.bytes_mut(),
            Some(_) => panic!("a shared tensor is written; call `into_writable` first"),
        };
        &mut bytes[self.offset..][..self.len]
    }
}

impl Drop for Buffer {
    #[inline]
    fn drop(&mut self) {
        if let Some(storage) = self.storage.take() {
            Storage::recycle(storage);
        }
    }
}
