//! Executables, as PJRT asks about them and runs them. One that is loaded is no different.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use shlo_backends::pjrt::abi::{Handle, Program, Slice, kind};
use shlo_backends::pjrt::calls::*;
use shlo_backends::pjrt::compile_options::CompileOptions;
use shlo_ops::{Error, Result, require};

use crate::buffer::{Buffer, unshared};
use crate::callbacks;
use crate::client::MEMORY_KINDS;
use crate::compiled::Compiled;
use crate::objects::{Kind, destroy, fill, get, give, items, items_at, optional};
use crate::table::{DONE, Table, answers};

/// A program, with the lists that a client borrows in the form that it reads them.
pub struct Executable {
    compiled: Compiled,
    options: CompileOptions,
    devices: Vec<Handle<kind::Device>>,
    assignment: Vec<u8>,
    fingerprint: String,
    codes: Vec<i32>,
    dims: Vec<i64>,
    ranks: Vec<usize>,
    /// The addresses of the names of the results' memories, and their lengths.
    memory_kinds: (Vec<usize>, Vec<usize>),
    is_deleted: AtomicBool,
}

impl Kind for kind::Executable {
    type Object = Arc<Executable>;
}

fn compile(a: &mut Client_Compile) -> Result<()> {
    let (client, Program { code, format, .. }) = (get(a.client), &items_at(a.program, 1)[0]);
    if items(format) != b"mlir" {
        return Err(Error::unsupported(format!(
            "shlo runs StableHLO, not programs of the format `{}`",
            items(format).escape_ascii()
        )));
    }
    let mut options = CompileOptions::decode(items(&a.compile_options))?;
    options.grid.check_size()?;
    if options.devices.is_empty() {
        options.devices.extend(0..options.grid.processes() as i64);
    }
    require!(
        _,
        options.devices.len() == options.grid.processes(),
        "the devices do not fill the grid"
    );
    let compiled = Compiled::new(items(code), &options, &callbacks::added_to(&client.options))?;
    let (results, mut hasher) = (&compiled.results, DefaultHasher::new());
    (items(code), items(&a.compile_options)).hash(&mut hasher);
    a.executable = give(Arc::new(Executable {
        devices: options.devices.iter().map(|&id| client.device(id)).collect::<Result<_>>()?,
        assignment: options.assignment(),
        fingerprint: format!("{:016x}", hasher.finish()),
        codes: results.iter().map(|result| result.code).collect(),
        dims: results.iter().flat_map(|result| result.dims.clone()).collect(),
        ranks: results.iter().map(|result| result.dims.len()).collect(),
        memory_kinds: results
            .iter()
            .map(|result| MEMORY_KINDS[result.memory])
            .map(|kind| (kind.as_ptr().expose_provenance(), kind.len()))
            .unzip(),
        is_deleted: AtomicBool::new(false),
        compiled,
        options,
    }));
    Ok(())
}

fn execute(a: &mut LoadedExecutable_Execute) -> Result<()> {
    let own = get(a.executable);
    let lists = || {
        (0..a.num_devices).map(|device| {
            if a.num_args == 0 {
                &[]
            } else {
                items_at(items_at(a.argument_lists, a.num_devices)[device], a.num_args)
            }
        })
    };
    let arguments = lists()
        .map(|list| list.iter().map(|&buffer| get(buffer).value()).collect())
        .collect::<Result<_>>()?;
    let kept = items_at(a.options, usize::from(!a.options.is_null()))
        .first()
        .map_or(&[][..], |options| items(&options.non_donatable_input_indices));
    for &position in
        own.compiled.donated.iter().filter(|&&position| !kept.contains(&(position as i64)))
    {
        lists().filter_map(|list| list.get(position)).for_each(|&buffer| get(buffer).delete());
    }
    for (position, results) in own
        .compiled
        .run(arguments)?
        .into_iter()
        .enumerate()
        .filter(|(_, results)| !results.is_empty())
    {
        let memories = optional(a.execute_device).unwrap_or(get(own.devices[position])).memories();

        let results = results.into_iter().map(unshared).collect::<Result<Vec<_>>>()?;
        let buffers = results
            .into_iter()
            .zip(&own.compiled.results)
            .map(|(value, output)| Buffer::create(value, memories[output.memory]));
        fill(items_at(a.output_lists, a.num_devices)[position], buffers);
    }
    if !a.device_complete_events.is_null() {
        fill(a.device_complete_events, (0..a.num_devices).map(|_| DONE));
    }
    Ok(())
}

/// A client asks once for the length, and again with room for the text.
fn optimized_program(a: &mut Executable_OptimizedProgram) -> Result<()> {
    let (text, asked) = (get(a.executable).compiled.outline()?, &items_at(a.program, 1)[0]);
    let (start, room) = (asked.code.start, asked.code.len);
    if !start.is_null() {
        require!(_, room >= text.len(), "there is too little room for the program");
        fill(start.cast_mut(), text.bytes());
    }
    fill(
        a.program,
        [Program {
            code: Slice { start, len: text.len() },
            format: Slice::of(b"mlir"),
            ..Program::default()
        }],
    );
    Ok(())
}

extern "C" fn keep(_: usize) {}

pub fn answer(table: &mut Table) {
    table.set(compile);
    table.set(execute);
    table.set(optimized_program);
    answers! { table,
        Executable_Destroy => |a| destroy(a.executable),
        Executable_Name => |a| a.executable_name = Slice::of(get(a.executable).compiled.name.as_bytes()),
        Executable_NumReplicas => |a| a.num_replicas = get(a.executable).options.grid.replicas as usize,
        Executable_NumPartitions => |a| a.num_partitions = get(a.executable).options.grid.partitions as usize,
        Executable_NumOutputs => |a| a.num_outputs = get(a.executable).codes.len(),
        Executable_SizeOfGeneratedCodeInBytes => |a| a.size_in_bytes = 0,
        Executable_Fingerprint => |a| a.executable_fingerprint = Slice::of(get(a.executable).fingerprint.as_bytes()),
        Executable_OutputElementTypes => |a| a.output_types = Slice::of(&get(a.executable).codes),
        Executable_OutputDimensions => |a| {
            let Executable { dims, ranks, .. } = &**get(a.executable);
            (a.num_outputs, a.dims, a.dim_sizes) = (ranks.len(), dims.as_ptr(), ranks.as_ptr())
        },
        Executable_OutputMemoryKinds => |a| {
            let (names, lengths) = &get(a.executable).memory_kinds;
            (a.num_outputs, a.memory_kinds, a.memory_kind_sizes) = (names.len(), names.as_ptr().cast(), lengths.as_ptr())
        },
        LoadedExecutable_Destroy => |a| destroy(a.executable),
        LoadedExecutable_GetExecutable => |a| a.executable = give(get(a.loaded_executable).clone()),
        LoadedExecutable_AddressableDevices => |a| a.addressable_devices = Slice::of(&get(a.executable).devices),
        LoadedExecutable_Delete => |a| get(a.executable).is_deleted.store(true, Relaxed),
        LoadedExecutable_IsDeleted => |a| a.is_deleted = get(a.executable).is_deleted.load(Relaxed),
        LoadedExecutable_GetDeviceAssignment => |a| {
            a.serialized_bytes = Slice::of(&get(a.executable).assignment);
            (a.serialized_device_assignment, a.serialized_device_assignment_deleter) = (0, Some(keep as extern "C" fn(usize)))
        },
    }
}
