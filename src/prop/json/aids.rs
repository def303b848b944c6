//! The `drawing_aids` key: guides, symmetry, the reference image and snap switches.

use kurbo::Rect;

use crate::document::Named;
use crate::file::fault::{Range, Read};
use crate::file::json::Layout::Inline;
use crate::file::json::{Fields, Json, ObjectWriter};
use crate::prop::{Aids, Guide, Reference};

pub const KEY: &str = "drawing_aids";

pub fn read(fields: &mut Fields) -> Read<Aids> {
    Ok(Aids {
        guides: fields.parts("guides", read_guide)?,
        symmetry: fields.part("symmetry", read_guide)?,
        reference: fields.part("reference", read_reference)?,
        snaps_off: fields.or_default("snaps_off", |list| list.list(Json::string))?,
    })
}

fn read_guide(fields: &mut Fields) -> Read<Guide> {
    Ok(Guide {
        orientation: fields.required("orientation", Json::named)?,
        at: fields.required_number("at", Range::Coordinate)?,
    })
}

fn read_reference(fields: &mut Fields) -> Read<Reference> {
    Ok(Reference {
        file: fields.required("file", Json::string)?,
        place: Rect::from_points(
            fields.required_point("from", Range::Coordinate)?,
            fields.required_point("to", Range::Coordinate)?,
        ),
        opacity: fields.number("opacity", Range::Fraction)?.unwrap_or(1.0),
    })
}

pub fn write(out: &mut ObjectWriter, aids: &Aids) {
    if !aids.guides.is_empty() {
        out.parts("guides", [Inline, Inline], &aids.guides, write_guide);
    }
    if let Some(axis) = &aids.symmetry {
        out.part("symmetry", |out| write_guide(out, axis));
    }
    if let Some(Reference { file, place, opacity }) = &aids.reference {
        out.part("reference", |out| {
            out.text("file", file);
            out.point("from", place.origin());
            out.point("to", (place.x1, place.y1).into());
            out.number("opacity", *opacity);
        });
    }
    if !aids.snaps_off.is_empty() {
        out.key("snaps_off").list(Inline, &aids.snaps_off, |list, id| list.text(id));
    }
}

fn write_guide(out: &mut ObjectWriter, guide: &Guide) {
    out.text("orientation", guide.orientation.id());
    out.number("at", guide.at);
}
