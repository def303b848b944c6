//! Seeded nonsense through the whole app, in each workspace. Nothing may panic, the document must
//! always save and reopen equal, and undoing everything must lead back to the start.
//!
//! `MONKEY_SEEDS=10..200 cargo test --release --test all monkey -- --nocapture` is a long run.

mod hands;

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use backlot::internals::app::project;
use backlot::internals::editor::{Editing, Workspace};
use backlot::internals::file::Format;
use backlot::internals::graph::NodeBuilder;
use backlot::internals::land::{LandStyle, load_style};
use backlot::internals::prop::{Prop, load_prop};
use backlot::internals::render::RendererChoice;
use backlot::internals::stage::{Piece, Stage, load_stage};
use backlot::internals::ui::Shortcut;
use backlot::internals::workspaces::land::{LandWorkspace, StyleDocument};
use backlot::internals::workspaces::prop::PropWorkspace;
use backlot::internals::workspaces::stage::StageWorkspace;
use backlot::internals::workspaces::world::WorldWorkspace;
use backlot::internals::world::{World, load_world};
use serde_json::Value;

use self::hands::Monkey;
use crate::desk::Desk;
use crate::driver::Driver;
use crate::formats::fixture;
use crate::rendering::worst_difference;
use crate::widgets::assert_whole;

const EVENTS_PER_SEED: usize = 400;
const ACTS_PER_CHECK: usize = 4;

type Edited<W> = <<W as Editing>::Art as NodeBuilder>::Document;

trait Saved: Sized {
    type Kept: Debug + PartialEq;

    fn load(file: &Path) -> Self;

    /// All that a save and an undo must keep.
    fn kept(&self) -> Self::Kept;

    /// With what the format of `file` is meant to change.
    fn once_saved_in(self, _file: &Path) -> Self {
        self
    }
}

impl Saved for Prop {
    type Kept = Self;

    fn load(file: &Path) -> Self {
        load_prop(file).unwrap().value
    }

    fn kept(&self) -> Self {
        self.in_paint_order().unwrap()
    }

    /// An `.lfa` has none of the drawing aids. It always has a size, and each layer one
    /// style, for its shapes and for new ones.
    fn once_saved_in(mut self, file: &Path) -> Self {
        if !is_lfa(file) {
            return self;
        }
        self.info.aids = Default::default();
        self.info.size = self.info.size.or_else(|| Self::load(file).info.size);
        for layer in &mut self.info.layers {
            let first = self.shapes.in_order().find(|(_, shape)| shape.layer == layer.id);
            layer.style = first.map_or(&layer.style, |(_, shape)| &shape.style).clone();
        }
        self
    }
}

impl Saved for Stage {
    type Kept = Vec<String>;

    fn load(file: &Path) -> Self {
        load_stage(file).unwrap().value
    }

    /// The camera and the cached bounds of artwork stand outside history.
    fn kept(&self) -> Vec<String> {
        let objects = self.objects.in_order().map(|(_, object)| {
            let mut piece = object.piece.clone();
            if let Piece::Artwork(artwork) = &mut piece {
                artwork.last_known_bounds = None;
            }
            format!(
                "{} {:?} {piece:?} {:?} {:?}",
                object.file_id,
                object.layer,
                object.metadata,
                Vec::from_iter(object.extra.iter())
            )
        });
        objects.chain([format!("{:?}", self.info)]).collect()
    }

    /// Another program's type gives way once the file is of a version in which its name is ours.
    fn once_saved_in(mut self, file: &Path) -> Self {
        let saved: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        for id in Vec::from_iter(self.objects.iter().map(|(id, _)| id)) {
            if let Piece::Unknown(unknown) = &mut self.objects.get_mut(id).unwrap().piece
                && saved["version"] == "2.0"
                && &*unknown.type_name == "area"
            {
                unknown.type_name = "area_kept".into();
            }
        }
        self
    }
}

impl Saved for World {
    type Kept = Vec<String>;

    fn load(file: &Path) -> Self {
        load_world(file).unwrap().value
    }

    /// A file lists each kind of record by itself.
    fn kept(&self) -> Vec<String> {
        let mut records = Vec::from_iter(self.records.iter().map(|(_, it)| format!("{it:?}")));
        records.sort();
        records.into_iter().chain([format!("{:?}", self.info)]).collect()
    }
}

impl Saved for StyleDocument {
    type Kept = LandStyle;

    fn load(file: &Path) -> Self {
        Self::new(load_style(file).unwrap().value)
    }

    fn kept(&self) -> LandStyle {
        self.style.clone()
    }
}

fn is_lfa(file: &Path) -> bool {
    Format::of(file) == Ok(Format::Lfa)
}

/// Names the first place where two large values differ.
#[track_caller]
fn assert_same<T: Debug + PartialEq>(found: &T, wanted: &T, what: &str) {
    if found != wanted {
        let [found, wanted] = [found, wanted].map(|value| format!("{value:#?}"));
        let at = found.lines().zip(wanted.lines()).take_while(|(a, b)| a == b).count();
        let near = |text: &str| Vec::from_iter(text.lines().skip(at.max(3) - 3).take(7)).join("\n");
        panic!("{what}; found\n{}\nbut wanted\n{}", near(&found), near(&wanted));
    }
}

fn committed<W: Workspace<Art: NodeBuilder<Document: Saved>>>(
    desk: &Desk,
) -> <Edited<W> as Saved>::Kept {
    desk.workspace::<W>().editor().committed().kept()
}

