//! Calls a PJRT plugin that is loaded into this process.

use std::path::Path;

use shlo_ops::distributed::Grid;
use shlo_ops::types::joined;
use shlo_ops::{ElementType, Error, ErrorKind, Result, Tensor, require};

use super::abi::{
    self, Api, Call, ExecuteOptions, Function, Handle, Layout, NamedValue, Program, Slice, code,
    kind,
};
use super::calls::*;
use super::compile_options::CompileOptions;

/// The types after this one are newer than the header that shlo follows, and abort older plugins.
/// XLA has them at this version of StableHLO.
const LAST_CERTAIN_TYPE: i32 = 29;
const NEWER_TYPES_SINCE: [i64; 3] = [1, 27, 0];

pub(super) struct Client {
    functions: &'static [Option<Function>],
    handle: Handle<kind::Client>,
    pub devices: Vec<Handle<kind::Device>>,
    /// The platform's name and versions.
    pub description: String,
    pub stablehlo: Option<[i64; 3]>,
}

/// One of the plugin's objects, which is destroyed with this.
pub(super) struct Owned<'a, K>(&'a Client, Handle<K>, fn(&Client, Handle<K>) -> Result<()>);

impl<K> Drop for Owned<'_, K> {
    fn drop(&mut self) {
        self.2(self.0, self.1).ok();
    }
}

/// Calls a function with these of its arguments, and gives them all back.
macro_rules! call {
    ($client:expr, $name:ident { $($field:ident $(: $value:expr)?),* }) => {
        $client.call($name { $($field $(: $value)?,)* ..Default::default() })
    };
}

fn lent<T>(slice: &Slice<T>) -> &[T] {
    // SAFETY: a plugin keeps what it lends for as long as the object that was asked, and this is used at once.
    unsafe { slice.items() }
}

fn text(slice: &Slice<u8>) -> String {
    String::from_utf8_lossy(lent(slice)).into_owned()
}

impl Client {
    pub fn new(path: &Path, options: &[String]) -> Result<Self> {
        // SAFETY: loading runs the library's code, which is why this process is one of its own. PJRT gives
        // `GetPjrtApi` this signature, and the library stays loaded.
        let api = unsafe {
            let library = crate::plugin::open(&Path::new(".").join(path))?;
            let get = Box::leak(Box::new(library))
                .get::<unsafe extern "C" fn() -> *const Api<0>>(b"GetPjrtApi");
            get.map_err(|_| {
                Error::invalid("it has no function GetPjrtApi, so it is no PJRT plugin")
            })?()
        };
        // SAFETY: it is null or a table that lasts.
        let Api { header, version, .. } =
            unsafe { api.as_ref() }.ok_or_else(|| Error::invalid("GetPjrtApi gave no table"))?;
        let (major, minor) = (version.major, version.minor);
        require!(
            _,
            major == abi::MAJOR,
            "it has version {major}.{minor} of the PJRT API, and shlo speaks version {}",
            abi::MAJOR
        );
        let count = (header.struct_size.saturating_sub(size_of::<Api<0>>())
            / size_of::<Function>())
        .min(NAMES.len());
        // SAFETY: the functions follow the version, up to the size in the header.
        let functions = unsafe { std::slice::from_raw_parts(api.add(1).cast(), count) };
        let mut own = Self {
            functions,
            handle: Handle::default(),
            devices: Vec::new(),
            description: String::new(),
            stablehlo: None,
        };

        own.call(Plugin_Initialize::default())?;
        let attributes = own.call(Plugin_Attributes::default()).unwrap_or_default().attributes;
        let is_version = |value: &&NamedValue| {
            lent(&value.name) == b"stablehlo_current_version" && value.ty == NamedValue::INTEGERS
        };
        own.stablehlo = lent(&attributes).iter().find(is_version).and_then(|value| {
            lent(&Slice { start: value.value as *const i64, len: value.value_size }).try_into().ok()
        });
        let options =
            options.iter().map(|option| Setting::parse(option)).collect::<Result<Vec<_>>>()?;
        let options = Vec::from_iter(options.iter().map(Setting::named_value));
        let client = call!(own, Client_Create { create_options: Slice::of(&options) })?.client;
        own.handle = client;
        own.devices =
            lent(&call!(own, Client_AddressableDevices { client })?.addressable_devices).to_vec();

        let name = text(&call!(own, Client_PlatformName { client })?.platform_name);
        let platform = text(&call!(own, Client_PlatformVersion { client })?.platform_version);
        let platform = platform
            .lines()
            .next()
            .filter(|version| !version.is_empty() && *version != name)
            .map(|version| format!("{version:.40}"));
        let stablehlo =
            own.stablehlo.map(|[major, minor, patch]| format!("StableHLO {major}.{minor}.{patch}"));
        own.description = format!(
            "{name} ({})",
            joined(platform.into_iter().chain([format!("PJRT {major}.{minor}")]).chain(stablehlo))
        );
        Ok(own)
    }

