//! One word of a rule with its arguments, such as "add 5 to coins".

use serde_json::{Map, Value};

use super::argument::{Argument, Comparison, Kind};
use super::words::{Do, If, Parameter, Phrase, When, Word};
use crate::document::Named;
use crate::file::fault::excerpt;

pub type Trigger = Clause<When>;
pub type Condition = Clause<If>;
pub type Action = Clause<Do>;

#[derive(Clone, Debug, PartialEq)]
pub struct Clause<W>(Form<W>);

#[derive(Clone, Debug, PartialEq)]
enum Form<W> {
    /// There is an argument for each of the word's parameters.
    Known { word: W, arguments: Vec<Argument>, unknown: Vec<(String, Value)> },
    /// It was not understood, and is saved back as it came.
    Kept { stored: Value, cause: String },
}

impl<W: Word> Default for Clause<W> {
    fn default() -> Self {
        Self::new(W::default())
    }
}

impl<W: Word> Clause<W> {
    /// A clause of `word`, with the default of each parameter.
    pub fn new(word: W) -> Self {
        let arguments = word.parameters().iter().map(|it| it.default.clone()).collect();
        Self(Form::Known { word, arguments, unknown: Vec::new() })
    }

    /// Another word, with those of this one's arguments that mean the same there.
    pub fn changed_to(&self, word: W) -> Self {
        let mut changed = Self::new(word);
        for (parameter, argument) in changed.blanks_mut() {
            let is_alike =
                |it: &Parameter| it.kind == parameter.kind && it.label == parameter.label;
            let old = self.blanks().find(|(it, old)| is_alike(it) && **old != it.default);
            if let Some((_, old)) = old {
                *argument = old.clone();
            }
        }
        changed
    }

    /// `None` if it was not understood.
    pub fn word(&self) -> Option<W> {
        match self.0 {
            Form::Known { word, .. } => Some(word),
            Form::Kept { .. } => None,
        }
    }

    /// Why it was not understood.
    pub fn fault(&self) -> Option<&str> {
        match &self.0 {
            Form::Known { .. } => None,
            Form::Kept { cause, .. } => Some(cause),
        }
    }

    /// In the order of the word's parameters.
    pub fn arguments(&self) -> &[Argument] {
        match &self.0 {
            Form::Known { arguments, .. } => arguments,
            Form::Kept { .. } => &[],
        }
    }

    pub fn arguments_mut(&mut self) -> &mut [Argument] {
        match &mut self.0 {
            Form::Known { arguments, .. } => arguments,
            Form::Kept { .. } => &mut [],
        }
    }

