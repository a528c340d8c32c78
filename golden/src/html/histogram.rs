//! How many elements are how many units in the last place from the expected ones.

use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Tensor};

use crate::verdict::Expected;

/// The largest distance of each bin. After them come a bin for more, and one for no distance.
const LIMITS: [u64; 13] = [0, 1, 2, 4, 8, 16, 64, 256, 1024, 4096, 1 << 14, 1 << 16, 1 << 20];
/// The pixels for each binary digit of a count.
const PIXELS: u32 = 9;

/// `actual` has the expected shape. Undecided elements are left out.
pub(super) fn figure(expected: &Expected, actual: &Tensor) -> String {
    let (element, allowance) = (actual.element_type(), &expected.allowance);
    // The accepted and the wrong elements of each bin.
    let mut bins = [[0usize; 2]; LIMITS.len() + 2];
    for (position, (want, got)) in expected.tensor.scalars().zip(actual.scalars()).enumerate() {
        if allowance.bound(position) < f64::INFINITY {
            let bin = distance(element, want, got)
                .map_or(LIMITS.len() + 1, |ulps| LIMITS.partition_point(|&limit| limit < ulps));
            bins[bin][usize::from(!allowance.accepts(position, want, got))] += 1;
        }
    }
    let last = bins[..=LIMITS.len()].iter().rposition(|counts| *counts != [0, 0]).unwrap_or(0);
    let rows: String = (bins.iter().enumerate())
        .filter(|&(bin, counts)| bin <= last || *counts != [0, 0])
        .map(|(bin, &[accepted, wrong])| {
            let bars = bar("accepted", accepted) + &bar("wrong", wrong);
            format!("<tr><th>{}</th><td>{bars}</td></tr>\n", label(bin))
        })
        .collect();
    let unit = if element.real().is_float() { "ULPs" } else { "steps" };
    format!(
        "<figure><figcaption>Error in {unit}</figcaption>\n<table class=\"histogram\">\n{rows}</table>\n\
         <p class=\"note\">Counts of elements, on a logarithmic scale.</p></figure>\n"
    )
}

/// `None` where only one of the two is finite, or only one is NaN.
fn distance(element: ElementType, want: Scalar, got: Scalar) -> Option<u64> {
    let ElementType::Float(float) = element.real() else {
        return Some(want.to_i128().abs_diff(got.to_i128()).try_into().unwrap_or(u64::MAX));
    };
    let part = |want: f64, got: f64| match want == got || want.is_nan() && got.is_nan() {
        true => Some(0),
        false => (want.is_finite() && got.is_finite()).then(|| float.ulp_distance(want, got)),
    };
    let (want, got) = (want.to_complex(), got.to_complex());
    Some(part(want.re, got.re)?.max(part(want.im, got.im)?))
}

fn label(bin: usize) -> String {
    match LIMITS.get(bin) {
        Some(limit @ ..=2) => limit.to_string(),
        Some(limit) => format!("{}–{limit}", LIMITS[bin - 1] + 1),
        None if bin == LIMITS.len() => "more".to_owned(),
        None => "NaN or ∞".to_owned(),
    }
}

fn bar(class: &str, count: usize) -> String {
    let Some(digits) = count.checked_ilog2() else { return String::new() };
    let width = (digits + 1) * PIXELS;
    let word = if class == "wrong" { " wrong" } else { "" };
    format!(r#"<div><i class="{class}" style="width: {width}px"></i>{count}{word}</div>"#)
}
