//! Setting, selecting and moving the keys of the open animation.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::document::Named;
use crate::editor::{Clip, Editing};
use crate::prop::{Channel, Ease, PartId, Track};
use crate::ui::{Edit, Retime, Tone};
use crate::workspaces::prop::animator::{
    KeyClip, KeySelection, SheetRow, Value, alternatives, close_loops, rest_value, set_value,
    value_of,
};
use crate::workspaces::prop::canvas::PropCanvas;

/// Keys what differs from the pose, or has a track already. So a drag along one axis starts no
/// track for the other. A rotation is always keyed, or a knee that stays straight in one pose would
/// be bent there by the next.
pub fn pose(canvas: &mut PropCanvas, label: &str, values: Edit<Vec<Value>>) {
    canvas.pause();
    let at = canvas.playhead();
    canvas.edit_animation(label, values, |animation, parts, values| {
        for Value { part, channel, value } in values.into_iter().filter(|it| it.value.is_finite()) {
            if channel == Channel::Rotation
                || animation.track(&part, channel).is_some()
                || value != value_of(parts, animation, (&part, channel), at)
            {
                set_value(parts, animation, (&part, channel), at, value);
            }
        }
    });
}

/// Gives one channel of every selected part a value.
pub fn set_channel(canvas: &mut PropCanvas, channel: Channel, value: Edit<f64>) {
    let parts = canvas.animator().parts().to_vec();
    let values = |value| parts.into_iter().map(|part| Value { part, channel, value }).collect();
    pose(canvas, &format!("Key {}", channel.label()), value.map(values));
}

/// Keys the pose as it is: the selected property, or else the tracks that the selected parts have.
/// A part that has none gets its position and rotation, and with no part selected all tracks count.
pub fn key_pose(canvas: &mut PropCanvas) {
    canvas.pause();
    let (animator, tracks) = (canvas.animator(), &canvas.animation().tracks);
    let of_track = |track: &Track| (track.part.clone(), track.channel);
    let mut wanted = Vec::new();
    for part in animator.parts() {
        let own = Vec::from_iter(tracks.iter().filter(|it| it.part == *part).map(of_track));
        match animator.channel() {
            Some(channel) => wanted.push((part.clone(), channel)),
            None if own.is_empty() => {
                wanted.extend(
                    [Channel::X, Channel::Y, Channel::Rotation].map(|it| (part.clone(), it)),
                );
            }
            None => wanted.extend(own),
        }
    }
    if wanted.is_empty() {
        wanted.extend(tracks.iter().map(of_track));
    }
    let at = canvas.playhead();
    canvas.edit_animation("Key the Pose", Edit::Commit(wanted), |animation, parts, wanted| {
        for (part, channel) in wanted {
            let value = value_of(parts, animation, (&part, channel), at);
            set_value(parts, animation, (&part, channel), at, value);
        }
    });
    select_at_playhead(canvas, false);
}

/// Keys the selected parts as they are drawn.
pub fn key_rest_pose(canvas: &mut PropCanvas) {
    let selected = canvas.animator().parts();
    let tracks = canvas.animation().tracks.iter();
    let values = tracks.filter(|it| selected.is_empty() || selected.contains(&it.part)).map(|it| {
        let value = rest_value(&canvas.info().parts, &it.part, it.channel);
        Value { part: it.part.clone(), channel: it.channel, value }
    });
    pose(canvas, "Key the Rest Pose", Edit::Commit(values.collect()));
}

pub fn close_loop(canvas: &mut PropCanvas) {
    canvas.edit_animation("Close the Loop", Edit::Commit(()), |it, _, ()| close_loops(it));
}

/// The parts that the selection swaps between, and which of them shows, if only one does.
pub fn swap_set(canvas: &PropCanvas) -> (Vec<PartId>, Option<usize>) {
    let parts = &canvas.info().parts;
    let set = Vec::from_iter(
        alternatives(parts, canvas.animator().parts()).iter().map(|it| it.id.clone()),
    );
    let value = |id| value_of(parts, canvas.animation(), (id, Channel::Visible), canvas.playhead());
    let showing = Vec::from_iter((0..set.len()).filter(|place| value(&set[*place]) != 0.0));
    let only = showing.first().copied().filter(|_| showing.len() == 1);
    (set, only)
}

/// Shows one of the [`swap_set`] from the playhead on, and hides the others.
pub fn swap_to(canvas: &mut PropCanvas, shown: usize) {
    let values = swap_set(canvas).0.into_iter().enumerate().map(|(place, part)| Value {
        part,
        channel: Channel::Visible,
        value: f64::from(place == shown),
    });
    pose(canvas, "Swap", Edit::Commit(values.collect()));
}

pub fn swap_to_next(canvas: &mut PropCanvas) {
    let (set, shown) = swap_set(canvas);
    swap_to(canvas, shown.map_or(0, |place| (place + 1) % set.len()));
}

/// Whether a track is of what is selected in the timeline, or nothing is.
fn is_in_focus(canvas: &PropCanvas, track: &Track) -> bool {
    let (parts, channel) = (canvas.animator().parts(), canvas.animator().channel());
    parts.is_empty()
        || (parts.contains(&track.part) && channel.is_none_or(|it| it == track.channel))
}

fn select_at_playhead(canvas: &mut PropCanvas, adds: bool) {
    let (frames, frame, before) = (canvas.frames(), canvas.frame(), canvas.animator().keys());
    let keys = KeySelection::of(canvas.animation(), |track, key| {
        (frames.frame(key.at) == frame && is_in_focus(canvas, track))
            || (adds && before.within(track)(key))
    });
    canvas.animator_mut().select_keys(keys);
}

