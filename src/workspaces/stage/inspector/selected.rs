//! The inspector of what is selected.

use kurbo::Vec2;

use super::pieces;
use crate::document::{Id, limits};
use crate::editor::{Action, Arrange, Workspace};
use crate::stage::{Object, Piece, Settings};
use crate::ui::{Edit, Icon, Layout, Tone, Ui};
use crate::workspaces::stage::selection::Traits;
use crate::workspaces::stage::tool::tint_after;
use crate::workspaces::stage::transform::SIZE_STEP;
use crate::workspaces::stage::{StageWorkspace, looks};

/// Typed rows read every selected object on every pass, so a larger selection goes without.
const MOST_TYPED_INTO: usize = 500;

impl StageWorkspace {
    pub(super) fn inspect_selected(&mut self, ui: &mut Ui) {
        let (traits, count) = (self.traits(), self.editor.selection.len());
        let title = self.only_selected().map_or_else(|| pieces(count), |id| self.name_of(id));
        ui.panel_header(&title, |ui| {
            for (icon, action) in
                [(Icon::CopyPlus, Action::Duplicate), (Icon::Trash2, Action::Delete)]
            {
                if ui.icon_button(icon, action.label()).enabled(!self.editor.is_pending()).clicked()
                {
                    self.run(action);
                }
            }
        });
        ui.scroll("Properties", |ui| {
            if let Some(id) = self.only_selected().filter(|id| self.is_missing(*id)) {
                self.missing_section(ui, id);
            }
            if self.has_group() {
                ui.section("Together", |ui| self.group_buttons(ui, &traits));
            }
            if self.editor.is_pending() {
                return;
            }
            self.look_sections(ui, &traits);
            ui.section("Size and place", |ui| {
                self.transform_buttons(ui, &traits);
                self.terrain_position(ui);
                if count <= MOST_TYPED_INTO {
                    self.editor.inspect_selection(ui, &Object::properties(!traits.lacks_bounds));
                }
            });
            if self.only_selected().is_some_and(|id| self.has_source(id)) {
                ui.section("Artwork", |ui| {
                    self.command_button(
                        ui,
                        "Edit the drawing",
                        Icon::Pencil,
                        Action::EditDrawing,
                        true,
                    );
                    self.command_button(
                        ui,
                        "Choose another…",
                        Icon::Replace,
                        Action::ChooseAnotherArtwork,
                        true,
                    );
                });
            }
        });
    }

    fn missing_section(&mut self, ui: &mut Ui, id: Id) {
        ui.padded(|ui| {
            ui.banner(Tone::Warning, "Artwork not found. Its place, size and depth are kept.");
            self.command_button(ui, "Find artwork…", Icon::FolderSearch, Action::FindArtwork, true);
            self.command_button(
                ui,
                "Choose another…",
                Icon::Replace,
                Action::ChooseAnotherArtwork,
                true,
            );
        });
        if let Some((reference, _)) = self.piece(id).and_then(Piece::asset) {
            ui.section("File details", |ui| {
                ui.paragraph(self.library().trouble(reference).unwrap_or(reference))
            });
        }
    }

    fn group_buttons(&mut self, ui: &mut Ui, traits: &Traits) {
        self.command_button(ui, "Move together", Icon::Move, Action::MoveTogether, true);
        self.command_button(
            ui,
            "Resize together",
            Icon::Scaling,
            Action::ResizeTogether,
            traits.resizes(),
        );
        if traits.lacks_bounds {
            ui.paragraph("The size of some missing artwork is not known. Find it to resize these.");
        } else if self.editor.is_pending() {
            ui.paragraph("Nothing is saved until you keep the changes.");
        }
    }

