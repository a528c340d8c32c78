//! Turns a `shard_map` that was exported without Shardy into an `sdy.manual_computation`.
//!
//! There, the ops between `@SPMDFullToShardShape` and `@SPMDShardToFullShape` run on every device. XLA's
//! shardings may order the devices in any way, so each device gets whole operands and cuts its own tile.

use rustc_hash::FxHashSet;
use shlo_ops::ir::{Attribute, Builder, Elements, Module, Operation, Region, Substitution, Var};
use shlo_ops::sdy::Tiling;
use shlo_ops::{ElementType, Result, Tensor, TensorType, require};

const TO_SHARD: &str = "SPMDFullToShardShape";
const TO_FULL: &str = "SPMDShardToFullShape";
const MOST_DEVICES: usize = 4096;

/// Leaves alone what it does not understand, such as a `shard_map` over only some axes.
pub(crate) fn outline_manual_regions(module: &mut Module) {
    for index in 0..module.functions.len() {
        // Older exports tell the number of devices only in their shardings.
        let mut devices = match module.attributes.get("mhlo.num_partitions") {
            Some(&Attribute::Integer(count @ 1.., _)) => count as usize,
            _ => 1,
        };
        let mut has_any = false;
        module.functions[index].body.walk(&mut |op| {
            has_any |= is_call(op, TO_FULL);
            devices = devices.max(Tiling::devices_of(text(op, "mhlo.sharding")));
        });
        if has_any
            && devices <= MOST_DEVICES
            && let Ok(body) = rewritten(&module.functions[index].body, module, devices)
        {
            module.functions[index].body = body;
        }
    }
}

fn text<'a>(op: &'a Operation, name: &str) -> &'a str {
    if let Some(Attribute::String(text)) = op.attributes.get(name) { text } else { "" }
}

fn is_call(op: &Operation, target: &str) -> bool {
    let is_plain = |vars: &[Var]| matches!(vars, [var] if var.ty().as_tensor().is_some_and(|ty| ty.shape.is_static()));
    text(op, "call_target_name") == target && is_plain(&op.operands) && is_plain(&op.results)
}

fn rewritten(region: &Region, module: &Module, devices: usize) -> Result<Region> {
    let (mut b, mut moved, mut replaced) =
        (Builder::new(module), FxHashSet::default(), Substitution::default());
    // The results of one `shard_map` leave it side by side.
    let is_exit = |op: &Operation| {
        is_call(op, TO_FULL) || is_call(op, "Sharding") && text(op, "mhlo.sharding") == "{manual}"
    };
    for run in region.operations.chunk_by(|a, b| is_exit(a) && is_exit(b)) {
        let mut exits = Vec::new();
        for mut op in run.iter().cloned() {
            op.substitute(&replaced);
            op.regions = op
                .regions
                .iter()
                .map(|inner| rewritten(inner, module, devices))
                .collect::<Result<_>>()?;
            if is_call(&op, TO_FULL) { &mut exits } else { &mut b.operations }.push(op);
        }
        if let Some(first) = exits.first() {
            b.location = first.location.clone();
            let results = outline(&mut b, &exits, devices, &mut moved)?;
            replaced.extend(exits.iter().map(|op| op.results[0].clone()).zip(results));
        }
    }
    let returns: Vec<_> = region.returns.iter().map(|var| var.substituted(&replaced)).collect();
    let (mut used, mut operations): (FxHashSet<_>, _) =
        (returns.iter().cloned().collect(), Vec::new());
    for op in b.operations.into_iter().rev() {
        if op.results.iter().any(|var| used.contains(var))
            || !op.results.iter().any(|var| moved.contains(var))
        {
            used.extend(op.uses());
            operations.push(op);
        }
    }
    operations.reverse();
    Ok(Region {
        arguments: region.arguments.clone(),
        operations,
        returns,
        return_location: region.return_location.clone(),
    })
}

