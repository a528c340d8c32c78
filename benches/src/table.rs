//! Reads `ops.txt`, and writes a program for each op of each of its rows.

use shlo_ops::types::joined;

const TABLE: &str = include_str!("../ops.txt");

/// What stands beside `@main` in every program.
const DECLARATIONS: &str = r#"
sdy.mesh @mesh = <["x"=2]>
func.func private @square(%x: tensor<65536xf32>) -> tensor<65536xf32> {
  %y = stablehlo.multiply %x, %x : tensor<65536xf32>
  return %y : tensor<65536xf32>
}"#;

/// The words that the table may use, and what each stands for.
const WORDS: &[(&str, &str)] = &[
    ("Q8", "!quant.uniform<i8:f32, 0.02:3>"),
    ("TOKEN", "!stablehlo.token"),
    ("FUTURE", "!stablehlo.future<tensor<32768xf32>>"),
    ("SUM", "{ PAIR %z = stablehlo.add %x, %y : tensor<f32>\n stablehlo.return %z : tensor<f32> }"),
    (
        "LARGEST",
        "{ PAIR %z = stablehlo.maximum %x, %y : tensor<f32>\n stablehlo.return %z : tensor<f32> }",
    ),
    (
        "GREATER",
        "{ PAIR %z = stablehlo.compare GT, %x, %y : (tensor<f32>, tensor<f32>) -> tensor<i1>
         stablehlo.return %z : tensor<i1> }",
    ),
    ("PAIR", "^bb0(%x: tensor<f32>, %y: tensor<f32>):\n"),
    (
        "FIRST_HALF",
        "{ ^bb0(%x: tensor<65536xf32>):
         %y = stablehlo.slice %x [0:32768] : (tensor<65536xf32>) -> tensor<32768xf32>
         stablehlo.return %y : tensor<32768xf32> }",
    ),
    (
        "GATHER_ROWS",
        "#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], \
         index_vector_dim = 1>",
    ),
    (
        "MATRIX_PRODUCT",
        "#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>",
    ),
    (
        "IMAGE_LAYOUT",
        "dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, \
         batch_group_count = 1",
    ),
    ("BOTH_REPLICAS", "replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>"),
    ("EXCHANGE", "source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>"),
    ("CHANNEL", "channel_handle = #stablehlo.channel_handle<handle = 0, type = 1>"),
];

/// One op on one set of types.
pub struct Row {
    /// With its dialect.
    pub op: String,
    /// The first operand's type and the first result's, which tell the rows of one op apart.
    pub label: String,
    /// A program whose `@main` ends with the op, and returns its results.
    pub program: String,
}

/// Every row, in the table's order.
pub fn rows() -> Vec<Row> {
    let mut lines =
        TABLE.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).peekable();
    let mut rows = Vec::new();
    while let Some(header) = lines.next() {
        let details: Vec<_> = std::iter::from_fn(|| lines.next_if(|line| line.starts_with(' ')))
            .map(str::trim)
            .collect();
        let (ops, types) = header.split_once(" :").expect("a row has `:` after its ops");
        let (operands, results) =
            types.split_once("->").expect("a row has `->` before its results");
        let [operands, results] = [operands, results].map(|list| {
            list.split(';').map(str::trim).filter(|item| !item.is_empty()).collect::<Vec<_>>()
        });
        let [from, to] = [&operands, &results]
            .map(|list| list.first().and_then(|item| item.split(" = ").next()).unwrap_or("()"));
        rows.extend(ops.split(' ').map(|op| {
            let op = if op.contains('.') { op.to_owned() } else { format!("stablehlo.{op}") };
            let program = program(&op, &operands, &results, &details);
            Row {
                op,
                label: if from == to { from.to_owned() } else { format!("{from} to {to}") },
                program,
            }
        }));
    }
    rows
}

fn program(op: &str, operands: &[&str], results: &[&str], details: &[&str]) -> String {
    let (mut arguments, mut body) = (Vec::new(), String::new());
    let (mut values, mut types) = (Vec::new(), Vec::new());
    for (index, operand) in operands.iter().enumerate() {
        let (ty, value) = operand.split_once(" = ").unwrap_or((operand, ""));
        let (ty, mut name) = (full_type(ty), format!("%{index}"));
        match value {
            "" => arguments.push(format!("{name}: {ty}")),
            _ if value.starts_with('%') => name = value.to_owned(),
            _ if ty == "index" => body += &format!("{name} = arith.constant {value} : index\n"),
            _ => body += &format!("{name} = stablehlo.constant dense<{value}> : {ty}\n"),
        }
        values.push(name);
        types.push(ty);
    }
    let mut own = String::new();
    for line in details {
        match line.strip_prefix("before: ") {
            Some(earlier) => body += &format!("{earlier}\n"),
            None => own += &format!("{line}\n"),
        }
    }
    let [arguments, values, types] = [arguments, values, types].map(joined);
    let names = joined((0..results.len()).map(|index| format!("%result{index}")));
    let (equals, colon) = if results.is_empty() { ("", "") } else { ("=", ":") };
    let results = joined(results.iter().map(|ty| full_type(ty)));
    let text = format!(
        "func.func @main({arguments}) -> ({results}) {{\n{body}\
         {names} {equals} \"{op}\"({values}) {own} : ({types}) -> ({results})\n\
         return {names} {colon} {results}\n}}{DECLARATIONS}"
    );
    WORDS.iter().fold(text, |text, (word, meaning)| text.replace(word, meaning))
}

fn full_type(ty: &str) -> String {
    let is_full = matches!(ty, "index" | "TOKEN" | "FUTURE") || ty.starts_with("tuple");
    if is_full { ty.to_owned() } else { format!("tensor<{ty}>") }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use shlo_backends::Options;
    use shlo_interpreter::Program;
    use shlo_interpreter::syntax::print;
    use shlo_ops::registry;

    use super::rows;

    #[test]
    fn every_op_with_a_fast_path_has_a_benchmark() {
        let covered: HashSet<_> = rows().into_iter().map(|row| row.op).collect();

        let missing: Vec<_> = registry::all()
            .map(|op| op.name)
            .filter(|op| shlo_fast::has_fast_path(op) && !covered.contains(*op))
            .collect();
        assert!(missing.is_empty(), "ops.txt has no row for {missing:?}");
    }

    #[test]
    fn every_row_can_be_run_and_has_a_name_of_its_own() {
        let (mut names, mut faults) = (HashSet::new(), String::new());
        for row in rows() {
            let name = format!("{}/{}", row.op, row.label);
            let prepared = Program::parse(&row.program)
                .and_then(|program| program.prepare(&Options::default()));
            faults.extend(prepared.err().map(|error| format!("{name}: {error}\n")));
            assert!(names.insert(name.clone()), "{name} is there twice");
        }
        assert!(faults.is_empty(), "{faults}");
    }

    #[test]
    fn every_op_reads_back_as_it_is_printed() {
        let printed = |text: &str| {
            print(Program::parse(text).unwrap_or_else(|error| panic!("{error}")).module())
        };
        for row in rows() {
            let once = printed(&row.program);
            assert_eq!(printed(&once), once);
        }
    }
}
