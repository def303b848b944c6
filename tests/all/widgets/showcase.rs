//! Every widget in one window. With `BACKLOT_PICTURES` naming a folder, pictures of it go there.

use crate::driver::{Driver, Widget};
use backlot::internals::document::Named;
use backlot::internals::motifs::WallFinish;
use backlot::internals::paint::{Color, DisplayList, Image, Painter};
use backlot::internals::render::{encode_png, picture};
use backlot::internals::stage::Depth;
use backlot::internals::ui::*;
use kurbo::{Affine, Circle, Rect};

use super::Rig;

pub struct Studio {
    pictures: Vec<Image>,
    query: String,
    color: Color,
    asking: bool,
    palette: bool,
    /// The widget whose previews have not been committed or cancelled yet.
    pub previewing: Option<&'static str>,
}

impl Studio {
    fn note<T: Clone>(&mut self, widget: &'static str, edit: Option<Edit<T>>) -> Option<T> {
        let edit = edit?;
        assert!(self.previewing.is_none_or(|other| other == widget), "{widget} interrupts an edit");
        self.previewing = matches!(edit, Edit::Preview(_)).then_some(widget);
        edit.value()
    }
}

const PROPS: [&str; 9] = [
    "Oak tree",
    "Bush",
    "Street lamp",
    "Crate",
    "Shop front with awning",
    "Ball",
    "Rug",
    "Door",
    "Sign",
];

pub(super) fn studio() -> Rig<Studio> {
    let ball = |color| {
        let mut list = DisplayList::default();
        let mut painter =
            Painter::new(&mut list, Affine::IDENTITY, Rect::new(0.0, 0.0, 200.0, 200.0));
        painter.fill_shape(&Circle::new((100.0, 100.0), 70.0), Color::rgb(color));
        picture(&list, 200, 200)
    };
    let pictures = [0x5DB85B, 0x2FB6A8, 0xF7CE46, 0x8C6133, 0xE5484D].map(ball).into();
    let color = Color::rgba(0xC8553DCC);
    Rig::new(
        Studio {
            pictures,
            query: String::new(),
            color,
            asking: false,
            palette: false,
            previewing: None,
        },
        view,
    )
}

fn view(ui: &mut Ui, studio: &mut Studio) {
    ui.bar("Top", Side::Top, top);
    ui.group(Layout::row().gap(0.0).grow(), |ui| {
        ui.bar("Tools", Side::Left, |ui| {
            let tools = [
                (Icon::MousePointer2, "Select", 'v'),
                (Icon::PenTool, "Pen", 'p'),
                (Icon::Square, "Box", 'r'),
            ];
            for (icon, name, key) in tools {
                ui.icon_button(icon, name)
                    .shortcut(Shortcut::plain(key))
                    .selected(key == 'v')
                    .clicked();
            }
            ui.separator();
            ui.icon_button(Icon::Eraser, "Erase").enabled(false).clicked();
        });
        ui.side_panel("Library", Side::Left, 248.0, |ui| library(ui, studio));
        ui.canvas("Stage", Cursor::Default, |ui| {
            ui.overlay("Modes", Align::Center, Align::Start, |ui| {
                ui.choice("Mode", ["Edit", "Direct", "Play"], 0)
            });
            ui.capture_bar("Drag to draw a wall", |ui| {
                ui.button("Done").primary().clicked();
                ui.button("Cancel").clicked();
            });
        });
        ui.side_panel("Inspector", Side::Right, 300.0, |ui| {
            ui.inspector("Brick wall", |ui| inspector(ui, studio))
        });
    });
    ui.bar("Status", Side::Bottom, |ui| {
        ui.caption("Click to select. Shift adds to the selection.");
        ui.spring();
        ui.group(Layout::row().width(100.0), |ui| ui.progress("Thumbnails", 0.6));
        ui.caption("X 120.5   Y -48");
        ui.button("50%").quiet().menu(|ui| ui.item("Zoom to fit").clicked());
        ui.caption("Saved");
    });
    dialogs(ui, studio);
}

fn top(ui: &mut Ui) {
    ui.menu_bar(|ui| {
        ui.menu("File", |ui| ui.item("Open…").clicked());
        ui.menu("Edit", |ui| {
            ui.item("Undo Move").icon(Icon::Undo2).shortcut(Shortcut::ctrl('z')).clicked();
            ui.item("Redo")
                .icon(Icon::Redo2)
                .shortcut(Shortcut::ctrl_shift('z'))
                .enabled(false)
                .clicked();
            ui.separator();
            ui.item("Snap to Grid").checked(true).shortcut(Shortcut::plain('%')).clicked();
            ui.menu("Align", |ui| ["Left", "Centre", "Right"].map(|side| ui.item(side).clicked()));
        });
        ui.menu("View", |ui| ui.item("Rulers").clicked());
    });
    ui.separator();
    let tab = |title, icon, unsaved| Tab { title, icon: Some(icon), unsaved, closable: true };
    let tabs =
        [tab("Town Street", Icon::Clapperboard, true), tab("tree.prop", Icon::Shapes, false)];
    ui.tabs("Documents", tabs, 0);
    ui.icon_button(Icon::Plus, "New").shortcut(Shortcut::ctrl('n')).clicked();
}

