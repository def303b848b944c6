//! Starting, pausing and stopping, and what Play keeps out of reach.

use backlot::app::Event;

use backlot::prop::save_prop;
use backlot::stage::{Mark, load_stage};
use backlot::ui::Role as Widget;

use super::*;
use crate::cli::backlot;

#[test]
fn stopping_restores_the_stage_exactly_and_leaves_its_history_alone() {
    let (set, him, wooden_box) = yard();
    let mut session = Session::of(set);
    session.drag_on((-1500.0, -1500.0), (-1200.0, -1500.0));
    session.press(Key::Right);
    session.press(Shortcut::ctrl('z'));
    session.press(Shortcut::ctrl('s'));
    let (stage, steps, pixels) =
        (session.stage().clone(), session.steps(), canvas_pixels(&mut session));
    let bounds = [him, wooden_box].map(|id| session.shown(id));
    assert_eq!((steps.0.len(), steps.1), (2, 1));

    session.press(PLAY);
    session.walk(Key::Right, 1.5);
    assert!(session.x_of(him) > 1500.0 && session.shown(wooden_box).y1 > -20.0);
    assert_ne!(session.camera().framing(), SHOT);
    assert!(unlike(&canvas_pixels(&mut session), &pixels) > 1000);
    assert_eq!((session.stage(), session.steps()), (&stage, steps.clone()));
    assert!(session.has(Widget::Label, "Saved") && !session.title.contains('•'));

    session.press(PLAY);
    assert_eq!(
        (session.mode(), session.stage(), session.steps()),
        (Action::EditMode, &stage, steps)
    );
    assert_eq!([him, wooden_box].map(|id| session.shown(id)), bounds);
    assert_eq!(session.camera().framing(), SHOT);
    assert_eq!(unlike(&canvas_pixels(&mut session), &pixels), 0);
    assert!(session.has(Widget::Label, "Saved"));
}

#[test]
fn the_pill_and_the_keys_change_mode() {
    let mut session = Session::of(yard().0);
    let canvas = session.camera().viewport();
    for (label, mode) in [
        ("Play", Action::Play),
        ("Direct", Action::DirectMode),
        ("Play", Action::Play),
        ("Edit", Action::EditMode),
        ("Direct", Action::DirectMode),
    ] {
        session.set_mode(label);
        assert_eq!((session.mode(), session.camera().viewport()), (mode, canvas));
        assert!(session.get(Widget::RadioButton, label).is_on());
    }
    for (key, mode) in [
        (PLAY, Action::Play),
        (Key::Escape, Action::DirectMode),
        (Key::Escape, Action::EditMode),
        (Key::Char('d'), Action::DirectMode),
        (Key::Char('w'), Action::EditMode),
    ] {
        session.press(key);
        assert_eq!(session.mode(), mode);
    }
}

#[test]
fn play_pauses_steps_and_restarts() {
    let (set, _, wooden_box) = yard();
    let mut session = Session::of(set);
    let start = session.shown(wooden_box);
    session.press(PLAY);
    run(&mut session, 0.25);
    session.press(PAUSE);
    let paused = session.shown(wooden_box);
    assert!(paused.y0 > start.y0 + 100.0 && session.is_idle());
    run(&mut session, 1.0);
    assert_eq!(session.shown(wooden_box), paused);

    session.press(STEP);
    let fall = session.shown(wooden_box).y0 - paused.y0;
    // A 120th of a second, at the speed of a quarter of a second's fall.
    assert!((10.0..11.5).contains(&fall) && session.is_idle(), "{fall}");
    session.skip(Duration::from_secs(60));
    session.click(Widget::Button, "Resume");
    assert_eq!(session.shown(wooden_box).y0, paused.y0 + fall);

    session.press(RESTART);
    assert!((session.shown(wooden_box).y0 - start.y0).abs() < 0.01);
    run(&mut session, 0.25);
    assert_eq!(session.shown(wooden_box), paused);
}

#[test]
fn nothing_is_drawn_once_all_is_at_rest() {
    let mut session = Session::of(yard().0);
    session.press(PLAY);
    session.press(Key::Function(4));
    for _ in 0..2 {
        assert!(!session.is_idle());
        come_to_rest(&mut session);
        session.draw();
        session.skip(FRAME);
        assert!(!session.draw().presented && session.is_idle());
        session.walk(Key::Char('d'), 1.0);
    }
}

