//! Lists the files of `vectors/`, so that the library can embed them.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=vectors");
    let mut names = Vec::new();
    for entry in fs::read_dir("vectors")? {
        names.extend(entry?.file_name().into_string().ok().filter(|name| name.ends_with(".yaml")));
    }
    names.sort();
    let entry = |name| {
        format!(
            r#"("{name}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/vectors/{name}"))),"#
        )
    };
    let list = format!("&[{}]", names.iter().map(entry).collect::<String>());
    fs::write(
        PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it")).join("vectors.rs"),
        list,
    )
}
