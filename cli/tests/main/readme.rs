//! The README's commands work, and its links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::{SHLO, Sandbox};

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn read(path: &str) -> String {
    fs::read_to_string(in_repository(path)).unwrap()
}

#[test]
fn every_command_runs() {
    let sandbox = Sandbox::with(&[("examples/attention.mlir", &read("examples/attention.mlir"))]);
    let readme = read("README.md");
    let blocks = readme.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let commands: Vec<_> =
        blocks.flat_map(str::lines).map(|line| line.split(" #").next().unwrap().trim()).collect();
    assert!(!commands.is_empty());
    for command in commands {
        let command = command.replace("cargo run --release --", "shlo");
        if command.starts_with("shlo ") {
            sandbox.run(&command.replace("'shlo serve'", &format!("\"'{SHLO}' serve\""))).exits(0);
        } else {
            // Building and installing cannot happen inside a test.
            let is_run = |line: &str| line.trim_start().starts_with(&command);
            assert!(read(".ci/run").lines().any(is_run), ".ci/run does not run `{command}`");
        }
    }
}

#[test]
fn it_links_to_every_page_and_to_nothing_that_is_missing() {
    let readme = read("README.md");
    let links: Vec<_> =
        readme.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap()).collect();
    links.iter().for_each(|link| assert!(in_repository(link).exists(), "{link} is missing"));
    for entry in fs::read_dir(in_repository("docs")).unwrap() {
        let page = format!("docs/{}", entry.unwrap().file_name().display());
        assert!(!page.ends_with(".md") || links.contains(&&*page), "{page} has no link");
    }
}
