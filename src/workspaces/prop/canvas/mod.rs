//! The open prop, and the state that its tools and panels share.

mod animating;
mod arrange;
mod carriers;
mod paths;

use std::path::Path;
use std::sync::Arc;

use kurbo::Rect;

use super::animator::Animator;
use super::fitting::Fitting;
use super::game_view::GameView;
use super::last_drawn::LastDrawn;
use super::marker::Marker;
use super::options::Options;
use super::project_files::ProjectFiles;
use super::reference::ReferenceImage;
use super::scale_guide::ScaleGuide;
use super::scope::Scope;
use super::sizing::{Resize, Sizing};
use super::spot::Spot;
use super::stacking::join_parts;
use super::subject::{Subject, each_shape, remove_branches};
use super::tool_kind::ToolKind;
use super::transform::{Placing, Step, Transforms};
use super::typing::Typing;
use crate::document::{Framing, Id, limits};
use crate::editor::paths::{PathCanvas, PathState, Vertices, adjust, pen};
use crate::editor::{Arrange, Cached, Editing, Editor, Grid, Jobs, Revision, Transaction};
use crate::graph::{PropArt, Wireframe};
use crate::paint::Color;
use crate::project::Move;
use crate::prop::{
    Branches, Collider, ColorUse, Layer, LayerId, Palette, Part, PartId, Prop, PropInfo, Shape,
};
use crate::ui::{Tone, Ui};
use crate::workspaces::types::TypeState;

const LIGHT_CANVAS: Color = Color::rgb(0xD9DCE1);

pub struct PropCanvas {
    editor: Editor<PropArt>,
    project: ProjectFiles,
    type_state: TypeState,
    reference: ReferenceImage,
    options: Options,
    tool: ToolKind,
    animator: Animator,
    paths: PathState<Prop>,
    /// The layer that is drawn on.
    layer: LayerId,
    scope: Scope,
    last_drawn: LastDrawn,
    /// Shading has a look of its own, which the next shape outside a mask does not want.
    last_shading: Option<LastDrawn>,
    marker: Option<Marker>,
    sizing: Option<Sizing>,
    typing: Option<Typing>,
    /// The revision in which reshaped text was last looked for.
    text_checked: Revision,
    spot: Spot,
    masks: Cached<Vec<Id>>,
    transforms: Transforms,
    fitting: Fitting,
    game_view: GameView,
    /// The colour of the wireframe that the editor draws, if it draws one.
    wires: Option<Color>,
    art_bounds: Cached<Option<Rect>>,
    collision: Cached<Collision>,
    colors: Cached<Vec<ColorUse>>,
}

/// What a game makes of the prop's shapes.
pub struct Collision {
    pub colliders: Vec<Collider>,
    pub draw_radius: f64,
}

impl PropCanvas {
    pub fn new(prop: Prop, home: &Path, jobs: &Jobs) -> Self {
        let empty = Rect::from_center_size(prop.info.origin, (400.0, 400.0));
        let bounds = prop.visible_bounds().or(prop.info.size.map(|size| size.to_rect()));
        let layer = prop.info.layers.last().map(|layer| layer.id).unwrap_or_default();
        let mut editor =
            Editor::new(prop.with_fresh_group_ids(), PropArt::default(), Framing::default());
        editor.place_new_records_by(join_parts);
        editor.camera.frame(bounds.unwrap_or(empty));
        let project = ProjectFiles::new(home, &mut editor);
        Self {
            paths: PathState::new(project.theme().circle_segments, jobs.clone()),
            editor,
            project,
            type_state: TypeState::new(home, jobs),
            reference: ReferenceImage::new(jobs.clone()),
            options: Options::default(),
            tool: ToolKind::Select,
            animator: Animator::default(),
            layer,
            scope: Scope::default(),
            last_drawn: LastDrawn::default(),
            last_shading: None,
            marker: None,
            sizing: None,
            typing: None,
            text_checked: Revision::default(),
            spot: Spot::default(),
            masks: Cached::default(),
            transforms: Transforms::default(),
            fitting: Fitting::default(),
            game_view: GameView::default(),
            wires: None,
            art_bounds: Cached::default(),
            collision: Cached::default(),
            colors: Cached::default(),
        }
    }

