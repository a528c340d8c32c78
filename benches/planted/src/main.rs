//! Plants one bug at a time in a proxy around `shlo serve`, and sees whether `conform` and `fuzz` fail.
//!
//! `shlo-planted SHLO [PART-OF-A-NAME]`

mod bugs;
mod proxy;
mod site;

use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value as Json;

use self::bugs::BUGS;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [shlo, "--plant", bug] => proxy::serve(shlo, Some(BUGS[bug.parse::<usize>()?].1), None),
        [shlo, "--record", log] => proxy::serve(shlo, None, Some(Path::new(log))),
        [shlo] => measure(shlo, ""),
        [shlo, part] => measure(shlo, part),
        _ => Err("usage: shlo-planted SHLO [PART-OF-A-NAME]".into()),
    }
}

fn measure(shlo: &str, part: &str) -> Result<()> {
    let (folder, own) = (tempfile::tempdir()?, env::current_exe()?.display().to_string());
    let run = |words: &[&str], proxy: [&str; 2]| -> Result<Json> {
        let runner = shlex::try_join([&own, shlo].into_iter().chain(proxy))?;
        let output = Command::new(shlo)
            .args(words)
            .args(["--json", "--runner", &runner])
            .stderr(Stdio::null())
            .output()?;
        Ok(serde_json::from_slice(&output.stdout)?)
    };
    let list = |json: &Json, key: &str| {
        json[key].as_array().cloned().ok_or_else(|| format!("shlo says {json}"))
    };
    let has_failed = |case: &Json| case["status"] == "failed";

    // A case that a bug does not touch passes, so one honest run tells which cases to run for each.
    let log = folder.path().join("log").display().to_string();
    let cases = list(&run(&["conform"], ["--record", &log])?, "cases")?;
    let touching: Vec<Vec<usize>> = fs::read_to_string(log)?
        .lines()
        .map(serde_json::from_str)
        .collect::<serde_json::Result<_>>()?;
    if cases.iter().any(has_failed) || cases.len() != touching.len() {
        return Err("the honest proxy does not get and pass each case once".into());
    }

    println!(
        "| Bug | Cases touched | `conform` fails | `fuzz` fails at program |\n|---|--:|--:|--:|"
    );
    let (mut bugs, mut by_conform, mut by_fuzz) = (0, 0, 0);
    for (number, (name, _)) in BUGS.iter().enumerate().filter(|(_, (name, _))| name.contains(part))
    {
        let touched = cases.iter().zip(&touching).filter(|(_, bugs)| bugs.contains(&number));
        let names: Vec<_> = touched.filter_map(|(case, _)| case["name"].as_str()).collect();
        let words: Vec<_> =
            ["conform"].into_iter().chain(names.iter().flat_map(|name| ["--case", name])).collect();
        let (proxy, failures) = (
            ["--plant", &number.to_string()],
            folder.path().join(number.to_string()).display().to_string(),
        );
        let outcomes =
            if names.is_empty() { Vec::new() } else { list(&run(&words, proxy)?, "cases")? };
        let failed = outcomes.iter().filter(|case| has_failed(case)).count();
        let fuzzed =
            list(&run(&["fuzz", "--max-failures", "1", "-o", &failures], proxy)?, "failures")?;
        let seed = fuzzed.first().map_or("none".to_owned(), |failure| failure["seed"].to_string());
        println!("| {name} | {} | {failed} | {seed} |", names.len());
        (bugs, by_conform, by_fuzz) =
            (bugs + 1, by_conform + usize::from(failed > 0), by_fuzz + fuzzed.len());
    }
    println!("\nOf {bugs} bugs, conform catches {by_conform} and fuzz {by_fuzz}.");
    Ok(())
}