    /// The error that the function gives, if it gives one.
    fn raw<T: Call>(&self, arguments: &mut T) -> Result<Handle<kind::Error>> {
        let function = self.functions.get(T::POSITION).copied().flatten();
        let function = function.ok_or_else(|| {
            Error::runtime(format!("the plugin has no PJRT_{}", NAMES[T::POSITION]))
        })?;
        // SAFETY: these are the arguments of the function at that position, and what they point to outlives the call.
        Ok(unsafe { function(std::ptr::from_mut(arguments).cast()) })
    }

    fn call<T: Call>(&self, mut arguments: T) -> Result<T> {
        let error = self.raw(&mut arguments)?;
        if error.0 == 0 {
            return Ok(arguments);
        }
        let (mut message, mut status) = (
            Error_Message { error, ..Default::default() },
            Error_GetCode { error, ..Default::default() },
        );
        self.raw(&mut message).and(self.raw(&mut status))?;
        let message = text(&message.message);
        self.raw(&mut Error_Destroy { error, ..Default::default() })?;
        let lower = message.to_lowercase();
        let admits = [
            "unimplemented",
            "unsupported",
            "not implemented",
            "not support",
            "is disabled",
            "not enabled",
        ]
        .iter()
        .any(|words| lower.contains(words));
        let kind = match status.code {
            _ if admits => ErrorKind::Unsupported,
            code::UNIMPLEMENTED => ErrorKind::Unsupported,
            code::INVALID_ARGUMENT => ErrorKind::Invalid,
            _ => ErrorKind::Runtime,
        };
        Err(Error::new(kind, message))
    }

    fn wait(&self, event: Handle<kind::Event>) -> Result<()> {
        if event.0 == 0 {
            return Ok(());
        }
        let _event = Owned(self, event, |own, event| call!(own, Event_Destroy { event }).map(drop));
        call!(self, Event_Await { event }).map(drop)
    }

