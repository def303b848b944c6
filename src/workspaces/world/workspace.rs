//! The world workspace, composed of its canvas, its panels and its publisher.

use std::collections::HashMap;
use std::mem::discriminant;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use kurbo::{Point, Rect};

use super::art::WorldArt;
use super::canvas::WorldCanvas;
use super::clipboard::{copy_stages, paste_stages, records_in};
use super::commands::{context_menu, edit_commands, tool_commands};
use super::looks::PAPER;
use super::names::paint_names;
use super::outlines::paint_selection;
use super::panels::{self, ContentsPanel, WorldProblems};
use super::pictures::update_pictures;
use super::play::WorldPlayer;
use super::publisher::Publisher;
use super::scenes::{LINK_TITLE, link_copies, link_scene};
use super::selection::{has_stages_selected, only_stage};
use super::tiles::{TILE, tile_at};
use super::tools;
use super::view::go_to_record;
use crate::document::Id;
use crate::editor::{
    Action, BoxedGesture, Clip, Command, Diff, Editing, Editor, FileQuestion, Files, Grid, Hover,
    Kind, Links, Menu, Overlay, Panels, Pointer, RELOAD, Reloader, Saver, Services, Takeover,
    Workspace, lens, reloaded,
};
use crate::file::Loaded;
use crate::graph::Node;
use crate::inventory::OpenDocument;
use crate::paint::{Color, Painter};
use crate::player::Game;
use crate::project::Move;
use crate::prop::Palette;
use crate::render::GraphView;
use crate::stage::is_stage_file;
use crate::ui::{Cursor, Icon, Input, Key, Layout, Shortcut, Ui};
use crate::workspaces::playing::{self, Playback, Plays, SETTINGS};
use crate::workspaces::thumbnails::Thumbnails;
use crate::workspaces::types::{self, Carriers};
use crate::workspaces::words::sentence;
use crate::world::{World, load_world, rebase_scenes, save_world};

const GRID_LINE: Color = Color::rgba(0xB8C4FF2E);

pub struct WorldWorkspace {
    canvas: WorldCanvas,
    contents: ContentsPanel,
    problems: WorldProblems,
    publisher: Publisher,
    player: WorldPlayer,
    thumbnails: Thumbnails,
}

impl WorldWorkspace {
    pub fn new(world: World, home: &Path, services: &Services) -> Self {
        let mut workspace = Self {
            publisher: Publisher::new(world.published.clone(), services.jobs.clone()),
            canvas: WorldCanvas::new(world, home, &services.jobs),
            contents: ContentsPanel::default(),
            problems: WorldProblems::default(),
            player: WorldPlayer::new(services.jobs.clone()),
            thumbnails: Thumbnails::new(services),
        };
        if let Some(all) = workspace.extent() {
            workspace.editor_mut().camera.frame(all);
        }
        workspace
    }

    pub fn blank(home: &Path, services: &Services) -> Self {
        Self::new(World::new("Untitled"), home, services)
    }

    /// The file that its references are spelled for.
    pub fn origin(&self) -> &Path {
        self.canvas.origin()
    }

    fn play_commands() -> Vec<Command<Self>> {
        let play = playing::start_command(Action::Play)
            .needs(|it: &Self| it.canvas.analysis().stage_count() > 0, "Draw a stage first.");
        let follow = |it: &mut Self| it.player.screen.follower.toggle();
        let follow = Command::new(Menu::Play, SETTINGS, Action::FollowStickman, follow)
            .icon(Icon::Video)
            .key(Key::Function(3))
            .checked(|it| it.player.screen.follower.is_on());
        let save_input = playing::save_input_command(|it: &mut Self| {
            let file = it.canvas.origin().to_owned();
            playing::ask_where_to_save_input(it, &file);
        });
        [play].into_iter().chain(playing::commands()).chain([save_input, follow]).collect()
    }

    fn publish_commands() -> [Command<Self>; 2] {
        let publish = |action, ask_where| {
            Command::new(Menu::File, 30, action, move |it: &mut Self| {
                it.canvas.sync();
                it.publisher.publish(&mut it.canvas, ask_where);
            })
            .needs(|it| !it.publisher.is_running(), "The world is still being published.")
        };
        [
            publish(Action::Publish, false).icon(Icon::Upload).key(Shortcut::ctrl('p')),
            publish(Action::PublishAs, true),
        ]
    }
}

impl Editing for WorldWorkspace {
    type Art = WorldArt;

    fn editor(&self) -> &Editor<WorldArt> {
        self.canvas.editor()
    }

    fn editor_mut(&mut self) -> &mut Editor<WorldArt> {
        self.canvas.editor_mut()
    }
}

impl Workspace for WorldWorkspace {
    fn commands() -> Vec<Command<Self>> {
        let lift = |command: Command<WorldCanvas>| command.within::<Self>(lens!(canvas));
        let tools = tool_commands().into_iter().map(lift);
        let edits = edit_commands().into_iter().chain([types::edit_types_command()]);
        tools
            .chain(Self::publish_commands())
            .chain(Self::play_commands())
            .chain(edits.map(lift))
            .collect()
    }

