//! Short forms of what cssparser does, for callers that need no cause of failure.

use cssparser::{ParseError, Parser};

/// Reads all of the block or function whose opening was the last token.
pub fn block<'i, T>(
    input: &mut Parser<'i>,
    read: impl FnOnce(&mut Parser<'i>) -> Option<T>,
) -> Option<T> {
    input
        .parse_nested_block(|input| read(input).ok_or_else(ParseError::<()>::unexpected_token))
        .ok()
}

/// Takes the text that is left.
pub fn rest<'i>(input: &mut Parser<'i>) -> &'i str {
    let start = input.position();
    while input.next().is_ok() {}
    input.slice_from(start).trim()
}

/// Takes the text that is left, as the parts between its commas.
pub fn list<'i>(input: &mut Parser<'i>) -> Vec<&'i str> {
    input.parse_comma_separated(|input| Ok::<_, ParseError<()>>(rest(input))).unwrap_or_default()
}
