//! Changes a program's numbers, types, names and lists, so that it often still verifies.

use std::ops::Range;

use fastrand::Rng;
use shlo_interpreter::Program;
use shlo_ops::registry;

/// The edges of the integer types, and sizes whose products overflow.
const EXTREMES: &str = "-1 -2 -7 31 32 63 64 65 127 128 255 256 1000 65536 2147483647 2147483648 \
    -2147483648 4294967295 4294967296 3037000500 1000000000000 4611686018427387904 \
    -4611686018427387904 9223372036854775806 9223372036854775807 -9223372036854775807 \
    -9223372036854775808 18446744073709551615";
const ELEMENTS: &str = "i1 i2 i4 i8 i16 i32 i64 ui2 ui4 ui8 ui16 ui32 ui64 si8 i3 i0 i128 index \
    f4E2M1FN f6E2M3FN f8E4M3FN f8E5M2FNUZ f8E8M0FNU bf16 f16 tf32 f32 f64 complex<f16> \
    complex<f32> complex<f64> !quant.uniform<i8:f32,0.5:-3> !quant.uniform<u4:bf16,2.0> \
    !quant.uniform<i32:f64,1.0e300> !quant.uniform<i8:f32:0,{0.5,2.0}>";
const OTHER_TYPES: &str = "!stablehlo.token tuple<> tuple<tensor<f32>> tensor<*xf32> i32 index \
    memref<2xf32> !stablehlo.future<tensor<f32>> !shape.shape";

