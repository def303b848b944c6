//! Forms and literals, taken one at a time by a reader that knows what comes next.

use kurbo::Point;

use super::tokens::{Tokens, unquote};
use crate::file::fault::{Fault, Range, Read, excerpt};
use crate::file::text::DECIMAL_COMMA;

/// The special forms and functions of the game's language.
const COMPUTING: &str = "def set let letv fn if cond do and or tuple values return exit + - * / % \
    pow = != < <= > >= not string number type-of is-empty is-nil list list-append list-concat \
    length head tail nth map fold filter reverse range error";

pub struct Parser<'a> {
    tokens: Tokens<'a>,
    /// The token taken last, for pointing at.
    pub last: &'a str,
    /// What the game would have spent so far: every token but the parentheses.
    pub steps: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { tokens: Tokens { rest: text }, last: text, steps: 0 }
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.tokens.clone().next()
    }

    fn next(&mut self) -> Read<&'a str> {
        let cut_short = "the file ends too early: it was cut short or lacks a )";
        self.last = self.tokens.next().ok_or_else(|| Fault::invalid(self.last, cut_short))?;
        self.steps += usize::from(!matches!(self.last, "(" | ")"));
        Ok(self.last)
    }

    /// Reads one form: `read` gets its head and takes its arguments.
    pub fn form(&mut self, read: impl FnOnce(&mut Self, &'a str) -> Read<()>) -> Read<()> {
        if self.next()? != "(" {
            return Err(self.expected("a form in parentheses"));
        }
        let head = self.next()?;
        read(self, head)?;
        match self.next()? {
            ")" => Ok(()),
            surplus => {
                let found = excerpt(surplus);
                let cause = format!("too many arguments, or a missing ): found {found}");
                Err(Fault::invalid(surplus, cause))
            }
        }
    }

    /// Reads the forms that fill the rest of the current one.
    pub fn forms(&mut self, mut read: impl FnMut(&mut Self, &'a str) -> Read<()>) -> Read<()> {
        while self.has_more() {
            self.form(&mut read)?;
        }
        Ok(())
    }

    pub fn has_more(&self) -> bool {
        self.peek() != Some(")")
    }

    pub fn string(&mut self) -> Read<String> {
        match self.next()? {
            token if token.starts_with('"') => unquote(token),
            _ => Err(self.expected("text in quotes")),
        }
    }

    pub fn number(&mut self, range: Range) -> Read<f64> {
        let token = self.next()?;
        match as_number(token) {
            Some(number) => range.check(number, token),
            None if as_number(&token.replacen(',', ".", 1)).is_some() => {
                Err(Fault::invalid(token, DECIMAL_COMMA))
            }
            None => Err(self.expected("a number")),
        }
    }

    /// A whole number. A fraction is truncated, as the game does it.
    pub fn integer(&mut self) -> Read<i64> {
        let rounded = self.number(Range::Finite)?;
        Ok(self.last.parse().unwrap_or(rounded as i64))
    }

    pub fn point(&mut self) -> Read<Point> {
        Ok(Point::new(self.number(Range::Coordinate)?, self.number(Range::Coordinate)?))
    }

    /// Says what is wrong with the token taken last.
    fn expected(&self, what: &str) -> Fault {
        let found = self.last;
        let is_name = found.starts_with(char::is_alphabetic) && found.parse::<f64>().is_err();
        let cause = match (found, self.peek()) {
            ("(", Some(head)) => computed(&format!("({} …)", excerpt(head))),
            (")", _) => format!("expected {what}, found the end of the form"),
            _ if is_name => format!("expected {what}; {}", computed(&excerpt(found))),
            _ => format!("expected {what}, found {}", excerpt(found)),
        };
        Fault::invalid(found, cause)
    }
}

/// The fault for a form whose `head` is none of the `known` that may stand where it does.
pub fn unknown_form(head: &str, known: &str) -> Fault {
    let form = format!("({} …)", excerpt(head));
    if head == "(" || COMPUTING.split(' ').any(|name| name == head) {
        Fault::invalid(head, computed(&form))
    } else {
        Fault::invalid(head, format!("unknown form {form}; expected {known}"))
    }
}

fn computed(what: &str) -> String {
    format!("computed expression {what} is unsupported; write its value out")
}

/// Rust's grammar for floats is the game's, but for the words `inf` and `nan`.
fn as_number(token: &str) -> Option<f64> {
    token.parse().ok().filter(|_| token.ends_with(|c: char| c.is_ascii_digit() || c == '.'))
}
