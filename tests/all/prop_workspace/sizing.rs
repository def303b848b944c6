//! Size for Stage.

use backlot::internals::motifs::{STICKMAN_BOUNDS, STICKMAN_HEIGHT};
use backlot::internals::prop::Anchor;

use super::*;

fn with_anchor(shapes: [Shape; 2]) -> Desk {
    let mut prop = Prop { shapes: shapes.into_iter().collect(), ..Prop::default() };
    prop.info.anchors.push(Anchor {
        name: "grip".into(),
        position: (10.0, -4.0).into(),
        angle: 30.0,
        ..Anchor::default()
    });
    Desk::with_prop(&prop)
}

fn longest(desk: &Desk) -> f64 {
    desk.prop().visible_bounds().unwrap().size().max_side()
}

#[test]
fn each_preset_scales_everything_alike_and_keeps_art_and_guide_in_view() {
    let (fridge, rug, pea) =
        (block(0.0, -180.0, 70.0, 0.0), block(-400.0, 0.0, 400.0, 12.0), block(3.0, 3.0, 9.0, 8.0));
    for (art, window) in [(fridge, (1400, 900)), (rug, (800, 600)), (pea, (800, 600))] {
        let mut desk = with_anchor([art, disc(5.0, 5.0, 2.0)]);
        desk.resize(window.0, window.1, 1.0);
        let (before, entry, framing) =
            (desk.prop().clone(), longest(&desk), desk.camera().framing());
        desk.menu(&["Object", "Size for Stage"]);
        for (button, share) in [
            ("Small", 0.35),
            ("Big", 2.0),
            ("Make bigger", 2.2),
            ("Room", 1.0),
            ("Make smaller", 1.0 / 1.1),
        ] {
            desk.click(Role::Button, button);
            let factor = share * STICKMAN_HEIGHT / entry;
            let (circle, anchor) = (desk.shapes().remove(1), &desk.prop().info.anchors[0]);
            let found = [
                longest(&desk) / entry,
                desk.extent(1).width() / 4.0,
                circle.style.pen.width / 2.0,
                anchor.position.x / 10.0,
            ];
            assert!(
                found.iter().all(|it| (it / factor - 1.0).abs() < 1e-12),
                "{button}: {found:?}"
            );
            assert!(matches!(circle.geometry, Geometry::Circle(_)) && anchor.angle == 30.0);
            let art = desk.prop().visible_bounds().unwrap();
            let guide = STICKMAN_BOUNDS + kurbo::Vec2::new(art.x0 - 220.0, art.y1);
            assert!(desk.camera().visible().contains_rect(art.union(guide)), "{button}");
            let bar = desk.get(Role::Toolbar, "Current action").rect();
            assert!(desk.camera().rect_to_screen(guide).y1 < bar.y0, "{button}");
        }
        desk.click(Role::Button, "Cancel");
        assert_eq!(
            (desk.prop(), desk.camera().framing(), desk.pane().steps().1),
            (&before, framing, 0)
        );
    }
}

#[test]
fn keeping_is_one_step_and_opposite_steps_are_none() {
    let mut desk = with_anchor([block(0.1, 0.3, 70.7, 90.9), disc(5.0, 5.0, 2.0)]);
    for (buttons, steps) in [(["Make bigger", "Make smaller"], 0), (["Big", "Room"], 1)] {
        desk.click(Role::Button, "Size for stage");
        buttons.into_iter().for_each(|button| desk.click(Role::Button, button));
        desk.click(Role::Button, "Keep size");
        assert_eq!(desk.pane().steps().1, steps);
    }
    assert!((longest(&desk) - STICKMAN_HEIGHT).abs() < 1e-9);
    desk.assert_reopens();
}

#[test]
fn enter_keeps_the_size_and_the_art_is_then_in_view() {
    for (side, preset) in [(20.0, "Big"), (90_000.0, "Small")] {
        let mut desk = with_anchor([block(0.0, 0.0, side, side), disc(5.0, 5.0, 2.0)]);
        desk.menu(&["Object", "Size for Stage"]);
        desk.click(Role::Button, preset);
        desk.press(Key::Enter);
        assert_eq!(desk.pane().steps().0, ["Size for Stage"]);
        let art = desk.camera().rect_to_screen(desk.prop().visible_bounds().unwrap());
        assert!(desk.camera().viewport().contains_rect(art) && art.width() > 100.0, "{art:?}");
    }
}

