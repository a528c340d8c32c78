//! Model-written bugs of the kinds that backends have: in tiles, splits, constant folding and fusion.

use shlo_ops::ElementType;
use shlo_ops::ir::{Attribute, Var};

use crate::site::{Bug, Site, count, element, numbers, sizes, when};

/// A `dot_general` as a batch of matrix products.
struct Product<'a> {
    lhs: &'a Var,
    rhs: &'a Var,
    result: &'a Var,
    batch: usize,
    m: usize,
    n: usize,
    k: usize,
    /// The first contracting dimension of each side.
    along: [usize; 2],
}

fn product<'a>(s: &Site<'a>) -> Option<Product<'a>> {
    let ([lhs, rhs], result) = s.is("dot_general")? else { return None };
    let extent = |name| {
        numbers(s.op, name).iter().map(|&dimension| sizes(lhs)[dimension]).product::<usize>()
    };
    let (batch, k) = (extent("lhs_batching_dimensions"), extent("lhs_contracting_dimensions"));
    let along = [
        *numbers(s.op, "lhs_contracting_dimensions").first()?,
        *numbers(s.op, "rhs_contracting_dimensions").first()?,
    ];
    Some(Product {
        lhs,
        rhs,
        result,
        batch,
        m: count(lhs) / batch / k,
        n: count(rhs) / batch / k,
        k,
        along,
    })
}

/// The dimension that a field of a convolution's numbers names, and its size in `var`.
fn named(s: &Site, var: &Var, field: &str) -> Option<(usize, usize)> {
    numbers(s.op, field).first().map(|&dimension| (dimension, sizes(var)[dimension]))
}

/// The input of a reduction, with the longest reduced dimension and its size.
fn reduction<'a>(s: &Site<'a>) -> Option<(&'a Var, usize, usize)> {
    let input = s.is("reduce")?.0.first()?;
    let dimension =
        numbers(s.op, "dimensions").into_iter().max_by_key(|&dimension| sizes(input)[dimension])?;
    Some((input, dimension, sizes(input)[dimension]))
}

fn last(var: &Var) -> Option<(usize, usize)> {
    sizes(var).into_iter().enumerate().next_back()
}

fn swapped(s: &mut Site) -> Option<Var> {
    s.changed(|op| op.operands.swap(0, 1))
}

/// Reads the operand of the transpose that gives `var` as if it needed none.
fn untransposed(s: &mut Site, var: &Var) -> Option<Var> {
    let operand = &s.from(var, "transpose")?.operands[0];
    s.b.reshape(operand, &sizes(var)).ok()
}

