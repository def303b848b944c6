//! Adding, naming and timing a prop's animations.

use super::parts::{adopt, edit_parts, is_nested_too_deeply};
use crate::document::{fresh_id, limits};
use crate::editor::Editing;
use crate::prop::{Animation, Item, Part};
use crate::ui::{Edit, Tone};
use crate::workspaces::prop::animator::KeySelection;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::names::name_of;
use crate::workspaces::prop::tool_kind::ToolKind;
use crate::workspaces::words::first_free;

pub fn toggle_mode(canvas: &mut PropCanvas) {
    if canvas.is_animating() {
        canvas.use_tool(ToolKind::Select);
    } else if is_nested_too_deeply(&canvas.info().parts) {
        let cause = format!("Groups nested more than {} deep cannot be animated.", limits::NESTING);
        canvas.editor_mut().tell(Tone::Warning, cause);
    } else {
        canvas.use_tool(ToolKind::Pose);
    }
}

/// An animation that is playing gives way to this one, which plays from its start.
pub fn open(canvas: &mut PropCanvas, place: usize) {
    let was_playing = canvas.animator().transport.is_playing();
    canvas.animator_mut().current = place;
    canvas.animator_mut().select_keys(KeySelection::default());
    canvas.go_to_frame(0.0);
    if was_playing {
        canvas.play_or_pause();
    }
    canvas.follow_animation();
}

fn append(canvas: &mut PropCanvas, label: &str, animation: Animation) {
    let place = canvas.info().animations.len();
    let name = first_free(&animation.name, |name| canvas.info().animation(name).is_some());
    canvas.pause();
    canvas.edit_info(label, |info| info.animations.push(Animation { name, ..animation }));
    open(canvas, place);
}

pub fn add(canvas: &mut PropCanvas) {
    let frame_rate = canvas.animation().frame_rate;
    append(canvas, "New Animation", Animation { frame_rate, ..Animation::new("animation", 1.0) });
}

pub fn duplicate(canvas: &mut PropCanvas) {
    append(canvas, "Duplicate Animation", canvas.animation().clone());
}

pub fn delete(canvas: &mut PropCanvas) {
    let place = canvas.animator().current;
    canvas.edit_info("Delete Animation", |info| drop(info.animations.remove(place)));
    open(canvas, place.saturating_sub(1));
}

pub fn reorder(canvas: &mut PropCanvas, from: usize, to: usize) {
    canvas.edit_info("Reorder Animations", |info| {
        let animation = info.animations.remove(from);
        info.animations.insert(to, animation);
    });
    open(canvas, to);
}

/// Renames the open animation, or says why not.
pub fn rename(canvas: &mut PropCanvas, name: &str) -> Result<(), &'static str> {
    let name = name.trim();
    if name.is_empty() {
        return Err("An animation needs a name");
    }
    if name != canvas.animation().name && canvas.info().animation(name).is_some() {
        return Err("Another animation has that name");
    }
    canvas.edit_animation("Rename Animation", Edit::Commit(name), |it, _, name| {
        it.name = name.into()
    });
    Ok(())
}

pub fn set_length(canvas: &mut PropCanvas, frames: Edit<f64>) {
    let stretches = canvas.animator().settings.stretches_keys;
    canvas.edit_animation("Set Length", frames, |animation, _, frames| {
        let seconds = limits::clamp(frames / animation.frame_rate);
        let before = std::mem::replace(&mut animation.seconds, seconds);
        for track in animation.tracks.iter_mut().filter(|_| stretches && seconds != before) {
            for key in track.keys_mut() {
                key.at = limits::clamp(key.at / before * seconds);
            }
        }
    });
}

/// Makes a part of the shape that was clicked, or else of the whole prop. Nothing moves.
pub fn make_part(canvas: &mut PropCanvas) {
    let (prop, id) = (canvas.prop(), fresh_id());
    let (name, branches) = match canvas.animator().loose_shape {
        Some(shape) => (name_of(prop.shapes.get(shape)), prop.branch(&Item::Shape(shape))),
        None => {
            let all = prop.shapes.iter().map(|(id, _)| id).collect();
            ("Whole".to_owned(), prop.branches(&all, None))
        }
    };
    let is_made = edit_parts(canvas, "Make Part", |edit| {
        edit.info().parts.push(Part { name, ..Part::new(id.clone(), None) });
        adopt(edit, &branches, Some(&id));
    });
    if is_made {
        canvas.animator_mut().select_parts(vec![id], None);
    }
    canvas.follow_animation();
}
