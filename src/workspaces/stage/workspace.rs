//! Puts the canvas, the panels and the player together as one workspace.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use kurbo::{Point, Rect};

use super::art::stage_art::{StageArt, StageEditor};
use super::canvas::StageCanvas;
use super::commands::{edit_commands, player_commands, route_commands};
use super::mode::Mode;
use super::operations::annotations::paint_labels;
use super::operations::artwork::remake_placements;
use super::operations::clipboard::{Copied, copy_selection, has_copyable, paste_copied};
use super::operations::colors;
use super::operations::doors;
use super::operations::finishes;
use super::operations::game_view::paint_game_view;
use super::operations::missing::paint_missing;
use super::operations::moving;
use super::operations::player::{paint_guides, pointed_at};
use super::operations::prefabs;
use super::operations::routes::has_another_stickman;
use super::operations::selection::go_to_object;
use super::operations::sky;
use super::panels::inspector::Inspector;
use super::panels::library::LibraryPanel;
use super::panels::missing_dialog::MissingDialog;
use super::panels::problems::StageProblems;
use super::panels::{bars, context_menu, prefab, repair, side};
use super::play::StagePlayer;
use super::snapping::paint_grid;
use super::tool_kind::ToolKind;
use super::tools;
use super::tools::{brush, picking};
use crate::document::Id;
use crate::editor::paths::{Snapping, booleans, pen};
use crate::editor::{
    Action, Arrange, BoxedGesture, Clip, Command, Diff, DoorPlace, Editing, FileQuestion, Files,
    IS_PLAYING, Kind, Links, Menu, Overlay, Panels, Pointer, RELOAD, Reloader, Request, Saver,
    Services, Takeover, Workspace, lens, paint_rulers, reloaded,
};
use crate::file::{Format, Loaded};
use crate::geometry::bounds_of;
use crate::graph::KeptSky;
use crate::inventory::OpenDocument;
use crate::paint::Painter;
use crate::project::{CONTENT, Move, Project};
use crate::stage::{Stage, load_stage_with, rebase_references, remember_bounds, save_stage};
use crate::ui::{Button, Cursor, Icon, Input, Key, Modifiers, Shortcut, Ui};
use crate::workspaces::playing::{self, Playback, Plays, SETTINGS};
use crate::workspaces::types::{self, Carriers};

pub struct StageWorkspace {
    canvas: StageCanvas,
    sky: KeptSky,
    player: StagePlayer,
    library: LibraryPanel,
    inspector: Inspector,
    problems: StageProblems,
    missing_dialog: MissingDialog,
    services: Services,
}

impl StageWorkspace {
    pub fn new(stage: Stage, home: &Path, services: &Services) -> Self {
        let mut canvas = StageCanvas::new(stage, home, &services.jobs);
        finishes::tell_of_missing_looks(&mut canvas);
        Self {
            sky: KeptSky::default(),
            player: StagePlayer::default(),
            library: LibraryPanel::new(&canvas, services),
            inspector: Inspector::new(&canvas, &services.jobs),
            problems: StageProblems::default(),
            missing_dialog: MissingDialog::new(&canvas),
            services: services.clone(),
            canvas,
        }
    }

    /// Puts artwork that was just saved on the brush, and shows its card.
    pub fn place_as_scenery(&mut self, file: &Path) {
        self.library.place_as_scenery(&mut self.canvas, file);
    }

    /// Makes `place` the only one of a world's endpoint, as one undo step.
    pub fn tie_door(&mut self, endpoint: &Arc<str>, place: DoorPlace) {
        self.stop();
        doors::tie(&mut self.canvas, endpoint, place);
    }

    fn is_picking(&self) -> bool {
        self.canvas.type_state().is_picking()
    }

    fn saver_of(&self, stage: Stage) -> Saver {
        let mut stage = Stage { camera: self.player.own_framing(&self.canvas), ..stage };
        let library = self.canvas.library().clone();
        Box::new(move |file, home| {
            remember_bounds(&mut stage, |reference| library.bounds(reference));
            rebase_references(&mut stage, library.stage_file(), home);
            save_stage(&stage, file)
        })
    }

