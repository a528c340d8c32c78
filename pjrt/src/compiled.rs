//! A program that is ready to run on some of a client's devices.

use std::sync::Arc;

use shlo_backends::Options;
use shlo_backends::pjrt::abi;
use shlo_backends::pjrt::compile_options::CompileOptions;
use shlo_interpreter::syntax::MAX_NESTING;
use shlo_interpreter::{Executable, Program, binary};
use shlo_ops::distributed::{Feeds, Grid};
use shlo_ops::ir::{Attribute, Dictionary, Module};
use shlo_ops::sdy::Tiling;
use shlo_ops::types::joined;
use shlo_ops::{Error, Result, Type, Value, require};

use crate::client::MEMORY_KINDS;

pub struct Compiled {
    pub name: String,
    executable: Executable,
    grid: Grid,
    /// For a program on whole tensors: how its arguments and its results lie on the devices.
    tilings: Option<[Vec<Tiling>; 2]>,
    /// The arguments whose buffers a run uses up.
    pub donated: Vec<usize>,
    pub results: Vec<Output>,
}

/// What each device gets of a result.
pub struct Output {
    pub code: i32,
    pub dims: Vec<i64>,
    /// A position in [`MEMORY_KINDS`].
    pub memory: usize,
}

fn sizes(ty: &Type) -> Vec<usize> {
    ty.as_tensor().and_then(|ty| ty.shape.sizes()).unwrap_or_default()
}

fn tiling(
    ty: &Type,
    attributes: Option<&Dictionary>,
    module: &Module,
    devices: usize,
) -> Result<Tiling> {
    match ["sdy.sharding", "mhlo.sharding"].map(|name| attributes?.get(name)) {
        [Some(sharding), _] => Tiling::from_shardy(sharding, module, &sizes(ty), devices),
        [_, Some(Attribute::String(sharding))] => Tiling::from_xla(sharding, &sizes(ty), devices),
        _ => Ok(Tiling::replicated(&sizes(ty), devices)),
    }
}

impl Compiled {
    pub fn new(code: &[u8], compile: &CompileOptions, options: &Options) -> Result<Self> {
        let program = match binary::is_binary(code) {
            true => {
                Program::from_binary("<program>", &(Arc::new(code.to_vec()) as _), MAX_NESTING)?
            }
            false => Program::parse(&String::from_utf8_lossy(code))?,
        };
        let (module, main, grid) = (program.module(), program.entry(None)?, compile.grid);
        let sides = [
            (main.body.argument_types(), &main.argument_attributes),
            (main.result_types.clone(), &main.result_attributes),
        ];
        if let Some(ty) = sides
            .iter()
            .flat_map(|(types, _)| types)
            .find(|ty| !matches!(ty, Type::Tensor(_) | Type::Token))
        {
            return Err(Error::unsupported(format!("PJRT has no buffers of type {ty}")));
        }
        let is_partitioned = compile.is_spmd && grid.partitions > 1;
        if is_partitioned && grid.replicas > 1 {
            return Err(Error::unsupported(
                "several replicas of a program that is to be partitioned",
            ));
        }
        let tilings = |(types, attributes): &(Vec<Type>, &Vec<Dictionary>)| {
            types
                .iter()
                .enumerate()
                .map(|(at, ty)| tiling(ty, attributes.get(at), module, grid.processes()))
                .collect::<Result<Vec<_>>>()
        };
        let tilings =
            if is_partitioned { Some([tilings(&sides[0])?, tilings(&sides[1])?]) } else { None };
        let output = |(at, ty): (usize, &Type)| {
            let element = ty.as_tensor().map(|ty| ty.element.storage());
            let code = element
                .map_or(Some(abi::TOKEN), abi::code_of)
                .ok_or_else(|| Error::unsupported(format!("PJRT has no buffers of type {ty}")))?;
            let dims =
                tilings.as_ref().map_or_else(|| sizes(ty), |[_, results]| results[at].tile.clone());
            let kind = main
                .result_attributes
                .get(at)
                .and_then(|attributes| attributes.get("mhlo.memory_kind"));
            let memory = MEMORY_KINDS
                .iter()
                .position(|own| matches!(kind, Some(Attribute::String(kind)) if kind == own));
            Ok(Output {
                code,
                dims: dims.into_iter().map(|size| size as i64).collect(),
                memory: memory.unwrap_or(0),
            })
        };
        let is_donated = |&at: &usize| {
            ["tf.aliasing_output", "jax.buffer_donor"]
                .iter()
                .any(|key| main.argument_attributes[at].contains_key(*key))
        };
        Ok(Self {
            name: module.name.clone().unwrap_or_else(|| main.name.clone()),
            results: main.result_types.iter().enumerate().map(output).collect::<Result<_>>()?,
            donated: (0..main.argument_attributes.len()).filter(is_donated).collect(),
            executable: program.prepare(options)?,
            grid,
            tilings,
        })
    }

