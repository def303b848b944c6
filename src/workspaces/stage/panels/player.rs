//! The inspector's section of the user's own player.

use std::sync::Arc;

use kurbo::{Point, Rect};

use crate::document::{Id, Named, limits};
use crate::editor::{Action, Editing};
use crate::graph::Asset;
use crate::property::Property;
use crate::stage::{Gait, Move, Object, Piece, Player};
use crate::ui::{Icon, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::player::selected_player;
use crate::workspaces::stage::widgets::command_button;

/// Shown only if the selection is one player.
pub fn section(ui: &mut Ui, canvas: &mut StageCanvas) {
    let Some((id, _)) = selected_player(canvas) else { return };
    let asset = canvas.piece(id).and_then(|piece| canvas.library().shown_by(piece)).cloned();
    ui.section("Player", |ui| {
        let rows = asset.iter().flat_map(size_rows).chain(gait_rows());
        canvas.editor_mut().inspect_selection(ui, &Vec::from_iter(rows));
        let guides = canvas.guides();
        for (label, is_on, action) in [
            ("Show the jump's arc", guides.shows_arc, Action::ShowJumpArc),
            ("Show the last run", guides.shows_trail, Action::ShowTrail),
        ] {
            if ui.toggle(label, is_on).is_some() {
                canvas.editor_mut().run(action);
            }
        }
        match asset.as_ref().filter(|it| !it.prop.info.animations.is_empty()) {
            Some(asset) => animation_rows(ui, canvas, id, asset),
            None => ui.paragraph("Give its prop animations named idle, walk, jump and fall."),
        }
        ui.paragraph("It should face right here. If it does not, flip it.");
        command_button(ui, canvas, "Make it an ordinary prop", Icon::Package, Action::MakePlayer);
    });
}

fn player_mut(object: &mut Object) -> Option<&mut Player> {
    if let Piece::Player(player) = &mut object.piece { Some(player) } else { None }
}

fn size_rows(asset: &Arc<Asset>) -> [Property<Object>; 2] {
    let asset = asset.clone();
    let body = move |object: &Object| object.piece.player()?.body(&asset.prop);
    let side = |side: fn(&Rect) -> f64| {
        let body = body.clone();
        move |object: &Object| body(object).as_ref().map(side)
    };
    let (width, height) = (side(Rect::width), side(Rect::height));
    // It grows from its feet, so that it stays on the ground.
    let set_height = move |object: &mut Object, height: f64| {
        let Some(body) = body(object) else { return Ok(()) };
        let factor = height / body.height();
        if !object.piece.resize_factors().is_some_and(|factors| factors.contains(&factor)) {
            return Err("Its scale would be out of range.".to_owned());
        }
        object.piece.resize_about(Point::new(body.center().x, body.y1), factor);
        Ok(())
    };
    let set_width = |object: &mut Object, width: f64| {
        if let Some(player) = player_mut(object) {
            player.body_width = Some(width / player.placement.scale.x.abs());
        }
    };
    let sides = Player::SMALLEST_SIDE..=*limits::COORDINATE.end();
    [
        Property::number("Height", height, set_height).range(sides.clone()),
        Property::number("Body width", width, set_width)
            .range(sides)
            .help("Of the green box, which is what collides"),
    ]
}

fn gait_rows() -> [Property<Object>; 3] {
    let row = |label: &'static str, number: fn(&mut Gait) -> &mut f64| {
        let get = move |object: &Object| Some(*number(&mut { object.piece.player()?.gait }));
        Property::number(label, get, move |object, value| {
            if let Some(player) = player_mut(object) {
                *number(&mut player.gait) = value;
            }
        })
    };
    [
        row("Speed", |it| &mut it.speed).range(Gait::SPEEDS).step(10.0).help("Units a second"),
        row("Jump", |it| &mut it.jump)
            .range(Gait::JUMPS)
            .step(10.0)
            .help("Its height with the key held"),
        row("Gravity", |it| &mut it.gravity_scale)
            .range(Gait::GRAVITY_SCALES)
            .step(0.05)
            .unit("×")
            .help("Compared with a prop's. More makes a jump quicker, and no lower"),
    ]
}

fn animation_rows(ui: &mut Ui, canvas: &mut StageCanvas, id: Id, asset: &Asset) {
    let names = Vec::from_iter(asset.prop.info.animations.iter().map(|it| it.name.as_str()));
    for &during in Move::ALL {
        let Some((_, player)) = selected_player(canvas) else { return };
        let mut left_alone = player.clone();
        let chosen = left_alone.chosen_animations[during as usize].take();
        let usual = left_alone.animation_for(during, &asset.prop).map_or("none", |it| &it.name);
        let usual = format!("By name: {usual}");
        let place = names.iter().position(|name| Some(*name) == chosen.as_deref());
        let options = std::iter::once(usual.as_str()).chain(names.iter().copied());
        let label = during.label();
        let shown = Some(place.map_or(0, |place| place + 1));
        if let Some(choice) = ui.property(label, |ui| ui.dropdown(label, options, shown)) {
            let name = choice.checked_sub(1).map(|place| names[place].into());
            canvas.editor_mut().edit("Set Animation", |edit| {
                if let Some(player) = edit.record(id).and_then(player_mut) {
                    player.chosen_animations[during as usize] = name;
                }
            });
        }
    }
}
