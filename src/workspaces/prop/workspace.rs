//! The prop workspace as the app sees it. It hands everything on to its parts.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use kurbo::Rect;

use super::animator::KeyClip;
use super::canvas::PropCanvas;
use super::drop_test::{self, DropTesting};
use super::edits::clipboard::{self, Paster};
use super::edits::{colors, keys};
use super::game_view::StageView;
use super::names::name_of;
use super::options::IS_SCENERY;
use super::panels::{
    ClearDialog, Inspector, SidePanel, capture_bar, mode_pill, over_the_pose, timeline_panel,
};
use super::project_files::rebase_prop;
use super::scale_guide::ScaleGuide;
use super::tool_kind::ToolKind;
use super::{
    backdrop, commands, context_menu, game_overlay, guides, mask_outlines, neighbours,
    pose_overlay, tools,
};
use crate::document::Id;
use crate::editor::distances::describe_gaps;
use crate::editor::paths::{PathCanvas, Snapping, adjust, booleans, pen};
use crate::editor::{
    Action, Arrange, BoxedGesture, Clip, Command, Diff, Editing, Editor, FileQuestion, Files,
    Hover, IS_PENDING, Kind, Links, Overlay, Panels, Pointer, RELOAD, Reloader, Request, Saver,
    Services, Takeover, Tool, USE_COPIES, Workspace, lens, paint_rulers, reloaded, select,
};
use crate::file::{Format, Loaded};
use crate::geometry::{bounds_of, union_of};
use crate::graph::PropArt;
use crate::paint::Painter;
use crate::project::Move;
use crate::project::Project;
use crate::prop::{Orientation, Prop, PropTheme, load_prop};
use crate::ui::{Button, Cursor, Icon, Input, Key, Ui};
use crate::workspaces::bitmaps;
use crate::workspaces::playing::{self, Playback, Plays};
use crate::workspaces::types::{self, Carriers};

pub struct PropWorkspace {
    canvas: PropCanvas,
    side_panel: SidePanel,
    inspector: Inspector,
    clear_dialog: ClearDialog,
    paster: Paster,
    drop_test: DropTesting,
    /// A gesture is held, and counts on the shapes that it began with.
    is_pressed: bool,
    /// Space is down, and has not been used to pan.
    is_space_tapped: bool,
}

/// How soon an animation that plays is drawn again.
const FRAME: Duration = Duration::from_millis(8);

impl PropWorkspace {
    pub fn new(prop: Prop, home: &Path, services: &Services) -> Self {
        let mut canvas = PropCanvas::new(prop, home, &services.jobs);
        canvas.options_mut().shows_neighbours = neighbours::suit(home);
        Self {
            canvas,
            side_panel: SidePanel::new(services.jobs.clone()),
            inspector: Inspector::default(),
            clear_dialog: ClearDialog::default(),
            paster: Paster::default(),
            drop_test: DropTesting::default(),
            is_pressed: false,
            is_space_tapped: false,
        }
    }

    /// A new prop that follows the theme of its project.
    pub fn blank(home: &Path, services: &Services) -> Self {
        Self::new(PropTheme::of_project(Project::of(home).root()).value.new_prop(), home, services)
    }

    /// A new prop with a size box, which is its tile.
    pub fn for_finish(home: &Path, services: &Services) -> Self {
        let mut prop = PropTheme::of_project(Project::of(home).root()).value.new_prop();
        prop.info.size = Some((512.0, 512.0).into());
        Self::new(prop, home, services)
    }

    /// A new prop that is only to be looked at: its panels leave out what a game would do with it.
    pub fn for_scenery(home: &Path, services: &Services) -> Self {
        let mut workspace = Self::blank(home, services);
        workspace.set_scenery_context(true);
        workspace
    }

    pub fn is_scenery(&self) -> bool {
        self.canvas.is_scenery()
    }

    pub fn set_scenery_context(&mut self, is_scenery: bool) {
        self.canvas.options_mut().is_scenery = is_scenery;
        self.canvas.set_marker(None);
    }

    /// Says how the stage that the prop is for shows things.
    pub fn set_stage_view(&mut self, stage: StageView) {
        self.canvas.game_view_mut().set_stage(stage);
    }