    /// The arguments and the results are one list for each device.
    pub fn run(&self, mut arguments: Vec<Vec<Value>>) -> Result<Vec<Vec<Value>>> {
        let (types, devices) = (self.executable.argument_types(), self.grid.processes());
        require!(
            _,
            arguments.len() == devices,
            "the program runs on {devices} devices, not {}",
            arguments.len()
        );
        for list in &mut arguments {
            require!(
                _,
                list.len() == types.len(),
                "the program takes {} arguments, not {}",
                types.len(),
                list.len()
            );
            list.iter_mut().zip(types).for_each(|(value, ty)| adapt(value, ty));
        }
        let Some([inputs, outputs]) = &self.tilings else {
            return match devices {
                1 => Ok(vec![self.executable.run(arguments.remove(0))?]),
                _ => self.executable.run_on_grid(self.grid, &arguments, &Feeds::default()),
            };
        };
        let whole = |(at, tiling): (usize, &Tiling)| match arguments
            .iter()
            .map(|list| list[at].as_tensor().cloned())
            .collect::<Option<Vec<_>>>()
        {
            Some(tiles) => tiling.join(&tiles).map(Value::from),
            None => Ok(Value::Token),
        };
        let mut lists = vec![Vec::new(); devices];
        for (result, tiling) in self
            .executable
            .run(inputs.iter().enumerate().map(whole).collect::<Result<_>>()?)?
            .iter()
            .zip(outputs)
        {
            let tiles = result.as_tensor().map(|whole| tiling.split(whole)).transpose()?;
            for (device, list) in lists.iter_mut().enumerate() {
                list.push(
                    tiles.as_ref().map_or(Value::Token, |tiles| tiles[device].clone().into()),
                );
            }
        }
        Ok(lists)
    }

    /// A module that only tells the shardings, which a client reads from "the optimized program".
    pub fn outline(&self) -> Result<String> {
        let [inputs, outputs] = self
            .tilings
            .as_ref()
            .ok_or_else(|| Error::unsupported("shlo keeps no optimized program"))?;
        let parameters = joined(inputs.iter().map(|tiling| format!("\"{}\"", tiling.to_xla())));
        let results = joined(outputs.iter().map(Tiling::to_xla));
        let results = if outputs.len() == 1 { results } else { format!("{{{results}}}") };
        let (types, returned) = (self.executable.argument_types(), self.executable.result_types());
        let arguments = joined(types.iter().enumerate().map(|(at, ty)| format!("%arg{at}: {ty}")));
        let (names, returned) =
            (joined((0..returned.len()).map(|at| format!("%0#{at}"))), joined(returned));
        let body = match outputs.len() {
            0 => "return".to_owned(),
            count => format!(
                "%0:{count} = stablehlo.custom_call @shlo() : () -> ({returned})\n return {names} : {returned}"
            ),
        };
        Ok(format!(
            "module attributes {{mhlo.spmd_parameters_shardings = [{parameters}], mhlo.spmd_output_sharding = \"{results}\"}} {{
              func.func @main({arguments}) -> ({returned}) {{ {body} }}
            }}"
        ))
    }
}

/// A client passes a token as an empty array, and a quantized tensor as its integers.
fn adapt(value: &mut Value, ty: &Type) {
    match (&*value, ty) {
        (_, Type::Token) => *value = Value::Token,
        (Value::Tensor(tensor), Type::Tensor(ty))
            if ty.element.is_quantized() && ty.element.storage() == tensor.element_type() =>
        {
            *value = tensor.clone().reinterpreted(ty.element, tensor.shape()).into();
        }
        _ => {}
    }
}
