//! The messages of the runner protocol, version 1.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::{Deserialize, Serialize};
use shlo_interpreter::syntax::parse_type;
use shlo_ops::types::{FloatType, IntegerType};
use shlo_ops::{ElementType, Error, ErrorKind, Result, Tensor, TensorType, require};

use super::{Outputs, Reply, Request, printable};

pub(super) const VERSION: u64 = 1;
pub(super) const GRID: &str = "grid";
pub(super) const FEEDS: &str = "feeds";
/// The most characters kept of a runner's explanation.
const REASON_CHARS: usize = 2000;

#[derive(Serialize, Deserialize)]
pub(super) struct Greeting {
    pub protocol: u64,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub features: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct RequestLine {
    pub id: serde_json::Value,
    pub program: String,
    #[serde(default)]
    pub inputs: Vec<WireTensor>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replicas: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partitions: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub infeed: Option<Vec<WireTensor>>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct ReplyLine {
    id: serde_json::Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    results: Option<Vec<WireTensor>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    outfeed: Vec<WireTensor>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unsupported: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    invalid: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct WireTensor {
    #[serde(rename = "type")]
    ty: String,
    data: String,
}

impl RequestLine {
    pub(super) fn new(id: u64, request: &Request) -> Self {
        Self {
            id: id.into(),
            program: request.program.to_owned(),
            inputs: encode(request.inputs),
            replicas: request.grid.map(|grid| grid.replicas),
            partitions: request.grid.map(|grid| grid.partitions),
            infeed: request.feeds.map(|feeds| encode(feeds.infeed)),
        }
    }
}

impl ReplyLine {
    pub(super) fn new(id: serde_json::Value, reply: Reply) -> Self {
        let line = Self { id, ..Self::default() };
        let reason =
            |error: Error| Some(error.to_string().trim_start_matches("error: ").to_owned());
        match reply {
            Ok(Outputs { results, outfeed }) => {
                Self { results: Some(encode(&results)), outfeed: encode(&outfeed), ..line }
            }
            Err(error) => match error.kind() {
                ErrorKind::Unsupported => Self { unsupported: reason(error), ..line },
                ErrorKind::Invalid => Self { invalid: reason(error), ..line },
                _ => Self { error: reason(error), ..line },
            },
        }
    }
}

/// The reply in `line` to the request `id`. The outer error means that the runner broke the protocol.
pub fn decode_reply(line: &[u8], id: u64, request: &Request) -> Result<Reply> {
    let reply: ReplyLine = parse(line, "reply")?;
    require!(
        _,
        reply.id == id,
        "the reply has id {}, not {id}",
        printable(&reply.id.to_string(), 40)
    );
    let refusal =
        |kind, reason: String| Ok(Err(Error::new(kind, printable(&reason, REASON_CHARS))));
    match (reply.results, reply.unsupported, reply.invalid, reply.error) {
        (Some(results), None, None, None) => {
            let outfeed_types = request.feeds.map(|feeds| feeds.outfeed_types);
            Ok(Ok(Outputs {
                results: decode_as(&results, request.result_types, "result")?,
                outfeed: decode_as(&reply.outfeed, outfeed_types, "outfeed tensor")?,
            }))
        }
        (None, Some(reason), None, None) => refusal(ErrorKind::Unsupported, reason),
        (None, None, Some(reason), None) => refusal(ErrorKind::Invalid, reason),
        (None, None, None, Some(reason)) => refusal(ErrorKind::Runtime, reason),
        _ => Err(Error::invalid(
            "the reply must have exactly one of \"results\", \"unsupported\", \"invalid\" and \"error\"",
        )),
    }
}

/// Reads one line as a message of the kind `what`.
pub(super) fn parse<'a, T: Deserialize<'a>>(line: &'a [u8], what: &str) -> Result<T> {
    let malformed = |cause: &str| {
        let start = printable(&String::from_utf8_lossy(&line[..line.len().min(400)]), 80);
        Error::invalid(format!("this line is no {what} ({}): {start}", printable(cause, 120)))
    };
    if !line.trim_ascii_start().starts_with(b"{") {
        return Err(malformed("not a JSON object"));
    }
    serde_json::from_slice(line).map_err(|error| malformed(&error.to_string()))
}

fn encode(tensors: &[Tensor]) -> Vec<WireTensor> {
    let one = |tensor: &Tensor| WireTensor {
        ty: TensorType::new(tensor.shape(), travelling(tensor.element_type())).to_string(),
        data: BASE64.encode(tensor.to_bytes()),
    };
    tensors.iter().map(one).collect()
}

/// The tensors, in the types that they travel as.
pub(super) fn decode(tensors: &[WireTensor], noun: &str) -> Result<Vec<Tensor>> {
    let one = |WireTensor { ty, data }: &WireTensor| {
        let (shape, element) = static_type(ty).ok_or_else(|| {
            Error::invalid(format!("`{}` is not a static tensor type", printable(ty, 80)))
        })?;
        let bytes = BASE64
            .decode(data)
            .map_err(|error| Error::invalid(format!("the data is not base64: {error}")))?;
        Tensor::from_bytes(travelling(element), &shape, &bytes)
    };
    let numbered = tensors.iter().enumerate();
    numbered
        .map(|(i, tensor)| one(tensor).map_err(|error| error.context(format_args!("{noun} {i}"))))
        .collect()
}

fn decode_as(
    tensors: &[WireTensor],
    types: Option<&[TensorType]>,
    noun: &str,
) -> Result<Vec<Tensor>> {
    types.map_or(Ok(Vec::new()), |types| retype(&decode(tensors, noun)?, types, noun))
}

/// Gives tensors that have travelled the `types` that they stand for, if they can.
pub(super) fn retype(tensors: &[Tensor], types: &[TensorType], noun: &str) -> Result<Vec<Tensor>> {
    require!(
        _,
        tensors.len() == types.len(),
        "expected {} {noun}s, but {} came",
        types.len(),
        tensors.len()
    );
    let one = |(position, (tensor, ty)): (usize, (&Tensor, &TensorType))| {
        require!(
            _,
            travelling(tensor.element_type()) == travelling(ty.element)
                && ty.shape.compatible(&tensor.shape().into()),
            "{noun} {position}: expected {ty}, but got {}",
            tensor.ty()
        );
        match ty.element {
            ElementType::Float(FloatType::TF32) => {
                Tensor::from_bytes(ty.element, tensor.shape(), tensor.bytes())
            }
            _ => Ok(tensor.clone().reinterpreted(ty.element, tensor.shape())),
        }
    };
    tensors.iter().zip(types).enumerate().map(one).collect()
}

/// The type that `element` travels as.
fn travelling(element: ElementType) -> ElementType {
    match element.storage() {
        ElementType::Float(FloatType::TF32) => ElementType::F32,
        ElementType::Integer(integer) if integer.is_signed() => {
            ElementType::Integer(IntegerType::signed(integer.bits))
        }
        storage => storage,
    }
}

fn static_type(text: &str) -> Option<(Vec<usize>, ElementType)> {
    let ty = parse_type(text).ok()?;
    ty.as_tensor().and_then(|ty| Some((ty.shape.sizes()?, ty.element)))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use shlo_ops::{ElementType, TensorType};

    use super::{Request, decode_reply};

    #[rstest]
    #[case(r#"{"id":7,"new":1,"results":[{"type":"tensor<2xi4>","data":"DwE="}]}"#, "[-1, 1]")]
    #[case(
        r#"{"id":7,"results":[{"type":"tensor<2x!quant.uniform<i4:f32, 0.5>>","data":"DwE="}]}"#,
        "[-1, 1]"
    )]
    #[case(r#"{"id":7,"unsupported":"no \u001b[31mi4"}"#, "Unsupported: no \u{fffd}[31mi4")]
    #[case(r#"{"id":7,"invalid":"why"}"#, "Invalid: why")]
    #[case(r#"{"id":7,"error":"why"}"#, "Runtime: why")]
    #[case(r#"{"id":8,"error":"why"}"#, "the reply has id 8, not 7")]
    #[case(r#"{"id":7}"#, "the reply must have exactly one of")]
    #[case(r#"{"id":7,"results":[],"error":"why"}"#, "the reply must have exactly one of")]
    #[case(r#"{"id":7,"results":[]}"#, "expected 1 results, but 0 came")]
    #[case(
        r#"{"id":7,"results":[{"type":"tensor<2xi8>","data":"DwE="}]}"#,
        "result 0: expected tensor<2xi4>, but got tensor<2xi8>"
    )]
    #[case(
        r#"{"id":7,"results":[{"type":"tensor<2xi4>","data":"Dw=="}]}"#,
        "result 0: tensor<2xi4> takes 2 bytes, but 1 came"
    )]
    #[case(
        r#"{"id":7,"results":[{"type":"tensor<2xi4>","data":"?"}]}"#,
        "result 0: the data is not base64"
    )]
    #[case(
        r#"{"id":7,"results":[{"type":"tensor<?xi4>","data":""}]}"#,
        "result 0: `tensor<?xi4>` is not a static tensor type"
    )]
    #[case("Loading...", "this line is no reply (not a JSON object): Loading...")]
    fn a_reply_is_checked_against_its_request(#[case] line: &str, #[case] expected: &str) {
        let types = [TensorType::new([2], ElementType::from_name("i4").unwrap())];
        let request = Request { result_types: Some(&types), ..Request::default() };
        let outcome = match decode_reply(line.as_bytes(), 7, &request) {
            Ok(Ok(outputs)) => outputs.results[0].to_string(),
            Ok(Err(refusal)) => format!("{:?}: {}", refusal.kind(), refusal.message()),
            Err(fault) => fault.message().to_owned(),
        };
        assert!(outcome.starts_with(expected), "{outcome}");
    }
}
