//! Plugins: shared libraries that supply kernels for some of a program's ops.
//!
//! A plugin is loaded by a second shlo process, its *host*, so that nothing it does can end this one.

mod abi;
mod attach;
mod attributes;
mod backend;
mod buffer;

mod client;
mod host;
mod kernel;
mod messages;
mod splice;

pub use self::attach::{Attached, Taken, Tally};
pub use self::backend::PluginBackend;

pub use self::client::{Plugin, set_shlo_command};
pub use self::host::host;
pub use self::kernel::Kernel;
pub(crate) use self::{abi::open, client::shlo_command};

/// The text of `shlo_plugin.h`.
pub const HEADER: &str = include_str!("../../include/shlo_plugin.h");
