//! Working memory that a thread keeps between calls, so that kernels stop allocating.

use std::cell::RefCell;

use bytemuck::{Pod, Zeroable};

/// A cache line, which aligns a buffer for any vector.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Line([u8; 64]);

thread_local! {
    /// A stack, because calls nest, and a thread that waits for others runs unrelated tasks.
    static SPARE: RefCell<Vec<Vec<Line>>> = const { RefCell::new(Vec::new()) };
}

/// Lends `body` a slice of `length` elements with arbitrary values.
pub fn with_scratch<T: Pod, R>(length: usize, body: impl FnOnce(&mut [T]) -> R) -> R {
    let mut buffer = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
    let bytes = length * size_of::<T>();
    let lines = bytes.div_ceil(size_of::<Line>());
    if buffer.len() < lines {
        buffer = vec![Line::zeroed(); lines];
    }
    let memory: &mut [u8] = bytemuck::cast_slice_mut(&mut buffer);
    let result = body(bytemuck::cast_slice_mut(&mut memory[..bytes]));
    SPARE.with_borrow_mut(|spare| spare.push(buffer));
    result
}
