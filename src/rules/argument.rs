//! What fills the blanks of a rule's sentence, and its spelling in files.

use std::cmp::Ordering;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::document::{Named, named};

/// What a parameter takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Target,
    Number,
    /// A number, text, or on or off.
    Value,
    Text,
    /// The name of a variable.
    Variable,
    /// A field itself, rather than its value.
    Field,
    Tag,
    Signal,
    /// A reference to a prop or a prefab.
    File,
    /// The name of an animation of the target's prop.
    Animation,
    /// The event of a sound of the prop, or else the name of a preset.
    Sound,
    /// The id of an endpoint or a stage of the world.
    Place,
    Switch,
    /// A [`Comparison`]. In files it is the key of the parameter after it.
    Comparison,
    /// A [`Direction`].
    Direction,
    /// A [`Lap`].
    Lap,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Argument {
    #[default]
    Unset,
    Number(f64),
    Text(Arc<str>),
    Switch(bool),
    /// The id of one of [`Kind::choices`].
    Choice(&'static str),
    /// What the field with this id holds, on the thing that has the rule.
    Field(Arc<str>),
    /// What this variable holds.
    Variable(Arc<str>),
    /// The thing that has the rule.
    Itself,
    /// What entered, left, touched, pressed Use or sent the signal.
    Other,
    Player,
    /// Everything that has this tag.
    Tagged(Arc<str>),
    /// The object with this `file_id`.
    Object(Arc<str>),
}

named! {
    Comparison {
        AtLeast = "at_least" "is at least",
        AtMost = "at_most" "is at most",
        Equals = "equals" "is",
        NotEquals = "not_equals" "is not",
        Above = "above" "is above",
        Below = "below" "is below",
    }
}

named! {
    /// All but `Away` turn and flip with the thing that has the rule.
    Direction {
        Up = "up" "up",
        Down = "down" "down",
        Left = "left" "left",
        Right = "right" "right",
        Away = "away" "away",
    }
}

named! {
    /// What something does at the end of its path.
    Lap {
        PingPong = "ping_pong" "back and forth",
        Loop = "loop" "round and round",
        Once = "once" "once",
        Back = "back" "back to the start",
    }
}

impl Comparison {
    /// `order` is `None` for values that cannot be compared, which only differ.
    pub fn holds(self, order: Option<Ordering>) -> bool {
        order.map_or(self == Self::NotEquals, |order| match self {
            Self::AtLeast => order.is_ge(),
            Self::AtMost => order.is_le(),
            Self::Equals => order.is_eq(),
            Self::NotEquals => order.is_ne(),
            Self::Above => order.is_gt(),
            Self::Below => order.is_lt(),
        })
    }
}

impl Kind {
    /// The id and the words of each choice. Empty if this kind is no menu.
    pub fn choices(self) -> Vec<(&'static str, &'static str)> {
        fn of<T: Named>() -> Vec<(&'static str, &'static str)> {
            T::ALL.iter().map(|it| (it.id(), it.label())).collect()
        }
        match self {
            Self::Comparison => of::<Comparison>(),
            Self::Direction => of::<Direction>(),
            Self::Lap => of::<Lap>(),
            _ => Vec::new(),
        }
    }

    /// Whether its argument is an [`Argument::Text`], unless that comes from a field.
    pub fn is_text(self) -> bool {
        use Kind::*;
        matches!(self, Text | Variable | Tag | Signal | File | Animation | Sound | Place)
    }

    pub fn takes_field(self) -> bool {
        self != Self::Comparison
    }

    pub fn takes_variable(self) -> bool {
        matches!(self, Self::Number | Self::Value)
    }

    /// The error says what was expected.
    pub(super) fn read(self, stored: &Value) -> Result<Argument, String> {
        let only = |key| {
            let keys = stored.as_object().filter(|keys| keys.len() == 1)?;
            keys.get(key)?.as_str().map(Arc::<str>::from)
        };
        let is_value = self == Self::Value;
        let argument = match stored {
            Value::Object(_) if let Some(id) = only("field") => Some(Argument::Field(id)),
            Value::Object(_) if self.takes_variable() => only("variable").map(Argument::Variable),
            Value::Object(_) if self == Self::Target => {
                only("tag").map(Argument::Tagged).or_else(|| only("object").map(Argument::Object))
            }
            Value::Number(number) if self.takes_variable() => number.as_f64().map(Argument::Number),
            Value::Bool(on) if self == Self::Number => Some(Argument::Number(u8::from(*on).into())),
            Value::Bool(on) if self == Self::Switch || is_value => Some(Argument::Switch(*on)),
            Value::String(text) => self.read_text(text),
            _ => None,
        };
        argument.ok_or_else(|| self.expected())
    }

    fn read_text(self, text: &str) -> Option<Argument> {
        let is = |id: &str| id.eq_ignore_ascii_case(text.trim());
        match self {
            Self::Target if is("self") => Some(Argument::Itself),
            Self::Target if is("other") => Some(Argument::Other),
            Self::Target if is("player") => Some(Argument::Player),
            Self::Field => Some(Argument::Field(text.into())),
            Self::File => Some(Argument::Text(text.replace('\\', "/").into())),
            _ if self.is_text() || self == Self::Value => Some(Argument::Text(text.into())),
            _ => self.choices().iter().find(|(id, _)| is(id)).map(|(id, _)| Argument::Choice(id)),
        }
    }

    fn expected(self) -> String {
        match self {
            Self::Target => {
                r#""self", "other", "player", or an object with "field", "tag" or "object""#.into()
            }
            Self::Number => r#"a number, or an object with "field" or "variable""#.into(),
            Self::Value => "a number, text, true or false".into(),
            Self::Switch => "true or false".into(),
            Self::Comparison | Self::Direction | Self::Lap => {
                let ids = self.choices().into_iter().map(|(id, _)| format!("\"{id}\""));
                format!("one of {}", Vec::from_iter(ids).join(", "))
            }
            _ => "text".into(),
        }
    }
}

impl Argument {
    /// Text that is empty counts as unset.
    pub fn is_set(&self) -> bool {
        match self {
            Self::Unset => false,
            Self::Text(text)
            | Self::Field(text)
            | Self::Variable(text)
            | Self::Tagged(text)
            | Self::Object(text) => !text.is_empty(),
            _ => true,
        }
    }

    /// The argument as a sentence says it. `name_of` gives the name of a field or an object.
    pub fn words(&self, kind: Kind, name_of: &dyn Fn(&Self) -> Option<String>) -> String {
        match self {
            Self::Unset => "…".into(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) if matches!(kind, Kind::Text | Kind::Value) => format!("“{text}”"),
            Self::Text(text) if kind == Kind::File => {
                text.rsplit('/').next().unwrap_or(text).into()
            }
            Self::Text(text) if kind == Kind::Place => {
                name_of(self).unwrap_or_else(|| text.to_string())
            }
            Self::Text(text) | Self::Variable(text) => text.to_string(),
            Self::Switch(on) => if *on { "on" } else { "off" }.into(),
            Self::Choice(id) => {
                let choice = kind.choices().into_iter().find(|choice| choice.0 == *id);
                choice.map_or(*id, |(_, words)| words).into()
            }
            Self::Field(id) => {
                let name = name_of(self).unwrap_or_else(|| id.to_string());
                if kind == Kind::Field { name } else { format!("its {name}") }
            }
            Self::Itself => "itself".into(),
            Self::Other => "the other".into(),
            Self::Player => "the player".into(),
            Self::Tagged(tag) => format!("all tagged {tag}"),
            Self::Object(id) => name_of(self).unwrap_or_else(|| id.to_string()),
        }
    }

    pub(super) fn stored(&self, kind: Kind) -> Value {
        match self {
            Self::Unset => Value::Null,
            // Whole numbers have no `.0`, as everywhere else in a file.
            Self::Number(number) if f64::from(*number as i32) == *number => (*number as i32).into(),
            Self::Number(number) => (*number).into(),
            Self::Text(text) => (**text).into(),
            Self::Switch(on) => (*on).into(),
            Self::Choice(id) => (*id).into(),
            Self::Field(id) if kind == Kind::Field => (**id).into(),
            Self::Field(id) => json!({"field": **id}),
            Self::Variable(name) => json!({"variable": **name}),
            Self::Itself => "self".into(),
            Self::Other => "other".into(),
            Self::Player => "player".into(),
            Self::Tagged(tag) => json!({"tag": **tag}),
            Self::Object(id) => json!({"object": **id}),
        }
    }
}
