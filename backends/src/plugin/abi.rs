//! The types of `shlo_plugin.h`, and the calls across it.
#![allow(unsafe_code)]

use std::error::Error as _;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::path::Path;
use std::{ptr, slice};

use libloading::Library;
use shlo_ops::{Error, Result, require};

use super::Kernel;
use super::buffer::Buffer;
use super::messages::{Call, Layout, Values};
use crate::runner::printable;

const VERSION: u32 = 1;
const MESSAGE_SIZE: usize = 1024;
/// The most characters kept of a name.
const NAME_CHARS: usize = 200;

pub(super) const DONE: i32 = 0;
pub(super) const DECLINED: i32 = 1;
pub(super) const FAILED: i32 = 2;

#[repr(C)]
struct RawTensor {
    element_type: *const u8,
    element_size: usize,
    rank: usize,
    shape: *const i64,
    count: usize,
    data: *mut u8,
}

#[repr(C)]
struct RawAttribute {
    name: *const u8,
    count: usize,
    integers: *const i64,
    floats: *const u64,
    string: *const u8,
}

#[repr(C)]
struct RawCall {
    name: *const c_char,
    context: *mut c_void,
    operand_count: usize,
    operands: *const RawTensor,
    result_count: usize,
    results: *const RawTensor,
    attribute_count: usize,
    attributes: *const RawAttribute,
    message_size: usize,
    message: *mut u8,
}

type Run = unsafe extern "C" fn(*const RawCall) -> i32;
type Init = unsafe extern "C" fn(u32) -> *const RawPlugin;

#[repr(C)]
struct RawKernel {
    kind: i32,
    name: *const c_char,
    run: Option<Run>,
    context: *mut c_void,
}

#[repr(C)]
struct RawPlugin {
    abi: u32,
    name: *const c_char,
    kernel_count: usize,
    kernels: *const RawKernel,
}

unsafe extern "C" {
    fn fflush(stream: *mut c_void) -> c_int;
}

/// A kernel of a loaded library.
pub(super) struct Function {
    pub kernel: Kernel,
    name: *const c_char,
    run: Run,
    context: *mut c_void,
}

/// Loads a plugin into this process for good, and gives its name and kernels.
pub(super) fn load(path: &Path) -> Result<(String, Vec<Function>)> {
    let library = Box::leak(Box::new(open(path)?));
    // SAFETY: the header declares the symbol with this type.
    let init = unsafe { library.get::<Init>("shlo_plugin_init") }
        .map_err(|_| Error::invalid("it does not export shlo_plugin_init"))?;
    // SAFETY: the header has the function give null or a description that stays valid. A plugin
    // that breaks the header's rules, here or below, harms only its host.
    let plugin = unsafe { init(VERSION).as_ref() }
        .ok_or_else(|| Error::invalid("its shlo_plugin_init returned NULL"))?;
    require!(
        _,
        (1..=VERSION).contains(&plugin.abi),
        "it has version {} of the ABI, but this shlo knows only version {VERSION}",
        plugin.abi
    );
    require!(_, plugin.kernel_count > 0 && !plugin.kernels.is_null(), "it lists no kernels");
    // SAFETY: the list is not null, and the plugin says that it has this length.
    let kernels = unsafe { slice::from_raw_parts(plugin.kernels, plugin.kernel_count) };
    let function = |(index, raw): (usize, &RawKernel)| {
        let lacks = |what: &str| Error::invalid(format!("its kernel {index} has no {what}"));
        let kernel = Kernel::new(raw.kind, name_at(raw.name).ok_or_else(|| lacks("name"))?)?;
        let run = raw.run.ok_or_else(|| lacks("function"))?;
        Ok(Function { kernel, name: raw.name, run, context: raw.context })
    };
    let functions = kernels.iter().enumerate().map(function).collect::<Result<_>>()?;
    Ok((name_at(plugin.name).unwrap_or_default(), functions))
}

/// Sends on what the plugin has left in the buffers of C's streams.
pub(super) fn flush_streams() {
    // SAFETY: a null stream stands for all of them.
    unsafe { fflush(ptr::null_mut()) };
}

