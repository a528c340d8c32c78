//! The types of the PJRT C API, version 0.81, which both sides of it share.

use std::marker::PhantomData;

use shlo_ops::ElementType;

pub const MAJOR: i32 = 0;
pub const MINOR: i32 = 81;

/// The status codes that have a meaning here.
pub mod code {
    pub const INVALID_ARGUMENT: i32 = 3;
    pub const UNIMPLEMENTED: i32 = 12;
    pub const INTERNAL: i32 = 13;
}

/// What a [`Handle`] may stand for.
pub mod kind {
    pub enum Buffer {}
    pub enum Client {}
    pub enum Device {}
    pub enum Error {}
    pub enum Event {}
    pub enum Executable {}
    pub enum Memory {}
}

/// The arguments of the function at `POSITION` in the table.
pub trait Call {
    const POSITION: usize;
}

pub type Function = unsafe extern "C" fn(*mut u8) -> Handle<kind::Error>;
pub type OnReady = unsafe extern "C" fn(Handle<kind::Error>, usize);

/// What `GetPjrtApi` points to. The table may be of any length, which the header tells.
#[repr(C)]
pub struct Api<const N: usize> {
    pub header: Header<Self>,
    pub version: Version,
    pub functions: [Option<Function>; N],
}

#[repr(C)]
#[derive(Default)]
pub struct Version {
    pub header: Header<Self>,
    pub major: i32,
    pub minor: i32,
}

/// How every struct starts: with its size, and a list of extensions.
#[repr(C)]
pub struct Header<T> {
    pub struct_size: usize,
    pub extension_start: usize,
    pub of: PhantomData<fn() -> T>,
}

impl<T> Default for Header<T> {
    fn default() -> Self {
        Self { struct_size: size_of::<T>(), extension_start: 0, of: PhantomData }
    }
}

/// The address of one of a plugin's objects, or 0.
#[repr(transparent)]
pub struct Handle<K>(pub usize, pub PhantomData<fn() -> K>);

impl<K> Clone for Handle<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Copy for Handle<K> {}

impl<K> Default for Handle<K> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

/// Items that one side lends to the other.
#[repr(C)]
pub struct Slice<T> {
    pub start: *const T,
    pub len: usize,
}

impl<T> Default for Slice<T> {
    fn default() -> Self {
        Self { start: std::ptr::null(), len: 0 }
    }
}

impl<T> Slice<T> {
    pub fn of(items: &[T]) -> Self {
        Self { start: items.as_ptr(), len: items.len() }
    }

    /// # Safety
    /// The items must still be there.
    pub unsafe fn items(&self) -> &[T] {
        // No items may come with a null pointer.
        if self.len == 0 {
            &[]
        } else {
            // SAFETY: the caller's promise.
            unsafe { std::slice::from_raw_parts(self.start, self.len) }
        }
    }
}

#[repr(C)]
#[derive(Default)]
pub struct NamedValue {
    pub header: Header<Self>,
    pub name: Slice<u8>,
    /// One of the constants below.
    pub ty: i32,
    /// The value's bits, or its address if it is a string or a list.
    pub value: u64,
    pub value_size: usize,
}

impl NamedValue {
    pub const STRING: i32 = 0;
    pub const INTEGER: i32 = 1;
    pub const INTEGERS: i32 = 2;
    pub const FLOAT: i32 = 3;
    pub const BOOLEAN: i32 = 4;
}

#[repr(C)]
#[derive(Default)]
pub struct Program {
    pub header: Header<Self>,
    pub code: Slice<u8>,
    pub format: Slice<u8>,
}

/// `PJRT_Buffer_MemoryLayout`. With strides, `minor_to_major` holds those.
#[repr(C)]
#[derive(Default)]
pub struct Layout {
    pub header: Header<Self>,
    pub inner: Header<[usize; 7]>,
    pub minor_to_major: Slice<i64>,
    pub tile_dims: [usize; 2],
    pub num_tiles: usize,
    pub has_strides: i32,
}