fn library(ui: &mut Ui, studio: &mut Studio) {
    ui.panel_header("Library", |ui| ui.icon_button(Icon::FolderOpen, "Show folder").clicked());
    ui.padded(|ui| {
        ui.search("Search props", &mut studio.query);
        ui.chips(
            "Tags",
            ["All", "Nature", "Buildings", "Roads", "Objects"].map(|tag| (tag, tag == "All")),
        );
    });
    ui.gallery("Props", PROPS.len()).show(|at| {
        let card = Card::new(PROPS[at]).picture(studio.pictures.get(at).cloned()).selected(at == 1);
        if at == 2 { card.badge(Tone::Warning, "Cannot collide") } else { card }
    });
    ui.side_panel("Layers", Side::Bottom, 220.0, |ui| {
        ui.list("Layers", 40).renamable().reorderable().show(|at| match at {
            0 => Row::heading("Near").detail("39"),
            _ => Row::new(format!("Layer {at}"))
                .icon(Icon::Layers)
                .selected(at == 2)
                .action(Icon::Eye, "Hide"),
        })
    });
}

fn inspector(ui: &mut Ui, studio: &mut Studio) {
    ui.section("Transform", |ui| {
        ui.property("Position", |ui| {
            studio.note("X", ui.number("X", 1120.125).prefix("X").show());
            ui.number("Y", None).prefix("Y").show();
        });
        ui.property("Rotation", |ui| ui.number("Rotation", 45.0).unit("°").show());
        ui.choice_of("Depth", Depth::ALL.first().copied());
    });
    ui.section("Look", |ui| {
        ui.property("Name", |ui| studio.note("Name", ui.text_field("Name", "Bakery wall").show()));
        ui.property("Finish", |ui| ui.dropdown_of("Finish", Some(WallFinish::Brick)));
        let edit = ui.property("Tint", |ui| ui.color("Tint", studio.color).show());
        studio.color = studio.note("Tint", edit).unwrap_or(studio.color);
        ui.property("Glow", |ui| studio.note("Glow", ui.slider("Glow", 0.4, 0.0..=1.0).show()));
        ui.toggle("Casts a shadow", true);
        ui.toggle("Locked", false);
        ui.enabled(false, |ui| ui.property("Mass", |ui| ui.number("Mass", 3.0).unit("kg").show()));
    });
    ui.section("Artwork", |ui| {
        ui.banner(Tone::Warning, "The artwork for this piece is missing. Its place is kept.");
        ui.row(|ui| {
            ui.button("Find…").icon(Icon::FolderSearch).wide().clicked();
            studio.asking |= ui.button("Delete").danger().wide().clicked();
        });
    });
    ui.empty_state(
        Icon::Anchor,
        "No anchors yet",
        "Right-click the canvas to add one where the pointer is.",
    );
}

fn dialogs(ui: &mut Ui, studio: &mut Studio) {
    if studio.asking {
        let dialog = ui
            .dialog("Save changes to Town Street?", ())
            .danger("Discard", ())
            .button("Cancel", ());
        let text = "Your changes since the last save will be lost if you discard them.";
        studio.asking = dialog.primary("Save", ()).show(|ui| ui.paragraph(text)).is_none();
    }
    studio.palette |= ui.shortcut() == Some(Shortcut::ctrl('k'));
    if studio.palette {
        let closed = ui.dialog("Commands", ()).untitled().width(520.0).height(300.0).show(|ui| {
            ui.search("Type a command", &mut studio.query);
            ui.list("Commands", PROPS.len())
                .steered()
                .show(|at| Row::new(PROPS[at]).detail("Ctrl+D"));
        });
        studio.palette = closed.is_none();
    }
}

/// The names of the controls that lie partly outside the window and cannot be scrolled into it.
fn out_of_reach(rig: &mut Rig<Studio>) -> Vec<String> {
    let window = rig.ui.size().to_rect().inflate(0.5, 0.5);
    let roles = [Role::Button, Role::SpinButton, Role::RadioButton, Role::Switch, Role::Tab];
    let controls: Vec<_> = roles.into_iter().flat_map(|role| rig.all(role)).collect();
    let mut reachable = |control: &Widget| {
        let (role, name) = (control.node.role(), control.name());
        !rig.has(role, name) || {
            rig.hover(role, name);
            window.contains_rect(rig.get(role, name).rect())
        }
    };
    controls
        .iter()
        .filter(|control| !reachable(control))
        .map(|control| control.name().into())
        .collect()
}

