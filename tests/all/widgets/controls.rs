//! Buttons, switches and other controls.

use crate::driver::Driver;
use accesskit::{Action, ActionData, Toggled};
use backlot::internals::paint::Color;
use backlot::internals::ui::*;
use kurbo::Point;

use super::Rig;

fn buttons() -> Rig<Vec<&'static str>> {
    Rig::new(Vec::new(), |ui, pressed| {
        for (name, enabled) in [("Keep", true), ("Paste", false), ("Cancel", true)] {
            if ui.button(name).enabled(enabled).clicked() {
                pressed.push(name);
            }
        }
        ui.icon_button(Icon::PenTool, "Pen").shortcut(Shortcut::ctrl_shift('p')).clicked();
    })
}

#[test]
fn a_button_answers_to_pointer_keys_and_screen_readers_unless_disabled() {
    let mut rig = buttons();
    rig.press(Key::Tab);
    rig.press(Key::Enter);
    rig.press(Key::Tab);
    rig.press(Key::Char(' '));
    rig.click(Role::Button, "Keep");
    rig.act(Role::Button, "Cancel", Action::Click, None);
    rig.click(Role::Button, "Paste");
    rig.act(Role::Button, "Paste", Action::Click, None);
    assert_eq!(rig.state, ["Keep", "Cancel", "Keep", "Cancel"]);
    assert!(!rig.get(Role::Button, "Paste").is_enabled());
}

#[test]
fn a_press_that_is_released_elsewhere_does_nothing() {
    let mut rig = buttons();
    let (from, to) = (rig.hover(Role::Button, "Keep"), rig.hover(Role::Button, "Cancel"));
    rig.drag(from, to);
    assert!(rig.state.is_empty());
}

#[test]
fn rest_hover_press_and_focus_all_look_different() {
    let mut rig = buttons();
    let mut looks = vec![rig.painted()];
    rig.press(Key::Tab);
    looks.push(rig.painted());
    rig.click(Role::Button, "Keep");
    looks.push(rig.painted());
    rig.send(Input::Pressed(Button::Left));
    looks.push(rig.painted());
    for (at, look) in looks.iter().enumerate() {
        assert!(looks[..at].iter().all(|other| !look.differences(other).is_empty()), "{at}");
    }
}

#[test]
fn a_button_that_changes_its_name_keeps_the_focus() {
    let mut rig = Rig::new(false, |ui, playing| {
        *playing ^= ui.button(if *playing { "Stop" } else { "Play" }).clicked();
    });
    rig.press(Key::Tab);
    rig.press(Key::Enter);
    assert_eq!(rig.focus(), "Stop");
}

#[test]
fn a_tooltip_waits_then_names_the_shortcut() {
    let mut rig = buttons();
    rig.hover(Role::Button, "Pen");
    assert!(!rig.has(Role::Tooltip, "Pen"));
    rig.now = rig.requests.wake.unwrap();
    rig.run();
    assert!(rig.has(Role::Tooltip, "Pen"));
    let shortcut = Shortcut::ctrl_shift('p').to_string();
    assert!(["Ctrl+Shift+P", "⇧⌘P"].contains(&&*shortcut));
    assert_eq!(rig.get(Role::Button, "Pen").node.keyboard_shortcut(), Some(&*shortcut));
    rig.send(Input::Pressed(Button::Left));
    assert!(!rig.has(Role::Tooltip, "Pen"));
}

#[test]
fn a_mixed_toggle_turns_on_then_off() {
    let mut rig = Rig::new(None, |ui, on| *on = ui.toggle("Snap", *on).or(*on));
    assert_eq!(rig.get(Role::Switch, "Snap").node.toggled(), Some(Toggled::Mixed));
    rig.press(Key::Tab);
    rig.press(Key::Char(' '));
    assert!(rig.get(Role::Switch, "Snap").is_on());
    rig.click(Role::Switch, "Snap");
    assert_eq!(rig.state, Some(false));
}

#[test]
fn a_choice_group_is_one_tab_stop_and_follows_the_arrows() {
    let mut rig = Rig::new(1, |ui, at| {
        *at = ui.choice("Depth", ["Far", "Near", "Floor"], *at).unwrap_or(*at);
        ui.button("After").clicked();
    });
    rig.press(Key::Tab);
    rig.press(Key::Right);
    assert_eq!((rig.state, rig.focus()), (2, "Floor".into()));
    rig.press(Key::Right);
    rig.press(Key::Tab);
    assert_eq!((rig.state, rig.focus()), (0, "After".into()));
    rig.click(Role::RadioButton, "Near");
    assert!(rig.get(Role::RadioButton, "Near").is_on());
}

#[test]
fn a_dropdown_opens_on_its_choice_and_gives_the_focus_back() {
    let mut rig = Rig::new(None, |ui, at| {
        *at = ui.dropdown("Finish", ["Paint", "Brick", "Wood"], *at).or(*at);
    });
    assert_eq!(rig.get(Role::ComboBox, "Finish").value(), "Mixed");
    rig.press(Key::Tab);
    rig.press(Key::Down);
    rig.type_text("w");
    rig.press(Key::Enter);
    assert_eq!((rig.state, rig.focus()), (Some(2), "Finish".into()));
    rig.press(Key::Enter);
    assert_eq!(rig.focus(), "Wood");
    rig.press(Key::Up);
    rig.press(Key::Escape);
    assert_eq!(rig.get(Role::ComboBox, "Finish").value(), "Wood");
    rig.choose("Finish", "Brick");
    assert_eq!((rig.state, rig.all(Role::ListBoxOption).len()), (Some(1), 0));
}