    fn owned(&self, buffer: Handle<kind::Buffer>) -> Owned<'_, kind::Buffer> {
        Owned(self, buffer, |own, buffer| call!(own, Buffer_Destroy { buffer }).map(drop))
    }

    pub fn code_of(&self, element: ElementType) -> Result<i32> {
        let code = abi::code_of(element)
            .filter(|&code| code <= LAST_CERTAIN_TYPE || self.stablehlo >= Some(NEWER_TYPES_SINCE));
        let name = if element.is_quantized() {
            "a quantized type".to_owned()
        } else {
            element.to_string()
        };
        code.ok_or_else(|| Error::unsupported(format!("PJRT has no buffers of {name}")))
    }

    pub fn compile(
        &self,
        code: &str,
        grid: Grid,
        devices: &[Handle<kind::Device>],
    ) -> Result<Owned<'_, kind::Executable>> {
        let id = |&device| {
            let device_description =
                call!(self, Device_GetDescription { device })?.device_description;
            Ok(call!(self, DeviceDescription_Id { device_description })?.id.into())
        };
        let options = CompileOptions {
            grid,
            is_spmd: false,
            devices: devices.iter().map(id).collect::<Result<_>>()?,
        }
        .encode();
        let program = Program {
            code: Slice::of(code.as_bytes()),
            format: Slice::of(b"mlir"),
            ..Program::default()
        };
        let compiled = call!(
            self,
            Client_Compile {
                client: self.handle,
                program: &program,
                compile_options: Slice::of(&options)
            }
        )?;
        Ok(Owned(self, compiled.executable, |own, executable| {
            call!(own, LoadedExecutable_Destroy { executable }).map(drop)
        }))
    }

    /// `inputs` and the results hold those of each device in turn.
    pub fn execute(
        &self,
        loaded: &Owned<kind::Executable>,
        inputs: &[Tensor],
        devices: &[Handle<kind::Device>],
    ) -> Result<Vec<Tensor>> {
        let executable =
            call!(self, LoadedExecutable_GetExecutable { loaded_executable: loaded.1 })?.executable;
        let _executable = Owned(self, executable, |own, executable| {
            call!(own, Executable_Destroy { executable }).map(drop)
        });
        let (num_args, count) = (
            inputs.len() / devices.len(),
            call!(self, Executable_NumOutputs { executable })?.num_outputs,
        );
        let upload =
            |(position, input): (usize, &Tensor)| self.upload(input, devices[position / num_args]);
        let uploaded = inputs.iter().enumerate().map(upload).collect::<Result<Vec<_>>>()?;

        let (arguments, mut outputs) = (
            Vec::from_iter(uploaded.iter().map(|buffer| buffer.1)),
            vec![Handle::default(); count * devices.len()],
        );
        let (first_output, mut events) =
            (outputs.as_mut_ptr(), vec![Handle::default(); devices.len()]);
        let argument_lists = Vec::from_iter(
            (0..devices.len()).map(|device| arguments[device * num_args..].as_ptr()),
        );
        let output_lists = Vec::from_iter(
            (0..devices.len()).map(|device| first_output.wrapping_add(device * count)),
        );
        call!(
            self,
            LoadedExecutable_Execute {
                executable: loaded.1,
                options: &ExecuteOptions::default(),
                argument_lists: argument_lists.as_ptr(),
                num_devices: devices.len(),
                num_args,
                output_lists: output_lists.as_ptr(),
                device_complete_events: events.as_mut_ptr()
            }
        )?;
        let outputs = Vec::from_iter(outputs.into_iter().map(|buffer| self.owned(buffer)));
        events.into_iter().map(|event| self.wait(event)).fold(Ok(()), Result::and)?;
        outputs.iter().filter_map(|buffer| self.download(buffer.1).transpose()).collect()
    }

    fn upload(
        &self,
        tensor: &Tensor,
        device: Handle<kind::Device>,
    ) -> Result<Owned<'_, kind::Buffer>> {
        let (bytes, dims) =
            (tensor.to_bytes(), Vec::from_iter(tensor.shape().iter().map(|&size| size as i64)));
        let (client, r#type) = (self.handle, self.code_of(tensor.element_type())?);
        let made = call!(
            self,
            Client_BufferFromHostBuffer {
                client,
                data: bytes.as_ptr(),
                r#type,
                dims: Slice::of(&dims),
                device
            }
        )?;
        let buffer = self.owned(made.buffer);
        self.wait(made.done_with_host_buffer).map(|()| buffer)
    }

    /// `None` for a token.
    fn download(&self, buffer: Handle<kind::Buffer>) -> Result<Option<Tensor>> {
        let code = call!(self, Buffer_ElementType { buffer })?.r#type;
        if code == abi::TOKEN {
            return Ok(None);
        }
        let element = abi::element_of(code)
            .ok_or_else(|| Error::runtime(format!("a result has the unknown type {code}")))?;
        let dims = match call!(self, Buffer_UnpaddedDimensions { buffer }) {
            Ok(unpadded) => unpadded.unpadded_dims,
            Err(_) => call!(self, Buffer_Dimensions { buffer })?.dims,
        };
        let shape = Vec::from_iter(lent(&dims).iter().map(|&size| size as usize));
        let order = Vec::from_iter((0..shape.len() as i64).rev());
        let layout = Layout { minor_to_major: Slice::of(&order), ..Layout::default() };
        let mut tensor = Tensor::allocate(element, &shape)?;
        let (dst, dst_size) = (tensor.bytes_mut().as_mut_ptr(), tensor.bytes().len());
        if dst_size > 0 {
            self.wait(
                call!(
                    self,
                    Buffer_ToHostBuffer { src: buffer, host_layout: &layout, dst, dst_size }
                )?
                .event,
            )?;
        }
        tensor.normalize();
        Ok(Some(tensor))
    }
}

/// A client's option. Its value is a boolean, an integer, a float or `[1,2]` if it reads as one, and else a string.
struct Setting<'a> {
    name: &'a str,
    text: &'a str,
    integers: Option<Vec<i64>>,
}

impl<'a> Setting<'a> {
    fn parse(option: &'a str) -> Result<Self> {
        let (name, text) = option
            .split_once('=')
            .ok_or_else(|| Error::invalid(format!("the option `{option}` must be NAME=VALUE")))?;
        let items = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
        let integers = items.and_then(|items| {
            items.split_terminator(',').map(|item| item.trim().parse().ok()).collect()
        });
        Ok(Self { name, text, integers })
    }

    fn named_value(&self) -> NamedValue {
        let (ty, value, value_size) = match (
            &self.integers,
            self.text.parse::<bool>(),
            self.text.parse::<i64>(),
            self.text.parse::<f32>(),
        ) {
            (Some(integers), ..) => {
                (NamedValue::INTEGERS, integers.as_ptr() as u64, integers.len())
            }
            (_, Ok(flag), ..) => (NamedValue::BOOLEAN, flag.into(), 1),
            (_, _, Ok(integer), _) => (NamedValue::INTEGER, integer as u64, 1),
            (.., Ok(float)) => (NamedValue::FLOAT, float.to_bits().into(), 1),
            _ => {
                let string = self.text.trim_matches('"');
                (NamedValue::STRING, string.as_ptr() as u64, string.len())
            }
        };
        NamedValue {
            name: Slice::of(self.name.as_bytes()),
            ty,
            value,
            value_size,
            ..NamedValue::default()
        }
    }
}
