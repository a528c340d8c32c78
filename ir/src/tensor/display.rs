//! Prints a tensor for people, eliding the middle of a large one.

use std::fmt;

use super::Tensor;

/// Tensors with more elements than this show only the edges of each dimension.
const SHOWN_IN_FULL: usize = 1000;
const EDGE: usize = 3;

/// Nested rows, one to a line; `{:#}` puts a summary on one line.
impl fmt::Display for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("[]");
        }
        if f.alternate() && self.rank() > 0 {
            return self.write_rows(f, &[self.len()], 0, self.len() > 2 * EDGE + 2);
        }
        self.write_rows(f, self.shape(), 0, self.len() > SHOWN_IN_FULL)
    }
}

impl fmt::Debug for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self} : {}", self.ty())
    }
}

impl Tensor {
    fn write_rows(
        &self,
        f: &mut fmt::Formatter,
        shape: &[usize],
        start: usize,
        elide: bool,
    ) -> fmt::Result {
        let Some((&rows, row_shape)) = shape.split_first() else {
            return write!(f, "{}", self.scalar(start).display(self.element));
        };
        let indent = self.rank() - row_shape.len();
        let separator =
            if row_shape.is_empty() { ", ".to_owned() } else { format!(",\n{:indent$}", "") };
        let hidden = if elide && rows > 2 * EDGE { EDGE..rows - EDGE } else { rows..rows };
        f.write_str("[")?;
        for row in (0..hidden.start).chain(hidden.end..rows) {
            if row == hidden.end {
                write!(f, "{separator}...")?;
            }
            f.write_str(if row > 0 { &separator } else { "" })?;
            self.write_rows(f, row_shape, start + row * super::element_count(row_shape), elide)?;
        }
        f.write_str("]")
    }
}
