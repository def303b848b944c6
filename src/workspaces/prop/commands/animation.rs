//! The commands of the Animate mode.

use std::collections::HashSet;

use crate::editor::{Action, Command, Editing, IS_PENDING, Menu, Submenu, nudge_commands};
use crate::prop::PartId;
use crate::ui::{Icon, Key, Shortcut};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::{animations, keys};
use crate::workspaces::prop::tools::posing;

const NO_KEYS: &str = "Select some keys in the timeline first.";
const NO_ANIMATION: &str = "There is no animation yet.";

type Run = fn(&mut PropCanvas);

/// The command that changes the mode, which is offered in both.
pub fn mode() -> Command<PropCanvas> {
    Command::new(Menu::Object, 50, Action::AnimateMode, animations::toggle_mode)
        .icon(Icon::Film)
        .key(Shortcut::shift('a'))
        .checked(PropCanvas::is_animating)
        .needs(|it| !it.editor().is_pending(), IS_PENDING)
}

pub fn commands() -> Vec<Command<PropCanvas>> {
    let nudges = nudge_commands(posing::nudge, |it| !it.animator().parts().is_empty());
    [editing(), posing(), whole(), playing(), showing()]
        .into_iter()
        .flatten()
        .chain(nudges)
        .collect()
}

fn has_keys(canvas: &PropCanvas) -> bool {
    !canvas.animator().keys().is_empty()
}

fn has_tracks(canvas: &PropCanvas) -> bool {
    !canvas.animation().tracks.is_empty()
}

fn editing() -> Vec<Command<PropCanvas>> {
    let command = |section, action, run: Run| Command::new(Menu::Edit, section, action, run);
    vec![
        command(10, Action::DeleteKeys, keys::delete)
            .icon(Icon::Trash2)
            .key(Key::Delete)
            .key(Key::Backspace)
            .needs(has_keys, NO_KEYS),
        command(10, Action::ReverseKeys, keys::reverse).needs(has_keys, NO_KEYS),
        command(20, Action::SelectAllKeys, keys::select_all).key(Shortcut::ctrl('a')),
        command(20, Action::SelectToPreviousKey, |it| keys::go_to_key(it, -1.0, true))
            .key(Shortcut::plain('{')),
        command(20, Action::SelectToNextKey, |it| keys::go_to_key(it, 1.0, true))
            .key(Shortcut::plain('}')),
        command(20, Action::SelectParent, select_parent)
            .key(Shortcut::plain('p'))
            .needs(|it| parent_of_selection(it).is_some(), "Select a part that lies in another."),
        command(20, Action::SelectLimb, select_limbs)
            .key(Shortcut::shift('p'))
            .needs(|it| !it.animator().parts().is_empty(), "Select a part first."),
    ]
}

fn parent_of_selection(canvas: &PropCanvas) -> Option<&PartId> {
    canvas.info().parts.get(canvas.animator().parts().first()?)?.parent.as_ref()
}

fn select_parent(canvas: &mut PropCanvas) {
    let parent = Vec::from_iter(parent_of_selection(canvas).cloned());
    canvas.animator_mut().select_parts(parent, None);
}

/// Selects the limbs around the selected parts with their keys, which are then ready to copy.
fn select_limbs(canvas: &mut PropCanvas) {
    let mut seen = HashSet::new();
    let limbs = canvas.animator().parts().iter().flat_map(|part| canvas.limb_around(part));
    let parts = Vec::from_iter(limbs.filter(|part| seen.insert(part.clone())));
    if !parts.is_empty() {
        canvas.animator_mut().select_parts(parts, None);
        keys::select_all(canvas);
    }
}

