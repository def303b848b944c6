//! Swatches, the list of a prop's colours, selecting by colour, and copying a style.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use backlot::internals::app::Event;
use backlot::internals::editor::Editing;
use backlot::internals::paint::{Color, Gradient, GradientShape, Paint, Stop, Style};
use backlot::internals::prop::{Palette, parse_prop, save_prop};
use backlot::internals::workspaces::prop::PropWorkspace;
use kurbo::Affine;
use serde_json::{Value, json};

use super::*;

const RED: Color = Color::rgb(0xCC2200);
const BLUE: Color = Color::rgb(0x0044EE);
const GREEN: Color = Color::rgb(0x11AA33);

fn square(x: f64, fill: Color, outline: Color) -> Shape {
    Shape { style: Style::flat(fill, outline, 2.0), ..block(x, 0.0, x + 40.0, 40.0) }
}

/// Red in a fill, in an outline and in a stop.
fn three_squares() -> Desk {
    let mut shaded = square(60.0, BLUE, Color::BLACK);
    shaded.style.fill = Paint::Gradient(Arc::new(Gradient {
        shape: GradientShape::Linear,
        transform: Affine::scale(40.0).then_translate((60.0, 0.0).into()),
        stops: vec![Stop::new(0.0, BLUE), Stop::new(1.0, RED)],
    }));
    desk_of([square(-100.0, RED, Color::BLACK), square(-20.0, BLUE, RED), shaded])
}

fn colors_of(prop: &Prop) -> Vec<Color> {
    prop.colors().iter().map(|it| it.tint.color()).collect()
}

/// Its red is the swatch "Brick", which is open for editing.
fn with_a_swatch() -> Desk {
    let mut desk = three_squares();
    desk.click(Role::DisclosureTriangle, "Colours in this prop");
    desk.click(Role::Button, "Make a swatch of Colour 1");
    desk.fill(Role::TextInput, "Swatch name", "Brick");
    desk
}

impl Desk {
    fn pick_color(&mut self, field: &str, color: Color) {
        // A notice would cover the picker.
        self.wait(Duration::from_secs(30));
        self.click(Role::ColorWell, field);
        self.fill(Role::TextInput, "Hex", &color.to_string());
        self.click(Role::ColorWell, field);
    }

    fn palette(&self) -> Palette {
        Palette::of_project(self.folder.path()).unwrap()
    }

    fn palette_file(&self) -> PathBuf {
        self.folder.path().join("palette.json")
    }

    fn selected_places(&self) -> Vec<usize> {
        let selection = &self.workspace::<PropWorkspace>().editor().selection;
        let shapes = self.prop().paint_order().into_iter().enumerate();
        shapes.filter(|(_, (id, ..))| selection.contains(id)).map(|(place, _)| place).collect()
    }
}

#[test]
fn changing_a_swatch_recolours_open_and_closed_props_and_can_be_undone() {
    let mut desk = with_a_swatch();
    desk.assert_reopens();
    let [open, closed] = ["open.prop", "closed.prop"].map(|it| desk.folder.path().join(it));
    for copy in [&open, &closed] {
        fs::copy(&desk.file, copy).unwrap();
    }
    desk.open(&open);
    desk.menu(&["View", "Tabs", "Previous Tab"]);
    desk.pick_color("Swatch colour", GREEN);
    let green = [GREEN, Color::BLACK, BLUE];
    assert_eq!(colors_of(desk.prop()), green);
    assert_eq!(colors_of(&load_prop(&closed).unwrap().value), green);
    assert_eq!(
        backlot::load_prop(&closed).unwrap().shapes[0].fill.as_ref().unwrap().color,
        [0x11, 0xAA, 0x33, 255]
    );
    desk.menu(&["View", "Tabs", "Next Tab"]);
    assert!(colors_of(desk.prop()) == green && desk.pane().steps().0.is_empty());

    desk.menu(&["View", "Tabs", "Previous Tab"]);
    desk.undo_step();
    assert_eq!((desk.palette().swatches[0].color, colors_of(desk.prop())[0]), (RED, RED));
    desk.press(Shortcut::ctrl('y'));
    assert_eq!((desk.palette().swatches[0].color, colors_of(desk.prop())[0]), (GREEN, GREEN));

    desk.assert_reopens();
    let file: Value = serde_json::from_slice(&fs::read(&desk.file).unwrap()).unwrap();
    let id = json!(&*desk.palette().swatches[0].id);
    assert_eq!(
        (&file["version"], &file["shapes"][0]["fill_color"]),
        (&json!("3.0"), &json!("#11AA33"))
    );
    assert_eq!(file["shapes"][1]["outline_swatch"], id);
    assert_eq!(file["shapes"][2]["fill_gradient"]["stops"][1]["swatch"], id);
    let saved = desk.prop().in_paint_order().unwrap();
    fs::remove_file(desk.palette_file()).unwrap();
    let alone = load_prop(&desk.file).unwrap();
    assert!(alone.value == saved && alone.warnings.is_empty());

    for _ in 0..3 {
        desk.undo_step();
    }
    assert!(desk.palette().swatches.is_empty() && !desk.prop().has_swatches());
}

