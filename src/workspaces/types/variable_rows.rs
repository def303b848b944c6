//! The page of the dialog that chooses which variables a player sees.

use super::state::{FileUse, TypeState};
use crate::rules::ShownVariable;
use crate::ui::{Edit, Icon, Layout, Offer, Ui};
use crate::workspaces::rules::{Setting, variable_names};

impl TypeState {
    pub(super) fn edit_shown(&mut self, label: &str, edit: impl FnOnce(&mut Vec<ShownVariable>)) {
        let mut shown = self.types().shown_variables().to_vec();
        edit(&mut shown);
        self.shared.change(label, self.types().edited(|_| {}).with_shown_variables(shown));
    }
}

/// The variable that the user wants to add, if any.
pub(super) fn add_row(ui: &mut Ui, setting: &dyn Setting) -> Option<ShownVariable> {
    let offer = |name: &str| Offer {
        label: name.to_owned(),
        icon: Some(Icon::Variable),
        value: ShownVariable { name: name.into(), ..ShownVariable::default() },
    };
    let is_new = |name: &str| setting.types().shown_variables().iter().all(|it| *it.name != *name);
    let known =
        || variable_names(setting).iter().filter(|it| is_new(it)).map(|it| offer(it)).collect();
    ui.row(|ui| {
        ui.label("Also show");
        let typed = |name: &str| Vec::from_iter(is_new(name).then(|| offer(name)));
        ui.blank("Variable to show", "a variable…").pick_or_type("", known, typed)
    })
}

/// Returns what the user wants to choose a file for.
pub(super) fn rows(ui: &mut Ui, state: &mut TypeState) -> Option<FileUse> {
    let (types, mut file_use) = (state.types().clone(), None);
    for (at, shown) in types.shown_variables().iter().enumerate() {
        let name = &*shown.name;
        ui.framed(name, |ui| {
            ui.group(Layout::row().gap(2.0), |ui| {
                ui.heading(name);
                ui.spring();
                if at > 0 && ui.row_button(Icon::ArrowUp, "Move up", name, false) {
                    state.edit_shown("Move Variable", |list| list.swap(at - 1, at));
                }
                if ui.row_button(Icon::Trash2, "Remove", name, false) {
                    state.edit_shown("Remove Variable", |list| drop(list.remove(at)));
                }
            });
            ui.row(|ui| {
                let field = format!("Label of {name}");
                let typed = ui.text_field(&field, &*shown.label).placeholder("Label").show();
                if let Some(Edit::Commit(label)) = typed {
                    state.edit_shown("Set Label", |list| list[at].label = label);
                }
                let icon = shown.icon.as_ref().and_then(|it| it.rsplit('/').next());
                if ui.link(&format!("Icon of {name}"), Icon::Image, icon.or(Some("No icon"))) {
                    file_use = Some(FileUse::VariableIcon(at));
                }
                if icon.is_none() {
                    ui.row_button_room();
                } else if ui.row_button(Icon::X, "Clear the icon", name, false) {
                    state.edit_shown("Clear Icon", |list| list[at].icon = None);
                }
                if let Some(hides) = ui.toggle("Hide at 0", shown.hides_at_zero) {
                    state.edit_shown("Set Hide at 0", |list| list[at].hides_at_zero = hides);
                }
            });
        });
    }
    file_use
}
