//! Typing on the canvas, and what becomes of the text afterwards.

use std::fs;

use backlot::internals::paint::Color;
use backlot::internals::prop::{Text, TextAlign, parse_prop, save_prop};
use backlot::internals::text::Fonts;
use kurbo::Shape as _;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::*;

const FIELD: Role = Role::MultilineTextInput;

/// Still typing, with the first baseline through (-100, 0).
fn typing(words: &str) -> Desk {
    let mut desk = desk_of([]);
    desk.key('x');
    desk.click_on((-100.0, 0.0));
    desk.type_lines(words);
    desk
}

/// With the text selected, and Select in hand.
fn typed(words: &str) -> Desk {
    let mut desk = typing(words);
    desk.escape();
    desk.key('v');
    desk
}

impl Desk {
    fn type_lines(&mut self, words: &str) {
        for (index, line) in words.split('\n').enumerate() {
            if index > 0 {
                self.press(Key::Enter);
            }
            self.type_text(line);
        }
    }

    fn lettering(&self) -> Text {
        self.shapes()[0].text().expect("the first shape is a text").clone()
    }

    fn saved_json(&mut self) -> Value {
        self.press(Shortcut::ctrl('s'));
        serde_json::from_slice(&fs::read(&self.file).unwrap()).unwrap()
    }

    /// Around the outlines whose tops lie between two heights.
    fn line_between(&self, top: f64, bottom: f64) -> Rect {
        let path = self.shapes()[0].geometry.as_path().into_owned();
        let boxes = path.subpaths.iter().filter_map(|it| it.bounds());
        boxes.filter(|it| (top..bottom).contains(&it.y0)).reduce(|a, b| a.union(b)).unwrap()
    }
}

#[test]
fn typing_makes_one_shape_in_one_step_that_reopens_as_text() {
    let mut desk = typing("HIVE pear\nTEA");
    assert_eq!(desk.get(FIELD, "Text").value(), "HIVE pear\nTEA");
    assert_eq!(desk.focused().unwrap().name(), "Text");
    desk.escape();
    assert!(!desk.has(FIELD, "Text"));
    assert_eq!(desk.pane().steps(), (vec!["Add Text"], 1));
    assert_eq!(desk.lettering().content, "HIVE pear\nTEA");
    assert!(desk.has(Role::GraphicsObject, "“HIVE pear TEA”"));

    // Inter's capitals are 1490 of its 2048 units high, and stand on the baseline.
    let second = desk.line_between(10.0, 100.0);
    assert!((second.y1 - 57.6).abs() < 0.01, "{second:?}");
    assert!((second.height() - 48.0 * 1490.0 / 2048.0).abs() < 0.01, "{second:?}");
    assert!((-100.0..-95.0).contains(&second.x0), "{second:?}");

    desk.assert_reopens();
    let file = desk.saved_json();
    assert_eq!(
        (&file["version"], &file["shapes"][0]["shape_type"]),
        (&json!("3.0"), &json!("path"))
    );
    assert_eq!(file["shapes"][0]["text"]["font"], "Inter");
    desk.undo_step();
    assert!(desk.shapes().is_empty());
}

#[test]
fn each_letter_has_one_edge_so_that_an_outline_goes_around_it() {
    let desk = typed("HAB");
    assert_eq!(desk.shapes()[0].geometry.as_path().subpaths.len(), 1 + 2 + 3);
}

#[test]
fn the_caret_selection_clipboard_and_undo_work_as_in_a_field() {
    let mut desk = typing("one two\nsix");
    desk.press(Key::Up);
    desk.press(Key::End);
    desk.type_text("!");
    desk.press(Key::Home);
    desk.press(Shortcut::new(Key::Right, Modifiers::CTRL_SHIFT));
    desk.press(Shortcut::ctrl('x'));
    assert_eq!(desk.desktop.clipboard.as_deref(), Some("one"));
    desk.press(Shortcut::new(Key::End, Modifiers::CTRL));
    desk.press(Shortcut::ctrl('v'));
    assert_eq!(desk.lettering().content, " two!\nsixone");
    desk.undo_step();
    desk.undo_step();
    assert_eq!(desk.lettering().content, "one two!\nsix");

    desk.desktop.clipboard = Some("a\r\nb\u{7}c".into());
    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::ctrl('v'));
    assert_eq!(desk.lettering().content, "a\nb c");
    desk.desktop.clipboard = Some("x".repeat(Text::MOST_CHARACTERS));
    desk.press(Shortcut::ctrl('v'));
    assert!(desk.lettering().content == "a\nb c" && desk.text().contains("at most 5000"));
}