    /// Adds the layers and shapes of `other` as one undo step named `label`, and selects them.
    pub fn add_prop(&mut self, label: &str, other: &Prop) {
        clipboard::add_prop(&mut self.canvas, label, other);
    }

    fn tool(&self) -> &'static dyn Tool<PropCanvas> {
        tools::current(&self.canvas)
    }

    fn shown_scale_guide(&self) -> Option<ScaleGuide> {
        let canvas = &self.canvas;
        (canvas.is_sizing() || canvas.options().shows_stickman).then(|| canvas.scale_guide())
    }

    fn hovered_ruler(&self) -> Option<Orientation> {
        let pointer = self.editor().hover.pointer.filter(|_| !self.canvas.is_animating())?;
        guides::ruler_under(&self.canvas, &pointer)
    }
}

impl Editing for PropWorkspace {
    type Art = PropArt;

    fn editor(&self) -> &Editor<PropArt> {
        self.canvas.editor()
    }

    fn editor_mut(&mut self) -> &mut Editor<PropArt> {
        self.canvas.editor_mut()
    }
}

impl Workspace for PropWorkspace {
    fn commands() -> Vec<Command<Self>> {
        let clear = ClearDialog::command().within::<Self>(lens!(clear_dialog));
        let has_physics = |it: &Self| !it.is_scenery() || it.playback().is_playing();
        let mut of_drawing = vec![clear.needs(|it| commands::is_free(&it.canvas), IS_PENDING)];
        of_drawing.push(playing::start_command(Action::DropTest).needs(has_physics, IS_SCENERY));
        of_drawing.extend(playing::commands());
        let of_drawing =
            of_drawing.into_iter().map(|it| it.offered(|it| !it.canvas.is_animating()));
        let of_canvas = commands::all().into_iter().map(|it| it.within::<Self>(lens!(canvas)));
        of_drawing.chain(of_canvas).collect()
    }

    /// A tap of Space plays an animation. Held, it pans as ever.
    fn intercept(&mut self, input: &Input) -> bool {
        match input {
            Input::KeyDown { key: Key::Char(' '), repeat: false, .. } => {
                self.is_space_tapped = self.canvas.is_animating() && !self.is_pressed;
            }
            Input::KeyUp(Key::Char(' ')) if std::mem::take(&mut self.is_space_tapped) => {
                self.canvas.play_or_pause();
            }
            Input::Pressed(Button::Left) | Input::Focused(false) => self.is_space_tapped = false,
            _ => {}
        }
        false
    }