    pub fn prop(&self) -> &Prop {
        self.editor.document()
    }

    pub fn info(&self) -> &PropInfo {
        &self.prop().info
    }

    pub fn shape(&self, id: Id) -> Option<&Shape> {
        self.prop().shapes.get(id)
    }

    pub fn selected_shapes(&self) -> impl Iterator<Item = (Id, &Shape)> {
        self.editor.selection.iter().filter_map(|id| Some((*id, self.shape(*id)?)))
    }

    /// Around all that is drawn, as it was before any drag.
    pub fn art_bounds(&self) -> Option<Rect> {
        *self.art_bounds.settled(&self.editor, || self.prop().visible_bounds())
    }

    pub fn collision(&self) -> Arc<Collision> {
        self.collision.settled(&self.editor, || Collision {
            colliders: self.prop().play_colliders(),
            draw_radius: self.prop().draw_radius(),
        })
    }

    pub fn edit_info(&mut self, label: &str, change: impl FnOnce(&mut PropInfo)) {
        self.try_edit(label, |edit| change(edit.info()));
    }

    pub fn edit_selected(&mut self, label: &str, change: impl FnMut(&mut Shape)) {
        let ids = self.editor.selection.clone();
        self.try_edit(label, |edit| each_shape(edit, &ids, change));
    }

    pub fn delete_shapes(&mut self, label: &str) {
        // Transform Whole Prop selects locked and hidden shapes too.
        self.drop_unpickable();
        let branches = self.branches();
        self.editor.edit(label, |edit| remove_branches(edit, &branches));
    }

    pub fn scope(&self) -> &Scope {
        &self.scope
    }

    /// Makes clicks select what is directly in `part`.
    pub fn enter(&mut self, part: Option<PartId>) {
        self.scope.enter(part);
    }

    /// The one part that the selection is.
    pub fn selected_part(&self) -> Option<&Part> {
        self.info().parts.get(self.branches().part()?)
    }

    /// Selects the entered part itself, or without one nothing.
    pub fn leave_part(&mut self) {
        let entered = self.scope.entered().and_then(|id| self.info().parts.get(id));
        let parent = entered.and_then(|part| part.parent.clone());
        let shapes = entered.into_iter().flat_map(|part| self.prop().shapes_in(&part.id));
        self.editor.selection = shapes.map(|(id, _)| id).collect();
        self.enter(parent);
        self.drop_unpickable();
    }

    pub fn masks(&self) -> Arc<Vec<Id>> {
        let all = || self.prop().shapes.iter().filter(|(_, shape)| shape.mask).map(|(id, _)| id);
        self.masks.settled(&self.editor, || all().collect())
    }

    /// Whether a mask is selected, or its part is being worked in.
    pub fn shows_mask(&self, id: Id) -> bool {
        let first = self.selected_shapes().next().and_then(|(_, shape)| shape.part.as_ref());
        self.editor.selection.contains(&id)
            || self.shape(id).and_then(|mask| mask.part.as_ref()).is_some_and(|part| {
                [first, self.scope.entered()]
                    .into_iter()
                    .any(|it| self.info().parts.is_within(it, part))
            })
    }

    /// The selected shapes, and the parts that they make up.
    pub fn branches(&self) -> Arc<Branches> {
        self.scope.branches(&self.editor)
    }

    /// What a transform applies to now.
    pub fn subject(&self) -> Subject {
        Subject::new(self.branches(), self.tool == ToolKind::WholeProp)
            .scaling_outlines(self.options.scales_outlines)
    }

    pub fn transforms(&self) -> &Transforms {
        &self.transforms
    }

