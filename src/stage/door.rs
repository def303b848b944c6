//! The key by which an area or a marker says which endpoint of a world lies there.

use std::sync::Arc;

use super::reader::{ReadError, Reader};
use crate::file::json::{Fields, Json, ObjectWriter};

/// The side of the square about a marker in which the player is at it.
pub const MARKER_DOOR_SIDE: f64 = 256.0;

const KEY: &str = "endpoint";

pub(super) fn read_endpoint(
    fields: &mut Fields,
    reader: &mut Reader,
) -> Result<Option<Arc<str>>, ReadError> {
    let id = fields.unless_foreign(KEY, reader.notes(), |it| it.or_default(KEY, Json::string))?;
    Ok((!id.is_empty()).then(|| id.into()))
}

pub(super) fn write_endpoint(out: &mut ObjectWriter, endpoint: Option<&str>) {
    if let Some(id) = endpoint {
        out.text(KEY, id);
    }
}
