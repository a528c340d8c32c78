//! Bisects and fuzzes backends that are shlo with a planted bug.

use rstest::rstest;
use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_interpreter::syntax::parse_literal;
use shlo_ops::{Error, ErrorKind, Result, Value};

use super::{Bisection, Search, bisect};
use crate::fuzz::{Campaign, fuzz};
use crate::verdict::Settings;
use shlo_backends::runner::{Backend, InProcess, Reply, Request, breakdown};
use shlo_files::flatten;

/// Gives the program that is run in place of the request's, or fails.
type Bug = fn(&Request) -> Result<String>;

struct Planted(Bug);

impl Backend for Planted {
    fn name(&self) -> &str {
        "planted"
    }

    fn run(&mut self, request: &Request) -> Reply {
        let mut options = Options::default();
        options.threads = Some(1);
        InProcess::new(options).run(&Request { program: &self.0(request)?, ..*request })
    }
}

fn swap_if(condition: bool, request: &Request, from: &str, to: &str) -> Result<String> {
    Ok(if condition { request.program.replace(from, to) } else { request.program.to_owned() })
}

fn fail_if(condition: bool, request: &Request, error: Error) -> Result<String> {
    if condition { Err(error) } else { Ok(request.program.to_owned()) }
}

fn has(request: &Request, names: &[&str]) -> bool {
    names.iter().all(|name| request.program.contains(name))
}

fn has_input(request: &Request, value: f64) -> bool {
    request.inputs.iter().any(|input| input.scalars().any(|own| own.to_f64() == value))
}

fn search(text: &str, literals: &[&str], bug: Bug) -> Result<Bisection> {
    let program = Program::parse_named("model.mlir", text).unwrap();
    let arguments = program.entry(None).unwrap().body.arguments.iter().zip(literals);
    let inputs =
        arguments.map(|(var, literal)| Value::from(parse_literal(literal, var.tensor()).unwrap()));
    let search = Search { settings: Settings::default(), is_thorough: false, progress: &|_| {} };
    bisect(&program, inputs.collect(), &mut Planted(bug), &search)
}

fn lines(bisection: &Bisection) -> Vec<usize> {
    bisection
        .culprit
        .iter()
        .flat_map(|culprit| culprit.ops())
        .map(|op| op.location.line())
        .collect()
}

const MODEL: &str = r#"func.func @main(%x: tensor<4xf32>, %turns: tensor<i32>) -> tensor<4xf32> {
  %0 = stablehlo.tanh %x : tensor<4xf32>
  %1 = stablehlo.multiply %0, %x : tensor<4xf32>
  %2 = func.call @shifted(%1, %x) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %3:2 = stablehlo.while(%i = %zero, %y = %2) : tensor<i32>, tensor<4xf32> cond {
    %more = stablehlo.compare LT, %i, %turns : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %one = stablehlo.constant dense<1> : tensor<i32>
    %next = stablehlo.add %i, %one : tensor<i32>
    %float = stablehlo.convert %i : (tensor<i32>) -> tensor<f32>
    %spread = stablehlo.broadcast_in_dim %float, dims = [] : (tensor<f32>) -> tensor<4xf32>
    %larger = stablehlo.maximum %y, %spread : tensor<4xf32>
    stablehlo.return %next, %larger : tensor<i32>, tensor<4xf32>
  }
  %4 = "stablehlo.case"(%turns) ({
    %unseen = stablehlo.sine %3#1 : tensor<4xf32>
    stablehlo.return %unseen : tensor<4xf32>
  }, {
    %negated = stablehlo.negate %3#1 : tensor<4xf32>
    %sum = stablehlo.add %negated, %2 : tensor<4xf32>
    stablehlo.return %sum : tensor<4xf32>
  }) : (tensor<i32>) -> tensor<4xf32>
  return %4 : tensor<4xf32>
}
func.func private @shifted(%x: tensor<4xf32>, %by: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.subtract %x, %by : tensor<4xf32>
  %1 = stablehlo.sine %0 : tensor<4xf32>
  return %1 : tensor<4xf32>
}"#;
const INPUTS: &[&str] = &["[0.5, -1.25, 2.5, 0.75]", "9"];

