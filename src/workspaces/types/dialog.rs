//! The dialog that edits `types.json`: the types, the chosen one, and its chosen field.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use kurbo::Point;
use serde_json::Value;

use super::carriers::{Carriers, put};
use super::definition_rows::{
    field_rows, godot_row, includes_row, name_and_color, new_field, new_type, prop_row, role_row,
};
use super::icons::{OFFERED, icon_named, icon_of, icon_of_kind};
use super::rule_setting::RuleSetting;
use super::state::{Doubt, FileUse, Page, Place, Search, TypeState};
use super::value_rows::{Setting, ValueRows};
use super::variable_rows;
use crate::document::Named;
use crate::editor::{Inspected, Setter, show_rows};
use crate::project::Project;
use crate::property::Property;
use crate::types::{FieldDef, FieldKind, Item, Loss, TypeDef, Types};
use crate::ui::{Align, Icon, Layout, ListEvent, Row, Shortcut, Tone, Ui};
use crate::workspaces::rules::{RulesEvent, Spot, rule_list};
use crate::workspaces::words::sentence;

pub(super) const TYPE_NAME: &str = "Type name";
const FIELD_NAME: &str = "Field name";

impl TypeState {
    /// The draft of the types, if there is one, or else the types.
    fn shown_types(&self) -> Arc<Types> {
        self.dialog.draft.as_ref().unwrap_or(self.types()).clone()
    }

    /// The places of the chosen type, and of its chosen field.
    fn chosen(&self) -> Option<(usize, Option<usize>)> {
        let place = self.dialog.type_id.as_ref().and_then(|id| self.types().place_of(id));
        let (place, wanted) = (place.unwrap_or(0), self.dialog.field_id.as_ref());
        let fields = &self.types().all().get(place)?.fields;
        let field = fields.iter().position(|it| Some(&it.id) == wanted);
        Some((place, field.or((!fields.is_empty()).then_some(0))))
    }

    /// Makes a change one undo step; or first asks, if anything could lose by it.
    fn propose(&mut self, label: &str, after: Arc<Types>) {
        let before = self.types().clone();
        if Loss::is_possible(&before, &after) {
            let (label, search) = (label.to_owned(), Search::Wanted);
            self.dialog.doubt = Some(Doubt { label, before, after, search });
        } else {
            self.shared.change(label, Arc::unwrap_or_clone(after));
        }
    }

    fn edit(&mut self, label: &str, edit: impl FnOnce(&mut Vec<TypeDef>)) {
        self.propose(label, Arc::new(self.types().edited(edit)));
    }

    pub(super) fn set_prop(&mut self, reference: String) {
        if let Some((place, _)) = self.chosen() {
            self.edit("Set Prop", |list| list[place].prop = Some(reference.into()));
        }
    }

    pub(super) fn set_default(&mut self, place: Place, item: Value) {
        let Some((of_type, Some(of_field))) = self.chosen() else { return };
        self.edit("Set Default", |list| {
            let field = &mut list[of_type].fields[of_field];
            let mut default = field.default_value().into_owned();
            put(&mut default, field, place, item);
            field.default = Some(default);
        });
    }

    pub(super) fn fill_blank(&mut self, spot: Spot, reference: &str) {
        if let Some((place, _)) = self.chosen() {
            self.edit("Edit Rule", |list| spot.fill(&mut list[place].rules, reference));
        }
    }

    /// Rows for a part of the types. `write` puts it back, with any change.
    fn inspect<T: 'static>(
        &mut self,
        ui: &mut Ui,
        rows: &[Property<T>],
        read: impl Fn(&[TypeDef]) -> Option<T>,
        write: impl Fn(&mut [TypeDef], T),
    ) {
        let Some(shown) = read(self.shown_types().all()) else { return };
        show_rows(ui, rows, &mut Part { state: self, shown, read: &read, write: &write });
    }
}