    fn takeover(&self) -> Option<&'static dyn Takeover<Self>> {
        self.playback().takeover()
    }

    fn press(&mut self, pointer: &Pointer) -> Option<BoxedGesture<Self>> {
        if self.canvas.is_sizing() {
            return None;
        }
        if self.canvas.paths().is_adjusting() {
            return Some(adjust::press(&mut self.canvas)?.within::<Self>(lens!(canvas)));
        }
        let ruler = if self.canvas.is_animating() {
            self.canvas.pause();
            self.canvas.follow_animation();
            None
        } else {
            // The index of snap targets must be built before a preview changes the prop.
            self.canvas.targets();
            guides::ruler_under(&self.canvas, pointer)
        };
        let gesture = match ruler {
            Some(orientation) => guides::drag_guide(None, orientation),
            None => self.tool().press(&mut self.canvas, pointer),
        };
        self.is_pressed = gesture.is_some();
        Some(gesture?.within::<Self>(lens!(canvas)))
    }

    fn hover(&mut self, pointer: Option<&Pointer>) {
        self.is_pressed = false;
        let picks = !self.canvas.tool().draws() && !self.canvas.is_animating();
        let record = pointer.filter(|_| picks).and_then(|pointer| self.canvas.pick(pointer));
        self.editor_mut().hover = Hover { pointer: pointer.copied(), record };
    }

    fn escape(&mut self) {
        let canvas = &mut self.canvas;
        if canvas.animator().transport.is_playing() {
            canvas.pause();
        } else if canvas.is_animating() {
            canvas.animator_mut().select_parts(Vec::new(), None);
        } else if canvas.is_sizing() {
            canvas.end_sizing(false);
        } else if canvas.typing().is_some() {
            canvas.end_typing(true);
        } else if canvas.paths().is_adjusting() {
            adjust::end(canvas, false);
        } else if canvas.paths().is_drawing() {
            pen::finish(canvas);
        } else if canvas.paths().is_combining() {
            booleans::cancel(canvas);
        } else if canvas.options().places_pivot {
            canvas.options_mut().places_pivot = false;
        } else if canvas.game_view().is_on() && canvas.tool() == ToolKind::Select {
            canvas.toggle_game_view();
        } else if canvas.tool() == ToolKind::Select {
            canvas.leave_part();
        } else {
            canvas.use_tool(ToolKind::Select);
        }
    }

    fn right_click(&mut self, pointer: &Pointer) -> bool {
        let canvas = &mut self.canvas;
        if canvas.is_held() {
            return false;
        }
        if canvas.is_animating() {
            tools::posing::select_for_menu(canvas, pointer);
            return true;
        }
        let has_menu =
            matches!(canvas.tool(), ToolKind::Select | ToolKind::Vertices | ToolKind::Markers);
        if has_menu {
            context_menu::find_spot(canvas, pointer);
        } else {
            canvas.use_tool(ToolKind::Select);
        }
        has_menu
    }

    fn backdrop(&self, painter: &mut Painter) {
        backdrop::paint(&self.canvas, painter);
    }

    fn overlay(&self, overlay: &mut Overlay) {
        let canvas = &self.canvas;
        if canvas.is_animating() {
            guides::paint(canvas.info(), overlay);
            pose_overlay::paint(canvas, overlay);
            return self.tool().paint(canvas, overlay);
        }
        if !canvas.game_view().is_on() || canvas.tool() == ToolKind::Markers {
            guides::paint(canvas.info(), overlay);
            game_overlay::paint(canvas, overlay);
        }
        mask_outlines::paint(canvas, overlay);
        if let Some(guide) = self.shown_scale_guide() {
            guide.paint(overlay);
        }
        adjust::paint(canvas, overlay);
        if !canvas.is_held() {
            self.tool().paint(canvas, overlay);
        }
        if !canvas.options().hides_rulers {
            paint_rulers(overlay, canvas.editor().selected_ink());
        }
    }

    fn hint(&self) -> String {
        if self.canvas.tool() == ToolKind::Select {
            let gaps = select::shown_gaps(&self.canvas);
            if !gaps.is_empty() {
                return describe_gaps(&gaps, &self.editor().camera);
            }
        }
        if self.canvas.is_sizing() {
            "Compare the art with the stickman, then keep the size or cancel."
        } else if let Some(hint) = adjust::hint(&self.canvas) {
            hint
        } else if self.hovered_ruler().is_some() {
            "Drag out of the ruler for a guide."
        } else {
            self.tool().hint(&self.canvas)
        }
        .to_owned()
    }

    fn cursor(&self) -> Cursor {
        if self.canvas.is_held() || self.editor().hover.pointer.is_none() {
            return Cursor::Default;
        }
        self.hovered_ruler().map_or_else(|| self.tool().cursor(&self.canvas), guides::cursor)
    }

    fn name_of(&self, id: Id) -> String {
        name_of(self.canvas.shape(id))
    }

    fn selected_part(&self) -> Option<Rect> {
        let posed = self.canvas.animator().parts().iter();
        union_of(posed.filter_map(|part| self.canvas.bounds_of_part(part)))
            .or_else(|| bounds_of(self.canvas.picked_points()))
    }

    fn extent(&self) -> Option<Rect> {
        let info = self.canvas.info();
        let parts = [
            self.editor().graph().bounds(),
            self.canvas.pose().and_then(|shown| shown.posed().bounds()),
            info.size.map(|size| size.to_rect()),
            info.aids.reference.as_ref().map(|reference| reference.place),
            self.shown_scale_guide().map(ScaleGuide::stickman_bounds),
        ];
        union_of(parts.into_iter().flatten())
    }
}

impl Panels for PropWorkspace {
    fn side_panel(&mut self, ui: &mut Ui) {
        self.side_panel.show(ui, &mut self.canvas);
    }

