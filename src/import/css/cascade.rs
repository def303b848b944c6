//! Which of the declarations that reach an element decides each of its properties.

use std::collections::{BTreeMap, HashMap};

use cssparser::Parser;
use usvg::roxmltree::{Attribute, Document, Node};

use super::budget::Budget;
use super::properties::{self, Reading};
use super::selector::{Key, Matcher};
use super::sheet::{self, Declaration, Rule};
use super::variables::Variables;
use crate::import::losses::Losses;

pub struct Cascade<'a, 'input> {
    /// From the weakest to the strongest.
    rules: Vec<Rule>,
    /// Indices of rules. Illustrator writes a class for each style, so trying every rule on every
    /// element would cost their product.
    by_key: HashMap<Key, Vec<usize>>,
    matcher: Matcher<'a, 'input>,
    budget: Budget,
}

pub struct Computed {
    /// The properties that an element's attributes and CSS speak of. Those that they leave unset
    /// are `None`.
    pub properties: BTreeMap<String, Option<String>>,
    pub variables: Variables,
}

impl<'a, 'input> Cascade<'a, 'input> {
    pub fn new(xml: &'a Document<'input>, losses: &mut Losses) -> Self {
        let mut rules = Vec::new();
        for node in xml.descendants() {
            if node.pi().is_some_and(|it| it.target == "xml-stylesheet") {
                losses.add("style sheets in other files are left out");
            }
            let is_css = |it: &str| it.is_empty() || it.eq_ignore_ascii_case("text/css");
            if node.has_tag_name("style") && node.attribute("type").is_none_or(is_css) {
                let text = node.children().filter(Node::is_text).filter_map(|it| it.text());
                let media = node.attribute("media").unwrap_or_default();
                rules.extend(sheet::rules(&String::from_iter(text), media, losses));
            }
        }
        rules.sort_by_cached_key(|rule| rule.selector.specificity());
        let mut by_key: HashMap<_, Vec<_>> = HashMap::new();
        for (index, rule) in rules.iter().enumerate() {
            by_key.entry(rule.selector.key()).or_default().push(index);
        }
        let budget = Budget::for_file_of(xml.input_text().len());
        Self { rules, by_key, matcher: Matcher::new(xml), budget }
    }

    /// An error is the cause for which the whole file is refused.
    pub fn compute(
        &self,
        node: Node,
        inherited: &Variables,
        losses: &mut Losses,
    ) -> Result<Computed, String> {
        let style = node.attribute("style").unwrap_or_default();
        let inline = sheet::declarations(&mut Parser::new(style), losses);
        let matched = self.rules_for(node).into_iter().flat_map(|rule| &*rule.declarations);
        let affordable = |it: &&Declaration| self.budget.spend(it.name.len() + it.value.len());
        let mut declarations = Vec::from_iter(matched.chain(&inline).take_while(affordable));
        declarations.sort_by_key(|it| it.is_important);
        let (custom, declarations): (Vec<_>, Vec<_>) =
            declarations.into_iter().partition(|it| it.name.starts_with("--"));
        let custom = custom.into_iter().map(|it| (it.name.clone(), it.value.clone()));
        let mut computed =
            Computed { properties: BTreeMap::new(), variables: inherited.with(custom.collect()) };

        let attributes = node.attributes().filter(is_presentation);
        let declared = declarations.iter().map(|it| (it.name.as_str(), it.value.as_str()));
        let all = Vec::from_iter(attributes.map(|it| (it.name(), it.value())).chain(declared));
        for (name, value) in all.into_iter().rev() {
            if !self.declare(&mut computed, name, value, node) && matters(name, node) {
                losses.add_unsupported("the style", &format!("{name}: {value}"));
            }
        }
        if self.budget.is_spent() {
            return Err("over the limit on the work that its selectors and variables take".into());
        }
        Ok(computed)
    }

    fn rules_for(&self, node: Node) -> Vec<&Rule> {
        if self.rules.is_empty() {
            return Vec::new();
        }
        let keys = Key::all_of(node);
        let candidates = keys.iter().filter_map(|key| self.by_key.get(key)).flatten().copied();
        let mut indices = Vec::from_iter(candidates.take_while(|_| self.budget.spend(1)));
        indices.sort_unstable();
        let rules = indices.into_iter().map(|index| &self.rules[index]);
        rules.filter(|rule| self.matcher.matches(&rule.selector, node, &self.budget)).collect()
    }

    /// Sets a property, unless a stronger declaration has. Returns false if the declaration cannot
    /// be drawn, which leaves the property to a weaker one.
    fn declare(&self, computed: &mut Computed, name: &str, value: &str, node: Node) -> bool {
        if computed.properties.contains_key(name) {
            return true;
        }
        let Some(value) = computed.variables.substitute(value, &self.budget) else { return false };
        if let Some(longhands) = properties::longhands(name, &value) {
            let mut is_drawn = true;
            for (name, value) in longhands {
                is_drawn &= self.declare(computed, name, value, node);
            }
            return is_drawn;
        }
        let value = match properties::read(name, &value, node.tag_name().name()) {
            Reading::Drawn(value) => Some(value),
            Reading::Unset => None,
            Reading::Unsupported => return false,
        };
        computed.properties.insert(name.to_owned(), value);
        true
    }
}

/// Whether an attribute is a property, and so takes part in the cascade.
pub fn is_presentation(attribute: &Attribute) -> bool {
    attribute.namespace().is_none() && properties::is_presentation_attribute(attribute.name())
}

/// Inkscape writes the properties of text on paths too.
fn matters(property: &str, node: Node) -> bool {
    !properties::is_for_text(property)
        || node.descendants().chain(node.ancestors()).any(|it| it.has_tag_name("text"))
}
