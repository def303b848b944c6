//! The stage workspace, through real input, saving and reopening.

mod animation;
mod annotations;
mod arranging;
mod colors;
mod dressing;
mod finishes;
mod game_view;
mod groups;
mod land;
mod land_styles;
mod land_tools;
mod layers;
mod library;
mod live_artwork;
mod objects;
mod picking;
mod prefabs;
mod rules;
mod skies;
mod starters;
mod stored_groups;
mod surfaces;
mod transforms;
mod types;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use accesskit::Role;
use backlot::internals::app::{Event, project};
use backlot::internals::editor::{Action, Editing, Menu, Workspace};
use backlot::internals::motifs::WallFinish;
use backlot::internals::paint::{Color, Image, Style};
use backlot::internals::path;
use backlot::internals::project::STARTERS;
use backlot::internals::prop::{Geometry, LayerId, Prop, Shape, save_prop};
use backlot::internals::render::RendererChoice;
use backlot::internals::stage::{
    Artwork, Piece, PlacedProp, Placement, Stage, Wall, load_stage, save_stage,
};
use backlot::internals::ui::{Button, Input, Key, Modifiers, Shortcut, TouchPhase};
use backlot::internals::workspaces::stage::StageWorkspace;
use kurbo::{Point, Rect, Shape as _};

use crate::desk::{Desk, checked_in};
use crate::driver::Driver;
use crate::town;

/// The tree's bounds. Its origin is at its foot, off to one side of what it draws.
const TREE: Rect = Rect::new(-70.0, -300.0, 130.0, 0.0);
const CRATE: Rect = Rect::new(-64.0, -64.0, 64.0, 64.0);
const GREEN: u32 = 0x2E8B57;

fn drawing(name: &str, tags: &[&str], geometry: Geometry, style: Style) -> Prop {
    let mut prop = Prop {
        shapes: [Shape::new(geometry, style, LayerId(0))].into_iter().collect(),
        ..Prop::default()
    };
    (prop.info.name, prop.info.tags) =
        (name.into(), tags.iter().map(|tag| tag.to_string()).collect());
    prop
}

fn slab(name: &str, tags: &[&str], rect: Rect, fill: u32) -> Prop {
    let outline = Geometry::Path(path::Path::from_elements(rect.to_path(0.0)));
    drawing(name, tags, outline, Style::flat(Color::rgb(fill), Color::BLACK, 0.0))
}

fn stroke(name: &str, points: &[(f64, f64)], closed: bool, width: f64) -> Prop {
    let path = path::Path::through(points.iter().map(|point| Point::from(*point)), closed);
    drawing(name, &[], Geometry::Path(path), Style::flat(Color::WHITE, Color::BLACK, width))
}

fn reference(name: &str) -> String {
    format!("res://content/props/{name}.prop")
}

fn art(name: &str, at: impl Into<Point>) -> Piece {
    town::artwork(&reference(name), at)
}

/// Artwork whose file is not there. `bounds` is what the stage remembers of it.
fn lost(at: impl Into<Point>, bounds: Option<Rect>) -> Piece {
    let Piece::Artwork(artwork) = art("gone", at) else { unreachable!() };
    Piece::Artwork(Box::new(Artwork { last_known_bounds: bounds, ..*artwork }))
}

fn prop(name: &str, at: impl Into<Point>) -> Piece {
    let (asset, placement) = (reference(name).into(), Placement::at(at.into()));
    Piece::Prop(Box::new(PlacedProp {
        recolor: None,
        animation: None,
        asset,
        placement,
        role: backlot::internals::stage::Role::Loose,
        draw_order: 0,
    }))
}

fn wall(rect: Rect) -> Piece {
    town::wall(rect.center(), rect.size(), WallFinish::Brick, 0xB0553C)
}

/// A stage of `pieces`, in a project with a tree, a crate and a wire, with Select in hand.
fn open(pieces: impl IntoIterator<Item = Piece>) -> Desk {
    open_with(pieces, |_| {})
}

