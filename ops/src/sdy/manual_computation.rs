//! `sdy.manual_computation`: runs a body on each device of a mesh, with that device's shards.
//!
//! Each device is a partition of a new grid. Along the axes that are not manual the devices hold
//! the same data, and an op nested in the body may split it further.

use super::notation::{self, Sharding};
use crate::distributed::mesh::{AxisRef, Mesh, Span};
use crate::distributed::{Collective, Grid, launch};
use crate::op::Executor;
use crate::prelude::*;

attributes! {
    pub struct ManualComputation {
        in_shardings: Attribute,
        out_shardings: Attribute,
        manual_axes: Attribute,
    }
}

pub struct Plan {
    /// `None` if no axis is manual, so that the body just runs.
    mesh: Option<Mesh>,
    manual: Vec<Span>,
    operands: Vec<Split>,
    results: Vec<Split>,
    has_unreduced: bool,
}

/// For each dimension of a value, the manual axes that split it.
struct Split(Vec<Vec<Span>>);

impl Op for ManualComputation {
    const NAME: &'static str = "sdy.manual_computation";
    const KIND: Kind = Kind::Nested;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &[];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([body], plan) = (op.regions()?, self.plan(op)?);
        let shards = op.operands.iter().zip(&plan.operands).map(|(ty, split)| split.shard_type(ty));
        let (shards, arguments) = (shards.collect::<Result<Vec<_>>>()?, body.argument_types());
        require!(
            _,
            Type::Tuple(shards.clone()).compatible(&Type::Tuple(arguments.clone())),
            "the body must take the operands' shards ({}), not ({})",
            joined(&shards),
            joined(&arguments)
        );
        let whole =
            |(var, split): (&Var, &Split)| Ok(Inferred::new("", split.whole_type(var.ty())?));
        body.returns.iter().zip(&plan.results).map(whole).collect()
    }

    fn supported(&self, op: &Signature) -> Result<()> {
        if self.plan(op)?.has_unreduced {
            return Err(Error::unsupported(
                "sdy.manual_computation with a value that is unreduced along a manual axis",
            ));
        }
        Ok(())
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let plan = &self.plan(&io.signature())?;
        match &plan.mesh {
            None => {
                io.executor.call_region(0, io.operands)?;
                io.forward_operands()
            }
            Some(mesh) if io.executor.process().is_device => plan.run_nested(mesh, io),
            Some(mesh) => plan.run_on_new_devices(mesh, io),
        }
    }
}

impl ManualComputation {
    fn plan(&self, op: &Signature) -> Result<Plan> {
        let ([body], axes) = (op.regions()?, notation::manual_axes(&self.manual_axes)?);
        let read = |name, attribute, types: &[Type]| {
            let shardings = notation::shardings(attribute, op.module)?;
            require!(
                _,
                shardings.len() == types.len(),
                "{name} must have {} items, not {}",
                types.len(),
                shardings.len()
            );
            shardings.iter().zip(types).try_for_each(|(sharding, ty)| sharding.check(ty))?;
            Ok(shardings)
        };
        let mut shardings = read("in_shardings", &self.in_shardings, &op.operands)?;
        shardings.extend(read("out_shardings", &self.out_shardings, &body.return_types())?);
        let is_manual = |axis: &AxisRef| axes.iter().any(|manual| manual.name == axis.name);
        let has_unreduced =
            shardings.iter().flat_map(|sharding| &sharding.unreduced).any(is_manual);
        let split = |sharding: &Sharding| {
            let spans = |all: &Vec<AxisRef>| {
                sharding
                    .mesh
                    .spans(&Vec::from_iter(all.iter().filter(|axis| is_manual(axis)).cloned()))
            };
            sharding.dimensions.iter().map(spans).collect::<Result<_>>().map(Split)
        };
        let mut operands: Vec<_> = shardings.iter().map(split).collect::<Result<_>>()?;
        let results = operands.split_off(op.operands.len());
        if axes.is_empty() {
            return Ok(Plan { mesh: None, manual: Vec::new(), operands, results, has_unreduced });
        }
        // With no operands and no results, only the module's declarations can tell the mesh.
        let declared = op.module.declarations.iter().filter_map(|op| op.attributes.get("mesh"));
        let mut declared = declared.filter_map(|mesh| Mesh::from_attribute(mesh, op.module).ok());
        // An empty mesh only holds the place of the real one.
        let mut meshes = shardings.into_iter().map(|sharding| sharding.mesh).filter(Mesh::has_axes);
        let mesh = meshes.next().or_else(|| declared.find(|mesh| mesh.spans(&axes).is_ok()));
        let mesh = mesh.ok_or_else(|| Error::invalid("no mesh has the manual axes"))?;
        require!(_, meshes.all(|other| other == mesh), "all shardings must have one mesh");
        Ok(Plan { manual: mesh.spans(&axes)?, mesh: Some(mesh), operands, results, has_unreduced })
    }
}

impl Costed for ManualComputation {}

impl Accurate for ManualComputation {}

impl Differentiable for ManualComputation {}

