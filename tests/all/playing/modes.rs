//! Starting, pausing and stopping, and what Play keeps out of reach.

use backlot::app::Event;
use backlot::editor::Menu;
use backlot::prop::save_prop;
use backlot::stage::{Mark, load_stage};
use backlot::ui::Role as Widget;

use super::*;
use crate::cli::backlot;

#[test]
fn stopping_restores_the_stage_exactly_and_leaves_its_history_alone() {
    let (set, him, wooden_box) = yard();
    let mut show = Show::of(set);
    show.drag_on((-1500.0, -1500.0), (-1200.0, -1500.0));
    show.press(Key::Right);
    show.press(Shortcut::ctrl('z'));
    show.press(Shortcut::ctrl('s'));
    let (stage, steps, pixels) = (show.stage().clone(), show.steps(), canvas_pixels(&mut show));
    let bounds = [him, wooden_box].map(|id| show.shown(id));
    assert_eq!((steps.0.len(), steps.1), (2, 1));

    show.press(PLAY);
    show.walk(Key::Right, 1.5);
    assert!(show.x_of(him) > 1500.0 && show.shown(wooden_box).y1 > -20.0);
    assert_ne!(show.camera().framing(), SHOT);
    assert!(unlike(&canvas_pixels(&mut show), &pixels) > 1000);
    assert_eq!((show.stage(), show.steps()), (&stage, steps.clone()));
    assert!(show.has(Widget::Label, "Saved") && !show.title.contains('•'));

    show.press(PLAY);
    assert_eq!((show.mode(), show.stage(), show.steps()), (Mode::Edit, &stage, steps));
    assert_eq!([him, wooden_box].map(|id| show.shown(id)), bounds);
    assert_eq!(show.camera().framing(), SHOT);
    assert_eq!(unlike(&canvas_pixels(&mut show), &pixels), 0);
    assert!(show.has(Widget::Label, "Saved"));
}

#[test]
fn the_pill_and_the_keys_change_mode() {
    let mut show = Show::of(yard().0);
    let canvas = show.camera().viewport();
    for (label, mode) in [
        ("Play", Mode::Play),
        ("Direct", Mode::Direct),
        ("Play", Mode::Play),
        ("Edit", Mode::Edit),
        ("Direct", Mode::Direct),
    ] {
        show.set_mode(label);
        assert_eq!((show.mode(), show.camera().viewport()), (mode, canvas));
        assert!(show.get(Widget::RadioButton, label).is_on());
    }
    for (key, mode) in [
        (PLAY, Mode::Play),
        (Key::Escape, Mode::Direct),
        (Key::Escape, Mode::Edit),
        (Key::Char('d'), Mode::Direct),
        (Key::Char('w'), Mode::Edit),
    ] {
        show.press(key);
        assert_eq!(show.mode(), mode);
    }
}

#[test]
fn play_pauses_steps_and_restarts() {
    let (set, _, wooden_box) = yard();
    let mut show = Show::of(set);
    let start = show.shown(wooden_box);
    show.press(PLAY);
    run(&mut show, 0.25);
    show.press(PAUSE);
    let paused = show.shown(wooden_box);
    assert!(paused.y0 > start.y0 + 100.0 && show.is_idle());
    run(&mut show, 1.0);
    assert_eq!(show.shown(wooden_box), paused);

    show.press(STEP);
    let fall = show.shown(wooden_box).y0 - paused.y0;
    // A 120th of a second, at the speed of a quarter of a second's fall.
    assert!((10.0..11.5).contains(&fall) && show.is_idle(), "{fall}");
    show.skip(Duration::from_secs(60));
    show.click(Widget::Button, "Resume");
    assert_eq!(show.shown(wooden_box).y0, paused.y0 + fall);

    show.press(RESTART);
    assert!((show.shown(wooden_box).y0 - start.y0).abs() < 0.01);
    run(&mut show, 0.25);
    assert_eq!(show.shown(wooden_box), paused);
}

#[test]
fn nothing_is_drawn_once_all_is_at_rest() {
    let mut show = Show::of(yard().0);
    show.press(PLAY);
    show.press(Key::Function(4));
    for _ in 0..2 {
        assert!(!show.is_idle());
        come_to_rest(&mut show);
        show.draw();
        show.skip(FRAME);
        assert!(!show.draw().presented && show.is_idle());
        show.walk(Key::Char('d'), 1.0);
    }
}