    /// How the selection lay before any drag.
    pub fn placing(&self) -> Option<Placing> {
        self.transforms.settled(&self.editor, &self.branches())
    }

    pub fn shown_placing(&self) -> Option<Placing> {
        self.transforms.shown(&self.editor, &self.branches())
    }

    /// Previews a transform of the selection. If that is committed, it can be repeated.
    pub fn preview_step(&mut self, step: Step) -> bool {
        self.note_step(step);
        let subject = self.subject();
        self.try_preview(|edit| subject.transform(edit, step.affine))
    }

    fn note_step(&self, step: Step) {
        if let Some(from) = self.placing() {
            self.transforms.note(step, from, self.branches(), self.editor.pending_revision());
        }
    }

    pub fn fitting(&self) -> &Fitting {
        &self.fitting
    }

    pub fn fitting_mut(&mut self) -> &mut Fitting {
        &mut self.fitting
    }

    pub fn game_view(&self) -> &GameView {
        &self.game_view
    }

    pub fn game_view_mut(&mut self) -> &mut GameView {
        &mut self.game_view
    }

    pub fn toggle_game_view(&mut self) {
        let center = self.art_bounds().map_or(self.info().origin, |art| art.center());
        self.game_view.toggle(&mut self.editor.camera, center);
    }

    fn follow_wireframe(&mut self) {
        let background = self.background();
        let is_light = background.contrast(Color::BLACK) > background.contrast(Color::WHITE);
        let color = Color::rgb(if is_light { 0x202228 } else { 0xC9CDD4 });
        let wanted = (self.options.is_wireframe && !self.game_view.is_on()).then_some(color);
        if std::mem::replace(&mut self.wires, wanted) != wanted {
            match wanted {
                Some(color) => self.editor.draw_with(Wireframe { color }),
                None => self.editor.draw_as_usual(),
            }
        }
    }

    pub fn tool(&self) -> ToolKind {
        self.tool
    }

    pub fn use_tool(&mut self, tool: ToolKind) {
        self.note_last_drawn();
        self.end_typing(true);
        pen::finish(self);
        adjust::end(self, true);
        self.set_sizing_aside();
        if self.tool.animates() && !tool.animates() {
            self.end_animating();
        }
        if tool.draws() || tool == ToolKind::Markers || self.tool == ToolKind::WholeProp {
            self.editor.selection.clear();
        }
        if tool == ToolKind::WholeProp {
            self.editor.selection = self.prop().shapes.iter().map(|(id, _)| id).collect();
        }
        self.paths.pick_none();
        if tool.animates() && !self.tool.animates() {
            self.begin_animating();
        }
        (self.tool, self.marker) = (tool, None);
    }

    /// Whether nudging and deleting act on vertices rather than on shapes.
    pub fn edits_vertices(&self) -> bool {
        self.tool == ToolKind::Vertices && self.has_picked_vertices()
    }

    pub fn active_layer(&self) -> Option<&Layer> {
        self.info().layer(self.layer).or(self.info().layers.last())
    }

    pub fn activate_layer(&mut self, layer: LayerId) {
        self.note_last_drawn();
        self.layer = layer;
        self.enter(None);
        self.editor.selection.clear();
    }

    pub fn last_drawn(&self) -> &LastDrawn {
        self.last_shading.as_ref().filter(|_| self.is_shading()).unwrap_or(&self.last_drawn)
    }

    /// Whether what is drawn now goes under a mask.
    fn is_shading(&self) -> bool {
        let is_masked = |part| {
            self.prop().shapes_in(part).any(|(_, it)| it.mask && it.part.as_ref() == Some(part))
        };
        self.scope.entered().is_some_and(is_masked)
    }

    /// Forgets the last drawn shapes, when the style of new shapes is chosen outright.
    pub fn forget_last_drawn(&mut self) {
        (self.last_drawn, self.last_shading) = Default::default();
    }

