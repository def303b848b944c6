//! Pointing out artwork whose file is missing.

use kurbo::{Point, RoundedRect, Vec2};

use super::StageWorkspace;
use super::art::{StageArt, name_of};
use super::panels::Page;
use crate::document::Id;
use crate::editor::{Arrange, Editor, Overlay, Pointer};
use crate::graph::Probe;
use crate::paint::Color;
use crate::stage::Piece;
use crate::ui::{TextStyle, Ui};

/// What is said once, on opening a stage.
pub(super) struct Summary(Vec<String>);

impl Summary {
    pub fn of(editor: &Editor<StageArt>) -> Option<Self> {
        const MOST_NAMED: usize = 5;
        let StageArt { library, missing, .. } = editor.art();
        let pieces =
            || missing.iter().filter_map(|id| Some(&editor.document().objects.get(*id)?.piece));
        let mut paragraphs = Vec::new();
        for (scenery, what, fate) in [
            (true, "Scenery without its artwork", "A marker keeps the place of each."),
            (false, "Props without their file", "They take no part in play until it is found."),
        ] {
            let mut names: Vec<&str> = pieces()
                .filter(|it| it.is_scenery() == scenery)
                .map(|it| name_of(it, library))
                .collect();
            let count = names.len();
            names.sort_unstable();
            names.dedup();
            let more = if names.len() > MOST_NAMED { " and more" } else { "" };
            names.truncate(MOST_NAMED);
            if count > 0 {
                paragraphs.push(format!("{what}: {count} ({}{more}). {fate}", names.join(", ")));
            }
        }
        (!paragraphs.is_empty()).then_some(Self(paragraphs))
    }
}

impl StageWorkspace {
    pub(super) fn is_missing(&self, id: Id) -> bool {
        self.editor.art().missing.contains(&id)
    }

    pub(super) fn summary_dialog(&mut self, ui: &mut Ui) {
        let Some(Summary(paragraphs)) = &self.missing_summary else { return };
        let dialog = ui.dialog("Some artwork was not found", false);
        let answer = dialog.button("Later", false).primary("Show scenery", true).show(|ui| {
            paragraphs.iter().for_each(|paragraph| ui.paragraph(paragraph));
        });
        if let Some(show) = answer {
            self.missing_summary = None;
            if show {
                self.show_missing();
            }
        }
    }

    /// Opens the list at Needs artwork, and goes to the first that does.
    pub(super) fn show_missing(&mut self) {
        self.page = Page::Objects;
        self.search_objects(String::new());
        let missing = || self.editor.art().missing.iter().copied();
        let scenery = missing().find(|id| self.piece(*id).is_some_and(Piece::is_scenery));
        if let Some(id) = scenery.or(missing().next()) {
            self.choose_by_name(id);
            self.bring_into_view(id);
        }
    }

    /// Missing artwork whose badge is under the pointer. The badge answers in every tool that picks.
    pub(super) fn badge_at(&self, pointer: &Pointer) -> Option<Id> {
        let area = Probe::around(pointer.at, self.reach, pointer.pixel).area;
        let mut near = self.editor.graph().touching(area).map(|(id, _)| id);
        near.find(|id| self.badge_of(*id).is_some_and(|badge| area.contains(badge)))
    }

    fn badge_of(&self, id: Id) -> Option<Point> {
        self.object(id).filter(|object| self.is_missing(id) && object.is_within_reach())?;
        Some(self.bounds_of(id)?.center())
    }
}

/// Captions the badges in view, as long as there are few enough to read.
pub(super) fn paint(workspace: &StageWorkspace, overlay: &mut Overlay) {
    const MOST_SEARCHED: usize = 1000;
    const MOST_CAPTIONED: usize = 24;
    let (missing, view) = (&workspace.editor.art().missing, overlay.camera.visible());
    let ids: Vec<Id> = match missing.len() {
        0..=MOST_SEARCHED => missing.iter().copied().collect(),
        _ => {
            workspace.editor.graph().touching(view).take(MOST_SEARCHED).map(|(id, _)| id).collect()
        }
    };
    let badges =
        ids.into_iter().filter_map(|id| workspace.badge_of(id)).filter(|at| view.contains(*at));
    let badges: Vec<Point> = badges.take(MOST_CAPTIONED + 1).collect();
    let opacity = workspace.library().marker_opacity();
    for badge in badges.iter().filter(|_| badges.len() <= MOST_CAPTIONED) {
        let lettering = overlay.stamps.text("Artwork not found", TextStyle::SMALL);
        let padding = Vec2::new(6.0, 2.0);
        let size = lettering.size + (padding * 2.0).to_size();
        let corner =
            (overlay.camera.to_screen(*badge) + Vec2::new(-size.width / 2.0, 20.0)).round();
        let plate = RoundedRect::from_origin_size(corner, size, 4.0);
        overlay.screen().fill_shape(&plate, Color::rgba(0x17181CD9).faded(opacity));
        lettering.draw(
            &mut overlay.screen(),
            corner + padding,
            Color::rgb(0xF2F4F7).faded(opacity),
        );
    }
}
