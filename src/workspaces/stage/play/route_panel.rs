//! The inspector and the bar of Direct.

use kurbo::Point;

use super::StageWorkspace;
use super::direct::{MOVE_PLACE, route_in};
use crate::document::limits;
use crate::editor::Action;
use crate::ui::{Icon, Key, ListEvent, Row, Shortcut, Ui};

impl StageWorkspace {
    pub(in crate::workspaces::stage) fn direct_bar(&mut self, ui: &mut Ui) {
        let is_empty = self.stickmen().is_empty();
        let prompt = match self.directed() {
            Some(_) => "Click where he should walk",
            None if is_empty => "There is nobody to direct",
            None => "Click a stickman",
        };
        ui.capture_bar(prompt, |ui| {
            let play = Shortcut::key(Key::Function(5));
            if is_empty && ui.button("Place a stickman").primary().clicked() {
                self.run(Action::PlaceStickman);
            } else if !is_empty && ui.button("Try it").primary().shortcut(play).clicked() {
                self.run(Action::Play);
            }
            if ui.button("Done").clicked() {
                self.run(Action::EditMode);
            }
        });
    }

    pub(in crate::workspaces::stage) fn inspect_route(&mut self, ui: &mut Ui) {
        ui.inspector("Route", |ui| {
            ui.padded(|ui| {
                ui.paragraph(match self.directed() {
                    Some(_) => "In Play he walks to each place in turn, until you take over.",
                    None => "Click a stickman, then the places that he should walk to.",
                });
                self.next_stickman_button(ui);
            });
            if let Some(index) = self.place() {
                ui.scope(index, |ui| ui.section("Place", |ui| self.place_fields(ui, index)));
            }
            if !self.route().is_empty() {
                ui.section("Places", |ui| {
                    self.place_list(ui);
                    self.command_button(
                        ui,
                        "Clear route",
                        Icon::RouteOff,
                        Action::ClearRoute,
                        true,
                    );
                });
            }
        });
    }

    pub(super) fn next_stickman_button(&mut self, ui: &mut Ui) {
        if self.stickmen().len() > 1 {
            self.command_button(
                ui,
                "Next stickman",
                Icon::PersonStanding,
                Action::NextStickman,
                true,
            );
        }
    }

    fn place_fields(&mut self, ui: &mut Ui, index: usize) {
        type Axis = fn(&mut Point) -> &mut f64;
        for (name, axis) in [("X", (|it| &mut it.x) as Axis), ("Y", |it| &mut it.y)] {
            let Some((id, him)) = self.directed() else { return };
            let Some(mut place) = him.route.get(index).copied() else { return };
            let field =
                |ui: &mut Ui| ui.number(name, *axis(&mut place)).range(limits::COORDINATE).show();
            let Some(typed) = ui.property(name, field) else { continue };
            self.keeping_floors(|it| {
                it.editor.apply(MOVE_PLACE, typed, |edit, value| {
                    let place = route_in(edit, id).and_then(|route| route.get_mut(index));
                    place.into_iter().for_each(|place| *axis(place) = value);
                });
            });
        }
    }

    fn place_list(&mut self, ui: &mut Ui) {
        let (route, selected) = (self.route(), self.place());
        let row = |index: usize| {
            let Point { x, y } = route.get(index).copied().unwrap_or_default();
            let camera = &self.editor.camera;
            Row::new(format!("Place {}", index + 1))
                .detail(format!("{}, {}", camera.format(x), camera.format(y)))
                .selected(selected == Some(index))
                .action(Icon::X, "Remove")
        };
        match ui.list("Places", route.len()).current(selected).reorderable().show(row) {
            Some(ListEvent::Select(index)) => self.modes.director.place = Some(index),
            Some(ListEvent::Action { row, .. }) => self.remove_place(row),
            Some(ListEvent::Move { from, to }) if from.max(to) < route.len() => {
                self.edit_route("Reorder Route", |route| {
                    let place = route.remove(from);
                    route.insert(to, place);
                });
                self.modes.director.place = Some(to);
            }
            _ => {}
        }
    }
}
