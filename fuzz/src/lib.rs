//! What the fuzz targets share: their limits, their seeds and a mutator of program text.

mod mutator;
pub mod readers;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use shlo_interpreter::Program;
use shlo_ops::tensor::memory;

pub use self::mutator::mutate_program;

/// Small enough that no op on tensors that fit takes long.
const TENSOR_BYTES: usize = 256 << 10;

/// The folder for one input for each place that panics, if the run is to go on after a panic.
static SURVEY: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let folder = PathBuf::from(env::var_os("SHLO_FUZZ_SURVEY")?);
    fs::create_dir_all(&folder).expect("SHLO_FUZZ_SURVEY names a folder");
    Some(folder)
});

/// Runs one `check` of `input` under the limits. A panic is a finding.
pub fn fuzz(input: &[u8], check: impl FnOnce()) {
    memory::set_limit(TENSOR_BYTES);
    let Some(folder) = &*SURVEY else { return check() };
    let input = input.to_vec();
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        let name = format!("{}-{:02x}", place.replace(['/', ':', '.'], "-"), hash(&input) % 3);
        let path = folder.join(name.trim_start_matches('-'));
        if fs::metadata(&path).map_or(true, |kept| kept.len() > input.len() as u64) {
            fs::write(&path, &input).ok();
            fs::write(path.with_extension("txt"), panic.to_string()).ok();
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(check)).ok();
}

/// The program in `input`, if it verifies.
pub fn verified(input: &[u8]) -> Option<Program> {
    shown(Program::parse(str::from_utf8(input).ok()?))
}

/// The value; or nothing, once the error has been put into words as a user would see it.
pub fn shown<T>(outcome: shlo_ops::Result<T>) -> Option<T> {
    outcome.map_err(|error| assert!(!error.to_string().is_empty())).ok()
}

/// The same on every run.
pub fn hash(input: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    hasher.finish()
}
