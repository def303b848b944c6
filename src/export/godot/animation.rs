//! A prop's animations as an `AnimationPlayer`, and a placement's as its settings.

use std::collections::{BTreeMap, HashMap};

use super::parts::PartNodes;
use super::scene::{NodeId, ROOT, Scene};
use super::value::{
    Property, Value, dictionary, float, int, list, node_path, numbers, resource, switch, text,
};
use crate::document::Named;
use crate::export::cutout::Cutout;
use crate::export::{Unique, safe_name};
use crate::prop::{Animation, Channel, Ease, Key, Repeat, Track};
use crate::stage::PlacedAnimation;

/// Godot takes two keys that are closer than this share of their time for one.
const INSTANT: f64 = 3e-5;

/// A player has no property for where it starts.
const START_SCRIPT: &str = "extends AnimationPlayer\n\n\nfunc _ready() -> void:\n\
    \x20   play(autoplay)\n    seek(get_meta(\"start\"), true)\n";

pub struct Player {
    pub node: NodeId,
    /// Each animation's name in Godot, its length and how it repeats, by its name in the prop.
    animations: HashMap<String, (String, f64, Repeat)>,
}

impl Player {
    /// `colliders` has each that a part carries, with the place of that part.
    pub fn new(
        scene: &mut Scene,
        cutout: &Cutout,
        nodes: &PartNodes,
        colliders: &[(NodeId, usize)],
    ) -> Self {
        let all = &cutout.source.info.animations;
        // A player leaves alone what an animation has no track for, so each has them all.
        let moved = all.iter().flat_map(|it| cutout.tracks(it));
        let moved = moved.map(|(place, track)| ((place, track.channel as usize), None)).collect();
        let writer = Writer { scene, cutout, nodes, colliders, moved };
        let (mut names, mut animations, mut library) =
            (Unique::default(), HashMap::new(), Vec::new());
        let rest = Animation { repeat: Repeat::Once, ..Animation::new("RESET", 0.001) };
        for (place, animation) in [&rest].into_iter().chain(all).enumerate() {
            let name = names.take(&safe_name(&animation.name));
            library.push((name.clone(), writer.resource(&name, animation)));
            if place > 0 {
                let listed = (name, animation.seconds, animation.repeat);
                animations.entry(animation.name.clone()).or_insert(listed);
            }
        }
        let library = resource("AnimationLibrary", [("_data", dictionary(library))]);
        let mut properties = vec![("libraries", dictionary([("", library)]))];
        // What it moves then gets a speed, and carries what stands on it.
        properties.extend((!colliders.is_empty()).then(|| ("callback_mode_process", int(0))));
        Self { node: scene.add(ROOT, "AnimationPlayer", "AnimationPlayer", properties), animations }
    }

    /// The name in Godot of the prop's animation `name`.
    pub fn name_of(&self, name: &str) -> Option<&str> {
        Some(&self.animations.get(name)?.0)
    }

    /// The properties that make an instance's player play `placed`. `None` if it lacks the animation.
    pub fn playing(&self, placed: &PlacedAnimation) -> Option<Vec<Property>> {
        let (name, seconds, repeat) = self.animations.get(&*placed.name)?;
        let runs_back =
            *repeat == Repeat::PingPong && placed.offset.rem_euclid(2.0 * seconds) > *seconds;
        let speed = if runs_back { -placed.speed } else { placed.speed };
        let mut properties = vec![("autoplay", text(name)), ("speed_scale", float(speed))];
        let start = repeat.playhead(*seconds, placed.offset);
        if start > 0.0 {
            let script = resource("GDScript", [("script/source", text(START_SCRIPT))]);
            properties.extend([("script", script), ("metadata/start", float(start))]);
        }
        Some(properties)
    }
}

struct Writer<'a> {
    scene: &'a Scene,
    cutout: &'a Cutout<'a>,
    nodes: &'a PartNodes<'a>,
    colliders: &'a [(NodeId, usize)],
    /// The place of a part and that of a channel, for all that any animation has a track for.
    moved: BTreeMap<(usize, usize), Option<&'a Track>>,
}

/// The path of a property, and its keys.
enum GodotTrack {
    Bezier(String, Value),
    Steps(String, Vec<(f64, bool)>),
}

impl<'a> Writer<'a> {
    fn resource(&self, name: &str, animation: &'a Animation) -> Value {
        let loop_mode = match animation.repeat {
            Repeat::Once => 0,
            Repeat::Loop => 1,
            Repeat::PingPong => 2,
        };
        let mut properties = vec![
            ("resource_name".to_owned(), text(name)),
            ("length".to_owned(), float(animation.seconds)),
            ("loop_mode".to_owned(), int(loop_mode)),
            ("step".to_owned(), float(animation.frame_rate.recip())),
        ];
        for (number, track) in self.tracks(animation).into_iter().enumerate() {
            let (kind, path, interpolation, keys) = match track {
                GodotTrack::Bezier(path, keys) => ("bezier", path, 1, keys),
                GodotTrack::Steps(path, steps) => ("value", path, 0, step_keys(&steps)),
            };
            let own = [
                ("type", text(kind)),
                ("path", node_path(&path)),
                ("interp", int(interpolation)),
                ("loop_wrap", switch(false)),
                ("keys", keys),
            ];
            properties.extend(own.map(|(key, value)| (format!("tracks/{number}/{key}"), value)));
        }
        resource("Animation", properties)
    }

    fn path(&self, node: NodeId, property: &str) -> String {
        format!("{}:{property}", self.scene.path(ROOT, node))
    }