    /// Notes the selection as last drawn, if the tool draws: it is what the tool has just drawn.
    fn note_last_drawn(&mut self) {
        if let Some(&id) = self.editor.selection.first().filter(|_| self.tool.draws()) {
            let drawn = LastDrawn::of(self.prop(), id);
            if self.is_shading() {
                self.last_shading = Some(drawn);
            } else {
                self.last_drawn = drawn;
            }
        }
    }

    pub fn marker(&self) -> Option<Marker> {
        self.marker
    }

    pub fn set_marker(&mut self, marker: Option<Marker>) {
        self.marker = marker;
    }

    pub fn remove_marker(&mut self, marker: Marker) {
        self.marker = None;
        self.edit_info("Delete", |info| marker.remove(info));
    }

    pub fn spot(&self) -> Spot {
        self.spot
    }

    pub fn set_spot(&mut self, spot: Spot) {
        self.spot = spot;
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn options_mut(&mut self) -> &mut Options {
        &mut self.options
    }

    pub fn is_scenery(&self) -> bool {
        self.options.is_scenery
    }

    pub fn background(&self) -> Color {
        if self.options.is_light { LIGHT_CANVAS } else { self.theme().background }
    }

    pub fn grid(&self) -> Grid {
        let own = self.info().editor.grid_size;
        Grid::new(if own > 0.0 { own } else { self.theme().grid_size }, &self.editor.camera)
    }

    pub fn scale_guide(&self) -> ScaleGuide {
        ScaleGuide::new(self.art_bounds(), self.info().origin)
    }

    pub fn longest_edge(&self) -> Option<f64> {
        self.art_bounds().map(|bounds| bounds.size().max_side()).filter(|edge| edge.is_normal())
    }

    pub fn is_sizing(&self) -> bool {
        self.sizing.is_some()
    }

    /// Whether a preview has the canvas in place of the tool.
    pub fn is_held(&self) -> bool {
        self.is_sizing() || self.paths.is_adjusting()
    }

    pub fn sizing_mut(&mut self) -> Option<&mut Sizing> {
        self.sizing.as_mut()
    }

    pub fn begin_sizing(&mut self) {
        self.use_tool(ToolKind::Select);
        if let Some(longest) = self.longest_edge() {
            self.sizing = Some(Sizing::begin(&mut self.editor, longest));
            self.scale_guide().bring_into_view(&mut self.editor.camera);
        }
    }

    pub fn resize(&mut self, resize: Resize) {
        if let Some(sizing) = &mut self.sizing {
            sizing.resize(&mut self.editor, resize);
        }
    }

    pub fn end_sizing(&mut self, keep: bool) {
        if let Some(sizing) = self.sizing.take() {
            sizing.end(&mut self.editor, keep);
        }
    }

    pub fn set_sizing_aside(&mut self) {
        if let Some(sizing) = self.sizing.take() {
            sizing.set_aside(&mut self.editor);
        }
    }

    pub fn typing(&self) -> Option<&Typing> {
        self.typing.as_ref()
    }

    pub fn typing_mut(&mut self) -> Option<&mut Typing> {
        self.typing.as_mut()
    }

    /// Takes up the Text tool, for the typing that `begin` starts.
    pub fn begin_typing(&mut self, begin: impl FnOnce(&mut Editor<PropArt>) -> Typing) {
        self.use_tool(ToolKind::Text);
        self.typing = Some(begin(&mut self.editor));
    }

    pub fn end_typing(&mut self, keep: bool) {
        if let Some(typing) = self.typing.take() {
            typing.end(&mut self.editor, keep);
        }
    }

    /// Within the canvas's view: hands the keys to the text that is being typed.
    pub fn view_typing(&mut self, ui: &mut Ui) {
        if self.typing.as_mut().is_some_and(|typing| !typing.view(ui, &mut self.editor)) {
            self.end_typing(true);
            ui.focus_canvas();
        }
    }

    /// Says so once a text has been reshaped, which leaves only its path.
    fn note_reshaped_text(&mut self) {
        let revision = self.editor.pending_revision();
        if self.editor.has_draft()
            || std::mem::replace(&mut self.text_checked, revision) == revision
        {
            return;
        }
        let is_reshaped = |shape: &Shape| shape.tied_text.is_some() && shape.text().is_none();
        if self.selected_shapes().any(|(_, shape)| is_reshaped(shape)) {
            self.editor.rewrite_document(|it| {
                is_reshaped(it).then(|| Shape { tied_text: None, ..it.clone() })
            });
            let word = "The text is now a path, and cannot be retyped. Undo makes it text again.";
            self.editor.tell(Tone::Plain, word);
        }
    }

    pub fn project(&self) -> &ProjectFiles {
        &self.project
    }

    pub fn palette(&self) -> &Palette {
        self.project.palette().get()
    }

    /// Makes one undo step of a change to the project's palette, together with any preview.
    pub fn change_palette(&mut self, label: &str, change: impl FnOnce(&mut Palette)) {
        if let Err(error) = self.project.palette_mut().change(&mut self.editor, label, change) {
            self.editor.tell(Tone::Error, error.to_string());
        }
    }

    /// Recolours shapes that have come from elsewhere, and may have missed a change to their swatches.
    pub fn follow_palette(&mut self) {
        self.project.palette().recolor(&mut self.editor);
    }

    /// The colours that the prop shows, as they were before any drag.
    pub fn colors(&self) -> Arc<Vec<ColorUse>> {
        self.colors.settled(&self.editor, || self.prop().colors())
    }

    pub fn saved_as(&mut self, file: &Path) {
        self.project.saved_as(file, &mut self.editor);
    }

    pub fn follow_move(&mut self, moved: &Move) {
        self.type_state.follow_move(moved);
        self.project.follow_move(moved, self.type_state.types(), &mut self.editor);
    }

    pub fn file_changed(&mut self, file: &Path) {
        self.project.file_changed(file, &mut self.editor);
        self.reference.file_changed(file);
    }

    pub fn reference(&self) -> &ReferenceImage {
        &self.reference
    }

    pub fn reference_mut(&mut self) -> &mut ReferenceImage {
        &mut self.reference
    }

    /// Takes in undo and finished jobs, before and after each frame's input.
    pub fn tick(&mut self) {
        self.note_reshaped_text();
        if let Err(error) = self.project.palette_mut().follow_history(&mut self.editor) {
            self.editor.tell(Tone::Error, error.to_string());
        }
        adjust::tick(self);
        if !self.is_held() && self.typing.is_none() {
            pen::drop_undone_path(self);
            if !self.editor.has_draft()
                && let Some(chosen) = self.reference.take_chosen(&mut self.editor, &self.project)
            {
                self.edit_info("Set Reference Image", |info| info.aids.reference = Some(chosen));
            }
        }
        if !self.editor.has_draft() {
            self.scope.follow(&self.editor, self.tool.draws());
        }
        self.transforms.settle(&self.editor);
        self.options.places_pivot &= self.tool.has_gizmo() && !self.editor.selection.is_empty();
        self.follow_wireframe();
        self.reference.follow(&mut self.editor, &self.project);
    }
}

impl Editing for PropCanvas {
    type Art = PropArt;

    fn editor(&self) -> &Editor<PropArt> {
        &self.editor
    }

    fn editor_mut(&mut self) -> &mut Editor<PropArt> {
        &mut self.editor
    }

    /// Refuses a change that would take anything out of the range of coordinates.
    fn try_preview(&mut self, change: impl FnOnce(&mut Transaction<Prop>)) -> bool {
        let before = self.editor.graph().bounds().unwrap_or_default();
        let was_within = self.info().is_within_limits();
        self.editor.preview(change);
        let now = self.editor.graph().bounds().unwrap_or_default();
        let fits = (limits::holds_rect(now) || before.contains_rect(now))
            && (self.info().is_within_limits() || !was_within);
        if !fits {
            self.editor.cancel();
        }
        fits
    }
}
