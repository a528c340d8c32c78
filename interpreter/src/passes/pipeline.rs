//! The passes that users can choose, and running a list of them.

use shlo_ops::ir::{Function, Module, Region};
use shlo_ops::{Error, Result, registry, require};

use super::refine::cast;
use super::symbols::keep_reachable;
use super::{
    Argument, Effects, fold, identities, inline_more_calls, merge_common_subexpressions,
    refine_shapes, remove_dead_code, rewrite,
};
use crate::{Program, with_large_stack};

/// A transformation of a whole program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Inline,
    DeadCode,
    Identities,
    CommonSubexpressions,
    Fold,
    Decompose,
    Refine,
}

impl Pass {
    pub const ALL: [Self; 7] = [
        Self::Inline,
        Self::DeadCode,
        Self::Identities,
        Self::CommonSubexpressions,
        Self::Fold,
        Self::Decompose,
        Self::Refine,
    ];
    pub const DEFAULT: [Self; 4] =
        [Self::Inline, Self::Identities, Self::CommonSubexpressions, Self::DeadCode];

    pub fn name(self) -> &'static str {
        match self {
            Self::Inline => "inline",
            Self::DeadCode => "dce",
            Self::Identities => "identity",
            Self::CommonSubexpressions => "cse",
            Self::Fold => "fold",
            Self::Decompose => "decompose",
            Self::Refine => "refine",
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Inline => "Replace calls by the function's body, unless marked no_inline",
            Self::DeadCode => "Remove unused ops and private functions; side effects stay",
            Self::Identities => "Remove ops that give back their operand",
            Self::CommonSubexpressions => "Compute equal ops once",
            Self::Fold => "Replace ops on constants by constants",
            Self::Decompose => "Rewrite CHLO ops and composites as core StableHLO",
            Self::Refine => "Make dynamic shapes static, for the given argument types",
        }
    }
}

/// Passes to run in order, and what they need to know.
#[derive(Clone, Debug, Default)]
pub struct Pipeline {
    pub passes: Vec<Pass>,
    /// Kept even if it is private, and the function that [`Pass::Refine`] works on.
    pub entry: Option<String>,
    /// For [`Pass::Refine`]: one for each argument, or none to take the declared types.
    pub arguments: Vec<Argument>,
}

impl Pipeline {
    /// The result is verified again.
    pub fn run(&self, program: &Program) -> Result<Program> {
        let refines = self.passes.contains(&Pass::Refine);
        require!(
            _,
            refines || self.arguments.is_empty(),
            "argument types are for the pass `refine`, which is not among the passes"
        );
        let entry = match program.entry(self.entry.as_deref()) {
            Err(error) if refines || self.entry.is_some() => return Err(error),
            entry => entry.map_or("", |function| &function.name),
        };
        with_large_stack(|| {
            let mut module = Module::clone(program.module());
            let mut arguments = &self.arguments[..];
            for pass in &self.passes {
                match pass {
                    Pass::Refine => {
                        refine_shapes(&mut module, entry, std::mem::take(&mut arguments))?
                    }
                    Pass::Inline => {
                        let mut added = 0;
                        let inline = |function: &mut Function| {
                            inline_more_calls(
                                function,
                                &module,
                                &|op| op.name == "func.call",
                                &mut added,
                            )
                        };
                        module.functions = keep_reachable(&module, roots(&module, entry), inline);
                    }
                    Pass::DeadCode => {
                        let effects = Effects::of(&module);
                        let sweep = |function: &mut Function| {
                            remove_dead_code(&mut function.body, &effects)
                        };
                        module.functions = keep_reachable(&module, roots(&module, entry), sweep);
                    }
                    Pass::CommonSubexpressions => {
                        let effects = Effects::of(&module);
                        module.functions.iter_mut().for_each(|function| {
                            merge_common_subexpressions(&mut function.body, &effects)
                        });
                    }
                    Pass::Identities => each_body(&mut module, identities::remove_identities)?,
                    Pass::Fold => each_body(&mut module, fold::fold_constants)?,
                    Pass::Decompose => each_body(&mut module, decompose)?,
                }
            }
            Program::from_module(module)
        })
    }
}

/// The functions that can be called from outside.
pub(super) fn roots<'a>(module: &'a Module, entry: &'a str) -> impl Iterator<Item = &'a str> {
    // With no entry to go by, any function may be the one that the user means.
    let has_entry = !entry.is_empty() || module.functions.iter().any(|function| function.is_public);
    let is_root =
        move |function: &&Function| function.is_public || function.name == entry || !has_entry;
    module.functions.iter().filter(is_root).map(|function| &*function.name)
}

fn each_body(module: &mut Module, pass: fn(&mut Region, &Module) -> Result<()>) -> Result<()> {
    for index in 0..module.functions.len() {
        // The module keeps the function meanwhile, since the body may call it.
        let mut body = module.functions[index].body.clone();
        pass(&mut body, module)?;
        module.functions[index].body = body;
    }
    Ok(())
}

fn decompose(body: &mut Region, module: &Module) -> Result<()> {
    rewrite(body, module, &|op, signature, b| {
        let is_wanted = op.name.starts_with("chlo.") || op.name == "stablehlo.composite";
        if !is_wanted {
            return Ok(None);
        }
        let results = registry::create(op)?.decompose(signature, b, &op.operands)?;
        let results = results.ok_or_else(|| {
            Error::unsupported(format!("{} has no decomposition for these types", op.name))
        })?;
        let declared =
            results.iter().zip(&op.results).map(|(var, result)| cast(b, var, result.ty()));
        declared.collect::<Result<_>>().map(Some)
    })
}
