//! What earlier exports wrote in a folder. By it an export spares the user's changes, and finds its
//! files whose source is gone.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Folder;
use crate::file::text::hex;
use crate::file::{Error, Warning};
use crate::project::{Project, with_slashes};

const FILE_NAME: &str = ".backlot-export.json";

pub struct Ledger {
    project: Project,
    /// The entries of files, by their places in the folder.
    files: BTreeMap<String, Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    hash: String,
    /// The place in the project of the document that it was made from, unless several share it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<String>,
}

impl Ledger {
    /// One that is damaged knows no file, and so has a copy kept of each that it replaces.
    pub fn read(folder: &Folder, project: Project) -> Self {
        let files = folder.read(FILE_NAME).and_then(|bytes| serde_json::from_slice(&bytes).ok());
        Self { project, files: files.unwrap_or_default() }
    }

    pub fn knows(&self, name: &str) -> bool {
        self.files.contains_key(name)
    }

    pub fn is_as_written(&self, name: &str, bytes: &[u8]) -> bool {
        self.files.get(name).is_some_and(|entry| entry.hash == hash(bytes))
    }

    /// The warning tells what became of a file that was in the way.
    pub fn write(
        &mut self,
        folder: &mut Folder,
        name: &str,
        bytes: &[u8],
        source: Option<&Path>,
    ) -> Result<Option<Warning>, Error> {
        let (path, new_hash, mut warning) = (folder.root().join(name), hash(bytes), None);
        let is_in_the_way = |old: &Vec<u8>| hash(old) != new_hash && !self.is_as_written(name, old);
        if let Some(old) = folder.read(name).filter(is_in_the_way) {
            if self.knows(name) {
                let cause = "was changed since it was exported, and is kept as it is; \
                    delete it to get a new one";
                return Ok(Some(Warning::new(&path, cause)));
            }
            let mut copy = format!("{name}.bak");
            while folder.would_replace(&copy, &old) {
                copy += ".bak";
            }
            folder.write_unlisted(&copy, &old)?;
            let cause = format!("no export is known to have written it; what it held is in {copy}");
            warning = Some(Warning::new(&path, cause));
        }
        folder.write(name, bytes)?;
        let source = source.map(|file| self.project.normalize(file));
        let source = source.and_then(|file| self.project.place_of(&file).map(with_slashes));
        self.files.insert(name.to_owned(), Entry { hash: new_hash, source });
        Ok(warning)
    }

    /// Saves it, and warns of each file whose source is gone.
    pub fn close(mut self, folder: &Folder, warnings: &mut Vec<Warning>) -> Result<(), Error> {
        self.files.retain(|name, _| folder.root().join(name).exists());
        for (name, entry) in &self.files {
            let is_gone = |source: &&String| !self.project.root().join(source).exists();
            if let Some(source) = entry.source.as_ref().filter(is_gone) {
                let cause = format!("its source {source} is gone; delete it if nothing uses it");
                warnings.push(Warning::new(&folder.root().join(name), cause));
            }
        }
        let text = format!("{:#}\n", serde_json::json!(self.files));
        folder.write_unlisted(FILE_NAME, text.as_bytes()).map(drop)
    }
}

/// A hash of `bytes` without carriage returns, which Git adds on Windows.
fn hash(bytes: &[u8]) -> String {
    let mut hash = Sha256::new();
    for run in bytes.split(|byte| *byte == b'\r') {
        hash.update(run);
    }
    hex(&hash.finalize()[..12])
}
