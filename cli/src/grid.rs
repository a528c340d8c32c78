//! The flags that run a program as each process of a grid, and connect its feeds.

use std::num::NonZero;
use std::path::PathBuf;

use clap::Args;
use shlo_files::{self as files, Paths, Role, Staged};
use shlo_interpreter::Executable;
use shlo_ops::distributed::{Feeds, Grid};
use shlo_ops::{Error, Result, Tensor, Type, Value};

#[derive(Args)]
#[group(multiple = true, conflicts_with_all = ["trace", "dump", "profile", "chrome_trace", "plugin"])]
pub(crate) struct Processes {
    /// Simulate N replicas; the inputs and the results are then each process's in turn
    #[arg(long, value_name = "N")]
    replicas: Option<NonZero<u32>>,
    /// Simulate N partitions of each replica
    #[arg(long, value_name = "N")]
    partitions: Option<NonZero<u32>>,
    /// A file of the tensors that infeed reads, in order; may be repeated
    #[arg(long, value_name = "FILE")]
    infeed: Vec<PathBuf>,
    /// Write the tensors that outfeed was given to this file
    #[arg(long, value_name = "FILE")]
    outfeed: Option<PathBuf>,
}

/// A grid, and what its processes are to read.
pub(crate) struct Launch {
    grid: Grid,
    infeed: Vec<Tensor>,
}

impl Processes {
    /// `None` if no flag is given.
    pub(crate) fn launch(&self) -> Result<Option<Launch>> {
        if self.replicas.or(self.partitions).is_none()
            && self.infeed.is_empty()
            && self.outfeed.is_none()
        {
            return Ok(None);
        }
        let [replicas, partitions] =
            [self.replicas, self.partitions].map(|n| n.map_or(1, NonZero::get));
        let grid = Grid { replicas, partitions };
        grid.check_size()?;
        if let Some(path) = &self.outfeed {
            files::Format::of(path)?;
        }
        let mut infeed = Vec::new();
        for path in &self.infeed {
            let untyped = || {
                Error::invalid("an infeed's file must tell its element types; use .safetensors")
                    .context(path.display())
            };
            for stored in files::read(path)? {
                infeed.push(stored.as_stored().ok_or_else(untyped)?);
            }
        }
        Ok(Some(Launch { grid, infeed }))
    }

    pub(crate) fn add_to(&self, paths: Paths) -> Paths {
        paths.reads(&self.infeed).writes(&self.outfeed)
    }

    pub(crate) fn stage_outfeed(&self, tensors: Vec<Tensor>) -> Result<Option<Staged>> {
        self.outfeed
            .as_ref()
            .map(|path| files::stage(path, &Role::Result.keyed(tensors)))
            .transpose()
    }
}

impl Launch {
    /// `types`, once for each process.
    pub(crate) fn for_each(&self, types: &[Type]) -> Vec<Type> {
        (0..self.grid.processes()).flat_map(|_| types).cloned().collect()
    }

    /// The results and the outfeed of each process in turn.
    pub(crate) fn run(
        &self,
        executable: &Executable,
        arguments: &[Value],
    ) -> Result<(Vec<Value>, Vec<Tensor>)> {
        let count = executable.argument_types().len();
        let own = |id: usize| arguments[id * count..][..count].to_vec();
        let arguments: Vec<_> = (0..self.grid.processes()).map(own).collect();
        let feeds = Feeds::new(self.infeed.iter().cloned());
        let results = executable.run_on_grid(self.grid, &arguments, &feeds)?;
        Ok((results.concat(), feeds.take_outfeed()))
    }
}
