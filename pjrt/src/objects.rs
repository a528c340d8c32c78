//! Turns the plugin's objects into handles and back, and reads what a client lends.
//!
//! All of it rests on PJRT's contract: a client passes only handles that the plugin gave it and that
//! it has not destroyed, and pointers that are good until the call returns.

use std::marker::PhantomData;

use shlo_backends::pjrt::abi::{Handle, Slice};

/// The one type that handles of a kind stand for.
pub trait Kind: Sized {
    type Object: Send + Sync + 'static;
}

/// A handle that the client must destroy.
pub fn give<K: Kind>(object: K::Object) -> Handle<K> {
    lend(Box::leak(Box::new(object)))
}

pub fn lend<K: Kind>(object: &'static K::Object) -> Handle<K> {
    Handle(std::ptr::from_ref(object).expose_provenance(), PhantomData)
}

pub fn optional<K: Kind>(handle: Handle<K>) -> Option<&'static K::Object> {
    // SAFETY: by the contract it is null, or came from `lend` and is alive while it is in use.
    unsafe { std::ptr::with_exposed_provenance::<K::Object>(handle.0).as_ref() }
}

pub fn get<K: Kind>(handle: Handle<K>) -> &'static K::Object {
    optional(handle).expect("the client passes no null handle")
}

pub fn destroy<K: Kind>(handle: Handle<K>) {
    if handle.0 != 0 {
        // SAFETY: by the contract it came from `give`, and this is its last use.
        drop(unsafe {
            Box::from_raw(std::ptr::with_exposed_provenance_mut::<K::Object>(handle.0))
        });
    }
}

pub fn items<T>(slice: &Slice<T>) -> &[T] {
    // SAFETY: by the contract they last for the call.
    unsafe { slice.items() }
}

pub fn items_at<'call, T>(start: *const T, len: usize) -> &'call [T] {
    // SAFETY: by the contract there are so many for the call.
    if len == 0 { &[] } else { unsafe { std::slice::from_raw_parts(start, len) } }
}

/// Fills the room that the client has made for `values`.
pub fn fill<T>(start: *mut T, values: impl IntoIterator<Item = T>) {
    for (position, value) in values.into_iter().enumerate() {
        // SAFETY: by the contract there is room for as many as the call is to give.
        unsafe { start.add(position).write(value) };
    }
}
