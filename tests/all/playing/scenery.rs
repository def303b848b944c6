//! Scenery and the sky, through Direct and Play.

use backlot::internals::document::Named;
use backlot::internals::motifs::{GroundFinish, Sky, WallFinish};
use backlot::internals::stage::{BackgroundGround, Piece};
use backlot::internals::ui::{Button, Role as Widget};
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
        finish: GroundFinish::Grass.into(),
    }));
    for x in [-1600.0, 1600.0] {
        set.add(wall((x, -800.0), (1024.0, 1600.0), WallFinish::Brick, 0xB0553C));
    }
    set
}

/// The pixels at the top of the canvas, where no stickman reaches.
fn sky_pixels(game: &mut Game) -> Vec<[u8; 4]> {
    let mut pixels = canvas_pixels(game);
    pixels.truncate(pixels.len() / 8);
    pixels
}

#[test]
fn the_sky_depends_on_the_camera_alone() {
    for &sky in &Sky::ALL[1..] {
        let mut set = street();
        set.stage.info.sky = sky;
        let mut game = Game::of(set);
        let mut shots = Vec::new();
        for (label, by, notches) in
            [("Edit", 90.0, 3.0), ("Direct", -200.0, -8.0), ("Play", 60.0, 2.0)]
        {
            game.set_mode(label);
            let before = game.camera().framing();
            game.pan((by, 10.0));
            game.send(Input::Wheel(Vec2::new(0.0, notches)));
            let (framing, pixels) = (game.camera().framing(), sky_pixels(&mut game));
            assert!(framing.center != before.center && framing.zoom != before.zoom);
            for label in ["Play", "Direct", "Edit"] {
                game.set_mode(label);
                run(&mut game, 0.1);
                assert_eq!(game.camera().framing(), framing);
                assert_eq!(
                    unlike(&sky_pixels(&mut game), &pixels),
                    0,
                    "{sky:?} differs in {label}"
                );
            }
            shots.push(pixels);
        }
        assert!(unlike(&shots[0], &shots[1]) > 0, "{sky:?} does not answer the camera");

        game.press(Shortcut::ctrl('s'));
        let pixels = canvas_pixels(&mut game);
        game.desk = Desk::on(RendererChoice::VelloCpu, |_| game.file.clone());
        assert_eq!(
            unlike(&canvas_pixels(&mut game), &pixels),
            0,
            "{sky:?} differs once it is opened again"
        );
    }
}

#[test]
fn changing_mode_cancels_any_draft_and_play_shows_nothing_of_editing() {
    let drafts: [fn(&mut Game); 4] = [
        |game| {
            game.press(Key::Char('w'));
            let [from, to] = [(-800.0, -2400.0), (900.0, -1800.0)].map(|point| game.screen(point));
            game.begin_drag(from, to);
        },
        |game| {
            game.press(Key::Char('g'));
            game.point_at((600.0, -1500.0));
        },
        |game| {
            game.press(Key::Char('s'));
            game.click_on((1600.0, -1000.0));
        },
        |game| {
            game.press(Key::Char('s'));
            game.press(Shortcut::ctrl('a'));
            game.drag_on((1600.0, -1000.0), (1900.0, -1400.0));
            assert!(game.pane().is_pending());
        },
    ];
    let mut game = Game::of(street());
    let stage = game.stage().clone();
    game.press(PLAY);
    come_to_rest(&mut game);
    let clean = canvas_pixels(&mut game);
    for (key, mode) in [(PLAY, Action::Play), (Key::Char('d'), Action::DirectMode)] {
        for draft in drafts {
            game.set_mode("Edit");
            draft(&mut game);
            assert!(game.has(Widget::Toolbar, "Current action"));
            let asks = mode == Action::Play && game.pane().is_pending();
            game.press(key);
            if asks {
                game.click(Widget::Button, "Cancel Change");
            }
            game.send(Input::Released(Button::Left));
            assert_eq!((game.mode(), game.stage(), game.steps().1), (mode, &stage, 0));
            assert!(!game.pane().is_pending() && game.names(Widget::GraphicsObject).is_empty());
            if mode == Action::Play {
                come_to_rest(&mut game);
                assert!(!game.has(Widget::Toolbar, "Current action"));
                assert_eq!(unlike(&canvas_pixels(&mut game), &clean), 0);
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
    let mut game = Game::of(set);
    let color_at = |game: &mut Game, y: f64| {
        let at = game.screen((1600.0, y));
        game.picture().pixel(at.x as u32, at.y as u32)
    };
    let (wood, metal) = (color_at(&mut game, -2400.0), color_at(&mut game, -100.0));
    game.press(PLAY);
    come_to_rest(&mut game);
    let middle = game.shown(wooden_box).center();
    assert!((middle.y + 100.0).abs() < 1.0 && (middle.x - 1600.0).abs() < 50.0, "{middle:?}");
    assert!(color_at(&mut game, -100.0) == wood && wood != metal);
}

#[test]
fn a_marker_for_missing_artwork_stays_subdued() {
    let mut set = street();
    set.add(artwork("gone.prop", (0.0, -2000.0)));
    let mut game = Game::of(set);
    game.click(Widget::Button, "Later");
    let badge = game.screen((0.0, -2000.0)) + (-11.0, 0.0);
    let contrasts = ["Edit", "Direct", "Play", "Edit"].map(|label| {
        game.set_mode(label);
        let picture = game.picture();
        let green = |x: f64| picture.pixel(x as u32, badge.y as u32)[1];
        green(badge.x).abs_diff(green(badge.x - 100.0))
    });
    let [edit, direct, play, again] = contrasts;
    assert!(0 < play && play < edit / 2 && direct == play && again == edit, "{contrasts:?}");
}
