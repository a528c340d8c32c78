//! The functions of the PJRT C API in the order of its table, with the arguments of those that shlo uses.
//!
//! A `Slice` stands for a pointer and the size after it.

#![allow(non_camel_case_types)]

use super::abi::kind::{Buffer, Client, Device, Error, Event, Executable, Memory};
use super::abi::{
    Call, ExecuteOptions, Handle, Header, Layout, NamedValue, OnReady, Program, Slice,
};

macro_rules! calls {
    ($($name:ident $({ $($field:ident: $ty:ty),* })?,)*) => {
        enum Position { $($name),* }

        pub const NAMES: &[&str] = &[$(stringify!($name)),*];

        $(calls!(@arguments $name $({ $($field: $ty),* })?);)*

        /// Each struct's name and size, and the offsets of its fields.
        #[cfg(test)]
        pub(super) const LAYOUTS: &[(&str, usize, &[(&str, usize)])] = &[
            $($((stringify!($name), size_of::<$name>(), &[$((stringify!($field), std::mem::offset_of!($name, $field))),*]),)?)*
        ];
    };
    (@arguments $name:ident) => { const _: Position = Position::$name; };
    (@arguments $name:ident { $($field:ident: $ty:ty),* }) => {
        #[repr(C)]
        #[derive(Default)]
        pub struct $name { pub header: Header<Self>, $(pub $field: $ty),* }

        impl Call for $name {
            const POSITION: usize = Position::$name as usize;
        }
    };
}

