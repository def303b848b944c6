//! A prop as the player, and the guides that show how it moves.

use backlot::internals::prop::{Animation, Channel, Part, Prop, Repeat};
use backlot::internals::sound::Base;
use backlot::internals::stage::{Gait, GameView, Layer, LayerId, Piece, Player, load_stage};
use serde_json::json;

use super::sounds::{heard, looping};
use super::*;
use crate::physics::drawn;
use crate::sound::sound;

const FROM_POINTER: Shortcut = Shortcut::new(PLAY, Modifiers::CTRL);
const ARC: [u8; 4] = [0x5C, 0xE0, 0x8A, 255];
const TRAIL: [u8; 4] = [0xFF, 0x8A, 0xD8, 255];

/// It is 200 wide and 400 tall, with its origin at its top left. Each animation moves it by its own
/// distance to the right, which tells both what plays and which way it faces.
fn fox(animations: &[(&str, f64)]) -> Prop {
    let mut prop = drawn("fox", Material::Wood, "M0 0H200V400H0Z");
    prop.info.parts.push(Part { pivot: Some(Point::ZERO), ..Part::new("all".into(), None) });
    let (id, _) = prop.shapes.iter().next().unwrap();
    let shape = prop.shapes.get_mut(id).unwrap();
    (shape.part, shape.style.pen.width) = (Some("all".into()), 0.0);
    for (name, shift) in animations {
        let mut animation = Animation { repeat: Repeat::Loop, ..Animation::new(*name, 1.0) };
        animation.track_mut(&"all".into(), Channel::X).set_key(0.0, *shift);
        prop.info.animations.push(animation);
    }
    prop.info.sounds =
        vec![sound("jump", "jump"), sound("land", "hit"), sound("thruster", "engine")];
    prop
}

impl Set {
    /// With its feet at (0, 0).
    fn player(&mut self, prop: &Prop, change: impl FnOnce(&mut Player)) -> Id {
        let id = self.prop(prop, Role::Loose, (-100.0, -400.0));
        let piece = &mut self.stage.objects.get_mut(id).unwrap().piece;
        let (asset, placement) = piece.asset().unwrap();
        let mut player = Player::new(asset.clone(), placement);
        change(&mut player);
        *piece = Piece::Player(Box::new(player));
        id
    }
}

impl Game {
    fn player(&self, id: Id) -> Option<&Player> {
        self.stage().objects.get(id).unwrap().piece.player()
    }

    fn feet(&self) -> Point {
        use backlot::internals::workspaces::playing::Plays;
        self.workspace::<StageWorkspace>().playback().simulation().unwrap().stickman().unwrap()
    }

    /// Whether a pixel of about that colour is within three of the point.
    fn has_mark(&mut self, color: [u8; 4], point: (f64, f64)) -> bool {
        let (at, picture) = (self.screen(point), self.picture());
        let around = |middle: f64| middle as u32 - 3..=middle as u32 + 3;
        let mut pixels = around(at.x).flat_map(|x| around(at.y).map(move |y| (x, y)));
        pixels.any(|(x, y)| picture.pixel(x, y).iter().zip(color).all(|(a, b)| a.abs_diff(b) < 24))
    }
}

#[test]
fn a_prop_is_made_the_player_tuned_saved_and_made_a_prop_again() {
    let mut set = Set::with_ground();
    set.stickman((-2000.0, 0.0), &[]);
    let id = set.prop(&fox(&[("trot", 0.0)]), Role::Block, (-100.0, -400.0));
    let mut game = Game::of(set);
    game.right_click_on((0.0, -200.0));
    game.click(ui::Role::MenuItemCheckBox, "Use as the Player");
    assert_eq!(game.player(id).unwrap().gait, Gait::STICKMAN);
    let typed = [
        ("Height", "800"),
        ("Body width", "100"),
        ("Speed", "600"),
        ("Jump", "300"),
        ("Gravity", "3"),
    ];
    for (name, value) in typed {
        game.fill(ui::Role::SpinButton, name, value);
    }
    game.choose("Walk", "trot");
    let tuned = game.player(id).unwrap().clone();
    assert_eq!(tuned.gait, Gait { speed: 600.0, jump: 300.0, gravity_scale: 3.0 });
    assert_eq!(tuned.body(&fox(&[])), Some(Rect::new(-50.0, -800.0, 50.0, 0.0)));
    assert_eq!(tuned.chosen_animations[1].as_deref(), Some("trot"));
    game.press(Shortcut::ctrl('s'));
    let saved = load_stage(&game.file).unwrap();
    assert_eq!(
        (saved.value.objects.get(id).unwrap().piece.player(), saved.warnings),
        (Some(&tuned), vec![])
    );

    game.menu(&["Play", "Use as the Player"]);
    assert_eq!(game.player(id), None);
    game.click(ui::Role::Button, "Make it the player");
    assert_eq!(game.player(id).unwrap().placement, tuned.placement);
    game.press(Shortcut::ctrl('z'));
    game.press(Shortcut::ctrl('z'));
    assert_eq!(game.player(id), Some(&tuned));
}