#[test]
fn a_candidate_is_never_saved_or_edited_and_escape_drops_it() {
    let mut desk = with_anchor([block(0.0, 0.0, 70.0, 90.0), disc(5.0, 5.0, 2.0)]);
    let (before, bytes) = (desk.prop().clone(), std::fs::read(&desk.file).unwrap());
    desk.menu(&["Object", "Size for Stage"]);
    desk.click(Role::Button, "Room");
    let candidate = desk.prop().clone();
    desk.drag_on((300.0, 300.0), (500.0, 400.0));
    assert_eq!(desk.prop(), &candidate);
    desk.press(Shortcut::ctrl('s'));
    assert_eq!(std::fs::read(&desk.file).unwrap(), bytes);
    desk.escape();
    assert_eq!(desk.prop(), &before);
}

#[test]
fn saving_asks_in_the_sizing_controls_and_works_once_they_are_answered() {
    for (answer, steps) in [("Keep size", 1), ("Cancel", 0)] {
        let mut desk = desk_of([block(0.0, 0.0, 70.0, 90.0)]);
        desk.resize(800, 600, 1.0);
        desk.menu(&["Object", "Size for Stage"]);
        desk.click(Role::Button, "Room");
        assert!(!desk.text().contains("Keep size or Cancel"));
        desk.press(Shortcut::ctrl('s'));
        assert!(desk.dialogs().is_empty() && desk.text().contains("Keep size or Cancel"));
        desk.click(Role::Button, answer);
        assert_eq!(desk.pane().steps().1, steps);
        desk.assert_reopens();
    }
}

#[test]
fn the_guide_shows_on_its_own_and_sizing_leaves_its_switch_alone() {
    let mut desk = desk_of([block(0.0, -100.0, 100.0, 0.0)]);
    desk.resize(800, 600, 1.0);
    desk.look_at((-100.0, -400.0), 0.3);
    let figure = desk.camera().rect_to_screen(STICKMAN_BOUNDS - kurbo::Vec2::new(220.0, 0.0));
    let without = desk.shown_in(figure);
    desk.menu(&["View", "Show", "Show Stickman Guide"]);
    let with = desk.shown_in(figure);
    assert!(with != without && desk.pane().steps().0.is_empty());
    desk.menu(&["Object", "Size for Stage"]);
    desk.escape();
    assert!(desk.shown_in(figure) == with);
    desk.menu(&["View", "Show", "Show Stickman Guide"]);
    assert!(desk.shown_in(figure) == without);
}

#[test]
fn it_needs_visible_art_and_refuses_a_size_out_of_range() {
    assert!(!desk_of([]).get(Role::Button, "Size for stage").is_enabled());
    let mut desk = desk_of([block(9e8, 0.0, 9e8 + 10.0, 10.0)]);
    let before = desk.prop().clone();
    desk.menu(&["Object", "Size for Stage"]);
    desk.click(Role::Button, "Big");
    assert!(desk.prop() == &before && desk.text().contains("outside the range"));
}

#[test]
fn a_candidate_outlasts_the_drop_test_another_tab_and_a_crash() {
    let sizing = || {
        let mut desk = desk_of([block(0.0, 0.0, 70.0, 90.0)]);
        desk.menu(&["Object", "Size for Stage"]);
        desk.click(Role::Button, "Room");
        desk
    };
    let is_sized = |desk: &Desk| (longest(desk) - STICKMAN_HEIGHT).abs() < 1e-9;
    let mut desk = sizing();
    desk.press(Key::Function(5));
    desk.click(Role::Button, "Keep Change");
    assert!(desk.pane().is_playing() && is_sized(&desk));

    let mut desk = sizing();
    desk.press(Shortcut::ctrl_shift('n'));
    desk.click(Role::Tab, "thing.prop");
    assert!(!is_sized(&desk) && desk.text().contains("Size for Stage was not kept"));
    desk.press(Shortcut::ctrl('y'));
    assert!(is_sized(&desk));

    let mut desk = sizing();
    desk.app = desk.another_app();
    let file = desk.file.clone();
    desk.start(Some(&file));
    desk.click(Role::Button, "Recover");
    assert!(is_sized(&desk));
}
