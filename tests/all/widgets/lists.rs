//! Lists and galleries.

use crate::driver::Driver;
use backlot::internals::ui::*;
use kurbo::{Point, Vec2};

use super::Rig;

const ROW: Role = Role::ListBoxOption;

#[derive(Default)]
struct Objects {
    current: Option<usize>,
    asked: usize,
    events: Vec<ListEvent>,
}

fn objects() -> Rig<Objects> {
    Rig::new(Objects::default(), |ui, objects| {
        let list = ui.list("Objects", 100_000).current(objects.current);
        let event = list.multiple().renamable().reorderable().show(|at| {
            objects.asked += 1;
            match at {
                10 => Row::heading("Near"),
                _ => Row::new(format!("Wall {at}")).action(Icon::Eye, "Hide"),
            }
        });
        objects.events.extend(event);
    })
}

#[test]
fn a_list_of_100_000_rows_describes_only_those_in_view_and_reaches_them_all() {
    let mut rig = objects();
    rig.click(ROW, "Wall 1");
    rig.state.asked = 0;
    rig.send(Input::Wheel(Vec2::new(0.0, -1000.0)));
    assert!(rig.has(ROW, "Wall 1370") && rig.state.asked < 100, "{}", rig.state.asked);
    rig.press(Key::End);
    assert!(rig.get(ROW, "Wall 99999").rect().y1 <= 600.0);
    rig.state.current = Some(11);
    rig.run();
    rig.press(Key::Up);
    assert_eq!(rig.state.events, [1, 99_999, 9].map(ListEvent::Select));
}

#[test]
fn rows_are_selected_toggled_and_acted_on() {
    let mut rig = objects();
    rig.click(ROW, "Wall 4");
    rig.send(Input::Modifiers(Modifiers::SHIFT));
    rig.click(ROW, "Wall 2");
    rig.send(Input::Modifiers(Modifiers::CTRL));
    rig.click(ROW, "Wall 7");
    rig.press(Shortcut::new(Key::Down, Modifiers::SHIFT));
    rig.press(Key::Enter);
    rig.press(Key::Tab);
    rig.press(Key::Enter);
    rig.right_click(ROW, "Wall 0");
    use ListEvent::*;
    let hide = Action { row: 8, action: 0 };
    let events =
        [Select(4), SelectRange(2..=4), Toggle(7), SelectRange(7..=8), Activate(8), hide, Menu(0)];
    assert_eq!(rig.state.events, events);
}

#[test]
fn a_row_is_renamed_in_place() {
    let mut rig = objects();
    rig.double_click(ROW, "Wall 2");
    rig.type_text("Bakery");
    rig.press(Key::Enter);
    rig.press(Key::Function(2));
    rig.type_text("Never");
    rig.press(Key::Escape);
    assert_eq!((rig.focus(), rig.all(Role::TextInput).len()), ("Objects".into(), 0));
    rig.press(Key::Function(2));
    rig.type_text("Shop");
    rig.send(Input::Wheel(Vec2::new(0.0, -100.0)));
    rig.click(ROW, "Wall 140");
    let [bakery, shop] = ["Bakery", "Shop"].map(|name| ListEvent::Rename(2, name.into()));
    assert_eq!(rig.state.events, [ListEvent::Select(2), bakery, shop, ListEvent::Select(140)]);
}

#[test]
fn a_row_is_moved_by_drag_or_key_and_a_long_drag_scrolls() {
    let mut rig = objects();
    let from = rig.hover(ROW, "Wall 1");
    rig.drag(from, from + (0.0, 3.4 * 44.0));
    rig.press(Shortcut::new(Key::Up, Modifiers::ALT));
    rig.begin_drag(from, from + (0.0, 200.0));
    rig.press(Key::Escape);
    rig.send(Input::Released(Button::Left));
    let moves = [(1, 4), (4, 3)].map(|(from, to)| ListEvent::Move { from, to });
    assert_eq!(std::mem::take(&mut rig.state.events), moves);
    rig.begin_drag(from, Point::new(from.x, 650.0));
    for _ in 0..120 {
        rig.wait(16);
    }
    rig.send(Input::Released(Button::Left));
    assert!(
        matches!(rig.state.events[..], [ListEvent::Move { from: 1, to: 40.. }]),
        "{:?}",
        rig.state.events
    );
}

#[test]
fn a_search_field_steers_a_list() {
    let mut rig = Rig::new((String::new(), Vec::new()), |ui, (query, run)| {
        let closed = ui.dialog("Commands", "closed").untitled().height(300.0).show(|ui| {
            ui.search("Command", query);
            let found: Vec<_> = ["Save", "Open", "Save As"]
                .into_iter()
                .filter(|name| name.contains(&**query))
                .collect();
            if let Some(ListEvent::Activate(at)) =
                ui.list("Found", found.len()).steered().show(|at| Row::new(found[at]))
            {
                run.push(found[at]);
            }
        });
        run.extend(closed);
    });
    rig.type_text("Sa");
    rig.press(Key::Down);
    rig.press(Key::Enter);
    assert_eq!(rig.focus(), "Command");
    rig.press(Key::Escape);
    rig.click(ROW, "Save");
    assert_eq!(rig.state.1, ["Save As", "closed", "Save"]);
}

#[test]
fn a_gallery_fits_its_columns_to_the_width_and_works_by_keyboard() {
    let mut rig = Rig::new(Vec::new(), |ui, events| {
        events.extend(ui.gallery("Props", 5000).show(|at| Card::new(format!("Prop {at}"))));
    });
    for (width, columns) in [(800.0, 8), (320.0, 3)] {
        rig.resize(width, 600.0, 1.0);
        let cards = rig.all(ROW);
        assert_eq!(
            cards.iter().filter(|card| card.rect().y0 == cards[0].rect().y0).count(),
            columns
        );
        assert!(cards.len() < 80 && cards.iter().all(|card| card.rect().x1 <= width));
    }
    rig.double_click(ROW, "Prop 1");
    for key in [Key::Down, Key::Right, Key::Enter, Key::End, Key::Char(' ')] {
        rig.press(key);
    }
    use GalleryEvent::*;
    assert_eq!(rig.state, [Pick(1), Open(1), Pick(5), Pick(4999)]);
    assert!(rig.get(ROW, "Prop 4999").rect().y1 <= 600.0);
}