fn posing() -> Vec<Command<PropCanvas>> {
    let command = |action, run: Run| Command::new(Menu::Object, 10, action, run);
    vec![
        command(Action::KeyPose, keys::key_pose)
            .icon(Icon::DiamondPlus)
            .key(Shortcut::plain('k'))
            .needs(
                |it| has_tracks(it) || !it.animator().parts().is_empty(),
                "Select a part first.",
            ),
        command(Action::KeyRestPose, keys::key_rest_pose)
            .key(Shortcut::shift('k'))
            .needs(has_tracks, "Every part is at rest."),
        command(Action::SwapDrawing, keys::swap_to_next).key(Shortcut::plain('s')).needs(
            |it| !keys::swap_set(it).0.is_empty(),
            "Select the parts to swap between, or a part in which all but one are hidden.",
        ),
        command(Action::CloseLoop, keys::close_loop)
            .key(Shortcut::plain('l'))
            .needs(has_tracks, "There are no keys yet."),
    ]
}

fn whole() -> Vec<Command<PropCanvas>> {
    let command = |action, icon, run: Run| Command::new(Menu::Object, 30, action, run).icon(icon);
    let has_any = |it: &PropCanvas| !it.info().animations.is_empty();
    vec![
        command(Action::NewAnimation, Icon::Plus, animations::add),
        command(Action::DuplicateAnimation, Icon::Copy, animations::duplicate)
            .needs(has_any, NO_ANIMATION),
        command(Action::DeleteAnimation, Icon::Trash2, animations::delete)
            .needs(has_any, NO_ANIMATION),
    ]
}

/// Steps go round from one end to the other.
fn step(canvas: &mut PropCanvas, frames: f64) {
    let count = canvas.frames().length().ceil() + 1.0;
    canvas.go_to_frame((canvas.frame().round() + frames).rem_euclid(count));
}

fn playing() -> Vec<Command<PropCanvas>> {
    let command = |section, action, run: Run| Command::new(Menu::Play, section, action, run);
    let jump = |action, icon, key: Shortcut, run| command(10, action, run).icon(icon).key(key);
    let plain = Shortcut::plain;
    vec![
        command(0, Action::PlayAnimation, PropCanvas::play_or_pause)
            .key(Key::Function(5))
            .checked(|it| it.animator().transport.is_playing()),
        command(0, Action::LoopPlaying, |it| it.animator_mut().transport.plays_once ^= true)
            .icon(Icon::Repeat)
            .checked(|it| !it.animator().transport.plays_once),
        jump(Action::FirstFrame, Icon::ChevronFirst, Key::Home.into(), |it| it.go_to_frame(0.0)),
        jump(Action::PreviousKey, Icon::SkipBack, plain('['), |it| {
            keys::go_to_key(it, -1.0, false)
        }),
        jump(Action::PreviousFrame, Icon::ChevronLeft, plain(','), |it| step(it, -1.0)),
        jump(Action::NextFrame, Icon::ChevronRight, plain('.'), |it| step(it, 1.0)),
        jump(Action::NextKey, Icon::SkipForward, plain(']'), |it| keys::go_to_key(it, 1.0, false)),
        jump(Action::LastFrame, Icon::ChevronLast, Key::End.into(), |it| {
            it.go_to_frame(it.frames().length())
        }),
    ]
}

fn showing() -> Vec<Command<PropCanvas>> {
    let switch = |action, icon, run: Run| {
        Command::new(Menu::View, 30, action, run).under(Submenu::Show).icon(icon)
    };
    vec![
        switch(Action::OnionSkins, Icon::Layers2, |it| {
            it.animator_mut().settings.shows_onion_skins ^= true
        })
        .key(Shortcut::plain('o'))
        .checked(|it| it.animator().settings.shows_onion_skins),
        switch(Action::PivotPath, Icon::Spline, |it| it.animator_mut().settings.shows_path ^= true)
            .checked(|it| it.animator().settings.shows_path),
        switch(Action::OnlyAnimatedParts, Icon::ListFilter, |it| {
            it.animator_mut().settings.lists_only_animated ^= true
        })
        .checked(|it| it.animator().settings.lists_only_animated),
    ]
}
