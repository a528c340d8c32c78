//! The elementwise ops of StableHLO and CHLO.

mod backends;
mod decompositions;
mod gradients;
mod shortcuts;
mod values;

/// A program of one op, whose operands and result have the given tensor types, such as `2xf32`.
fn one_op(op: &str, attributes: &str, operands: &[impl AsRef<str>], result: &str) -> String {
    let operands = operands.iter().map(|ty| ty.as_ref().to_owned()).collect();
    side_by_side(op, &[(attributes.to_owned(), operands, result.to_owned())])
}

/// A program that applies `op` once for each set of attributes, operand types and result type.
fn side_by_side(op: &str, calls: &[(String, Vec<String>, String)]) -> String {
    let dialect = if op.contains('.') { "" } else { "stablehlo." };
    let (mut arguments, mut body, mut results, mut types) = (vec![], vec![], vec![], vec![]);
    for (call, (attributes, operands, result)) in calls.iter().enumerate() {
        let names: Vec<_> = (0..operands.len()).map(|index| format!("%x{call}_{index}")).collect();
        let operands: Vec<_> = operands.iter().map(|ty| format!("tensor<{ty}>")).collect();
        arguments.extend(names.iter().zip(&operands).map(|(name, ty)| format!("{name}: {ty}")));
        let [names, operands] = [names, operands].map(|list| list.join(", "));
        body.push(format!(
            "%{call} = \"{dialect}{op}\"({names}) {{{attributes}}} : ({operands}) -> tensor<{result}>\n"
        ));
        results.push(format!("%{call}"));
        types.push(format!("tensor<{result}>"));
    }
    let [arguments, results, types] = [arguments, results, types].map(|list| list.join(", "));
    let body = body.concat();
    format!("func.func @main({arguments}) -> ({types}) {{\n{body}return {results} : {types}\n}}")
}

fn comparison(direction: &str, compare_type: &str) -> String {
    format!(
        "comparison_direction = #stablehlo<comparison_direction {direction}>, \
         compare_type = #stablehlo<comparison_type {compare_type}>"
    )
}
