//! The game's view: its frame and limits, and Play, which starts there.

use backlot::internals::document::Framing;
use backlot::internals::motifs::GroundFinish;
use backlot::internals::stage::{GameView, Stickman};
use kurbo::Vec2;

use super::*;

fn view(desk: &Desk) -> GameView {
    desk.stage().info.game_view.unwrap()
}

#[test]
fn the_frame_is_set_dragged_and_zoomed_and_stays_when_the_camera_moves() {
    let mut desk = open([]);
    desk.press(Shortcut::shift('g'));
    let first = view(&desk);
    assert!(desk.camera().visible().contains_rect(first.frame()));

    desk.drag_on((0.0, -400.0), (163.0, -402.0));
    assert_eq!(view(&desk).framing, Framing { center: Point::new(160.0, -400.0), ..first.framing });
    let frame = view(&desk).frame();
    desk.drag_on(frame.origin(), frame.origin().midpoint(frame.center()));
    assert!((view(&desk).framing.zoom / first.framing.zoom - 2.0).abs() < 0.1);
    desk.fill(Role::SpinButton, "Zoom", "200");
    assert_eq!(view(&desk).frame(), Rect::new(-320.0, -670.0, 640.0, -130.0));
    assert_eq!(desk.done_steps().len(), 4);

    desk.look_at((9000.0, 0.0), 0.01);
    desk.save_and_reopen_stage();
    let game = backlot::load_stage(&desk.file).unwrap();
    assert_eq!((game.camera_position, game.camera_zoom), ([160.0, -400.0], 2.0));

    desk.press(Shortcut::shift('g'));
    desk.push_button("Remove the frame");
    assert_eq!(desk.stage().game_framing(), desk.stage().camera);
}

#[test]
fn limits_are_dragged_and_typed_and_never_cross() {
    let mut desk = open([wall(Rect::new(-3000.0, -2000.0, 5000.0, 1000.0))]);
    desk.press(Shortcut::shift('g'));
    desk.click(Role::Switch, "Keep the view within limits");
    assert_eq!(view(&desk).limits, Some(Rect::new(-3000.0, -2000.0, 5000.0, 1000.0)));
    desk.drag_on((5000.0, -500.0), (4000.0, 0.0));
    let limits = view(&desk).limits.unwrap();
    assert!((limits.x1 - 4000.0).abs() <= 16.0 && limits.y1 == 1000.0, "{limits:?}");
    desk.fill(Role::SpinButton, "Limits from X", "9000");
    assert!(desk.text().contains("must leave some room"));
    assert_eq!(view(&desk).limits, Some(limits));
}

#[test]
fn play_starts_at_the_frame_follows_up_to_the_limits_and_goes_back() {
    let floor = (-4..40).map(|x| town::ground((f64::from(x) * 256.0, 64.0), GroundFinish::Dirt));
    let mut stage = town::stage_of(floor.chain([Piece::Stickman(Stickman::default())]));
    let framing = Framing { center: Point::new(300.0, -500.0), zoom: 0.6 };
    let limits = Rect::new(-4000.0, -9000.0, 3000.0, 9000.0);
    stage.info.game_view = Some(GameView { framing, limits: Some(limits) });
    stage.camera = Framing { center: Point::new(7000.0, 0.0), zoom: 3.0 };
    let mut desk = Desk::with_stage(&stage);
    desk.press(Key::Function(5));
    let seen = desk.camera().visible();
    assert!(
        (seen.width() - 3200.0).abs() < 1e-6 && seen.center().distance(framing.center) < 1e-6,
        "{seen:?}"
    );

    desk.send(Shortcut::from(Key::Right).keystrokes().into_iter().next().unwrap());
    for _ in 0..60 {
        desk.skip(Duration::from_millis(50));
    }
    let seen = desk.camera().visible();
    assert!((seen.x1 - limits.x1).abs() < 8.0, "{seen:?}");
    desk.press(Key::Function(5));
    assert_eq!(desk.camera().framing(), stage.camera);
}

#[test]
fn a_tall_canvas_shows_nothing_beyond_the_limits() {
    let mut stage = town::stage_of([Piece::Stickman(Stickman::default())]);
    let framing = Framing { center: Point::ZERO, zoom: 1.0 };
    let limits = Rect::new(-4000.0, -600.0, 4000.0, 600.0);
    stage.info.game_view = Some(GameView { framing, limits: Some(limits) });
    let mut desk = Desk::with_stage(&stage);
    desk.resize(1100, 1000, 1.0);
    desk.press(Key::Function(5));
    let seen = desk.camera().visible();
    assert!((seen.y0 - limits.y0).abs() < 1.0 && (seen.y1 - limits.y1).abs() < 1.0, "{seen:?}");
}

#[test]
fn a_view_that_lies_beyond_its_limits_starts_within_them() {
    let framing = Framing { center: Point::ZERO, zoom: 1.0 };
    let start = |limits| GameView { framing, limits: Some(limits) }.start().center.to_vec2();
    assert_eq!(start(Rect::new(0.0, -5000.0, 5000.0, 0.0)), Vec2::new(960.0, -540.0));
    assert_eq!(start(Rect::new(100.0, -900.0, 300.0, 900.0)), Vec2::new(200.0, 0.0));
}
