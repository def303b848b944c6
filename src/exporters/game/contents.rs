//! The files that a game needs, and where each goes in its data.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::file::{Error, Format, Warning, disk, text};
use crate::inventory::{may_link, visit_links};
use crate::project::{CONTENT, Project, with_slashes};
use crate::types::Types;

pub struct Contents {
    project: Project,
    types: Types,
    /// Each file with its place, in the order that they were found.
    files: Vec<(PathBuf, String)>,
    known: HashMap<PathBuf, usize>,
}

impl Contents {
    pub fn new(project: Project) -> Result<Self, Error> {
        let (types, (files, known)) = (Types::of_project(project.root())?, Default::default());
        Ok(Self { project, types, files, known })
    }

    /// The list grows as files are copied.
    pub fn files(&self) -> &[(PathBuf, String)] {
        &self.files
    }

    /// Adds a file from the top of the project, if it is there.
    pub fn add_setting(&mut self, name: &str) {
        let file = Some(self.project.root().join(name)).filter(|file| file.exists());
        self.files.extend(file.map(|file| (file, name.to_owned())));
    }

    /// Returns its place. All lie below `content/`, which makes the data a project of its own.
    pub fn add(&mut self, file: PathBuf) -> &str {
        let at = *self.known.entry(file.clone()).or_insert(self.files.len());
        if at == self.files.len() {
            let is_content =
                |place: &&Path| place.starts_with(CONTENT) && Project::of(&file) == self.project;
            let place = match self.project.place_of(&file).filter(is_content) {
                Some(place) => with_slashes(place),
                None => {
                    let name = file.file_name().unwrap_or_default().to_string_lossy();
                    format!("{CONTENT}/external/{at}/{}", name.replace('\\', "_"))
                }
            };
            self.files.push((file, place));
        }
        &self.files[at].1
    }

    /// The bytes of `file`, with each document that it names added, and named by its new place.
    /// Play reads no other kind of file, so none is handed out.
    pub fn copy_of(&mut self, file: &Path, warnings: &mut Vec<Warning>) -> Result<Vec<u8>, Error> {
        let bytes = disk::read(file)?;
        if !may_link(file) {
            return Ok(bytes);
        }
        let (text, project, mut links) =
            (text::decode(&bytes, file)?, Project::of(file), Vec::new());
        visit_links(&text, file, &self.types, &mut |link| {
            links.push((link.span, link.reference.to_owned()));
        })?;
        links.sort_by_key(|(span, _)| span.start);

        let (mut copy, mut done, mut spellings) = (String::new(), 0, HashMap::new());
        for (span, reference) in links {
            let spelling = spellings.entry(reference).or_insert_with_key(|reference| {
                let used = project.resolve(reference, file);
                Format::of(&used).ok().filter(|format| *format != Format::World)?;
                if !used.is_file() {
                    let cause = format!("{reference} is missing, and so is not in the game");
                    warnings.push(Warning::new(file, cause));
                    return None;
                }
                Some(serde_json::Value::from(format!("res://{}", self.add(used))).to_string())
            });
            if let Some(spelling) = spelling {
                copy.extend([&text[done..span.start], spelling]);
                done = span.end;
            }
        }
        Ok((copy + &text[done..]).into_bytes())
    }
}
