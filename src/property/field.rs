//! One value of a property: its control, its getter and its setter.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::paint::Color;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Text(String),
    Switch(bool),
    Color(Color),
    Choice(usize),
}

pub enum Control {
    Number(NumberFormat),
    Text {
        /// Shows while there is no text.
        placeholder: &'static str,
        /// Whether it may have several lines.
        has_breaks: bool,
    },
    Switch,
    Color,
    Choice(Vec<String>),
    /// Text that names what is chosen elsewhere, and what a press on it does.
    Link(Pick, Box<dyn Fn()>),
    /// Text that cannot be changed.
    Caption,
}

/// Where the value of a [`Control::Link`] is chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    OnCanvas,
    File,
}

/// Most are known when the program is built, but the user's own fields are not.
pub type Label = Cow<'static, str>;

pub struct NumberFormat {
    pub unit: &'static str,
    pub range: RangeInclusive<f64>,
    pub step: f64,
    pub decimals: usize,
    pub whole: bool,
}

type Getter<T> = Box<dyn Fn(&T) -> Option<Value>>;
type Setter<T> = Box<dyn Fn(&mut T, Value) -> Result<(), String>>;

pub struct Field<T> {
    name: Label,
    control: Control,
    get: Getter<T>,
    set: Setter<T>,
}

impl<T: 'static> Field<T> {
    pub(super) fn new(
        name: Label,
        control: Control,
        get: impl Fn(&T) -> Option<Value> + 'static,
        set: impl Fn(&mut T, Value) -> Result<(), String> + 'static,
    ) -> Self {
        Self { name, control, get: Box::new(get), set: Box::new(set) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn control(&self) -> &Control {
        &self.control
    }

    pub(super) fn control_mut(&mut self) -> &mut Control {
        &mut self.control
    }

    /// `None` for a thing that lacks the field.
    pub fn get(&self, thing: &T) -> Option<Value> {
        (self.get)(thing)
    }

    /// Leaves a thing that lacks the field as it is. The error says why the value is refused.
    pub fn set(&self, thing: &mut T, value: Value) -> Result<(), String> {
        if self.get(thing).is_some() { (self.set)(thing, value) } else { Ok(()) }
    }

    pub(super) fn within<W: 'static>(
        self,
        part: fn(&W) -> Option<&T>,
        part_mut: fn(&mut W) -> Option<&mut T>,
    ) -> Field<W> {
        let Self { name, control, get, set } = self;
        let set = move |whole: &mut W, value| part_mut(whole).map_or(Ok(()), |it| set(it, value));
        Field::new(name, control, move |whole| get(part(whole)?), set)
    }

    pub(super) fn then(self, follow: fn(&T, &mut T)) -> Self
    where
        T: Clone,
    {
        let Self { name, control, get, set } = self;
        let set = move |thing: &mut T, value| {
            let before = thing.clone();
            set(thing, value).map(|()| follow(&before, thing))
        };
        Self::new(name, control, get, set)
    }

    /// This field for the things that have it, and `other` for the rest.
    pub(super) fn or(self, other: Self) -> Self {
        let (has_first, get_other) = (Rc::new(self.get), other.get);
        let get_first = has_first.clone();
        let get = move |thing: &T| get_first(thing).or_else(|| get_other(thing));
        let set = move |thing: &mut T, value| {
            let set = if has_first(thing).is_some() { &self.set } else { &other.set };
            set(thing, value)
        };
        Self::new(self.name, self.control, get, set)
    }
}
