//! A bundle's trials as a C header, for a test that has no files and no library.

use std::collections::BTreeSet;

use shlo_ops::types::{FloatType, joined};
use shlo_ops::{ElementType, Error, Result, Tensor, require};

use super::table::table;
use crate::verdict::{Expectation, Expected, Method, Suspect, Verdict};

/// The types and functions of every header. Its identifiers start with `golden_` or `GOLDEN_`.
const CHECKER: &str = include_str!("checker.h");
/// The most characters of values in a line.
const LINE_CHARS: usize = 96;

pub(super) struct CHeader<'a> {
    name: &'a str,
    /// The arrays that the descriptions point to.
    arrays: String,
    tables: BTreeSet<String>,
    trials: Vec<String>,
    /// For each trial, the initialiser of each `golden_tensor`.
    inputs: Vec<Vec<String>>,
    results: Vec<Vec<String>>,
    /// For each result, the most elements that a trial judges.
    judged: Vec<usize>,
}

impl<'a> CHeader<'a> {
    pub(super) fn new(name: &'a str) -> Result<Self> {
        let is_identifier = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        require!(_, is_identifier, "the name `{name}` must be a letter, then letters, digits or _");
        let (arrays, tables, trials, inputs, results, judged) = Default::default();
        Ok(Self { name, arrays, tables, trials, inputs, results, judged })
    }

    pub(super) fn file_name(&self) -> String {
        format!("{}.h", self.name)
    }

    pub(super) fn add(
        &mut self,
        name: &str,
        expectation: &Expectation,
        verdict: &Verdict,
    ) -> Result<()> {
        self.judged.resize(verdict.results.len(), 0);
        for (most, finding) in self.judged.iter_mut().zip(&verdict.results) {
            let is_skipped = finding.method == Method::Skipped;
            *most = if is_skipped { finding.total } else { finding.judged().max(*most) };
        }
        let (trial, mut inputs, mut results) = (self.trials.len(), Vec::new(), Vec::new());
        for (index, input) in expectation.inputs.iter().enumerate() {
            let fields = self.tensor(&format!("golden_trial{trial}_arg{index}"), input)?;
            inputs.push(format!("{{{fields}, NULL, 0, 0, -1, -1, NULL, NULL, 0, 0}}"));
        }
        for (index, result) in expectation.results.iter().enumerate() {
            let name = format!("golden_trial{trial}_result{index}");
            let (fields, limits) =
                (self.tensor(&name, &result.tensor)?, self.limits(&name, result));
            results.push(format!("{{{fields}, {limits}, GOLDEN_RESULT{index}_JUDGED}}"));
        }
        self.trials.push(format!("{name:?}"));
        self.inputs.push(inputs);
        self.results.push(results);
        Ok(())
    }

    pub(super) fn finish(self) -> String {
        let mut text = format!("{CHECKER}#define GOLDEN_TRIALS {}\n", self.trials.len());
        let sides = [("inputs", &self.inputs), ("results", &self.results)];
        for (side, trials) in sides {
            text += &format!("#define GOLDEN_{} {}\n", side.to_uppercase(), trials[0].len());
        }
        for (index, judged) in self.judged.iter().enumerate() {
            text += &format!("#define GOLDEN_RESULT{index}_JUDGED {judged}\n");
        }
        text += &format!("\n{}", self.arrays);
        text +=
            &format!("static const char *const golden_names[] = {{{}}};\n", joined(&self.trials));
        // C has no empty arrays.
        for (side, trials) in sides.into_iter().filter(|(_, trials)| !trials[0].is_empty()) {
            text += &format!(
                "\nstatic const golden_tensor golden_{side}[][{}] = {{\n",
                trials[0].len()
            );
            text.extend(
                trials.iter().map(|tensors| format!("  {{{}}},\n", tensors.join(",\n   "))),
            );
            text += "};\n";
        }
        let (lower, upper) = (format!("{}_", self.name), format!("{}_", self.name.to_uppercase()));
        (text + "\n#endif\n").replace("golden_", &lower).replace("GOLDEN_", &upper)
    }