/// Opens a stage of `pieces`, after `more` has added to the folder of props.
fn open_with(pieces: impl IntoIterator<Item = Piece>, more: impl FnOnce(&Path)) -> Desk {
    Desk::on(RendererChoice::VelloCpu, |folder| {
        let (props, file) = (folder.join("content/props"), folder.join("content/yard.scene"));
        fs::create_dir_all(&props).unwrap();
        for (name, prop) in [
            ("tree", slab("Tree", &["nature"], TREE, GREEN)),
            ("crate", slab("Crate", &["objects"], CRATE, 0xC08040)),
            ("wire", stroke("Wire", &[(-200.0, -200.0), (200.0, 200.0)], false, 8.0)),
        ] {
            save_prop(&prop, &props.join(format!("{name}.prop"))).unwrap();
        }
        more(&props);
        save_stage(&town::stage_of(pieces), &file).unwrap();
        file
    })
}

/// A project of the built-in content, open on a copy of one starter that has a file of its own.
fn open_starter(name: &str) -> Desk {
    Desk::on(RendererChoice::VelloCpu, |folder| {
        project::create(folder).unwrap();
        let file = folder.join("content/stages/mine.scene");
        fs::copy(folder.join(STARTERS).join(format!("{name}.scene")), &file).unwrap();
        file
    })
}

/// Each way to cancel a drag that is held.
const CANCELS: [fn(&mut Desk); 4] = [
    |desk| desk.press(Key::Escape),
    |desk| {
        desk.send(Input::Pressed(Button::Right));
        desk.send(Input::Released(Button::Right));
    },
    |desk| desk.act(Role::Button, "Cancel", accesskit::Action::Click, None),
    |desk| desk.send(Input::Focused(false)),
];

#[track_caller]
fn assert_near(a: Rect, b: Rect) {
    let gaps = [a.x0 - b.x0, a.y0 - b.y0, a.x1 - b.x1, a.y1 - b.y1];
    assert!(gaps.iter().all(|gap| gap.abs() < 1e-6), "{a:?} is not {b:?}");
}

/// Allows for the rasteriser's rounding of a soft edge, which is one step in 255.
#[track_caller]
fn assert_same_pixels(a: &[[u8; 4]], b: &[[u8; 4]]) {
    assert!(a.len() == b.len() && !a.is_empty());
    let gaps = a.as_flattened().iter().zip(b.as_flattened()).map(|(a, b)| a.abs_diff(*b));
    let (count, worst) = (gaps.clone().filter(|gap| *gap > 1).count(), gaps.max());
    assert!(count == 0, "{count} channels of {} pixels differ, by up to {worst:?}", a.len());
}

impl Desk {
    fn stage_workspace(&self) -> &StageWorkspace {
        self.workspace()
    }

    fn stage_tool(&self) -> Action {
        checked_in(self.pane(), Menu::Tools)
    }

    /// The pieces, back to front.
    fn pieces(&self) -> Vec<Piece> {
        self.stage().objects.in_order().map(|(_, object)| object.piece.clone()).collect()
    }

    fn walls(&self) -> Vec<Wall> {
        let wall = |piece| if let Piece::Wall(wall) = piece { Some(wall) } else { None };
        self.pieces().into_iter().filter_map(wall).collect()
    }

    /// What the user sees as the edges of each piece, back to front.
    fn piece_bounds(&self) -> Vec<Rect> {
        let art = self.stage_workspace().editor().art();
        self.pieces().iter().filter_map(|piece| art.bounds(piece)).collect()
    }

    fn picked(&self) -> Vec<String> {
        let workspace = self.stage_workspace();
        workspace.editor().selected().into_iter().map(|id| workspace.name_of(id)).collect()
    }

    fn done_steps(&self) -> Vec<&str> {
        let (steps, done) = self.pane().steps();
        steps[..done].to_vec()
    }

    fn prop_file(&self, name: &str) -> PathBuf {
        self.folder.path().join(format!("content/props/{name}.prop"))
    }

    fn stage_on_disk(&self) -> Stage {
        load_stage(&self.file).unwrap().value
    }

