//! The animation that a placement plays, and its keys in a file.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::reader::Reader;
use crate::file::fault::{Fault, Range, Read};
use crate::file::json::{Fields, Json, ObjectWriter};

const NAME: &str = "animation";
const SPEED: &str = "animation_speed";
const OFFSET: &str = "animation_offset";
pub const KEYS: [&str; 3] = [NAME, SPEED, OFFSET];

#[derive(Clone, Debug, PartialEq)]
pub struct PlacedAnimation {
    /// The prop may have no animation of this name, and then stays at rest.
    pub name: Arc<str>,
    /// A negative one runs it backwards.
    pub speed: f64,
    /// How many of its own seconds it has run when the stage starts.
    pub offset: f64,
}

impl PlacedAnimation {
    pub const SPEEDS: RangeInclusive<f64> = -1000.0..=1000.0;

    pub fn new(name: impl Into<Arc<str>>) -> Self {
        Self { name: name.into(), speed: 1.0, offset: 0.0 }
    }

    /// The animation's own time, `seconds` after the stage started.
    pub fn time_after(&self, seconds: f64) -> f64 {
        self.offset + self.speed * seconds
    }
}

pub fn read(fields: &mut Fields, reader: &mut Reader) -> Read<Option<Arc<PlacedAnimation>>> {
    if !reader.is_version_2() {
        return Ok(None);
    }
    read_keys(fields, reader).map_err(Fault::under_own_key)
}

fn read_keys(fields: &mut Fields, reader: &mut Reader) -> Read<Option<Arc<PlacedAnimation>>> {
    let name = fields.optional(NAME, Json::text)?;
    let speed = fields.optional(SPEED, |json| match json.number(Range::Finite)? {
        speed if PlacedAnimation::SPEEDS.contains(&speed) => Ok(speed),
        speed => Err(Fault::invalid(json.raw, format!("must be within ±1000, but is {speed}"))),
    })?;
    let offset = fields.number(OFFSET, Range::Coordinate)?;
    let Some(name) = name else {
        if speed.or(offset).is_some() {
            let cause = "a speed or an offset without an \"animation\" is dropped";
            reader.notes().warn(fields.json.raw, cause);
        }
        return Ok(None);
    };
    let (speed, offset) = (speed.unwrap_or(1.0), offset.unwrap_or(0.0));
    Ok(Some(Arc::new(PlacedAnimation { name: reader.share(&name), speed, offset })))
}

pub fn write(out: &mut ObjectWriter, animation: Option<&PlacedAnimation>) {
    let Some(PlacedAnimation { name, speed, offset }) = animation else { return };
    out.text(NAME, name);
    if *speed != 1.0 {
        out.number(SPEED, *speed);
    }
    if *offset != 0.0 {
        out.number(OFFSET, *offset);
    }
}
