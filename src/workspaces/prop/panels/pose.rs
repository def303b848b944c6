//! The inspector of the Animate mode.

use crate::document::{Named, limits};
use crate::editor::common;
use crate::prop::{Channel, Ease};
use crate::ui::{Edit, Retime, Tone, Ui};
use crate::workspaces::prop::animator::value_of;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::{animations, keys};
use crate::workspaces::prop::names::part_name;
use crate::workspaces::prop::tool_kind::ToolKind;

const MOST_FRAMES: f64 = 1e6;
/// A straight line, with its handles where they can be taken hold of.
const STRAIGHT: [f64; 4] = [0.25, 0.25, 0.75, 0.75];

pub fn pose_inspector(ui: &mut Ui, canvas: &mut PropCanvas) {
    let title = match canvas.animator().parts() {
        [] => canvas.animation().name.clone(),
        [part] => canvas.info().parts.get(part).map_or("Missing part", part_name).to_owned(),
        parts => format!("{} parts", parts.len()),
    };
    ui.inspector(&title, |ui| {
        if canvas.tool() == ToolKind::Bend {
            ui.section("Bending", |ui| bending_rows(ui, canvas));
        }
        if !canvas.animator().parts().is_empty() {
            ui.section("Pose", |ui| pose_rows(ui, canvas));
        }
        if !canvas.animator().keys().is_empty() {
            ui.section("Keys", |ui| {
                time_row(ui, canvas);
                ease_rows(ui, canvas);
            });
        }
        ui.section("Animation", |ui| animation_rows(ui, canvas));
        ui.folded_section("Onion skins", |ui| onion_rows(ui, canvas));
    });
}

fn bending_rows(ui: &mut Ui, canvas: &mut PropCanvas) {
    let settings = &mut canvas.animator_mut().settings;
    let joints = ui.property("Joints", |ui| {
        ui.number("Joints", settings.most_joints as f64).range(1.0..=32.0).whole().show()
    });
    settings.most_joints =
        joints.and_then(Edit::value).map_or(settings.most_joints, |it| it as usize);
    let bending = &mut settings.bending;
    bending.keeps_end_angle ^=
        ui.toggle("The end keeps its angle", bending.keeps_end_angle).is_some();
    bending.flips ^= ui.toggle("Fold the other way", bending.flips).is_some();
}

/// `None` where the selected parts differ.
fn shared_value(canvas: &PropCanvas, channel: Channel) -> Option<f64> {
    let (parts, animation) = (&canvas.info().parts, canvas.animation());
    let selected = canvas.animator().parts().iter();
    common(selected.map(|id| value_of(parts, animation, (id, channel), canvas.playhead())))?
}

fn channel_field(ui: &mut Ui, canvas: &mut PropCanvas, channel: Channel) {
    let (prefix, unit, factor) = match channel {
        Channel::X => ("X", "", 1.0),
        Channel::Y => ("Y", "", 1.0),
        Channel::Rotation => ("", "°", 1_f64.to_degrees()),
        Channel::ScaleX => ("X", "%", 100.0),
        Channel::ScaleY => ("Y", "%", 100.0),
        Channel::Opacity | Channel::Visible => ("", "%", 100.0),
    };
    let range = if channel == Channel::Opacity { 0.0..=100.0 } else { limits::COORDINATE };
    let field = ui.number(channel.label(), shared_value(canvas, channel).map(|it| it * factor));
    if let Some(edit) = field.prefix(prefix).unit(unit).range(range).decimals(1).show() {
        keys::set_channel(canvas, channel, edit.map(|value| value / factor));
    }
}

fn pose_rows(ui: &mut Ui, canvas: &mut PropCanvas) {
    if canvas.animator().parts().iter().any(|id| canvas.info().parts.get(id).is_none()) {
        ui.banner(
            Tone::Warning,
            "The prop has no such part. Cut its keys and paste them on another.",
        );
    }
    let rows: [(&str, &[Channel]); 4] = [
        ("Position", &[Channel::X, Channel::Y]),
        ("Rotation", &[Channel::Rotation]),
        ("Scale", &[Channel::ScaleX, Channel::ScaleY]),
        ("Opacity", &[Channel::Opacity]),
    ];
    for (label, channels) in rows {
        ui.property(label, |ui| {
            for channel in channels {
                channel_field(ui, canvas, *channel);
            }
        });
    }
    let is_visible = shared_value(canvas, Channel::Visible).map(|value| value != 0.0);
    if let Some(shows) = ui.toggle("Visible", is_visible) {
        keys::set_channel(canvas, Channel::Visible, Edit::Commit(shows.into()));
    }
    let (set, shown) = keys::swap_set(canvas);
    let names = set.iter().filter_map(|id| canvas.info().parts.get(id)).map(part_name);
    if !set.is_empty()
        && let Some(place) = ui.property("Swap to", |ui| ui.dropdown("Swap to", names, shown))
    {
        keys::swap_to(canvas, place);
    }
}

