//! The canvas in the Animate mode, where every edit is to the open animation.

use std::time::Duration;

use kurbo::{Affine, Rect};

use super::PropCanvas;
use crate::editor::{Arrange, Transaction};
use crate::prop::{Animation, PartId, Parts, Prop, PropInfo};
use crate::ui::Edit;
use crate::workspaces::prop::animator::{Animator, Frames, Held, Limb, Shown};

impl PropCanvas {
    pub fn is_animating(&self) -> bool {
        self.tool.animates()
    }

    /// The selected parts stay so from one mode to the other.
    pub(super) fn begin_animating(&mut self) {
        let parts = self.branches().outermost.clone();
        self.editor.selection.clear();
        if self.game_view.is_on() {
            self.toggle_game_view();
        }
        let art = self.editor.graph().bounds();
        self.editor.camera.keep_in_view(art);
        self.animator.begin(&mut self.editor, parts);
    }

    pub(super) fn end_animating(&mut self) {
        self.animator.end(&mut self.editor);
        let (prop, parts) = (self.editor.document(), self.animator.parts());
        let shapes = parts.iter().flat_map(|part| prop.shapes_in(part)).map(|(id, _)| id).collect();
        let parent = parts.first().and_then(|id| prop.info.parts.get(id)?.parent.clone());
        self.editor.selection = shapes;
        self.enter(parent);
        self.drop_unpickable();
    }

    pub fn animator(&self) -> &Animator {
        &self.animator
    }

    pub fn animator_mut(&mut self) -> &mut Animator {
        &mut self.animator
    }

    pub fn animation(&self) -> &Animation {
        self.animator.animation(self.prop())
    }

    pub fn frames(&self) -> Frames {
        Frames::of(self.animation())
    }

    /// In seconds.
    pub fn playhead(&self) -> f64 {
        self.animator.transport.playhead()
    }

    /// The frame that the playhead is on.
    pub fn frame(&self) -> f64 {
        self.frames().frame(self.playhead())
    }

    pub fn go_to_frame(&mut self, frame: f64) {
        self.animator.steer(self.editor.document(), |it, animation| it.go_to(animation, frame));
    }

    pub fn pause(&mut self) {
        self.animator.pause(self.editor.document());
    }

    pub fn play_or_pause(&mut self) {
        self.animator.steer(self.editor.document(), |it, animation| {
            if it.is_playing() { it.pause(animation) } else { it.play(animation) }
        });
    }

    /// Moves the playhead on. True while it plays.
    pub fn play_on(&mut self, now: Duration) -> bool {
        self.animator.steer(self.editor.document(), |it, animation| it.tick(animation, now));
        self.follow_animation();
        self.animator.transport.is_playing()
    }

    /// Brings the pose up to date with the document and the playhead.
    pub fn follow_animation(&mut self) {
        if self.is_animating() {
            self.animator.follow(&mut self.editor);
        }
    }

    pub fn pose(&self) -> Option<&Shown> {
        self.animator.shown()
    }

    /// Around a part as it is posed.
    pub fn bounds_of_part(&self, part: &PartId) -> Option<Rect> {
        let frame = self.pose()?.frame(self.prop(), part)?;
        Some(Affine::rotate(frame.angle).transform_rect_bbox(frame.rect))
    }

    pub fn hold(&self, part: &PartId) -> Option<Held> {
        self.pose()?.hold(self.prop(), self.animation(), part, self.playhead())
    }

    /// The selected parts, less those that another of them carries.
    pub fn hold_selection(&self) -> Vec<Held> {
        let (parts, selected) = (&self.info().parts, self.animator.parts());
        let is_carried = |id| parts.lineage(Some(id)).skip(1).any(|it| selected.contains(&it.id));
        selected.iter().filter(|id| !is_carried(id)).filter_map(|id| self.hold(id)).collect()
    }

    /// The whole limb that a part is in, as the timeline lists it.
    pub fn limb_around(&self, part: &PartId) -> Vec<PartId> {
        let parts = &self.info().parts;
        let chain = Limb::chain(parts, part, usize::MAX);
        let listed = self.pose().into_iter().flat_map(|shown| shown.model.outline.iter());
        let is_inside = |id: &_| chain.first().is_some_and(|root| parts.is_within(Some(id), root));
        listed.map(|(id, _)| id.clone()).filter(is_inside).collect()
    }

    /// Follows a change to the open animation through its previews to one undo step.
    pub fn edit_animation<V, R>(
        &mut self,
        label: &str,
        edit: Edit<V>,
        change: impl FnOnce(&mut Animation, &Parts, V) -> R,
    ) -> Option<R> {
        self.pause();
        let (place, animator) = (self.animator.current, &self.animator);
        let result = self.editor.apply(label, edit, |edit, value| {
            let before = animator.animation(edit.document());
            let mut animation = before.clone();
            let result = change(&mut animation, &edit.document().info.parts, value);
            if animation != *before {
                let parts = animation.tracks.iter().map(|track| &track.part);
                pin_pivots(edit, parts);
                put(edit.info(), place, animation);
            }
            result
        });
        self.follow_animation();
        result
    }
}

fn put(info: &mut PropInfo, place: usize, animation: Animation) {
    match info.animations.get_mut(place) {
        Some(own) => *own = animation,
        None => info.animations.push(animation),
    }
}

/// A part without a pivot turns about its centre, which would wander as it is redrawn. So an
/// animated part gets that point as its pivot, which also makes a part of a plain group.
fn pin_pivots<'a>(edit: &mut Transaction<Prop>, parts: impl Iterator<Item = &'a PartId>) {
    for id in parts {
        let prop = edit.document();
        if prop.info.parts.get(id).is_some_and(|part| part.pivot.is_none())
            && let Some(centre) = prop.pivot_of(id)
            && let Some(part) = edit.info().parts.get_mut(id)
        {
            part.pivot = Some(centre);
        }
    }
}
