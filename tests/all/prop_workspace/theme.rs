//! A project's `prop_theme.json`.

use backlot::internals::app::Event;
use backlot::internals::document::Named;
use backlot::internals::paint::Color;
use backlot::internals::prop::PropTheme;

use super::*;

fn write_theme(desk: &mut Desk, text: &str) {
    let file = desk.folder.path().join(PropTheme::FILE_NAME);
    std::fs::write(&file, text).unwrap();
    desk.event(Event::FileChanged(file));
    desk.wait(Duration::from_secs(1));
}

#[test]
fn the_built_in_theme_agrees_with_the_materials() {
    for material in Material::ALL {
        assert_eq!(PropTheme::built_in().style(*material), material.style());
    }
}

#[test]
fn each_bad_key_falls_back_alone_and_physics_is_not_themed() {
    let folder = tempfile::tempdir().unwrap();
    let theme = |text: &str| {
        std::fs::write(folder.path().join(PropTheme::FILE_NAME), text).unwrap();
        PropTheme::of_project(folder.path())
    };
    let loaded = theme(
        r##"{"material_tints": {"wood": {"fill": "#112233", "outline": "mud", "mass": 99}}, "canvas": 3}"##,
    );
    let places: Vec<&str> = loaded.warnings.iter().map(|warning| &*warning.place).collect();
    assert_eq!(places, ["material_tints.wood.outline", "material_tints.wood.mass", "canvas"]);
    let wood = loaded.value.style(Material::Wood);
    assert_eq!(
        (wood.fill.flat_color(), wood.outline),
        (Color::rgb(0x112233), Material::Wood.style().outline)
    );
    for damaged in ["{", r#"{"version": "9.0", "canvas": {"grid_size": 3}}"#] {
        assert_eq!(
            (theme(damaged).value, theme(damaged).warnings.len()),
            (PropTheme::built_in(), 1)
        );
    }
}

#[test]
fn a_changed_theme_is_followed_and_warns_once() {
    let mut desk = desk_of([]);
    let text = r##"{"primitive_defaults": {"box": {"size_x": 100, "size_y": -1}}, "material_tints": {"none": {"fill": "#112233"}}}"##;
    write_theme(&mut desk, text);
    assert!(desk.text().contains("primitive_defaults.box.size_y"));
    desk.wait(Duration::from_secs(60));
    write_theme(&mut desk, &format!("\n{text}"));
    assert!(!desk.text().contains("size_y"));
    desk.choose_on((60.0, 60.0), "Add Box");
    assert_eq!(desk.extent(0).size(), (100.0, 48.0).into());
    desk.press(Shortcut::ctrl_shift('n'));
    assert_eq!(desk.prop().info.layers[0].style.fill.flat_color(), Color::rgb(0x112233));
}

#[test]
fn the_inspector_follows_the_app_and_a_project_theme_colours_only_the_canvas() {
    let mut desk = desk_of([]);
    desk.resize(800, 600, 1.0);
    let field = desk.get(Role::TextInput, "Name").rect();
    let canvas = Rect::from_center_size(desk.screen((30.0, 30.0)), (20.0, 20.0));
    let (dark_field, usual_canvas) = (desk.shown_in(field), desk.shown_in(canvas));
    assert!(dark_field.contains(&[0x2C, 0x2F, 0x37, 0xFF]));
    write_theme(&mut desk, r##"{"canvas": {"background_color": "#004080"}}"##);
    let themed_canvas = desk.shown_in(canvas);
    assert!(themed_canvas != usual_canvas && themed_canvas.contains(&[0x00, 0x40, 0x80, 0xFF]));
    assert!(desk.shown_in(field) == dark_field);
    desk.menu(&["View", "Preferences", "Light Theme"]);
    assert!(!desk.shown_in(field).contains(&[0x2C, 0x2F, 0x37, 0xFF]));
    assert!(desk.shown_in(canvas) == themed_canvas && desk.pane().steps().0.is_empty());
}
