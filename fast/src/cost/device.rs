//! A device as two rates, and those of this machine.

use std::time::{Duration, Instant};

use shlo_ops::op::Cost;
use shlo_ops::tensor::Word;
use shlo_ops::{ElementType, Result, Tensor, Value};

use shlo_interpreter::{Prepare, Program};

const FEWEST_RUNS: usize = 3;
/// Long enough for the system to spread the threads over its cores.
const SHORTEST_MEASUREMENT: Duration = Duration::from_millis(60);

/// How fast a device computes and moves data.
#[derive(Clone, Copy, Debug)]
pub struct Device {
    /// Billions of operations a second.
    pub gigaops: f64,
    /// Billions of bytes a second.
    pub gb_per_sec: f64,
}

impl Device {
    /// Measures on this machine each rate that is not given. `options` name no entry function.
    pub fn new(
        gigaops: Option<f64>,
        gb_per_sec: Option<f64>,
        options: &impl Prepare,
    ) -> Result<Self> {
        let matmul = "dot_general %a, %b, contracting_dims = [1] x [0]";
        Ok(Self {
            gigaops: gigaops.map_or_else(|| rate(matmul, 512, 2.0 * 512.0, options), Ok)?,
            // Three tensors of 16 MB: past the caches of most cores.
            gb_per_sec: gb_per_sec.map_or_else(|| rate("add %a, %b", 2048, 12.0, options), Ok)?,
        })
    }

    pub fn compute_seconds(&self, cost: Cost) -> f64 {
        cost.flops / (self.gigaops * 1e9)
    }

    pub fn memory_seconds(&self, cost: Cost) -> f64 {
        cost.bytes / (self.gb_per_sec * 1e9)
    }

    /// Computing and moving data are taken not to overlap.
    pub fn execution_seconds(&self, cost: Cost) -> f64 {
        self.compute_seconds(cost) + self.memory_seconds(cost)
    }
}

/// Billions of units a second in the best of a few runs of `op` on two square f32 matrices.
fn rate(op: &str, side: usize, units_per_element: f64, options: &impl Prepare) -> Result<f64> {
    let ty = format!("tensor<{side}x{side}xf32>");
    let text = format!(
        "func.func @main(%a: {ty}, %b: {ty}) -> {ty} {{\n%r = stablehlo.{op} : ({ty}, {ty}) -> {ty}\nreturn %r : {ty}\n}}"
    );
    let executable = Program::parse(&text)?.prepare(options)?;
    let ones = || Tensor::filled(ElementType::F32, &[side, side], Word::new(1f32)).map(Value::from);
    let arguments = vec![ones()?, ones()?];
    let mut best = f64::INFINITY;
    let first_start = Instant::now();
    for run in 0.. {
        if run >= FEWEST_RUNS && first_start.elapsed() > SHORTEST_MEASUREMENT {
            break;
        }
        let start = Instant::now();
        executable.run(arguments.clone())?;
        best = best.min(start.elapsed().as_secs_f64());
    }
    Ok((side * side) as f64 * units_per_element / best / 1e9)
}