struct Part<'a, T> {
    state: &'a mut TypeState,
    shown: T,
    read: &'a dyn Fn(&[TypeDef]) -> Option<T>,
    write: &'a dyn Fn(&mut [TypeDef], T),
}

impl<T> Inspected<T> for Part<'_, T> {
    fn each(&self, visit: &mut dyn FnMut(&T)) {
        visit(&self.shown);
    }

    fn preview(&mut self, set: Setter<T>) -> Result<(), String> {
        let Some(mut part) = (self.read)(self.state.types().all()) else { return Ok(()) };
        set(&mut part)?;
        let draft = self.state.types().edited(|list| (self.write)(list, part));
        self.state.dialog.draft = Some(Arc::new(draft));
        Ok(())
    }

    fn commit(&mut self, label: &str) {
        if let Some(draft) = self.state.dialog.draft.take() {
            self.state.propose(label, draft);
        }
    }

    fn cancel(&mut self) {
        self.state.dialog.draft = None;
    }
}

/// Returns what the user wants to choose a file for.
pub(super) fn show<C: Carriers>(ui: &mut Ui, canvas: &mut C) -> Option<FileUse> {
    let dialog = &canvas.type_state().dialog;
    if !dialog.is_open {
        return None;
    }
    let (shows_variables, mut file_use) = (dialog.page == Page::Variables, None);
    let (title, width) =
        if shows_variables { ("Variables on Screen", 560.0) } else { ("Types", 1000.0) };
    let closes = ui.dialog(title, ()).width(width).height(660.0).show(|ui| {
        let state = canvas.type_state_mut();
        if let Some(damage) = state.shared.damage() {
            return ui.banner(Tone::Error, &format!("Mend the file to edit types here. {damage}"));
        }
        if ui.take_shortcut(&[Shortcut::ctrl('z')]) {
            state.shared.undo();
        } else if ui.take_shortcut(&[Shortcut::ctrl_shift('z'), Shortcut::ctrl('y')]) {
            state.shared.redo();
        }
        file_use = if shows_variables { variables(ui, canvas) } else { columns(ui, canvas) };
        footer(ui, canvas.type_state_mut());
    });
    let state = canvas.type_state_mut();
    if closes.is_some() {
        state.dialog.is_open = false;
        if let Some(draft) = state.dialog.draft.take() {
            state.propose("Edit Types", draft);
        }
    }
    file_use
}

fn variables<C: Carriers>(ui: &mut Ui, canvas: &mut C) -> Option<FileUse> {
    ui.paragraph("The player sees these in a corner of the screen, on every stage of the project.");
    ui.scroll("Variables", |ui| {
        let file_use = variable_rows::rows(ui, canvas.type_state_mut());
        let setting = RuleSetting::of_type(&*canvas, &TypeDef::default());
        if let Some(shown) = variable_rows::add_row(ui, &setting) {
            canvas.type_state_mut().edit_shown("Show Variable", |list| list.push(shown));
        }
        file_use
    })
}

fn columns<C: Carriers>(ui: &mut Ui, canvas: &mut C) -> Option<FileUse> {
    ui.group(Layout::row().gap(20.0).align(Align::Stretch).grow(), |ui| {
        let state = canvas.type_state_mut();
        if state.types().all().is_empty() {
            no_types(ui, state);
            return None;
        }
        let is_narrow = ui.size().width < 900.0;
        let list = Layout::column().width(if is_narrow { 180.0 } else { 220.0 }).min_width(130.0);
        ui.group(list, |ui| type_list(ui, state));
        let column = Layout::column().min_width(180.0);
        // In a small window the sentences of rules need this column's room.
        let of_type = if state.dialog.page == Page::Rules && is_narrow {
            None
        } else {
            ui.group(column.width(300.0), |ui| type_column(ui, state))
        };
        let of_detail = ui.group(column.width(300.0).grow(), |ui| {
            let state = canvas.type_state_mut();
            let (pages, page) = ([Page::Field, Page::Rules], state.dialog.page);
            let chosen = pages.iter().position(|it| *it == page);
            if let Some(at) = ui.row(|ui| ui.choice("Details", ["Field", "Rules"], chosen)) {
                state.dialog.page = pages[at];
            }
            if page == Page::Rules { rules_column(ui, canvas) } else { field_column(ui, state) }
        });
        of_type.or(of_detail)
    })
}

