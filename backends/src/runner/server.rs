//! The runner's side of the protocol, for any backend.

use std::io::{self, BufRead, Write};

use serde::{Deserialize, Serialize};
use shlo_ops::{Error, ErrorKind, Result};

use super::protocol::{self, FEEDS, GRID, Greeting, ReplyLine, RequestLine, VERSION};
use super::{Backend, Feeds, Grid, Reply, Request};
use shlo_files::cause;

/// Greets, then answers each line of `input` until it ends. A bad request gets an `"error"` reply.
pub fn serve(backend: &mut dyn Backend, input: impl BufRead, mut output: impl Write) -> Result<()> {
    let features = [backend.takes_grids().then_some(GRID), backend.takes_feeds().then_some(FEEDS)];
    let features = features.into_iter().flatten().map(str::to_owned).collect();
    let greeting = Greeting { protocol: VERSION, name: backend.name().to_owned(), features };
    let session = move || {
        send(&mut output, &greeting)?;
        for line in input.split(b'\n') {
            let line = line?;
            if !line.trim_ascii().is_empty() {
                send(&mut output, &respond(backend, &line))?;
            }
        }
        Ok(())
    };
    session().map_err(|error| Error::runtime(format!("the connection broke: {}", cause(&error))))
}

fn send(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    output.write_all(&line)?;
    output.flush()
}

fn respond(backend: &mut dyn Backend, line: &[u8]) -> ReplyLine {
    #[derive(Default, Deserialize)]
    struct Identified {
        id: serde_json::Value,
    }

    match protocol::parse::<RequestLine>(line, "request") {
        Ok(request) => ReplyLine::new(request.id.clone(), run(backend, &request)),
        Err(error) => {
            let Identified { id } = serde_json::from_slice(line).unwrap_or_default();
            ReplyLine::new(id, Err(error.with_kind(ErrorKind::Runtime)))
        }
    }
}

fn run(backend: &mut dyn Backend, line: &RequestLine) -> Reply {
    // "invalid" is kept for programs.
    let decode = |tensors, noun| {
        protocol::decode(tensors, noun).map_err(|error| error.with_kind(ErrorKind::Runtime))
    };
    let inputs = decode(&line.inputs, "input")?;
    let infeed = line.infeed.as_ref().map(|infeed| decode(infeed, "infeed tensor")).transpose()?;
    let grid = line.replicas.or(line.partitions).map(|_| Grid {
        replicas: line.replicas.unwrap_or(1),
        partitions: line.partitions.unwrap_or(1),
    });
    let feeds = infeed.as_ref().map(|infeed| Feeds { infeed, outfeed_types: &[] });
    backend.run(&Request {
        program: &line.program,
        inputs: &inputs,
        result_types: None,
        grid,
        feeds,
    })
}
