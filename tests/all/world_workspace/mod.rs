//! The world workspace, worked through real input; the modules here share these helpers.

mod incremental;
mod layout;
mod publishing;
mod random;
mod rules;
mod types;

use std::collections::HashMap;
use std::fs;
use std::sync::Arc;

use backlot::internals::document::Id;
use backlot::internals::editor::Editing;
use backlot::internals::render::RendererChoice;
use backlot::internals::ui::{Role, Shortcut};
use backlot::internals::workspaces::world::{WorldWorkspace, center_of, spot};
use backlot::internals::world::{Endpoint, Side, Tile, World, WorldStage};
use kurbo::Point;
use serde_json::Value;

use crate::desk::Desk;
use crate::driver::Driver;
use crate::formats::fixture;

/// On Ground are Quay (0, 0) and (1, 0), Inn (2, 0) and Isle (-5, 3). On Below is Vault (2, 0) and
/// (2, 1). Sockets join Quay to Inn, lifts Inn to Vault, and anchors Isle to Quay and Vault.
fn harbour() -> Desk {
    harbour_after(|_| {})
}

fn harbour_after(change: impl FnOnce(&mut Value)) -> Desk {
    let mut json: Value =
        serde_json::from_slice(&fs::read(fixture("harbour-1.0.world")).unwrap()).unwrap();
    change(&mut json);
    let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| {
        fs::copy(fixture("yard-1.5.scene"), folder.join("yard-1.5.scene")).unwrap();
        fs::write(folder.join("harbour.world"), json.to_string()).unwrap();
        folder.join("harbour.world")
    });
    desk.look_at(center_of([-1, 1]), 0.5);
    desk
}

/// A point in a tile, clear of its endpoints and their connections.
fn ground(tile: Tile) -> Point {
    center_of(tile) + (-42.0, -42.0)
}

fn side(tile: Tile, side: Side) -> Point {
    spot(tile, Some(side))
}

/// Where an anchor or a lift of a lower layer shows.
fn below(tile: Tile) -> Point {
    center_of(tile) + (-32.0, 32.0)
}

impl Desk {
    fn worlds(&self) -> &WorldWorkspace {
        self.workspace()
    }

    fn world(&self) -> &World {
        self.worlds().editor().document()
    }

    fn record_id(&self, file_id: &str) -> Id {
        self.world().records.iter().find(|(_, it)| &**it.file_id() == file_id).unwrap().0
    }

    fn stage_named(&self, name: &str) -> WorldStage {
        self.world().stages().find(|(_, it)| it.name == name).unwrap().1.clone()
    }

    fn endpoint(&self, file_id: &str) -> Endpoint {
        self.world().endpoint(self.record_id(file_id)).unwrap().clone()
    }

    /// How many stages, endpoints and connections there are.
    fn world_counts(&self) -> [usize; 3] {
        let world = self.world();
        [world.stages().count(), world.endpoints().count(), world.connections().count()]
    }

    fn world_key(&mut self, key: char) {
        self.press(Shortcut::plain(key));
    }

    /// `act` must leave the world and its history alone, and say why.
    #[track_caller]
    fn refuses(&mut self, reason: &str, act: impl FnOnce(&mut Self)) {
        self.wait(std::time::Duration::from_secs(30));
        let before = (self.world().clone(), self.pane().revision());
        assert!(!self.text().contains(reason), "it was said already");
        act(self);
        assert_eq!((self.world().clone(), self.pane().revision()), before);
        let text = self.text();
        assert!(text.contains(reason), "{reason:?} is not in {text}");
    }

    /// `act` must be one step, which undo takes back exactly and redo makes again.
    #[track_caller]
    fn in_one_step(&mut self, act: impl FnOnce(&mut Self)) {
        let before = self.world().clone();
        act(self);
        let after = self.world().clone();
        assert_ne!(after, before);
        self.menu(&["Edit", "Undo"]);
        assert_eq!(*self.world(), before);
        self.menu(&["Edit", "Redo"]);
        assert_eq!(*self.world(), after);
    }

    /// The names of a list's rows, each with whether it is selected.
    fn rows_of(&mut self, list: &str) -> Vec<(String, bool)> {
        let mut inside = vec![self.get(Role::ListBox, list).id];
        let nodes: HashMap<_, _> = self.tree().nodes.into_iter().collect();
        let mut next = 0;
        while let Some(id) = inside.get(next) {
            inside.extend(nodes[id].children());
            next += 1;
        }
        let rows = self.all(Role::ListBoxOption).into_iter().filter(|it| inside.contains(&it.id));
        rows.map(|it| (it.name().to_owned(), it.is_on())).collect()
    }

    /// The id of the layer that the Layers panel marks as shown.
    fn shown_layer(&mut self) -> Arc<str> {
        let (name, _) = self.rows_of("Layers").into_iter().find(|(_, is_on)| *is_on).unwrap();
        self.world().info.layers.iter().find(|layer| layer.name == name).unwrap().id.clone()
    }

    /// The reasons that the Problems panel lists.
    fn world_problems(&mut self) -> Vec<String> {
        if !self.has(Role::Pane, "Problems panel") {
            return Vec::new();
        }
        self.rows_of("Problems").into_iter().map(|(reason, _)| reason).collect()
    }

    fn click_row(&mut self, name: &str) {
        self.wait(std::time::Duration::from_secs(1));
        self.click(Role::ListBoxOption, name);
    }
}