/// Emits what computes the whole results of `exits`, from a copy of the ops in `b` that lead to them.
fn outline(
    b: &mut Builder,
    exits: &[Operation],
    devices: usize,
    moved: &mut FxHashSet<Var>,
) -> Result<Vec<Var>> {
    let mut needed: FxHashSet<_> = exits.iter().map(|op| op.operands[0].clone()).collect();
    let (mut inside, mut entries) = (Vec::new(), Vec::new());
    for op in b.operations.iter().rev() {
        if op.results.iter().filter(|var| needed.remove(*var)).count() > 0 {
            moved.extend(op.results.iter().cloned());
            if is_call(op, TO_SHARD) {
                let before = b.operations.iter().rfind(|before| before.results == op.operands);
                entries.push((
                    op.clone(),
                    Tiling::from_xla(
                        before.map_or("", |before| text(before, "mhlo.sharding")),
                        &op.operands[0].tensor().sizes(),
                        devices,
                    )?,
                ));
            } else {
                needed.extend(op.uses());
                inside.push(op.clone());
            }
        }
    }
    require!(_, needed.is_empty(), "a device uses a value that is not its own");
    let wholes: Vec<_> = entries.iter().map(|(op, _)| &op.operands[0]).collect();
    let body = b.region(wholes.iter().map(|var| var.ty().clone()), |b, arguments| {
        let mut own = Substitution::default();
        for ((op, tiling), whole) in entries.iter().zip(arguments) {
            own.insert(op.results[0].clone(), own_tile(tiling, b, whole)?);
        }
        inside.iter().rev().for_each(|op| b.operations.push(op.duplicate(&mut own)));
        let stacked = |op: &Operation| {
            b.reshape(
                &op.operands[0].substituted(&own),
                &[vec![1], op.operands[0].tensor().sizes()].concat(),
            )
        };
        exits.iter().map(stacked).collect()
    })?;
    let shardings = |vars: Vec<&Var>, first: &str| {
        let one = |var: &Var| {
            let dimensions = (0..var.tensor().rank()).map(|d| if d == 0 { first } else { "{}" });
            format!("<mesh<[\"device\"={devices}]>, [{}]>", Vec::from_iter(dimensions).join(", "))
        };
        Attribute::Opaque(format!(
            "#sdy.sharding_per_value<[{}]>",
            Vec::from_iter(vars.into_iter().map(one)).join(", ")
        ))
    };
    let attributes = [
        ("in_shardings", shardings(wholes.clone(), "{}")),
        ("out_shardings", shardings(body.returns.iter().collect(), "{\"device\"}")),
        ("manual_axes", Attribute::Opaque("#sdy<manual_axes{\"device\"}>".to_owned())),
    ];
    let stacks = b.emit("sdy.manual_computation", &wholes, attributes, vec![body], None)?;
    let join = |(op, stack): (&Operation, Var)| {
        joined(
            &Tiling::from_xla(text(op, "mhlo.sharding"), &op.results[0].tensor().sizes(), devices)?,
            b,
            &stack,
        )
    };
    exits.iter().zip(stacks).map(join).collect()
}

fn own_tile(tiling: &Tiling, b: &mut Builder, whole: &Var) -> Result<Var> {
    let (device, mut operands) = (b.op("partition_id", &[])?, vec![whole.clone()]);
    for dimension in 0..tiling.tile.len() {
        let starts = Vec::from_iter(tiling.starts.iter().map(|start| start[dimension] as i64));
        let starts = b.constant(Elements::Dense(Tensor::from_slice(&[starts.len()], &starts)?))?;
        let start = b.op_with(
            "dynamic_slice",
            &[&starts, &device],
            [("slice_sizes", Attribute::array(&[1]))],
        )?;
        operands.push(b.reshape(&start, &[])?);
    }
    b.op_with(
        "dynamic_slice",
        &Vec::from_iter(&operands),
        [("slice_sizes", Attribute::dimensions(&tiling.tile))],
    )
}

/// The whole tensor, from a `stack` of every device's tile. Of devices with the same tile, the first counts.
fn joined(tiling: &Tiling, b: &mut Builder, stack: &Var) -> Result<Var> {
    let (mut whole, mut seen) =
        (b.splat(&stack.tensor().with_shape(&tiling.shape[..]), 0.0)?, FxHashSet::default());
    for (device, start) in tiling.starts.iter().enumerate().filter(|(_, start)| seen.insert(*start))
    {
        let ranges = [
            ("start_indices", [vec![device], vec![0; tiling.tile.len()]].concat()),
            ("limit_indices", [vec![device + 1], tiling.tile.clone()].concat()),
            ("strides", vec![1; tiling.tile.len() + 1]),
        ];
        let tile = b.op_with(
            "slice",
            &[stack],
            ranges.map(|(name, values)| (name, Attribute::dimensions(&values))),
        )?;
        let mut operands = vec![whole, b.reshape(&tile, &tiling.tile)?];
        for &at in start {
            operands.push(b.splat(&TensorType::scalar(ElementType::I64), at as f64)?);
        }
        whole = b.op("dynamic_update_slice", &Vec::from_iter(&operands))?;
    }
    Ok(whole)
}