    fn inspector(&mut self, ui: &mut Ui) {
        if self.canvas.paths().is_adjusting() {
            adjust::inspector(ui, &mut self.canvas);
        } else {
            self.inspector.show(ui, &mut self.canvas);
        }
    }

    fn has_bottom_panel(&self) -> bool {
        self.canvas.is_animating()
    }

    fn bottom_panel(&mut self, ui: &mut Ui) {
        if self.has_bottom_panel() {
            timeline_panel(ui, &mut self.canvas);
        }
    }

    fn floating(&mut self, ui: &mut Ui) {
        mode_pill(ui, &mut self.canvas);
        if self.canvas.is_animating() {
            return over_the_pose(ui, &mut self.canvas);
        }
        self.canvas.view_typing(ui);
        capture_bar(ui, &mut self.canvas);
        self.clear_dialog.show(ui, &mut self.canvas);
        types::show_floating(ui, &mut self.canvas);
    }

    fn context_menu(&self) -> Vec<Vec<Action>> {
        context_menu::actions(&self.canvas)
    }

    fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.canvas.tick();
        if !self.is_pressed {
            booleans::take_in(&mut self.canvas);
        }
        self.side_panel.tick(&self.canvas);
        self.canvas.play_on(now).then_some(FRAME)
    }

    fn leave(&mut self) {
        self.canvas.pause();
        self.canvas.end_typing(true);
        self.canvas.set_sizing_aside();
    }

    fn can_copy(&self) -> bool {
        if self.canvas.is_animating() {
            return !self.canvas.animator().keys().is_empty();
        }
        !self.editor().is_pending() && !self.editor().selection.is_empty()
    }

    fn copy(&mut self, cut: bool) -> Option<Clip> {
        let copy = if self.canvas.is_animating() { keys::copy } else { clipboard::copy };
        self.can_copy().then(|| copy(&mut self.canvas, cut))
    }

    fn can_paste(&self, clip: &Clip) -> bool {
        let Some(content) = clip.content.as_ref().filter(|_| !self.editor().is_pending()) else {
            return false;
        };
        if self.canvas.is_animating() { content.is::<KeyClip>() } else { content.is::<Prop>() }
    }

    fn paste(&mut self, clip: &Clip) {
        match clip.content.as_ref().and_then(|content| content.downcast_ref()) {
            Some(copied) => keys::paste(&mut self.canvas, copied),
            None => self.paster.paste(&mut self.canvas, clip),
        }
    }

    fn can_copy_style(&self) -> bool {
        self.can_copy() && !self.canvas.is_animating()
    }

    fn copy_style(&self) -> Option<Clip> {
        colors::copy_style(&self.canvas)
    }

    fn can_paste_style(&self, style: &Clip) -> bool {
        colors::can_paste_style(&self.canvas, style)
    }

    fn paste_style(&mut self, style: &Clip) {
        colors::paste_style(&mut self.canvas, style);
    }
}