#[test]
fn a_slider_previews_a_drag_and_commits_once() {
    let mut rig = Rig::new(Vec::new(), |ui, edits| {
        edits.extend(ui.slider("Glow", 0.2, 0.0..=1.0).step(0.1).show())
    });
    let middle = rig.hover(Role::Slider, "Glow");
    rig.drag(middle, Point::new(2000.0, 300.0));
    assert_eq!(rig.state.first(), Some(&Edit::Preview(0.5)));
    assert_eq!(rig.state.drain(..).filter_map(Edit::committed).collect::<Vec<_>>(), [1.0]);
    rig.press(Key::Right);
    rig.press(Key::Home);
    rig.act(Role::Slider, "Glow", Action::SetValue, Some(ActionData::NumericValue(7.0)));
    assert_eq!(rig.state, [0.3, 0.0, 1.0].map(Edit::Commit));
}

#[test]
fn tabs_select_and_close_and_the_selected_one_stays_in_view() {
    let mut rig = Rig::new((0, Vec::new()), |ui, (selected, closed)| {
        let titles: Vec<_> = (0..20).map(|at| format!("Prop {at}")).collect();
        let tabs = titles.iter().map(|title| Tab { title, closable: true, ..Tab::default() });
        match ui.tabs("Documents", tabs, *selected) {
            Some(TabEvent::Select(at)) => *selected = at,
            Some(TabEvent::Close(at)) => closed.push(at),
            None => {}
        }
    });
    rig.press(Key::Tab);
    rig.press(Key::Left);
    assert!(rig.state.0 == 19 && rig.get(Role::Tab, "Prop 19").rect().x1 <= 800.0);
    rig.press(Key::Delete);
    rig.click(Role::Tab, "Prop 2");
    rig.click(Role::Button, "Close Prop 3");
    let middle = rig.hover(Role::Tab, "Prop 4");
    rig.click_at(middle, Button::Middle);
    assert_eq!(rig.state, (2, vec![19, 3, 4]));
}

#[test]
fn chips_wrap_and_report_the_one_pressed() {
    let mut rig = Rig::new([false; 4], |ui, on| {
        let chips = ["All", "Nature", "Buildings", "Roads"].into_iter().zip(*on);
        if let Some(at) = ui.chips("Tags", chips) {
            on[at] = !on[at];
        }
    });
    rig.resize(180.0, 600.0, 1.0);
    let chips = rig.all(Role::CheckBox);
    assert!(chips.iter().all(|chip| chip.rect().x1 <= 180.0) && chips[3].rect().y0 == 44.0);
    rig.press(Key::Tab);
    rig.press(Key::Right);
    rig.press(Key::Enter);
    rig.click(Role::CheckBox, "Roads");
    assert_eq!(rig.state, [false, true, false, true]);
}

#[test]
fn a_progress_bar_only_animates_while_its_length_is_unknown() {
    let mut rig = Rig::new(None, |ui, done| ui.progress("Saving", *done));
    assert!(rig.requests.wake.is_some());
    rig.state = Some(0.25);
    rig.run();
    assert_eq!(rig.get(Role::ProgressIndicator, "Saving").node.numeric_value(), Some(25.0));
    assert_eq!(rig.requests.wake, None);
}

/// The colour as it shows, and each one that was committed.
fn color_field() -> Rig<(Color, Vec<Color>)> {
    let mut rig = Rig::new((Color::rgb(0x0000FF), Vec::new()), |ui, (color, commits)| {
        let edit = ui.color("Fill", *color).show();
        *color = edit.and_then(Edit::value).unwrap_or(*color);
        commits.extend(edit.and_then(Edit::committed));
    });
    rig.click(Role::ColorWell, "Fill");
    rig
}

#[test]
fn a_colour_drag_is_one_commit_and_the_hue_survives_black() {
    let mut rig = color_field();
    let area = rig.get(Role::Slider, "Saturation and brightness").rect();
    rig.drag(area.center(), Point::new(area.x1, area.y1 + 50.0));
    rig.drag(area.center(), Point::new(area.x1 + 50.0, area.y0));
    assert_eq!(rig.state.1, [Color::BLACK, Color::rgb(0x0000FF)]);
    rig.press(Key::Tab);
    rig.press(Key::Home);
    assert_eq!(rig.state.0, Color::rgb(0xFF0000));
}

#[test]
fn a_colour_is_typed_or_picked_and_the_last_one_is_recent() {
    let mut rig = color_field();
    rig.fill(Role::SpinButton, "Opacity", "50");
    rig.fill(Role::TextInput, "Hex", "#8c6133");
    rig.fill(Role::TextInput, "Hex", "teal");
    assert_eq!((rig.state.0, rig.all(Role::Alert).len()), (Color::rgba(0x8C613380), 1));
    rig.click(Role::Button, "#E5484D");
    rig.press(Key::Escape);
    assert_eq!(rig.get(Role::ColorWell, "Fill").value(), "#E5484D");
    assert_eq!(rig.ui.recent_colors, [Color::rgb(0xE5484D)]);
    rig.click(Role::ColorWell, "Fill");
    assert!(rig.has(Role::Group, "Recent"));
}
