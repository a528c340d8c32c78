//! Programs that check their own results, for the tools that run those and need no shlo.

use shlo_backends::runner::Grid;
use shlo_files::assemble;
use shlo_ops::ir::{Attribute, Builder, Elements, Function, Module, Var};
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Result, Tensor, Type, Value};

use crate::verdict::{Allowance, Expected};

/// The name that a program's first function gets, since the checks take the name `main`.
pub const SUBJECT: &str = "subject";

/// `module` with a new `@main` that calls its first function on `inputs`, as each process of `grid`,
/// and holds each element of the results to its allowance.
pub fn self_checking(
    mut module: Module,
    inputs: &[Tensor],
    results: &[Expected],
    grid: Option<Grid>,
) -> Result<Module> {
    // `run_parallel` gives the grid instead.
    module.attributes.clear();
    let subject = &mut module.functions[0];
    (subject.name, subject.is_public) = (SUBJECT.to_owned(), false);
    let processes = grid.map_or(1, |grid| grid.processes());
    let [argument_types, result_types] =
        [subject.body.argument_types(), subject.result_types.clone()]
            .map(|types| (0..processes).flat_map(|_| types.clone()).collect::<Vec<_>>());

    let body = Builder::new(&module).region([], |b, _| {
        let values = assemble(&argument_types, inputs.to_vec())?;
        let arguments =
            values.iter().zip(&argument_types).map(|(value, ty)| argument(b, value, ty));
        let arguments = arguments.collect::<Result<Vec<_>>>()?;
        let callee = Attribute::Symbol(SUBJECT.to_owned());
        let (name, attribute) = match grid {
            None => ("func.call", ("callee", callee)),
            Some(grid) => {
                let replica = Attribute::List(vec![callee; grid.partitions as usize]);
                (
                    "interpreter.run_parallel",
                    ("programs", Attribute::List(vec![replica; grid.replicas as usize])),
                )
            }
        };
        let mut pending =
            b.emit(name, &Vec::from_iter(&arguments), [attribute], Vec::new(), Some(result_types))?;
        let mut results = results.iter().rev();
        while let Some(result) = pending.pop() {
            if let Type::Tuple(types) = result.ty() {
                for index in 0..types.len() {
                    let index = Attribute::Integer(index as i128, ElementType::I32);
                    pending.push(b.op_with("get_tuple_element", &[&result], [("index", index)])?);
                }
            } else if *result.ty() != Type::Token
                && let Some(expected) = results.next()
            {
                check(b, result, &expected.tensor, &expected.allowance)?;
            }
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

fn argument(b: &mut Builder, value: &Value, ty: &Type) -> Result<Var> {
    match (value, ty) {
        (Value::Tuple(values), Type::Tuple(types)) => {
            let elements = values.iter().zip(types).map(|(value, ty)| argument(b, value, ty));
            let elements = elements.collect::<Result<Vec<_>>>()?;
            b.op("tuple", &Vec::from_iter(&elements))
        }
        (Value::Tensor(tensor), _) => {
            // A compiler would otherwise fold the program, and never run the code that is wrong.
            let known = constant(
                b,
                &tensor.clone().reinterpreted(tensor.element_type().storage(), tensor.shape()),
            )?;
            let hidden = b.op("optimization_barrier", &[&known])?;
            cast(b, hidden, ty.clone())
        }
        _ => b.op("after_all", &[]),
    }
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