impl Function {
    /// Runs the kernel on these buffers; gives its status and its message.
    pub(super) fn call(
        &self,
        call: &Call,
        operands: &mut [Buffer],
        results: &mut [Buffer],
    ) -> (i32, String) {
        let mut kept = Kept::default();
        let layouts = call.operands.iter().map(|(layout, _)| layout);
        let operands: Vec<_> = layouts.zip(operands).map(|pair| kept.tensor(pair)).collect();
        let results: Vec<_> =
            call.results.iter().zip(results).map(|pair| kept.tensor(pair)).collect();
        let attributes: Vec<_> =
            call.attributes.iter().map(|(name, values)| kept.attribute(name, values)).collect();
        let mut message = [0; MESSAGE_SIZE];
        let raw = RawCall {
            name: self.name,
            context: self.context,
            operand_count: operands.len(),
            operands: operands.as_ptr(),
            result_count: results.len(),
            results: results.as_ptr(),
            attribute_count: attributes.len(),
            attributes: attributes.as_ptr(),
            message_size: MESSAGE_SIZE,
            message: message.as_mut_ptr(),
        };
        // SAFETY: all that `raw` points to lives until the end of this function, and has the sizes
        // that it states.
        let status = unsafe { (self.run)(&raw) };
        let text = message.split(|&byte| byte == 0).next().unwrap_or_default();
        (status, printable(&String::from_utf8_lossy(text), MESSAGE_SIZE))
    }
}

/// Owns the strings and shapes that a call points to.
#[derive(Default)]
struct Kept {
    strings: Vec<Vec<u8>>,
    shapes: Vec<Vec<i64>>,
}

impl Kept {
    fn string(&mut self, text: &[u8]) -> *const u8 {
        self.strings.push([text, &[0]].concat());
        self.strings[self.strings.len() - 1].as_ptr()
    }

    fn tensor(&mut self, (layout, buffer): (&Layout, &mut Buffer)) -> RawTensor {
        self.shapes.push(layout.shape.iter().map(|&size| size as i64).collect());
        RawTensor {
            element_type: self.string(layout.element.as_bytes()),
            element_size: layout.element_size,
            rank: layout.shape.len(),
            shape: self.shapes[self.shapes.len() - 1].as_ptr(),
            count: layout.count(),
            data: buffer.pointer(),
        }
    }

    fn attribute(&mut self, name: &str, values: &Values) -> RawAttribute {
        let empty = RawAttribute {
            name: self.string(name.as_bytes()),
            count: 0,
            integers: ptr::null(),
            floats: ptr::null(),
            string: ptr::null(),
        };
        match values {
            Values::Integers(all) => {
                RawAttribute { count: all.len(), integers: all.as_ptr(), ..empty }
            }
            Values::Floats(all) => RawAttribute { count: all.len(), floats: all.as_ptr(), ..empty },
            Values::Text(text) => {
                RawAttribute { count: text.len(), string: self.string(text), ..empty }
            }
        }
    }
}

fn name_at(name: *const c_char) -> Option<String> {
    // SAFETY: the header has each name be null or a C string.
    let name = (!name.is_null()).then(|| unsafe { CStr::from_ptr(name) })?;
    Some(printable(&name.to_string_lossy(), NAME_CHARS).replace('\n', " "))
}

pub(crate) fn open(path: &Path) -> Result<Library> {
    open_eagerly(path).map_err(|error| {
        Error::invalid(error.source().map_or_else(|| error.to_string(), ToString::to_string))
    })
}

/// Binds every symbol at once, so that a missing one is an error now and no crash later.
#[cfg(unix)]
fn open_eagerly(path: &Path) -> Result<Library, libloading::Error> {
    use libloading::os::unix;
    // SAFETY: running the library's initialisers is what the user asked for.
    unsafe { unix::Library::open(Some(path), unix::RTLD_NOW | unix::RTLD_LOCAL) }.map(Library::from)
}

#[cfg(not(unix))]
fn open_eagerly(path: &Path) -> Result<Library, libloading::Error> {
    // SAFETY: running the library's initialisers is what the user asked for.
    unsafe { Library::new(path) }
}