    /// Saves, starts the app again on the file, and checks that the stage looks as it did.
    #[track_caller]
    fn save_and_reopen_stage(&mut self) {
        // Remembered bounds are written on saving, outside the history.
        let without_bounds = |desk: &Desk| {
            let mut objects: Vec<_> =
                desk.stage().objects.in_order().map(|(_, it)| it.clone()).collect();
            for object in &mut objects {
                if let Piece::Artwork(artwork) = &mut object.piece {
                    artwork.last_known_bounds = None;
                }
            }
            objects
                .into_iter()
                .map(|it| (desk.stage().is_within_reach(&it), it.file_id, it.layer, it.piece))
                .collect::<Vec<_>>()
        };
        let look = |desk: &Desk| {
            (without_bounds(desk), desk.stage().info.clone(), desk.camera().framing())
        };
        let before = look(self);
        self.press(Shortcut::ctrl('s'));
        if self.desktop.file_question.is_some() {
            let file = self.file.clone();
            self.choose_file(file);
        }
        assert!(!self.desktop.title.contains('•'), "{}", self.text());
        self.reopen_stage();
        assert_eq!(look(self), before);
    }

    fn reopen_stage(&mut self) {
        self.app = self.another_app();
        self.app.start(Some(&self.file));
    }

    /// Reports a write or a removal, as the system does.
    fn file_changes(&mut self, file: &Path) {
        self.event(Event::FileChanged(file.to_owned()));
        self.wait(Duration::from_secs(1));
    }

    fn key_in(&mut self, key: char) {
        self.press(Shortcut::plain(key));
    }

    fn point_to(&mut self, at: impl Into<Point>) {
        let screen = self.screen(at);
        self.send(Input::PointerMoved(screen));
    }

    /// Drags, and keeps the button down.
    fn hold_on(&mut self, from: impl Into<Point>, to: impl Into<Point>) {
        self.wait(Duration::from_secs(1));
        let (from, to) = (self.screen(from), self.screen(to));
        self.begin_drag(from, to);
    }

    fn let_go_at(&mut self, at: impl Into<Point>) {
        self.point_to(at);
        self.send(Input::Released(Button::Left));
    }

    fn right_click_stage(&mut self, at: impl Into<Point>) {
        let screen = self.screen(at);
        self.click_at(screen, Button::Right);
    }

    fn shift_click_stage(&mut self, at: impl Into<Point>) {
        self.send(Input::Modifiers(Modifiers::SHIFT));
        self.click_on(at);
        self.send(Input::Modifiers(Modifiers::NONE));
    }

    fn tap(&mut self, position: Point) {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            self.send(Input::Touch { finger: 1, phase, position, pressure: None });
        }
    }

    fn push_button(&mut self, name: &str) {
        self.click(Role::Button, name);
    }

    /// Takes a tool out of the group whose button shows `shown`.
    fn take_tool(&mut self, shown: &str, tool: &str) {
        self.right_click(Role::Button, shown);
        self.click(Role::MenuItemCheckBox, tool);
    }

    fn pick_card(&mut self, name: &str) {
        self.wait(Duration::from_secs(1));
        self.click(Role::ListBoxOption, name);
    }

    /// The colour that shows a point of the document.
    fn color_in(&self, picture: &Image, at: impl Into<Point>) -> u32 {
        let Point { x, y } = self.screen(at);
        u32::from_be_bytes(picture.pixel(x as u32, y as u32)) >> 8
    }

    /// The pixels that show `area` of the document.
    fn pixels_in(&self, picture: &Image, area: Rect) -> Vec<[u8; 4]> {
        let Rect { x0, y0, x1, y1 } = self.camera().rect_to_screen(area);
        (y0 as u32..y1 as u32)
            .flat_map(|y| (x0 as u32..x1 as u32).map(move |x| picture.pixel(x, y)))
            .collect()
    }
}

fn placement_mut(piece: &mut Piece) -> &mut Placement {
    match piece {
        Piece::Artwork(artwork) => &mut artwork.placement,
        Piece::Prop(prop) => &mut prop.placement,
        other => panic!("{other:?} shows no prop"),
    }
}
