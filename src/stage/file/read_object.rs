//! One object of a stage.

use std::collections::HashSet;
use std::sync::Arc;

use kurbo::{Point, Rect, Size, Vec2};

use super::{ARTWORK, BACKGROUND_GROUND, BOUNDS, EXACT_SIZE, PROP, STICKMAN, TERRAIN, WALL};
use crate::document::{Extra, limits};
use crate::file::fault::{Fault, Notes, Range, Read, excerpt};
use crate::file::json::{Fields, Json};
use crate::motifs::TerrainKind;
use crate::paint::Color;
use crate::stage::{
    Artwork, BackgroundGround, Object, Piece, PlacedProp, Placement, Stickman, Terrain, Wall,
};

const PLAIN_WALL: Color = Color::rgb(0xD9C7A3);

#[derive(Default)]
pub struct Reader {
    pub notes: Notes,
    /// Paths, names and types, each stored once however many objects repeat it.
    shared: HashSet<Arc<str>>,
}

impl Reader {
    pub fn object(&mut self, json: Json) -> Read<Object> {
        let mut fields = json.fields()?;
        let file_id = fields.or_default("file_id", Json::text)?.into();
        let type_name = fields.required("type", Json::text)?;
        let piece = match self.piece(&type_name, &mut fields)? {
            Ok(piece) => piece,
            Err(why) => {
                self.notes.add(why.and("the object is kept as it is, and shown as a marker"));
                fields = json.fields()?;
                fields.take("file_id")?;
                fields.take("type")?;
                let position = fields.peek("position").map(|it| it.fields()?.xy(Range::Coordinate));
                let position = position.and_then(Result::ok);
                Piece::Unknown { type_name: self.share(&type_name), position }
            }
        };
        Ok(Object { file_id, piece, extra: fields.finish()? })
    }

    /// The inner error says why an object that may well be sound is not understood.
    fn piece(&mut self, type_name: &str, fields: &mut Fields) -> Read<Result<Piece, Fault>> {
        let is = |id: &str| id.eq_ignore_ascii_case(type_name.trim());
        let ours_alone = if is(WALL) {
            return self.wall(fields).map(Ok);
        } else if is(ARTWORK) {
            return self.artwork(fields).map(Ok);
        } else if is(TERRAIN) {
            return match fields.required("asset_id", Json::named) {
                Ok(kind) => terrain(kind, fields).map(Ok),
                Err(fault) => Ok(Err(fault)),
            };
        } else if is(PROP) {
            self.prop(fields)
        } else if is(STICKMAN) {
            self.stickman(fields)
        } else if is(BACKGROUND_GROUND) {
            background_ground(fields)
        } else {
            let cause = format!("unknown object type \"{}\"", excerpt(type_name));
            Err(Fault::layout(fields.json.raw, cause))
        };
        match ours_alone {
            Err(fault) if !fault.is_layout => Err(fault),
            piece => Ok(piece),
        }
    }

    fn wall(&mut self, fields: &mut Fields) -> Read<Piece> {
        if let Some(rotation) = fields.peek("rotation")
            && rotation.number(Range::Finite).is_ok_and(|angle| angle != 0.0)
        {
            self.notes.warn(rotation.raw, "walls never rotate, so this has no effect");
        }
        let offset = fields.point("motif_origin_offset", Range::Finite)?;
        Ok(Piece::Wall(Wall {
            position: position(fields)?,
            size: size(fields)?,
            finish: fields.or_default("finish_id", Json::named)?,
            tint: fields.optional("color", Json::tint)?.unwrap_or(PLAIN_WALL.into()),
            motif_origin_offset: offset.unwrap_or_default().to_vec2(),
        }))
    }

    fn artwork(&mut self, fields: &mut Fields) -> Read<Piece> {
        let placement = placement(fields, Range::Positive)?;
        let Vec2 { x, y } = placement.scale;
        if ![x, y].iter().all(|factor| limits::ARTWORK_SCALE.contains(factor)) {
            self.notes.warn(fields.json.raw, "the scale is outside the usual 0.01 to 100");
        }
        let last_known_bounds = bounds(fields).unwrap_or_else(|fault| {
            self.notes.add(fault.and("these cached bounds are ignored"));
            None
        });
        let display_name = fields.or_default("display_name", Json::text)?;
        Ok(Piece::Artwork(Box::new(Artwork {
            asset: self.asset(fields)?,
            display_name: self.share(&display_name),
            depth: fields.or_default("depth", Json::named)?,
            placement,
            last_known_bounds,
        })))
    }

