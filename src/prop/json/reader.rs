//! What reading any part of a `.prop` file needs to know and to count.

use kurbo::Point;

use crate::file::fault::{Budget, Notes, Range, Read};
use crate::file::json::{Fields, Json};
use crate::paint::Style;

pub(super) struct Reader<'n> {
    pub notes: &'n mut Notes,
    /// Whether the file is version 2.0.
    pub is_full: bool,
    /// The material's style, for whatever a shape leaves out.
    pub usual: Style,
    pub objects: Budget,
    pub vertices: Budget,
}

impl Reader<'_> {
    /// Reads a key that Backlot added. In a 1.x file, another program may have put it there.
    pub fn added<'a, T: Default>(
        &mut self,
        fields: &mut Fields<'a>,
        key: &'static str,
        read: impl FnOnce(&mut Fields<'a>, &'static str) -> Read<T>,
    ) -> Read<T> {
        if self.is_full {
            read(fields, key)
        } else {
            fields.unless_foreign(key, self.notes, |fields| read(fields, key))
        }
    }

    /// Reads a plain value under a key that Backlot added, as [`Self::added`] does.
    pub fn added_value<'a, T>(
        &mut self,
        fields: &mut Fields<'a>,
        key: &'static str,
        read: impl FnOnce(Json<'a>) -> Read<T>,
    ) -> Read<Option<T>> {
        self.added(fields, key, |fields, key| fields.optional(key, read))
    }

    pub fn vertex(&mut self, fields: &mut Fields) -> Read<Point> {
        self.vertices.spend(1, fields.json.raw)?;
        fields.xy(Range::Coordinate)
    }
}
