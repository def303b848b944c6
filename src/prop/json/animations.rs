//! The `animations` key.

use std::collections::HashSet;
use std::sync::Arc;

use super::reader::Reader;
use crate::document::Named;
use crate::file::fault::{Fault, Range, Read, excerpt};
use crate::file::json::Layout::{Block, Inline};
use crate::file::json::{Json, ObjectWriter};
use crate::prop::{Animation, Channel, Ease, Key, PartId, Track};

pub const KEY: &str = "animations";

pub fn read(reader: &mut Reader, list: Json) -> Read<Vec<Animation>> {
    let mut names = HashSet::new();
    list.list(|json| {
        let animation = read_animation(reader, json)?;
        if !names.insert(animation.name.clone()) {
            let name = excerpt(&animation.name);
            let cause = format!("two animations have the name \"{name}\"; the first is played");
            reader.notes.warn(json.raw, cause);
        }
        Ok(animation)
    })
}

fn read_animation(reader: &mut Reader, json: Json) -> Read<Animation> {
    reader.objects.spend(1, json.raw)?;
    let mut fields = json.fields()?;
    let mut animation = Animation::new(
        fields.required("name", Json::string)?,
        fields.required_number("seconds", Range::Positive)?,
    );
    animation.repeat = fields.or_default("repeat", Json::named)?;
    if let Some(rate) = fields.number("frame_rate", Range::Positive)? {
        animation.frame_rate = rate;
    }
    let mut seen = HashSet::new();
    fields.or_default("tracks", |tracks| {
        tracks.each(|json| {
            match read_track(reader, json)? {
                Some(track) => {
                    if !seen.insert((track.part.clone(), track.channel)) {
                        let cause = "an earlier track has this part and property, and is played";
                        reader.notes.warn(json.raw, cause);
                    }
                    animation.tracks.push(track);
                }
                None => animation.unknown_tracks.push(Arc::new(json.value()?)),
            }
            Ok(())
        })
    })?;
    animation.extra = fields.finish()?;
    Ok(animation)
}

/// `None`, with a warning, for the track of a property that Backlot does not know.
fn read_track(reader: &mut Reader, json: Json) -> Read<Option<Track>> {
    reader.objects.spend(1, json.raw)?;
    let mut fields = json.fields()?;
    let channel = match fields.required("property", Ok)?.named() {
        Ok(channel) => channel,
        Err(fault) => {
            reader.notes.add(fault.and("the track is kept, but not played"));
            return Ok(None);
        }
    };
    let part = fields.required("part", |json| {
        let id = json.text()?;
        Ok(reader.parts.get(&id).map(|part| part.id.clone()).unwrap_or_else(|| {
            let cause = format!("no part has the id \"{}\"", excerpt(&id));
            reader
                .notes
                .add(Fault::invalid(json.raw, cause).and("the track is kept, but not played"));
            PartId::from(id)
        }))
    })?;
    let keys = fields.or_default("keys", |keys| keys.list(|key| read_key(reader, channel, key)))?;
    let mut track = Track { part, channel, keys: Arc::new(keys), extra: fields.finish()? };
    track.sort();
    Ok(Some(track))
}

fn read_key(reader: &mut Reader, channel: Channel, json: Json) -> Read<Key> {
    reader.vertices.spend(1, json.raw)?;
    let mut fields = json.fields()?;
    Ok(Key {
        at: fields.required_number("at", Range::Coordinate)?,
        value: fields.required("value", |value| match value.boolean() {
            Ok(shows) if channel == Channel::Visible => Ok(f64::from(shows)),
            _ if channel == Channel::Visible => Ok(f64::from(value.number(Range::Finite)? != 0.0)),
            _ => value.number(Range::Coordinate),
        })?,
        ease: fields.or_default("ease", read_ease)?,
        extra: fields.finish()?,
    })
}

fn read_ease(json: Json) -> Read<Ease> {
    let expected = || json.expected("\"hold\", \"linear\" or a list of four numbers");
    if let Ok(name) = json.text() {
        let name = name.trim().replace('_', "-");
        let preset = Ease::PRESETS.iter().find(|it| it.0.eq_ignore_ascii_case(&name));
        return preset.map(|it| it.2).ok_or_else(expected);
    }
    if !json.raw.starts_with('[') {
        return Err(expected());
    }
    let mut ranges = [Range::Fraction, Range::Coordinate].repeat(2).into_iter();
    let numbers = json.list(|number| number.number(ranges.next().ok_or_else(expected)?))?;
    numbers.try_into().map(Ease::Curve).map_err(|_| expected())
}

pub fn write(root: &mut ObjectWriter, animations: &[Animation]) {
    root.key(KEY).list(Block, animations, |list, animation| {
        list.object(Block, &animation.extra, |out| {
            out.text("name", &animation.name);
            out.number("seconds", animation.seconds);
            out.text("repeat", animation.repeat.id());
            if animation.frame_rate != Animation::USUAL_FRAME_RATE {
                out.number("frame_rate", animation.frame_rate);
            }
            let unknown = animation.unknown_tracks.iter().map(Err);
            let tracks = animation.tracks.iter().map(Ok).chain(unknown);
            out.key("tracks").list(Block, tracks, |list, track| match track {
                Ok(track) => list.object(Inline, &track.extra, |out| write_track(out, track)),
                Err(unknown) => list.unknown(Inline, unknown),
            });
        });
    });
}

fn write_track(out: &mut ObjectWriter, track: &Track) {
    out.text("part", &track.part);
    out.text("property", track.channel.id());
    out.key("keys").list(Block, track.keys.iter().enumerate(), |list, (place, key)| {
        list.object(Inline, &key.extra, |out| {
            out.number("at", key.at);
            if track.channel == Channel::Visible {
                out.key("value").literal(key.value != 0.0);
            } else {
                out.number("value", key.value);
            }
            let eases = place + 1 < track.keys.len() && track.channel != Channel::Visible;
            match key.ease {
                Ease::Linear if !eases => {}
                Ease::Linear => out.text("ease", "linear"),
                Ease::Hold => out.text("ease", "hold"),
                Ease::Curve(curve) => out.key("ease").list(Inline, curve, |it, n| it.number(n)),
            }
        });
    });
}