#[test]
fn a_falling_prop_repaints_only_where_it_is() {
    let mut show = Show::of(yard().0);
    show.press(PLAY);
    show.draw();
    show.skip(FRAME);
    let stats = show.draw();
    assert!((1..5000).contains(&stats.world_pixels()), "{stats:?}");
    assert_eq!((stats.sky_pixels(), stats.overlay_pixels()), (0, 0));
}

#[test]
fn nothing_edits_the_stage_in_play() {
    let mut show = Show::of(yard().0);
    show.drag_on((-1500.0, -1500.0), (-1200.0, -1500.0));
    show.press(Shortcut::ctrl('c'));
    show.press(Shortcut::ctrl('h'));
    let (stage, steps) = (show.stage().clone(), show.steps());
    show.press(PLAY);

    for command in show.commands() {
        if matches!(command.menu, Menu::Edit | Menu::Object | Menu::Tools) {
            command.shortcuts.into_iter().for_each(|shortcut| show.press(shortcut));
        }
    }
    for (index, command) in show.pane().commands().into_iter().enumerate() {
        let edits = !matches!(command.menu, Menu::Play | Menu::View);
        assert!(!(edits && show.pane().command_state(index).enabled), "{}", command.label());
    }
    show.clipboard =
        Some(r#"<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>"#.into());
    show.send(Input::Focused(true));
    ['v', 'i'].into_iter().for_each(|key| show.press(Shortcut::ctrl(key)));
    assert_eq!(show.file_question, None);
    show.drag_on((2000.0, 60.0), (2000.0, -900.0));
    show.right_click_on((1000.0, -300.0));
    assert!(show.has(Widget::MenuItem, "Restart") && !show.has(Widget::MenuItem, "Paste"));
    show.press(Key::Escape);

    for role in [Widget::TextInput, Widget::SpinButton, Widget::ListBox, Widget::GraphicsObject] {
        assert_eq!(show.names(role), [""; 0]);
    }
    assert!(!show.has(Widget::Button, "Draw Wall"));
    assert_eq!((show.mode(), show.stage(), show.steps()), (Mode::Play, &stage, steps));
}

#[test]
fn saving_in_play_writes_the_stage_as_it_was_built() {
    let mut show = Show::of(yard().0);
    show.press(PLAY);
    show.walk(Key::Right, 2.0);
    let before = std::fs::read(&show.file).unwrap();
    std::fs::write(&show.file, "").unwrap();
    show.press(Shortcut::ctrl('s'));
    assert_eq!(std::fs::read(&show.file).unwrap(), before);
    assert_eq!(load_stage(&show.file).unwrap().value.camera, SHOT);
}

#[test]
fn a_prop_saved_during_play_stays_where_it_fell() {
    let (set, _, wooden_box) = yard();
    let mut show = Show::of(set);
    show.press(PLAY);
    come_to_rest(&mut show);
    let fallen = show.shown(wooden_box);
    let mut prop = cube(Material::Wood);
    let file = show.set.folder.path().join(format!("{}.prop", prop.info.name));
    prop.shapes = crate::physics::ball(Material::Wood).shapes;
    save_prop(&prop, &file).unwrap();
    show.event(Event::FileChanged(file));
    run(&mut show, 1.0);
    assert_eq!(show.shown(wooden_box), fallen);
    show.press(PLAY);
    assert!(show.shown(wooden_box).width() < fallen.width() * 0.75);
}

#[test]
fn what_is_hidden_while_editing_shows_in_play() {
    let (mut set, ..) = yard();
    let block = set.prop(&cube(Material::Metal), Role::Block, (1500.0, -1000.0));
    set.stage.objects.get_mut(block).unwrap().set(Mark::Hidden, true);
    let mut show = Show::of(set);
    let at = show.screen((1500.0, -1000.0));
    let colors = [(); 3].map(|()| {
        let color = show.picture().pixel(at.x as u32, at.y as u32);
        show.press(PLAY);
        color
    });
    assert!(colors[0] != colors[1] && colors[0] == colors[2], "{colors:?}");
}

#[test]
fn backlot_play_opens_straight_into_play() {
    let show = Show::of(yard().0);
    let mut app = show.another_app();
    app.play(&show.file);
    assert_eq!(app.workspace::<StageWorkspace>().mode(), Mode::Play);
    assert!(!app.is_idle());

    let refused = backlot(show.set.folder.path(), &["play", "a.prop", "--renderer", "vello-cpu"]);
    assert!(refused.code == 1 && refused.stderr.contains("only a stage"), "{}", refused.stderr);
}