fn rules_column<C: Carriers>(ui: &mut Ui, canvas: &mut C) -> Option<FileUse> {
    let state = canvas.type_state();
    let (types, (place, _), mut open) = (state.types().clone(), state.chosen()?, state.dialog.rule);
    let own = &types.all()[place];
    let event = ui.scope(&own.id, |ui| {
        ui.scroll("Rules", |ui| {
            if own.rules.is_empty() {
                ui.paragraph(&format!("Rules say what every {} does in the game.", own.name));
            }
            rule_list(ui, &own.rules, &mut open, &RuleSetting::of_type(&*canvas, own))
        })
    });
    let state = canvas.type_state_mut();
    state.dialog.rule = open;
    match event? {
        RulesEvent::Changed(label, rules) => state.edit(label, |list| list[place].rules = rules),
        RulesEvent::Asks(spot, _) => return Some(FileUse::Blank(spot)),
    }
    None
}

fn no_types(ui: &mut Ui, state: &mut TypeState) {
    ui.group(Layout::column().grow().align(Align::Center).justify(Align::Center), |ui| {
        ui.group(Layout::column().height(170.0), |ui| {
            let advice = "A type says what a thing is in your game, such as a Door or a Coin, and which fields it has.";
            ui.empty_state(Icon::Shapes, "This project has no types yet", advice);
        });
        new_type_button(ui, state);
    });
}

fn new_type_button(ui: &mut Ui, state: &mut TypeState) {
    if ui.button("New type").icon(Icon::Plus).clicked() {
        let type_def = new_type(state.types());
        state.edit_types(Some(type_def.id.clone()));
        state.edit("New Type", |list| list.push(type_def));
        state.dialog.wants_name = Some(TYPE_NAME);
    }
}

fn footer(ui: &mut Ui, state: &mut TypeState) {
    ui.row(|ui| {
        let shared = &mut state.shared;
        if history_button(ui, Icon::Undo2, "Undo", shared.undo_label(), Shortcut::ctrl('z')) {
            shared.undo();
        }
        if history_button(ui, Icon::Redo2, "Redo", shared.redo_label(), Shortcut::ctrl_shift('z')) {
            shared.redo();
        }
        ui.caption("Each change is saved to types.json at once.");
        ui.spring();
        if ui.button("Done").clicked() {
            state.dialog.is_open = false;
        }
    });
}

fn history_button(ui: &mut Ui, icon: Icon, verb: &str, step: Option<&str>, key: Shortcut) -> bool {
    let tooltip = format!("{verb} {}", step.unwrap_or_default());
    let button = ui.icon_button(icon, verb).tooltip(tooltip.trim_end()).shortcut(key);
    button.enabled(step.is_some()).clicked()
}

fn type_list(ui: &mut Ui, state: &mut TypeState) {
    let (types, chosen) = (state.shown_types(), state.chosen().map(|it| it.0));
    let list = ui.list("Types", types.all().len()).reorderable().current(chosen);
    let event = list.show(|at| {
        let (type_def, is_chosen) = (&types.all()[at], chosen == Some(at));
        let row = Row::new(&type_def.name).icon(icon_of(type_def)).selected(is_chosen);
        let row = type_def.color.map_or(row.clone(), |color| row.swatch(color));
        if is_chosen { row.action(Icon::Trash2, "Delete") } else { row }
    });
    match event {
        Some(ListEvent::Select(at)) => state.edit_types(Some(types.all()[at].id.clone())),
        Some(ListEvent::Move { from, to }) => {
            state.edit_types(Some(types.all()[from].id.clone()));
            state.edit("Move Type", |list| move_item(list, from, to));
        }
        Some(ListEvent::Action { row, .. }) => {
            state.edit(&format!("Delete {}", types.all()[row].name), |list| {
                let deleted = list.remove(row);
                for other in list {
                    other.includes.retain(|id| *id != deleted.id);
                }
            });
        }
        _ => {}
    }
    new_type_button(ui, state);
}

