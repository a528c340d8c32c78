//! The gradient of a `reduce_window` that takes sums, maxima or minima.

use super::Operator;
use super::window::Window;
use crate::ir::Module;
use crate::prelude::*;

/// The body of a reduction that has a gradient rule.
pub(super) fn differentiable(name: &str, op: &Backward, module: &Module) -> Result<Operator> {
    let has_rule = |operator: &Operator| {
        matches!(operator, Operator::Add | Operator::Maximum | Operator::Minimum)
    };
    Operator::of(&op.forward.regions[0], module).filter(has_rule).ok_or_else(|| {
        Error::unsupported(format!(
            "{name} has a gradient rule only for one input and a body that is add, maximum or minimum"
        ))
    })
}

pub(super) fn gradient(b: &mut Builder, op: &Backward, window: &Window) -> Result<Gradients> {
    let operator = differentiable("stablehlo.reduce_window", op, b.module)?;
    if op.result().tensor().element_count() == 0 {
        return Ok(Vec::new());
    }
    let gradients = match operator {
        Operator::Add => of_sums(b, op, window)?,
        Operator::Maximum => of_extremes(b, op, window, "GE")?,
        _ => of_extremes(b, op, window, "LE")?,
    };
    let element = op.operand(0).tensor().element;
    gradients.iter().map(|gradient| b.convert(gradient, element).map(Some)).collect()
}

fn window_sums(b: &mut Builder, input: &Var, init: f64, window: &Window) -> Result<Var> {
    let element = input.tensor().element;
    let (init, body) = (b.splat(&TensorType::scalar(element), init)?, b.combiner("add", element)?);
    Ok(b.emit("reduce_window", &[input, &init], window.attributes()?, vec![body], None)?.remove(0))
}

/// An element gets the cotangents of the windows that hold it: a window sum again, in which the
/// strides and the base dilations change places.
fn of_sums(b: &mut Builder, op: &Backward, window: &Window) -> Result<[Var; 2]> {
    let (shape, cotangent) = (op.operand(0).tensor().sizes(), op.cotangent());
    let num_windows = cotangent.tensor().sizes();
    let padding = |d: usize| {
        let reach = window.dilated_window(d) - 1;
        let low = reach - i128::from(window.padding[d][0]);
        let starts = (num_windows[d] as i128 - 1) * window.strides[d] as i128 + 1;
        let high = window.dilated_input(d, shape[d] as i128) + reach - starts - low;
        let too_large = || Error::unsupported("the gradient's padding does not fit in 64 bits");
        Ok([low.try_into().map_err(|_| too_large())?, high.try_into().map_err(|_| too_large())?])
    };
    let transposed = Window {
        dimensions: window.dimensions.clone(),
        strides: window.base_dilations.clone(),
        base_dilations: window.strides.clone(),
        window_dilations: window.window_dilations.clone(),
        padding: (0..shape.len()).map(padding).collect::<Result<_>>()?,
    };
    let to_input = window_sums(b, cotangent, 0.0, &transposed)?;
    // The init value starts each window, and is its padding too.
    let zeros = b.splat_like(&to_input, 0.0)?;
    let uses = window_sums(b, &zeros, 1.0, window)?;
    let weighted = b.op("multiply", &[cotangent, &uses])?;
    Ok([to_input, b.sum(&weighted, &Vec::from_iter(0..shape.len()))?])
}

/// Each window's cotangent goes to the first element that attains its extreme. The position past
/// the last element stands for the init value, which loses ties.
fn of_extremes(b: &mut Builder, op: &Backward, window: &Window, keeps: &str) -> Result<[Var; 2]> {
    let (cotangent, shape) = (op.cotangent(), op.operand(0).tensor().sizes());
    let (element, count) = (cotangent.tensor().element, op.operand(0).tensor().element_count());
    let (value, position) = (TensorType::scalar(element), TensorType::scalar(ElementType::I64));
    let iota = [("iota_dimension", Attribute::integer(0))];
    let positions = b.typed("iota", &[], iota, position.with_shape([count]))?;
    let operands = [
        &b.convert(op.operand(0), element)?,
        &b.reshape(&positions, &shape)?,
        &b.convert(op.operand(1), element)?,
        &b.splat(&position, count as f64)?,
    ];
    let body = b.region(
        [&value, &position, &value, &position].map(|ty| ty.clone().into()),
        |b, arguments| {
            let [x, i, y, j] = [0, 1, 2, 3].map(|index| &arguments[index]);
            let (as_good, tied, earlier) =
                (b.compare(x, keeps, y)?, b.compare(x, "EQ", y)?, b.compare(i, "LT", j)?);
            let keep = b.op("select", &[&tied, &earlier, &as_good])?;
            Ok(vec![b.op("select", &[&keep, x, y])?, b.op("select", &[&keep, i, j])?])
        },
    )?;
    let chosen =
        b.emit("reduce_window", &operands, window.attributes()?, vec![body], None)?.remove(1);

    let numbers = Attribute::structure(
        "stablehlo.scatter",
        [
            ("inserted_window_dims", Attribute::list(&[0])),
            ("scatter_dims_to_operand_dims", Attribute::list(&[0])),
            ("index_vector_dim", Attribute::integer(shape.len() as i64)),
        ],
    );
    let (zeros, add) = (b.splat(&value.with_shape([count + 1]), 0.0)?, b.combiner("add", element)?);
    let numbers = [("scatter_dimension_numbers", numbers)];
    let totals =
        b.emit("scatter", &[&zeros, &chosen, cotangent], numbers, vec![add], None)?.remove(0);
    let mut take = |start: usize, limit: usize, shape: &[usize]| {
        let part = b.slice(&totals, &[start], &[limit], &[1])?;
        b.reshape(&part, shape)
    };
    Ok([take(0, count, &shape)?, take(count, count + 1, &[])?])
}
