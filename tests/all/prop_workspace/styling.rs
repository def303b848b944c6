//! Colours, gradients, materials and layers.

use backlot::internals::paint::{Color, Paint};

use super::*;

fn color_at(desk: &mut Desk, point: (f64, f64)) -> Color {
    let at = desk.screen(point);
    let [r, g, b, a] = desk.picture().pixel(at.x as u32, at.y as u32);
    Color { r, g, b, a }
}

fn type_color(desk: &mut Desk, well: &str, hex: &str) {
    desk.click(Role::ColorWell, well);
    let field = desk.all(Role::TextInput).pop().unwrap();
    desk.fill(Role::TextInput, field.name(), hex);
    desk.escape();
}

#[test]
fn a_material_shows_its_physics_and_tints_all_but_custom_colours() {
    let mut desk = desk_of([block(-120.0, 20.0, -20.0, 120.0), block(20.0, 20.0, 120.0, 120.0)]);
    desk.click_on((40.0, 40.0));
    type_color(&mut desk, "Fill", "00FF00");
    type_color(&mut desk, "Outline", "0000FF");
    desk.fill(Role::SpinButton, "Width", "12");
    assert_eq!(color_at(&mut desk, (40.0, 40.0)), Color::rgb(0x00FF00));
    assert_eq!(color_at(&mut desk, (24.0, 40.0)), Color::rgb(0x0000FF));
    desk.click_on((0.0, -100.0));
    desk.choose("Material", "Rubber");
    assert!(desk.text().contains("Mass 0.8 kg   Friction 0.9   Bounce 0.8"));
    assert_eq!(desk.shapes()[0].style, Material::Rubber.style());
    assert_eq!(desk.shapes()[1].style.fill.flat_color(), Color::rgb(0x00FF00));
    desk.assert_reopens();
}

#[test]
fn a_gradient_is_drawn_and_edited_on_the_canvas() {
    let mut desk = desk_of([block(-100.0, 20.0, 100.0, 120.0)]);
    desk.key('g');
    desk.drag_on((-80.0, 50.0), (40.0, 50.0));
    desk.drag_on((40.0, 50.0), (80.0, 50.0));
    desk.click_on((-40.0, 50.0));
    let Paint::Gradient(gradient) = desk.shapes()[0].style.fill.clone() else { panic!() };
    assert!((gradient.transform * Point::new(1.0, 0.0)).distance((80.0, 50.0).into()) < 1e-9);
    assert!((gradient.stops[1].offset - 0.25).abs() < 1e-9 && gradient.stops.len() == 3);
    desk.choose("Fill type", "Radial gradient");
    desk.fill(Role::TextInput, "Dashes", "8 4");
    desk.choose("Joins", "Bevel");
    assert_eq!(desk.shapes()[0].style.pen.dashes, [8.0, 4.0]);
    desk.assert_reopens();
}

#[test]
fn the_eyedropper_and_the_project_palette_colour_the_selection() {
    let red = Shape { style: Material::Rubber.style(), ..block(20.0, 20.0, 120.0, 120.0) };
    let mut desk = desk_of([block(-120.0, 20.0, -20.0, 120.0), red]);
    desk.click_on((-100.0, 40.0));
    desk.key('i');
    desk.click_on((60.0, 60.0));
    assert_eq!(desk.shapes()[0].style.fill.flat_color(), Color::rgb(0xE63333));
    desk.click(Role::Button, "Add these colours");
    desk.press(Shortcut::ctrl_shift('n'));
    desk.click(Role::ListBoxOption, "#E63333");
    assert_eq!(desk.prop().info.layers[0].style.fill.flat_color(), Color::rgb(0xE63333));
}

#[test]
fn layers_take_new_shapes_glow_lock_and_hide() {
    let mut desk = desk_of([block(-60.0, -60.0, 60.0, 60.0)]);
    desk.click(Role::Button, "Add Layer");
    desk.fill(Role::TextInput, "Layer name", "neon");
    desk.fill(Role::SpinButton, "Glow", "0.8");
    desk.choose_on((120.0, 120.0), "Add Box");
    assert_eq!(desk.prop().paint_order()[1].1.name, "neon");
    desk.click(Role::Button, "Lock main");
    desk.click_on((30.0, 30.0));
    assert!(desk.all(Role::GraphicsObject).is_empty());
    desk.click(Role::Button, "Hide neon");
    desk.choose_on((120.0, -120.0), "Add Box");
    assert!(desk.shapes().len() == 2 && desk.text().contains("shown and unlocked"));
    assert_eq!(desk.prop().info.layers[1].glow, 0.8);
    desk.assert_reopens();
}

#[test]
fn another_prop_is_added_with_its_layers_as_one_step() {
    use backlot::internals::editor::{Editing, Jobs, Services};
    use backlot::internals::workspaces::prop::PropWorkspace;
    let folder = tempfile::tempdir().unwrap();
    let services = Services { jobs: Jobs::new(|| {}), cache_folder: folder.path().into() };
    let mut workspace = PropWorkspace::blank(&folder.path().join("a.prop"), &services);
    let other =
        Prop { shapes: [disc(0.0, 0.0, 5.0)].into_iter().collect(), ..Prop::linefire_asset() };
    workspace.add_prop("Import", &other);
    assert_eq!(workspace.editor().document().paint_order()[0].1.glow, 0.8);
    assert_eq!(workspace.editor().steps(), (vec!["Import"], 1));
}

