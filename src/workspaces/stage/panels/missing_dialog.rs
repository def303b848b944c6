//! The dialog that lists missing artwork once, when a stage is opened.

use crate::editor::Editing;
use crate::stage::Piece;
use crate::ui::Ui;
use crate::workspaces::stage::assets::piece_name;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::missing::show_missing;

pub struct MissingDialog {
    /// Empty if nothing is missing, and once the user has answered.
    paragraphs: Vec<String>,
    has_only_prefabs: bool,
}

impl MissingDialog {
    pub fn new(canvas: &StageCanvas) -> Self {
        const MOST_NAMED: usize = 5;
        type Test = fn(&Piece) -> bool;
        let (library, missing) = (canvas.library(), canvas.editor().art().missing());
        let pieces = || missing.iter().filter_map(|id| canvas.piece(*id));
        let mut paragraphs = Vec::new();
        let kinds: [(Test, _, _); 3] = [
            (Piece::is_scenery, "Scenery without its artwork", "A marker keeps the place of each."),
            (
                |it| !it.is_scenery() && it.prefab().is_none(),
                "Props without their file",
                "They take no part in play until it is found.",
            ),
            (|it| it.prefab().is_some(), "Prefabs that cannot be placed", "Select one to see why."),
        ];
        for (is_of_kind, what, fate) in kinds {
            let mut names: Vec<&str> =
                pieces().filter(|it| is_of_kind(it)).map(|it| piece_name(it, library)).collect();
            let count = names.len();
            names.sort_unstable();
            names.dedup();
            let more = if names.len() > MOST_NAMED { " and more" } else { "" };
            names.truncate(MOST_NAMED);
            if count > 0 {
                paragraphs.push(format!("{what}: {count} ({}{more}). {fate}", names.join(", ")));
            }
        }
        Self { paragraphs, has_only_prefabs: pieces().all(|it| it.prefab().is_some()) }
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &mut StageCanvas) {
        if self.paragraphs.is_empty() {
            return;
        }
        let (title, show) = if self.has_only_prefabs {
            ("Some prefabs cannot be placed", "Show why")
        } else {
            ("Some artwork was not found", "Show scenery")
        };
        let dialog = ui.dialog(title, false);
        let answer = dialog.button("Later", false).primary(show, true).show(|ui| {
            for paragraph in &self.paragraphs {
                ui.paragraph(paragraph);
            }
        });
        if let Some(shows_scenery) = answer {
            self.paragraphs.clear();
            if shows_scenery {
                show_missing(canvas);
            }
        }
    }
}