/// Takes the playhead to the nearest key that lies in `direction`, and selects the keys there.
pub fn go_to_key(canvas: &mut PropCanvas, direction: f64, adds: bool) {
    let (frames, now) = (canvas.frames(), canvas.frame());
    let tracks = canvas.animation().tracks.iter().filter(|track| is_in_focus(canvas, track));
    let all = tracks.flat_map(|track| track.keys.iter()).map(|key| frames.frame(key.at));
    let ahead = all.filter(|frame| (frame - now) * direction > 0.0);
    if let Some(frame) = ahead.min_by(|a, b| (a * direction).total_cmp(&(b * direction))) {
        canvas.go_to_frame(frame);
    }
    select_at_playhead(canvas, adds);
}

/// Selects the keys of the selected parts, or all keys if no part is selected.
pub fn select_all(canvas: &mut PropCanvas) {
    let keys = KeySelection::of(canvas.animation(), |track, _| is_in_focus(canvas, track));
    canvas.animator_mut().select_keys(keys);
}

/// What becomes of the keys that were selected before.
#[derive(Clone, Copy, PartialEq)]
pub enum Selecting {
    Alone,
    Adding,
    Removing,
}

/// Selects the keys on some frames of `rows`, with their parts; or without rows, of all tracks.
pub fn select(
    canvas: &mut PropCanvas,
    rows: Option<&[SheetRow]>,
    span: RangeInclusive<f64>,
    how: Selecting,
) {
    let (frames, before) = (canvas.frames(), canvas.animator().keys());
    let keys = KeySelection::of(canvas.animation(), |track, key| {
        let is_aimed_at = span.contains(&frames.frame(key.at))
            && rows.is_none_or(|rows| rows.iter().any(|row| row.shows(track)));
        match how {
            Selecting::Alone => is_aimed_at,
            Selecting::Adding => is_aimed_at || before.within(track)(key),
            Selecting::Removing => !is_aimed_at && before.within(track)(key),
        }
    });
    if let Some(rows) = rows.filter(|_| !keys.is_empty()) {
        let channel = rows.first().filter(|_| rows.len() == 1 && how == Selecting::Alone);
        let parts = listed_parts(canvas, |part| keys.has_part(part));
        canvas.animator_mut().select_parts(parts, channel.and_then(|row| row.channel));
    }
    canvas.animator_mut().select_keys(keys);
}

/// The `wanted` parts, in the order of the timeline.
fn listed_parts(canvas: &PropCanvas, wanted: impl Fn(&PartId) -> bool) -> Vec<PartId> {
    let sheet = canvas.animator().sheet(canvas.prop());
    let rows = sheet.rows.iter().filter(|row| row.channel.is_none() && wanted(&row.part));
    rows.map(|row| row.part.clone()).collect()
}

/// `retime` is given the first and last selected frames, as they are without any preview.
pub fn retime<V>(canvas: &mut PropCanvas, edit: Edit<V>, retime: impl Fn([f64; 2], V) -> Retime) {
    let (keys, is_commit) = (canvas.animator().keys().clone(), matches!(edit, Edit::Commit(_)));
    let moved = canvas.edit_animation("Move Keys", edit, |animation, _, value| {
        keys.retime(animation, retime(keys.span(animation).unwrap_or_default(), value))
    });
    match moved {
        Some(moved) if is_commit => canvas.animator_mut().select_keys(moved),
        Some(moved) => canvas.animator_mut().preview_keys(moved),
        None => {}
    }
}

pub fn reverse(canvas: &mut PropCanvas) {
    retime(canvas, Edit::Commit(()), |[first, last], ()| {
        Retime::stretching(first.midpoint(last), -1.0)
    });
}

pub fn set_ease(canvas: &mut PropCanvas, ease: Edit<Ease>) {
    let keys = canvas.animator().keys().clone();
    canvas.edit_animation("Set Easing", ease, |it, _, ease| keys.change(it, |key| key.ease = ease));
}

pub fn delete(canvas: &mut PropCanvas) {
    let keys = canvas.animator().keys().clone();
    canvas.edit_animation("Delete Keys", Edit::Commit(()), |it, _, ()| keys.delete(it));
}

pub fn copy(canvas: &mut PropCanvas, cut: bool) -> Clip {
    let (keys, parts) = (canvas.animator().keys(), &canvas.info().parts);
    let owners = listed_parts(canvas, |part| keys.has_part(part));
    let named = owners.iter().map(|id| (id, parts.get(id).map_or("", |part| &part.name)));
    let clip = KeyClip::copy(canvas.animation(), keys, named);
    if cut {
        delete(canvas);
    }
    Clip {
        text: Some(format!("Backlot keys: {}", clip.key_count())),
        content: Some(Arc::new(clip)),
    }
}

/// The selected parts. For the keys of a whole limb, one part stands for the limb that it is in.
fn pasted_on(canvas: &PropCanvas, clip: &KeyClip) -> Vec<PartId> {
    let copied = clip.part_ids();
    match (canvas.animator().parts(), &copied[..]) {
        ([part], [root, _, ..]) if canvas.limb_around(root) == copied => canvas.limb_around(part),
        (selected, _) => listed_parts(canvas, |id| selected.contains(id)),
    }
}

pub fn paste(canvas: &mut PropCanvas, clip: &KeyClip) {
    canvas.pause();
    let (targets, at) =
        (clip.targets(&canvas.info().parts, pasted_on(canvas, clip)), canvas.playhead());
    if targets.is_empty() {
        return canvas
            .editor_mut()
            .tell(Tone::Warning, "Select the parts that should get the keys.");
    }
    let paste = Edit::Commit(());
    let pasted =
        canvas.edit_animation("Paste Keys", paste, |it, _, ()| clip.paste(it, &targets, at));
    canvas.animator_mut().select_keys(pasted.unwrap_or_default());
}
