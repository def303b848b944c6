//! What is selected and shown in the Animate mode.

use std::cell::{OnceCell, RefCell};
use std::collections::HashSet;
use std::sync::Arc;

use kurbo::Point;

use super::keys::KeySelection;
use super::settings::Settings;
use super::sheet::Sheet;
use super::shown::{Model, Shown};
use super::transport::Transport;
use crate::document::Id;
use crate::editor::Editor;
use crate::graph::PropArt;
use crate::prop::{Animation, Channel, PartId, Prop};

pub struct Animator {
    pub settings: Settings,
    pub transport: Transport,
    /// The place of the open animation.
    pub current: usize,
    /// A shape in no part, that was clicked.
    pub loose_shape: Option<Id>,
    /// Stands in while the prop has no animation, and is added by the first edit.
    blank: Animation,
    parts: Vec<PartId>,
    /// The property whose row is selected.
    channel: Option<Channel>,
    keys: KeySelection,
    /// Where the selected keys are in a preview that moves them.
    moved_keys: Option<KeySelection>,
    expanded: HashSet<PartId>,
    /// A playhead, and what is shown at it.
    shown: Option<(f64, Shown)>,
    /// The editor's generation and the animation that `shown` and the caches are for.
    followed: (u64, usize),
    /// Whether the sheet lists only animated parts, and the sheet.
    sheet: RefCell<Option<(bool, Arc<Sheet>)>>,
    path: OnceCell<Vec<Point>>,
}

impl Default for Animator {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            transport: Transport::default(),
            current: 0,
            loose_shape: None,
            blank: Animation::new("idle", 1.0),
            parts: Vec::new(),
            channel: None,
            keys: KeySelection::default(),
            moved_keys: None,
            expanded: HashSet::new(),
            shown: None,
            followed: (0, 0),
            sheet: RefCell::default(),
            path: OnceCell::new(),
        }
    }
}

impl Animator {
    pub fn begin(&mut self, editor: &mut Editor<PropArt>, parts: Vec<PartId>) {
        Shown::clear_canvas(editor);
        self.select_parts(parts, None);
        self.follow(editor);
    }

    pub fn end(&mut self, editor: &mut Editor<PropArt>) {
        self.pause(editor.document());
        self.shown = None;
        editor.show_document();
    }

    pub fn animation<'a>(&'a self, prop: &'a Prop) -> &'a Animation {
        prop.info.animations.get(self.current).unwrap_or(&self.blank)
    }

    /// Lends out the transport, with the animation that it plays.
    pub fn steer(&mut self, prop: &Prop, steer: impl FnOnce(&mut Transport, &Animation)) {
        steer(&mut self.transport, prop.info.animations.get(self.current).unwrap_or(&self.blank));
    }

    pub fn pause(&mut self, prop: &Prop) {
        self.steer(prop, Transport::pause);
    }

    /// Takes in edits, undo and the playhead. It costs nothing if none has changed.
    pub fn follow(&mut self, editor: &mut Editor<PropArt>) {
        let prop = editor.document();
        self.current = self.current.min(prop.info.animations.len().saturating_sub(1));
        self.steer(prop, Transport::fit);
        let (now, playhead) = ((editor.generation(), self.current), self.transport.playhead());
        let is_changed = std::mem::replace(&mut self.followed, now) != now || self.shown.is_none();
        if is_changed {
            self.forget_derived();
        }
        if is_changed && !editor.has_draft() {
            self.drop_what_is_gone(prop);
        }
        if is_changed || self.shown.as_ref().is_some_and(|(at, _)| *at != playhead) {
            let model = Model::of(editor, self.shown().map(|shown| &shown.model));
            let shown = Shown::new(model, self.animation(prop), playhead);
            shown.put_on_canvas(editor);
            self.shown = Some((playhead, shown));
        }
    }

    fn forget_derived(&mut self) {
        (self.sheet, self.path) = Default::default();
    }

    fn drop_what_is_gone(&mut self, prop: &Prop) {
        let (animation, parts) = (self.animation(prop), &prop.info.parts);
        let keys = KeySelection::of(animation, |track, key| self.keys.within(track)(key));
        let has_track = |id: &PartId| animation.tracks.iter().any(|track| track.part == *id);
        let kept = self.parts.iter().filter(|id| parts.get(id).is_some() || has_track(id));
        self.parts = kept.cloned().collect();
        (self.keys, self.moved_keys) = (keys, None);
        self.loose_shape.take_if(|id| prop.shapes.get(*id).is_none_or(|it| it.part.is_some()));
    }

    /// `None` outside the mode.
    pub fn shown(&self) -> Option<&Shown> {
        self.shown.as_ref().map(|(_, shown)| shown)
    }

    pub fn sheet(&self, prop: &Prop) -> Arc<Sheet> {
        let (mut kept, only_animated) =
            (self.sheet.borrow_mut(), self.settings.lists_only_animated);
        kept.take_if(|(was, _)| *was != only_animated);
        let make = || {
            let animation = self.animation(prop);
            let wanted: HashSet<&PartId> =
                animation.tracks.iter().map(|track| &track.part).chain(&self.parts).collect();
            let outline = self.shown().map_or(&[][..], |shown| &shown.model.outline);
            let listed = outline.iter().filter(|(id, _)| !only_animated || wanted.contains(id));
            let keys = self.shown_keys();
            (only_animated, Arc::new(Sheet::new(animation, listed, &self.expanded, keys)))
        };
        kept.get_or_insert_with(make).1.clone()
    }

    /// The path that the pivot of the one selected part takes.
    pub fn path(&self, prop: &Prop) -> &[Point] {
        self.path.get_or_init(|| match (self.shown(), &self.parts[..]) {
            (Some(shown), [part]) => shown.path(prop, self.animation(prop), part),
            _ => Vec::new(),
        })
    }

    pub fn parts(&self) -> &[PartId] {
        &self.parts
    }

    pub fn channel(&self) -> Option<Channel> {
        self.channel
    }

    /// No keys stay selected.
    pub fn select_parts(&mut self, parts: Vec<PartId>, channel: Option<Channel>) {
        (self.parts, self.channel, self.loose_shape) = (parts, channel, None);
        self.select_keys(KeySelection::default());
    }

    pub fn toggle_part(&mut self, part: PartId) {
        let mut parts = std::mem::take(&mut self.parts);
        if parts.contains(&part) {
            parts.retain(|id| *id != part);
        } else {
            parts.push(part);
        }
        self.select_parts(parts, None);
    }

    /// The selected keys, as they are without any preview.
    pub fn keys(&self) -> &KeySelection {
        &self.keys
    }

    /// The selected keys, as they are in the document that is shown.
    pub fn shown_keys(&self) -> &KeySelection {
        self.moved_keys.as_ref().unwrap_or(&self.keys)
    }

    pub fn select_keys(&mut self, keys: KeySelection) {
        (self.keys, self.moved_keys) = (keys, None);
        self.forget_derived();
    }

    pub fn preview_keys(&mut self, moved: KeySelection) {
        self.moved_keys = Some(moved);
        self.forget_derived();
    }

    pub fn is_expanded(&self, part: &PartId) -> bool {
        self.expanded.contains(part)
    }

    pub fn expand(&mut self, part: PartId, is_open: bool) {
        if is_open {
            self.expanded.insert(part);
        } else {
            self.expanded.remove(&part);
            self.channel = None;
        }
        self.forget_derived();
    }
}
