//! Writes cases as self-checking programs, for tools that run those and not a runner.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use shlo_files::{Staged, create_folder, not_ours, stage_text};
use shlo_golden::verdict::{Allowance, Profile};
use shlo_interpreter::{Program, syntax};
use shlo_ops::ir::{Attribute, Builder, Elements, Function, Module, Var};
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Result, Tensor, Type};

use crate::Case;
use crate::judge::Trial;

/// The name that a case's `@main` gets, since the checks take that one.
const SUBJECT: &str = "subject";

/// Writes `OP.mlir` into `folder` for each op, and gives the number of cases written. A program
/// cannot check an invalid case or one with feeds, so those are left out.
pub fn export(cases: &[&Case], profile: Profile, folder: &Path) -> Result<usize> {
    let mut cases: Vec<_> =
        cases.iter().filter(|case| case.vector.breaks.is_none() && !case.has_feeds()).collect();
    cases.sort_by_key(|case| &case.op);
    export_paths(cases.iter().copied().copied(), folder)?;
    create_folder(folder)?;
    let mut staged = Vec::new();
    for cases in cases.chunk_by(|a, b| a.op == b.op) {
        let chunk = |case: &&&Case| {
            let module = self_checking(case, profile).map_err(|error| error.context(&case.name))?;
            Ok(format!("// {}\n{}", case.name, syntax::print(&module)))
        };
        let chunks = cases.iter().map(chunk).collect::<Result<Vec<_>>>()?;
        let path = path_of(&cases[0].op, folder);
        staged.push(stage_text(&path, &chunks.join("\n// -----\n\n"))?);
    }
    Staged::commit(staged)?;
    Ok(cases.len())
}

/// The files that [`export`] may write. Fails if one exists that is not from an earlier export.
pub fn export_paths<'a>(
    cases: impl Iterator<Item = &'a Case>,
    folder: &Path,
) -> Result<Vec<PathBuf>> {
    let claim = |op: &str| {
        let path = path_of(op, folder);
        let is_exported = |text: &str| {
            text.starts_with(&format!("// {op}/")) && text.contains(&format!("private @{SUBJECT}("))
        };
        let is_free =
            !path.exists() || fs::read_to_string(&path).is_ok_and(|text| is_exported(&text));
        if is_free { Ok(path) } else { Err(not_ours(&path)) }
    };
    cases.map(|case| &*case.op).collect::<BTreeSet<_>>().into_iter().map(claim).collect()
}

fn path_of(op: &str, folder: &Path) -> PathBuf {
    folder.join(format!("{op}.mlir"))
}

/// The case's module, with a new `@main` that calls the old one on constants and checks the results.
fn self_checking(case: &Case, profile: Profile) -> Result<Module> {
    let trial = Trial::new(case)?;
    let mut module = Module::clone(Program::parse(&trial.program)?.module());
    // `run_parallel` gives the grid instead.
    module.attributes.clear();
    let subject = &mut module.functions[0];
    (subject.name, subject.is_public) = (SUBJECT.to_owned(), false);
    let (argument_types, result_types) =
        (subject.body.argument_types(), subject.result_types.clone());

    let body = Builder::new(&module).region([], |b, _| {
        let inputs = trial.data.inputs.iter().zip(argument_types.iter().cycle());
        let inputs = inputs
            .map(|(input, ty)| constant(b, input).and_then(|input| cast(b, input, ty.clone())));
        let inputs = inputs.collect::<Result<Vec<_>>>()?;
        let callee = Attribute::Symbol(SUBJECT.to_owned());
        let (name, attribute) = match case.grid() {
            None => ("func.call", ("callee", callee)),
            Some(grid) => {
                let replica = Attribute::List(vec![callee; grid.partitions as usize]);
                (
                    "interpreter.run_parallel",
                    ("programs", Attribute::List(vec![replica; grid.replicas as usize])),
                )
            }
        };
        let types = result_types.iter().cycle().take(trial.data.results.len()).cloned().collect();
        let results =
            b.emit(name, &inputs.iter().collect::<Vec<_>>(), [attribute], Vec::new(), Some(types))?;
        for ((result, expected), allowance) in
            results.into_iter().zip(&trial.data.results).zip(trial.allowances(profile)?)
        {
            check(b, result, &expected.tensor, &allowance)?;
        }
        Ok(Vec::new())
    })?;
    module.functions.push(Function {
        name: "main".to_owned(),
        is_public: true,
        body,
        ..Function::default()
    });
    Ok(module)
}