fn photograph(rig: &mut Rig<Studio>, name: &str) {
    let Some(folder) = std::env::var_os("BACKLOT_PICTURES") else { return };
    let pixels = (rig.ui.size() * rig.ui.stamps().scale()).to_rect();
    let mut list = DisplayList::default();
    Painter::new(&mut list, Affine::IDENTITY, pixels).rect(pixels, rig.ui.theme().canvas);
    rig.ui.paint(&mut list);
    let png = encode_png(&picture(&list, pixels.width() as u32, pixels.height() as u32));
    std::fs::write(std::path::Path::new(&folder).join(format!("{name}.png")), png).unwrap();
}

#[test]
fn every_control_is_within_reach_at_each_size_scale_and_density() {
    let windows = [
        (Appearance::Dark, Density::Comfortable, 1440.0, 1000.0, 1.0),
        (Appearance::Light, Density::Comfortable, 800.0, 600.0, 2.0),
        (Appearance::Dark, Density::Compact, 1000.0, 700.0, 2.0),
        (Appearance::Light, Density::Compact, 1200.0, 760.0, 1.5),
    ];
    for (appearance, density, width, height, scale) in windows {
        let (mut rig, name) = (studio(), format!("{}-{}", appearance.id(), density.id()));
        rig.ui.set_theme(Theme::of(appearance));
        rig.ui.set_density(density);
        rig.resize(width, height, scale);
        rig.ui.toast(Toast::new(Tone::Success, "Saved tree.prop"));
        rig.fill(Role::SpinButton, "Rotation", "45 apples");
        rig.menu(&["Edit", "Align"]);
        photograph(&mut rig, &format!("{name}-menu"));
        rig.wait(20_000);
        rig.fill(Role::TextInput, "Name", "Wall");
        rig.click(Role::ColorWell, "Tint");
        rig.hover(Role::Button, "Pen");
        rig.wait(600);
        photograph(&mut rig, &format!("{name}-picker"));
        rig.click(Role::Button, "Delete");
        rig.press(Key::Tab);
        photograph(&mut rig, &format!("{name}-dialog"));
        rig.press(Key::Escape);
        rig.press(Shortcut::ctrl('k'));
        rig.type_text("tree");
        photograph(&mut rig, &format!("{name}-palette"));
        rig.press(Key::Escape);
        assert_eq!(out_of_reach(&mut rig), [""; 0], "{name}");
    }
}

#[test]
fn hovering_a_button_repaints_only_that_button() {
    let mut rig = studio();
    for (role, name) in
        [(Role::Button, "Pen"), (Role::Button, "Done"), (Role::ListBoxOption, "Layer 1")]
    {
        rig.send(Input::PointerLeft);
        let before = rig.painted();
        rig.hover(role, name);
        let (damage, button) = (rig.painted().differences(&before), rig.get(role, name).rect());
        assert!(!damage.is_empty(), "{name} shows no hover");
        assert!(damage.iter().all(|rect| button.contains_rect(*rect)), "{name}: {damage:?}");
    }
}

#[test]
fn an_idle_window_changes_nothing_and_asks_for_nothing() {
    let mut rig = studio();
    rig.click(Role::TextInput, "Name");
    rig.ui.toast(Toast::new(Tone::Plain, "Saved"));
    rig.run();
    for _ in 0..40 {
        rig.now = rig.requests.wake.unwrap_or(rig.now);
        rig.run();
    }
    assert_eq!(rig.requests.wake, None);
    let before = rig.painted();
    rig.wait(60_000);
    assert_eq!(rig.painted().differences(&before), []);
}

#[test]
fn the_accessibility_tree_is_whole_and_every_control_has_a_name() {
    let mut rig = studio();
    rig.click(Role::ColorWell, "Tint");
    let tree = rig.tree();
    super::assert_whole(&tree);
    for (_, node) in
        tree.nodes.iter().filter(|(_, node)| node.supports_action(accesskit::Action::Focus))
    {
        assert!(
            node.label().is_some_and(|name| !name.is_empty()) && node.bounds().is_some(),
            "{node:?}"
        );
    }
}

#[test]
fn controls_answer_in_a_full_hit_area() {
    for &density in Density::ALL {
        let mut rig = studio();
        rig.ui.set_density(density);
        rig.resize(1440.0, 1000.0, 1.0);
        let roles = [
            Role::Button,
            Role::SpinButton,
            Role::RadioButton,
            Role::CheckBox,
            Role::MenuItem,
            Role::Tab,
        ];
        for control in roles.into_iter().flat_map(|role| rig.all(role)) {
            assert!(control.rect().size().min_side() >= density.hit(), "{}", control.name());
        }
    }
}
