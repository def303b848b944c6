//! Selectors, and whether they match an element.

use std::cell::OnceCell;
use std::collections::HashMap;

use cssparser::{Parser, Token, parse_nth};
use usvg::roxmltree::{Document, Node, NodeId};

use super::budget::Budget;
use super::syntax::{block, list};
use crate::import::names;

/// Matching recurses for each combinator and each `:is()`, so both are bounded.
const MOST_COMPOUNDS: usize = 32;
const MOST_NESTING: usize = 4;

/// Compound selectors from left to right, each with how it relates to the one before.
pub struct Selector(Vec<(Combinator, Vec<Test>)>);

/// What an element must have for a selector to be worth trying.
#[derive(PartialEq, Eq, Hash)]
pub enum Key {
    Id(String),
    Class(String),
    Tag(String),
    Any,
}

#[derive(Clone, Copy)]
enum Combinator {
    Descendant,
    Child,
    NextSibling,
    LaterSibling,
}

/// Compares an attribute's value with the one in the selector.
type Comparison = fn(&str, &str) -> bool;

enum Test {
    Any,
    Tag(String),
    Id(String),
    Class(String),
    Attribute(String, Comparison, String),
    Root,
    /// The element is number `step * n + first` among its siblings.
    Nth {
        step: i32,
        first: i32,
        from_end: bool,
        of_type: bool,
    },
    Is(Vec<Selector>),
    Where(Vec<Selector>),
    Not(Vec<Selector>),
    /// A state such as `:hover`, which a still picture is never in.
    Never,
}

impl Selector {
    /// `None` if the selector is not valid or not supported.
    pub fn parse(text: &str) -> Option<Self> {
        Self::nested(text, 0)
    }

    fn nested(text: &str, depth: usize) -> Option<Self> {
        let mut input = Parser::new(text);
        let mut compounds: Vec<(Combinator, Vec<Test>)> = Vec::new();
        let mut pending = Some(Combinator::Descendant);
        while let Ok(token) = input.next_including_whitespace().cloned() {
            match token {
                Token::WhiteSpace(_) => pending = pending.or(Some(Combinator::Descendant)),
                Token::Delim('>') => pending = Some(Combinator::Child),
                Token::Delim('+') => pending = Some(Combinator::NextSibling),
                Token::Delim('~') => pending = Some(Combinator::LaterSibling),
                _ => {
                    compounds.extend(pending.take().map(|it| (it, Vec::new())));
                    compounds.last_mut()?.1.push(Test::parse(token, &mut input, depth)?);
                }
            }
        }
        let is_whole = matches!(pending, None | Some(Combinator::Descendant));
        (is_whole && (1..=MOST_COMPOUNDS).contains(&compounds.len())).then_some(Self(compounds))
    }

    /// The numbers of ids, classes and tags, by which CSS ranks rules.
    pub fn specificity(&self) -> [u32; 3] {
        let tests = self.0.iter().flat_map(|it| &it.1);
        tests.map(Test::specificity).fold([0; 3], |a, b| [a[0] + b[0], a[1] + b[1], a[2] + b[2]])
    }

    pub fn key(&self) -> Key {
        let mut key = Key::Any;
        for test in self.0.last().into_iter().flat_map(|it| &it.1) {
            match test {
                Test::Id(id) => return Key::Id(id.clone()),
                Test::Class(class) => key = Key::Class(class.clone()),
                Test::Tag(tag) => key = Key::Tag(tag.clone()),
                _ => {}
            }
        }
        key
    }
}

impl Key {
    pub fn all_of(node: Node) -> Vec<Self> {
        let mut keys = vec![Self::Any, Self::Tag(node.tag_name().name().to_owned())];
        keys.extend(names::id(node).map(|id| Self::Id(id.to_owned())));
        keys.extend(classes(node).map(|class| Self::Class(class.to_owned())));
        keys
    }
}

fn classes<'a>(node: Node<'a, '_>) -> impl Iterator<Item = &'a str> {
    node.attribute("class").unwrap_or_default().split_ascii_whitespace()
}

impl Test {
    fn parse(first: Token, input: &mut Parser, depth: usize) -> Option<Self> {
        Some(match first {
            Token::Delim('*') => Self::Any,
            Token::Ident(tag) => Self::Tag(tag.to_string()),
            Token::IDHash(id) | Token::Hash(id) => Self::Id(id.to_string()),
            Token::Delim('.') => Self::Class(input.expect_ident().ok()?.to_string()),
            Token::SquareBracketBlock => block(input, Self::attribute)?,
            Token::Colon => match input.next_including_whitespace().ok()?.clone() {
                // SVG has no `::before` and the like.
                Token::Colon => input.expect_ident().ok().map(|_| Self::Never)?,
                Token::Ident(name) => Self::pseudo_class(&name.to_ascii_lowercase())?,
                Token::Function(name) if depth < MOST_NESTING => {
                    block(input, |input| Self::function(&name.to_ascii_lowercase(), input, depth))?
                }
                _ => return None,
            },
            _ => return None,
        })
    }