#[test]
fn a_drag_in_the_picker_shows_at_once_and_writes_the_palette_only_when_it_ends() {
    let mut desk = with_a_swatch();
    desk.click(Role::ColorWell, "Swatch colour");
    let area = desk.get(Role::Slider, "Saturation and brightness").rect();
    for is_kept in [false, true] {
        desk.begin_drag(area.center(), area.origin() - (5.0, 5.0));
        assert_eq!(
            (colors_of(desk.prop())[0], desk.palette().swatches[0].color),
            (Color::WHITE, RED)
        );
        assert_eq!(desk.get(Role::ColorWell, "Swatch colour").value(), "#FFFFFF");
        if !is_kept {
            desk.escape();
        }
        desk.send(Input::Released(Button::Left));
        let wanted = if is_kept { Color::WHITE } else { RED };
        assert_eq!((colors_of(desk.prop())[0], desk.palette().swatches[0].color), (wanted, wanted));
    }
}

#[test]
fn the_picker_links_to_a_swatch_and_any_other_colour_or_unlink_ends_that() {
    let mut desk = with_a_swatch();
    desk.click_on((0.0, 20.0));
    desk.click(Role::ColorWell, "Fill");
    desk.click(Role::Button, "Brick");
    desk.click(Role::ColorWell, "Fill");
    assert_eq!(desk.get(Role::ColorWell, "Fill").value(), "Brick");
    desk.click(Role::Button, "Unlink Outline");
    desk.click_on((-80.0, 20.0));
    desk.pick_color("Fill", RED);

    // Another program changes the palette.
    let text = fs::read_to_string(desk.palette_file()).unwrap();
    fs::write(desk.palette_file(), text.replace("#CC2200", "#11AA33")).unwrap();
    let file = desk.palette_file();
    desk.event(Event::FileChanged(file));
    desk.wait(Duration::from_secs(1));
    let flat = |desk: &Desk| {
        let shapes = desk.shapes();
        [&shapes[0].style.fill, &shapes[1].style.fill, &shapes[1].style.outline]
            .map(Paint::flat_color)
    };
    assert_eq!(flat(&desk), [RED, GREEN, RED]);
    desk.undo_step();
    desk.undo_step();
    assert_eq!(flat(&desk), [GREEN; 3], "undo brings back links, and no old colour");
}