#[test]
fn a_falling_prop_repaints_only_where_it_is() {
    let mut session = Session::of(yard().0);
    session.press(PLAY);
    session.draw();
    session.skip(FRAME);
    let stats = session.draw();
    assert!((1..5000).contains(&stats.world_pixels()), "{stats:?}");
    assert_eq!((stats.sky_pixels(), stats.overlay_pixels()), (0, 0));
}

#[test]
fn nothing_edits_the_stage_in_play() {
    let mut session = Session::of(yard().0);
    session.drag_on((-1500.0, -1500.0), (-1200.0, -1500.0));
    session.press(Shortcut::ctrl('c'));
    session.press(Shortcut::ctrl('h'));
    let (stage, steps) = (session.stage().clone(), session.steps());
    session.press(PLAY);

    for command in session.commands() {
        if matches!(command.menu, Menu::Edit | Menu::Object | Menu::Tools) {
            for shortcut in command.shortcuts {
                session.press(shortcut);
            }
        }
    }
    for (index, command) in session.pane().commands().into_iter().enumerate() {
        let edits = !matches!(command.menu, Menu::Play | Menu::View);
        assert!(!(edits && session.pane().command_state(index).enabled), "{}", command.label());
    }
    session.clipboard =
        Some(r#"<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>"#.into());
    session.send(Input::Focused(true));
    for key in ['v', 'i'] {
        session.press(Shortcut::ctrl(key));
    }
    assert_eq!(session.file_question, None);
    session.drag_on((2000.0, 60.0), (2000.0, -900.0));
    session.right_click_on((1000.0, -300.0));
    assert!(session.has(Widget::MenuItem, "Restart") && !session.has(Widget::MenuItem, "Paste"));
    session.press(Key::Escape);

    for role in [Widget::TextInput, Widget::SpinButton, Widget::ListBox, Widget::GraphicsObject] {
        assert_eq!(session.names(role), [""; 0]);
    }
    assert!(!session.has(Widget::Button, "Draw Wall"));
    assert_eq!((session.mode(), session.stage(), session.steps()), (Action::Play, &stage, steps));
}

#[test]
fn saving_in_play_writes_the_stage_as_it_was_built() {
    let mut session = Session::of(yard().0);
    session.press(PLAY);
    session.walk(Key::Right, 2.0);
    let before = std::fs::read(&session.file).unwrap();
    std::fs::write(&session.file, "").unwrap();
    session.press(Shortcut::ctrl('s'));
    assert_eq!(std::fs::read(&session.file).unwrap(), before);
    assert_eq!(load_stage(&session.file).unwrap().value.camera, SHOT);
}

#[test]
fn a_prop_saved_during_play_stays_where_it_fell() {
    let (set, _, wooden_box) = yard();
    let mut session = Session::of(set);
    session.press(PLAY);
    come_to_rest(&mut session);
    let fallen = session.shown(wooden_box);
    let mut prop = cube(Material::Wood);
    let file = session.set.folder.path().join(format!("{}.prop", prop.info.name));
    prop.shapes = crate::physics::ball(Material::Wood).shapes;
    save_prop(&prop, &file).unwrap();
    session.event(Event::FileChanged(file));
    run(&mut session, 1.0);
    assert_eq!(session.shown(wooden_box), fallen);
    session.press(PLAY);
    assert!(session.shown(wooden_box).width() < fallen.width() * 0.75);
}

#[test]
fn what_is_hidden_while_editing_shows_in_play() {
    let (mut set, ..) = yard();
    let block = set.prop(&cube(Material::Metal), Role::Block, (1500.0, -1000.0));
    set.stage.objects.get_mut(block).unwrap().set(Mark::Hidden, true);
    let mut session = Session::of(set);
    let at = session.screen((1500.0, -1000.0));
    let colors = [(); 3].map(|()| {
        let color = session.picture().pixel(at.x as u32, at.y as u32);
        session.press(PLAY);
        color
    });
    assert!(colors[0] != colors[1] && colors[0] == colors[2], "{colors:?}");
}

#[test]
fn backlot_play_opens_straight_into_play() {
    let session = Session::of(yard().0);
    let mut app = session.another_app();
    app.play(&session.file);
    assert_eq!(checked_in(app.pane(), Menu::Play), Action::Play);
    assert!(!app.is_idle());

    let refused =
        backlot(session.set.folder.path(), &["play", "a.prop", "--renderer", "vello-cpu"]);
    assert!(refused.code == 1 && refused.stderr.contains("only a stage"), "{}", refused.stderr);
}
