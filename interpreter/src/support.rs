//! Finds all that a program needs and shlo lacks, before any work starts.

use rustc_hash::FxHashSet;
use shlo_ops::ir::{Function, Module};
use shlo_ops::op::{Environment, Signature};
use shlo_ops::{Error, Result, Type, registry};

use crate::passes::callees;
use crate::verify::foreign_type;

/// Fails with the first place of each unsupported thing that `entry` can reach.
pub(crate) fn check(module: &Module, entry: &Function, environment: &Environment) -> Result<()> {
    let signature = entry.body.arguments.iter().map(|var| var.ty()).chain(&entry.result_types);
    let foreign = signature.filter(|ty| matches!(ty, Type::Opaque(_)));
    let mut errors: Vec<_> = foreign.map(|ty| foreign_type(ty).at(&entry.location)).collect();
    for function in reached(module, entry) {
        if function.is_external {
            let message =
                format!("@{} is declared, but has no body in this program", function.name);
            errors.push(Error::unsupported(message).at(&function.location));
        }
        function.body.walk(&mut |op| {
            let signature = || Signature { environment, ..Signature::of(op, module) };
            let supported =
                registry::create(op).and_then(|instance| instance.supported(&signature()));
            errors.extend(supported.err().map(|error| error.at(&op.location)));
        });
    }
    let mut messages = FxHashSet::default();
    Error::all(errors.into_iter().filter(|error| messages.insert(error.message().to_owned())))
}

/// `entry`, and the functions that it calls, directly or not.
pub(crate) fn reached<'a>(module: &'a Module, entry: &'a Function) -> Vec<&'a Function> {
    let (mut reached, mut visited) = (vec![entry], 0);
    let mut names = FxHashSet::from_iter([&entry.name]);
    while let Some(&function) = reached.get(visited) {
        visited += 1;
        reached.extend(
            callees(&function.body, module).into_iter().filter(|callee| names.insert(&callee.name)),
        );
    }
    reached
}