    fn press(&mut self, pointer: &Pointer) -> Option<BoxedGesture<Self>> {
        self.canvas.sync();
        if types::press_to_pick(&mut self.canvas, pointer) {
            return None;
        }
        self.editor_mut().hover = Hover::default();
        let gesture = tools::current(&self.canvas).press(&mut self.canvas, pointer)?;
        Some(gesture.within::<Self>(lens!(canvas)))
    }

    fn hover(&mut self, pointer: Option<&Pointer>) {
        self.canvas.hover(pointer);
    }

    /// A key that is still down from play must not nudge or change the tool.
    fn intercept(&mut self, input: &Input) -> bool {
        self.player.screen.keys.repeats_held_key(input)
    }

    fn takeover(&self) -> Option<&'static dyn Takeover<Self>> {
        self.playback().takeover()
    }

    fn escape(&mut self) {
        if self.player.cancel_start() {
            return;
        }
        if !types::cancel_picking(&mut self.canvas) {
            tools::escape(&mut self.canvas);
        }
    }

    fn right_click(&mut self, pointer: &Pointer) -> bool {
        !types::cancel_picking(&mut self.canvas) && tools::right_click(&mut self.canvas, pointer)
    }

    fn backdrop(&self, painter: &mut Painter) {
        let camera = &self.editor().camera;
        painter.rect(camera.view().viewport, PAPER);
        let mut grid = Grid::new(TILE, camera);
        grid.spacing = grid.spacing.max(TILE);
        grid.paint(painter, camera, GRID_LINE);
    }

    fn overlay(&self, overlay: &mut Overlay) {
        paint_names(&self.canvas, overlay);
        paint_selection(&self.canvas, overlay);
        tools::current(&self.canvas).paint(&self.canvas, overlay);
        types::paint_links(&self.canvas, overlay, []);
        if let Some(note) = self.canvas.refusal_note() {
            note.paint(overlay);
        }
    }

    fn hint(&self) -> String {
        let of_tool = || tools::current(&self.canvas).hint(&self.canvas);
        types::picking_hint(&self.canvas).unwrap_or_else(of_tool).to_owned()
    }

    fn cursor(&self) -> Cursor {
        tools::current(&self.canvas).cursor(&self.canvas)
    }

    fn name_of(&self, id: Id) -> String {
        sentence(&self.canvas.index().describe(id))
    }

    fn coordinates(&self, at: Point) -> String {
        if self.playback().is_playing() {
            return self.editor().camera.coordinates(at);
        }
        let [x, y] = tile_at(at);
        format!("Tile {x}, {y}")
    }

    fn selected_part(&self) -> Option<Rect> {
        self.playback().simulation()?.player_bounds()
    }

    /// The extent is never so small that one stage fills the window.
    fn extent(&self) -> Option<Rect> {
        if let Some(travel) = self.playback().game().and_then(Game::travel) {
            return travel.scenery().graph.working_bounds();
        }
        let all = self.editor().graph().bounds()?;
        Some(all.union(Rect::from_center_size(all.center(), (5.0 * TILE, 4.0 * TILE))))
    }
}

impl Panels for WorldWorkspace {
    fn side_panel(&mut self, ui: &mut Ui) {
        self.canvas.sync();
        panels::layers::show(ui, &mut self.canvas);
        self.canvas.sync();
        self.contents.show(ui, &mut self.canvas);
    }

    fn inspector(&mut self, ui: &mut Ui) {
        let canvas = &mut self.canvas;
        canvas.sync();
        ui.group(Layout::column().gap(0.0).grow(), |ui| panels::inspector::show(ui, canvas));
        canvas.sync();
        self.problems.show(ui, canvas);
    }

    fn floating(&mut self, ui: &mut Ui) {
        self.canvas.sync();
        self.publisher.follow(&self.canvas);
        let status = self.publisher.status();
        panels::publish_bar::show(ui, &mut self.canvas, status);
        if !types::show_floating(ui, &mut self.canvas) {
            panels::prompt::show(ui, &mut self.canvas);
            self.player.bars(ui, &mut self.canvas);
        }
    }

    fn context_menu(&self) -> Vec<Vec<Action>> {
        context_menu(&self.canvas)
    }

    fn tick(&mut self, _now: Duration) -> Option<Duration> {
        self.canvas.sync();
        update_pictures(&mut self.canvas, &mut self.thumbnails);
        self.publisher.poll(&mut self.canvas);
        self.canvas.poll_doors();
        self.player.poll(&mut self.canvas);
        self.playback().is_playing().then_some(Duration::ZERO)
    }

    fn can_copy(&self) -> bool {
        has_stages_selected(&self.canvas)
    }

    fn copy(&mut self, cut: bool) -> Option<Clip> {
        self.canvas.sync();
        Some(copy_stages(&mut self.canvas, cut))
    }

    fn can_paste(&self, clip: &Clip) -> bool {
        records_in(clip).is_some()
    }

    fn paste(&mut self, clip: &Clip) {
        self.canvas.sync();
        if let Some(records) = records_in(clip) {
            paste_stages(&mut self.canvas, records);
        }
    }
}

