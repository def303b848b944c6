//! The inspector of what is selected.

use kurbo::Vec2;

use super::colors::ColorsSection;
use super::land::{land_rows, reshaping_buttons};
use super::{groups, layers, prefab};
use crate::document::{Id, limits};
use crate::editor::paths::vertex_rows;
use crate::editor::{Action, Arrange, Editing};
use crate::stage::{Object, Piece, Settings};
use crate::ui::{Colors, Edit, Icon, Layout, Tone, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::looks;
use crate::workspaces::stage::looks::LookCards;
use crate::workspaces::stage::operations::artwork::has_source;
use crate::workspaces::stage::operations::finishes::{set_ground_finish, set_wall_finish};
use crate::workspaces::stage::operations::player::{can_be_player, selected_player};
use crate::workspaces::stage::operations::selection::{edit_each, preview_each};
use crate::workspaces::stage::operations::transform::{
    NO_RESIZING, NO_SIZE_STEP, SIZE_STEPS, can_flip, can_step_size,
};
use crate::workspaces::stage::state::summary::SelectionSummary;
use crate::workspaces::stage::widgets::{command_button, pieces};
use crate::workspaces::types::{
    MOST_TYPED_INTO, Owner, name_row, rules_section, tags_row, type_section,
};

pub fn inspect_selected(
    ui: &mut Ui,
    canvas: &mut StageCanvas,
    cards: &mut LookCards,
    colors: &mut ColorsSection,
) {
    let (summary, count) = (canvas.summary(), canvas.editor().selection.len());
    let title = canvas.only_selected().map_or_else(|| pieces(count), |id| canvas.name_of(id));
    ui.panel_header(&title, |ui| {
        for (icon, action) in [(Icon::CopyPlus, Action::Duplicate), (Icon::Trash2, Action::Delete)]
        {
            let why_not = canvas.editor().why_busy();
            if ui.disabled_by(why_not, |ui| ui.icon_button(icon, action.label()).clicked()) {
                canvas.editor_mut().run(action);
            }
        }
    });
    ui.scroll("Properties", |ui| {
        if summary.has_prefabs {
            prefab::trouble_banner(ui, canvas);
        } else if let Some(id) = canvas.only_selected().filter(|id| canvas.is_missing(*id)) {
            missing_section(ui, canvas, id);
        }
        if canvas.has_group() {
            ui.section("Together", |ui| group_buttons(ui, canvas, &summary));
        }
        if canvas.editor().is_pending() {
            return;
        }
        if let Some(why) = missing_look(canvas) {
            ui.padded(|ui| ui.banner(Tone::Warning, &why));
        }
        if canvas.edits_vertices() {
            ui.section("Vertices", |ui| vertex_rows(ui, canvas));
        }
        super::player::section(ui, canvas);
        super::doors::for_selection(ui, canvas);
        if count <= MOST_TYPED_INTO {
            let owners =
                Vec::from_iter(canvas.editor().selection.iter().copied().map(Owner::Record));
            type_section(ui, canvas, "Name and type", &owners, &[name_row(), tags_row()]);
            rules_section(ui, canvas, &owners);
        }
        layers::for_selection(ui, canvas);
        if count > 1 {
            ui.padded(|ui| groups::rows(ui, canvas));
        }
        if summary.has_prefabs {
            ui.section("Prefab", |ui| prefab::buttons(ui, canvas));
            prefab::overrides(ui, canvas);
        }
        if let Some(collision) = summary.collision {
            ui.section("Style and collision", |ui| land_rows(ui, canvas, cards, collision));
        } else if summary.paths > 0 {
            ui.padded(|ui| reshaping_buttons(ui, canvas));
        }
        look_sections(ui, canvas, cards, &summary);
        if summary.has_blocks {
            ui.padded(|ui| {
                command_button(
                    ui,
                    canvas,
                    "Convert to land",
                    Icon::MountainSnow,
                    Action::ConvertToLand,
                )
            });
        }
        ui.section("Size and place", |ui| {
            transform_buttons(ui, canvas, &summary);
            terrain_position(ui, canvas);
            if count <= MOST_TYPED_INTO {
                canvas
                    .editor_mut()
                    .inspect_selection(ui, &Object::properties(!summary.lacks_bounds));
            }
        });
        if summary.has_placements && count <= MOST_TYPED_INTO {
            if selected_player(canvas).is_none() {
                super::animation::section(ui, canvas);
            }
            ui.folded_section("Colours", |ui| colors.show(ui, canvas));
        }
        let has_source = summary.has_placements
            && canvas.only_selected().is_some_and(|id| has_source(canvas, id));
        if has_source || (count > 1 && summary.has_placements) {
            ui.section("Artwork", |ui| {
                if has_source {
                    command_button(
                        ui,
                        canvas,
                        "Edit the drawing",
                        Icon::Pencil,
                        Action::EditDrawing,
                    );
                }
                command_button(
                    ui,
                    canvas,
                    "Choose another…",
                    Icon::Replace,
                    Action::ChooseAnotherArtwork,
                );
            });
        }
    });
}

fn missing_section(ui: &mut Ui, canvas: &mut StageCanvas, id: Id) {
    ui.padded(|ui| {
        ui.banner(Tone::Warning, "Artwork not found. Its place, size and depth are kept.");
        command_button(ui, canvas, "Find artwork…", Icon::FolderSearch, Action::FindArtwork);
        command_button(ui, canvas, "Choose another…", Icon::Replace, Action::ChooseAnotherArtwork);
    });
    if let Some((reference, _)) = canvas.piece(id).and_then(Piece::asset) {
        ui.section("File details", |ui| {
            ui.paragraph(canvas.library().trouble(reference).unwrap_or(reference))
        });
    }
}

/// Why the one selected piece shows a placeholder for its finish or style, if it does.
fn missing_look(canvas: &StageCanvas) -> Option<String> {
    let piece = canvas.piece(canvas.only_selected()?).filter(|it| it.placed_file().is_none())?;
    let cause = canvas.library().trouble(piece.reference()?)?;
    Some(format!("Its look was not found, and is kept. {cause}"))
}

fn group_buttons(ui: &mut Ui, canvas: &mut StageCanvas, summary: &SelectionSummary) {
    command_button(ui, canvas, "Move together", Icon::Move, Action::MoveTogether);
    ui.disabled_by((!summary.resizes()).then_some(NO_RESIZING), |ui| {
        command_button(ui, canvas, "Resize together", Icon::Scaling, Action::ResizeTogether);
    });
    if summary.lacks_bounds {
        ui.paragraph("The size of some missing artwork is not known. Find it to resize these.");
    } else if canvas.editor().is_pending() {
        ui.paragraph("Nothing is saved until you keep the changes.");
    }
}

fn transform_buttons(ui: &mut Ui, canvas: &mut StageCanvas, summary: &SelectionSummary) {
    if summary.resizes() {
        ui.row(|ui| {
            for (action, icon, factor) in SIZE_STEPS {
                let why_not = (!can_step_size(canvas, factor)).then_some(NO_SIZE_STEP);
                ui.disabled_by(why_not, |ui| {
                    command_button(ui, canvas, action.label(), icon, action)
                });
            }
        });
    } else if summary.lacks_bounds && !canvas.has_group() {
        ui.paragraph("Its size is not known, so it moves but does not resize.");
    }
    let turns = [(Icon::RotateCcw, Action::RotateLeft), (Icon::RotateCw, Action::RotateRight)];
    let order = [(Icon::ArrowDown, Action::SendBack), (Icon::ArrowUp, Action::BringForward)];
    let buttons = (turns.into_iter().filter(|_| summary.turns))
        .chain(can_flip(canvas).then_some((Icon::FlipVertical2, Action::Flip)))
        .chain(order);
    ui.group(Layout::wrap().gap(4.0), |ui| {
        for (icon, action) in buttons {
            if ui.icon_button(icon, action.label()).clicked() {
                canvas.editor_mut().run(action);
            }
        }
    });
}

/// Terrain's position is not a property, as a property's setter cannot tell whether there is room.
fn terrain_position(ui: &mut Ui, canvas: &mut StageCanvas) -> Option<()> {
    let id = canvas.only_selected()?;
    let position = canvas.piece(id).filter(|it| it.abilities().takes_room)?.position()?;
    ui.property("Position", |ui| {
        for (name, axis) in [("X", Vec2::new(1.0, 0.0)), ("Y", Vec2::new(0.0, 1.0))] {
            let (label, shown) = (format!("Position {name}"), position.to_vec2().dot(axis));
            let field = ui.number(&label, shown).prefix(name).range(limits::COORDINATE);
            let Some(edit) = field.show() else { continue };
            canvas.editor_mut().cancel();
            let before = canvas.piece(id)?.position()?.to_vec2().dot(axis);
            match edit.map(|wanted| axis * (wanted - before)) {
                Edit::Preview(by) => preview_each(canvas, |piece| piece.translate(by)),
                Edit::Commit(by) => canvas.move_records("Set Position", vec![(id, by)]),
                Edit::Cancel => {}
            }
        }
        Some(())
    })
}

fn look_sections(
    ui: &mut Ui,
    canvas: &mut StageCanvas,
    cards: &mut LookCards,
    summary: &SelectionSummary,
) {
    if summary.wall.is_some() {
        ui.section("Wall look", |ui| wall_look(ui, canvas, cards, summary));
    }
    if let Some(chosen) = &summary.ground
        && let Some(Some(finish)) =
            ui.section("Ground look", |ui| cards.ground(ui, chosen.as_ref(), summary.has_slopes))
    {
        set_ground_finish(canvas, &finish);
    }
    if let Some(depth) = section(ui, "Depth", summary.depth, looks::depth) {
        let settings = Settings { depth: Some(depth), ..Settings::default() };
        edit_each(canvas, "Set Depth", |piece| piece.apply(settings.clone()));
    }
    let role = section(ui, "Role", summary.role, looks::role);
    if summary.role.is_some() && can_be_player(canvas) {
        ui.padded(|ui| {
            command_button(ui, canvas, "Make it the player", Icon::Gamepad2, Action::MakePlayer)
        });
    }
    let draw_order = section(ui, "Draw order", summary.draw_order, looks::draw_order);
    if role.is_some() || draw_order.is_some() {
        let label = if role.is_some() { "Set Role" } else { "Set Draw Order" };
        let settings = Settings { role, draw_order, ..Settings::default() };
        edit_each(canvas, label, |piece| piece.apply(settings.clone()));
    }
}

fn wall_look(
    ui: &mut Ui,
    canvas: &mut StageCanvas,
    cards: &mut LookCards,
    summary: &SelectionSummary,
) {
    let chosen = summary.wall.as_ref().and_then(Option::as_ref);
    if let Some(finish) = cards.wall(ui, chosen, summary.tints.and_then(Colors::common)) {
        set_wall_finish(canvas, &finish);
    }
    match summary.tints.and_then(|tints| looks::tint(ui, tints)) {
        Some(edit @ (Edit::Preview(change) | Edit::Commit(change))) => {
            preview_each(canvas, |piece| {
                let tint = piece.settings().tint.map(|old| change.applied_to(old));
                piece.apply(Settings { tint, ..Settings::default() });
            });
            if edit.committed().is_some() {
                canvas.editor_mut().commit("Set Colour");
            }
        }
        Some(Edit::Cancel) => canvas.editor_mut().cancel(),
        None => {}
    }
    command_button(ui, canvas, "Erase wall area", Icon::Eraser, Action::EraseWallArea);
}

/// A section for a look that any of the selection has. Returns a new choice.
fn section<T>(
    ui: &mut Ui,
    title: &str,
    shared: Option<Option<T>>,
    choose: fn(&mut Ui, Option<T>) -> Option<T>,
) -> Option<T> {
    let chosen = shared?;
    ui.section(title, |ui| choose(ui, chosen))?
}