#[test]
fn the_pointer_places_the_caret_and_selects() {
    let mut desk = typed("HH HH");
    let Rect { x0, x1, .. } = desk.extent(0);
    desk.key('x');
    desk.click_on((x0, -10.0));
    desk.type_text("I");
    assert_eq!(desk.lettering().content, "IHH HH");
    desk.press(Key::Backspace);
    desk.drag_on((x0, -10.0), (x0 + 65.0, -10.0));
    desk.type_text("EE");
    assert_eq!(desk.lettering().content, "EE HH");
    desk.click_on((x1 - 40.0, -10.0));
    let at = desk.screen((x1 - 40.0, -10.0));
    desk.click_at(at, Button::Left);
    desk.type_text("L");
    assert_eq!(desk.lettering().content, "EE L");
    desk.click_on((0.0, 120.0));
    assert_eq!(desk.pane().steps(), (vec!["Add Text", "Edit Text"], 2));
    assert!(desk.shapes().len() == 1 && !desk.has(FIELD, "Text"));
}

#[test]
fn an_input_method_composes_in_place_and_only_what_it_commits_stays() {
    let mut desk = typing("caf");
    let before = desk.shapes();
    let compose = |desk: &mut Desk, text: &str| {
        desk.send(Input::Preedit { text: text.into(), cursor: Some((text.len(), text.len())) });
    };
    compose(&mut desk, "ee");
    assert!(desk.extent(0).x1 > before[0].geometry.bounds().unwrap().x1 + 40.0);
    let caret = desk.desktop.ime.expect("the input method is told where the caret is");
    assert!((caret.x0 - desk.screen((desk.extent(0).x1, 0.0)).x).abs() < 12.0, "{caret:?}");
    compose(&mut desk, "");
    assert_eq!(desk.shapes(), before);
    compose(&mut desk, "e");
    desk.send(Input::Commit("é".into()));
    compose(&mut desk, "zz");
    desk.click(Role::Button, "Done");
    assert_eq!((desk.lettering().content.as_str(), desk.desktop.ime), ("café", None));
}

#[test]
fn an_empty_text_or_a_cancelled_one_leaves_nothing() {
    let mut desk = typing("  ");
    desk.escape();
    desk.click_on((0.0, 50.0));
    desk.type_text("no");
    desk.click(Role::Button, "Cancel");
    assert!(desk.shapes().is_empty() && desk.pane().steps().0.is_empty());
}

#[test]
fn saving_while_typing_keeps_the_text_without_a_question() {
    let mut desk = typing("OPEN");
    assert_eq!(desk.saved_json()["shapes"][0]["text"]["content"], "OPEN");
    assert!(desk.dialogs().is_empty());
}

#[test]
fn the_keyboard_alone_adds_and_edits_text_and_a_screen_reader_sets_it() {
    let mut desk = desk_of([]);
    desk.press(Shortcut::ctrl('k'));
    desk.type_text("add text");
    desk.press(Key::Enter);
    desk.type_text("old");
    desk.press(Shortcut::new(Key::Enter, Modifiers::CTRL));
    desk.press(Key::Function(2));
    desk.type_text("new");
    assert_eq!(desk.lettering().content, "new");
    let value = accesskit::ActionData::Value("said".into());
    desk.act(FIELD, "Text", accesskit::Action::SetValue, Some(value));
    desk.menu(&["Edit", "Undo"]);
    assert_eq!(desk.get(FIELD, "Text").value(), "new");
    desk.escape();
    assert_eq!(desk.pane().steps(), (vec!["Add Text", "Edit Text"], 2));
}

