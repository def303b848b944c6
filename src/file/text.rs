//! From bytes to text, however an editor saved them.

use std::borrow::Cow;
use std::path::Path;

use super::fault::{Fault, advance};
use super::{Error, Message, disk};

/// The text of a file. UTF-8 is borrowed; UTF-16, with or without a byte order mark, is converted.
pub fn decode<'a>(bytes: &'a [u8], path: &Path) -> Result<Cow<'a, str>, Error> {
    disk::check_size(bytes.len() as u64, path)?;
    let text = match encoding(bytes) {
        (Encoding::Utf16Le, mark) => utf16(&bytes[mark..], u16::from_le_bytes, path)?.into(),
        (Encoding::Utf16Be, mark) => utf16(&bytes[mark..], u16::from_be_bytes, path)?.into(),
        (Encoding::Utf8, _) => Cow::Borrowed(utf8(bytes, path)?.trim_start_matches('\u{FEFF}')),
    };
    if text.trim_start().is_empty() {
        return Err(Error::new(path, "the file is empty"));
    }
    Ok(text)
}

/// `text` in the encoding of `original`, and with its byte order mark.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark) = encoding(original);
    let mut bytes = original[..mark].to_vec();
    match encoding {
        Encoding::Utf16Le => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
        Encoding::Utf16Be => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        Encoding::Utf8 => bytes.extend(text.as_bytes()),
    }
    bytes
}

enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

/// The encoding of `bytes`, and the length of their byte order mark.
fn encoding(bytes: &[u8]) -> (Encoding, usize) {
    match bytes {
        [0xFF, 0xFE, ..] => (Encoding::Utf16Le, 2),
        [0xFE, 0xFF, ..] => (Encoding::Utf16Be, 2),
        [1..0x80, 0, _, 0, ..] => (Encoding::Utf16Le, 0),
        [0, 1..0x80, 0, _, ..] => (Encoding::Utf16Be, 0),
        [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8, 3),
        _ => (Encoding::Utf8, 0),
    }
}

fn utf8<'a>(bytes: &'a [u8], path: &Path) -> Result<&'a str, Error> {
    str::from_utf8(bytes).map_err(|error| {
        let before = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
        error_after(&before, path, "this is not UTF-8 text; save the file again as UTF-8")
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, path: &Path) -> Result<String, Error> {
    const DAMAGED: &str = "damaged UTF-16 text; save the file again as UTF-8";
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| error_after(&text, path, DAMAGED))?);
    }
    if odd.is_empty() { Ok(text) } else { Err(error_after(&text, path, DAMAGED)) }
}

fn error_after(before: &str, path: &Path, cause: &str) -> Error {
    Message { position: Some(advance((1, 1), before)), ..Message::new(path, cause) }.into()
}

/// The likelier cause of a syntax error, if version control left its markers in the text.
pub fn merge_conflict(text: &str) -> Option<Fault> {
    let is_marker = |line: &&str| ["<<<<<<<", ">>>>>>>"].iter().any(|it| line.starts_with(it));
    let marker = text.lines().find(is_marker)?;
    Some(Fault::invalid(marker, "merge conflict marker; resolve the conflict and save again"))
}

/// The two texts that version control could not merge, ours and theirs. `None` if there are no
/// markers, or they are out of order.
pub fn conflict_sides(text: &str) -> Option<[String; 2]> {
    const OURS: &str = "<<<<<<<";
    const BASE: &str = "|||||||";
    const THEIRS: &str = "=======";
    const END: &str = ">>>>>>>";
    merge_conflict(text)?;
    let (mut ours, mut theirs, mut last) = (String::new(), String::new(), END);
    for line in text.split_inclusive('\n') {
        match (last, [OURS, BASE, THEIRS, END].into_iter().find(|marker| line.starts_with(marker)))
        {
            (END, Some(next @ OURS))
            | (OURS, Some(next @ (BASE | THEIRS)))
            | (BASE, Some(next @ THEIRS))
            | (THEIRS, Some(next @ END)) => last = next,
            (_, Some(_)) => return None,
            (_, None) => {
                ours.extend([END, OURS].contains(&last).then_some(line));
                theirs.extend([END, THEIRS].contains(&last).then_some(line));
            }
        }
    }
    (last == END).then_some([ours, theirs])
}

pub const DECIMAL_COMMA: &str = "this looks like a decimal comma; write a point, as in 1.5";

/// Two lower-case digits for each byte, as digests are written.
pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