#[test]
fn it_is_played_before_a_stickman_at_its_own_speed_and_jump() {
    let mut set = Set::with_ground();
    set.stickman((-2000.0, 0.0), &[]);
    let gait = Gait { speed: 600.0, jump: 1200.0, gravity_scale: 3.0 };
    set.player(&fox(&[]), |it| it.gait = gait);
    let mut game = Game::of(set);
    game.press(PLAY);
    game.walk(Key::Right, 1.0);
    come_to_rest(&mut game);
    assert!(game.feet().distance(Point::new(600.0, 0.0)) < 30.0, "{:?}", game.feet());
    game.hold(Key::Up);
    // From h = g t² / 2, the top comes after 0.4 seconds.
    run(&mut game, 0.4);
    assert!((game.feet().y + 1200.0).abs() < 30.0, "{:?}", game.feet());
    run(&mut game, 0.5);
    assert!(game.feet().y.abs() < 1.0);
}

#[test]
fn it_faces_its_way_and_has_the_animation_and_the_sound_of_each_move() {
    let mut set = Set::with_ground();
    let moves = [("Idle", 100.0), ("walk", 200.0), ("jump", 300.0), ("fall", 400.0)];
    let id = set.player(&fox(&moves), |_| {});
    let mut game = Game::of(set);
    let after = |game: &mut Game, seconds| {
        run(game, seconds);
        // Nodes are posed when they are drawn.
        game.picture();
        let bases = Vec::from_iter(heard(game).iter().map(|it| it.recipe.base));
        ((game.x_of(id) - game.feet().x).round(), bases)
    };
    game.press(PLAY);
    assert_eq!(after(&mut game, 0.2), (100.0, vec![]));
    game.hold(Key::Left);
    run(&mut game, 0.2);
    assert_eq!(looping(&game), [Base::Engine]);
    assert_eq!(after(&mut game, 0.0), (-200.0, vec![]));
    game.send(Input::KeyUp(Key::Left));
    game.hold(Key::Up);
    assert_eq!(after(&mut game, 0.2), (-300.0, vec![Base::Jump]));
    assert_eq!(after(&mut game, 0.5), (-400.0, vec![]));
    assert_eq!(after(&mut game, 0.5), (-100.0, vec![Base::Hit]));
}

#[test]
fn any_build_stops_at_a_wall_and_walks_over_a_hill() {
    let hill = drawn("hill", Material::Wood, "M0 0L1000 -1000H1500L2500 0Z");
    let wall = drawn("wall", Material::Wood, "M0 0V-3000H100V0Z");
    for (scale, width) in [(0.1, 200.0), (1.0, 200.0), (1.0, 900.0), (4.0, 60.0)] {
        let mut set = Set::with_ground();
        set.prop(&hill, Role::Block, (1000.0, 0.0));
        set.prop(&wall, Role::Block, (5000.0, 0.0));
        set.player(&fox(&[]), |it| {
            it.placement.position = Point::new(-100.0 * scale, -400.0 * scale);
            (it.placement.scale, it.body_width) = ((scale, scale).into(), Some(width));
        });
        let mut simulation = set.play();
        simulation.walk(1.0);
        simulation.run_for(Duration::from_secs(5));
        let (feet, wanted) = (simulation.stickman().unwrap(), 5000.0 - scale * width / 2.0);
        assert!(feet.distance(Point::new(wanted, 0.0)) < 8.0, "{scale}, {width}: {feet:?}");
    }
}