    fn start_at_pointer(&mut self) {
        self.start_at(Some(pointed_at(&self.canvas)));
    }

    /// Starts play, with the player's feet at `feet` if that is given.
    fn start_at(&mut self, feet: Option<Point>) {
        types::cancel_picking(&mut self.canvas);
        self.canvas.finish_path();
        if self.editor().has_pending_steps() {
            let action = if feet.is_some() { Action::PlayFromPointer } else { Action::Play };
            return self.editor_mut().requests.push(Request::AskBeforePlaying(action));
        }
        self.player.start(&mut self.canvas, feet);
    }

    /// The Play menu, whose commands need both the canvas and the player.
    fn play_commands() -> Vec<Command<Self>> {
        let mode = |action, mode: Mode| {
            let enter = move |it: &mut Self| it.player.leave_for(&mut it.canvas, mode);
            Command::new(Menu::Play, 0, action, enter).checked(move |it| it.canvas.mode() == mode)
        };
        let follow = |it: &mut Self| it.player.toggle_following();
        let next = |it: &mut Self| it.player.choose_next_stickman(&mut it.canvas);
        let mut commands = vec![
            mode(Action::EditMode, Mode::Edit),
            mode(Action::DirectMode, Mode::Direct).key(Shortcut::plain('d')),
            playing::start_command(Action::Play),
            Command::new(Menu::Play, 0, Action::PlayFromPointer, Self::start_at_pointer)
                .key(Shortcut::new(Key::Function(5), Modifiers::CTRL))
                .needs(|it| !it.playback().is_playing(), IS_PLAYING),
        ];
        commands.extend(playing::commands());
        commands.push(playing::save_input_command(|it: &mut Self| {
            let file = it.canvas.library().stage_file().to_owned();
            playing::ask_where_to_save_input(it, &file);
        }));
        commands.extend([
            Command::new(Menu::Play, SETTINGS, Action::FollowStickman, follow)
                .icon(Icon::Video)
                .key(Key::Function(3))
                .checked(|it| it.player.is_following()),
            Command::new(Menu::Play, SETTINGS, Action::NextStickman, next)
                .icon(Icon::PersonStanding)
                .key(Shortcut::plain('n'))
                .needs(
                    |it| it.canvas.mode() != Mode::Edit && has_another_stickman(&it.canvas),
                    "It needs a second stickman, in Direct or Play.",
                ),
        ]);
        commands
    }
}

impl Editing for StageWorkspace {
    type Art = StageArt;

    fn editor(&self) -> &StageEditor {
        self.canvas.editor()
    }

    fn editor_mut(&mut self) -> &mut StageEditor {
        self.canvas.editor_mut()
    }
}

impl Workspace for StageWorkspace {
    fn commands() -> Vec<Command<Self>> {
        let lift = |command: Command<StageCanvas>| command.within::<Self>(lens!(canvas));
        edit_commands()
            .map(lift)
            .chain(Self::play_commands())
            .chain(route_commands().map(lift))
            .chain(player_commands().map(lift))
            .chain([lift(types::edit_types_command())])
            .collect()
    }

    fn press(&mut self, pointer: &Pointer) -> Option<BoxedGesture<Self>> {
        let state = self.canvas.pointer_mut();
        (state.is_pressed, state.ghost) = (true, None);
        if self.canvas.repair().is_some() || types::press_to_pick(&mut self.canvas, pointer) {
            return None;
        }
        if self.canvas.tool().shows_fields()
            && !self.canvas.editor().is_pending()
            && let Some(drag) = types::press_handle(&self.canvas, pointer)
        {
            return Some(drag.within::<Self>(lens!(canvas)));
        }
        if self.canvas.tool().is_path_tool() {
            // The index of snap targets must be built before a preview changes the stage.
            self.canvas.targets();
        }
        let gesture = tools::current(&self.canvas).press(&mut self.canvas, pointer)?;
        Some(gesture.within::<Self>(lens!(canvas)))
    }

