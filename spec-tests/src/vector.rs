//! The format of a file of vectors. Its comments are the descriptions in the JSON Schema.

use std::collections::BTreeMap;

use serde::Deserialize;

pub(crate) const VERSION: u32 = 2;

/// The test vectors of one StableHLO op.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct VectorFile {
    /// The version of this format.
    #[cfg_attr(test, schemars(range(min = 1, max = VERSION)))]
    pub version: u32,
    /// The op's name, without `stablehlo.`, or the name of a group.
    pub op: String,
    pub vectors: Vec<Vector>,
}

/// One use of the op, with its results or the constraint that it breaks.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Vector {
    /// Letters, digits and `_`.
    #[cfg_attr(test, schemars(pattern(r"^\w+$")))]
    pub name: String,
    /// In the file of a group, the op that is applied.
    pub applies: Option<String>,
    /// Where the expected values come from. Required unless the vector has `breaks`.
    pub source: Option<Origin>,
    #[serde(default)]
    pub tags: Vec<String>,
    /// The element types that `$T` stands for; each gives one case.
    #[serde(default)]
    pub types: Vec<String>,
    /// `TYPE = LITERAL`, `TYPE = RECIPE`, or either after `const`; bare types with `breaks`.
    #[serde(default)]
    pub operands: Vec<String>,
    /// MLIR attributes by name.
    #[serde(default)]
    pub attributes: BTreeMap<String, String>,
    /// What stands between each region's braces.
    #[serde(default)]
    pub regions: Vec<String>,
    /// The whole body of `@main`, in place of the op.
    pub body: Option<String>,
    /// Further functions of the module.
    pub functions: Option<String>,
    /// The numbers of replicas and partitions. Operands and results are each process's in turn.
    pub grid: Option<[u32; 2]>,
    /// The tensors that the program reads with `infeed`.
    pub infeed: Option<Vec<String>>,
    /// The tensors that the program must write with `outfeed`.
    pub outfeed: Option<Vec<String>>,
    /// `TYPE = LITERAL`, `TYPE ~ LITERAL`, `TYPE = LITERAL +- BOUND`, `TYPE = digest(…)`, `TYPE ~ checksum(…)`, or a bare type.
    #[serde(default)]
    pub results: Vec<String>,
    /// The constraint that makes the program invalid, such as `transpose.C2`.
    pub breaks: Option<String>,
    /// Other constraints that the program cannot help breaking.
    #[serde(default)]
    pub also: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    /// The spec's formula, worked exactly.
    Formula,
    /// Arbitrary precision.
    Mpmath,
    /// An independent NumPy model.
    Numpy,
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    #[test]
    fn the_committed_schema_is_current() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/vectors.schema.json");
        let current = schemars::schema_for!(super::VectorFile).to_value();
        if env::var_os("SHLO_BLESS").is_some() {
            fs::write(path, format!("{current:#}\n")).unwrap();
        }
        let committed: serde_json::Value =
            serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        assert_eq!(committed, current, "run this test with SHLO_BLESS=1");
    }
}
