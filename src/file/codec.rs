//! A reader and a writer for one format.
//!
//! A writer's output goes through the reader before it reaches the disk, so the reader's rules are
//! the only validation there is, and a file that Backlot could not open again is never written.

use std::path::Path;

use super::{Error, Loaded, Warning, disk, write_atomically};

/// A file's text, and what was lost or changed on the way to it.
pub struct Written {
    pub text: String,
    pub remarks: Vec<String>,
}

pub struct Codec<T> {
    pub read: fn(&[u8], &Path) -> Result<Loaded<T>, Error>,
    pub write: fn(&T, &Path) -> Written,
}

impl<T> Codec<T> {
    pub fn load(&self, path: &Path) -> Result<Loaded<T>, Error> {
        (self.read)(&disk::read(path)?, path)
    }

    pub fn save(&self, document: &T, path: &Path) -> Result<Vec<Warning>, Error> {
        let Written { text, remarks } = (self.write)(document, path);
        (self.read)(text.as_bytes(), path).map_err(Error::while_saving)?;
        write_atomically(path, |file| file.write_all(text.as_bytes()))?;
        disk::remove_stale_temporaries(path);
        Ok(remarks.into_iter().map(|remark| Warning::new(path, remark)).collect())
    }
}
