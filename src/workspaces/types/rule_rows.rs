//! The inspector's section for rules: those that come with a type, and a thing's own.

use super::carriers::{Carriers, Holder};
use super::picking::choose;
use super::rule_setting::RuleSetting;
use super::state::{Owner, Page, Place, Slot};
use crate::editor::common;
use crate::rules::Kind;
use crate::types::{FieldDef, FieldKind};
use crate::ui::{Icon, Tone, Ui};
use crate::workspaces::rules::{RulesEvent, rule_list};
use crate::workspaces::words::counted;

/// The section of rules, which is folded until one of the owners has any.
pub fn rules_section<C: Carriers>(ui: &mut Ui, canvas: &mut C, owners: &[Owner]) {
    let holders = Vec::from_iter(owners.iter().filter_map(|owner| canvas.holder(owner.clone())));
    let types = canvas.type_state().types().clone();
    let has_rules = |it: &Holder| {
        !it.own.rules().is_empty() || it.describe(&types).lineage().any(|it| !it.rules.is_empty())
    };
    let Some(first) = holders.first() else { return };
    ui.section_opened_by(holders.iter().any(has_rules), "Rules", |ui| {
        if common(holders.iter().map(|it| it.describe(&types).type_id())).flatten().is_some() {
            rules_of_type(ui, canvas, first);
        }
        if holders.iter().all(|it| it.own.rules() == first.own.rules()) {
            own_rules(ui, canvas, owners, first);
        } else {
            ui.paragraph("Their own rules differ. Select one to edit them.");
        }
        if owners == [Owner::Document]
            && ui.row(|ui| ui.button("Variables on screen…").icon(Icon::Gauge).wide().clicked())
        {
            canvas.type_state_mut().open_dialog(Page::Variables);
        }
    });
}

/// A type's rules are edited with the type, so each type gets one line that leads there.
fn rules_of_type<C: Carriers>(ui: &mut Ui, canvas: &mut C, holder: &Holder) {
    let types = canvas.type_state().types().clone();
    for type_def in holder.describe(&types).lineage().filter(|it| !it.rules.is_empty()) {
        let (name, count) = (&type_def.name, counted(type_def.rules.len(), "rule"));
        let mark = Some((Icon::Pencil, Tone::Secondary));
        if ui.folded_frame(&format!("Rules of {name}"), &format!("Every {name} has {count}."), mark)
        {
            let state = canvas.type_state_mut();
            state.edit_types(Some(type_def.id.clone()));
            state.open_dialog(Page::Rules);
        }
    }
}

fn own_rules<C: Carriers>(ui: &mut Ui, canvas: &mut C, owners: &[Owner], holder: &Holder) {
    let open_rule = canvas.type_state().open_rule.as_ref();
    let mut open = open_rule.filter(|(owner, _)| *owner == owners[0]).map(|(_, at)| *at);
    let setting = RuleSetting::of_thing(&*canvas, &owners[0], holder);
    let event = rule_list(ui, holder.own.rules(), &mut open, &setting);
    canvas.type_state_mut().open_rule = open.map(|at| (owners[0].clone(), at));
    match event {
        Some(RulesEvent::Changed(label, rules)) => canvas.editor_mut().edit(label, |edit| {
            for owner in owners {
                if let Some(metadata) = C::metadata_mut(edit, owner.clone()) {
                    metadata.set_rules(rules.clone());
                }
            }
        }),
        // A blank is chosen as a field of its name would be.
        Some(RulesEvent::Asks(spot, parameter)) => {
            let is_file = parameter.kind == Kind::File;
            let kind = if is_file { FieldKind::File } else { FieldKind::Reference };
            let field = FieldDef { name: parameter.label.to_owned(), kind, ..FieldDef::default() };
            choose(canvas, Slot { owners: owners.to_vec(), field, place: Place::Blank(spot) });
        }
        None => {}
    }
}