    fn aim(&mut self, pointer: &Pointer) {
        let tool = self.canvas.tool();
        let picks_shapes = tool == ToolKind::Vertices && !self.canvas.has_selection();
        if (tool.picks() || picks_shapes) && self.canvas.repair().is_none() && !self.is_picking() {
            picking::aim(&mut self.canvas, pointer);
        }
    }

    fn hover(&mut self, pointer: Option<&Pointer>) {
        self.canvas.reset_hover(pointer);
        self.canvas.update_floors();
        if let Some(pointer) = pointer.filter(|_| !self.is_picking()) {
            if self.canvas.tool().reshapes() {
                self.editor_mut().hover.record = self.canvas.pick(pointer);
            }
            tools::current(&self.canvas).hover(&mut self.canvas, pointer);
        }
    }

    fn intercept(&mut self, input: &Input) -> bool {
        // Cancelling a drag of several pieces also takes back the drags before it.
        let cancels = matches!(
            input,
            Input::KeyDown { key: Key::Escape, .. } | Input::Pressed(Button::Right)
        );
        if cancels
            && self.canvas.has_group()
            && self.canvas.pointer().is_pressed
            && self.editor().has_draft()
        {
            self.editor_mut().cancel_pending();
        }
        self.player.repeats_held_key(input)
            || tools::current(&self.canvas).intercept(&mut self.canvas, input)
    }

    fn takeover(&self) -> Option<&'static dyn Takeover<Self>> {
        self.playback().takeover()
    }

    fn escape(&mut self) {
        let canvas = &mut self.canvas;
        if !(types::cancel_picking(canvas)
            || canvas.finish_path()
            || booleans::cancel(canvas)
            || canvas.cancel_unconfirmed())
        {
            self.canvas.cancel_all();
            self.editor_mut().selection.clear();
        }
    }

    fn right_click(&mut self, pointer: &Pointer) -> bool {
        !(types::cancel_picking(&mut self.canvas)
            || self.canvas.finish_path()
            || self.canvas.cancel_unconfirmed())
            && tools::current(&self.canvas).right_click(&mut self.canvas, pointer)
    }

    fn carry(&mut self, card: Option<(&str, &Pointer)>, dropped: bool) {
        brush::carry(&mut self.canvas, self.library.shelf(), card, dropped);
    }

    fn backdrop(&self, painter: &mut Painter) {
        let editor = self.editor();
        let sky = editor.art().backdrop().after(self.player.seconds());
        self.sky.paint(painter, &sky, &editor.camera.whole_view());
    }

    fn overlay(&self, overlay: &mut Overlay) {
        let canvas = &self.canvas;
        if canvas.options().shows_grid {
            paint_grid(overlay);
        }
        paint_game_view(canvas, overlay);
        paint_missing(canvas, overlay);
        paint_guides(canvas, overlay);
        tools::current(canvas).paint(canvas, overlay);
        canvas.paint_fields(overlay);
        paint_labels(canvas, overlay);
        if let Some(ghost) = canvas.ghost() {
            ghost.paint(overlay);
        }
        if canvas.options().shows_rulers {
            paint_rulers(overlay, canvas.summary().bounds);
        }
    }

    fn hint(&self) -> String {
        let of_tool = || tools::current(&self.canvas).hint(&self.canvas);
        types::picking_hint(&self.canvas).unwrap_or_else(of_tool).to_owned()
    }

    fn cursor(&self) -> Cursor {
        if self.is_picking() {
            Cursor::Crosshair
        } else {
            tools::current(&self.canvas).cursor(&self.canvas)
        }
    }

    fn name_of(&self, id: Id) -> String {
        self.canvas.name_of(id)
    }

    fn selected_part(&self) -> Option<Rect> {
        bounds_of(self.canvas.picked_points())
    }
}

impl Panels for StageWorkspace {
    fn side_panel(&mut self, ui: &mut Ui) {
        side::show(ui, &mut self.canvas, &mut self.library);
    }

    fn inspector(&mut self, ui: &mut Ui) {
        self.inspector.show(ui, &mut self.canvas);
        self.problems.show(ui, &mut self.canvas);
    }