    fn tracks(&self, animation: &'a Animation) -> Vec<GodotTrack> {
        let mut moved = self.moved.clone();
        for (place, track) in self.cutout.tracks(animation) {
            moved.entry((place, track.channel as usize)).or_default().get_or_insert(track);
        }
        let joints = self.cutout.rig.joints();
        let visible = |place: usize| moved.get(&(place, Channel::Visible as usize)).copied();
        // When all of some parts are shown, and when not.
        let shown = |places: &[usize]| {
            let keys = places.iter().filter_map(|it| visible(*it)?).flat_map(|it| it.keys.iter());
            let within = keys.map(|key| key.at).filter(|at| (0.0..=animation.seconds).contains(at));
            let mut times = Vec::from_iter(within.chain([0.0]));
            times.sort_by(f64::total_cmp);
            let shows = |place: &usize, time| {
                let keyed = visible(*place).flatten().and_then(|track| track.value_at(time));
                keyed.map_or(!joints[*place].hidden, |value| value != 0.0)
            };
            let steps = times.into_iter().map(|at| (at, places.iter().all(|it| shows(it, at))));
            let mut steps = Vec::from_iter(steps);
            steps.dedup_by_key(|step| step.1);
            steps
        };

        let mut tracks = Vec::new();
        for (&(place, channel), track) in &moved {
            let (channel, position) = (Channel::ALL[channel], self.nodes.position(place));
            let (property, shift, factor) = match channel {
                Channel::X => ("position:x", position.x, 1.0),
                Channel::Y => ("position:y", position.y, 1.0),
                Channel::Rotation => ("rotation", 0.0, 1.0),
                Channel::ScaleX => ("scale:x", 0.0, 1.0),
                Channel::ScaleY => ("scale:y", 0.0, 1.0),
                Channel::Opacity => ("modulate:a", 0.0, joints[place].opacity),
                Channel::Visible => ("visible", 0.0, 1.0),
            };
            let at_rest = [Key::new(0.0, channel.rest(), Ease::Linear)];
            let keys = track.map_or(&at_rest[..], |track| &track.keys);
            for path in self.nodes.of(place).iter().map(|node| self.path(*node, property)) {
                tracks.push(if channel == Channel::Visible {
                    GodotTrack::Steps(path, shown(&[place]))
                } else {
                    let points = bezier_points(keys, animation.seconds);
                    GodotTrack::Bezier(path, bezier_keys(&points, shift, factor))
                });
            }
        }
        for (node, place) in self.colliders {
            let around = Vec::from_iter(self.cutout.lineage(Some(*place)));
            if around.iter().any(|place| visible(*place).is_some()) {
                let steps = shown(&around).into_iter().map(|(at, shows)| (at, !shows));
                tracks.push(GodotTrack::Steps(self.path(*node, "disabled"), steps.collect()));
            }
        }
        tracks
    }
}

/// Continuous, though it never eases: Godot plays a discrete track backwards with each key's value on
/// the wrong side of it.
fn step_keys(steps: &[(f64, bool)]) -> Value {
    dictionary([
        ("times", numbers("PackedFloat32Array", steps.iter().map(|step| step.0))),
        ("transitions", numbers("PackedFloat32Array", steps.iter().map(|_| 1.0))),
        ("update", int(0)),
        ("values", list(steps.iter().map(|step| switch(step.1)))),
    ])
}

/// A key of a Bézier track. Its handles are seconds and values, relative to it.
#[derive(Clone, Copy, Default)]
struct BezierPoint {
    at: f64,
    value: f64,
    before: [f64; 2],
    after: [f64; 2],
}

/// The very same curve. A jump takes an instant, which ends at its key.
fn bezier_points(keys: &[Key], length: f64) -> Vec<BezierPoint> {
    let flat = |at, value| BezierPoint { at, value, ..BezierPoint::default() };
    let mut points = Vec::from_iter(keys.iter().take(1).map(|key| flat(key.at, key.value)));
    for [from, to] in keys.array_windows() {
        let (span, rise, last) = (to.at - from.at, to.value - from.value, points.len() - 1);
        let (mut point, early) = (flat(to.at, to.value), to.at - INSTANT * to.at.abs().max(1.0));
        match from.ease {
            _ if early <= from.at => {
                let floor = last.checked_sub(1).map_or(f64::MIN, |it| points[it].at);
                points[last].at = early.max(floor).min(points[last].at);
            }
            Ease::Linear => {}
            Ease::Hold => points.push(flat(early, from.value)),
            Ease::Curve([x1, y1, x2, y2]) => {
                points[last].after = [x1 * span, y1 * rise];
                point.before = [(x2 - 1.0) * span, (y2 - 1.0) * rise];
            }
        }
        points.push(point);
    }
    // Godot eases towards a key past the end only if two others are not past it.
    if points.iter().take(2).any(|point| point.at > length) {
        let BezierPoint { at, value, .. } = points[0];
        points.splice(..0, [2.0, 1.0].map(|earlier| flat(at.min(0.0) - earlier, value)));
    }
    points
}

fn bezier_keys(points: &[BezierPoint], shift: f64, factor: f64) -> Value {
    let values = points.iter().flat_map(|&BezierPoint { value, before, after, .. }| {
        [shift + factor * value, before[0], factor * before[1], after[0], factor * after[1]]
    });
    dictionary([
        ("handle_modes", numbers("PackedInt32Array", points.iter().map(|_| 0.0))),
        ("points", numbers("PackedFloat32Array", values)),
        ("times", numbers("PackedFloat32Array", points.iter().map(|it| it.at))),
    ])
}
