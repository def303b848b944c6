//! Saying where in a JSON text something is, and what a syntax error probably means.

use crate::file::fault::{Fault, excerpt};
use crate::file::text::{DECIMAL_COMMA, merge_conflict};

/// Brackets, commas and whole strings, with their offsets. Damaged text is fine.
fn marks(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut bytes = text.bytes().enumerate();
    std::iter::from_fn(move || {
        let (start, byte) = bytes.find(|(_, byte)| b"{}[],\"".contains(byte))?;
        let mut end = start;
        if byte == b'"' {
            let mut escaped = false;
            (end, _) = bytes.find(|&(_, byte)| {
                let closes = byte == b'"' && !escaped;
                escaped = byte == b'\\' && !escaped;
                closes
            })?;
        }
        Some((start, &text[start..=end]))
    })
}

pub struct Extent {
    /// How deep the value's brackets go.
    pub depth: usize,
    /// How many values it is, with all within it. An empty list or object counts twice.
    pub values: usize,
}

pub fn extent(text: &str) -> Extent {
    let (mut extent, mut depth) = (Extent { depth: 0, values: 1 }, 0_usize);
    for (_, mark) in marks(text) {
        match mark {
            "{" | "[" => depth += 1,
            "}" | "]" => depth = depth.saturating_sub(1),
            _ => {}
        }
        extent.depth = extent.depth.max(depth);
        extent.values += usize::from(matches!(mark, "{" | "[" | ","));
    }
    extent
}

enum Step<'a> {
    Key(Option<&'a str>),
    Index(usize),
}

/// The most steps that a place names.
const LONGEST_PLACE: usize = 12;

pub fn places(text: &str, offsets: &[usize]) -> Vec<String> {
    let mut marks = marks(text).peekable();
    let (mut path, mut depth) = (Vec::new(), 0usize);
    let place_of = |&offset: &usize| {
        while let Some((_, mark)) = marks.next_if(|&(start, _)| start < offset) {
            let innermost = path.get_mut(depth.wrapping_sub(1));
            match (mark, innermost) {
                ("{" | "[", _) => {
                    path.push(if mark == "{" { Step::Key(None) } else { Step::Index(0) });
                    depth += 1;
                }
                ("}" | "]", _) => depth = depth.saturating_sub(1),
                (",", Some(Step::Index(index))) => *index += 1,
                (",", Some(Step::Key(key))) => *key = None,
                (_, Some(Step::Key(key @ None))) => *key = Some(mark.trim_matches('"')),
                _ => {}
            }
            path.truncate(depth.min(LONGEST_PLACE));
        }
        spell(&path)
    };
    offsets.iter().map(place_of).collect()
}

fn spell(path: &[Step]) -> String {
    let steps = path.iter().map(|step| match step {
        Step::Key(key) => key.map(|key| format!(".{}", excerpt(key))).unwrap_or_default(),
        Step::Index(index) => format!("[{index}]"),
    });
    steps.collect::<String>().trim_start_matches('.').to_owned()
}

/// Rewords an error that serde_json found in `text`.
pub fn explain(text: &str, error: &serde_json::Error) -> Fault {
    if let Some(conflict) = merge_conflict(text) {
        return conflict;
    }
    if error.is_eof() {
        let end = &text[text.trim_end().len()..];
        return Fault::invalid(end, "the file ends too early: it was cut short or lacks a bracket");
    }
    let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let (before, at) = text.split_at(text.floor_char_boundary(offset));
    let message = error.to_string();
    let message = message.split(" at line ").next().unwrap_or_default();
    match likely_cause(before, at, message) {
        Some(cause) => Fault::invalid(at, cause),
        None => Fault::invalid(at, format!("not valid JSON: {message}")),
    }
}

fn likely_cause(before: &str, at: &str, message: &str) -> Option<&'static str> {
    let before_comma = before.trim_end().strip_suffix(',');
    let is_digit = |c: char| c.is_ascii_digit();
    Some(match at.chars().next()? {
        _ if message.contains("escape") => "a lone backslash in text; write / in paths, or \\\\",
        _ if message.contains("control character") => {
            "a line break or tab inside text; is a closing quote missing?"
        }
        '}' | ']' if before_comma.is_some() => "trailing comma; remove it from before this bracket",
        '0'..='9' if before_comma.is_some_and(|it| it.ends_with(is_digit)) => DECIMAL_COMMA,
        '/' | '#' => "JSON has no comments; remove this one",
        '\'' | '“' | '”' | '‘' | '’' => "text and keys need straight double quotes (\")",
        _ if at.starts_with("NaN") || at.starts_with("Infinity") => "must be a finite number",
        '`' if before.is_empty() => "not valid JSON: remove the ``` lines around it",
        _ if before.is_empty() => "not valid JSON: the file must start with {",
        _ => return None,
    })
}