impl Files for WorldWorkspace {
    fn kind(&self) -> &'static Kind {
        &Kind { noun: "World", icon: Icon::Map, extensions: &["world"] }
    }

    fn name(&self) -> &str {
        &self.editor().document().info.name
    }

    fn saver(&self) -> Saver {
        let published = self.publisher.hash().map(str::to_owned);
        let mut world = World { published, ..self.editor().committed() };
        let origin = self.canvas.origin().to_owned();
        Box::new(move |file, home| {
            rebase_scenes(&mut world, &origin, home);
            save_world(&world, file)
        })
    }

    fn reloader(&self) -> Reloader {
        let (old, origin) = (self.editor().committed(), self.canvas.origin().to_owned());
        Box::new(move |file, _| {
            let Loaded { value: mut new, warnings } = load_world(file)?;
            rebase_scenes(&mut new, file, &origin);
            let diff = Diff::between(&old, &new, |_, it| (discriminant(it), it.file_id()));
            Ok(reloaded(warnings, |it: &mut Self| {
                it.stop();
                it.publisher.set_hash(new.published);
                it.editor_mut().edit(RELOAD, |edit| diff.apply(edit));
                it.canvas.sync();
            }))
        })
    }

    /// No edit of a world outlives its gesture.
    fn resolve_pending(&mut self, _keep: bool) {}

    fn saved_as(&mut self, file: &Path) {
        self.canvas.set_home(file);
    }

    fn links(&self) -> Option<Links> {
        let scenes = self.canvas.analysis().scenes().iter();
        let scenes = scenes.filter(|(_, file)| is_stage_file(file));
        let files =
            scenes.map(|(reference, file)| (reference.to_owned(), file.to_owned())).collect();
        Some(Links { noun: "scenes and props", find: Box::new(|| files) })
    }

    fn use_copies(&mut self, copies: &HashMap<String, PathBuf>) {
        link_copies(&mut self.canvas, copies);
    }

    fn follow_move(&mut self, moved: &Move) {
        self.stop();
        self.canvas.follow_move(moved);
    }

    fn go_to(&mut self, id: &str) {
        self.stop();
        self.canvas.sync();
        go_to_record(&mut self.canvas, id);
    }

    fn follow_open(&mut self, open: Arc<[OpenDocument]>) {
        self.canvas.doors_mut().follow_open(open);
    }

    fn watched_folders(&self) -> Vec<PathBuf> {
        self.canvas
            .analysis()
            .scenes()
            .folders()
            .chain([self.canvas.type_state().folder()])
            .map(Path::to_owned)
            .collect()
    }

    fn file_changed(&mut self, file: &Path) {
        types::file_changed(&mut self.canvas, file);
        self.problems.files_changed();
        if self.canvas.file_changed(file) || file.ends_with(Palette::FILE_NAME) {
            self.thumbnails.forget(file);
        }
    }

    fn file_chosen(&mut self, question: &FileQuestion, file: &Path) {
        if types::file_chosen(&mut self.canvas, question, file)
            || playing::input_file_chosen(self, question, file)
        {
            return;
        }
        match question.title {
            LINK_TITLE => link_scene(&mut self.canvas, Some(file)),
            _ => self.publisher.publish_to(&self.canvas, file),
        }
    }

    /// A scene that is dropped while a stage is selected is linked to it.
    fn file_dropped(&mut self, file: &Path) -> bool {
        let links = only_stage(&self.canvas).is_some() && is_stage_file(file);
        if links {
            link_scene(&mut self.canvas, Some(file));
        }
        links
    }
}

impl Plays for WorldWorkspace {
    const TITLE: &'static str = "Play";
    const HINT: &'static str = "Arrows or A and D walk, Space jumps, E uses an anchor or a lift.";
    const CONTROLS: &'static [(&'static str, &'static str)] = &[
        ("Walk", "Arrows, or A and D"),
        ("Jump", "Space, Up or W"),
        ("Drop down", "Down or S"),
        ("Use", "E"),
    ];

    fn playback(&self) -> &Playback {
        &self.player.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.player.playback
    }

    fn start(&mut self) {
        self.player.start(&mut self.canvas);
    }

    fn stop(&mut self) {
        self.player.stop(&mut self.canvas);
    }

    fn show(&mut self, moved: Vec<(Id, Option<Node>)>) {
        self.player.show(moved);
    }

    fn graph_view(&mut self) -> GraphView<'_> {
        match self.player.graph_view(&self.canvas.editor().camera) {
            Some(view) => view,
            None => self.canvas.editor_mut().graph_view(),
        }
    }

    fn played(&mut self, time: Duration) -> bool {
        self.player.follow(&mut self.canvas, time)
    }

    fn steer(&mut self, input: &Input) -> bool {
        self.player.steer(input)
    }

    fn paint_behind(&self, painter: &mut Painter) {
        self.player.paint_sky(&self.editor().camera, painter);
    }

    fn settings(&mut self, ui: &mut Ui) {
        self.player.settings(ui, &mut self.canvas);
    }

    fn bar(&mut self, ui: &mut Ui) {
        self.player.bars(ui, &mut self.canvas);
    }
}