    fn attribute(input: &mut Parser) -> Option<Self> {
        let name = input.expect_ident().ok()?.to_string();
        let comparison: Comparison = match input.next() {
            Err(_) => return Some(Self::Attribute(name, |_, _| true, String::new())),
            Ok(Token::Delim('=')) => |value, wanted| value == wanted,
            Ok(Token::IncludeMatch) => |value, word| value.split(' ').any(|it| it == word),
            Ok(Token::DashMatch) => |value, start| {
                value.strip_prefix(start).is_some_and(|it| it.is_empty() || it.starts_with('-'))
            },
            Ok(Token::PrefixMatch) => |value, part| !part.is_empty() && value.starts_with(part),
            Ok(Token::SuffixMatch) => |value, part| !part.is_empty() && value.ends_with(part),
            Ok(Token::SubstringMatch) => |value, part| !part.is_empty() && value.contains(part),
            Ok(_) => return None,
        };
        Some(Self::Attribute(name, comparison, input.expect_ident_or_string().ok()?.to_string()))
    }

    fn pseudo_class(name: &str) -> Option<Self> {
        let of_type = name.ends_with("-of-type");
        let end = |from_end| Self::Nth { step: 0, first: 1, from_end, of_type };
        Some(match name {
            "root" | "scope" => Self::Root,
            "first-child" | "first-of-type" => end(false),
            "last-child" | "last-of-type" => end(true),
            "hover" | "active" | "focus" | "focus-visible" | "focus-within" | "target"
            | "visited" | "checked" | "disabled" | "host" | "before" | "after" => Self::Never,
            _ => return None,
        })
    }

    fn function(name: &str, input: &mut Parser, depth: usize) -> Option<Self> {
        let selectors = |input: &mut Parser| -> Option<Vec<Selector>> {
            list(input).into_iter().map(|it| Selector::nested(it, depth + 1)).collect()
        };
        Some(match name {
            "is" => Self::Is(selectors(input)?),
            "where" => Self::Where(selectors(input)?),
            "not" => Self::Not(selectors(input)?),
            "nth-child" | "nth-last-child" | "nth-of-type" | "nth-last-of-type" => {
                let (step, first) = parse_nth(input).ok()?;
                let (from_end, of_type) = (name.contains("last"), name.ends_with("type"));
                Self::Nth { step, first, from_end, of_type }
            }
            _ => return None,
        })
    }

    fn specificity(&self) -> [u32; 3] {
        match self {
            Self::Any | Self::Where(_) => [0; 3],
            Self::Id(_) => [1, 0, 0],
            Self::Tag(_) => [0, 0, 1],
            Self::Is(any) | Self::Not(any) => {
                any.iter().map(Selector::specificity).max().unwrap_or_default()
            }
            _ => [0, 1, 0],
        }
    }
}

/// An element's number among its siblings, indexed by `from_end` and then by `of_type`.
type Place = [[u32; 2]; 2];

pub struct Matcher<'a, 'input> {
    xml: &'a Document<'input>,
    places: OnceCell<HashMap<NodeId, Place>>,
}

impl<'a, 'input> Matcher<'a, 'input> {
    pub fn new(xml: &'a Document<'input>) -> Self {
        Self { xml, places: OnceCell::new() }
    }

    pub fn matches(&self, selector: &Selector, node: Node, budget: &Budget) -> bool {
        self.ends_at(&selector.0, node, budget)
    }

    fn ends_at(&self, compounds: &[(Combinator, Vec<Test>)], node: Node, budget: &Budget) -> bool {
        let [before @ .., (combinator, tests)] = compounds else { return true };
        if !tests.iter().all(|test| budget.spend(1) && self.passes(test, node, budget)) {
            return false;
        }
        let leads_here = |other: Node| self.ends_at(before, other, budget);
        let mut parents = node.ancestors().skip(1).filter(Node::is_element);
        let earlier = node.prev_siblings().skip(1).take_while(|_| budget.spend(1));
        let mut earlier = earlier.filter(Node::is_element);
        before.is_empty()
            || match combinator {
                Combinator::Descendant => parents.any(leads_here),
                Combinator::Child => parents.next().is_some_and(leads_here),
                Combinator::NextSibling => earlier.next().is_some_and(leads_here),
                Combinator::LaterSibling => earlier.any(leads_here),
            }
    }

    fn passes(&self, test: &Test, node: Node, budget: &Budget) -> bool {
        let any =
            |selectors: &[Selector]| selectors.iter().any(|it| self.matches(it, node, budget));
        match test {
            Test::Any => true,
            Test::Never => false,
            Test::Tag(tag) => node.tag_name().name() == tag,
            Test::Id(id) => names::id(node) == Some(id),
            Test::Class(class) => classes(node).any(|it| it == class),
            Test::Attribute(name, compare, wanted) => {
                node.attribute(name.as_str()).is_some_and(|value| compare(value, wanted))
            }
            Test::Root => node.parent_element().is_none(),
            Test::Is(selectors) | Test::Where(selectors) => any(selectors),
            Test::Not(selectors) => !any(selectors),
            &Test::Nth { step, first, from_end, of_type } => {
                let place = self.places.get_or_init(|| places(self.xml))[&node.id()];
                let number = place[usize::from(from_end)][usize::from(of_type)];
                let (past, step) = (i64::from(number) - i64::from(first), i64::from(step));
                past == 0 || (step != 0 && past % step == 0 && past / step > 0)
            }
        }
    }
}

fn places(xml: &Document) -> HashMap<NodeId, Place> {
    let mut places: HashMap<NodeId, Place> = HashMap::new();
    for parent in xml.descendants() {
        let mut children = Vec::from_iter(parent.children().filter(Node::is_element));
        for direction in 0..2 {
            let mut counts = HashMap::new();
            for (child, number) in children.iter().zip(1..) {
                let of_type = counts.entry(child.tag_name().name()).or_insert(0);
                *of_type += 1;
                places.entry(child.id()).or_default()[direction] = [number, *of_type];
            }
            children.reverse();
        }
    }
    places
}
