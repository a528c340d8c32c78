//! The simulated grid: failures, feeds, meshes, and Shardy's manual computations.

use rstest::rstest;
use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_ops::distributed::{Feeds, Grid};
use shlo_ops::{ErrorKind, Result, Tensor, Value};

use crate::support::{assert_gives, failure};

const ADD: &str = "({^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %c = stablehlo.add %a, %b : tensor<i32>
    stablehlo.return %c : tensor<i32>})";

/// Runs `body`, which turns `%x` into `%y`, on replicas whose `%x` are 1, 2 and so on.
fn on_replicas(replicas: u32, body: &str, feeds: &Feeds) -> Result<Vec<i64>> {
    let text = format!(
        "func.func @main(%x: tensor<i32>) -> tensor<i32> {{\n{body}\nreturn %y : tensor<i32>}}"
    );
    let arguments: Vec<_> = (1..=replicas as i32).map(|x| vec![scalar(x).into()]).collect();
    let executable = Program::parse(&text)?.prepare(&Options::default())?;
    let results = executable.run_on_grid(Grid { replicas, partitions: 1 }, &arguments, feeds)?;
    Ok(results.iter().flatten().flat_map(Value::tensors).map(|tensor| tensor.integer(0)).collect())
}

fn scalar(value: i32) -> Tensor {
    Tensor::from_slice(&[], &[value]).unwrap()
}

fn all_reduce(result: &str, groups: &str) -> String {
    format!(
        "{result} = \"stablehlo.all_reduce\"(%x) {ADD} {{replica_groups = {groups}}} : (tensor<i32>) -> tensor<i32>"
    )
}

#[rstest]
#[case::it_has_finished(
    "",
    "in process (0, 0): deadlock: process (0, 0) waits in all_reduce for process (1, 0), which has finished"
)]
#[case::it_waits_elsewhere(
    "%t = stablehlo.create_token : !stablehlo.token
     %r:2 = \"stablehlo.recv\"(%t) {channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>}
       : (!stablehlo.token) -> (tensor<i32>, !stablehlo.token)",
    "in process (0, 0): deadlock: process (0, 0) waits in all_reduce for process (1, 0); \
     process (1, 0) waits in recv on channel 7 for a send"
)]
#[case::it_has_failed(
    "%t = stablehlo.create_token : !stablehlo.token
     %r:2 = \"stablehlo.infeed\"(%t) : (!stablehlo.token) -> (tensor<i32>, !stablehlo.token)",
    "in process (1, 0): the program reads a tensor<i32>, but its infeed is empty"
)]
fn a_process_that_stays_away_is_an_error_and_no_hang(#[case] instead: &str, #[case] message: &str) {
    let body = format!(
        "%one = stablehlo.constant dense<1> : tensor<i32>
         %first = stablehlo.compare EQ, %x, %one : (tensor<i32>, tensor<i32>) -> tensor<i1>
         %y = \"stablehlo.if\"(%first) ({{ {}
           stablehlo.return %sum : tensor<i32>}}, {{ {instead}
           stablehlo.return %x : tensor<i32>}}) : (tensor<i1>) -> tensor<i32>",
        all_reduce("%sum", "dense<[[0, 1]]> : tensor<1x2xi64>")
    );
    let error = on_replicas(2, &body, &Feeds::default()).unwrap_err();
    assert_eq!((error.kind(), error.message()), (ErrorKind::Runtime, message));
}

#[rstest]
#[case::too_small(3, "must name each replica once, but have 2 ids, and the grid is 3 × 1")]
#[case::too_large(1025, "shlo simulates from 1 to 1024 processes")]
fn the_grid_must_fit_the_program(#[case] replicas: u32, #[case] cause: &str) {
    let body = all_reduce("%y", "dense<[[0, 1]]> : tensor<1x2xi64>");
    let error = on_replicas(replicas, &body, &Feeds::default()).unwrap_err();
    assert!(error.kind() == ErrorKind::Runtime && error.message().contains(cause), "{error}");
}