impl Plan {
    fn run_on_new_devices(&self, mesh: &Mesh, io: &mut Io) -> Result<()> {
        let (operands, feeds) = (&*io.operands, io.executor.process().feeds.clone());
        let grid = Grid { replicas: 1, partitions: mesh.device_ids.len() as u32 };
        let returned = launch(io.executor, grid, &feeds, &|executor, id| {
            executor.process().is_device = true;
            self.run_body(executor, operands, position_of(mesh, id))
        })?;
        let group = &mesh.groups(&self.manual)[0];
        for (index, split) in self.results.iter().enumerate() {
            let values = group.iter().map(|&position| &returned[mesh.device_ids[position]][index]);
            match values.map(|value| value.as_tensor().cloned()).collect::<Option<Vec<_>>>() {
                Some(shards) => io.output(split.join(&shards, group)?)?,
                None => io.output(returned[0][index].clone())?,
            }
        }
        Ok(())
    }

    /// Runs as one of the devices of an enclosing op, and gathers the others' shards.
    fn run_nested(&self, mesh: &Mesh, io: &mut Io) -> Result<()> {
        let process = io.executor.process();
        let (devices, outer) = (mesh.device_ids.len(), process.grid().processes());
        if devices != outer {
            return Err(Error::runtime(format!(
                "the mesh has {devices} devices, but the enclosing one has {outer}"
            )));
        }
        let position = position_of(mesh, process.id);
        let mut values = self.run_body(io.executor, io.operands, position)?;
        let group = mesh
            .groups(&self.manual)
            .into_iter()
            .find(|group| group.contains(&position))
            .unwrap_or_default();
        let members = group.iter().map(|&position| mesh.device_ids[position]).collect();
        let collective = Collective::new(io, "sdy.manual_computation", 0, members);
        for (value, split) in values.iter_mut().zip(&self.results) {
            if let Value::Tensor(tensor) = value {
                let join = |lists: Vec<Vec<Tensor>>| Ok(vec![split.join(&lists[0], &group)?]);
                *tensor = collective.combine(vec![tensor.clone()], join)?[0].clone();
            }
        }
        io.output_all(values)
    }

    /// Runs the body on the shards of the device at `position` in the mesh.
    fn run_body(
        &self,
        executor: &mut dyn Executor,
        operands: &[Value],
        position: usize,
    ) -> Result<Vec<Value>> {
        let shard = |(operand, split): (&Value, &Split)| match operand {
            Value::Tensor(whole) => {
                let (start, shape) = split.shard(whole.shape(), position);
                whole.slice(&start, &shape).map(Value::from)
            }
            other => Ok(other.clone()),
        };
        let mut values = operands.iter().zip(&self.operands).map(shard).collect::<Result<_>>()?;
        executor.call_region(0, &mut values)?;
        Ok(values)
    }
}

fn position_of(mesh: &Mesh, id: usize) -> usize {
    mesh.device_ids
        .iter()
        .position(|&device| device == id)
        .expect("the mesh's ids are those of the grid")
}

impl Split {
    /// The number of shards along each dimension.
    fn counts(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|spans| spans.iter().map(|span| span.size).product())
    }

    fn shard_type(&self, whole: &Type) -> Result<Type> {
        let message = "cannot be split evenly along its manual axes";
        self.resized(whole, message, |dim, count| {
            dim.map(|size| size / count as i128).filter(|_| dim.allows(|size| size % count == 0))
        })
    }

    fn whole_type(&self, shard: &Type) -> Result<Type> {
        self.resized(shard, "is too large a shard", |dim, count| {
            dim.map(|size| size * count as i128)
        })
    }

    fn resized(
        &self,
        ty: &Type,
        failure: &str,
        resize: impl Fn(Dim, usize) -> Option<Dim>,
    ) -> Result<Type> {
        let Some(mut tensor) = ty.as_tensor().cloned() else { return Ok(ty.clone()) };
        require!(
            _,
            !tensor.element.is_per_axis_quantized(),
            "a {ty} is quantized per axis, so it cannot be sharded"
        );
        for (dim, count) in tensor.shape.iter_mut().zip(self.counts()) {
            *dim =
                resize(*dim, count).ok_or_else(|| Error::invalid(format!("a {ty} {failure}")))?;
        }
        Ok(tensor.into())
    }

    /// The start, in a tensor of `shape`, and the shape of the shard of the device at `position`.
    fn shard(&self, shape: &[usize], position: usize) -> (Index, Index) {
        let (mut start, mut sizes) = (Index::from_elem(0, shape.len()), Index::from_slice(shape));
        for (d, (spans, count)) in self.0.iter().zip(self.counts()).enumerate() {
            sizes[d] /= count;
            start[d] = Span::coordinate(spans, position) * sizes[d];
        }
        (start, sizes)
    }

    /// The whole tensor from the `shards` of the devices at `positions`. Of devices that should
    /// hold the same shard, the first counts.
    fn join(&self, shards: &[Tensor], positions: &[usize]) -> Result<Tensor> {
        let mut shape = shards[0].shape().to_vec();
        shape
            .iter_mut()
            .zip(self.counts())
            .for_each(|(size, count)| *size = size.saturating_mul(count));
        let mut whole = Tensor::allocate(shards[0].element_type(), &shape)?;
        for (shard, &position) in shards.iter().zip(positions).rev() {
            if shard.shape() != shards[0].shape() {
                return Err(Error::runtime(format!(
                    "one device returns a {}, and another a {}",
                    shards[0].ty(),
                    shard.ty()
                )));
            }
            whole.update_slice(&self.shard(&shape, position).0, shard);
        }
        Ok(whole)
    }
}
