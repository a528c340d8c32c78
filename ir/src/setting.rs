//! How a message names a setting: as the libraries do, or as the command's flag.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static AS_FLAGS: AtomicBool = AtomicBool::new(false);

/// The setting called `name`, as the user of this process knows it.
pub fn setting(name: &str) -> String {
    if AS_FLAGS.load(Relaxed) {
        format!("--{}", name.replace('_', "-"))
    } else {
        format!("`{name}`")
    }
}

/// For the command, whose users know each setting as a flag of the same name.
pub fn name_settings_as_flags() {
    AS_FLAGS.store(true, Relaxed);
}