    fn prop(&mut self, fields: &mut Fields) -> Read<Piece> {
        let draw_order = fields.or_default("draw_order", |order| match order.integer()? {
            order @ -1..=1 => Ok(order as i8),
            _ => Err(order.expected("-1, 0 or 1")),
        })?;
        Ok(Piece::Prop(Box::new(PlacedProp {
            asset: self.asset(fields)?,
            role: fields.or_default("role", Json::named)?,
            placement: placement(fields, Range::Coordinate)?,
            draw_order,
        })))
    }

    fn stickman(&mut self, fields: &mut Fields) -> Read<Piece> {
        let position = position(fields)?;
        let route = fields.unless_foreign("route", &mut self.notes, |fields| {
            fields.parts("route", |place| place.xy(Range::Coordinate))
        })?;
        Ok(Piece::Stickman(Stickman { position, route }))
    }

    fn asset(&mut self, fields: &mut Fields) -> Read<Arc<str>> {
        let path = fields.required("asset_id", Json::text)?;
        Ok(self.share(&if path.contains('\\') { path.replace('\\', "/").into() } else { path }))
    }

    fn share(&mut self, text: &str) -> Arc<str> {
        self.shared.get(text).cloned().unwrap_or_else(|| {
            let text = Arc::<str>::from(text);
            self.shared.insert(text.clone());
            text
        })
    }
}

fn terrain(kind: TerrainKind, fields: &mut Fields) -> Read<Piece> {
    // Ramps and steps show no finish, and older programs leave theirs blank.
    let finish = fields.or_default("finish_id", |id| match id.raw {
        "\"\"" if kind != TerrainKind::Ground => Ok(Default::default()),
        _ => id.named(),
    })?;
    Ok(Piece::Terrain(Terrain { kind, placement: placement(fields, Range::Coordinate)?, finish }))
}

fn background_ground(fields: &mut Fields) -> Read<Piece> {
    Ok(Piece::BackgroundGround(BackgroundGround {
        position: position(fields)?,
        size: size(fields)?,
        finish: fields.or_default("finish_id", Json::named)?,
    }))
}

fn position(fields: &mut Fields) -> Read<Point> {
    fields.required_point("position", Range::Coordinate)
}

fn size(fields: &mut Fields) -> Read<Size> {
    Ok(fields.required_point("size", Range::Positive)?.to_vec2().to_size())
}

fn placement(fields: &mut Fields, scales: Range) -> Read<Placement> {
    let scale = fields.part("scale", |scale| match scale.xy(scales)? {
        Point { x: 0.0, .. } | Point { y: 0.0, .. } => {
            Err(Fault::invalid(scale.json.raw, "must not be zero"))
        }
        scale => Ok(scale.to_vec2()),
    })?;
    Ok(Placement {
        position: position(fields)?,
        rotation: fields.number("rotation", Range::Finite)?.unwrap_or(0.0),
        scale: scale.unwrap_or(Vec2::new(1.0, 1.0)),
        flip_x: fields.or_default("flip_x", Json::boolean)?,
    })
}

fn bounds(fields: &mut Fields) -> Read<Option<Rect>> {
    let read = |bounds: &mut Fields| {
        Ok((position(bounds)?, bounds.required_point("size", Range::Length)?.to_vec2()))
    };
    let Some((corner, size)) = fields.part(BOUNDS, read)? else { return Ok(None) };
    let far = corner + size;
    if far - corner != size {
        let mut exact = Extra::default();
        exact.insert("x", size.x.into());
        exact.insert("y", size.y.into());
        fields.extra.set_within(EXACT_SIZE, vec![exact]);
    }
    Ok(Some(Rect::new(corner.x, corner.y, far.x, far.y)))
}
