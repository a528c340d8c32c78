//! Measures how deep brackets nest, before a recursive parser meets them.

/// What one pass over the text finds.
pub(super) struct Nesting {
    pub depth: usize,
    /// A measure of how much work the grammar has to do.
    pub brackets: usize,
}

/// Fails with the offset of the first bracket that is deeper than `limit`.
pub(super) fn measure(text: &str, limit: usize) -> Result<Nesting, usize> {
    let bytes = text.as_bytes();
    let mut nesting = Nesting { depth: 0, brackets: 0 };
    let mut closers = Vec::new();
    let mut position = 0;
    while let Some(skipped) = next_that_matters(&bytes[position..]) {
        position += skipped + 1;
        let (before, rest) = bytes.split_at(position);
        match before {
            [.., b'"'] => position += string_length(rest),
            [.., b'/', b'/'] => position += memchr::memchr(b'\n', rest).unwrap_or(rest.len()),
            [.., b'-', b'>'] => {}
            // A comparison in an integer set.
            [.., b' ', b'>' | b'<'] if rest.starts_with(b"= ") => {}
            [.., b'('] => closers.push(b')'),
            [.., b'['] => closers.push(b']'),
            [.., b'{'] => closers.push(b'}'),
            [.., b'<'] => closers.push(b'>'),
            _ => {
                nesting.brackets +=
                    usize::from(closers.pop_if(|closer| before.ends_with(&[*closer])).is_some())
            }
        }
        if closers.len() > limit {
            return Err(position - 1);
        }
        nesting.depth = nesting.depth.max(closers.len());
    }
    Ok(nesting)
}

/// Zero for a bracket, a quote or a slash. It is arithmetic, since comparisons would become a jump
/// table and not vectorise. The masks pair `(` with `)`, `<` with `>`, and `[` with `{`.
fn distance(byte: u8) -> u8 {
    let paired = ((byte | 1) ^ b')').min((byte | 2) ^ b'>');
    let square_or_curly = ((byte | 0x20) ^ b'{').min((byte | 0x20) ^ b'}');
    (byte ^ b'"').min(byte ^ b'/').min(paired).min(square_or_curly)
}

/// The first bracket, quote or slash. Whole blocks of a long list of numbers are passed over at once.
fn next_that_matters(bytes: &[u8]) -> Option<usize> {
    const BLOCK: usize = 64;
    let is_plain = |block: &&[u8; BLOCK]| {
        block.iter().fold(u8::MAX, |least, &byte| least.min(distance(byte))) > 0
    };
    let skipped = BLOCK * bytes.as_chunks().0.iter().take_while(is_plain).count();
    Some(skipped + bytes[skipped..].iter().position(|&byte| distance(byte) == 0)?)
}

/// The bytes up to and including the closing quote.
fn string_length(bytes: &[u8]) -> usize {
    let mut length = 0;
    while let Some(found) =
        bytes.get(length..).and_then(|rest| memchr::memchr3(b'"', b'\\', b'\n', rest))
    {
        length += found + 1;
        if bytes[length - 1] != b'\\' {
            return length;
        }
        length += 1;
    }
    bytes.len()
}
