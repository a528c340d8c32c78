//! Transfers from one process to another, and the checks of ops that are ordered by a token.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::collective::{output_checked, zeros};
use super::groups::{ChannelHandle, Strategy, off_the_grid};
use super::scheduler::Queue;
use super::{Grid, Process};
use crate::prelude::*;

/// A value of `channel_type`, and its name.
type ChannelType = (i64, &'static str);
const DEVICE_TO_DEVICE: ChannelType = (1, "DEVICE_TO_DEVICE");
pub(super) const DEVICE_TO_HOST: ChannelType = (2, "DEVICE_TO_HOST");
pub(super) const HOST_TO_DEVICE: ChannelType = (3, "HOST_TO_DEVICE");

/// Who sends to whom.
pub struct Route {
    /// The op that waits, as a deadlock names it.
    op: &'static str,
    channel: i64,
    /// Sources and their targets. `None` for a channel that any process may write and read.
    pairs: Option<(Vec<[usize; 2]>, Strategy)>,
}

impl Route {
    /// Checks `source_target_pairs`, against the grid too if the module declares one.
    pub(super) fn between_devices(
        op: &Signature,
        name: &'static str,
        channel: i64,
        source_target_pairs: &Tensor,
        strategy: Strategy,
    ) -> Result<Self> {
        require!(
            C1,
            matches!(source_target_pairs.shape(), [_, 2])
                && source_target_pairs.element_type() == ElementType::I64,
            "source_target_pairs must be a matrix of i64 with 2 columns, not a {}",
            source_target_pairs.ty()
        );
        let (mut sources, mut targets, mut pairs) =
            (FxHashSet::default(), FxHashSet::default(), Vec::new());
        for &[source, target] in source_target_pairs.data::<i64>().as_chunks().0 {
            require!(
                C2,
                sources.insert(source),
                "source_target_pairs have the source {source} twice"
            );
            require!(
                C3,
                targets.insert(target),
                "source_target_pairs have the target {target} twice"
            );
            require!(
                C4,
                source >= 0 && target >= 0,
                "the pair [{source}, {target}] has a negative id"
            );
            pairs.push([source as usize, target as usize]);
        }
        let route = Self { op: name, channel, pairs: Some((pairs, strategy)) };
        Grid::declared(op.module).map_or(Ok(()), |grid| route.check(grid))?;
        Ok(route)
    }

    /// The route of a `send` or a `recv`. `host` is the type that a host transfer's channel needs.
    pub(super) fn of_channel(
        op: &Signature,
        channel: &ChannelHandle,
        host: Option<ChannelType>,
        source_target_pairs: Option<&Tensor>,
    ) -> Result<Self> {
        let (wanted, name) = host.unwrap_or(DEVICE_TO_DEVICE);
        require!(
            C5,
            channel.kind == wanted,
            "is_host_transfer is {}, so the channel's type must be {wanted} ({name}), not {}",
            host.is_some(),
            channel.kind
        );
        let shared = Self { op: "recv", channel: channel.handle, pairs: None };
        let Some(pairs) =
            source_target_pairs.filter(|pairs| pairs.rank() != 1 || !pairs.is_empty())
        else {
            return Ok(shared);
        };
        let strategy = Strategy::of_channel(channel.handle);
        let route = Self::between_devices(op, shared.op, channel.handle, pairs, strategy)?;
        Ok(if host.is_some() || pairs.is_empty() { shared } else { route })
    }

    fn check(&self, grid: Grid) -> Result<()> {
        let Some((pairs, strategy)) = &self.pairs else { return Ok(()) };
        pairs.as_flattened().iter().try_for_each(|&id| strategy.check_id("C4", id, grid))
    }

    /// The queue for which `process` is the source (`end` 0) or the target (`end` 1), if any.
    fn queue(&self, process: &Process, end: usize) -> Result<Option<Queue>> {
        self.check(process.grid()).map_err(off_the_grid)?;
        let queue =
            |ends| Queue { op: self.op, channel: self.channel, ends, group: Arc::default() };
        let Some((pairs, strategy)) = &self.pairs else { return Ok(Some(queue(None))) };
        let pair = pairs.iter().find(|pair| pair[end] == strategy.id_of(process));
        Ok(pair
            .map(|pair| strategy.expand(pair, process))
            .map(|ends| queue(Some((ends[0], ends[1])))))
    }

    /// Sends `tensors` to the target of the running process, if it has one.
    pub(super) fn send(&self, io: &mut Io, tensors: Vec<Tensor>) -> Result<()> {
        let process = io.executor.process();
        if let Some(queue) = self.queue(process, 0)? {
            process.scheduler.send(queue, tensors.into());
        }
        Ok(())
    }

    /// Gives, as the next results, the `count` tensors from the source of the running process, or
    /// zeros if it has none.
    pub(super) fn receive(&self, io: &mut Io, count: usize) -> Result<()> {
        let process = io.executor.process();
        let Some(queue) = self.queue(process, 1)? else {
            return (0..count).try_for_each(|index| io.output(zeros(io, index)?));
        };
        let tensors = process.scheduler.receive(process.id, queue)?;
        if tensors.len() != count {
            return Err(Error::runtime(format!(
                "{} takes {count} tensors, but {} were sent",
                self.op,
                tensors.len()
            )));
        }
        output_checked(io, &tensors)
    }
}

/// Checks that the only operand is a token.
pub(super) fn check_token(op: &Signature) -> Result<()> {
    require!(
        I1,
        op.operands == [Type::Token],
        "the only operand must be a token, not ({})",
        joined(&op.operands)
    );
    Ok(())
}

/// Checks that `types` are tensors and then a token. The labels, which may be empty, are those for
/// no types at all, for the tensors and for the token.
pub(super) fn check_payload_and_token(
    [any, tensors, token]: [&str; 3],
    role: &str,
    types: &[Type],
) -> Result<()> {
    let broken = match types.split_last() {
        None => any,
        Some((last, _)) if *last != Type::Token => token,
        Some((_, payload)) if payload.iter().any(|ty| ty.as_tensor().is_none()) => tensors,
        Some(_) => return Ok(()),
    };
    let message = format!("the {role}s must be tensors and then a token, not ({})", joined(types));
    Err(if broken.is_empty() {
        Error::invalid(message)
    } else {
        Error::constraint(broken, message)
    })
}
