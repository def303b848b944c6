//! Shows properties as rows of the inspector, and turns what is typed there into edits.

use super::{Editor, Transaction};
use crate::document::{Document, Id};
use crate::graph::NodeBuilder;
use crate::property::{Control, Field, Pick, Property, SetterResult, Value, Verb};
use crate::ui::{Align, ColorChange, Colors, Edit, Icon, Layout, Tone, Ui};

/// Changes one thing, or says why it refuses.
pub type Setter<'a, T> = &'a dyn Fn(&mut T) -> Result<(), String>;

/// The things that rows show, and the history that changes to them go through.
pub trait Inspected<T> {
    fn each(&self, visit: &mut dyn FnMut(&T));

    /// Shows every thing as `set` leaves it, in place of the last preview.
    fn preview(&mut self, set: Setter<T>) -> Result<(), String>;

    fn commit(&mut self, label: &str);

    fn cancel(&mut self);
}

/// What the things have for a field.
enum Shown {
    Colors(Colors),
    /// `None` where the values differ.
    Value(Option<Value>),
}

impl Shown {
    /// `None` where nothing has the field.
    fn of<T: 'static>(field: &Field<T>, things: &dyn Inspected<T>) -> Option<Self> {
        let mut shown = None;
        things.each(&mut |thing| {
            if matches!(shown, Some(Self::Value(None))) {
                return;
            }
            let Some(value) = field.get(thing) else { return };
            shown = Some(match (shown.take(), value) {
                (Some(Self::Colors(colors)), Value::Color(color)) => {
                    Self::Colors(colors.and(color))
                }
                (_, Value::Color(color)) => Self::Colors(color.into()),
                (Some(Self::Value(so_far)), value) => Self::Value(so_far.filter(|it| *it == value)),
                (_, value) => Self::Value(Some(value)),
            });
        });
        shown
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

pub fn show_rows<T: 'static>(ui: &mut Ui, rows: &[Property<T>], things: &mut dyn Inspected<T>) {
    for row in rows {
        ui.explained(row.help_text(), |ui| show_row(ui, row, row.label(), things));
        for (item, number) in row.items().iter().zip(1..) {
            show_row(ui, item, &format!("    {number}"), things);
        }
    }
}

/// `caption` stands beside the controls, which are named after the row's label.
fn show_row<T: 'static>(
    ui: &mut Ui,
    row: &Property<T>,
    caption: &str,
    things: &mut dyn Inspected<T>,
) {
    let values = Vec::from_iter(row.fields().iter().map(|field| Shown::of(field, things)));
    if values.iter().all(Option::is_none) {
        return;
    }
    let long_text = long_text_of(row, &values);
    let mut offered = vec![false; row.operations().len()];
    for (is_offered, operation) in offered.iter_mut().zip(row.operations()) {
        things.each(&mut |thing| *is_offered |= operation.applies_to(thing));
    }
    let mut operations = row.operations().iter().zip(&offered);
    let is_overridden = operations.any(|(it, is_offered)| *is_offered && it.verb() == Verb::Reset);
    let tone = if is_overridden { Tone::Accent } else { Tone::Secondary };
    let switch_tone = if offered.is_empty() { Tone::Plain } else { tone };
    let content = |ui: &mut Ui| {
        if offered.is_empty() {
            return show_controls(ui, row, switch_tone, values, things);
        }
        ui.group(Layout::row().gap(2.0).wide().align(Align::Start), |ui| {
            // The buttons leave no room for two numbers side by side.
            let is_stacked = is_switch(row) || values.iter().flatten().count() > 1;
            let layout = if is_stacked { Layout::column() } else { Layout::row() };
            let layout = layout.wide().min_height(ui.density().hit());
            ui.group(layout, |ui| show_controls(ui, row, switch_tone, values, things));
            show_operations(ui, row, &offered, things);
        });
    };
    if is_switch(row) {
        content(ui);
    } else {
        ui.toned_property(caption, tone, content);
    }
    if let Some(text) = long_text {
        ui.paragraph(&text);
    }
}

/// A field is one short line, so prose that it cannot hold is repeated below it.
fn long_text_of<T: 'static>(row: &Property<T>, values: &[Option<Shown>]) -> Option<String> {
    let ([field], [Some(Shown::Value(Some(Value::Text(text))))]) = (row.fields(), values) else {
        return None;
    };
    let is_prose = matches!(field.control(), Control::Text { has_breaks: true, .. });
    (is_prose && (text.contains('\n') || text.chars().nth(22).is_some()))
        .then(|| text.chars().take(1000).collect())
}

/// A switch carries its own label.
fn is_switch<T: 'static>(row: &Property<T>) -> bool {
    matches!(row.fields(), [only] if matches!(only.control(), Control::Switch))
}

fn show_controls<T: 'static>(
    ui: &mut Ui,
    row: &Property<T>,
    switch_tone: Tone,
    values: Vec<Option<Shown>>,
    things: &mut dyn Inspected<T>,
) {
    for (field, value) in row.fields().iter().zip(values) {
        let show = |shown| show_control(field, ui, (row.label(), switch_tone), shown);
        let Some(edit) = value.and_then(show) else { continue };
        let commits = matches!(edit, Edit::Commit(_));
        let Some(wanted) = edit.value() else { return things.cancel() };
        if let Err(reason) = things.preview(&|thing| wanted.apply(field, thing)) {
            things.cancel();
            // Half-typed text may yet become a good value.
            if commits || !matches!(field.control(), Control::Text { .. }) {
                ui.refuse(&reason);
            }
        } else if commits {
            things.commit(&format!("Set {}", row.label()));
        }
    }
}

