//! The inspector's section for copies of prefabs, and the dialog that names a new one.

use std::collections::HashSet;
use std::sync::Arc;

use crate::editor::{Action, Editing};
use crate::project::with_slashes;
use crate::stage::Piece;
use crate::ui::{Edit, Icon, Tone, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::artwork::has_source;
use crate::workspaces::stage::operations::prefabs::{make_prefab, new_prefab_file};
use crate::workspaces::stage::widgets::command_button;
use crate::workspaces::types::{Owner, name_row, tags_row, type_section};

/// Why the one selected copy is a placeholder, if it is.
pub fn trouble_banner(ui: &mut Ui, canvas: &StageCanvas) -> Option<()> {
    let id = canvas.only_selected()?;
    let cause = match canvas.piece(id).and_then(Piece::prefab)? {
        _ if canvas.library().copies_over_limit().contains(&id) => {
            "The stage has no room for all that it holds."
        }
        prefab => canvas.library().trouble(&prefab.asset)?,
    };
    ui.padded(|ui| {
        ui.banner(Tone::Warning, &format!("This prefab cannot be placed, and is kept. {cause}"))
    });
    Some(())
}

pub fn buttons(ui: &mut Ui, canvas: &mut StageCanvas) {
    if canvas.only_selected().is_some_and(|id| has_source(canvas, id)) {
        command_button(ui, canvas, "Edit the prefab", Icon::Pencil, Action::EditPrefab);
    }
    if canvas.summary().can_unpack {
        command_button(ui, canvas, "Unpack", Icon::PackageOpen, Action::UnpackPrefab);
    }
    command_button(ui, canvas, "Choose another…", Icon::Replace, Action::ChooseAnotherPrefab);
}

/// The name, tags and values of one object in the one selected copy.
pub fn overrides(ui: &mut Ui, canvas: &mut StageCanvas) -> Option<()> {
    let copy = canvas.only_selected()?;
    let (chosen, all) = (canvas.chosen_inner(copy)?, canvas.notable_inner(copy));
    let changed =
        HashSet::<_>::from_iter(canvas.piece(copy)?.prefab()?.used_overrides().map(|it| it.0));
    let label = |(id, name): &(Arc<str>, &str)| {
        if changed.contains(id) { format!("{name} (changed)") } else { name.to_string() }
    };
    let place = all.iter().position(|(id, _)| *id == chosen)?;
    let (labels, title) =
        (Vec::from_iter(all.iter().map(label)), format!("{} in this copy", all[place].1));
    let picked =
        ui.padded(|ui| ui.property("Inside", |ui| ui.dropdown("Inside", &labels, Some(place))));
    if let Some(picked) = picked {
        canvas.options_mut().inner = Some(all[picked].0.clone());
    }
    let owners = [Owner::Inner(copy, chosen.clone())];
    ui.scope(&chosen, |ui| type_section(ui, canvas, &title, &owners, &[name_row(), tags_row()]));
    Some(())
}

pub fn name_dialog(ui: &mut Ui, canvas: &mut StageCanvas) {
    let Some(mut name) = canvas.prefab_name_mut().take() else { return };
    let dialog = ui.dialog("Make Prefab", false).button("Cancel", false).primary("Make", true);
    let answer = dialog.ready(!name.trim().is_empty()).show(|ui| {
        ui.paragraph("The selection becomes a stage of its own, to place again from the library.");
        ui.property("Name", |ui| {
            let field = ui.text_field("Prefab name", name.as_str()).placeholder("Lamp post");
            if let Some(typed) = field.show().and_then(Edit::value) {
                name = typed;
            }
        });
        let (library, shown) = (canvas.library(), Some(name.trim()).filter(|it| !it.is_empty()));
        let file = new_prefab_file(library, shown.unwrap_or("name"));
        ui.caption(&with_slashes(library.project().place_of(&file).unwrap_or(&file)));
    });
    match answer {
        None => *canvas.prefab_name_mut() = Some(name),
        Some(true) if let Err(error) = make_prefab(canvas, &name) => {
            canvas.editor_mut().tell(Tone::Error, error.to_string())
        }
        Some(_) => {}
    }
}
