//! Transforming programs, and cutting parts out of them.

use rstest::rstest;
use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_interpreter::inspect::{Summary, graph};
use shlo_interpreter::passes::extract::{self, Target};
use shlo_interpreter::passes::{Pass, Pipeline};
use shlo_interpreter::syntax::print;
use shlo_ops::{Result, Tensor, Value};

use crate::support::{assert_gives, awkward, run_on};

const TYPES: &str = "!t = tensor<2x2xf32> !i = tensor<2x2xi32> !s = tensor<i32> !d = tensor<?xf32>";

#[track_caller]
fn program(text: &str) -> Program {
    Program::parse(&format!("{TYPES}\n{text}")).unwrap_or_else(|error| panic!("{error}"))
}

fn transform(program: &Program, passes: &[Pass], arguments: &[&str]) -> Result<Program> {
    let arguments = arguments.iter().map(|text| text.parse().unwrap()).collect();
    Pipeline { passes: passes.to_vec(), entry: None, arguments }.run(program)
}

/// The ops of all functions in order, without their dialects.
fn ops(program: &Program) -> String {
    let mut names = Vec::new();
    for function in &program.module().functions {
        function.body.walk(&mut |op| names.extend(op.name.split('.').nth(1)));
    }
    names.join(" ")
}

const CALLEES: &str = "
    func.func private @twice(%x: !t) -> !t { %0 = stablehlo.add %x, %x : !t return %0 : !t }
    func.func private @kept(%x: !t) -> !t attributes {no_inline} { %0 = stablehlo.abs %x : !t return %0 : !t }";

#[rstest]
#[case::inlines(
    Pass::Inline,
    "%0 = call @twice(%x) : (!t) -> !t %r = call @kept(%0) : (!t) -> !t",
    "add call abs"
)]
#[case::keeps_composites(
    Pass::Inline,
    r#"%r = stablehlo.composite "my.op" %x {decomposition = @twice} : (!t) -> !t"#,
    "composite add"
)]
#[case::keeps_effects(
    Pass::DeadCode,
    "%0 = stablehlo.abs %x : !t check.expect_eq %x, %x : !t %r = stablehlo.negate %x : !t",
    "expect_eq negate"
)]
#[case::merges(
    Pass::CommonSubexpressions,
    "%0 = stablehlo.abs %x : !t %1 = stablehlo.abs %x : !t %r = stablehlo.add %0, %1 : !t",
    "abs add"
)]
#[case::undoes_transposes(
    Pass::Identities,
    "%0 = stablehlo.transpose %x, dims = [1, 0] : (!t) -> !t %1 = stablehlo.convert %0 : !t
     %r = stablehlo.transpose %1, dims = [1, 0] : (!t) -> !t",
    "transpose"
)]
#[case::keeps_a_reversal(Pass::Identities, "%r = stablehlo.reverse %x, dims = [0] : !t", "reverse")]
#[case::keeps_float_zero(
    Pass::Identities,
    "%0 = stablehlo.constant dense<0.0> : !t %r = stablehlo.add %x, %0 : !t",
    "constant add"
)]
#[case::drops_integer_zero(
    Pass::Identities,
    "%0 = stablehlo.constant dense<0> : !i %1 = stablehlo.add %0, %n : !i %r = stablehlo.convert %1 : (!i) -> !t",
    "constant convert"
)]
#[case::opens_tuples(
    Pass::Identities,
    "%0 = stablehlo.tuple %n, %x : tuple<!i, !t> %r = stablehlo.get_tuple_element %0[1] : (tuple<!i, !t>) -> !t",
    "tuple"
)]
#[case::folds(
    Pass::Fold,
    "%0 = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32> %1 = stablehlo.exponential %0 : tensor<2xf32>
     %2 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<2xf32>) -> !t %r = stablehlo.add %x, %2 : !t",
    "constant add"
)]
#[case::keeps_a_barrier(
    Pass::Fold,
    "%0 = stablehlo.constant dense<1.0> : !t %r = stablehlo.optimization_barrier %0 : !t",
    "constant optimization_barrier"
)]
#[case::decomposes(Pass::Decompose, r#"%0 = chlo.square %x : !t -> !t %r = stablehlo.composite "my.op" %0 {decomposition = @kept} : (!t) -> !t"#, "multiply call add abs")]
fn a_pass_leaves_these_ops_and_the_same_bits(
    #[case] pass: Pass,
    #[case] body: &str,
    #[case] expected: &str,
) {
    let callees = if body.contains('@') { CALLEES } else { "" };
    let before = program(&format!(
        "func.func @main(%x: !t, %n: !i) -> !t {{ {body} return %r : !t }} {callees}"
    ));
    let after = Program::parse(&print(transform(&before, &[pass], &[]).unwrap().module())).unwrap();
    assert_eq!(ops(&after), expected);
    let arguments: Vec<_> = before.module().functions[0]
        .body
        .arguments
        .iter()
        .map(|var| awkward(var.tensor(), 1, true))
        .collect();
    let run = |program| run_on(program, &Options::default(), &arguments).unwrap();
    assert_eq!(run(&after), run(&before));
}

const DYNAMIC: &str = r#"
    func.func @main(%x: !d, %least: !s) -> !d {
      %size = stablehlo.get_dimension_size %x, dim = 0 : (!d) -> !s
      %fits = stablehlo.compare GE, %size, %least : (!s, !s) -> tensor<i1>
      stablehlo.custom_call @shape_assertion(%fits) {error_message = "too short", has_side_effect = true} : (tensor<i1>) -> ()
      %0 = call @count(%size) : (!s) -> !d
      %1 = stablehlo.add %x, %0 : !d
      return %1 : !d
    }
    func.func private @count(%size: !s) -> !d {
      %shape = stablehlo.reshape %size : (!s) -> tensor<1xi32>
      %0 = stablehlo.dynamic_iota %shape, dim = 0 : (tensor<1xi32>) -> !d
      return %0 : !d
    }"#;

