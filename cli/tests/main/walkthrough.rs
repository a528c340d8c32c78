//! The commands of the walk from a failing model to a one-op report print what the docs show.

use std::path::Path;

use crate::sandbox::{Finished, SHLO, Sandbox};

#[test]
fn the_walk_in_the_docs_runs_as_shown() {
    let page =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/transforms.md"))
            .unwrap();
    let walk =
        page.split("\n## ").find(|section| section.starts_with("From a failing model")).unwrap();
    let folder = Path::new(SHLO).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    let (sandbox, mut commands) = (Sandbox::with(&[]), 0);
    let parts: Vec<_> = walk.split("```").collect();
    for pair in parts.chunks_exact(2) {
        let (language, block) = pair[1].split_once('\n').unwrap();
        if language != "console" {
            // The text before a file ends with its name.
            sandbox.write(pair[0].rsplit('`').nth(1).unwrap(), block);
            continue;
        }
        for exchange in format!("\n{block}").split("\n$ ").skip(1) {
            let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let finished =
                Finished::from(sandbox.command(command).env("PATH", &path).output().unwrap());
            let (out, shown) = (finished.out.trim_end(), shown.trim_end());
            // An ellipsis stands for lines that are left out.
            let agrees = shown
                .split_once('…')
                .map_or(out == shown, |(start, end)| out.starts_with(start) && out.ends_with(end));
            assert!(agrees, "{command}\n{finished:#?}");
            commands += 1;
        }
    }
    assert!(commands >= 7);
}