#[test]
fn each_save_replaces_a_transparent_thumbnail_of_every_shape() {
    fn pictures(folder: &std::path::Path) -> Vec<std::path::PathBuf> {
        let paths =
            std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
        paths
            .flat_map(|path| {
                if path.extension().is_some_and(|it| it == "png") {
                    vec![path]
                } else {
                    pictures(&path)
                }
            })
            .collect()
    }
    let mut desk = desk_of([block(-120.0, -20.0, -80.0, 20.0)]);
    for (item, at) in [("Add Box", (100.0, 0.0)), ("Add Ball", (40.0, 0.0))] {
        desk.choose_on(at, item);
        desk.assert_reopens();
    }
    let [file] = &pictures(desk.folder.path())[..] else { panic!("a stale thumbnail is left") };
    let image = backlot::internals::render::decode_png(&std::fs::read(file).unwrap()).unwrap();
    assert_eq!((image.width(), image.height()), (200, 200));
    assert_eq!([25, 70, 130, 175].map(|x| image.pixel(x, 100)[3]), [255, 0, 255, 255]);
}

fn filled(shape: Shape, fill: u32) -> Shape {
    let mut shape = shape;
    shape.style.fill = Color::rgba(fill).into();
    shape
}

fn fills(desk: &Desk) -> Vec<Color> {
    desk.shapes().iter().map(|shape| shape.style.fill.flat_color()).collect()
}

#[test]
fn one_channel_of_mixed_colours_is_set_and_each_keeps_the_rest() {
    let mut desk = desk_of([
        filled(block(-120.0, 20.0, -20.0, 120.0), 0xFF0000FF),
        filled(disc(60.0, 60.0, 40.0), 0x00008033),
    ]);
    desk.press(Shortcut::ctrl('a'));
    desk.click(Role::ColorWell, "Fill");
    desk.act(
        Role::Slider,
        "Hue",
        accesskit::Action::SetValue,
        Some(accesskit::ActionData::NumericValue(120.0)),
    );
    assert_eq!(fills(&desk), [0x00FF00FF, 0x00800033].map(Color::rgba));
    let track = desk.get(Role::Slider, "Opacity").rect();
    desk.drag(track.center(), track.center() + (track.width(), 0.0));
    assert_eq!(fills(&desk), [0x00FF00FF, 0x008000FF].map(Color::rgba));
    desk.fill(Role::SpinButton, "Opacity", "50");
    assert_eq!(fills(&desk), [0x00FF0080, 0x00800080].map(Color::rgba));
    desk.click_on((0.0, -150.0));
    desk.undo_step();
    desk.undo_step();
    desk.press(Shortcut::ctrl('a'));
    type_color(&mut desk, "Fill", "123456");
    assert_eq!(fills(&desk), [0x123456FF, 0x12345633].map(Color::rgba));
}

#[test]
fn a_change_to_one_stop_leaves_each_gradient_its_own_colours() {
    let mut desk = desk_of([
        filled(block(-120.0, 20.0, -20.0, 120.0), 0xFF0000FF),
        filled(disc(60.0, 60.0, 40.0), 0x0000FFFF),
    ]);
    desk.press(Shortcut::ctrl('a'));
    desk.choose("Fill type", "Linear gradient");
    desk.click(Role::Button, "Edit gradient");
    desk.click(Role::ColorWell, "Stop 1");
    desk.fill(Role::SpinButton, "Opacity", "50");
    for (shape, wanted) in desk.shapes().iter().zip([0xFF000080, 0x0000FF80]) {
        let Paint::Gradient(gradient) = &shape.style.fill else { panic!() };
        assert_eq!(gradient.stops[0].color, Color::rgba(wanted));
    }
}

#[test]
fn taking_up_the_pen_again_keeps_its_colour_until_another_is_chosen() {
    let mut desk = desk_of([]);
    let line = |desk: &mut Desk, y: f64| {
        desk.key('p');
        desk.click_on((-60.0, y));
        desk.click_on((60.0, y));
        desk.press(Key::Enter);
        desk.shapes().last().unwrap().style.outline.flat_color()
    };
    let usual = line(&mut desk, -90.0);
    type_color(&mut desk, "Outline", "00FF00");
    assert_eq!(line(&mut desk, -60.0), Color::rgb(0x00FF00));
    desk.key('v');
    type_color(&mut desk, "Outline", "0000FF");
    desk.key('p');
    assert_eq!(desk.get(Role::ColorWell, "Outline").value(), "#0000FF");
    assert_eq!(line(&mut desk, -30.0), Color::rgb(0x0000FF));
    desk.key('p');
    type_color(&mut desk, "Outline", &usual.to_string());
    assert_eq!(line(&mut desk, 30.0), usual);
    assert_eq!(desk.shapes()[2].style.outline.flat_color(), Color::rgb(0x0000FF));
}

#[test]
fn the_rows_of_the_inspector_stay_where_they_are_as_the_selection_changes() {
    let mut desk = desk_of([block(-120.0, 20.0, -20.0, 120.0), disc(100.0, 100.0, 20.0)]);
    let fill = desk.get(Role::ColorWell, "Fill").rect();
    let rows = |desk: &mut Desk| {
        [(Role::ColorWell, "Fill"), (Role::SpinButton, "Position X"), (Role::Button, "Mirror X")]
            .map(|(role, name)| desk.get(role, name).rect())
    };
    desk.click_on((-100.0, 40.0));
    let first = rows(&mut desk);
    assert_eq!(first[0], fill);
    desk.click_on((100.0, 100.0));
    assert_eq!(rows(&mut desk), first);
    desk.press(Shortcut::ctrl('a'));
    assert_eq!(rows(&mut desk), first);
    desk.key('a');
    desk.click_on((-120.0, 20.0));
    assert_eq!(desk.get(Role::ColorWell, "Fill").rect(), fill);
}
