//! `shlo conform` on runners that misbehave, and `shlo serve`.

use std::time::Duration;

use rstest::rstest;
use serde_json::{Value, json};

use crate::conform::OWN;
use crate::sandbox::Sandbox;

const CONFORM: &str = "shlo conform --suite own --no-builtin --runner 'sh runner.sh'";

/// A runner that starts a child and meets its first request with `behaviour`. Started again, it is shlo.
pub fn sandbox(behaviour: &str) -> Sandbox {
    let script = format!(
        r#"
        if [ -e pids ]; then exec "$SHLO" serve; fi
        sleep 600 &
        echo $$ $! > pids
        echo '{{"protocol": 1, "name": "<b>odd</b>"}}'
        read -r request
        : > asked
        {behaviour}
        "$SHLO" serve | {{ read -r greeting; cat; }}
        "#
    );
    Sandbox::with(&[("own/negate.yaml", OWN), ("runner.sh", &script)])
}

pub fn wait_for(holds: impl Fn() -> bool) {
    let mut attempts = (0..3000).map(|_| std::thread::sleep(Duration::from_millis(20)));
    assert!(attempts.any(|()| holds()), "it never came about");
}

/// Waits for the runner and its child to be dead: gone, or zombies that their new parent has not reaped.
pub fn wait_until_gone(sandbox: &Sandbox) {
    for pid in sandbox.read("pids").split_whitespace() {
        let is_zombie = || {
            std::fs::read_to_string(format!("/proc/{pid}/stat"))
                .is_ok_and(|stat| stat.contains(") Z "))
        };
        wait_for(|| {
            is_zombie() || sandbox.run(&format!("sh -c 'kill -0 {pid}'")).status != Some(0)
        });
    }
}

fn reply(fields: &str) -> String {
    format!("printf '%s\\n' '{{{fields}}}'")
}

fn result(ty: &str, data: &str) -> String {
    reply(&format!(r#""id": 1, "results": [{{"type": "{ty}", "data": "{data}"}}]"#))
}

#[rstest]
#[case::exits("echo out of luck >&2; exit 3".to_owned(), "crashed (exit status: 3); its standard error ends:\nout of luck")]
#[case::is_killed("kill -KILL $$".to_owned(), "SIGKILL")]
#[case::floods("exec cat /dev/zero".to_owned(), "flooded its output")]
#[case::babbles("exec yes".to_owned(), "this line is no reply")]
#[case::wrong_id(reply(r#""id": 9, "results": []"#), "the reply has id 9, not 1")]
#[case::wrong_count(reply(r#""id": 1, "results": []"#), "expected 1 results, but 0 came")]
#[case::wrong_type(
    result("tensor<2xi32>", "AAAAAAAAAAA="),
    "expected tensor<2xf32>, but got tensor<2xi32>"
)]
#[case::wrong_length(result("tensor<2xf32>", "AAAA"), "takes 8 bytes, but 3 came")]
#[case::wrong_value(result("tensor<2xf32>", "AAAAAAAAAAA="), "2 of 2 elements wrong")]
#[case::refuses(reply(r#""id": 1, "invalid": "no""#), "called a valid program invalid: no")]
fn a_bad_answer_fails_one_case_and_leaves_no_process(
    #[case] behaviour: String,
    #[case] cause: &str,
) {
    let sandbox = sandbox(&behaviour);
    let json = sandbox.run(&format!("{CONFORM} --json")).exits(1).json();
    assert_eq!(
        [&json["cases"][0]["status"], &json["cases"][1]["status"]],
        ["failed", "passed"],
        "{json}"
    );
    assert!(json["cases"][0]["message"].as_str().unwrap().contains(cause), "{json}");
    wait_until_gone(&sandbox);
}

#[rstest]
#[case::silently("wait")]
#[case::loudly("yes >&2")]
fn a_runner_that_hangs_is_restarted(#[case] behaviour: &str) {
    let sandbox = sandbox(behaviour);
    sandbox
        .run(&format!("{CONFORM} --timeout 3"))
        .exits(1)
        .says("timed out")
        .says("1 passed, 1 failed");
    wait_until_gone(&sandbox);
}

#[rstest]
#[case::unsupported("unsupported", "", "", 0, "1 unsupported")]
#[case::strict("unsupported", "", "--strict", 1, "UNSUPPORTED negate/one/f32")]
#[case::nothing_passed("unsupported", "", "--type f32", 1, "Nothing passed")]
#[case::optional("error", "optional", "", 0, "1 excused")]
#[case::optional_demanded("error", "optional", "--optional", 1, "1 failed")]
#[case::invalid("unsupported", "", "--invalid", 0, "2 passed")]
fn flags_decide_what_fails_the_run(
    #[case] key: &str,
    #[case] tag: &str,
    #[case] flags: &str,
    #[case] status: i32,
    #[case] text: &str,
) {
    let sandbox = sandbox(&reply(&format!(r#""id": 1, "{key}": "why""#)));
    sandbox.write(
        "own/negate.yaml",
        OWN.replace("types: [f32]", &format!("types: [f32]\n    tags: [{tag}]")),
    );
    sandbox.run(&format!("{CONFORM} {flags}")).exits(status).says(text);
}

#[test]
fn a_runners_text_stays_text_in_every_report() {
    let sandbox =
        sandbox(&reply(r#""id": 1, "error": "<script>\"&\u001b[2J\u0000]]>\n::error::x""#));
    let finished = sandbox
        .run(&format!("{CONFORM} --junit out.xml --html out.html --write-xfail out.txt"))
        .exits(1);
    assert!(
        !finished.out.contains(['\u{1b}', '\0']) && finished.out.contains("\n  | ::error::x\n")
    );
    for report in [sandbox.read("out.xml"), sandbox.read("out.html")] {
        assert!(
            report.contains("&lt;script&gt;&quot;&amp;\u{fffd}[2J\u{fffd}]]&gt;")
                && !report.contains("<b>odd"),
            "{report}"
        );
    }
    assert_eq!(sandbox.read("out.txt").lines().count(), 2);
}

#[rstest]
#[case("true", 4, "did not greet")]
#[case(r#"echo {\"protocol\":2}"#, 2, "version 2 of the protocol")]
fn a_runner_that_cannot_start_ends_the_run(
    #[case] runner: &str,
    #[case] status: i32,
    #[case] cause: &str,
) {
    sandbox("")
        .run(&format!("shlo conform --suite own --no-builtin --runner '{runner}'"))
        .exits(status)
        .says(cause);
}

#[test]
fn serve_answers_every_line() {
    let program = "func.func @main(%x: tensor<2xi4>) -> tensor<2xi4> { %0 = stablehlo.negate %x : tensor<2xi4> return %0 : tensor<2xi4> }";
    let request = |id, program: &str, data| json!({"id": id, "program": program, "inputs": [{"type": "tensor<2xi4>", "data": data}], "new": 1});
    let lines = [
        request(1, "?", "DwI="),
        request(2, program, "Dw=="),
        json!("nonsense"),
        request(4, program, "DwI="),
    ];
    let input: String = lines.iter().map(|line| format!("{line}\n")).collect();
    let out = Sandbox::with(&[]).run_with_input("shlo serve", &input).exits(0).out;
    let replies: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(replies[0], json!({"protocol": 1, "name": "shlo", "features": ["grid", "feeds"]}));
    assert!(
        replies[1]["invalid"].is_string()
            && replies[2]["error"].is_string()
            && replies[3]["error"].is_string(),
        "{out}"
    );
    assert_eq!(replies[4], json!({"id": 4, "results": [{"type": "tensor<2xi4>", "data": "AQ4="}]}));
}