#[rstest]
#[case::first_op(|r: &Request| swap_if(true, r, "tanh", "logistic"), &[2], "wrong result in stablehlo.tanh")]
#[case::callee(|r: &Request| swap_if(true, r, "sine", "cosine"), &[29], "in @shifted, called at model.mlir:4:")]
#[case::branch(|r: &Request| swap_if(true, r, "negate", "abs"), &[21], "in branch 1 of the case at model.mlir:17:")]
#[case::condition(|r: &Request| swap_if(true, r, " LT", " LE"), &[7], "in turn 9 of the loop")]
#[case::one_turn(|r: &Request| swap_if(has_input(r, 6.0), r, "maximum", "minimum"), &[14], "in turn 6 of the loop at model.mlir:6:")]
#[case::the_first_of_two(|r: &Request| Ok(r.program.replace("negate", "abs").replace("subtract", "add")), &[28], "subtract")]
#[case::fused(|r: &Request| swap_if(has(r, &["tanh"]), r, "multiply", "add"), &[2, 3], "a group of 2 ops")]
#[case::fused_across_a_call(|r: &Request| swap_if(has(r, &["multiply"]), r, "subtract", "add"), &[3, 28], "a group of 2 ops")]
#[case::fused_in_a_loop(|r: &Request| swap_if(has(r, &["convert"]), r, "maximum", "minimum"), &[12, 14], "in turn 0 of the loop")]
#[case::fused_in_a_branch(|r: &Request| swap_if(has(r, &["add"]), r, "negate", "abs"), &[21, 22], "in branch 1")]
#[case::the_loop_itself(|r: &Request| swap_if(has(r, &["while"]), r, " LT", " LE"), &[6], "wrong result in stablehlo.while")]
#[case::crash(|r: &Request| fail_if(has(r, &["maximum"]), r, breakdown("it died".into())), &[14], "crash in stablehlo.maximum")]
#[case::fused_error(|r: &Request| fail_if(has(r, &["tanh", "subtract"]), r, Error::runtime("no kernel")), &[2, 28], "no kernel")]
#[case::after_an_unsupported_op(
    |r: &Request| fail_if(has(r, &["tanh"]), r, Error::unsupported("no tanh")).and(swap_if(true, r, "sine", "cosine")),
    &[29],
    "not judged: stablehlo.tanh at model.mlir:2:"
)]
#[case::after_an_op_that_only_fails_alone(
    |r: &Request| fail_if(has(r, &["tanh"]) && !has(r, &["while"]), r, Error::runtime("odd")).and(swap_if(true, r, "sine", "cosine")),
    &[29],
    "error alone, but not in the program: odd"
)]
fn a_planted_bug_is_named(#[case] bug: Bug, #[case] expected: &[usize], #[case] says: &str) {
    let bisection = search(MODEL, INPUTS, bug).unwrap();
    assert_eq!(lines(&bisection), expected, "{bisection}");
    assert!(bisection.to_string().contains(says), "{bisection}");
    assert_eq!(bisection.failure(), Some(ErrorKind::Mismatch));

    let case = bisection.culprit.unwrap().case;
    let request =
        Request { program: &case.text(), inputs: &flatten(&case.inputs), ..Request::default() };
    let right = InProcess::new(Options::default()).run(&request).unwrap();
    assert_ne!(Planted(bug).run(&request).ok(), Some(right), "the reproducer must fail");
}

#[test]
fn a_right_backend_passes() {
    // An honest tanh may be one step off.
    let bug: Bug = |r| {
        let tanh = "%0 = stablehlo.tanh %arg0 : tensor<4xf32>";
        let one_step_off = "%exact = stablehlo.tanh %arg0 : tensor<4xf32>
            %0 = chlo.next_after %exact, %arg0 : tensor<4xf32>, tensor<4xf32> -> tensor<4xf32>";
        assert_eq!(has(r, &["tanh"]), has(r, &[tanh]));
        swap_if(true, r, tanh, one_step_off)
    };
    let bisection = search(MODEL, INPUTS, bug).unwrap();
    assert!(bisection.culprit.is_none() && bisection.failure().is_none(), "{bisection}");
}

#[rstest]
#[case::unknown(|r: &Request| fail_if(has(r, &["chlo"]), r, Error::invalid("no such dialect")).and(swap_if(true, r, "sine", "cosine")), 29)]
#[case::known(|r: &Request| fail_if(has(r, &["square"]), r, Error::runtime("no kernel")), 2)]
fn chlo_is_decomposed_only_for_a_backend_that_lacks_it(#[case] bug: Bug, #[case] line: usize) {
    let model = MODEL.replace("stablehlo.tanh %x :", "chlo.square %x : tensor<4xf32> ->");
    assert_eq!(lines(&search(&model, INPUTS, bug).unwrap()), [line]);
}

#[test]
fn an_unsupported_program_is_no_pass() {
    let bisection =
        search(MODEL, INPUTS, |r| fail_if(has(r, &["tanh"]), r, Error::unsupported("no"))).unwrap();
    assert_eq!((lines(&bisection), bisection.failure()), (vec![], Some(ErrorKind::Unsupported)));
}

#[test]
fn a_backend_that_runs_nothing_has_no_op_blamed() {
    let error = search(MODEL, INPUTS, |_| Err(Error::runtime("no device"))).err().unwrap();
    assert!(error.message().ends_with("only returns its argument: no device"), "{error}");
}

