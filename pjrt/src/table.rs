//! The table of functions, and those for errors and events.

use std::marker::PhantomData;

use shlo_backends::pjrt::abi::{self, Api, Call, Handle, Header, Slice, Version, code, kind};
use shlo_backends::pjrt::calls::*;
use shlo_backends::runner::contain;
use shlo_numerics::mode::in_standard;
use shlo_ops::{Error, ErrorKind, Result};

use crate::objects::{Kind, destroy, get, give};

/// A newer client may look past the end of the table, and finds nothing there.
pub const SLOTS: usize = 256;

pub struct Table {
    pub api: Api<SLOTS>,
}

impl Kind for kind::Error {
    type Object = (i32, String);
}

/// Every event has happened, and went well.
pub const DONE: Handle<kind::Event> = Handle(8, PhantomData);

/// Answers calls with functions that cannot fail: `Name => |arguments| statement`.
macro_rules! answers {
    ($table:expr, $($name:ident => |$arguments:tt| $body:expr,)*) => {$(
        $table.set(|$arguments: &mut $name| {
            $body;
            Ok(())
        });
    )*};
}
pub(crate) use answers;

impl Table {
    pub fn new() -> Self {
        let header = Header {
            struct_size: size_of::<Api<0>>() + NAMES.len() * size_of::<usize>(),
            ..Header::default()
        };
        let version = Version { major: abi::MAJOR, minor: abi::MINOR, ..Version::default() };
        let mut table = Self { api: Api { header, version, functions: [None; SLOTS] } };
        table.api.functions[..NAMES.len()].fill(Some(unimplemented));
        answers! { table,
            Error_Destroy => |a| destroy(a.error),
            Error_Message => |a| a.message = Slice::of(get(a.error).1.as_bytes()),
            Error_GetCode => |a| a.code = get(a.error).0,
            Event_Destroy => |_| {},
            Event_IsReady => |a| a.is_ready = true,
            Event_Error => |_| {},
            Event_Await => |_| {},
            // SAFETY: the client's callback takes an error, which is none, and the client's own argument.
            Event_OnReady => |a| a.callback.map(|callback| unsafe { callback(Handle::default(), a.user_arg) }),
        }
        table
    }

    /// `answer` must capture nothing, since a C function has no place for that.
    pub fn set<T: Call, F: Fn(&mut T) -> Result<()> + Copy>(&mut self, _answer: F) {
        unsafe extern "C" fn function<T: Call, F: Fn(&mut T) -> Result<()> + Copy>(
            arguments: *mut u8,
        ) -> Handle<kind::Error> {
            const { assert!(size_of::<F>() == 0) };
            // SAFETY: `F` has no bytes, and `set` was given one. The client passes this function's
            // arguments, which start with their size; the last field may lack its padding.
            let (answer, arguments) = unsafe {
                let is_whole =
                    arguments.cast::<usize>().read() + size_of::<usize>() > size_of::<T>();
                (std::mem::zeroed::<F>(), is_whole.then(|| &mut *arguments.cast::<T>()))
            };
            let Some(arguments) = arguments else { return too_old(T::POSITION) };
            outcome(&mut || answer(arguments))
        }
        self.api.functions[T::POSITION] = Some(function::<T, F>);
    }
}

fn outcome(answer: &mut dyn FnMut() -> Result<()>) -> Handle<kind::Error> {
    in_standard(|| contain(answer)).map_or_else(|error| failure(&error), |()| Handle::default())
}

fn failure(error: &Error) -> Handle<kind::Error> {
    let code = match error.kind() {
        ErrorKind::Invalid => code::INVALID_ARGUMENT,
        ErrorKind::Unsupported => code::UNIMPLEMENTED,
        _ => code::INTERNAL,
    };
    give((code, error.to_string().trim_start_matches("error: ").to_owned()))
}

fn too_old(position: usize) -> Handle<kind::Error> {
    failure(&Error::invalid(format!(
        "the arguments of PJRT_{} are those of too old a version",
        NAMES[position]
    )))
}

extern "C" fn unimplemented(_: *mut u8) -> Handle<kind::Error> {
    failure(&Error::unsupported("shlo's PJRT plugin does not have this function"))
}
