//! One descriptor yields an inspector row, its mixed value, its validation and its accessible name.

use std::ops::RangeInclusive;

use super::{Editor, Transaction};
use crate::document::{Document, Id, Named, limits};
use crate::graph::NodeBuilder;
use crate::paint::Color;
use crate::ui::{Edit, Ui};

/// What a setter may return: nothing, or why it refuses the value.
pub trait Verdict {
    fn into_result(self) -> Result<(), String>;
}

impl Verdict for () {
    fn into_result(self) -> Result<(), String> {
        Ok(())
    }
}

impl Verdict for Result<(), String> {
    fn into_result(self) -> Self {
        self
    }
}

#[derive(Clone, PartialEq)]
enum Value {
    Number(f64),
    Text(String),
    Switch(bool),
    Color(Color),
    Choice(usize),
}

enum Control {
    Number {
        unit: &'static str,
        range: RangeInclusive<f64>,
        step: f64,
        decimals: usize,
        whole: bool,
    },
    Text,
    Switch,
    /// With the swatches to offer, if not the usual ones.
    Color(Vec<Color>),
    Choice(Vec<String>),
}

type Getter<T> = Box<dyn Fn(&T) -> Option<Value>>;
type Setter<T> = Box<dyn Fn(&mut T, Value) -> Result<(), String>>;

struct Field<T> {
    name: &'static str,
    control: Control,
    get: Getter<T>,
    set: Setter<T>,
}

/// A row of the inspector for things of type `T`. A getter returns `None` for a thing that lacks
/// the property; the setter is then not called, and a row that nothing has is left out.
pub struct Property<T> {
    label: &'static str,
    fields: Vec<Field<T>>,
}