#[test]
fn play_starts_and_restarts_at_the_pointer_with_the_games_zoom_and_limits() {
    let mut set = Set::with_ground();
    set.player(&fox(&[]), |it| it.route.push(Point::new(-3000.0, 0.0)));
    let limits = Rect::new(-2000.0, -4000.0, 2500.0, 500.0);
    let framing = Framing { center: Point::new(-1000.0, -500.0), zoom: 1.0 };
    set.stage.info.game_view = Some(GameView { framing, limits: Some(limits) });
    let mut game = Game::of(set);
    let before = game.stage().clone();
    game.point_at((2200.0, -300.0));
    game.press(FROM_POINTER);
    let view = game.camera().visible();
    assert!(
        (view.x1 - limits.x1).abs() < game.camera().pixel() && (view.width() - 1920.0).abs() < 1.0,
        "{view:?}"
    );
    for _ in 0..2 {
        come_to_rest(&mut game);
        assert!(game.feet().distance(Point::new(2200.0, 0.0)) < 10.0, "{:?}", game.feet());
        game.walk(Key::Left, 0.3);
        game.press(RESTART);
    }
    game.press(PLAY);
    assert!(game.stage().objects == before.objects && game.steps().0.is_empty());
    game.press(PLAY);
    assert!(game.feet().x.abs() < 1.0);
    game.press(PLAY);
    game.right_click_on((-1500.0, -900.0));
    game.click(ui::Role::MenuItem, "Play from the Pointer");
    assert!(game.feet().distance(Point::new(-1500.0, -900.0)) < 20.0, "{:?}", game.feet());
}

#[test]
fn play_from_the_pointer_passes_over_a_player_on_a_parallax_layer() {
    let mut set = Set::with_ground();
    let [far_away, _] = [(); 2].map(|()| set.player(&fox(&[]), |_| {}));
    let hills = Layer::new(LayerId::new("hills"), "Hills");
    set.stage.objects.get_mut(far_away).unwrap().layer = hills.id.clone();
    set.stage.info.layers.insert(0, Layer { parallax: (0.5, 1.0).into(), ..hills });
    let mut game = Game::of(set);
    game.point_at((1000.0, -300.0));
    game.press(FROM_POINTER);
    come_to_rest(&mut game);
    assert!(game.feet().distance(Point::new(1000.0, 0.0)) < 20.0, "{:?}", game.feet());
}

#[test]
fn the_arc_shows_a_running_jump_and_the_trail_the_one_that_was_made() {
    let mut set = Set::with_ground();
    set.player(&fox(&[]), |it| it.gait.jump = 1000.0);
    let mut game = Game::of(set);
    // A jump of 1,000 takes half a second to its top, so that is 750 along.
    assert!(!game.has_mark(ARC, (-750.0, -1000.0)));
    game.press(Shortcut::shift('j'));
    assert!(game.has_mark(ARC, (-750.0, -1000.0)));
    game.point_at((-2000.0, -500.0));
    game.press(Shortcut::plain('j'));
    assert!(game.has_mark(ARC, (-2750.0, -1000.0)) && !game.has_mark(ARC, (-750.0, -1000.0)));
    game.press(Shortcut::shift('j'));
    assert!(!game.has_mark(ARC, (-2750.0, -1000.0)));

    game.press(PLAY);
    game.hold(Key::Right);
    run(&mut game, 0.5);
    let top = (game.feet().x + 750.0, -1000.0);
    game.walk(Key::Up, 1.2);
    game.send(Input::KeyUp(Key::Right));
    game.press(PLAY);
    assert!(!game.has_mark(TRAIL, top));
    game.menu(&["Play", "Show the Last Run"]);
    assert!(game.has_mark(TRAIL, top));
}

#[test]
fn a_game_gets_its_gait_body_and_animations_and_bad_numbers_are_refused() {
    let mut set = Set::with_ground();
    set.prop(&fox(&[("idle", 0.0), ("leap", 0.0)]), Role::Still, (0.0, 0.0));
    let file = set.folder.path().join("typed.scene");
    let load = |speed: f64| {
        let player = json!({"file_id": "a", "type": "player", "asset_id": "fox Wood.prop",
            "position": {"x": 50, "y": 0}, "scale": {"x": 2, "y": 2}, "speed": speed,
            "body_width": 100, "animations": {"jump": "leap"}});
        std::fs::write(&file, json!({"version": "2.0", "objects": [player]}).to_string()).unwrap();
        backlot::load_stage(&file)
    };
    let object = serde_json::to_value(&load(900.0).unwrap().objects[0]).unwrap();
    let wanted = json!({"speed": 900.0, "jump": 840.0, "gravity_scale": 1.6,
        "body": [100.0, 0.0, 300.0, 800.0],
        "animations": {"idle": "idle", "walk": "idle", "jump": "leap", "fall": "leap"}});
    assert_eq!((&object["kind"], &object["player"]), (&json!("player"), &wanted));
    let error = load(0.0).unwrap_err().to_string();
    assert!(
        error.contains("typed.scene") && error.contains("from 50 to 20000, but is 0"),
        "{error}"
    );
}
