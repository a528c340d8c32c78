//! A client, its simulated devices and their memories.

use std::sync::OnceLock;

use shlo_backends::pjrt::abi::{Handle, NamedValue, Slice, kind};
use shlo_backends::pjrt::calls::*;
use shlo_backends::{Backend, Options};
use shlo_ops::{Error, Result, require};

use crate::objects::{Kind, destroy, fill, get, give, items, items_at, lend};
use crate::table::{Table, answers};

pub const PLATFORM: &str = "shlo";
pub const MEMORY_KINDS: [&str; 3] = ["device", "pinned_host", "unpinned_host"];
const MOST_DEVICES: u64 = 4096;

pub struct Client {
    pub devices: Vec<Handle<kind::Device>>,
    memories: Vec<Handle<kind::Memory>>,
    pub options: Options,
}

/// Devices and memories are small, and stay when their client goes, since its buffers may too.
pub struct Device {
    pub id: i32,
    name: String,
    memories: OnceLock<[Handle<kind::Memory>; 3]>,
}

pub struct Memory {
    /// A position in [`MEMORY_KINDS`].
    kind: usize,
    pub device: [Handle<kind::Device>; 1],
}

impl Kind for kind::Client {
    type Object = Client;
}

impl Kind for kind::Device {
    type Object = Device;
}

impl Kind for kind::Memory {
    type Object = Memory;
}

impl Device {
    fn create(id: i32) -> Handle<kind::Device> {
        let device =
            give(Self { id, name: format!("ShloDevice(id={id})"), memories: OnceLock::new() });
        get::<kind::Device>(device).memories.get_or_init(|| {
            [0, 1, 2].map(|kind| lend(Box::leak(Box::new(Memory { kind, device: [device] }))))
        });
        device
    }

    pub fn memories(&self) -> &[Handle<kind::Memory>; 3] {
        self.memories.get().expect("a device is made with its memories")
    }
}

impl Client {
    fn new(settings: &[NamedValue]) -> Result<Self> {
        let (mut options, mut count) = (Options::default(), 1);
        options.environment.print = Some(std::sync::Arc::new(|line| eprintln!("{line}")));
        for setting in settings {
            let text = || items_at(setting.value as *const u8, setting.value_size);
            match (items(&setting.name), setting.ty, setting.value) {
                (b"device_count", NamedValue::INTEGER, number @ 1..=MOST_DEVICES) => {
                    count = number as i32
                }
                (b"threads", NamedValue::INTEGER, number @ 1..=1024) => {
                    options.threads = Some(number as usize)
                }
                (b"seed", NamedValue::INTEGER, number) => options.seed = number,
                (b"backend", NamedValue::STRING, _) if text() == b"fast" => {
                    options.backend = Backend::Fast
                }
                (b"backend", NamedValue::STRING, _) if text() == b"reference" => {
                    options.backend = Backend::Reference
                }
                (name, ..) => {
                    return Err(Error::invalid(format!(
                        "the option `{}` is unknown or out of range; shlo has device_count, threads, seed, and backend (fast or reference)",
                        name.escape_ascii()
                    )));
                }
            }
        }
        let devices = Vec::from_iter((0..count).map(Device::create));
        Ok(Self {
            memories: devices.iter().flat_map(|&device| *get(device).memories()).collect(),
            devices,
            options,
        })
    }

    pub fn device(&self, id: i64) -> Result<Handle<kind::Device>> {
        let device = usize::try_from(id).ok().and_then(|id| self.devices.get(id));
        device.copied().ok_or_else(|| {
            Error::invalid(format!(
                "there is no device {id}; the option device_count gives more than {}",
                self.devices.len()
            ))
        })
    }
}

/// The versions of StableHLO that a client may serialize for.
fn attributes() -> Slice<NamedValue> {
    static VERSIONS: [(&str, [i64; 3]); 2] =
        [("stablehlo_current_version", [1, 27, 0]), ("stablehlo_minimum_version", [0, 9, 0])];
    let value = |(name, version): &'static (&str, [i64; 3])| NamedValue {
        name: Slice::of(name.as_bytes()),
        ty: NamedValue::INTEGERS,
        value: version.as_ptr() as u64,
        value_size: version.len(),
        ..NamedValue::default()
    };
    Slice::of(Vec::from_iter(VERSIONS.iter().map(value)).leak())
}

pub fn answer(table: &mut Table) {
    answers! { table,
        Plugin_Initialize => |_| {},
        Plugin_Attributes => |a| a.attributes = attributes(),
        Client_Create => |a| a.client = give(Client::new(items(&a.create_options))?),
        Client_Destroy => |a| destroy(a.client),
        Client_PlatformName => |a| a.platform_name = Slice::of(PLATFORM.as_bytes()),
        Client_ProcessIndex => |a| a.process_index = 0,
        Client_PlatformVersion => |a| a.platform_version = Slice::of(env!("CARGO_PKG_VERSION").as_bytes()),
        Client_Devices => |a| a.devices = Slice::of(&get(a.client).devices),
        Client_AddressableDevices => |a| a.addressable_devices = Slice::of(&get(a.client).devices),
        Client_LookupDevice => |a| a.device = get(a.client).device(a.id.into())?,
        Client_LookupAddressableDevice => |a| a.addressable_device = get(a.client).device(a.local_hardware_id.into())?,
        Client_AddressableMemories => |a| a.addressable_memories = Slice::of(&get(a.client).memories),
        Client_DefaultDeviceAssignment => |a| {
            let count = a.num_replicas.saturating_mul(a.num_partitions);
            require!(_, count as usize <= a.default_assignment_size.min(get(a.client).devices.len()), "there are fewer than {count} devices");
            fill(a.default_assignment, 0..count)
        },

        DeviceDescription_Id => |a| a.id = get(a.device_description).id,
        DeviceDescription_ProcessIndex => |a| a.process_index = 0,
        DeviceDescription_Attributes => |a| (a.num_attributes, a.attributes) = (0, std::ptr::null()),
        DeviceDescription_Kind => |a| a.device_kind = Slice::of(PLATFORM.as_bytes()),
        DeviceDescription_DebugString => |a| a.debug_string = Slice::of(get(a.device_description).name.as_bytes()),
        DeviceDescription_ToString => |a| a.to_string = Slice::of(get(a.device_description).name.as_bytes()),
        Device_GetDescription => |a| a.device_description = a.device,
        Device_IsAddressable => |a| a.is_addressable = true,
        Device_LocalHardwareId => |a| a.local_hardware_id = get(a.device).id,
        Device_AddressableMemories => |a| a.memories = Slice::of(get(a.device).memories()),
        Device_DefaultMemory => |a| a.memory = get(a.device).memories()[0],

        Memory_Id => |a| a.id = get(get(a.memory).device[0]).id * MEMORY_KINDS.len() as i32 + get(a.memory).kind as i32,
        Memory_Kind => |a| a.kind = Slice::of(MEMORY_KINDS[get(a.memory).kind].as_bytes()),
        Memory_Kind_Id => |a| a.kind_id = get(a.memory).kind as i32,
        Memory_DebugString => |a| a.debug_string = Slice::of(MEMORY_KINDS[get(a.memory).kind].as_bytes()),
        Memory_ToString => |a| a.to_string = Slice::of(MEMORY_KINDS[get(a.memory).kind].as_bytes()),
        Memory_AddressableByDevices => |a| a.devices = Slice::of(&get(a.memory).device),
    }
}