macro_rules! constructor {
    ($(#[$doc:meta])* $name:ident($value:ty), $variant:ident, $control:expr) => {
        $(#[$doc])*
        pub fn $name<R: Verdict>(
            label: &'static str,
            get: impl Fn(&T) -> Option<$value> + 'static,
            set: impl Fn(&mut T, $value) -> R + 'static,
        ) -> Self {
            let set: Setter<T> = Box::new(move |thing, value| match value {
                Value::$variant(value) => set(thing, value).into_result(),
                _ => Ok(()),
            });
            let get: Getter<T> = Box::new(move |thing| get(thing).map(Value::$variant));
            Self { label, fields: vec![Field { name: label, control: $control, get, set }] }
        }
    };
}

impl<T: 'static> Property<T> {
    constructor! {
        /// Within the range of coordinates, unless given another.
        number(f64), Number, Control::Number { unit: "", range: limits::COORDINATE, step: 1.0, decimals: 3, whole: false }
    }
    constructor!(text(String), Text, Control::Text);
    constructor!(switch(bool), Switch, Control::Switch);
    constructor!(color(Color), Color, Control::Color(Vec::new()));
    constructor! {
        /// By place among its [`options`](Self::options).
        choice(usize), Choice, Control::Choice(Vec::new())
    }

    /// A choice of all the values of `N`.
    pub fn named<N: Named, R: Verdict>(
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
    pub fn row(label: &'static str, parts: impl IntoIterator<Item = Self>) -> Self {
        Self { label, fields: parts.into_iter().flat_map(|part| part.fields).collect() }
    }

    pub fn options(mut self, options: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.fields[0].control = Control::Choice(options.into_iter().map(Into::into).collect());
        self
    }

    pub fn swatches(mut self, swatches: &[Color]) -> Self {
        self.fields[0].control = Control::Color(swatches.to_vec());
        self
    }

    pub fn unit(self, new: &'static str) -> Self {
        self.numbers(|control| {
            if let Control::Number { unit, .. } = control {
                *unit = new
            }
        })
    }

    pub fn range(self, new: RangeInclusive<f64>) -> Self {
        self.numbers(|control| {
            if let Control::Number { range, .. } = control {
                *range = new.clone()
            }
        })
    }

    pub fn min(self, least: f64) -> Self {
        self.range(least..=*limits::COORDINATE.end())
    }

    /// For each pixel of a drag and each arrow key. Enough decimals show to see it.
    pub fn step(self, new: f64) -> Self {
        self.numbers(|control| {
            if let Control::Number { step, decimals, .. } = control {
                (*step, *decimals) = (new, (-new.log10()).ceil().max(3.0) as usize);
            }
        })
    }

    pub fn whole(self) -> Self {
        self.numbers(|control| {
            if let Control::Number { whole, .. } = control {
                *whole = true
            }
        })
    }

    fn numbers(mut self, change: impl Fn(&mut Control)) -> Self {
        self.fields.iter_mut().for_each(|field| change(&mut field.control));
        self
    }

    /// `shown` gathers a field from the things, and `change` runs a setter on each of them.
    fn show<A: NodeBuilder>(
        &self,
        ui: &mut Ui,
        editor: &mut Editor<A>,
        shown: impl Fn(&A::Document, &Getter<T>) -> Shown,
        change: impl Fn(
            &mut Transaction<A::Document>,
            &dyn Fn(&mut T) -> Result<(), String>,
        ) -> Result<(), String>,
    ) {
        let values: Vec<Shown> =
            self.fields.iter().map(|field| shown(editor.document(), &field.get)).collect();
        if values.iter().all(Option::is_none) {
            return;
        }
        let controls = |ui: &mut Ui| {
            for (field, value) in self.fields.iter().zip(values) {
                let Some(edit) = value.and_then(|value| field.widget(ui, self.label, value)) else {
                    continue;
                };
                let commits = matches!(edit, Edit::Commit(_));
                let Some(value) = edit.value() else { return editor.cancel() };
                let set = |thing: &mut T| {
                    if (field.get)(thing).is_some() {
                        (field.set)(thing, value.clone())
                    } else {
                        Ok(())
                    }
                };
                match editor.preview(|edit| change(edit, &set)) {
                    Ok(()) if commits => drop(editor.commit(&format!("Set {}", self.label))),
                    Ok(()) => {}
                    Err(reason) => {
                        editor.cancel();
                        ui.refuse(&reason);
                    }
                }
            }
        };
        match &self.fields[..] {
            // A switch carries its own label.
            [Field { control: Control::Switch, .. }] => controls(ui),
            _ => ui.property(self.label, controls),
        }
    }
}

/// `None` where nothing has the field, and `Some(None)` where its values differ.
type Shown = Option<Option<Value>>;

fn common(mut values: impl Iterator<Item = Value>) -> Shown {
    let first = values.next()?;
    Some(values.all(|value| value == first).then_some(first))
}

impl<T> Field<T> {
    fn widget(&self, ui: &mut Ui, row: &str, value: Option<Value>) -> Option<Edit<Value>> {
        macro_rules! as_a {
            ($variant:ident) => {
                if let Some(Value::$variant(value)) = value { Some(value) } else { None }
            };
        }
        let in_row = self.name != row;
        let name = if in_row { format!("{row} {}", self.name) } else { row.to_owned() };
        match &self.control {
            Control::Number { unit, range, step, decimals, whole } => {
                let field = ui
                    .number(&name, as_a!(Number))
                    .unit(unit)
                    .range(range.clone())
                    .step(*step)
                    .decimals(*decimals);
                let field = if in_row { field.prefix(self.name) } else { field };
                if *whole { field.whole() } else { field }
                    .show()
                    .map(|edit| edit.map(Value::Number))
            }
            Control::Text => ui
                .text_field(&name, as_a!(Text).as_deref())
                .show()
                .map(|edit| edit.map(Value::Text)),
            Control::Switch => ui.toggle(&name, as_a!(Switch)).map(Value::Switch).map(Edit::Commit),
            Control::Color(swatches) => {
                let field = ui.color(&name, as_a!(Color));
                if swatches.is_empty() { field } else { field.swatches(swatches) }
                    .show()
                    .map(|edit| edit.map(Value::Color))
            }
            Control::Choice(options) => {
                ui.dropdown(&name, options, as_a!(Choice)).map(Value::Choice).map(Edit::Commit)
            }
        }
    }
}

impl<A: NodeBuilder> Editor<A> {
    /// Rows for the selected records.
    pub fn inspect_selection(
        &mut self,
        ui: &mut Ui,
        properties: &[Property<<A::Document as Document>::Record>],
    ) {
        let ids: Vec<Id> = self.selection.iter().copied().collect();
        for property in properties {
            property.show(
                ui,
                self,
                |document, get| {
                    common(ids.iter().filter_map(|id| get(document.records().get(*id)?)))
                },
                |edit, set| ids.iter().try_for_each(|id| edit.record(*id).map_or(Ok(()), set)),
            );
        }
    }

    /// Rows for the document's own data.
    pub fn inspect_info(
        &mut self,
        ui: &mut Ui,
        properties: &[Property<<A::Document as Document>::Info>],
    ) {
        for property in properties {
            property.show(
                ui,
                self,
                |document, get| get(document.info()).map(Some),
                |edit, set| set(edit.info()),
            );
        }
    }

    /// Rows for a value that is worked out from the document, such as a selection's bounds.
    /// `write` gets the document as it was before the edit began, and the new value.
    pub fn inspect_derived<T: 'static, R: Verdict>(
        &mut self,
        ui: &mut Ui,
        properties: &[Property<T>],
        read: impl Fn(&A::Document) -> Option<T>,
        write: impl Fn(&mut Transaction<A::Document>, T) -> R,
    ) {
        let Some(now) = read(self.document()) else { return };
        for property in properties {
            property.show(
                ui,
                self,
                |_, get| get(&now).map(Some),
                |edit, set| {
                    let Some(mut value) = read(edit.document()) else { return Ok(()) };
                    set(&mut value)?;
                    write(edit, value).into_result()
                },
            );
        }
    }
}