fn move_item<T>(list: &mut Vec<T>, from: usize, to: usize) {
    let item = list.remove(from);
    list.insert(to, item);
}

/// Puts the caret in the name of what was just made, if that is the text field `name`.
fn offer_name(ui: &mut Ui, state: &mut TypeState, name: &str) {
    state.dialog.wants_name.take_if(|wanted| *wanted == name && ui.focus_text_field(name));
}

fn type_column(ui: &mut Ui, state: &mut TypeState) -> Option<FileUse> {
    let (types, (place, _)) = (state.shown_types(), state.chosen()?);
    let (own, asked) = (types.all().get(place)?, Rc::new(Cell::new(false)));
    let read = |list: &[TypeDef]| list.get(place).cloned();
    let write = |list: &mut [TypeDef], type_def| list[place] = type_def;
    ui.scope(&own.id, |ui| {
        offer_name(ui, state, TYPE_NAME);
        state.inspect(ui, &name_and_color(&types, own), read, write);
        let icons = |_: &mut Ui| {
            ["none"].into_iter().chain(OFFERED.split_whitespace()).map(String::from).collect()
        };
        let picked = ui.property("Icon", |ui| {
            ui.icon(icon_of(own), Tone::Plain);
            let chosen = Some(own.icon.as_deref().unwrap_or("none"));
            ui.search_choice_with_icons("Icon", chosen, icons, |name| Some(icon_named(name)))
        });
        if let Some(icon) = picked {
            state.edit("Set Icon", |list| list[place].icon = Some(icon).filter(|it| it != "none"));
        }
        let rows = Vec::from_iter(
            [prop_row(&asked), role_row(), godot_row()]
                .into_iter()
                .chain(includes_row(&types, own)),
        );
        state.inspect(ui, &rows, read, write);
        field_list(ui, state, &types, place);
    });
    asked.get().then_some(FileUse::Prop)
}

fn field_list(ui: &mut Ui, state: &mut TypeState, types: &Types, place: usize) {
    let (own, chosen) = (&types.all()[place], state.chosen().and_then(|it| it.1));
    let kind = ui.row(|ui| {
        ui.heading("Fields");
        ui.spring();
        let items = |ui: &mut Ui| {
            let mut picked = None;
            for &kind in FieldKind::ALL {
                if ui.item(kind.label()).icon(icon_of_kind(kind)).clicked() {
                    picked = Some(kind);
                }
            }
            picked
        };
        ui.button("Add field").icon(Icon::Plus).menu(items).flatten()
    });
    let is_included = |field: &&FieldDef| !own.fields.iter().any(|it| it.id == field.id);
    let fields =
        Vec::from_iter(own.fields.iter().chain(types.fields_of(&own.id).filter(is_included)));
    let event = ui.list("Fields", fields.len()).reorderable().current(chosen).show(|at| {
        let (field, is_chosen) = (fields[at], chosen == Some(at));
        let row = Row::new(&field.name).icon(icon_of_kind(field.kind)).selected(is_chosen);
        let row = if at >= own.fields.len() {
            row.detail("Included").dimmed(true)
        } else if field.is_list {
            row.detail(format!("{}, a list", field.kind.label()))
        } else {
            row.detail(field.kind.label())
        };
        if is_chosen { row.action(Icon::Trash2, "Delete") } else { row }
    });
    match event {
        Some(ListEvent::Select(at)) if at < own.fields.len() => {
            (state.dialog.field_id, state.dialog.page) = (Some(fields[at].id.clone()), Page::Field);
        }
        // An included field is edited in the type that it belongs to.
        Some(ListEvent::Activate(at)) if at >= own.fields.len() => {
            let has_it = |it: &&TypeDef| it.fields.iter().any(|it| std::ptr::eq(it, fields[at]));
            state.edit_types(types.all().iter().find(has_it).map(|it| it.id.clone()));
            state.dialog.field_id = Some(fields[at].id.clone());
        }
        Some(ListEvent::Move { from, to }) if from.max(to) < own.fields.len() => {
            state.dialog.field_id = Some(fields[from].id.clone());
            state.edit("Move Field", |list| move_item(&mut list[place].fields, from, to));
        }
        Some(ListEvent::Action { row, .. }) => {
            let label = format!("Delete {}", fields[row].name);
            state.edit(&label, |list| drop(list[place].fields.remove(row)));
        }
        _ => {}
    }
    if let Some(kind) = kind {
        let field = new_field(types, &own.id, kind);
        (state.dialog.field_id, state.dialog.wants_name) =
            (Some(field.id.clone()), Some(FIELD_NAME));
        state.dialog.page = Page::Field;
        state.edit("Add Field", |list| list[place].fields.push(field));
    }
}

