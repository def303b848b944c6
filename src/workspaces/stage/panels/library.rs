//! The library panel: the project's props as cards, to pick or to drag in.

use std::path::Path;
use std::sync::Arc;

use super::type_cards::TypeCards;
use crate::document::Named;
use crate::editor::{Action, Editing, Services, too_few_selected};
use crate::inventory::duplicate;
use crate::ui::{Icon, Tone, Ui};
use crate::workspaces::stage::art::lookup::with_library;
use crate::workspaces::stage::assets::asset_name;
use crate::workspaces::stage::browser::{Browser, CardEvent};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::catalog::{Catalog, Shelf, prefabs_folder, props_folder};
use crate::workspaces::stage::operations::artwork::{
    NO_PLACEMENT, edit_file, propose, reload_artwork, select_placements,
};
use crate::workspaces::stage::operations::clipboard::has_copyable;
use crate::workspaces::stage::operations::colors::has_placement;
use crate::workspaces::stage::operations::prefabs::{NO_COPY, can_place, replace_prefab};
use crate::workspaces::stage::operations::sky::add_to_sky;
use crate::workspaces::stage::state::defaults::BrushAsset;
use crate::workspaces::stage::tool_kind::ToolKind;
use crate::workspaces::stage::widgets::{command_button, inset};
use crate::workspaces::thumbnails::Thumbnails;

const CARD_MENU: &str = "Card";

pub struct LibraryPanel {
    catalog: Catalog,
    prefabs: Catalog,
    thumbnails: Thumbnails,
    browser: Browser,
    type_cards: TypeCards,
    /// Whether the types show in place of the browser's shelf.
    shows_types: bool,
    /// The reference of the card whose menu was opened last.
    menu_card: Option<Arc<str>>,
}

impl LibraryPanel {
    pub fn new(canvas: &StageCanvas, services: &Services) -> Self {
        Self {
            catalog: Catalog::new(props_folder(canvas.library()), canvas.library(), &services.jobs),
            prefabs: Catalog::new(
                prefabs_folder(canvas.library()),
                canvas.library(),
                &services.jobs,
            ),
            thumbnails: Thumbnails::new(services),
            browser: Browser::default(),
            type_cards: TypeCards::default(),
            shows_types: false,
            menu_card: None,
        }
    }

    pub fn shelf(&self) -> Shelf {
        self.browser.shelf()
    }

