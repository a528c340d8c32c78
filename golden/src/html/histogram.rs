//! How many elements are how many units in the last place from the expected ones.

use maud::{Markup, html};
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Tensor};

use crate::verdict::Expected;

/// The largest distance of each bin. After them come a bin for more, and one for no distance.
const LIMITS: [u64; 13] = [0, 1, 2, 4, 8, 16, 64, 256, 1024, 4096, 1 << 14, 1 << 16, 1 << 20];
/// The pixels for each binary digit of a count.
const PIXELS: u32 = 9;

/// `actual` has the expected shape. Undecided elements are left out.
pub(super) fn figure(expected: &Expected, actual: &Tensor) -> Markup {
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
    let rows = bins.iter().enumerate().filter(|&(bin, counts)| bin <= last || *counts != [0, 0]);
    let unit = if element.real().is_float() { "ULPs" } else { "steps" };
    html! {
        figure {
            figcaption { "Error in " (unit) }
            table.histogram {
                @for (bin, &[accepted, wrong]) in rows {
                    tr { th { (label(bin)) } td { (bar("accepted", accepted)) (bar("wrong", wrong)) } }
                }
            }
            p.note { "Counts of elements, on a logarithmic scale." }
        }
    }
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

fn bar(class: &str, count: usize) -> Markup {
    html! {
        @if let Some(digits) = count.checked_ilog2() {
            div {
                i class=(class) style={ "width: " ((digits + 1) * PIXELS) "px" } {}
                (count) @if class == "wrong" { " wrong" }
            }
        }
    }
}
