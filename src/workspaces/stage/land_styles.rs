//! The land styles that a project offers.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::graph::Library;
use crate::project::CONTENT;
use crate::ui::Ui;

const EXTENSION: &str = "land";

/// The references of the files in `content/land`, which are listed when first asked for.
#[derive(Default)]
pub struct LandStyles(Option<(PathBuf, Vec<Arc<str>>)>);

/// The reference to a style, or `None` for plain land.
pub type LandStyle = Option<Arc<str>>;

impl LandStyles {
    pub fn folder(library: &Library) -> PathBuf {
        library.project().root().join(CONTENT).join("land")
    }

    pub fn file_changed(&mut self, file: &Path) {
        self.0.take_if(|(folder, _)| file.starts_with(folder));
    }

    fn references(&mut self, library: &Library) -> &[Arc<str>] {
        let folder = Self::folder(library);
        self.0.take_if(|(listed, _)| *listed != folder);
        let (_, references) = self.0.get_or_insert_with(|| {
            let files = fs::read_dir(&folder).into_iter().flatten().flatten().map(|it| it.path());
            let mut references: Vec<Arc<str>> = files
                .filter(|file| {
                    file.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION))
                })
                .map(|file| library.project().reference_to(&file, library.stage_file()).into())
                .collect();
            references.sort();
            (folder, references)
        });
        references
    }

    /// `chosen` is `None` if the selected pieces differ. Returns a new choice.
    pub fn choose(
        &mut self,
        ui: &mut Ui,
        library: &Library,
        chosen: Option<&LandStyle>,
    ) -> Option<LandStyle> {
        let mut styles = vec![None];
        styles.extend(self.references(library).iter().cloned().map(Some));
        styles.extend(chosen.filter(|it| !styles.contains(it)).cloned());
        let place = styles.iter().position(|it| Some(it) == chosen);
        let picked =
            ui.property("Style", |ui| ui.dropdown("Style", styles.iter().map(name), place));
        Some(styles.swap_remove(picked?))
    }
}

fn name(style: &LandStyle) -> String {
    let Some(reference) = style else { return "Plain".to_owned() };
    let stem = Path::new(&**reference).file_stem().unwrap_or_default().to_string_lossy();
    let mut letters = stem.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
