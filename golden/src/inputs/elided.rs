//! Makes up the constants that were left out when a program was printed.

use shlo_interpreter::{Program, with_large_stack};
use shlo_ops::ir::{Attribute, Elements, Module, Operation, Region, Var};
use shlo_ops::{Result, Tensor};

use super::{Generator, Trial, mix};

/// `program` with seeded values for its elided constants, and how many those are.
pub fn fill_elided(program: &Program, seed: u64) -> Result<(Program, usize)> {
    let has_any = |body: &Region| {
        let mut found = false;
        body.walk(&mut |op| found |= is_elided(op));
        found
    };
    let functions = program.module().functions.iter().enumerate();
    let wanting: Vec<_> =
        functions.filter(|(_, function)| has_any(&function.body)).map(|(at, _)| at).collect();
    if wanting.is_empty() {
        return Ok((program.clone(), 0));
    }
    with_large_stack(|| {
        let (mut module, mut count) = (Module::clone(program.module()), 0);
        for at in wanting {
            let values = values_for(program.module(), at, seed ^ mix(at as u64))?;
            count += values.len();
            put_in(&mut module.functions[at].body, &mut values.into_iter());
        }
        Ok((Program::from_module(module)?, count))
    })
}

fn is_elided(op: &Operation) -> bool {
    matches!(op.constant_value(), Some(Elements::Elided(_)))
}

/// The constants become arguments of a copy of the function, and so get values that suit their uses.
fn values_for(module: &Module, function: usize, seed: u64) -> Result<Vec<Tensor>> {
    let (mut copy, mut lifted) = (module.functions[function].clone(), Vec::new());
    take_out(&mut copy.body, &mut lifted);
    let count = lifted.len();
    copy.body.arguments.splice(..0, lifted);
    (copy.argument_attributes, copy.argument_locations) = Default::default();
    copy.name += ".lifted";

    let (name, mut module) = (copy.name.clone(), module.clone());
    module.functions.push(copy);
    let generator = Generator::new(&Program::from_module(module)?, Some(&name))?;
    (0..count).map(|position| generator.generate(Trial::ORDINARY, seed, position)).collect()
}

fn take_out(region: &mut Region, lifted: &mut Vec<Var>) {
    region.operations.retain_mut(|op| {
        op.regions.iter_mut().for_each(|inner| take_out(inner, lifted));
        lifted.extend(op.results.first().filter(|_| is_elided(op)).cloned());
        !is_elided(op)
    });
}

fn put_in(region: &mut Region, values: &mut dyn Iterator<Item = Tensor>) {
    for op in &mut region.operations {
        op.regions.iter_mut().for_each(|inner| put_in(inner, values));
        if let Some(Elements::Elided(ty)) = op.constant_value()
            && let Some(value) = values.next()
        {
            let value = value.reinterpreted(ty.element, &ty.sizes());
            op.attributes.insert("value".to_owned(), Attribute::Elements(Elements::Dense(value)));
        }
    }
}
