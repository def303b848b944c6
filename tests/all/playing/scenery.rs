//! Scenery and the sky, through Direct and Play.

use backlot::document::Named;
use backlot::motifs::{GroundFinish, Sky, WallFinish};
use backlot::stage::{BackgroundGround, Piece};
use backlot::ui::{Button, Role as Widget};
use kurbo::{Size, Vec2};

use super::*;
use crate::town::{artwork, wall};

/// A stickman on ground, before background ground and two walls. Nothing in it moves.
fn street() -> Set {
    let mut set = Set::with_ground();
    set.stickman((0.0, 0.0), &[]);
    let (position, size) = (Point::new(0.0, 700.0), Size::new(20_000.0, 2000.0));
    set.add(Piece::BackgroundGround(BackgroundGround {
        position,
        size,
        finish: GroundFinish::Grass,
    }));
    for x in [-1600.0, 1600.0] {
        set.add(wall((x, -800.0), (1024.0, 1600.0), WallFinish::Brick, 0xB0553C));
    }
    set
}

/// The pixels at the top of the canvas, where no stickman reaches.
fn sky_pixels(session: &mut Session) -> Vec<[u8; 4]> {
    let mut pixels = canvas_pixels(session);
    pixels.truncate(pixels.len() / 8);
    pixels
}

#[test]
fn the_sky_depends_on_the_camera_alone() {
    for &sky in &Sky::ALL[1..] {
        let mut set = street();
        set.stage.info.sky = sky;
        let mut session = Session::of(set);
        let mut shots = Vec::new();
        for (label, by, notches) in
            [("Edit", 90.0, 3.0), ("Direct", -200.0, -8.0), ("Play", 60.0, 2.0)]
        {
            session.set_mode(label);
            let before = session.camera().framing();
            session.pan((by, 10.0));
            session.send(Input::Wheel(Vec2::new(0.0, notches)));
            let (framing, pixels) = (session.camera().framing(), sky_pixels(&mut session));
            assert!(framing.center != before.center && framing.zoom != before.zoom);
            for label in ["Play", "Direct", "Edit"] {
                session.set_mode(label);
                run(&mut session, 0.1);
                assert_eq!(session.camera().framing(), framing);
                assert_eq!(
                    unlike(&sky_pixels(&mut session), &pixels),
                    0,
                    "{sky:?} differs in {label}"
                );
            }
            shots.push(pixels);
        }
        assert!(unlike(&shots[0], &shots[1]) > 0, "{sky:?} does not answer the camera");

        session.press(Shortcut::ctrl('s'));
        let pixels = canvas_pixels(&mut session);
        session.desk = Desk::on(RendererChoice::VelloCpu, |_| session.file.clone());
        assert_eq!(
            unlike(&canvas_pixels(&mut session), &pixels),
            0,
            "{sky:?} differs once it is opened again"
        );
    }
}

#[test]
fn changing_mode_cancels_any_draft_and_play_shows_nothing_of_editing() {
    let drafts: [fn(&mut Session); 4] = [
        |session| {
            session.press(Key::Char('w'));
            let [from, to] =
                [(-800.0, -2400.0), (900.0, -1800.0)].map(|point| session.screen(point));
            session.begin_drag(from, to);
        },
        |session| {
            session.press(Key::Char('g'));
            session.point_at((600.0, -1500.0));
        },
        |session| {
            session.press(Key::Char('s'));
            session.click_on((1600.0, -1000.0));
        },
        |session| {
            session.press(Key::Char('s'));
            session.press(Shortcut::ctrl('a'));
            session.drag_on((1600.0, -1000.0), (1900.0, -1400.0));
            assert!(session.pane().is_pending());
        },
    ];
    let mut session = Session::of(street());
    let stage = session.stage().clone();
    session.press(PLAY);
    come_to_rest(&mut session);
    let clean = canvas_pixels(&mut session);
    for (key, mode) in [(PLAY, Action::Play), (Key::Char('d'), Action::DirectMode)] {
        for draft in drafts {
            session.set_mode("Edit");
            draft(&mut session);
            assert!(session.has(Widget::Toolbar, "Current action"));
            session.press(key);
            session.send(Input::Released(Button::Left));
            assert_eq!((session.mode(), session.stage(), session.steps().1), (mode, &stage, 0));
            assert!(
                !session.pane().is_pending() && session.names(Widget::GraphicsObject).is_empty()
            );
            if mode == Action::Play {
                come_to_rest(&mut session);
                assert!(!session.has(Widget::Toolbar, "Current action"));
                assert_eq!(unlike(&canvas_pixels(&mut session), &clean), 0);
            }
        }
    }
}

#[test]
fn a_prop_falls_before_walls_and_artwork_and_lands_on_the_ground() {
    let mut set = street();
    let wooden_box = set.prop(&cube(Material::Wood), Role::Loose, (1600.0, -2400.0));
    set.prop(&cube(Material::Metal), Role::Still, (-9000.0, -100.0));
    set.add(artwork("cube Metal.prop", (1600.0, -100.0)));
    let mut session = Session::of(set);
    let color_at = |session: &mut Session, y: f64| {
        let at = session.screen((1600.0, y));
        session.picture().pixel(at.x as u32, at.y as u32)
    };
    let (wood, metal) = (color_at(&mut session, -2400.0), color_at(&mut session, -100.0));
    session.press(PLAY);
    come_to_rest(&mut session);
    let middle = session.shown(wooden_box).center();
    assert!((middle.y + 100.0).abs() < 1.0 && (middle.x - 1600.0).abs() < 50.0, "{middle:?}");
    assert!(color_at(&mut session, -100.0) == wood && wood != metal);
}

#[test]
fn a_marker_for_missing_artwork_stays_subdued() {
    let mut set = street();
    set.add(artwork("gone.prop", (0.0, -2000.0)));
    let mut session = Session::of(set);
    session.click(Widget::Button, "Later");
    let badge = session.screen((0.0, -2000.0)) + (-11.0, 0.0);
    let contrasts = ["Edit", "Direct", "Play", "Edit"].map(|label| {
        session.set_mode(label);
        let picture = session.picture();
        let green = |x: f64| picture.pixel(x as u32, badge.y as u32)[1];
        green(badge.x).abs_diff(green(badge.x - 100.0))
    });
    let [edit, direct, play, again] = contrasts;
    assert!(0 < play && play < edit / 2 && direct == play && again == edit, "{contrasts:?}");
}