    fn floating(&mut self, ui: &mut Ui) {
        let canvas = &mut self.canvas;
        canvas.options_mut().reach = ui.density().hit() / 2.0;
        bars::mode_pill(ui, canvas);
        self.missing_dialog.show(ui, canvas);
        if !types::show_floating(ui, canvas) && !repair::show(ui, canvas, &mut self.library) {
            bars::capture_bar(ui, canvas);
        }
        canvas.follow_types();
        bars::pieces_menu(ui, canvas);
        prefab::name_dialog(ui, canvas);
    }

    fn context_menu(&self) -> Vec<Vec<Action>> {
        context_menu::sections(&self.canvas)
    }

    fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.canvas.follow_types();
        self.canvas.follow_selection();
        self.canvas.update_floors();
        self.library.poll();
        self.canvas.poll_endpoints();
        self.problems.poll(&self.canvas, &self.services.jobs);
        if self.canvas.tool().is_pen() {
            pen::drop_undone_path(&mut self.canvas);
        }
        if !self.canvas.pointer().is_pressed && self.canvas.mode() != Mode::Play {
            booleans::take_in(&mut self.canvas);
        }
        self.player.preview(&mut self.canvas, now)
    }

    fn leave(&mut self) {
        self.editor_mut().hover.pointer = None;
        let state = self.canvas.pointer_mut();
        (state.is_pressed, state.ghost) = (false, None);
    }

    fn can_copy(&self) -> bool {
        has_copyable(&self.canvas)
    }

    fn copy(&mut self, cut: bool) -> Option<Clip> {
        copy_selection(&mut self.canvas, cut)
    }

    fn can_paste(&self, clip: &Clip) -> bool {
        Copied::on(clip).is_some() && !self.editor().is_pending()
    }

    fn paste(&mut self, clip: &Clip) {
        if let Some(copied) = Copied::on(clip) {
            paste_copied(&mut self.canvas, copied);
        }
    }

    fn can_copy_style(&self) -> bool {
        colors::has_placement(&self.canvas)
    }

    fn copy_style(&self) -> Option<Clip> {
        colors::copy_colors(&self.canvas)
    }

    fn can_paste_style(&self, style: &Clip) -> bool {
        colors::copied_colors(style).is_some() && self.can_copy_style()
    }

    fn paste_style(&mut self, style: &Clip) {
        colors::paste_colors(&mut self.canvas, style);
    }
}