#[test]
fn the_inspector_sets_alignment_spacing_size_and_weight() {
    let mut desk = typed("HHHH\nH");
    let plain = desk.line_between(-100.0, 0.0);
    desk.fill(Role::SpinButton, "Letter spacing", "25");
    assert!((desk.line_between(-100.0, 0.0).width() - plain.width() - 3.0 * 12.0).abs() < 0.01);
    desk.click(Role::RadioButton, "Centre");
    for line in [desk.line_between(-100.0, 0.0), desk.line_between(0.0, 100.0)] {
        assert!((line.center().x + 100.0).abs() < 0.01, "{line:?}");
    }
    desk.click(Role::RadioButton, "Right");
    let (first, second) = (desk.line_between(-100.0, 0.0), desk.line_between(0.0, 100.0));
    assert!((first.x1 - second.x1).abs() < 0.01 && (-106.0..-100.0).contains(&first.x1));
    desk.fill(Role::SpinButton, "Line spacing", "200");
    desk.fill(Role::SpinButton, "Text size", "24");
    assert!((desk.extent(0).y1 - 48.0).abs() < 0.01);
    let ink = |desk: &Desk| desk.shapes()[0].geometry.to_bez_path(0.1).area().abs();
    let regular = ink(&desk);
    desk.choose("Weight", "Black");
    assert!(ink(&desk) > 1.5 * regular);
    let upright = desk.extent(0);
    desk.click(Role::Switch, "Italic");
    assert!(desk.extent(0).x1 > upright.x1 + 2.0);
    desk.assert_reopens();

    desk.key('x');
    desk.click_on((50.0, 120.0));
    desk.type_text("next");
    let next = desk.shapes()[1].text().unwrap().format.clone();
    assert_eq!((next.size, next.weight, next.align), (24.0, 900, TextAlign::Right));
    desk.fill(Role::SpinButton, "Text size", "30");
    desk.type_text(" one");
    assert_eq!(desk.shapes()[1].text().unwrap().content, "next one");
}

#[test]
fn text_that_was_moved_turned_and_scaled_is_retyped_where_it_lies() {
    let mut desk = typed("HI");
    let stem = (desk.extent(0).x0 + 1.0, -10.0);
    desk.drag_on(stem, (stem.0 + 30.0, 30.0));
    let before = desk.extent(0);
    desk.drag_on(
        (before.x1, before.y1),
        (before.x0 + 2.0 * before.width(), before.y0 + 2.0 * before.height()),
    );
    desk.menu(&["Object", "Transform", "Rotate Right"]);
    let size: f64 = desk.get(Role::SpinButton, "Text size").value().parse().unwrap();
    assert!((size - 96.0).abs() < 8.0, "{size}");
    let turned = desk.extent(0);
    let on_ink = desk.screen((turned.center().x, turned.y0 + 3.0));
    desk.wait(Duration::from_secs(1));
    desk.click_at(on_ink, Button::Left);
    desk.click_at(on_ink, Button::Left);
    desk.type_text("HIH");
    let longer = desk.extent(0);
    assert_near(Rect { y1: turned.y1, ..longer }, turned);
    assert!(longer.y1 > turned.y1 + 40.0);
    desk.escape();
    desk.assert_reopens();
}

#[test]
fn text_starts_on_a_snapped_point_and_is_readable_at_a_zoom_of_a_million() {
    let corner = (1234.5, 0.125);
    let mut desk = desk_of([block(1200.0, corner.1, corner.0, 50.0)]);
    desk.look_at(corner, 1e6);
    desk.key('x');
    desk.click_on((corner.0 + 3e-6, corner.1 - 2e-6));
    desk.type_text("H");
    assert_eq!(desk.shapes()[1].text().unwrap().transform * Point::ZERO, corner.into());
    let letter = desk.extent(1);
    assert!((letter.y1 - corner.1).abs() < 1e-10, "{letter:?}");
    assert!((letter.height() - 4e-5 * 1490.0 / 2048.0).abs() < 1e-10, "{letter:?}");
}

