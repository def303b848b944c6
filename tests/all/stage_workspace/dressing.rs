//! The ground eraser, the scatter brush, replacing props, and the eyedropper.

use std::collections::BTreeSet;

use backlot::internals::motifs::GroundFinish;
use backlot::internals::stage::{Collision, Land};

use super::*;
use crate::land::{covers, slab};

fn references(desk: &Desk) -> Vec<String> {
    desk.pieces().iter().filter_map(|it| Some(it.asset()?.0.to_string())).collect()
}

#[test]
fn the_eraser_takes_whole_blocks_and_cuts_land() {
    let blocks = [-256.0, 0.0, 256.0].map(|x| town::ground((x, 64.0), GroundFinish::Grass));
    let others = [slab(Rect::new(-384.0, -256.0, 384.0, -64.0)), prop("crate", (0.0, 0.0))];
    let mut desk = open(blocks.clone().into_iter().chain(others));
    desk.key_in('e');
    desk.click_on((-130.0, 100.0));
    assert_eq!(desk.pieces()[..2], blocks[1..]);
    desk.drag_on((-32.0, -160.0), (128.0, 32.0));
    let [block, land, _] = &desk.pieces()[..] else { panic!("{:?}", desk.pieces()) };
    assert!(*block == blocks[2] && !covers(land, (0.0, -100.0)) && covers(land, (0.0, -200.0)));
    desk.click_on((-300.0, 200.0));
    assert_eq!(desk.done_steps(), ["Erase Ground"; 2]);
}

#[test]
fn the_scatter_brush_strews_its_set_within_the_ranges() {
    let mut desk = open([]);
    desk.key_in('c');
    desk.click_on((0.0, 0.0));
    assert!(desk.pieces().is_empty() && desk.text().contains("Pick some cards"));
    ["Tree", "Wire", "Crate"].into_iter().for_each(|card| desk.pick_card(card));
    desk.push_button("Take out Wire");
    for (field, value) in [
        ("Brush size", "100"),
        ("Spacing", "10"),
        ("Scale from", "20"),
        ("Scale to", "40"),
        ("Turn to", "30"),
    ] {
        desk.fill(Role::SpinButton, field, value);
    }
    desk.stroke(&[(-300.0, 0.0), (305.0, 0.0)]);
    assert_eq!((desk.pieces().len(), desk.done_steps()), (61, vec!["Scatter"]));
    assert_eq!(BTreeSet::from_iter(references(&desk)), ["crate", "tree"].map(reference).into());
    let placements = Vec::from_iter(desk.pieces().iter().map(|it| it.resolve().placement));
    for (it, bounds) in placements.iter().zip(desk.piece_bounds()) {
        assert!(
            (0.2..=0.4).contains(&it.scale.x) && (0.0..=30.0).contains(&it.rotation.to_degrees())
        );
        assert!(bounds.center().y.abs() <= 50.0, "{bounds:?}");
    }
    assert!(placements.iter().any(|it| it.flip_x) && placements.iter().any(|it| !it.flip_x));
    assert!(
        placements[0].scale != placements[1].scale
            && placements[0].rotation != placements[1].rotation
    );
    desk.save_and_reopen_stage();
}

#[test]
fn scattered_pieces_stand_on_the_ground_under_the_brush() {
    let slope = path::Path::through(
        [(-2000.0, 600.0), (2000.0, -400.0), (2000.0, 900.0)].map(Point::from),
        true,
    );
    let mut desk = open([crate::land::land(slope, Collision::Solid)]);
    desk.key_in('c');
    desk.pick_card("Tree");
    desk.fill(Role::SpinButton, "Spacing", "100");
    desk.stroke(&[(-300.0, 0.0), (305.0, 0.0)]);
    assert_eq!(desk.pieces().len(), 8);
    for tree in &desk.piece_bounds()[1..] {
        assert!((tree.y1 - (100.0 - tree.center().x / 4.0)).abs() < 1e-6, "{tree:?}");
    }
}

#[test]
fn all_the_selected_pieces_get_another_prop_in_one_step() {
    let mut desk = open([-250.0, 0.0, 250.0].map(|x| prop("crate", (x, 0.0))));
    desk.click_on((-250.0, 0.0));
    desk.shift_click_stage((250.0, 0.0));
    desk.push_button("Choose another…");
    desk.pick_card("Tree");
    assert_eq!(references(&desk), ["tree", "crate", "tree"].map(reference));
    assert_eq!(
        (desk.pieces()[2].position(), desk.done_steps()),
        (Some(Point::new(250.0, 0.0)), vec!["Replace Artwork"])
    );
}

#[test]
fn the_eyedropper_takes_up_the_tool_that_makes_the_like() {
    let mut tree = art("tree", (-200.0, 0.0));
    *placement_mut(&mut tree) = Placement {
        rotation: 0.1,
        scale: (0.5, 0.5).into(),
        flip_x: true,
        ..Placement::at(Point::new(-200.0, 0.0))
    };
    let mut desk = open([wall(Rect::new(-320.0, -192.0, 0.0, 0.0)), tree.clone()]);
    desk.key_in('i');
    desk.click_on((-210.0, -60.0));
    desk.click_on((200.0, 100.0));
    let mut copy = desk.pieces()[2].clone();
    placement_mut(&mut copy).position = Point::new(-200.0, 0.0);
    assert_eq!(copy.asset(), tree.asset());

    desk.key_in('i');
    desk.click_on((-30.0, -30.0));
    desk.drag_on((64.0, -192.0), (192.0, -64.0));
    assert_eq!(desk.pieces()[3].settings(), desk.pieces()[0].settings());
}

#[test]
fn the_eyedropper_restyles_the_selection() {
    let Piece::Land(plain) = slab(Rect::new(-300.0, 0.0, -100.0, 100.0)) else { unreachable!() };
    let model = Land { style: Some("moss.land".into()), collision: Collision::FromAbove, ..*plain };
    let mut desk =
        open([Piece::Land(Box::new(model.clone())), slab(Rect::new(100.0, 0.0, 300.0, 100.0))]);
    desk.click_on((200.0, 50.0));
    desk.key_in('i');
    desk.click_on((-200.0, 50.0));
    assert_eq!(Land { path: model.path.clone(), ..desk.lands()[1].clone() }, model);
    assert_eq!((desk.done_steps(), desk.stage_tool()), (vec!["Take Look"], Action::SelectTool));
}
