//! Lets cargo link the module on macOS without maturin, as it does beside the PJRT plugin.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
