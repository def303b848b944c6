//! The values that worlds and Journey graphs spell alike.

use crate::file::fault::{Budget, Fault, Range, Read};
use crate::file::json::{Fields, Json};
use crate::rules::{Condition, read_list};
use crate::world::{DEFAULT_TILE_SIZE, Tile};

/// The key in a Journey graph of an endpoint's type, since its `type` is socket, anchor or lift.
pub const ENDPOINT_TYPE: &str = "typeName";

/// An id, or a reference to one.
pub fn id<T: for<'a> From<&'a str>>(fields: &mut Fields, key: &str) -> Read<T> {
    fields.required(key, |json| match &*json.text()? {
        "" => Err(Fault::invalid(json.raw, "an id must not be empty")),
        id => Ok(id.into()),
    })
}

/// Empty text counts as absent.
pub fn optional_text(fields: &mut Fields, key: &str) -> Read<Option<String>> {
    Ok(fields.optional(key, Json::string)?.filter(|text| !text.is_empty()))
}

pub fn metres(fields: &mut Fields, key: &str) -> Read<f64> {
    Ok(fields.number(key, Range::Positive)?.unwrap_or(DEFAULT_TILE_SIZE))
}

pub fn whole(json: Json) -> Read<i32> {
    let number = json.integer()?;
    Range::Coordinate.check(number as f64, json.raw).map(|_| number as i32)
}

pub fn tile(json: Json) -> Read<Tile> {
    let not_a_pair = || Fault::layout(json.raw, "a tile is two whole numbers, as in [3, -1]");
    if !json.raw.starts_with('[') {
        return Err(not_a_pair());
    }
    let mut tile = [0; 2];
    let mut axes = tile.iter_mut();
    json.each(|item| {
        *axes.next().ok_or_else(not_a_pair)? = whole(item)?;
        Ok(())
    })?;
    if axes.next().is_some() { Err(not_a_pair()) } else { Ok(tile) }
}

/// Tiles count towards the limit on vertices.
pub fn tiles(fields: &mut Fields, budget: &mut Budget) -> Read<Vec<Tile>> {
    fields.or_default("tiles", |list| {
        list.list(|item| budget.spend(1, item.raw).and_then(|()| tile(item)))
    })
}

pub fn tags(fields: &mut Fields) -> Read<Vec<String>> {
    fields.or_default("tags", |list| list.list(Json::string))
}

/// The keys that [`restrictions`] takes.
pub const RESTRICTION_KEYS: [&str; 2] = ["one_way", "requires"];

/// A connection's `one_way` and `requires`. In older files they are other programs'.
pub fn restrictions(fields: &mut Fields, is_version_2: bool) -> Read<(bool, Vec<Condition>)> {
    if !is_version_2 {
        return Ok(Default::default());
    }
    let one_way = fields.or_default("one_way", Json::boolean)?;
    Ok((one_way, read_list(fields, "requires", Condition::from_stored)?))
}

/// The items of several lists, counted first so that too many are refused before any is read.
pub fn lists<'a, const N: usize>(
    root: &mut Fields<'a>,
    keys: [&str; N],
) -> Read<[Vec<Json<'a>>; N]> {
    let (mut lists, mut budget) = ([const { Vec::new() }; N], Budget::objects());
    for (items, key) in lists.iter_mut().zip(keys) {
        *items = root
            .or_default(key, |list| list.list(|item| budget.spend(1, item.raw).map(|()| item)))?;
    }
    Ok(lists)
}
