//! What must fit, and not overlap, in a window of 800 by 600.

use accesskit::Role;
use backlot::internals::app::Event;
use backlot::internals::ui::{Button, Key, Shortcut};
use kurbo::Point;

use crate::desk::Desk;
use crate::driver::Driver;

fn small(file: &str) -> Desk {
    let mut desk = Desk::with_built_in(file);
    desk.event(Event::Resized { width: 800, height: 600, scale: 1.0 });
    desk
}

#[test]
fn the_bars_over_a_world_stay_apart() {
    let mut desk = small("content/sample_game/fox_trail.world");
    desk.press(Key::Function(7));
    desk.click(Role::ListBoxOption, "Meadow");
    for _ in 0..2 {
        let [play, publish] =
            ["Playing", "Publishing"].map(|it| desk.get(Role::Toolbar, it).rect());
        assert!(play.x1 <= publish.x0, "{play:?} {publish:?}");
        desk.press(Key::Function(7));
    }
}

#[test]
fn the_timeline_and_the_project_panel_leave_the_status_bar_in_view() {
    let mut desk = small("content/props/fox_explorer.prop");
    desk.press(Shortcut::shift('a'));
    desk.press(Shortcut::ctrl_shift('e'));
    assert!(desk.has(Role::Pane, "Timeline") && desk.has(Role::Pane, "Project panel"));
    assert_eq!(desk.get(Role::Toolbar, "Status").rect().y1, 600.0);
}

#[test]
fn the_brush_offers_the_library_while_that_is_folded_away() {
    let mut desk = small("content/sample_game/meadow.scene");
    desk.press(Shortcut::plain('b'));
    desk.click(Role::Button, "Show the library");
    assert!(desk.has(Role::RadioGroup, "Place as") && !desk.has(Role::Button, "Show the library"));
}

#[test]
fn a_click_at_the_start_of_text_too_long_for_its_field_puts_the_caret_there() {
    let (mut desk, name) = (small("content/sample_game/meadow.scene"), "Long meadow ".repeat(8));
    desk.fill(Role::TextInput, "Name", name.trim());
    let field = desk.get(Role::TextInput, "Name").rect();
    desk.pause();
    desk.click_at(Point::new(field.x0 + 3.0, field.center().y), Button::Left);
    desk.type_text("A");
    assert_eq!(desk.get(Role::TextInput, "Name").value(), format!("A{}", name.trim()));
}