/// The first frame moves the selected keys, and the last stretches them.
fn time_row(ui: &mut Ui, canvas: &mut PropCanvas) {
    let [first, last] = canvas.animator().shown_keys().span(canvas.animation()).unwrap_or_default();
    ui.property(if first < last { "Frames" } else { "Frame" }, |ui| {
        let field = ui.number("First frame", first).range(0.0..=MOST_FRAMES);
        if let Some(to) = field.whole().show() {
            keys::retime(canvas, to, |[first, _], to| Retime::shifting(to - first));
        }
        if first < last
            && let Some(to) =
                ui.number("Last frame", last).prefix("to").min(first + 1.0).whole().show()
        {
            keys::retime(canvas, to, |[first, last], to| {
                Retime::stretching(first, (to - first) / (last - first))
            });
        }
    });
}

fn ease_rows(ui: &mut Ui, canvas: &mut PropCanvas) {
    let eases = canvas.animator().shown_keys().keys(canvas.animation()).map(|key| key.ease);
    let ease = common(eases).flatten();
    let preset = ease.map(|ease| Ease::PRESETS.iter().position(|it| it.2 == ease));
    let custom = (preset == Some(None)).then_some("Custom");
    let labels = Ease::PRESETS.iter().map(|it| it.1).chain(custom);
    let chosen = preset.map(|place| place.unwrap_or(Ease::PRESETS.len()));
    let picked = ui.property("Easing", |ui| ui.dropdown("Easing", labels, chosen));
    if let Some(preset) = picked.and_then(|place| Ease::PRESETS.get(place).copied()) {
        keys::set_ease(canvas, Edit::Commit(preset.2));
    }
    let curve = match ease {
        Some(Ease::Hold) => return,
        Some(Ease::Curve(curve)) => curve,
        _ => STRAIGHT,
    };
    let mut edit = ui.easing_curve("Easing curve", curve);
    for (label, first) in [("Leaving", 0), ("Arriving", 2)] {
        ui.property(label, |ui| {
            for (place, axis, range) in [(first, "X", 0.0..=1.0), (first + 1, "Y", -10.0..=10.0)] {
                let name = format!("{label} {axis}");
                let field = ui.number(&name, curve[place]).prefix(axis).range(range).step(0.01);
                let with =
                    |value| std::array::from_fn(|at| if at == place { value } else { curve[at] });
                edit = field.decimals(2).show().map(|typed| typed.map(with)).or(edit);
            }
        });
    }
    if let Some(edit) = edit {
        keys::set_ease(canvas, edit.map(Ease::Curve));
    }
}

fn animation_rows(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.property("Name", |ui| {
        let typed = ui.text_field("Animation name", canvas.animation().name.as_str()).show();
        if let Some(Err(cause)) =
            typed.and_then(Edit::committed).map(|it| animations::rename(canvas, &it))
        {
            ui.refuse(cause);
        }
    });
    let length = ui.property("Length", |ui| {
        let field = ui.number("Length", canvas.frames().length()).unit("frames");
        field.range(1.0..=MOST_FRAMES).whole().show()
    });
    if let Some(length) = length {
        animations::set_length(canvas, length);
    }
    let stretches = &mut canvas.animator_mut().settings.stretches_keys;
    *stretches ^= ui.toggle("Keys stretch with the length", *stretches).is_some();
    let rate = ui.property("Frame rate", |ui| {
        ui.number("Frame rate", canvas.animation().frame_rate).unit("fps").range(1.0..=240.0).show()
    });
    if let Some(rate) = rate {
        canvas.edit_animation("Set Frame Rate", rate, |it, _, rate| it.frame_rate = rate);
    }
    let repeat =
        ui.property("Repeat", |ui| ui.dropdown_of("Repeat", Some(canvas.animation().repeat)));
    if let Some(repeat) = repeat {
        canvas
            .edit_animation("Set Repeat", Edit::Commit(repeat), |it, _, repeat| it.repeat = repeat);
    }
}

fn onion_rows(ui: &mut Ui, canvas: &mut PropCanvas) {
    let settings = &mut canvas.animator_mut().settings;
    settings.shows_onion_skins ^=
        ui.toggle("Show onion skins", settings.shows_onion_skins).is_some();
    let count = ui.property("Each side", |ui| {
        ui.number("Skins on each side", f64::from(settings.onion_skins))
            .range(1.0..=5.0)
            .whole()
            .show()
    });
    settings.onion_skins = count.and_then(Edit::value).map_or(settings.onion_skins, |it| it as u32);
    let apart = ui.property("Apart", |ui| {
        let field = ui.number("Frames between skins", settings.frames_between_skins);
        field.unit("frames").range(1.0..=60.0).whole().show()
    });
    settings.frames_between_skins =
        apart.and_then(Edit::value).unwrap_or(settings.frames_between_skins);
}