#[repr(C)]
#[derive(Default)]
pub struct ExecuteOptions {
    pub header: Header<Self>,
    pub send_callbacks: [usize; 4],
    pub launch_id: i32,
    pub non_donatable_input_indices: Slice<i64>,
    pub context: [usize; 5],
}

pub const TOKEN: i32 = 23;

/// The element types by their codes. The last ones are from later versions of the API.
const ELEMENTS: &str = "- i1 i8 i16 i32 i64 ui8 ui16 ui32 ui64 f16 f32 f64 bf16 complex<f32> complex<f64> f8E5M2 f8E4M3FN \
    f8E4M3B11FNUZ f8E5M2FNUZ f8E4M3FNUZ i4 ui4 - i2 ui2 f8E4M3 f8E3M4 f8E8M0FNU f4E2M1FN - - f6E2M3FN f6E3M2FN f8E5M3FNU";

static BY_CODE: std::sync::LazyLock<Vec<Option<ElementType>>> =
    std::sync::LazyLock::new(|| ELEMENTS.split(' ').map(ElementType::from_name).collect());

pub fn element_of(code: i32) -> Option<ElementType> {
    *BY_CODE.get(usize::try_from(code).ok()?)?
}

pub fn code_of(element: ElementType) -> Option<i32> {
    BY_CODE.iter().position(|&own| own == Some(element)).map(|code| code as i32)
}

#[cfg(test)]
mod tests {
    use std::fmt::Write;
    use std::mem::offset_of;
    use std::process::Command;

    use super::super::calls::{LAYOUTS, NAMES};
    use super::*;

    #[test]
    #[ignore = "needs PJRT_INCLUDE, a folder with the pjrt_c_api.h of version 0.81"]
    fn the_structs_are_those_of_the_header() {
        let others: [(_, _, &[_]); 4] = [
            (
                "NamedValue",
                size_of::<NamedValue>(),
                &[
                    ("type", offset_of!(NamedValue, ty)),
                    ("int64_value", offset_of!(NamedValue, value)),
                ],
            ),
            ("Program", size_of::<Program>(), &[("format", offset_of!(Program, format))]),
            (
                "Buffer_MemoryLayout",
                size_of::<Layout>(),
                &[
                    ("tiled.num_tiles", offset_of!(Layout, num_tiles)),
                    ("type", offset_of!(Layout, has_strides)),
                ],
            ),
            (
                "ExecuteOptions",
                size_of::<ExecuteOptions>(),
                &[(
                    "non_donatable_input_indices",
                    offset_of!(ExecuteOptions, non_donatable_input_indices),
                )],
            ),
        ];
        let calls =
            LAYOUTS.iter().map(|&(name, size, fields)| (format!("{name}_Args"), size, fields));
        let mut source = "#include <pjrt_c_api.h>\n".to_owned();
        let mut check = |what: String, value: usize| {
            writeln!(source, "static_assert({what} == {value});").unwrap()
        };
        for (name, size, fields) in
            calls.chain(others.map(|(name, size, fields)| (name.to_owned(), size, fields)))
        {
            check(format!("sizeof(PJRT_{name})"), size);
            fields.iter().for_each(|(field, offset)| {
                check(format!("offsetof(PJRT_{name}, {})", field.trim_start_matches("r#")), *offset)
            });
        }
        for (position, name) in NAMES.iter().enumerate() {
            check(
                format!("offsetof(PJRT_Api, PJRT_{name})"),
                offset_of!(Api<1>, functions) + position * size_of::<usize>(),
            );
        }
        for (name, element) in
            [("BF16", "bf16"), ("U4", "ui4"), ("S2", "i2"), ("F4E2M1FN", "f4E2M1FN")]
        {
            check(
                format!("PJRT_Buffer_Type_{name}"),
                code_of(ElementType::from_name(element).unwrap()).unwrap() as usize,
            );
        }
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("layout.cc"), source).unwrap();
        let mut compiler = Command::new("c++");
        compiler.args([
            "-std=c++17",
            "-fsyntax-only",
            "-fpermissive",
            "-w",
            "-I",
            &std::env::var("PJRT_INCLUDE").unwrap(),
        ]);
        assert!(compiler.arg(folder.path().join("layout.cc")).status().unwrap().success());
    }
}