impl Files for PropWorkspace {
    fn kind(&self) -> &'static Kind {
        &Kind { noun: "Prop", icon: Icon::Shapes, extensions: &["prop", "lfa"] }
    }

    fn name(&self) -> &str {
        &self.canvas.info().name
    }

    fn saver(&self) -> Saver {
        self.canvas.project().saver(self.editor().committed())
    }

    fn recovery_saver(&self) -> Saver {
        let prop = self.editor().with_pending();
        if pen::has_lone_point(&self.canvas, &prop) {
            return self.saver();
        }
        self.canvas.project().saver(prop)
    }

    fn reloader(&self) -> Reloader {
        let (old, origin) = (self.editor().committed(), self.canvas.project().home().to_owned());
        Box::new(move |file, _| {
            let Loaded { value: mut new, warnings } = load_prop(file)?;
            new = new.with_fresh_group_ids();
            rebase_prop(&mut new, file, &origin);
            if Format::of(file) == Ok(Format::Lfa) {
                // That format has no aids, so those of the tab stay.
                new.info.aids.clone_from(&old.info.aids);
            }
            let diff = Diff::between(&old, &new, |place, _| place);
            Ok(reloaded(warnings, |it: &mut Self| {
                if it.playback().is_playing() {
                    it.stop();
                }
                // Shapes have no names in a file, so what was selected may now be another.
                it.editor_mut().selection.clear();
                it.editor_mut().edit_verbatim(RELOAD, |edit| diff.apply(edit));
                it.canvas.use_tool(it.canvas.tool());
            }))
        })
    }

    fn resolve_pending(&mut self, keep: bool) {
        self.canvas.end_typing(keep);
        self.canvas.end_sizing(keep);
        adjust::end(&mut self.canvas, keep);
        if keep { pen::finish(&mut self.canvas) } else { pen::cancel(&mut self.canvas) }
    }

    fn ask_about_pending(&mut self) -> bool {
        let Some(sizing) = self.canvas.sizing_mut() else { return false };
        sizing.hold_up_save();
        true
    }

    fn saved_as(&mut self, file: &Path) {
        self.canvas.saved_as(file);
        self.canvas.type_state_mut().follow_home(file);
    }

    fn links(&self) -> Option<Links> {
        let reference = self.canvas.info().aids.reference.as_ref()?.file.clone();
        let file = self.canvas.project().resolve(&reference);
        Some(Links { noun: "reference image", find: Box::new(|| [(reference, file)].into()) })
    }

    fn use_copies(&mut self, copies: &HashMap<String, PathBuf>) {
        if let Some(mut reference) = self.canvas.info().aids.reference.clone()
            && let Some(copy) = copies.get(&reference.file)
        {
            reference.file = self.canvas.project().reference_to(copy);
            self.canvas.edit_info(USE_COPIES, |info| info.aids.reference = Some(reference));
        }
    }

    fn follow_move(&mut self, moved: &Move) {
        self.canvas.follow_move(moved);
    }

    fn watched_folders(&self) -> Vec<PathBuf> {
        vec![self.canvas.project().watched_folder().to_owned()]
    }

    fn file_changed(&mut self, file: &Path) {
        self.canvas.file_changed(file);
        types::file_changed(&mut self.canvas, file);
    }

    fn file_chosen(&mut self, question: &FileQuestion, file: &Path) {
        if !types::file_chosen(&mut self.canvas, question, file) {
            self.canvas.reference_mut().choose(file);
        }
    }

    fn file_dropped(&mut self, file: &Path) -> bool {
        let is_picture = bitmaps::is_picture(file);
        if is_picture {
            self.canvas.reference_mut().choose(file);
        }
        is_picture
    }
}

impl Plays for PropWorkspace {
    const TITLE: &'static str = "Drop test";
    const HINT: &'static str = "Drag the prop to throw it. Space drops it again; Esc goes back.";
    const CONTROLS: &'static [(&'static str, &'static str)] = &[("Drop again", "Space")];

    fn playback(&self) -> &Playback {
        self.drop_test.playback()
    }

    fn playback_mut(&mut self) -> &mut Playback {
        self.drop_test.playback_mut()
    }

    fn start(&mut self) {
        self.canvas.end_typing(true);
        pen::finish(&mut self.canvas);
        if self.editor().has_pending_steps() {
            return self.editor_mut().requests.push(Request::AskBeforePlaying(Action::DropTest));
        }
        self.canvas.end_sizing(false);
        adjust::end(&mut self.canvas, false);
        self.drop_test.start(self.canvas.editor_mut());
    }

    fn stop(&mut self) {
        self.drop_test.stop(self.canvas.editor_mut());
    }

    fn steer(&mut self, input: &Input) -> bool {
        let drops = matches!(input, Input::KeyDown { key: Key::Char(' '), repeat: false, .. });
        if drops {
            self.editor_mut().run(Action::Restart);
        }
        drops
    }

    fn paint_behind(&self, painter: &mut Painter) {
        painter.rect(painter.window(), self.canvas.background());
    }

    fn settings(&mut self, ui: &mut Ui) {
        drop_test::settings(ui, self.canvas.info());
    }

    fn bar(&mut self, ui: &mut Ui) {
        if let Some(action) = ui.capture_bar(Self::TITLE, drop_test::buttons) {
            self.editor_mut().run(action);
        }
    }
}