    /// Defines the arrays of `tensor`, and gives the fields that describe it.
    fn tensor(&mut self, name: &str, tensor: &Tensor) -> Result<String> {
        let element = tensor.element_type().storage();
        let (size, table) = (element.real().size(), self.table(element)?);
        let encoding = match element.real() {
            _ if table.is_some() => "TABLE",
            ElementType::Integer(integer) if integer.is_signed() => "SIGNED",
            ElementType::Integer(_) | ElementType::Bool => "UNSIGNED",
            ElementType::F16 => "F16",
            ElementType::BF16 => "BF16",
            ElementType::F32 | ElementType::Float(FloatType::TF32) => "F32",
            ElementType::F64 => "F64",
            _ => return Err(Error::unsupported(format!("a C header has no type for {element}"))),
        };
        let (words, len) = (words(&tensor.to_bytes(), size), tensor.bytes().len() / size);
        let bits = format!("uint{}_t", 8 * size);
        let (declaration, data) = match encoding {
            // Bits are exact on every compiler, NaNs included; the union lets them be read as floats.
            "F32" | "F64" => {
                let (float, len) = (if size == 4 { "float" } else { "double" }, len.max(1));
                let members = format!("{bits} bits[{len}]; {float} values[{len}];");
                (format!("union {{ {members} }} {name} = {{{words}}}"), format!("{name}.values"))
            }
            _ => (format!("{bits} {name}[] = {words}"), name.to_owned()),
        };
        self.arrays += &format!("static const {declaration};\n");
        self.array("size_t", &format!("{name}_shape"), &list(tensor.shape().iter()));
        Ok(format!(
            "\"{}\", {}, {name}_shape, {}, {}, {size}, GOLDEN_{encoding}, {}, {data}",
            // A quantized type's parameters may be longer than a C string can be.
            tensor.ty().with_element(element),
            tensor.rank(),
            tensor.len(),
            element.size() / size,
            table.as_deref().unwrap_or("NULL"),
        ))
    }

    /// Defines the allowed errors of a result, and gives the fields that describe them.
    fn limits(&mut self, name: &str, expected: &Expected) -> String {
        let number =
            |limit: f64| if limit.is_finite() { format!("{limit:e}") } else { "-1".into() };
        let mut bounds: Vec<_> =
            (0..expected.tensor.len()).map(|at| expected.allowance.bound(at)).collect();
        if bounds.windows(2).all(|pair| pair[0] == pair[1]) {
            bounds.truncate(1);
        }
        self.array("double", &format!("{name}_allowed"), &list(bounds.iter().copied().map(number)));
        let signed_zeros = u8::from(expected.allowance.has_signed_zeros());
        let [rms_limit, roughness_limit] = [expected.rms_limit, expected.roughness_limit]
            .map(|limit| number(limit.unwrap_or(f64::INFINITY)));
        let mut ranges = "NULL".to_owned();
        if !expected.ranges.is_empty() {
            ranges = format!("{name}_ranges");
            let ends =
                (0..expected.tensor.len()).flat_map(|at| expected.range(at).unwrap_or([1.0, -1.0]));
            self.array("double", &ranges, &list(ends.map(number)));
        }
        let mut suspects = "NULL".to_owned();
        if !expected.suspects.is_empty() {
            suspects = format!("{name}_suspects");
            let numbers = expected.suspects.iter().flat_map(
                |Suspect { limits, windows, weights, .. }| {
                    [limits, &[windows.len() as f64][..], windows.as_flattened(), weights].concat()
                },
            );
            self.array("double", &suspects, &list(numbers.map(number)));
        }
        let (allowed, suspected) = (bounds.len(), expected.suspects.len());
        format!(
            "{name}_allowed, {allowed}, {signed_zeros}, {rms_limit}, {roughness_limit}, {ranges}, {suspects}, {suspected}"
        )
    }

    /// The name of the table that decodes `element`, if it needs one.
    fn table(&mut self, element: ElementType) -> Result<Option<String>> {
        let Some(values) = table(element)? else { return Ok(None) };
        let name = format!("golden_table_{element}");
        if self.tables.insert(name.clone()) {
            self.array("uint64_t", &name, &words(values.bytes(), 8));
        }
        Ok(Some(name))
    }

    fn array(&mut self, ty: &str, name: &str, initialiser: &str) {
        self.arrays += &format!("static const {ty} {name}[] = {initialiser};\n");
    }
}

/// An initialiser of the little-endian words of `size` bytes in `bytes`.
fn words(bytes: &[u8], size: usize) -> String {
    let value =
        |word: &[u8]| word.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte));
    list(bytes.chunks_exact(size).map(|word| format!("{:#x}", value(word))))
}

/// An initialiser in lines of a readable length. An empty one gets a zero.
fn list(values: impl Iterator<Item = impl ToString>) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for value in values.map(|value| value.to_string()) {
        if text.len() - line_start + value.len() > LINE_CHARS {
            text += ",\n  ";
            line_start = text.len();
        } else if !text.is_empty() {
            text += ", ";
        }
        text += &value;
    }
    match (text.is_empty(), line_start) {
        (true, _) => "{0}".to_owned(),
        (false, 0) => format!("{{{text}}}"),
        (false, _) => format!("{{\n  {text}}}"),
    }
}
