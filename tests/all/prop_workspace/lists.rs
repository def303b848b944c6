//! Reordering in the tree of layers and shapes.

use super::*;

impl Desk {
    /// To just above the row called `onto`.
    pub(super) fn drag_row(&mut self, row: &str, onto: &str) {
        self.wait(Duration::from_secs(1));
        let [from, to] = [row, onto].map(|name| self.get(Role::TreeItem, name).rect());
        self.drag((from.x0 + 110.0, from.center().y).into(), (to.x0 + 110.0, to.y0 + 2.0).into());
    }

    /// Of each shape, back to front.
    fn layer_names(&self) -> Vec<&str> {
        self.prop().paint_order().iter().map(|(_, layer, _)| layer.name.as_str()).collect()
    }
}

/// A box on `main`, and a circle on `Layer 2` in front of it.
fn two_layers() -> Desk {
    let mut desk = desk_of([block(-60.0, -60.0, 60.0, 60.0)]);
    desk.click(Role::Button, "Add Layer");
    desk.choose_on((120.0, 120.0), "Add Circle");
    desk
}

#[test]
fn a_dragged_layer_takes_its_shapes_along() {
    let mut desk = two_layers();
    let before = desk.prop().clone();
    desk.drag_row("main", "Layer 2");
    assert_eq!(desk.layer_names(), ["Layer 2", "main"]);
    desk.assert_reopens();
    desk.undo_step();
    assert_eq!(desk.prop(), &before);
}

#[test]
fn a_dragged_shape_joins_the_layer_where_it_lands() {
    let mut desk = two_layers();
    let before = desk.prop().clone();
    desk.drag_row("Box", "Circle");
    assert_eq!(desk.layer_names(), ["Layer 2", "Layer 2"]);
    assert!(matches!(desk.shapes()[0].geometry, Geometry::Circle(_)));
    desk.assert_reopens();
    desk.undo_step();
    assert_eq!(desk.prop(), &before);
}

#[test]
fn deleting_with_the_whole_prop_selected_spares_a_locked_layer() {
    let mut prop = two_layers().prop().clone();
    prop.info.layers[0].locked = true;
    let mut desk = Desk::with_prop(&prop);
    desk.menu(&["Object", "Transform Whole Prop"]);
    desk.press(Key::Delete);
    assert_eq!(desk.layer_names(), ["main"]);
    desk.undo_step();
    desk.key('v');
    desk.menu(&["Object", "Transform Whole Prop"]);
    "xv".chars().for_each(|key| desk.press(Shortcut::ctrl(key)));
    assert_eq!(desk.shapes().len(), 2);
}
