//! Shows properties as rows of the inspector, and turns what is typed there into edits.

use super::{Editor, Transaction};
use crate::document::{Document, Id};
use crate::graph::NodeBuilder;
use crate::property::{Control, Field, Property, SetterResult, Value};
use crate::ui::{ColorChange, Colors, Edit, Ui};

/// What the things have for a field.
enum Shown {
    Colors(Colors),
    /// `None` where the values differ.
    Value(Option<Value>),
}

impl Shown {
    /// `None` where nothing has the field.
    fn of(values: impl IntoIterator<Item = Value>) -> Option<Self> {
        let mut values = values.into_iter().peekable();
        if let Value::Color(_) = values.peek()? {
            let color = |value| if let Value::Color(color) = value { Some(color) } else { None };
            return Colors::of(values.filter_map(color)).map(Self::Colors);
        }
        common(values).map(Self::Value)
    }
}

/// What a control does to each thing's value.
enum Change {
    To(Value),
    Color(ColorChange),
}

impl Change {
    fn apply<T: 'static>(&self, field: &Field<T>, thing: &mut T) -> Result<(), String> {
        match self {
            Self::To(value) => field.set(thing, value.clone()),
            Self::Color(change) => match field.get(thing) {
                Some(Value::Color(old)) => field.set(thing, Value::Color(change.applied_to(old))),
                _ => Ok(()),
            },
        }
    }
}

/// The one value that all have: `None` if there are none, and `Some(None)` if they differ.
pub fn common<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<Option<T>> {
    let first = values.next()?;
    Some(values.all(|value| value == first).then_some(first))
}

/// `shown` gathers a field from the things, and `change` runs a setter on each of them.
fn show_row<T: 'static, A: NodeBuilder>(
    property: &Property<T>,
    ui: &mut Ui,
    editor: &mut Editor<A>,
    shown: impl Fn(&A::Document, &Field<T>) -> Option<Shown>,
    change: impl Fn(
        &mut Transaction<A::Document>,
        &dyn Fn(&mut T) -> Result<(), String>,
    ) -> Result<(), String>,
) {
    let (label, fields) = (property.label(), property.fields());
    let values: Vec<Option<Shown>> =
        fields.iter().map(|field| shown(editor.document(), field)).collect();
    if values.iter().all(Option::is_none) {
        return;
    }
    let controls = |ui: &mut Ui| {
        for (field, value) in fields.iter().zip(values) {
            let Some(edit) = value.and_then(|shown| show_control(field, ui, label, shown)) else {
                continue;
            };
            let commits = matches!(edit, Edit::Commit(_));
            let Some(wanted) = edit.value() else { return editor.cancel() };
            let set = |thing: &mut T| wanted.apply(field, thing);
            if let Err(reason) = editor.preview(|edit| change(edit, &set)) {
                editor.cancel();
                ui.refuse(&reason);
            } else if commits {
                editor.commit(&format!("Set {label}"));
            }
        }
    };
    match fields {
        // A switch carries its own label.
        [only] if matches!(only.control(), Control::Switch) => controls(ui),
        _ => ui.property(label, controls),
    }
}

fn show_control<T: 'static>(
    field: &Field<T>,
    ui: &mut Ui,
    row: &str,
    shown: Shown,
) -> Option<Edit<Change>> {
    match (shown, field.control()) {
        (Shown::Colors(colors), Control::Color) => {
            Some(ui.color(row, colors).show_change()?.map(Change::Color))
        }
        (Shown::Colors(_), _) => None,
        (Shown::Value(value), _) => Some(show_field(field, ui, row, value)?.map(Change::To)),
    }
}

/// `value` is `None` where the things differ in it.
fn show_field<T: 'static>(
    field: &Field<T>,
    ui: &mut Ui,
    row: &str,
    value: Option<Value>,
) -> Option<Edit<Value>> {
    macro_rules! as_a {
        ($variant:ident) => {
            if let Some(Value::$variant(value)) = value { Some(value) } else { None }
        };
    }
    let in_row = field.name() != row;
    let name = if in_row { format!("{row} {}", field.name()) } else { row.to_owned() };
    match field.control() {
        Control::Number(format) => {
            let mut number = ui
                .number(&name, as_a!(Number))
                .unit(format.unit)
                .range(format.range.clone())
                .step(format.step)
                .decimals(format.decimals);
            if in_row {
                number = number.prefix(field.name());
            }
            if format.whole {
                number = number.whole();
            }
            Some(number.show()?.map(Value::Number))
        }
        Control::Text => {
            Some(ui.text_field(&name, as_a!(Text).as_deref()).show()?.map(Value::Text))
        }
        Control::Switch => ui.toggle(&name, as_a!(Switch)).map(Value::Switch).map(Edit::Commit),
        Control::Color => None,
        Control::Choice(options) => {
            ui.dropdown(&name, options, as_a!(Choice)).map(Value::Choice).map(Edit::Commit)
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
            show_row(
                property,
                ui,
                self,
                |document, field| {
                    Shown::of(ids.iter().filter_map(|id| field.get(document.records().get(*id)?)))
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
            show_row(
                property,
                ui,
                self,
                |document, field| Shown::of(field.get(document.info())),
                |edit, set| set(edit.info()),
            );
        }
    }

    /// Rows for a value that is worked out from the document, such as a selection's bounds.
    /// `write` gets the document as it was before the edit began, and the new value.
    pub fn inspect_derived<T: 'static, R: SetterResult>(
        &mut self,
        ui: &mut Ui,
        properties: &[Property<T>],
        read: impl Fn(&A::Document) -> Option<T>,
        write: impl Fn(&mut Transaction<A::Document>, T) -> R,
    ) {
        let Some(now) = read(self.document()) else { return };
        for property in properties {
            show_row(
                property,
                ui,
                self,
                |_, field| Shown::of(field.get(&now)),
                |edit, set| {
                    let Some(mut value) = read(edit.document()) else { return Ok(()) };
                    set(&mut value)?;
                    write(edit, value).into_result()
                },
            );
        }
    }
}
