//! Where in a tensor the errors are, each measured against what is allowed there.

use maud::{Markup, html};
use shlo_ops::Tensor;
use shlo_ops::tensor::Scalar;

use crate::verdict::Expected;

/// The most cells down and across. A cell of several elements shows the worst.
const MAX_CELLS: [usize; 2] = [96, 128];
/// In pixels: the largest picture, down and across, and the largest cell.
const PICTURE: [usize; 2] = [384, 640];
const CELL: usize = 24;

/// The colour and meaning of each level, from best to worst.
const LEVELS: [(&str, &str); 8] = [
    ("#f1f4f7", "equal"),
    ("#d3e4f3", "under 1% of the allowed error"),
    ("#a1c6e6", "under 10% of the allowed error"),
    ("#5f9dd1", "allowed"),
    ("#9a9a9a", "undecided"),
    ("#f59e2b", "wrong, up to 10 times the allowed error"),
    ("#c5303a", "wrong, over 10 times the allowed error"),
    ("#3d0a4f", "wrong, with a NaN or an infinity"),
];

/// `actual` has the expected shape, and is not empty.
pub(super) fn figure(expected: &Expected, actual: &Tensor) -> Markup {
    let width = actual.shape().last().copied().unwrap_or(1);
    let sizes = [actual.len() / width, width];
    let steps = [0, 1].map(|axis| sizes[axis].div_ceil(MAX_CELLS[axis]));
    let counts = [0, 1].map(|axis| sizes[axis].div_ceil(steps[axis]));
    let [rows, columns] = counts;

    let mut cells = vec![0; rows * columns];
    for (position, pair) in expected.tensor.scalars().zip(actual.scalars()).enumerate() {
        let cell = &mut cells[position / width / steps[0] * columns + position % width / steps[1]];
        *cell = level(expected, position, pair).max(*cell);
    }

    let mut outlines = vec![String::new(); LEVELS.len()];
    for (y, row) in cells.chunks(columns).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(usize::eq) {
            outlines[run[0]] += &format!("M{x} {y}h{0}v1h-{0}z", run.len());
            x += run.len();
        }
    }
    let levels: Vec<_> =
        LEVELS.iter().zip(&outlines).filter(|(_, outline)| !outline.is_empty()).collect();

    let [down, across] = [0, 1].map(|axis| counts[axis] * CELL.min(PICTURE[axis] / counts[axis]));
    let [last_row, last_column] =
        sizes.map(|size| if size > 1 { (size - 1).to_string() } else { String::new() });
    html! {
        figure {
            figcaption { "Error heat map" }
            div.map {
                span {}
                span.across { span { "0" } span { (last_column) } }
                span.down { span { "0" } span { (last_row) } }
                svg role="img" aria-label="error heat map" width=(across) height=(down)
                    viewBox={ "0 0 " (columns) " " (rows) } preserveAspectRatio="none" shape-rendering="crispEdges" {
                    @for ((colour, meaning), outline) in &levels {
                        path fill=(colour) d=(outline) { title { (meaning) } }
                    }
                }
            }
            p.note { (explanation(actual.rank(), steps)) }
            ul {
                @for ((colour, meaning), _) in &levels { li { i style={ "background: " (colour) } {} (meaning) } }
            }
        }
    }
}

/// An index into [`LEVELS`].
fn level(expected: &Expected, position: usize, (want, got): (Scalar, Scalar)) -> usize {
    let bound = expected.allowance.bound(position);
    let is_accepted = expected.accepts(position, got);
    let (want, got) = (want.to_complex(), got.to_complex());
    // `max` passes over the NaN that two NaNs or two equal infinities give.
    let error = (want.re - got.re).abs().max((want.im - got.im).abs()).max(0.0);
    match is_accepted {
        true if bound == f64::INFINITY => 4,
        true if error == 0.0 => 0,
        true if error < 0.01 * bound => 1,
        true if error < 0.1 * bound => 2,
        true => 3,
        false if !(want.is_finite() && got.is_finite()) => 7,
        false if bound > 0.0 && error <= 10.0 * bound => 5,
        false => 6,
    }
}

fn explanation(rank: usize, [down, across]: [usize; 2]) -> String {
    let axes = match rank {
        0 | 1 => String::new(),
        2 => "Dimension 0 runs down, and dimension 1 across. ".to_owned(),
        _ => format!("Dimensions 0 to {} run down, flattened, and {} across. ", rank - 2, rank - 1),
    };
    match down * across {
        1 => axes,
        _ => format!("{axes}A cell shows the worst of {down} × {across} elements."),
    }
}
