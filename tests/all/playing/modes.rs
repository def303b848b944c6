//! Starting, pausing and stopping, and what Play keeps out of reach.

use backlot::internals::app::Event;

use backlot::internals::prop::save_prop;
use backlot::internals::stage::{Mark, load_stage};
use backlot::internals::ui::Role as Widget;

use super::*;
use crate::cli::backlot;

#[test]
fn stopping_restores_the_stage_exactly_and_leaves_its_history_alone() {
    let (set, him, wooden_box) = yard();
    let mut game = Game::of(set);
    game.drag_on((-1500.0, -1500.0), (-1200.0, -1500.0));
    game.press(Key::Right);
    game.press(Shortcut::ctrl('z'));
    game.press(Shortcut::ctrl('s'));
    let (stage, steps, pixels) = (game.stage().clone(), game.steps(), canvas_pixels(&mut game));
    let bounds = [him, wooden_box].map(|id| game.shown(id));
    assert_eq!((steps.0.len(), steps.1), (2, 1));

    game.press(PLAY);
    game.walk(Key::Right, 1.5);
    assert!(game.x_of(him) > 1500.0 && game.shown(wooden_box).y1 > -20.0);
    assert_ne!(game.camera().framing(), SHOT);
    assert!(unlike(&canvas_pixels(&mut game), &pixels) > 1000);
    assert_eq!((game.stage(), game.steps()), (&stage, steps.clone()));
    assert!(game.has(Widget::Label, "Saved") && !game.desktop.title.contains('•'));

    game.press(PLAY);
    assert_eq!((game.mode(), game.stage(), game.steps()), (Action::EditMode, &stage, steps));
    assert_eq!([him, wooden_box].map(|id| game.shown(id)), bounds);
    assert_eq!(game.camera().framing(), SHOT);
    assert_eq!(unlike(&canvas_pixels(&mut game), &pixels), 0);
    assert!(game.has(Widget::Label, "Saved"));
}

#[test]
fn the_pill_and_the_keys_change_mode() {
    let mut game = Game::of(yard().0);
    let canvas = game.camera().viewport();
    for (label, mode) in [
        ("Play", Action::Play),
        ("Direct", Action::DirectMode),
        ("Play", Action::Play),
        ("Edit", Action::EditMode),
        ("Direct", Action::DirectMode),
    ] {
        game.set_mode(label);
        assert_eq!((game.mode(), game.camera().viewport()), (mode, canvas));
        assert!(game.get(Widget::RadioButton, label).is_on());
    }
    for (key, mode) in [
        (PLAY, Action::Play),
        (Key::Escape, Action::DirectMode),
        (Key::Escape, Action::EditMode),
        (Key::Char('d'), Action::DirectMode),
        (Key::Char('w'), Action::EditMode),
    ] {
        game.press(key);
        assert_eq!(game.mode(), mode);
    }
}

#[test]
fn play_pauses_steps_and_restarts() {
    let (set, _, wooden_box) = yard();
    let mut game = Game::of(set);
    let start = game.shown(wooden_box);
    game.press(PLAY);
    run(&mut game, 0.25);
    game.press(PAUSE);
    let paused = game.shown(wooden_box);
    assert!(paused.y0 > start.y0 + 100.0 && game.is_idle());
    run(&mut game, 1.0);
    assert_eq!(game.shown(wooden_box), paused);

    game.press(STEP);
    let fall = game.shown(wooden_box).y0 - paused.y0;
    // A 120th of a second, at the speed of a quarter of a second's fall.
    assert!((10.0..11.5).contains(&fall) && game.is_idle(), "{fall}");
    game.skip(Duration::from_secs(60));
    game.click(Widget::Button, "Resume");
    assert_eq!(game.shown(wooden_box).y0, paused.y0 + fall);

    game.press(RESTART);
    assert!((game.shown(wooden_box).y0 - start.y0).abs() < 0.01);
    run(&mut game, 0.25);
    assert_eq!(game.shown(wooden_box), paused);
}

#[test]
fn nothing_is_drawn_once_all_is_at_rest() {
    let mut game = Game::of(yard().0);
    game.press(PLAY);
    game.press(Key::Function(4));
    for _ in 0..2 {
        assert!(!game.is_idle());
        come_to_rest(&mut game);
        game.draw();
        game.skip(FRAME);
        assert!(!game.draw().presented && game.is_idle());
        game.walk(Key::Char('d'), 1.0);
    }
}

