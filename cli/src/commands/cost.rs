//! `shlo cost`: estimates a program's time and memory.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value as Json, json};
use shlo_backends::runner::one_line;
use shlo_fast::cost::{self, Device, Estimate, OpCost};
use shlo_ops::Result;
use shlo_ops::op::Cost;

use crate::console::Report;
use crate::flags::Common;
use crate::units::{metric, seconds};

/// Estimate a program's operations, bytes moved, time and memory, without running it
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo cost model.mlir
  shlo cost model.mlir --gigaops 50000 --gb-per-sec 900 --json")]
pub(super) struct CostCommand {
    /// StableHLO text or bytecode, a jax.export file, or - for standard input
    program: PathBuf,
    /// The device's billions of operations a second; a multiply-add is two [default: measured here]
    #[arg(long, value_name = "RATE", value_parser = rate)]
    gigaops: Option<f64>,
    /// The device's memory bandwidth [default: measured here]
    #[arg(long, value_name = "RATE", value_parser = rate)]
    gb_per_sec: Option<f64>,
}

fn rate(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|rate: &f64| rate.is_normal() && *rate > 0.0)
        .ok_or("a rate is a positive number")
}

impl CostCommand {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        let program = common.load(&self.program)?;
        let estimate = cost::estimate(&program, common.entry.as_deref())?;
        let mut options = common.options();
        options.entry = None;
        let device = Device::new(self.gigaops, self.gb_per_sec, &options)?;
        let is_this_machine = self.gigaops.is_none() && self.gb_per_sec.is_none();
        let process = is_this_machine.then(|| cost::process_bytes(&program)).flatten();
        let resident = process.map(|process| process + estimate.peak_bytes());
        let mut json = to_json(&estimate, &device);
        json["resident_memory_bytes"] = resident.map(count).into();
        Ok(Report { text: table(&estimate, &device, resident), json, failure: None })
    }
}

fn table(estimate: &Estimate, device: &Device, resident: Option<f64>) -> String {
    let row = |[line, flops, bytes, compute, memory, time, name]: [&str; 7]| {
        format!("{line:>6} {flops:>10} {bytes:>10} {compute:>10} {memory:>10} {time:>10}  {name}")
            .trim_end()
            .to_owned()
            + "\n"
    };
    let cost_row = |line: &str, cost: Cost, name: &str| {
        let [compute, memory, time] = times(device, cost).map(seconds);
        row([
            line,
            &metric(cost.flops, ""),
            &metric(cost.bytes, "B"),
            &compute,
            &memory,
            &time,
            name,
        ])
    };
    let mut text = row(["line", "operations", "bytes", "compute", "memory", "execution", "op"]);
    for OpCost { name, location, runs, cost } in &estimate.ops {
        let name = one_line(name);
        let name = if *runs == 1.0 { name } else { format!("{name} (×{runs})") };
        text += &cost_row(&location.line().to_string(), *cost, &name);
    }
    text += &cost_row("total", estimate.total(), "");
    let [persistent, temporary, peak] =
        [estimate.persistent_bytes, estimate.temporary_bytes, estimate.peak_bytes()]
            .map(|bytes| metric(bytes, "B"));
    text += &format!("\ndevice: {:.1} Gop/s, {:.1} GB/s\n", device.gigaops, device.gb_per_sec);
    text +=
        &format!("memory: {persistent} persistent + {temporary} temporary = {peak} at the peak\n");
    text.extend(
        resident.map(|bytes| format!("resident here, with shlo itself: {}\n", metric(bytes, "B"))),
    );
    text.extend(
        estimate
            .guesses
            .iter()
            .map(|(location, why)| format!("guess at {location}: {}\n", one_line(why))),
    );
    text
}

fn to_json(estimate: &Estimate, device: &Device) -> Json {
    let with_cost = |mut object: Json, cost: Cost| {
        (object["flops"], object["bytes"]) = (count(cost.flops), count(cost.bytes));
        for (key, time) in ["compute_seconds", "memory_seconds", "execution_seconds"]
            .into_iter()
            .zip(times(device, cost))
        {
            object[key] = time.into();
        }
        object
    };
    let op = |op: &OpCost| {
        with_cost(
            json!({ "op": op.name, "line": op.location.line(), "runs": count(op.runs) }),
            op.cost,
        )
    };
    let guesses = estimate
        .guesses
        .iter()
        .map(|(location, why)| json!({ "line": location.line(), "reason": why }));
    let totals = json!({
        "gigaops": device.gigaops,
        "gb_per_sec": device.gb_per_sec,
        "persistent_memory_bytes": count(estimate.persistent_bytes),
        "temporary_memory_bytes": count(estimate.temporary_bytes),
        "peak_memory_bytes": count(estimate.peak_bytes()),
        "inaccurate": !estimate.guesses.is_empty(),
        "guesses": guesses.collect::<Json>(),
        "ops": estimate.ops.iter().map(op).collect::<Json>(),
    });
    with_cost(totals, estimate.total())
}

fn times(device: &Device, cost: Cost) -> [f64; 3] {
    [device.compute_seconds(cost), device.memory_seconds(cost), device.execution_seconds(cost)]
}

/// An integer wherever the count is one.
fn count(value: f64) -> Json {
    if value as u64 as f64 == value { (value as u64).into() } else { value.into() }
}