fn check<W: Workspace<Art: NodeBuilder<Document: Saved>>>(desk: &mut Desk) {
    let copy = desk.file.with_file_name("copy").with_extension(desk.file.extension().unwrap());
    let losses = desk.pane().files().saver()(&copy, &desk.file).unwrap();
    let reopened = Edited::<W>::load(&copy).kept();
    // An `.lfa` cannot hold everything, and says so.
    if losses.is_empty() || !is_lfa(&copy) {
        let saved = desk.workspace::<W>().editor().committed().once_saved_in(&copy);
        assert_same(&reopened, &saved.kept(), "it reopened changed");
    }
    assert_whole(&desk.tree());
    desk.rest();
}

fn run<W: Workspace<Art: NodeBuilder<Document: Saved>>>(monkey: &mut Monkey) -> usize {
    let start = committed::<W>(&monkey.desk);
    while monkey.events < EVENTS_PER_SEED {
        (0..ACTS_PER_CHECK).for_each(|_| monkey.act::<W>());
        check::<W>(&mut monkey.desk);
    }
    monkey.calm_down();
    let desk = &mut monkey.desk;
    let patched = desk.picture();
    desk.renderer.invalidate();
    let worst = worst_difference(&patched, &desk.picture());
    assert!(worst.0 <= 2, "the picture is stale: {worst:?}");

    let (end, steps) = (committed::<W>(desk), desk.pane().steps().1);
    (0..steps).for_each(|_| desk.press(Shortcut::ctrl('z')));
    assert_same(&committed::<W>(desk), &start, "undo did not lead to the start");
    (0..steps).for_each(|_| desk.press(Shortcut::ctrl('y')));
    assert_same(&committed::<W>(desk), &end, "redo did not lead to the end");
    steps
}

/// Each of `files` is in the built-in project, or else in `tests/files`. The monkey starts with
/// the first of its `favorites`.
fn let_loose<W: Workspace<Art: NodeBuilder<Document: Saved>>>(
    files: &[&str],
    favorites: &[Shortcut],
) {
    let seeds = std::env::var("MONKEY_SEEDS").unwrap_or(format!("0..{}", files.len()));
    let [first, end]: [usize; 2] =
        <[&str; 2]>::from(seeds.split_once("..").unwrap()).map(|it| it.parse().unwrap());
    let (mut events, mut steps, mut failed) = (0, 0, Vec::new());
    for seed in first..end {
        let desk = Desk::on(RendererChoice::VelloCpu, |folder| {
            project::create(folder).unwrap();
            let name: &str = files[seed % files.len()];
            let file = folder.join("content").join(name);
            if !file.exists() {
                std::fs::copy(fixture(name), &file).unwrap();
            }
            file
        });
        let mut monkey = Monkey::new(desk, seed as u64);
        monkey.favorites = favorites.to_vec();
        if let Some(first) = favorites.first() {
            monkey.press(*first);
        }
        match catch_unwind(AssertUnwindSafe(|| run::<W>(&mut monkey))) {
            Ok(made) => steps += made,
            Err(_) => {
                println!("seed {seed} failed after {}", monkey.last_acts());
                failed.push(seed);
            }
        }
        events += monkey.events;
    }
    println!("{events} events left {steps} undo steps");
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    assert!(steps > 0, "nothing was edited");
}

#[test]
fn in_props() {
    let_loose::<PropWorkspace>(&["gate-2.0.prop", "props/wooden_crate.prop", "kite-2.lfa"], &[]);
}

#[test]
fn in_the_animate_mode() {
    let mut keys =
        Vec::from(['v', 'r', 'b', 'b', 'k', 'k', 's', 'l', '.', ']', 'o'].map(Shortcut::plain));
    keys.extend(['a', 'c', 'v'].map(Shortcut::ctrl));
    keys.insert(0, Shortcut::shift('a'));
    let_loose::<PropWorkspace>(&["arm-3.0.prop", "gate-2.0.prop"], &keys);
}

#[test]
fn in_stages() {
    let_loose::<StageWorkspace>(
        &["stages/starters/living_room.scene", "yard-1.5.scene", "layers-2.0.scene"],
        &[],
    );
}

#[test]
fn on_land() {
    let mut tools = Vec::from(['l', 'p', 'p', 'a', 'a', 'k', 'e', 'i'].map(Shortcut::plain));
    tools.push(Shortcut::shift('p'));
    let_loose::<StageWorkspace>(&["hill-2.0.scene"; 2], &tools);
}

#[test]
fn among_types_rules_and_prefabs() {
    let mut keys = Vec::from(['v', 'v', 'v', 't', 'm', 'j'].map(Shortcut::plain));
    keys.extend(['t', 'm'].map(Shortcut::shift));
    keys.extend(['g', 'c', 'v', 'd'].map(Shortcut::ctrl));
    keys.extend(['g', 'k', 't'].map(Shortcut::ctrl_shift));
    let_loose::<StageWorkspace>(&["toys-2.0.scene"], &keys);
}

#[test]
fn in_land_styles() {
    let_loose::<LandWorkspace>(&["moor-1.0.land"], &[]);
}

#[test]
fn in_worlds() {
    let_loose::<WorldWorkspace>(&["worlds/town.world", "harbour-1.0.world"], &[]);
}
