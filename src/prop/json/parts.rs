//! The `parts` key, and the keys by which other things say which part they are in.

use super::reader::Reader;
use crate::document::limits;
use crate::file::fault::{Fault, Range, Read, excerpt};
use crate::file::json::Layout::{Block, Inline};
use crate::file::json::{Fields, Json, ObjectWriter};
use crate::prop::{Part, PartId, Parts};

pub fn read(reader: &mut Reader, list: Json) -> Read<Parts> {
    let (mut parts, mut parents) = (Parts::default(), Vec::new());
    list.each(|item| {
        reader.objects.spend(1, item.raw)?;
        let mut fields = item.fields()?;
        let id = fields.required("id", |json| {
            let id = json.text()?;
            if parts.get(&id).is_some() {
                let cause = format!("two parts have the id \"{}\"", excerpt(&id));
                return Err(Fault::invalid(json.raw, cause));
            }
            Ok(id.into())
        })?;
        let parent = fields.take("parent")?;
        parents.push(parent);
        parts.push(Part {
            id,
            name: fields.or_default("name", Json::string)?,
            parent: parent.map(Json::text).transpose()?.map(PartId::from),
            pivot: fields.point("pivot", Range::Coordinate)?,
            opacity: fields.number("opacity", Range::Fraction)?.unwrap_or(1.0),
            hidden: fields.or_default("hidden", Json::boolean)?,
            locked: fields.or_default("locked", Json::boolean)?,
            number: None,
            extra: fields.finish()?,
        });
        Ok(())
    })?;
    for parent in parents.iter().flatten() {
        named(&parts, *parent)?;
    }
    check_nesting(&parts, &parents)?;
    Ok(parts)
}

/// `parents` has the place in the file of each part's parent.
fn check_nesting(parts: &Parts, parents: &[Option<Json>]) -> Read<()> {
    let is_deep = |part: &&Part| parts.lineage(Some(&part.id)).nth(limits::NESTING).is_some();
    let Some(deep) = parts.iter().find(is_deep) else { return Ok(()) };
    let at = |part: &Part| parts.place_of(&part.id).and_then(|it| parents[it]).map(|it| it.raw);
    // A walk of more steps than there are parts has ended up inside a circle.
    let (part, cause) = match parts.lineage(Some(&deep.id)).nth(parts.len()) {
        Some(inside) => {
            let circle = parts.lineage(Some(&inside.id)).take(parts.len());
            let first = circle.min_by_key(|part| parts.place_of(&part.id)).unwrap_or(inside);
            (first, format!("the part \"{}\" is its own ancestor", excerpt(&first.id)))
        }
        None => (deep, format!("parts are over the nesting limit of {} levels", limits::NESTING)),
    };
    Err(Fault::invalid(at(part).unwrap_or_default(), cause))
}

fn named(parts: &Parts, json: Json) -> Read<PartId> {
    let id = json.text()?;
    let missing = || Fault::invalid(json.raw, format!("no part has the id \"{}\"", excerpt(&id)));
    parts.get(&id).map(|part| part.id.clone()).ok_or_else(missing)
}

/// The part that an anchor, a collision shape or a shape names.
pub fn read_owner(reader: &Reader, fields: &mut Fields) -> Read<Option<PartId>> {
    reader.since_3(fields, "part", |id| named(&reader.parts, id))
}

/// A shape's own part: its innermost numbered group, which lies in the part that it names.
pub fn read_groups(reader: &mut Reader, fields: &mut Fields) -> Read<Option<PartId>> {
    let mut part = read_owner(reader, fields)?;
    let numbers = reader.added_value(fields, "in_groups", |list| list.list(number))?;
    for number in numbers.unwrap_or_default() {
        let before = reader.parts.len();
        part = Some(reader.groups.group(&mut reader.parts, part, number));
        reader.group_count.spend(reader.parts.len() - before, fields.json.raw)?;
    }
    Ok(part)
}

fn number(json: Json) -> Read<u32> {
    u32::try_from(json.integer()?).map_err(|_| json.expected("the number of a group"))
}

pub fn write(root: &mut ObjectWriter, parts: &[Part]) {
    root.key("parts").list(Block, parts, |list, part| {
        list.object(Inline, &part.extra, |out| {
            out.text("id", &part.id);
            out.text("name", &part.name);
            if let Some(parent) = &part.parent {
                out.text("parent", parent);
            }
            if let Some(pivot) = part.pivot {
                out.point("pivot", pivot);
            }
            if part.opacity != 1.0 {
                out.number("opacity", part.opacity);
            }
            out.flag("hidden", part.hidden);
            out.flag("locked", part.locked);
        });
    });
}
