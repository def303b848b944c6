//! Custom properties, and the functions that stand for another value.

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use cssparser::{Parser, Token};

use super::budget::Budget;
use super::syntax::{block, list, rest};

/// How deep variables and brackets may nest. A variable that refers to itself ends here.
const MOST_DEPTH: usize = 48;

/// The custom properties in force at an element.
#[derive(Clone, Default)]
pub struct Variables(Option<Rc<Scope>>);

struct Scope {
    declared: HashMap<String, String>,
    outer: Variables,
}

impl Variables {
    pub(super) fn with(&self, declared: HashMap<String, String>) -> Self {
        if declared.is_empty() {
            return self.clone();
        }
        Self(Some(Rc::new(Scope { declared, outer: self.clone() })))
    }

    /// Whether the two were declared by different elements.
    pub fn differ_from(&self, other: &Self) -> bool {
        self.0.as_ref().map(Rc::as_ptr) != other.0.as_ref().map(Rc::as_ptr)
    }

    /// `value` without `var()`, `light-dark()` and comments. `None` if a variable has no value.
    pub(super) fn substitute<'a>(&self, value: &'a str, budget: &Budget) -> Option<Cow<'a, str>> {
        let lower = value.contains(['(', '/']).then(|| value.to_ascii_lowercase());
        if !lower
            .is_some_and(|it| ["var(", "light-dark(", "/*"].iter().any(|sign| it.contains(sign)))
        {
            return Some(value.trim().into());
        }
        Some(self.expand(value, 0, budget)?.trim().to_owned().into())
    }

    fn expand(&self, value: &str, depth: usize, budget: &Budget) -> Option<String> {
        if depth > MOST_DEPTH || !budget.spend(value.len() + 1) {
            return None;
        }
        let (mut input, mut out) = (Parser::new(value), String::new());
        loop {
            let start = input.position();
            let Ok(token) = input.next_including_whitespace_and_comments().cloned() else {
                return Some(out);
            };
            match token {
                Token::Comment(_) => out.push(' '),
                Token::Function(name) if name.eq_ignore_ascii_case("var") => {
                    out += &block(&mut input, |input| {
                        let name = input.expect_ident_cloned().ok()?;
                        let fallback = input.expect_comma().ok().map(|()| rest(input));
                        self.value_of(&name, depth + 1, budget)
                            .or_else(|| self.expand(fallback?, depth + 1, budget))
                    })?;
                }
                Token::Function(name) if name.eq_ignore_ascii_case("light-dark") => {
                    let light = block(&mut input, |input| list(input).first().copied())?;
                    out += &self.expand(light, depth + 1, budget)?;
                }
                Token::Function(_) | Token::ParenthesisBlock => {
                    out += input.slice_from(start);
                    out += &block(&mut input, |input| self.expand(rest(input), depth + 1, budget))?;
                    out.push(')');
                }
                _ => out += input.slice_from(start),
            }
        }
    }

    fn value_of(&self, name: &str, depth: usize, budget: &Budget) -> Option<String> {
        let scope = self.0.as_ref()?;
        match scope.declared.get(name) {
            Some(value) => self.expand(value, depth, budget),
            None => scope.outer.value_of(name, depth, budget),
        }
    }
}