    fn transform_buttons(&mut self, ui: &mut Ui, traits: &Traits) {
        if traits.resizes() {
            ui.row(|ui| {
                self.command_button(
                    ui,
                    Action::Smaller.label(),
                    Icon::Minimize2,
                    Action::Smaller,
                    self.can_step_size(1.0 / SIZE_STEP),
                );
                self.command_button(
                    ui,
                    Action::Bigger.label(),
                    Icon::Maximize2,
                    Action::Bigger,
                    self.can_step_size(SIZE_STEP),
                );
            });
        } else if traits.lacks_bounds && !self.has_group() {
            ui.paragraph("Its size is not known, so it moves but does not resize.");
        }
        let turns = [(Icon::RotateCcw, Action::RotateLeft), (Icon::RotateCw, Action::RotateRight)];
        let order = [(Icon::ArrowDown, Action::SendBack), (Icon::ArrowUp, Action::BringForward)];
        let buttons = (turns.into_iter().filter(|_| traits.turns))
            .chain(traits.flips.then_some((Icon::FlipVertical2, Action::Flip)))
            .chain(order);
        ui.group(Layout::wrap().gap(4.0), |ui| {
            for (icon, action) in buttons {
                if ui.icon_button(icon, action.label()).clicked() {
                    self.run(action);
                }
            }
        });
    }

    /// Not a property, whose setter could not tell whether there is room.
    fn terrain_position(&mut self, ui: &mut Ui) -> Option<()> {
        let id = self.only_selected()?;
        let position = self.piece(id).filter(|it| it.abilities().takes_room)?.position()?;
        ui.property("Position", |ui| {
            for (name, axis) in [("X", Vec2::new(1.0, 0.0)), ("Y", Vec2::new(0.0, 1.0))] {
                let (label, shown) = (format!("Position {name}"), position.to_vec2().dot(axis));
                let field = ui.number(&label, shown).prefix(name).range(limits::COORDINATE);
                let Some(edit) = field.show() else { continue };
                self.editor.cancel();
                let before = self.piece(id)?.position()?.to_vec2().dot(axis);
                match edit.map(|wanted| axis * (wanted - before)) {
                    Edit::Preview(by) => self.preview_each(|piece| piece.translate(by)),
                    Edit::Commit(by) => self.move_records("Set Position", vec![(id, by)]),
                    Edit::Cancel => {}
                }
            }
            Some(())
        })
    }

    fn look_sections(&mut self, ui: &mut Ui, traits: &Traits) {
        if traits.wall.is_some() {
            ui.section("Wall look", |ui| self.wall_look(ui, traits));
        }
        if let Some(finish) = section(ui, "Ground look", traits.ground, looks::ground) {
            let settings = Settings { ground_finish: Some(finish), ..Settings::default() };
            self.edit_each("Set Ground Look", |piece| piece.apply(settings));
        }
        if let Some(depth) = section(ui, "Depth", traits.depth, looks::depth) {
            let settings = Settings { depth: Some(depth), ..Settings::default() };
            self.edit_each("Set Depth", |piece| piece.apply(settings));
        }
        let role = section(ui, "Role", traits.role, looks::role);
        let draw_order = section(ui, "Draw order", traits.draw_order, looks::draw_order);
        if role.is_some() || draw_order.is_some() {
            let label = if role.is_some() { "Set Role" } else { "Set Draw Order" };
            let settings = Settings { role, draw_order, ..Settings::default() };
            self.edit_each(label, |piece| piece.apply(settings));
        }
    }

    fn wall_look(&mut self, ui: &mut Ui, traits: &Traits) {
        if let Some(finish) =
            self.wall_cards.choose(ui, traits.wall.flatten(), traits.tint.flatten())
        {
            self.edit_each("Set Wall Look", |piece| {
                if let Settings { wall_finish: Some(old_finish), tint: Some(old), .. } =
                    piece.settings()
                {
                    let tint = Some(tint_after(old, old_finish, finish)).filter(|new| *new != old);
                    piece.apply(Settings {
                        wall_finish: Some(finish),
                        tint,
                        ..Settings::default()
                    });
                }
            });
        }
        match looks::tint(ui, traits.tint.flatten()) {
            Some(edit @ (Edit::Preview(tint) | Edit::Commit(tint))) => {
                let settings = Settings { tint: Some(tint), ..Settings::default() };
                self.preview_each(|piece| piece.apply(settings));
                if edit.committed().is_some() {
                    self.editor.commit("Set Colour");
                }
            }
            Some(Edit::Cancel) => self.editor.cancel(),
            None => {}
        }
        self.command_button(ui, "Erase wall area", Icon::Eraser, Action::EraseWallArea, true);
    }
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