fn show_operations<T: 'static>(
    ui: &mut Ui,
    row: &Property<T>,
    offered: &[bool],
    things: &mut dyn Inspected<T>,
) {
    for (operation, is_offered) in row.operations().iter().zip(offered) {
        let (icon, verb) = match operation.verb() {
            Verb::Reset => (Icon::RotateCcw, "Reset"),
            Verb::Clear => (Icon::X, "Clear"),
            Verb::Add => (Icon::Plus, "Add to"),
            Verb::Remove => (Icon::X, "Remove"),
        };
        let is_reset = operation.verb() == Verb::Reset;
        if !is_offered && is_reset {
            ui.row_button_room();
        } else if *is_offered && ui.row_button(icon, verb, row.label(), is_reset) {
            let run = |thing: &mut T| {
                operation.run(thing);
                Ok(())
            };
            if things.preview(&run).is_ok() {
                things.commit(&format!("{verb} {}", row.label()));
            }
        }
    }
}

fn show_control<T: 'static>(
    field: &Field<T>,
    ui: &mut Ui,
    (row, switch_tone): (&str, Tone),
    shown: Shown,
) -> Option<Edit<Change>> {
    match (shown, field.control()) {
        (Shown::Colors(colors), Control::Color) => {
            Some(ui.color(row, colors).show_change()?.map(Change::Color))
        }
        (Shown::Colors(_), _) => None,
        (Shown::Value(value), _) => {
            Some(show_field(field, ui, (row, switch_tone), value)?.map(Change::To))
        }
    }
}

/// `value` is `None` where the things differ in it.
fn show_field<T: 'static>(
    field: &Field<T>,
    ui: &mut Ui,
    (row, switch_tone): (&str, Tone),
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
        Control::Text { placeholder, has_breaks } => {
            let text = as_a!(Text);
            let field = ui
                .text_field(&name, text.as_deref())
                .placeholder(placeholder)
                .with_breaks(*has_breaks);
            Some(field.show()?.map(Value::Text))
        }
        Control::Switch => {
            ui.toned_toggle(&name, switch_tone, as_a!(Switch)).map(Value::Switch).map(Edit::Commit)
        }
        Control::Color => None,
        Control::Choice(options) => {
            ui.dropdown(&name, options, as_a!(Choice)).map(Value::Choice).map(Edit::Commit)
        }
        Control::Link(pick, press) => {
            let icon = if *pick == Pick::File { Icon::FolderOpen } else { Icon::Crosshair };
            if ui.link(&name, icon, as_a!(Text).as_deref()) {
                press();
            }
            None
        }
        Control::Caption => {
            let text = as_a!(Text).unwrap_or_else(|| "Mixed".to_owned());
            ui.text(&text).tone(Tone::Secondary).layout(Layout::row().wide()).show();
            None
        }
    }
}

/// Things in an editor's document.
struct InDocument<'a, A: NodeBuilder, Read, Write> {
    editor: &'a mut Editor<A>,
    read: Read,
    write: Write,
}

impl<T, A: NodeBuilder, Read, Write> Inspected<T> for InDocument<'_, A, Read, Write>
where
    Read: Fn(&A::Document, &mut dyn FnMut(&T)),
    Write: Fn(&mut Transaction<A::Document>, Setter<T>) -> Result<(), String>,
{
    fn each(&self, visit: &mut dyn FnMut(&T)) {
        (self.read)(self.editor.document(), visit);
    }

    fn preview(&mut self, set: Setter<T>) -> Result<(), String> {
        self.editor.preview(|edit| (self.write)(edit, set))
    }

    fn commit(&mut self, label: &str) {
        self.editor.commit(label);
    }

    fn cancel(&mut self) {
        self.editor.cancel();
    }
}

impl<A: NodeBuilder> Editor<A> {
    /// Rows for the things that `read` visits. `write` runs a setter on each of them, and gets the
    /// document as it was before the edit began.
    pub fn inspect_each<T: 'static>(
        &mut self,
        ui: &mut Ui,
        properties: &[Property<T>],
        read: impl Fn(&A::Document, &mut dyn FnMut(&T)),
        write: impl Fn(&mut Transaction<A::Document>, Setter<T>) -> Result<(), String>,
    ) {
        show_rows(ui, properties, &mut InDocument { editor: self, read, write });
    }

    /// Rows for the selected records.
    pub fn inspect_selection(
        &mut self,
        ui: &mut Ui,
        properties: &[Property<<A::Document as Document>::Record>],
    ) {
        let ids: Vec<Id> = self.selection.iter().copied().collect();
        self.inspect_each(
            ui,
            properties,
            |document, visit| {
                ids.iter().filter_map(|id| document.records().get(*id)).for_each(visit)
            },
            |edit, set| ids.iter().try_for_each(|id| edit.record(*id).map_or(Ok(()), set)),
        );
    }

    /// Rows for the document's own data.
    pub fn inspect_info(
        &mut self,
        ui: &mut Ui,
        properties: &[Property<<A::Document as Document>::Info>],
    ) {
        self.inspect_each(
            ui,
            properties,
            |document, visit| visit(document.info()),
            |edit, set| set(edit.info()),
        );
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
        self.inspect_each(
            ui,
            properties,
            |_, visit| visit(&now),
            |edit, set| {
                let Some(mut value) = read(edit.document()) else { return Ok(()) };
                set(&mut value)?;
                write(edit, value).into_result()
            },
        );
    }
}