calls! {
    Error_Destroy { error: Handle<Error> },
    Error_Message { error: Handle<Error>, message: Slice<u8> },
    Error_GetCode { error: Handle<Error>, code: i32 },
    Plugin_Initialize {},
    Plugin_Attributes { attributes: Slice<NamedValue> },
    Event_Destroy { event: Handle<Event> },
    Event_IsReady { event: Handle<Event>, is_ready: bool },
    Event_Error { event: Handle<Event> },
    Event_Await { event: Handle<Event> },
    Event_OnReady { event: Handle<Event>, callback: Option<OnReady>, user_arg: usize },
    Client_Create {
        create_options: Slice<NamedValue>, kv_get_callback: [usize; 4], client: Handle<Client>,
        kv_try_get_callback: [usize; 2]
    },
    Client_Destroy { client: Handle<Client> },
    Client_PlatformName { client: Handle<Client>, platform_name: Slice<u8> },
    Client_ProcessIndex { client: Handle<Client>, process_index: i32 },
    Client_PlatformVersion { client: Handle<Client>, platform_version: Slice<u8> },
    Client_Devices { client: Handle<Client>, devices: Slice<Handle<Device>> },
    Client_AddressableDevices { client: Handle<Client>, addressable_devices: Slice<Handle<Device>> },
    Client_LookupDevice { client: Handle<Client>, id: i32, device: Handle<Device> },
    Client_LookupAddressableDevice {
        client: Handle<Client>, local_hardware_id: i32, addressable_device: Handle<Device>
    },
    Client_AddressableMemories { client: Handle<Client>, addressable_memories: Slice<Handle<Memory>> },
    Client_Compile {
        client: Handle<Client>, program: *const Program, compile_options: Slice<u8>,
        executable: Handle<Executable>
    },
    Client_DefaultDeviceAssignment {
        client: Handle<Client>, num_replicas: i32, num_partitions: i32, default_assignment_size: usize,
        default_assignment: *mut i32
    },
    Client_BufferFromHostBuffer {
        client: Handle<Client>, data: *const u8, r#type: i32, dims: Slice<i64>, byte_strides: Slice<i64>,
        host_buffer_semantics: i32, device: Handle<Device>, memory: Handle<Memory>,
        device_layout: *const Layout, done_with_host_buffer: Handle<Event>, buffer: Handle<Buffer>
    },
    DeviceDescription_Id { device_description: Handle<Device>, id: i32 },
    DeviceDescription_ProcessIndex { device_description: Handle<Device>, process_index: i32 },
    DeviceDescription_Attributes {
        device_description: Handle<Device>, num_attributes: usize, attributes: *const NamedValue
    },
    DeviceDescription_Kind { device_description: Handle<Device>, device_kind: Slice<u8> },
    DeviceDescription_DebugString { device_description: Handle<Device>, debug_string: Slice<u8> },
    DeviceDescription_ToString { device_description: Handle<Device>, to_string: Slice<u8> },
    Device_GetDescription { device: Handle<Device>, device_description: Handle<Device> },
    Device_IsAddressable { device: Handle<Device>, is_addressable: bool },
    Device_LocalHardwareId { device: Handle<Device>, local_hardware_id: i32 },
    Device_AddressableMemories { device: Handle<Device>, memories: Slice<Handle<Memory>> },
    Device_DefaultMemory { device: Handle<Device>, memory: Handle<Memory> },
    Device_MemoryStats,
    Memory_Id { memory: Handle<Memory>, id: i32 },
    Memory_Kind { memory: Handle<Memory>, kind: Slice<u8> },
    Memory_DebugString { memory: Handle<Memory>, debug_string: Slice<u8> },
    Memory_ToString { memory: Handle<Memory>, to_string: Slice<u8> },
    Memory_AddressableByDevices { memory: Handle<Memory>, devices: Slice<Handle<Device>> },
    Executable_Destroy { executable: Handle<Executable> },
    Executable_Name { executable: Handle<Executable>, executable_name: Slice<u8> },
    Executable_NumReplicas { executable: Handle<Executable>, num_replicas: usize },
    Executable_NumPartitions { executable: Handle<Executable>, num_partitions: usize },
    Executable_NumOutputs { executable: Handle<Executable>, num_outputs: usize },
    Executable_SizeOfGeneratedCodeInBytes { executable: Handle<Executable>, size_in_bytes: i64 },
    Executable_GetCostAnalysis,
    Executable_OutputMemoryKinds {
        executable: Handle<Executable>, num_outputs: usize, memory_kinds: *const *const u8,
        memory_kind_sizes: *const usize
    },
    Executable_OptimizedProgram { executable: Handle<Executable>, program: *mut Program },
    Executable_Serialize,
    LoadedExecutable_Destroy { executable: Handle<Executable> },
    LoadedExecutable_GetExecutable { loaded_executable: Handle<Executable>, executable: Handle<Executable> },
    LoadedExecutable_AddressableDevices {
        executable: Handle<Executable>, addressable_devices: Slice<Handle<Device>>
    },
    LoadedExecutable_Delete { executable: Handle<Executable> },
    LoadedExecutable_IsDeleted { executable: Handle<Executable>, is_deleted: bool },
    LoadedExecutable_Execute {
        executable: Handle<Executable>, options: *const ExecuteOptions,
        argument_lists: *const *const Handle<Buffer>, num_devices: usize, num_args: usize,
        output_lists: *const *mut Handle<Buffer>, device_complete_events: *mut Handle<Event>,
        execute_device: Handle<Device>
    },
    Executable_DeserializeAndLoad,
    LoadedExecutable_Fingerprint,
    Buffer_Destroy { buffer: Handle<Buffer> },
    Buffer_ElementType { buffer: Handle<Buffer>, r#type: i32 },
    Buffer_Dimensions { buffer: Handle<Buffer>, dims: Slice<i64> },
    Buffer_UnpaddedDimensions { buffer: Handle<Buffer>, unpadded_dims: Slice<i64> },
    Buffer_DynamicDimensionIndices { buffer: Handle<Buffer>, dynamic_dim_indices: Slice<usize> },
    Buffer_GetMemoryLayout { buffer: Handle<Buffer>, layout: Layout },
    Buffer_OnDeviceSizeInBytes { buffer: Handle<Buffer>, on_device_size_in_bytes: usize },
    Buffer_Device { buffer: Handle<Buffer>, device: Handle<Device> },
    Buffer_Memory { buffer: Handle<Buffer>, memory: Handle<Memory> },
    Buffer_Delete { buffer: Handle<Buffer> },
    Buffer_IsDeleted { buffer: Handle<Buffer>, is_deleted: bool },
    Buffer_CopyToDevice { buffer: Handle<Buffer>, dst_device: Handle<Device>, dst_buffer: Handle<Buffer> },
    Buffer_ToHostBuffer {
        src: Handle<Buffer>, host_layout: *const Layout, dst: *mut u8, dst_size: usize, event: Handle<Event>
    },
    Buffer_IsOnCpu { buffer: Handle<Buffer>, is_on_cpu: bool },
    Buffer_ReadyEvent { buffer: Handle<Buffer>, event: Handle<Event> },
    Buffer_UnsafePointer { buffer: Handle<Buffer>, buffer_pointer: usize },
    Buffer_IncreaseExternalReferenceCount,
    Buffer_DecreaseExternalReferenceCount,
    Buffer_OpaqueDeviceMemoryDataPointer,
    CopyToDeviceStream_Destroy,
    CopyToDeviceStream_AddChunk,
    CopyToDeviceStream_TotalBytes,
    CopyToDeviceStream_GranuleSize,
    CopyToDeviceStream_CurrentBytes,
    TopologyDescription_Create,
    TopologyDescription_Destroy,
    TopologyDescription_PlatformName,
    TopologyDescription_PlatformVersion,
    TopologyDescription_GetDeviceDescriptions,
    TopologyDescription_Serialize,
    TopologyDescription_Attributes,
    Compile,
    Executable_OutputElementTypes { executable: Handle<Executable>, output_types: Slice<i32> },
    Executable_OutputDimensions {
        executable: Handle<Executable>, num_outputs: usize, dims: *const i64, dim_sizes: *const usize
    },
    Buffer_CopyToMemory { buffer: Handle<Buffer>, dst_memory: Handle<Memory>, dst_buffer: Handle<Buffer> },
    Client_CreateViewOfDeviceBuffer,
    Executable_Fingerprint { executable: Handle<Executable>, executable_fingerprint: Slice<u8> },
    Client_TopologyDescription,
    Executable_GetCompiledMemoryStats,
    Memory_Kind_Id { memory: Handle<Memory>, kind_id: i32 },
    ExecuteContext_Create,
    ExecuteContext_Destroy,
    Buffer_CopyRawToHost,
    AsyncHostToDeviceTransferManager_Destroy,
    AsyncHostToDeviceTransferManager_TransferData,
    Client_CreateBuffersForAsyncHostToDevice,
    AsyncHostToDeviceTransferManager_RetrieveBuffer,
    AsyncHostToDeviceTransferManager_Device,
    AsyncHostToDeviceTransferManager_BufferCount,
    AsyncHostToDeviceTransferManager_BufferSize,
    AsyncHostToDeviceTransferManager_SetBufferError,
    AsyncHostToDeviceTransferManager_AddMetadata,
    Client_DmaMap,
    Client_DmaUnmap,
    Client_CreateUninitializedBuffer,
    Client_UpdateGlobalProcessInfo,
    TopologyDescription_Deserialize,
    Client_CreateAliasBuffer,
    Client_FulfillAliasBuffer,
    LoadedExecutable_GetDeviceAssignment {
        executable: Handle<Executable>, serialized_bytes: Slice<u8>, serialized_device_assignment: usize,
        serialized_device_assignment_deleter: Option<extern "C" fn(usize)>
    },
}