/// A libFuzzer mutator for the first `size` bytes of `data`; gives the new size.
pub fn mutate_program(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    let text = str::from_utf8(&data[..size]).ok().filter(|_| rng.u8(..8) > 0);
    let changed = text.and_then(|text| (0..8).find_map(|_| mutate(text, &mut rng)));
    match changed.map(|text| if rng.bool() { repaired(text) } else { text }) {
        Some(text) if text.len() <= max_size => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
}

fn mutate(text: &str, rng: &mut Rng) -> Option<String> {
    let mut pick = |wanted: fn(&str) -> bool| {
        rng.choice(words(text).filter(|word| wanted(&text[word.clone()])).collect::<Vec<_>>())
    };
    let number = pick(|word| word.trim_start_matches('-').parse::<u64>().is_ok());
    let (value, other_value) =
        (pick(|word| word.starts_with('%')), pick(|word| word.starts_with('%')));
    let op = pick(|word| registry::find(word).is_some());
    let (word, other_word) = (pick(|_| true)?, pick(|_| true)?);
    let splice =
        |range: Range<usize>, new: &str| [&text[..range.start], new, &text[range.end..]].concat();
    Some(match rng.u8(..20) {
        0..6 => splice(number?, &integer(rng)),
        6..10 => {
            let old = rng.choice(tensor_types(text))?;
            let new = retyped(&text[old.clone()], rng)?;
            if rng.u8(..4) == 0 { splice(old, &new) } else { text.replace(&text[old], &new) }
        }
        10 | 11 => {
            let (sizes, _) = split_type(&text[rng.choice(tensor_types(text))?]);
            let (old, new) = (rng.choice(sizes)?, size(rng));
            ["<", "x"].iter().fold(text.to_owned(), |text, before| {
                text.replace(&format!("{before}{old}x"), &format!("{before}{new}x"))
            })
        }
        12 | 13 => {
            let (_, old) = split_type(&text[rng.choice(tensor_types(text))?]);
            text.replace(&format!("{old}>"), &format!("{}>", one_of(ELEMENTS, rng)))
        }
        14 => splice(op?, rng.choice(registry::all().collect::<Vec<_>>())?.name),
        15 => splice(value?, &text[other_value?]),
        16 => splice(word, &text[other_word]),
        17 | 18 => {
            let item = rng.choice(list_items(text))?;
            splice(item.clone(), &text[item].repeat(2 * rng.usize(..2)))
        }
        _ => {
            let mut lines: Vec<_> = text.lines().collect();
            let (from, to) = (rng.usize(..lines.len()), rng.usize(..lines.len()));
            let line = if rng.bool() { lines.remove(from) } else { lines[from] };
            lines.splice(to.min(lines.len())..to.min(lines.len()), rng.bool().then_some(line));
            lines.join("\n")
        }
    })
}

/// Declares the result type that the verifier asks for, if that is what is wrong.
fn repaired(text: String) -> String {
    let repair = |error: shlo_ops::Error| {
        let (needed, declared) = error.message().split_once(" must be ")?.1.split_once(", not ")?;
        let replace_results = |line: &str| {
            let start =
                if line.contains("return") { 0 } else { line.rfind("->").unwrap_or(line.len()) };
            line[..start].to_owned() + &line[start..].replace(declared, needed)
        };
        Some(text.split_inclusive('\n').map(replace_results).collect())
    };
    Program::parse(&text).err().and_then(repair).unwrap_or(text)
}

fn retyped(ty: &str, rng: &mut Rng) -> Option<String> {
    let (sizes, mut element) = split_type(ty);
    let mut sizes: Vec<_> = sizes.into_iter().map(str::to_owned).collect();
    let place = rng.usize(..=sizes.len());
    match rng.u8(..12) {
        0 => return Some(one_of(OTHER_TYPES, rng).to_owned()),
        1 | 2 => element = one_of(ELEMENTS, rng),
        3 | 4 => sizes.insert(place, size(rng)),
        5 => drop((place < sizes.len()).then(|| sizes.remove(place))?),
        6 => {
            let bounds: Vec<_> =
                sizes.iter_mut().map(|size| std::mem::replace(size, "?".into())).collect();
            let (sizes, bounds) = ("?x".repeat(sizes.len()), bounds.join(", "));
            return Some(format!("tensor<{sizes}{element}, #stablehlo.bounds<{bounds}>>"));
        }
        _ => *sizes.get_mut(place)? = size(rng),
    }
    sizes.push(element.to_owned());
    Some(format!("tensor<{}>", sizes.join("x")))
}

fn integer(rng: &mut Rng) -> String {
    if rng.bool() { rng.u8(..6).to_string() } else { one_of(EXTREMES, rng).to_owned() }
}

fn size(rng: &mut Rng) -> String {
    match rng.u8(..6) {
        0 => "?".to_owned(),
        1 => "0".to_owned(),
        _ => integer(rng).replace('-', ""),
    }
}

fn one_of(choices: &'static str, rng: &mut Rng) -> &'static str {
    rng.choice(choices.split(' ').collect::<Vec<_>>()).unwrap_or_default()
}

fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let parts = text.split(|c: char| !c.is_ascii_alphanumeric() && !"_.%@-".contains(c));
    parts.filter(|word| !word.is_empty()).map(|word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    })
}

fn tensor_types(text: &str) -> Vec<Range<usize>> {
    let whole = |(start, opening): (usize, &str)| {
        let inside = start + opening.len();
        Some(start..inside + unmatched(&text[inside..], ">")? + 1)
    };
    text.match_indices("tensor<").filter_map(whole).collect()
}

/// Each comma with the item after it.
fn list_items(text: &str) -> Vec<Range<usize>> {
    let item = |(comma, _)| Some(comma..comma + 1 + unmatched(&text[comma + 1..], ",)]}>\n")?);
    text.match_indices(',').filter_map(item).collect()
}

/// Where the first of `ends` stands that is in no brackets.
fn unmatched(text: &str, ends: &str) -> Option<usize> {
    let mut depth = 0;
    text.find(|c| {
        let is_end = depth == 0 && ends.contains(c);
        depth += i32::from("([{<".contains(c)) - i32::from(")]}>".contains(c));
        is_end
    })
}

/// The sizes and the element type in `tensor<…>`.
fn split_type(ty: &str) -> (Vec<&str>, &str) {
    let inside = &ty["tensor<".len()..ty.len() - 1];
    let element = inside.trim_start_matches(|c: char| c.is_ascii_digit() || "?x".contains(c));
    (inside[..inside.len() - element.len()].split_terminator('x').collect(), element)
}
