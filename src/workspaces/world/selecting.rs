//! What is selected, what can be done to it, and going to it.

use kurbo::{Point, Rect, Vec2};

use super::WorldWorkspace;
use super::editing::may_put;
use super::looks::is_detailed;
use super::tiles::{TILE, rect_of, tile_at};
use crate::document::{Framing, Id};
use crate::editor::Arrange;
use crate::world::{Endpoint, Problem, Subject, Tile, WorldRecord, WorldStage, shifted};

impl WorldWorkspace {
    pub(super) fn selected(&self) -> Vec<Id> {
        self.editor.selection.iter().copied().collect()
    }

    pub(super) fn only_selected(&self) -> Option<Id> {
        self.editor.selection.first().copied().filter(|_| self.editor.selection.len() == 1)
    }

    pub(super) fn only_stage(&self) -> Option<(Id, &WorldStage)> {
        let id = self.only_selected()?;
        Some((id, self.index().world().stage(id)?))
    }

    pub(super) fn selected_stages(&self) -> impl Iterator<Item = &WorldStage> + Clone {
        self.editor.selection.iter().filter_map(|id| self.editor.document().stage(*id))
    }

    pub(super) fn has_stages_selected(&self) -> bool {
        self.selected_stages().next().is_some()
    }

    pub(super) fn selected_pair(&self) -> Option<[Id; 2]> {
        let selection = &self.editor.selection;
        let pair = [*selection.first()?, *selection.last()?];
        let are_endpoints = pair.iter().all(|id| self.editor.document().endpoint(*id).is_some());
        (selection.len() == 2 && are_endpoints).then_some(pair)
    }

    /// On the shown layer.
    pub(super) fn stage_at(&self, point: Point) -> Option<(Id, &WorldStage)> {
        let id = self.index().stages_at(&self.layer(), tile_at(point)).last()?;
        Some((id, self.index().world().stage(id)?))
    }

    /// Takes the view along with the stages.
    pub(super) fn move_to_layer(&mut self, place: usize) {
        let layers = &self.index().world().info.layers;
        let Some(layer) = layers.get(place).map(|layer| layer.id.clone()) else { return };
        if self.make("Move to Layer", self.index().may_change_layer(&self.selected(), &layer)) {
            self.show_layer(layer);
        }
    }

    /// Shows its layer, unless it can be seen from this one, and pans to it if need be.
    pub(super) fn reveal(&mut self, id: Id) {
        let (layer, tile) = self.index().place_of(id);
        if let Some(layer) = layer.filter(|_| !self.can_pick(id)).cloned() {
            self.show_layer(layer);
        }
        self.bounds_of(id)
            .or(tile.map(rect_of))
            .into_iter()
            .for_each(|it| self.bring_into_view(it));
    }

    pub(super) fn bring_into_view(&mut self, bounds: Rect) {
        let camera = &mut self.editor.camera;
        if !camera.visible().contains(bounds.center()) {
            camera.set_framing(Framing { center: bounds.center(), ..camera.framing() });
        }
    }

    pub(super) fn go_to_problem(&mut self, problem: &Problem) {
        self.editor.selection.clear();
        problem.layer.iter().for_each(|layer| self.show_layer(layer.clone()));
        if let Subject::Record(id) = problem.subject {
            self.editor.selection.insert(id);
        }
        problem.tile.into_iter().for_each(|tile| self.look_at(tile));
    }

    /// From near enough to see its endpoints.
    pub(super) fn look_at(&mut self, tile: Tile) {
        let camera = &mut self.editor.camera;
        let zoom =
            if is_detailed(2.0 * camera.pixel()) { camera.framing().zoom } else { 96.0 / TILE };
        camera.set_framing(Framing { center: rect_of(tile).center(), zoom });
    }
}

impl Arrange for WorldWorkspace {
    fn can_pick(&self, id: Id) -> bool {
        let (art, world) = (self.editor.art(), self.editor.document());
        match world.records.get(id) {
            Some(WorldRecord::Stage(_)) => art.footprint(id).is_some(),
            Some(WorldRecord::Endpoint(_)) => {
                art.endpoint(world, id).is_some_and(|it| !it.is_faint)
            }
            _ => self.editor.graph().node(id).is_some(),
        }
    }

    /// Nothing in a world moves freely: every move is a whole number of tiles, and is checked.
    fn translate(_record: &mut WorldRecord, _by: Vec2) {}

    /// By whole tiles: the selected stages, or else the one selected endpoint.
    fn nudge(&mut self, by: Vec2) {
        let (by, index) = ([by.x as i32, by.y as i32], self.index());
        let endpoint = self.only_selected().and_then(|id| Some((id, index.world().endpoint(id)?)));
        let verdict = match endpoint {
            Some((id, it)) => {
                let tile = shifted(it.tile, by).unwrap_or(it.tile);
                may_put(index, Endpoint { tile, ..it.clone() }, Some(id))
            }
            None => index.may_move_stages(&self.selected(), by, None),
        };
        self.make("Nudge", verdict);
    }

    fn delete(&mut self) {
        self.make("Delete", Ok(self.index().delete(&self.selected())));
    }
}