#[rstest]
#[case::slow_axis("name = \"x\"", [6, 8, 10, 12, 6, 8, 10, 12])]
#[case::fast_axis("name = \"y\"", [10, 10, 10, 10, 26, 26, 26, 26])]
#[case::slow_half("name = \"y\", sub_axis_info = (1)2", [4, 6, 4, 6, 12, 14, 12, 14])]
#[case::fast_half("name = \"y\", sub_axis_info = (2)2", [3, 3, 7, 7, 11, 11, 15, 15])]
fn mesh_axes_make_groups(#[case] axis: &str, #[case] sums: [i64; 8]) {
    let groups = format!(
        "#stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes = [
           #stablehlo.mesh_axis<name = \"x\", size = 2>, #stablehlo.mesh_axis<name = \"y\", size = 4>]>,
           axes = [#stablehlo.axis_ref<{axis}>]>"
    );
    assert_eq!(on_replicas(8, &all_reduce("%y", &groups), &Feeds::default()).unwrap(), sums);
}

#[test]
fn processes_read_the_infeed_and_write_the_outfeed_in_turn() {
    let body = "%t = stablehlo.create_token : !stablehlo.token
        %y, %u = \"stablehlo.infeed\"(%t) : (!stablehlo.token) -> (tensor<i32>, !stablehlo.token)
        %v = \"stablehlo.outfeed\"(%x, %y, %u) : (tensor<i32>, tensor<i32>, !stablehlo.token) -> !stablehlo.token";
    let feeds = Feeds::new([10, 20].map(scalar));
    assert_eq!(on_replicas(2, body, &feeds).unwrap(), [10, 20]);
    assert_eq!(feeds.take_outfeed(), [1, 10, 2, 20].map(scalar));
}

/// Each device adds its id to its element. `x` is manual outside, and `y` inside.
fn nested(mesh: &str) -> String {
    format!(
        r#"sdy.mesh @mesh = <{mesh}>
        func.func @main(%x: tensor<4xui32>) -> tensor<4xui32> {{
          %0 = sdy.manual_computation(%x) in_shardings=[<@mesh, [{{"x", "y", ?}}p1]>]
              out_shardings=[<@mesh, [{{"x"}}], replicated={{"y"}}>] manual_axes={{"x"}} (%half: tensor<2xui32>) {{
            %1 = sdy.manual_computation(%half) in_shardings=[<@mesh, [{{"y"}}]>]
                out_shardings=[<@mesh, [{{"y"}}]>] manual_axes={{"y"}} (%own: tensor<1xui32>) {{
              %id = stablehlo.partition_id : tensor<ui32>
              %ids = stablehlo.reshape %id : (tensor<ui32>) -> tensor<1xui32>
              %sum = stablehlo.add %own, %ids : tensor<1xui32>
              sdy.return %sum : tensor<1xui32>
            }} : (tensor<2xui32>) -> tensor<2xui32>
            sdy.return %1 : tensor<2xui32>
          }} : (tensor<4xui32>) -> tensor<4xui32>
          return %0 : tensor<4xui32>
        }}"#
    )
}

#[rstest]
#[case(r#"["x"=2, "y"=2]"#, "[10, 21, 32, 43]")]
#[case(r#"["y"=2, "x"=2]"#, "[10, 22, 31, 43]")]
#[case(r#"["x"=2, "y"=2], device_ids=[3, 0, 1, 2]"#, "[13, 20, 31, 42]")]
fn nested_manual_computations_give_each_device_its_shard(
    #[case] mesh: &str,
    #[case] expected: &str,
) {
    assert_gives(&nested(mesh), &["[10, 20, 30, 40]"], &[expected]);
}

#[rstest]
#[case(r#"["x"=2, "y"=3]"#, "a tensor<2xui32> cannot be split evenly along its manual axes")]
#[case(r#"["x"=2]"#, r#"the mesh has no axis "y", only ["x"]"#)]
#[case(
    r#"["x"=2, "y"=2], device_ids=[0, 0, 1, 2]"#,
    "the mesh's device_ids [0, 0, 1, 2] must reorder 0..4"
)]
#[case(r#"["x"=two]"#, "a Shardy attribute needs an integer before `two]>`")]
fn a_mesh_that_does_not_fit_is_invalid(#[case] mesh: &str, #[case] message: &str) {
    let error = failure(&nested(mesh), &[]);
    assert_eq!((error.kind(), error.message()), (ErrorKind::Invalid, message));
}