impl Files for StageWorkspace {
    fn kind(&self) -> &'static Kind {
        &Kind { noun: "Stage", icon: Icon::Clapperboard, extensions: &["scene"] }
    }

    fn name(&self) -> &str {
        &self.editor().document().info.name
    }

    fn saver(&self) -> Saver {
        self.saver_of(self.editor().committed())
    }

    fn recovery_saver(&self) -> Saver {
        self.saver_of(self.editor().with_pending())
    }

    fn reloader(&self) -> Reloader {
        let old = self.editor().committed();
        let origin = self.canvas.library().stage_file().to_owned();
        Box::new(move |file, progress| {
            let Loaded { value: mut new, warnings } =
                load_stage_with(file, &|done| progress.report(0.75 * done))?;
            rebase_references(&mut new, file, &origin);
            let diff = Diff::between(&old, &new, |_, object| &*object.file_id);
            Ok(reloaded(warnings, |it: &mut Self| {
                it.stop();
                it.canvas.cancel_unconfirmed();
                it.editor_mut().edit(RELOAD, |edit| diff.apply(edit));
                it.missing_dialog = MissingDialog::new(&it.canvas);
            }))
        })
    }

    /// A stage that is saved into another project offers that project's props.
    fn saved_as(&mut self, file: &Path) {
        remake_placements(&mut self.canvas, |library| library.note_own_file(file));
        self.canvas.endpoints_mut().files_changed();
        let project = Project::of(file);
        if project.root() != self.canvas.library().project().root()
            && project.root().join(CONTENT).is_dir()
        {
            moving::move_to(&mut self.canvas, file);
            self.canvas.type_state_mut().follow_home(file);
            self.library = LibraryPanel::new(&self.canvas, &self.services);
            self.inspector = Inspector::new(&self.canvas, &self.services.jobs);
        }
    }

    fn resolve_pending(&mut self, keep: bool) {
        self.canvas.resolve_pending(keep);
    }

    fn links(&self) -> Option<Links> {
        Some(moving::links(&self.canvas))
    }

    fn use_copies(&mut self, copies: &HashMap<String, PathBuf>) {
        self.stop();
        moving::use_copies(&mut self.canvas, copies);
    }

    fn follow_move(&mut self, moved: &Move) {
        self.stop();
        moving::follow_move(&mut self.canvas, moved);
        self.canvas.endpoints_mut().files_changed();
        self.problems.files_changed();
    }

    fn go_to(&mut self, id: &str) {
        self.stop();
        go_to_object(&mut self.canvas, id);
    }

    fn follow_open(&mut self, open: Arc<[OpenDocument]>) {
        self.canvas.endpoints_mut().follow_open(open);
    }

    fn watched_folders(&self) -> Vec<PathBuf> {
        let placed = self.canvas.library().files().filter_map(Path::parent);
        // The project's own folder holds its palette and its types.
        let own = self.library.folders().chain([self.canvas.library().project().root()]);
        let endpoints = self.canvas.endpoints().found().into_iter().flat_map(|it| &it.own);
        let worlds = endpoints.filter_map(|it| it.world.parent());
        placed
            .chain(own)
            .chain(worlds)
            .chain(self.inspector.folders())
            .map(Path::to_owned)
            .collect()
    }

    fn file_changed(&mut self, file: &Path) {
        self.library.file_changed(&mut self.canvas, file);
        self.inspector.file_changed(file);
        if Format::of(file) == Ok(Format::World) {
            self.canvas.endpoints_mut().files_changed();
        }
        types::file_changed(&mut self.canvas, file);
        self.problems.files_changed();
        colors::follow_palette(&mut self.canvas, file);
    }

    fn file_chosen(&mut self, question: &FileQuestion, file: &Path) {
        if types::file_chosen(&mut self.canvas, question, file)
            || playing::input_file_chosen(self, question, file)
        {
            return;
        } else if finishes::asks_for_finish(question) {
            return finishes::use_as_finish(&mut self.canvas, file);
        } else if sky::asks_for_sky_prop(question) {
            return sky::add_file_to_sky(&mut self.canvas, file);
        } else if prefabs::asks_for_prefab(question) {
            return prefabs::prefab_chosen(&mut self.canvas, question, file);
        }
        repair::propose_file(&mut self.canvas, &mut self.library, file);
    }
}

impl Plays for StageWorkspace {
    const TITLE: &'static str = "Play";
    const HINT: &'static str = "Arrows or A and D walk, Space jumps. Drag a prop to throw it.";
    const CONTROLS: &'static [(&'static str, &'static str)] = &[
        ("Walk", "Arrows, or A and D"),
        ("Jump", "Space, Up or W"),
        ("Drop down", "Down or S"),
        ("Use", "E"),
        ("Change stickman", "Click him"),
        ("Gamepad", "Stick, A, B and Start"),
    ];

    fn playback(&self) -> &Playback {
        self.player.playback()
    }

    fn playback_mut(&mut self) -> &mut Playback {
        self.player.playback_mut()
    }

    fn start(&mut self) {
        self.start_at(self.player.start_point());
    }

    fn stop(&mut self) {
        self.player.stop(&mut self.canvas);
    }

    fn played(&mut self, time: Duration) -> bool {
        self.player.follow(&mut self.canvas, time) || self.editor().art().backdrop().drifts()
    }

    fn steer(&mut self, input: &Input) -> bool {
        self.player.steer(input)
    }

    fn click(&mut self, pointer: &Pointer) {
        self.player.click(&mut self.canvas, pointer);
    }

    fn paint_behind(&self, painter: &mut Painter) {
        self.backdrop(painter);
    }

    fn paint_over(&self, overlay: &mut Overlay) {
        self.player.paint(&self.canvas, overlay);
    }

    fn settings(&mut self, ui: &mut Ui) {
        self.player.settings(ui, &mut self.canvas);
    }

    fn bar(&mut self, ui: &mut Ui) {
        bars::mode_pill(ui, &mut self.canvas);
    }
}
