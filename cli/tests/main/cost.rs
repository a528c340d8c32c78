//! `shlo cost`.

use serde_json::json;

use crate::sandbox::Sandbox;

const PRODUCT: &str = "\
func.func @main(%x: tensor<10x20xf32>, %y: tensor<20x30xf32>) -> tensor<10x30xf32> {
  %r = stablehlo.dot %x, %y : (tensor<10x20xf32>, tensor<20x30xf32>) -> tensor<10x30xf32>
  return %r : tensor<10x30xf32>
}";

#[test]
fn a_given_device_has_its_own_times_and_no_process() {
    let sandbox = Sandbox::with(&[("p.mlir", PRODUCT)]);
    let report =
        sandbox.run("shlo cost p.mlir --gigaops 12 --gb-per-sec 4.4 --json").exits(0).json();
    let keys = ["flops", "bytes", "peak_memory_bytes", "resident_memory_bytes", "inaccurate"];
    assert_eq!(json!(keys.map(|key| &report[key])), json!([12_000, 4400, 4400, null, false]));
    assert!((report["execution_seconds"].as_f64().unwrap() - 2e-6).abs() < 1e-15);
}

#[test]
fn on_this_machine_the_process_is_counted_apart_from_the_tensors() {
    let sandbox = Sandbox::with(&[("p.mlir", PRODUCT)]);
    let report = sandbox.run("shlo cost p.mlir --json").exits(0).json();
    assert_eq!(report["peak_memory_bytes"], 4400);
    assert!(report["resident_memory_bytes"].as_u64() > Some(1 << 20), "{report}");
}
