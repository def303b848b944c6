//! One descriptor yields an inspector row, its mixed value, its validation and its accessible name.

use std::ops::RangeInclusive;

use super::field::Label;
use super::{Control, Field, NumberFormat, Operation, Pick, Value, Verb};
use crate::document::{Named, limits};
use crate::paint::Color;

/// What a setter may return: nothing, or why it refuses the value.
pub trait SetterResult {
    fn into_result(self) -> Result<(), String>;
}

impl SetterResult for () {
    fn into_result(self) -> Result<(), String> {
        Ok(())
    }
}

impl SetterResult for Result<(), String> {
    fn into_result(self) -> Self {
        self
    }
}

/// A row of the inspector for things of type `T`. A getter returns `None` for a thing that lacks
/// the property; the setter is then not called, and a row that nothing has is left out.
pub struct Property<T> {
    label: Label,
    fields: Vec<Field<T>>,
    help: String,
    operations: Vec<Operation<T>>,
    /// The rows under that of a list.
    items: Vec<Self>,
}

const PLAIN_NUMBER: NumberFormat =
    NumberFormat { unit: "", range: limits::COORDINATE, step: 1.0, decimals: 3, whole: false };

macro_rules! constructor {
    ($(#[$doc:meta])* $name:ident($value:ty), $variant:ident, $control:expr) => {
        $(#[$doc])*
        pub fn $name<R: SetterResult>(
            label: impl Into<Label>,
            get: impl Fn(&T) -> Option<$value> + 'static,
            set: impl Fn(&mut T, $value) -> R + 'static,
        ) -> Self {
            let set = move |thing: &mut T, value| match value {
                Value::$variant(value) => set(thing, value).into_result(),
                _ => Ok(()),
            };
            let get = move |thing: &T| get(thing).map(Value::$variant);
            let label = label.into();
            Self::new(label.clone(), vec![Field::new(label, $control, get, set)])
        }
    };
}

impl<T: 'static> Property<T> {
    fn new(label: Label, fields: Vec<Field<T>>) -> Self {
        Self { label, fields, help: String::new(), operations: Vec::new(), items: Vec::new() }
    }

    constructor! {
        /// A row for a number, within the range of coordinates unless given another.
        number(f64), Number, Control::Number(PLAIN_NUMBER)
    }
    constructor!(text(String), Text, Control::Text { placeholder: "", has_breaks: false });
    constructor!(switch(bool), Switch, Control::Switch);
    constructor!(color(Color), Color, Control::Color);
    constructor! {
        /// A row whose value is a place among its [`options`](Self::options).
        choice(usize), Choice, Control::Choice(Vec::new())
    }

    /// A choice of all the values of `N`.
    pub fn named<N: Named, R: SetterResult>(
        label: &'static str,
        get: impl Fn(&T) -> Option<N> + 'static,
        set: impl Fn(&mut T, N) -> R + 'static,
    ) -> Self {
        let place_of = move |thing: &T| {
            get(thing).and_then(|chosen| N::ALL.iter().position(|it| *it == chosen))
        };
        Self::choice(label, place_of, move |thing, place| set(thing, N::ALL[place]))
            .options(N::ALL.iter().map(|it| it.label()))
    }

    /// Several short fields in one row, such as X and Y under Position.
    pub fn row(label: impl Into<Label>, parts: impl IntoIterator<Item = Self>) -> Self {
        Self::new(label.into(), parts.into_iter().flat_map(|part| part.fields).collect())
    }

    /// Shows the name of something that is chosen outside the row. `press` starts that.
    pub fn link(
        label: impl Into<Label>,
        pick: Pick,
        name: impl Fn(&T) -> Option<String> + 'static,
        press: impl Fn() + 'static,
    ) -> Self {
        Self::text(label, name, |_, _| ()).control(Control::Link(pick, Box::new(press)))
    }

    /// A row that sums a list up, over a row for each item. The list grows and shrinks by
    /// [operations](Self::operation).
    pub fn list(
        label: impl Into<Label>,
        summary: impl Fn(&T) -> Option<String> + 'static,
        items: impl IntoIterator<Item = Self>,
    ) -> Self {
        let row = Self::text(label, summary, |_, _| ()).control(Control::Caption);
        Self { items: items.into_iter().collect(), ..row }
    }

    pub fn options(self, options: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.control(Control::Choice(options.into_iter().map(Into::into).collect()))
    }

    pub fn placeholder(self, placeholder: &'static str) -> Self {
        self.control(Control::Text { placeholder, has_breaks: false })
    }

    pub fn with_breaks(self, has_breaks: bool) -> Self {
        self.control(Control::Text { placeholder: "", has_breaks })
    }

    fn control(mut self, control: Control) -> Self {
        *self.fields[0].control_mut() = control;
        self
    }

    pub fn help(self, help: &str) -> Self {
        Self { help: help.to_owned(), ..self }
    }

    /// Adds a button at the end of the row, which shows while it `applies` to any of the things.
    pub fn operation(
        mut self,
        verb: Verb,
        applies: impl Fn(&T) -> bool + 'static,
        run: impl Fn(&mut T) + 'static,
    ) -> Self {
        self.operations.push(Operation::new(verb, applies, run));
        self
    }

    /// Has `follow` finish each change. It gets the thing as it was, and as it is.
    pub fn then(self, follow: fn(&T, &mut T)) -> Self
    where
        T: Clone,
    {
        Self { fields: self.fields.into_iter().map(|field| field.then(follow)).collect(), ..self }
    }

    pub fn unit(self, unit: &'static str) -> Self {
        self.format_numbers(|format| format.unit = unit)
    }

    pub fn range(self, range: RangeInclusive<f64>) -> Self {
        self.format_numbers(|format| format.range = range.clone())
    }

    pub fn min(self, least: f64) -> Self {
        self.range(least..=*limits::COORDINATE.end())
    }

    /// The change for each pixel of a drag and each arrow key. Enough decimals show to see it.
    pub fn step(self, step: f64) -> Self {
        let decimals = (-step.log10()).ceil().max(3.0) as usize;
        self.format_numbers(|format| (format.step, format.decimals) = (step, decimals))
    }

    pub fn whole(self) -> Self {
        self.format_numbers(|format| format.whole = true)
    }

    fn format_numbers(mut self, change: impl Fn(&mut NumberFormat)) -> Self {
        for field in &mut self.fields {
            if let Control::Number(format) = field.control_mut() {
                change(format);
            }
        }
        self
    }

    /// The same row for a whole, which may or may not hold a `T` as its part.
    pub fn within<W: 'static>(
        self,
        part: fn(&W) -> Option<&T>,
        part_mut: fn(&mut W) -> Option<&mut T>,
    ) -> Property<W> {
        Property {
            label: self.label,
            fields: self.fields.into_iter().map(|it| it.within(part, part_mut)).collect(),
            help: self.help,
            operations: self.operations.into_iter().map(|it| it.within(part, part_mut)).collect(),
            items: self.items.into_iter().map(|it| it.within(part, part_mut)).collect(),
        }
    }

    /// Joins the rows that share a label, and so have the same fields, in the place of the first.
    pub fn merged(all: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut rows: Vec<Self> = Vec::new();
        for next in all {
            if let Some(row) = rows.iter_mut().find(|row| row.label == next.label) {
                let pairs = std::mem::take(&mut row.fields).into_iter().zip(next.fields);
                row.fields = pairs.map(|(first, second)| first.or(second)).collect();
            } else {
                rows.push(next);
            }
        }
        rows
    }

    pub fn label(&self) -> &str {
        &self.label
    }

    pub fn help_text(&self) -> &str {
        &self.help
    }

    pub fn operations(&self) -> &[Operation<T>] {
        &self.operations
    }

    pub fn items(&self) -> &[Self] {
        &self.items
    }

    pub fn fields(&self) -> &[Field<T>] {
        &self.fields
    }
}
