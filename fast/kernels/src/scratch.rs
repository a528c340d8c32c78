//! Working memory that a thread keeps between calls, so that kernels stop allocating.

use std::cell::RefCell;

use bytemuck::Pod;

use shlo_ir::tensor::pages::Pages;

thread_local! {
    /// A stack, because calls nest, and a thread that waits for others runs unrelated tasks.
    static SPARE: RefCell<Vec<Pages>> = const { RefCell::new(Vec::new()) };
}

/// Lends `body` a slice of `length` elements with arbitrary values.
pub fn with_scratch<T: Pod, R>(length: usize, body: impl FnOnce(&mut [T]) -> R) -> R {
    let bytes = length * size_of::<T>();
    let spare = SPARE.with_borrow_mut(Vec::pop).filter(|buffer| buffer.len() >= bytes);
    let mut buffer = spare.or_else(|| Pages::new(bytes)).expect("there is memory to work in");
    let result = body(bytemuck::cast_slice_mut(&mut buffer[..bytes]));
    SPARE.with_borrow_mut(|spare| spare.push(buffer));
    result
}
