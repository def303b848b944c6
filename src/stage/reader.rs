//! What the kinds of piece share when they read themselves from a file.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};

use kurbo::{Point, Size};

use crate::document::Named;
use crate::file::fault::{Budget, Fault, Notes, Range, Read, excerpt};
use crate::file::json::{Fields, Json, PointKeys, Version, read_subpath};
use crate::motifs::{Finish, names_a_file};
use crate::path::Subpath;
use crate::prop::Recolor;

/// Why a piece was not read.
pub enum ReadError {
    /// The file is damaged, and cannot be opened.
    Damaged(Fault),
    /// The object may well be another program's. It is kept as an unknown one.
    Foreign(Fault),
}

impl ReadError {
    pub fn into_fault(self) -> Fault {
        match self {
            Self::Damaged(fault) | Self::Foreign(fault) => fault,
        }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self::Damaged(fault)
    }
}

/// The state that lasts from one object to the next.
pub struct Reader {
    notes: Notes,
    /// Paths, names and types, each stored once however many objects repeat it.
    shared: HashSet<Arc<str>>,
    recolors: HashSet<Arc<Recolor>>,
    file: FileFacts,
}

/// What the readers of one file have in common, on whichever core they run.
#[derive(Clone)]
pub struct FileFacts {
    version: Version,
    vertices: Arc<Mutex<Budget>>,
}

impl FileFacts {
    pub fn new(version: Version) -> Self {
        Self { version, vertices: Arc::new(Mutex::new(Budget::vertices())) }
    }
}

impl Reader {
    pub fn new(file: &FileFacts) -> Self {
        let (notes, shared, recolors) = Default::default();
        Self { notes, shared, recolors, file: file.clone() }
    }

    /// Whether the file has version 2.0 or later. In older files, its keys and types are other
    /// programs'.
    pub fn is_version_2(&self) -> bool {
        self.file.version >= (2, 0)
    }

    pub fn subpath(&mut self, fields: &mut Fields) -> Read<Subpath> {
        let mut vertices = self.file.vertices.lock().unwrap_or_else(PoisonError::into_inner);
        read_subpath(fields, PointKeys::ALL, &mut vertices, &mut self.notes)
    }

    pub fn share_recolor(&mut self, recolor: Recolor) -> Arc<Recolor> {
        self.recolors.get(&recolor).cloned().unwrap_or_else(|| {
            let recolor = Arc::new(recolor);
            self.recolors.insert(recolor.clone());
            recolor
        })
    }

    pub fn notes(&mut self) -> &mut Notes {
        &mut self.notes
    }

    pub fn into_notes(self) -> Notes {
        self.notes
    }

    /// The reference to a prop's file.
    pub fn asset(&mut self, fields: &mut Fields) -> Read<Arc<str>> {
        Ok(self.reference(&fields.required("asset_id", Json::text)?))
    }

    pub fn reference(&mut self, path: &str) -> Arc<str> {
        if path.contains('\\') { self.share(&path.replace('\\', "/")) } else { self.share(path) }
    }

    /// A built-in id, or a reference to a prop. Any other id is kept, with a warning.
    pub fn finish<B: Named>(&mut self, value: Json) -> Read<Finish<B>> {
        let id = value.text()?;
        if let Some(builtin) = B::from_id(&id) {
            return Ok(builtin.into());
        }
        if names_a_file(&id) {
            return Ok(Finish::Custom(self.share(&id.replace('\\', "/"))));
        }
        if !self.shared.contains(&*id) {
            let known = Vec::from_iter(B::ALL.iter().map(|it| it.id())).join(", ");
            let cause = format!(
                "unknown finish {}: expected a prop's file or one of {known}; it is kept, and shown as a placeholder",
                excerpt(value.raw)
            );
            self.notes.warn(value.raw, cause);
        }
        Ok(Finish::Custom(self.share(&id)))
    }

    pub fn share(&mut self, text: &str) -> Arc<str> {
        self.shared.get(text).cloned().unwrap_or_else(|| {
            let text = Arc::<str>::from(text);
            self.shared.insert(text.clone());
            text
        })
    }
}

pub fn position(fields: &mut Fields) -> Read<Point> {
    fields.required_point("position", Range::Coordinate)
}

pub fn size(fields: &mut Fields) -> Read<Size> {
    Ok(fields.required_point("size", Range::Positive)?.to_vec2().to_size())
}
