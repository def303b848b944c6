//! The inspector's section in which placed artwork and props choose an animation.

use std::sync::Arc;

use crate::document::limits;
use crate::editor::{Action, Editing, common};
use crate::prop::Animation;
use crate::stage::{Piece, PlacedAnimation};
use crate::ui::{Edit, Icon, Tone, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::colors::placements;

/// Shown only if something that is selected has an animation, or names one.
pub fn section(ui: &mut Ui, canvas: &mut StageCanvas) {
    let names = names(canvas);
    if !names.is_empty() {
        ui.section("Animation", |ui| rows(ui, canvas, &names));
    }
}

fn animations_of<'a>(canvas: &'a StageCanvas, piece: &Piece) -> &'a [Animation] {
    canvas.library().shown_by(piece).map_or(&[], |asset| &asset.prop.info.animations)
}

/// The names of the animations that any selected prop has, and any that a placement names.
fn names(canvas: &StageCanvas) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for piece in placements(canvas) {
        let own = animations_of(canvas, piece).iter().map(|it| it.name.as_str());
        for name in own.chain(piece.animation().map(|it| &*it.name)) {
            if !names.iter().any(|it| it == name) {
                names.push(name.to_owned());
            }
        }
    }
    names
}

fn rows(ui: &mut Ui, canvas: &mut StageCanvas, names: &[String]) {
    let can_play =
        |piece: &&Piece| piece.animation().is_some() || !animations_of(canvas, piece).is_empty();
    let place_of = |it: &Arc<PlacedAnimation>| names.iter().position(|name| **name == *it.name);
    let places = placements(canvas).filter(can_play).map(|it| it.animation().and_then(place_of));
    let chosen = common(places.map(|place| place.map_or(0, |place| place + 1))).flatten();
    let options = std::iter::once("None").chain(names.iter().map(String::as_str));
    if let Some(choice) = ui.property("Plays", |ui| ui.dropdown("Plays", options, chosen)) {
        choose(canvas, choice.checked_sub(1).map(|place| names[place].as_str()));
    }
    let playing = Vec::from_iter(placements(canvas).filter_map(|it| it.animation().cloned()));
    if playing.is_empty() {
        return;
    }
    if let Some(name) = missing_name(canvas) {
        let why = format!("The prop has no animation \"{name}\", so it stays at rest.");
        ui.banner(Tone::Warning, &why);
    }

    let speed = common(playing.iter().map(|it| it.speed)).flatten();
    let edit = ui.property("Speed", |ui| {
        ui.number("Speed", speed).unit("×").step(0.05).range(PlacedAnimation::SPEEDS).show()
    });
    retime(canvas, "Set Speed", edit, |it, speed, _| it.speed = speed);
    let offset = common(playing.iter().map(|it| it.offset)).flatten();
    let edit = ui.property("Offset", |ui| {
        ui.number("Offset", offset).unit("s").step(0.05).range(limits::COORDINATE).show()
    });
    retime(canvas, "Set Offset", edit, |it, offset, _| it.offset = offset);
    if playing.len() > 1 {
        let button = ui.button("Stagger").icon(Icon::Shuffle).wide();
        let staggers =
            button.tooltip("Gives each another offset, so that they do not move in step");
        let edit = staggers.clicked().then_some(Edit::Commit(0.0));
        retime(canvas, "Stagger", edit, |it, _, Turn { place, seconds }| {
            it.offset = (seconds * (place as f64 * GOLDEN_SHARE).fract() * 1000.0).round() / 1000.0;
        });
    }
    if ui.toggle("Play while editing", canvas.options().plays_animations).is_some() {
        canvas.editor_mut().run(Action::PlayAnimations);
    }
}

/// The multiples of this are spread evenly, and neighbours are far apart.
const GOLDEN_SHARE: f64 = 0.618_033_988_749_895;

/// A name that a selected placement plays, and that its prop lacks.
fn missing_name(canvas: &StageCanvas) -> Option<Arc<str>> {
    placements(canvas).find_map(|piece| {
        let (name, asset) = (&piece.animation()?.name, canvas.library().shown_by(piece)?);
        asset.prop.info.animation(name).is_none().then(|| name.clone())
    })
}

/// A placement whose prop lacks the animation keeps its own.
fn choose(canvas: &mut StageCanvas, name: Option<&str>) {
    let has_it = |piece: &Piece| {
        name.is_none_or(|name| animations_of(canvas, piece).iter().any(|it| it.name == name))
    };
    let selected = canvas.editor().selection.iter().copied();
    let ids = Vec::from_iter(selected.filter(|id| canvas.piece(*id).is_some_and(has_it)));
    canvas.editor_mut().edit("Set Animation", |edit| {
        for id in ids {
            let Some(object) = edit.record(id) else { continue };
            let chosen = name.map(|name| match object.piece.animation() {
                Some(old) => PlacedAnimation { name: name.into(), ..**old },
                None => PlacedAnimation::new(name),
            });
            object.piece.set_animation(chosen.map(Arc::new));
        }
    });
}

/// One of the selected placements that play.
#[derive(Clone, Copy)]
struct Turn {
    place: usize,
    /// How long its animation takes to come round.
    seconds: f64,
}

/// Follows a widget through its previews to one undo step, on each placement that plays.
fn retime(
    canvas: &mut StageCanvas,
    label: &str,
    edit: Option<Edit<f64>>,
    change: impl Fn(&mut PlacedAnimation, f64, Turn),
) {
    let Some(edit) = edit else { return };
    let playing = canvas.editor().selection.iter().filter_map(|id| {
        let piece = canvas.piece(*id)?;
        let name = &*piece.animation()?.name;
        let own = animations_of(canvas, piece).iter().find(|it| it.name == name);
        Some((*id, own.map_or(0.0, Animation::period)))
    });
    let playing = Vec::from_iter(playing);
    canvas.editor_mut().apply(label, edit, |edit, value| {
        for (place, (id, seconds)) in playing.into_iter().enumerate() {
            let Some(object) = edit.record(id) else { continue };
            let Some(mut animation) = object.piece.animation().cloned() else { continue };
            change(Arc::make_mut(&mut animation), value, Turn { place, seconds });
            object.piece.set_animation(Some(animation));
        }
    });
}
