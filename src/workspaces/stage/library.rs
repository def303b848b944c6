//! The library panel: the project's props as cards, to pick or to drag in.

use std::path::Path;
use std::sync::Arc;

use super::brush::Paint;
use super::catalog::{Catalog, Listing};
use super::{StageWorkspace, Tool};
use crate::document::named;
use crate::editor::{Action, Files};
use crate::ui::{Card, GalleryEvent, Icon, Tone, Ui};
use crate::workspaces::thumbnails::Thumbnails;

named! {
    /// What a card becomes on the stage.
    Shelf {
        Scenery = "scenery" "Scenery",
        Props = "props" "Props",
    }
}

/// The label of each chip, and the tag that it stands for.
const TAGS: [(&str, &str); 5] = [
    ("Nature", "nature"),
    ("Buildings", "buildings"),
    ("Walls", "walls"),
    ("Roads", "roads"),
    ("Objects", "objects"),
];

#[derive(Clone, Copy, Default, PartialEq)]
enum Chip {
    #[default]
    All,
    Tag(&'static str),
    Unsorted,
}

impl Chip {
    fn admits(self, listing: &Listing) -> bool {
        let has = |tag: &str| listing.tags.iter().any(|own| own == tag);
        match self {
            Self::All => true,
            Self::Tag(tag) => has(tag),
            Self::Unsorted => !TAGS.iter().any(|(_, tag)| has(tag)),
        }
    }
}

/// Cards under a search field and tag chips.
#[derive(Default)]
pub(super) struct Browser {
    pub shelf: Shelf,
    chip: Chip,
    query: String,
}

impl Browser {
    pub fn of(shelf: Shelf) -> Self {
        Self { shelf, ..Self::default() }
    }

    /// Returns the reference of a card that was picked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        catalog: &Catalog,
        thumbnails: &mut Thumbnails,
        chosen: Option<&str>,
        draggable: bool,
    ) -> Option<Arc<str>> {
        let all = catalog.listings().unwrap_or_default().iter();
        let mut found: Vec<&Listing> =
            all.filter(|listing| listing.collides || self.shelf == Shelf::Scenery).collect();
        let (is_bare, has_unsorted) =
            (found.is_empty(), found.iter().any(|it| Chip::Unsorted.admits(it)));
        self.filters(ui, has_unsorted);
        let query = self.query.trim().to_lowercase();
        found.retain(|listing| self.chip.admits(listing) && fits(listing, &query));
        if found.is_empty() {
            let (icon, title, advice) = match catalog.listings() {
                None => (Icon::Images, "Looking for artwork", "It is in content/props."),
                Some(_) if is_bare => (
                    Icon::Images,
                    "Nothing here yet",
                    "Make artwork, or put props in content/props.",
                ),
                Some(_) => (Icon::SearchX, "Nothing fits", "Try fewer letters, or All."),
            };
            ui.empty_state(icon, title, advice);
            return None;
        }
        let card = |index: usize| {
            let Listing { name, file, reference, .. } = found[index];
            let card =
                Card::new(name).picture(thumbnails.get(file)).selected(chosen == Some(reference));
            if draggable { card.draggable(&**reference) } else { card }
        };
        // Each search and chip starts at the top.
        let gallery = |ui: &mut Ui| ui.gallery("Cards", found.len()).card_width(78.0).show(card);
        match ui.scope((&query, found.len()), gallery)? {
            GalleryEvent::Pick(index) | GalleryEvent::Open(index) => {
                Some(found[index].reference.clone())
            }
            GalleryEvent::Menu(_) => None,
        }
    }

    fn filters(&mut self, ui: &mut Ui, has_unsorted: bool) {
        let tags = TAGS.map(|(label, tag)| (label, Chip::Tag(tag)));
        let unsorted =
            (has_unsorted || self.chip == Chip::Unsorted).then_some(("Unsorted", Chip::Unsorted));
        let chips: Vec<_> = [("All", Chip::All)].into_iter().chain(tags).chain(unsorted).collect();
        ui.group(super::panels::inset(ui), |ui| {
            ui.search("Search the library", &mut self.query);
            let pressed =
                ui.chips("Tags", chips.iter().map(|(label, chip)| (label, *chip == self.chip)));
            self.chip = pressed.map_or(self.chip, |index| chips[index].1);
        });
    }
}

fn fits(listing: &Listing, query: &str) -> bool {
    query.split_whitespace().all(|word| {
        listing.name.to_lowercase().contains(word)
            || listing
                .file
                .file_stem()
                .is_some_and(|it| it.to_string_lossy().to_lowercase().contains(word))
            || listing.tags.iter().any(|tag| tag.starts_with(word))
    })
}

impl StageWorkspace {
    pub(super) fn library_page(&mut self, ui: &mut Ui) {
        let shelf = ui.group(super::panels::inset(ui), |ui| {
            ui.choice_of("Place as", Some(self.browser.shelf))
        });
        if let Some(shelf) = shelf {
            self.change_shelf(shelf);
        }
        let in_hand = self.paint.as_ref().filter(|_| self.tool == Tool::Brush);
        let chosen = in_hand.map(|paint| &*paint.reference);
        if let Some(reference) =
            self.browser.show(ui, &self.catalog, &mut self.thumbnails, chosen, true)
        {
            self.take_brush(reference);
        }
        ui.padded(|ui| {
            self.command_button(ui, "Make artwork", Icon::PencilRuler, Action::MakeArtwork, true)
        });
    }

    /// The card in hand changes shelf too, if it is on both.
    fn change_shelf(&mut self, shelf: Shelf) {
        let listings = self.catalog.listings().unwrap_or_default();
        let is_on_shelf = |paint: &Paint| {
            shelf == Shelf::Scenery
                || listings.iter().any(|it| it.collides && it.reference == paint.reference)
        };
        self.paint = self.paint.take().filter(is_on_shelf).map(|paint| Paint { shelf, ..paint });
        self.browser.shelf = shelf;
    }

    fn take_brush(&mut self, reference: Arc<str>) {
        self.with_library(|library| library.load(&reference).map(drop));
        self.paint = Some(Paint { reference, shelf: self.browser.shelf });
        self.set_tool(Tool::Brush);
    }

    /// Puts artwork that was just saved on the brush, and shows its card.
    pub fn place_as_scenery(&mut self, file: &Path) {
        match self.load_artwork(file) {
            Ok(reference) => {
                let name = super::art::asset_name(&reference, "", self.library()).to_owned();
                let is_listed = file.parent() == Some(self.catalog.folder());
                self.browser = Browser {
                    query: if is_listed { name } else { String::new() },
                    ..Browser::default()
                };
                self.take_brush(reference);
            }
            Err(cause) => self.editor.tell(Tone::Warning, format!("It cannot be placed. {cause}")),
        }
    }

    /// Reads `file` afresh. Returns the reference to it, or why it cannot be shown.
    pub(super) fn load_artwork(&mut self, file: &Path) -> Result<Arc<str>, String> {
        self.file_changed(&crate::project::normalize(file));
        let library = self.library();
        let reference: Arc<str> = library.project().reference_to(file, library.stage_file()).into();
        self.with_library(|library| library.load(&reference).map(drop));
        self.library()
            .trouble(&reference)
            .map_or(Ok(reference.clone()), |cause| Err(cause.to_owned()))
    }
}
