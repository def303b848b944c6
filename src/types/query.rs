//! Search by name, type, tag or value.
//!
//! A thing matches if every term does. `door` looks everywhere; `name:`, `type:` and `tag:` look in
//! one place; and `cost=5`, `cost>5`, `cost<5` and `says:hello` look in a field. Quotes keep words
//! together, and letter case never counts.

use std::cmp::Ordering;

use super::{Description, FieldDef, FieldKind, Item};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    terms: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq)]
enum Term {
    Anywhere(Word),
    Name(Word),
    Type(Word),
    Tag(Word),
    /// The name of a field, and how its value compares with a word; `None` if it contains that.
    Field(Word, Option<Ordering>, Word),
}

/// What is looked for, in lower case.
#[derive(Clone, Debug, PartialEq)]
struct Word {
    text: String,
    number: Option<f64>,
}

impl Word {
    fn new(text: &str) -> Self {
        Self { text: text.to_lowercase(), number: text.parse().ok() }
    }

    /// It allocates nothing for ASCII, since a search asks this of every object.
    fn is_in(&self, text: &str) -> bool {
        let word = self.text.as_bytes();
        let Some(first) = word.first() else { return !text.is_empty() };
        if !text.is_ascii() {
            return text.to_lowercase().contains(&self.text);
        }
        let is_word =
            |it: &[u8]| it[0].to_ascii_lowercase() == *first && it.eq_ignore_ascii_case(word);
        text.as_bytes().windows(word.len()).any(is_word)
    }

    fn is(&self, text: &str) -> bool {
        if text.is_ascii() {
            text.eq_ignore_ascii_case(&self.text)
        } else {
            text.to_lowercase() == self.text
        }
    }

    /// Whether `item` contains it, or else has this order to it.
    fn finds(&self, item: Item, order: Option<Ordering>) -> bool {
        let finds = |text: &str| match order {
            None => self.is_in(text),
            Some(order) => order.is_eq() && self.is(text),
        };
        match item {
            Item::Int(_) | Item::Float(_) => {
                let found = item.number().zip(self.number).and_then(|(a, b)| a.partial_cmp(&b));
                found == Some(order.unwrap_or(Ordering::Equal))
            }
            Item::Text(text) | Item::File(text) | Item::Reference(text) => finds(text),
            Item::Enum(value) => finds(&value.name),
            Item::Bool(on) => finds(if on { "true" } else { "false" }),
            Item::Nothing => order.is_some() && finds("none"),
            Item::Color(_) | Item::Point(_) => finds(&item.to_string()),
        }
    }
}

impl Query {
    pub fn parse(text: &str) -> Self {
        let mut is_quoted = false;
        let is_gap = |letter: char| {
            is_quoted ^= letter == '"';
            letter.is_whitespace() && !is_quoted
        };
        Self { terms: text.split(is_gap).filter_map(Term::parse).collect() }
    }

    /// An empty query matches everything.
    pub fn is_empty(&self) -> bool {
        self.terms.is_empty()
    }

    /// `label` is what a list calls the thing while it has no name, such as "Wall".
    pub fn matches(&self, thing: &Description, label: &str) -> bool {
        self.terms.iter().all(|term| term.matches(thing, label))
    }
}

impl Term {
    fn parse(text: &str) -> Option<Self> {
        let word = |text: &str| Word::new(&text.replace('"', ""));
        // As the object list spells a tag.
        if let Some(tag) = text.strip_prefix('#') {
            return Some(Self::Tag(word(tag)));
        }
        let mut is_quoted = false;
        let sign = text.find(|letter: char| {
            is_quoted ^= letter == '"';
            !is_quoted && ":=<>".contains(letter)
        });
        let Some(at) = sign.filter(|&at| at > 0) else {
            return Some(word(text)).filter(|it| !it.text.is_empty()).map(Self::Anywhere);
        };
        let (key, value) = (word(&text[..at]), word(&text[at + 1..]));
        Some(match (key.text.as_str(), &text[at..=at]) {
            ("name", ":") => Self::Name(value),
            ("type", ":") => Self::Type(value),
            ("tag", ":") => Self::Tag(value),
            (_, "=") => Self::Field(key, Some(Ordering::Equal), value),
            (_, "<") => Self::Field(key, Some(Ordering::Less), value),
            (_, ">") => Self::Field(key, Some(Ordering::Greater), value),
            _ => Self::Field(key, None, value),
        })
    }

    fn matches(&self, thing: &Description, label: &str) -> bool {
        let in_type = |word: &Word| thing.type_def().is_some_and(|it| word.is_in(&it.name));
        let in_tags = |word: &Word| thing.all_tags().any(|tag| word.is_in(tag));
        let in_fields = |is_wanted: &dyn Fn(&FieldDef) -> bool, order, word: &Word| {
            thing.fields().filter(|field| is_wanted(field)).any(|field| {
                let (value, _) = thing.value(field);
                field.items(&value).any(|item| word.finds(item, order))
            })
        };
        match self {
            Self::Name(word) => word.is_in(thing.own.name),
            Self::Type(word) => in_type(word),
            Self::Tag(word) => in_tags(word),
            Self::Field(name, order, word) => in_fields(&|it| name.is(&it.name), *order, word),
            Self::Anywhere(word) => {
                let is_readable = |field: &FieldDef| match field.kind {
                    FieldKind::Text | FieldKind::Enum | FieldKind::File => true,
                    kind => kind.is_number() && word.number.is_some(),
                };
                word.is_in(thing.own.name)
                    || word.is_in(label)
                    || in_type(word)
                    || in_tags(word)
                    || in_fields(&is_readable, None, word)
            }
        }
    }
}