#[test]
fn a_falling_prop_repaints_only_where_it_is() {
    let mut game = Game::of(yard().0);
    game.press(PLAY);
    game.draw();
    game.skip(FRAME);
    let stats = game.draw();
    assert!((1..5000).contains(&stats.world_pixels()), "{stats:?}");
    assert_eq!((stats.sky_pixels(), stats.overlay_pixels()), (0, 0));
}

#[test]
fn nothing_edits_the_stage_in_play() {
    let mut game = Game::of(yard().0);
    game.drag_on((-1500.0, -1500.0), (-1200.0, -1500.0));
    game.press(Shortcut::ctrl('c'));
    game.press(Shortcut::ctrl_shift('h'));
    let (stage, steps) = (game.stage().clone(), game.steps());
    game.press(PLAY);

    for command in game.commands() {
        if matches!(command.menu, Menu::Edit | Menu::Object | Menu::Tools) {
            for shortcut in command.shortcuts {
                game.press(shortcut);
            }
        }
    }
    for (index, command) in game.pane().commands().into_iter().enumerate() {
        let edits = !matches!(command.menu, Menu::Play | Menu::View);
        assert!(!(edits && game.pane().command_state(index).is_enabled()), "{}", command.label());
    }
    game.desktop.clipboard =
        Some(r#"<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>"#.into());
    game.send(Input::Focused(true));
    for key in ['v', 'i'] {
        game.press(Shortcut::ctrl(key));
    }
    assert_eq!(game.desktop.file_question, None);
    game.drag_on((2000.0, 60.0), (2000.0, -900.0));
    game.right_click_on((1000.0, -300.0));
    assert!(game.has(Widget::MenuItem, "Restart") && !game.has(Widget::MenuItem, "Paste"));
    game.press(Key::Escape);

    for role in [Widget::TextInput, Widget::SpinButton, Widget::ListBox, Widget::GraphicsObject] {
        assert_eq!(game.names(role), [""; 0]);
    }
    assert!(!game.has(Widget::Button, "Draw Wall"));
    assert_eq!((game.mode(), game.stage(), game.steps()), (Action::Play, &stage, steps));
}

#[test]
fn saving_in_play_writes_the_stage_as_it_was_built() {
    let mut game = Game::of(yard().0);
    game.press(PLAY);
    game.walk(Key::Right, 2.0);
    let before = std::fs::read(&game.file).unwrap();
    std::fs::remove_file(&game.file).unwrap();
    game.press(Shortcut::ctrl('s'));
    assert_eq!(std::fs::read(&game.file).unwrap(), before);
    assert_eq!(load_stage(&game.file).unwrap().value.camera, SHOT);
}

#[test]
fn a_prop_saved_during_play_stays_where_it_fell() {
    let (set, _, wooden_box) = yard();
    let mut game = Game::of(set);
    game.press(PLAY);
    come_to_rest(&mut game);
    let fallen = game.shown(wooden_box);
    let mut prop = cube(Material::Wood);
    let file = game.set.folder.path().join(format!("{}.prop", prop.info.name));
    prop.shapes = crate::physics::ball(Material::Wood).shapes;
    save_prop(&prop, &file).unwrap();
    game.event(Event::FileChanged(file));
    run(&mut game, 1.0);
    assert_eq!(game.shown(wooden_box), fallen);
    game.press(PLAY);
    assert!(game.shown(wooden_box).width() < fallen.width() * 0.75);
}

#[test]
fn what_is_hidden_while_editing_shows_in_play() {
    let (mut set, ..) = yard();
    let block = set.prop(&cube(Material::Metal), Role::Block, (1500.0, -1000.0));
    set.stage.objects.get_mut(block).unwrap().set(Mark::Hidden, true);
    let mut game = Game::of(set);
    let at = game.screen((1500.0, -1000.0));
    let colors = [(); 3].map(|()| {
        let color = game.picture().pixel(at.x as u32, at.y as u32);
        game.press(PLAY);
        color
    });
    assert!(colors[0] != colors[1] && colors[0] == colors[2], "{colors:?}");
}

#[test]
fn backlot_play_opens_straight_into_play() {
    let game = Game::of(yard().0);
    let mut app = game.another_app();
    app.play(&game.file);
    assert_eq!(checked_in(app.pane(), Menu::Play), Action::Play);
    assert!(!app.is_idle());

    let refused = backlot(game.set.folder.path(), &["play", "a.prop", "--renderer", "vello-cpu"]);
    assert!(refused.code == 1 && refused.stderr.contains("only a stage"), "{}", refused.stderr);
}
