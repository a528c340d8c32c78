//! The report as text.

use std::collections::BTreeMap;

use shlo_backends::runner::printable;
use shlo_ops::types::joined;

use super::{Report, Status};

impl Report {
    /// Each case that fails the run, the failures by op and type, and the counts.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        let mut by_op = BTreeMap::<&str, Vec<&str>>::new();
        for case in self.cases.iter().filter(|case| self.fails(case)) {
            let verdict = match case.status {
                Status::UnexpectedPass => "UNEXPECTED PASS",
                Status::Unsupported => "UNSUPPORTED",
                _ => "FAIL",
            };
            text += &format!("{verdict} {}\n", case.name);
            // The bar keeps a runner's text from passing for a line of shlo's, or a CI command.
            text.extend(
                case.message
                    .iter()
                    .flat_map(|message| message.lines())
                    .map(|line| format!("  | {line}\n")),
            );
            text.extend(case.rerun.iter().map(|rerun| format!("  rerun: {rerun}\n")));
            by_op.entry(&case.op).or_default().push(&case.element);
        }
        if !by_op.is_empty() {
            text += "\nFailures by op:\n";
        }
        for (op, mut elements) in by_op {
            let count = elements.len();
            elements.sort_unstable();
            elements.dedup();
            text += &format!("  {op:<28}{count:>5}  {}\n", joined(elements));
        }
        let shard = self.shard.map(|shard| format!(", shard {}/{}", shard.index, shard.count));
        text += &format!(
            "{} ({} profile{}) on {}\n",
            self.counts(),
            self.profile,
            shard.unwrap_or_default(),
            self.backend
        );
        text.extend(self.shortfall().map(|why| why + ".\n"));
        printable(&text, usize::MAX) + "\n"
    }
}