    pub fn parameters(&self) -> &'static [Parameter] {
        self.word().map_or(&[], W::parameters)
    }

    pub fn blanks(&self) -> impl Iterator<Item = (&'static Parameter, &Argument)> {
        self.parameters().iter().zip(self.arguments())
    }

    pub fn blanks_mut(&mut self) -> impl Iterator<Item = (&'static Parameter, &mut Argument)> {
        self.parameters().iter().zip(self.arguments_mut())
    }

    /// The keys that its word has no use for. They are saved back.
    pub fn unknown_keys(&self) -> impl Iterator<Item = &str> {
        let unknown = match &self.0 {
            Form::Known { unknown, .. } => unknown.as_slice(),
            Form::Kept { .. } => &[],
        };
        unknown.iter().map(|(key, _)| key.as_str())
    }

    /// `name_of` gives the name of a field or an object.
    pub fn sentence(&self, name_of: &dyn Fn(&Argument) -> Option<String>) -> String {
        let Some(word) = self.word() else { return excerpt(&self.stored().to_string()) };
        let is_changed = |phrase| match phrase {
            Phrase::Blank(index) => self.arguments()[index] != word.parameters()[index].default,
            Phrase::Text(_) => false,
        };
        let parts = word.template().split(['[', ']']).enumerate();
        let said = parts.filter(|(at, part)| at % 2 == 0 || word.phrases_in(part).any(is_changed));
        let words = said.flat_map(|(_, part)| word.phrases_in(part)).map(|phrase| match phrase {
            Phrase::Text(text) => text.to_owned(),
            Phrase::Blank(index) => {
                let (parameter, argument) = (&word.parameters()[index], &self.arguments()[index]);
                let words = match parameter.unset {
                    Some(words) if !argument.is_set() => words.to_owned(),
                    _ => argument.words(parameter.kind, name_of),
                };
                match parameter.noun_before(argument) {
                    Some(noun) => format!("{noun} {words}"),
                    None => words,
                }
            }
        });
        words.fold(String::new(), |sentence, next| {
            let gap = if sentence.is_empty() || next.starts_with(',') { "" } else { " " };
            sentence + gap + &next
        })
    }

    /// Reads a word alone, or an object in which the word is the key of its first argument.
    pub fn from_stored(stored: Value) -> Self {
        let known = match &stored {
            Value::String(id) => W::from_id(id).map(|word| Self::new(word).0).ok_or_else(|| {
                format!("\"{}\" is not a word that can follow \"{}\"", excerpt(id), W::KEY)
            }),
            Value::Object(keys) => read_keys(keys),
            Value::Null => Err(format!("\"{}\" names no word", W::KEY)),
            other => Err(format!("{} is not a word", excerpt(&other.to_string()))),
        };
        Self(known.unwrap_or_else(|cause| Form::Kept { stored, cause }))
    }

    pub fn stored(&self) -> Value {
        let (word, unknown) = match &self.0 {
            Form::Known { word, unknown, .. } => (*word, unknown),
            Form::Kept { stored, .. } => return stored.clone(),
        };
        let mut keys = Map::from_iter([(word.id().to_owned(), Value::Bool(true))]);
        let mut comparison = None;
        for (parameter, argument) in self.blanks() {
            match (parameter.kind, argument) {
                (Kind::Comparison, Argument::Choice(id)) => comparison = Some(*id),
                (_, Argument::Unset) => {}
                (kind, _) => {
                    let key = comparison.take().unwrap_or(parameter.key);
                    keys.insert(key.to_owned(), argument.stored(kind));
                }
            }
        }
        keys.extend(unknown.iter().cloned());
        let is_alone = keys.len() == 1 && keys.get(word.id()) == Some(&Value::Bool(true));
        if is_alone && W::KEY == When::KEY { word.id().into() } else { keys.into() }
    }
}

fn read_keys<W: Word>(keys: &Map<String, Value>) -> Result<Form<W>, String> {
    let mut words = keys.iter().filter_map(|(key, value)| Some((W::from_id(key)?, key, value)));
    let Some((word, word_key, first)) = words.next() else {
        let key = keys.keys().next().map_or("", String::as_str);
        return Err(format!("\"{}\" is not a word that can follow \"{}\"", excerpt(key), W::KEY));
    };
    if let Some((_, second, _)) = words.next() {
        return Err(format!("\"{word_key}\" and \"{second}\" each need braces of their own"));
    }
    if word.parameters().is_empty() && *first == false {
        return Err(format!("\"{word_key}\" must be true, or be left out"));
    }

    let (mut used, mut arguments, mut compared) = (vec![word_key.as_str()], Vec::new(), None);
    for (index, parameter) in word.parameters().iter().enumerate() {
        if parameter.kind == Kind::Comparison {
            let mut given =
                Comparison::ALL.iter().map(|it| it.id()).filter(|it| keys.contains_key(*it));
            compared = given.next();
            let Some(id) = compared.filter(|_| given.next().is_none()) else {
                let all = Vec::from_iter(Comparison::ALL.iter().map(|it| it.id())).join(", ");
                return Err(format!("\"{word_key}\" needs exactly one of {all}"));
            };
            arguments.push(Argument::Choice(id));
            continue;
        }
        let key = compared.take().unwrap_or(parameter.key);
        used.push(key);
        // `true` under the word itself says only that it is meant.
        let stored = if index == 0 { Some(first).filter(|it| **it != true) } else { keys.get(key) };
        arguments.push(match stored.filter(|it| !it.is_null()) {
            None => parameter.default.clone(),
            Some(stored) => parameter.kind.read(stored).map_err(|expected| {
                format!("\"{key}\" must be {expected}, but is {}", excerpt(&stored.to_string()))
            })?,
        });
    }
    let unknown = keys.iter().filter(|(key, _)| !used.contains(&key.as_str()));
    let unknown = unknown.map(|(key, value)| (key.clone(), value.clone())).collect();
    Ok(Form::Known { word, arguments, unknown })
}