fn field_column(ui: &mut Ui, state: &mut TypeState) -> Option<FileUse> {
    let (types, (of_type, of_field)) = (state.shown_types(), state.chosen()?);
    let own = types.all().get(of_type)?;
    ui.scroll("Field", |ui| {
        let field = of_field.and_then(|at| Some((at, own.fields.get(at)?)));
        let file_use = field.and_then(|(at, field)| {
            ui.scope((&own.id, &field.id), |ui| {
                offer_name(ui, state, FIELD_NAME);
                let read = |list: &[TypeDef]| list.get(of_type)?.fields.get(at).cloned();
                let write = |list: &mut [TypeDef], field| list[of_type].fields[at] = field;
                state.inspect(ui, &field_rows(&types, &own.id, field), read, write);
                default_row(ui, state, field, [of_type, at])
            })
        });
        let (file, project) = (state.shared.file(), Project::of(&state.shared.file()));
        for problem in types.problems_of(own, &|it| project.resolve(it, &file).exists()) {
            ui.banner(Tone::Warning, &format!("{}.", sentence(&problem.message)));
        }
        if field.is_none() {
            let advice = "Add one for each value that your game reads, such as a speed or a key.";
            ui.empty_state(Icon::ListPlus, "No fields of its own", advice);
        }
        file_use
    })
}

/// A reference has no default, as what it leads to is on one stage.
fn default_row(
    ui: &mut Ui,
    state: &mut TypeState,
    field: &FieldDef,
    [of_type, of_field]: [usize; 2],
) -> Option<FileUse> {
    if field.kind == FieldKind::Reference && field.default.is_none() {
        ui.paragraph("Each thing picks what it refers to, on the canvas.");
        return None;
    }
    let rows = ValueRows {
        label: "Default".to_owned(),
        field: Rc::new(FieldDef { help: String::new(), ..field.clone() }),
        picks: false,
        name_of: Rc::new(str::to_owned),
        asked: Rc::default(),
    };
    let setting = |field: &FieldDef| Setting {
        value: field.default_value().into_owned(),
        is_own: field.default.is_some(),
        inherits_nothing: true,
    };
    let length = field.stored_items(&field.default_value()).len();
    let read = |list: &[TypeDef]| list.get(of_type)?.fields.get(of_field).map(setting);
    state.inspect(ui, &[rows.property(length)], read, |list, after| {
        let field = &mut list[of_type].fields[of_field];
        if after.value != setting(field).value {
            field.default = Some(after.value);
        } else if !after.is_own {
            field.default = None;
        }
    });
    let place = rows.asked.take()?;
    if field.kind == FieldKind::Point {
        state.set_default(place, Item::Point(Point::ZERO).stored());
    }
    (field.kind == FieldKind::File).then_some(FileUse::Default(place))
}
