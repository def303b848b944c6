//! The library's cards for the project's types.

use std::sync::Arc;

use crate::editor::{Action, Editing};
use crate::ui::{Card, GalleryEvent, Icon, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::typed::{CARD_PREFIX, prop_file, take_up, take_up_with};
use crate::workspaces::stage::tool_kind::ToolKind;
use crate::workspaces::stage::widgets::{command_button, inset};
use crate::workspaces::thumbnails::Thumbnails;
use crate::workspaces::types::{Carriers, color_of, icon_of};

const MENU: &str = "Type card";
const DRAWN_AS: [(&str, Icon, ToolKind); 3] = [
    ("Draw as an Area", Icon::SquareDashed, ToolKind::Area),
    ("Draw as a Path", Icon::Spline, ToolKind::PathPen),
    ("Place as a Marker", Icon::MapPin, ToolKind::Marker),
];

#[derive(Default)]
pub struct TypeCards {
    query: String,
    /// The type whose menu was opened last.
    menu_card: Option<Arc<str>>,
}

impl TypeCards {
    pub fn show(&mut self, ui: &mut Ui, canvas: &mut StageCanvas, thumbnails: &mut Thumbnails) {
        ui.group(inset(ui), |ui| ui.search("Search types", &mut self.query));
        let (types, query) = (canvas.types().clone(), self.query.trim().to_lowercase());
        let found =
            Vec::from_iter(types.all().iter().filter(|it| it.name.to_lowercase().contains(&query)));
        let card = |at: usize| {
            let type_def = found[at];
            Card::new(&type_def.name)
                .icon(icon_of(type_def))
                .icon_color(color_of(type_def))
                .picture(prop_file(canvas, type_def).and_then(|file| thumbnails.get(&file)))
                .selected(canvas.defaults().type_id.as_ref() == Some(&type_def.id))
                .draggable(format!("{CARD_PREFIX}{}", type_def.id))
        };
        if found.is_empty() {
            ui.empty_state(Icon::SearchX, "Nothing fits", "Try fewer letters.");
        } else if let Some(event) =
            ui.gallery("Type cards", found.len()).card_width(78.0).show(card)
        {
            match event {
                GalleryEvent::Pick(at) | GalleryEvent::Open(at) => take_up(canvas, found[at]),
                GalleryEvent::Menu(at) => {
                    self.menu_card = Some(found[at].id.clone());
                    ui.open_context_menu(MENU);
                }
            }
        }
        ui.context_menu(MENU, |ui| {
            let Some(type_def) = self.menu_card.as_ref().and_then(|id| types.get(id)) else {
                return;
            };
            if ui.item("Place").icon(Icon::Brush).clicked() {
                take_up(canvas, type_def);
            }
            for (label, icon, tool) in DRAWN_AS {
                if ui.item(label).icon(icon).clicked() {
                    take_up_with(canvas, tool, Some(type_def.id.clone()));
                }
            }
            if ui.disabled_by(canvas.editor().why_busy(), |ui| {
                ui.item("Select on the Stage").icon(Icon::MousePointer2).clicked()
            }) {
                let objects = canvas.editor().document().objects.iter();
                let typed =
                    objects.filter(|(_, it)| canvas.describe(it).type_id() == Some(&type_def.id));
                canvas.select(Vec::from_iter(typed.map(|(id, _)| id)));
            }
            if ui.item("Edit Type").icon(Icon::Pencil).clicked() {
                canvas.type_state_mut().edit_types(Some(type_def.id.clone()));
            }
        });
        ui.padded(|ui| command_button(ui, canvas, "Edit types", Icon::Shapes, Action::EditTypes));
    }
}
