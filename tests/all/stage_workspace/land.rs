//! Land as a piece: picking, transforming, copying, and its inspector.

use backlot::internals::stage::{Collision, Land};

use super::*;
use crate::land::{covers, land};

pub const PLAIN: u32 = 0x5E9A5B;

/// A wedge that rises to the right, with a cave about (100, 100).
fn wedge() -> Piece {
    let mut path =
        path::Path::through([(-256., 192.), (256., -192.), (256., 192.)].map(Point::from), true);
    let cave = path::Path::from_elements(Rect::new(60.0, 60.0, 140.0, 140.0).to_path(0.0));
    path.subpaths.extend(cave.subpaths);
    land(path, Collision::Solid)
}

impl Desk {
    pub(super) fn lands(&self) -> Vec<Land> {
        let land = |piece| if let Piece::Land(land) = piece { Some(*land) } else { None };
        self.pieces().into_iter().filter_map(land).collect()
    }
}

#[test]
fn land_is_drawn_and_picked_where_its_ground_is() {
    let mut desk = open([wedge()]);
    let picture = desk.picture();
    for (at, is_ground) in
        [((200.0, 0.0), true), ((100.0, 100.0), false), ((-100.0, -100.0), false)]
    {
        assert_eq!(desk.color_in(&picture, at) == PLAIN, is_ground, "{at:?}");
        desk.press(Key::Escape);
        desk.click_on(at);
        assert_eq!(desk.picked() == ["Land"], is_ground, "{at:?}");
    }
}

#[test]
fn land_moves_flips_turns_resizes_and_is_copied() {
    let mut desk = open([wedge()]);
    desk.drag_on((200.0, 0.0), (232.0, -32.0));
    assert_near(desk.piece_bounds()[0], Rect::new(-224.0, -224.0, 288.0, 160.0));
    desk.key_in('h');
    assert!(
        covers(&desk.pieces()[0], (-200.0, -100.0)) && !covers(&desk.pieces()[0], (260.0, -100.0))
    );
    (0..6).for_each(|_| desk.key_in('r'));
    let turned = desk.piece_bounds()[0];
    assert_near(turned, Rect::from_center_size(turned.center(), (384.0, 512.0)));
    desk.key_in('.');
    assert!((desk.piece_bounds()[0].width() - 384.0 * 1.1).abs() < 1e-6);
    desk.fill(Role::SpinButton, "Position X", "-300");
    assert!((desk.piece_bounds()[0].x0 + 300.0).abs() < 1e-6);
    desk.press(Shortcut::ctrl('d'));
    assert_near(desk.piece_bounds()[1], desk.piece_bounds()[0] + kurbo::Vec2::new(32.0, 32.0));
    (0..desk.done_steps().len()).for_each(|_| desk.press(Shortcut::ctrl('z')));
    assert_eq!(desk.pieces(), [wedge()]);
    (0..12).for_each(|_| desk.press(Shortcut::ctrl('y')));
    desk.save_and_reopen_stage();
    assert_eq!(desk.lands().len(), 2);
}

#[test]
fn the_inspector_sets_the_style_and_the_collision() {
    let mut desk = open_with([wedge()], |props| {
        fs::create_dir(props.with_file_name("land")).unwrap();
        fs::write(props.with_file_name("land/dry_grass.land"), r#"{"version": "1.0"}"#).unwrap();
    });
    desk.click_on((200.0, 0.0));
    desk.pick_card("Dry grass");
    desk.click(Role::RadioButton, "From above");
    assert_eq!(desk.done_steps(), ["Set Land Style", "Set Collision"]);
    desk.save_and_reopen_stage();
    let Land { style, collision, .. } = &desk.lands()[0];
    assert_eq!(style.as_deref(), Some("res://content/land/dry_grass.land"));
    assert_eq!(*collision, Collision::FromAbove);
}