#[test]
fn converting_or_moving_a_vertex_leaves_a_path_and_undo_brings_the_text_back() {
    let mut desk = typed("L");
    let outlines = desk.shapes()[0].geometry.clone();
    desk.click(Role::Button, "Convert to paths");
    assert!(desk.shapes()[0].text().is_none() && desk.shapes()[0].geometry == outlines);
    assert_eq!(desk.saved_json()["shapes"][0]["text"], Value::Null);
    desk.undo_step();

    desk.key('a');
    assert!(desk.shapes()[0].text().is_some() && !desk.text().contains("now a path"));
    let corner = desk.corners(0)[0];
    desk.drag_on(corner, (60.0, 60.0));
    assert!(desk.shapes()[0].text().is_none() && desk.text().contains("The text is now a path"));
    desk.assert_reopens();
    desk.undo_step();
    assert_eq!(desk.lettering().content, "L");
}

/// A triangle that claims to be text in a font that nobody has.
fn with_text(version: &str, text: Value) -> String {
    let points = json!([{"x": 0, "y": 0}, {"x": 40, "y": 0}, {"x": 0, "y": -40}]);
    json!({"version": version, "shapes": [{"points": points, "text": text}]}).to_string()
}

fn in_a_lost_font() -> Value {
    json!({"content": "INN", "font": "No Such Sans", "transform": [1, 0, 0, 1, 0, 0]})
}

#[test]
fn a_missing_font_is_named_and_nothing_changes_until_the_text_is_retyped() {
    let prop = parse_prop(with_text("3.0", in_a_lost_font()).as_bytes(), "a.prop".as_ref());
    let mut desk = Desk::with_prop(&prop.unwrap().value);
    let before = desk.shapes();
    desk.press(Shortcut::ctrl('a'));
    assert!(desk.text().contains("The font No Such Sans is not installed"));
    assert!(!desk.get(Role::SpinButton, "Text size").is_enabled());
    desk.press(Key::Function(2));
    desk.press(Key::End);
    desk.escape();
    assert!(desk.shapes() == before && desk.pane().steps().0.is_empty());

    desk.press(Key::Function(2));
    desk.type_text("PUB");
    desk.escape();
    assert_eq!(desk.lettering().format.font, "Inter");
    desk.undo_step();
    desk.click(Role::ComboBox, "Font");
    desk.type_text("no font is called this");
    assert!(desk.text().contains("Nothing has that in its name"));
    desk.press(Shortcut::ctrl('a'));
    desk.type_text("inte");
    desk.press(Key::Enter);
    assert_eq!(
        (desk.lettering().format.font, desk.lettering().content),
        ("Inter".into(), "INN".into())
    );
    assert_eq!(desk.shapes()[0].geometry.as_path().subpaths.len(), 3);
}

#[test]
#[ignore = "needs the font DejaVu Serif"]
fn a_font_of_the_system_is_found_by_searching() {
    assert!(Fonts::bundled().has_family("DejaVu Serif"));
    let mut desk = typed("I");
    assert_eq!(desk.nodes(0).len(), 4);
    desk.click(Role::ComboBox, "Font");
    desk.type_text("vu serif");
    desk.click(Role::ListBoxOption, "DejaVu Serif");
    assert_eq!((desk.lettering().format.font.as_str(), desk.nodes(0).len()), ("DejaVu Serif", 12));
}