#[test]
fn an_old_palette_opens_and_a_name_makes_a_swatch_of_its_colour() {
    let mut desk = three_squares();
    let file = desk.palette_file();
    fs::write(&file, r##"{"colors": ["#CC2200", "#FFFFFF"], "swatches": 7, "by": "Ann"}"##)
        .unwrap();
    desk.event(Event::FileChanged(file.clone()));
    desk.wait(Duration::from_secs(1));
    desk.click(Role::ListBoxOption, "#FFFFFF");
    assert!(!desk.prop().has_swatches());
    desk.click(Role::Button, "Edit #CC2200");
    desk.fill(Role::TextInput, "Swatch name", "Brick");
    assert_eq!(desk.prop().colors()[0].tint, desk.palette().swatches[0].tint());
    let saved: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    assert_eq!(
        [&saved["colors"], &saved["swatches_kept"], &saved["by"]],
        [&json!(["#FFFFFF"]), &json!(7), &json!("Ann")]
    );
    desk.click(Role::Button, "Remove from the palette");
    assert!(desk.palette().swatches.is_empty() && colors_of(desk.prop())[0] == RED);
    desk.undo_step();
    assert_eq!(desk.palette().swatches[0].name, "Brick");
}

#[test]
fn a_damaged_palette_is_named_and_left_alone_and_props_keep_their_colours() {
    let mut desk = with_a_swatch();
    desk.assert_reopens();
    let text = fs::read_to_string(desk.palette_file()).unwrap().replace("#CC2200", "red");
    fs::write(desk.palette_file(), &text).unwrap();
    let loaded = load_prop(&desk.file).unwrap();
    assert!(
        loaded.warnings[0].to_string().contains("palette.json:4:5: swatches[0]: a swatch needs"),
        "{}",
        loaded.warnings[0]
    );
    assert_eq!(colors_of(&loaded.value)[0], RED);
    desk.pick_color("Swatch colour", GREEN);
    assert!(desk.text().contains("a swatch needs") && colors_of(desk.prop())[0] == RED);
    assert_eq!(fs::read_to_string(desk.palette_file()).unwrap(), text);
}

#[test]
fn links_are_unknown_data_before_3_0_and_are_lost_to_lfa() {
    let read = |version: &str| {
        let shape = json!({"shape_type": "circle", "fill_color": "#CC2200", "fill_swatch": "a"});
        let text = json!({"version": version, "shapes": [shape]}).to_string();
        parse_prop(text.as_bytes(), "a.prop".as_ref()).unwrap().value
    };
    assert!(!read("2.0").has_swatches());
    let folder = tempfile::tempdir().unwrap();
    let lost = save_prop(&read("3.0"), &folder.path().join("a.lfa")).unwrap();
    assert!(lost.iter().any(|it| it.cause.contains("links to swatches")), "{lost:?}");
}

#[test]
fn new_swatch_takes_the_selected_fill_and_the_eyedropper_passes_the_link_on() {
    let mut desk = three_squares();
    desk.click_on((-80.0, 20.0));
    desk.click(Role::Button, "New swatch");
    desk.click_on((0.0, 20.0));
    desk.key('i');
    desk.click_on((-80.0, 20.0));
    let (style, swatch) = (desk.shapes()[1].style.clone(), desk.palette().swatches[0].tint());
    assert_eq!((style.fill, style.outline), (Paint::Solid(swatch), RED.into()));
}

#[test]
fn the_list_replaces_a_colour_everywhere_in_one_step_and_selects_by_it() {
    let mut desk = three_squares();
    desk.click(Role::DisclosureTriangle, "Colours in this prop");
    let listed =
        [1, 2, 3].map(|it| desk.get(Role::ColorWell, &format!("Colour {it}")).value().to_owned());
    assert_eq!(listed, ["#CC2200", "#000000", "#0044EE"]);
    desk.pick_color("Colour 1", GREEN);
    assert_eq!(colors_of(desk.prop()), [GREEN, Color::BLACK, BLUE]);
    assert_eq!(desk.pane().steps(), (vec!["Replace Colour"], 1));
    desk.click(Role::Button, "Select shapes with Colour 3");
    assert_eq!(desk.selected_places(), [1, 2]);
}

#[test]
fn shapes_are_selected_by_the_fill_or_outline_of_the_selection() {
    let mut desk =
        desk_of([square(-100.0, RED, BLUE), square(-20.0, GREEN, BLUE), square(60.0, RED, GREEN)]);
    desk.choose_on((-80.0, 20.0), "Select Same Fill");
    assert_eq!(desk.selected_places(), [0, 2]);
    desk.click_on((0.0, 20.0));
    desk.menu(&["Edit", "Select Same Outline"]);
    assert_eq!(desk.selected_places(), [0, 1]);
}

#[test]
fn a_pasted_style_lays_its_gradient_over_the_shape_and_leaves_the_clipboard_alone() {
    let mut desk = three_squares();
    desk.click_on((80.0, 20.0));
    desk.fill(Role::SpinButton, "Width", "5");
    desk.press(Shortcut::ctrl_shift('c'));
    assert_eq!(desk.desktop.clipboard, None);
    desk.click_on((-80.0, 20.0));
    desk.press(Shortcut::ctrl_shift('v'));
    let style = desk.shapes()[0].style.clone();
    let Paint::Gradient(gradient) = &style.fill else { panic!() };
    let ends = [0.0, 1.0].map(|x| (gradient.transform * Point::new(x, 0.0)).x);
    assert_eq!((ends, style.pen.width), ([-100.0, -60.0], 5.0));
    desk.undo_step();
    assert_eq!(desk.shapes()[0].style.fill, RED.into());

    desk.press(Shortcut::ctrl_shift('n'));
    desk.choose_on((0.0, 0.0), "Add Box");
    desk.press(Shortcut::ctrl_shift('v'));
    assert_eq!(desk.shapes()[0].style.pen.width, 5.0);
}

#[test]
fn a_long_list_of_colours_comes_a_page_at_a_time() {
    let mut desk = desk_of((1..=13).map(|it| square(0.0, Color::rgb(it), Color::TRANSPARENT)));
    desk.click(Role::DisclosureTriangle, "Colours in this prop");
    assert!(desk.has(Role::ColorWell, "Colour 12") && !desk.has(Role::ColorWell, "Colour 13"));
    desk.click(Role::Button, "Show more colours");
    assert_eq!(desk.get(Role::ColorWell, "Colour 13").value(), "#00000D");
    assert!(!desk.has(Role::Button, "Show more colours"));
}