pub const BUGS: &[(&str, Bug)] = &[
    ("tile: a product with M, N, K ≥ 16 drops the terms past the last 16", |s| {
        let p = product(s).filter(|p| p.m.min(p.n).min(p.k) >= 16 && p.k % 16 != 0)?;
        let lhs = s.cut(p.lhs, p.along[0], p.k / 16 * 16)?;
        s.with_operand(0, lhs)
    }),
    ("tile: a product drops the columns past the last 64", |s| {
        let p = product(s).filter(|p| p.m > 1 && p.n > 64)?;
        let (dimension, size) = last(p.result).filter(|(_, size)| *size > 64 && size % 64 != 0)?;
        s.cut(p.result, dimension, size / 64 * 64)
    }),
    ("tile: a product with M, N > 128 loses its last elements", |s| {
        let p = product(s).filter(|p| p.m.min(p.n) > 128)?;
        s.without_tail(p.result, 128)
    }),
    ("split: a product drops the last part of K > 1,024", |s| {
        let p = product(s).filter(|p| p.k > 1024 && p.k % 1024 != 0)?;
        let lhs = s.cut(p.lhs, p.along[0], p.k / 1024 * 1024)?;
        s.with_operand(0, lhs)
    }),
    ("tile: a 16-bit product with K ≥ 64 stores f32 results through its operands' type", |s| {
        let p = product(s)
            .filter(|p| p.k >= 64 && element(p.lhs).is_float() && element(p.lhs).bits() == 16)?;
        when(element(p.result) == ElementType::F32)?;
        s.through(p.result, element(p.lhs))
    }),
    ("tile: an 8-bit product with K ≥ 32 adds in 16 bits", |s| {
        let p = product(s).filter(|p| {
            p.k >= 32 && element(p.lhs) == ElementType::I8 && element(p.result) == ElementType::I32
        })?;
        s.through(p.result, ElementType::I16)
    }),
    ("tile: an f32 product with M, N, K ≥ 32 cuts its operands to f16", |s| {
        let p = product(s)
            .filter(|p| p.m.min(p.n).min(p.k) >= 32 && element(p.lhs) == ElementType::F32)?;
        let lhs = s.through(p.lhs, ElementType::F16)?;
        s.with_operand(0, lhs)
    }),
    ("tile: a batched product with M, N ≥ 16 takes the batches of one side backwards", |s| {
        let p = product(s).filter(|p| p.batch > 1 && p.m.min(p.n) >= 16)?;
        let rhs = s.reversed(p.rhs, &numbers(s.op, "rhs_batching_dimensions"))?;
        s.with_operand(1, rhs)
    }),
    ("tile: a product misreads the layout of a square right side of 32 or more", |s| {
        let p =
            product(s).filter(|p| sizes(p.rhs) == [p.k, p.k] && p.k >= 32 && p.along[1] == 1)?;
        let rhs = s.b.transpose(p.rhs, &[1, 0]).ok()?;
        s.with_operand(1, rhs)
    }),
    ("tile: a convolution drops the input features past the last 32", |s| {
        let kernel = &s.is("convolution")?.0[1];
        let (dimension, size) = named(s, kernel, "kernel_input_feature_dimension")
            .filter(|(_, size)| *size > 32 && size % 32 != 0)?;
        let kernel = s.cut(kernel, dimension, size / 32 * 32)?;
        s.with_operand(1, kernel)
    }),
    ("tile: a 3×3 convolution of 16 features or more flips its kernel", |s| {
        let (kernel, spatial) =
            (&s.is("convolution")?.0[1], numbers(s.op, "kernel_spatial_dimensions"));
        when(
            spatial.iter().map(|&at| sizes(kernel)[at]).eq([3, 3])
                && named(s, kernel, "kernel_input_feature_dimension")?.1 >= 16,
        )?;
        let kernel = s.reversed(kernel, &spatial)?;
        s.with_operand(1, kernel)
    }),
    ("tile: a 1×1 convolution drops the output features past the last 16", |s| {
        let ([_, kernel], result) = s.is("convolution")? else { return None };
        when(numbers(s.op, "kernel_spatial_dimensions").iter().all(|&at| sizes(kernel)[at] == 1))?;
        let (dimension, size) = named(s, result, "output_feature_dimension")
            .filter(|(_, size)| *size > 16 && size % 16 != 0)?;
        s.cut(result, dimension, size / 16 * 16)
    }),
    ("tile: a depthwise convolution stops after 16 groups", |s| {
        let result = s.is("convolution")?.1;
        when(*numbers(s.op, "feature_group_count").first()? > 16)?;
        s.cut(result, named(s, result, "output_feature_dimension")?.0, 16)
    }),
    ("split: a sum drops the terms past the last 4,096", |s| {
        let (input, dimension, size) = reduction(s)
            .filter(|(.., size)| *size > 4096 && size % 4096 != 0 && s.applies("add"))?;
        let input = s.cut(input, dimension, size / 4096 * 4096)?;
        s.with_operand(0, input)
    }),
    ("tile: a reduction of 32 rows or more drops the columns past the last 32", |s| {
        let (input, ..) = reduction(s)
            .filter(|(input, dimension, size)| *size >= 32 && dimension + 1 < sizes(input).len())?;
        when(last(input)?.1 > 32)?;
        s.without_tail(&s.op.results[0], 32)
    }),
    ("split: a maximum of over 256 terms starts from 0", |s| {
        let (input, ..) = reduction(s).filter(|(.., size)| *size > 256 && s.applies("maximum"))?;
        let zero = s.splat(&s.op.operands[1], 0.0).filter(|_| !element(input).is_complex())?;
        s.with_operand(1, zero)
    }),
    ("split: an argmax looks at only 128 elements", |s| {
        let (operands, _) = s.is("reduce").filter(|(operands, _)| operands.len() == 4)?;
        when(reduction(s)?.2 > 128)?;
        let input = s.cut(&operands[0], reduction(s)?.1, 128)?;
        s.with_operand(0, input)
    }),
    ("split: a running sum loses its carry after 256 terms", |s| {
        let (operands, _) = s.is("reduce_window")?;
        let dimension = numbers(s.op, "window_dimensions").iter().position(|&size| size > 256)?;
        let input = s.cut(&operands[0], dimension, 256)?;
        s.with_operand(0, input)
    }),
    ("tile: pooling with over 4,096 results loses the last", |s| {
        let result = s.is("reduce_window").filter(|(_, result)| count(result) > 4096)?.1;
        s.without_tail(result, 8)
    }),
    ("split: a sort of over 256 elements misses those past the last 256", |s| {
        let input = &s.is("sort")?.0[0];
        let dimension = numbers(s.op, "dimension")
            .first()
            .copied()
            .filter(|&at| at < sizes(input).len())
            .or(last(input).map(|(at, _)| at))?;
        let size = Some(sizes(input)[dimension]).filter(|size| *size > 256 && size % 256 != 0)?;
        let input = s.cut(input, dimension, size / 256 * 256)?;
        s.with_operand(0, input)
    }),
    ("tile: a transpose of 32×32 or more loses its last elements", |s| {
        let result = s
            .is("transpose")
            .filter(|(_, result)| sizes(result).iter().filter(|&&size| size >= 32).count() >= 2)?
            .1;
        s.without_tail(result, 32)
    }),
    ("tile: a transpose of rank 6 walks a dimension backwards", |s| {
        let result = s.is("transpose").filter(|(_, result)| sizes(result).len() >= 6)?.1;
        s.reversed(result, &[4])
    }),
    ("tile: a gather from over 256 rows keeps 8 bits of an index", |s| {
        let ([operand, indices], _) = s.is("gather")? else { return None };
        when(numbers(s.op, "start_index_map").iter().any(|&at| sizes(operand)[at] > 256))?;
        let indices = s.through(indices, ElementType::U8)?;
        s.with_operand(1, indices)
    }),
    ("split: a scatter of over 1,024 updates loses the last", |s| {
        let updates = s.is("scatter")?.0.get(2).filter(|updates| count(updates) > 1024)?;
        let updates = s.without_tail(updates, 128)?;
        s.with_operand(2, updates)
    }),
    ("split: an FFT of over 64 points that are no power of two runs backwards", |s| {
        let operand = &s.is("fft")?.0[0];
        let (dimension, _) =
            last(operand).filter(|(_, size)| *size > 64 && !size.is_power_of_two())?;
        let operand = s.reversed(operand, &[dimension])?;
        s.with_operand(0, operand)
    }),
    ("split: an addition of over 65,536 elements loses the last", |s| {
        let result = s.is("add").filter(|(_, result)| count(result) > 65_536)?.1;
        s.without_tail(result, 1024)
    }),
    ("tile: an exponential of 256 elements or more goes through bf16", |s| {
        let result = s
            .is("exponential")
            .filter(|(_, result)| count(result) >= 256 && element(result) == ElementType::F32)?
            .1;
        s.through(result, ElementType::BF16)
    }),
    ("tile: a conversion of 64 floats or more to integers rounds", |s| {
        let (operands, result) = s
            .is("convert")
            .filter(|(_, result)| count(result) >= 64 && element(result).is_integer())?;
        let rounded = s.op("round_nearest_even", &[&operands[0]])?;
        s.b.convert(&rounded, element(result)).ok()
    }),
    ("tile: a concatenation of over 4,096 elements swaps its first parts", |s| {
        s.is("concatenate")
            .filter(|(operands, result)| operands.len() > 1 && count(result) > 4096)?;
        swapped(s)
    }),
    ("tile: an update of over 1,024 elements loses the last", |s| {
        let update =
            s.is("dynamic_update_slice")?.0.get(1).filter(|update| count(update) > 1024)?;
        let update = s.without_tail(update, 16)?;
        s.with_operand(1, update)
    }),
    ("tile: a padding of over 4,096 elements is zero", |s| {
        let (operands, _) = s.is("pad").filter(|(_, result)| count(result) > 4096)?;
        let zero = s.splat(&operands[1], 0.0)?;
        s.with_operand(1, zero)
    }),
    ("folding: a division by a constant integer rounds down", |s| {
        let ([lhs, rhs], result) = s.is("divide")? else { return None };
        when(s.is_constant(rhs) && element(result).is_integer())?;
        let (remainder, zero) = (s.op("remainder", &[lhs, rhs])?, s.splat(result, 0.0)?);
        let is_below = s.b.compare(&remainder, "LT", &zero).ok()?;
        let step = s.b.convert(&is_below, element(result)).ok()?;
        s.op("subtract", &[result, &step])
    }),
    ("folding: a constant is moved to the right of a subtraction", |s| {
        s.is("subtract")
            .filter(|(operands, _)| s.is_constant(&operands[0]) && !s.is_constant(&operands[1]))?;
        swapped(s)
    }),
    ("folding: a constant is moved to the right of a comparison", |s| {
        s.is("compare")
            .filter(|(operands, _)| s.is_constant(&operands[0]) && !s.is_constant(&operands[1]))?;
        swapped(s)
    }),
    ("folding: a remainder of constants has no sign", |s| {
        let result = s.is("remainder").filter(|_| s.are_constants())?.1;
        s.op("abs", &[result])
    }),
    ("folding: a constant is rounded on its way to an integer", |s| {
        let (operands, _) = s
            .is("convert")
            .filter(|(_, result)| s.are_constants() && element(result).is_integer())?;
        let rounded = s.op("round_nearest_afz", &[&operands[0]])?;
        s.with_operand(0, rounded)
    }),
    ("folding: a transposed constant keeps its order", |s| {
        let result = s.is("transpose").filter(|_| s.are_constants())?.1;
        untransposed(s, result)
    }),
    ("folding: a logical shift of constants keeps the sign", |s| {
        s.is("shift_right_logical").filter(|_| s.are_constants())?;
        s.changed(|op| op.name = "stablehlo.shift_right_arithmetic".to_owned())
    }),
    ("folding: constant weights are packed backwards", |s| {
        let p = product(s).filter(|p| s.is_constant(p.rhs) && !s.is_constant(p.lhs))?;
        let rhs = s.reversed(p.rhs, &p.along[1..])?;
        s.with_operand(1, rhs)
    }),
    ("folding: constant indices of a gather are taken backwards", |s| {
        let indices = s
            .is("gather")?
            .0
            .get(1)
            .filter(|indices| s.is_constant(indices) && count(indices) > 1)?;
        let indices = s.reversed(indices, &[0])?;
        s.with_operand(1, indices)
    }),
    ("folding: x − x is 0 for floats too", |s| {
        let result = s
            .is("subtract")
            .filter(|(operands, result)| operands[0] == operands[1] && element(result).is_float())?
            .1;
        s.splat(result, 0.0)
    }),
    ("folding: x · x is taken for x + x", |s| {
        s.is("multiply").filter(|(operands, result)| {
            operands[0] == operands[1] && element(result).is_integer()
        })?;
        s.changed(|op| op.name = "stablehlo.add".to_owned())
    }),
    ("folding: f64 that is only inside a program becomes f32", |s| {
        let result = s.op.results.first().filter(|result| element(result) == ElementType::F64)?;
        when(!s.is_at_the_boundary(ElementType::F64))?;
        s.through(result, ElementType::F32)
    }),
    ("fusion: two transposes are composed in the wrong order", |s| {
        let inner = s.from(&s.is("transpose")?.0[0], "transpose")?;
        let (first, second) = (numbers(inner, "permutation"), numbers(s.op, "permutation"));
        let wrong =
            s.b.transpose(&inner.operands[0], &Vec::from_iter(first.iter().map(|&at| second[at])))
                .ok()?;
        s.b.reshape(&wrong, &sizes(&s.op.results[0])).ok()
    }),
    ("fusion: a transpose is lost in a product", |s| {
        let rhs = untransposed(s, product(s)?.rhs)?;
        s.with_operand(1, rhs)
    }),
    ("fusion: a bias is added to a product backwards", |s| {
        let ([sum, bias], _) = s.is("add")? else { return None };
        let along = numbers(
            s.from(sum, "dot_general").and(s.from(bias, "broadcast_in_dim"))?,
            "broadcast_dimensions",
        );
        let bias = s.reversed(bias, &along)?;
        s.with_operand(1, bias)
    }),
    ("fusion: a ReLU comes before the bias", |s| {
        let ([biased, zero], _) = s.is("maximum")? else { return None };
        let [sum, bias] = &s.from(biased, "add")?.operands[..] else { return None };
        s.from(sum, "dot_general").or(s.from(sum, "convolution"))?;
        let positive = s.op("maximum", &[sum, zero])?;
        s.op("add", &[&positive, bias])
    }),
    ("fusion: two conversions become one", |s| {
        let (operands, result) = s.is("convert")?;
        let first = &s.from(&operands[0], "convert")?.operands[0];
        s.b.convert(first, element(result)).ok()
    }),
    ("fusion: a slice of a padding pads with zeros", |s| {
        let pad = s.from(&s.is("slice")?.0[0], "pad")?;
        let zero = s.splat(&pad.operands[1], 0.0)?;
        let operands = vec![pad.operands[0].clone(), zero];
        let padded =
            s.b.push(shlo_ops::ir::Operation { operands, ..pad.clone() }, None).ok()?.remove(0);
        s.with_operand(0, padded)
    }),
    ("fusion: a slice of a strided slice forgets the stride", |s| {
        let inner = s
            .from(&s.is("slice")?.0[0], "slice")
            .filter(|inner| numbers(inner, "strides").iter().any(|&stride| stride > 1))?;
        let moved = |name| {
            Vec::from_iter(
                numbers(s.op, name)
                    .iter()
                    .zip(numbers(inner, "start_indices"))
                    .map(|(own, start)| own + start),
            )
        };
        let ends = ["start_indices", "limit_indices"]
            .map(|name| (name.to_owned(), Attribute::dimensions(&moved(name))));
        s.changed(|op| {
            op.operands[0] = inner.operands[0].clone();
            op.attributes.extend(ends);
        })
    }),
    ("fusion: a softmax subtracts no maximum", |s| {
        let [x, top] = &s.from(&s.is("exponential")?.0[0], "subtract")?.operands[..] else {
            return None;
        };
        when(s.from(top, "broadcast_in_dim").is_some())?;
        s.with_operand(0, x.clone())
    }),
    ("fusion: a norm drops its epsilon", |s| {
        let [variance, epsilon] = &s.from(&s.is("rsqrt")?.0[0], "add")?.operands[..] else {
            return None;
        };
        when(s.is_constant(epsilon))?;
        s.with_operand(0, variance.clone())
    }),
    ("fusion: a padding is folded into a convolution or a window as zeros", |s| {
        let pad = s.from(&s.is("convolution").or(s.is("reduce_window"))?.0[0], "pad")?;
        let operands = vec![pad.operands[0].clone(), s.splat(&pad.operands[1], 0.0)?];
        let padded =
            s.b.push(shlo_ops::ir::Operation { operands, ..pad.clone() }, None).ok()?.remove(0);
        s.with_operand(0, padded)
    }),
    ("fusion: an update in a loop goes to the first row", |s| {
        let start = s.is("dynamic_update_slice").filter(|_| s.is_in_loop)?.0.get(2)?;
        let zero = s.splat(start, 0.0)?;
        s.with_operand(2, zero)
    }),
    ("fusion: a reduction of a product of two tensors drops the last term", |s| {
        let (input, dimension, size) = reduction(s)
            .filter(|(input, ..)| s.applies("add") && s.from(input, "multiply").is_some())?;
        let input = s.cut(input, dimension, size - 1)?;
        s.with_operand(0, input)
    }),
];