#[test]
fn refinement_leaves_static_ops() {
    let refined =
        transform(&program(DYNAMIC), &[Pass::Refine], &["tensor<3xf32>", "tensor<i32> = 2"])
            .unwrap();
    assert_eq!(ops(&refined), "iota add");
    assert_gives(&print(refined.module()), &["[10, 20, 30]"], &["[10, 21, 32]"]);
}

#[rstest]
#[case(&["tensor<1xf32>", "tensor<i32> = 2"], "too short")]
#[case(&["tensor<3xf64>", "tensor<i32>"], "which tensor<3xf64> does not refine")]
#[case(&["tensor<3xf32>"], "@main has 2 arguments, but 1 types came")]
fn refinement_refuses_arguments_that_do_not_fit(#[case] arguments: &[&str], #[case] cause: &str) {
    let error = transform(&program(DYNAMIC), &[Pass::Refine], arguments).unwrap_err();
    assert!(error.message().contains(cause), "{error}");
}

#[test]
fn a_size_that_a_loop_changes_stays_dynamic() {
    let growing = program(
        "func.func @main(%x: !d, %y: !d) -> (!d, !d) {
           %0:2 = stablehlo.while(%grows = %x, %stays = %y) : !d, !d cond {
             %size = stablehlo.get_dimension_size %grows, dim = 0 : (!d) -> !s
             %limit = stablehlo.constant dense<4> : !s
             %go = stablehlo.compare LT, %size, %limit : (!s, !s) -> tensor<i1>
             stablehlo.return %go : tensor<i1>
           } do {
             %more = stablehlo.concatenate %grows, %stays, dim = 0 : (!d, !d) -> !d
             stablehlo.return %more, %stays : !d, !d
           }
           return %0#0, %0#1 : !d, !d
         }",
    );
    let refined = print(
        transform(&growing, &[Pass::Refine], &["tensor<1xf32>", "tensor<2xf32>"]).unwrap().module(),
    );
    assert!(refined.contains("-> (tensor<?xf32>, tensor<2xf32>)"), "{refined}");
    assert_gives(&refined, &["[1]", "[2, 3]"], &["[1, 2, 3, 2, 3]", "[2, 3]"]);
}

const POWERS: &str = "
    func.func @main(%unused: !s, %base: !s, %limit: !s) -> !s {
      %square = stablehlo.multiply %base, %base : !s
      %other = stablehlo.negate %unused : !s
      %sum = stablehlo.add %square, %limit : !s
      %0 = stablehlo.while(%power = %base) : !s cond {
        %step = stablehlo.compare LT, %power, %limit : (!s, !s) -> tensor<i1>
        stablehlo.return %step : tensor<i1>
      } do {
        %step = stablehlo.multiply %power, %base : !s
        stablehlo.return %step : !s
      }
      return %0 : !s
    }";

fn scalars(values: &[i32]) -> Option<Vec<Value>> {
    Some(values.iter().map(|&value| Tensor::from_slice(&[], &[value]).unwrap().into()).collect())
}

#[test]
fn a_slice_has_only_what_its_value_needs() {
    let target = Target { value: "%sum", line: None };
    let slice =
        extract::slice(&program(POWERS), &Options::default(), target, scalars(&[9, 3, 100]))
            .unwrap();
    assert_eq!(
        (ops(&slice.program), slice.inputs),
        ("multiply add".to_owned(), scalars(&[3, 100]))
    );
    assert_gives(&print(slice.program.module()), &["3", "100"], &["109"]);
}

#[rstest]
#[case::in_a_loop("%step", Some(11), 2, Ok(("multiply", vec![27, 3])))]
#[case::with_captures("%0", None, 0, Ok(("while compare multiply", vec![3, 100, 3])))]
#[case::never_reached(
    "%step",
    Some(11),
    4,
    Err("with these inputs the op runs 4 times, so it has no evaluation 4")
)]
#[case::ambiguous(
    "%step",
    None,
    0,
    Err("several ops compute a `%step`, on lines 8, 11; choose one with `line`")
)]
#[case::unknown("%none", None, 0, Err("no op computes `%none`"))]
fn one_op_comes_with_its_operands(
    #[case] value: &str,
    #[case] line: Option<usize>,
    #[case] evaluation: usize,
    #[case] expected: Result<(&str, Vec<i32>), &str>,
) {
    let alone = extract::one_op(
        &program(POWERS),
        &Options::default(),
        Target { value, line },
        scalars(&[9, 3, 100]),
        evaluation,
    );
    assert_eq!(
        alone
            .map(|alone| (ops(&alone.program), alone.inputs))
            .map_err(|error| error.message().to_owned()),
        expected.map(|(ops, inputs)| (ops.to_owned(), scalars(&inputs))).map_err(str::to_owned)
    );
}

#[test]
fn inspection_covers_nested_ops() {
    let summary = Summary::of(&program(POWERS), None).unwrap();
    assert_eq!(
        (summary.ops["stablehlo.multiply"].count, summary.ops.len(), summary.types["i1"]),
        (2, 5, 1)
    );
    // Ten operands of ops and three of returns, and an edge from each region to its loop.
    assert_eq!(graph(&program(POWERS), None).unwrap().matches(" -> ").count(), 10 + 3 + 2);
}
