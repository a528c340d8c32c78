//! Draws a program's data flow in Graphviz's DOT language.

use rustc_hash::FxHashMap;
use shlo_ops::Result;
use shlo_ops::ir::{Attribute, Region, Var};
use shlo_ops::types::joined;

use super::summary::label;
use crate::passes::reachable;
use crate::{Program, with_large_stack};

/// The entry function and all that it refers to: a box for each function and region, a node for each op.
pub fn graph(program: &Program, entry: Option<&str>) -> Result<String> {
    let entry = program.entry(entry)?;
    with_large_stack(|| {
        let mut graph = Graph::default();
        for function in reachable(program.module(), &entry.name) {
            graph.region(&function.body, &format!("@{}", function.name));
        }
        // An edge inside a box would pull the node at its other end into the box.
        Ok(format!(
            "digraph program {{\n  node [shape=box, fontname=monospace];\n{}{}}}\n",
            graph.nodes, graph.edges
        ))
    })
}

#[derive(Default)]
struct Graph {
    nodes: String,
    edges: String,
    count: usize,
    sources: FxHashMap<Var, usize>,
}

impl Graph {
    /// Gives the node of the region's `return`.
    fn region(&mut self, region: &Region, title: &str) -> usize {
        self.count += 1;
        self.nodes +=
            &format!("  subgraph cluster_{} {{\n  label={};\n", self.count, quoted(title));
        for argument in &region.arguments {
            let label = format!("{}\n{}", argument.name().unwrap_or("argument"), argument.ty());
            self.node(&label, ", shape=ellipse", &[], std::slice::from_ref(argument));
        }
        for op in &region.operations {
            let returns: Vec<_> = op
                .regions
                .iter()
                .enumerate()
                .map(|(index, inner)| self.region(inner, &format!("{} region {index}", op.name)))
                .collect();
            let name =
                op.results.first().and_then(Var::name).and_then(|name| name.split('#').next());
            let mut text = format!(
                "{}{}",
                name.map_or_else(String::new, |name| format!("{name} = ")),
                label(op)
            );
            if let Some(Attribute::Symbol(callee)) = op.attributes.get("callee") {
                text += &format!(" @{callee}");
            }
            let node = self.node(
                &format!("{text}\n{}", joined(op.results.iter().map(Var::ty))),
                "",
                &op.operands,
                &op.results,
            );
            self.edges.extend(
                returns.iter().map(|inner| format!("  n{inner} -> n{node} [style=dashed];\n")),
            );
        }
        let end = self.node("return", ", shape=ellipse", &region.returns, &[]);
        self.nodes += "  }\n";
        end
    }

    fn node(&mut self, label: &str, style: &str, operands: &[Var], results: &[Var]) -> usize {
        self.count += 1;
        let node = self.count;
        self.nodes += &format!("  n{node} [label={}{style}];\n", quoted(label.trim_end()));
        for (index, operand) in operands.iter().enumerate() {
            let position =
                if operands.len() > 1 { format!(" [headlabel={index}]") } else { String::new() };
            self.edges += &format!("  n{} -> n{node}{position};\n", self.sources[operand]);
        }
        self.sources.extend(results.iter().map(|result| (result.clone(), node)));
        node
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}
