//! Style sheets and `style` attributes, read into rules and declarations.

use std::rc::Rc;

use cssparser::{
    AtRuleParser, CowRcStr, DeclarationParser, Delimiter, ParseError, Parser, ParserState,
    QualifiedRuleParser, RuleBodyItemParser, RuleBodyParser, StyleSheetParser, Token,
    parse_important,
};

use super::selector::Selector;
use super::syntax::{block, list, rest};
use super::values;
use crate::import::losses::Losses;

type Parsed<T> = Result<T, ParseError<()>>;

pub struct Rule {
    pub selector: Selector,
    pub declarations: Rc<[Declaration]>,
}

#[derive(Clone)]
pub struct Declaration {
    pub name: String,
    pub value: String,
    pub is_important: bool,
}

/// The rules of a sheet that apply to a still picture on a light screen. `media` is the condition on
/// the whole sheet.
pub fn rules(text: &str, media: &str, losses: &mut Losses) -> Vec<Rule> {
    let mut reader = Rules { rules: Vec::new(), losses };
    if reader.holds("media", media) {
        reader.read(&mut Parser::new(text));
    }
    reader.rules
}

pub fn declarations(input: &mut Parser, losses: &mut Losses) -> Vec<Declaration> {
    let mut all: Vec<Declaration> = Vec::new();
    for parsed in RuleBodyParser::new(input, &mut Declarations) {
        match parsed {
            // Figma puts an sRGB colour before each wide one, for programs that have only sRGB.
            Ok(wide)
                if wide.value.starts_with("color(")
                    && all.last().is_some_and(|it| it.name == wide.name) => {}
            Ok(declaration) => all.push(declaration),
            Err((_, text, _)) => losses.add_unsupported("the CSS", text),
        }
    }
    all
}

struct Declarations;

impl<'i> DeclarationParser<'i> for Declarations {
    type Declaration = Declaration;
    type Error = ();

    fn parse_value(
        &mut self,
        name: CowRcStr<'i>,
        input: &mut Parser<'i>,
        _: &ParserState,
    ) -> Parsed<Declaration> {
        let value = input.parse_until_before(Delimiter::Bang, |input| Parsed::Ok(rest(input)))?;
        Ok(Declaration {
            name: if name.starts_with("--") { name.to_string() } else { name.to_ascii_lowercase() },
            value: value.to_owned(),
            is_important: input.try_parse(parse_important).is_ok(),
        })
    }
}

impl AtRuleParser<'_> for Declarations {
    type Prelude = ();
    type AtRule = Declaration;
    type Error = ();
}

impl QualifiedRuleParser<'_> for Declarations {
    type Prelude = ();
    type QualifiedRule = Declaration;
    type Error = ();
}

impl RuleBodyItemParser<'_, Declaration, ()> for Declarations {
    fn parse_declarations(&self) -> bool {
        true
    }

    fn parse_qualified(&self) -> bool {
        false
    }
}

struct Rules<'a> {
    rules: Vec<Rule>,
    losses: &'a mut Losses,
}

impl Rules<'_> {
    fn read(&mut self, input: &mut Parser) {
        let faults = Vec::from_iter(StyleSheetParser::new(input, self).filter_map(Result::err));
        for (_, text, _) in faults {
            self.losses.add_unsupported("the CSS", text);
        }
    }

    /// Whether the rules within an at-rule apply.
    fn holds(&mut self, name: &str, condition: &str) -> bool {
        let holds = match name {
            "media" => media_holds(condition),
            "supports" => is_supported(condition),
            "font-face" => {
                self.losses.add("fonts within the file are not used");
                Some(false)
            }
            // Keyframes are reported where an `animation` uses them.
            "charset" | "namespace" | "page" | "keyframes" | "-webkit-keyframes" => Some(false),
            _ => None,
        };
        if holds.is_none() {
            self.losses.add_unsupported("the CSS rule", format!("@{name} {condition}").trim());
        }
        holds == Some(true)
    }
}

/// `None` if it depends on what a prop does not have, such as a window's width.
fn media_holds(queries: &str) -> Option<bool> {
    let mut holds = Some(false);
    for query in queries.to_ascii_lowercase().split(',') {
        let terms = query.trim().trim_start_matches("only ").split(" and ");
        let terms = Vec::from_iter(terms.map(|term| match term.replace(' ', "").as_str() {
            "" | "all" | "screen" | "notprint" | "(prefers-color-scheme:light)" => Some(true),
            "print" | "(prefers-color-scheme:dark)" | "(forced-colors:active)" => Some(false),
            _ => None,
        }));
        if terms.iter().all(|it| *it == Some(true)) {
            return Some(true);
        } else if !terms.contains(&Some(false)) {
            holds = None;
        }
    }
    holds
}

/// Answers a question about one colour, as in `(color: light-dark(#000, #fff))`.
fn is_supported(condition: &str) -> Option<bool> {
    let mut input = Parser::new(condition);
    let is_negated = input.try_parse(|it| it.expect_ident_matching("not")).is_ok();
    input.expect_parenthesis_block().ok()?;
    let value = block(&mut input, |input| {
        input.expect_ident().ok()?;
        (*input.next().ok()? == Token::Colon).then(|| rest(input))
    })?;
    let is_color = value.starts_with("light-dark(") || values::color(value).is_some();
    (is_color && input.is_exhausted()).then_some(!is_negated)
}

impl<'i> QualifiedRuleParser<'i> for Rules<'_> {
    type Prelude = Vec<&'i str>;
    type QualifiedRule = ();
    type Error = ();

    fn parse_prelude(&mut self, input: &mut Parser<'i>) -> Parsed<Self::Prelude> {
        Ok(list(input))
    }

    fn parse_block(
        &mut self,
        selectors: Self::Prelude,
        _: &ParserState,
        input: &mut Parser<'i>,
    ) -> Parsed<()> {
        let declarations: Rc<[_]> = declarations(input, self.losses).into();
        for text in selectors.into_iter().filter(|_| !declarations.is_empty()) {
            match Selector::parse(text) {
                Some(selector) => {
                    self.rules.push(Rule { selector, declarations: declarations.clone() });
                }
                None => self.losses.add_unsupported("the selector", text),
            }
        }
        Ok(())
    }
}

impl<'i> AtRuleParser<'i> for Rules<'_> {
    type Prelude = bool;
    type AtRule = ();
    type Error = ();

    fn parse_prelude(&mut self, name: CowRcStr<'i>, input: &mut Parser<'i>) -> Parsed<bool> {
        Ok(self.holds(&name.to_ascii_lowercase(), rest(input)))
    }

    fn rule_without_block(&mut self, _: bool, _: &ParserState) -> Result<(), ()> {
        Ok(())
    }

    fn parse_block(&mut self, holds: bool, _: &ParserState, input: &mut Parser<'i>) -> Parsed<()> {
        if holds {
            self.read(input);
        } else {
            rest(input);
        }
        Ok(())
    }
}
