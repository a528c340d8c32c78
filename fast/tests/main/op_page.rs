//! Keeps `docs/ops.md` equal to what the registry says.

use std::fmt::Write;

use shlo_ops::registry;
use shlo_ops::types::TypeSet;

const INTRODUCTION: &str = "\
# Ops

Every op that shlo runs, the element types of the data that it works on, and the labels under which
the verifier reports its constraints. This page comes from the op registry:
`SHLO_BLESS=1 cargo test -p shlo-interpreter op_page` writes it again.

| Kind | Element types |
|---|---|
| boolean | `i1` |
| integer | `i2`, `i4`, `i8`, `i16`, `i32`, `i64` (signed), `ui2` to `ui64` (unsigned) |
| floating-point | FLOATS |
| complex | `complex<f32>`, `complex<f64>` |
| quantized | `!quant.uniform<…>`, per tensor or per axis |
";

fn page() -> String {
    let floats = shlo_ops::types::FloatType::ALL.map(|float| format!("`{float}`")).join(", ");
    let mut page = INTRODUCTION.replace("FLOATS", &floats);
    for (family, ops) in registry::FAMILIES {
        write!(page, "\n## `{family}`\n\n| Op | Types | Constraints |\n|---|---|---|\n").unwrap();
        let mut ops: Vec<_> = ops.iter().collect();
        ops.sort_by_key(|op| op.name);
        for op in ops {
            let types =
                if op.types == TypeSet::ANY { "any".to_owned() } else { op.types.to_string() };
            writeln!(page, "| `{}` | {types} | {} |", op.name, op.constraints.join(" ")).unwrap();
        }
    }
    page
}

#[test]
fn the_page_of_ops_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/ops.md");
    if std::env::var_os("SHLO_BLESS").is_some() {
        std::fs::write(path, page()).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == page(), "run this test with SHLO_BLESS=1");
}
