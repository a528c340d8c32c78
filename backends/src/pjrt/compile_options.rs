//! The few fields of XLA's `CompileOptionsProto` that say where a program runs.

use shlo_ops::distributed::Grid;
use shlo_ops::{Error, Result};

#[derive(Clone, Debug, PartialEq)]
pub struct CompileOptions {
    pub grid: Grid,
    /// Whether the program is written for whole tensors, and the compiler is to partition it.
    pub is_spmd: bool,
    /// The id of each process's device, by `replica * partitions + partition`. Empty if that is left open.
    pub devices: Vec<i64>,
}

/// The numbers of the fields.
const BUILD_OPTIONS: u64 = 3;
const REPLICAS: u64 = 4;
const PARTITIONS: u64 = 5;
const SPMD: u64 = 6;
const ASSIGNMENT: u64 = 9;
const COMPUTATION_DEVICES: u64 = 3;

impl CompileOptions {
    pub fn encode(&self) -> Vec<u8> {
        let Grid { replicas, partitions } = self.grid;
        let numbers = [(REPLICAS, replicas), (PARTITIONS, partitions), (SPMD, self.is_spmd.into())];
        let numbers = numbers.map(|(field, value)| number(field, value.into())).concat();
        // The device's ordinal is left to the assignment.
        message(
            BUILD_OPTIONS,
            &[number(1, u64::MAX), numbers, message(ASSIGNMENT, &self.assignment())].concat(),
        )
    }

    /// The `DeviceAssignmentProto`, which has a list of replicas for each partition.
    pub fn assignment(&self) -> Vec<u8> {
        let Grid { replicas, partitions } = self.grid;
        let replicas_of = |partition: usize| {
            let ids = self.devices.iter().skip(partition).step_by(partitions as usize);
            message(
                COMPUTATION_DEVICES,
                &message(1, &Vec::from_iter(ids.flat_map(|&id| varint(id as u64)))),
            )
        };
        let lists = (0..partitions as usize).flat_map(replicas_of).collect();
        [number(1, replicas.into()), number(2, partitions.into()), lists].concat()
    }

    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let read = || {
            let build = fields(bytes, BUILD_OPTIONS)?.pop().unwrap_or_default();
            let value = |field| {
                fields(build, field)?.pop().map_or(Some(0), |mut bytes| take_varint(&mut bytes))
            };
            let grid = Grid {
                replicas: value(REPLICAS)?.max(1).try_into().ok()?,
                partitions: value(PARTITIONS)?.max(1).try_into().ok()?,
            };
            let mut lists = Vec::new();
            for list in
                fields(fields(build, ASSIGNMENT)?.pop().unwrap_or_default(), COMPUTATION_DEVICES)?
            {
                let ids = fields(list, 1)?.concat();
                let mut ids = &ids[..];
                lists.push(Vec::from_iter(std::iter::from_fn(|| take_varint(&mut ids))));
            }
            let ids = (0..lists.first().map_or(0, Vec::len))
                .flat_map(|replica| lists.iter().map(move |ids| Some(*ids.get(replica)? as i64)));
            Some(Self { grid, is_spmd: value(SPMD)? != 0, devices: ids.collect::<Option<_>>()? })
        };
        read().ok_or_else(|| Error::invalid("the compile options are no CompileOptionsProto"))
    }
}

fn varint(mut value: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8);
    bytes
}

fn number(field: u64, value: u64) -> Vec<u8> {
    [varint(field << 3), varint(value)].concat()
}

fn message(field: u64, bytes: &[u8]) -> Vec<u8> {
    [&varint(field << 3 | 2), &varint(bytes.len() as u64), bytes].concat()
}

fn take_varint(bytes: &mut &[u8]) -> Option<u64> {
    let own = bytes.split_off(..=bytes.iter().take(10).position(|byte| byte & 0x80 == 0)?)?;
    Some(own.iter().rev().fold(0, |high, byte| high << 7 | u64::from(byte & 0x7f)))
}

/// The bytes of each value that a message has for `field`.
fn fields(mut bytes: &[u8], field: u64) -> Option<Vec<&[u8]>> {
    let mut found = Vec::new();
    while !bytes.is_empty() {
        let tag = take_varint(&mut bytes)?;
        let length = match tag & 7 {
            0 => 1 + bytes.iter().position(|byte| byte & 0x80 == 0)?,
            1 => 8,
            2 => take_varint(&mut bytes)? as usize,
            5 => 4,
            _ => return None,
        };
        let value = bytes.split_off(..length)?;
        found.extend((tag >> 3 == field).then_some(value));
    }
    Some(found)
}
