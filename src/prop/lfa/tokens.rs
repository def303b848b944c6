//! The words of an S-expression. Each token is a slice of the text, told apart by how it starts.

use crate::file::fault::{Fault, Read, excerpt};

const SPACE: [char; 4] = [' ', '\t', '\r', '\n'];

/// What follows a backslash, and the character that it stands for.
pub const ESCAPES: [(char, char); 10] = [
    ('"', '"'),
    ('\\', '\\'),
    ('n', '\n'),
    ('t', '\t'),
    ('r', '\r'),
    ('0', '\0'),
    ('a', '\x07'),
    ('b', '\x08'),
    ('f', '\x0C'),
    ('v', '\x0B'),
];

#[derive(Clone)]
pub struct Tokens<'a> {
    pub rest: &'a str,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let mut rest = self.rest.trim_start_matches(SPACE);
        while rest.starts_with(';') {
            rest = rest.trim_start_matches(|c| c != '\n').trim_start_matches(SPACE);
        }
        let length = match rest.chars().next()? {
            '(' | ')' => Some(1),
            '"' => closing_quote(rest).map(|at| at + 1),
            _ => rest.find(|c| SPACE.contains(&c) || c == '(' || c == ')'),
        };
        let token;
        (token, self.rest) = rest.split_at(length.unwrap_or(rest.len()));
        Some(token)
    }
}

fn closing_quote(string: &str) -> Option<usize> {
    let mut escaped = true;
    string.bytes().position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })
}

/// The text of a token that starts with a quote.
pub fn unquote(token: &str) -> Read<String> {
    let unclosed = || Fault::invalid(token, "this text has no closing quote");
    let mut characters = token[1..closing_quote(token).ok_or_else(unclosed)?].chars();
    let mut text = String::new();
    while let Some(character) = characters.next() {
        if character != '\\' {
            text.push(character);
            continue;
        }
        let (at, letter) = (characters.as_str(), characters.next().unwrap_or_default());
        let escape = ESCAPES.iter().find(|escape| escape.0 == letter);
        text.push(
            escape.ok_or_else(|| Fault::invalid(at, format!("unknown escape \\{letter}")))?.1,
        );
    }
    Ok(text)
}

/// The forms around each offset, such as `asset "buoy" > layer "body" > path`.
pub fn places(text: &str, offsets: &[usize]) -> Vec<String> {
    let mut tokens = Tokens { rest: text };
    let mut open: Vec<Tokens> = Vec::new();
    let place_of = |&offset: &usize| {
        let is_before = |token: &&str| token.as_ptr().addr() - text.as_ptr().addr() < offset;
        while tokens.clone().next().filter(is_before).is_some() {
            match tokens.next() {
                Some("(") => open.push(tokens.clone()),
                Some(")") => {
                    open.pop();
                }
                _ => {}
            }
        }
        open.iter().cloned().filter_map(heading).collect::<Vec<_>>().join(" > ")
    };
    offsets.iter().map(place_of).collect()
}

fn heading(mut form: Tokens) -> Option<String> {
    let head = form.next().filter(|head| head.starts_with(char::is_alphabetic))?;
    let is_named = ["asset", "layer", "hardpoint", "collision", "sound"].contains(&head);
    Some(match form.next().filter(|name| is_named && name.starts_with('"')) {
        Some(name) => format!("{head} {}", excerpt(name)),
        None => excerpt(head),
    })
}