    /// The folders whose props and prefabs the panel has cards for.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.catalog.folders().chain(self.prefabs.folders())
    }

    /// Takes in what the background jobs have finished.
    pub fn poll(&mut self) {
        self.catalog.poll();
        self.prefabs.poll();
        self.thumbnails.poll();
    }

    pub fn file_changed(&mut self, canvas: &mut StageCanvas, file: &Path) {
        self.catalog.file_changed(file);
        self.prefabs.file_changed(file);
        self.thumbnails.forget(file);
        reload_artwork(canvas, file);
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &mut StageCanvas) {
        self.shelf_choice(ui, canvas);
        if self.shows_types {
            return self.type_cards.show(ui, canvas, &mut self.thumbnails);
        }
        let cards = match canvas.tool() {
            ToolKind::Brush => canvas.defaults().brush.as_slice(),
            ToolKind::Scatter => &canvas.defaults().scattered,
            _ => &[],
        };
        let chosen = Vec::from_iter(cards.iter().map(|card| &*card.reference));
        let shows_prefabs = self.shelf() == Shelf::Prefabs;
        let catalog = if shows_prefabs { &self.prefabs } else { &self.catalog };
        match self.browser.show(ui, catalog, &mut self.thumbnails, &chosen, true) {
            Some(CardEvent::Pick(reference)) if canvas.tool() == ToolKind::Scatter => {
                self.toggle_scattered(canvas, reference)
            }
            Some(CardEvent::Pick(reference)) if canvas.tool() == ToolKind::Sky => {
                add_to_sky(canvas, reference, None)
            }
            Some(CardEvent::Pick(reference)) => self.load_brush(canvas, reference),
            Some(CardEvent::Menu(reference)) => {
                self.menu_card = Some(reference);
                ui.open_context_menu(CARD_MENU);
            }
            None => {}
        }
        ui.context_menu(CARD_MENU, |ui| self.card_items(ui, canvas));
        ui.padded(|ui| {
            if shows_prefabs {
                ui.disabled_by((!has_copyable(canvas)).then(|| too_few_selected(1)), |ui| {
                    command_button(
                        ui,
                        canvas,
                        "Make a prefab…",
                        Icon::Component,
                        Action::MakePrefab,
                    )
                });
            } else {
                command_button(ui, canvas, "Make artwork", Icon::PencilRuler, Action::MakeArtwork);
            }
        });
    }

    /// The types come after the shelves, in a project that has any.
    fn shelf_choice(&mut self, ui: &mut Ui, canvas: &mut StageCanvas) {
        let has_types = !canvas.types().all().is_empty();
        self.shows_types &= has_types;
        let labels = Shelf::ALL.iter().map(|it| it.label()).chain(has_types.then_some("Types"));
        let shelf = Shelf::ALL.iter().position(|it| *it == self.shelf() && !self.shows_types);
        let chosen = shelf.unwrap_or(Shelf::ALL.len());
        if let Some(at) = ui.group(inset(ui), |ui| ui.choice("Place as", labels, chosen)) {
            self.shows_types = at == Shelf::ALL.len();
            if let Some(shelf) = Shelf::ALL.get(at) {
                self.change_shelf(canvas, *shelf);
            }
        }
    }

    /// Shows the same cards in another browser. Returns the reference of one that was picked.
    pub fn show_in(&mut self, ui: &mut Ui, browser: &mut Browser) -> Option<Arc<str>> {
        match browser.show(ui, &self.catalog, &mut self.thumbnails, &[], false)? {
            CardEvent::Pick(reference) => Some(reference),
            CardEvent::Menu(_) => None,
        }
    }

    fn card_items(&mut self, ui: &mut Ui, canvas: &mut StageCanvas) {
        let Some(reference) = self.menu_card.clone() else { return };
        let file = canvas.library().project().resolve(&reference, canvas.library().stage_file());
        if ui.item("Place").icon(Icon::Brush).clicked() {
            self.load_brush(canvas, reference.clone());
        }
        let is_prefab = self.shelf() == Shelf::Prefabs;
        if !is_prefab && ui.item("Put in the Sky").icon(Icon::Cloud).clicked() {
            add_to_sky(canvas, reference.clone(), None);
        }
        let why_not = if is_prefab {
            (!canvas.summary().has_prefabs).then_some(NO_COPY)
        } else {
            (!has_placement(canvas)).then_some(NO_PLACEMENT)
        };
        let are_several = canvas.editor().selection.len() > 1;
        let label =
            if are_several { "Use for the Selected Pieces" } else { "Use for the Selected Piece" };
        if ui.disabled_by(why_not, |ui| ui.item(label).icon(Icon::Replace).clicked()) {
            let replace = if is_prefab { replace_prefab } else { propose };
            replace(canvas, reference);
        }
        let why_not = canvas.editor().why_busy();
        if ui.disabled_by(why_not, |ui| {
            ui.item("Select on the Stage").icon(Icon::MousePointer2).clicked()
        }) {
            select_placements(canvas, &file, self.shelf());
        }
        ui.separator();
        if ui
            .item(if is_prefab { "Edit Prefab" } else { "Edit Drawing" })
            .icon(Icon::Pencil)
            .clicked()
        {
            edit_file(canvas, file.clone(), self.shelf() == Shelf::Scenery);
        }
        if ui.item("Duplicate").icon(Icon::CopyPlus).clicked() {
            match duplicate(&file) {
                Ok(copy) => self.file_changed(canvas, &copy),
                Err(error) => canvas.editor_mut().tell(Tone::Error, error.to_string()),
            }
        }
    }

    /// The card on the brush changes shelf too, if it is on both.
    fn change_shelf(&mut self, canvas: &mut StageCanvas, shelf: Shelf) {
        let listings = self.catalog.listings().unwrap_or_default();
        let is_on_shelf = |asset: &BrushAsset| {
            (shelf == Shelf::Scenery && asset.shelf != Shelf::Prefabs)
                || listings
                    .iter()
                    .any(|it| it.shelves.contains(&shelf) && it.reference == asset.reference)
        };
        let brush = &mut canvas.defaults_mut().brush;
        *brush = brush.take().filter(is_on_shelf).map(|asset| BrushAsset {
            shelf,
            model: None,
            ..asset
        });
        self.browser.set_shelf(shelf);
    }

    fn card(&self, canvas: &mut StageCanvas, reference: Arc<str>) -> BrushAsset {
        if self.shelf() == Shelf::Prefabs {
            can_place(canvas, &reference);
        } else {
            with_library(canvas.editor_mut(), |library| library.load(&reference).map(drop));
        }
        BrushAsset::new(reference, self.shelf())
    }

    fn toggle_scattered(&self, canvas: &mut StageCanvas, reference: Arc<str>) {
        let card = self.card(canvas, reference);
        let set = &mut canvas.defaults_mut().scattered;
        match set.iter().position(|it| it.reference == card.reference) {
            Some(place) => drop(set.remove(place)),
            None => set.push(card),
        }
    }

    fn load_brush(&self, canvas: &mut StageCanvas, reference: Arc<str>) {
        canvas.defaults_mut().brush = Some(self.card(canvas, reference));
        canvas.defaults_mut().type_id = None;
        canvas.set_tool(ToolKind::Brush);
    }

    /// Puts artwork that was just saved on the brush, and shows its card.
    pub fn place_as_scenery(&mut self, canvas: &mut StageCanvas, file: &Path) {
        match self.load_artwork(canvas, file) {
            Ok(reference) => {
                let name = asset_name(&reference, "", canvas.library());
                let is_listed = file.starts_with(self.catalog.folder());
                self.browser = Browser::searching(if is_listed { name } else { "" }.to_owned());
                self.shows_types = false;
                self.load_brush(canvas, reference);
            }
            Err(cause) => {
                canvas.editor_mut().tell(Tone::Warning, format!("It cannot be placed. {cause}"))
            }
        }
    }

    /// Reads `file` afresh. Returns the reference to it, or why it cannot be shown.
    pub fn load_artwork(
        &mut self,
        canvas: &mut StageCanvas,
        file: &Path,
    ) -> Result<Arc<str>, String> {
        self.file_changed(canvas, &crate::project::normalize(file));
        let library = canvas.library();
        let reference: Arc<str> = library.project().reference_to(file, library.stage_file()).into();
        with_library(canvas.editor_mut(), |library| library.load(&reference).map(drop));
        canvas
            .library()
            .trouble(&reference)
            .map_or(Ok(reference.clone()), |cause| Err(cause.to_owned()))
    }
}