#[test]
fn the_text_key_is_checked_in_3_0_unknown_before_it_and_lost_to_lfa() {
    let read = |version, text| parse_prop(with_text(version, text).as_bytes(), "a.prop".as_ref());
    for (key, value, says) in [
        ("weight", json!(0), "shapes[0].text.weight: expected a number from 1 to 1000"),
        ("size", json!(-1), "shapes[0].text.size: must be positive"),
        ("transform", json!([1]), "shapes[0].text.transform: expected six numbers"),
        ("content", json!("x".repeat(5001)), "over the limit of 5000 characters"),
    ] {
        let mut text = in_a_lost_font();
        text[key] = value;
        let error = read("3.0", text).err().unwrap().to_string();
        assert!(error.contains(says), "{error}");
    }
    let old = read("2.0", in_a_lost_font()).unwrap().value;
    let (_, shape) = old.shapes.iter().next().unwrap();
    assert!(shape.text().is_none() && shape.extra.get("text") == Some(&in_a_lost_font()));

    let folder = tempfile::tempdir().unwrap();
    let new = read("3.0", in_a_lost_font()).unwrap().value;
    let lost = save_prop(&new, &folder.path().join("a.lfa")).unwrap();
    assert!(lost.iter().any(|it| it.cause.contains("editable text")), "{lost:?}");
}

#[test]
fn lettering_shows_on_a_sign_of_the_same_colour_and_the_next_text_looks_like_it() {
    let mut desk = desk_of([]);
    desk.key('r');
    desk.drag_on((-120.0, -80.0), (120.0, 0.0));
    desk.key('x');
    desk.click_on((-100.0, -30.0));
    desk.type_text("A");
    desk.escape();
    let style = desk.shapes()[1].style.clone();
    assert_eq!((style.fill, style.pen.width), (Color::WHITE.into(), 0.0));
    desk.fill(Role::SpinButton, "Width", "1.5");
    desk.click_on((-100.0, 100.0));
    desk.type_text("B");
    assert_eq!(desk.shapes()[2].style, desk.shapes()[1].style);
}

/// Something that is done in the middle of typing.
#[derive(Clone, Debug)]
enum Act {
    Key(Shortcut),
    Compose(&'static str),
    Commit(&'static str),
    Drag(f64, f64),
    UndoInMenu,
}

fn act() -> impl Strategy<Value = Act> {
    use Key::*;
    let words = || prop::sample::select(vec!["", "I", "l t", "i\u{301}", "\n", "\u{200F}Т", "1️⃣"]);
    let moves = prop::sample::select(vec![Left, Right, Up, Down, Home, End, Backspace, Delete]);
    let held = [Modifiers::NONE, Modifiers::SHIFT, Modifiers::CTRL, Modifiers::CTRL_SHIFT];
    prop_oneof![
        6 => (moves, prop::sample::select(held.to_vec()))
            .prop_map(|(key, held)| Act::Key(Shortcut::new(key, held))),
        2 => prop::sample::select(vec!['a', 'x', 'v', 'z', 'y']).prop_map(|it| Act::Key(Shortcut::ctrl(it))),
        2 => words().prop_map(Act::Compose),
        5 => words().prop_map(Act::Commit),
        1 => (-110.0..0.0, -110.0..0.0).prop_map(|(from, to)| Act::Drag(from, to)),
        1 => Just(Act::UndoInMenu),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_typing_leaves_the_outlines_of_what_the_text_says(acts in prop::collection::vec(act(), 40)) {
        let mut desk = typing("Hill\nTilt");
        for act in acts {
            match act {
                Act::Key(shortcut) => desk.press(shortcut),
                Act::Compose(text) => desk.send(Input::Preedit { text: text.into(), cursor: None }),
                Act::Commit(text) => desk.send(Input::Commit(text.into())),
                Act::Drag(from, to) => desk.drag_on((from, -10.0), (to, 40.0)),
                Act::UndoInMenu if desk.pane().steps().1 > 1 => desk.menu(&["Edit", "Undo"]),
                Act::UndoInMenu => {}
            }
        }
        desk.click(Role::Button, "Select");
        prop_assert!(!desk.pane().is_pending());
        let mut fonts = Fonts::bundled();
        for shape in desk.shapes() {
            let outlines = fonts.outlines_of(shape.text().unwrap());
            prop_assert!(!outlines.subpaths.is_empty() && shape.geometry == Geometry::Path(outlines));
        }
        for _ in 0..desk.pane().steps().1 {
            desk.undo_step();
        }
        prop_assert!(desk.shapes().is_empty());
    }
}
