//! The process in which a plugin lives: it answers calls, and holds each kernel to the ABI's rules.

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use shlo_ops::{Error, Result};

use super::abi::{self, DECLINED, DONE, FAILED, Function};
use super::buffer::{Buffer, Mark};
use super::messages::{Answer, Bytes, Call, Greeting};
use shlo_files::cause;

/// Kernels may keep their tiles on the stack.
const STACK_BYTES: usize = 64 << 20;
/// How long the plugin has to finish once the input has ended.
const GRACE: Duration = Duration::from_millis(500);

/// Loads `library`, and answers each line of `input` until it ends. Returns then even if a kernel
/// hangs, so that the host does not outlive a shlo that was killed.
pub fn host(
    library: &Path,
    input: impl BufRead,
    output: impl Write + Send + 'static,
) -> Result<()> {
    let broke = |error| Error::runtime(format!("the connection broke: {}", cause(&error)));
    let ((sender, lines), (done, finished)) = (mpsc::channel(), mpsc::channel());
    let library = PathBuf::from(library);
    let worker = thread::Builder::new().name("plugin".to_owned()).stack_size(STACK_BYTES);
    worker.spawn(move || done.send(serve(&library, &lines, output)).ok()).map_err(broke)?;
    for line in input.split(b'\n') {
        sender.send(line.map_err(broke)?).ok();
    }
    drop(sender);
    finished.recv_timeout(GRACE).unwrap_or(Ok(())).map_err(broke)
}

fn serve(library: &Path, lines: &Receiver<Vec<u8>>, mut output: impl Write) -> io::Result<()> {
    let (name, functions) = match abi::load(library) {
        Ok(loaded) => loaded,
        Err(error) => return send(&mut output, &Greeting::Refused(error.message().to_owned())),
    };
    let mut kernels = Vec::new();
    for Function { kernel, .. } in &functions {
        if !kernels.contains(kernel) {
            kernels.push(kernel.clone());
        }
    }
    send(&mut output, &Greeting::Loaded { name, kernels })?;
    for line in lines {
        let call = serde_json::from_slice(&line)?;
        drop(line);
        send(&mut output, &answer(&functions, &call))?;
    }
    Ok(())
}

fn send(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    // What the plugin printed thus comes first, and is laid to the call that printed it.
    abi::flush_streams();
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    output.write_all(&line)?;
    output.flush()
}

/// The answer of the first kernel that does not decline.
fn answer(functions: &[Function], call: &Call) -> Answer {
    let mut answer = Answer::Declined(String::new());
    for function in functions.iter().filter(|function| function.kernel == call.kernel) {
        answer = complete_results(function, call).map_or_else(|answer| answer, Answer::Done);
        if !matches!(answer, Answer::Declined(_)) {
            break;
        }
    }
    answer
}

/// The kernel's results, if it wrote every element. An element that equals the mark may be a true
/// result, so a second run with another mark decides.
fn complete_results(function: &Function, call: &Call) -> Result<Vec<Bytes>, Answer> {
    let results = run(function, call, Mark::First)?;
    if results.iter().any(|result| result.marks().any(|is_mark| is_mark)) {
        let again = run(function, call, Mark::Second)?;
        for (index, layout) in call.results.iter().enumerate() {
            let parts = layout.element_size / layout.part_size;
            let both = results[index].marks().zip(again[index].marks()).enumerate();
            let mut unwritten: Vec<_> =
                both.filter(|(_, (a, b))| *a && *b).map(|(part, _)| part / parts).collect();
            unwritten.dedup();
            if let Some(&first) = unwritten.first() {
                return Err(Answer::Faulty(format!(
                    "left {} of the {} elements of result {index} unwritten, the first at {:?}; \
                     results are not zeroed beforehand",
                    unwritten.len(),
                    layout.count(),
                    index_of(first, &layout.shape)
                )));
            }
        }
    }
    Ok(results.iter().map(|result| Bytes(result.data().to_vec())).collect())
}

/// One run of a kernel, on results that hold `mark`.
fn run(function: &Function, call: &Call, mark: Mark) -> Result<Vec<Buffer>, Answer> {
    let failed = |error: Error| Answer::Failed(error.message().to_owned());
    let operands = call.operands.iter().map(|(layout, data)| Buffer::holding(layout, &data.0));
    let mut operands: Vec<_> = operands.collect::<Result<_>>().map_err(failed)?;
    let results = call.results.iter().map(|layout| Buffer::marked(layout, mark));
    let mut results: Vec<_> = results.collect::<Result<_>>().map_err(failed)?;

    let (status, message) = function.call(call, &mut operands, &mut results);

    for (noun, buffers) in [("result", &results), ("operand", &operands)] {
        for (index, buffer) in buffers.iter().enumerate() {
            if let Some(side) = buffer.overrun() {
                return Err(Answer::Faulty(format!("wrote {side} of {noun} {index}")));
            }
        }
    }
    let mut pairs = operands.iter().zip(&call.operands);
    if let Some(index) = pairs.position(|(buffer, (_, data))| buffer.data() != data.0) {
        return Err(Answer::Faulty(format!("changed operand {index}, which is read only")));
    }
    match status {
        DONE => Ok(results),
        DECLINED => Err(Answer::Declined(message)),
        FAILED => Err(Answer::Failed(message)),
        _ => Err(Answer::Faulty(format!(
            "returned {status}, which is not SHLO_DONE, SHLO_DECLINED or SHLO_FAILED"
        ))),
    }
}

fn index_of(position: usize, shape: &[usize]) -> Vec<usize> {
    let strides = shlo_ops::tensor::row_major_strides(shape);
    strides.iter().zip(shape).map(|(stride, size)| position / stride % size).collect()
}