/// Emits what [`Allowance::differences`] does.
fn check(b: &mut Builder, result: Var, expected: &Tensor, allowance: &Allowance) -> Result<()> {
    let expected =
        &expected.clone().reinterpreted(expected.element_type().storage(), expected.shape());
    let result = cast(b, result, expected.ty().into())?;
    let part = |of: fn(Scalar) -> f64| widened(expected, |position| of(expected.scalar(position)));
    match (allowance, expected.element_type()) {
        (Allowance::Any, _) => return Ok(()),
        (Allowance::Exact, _) => expect(b, &result, expected)?,
        _ => {}
    }
    if expected.element_type().is_complex() {
        let (real, imaginary) = (b.op("real", &[&result])?, b.op("imag", &[&result])?);
        check_part(b, &real, &part(Scalar::to_f64)?, allowance)?;
        check_part(b, &imaginary, &part(|value| value.to_complex().im)?, allowance)
    } else if expected.element_type().is_float() || *allowance != Allowance::Exact {
        check_part(b, &result, &part(Scalar::to_f64)?, allowance)
    } else {
        Ok(())
    }
}

/// Checks real numbers in f64: their distance, unless it is to be none, and the signs of zeros.
fn check_part(
    b: &mut Builder,
    actual: &Var,
    expected: &Tensor,
    allowance: &Allowance,
) -> Result<()> {
    let values = expected.data::<f64>();
    let checks_zeros = allowance.has_signed_zeros() && values.contains(&0.0);
    if *allowance == Allowance::Exact && !checks_zeros {
        return Ok(());
    }
    let (actual, wanted) = (b.convert(actual, ElementType::F64)?, constant(b, expected)?);
    let all = |holds: &dyn Fn(usize) -> bool| {
        Tensor::from_fn(ElementType::Bool, expected.shape(), |position| {
            Scalar::Bool(holds(position))
        })
    };
    if *allowance != Allowance::Exact {
        let bounds = constant(b, &widened(expected, |position| allowance.bound(position))?)?;
        let difference = b.op("subtract", &[&actual, &wanted])?;
        let distance = b.op("abs", &[&difference])?;
        let (is_close, is_equal) =
            (b.compare(&distance, "LE", &bounds)?, b.compare(&actual, "EQ", &wanted)?);
        let is_nan = b.compare(&actual, "NE", &actual)?;
        let may_be_nan = constant(b, &all(&|position| values[position].is_nan())?)?;
        let is_free = constant(b, &all(&|position| allowance.bound(position).is_infinite())?)?;
        let mut is_right = b.op("and", &[&is_nan, &may_be_nan])?;
        for other in [is_close, is_equal, is_free] {
            is_right = b.op("or", &[&is_right, &other])?;
        }
        expect(b, &is_right, &all(&|_| true)?)?;
    }
    if checks_zeros {
        // Zeros of opposite signs are equal, but their reciprocals are not.
        let one = b.splat_like(&actual, 1.0)?;
        let (inverse, wanted_inverse) =
            (b.op("divide", &[&one, &actual])?, b.op("divide", &[&one, &wanted])?);
        let (is_equal, is_opposite) =
            (b.compare(&actual, "EQ", &wanted)?, b.compare(&inverse, "NE", &wanted_inverse)?);
        let is_wrong = b.op("and", &[&is_equal, &is_opposite])?;
        expect(b, &is_wrong, &all(&|_| false)?)?;
    }
    Ok(())
}

/// An f64 tensor of the shape of `like`.
fn widened(like: &Tensor, value: impl Fn(usize) -> f64) -> Result<Tensor> {
    Tensor::from_fn(ElementType::F64, like.shape(), |position| Scalar::Float(value(position)))
}

fn constant(b: &mut Builder, tensor: &Tensor) -> Result<Var> {
    b.constant(Elements::Dense(tensor.clone()))
}

fn expect(b: &mut Builder, actual: &Var, expected: &Tensor) -> Result<()> {
    let value = [("value", Attribute::Elements(Elements::Dense(expected.clone())))];
    b.emit("check.expect_eq_const", &[actual], value, Vec::new(), Some(Vec::new())).map(drop)
}

/// `value` under a type with the same bits: with other dimensions dynamic, or not quantized.
fn cast(b: &mut Builder, value: Var, ty: Type) -> Result<Var> {
    if *value.ty() == ty {
        return Ok(value);
    }
    Ok(b.emit("bitcast_convert", &[&value], [], Vec::new(), Some(vec![ty]))?.remove(0))
}
