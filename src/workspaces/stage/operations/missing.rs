//! Finding and pointing out artwork whose file is missing.

use kurbo::{Point, RoundedRect, Vec2};

use super::selection::{bring_into_view, choose_by_name};
use crate::document::Id;
use crate::editor::{Arrange, Editing, Overlay, Pointer};
use crate::graph::Probe;
use crate::paint::Color;
use crate::stage::Piece;
use crate::ui::TextStyle;
use crate::workspaces::stage::art::lookup::search_objects;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::state::options::Page;

/// Opens the object list, and goes to the first piece that needs artwork.
pub fn show_missing(canvas: &mut StageCanvas) {
    canvas.options_mut().page = Page::Objects;
    search_objects(canvas.editor_mut(), String::new());
    let missing = || canvas.editor().art().missing().iter().copied();
    let scenery = missing().find(|id| canvas.piece(*id).is_some_and(Piece::is_scenery));
    if let Some(id) = scenery.or(missing().next()) {
        choose_by_name(canvas, id);
        bring_into_view(canvas, id);
    }
}

/// Missing artwork whose badge is under the pointer. The badge answers in every tool that picks.
pub fn badge_at(canvas: &StageCanvas, pointer: &Pointer) -> Option<Id> {
    let area = Probe::around(pointer.at, canvas.options().reach, pointer.pixel).area;
    let mut near = canvas.editor().graph().touching(area).map(|(id, _)| id);
    near.find(|id| badge_of(canvas, *id).is_some_and(|badge| area.contains(badge)))
}

fn badge_of(canvas: &StageCanvas, id: Id) -> Option<Point> {
    let object =
        canvas.object(id).filter(|_| canvas.is_missing(id) && canvas.is_within_reach(id))?;
    Some(canvas.bounds_of(id)?.center() + canvas.offset_of(&object.layer))
}

/// Captions the badges in view, as long as there are few enough to read.
pub fn paint_missing(canvas: &StageCanvas, overlay: &mut Overlay) {
    const MOST_SEARCHED: usize = 1000;
    const MOST_CAPTIONED: usize = 24;
    let (missing, view) = (canvas.editor().art().missing(), overlay.camera.visible());
    let ids: Vec<Id> = match missing.len() {
        0..=MOST_SEARCHED => missing.iter().copied().collect(),
        _ => canvas.editor().graph().touching(view).take(MOST_SEARCHED).map(|(id, _)| id).collect(),
    };
    let badges = ids.into_iter().filter_map(|id| Some((id, badge_of(canvas, id)?)));
    let badges = Vec::from_iter(badges.filter(|it| view.contains(it.1)).take(MOST_CAPTIONED + 1));
    let opacity = canvas.library().marker_opacity();
    for (id, badge) in badges.iter().filter(|_| badges.len() <= MOST_CAPTIONED) {
        let is_prefab = canvas.piece(*id).and_then(Piece::prefab).is_some();
        let caption = if is_prefab { "Prefab cannot be placed" } else { "Artwork not found" };
        let lettering = overlay.stamps.text(caption, TextStyle::SMALL);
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