/// Integers, so that the loop as a whole is judged exactly.
const LONG_LOOP: &str = "func.func @main(%turns: tensor<i32>, %zero: tensor<i32>) -> tensor<i32> {
  %0:2 = stablehlo.while(%i = %zero, %sum = %zero) : tensor<i32>, tensor<i32> cond {
    %more = stablehlo.compare LT, %i, %turns : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %one = stablehlo.constant dense<1> : tensor<i32>
    %next = stablehlo.add %i, %one : tensor<i32>
    %narrow = stablehlo.convert %i : (tensor<i32>) -> tensor<ui16>
    %wide = stablehlo.convert %narrow : (tensor<ui16>) -> tensor<i32>
    %total = stablehlo.add %sum, %wide : tensor<i32>
    stablehlo.return %next, %total : tensor<i32>, tensor<i32>
  }
  return %0#1 : tensor<i32>
}";

#[test]
fn a_late_turn_is_found_by_halving() {
    // Wrong from 2000 on.
    let bug: Bug = |r| {
        let lines = r.program.lines().map(|line| match line.split_once(" = stablehlo.convert ") {
            Some((result, rest)) if rest.ends_with("ui16>") => {
                let operand = rest.split(' ').next().unwrap();
                format!(
                    "%limit = stablehlo.constant dense<2000> : tensor<i32>
                     %wrapped = stablehlo.remainder {operand}, %limit : tensor<i32>
                     {result} = stablehlo.convert %wrapped : (tensor<i32>) -> tensor<ui16>\n"
                )
            }
            _ => format!("{line}\n"),
        });
        Ok(lines.collect())
    };
    let bisection = search(LONG_LOOP, &["3000", "0"], bug).unwrap();
    assert_eq!(lines(&bisection), [8], "{bisection}");
    assert!(bisection.to_string().contains("in turn 2000 of the loop"), "{bisection}");
}

#[test]
fn fuzzing_shrinks_each_failure_to_the_planted_op() {
    let folder = tempfile::tempdir().unwrap();
    let campaign = Campaign {
        settings: Settings::default(),
        count: 40,
        time: None,
        max_failures: 50,
        jobs: 2,
        menu: Default::default(),
        folder: folder.path(),
        progress: &|_, _| {},
    };
    let tally =
        fuzz(&|| Ok(Box::new(Planted(|r| swap_if(true, r, "maximum", "minimum")))), &campaign)
            .unwrap();
    let json = tally.to_json();
    assert!(tally.failures.len() >= 3 && json["right"].as_u64() > Some(20), "{tally}");
    for failure in json["failures"].as_array().unwrap() {
        let text = std::fs::read_to_string(format!(
            "{}/program.mlir",
            failure["folder"].as_str().unwrap()
        ))
        .unwrap();
        let program = Program::parse(&text).unwrap();
        let body = &program.entry(None).unwrap().body;
        assert!(body.operations.len() == 1 && text.contains("maximum"), "{text}");
        if body.operations[0].name == "stablehlo.maximum" {
            assert!(body.arguments[0].tensor().element_count() <= 16, "{text}");
        }
    }
}

/// `abs` is wrong only on late data, and `negate`, which comes after it, always.
#[rstest]
#[case::beyond_the_turns_that_are_usually_checked(1, 300)]
#[case::beyond_many_megabytes_of_right_repeats(1 << 16, 200)]
fn an_op_that_is_wrong_on_late_data_is_still_the_first(#[case] size: usize, #[case] turns: usize) {
    let ty = format!("tensor<{size}xf32>");
    let text = format!(
        "func.func @main(%x: {ty}, %end: tensor<f32>) -> {ty} {{
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %0:2 = stablehlo.while(%i = %zero, %y = %x) : tensor<f32>, {ty} cond {{
    %more = stablehlo.compare LE, %i, %end : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  }} do {{
    %spread = stablehlo.broadcast_in_dim %i, dims = [] : (tensor<f32>) -> {ty}
    %size = stablehlo.abs %spread : {ty}
    %one = stablehlo.constant dense<1.0> : tensor<f32>
    %next = stablehlo.add %i, %one : tensor<f32>
    stablehlo.return %next, %size : tensor<f32>, {ty}
  }}
  %1 = stablehlo.negate %0#1 : {ty}
  return %1 : {ty}
}}"
    );
    let bug: Bug = |request| {
        let first = request.inputs.first().map_or(0.0, |input| input.scalar(0).to_f64());
        let is_late = first == if request.program.contains("65536") { 200.0 } else { 300.0 };
        let text = request.program.replace("negate", "floor");
        Ok(if is_late { text.replace("abs", "sign") } else { text })
    };
    assert_eq!(lines(&search(&text, &["0", &turns.to_string()], bug).unwrap()), [8]);
}
