//! The brush, which places a card of the library as scenery or as a prop.

use std::borrow::Cow;
use std::sync::Arc;

use kurbo::{Point, Rect};

use super::placing::{Place, ghost_at};
use super::stage_tool::{PLACING_HINT, StageTool};
use crate::editor::{BoxedGesture, Editing, Gesture, Pointer, Tool};
use crate::prop::{Prop, Repeat};
use crate::stage::{Artwork, Marker, Piece, PlacedAnimation, PlacedProp, Placement, Prefab};
use crate::ui::{Tone, Ui};
use crate::workspaces::stage::art::lookup::with_library;
use crate::workspaces::stage::assets::asset_name;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::catalog::Shelf;
use crate::workspaces::stage::looks;
use crate::workspaces::stage::looks::LookCards;
use crate::workspaces::stage::operations::sky::add_to_sky;
use crate::workspaces::stage::operations::typed::{CARD_PREFIX, card_of, name_on_tool};
use crate::workspaces::stage::state::defaults::{BrushAsset, PieceDefaults};
use crate::workspaces::stage::tool_kind::ToolKind;

pub struct BrushTool;

impl Tool<StageCanvas> for BrushTool {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        let Some(piece) = piece_on_brush(canvas) else {
            let brush = canvas.defaults().brush.as_ref();
            let trouble = brush.and_then(|it| canvas.library().trouble(&it.reference));
            let reason = trouble.unwrap_or("Pick a card in the library first.").to_owned();
            canvas.editor_mut().tell(Tone::Plain, reason);
            return None;
        };
        Some(Box::new(Place::begin(canvas, piece, pointer)))
    }

    fn hover(&self, canvas: &mut StageCanvas, pointer: &Pointer) {
        if let Some(piece) = piece_on_brush(canvas) {
            canvas.pointer_mut().ghost = ghost_at(canvas, &piece, pointer);
        }
    }

    fn hint(&self, _canvas: &StageCanvas) -> &'static str {
        PLACING_HINT
    }
}

impl StageTool for BrushTool {
    fn prompt(&self, canvas: &StageCanvas) -> Cow<'static, str> {
        match self.title(canvas) {
            Some(name) => format!("Click to place {name}").into(),
            None => "Pick a card in the library".into(),
        }
    }

    fn description(&self, canvas: &StageCanvas) -> &'static str {
        match canvas.defaults().brush.as_ref().map(|brush| brush.shelf) {
            Some(Shelf::Scenery) => "Scenery is only a picture: nothing bumps into it.",
            Some(Shelf::Prefabs) => "Each copy follows the prefab's own file.",
            Some(Shelf::Props) => "A prop takes part in play.",
            None => "Pick a card in the library, then click on the stage.",
        }
    }

    fn title(&self, canvas: &StageCanvas) -> Option<String> {
        let brush = canvas.defaults().brush.as_ref()?;
        let of_prop = || asset_name(&brush.reference, "", canvas.library());
        Some(name_on_tool(canvas).unwrap_or_else(of_prop).to_owned())
    }

    fn settings(&self, ui: &mut Ui, defaults: &mut PieceDefaults, _cards: &mut LookCards) {
        if let Some(shelf) = defaults.brush.as_ref().map(|brush| brush.shelf) {
            shelf_settings(ui, defaults, shelf);
        }
    }
}

/// The sections for what the cards of `shelf` make next.
pub(super) fn shelf_settings(ui: &mut Ui, defaults: &mut PieceDefaults, shelf: Shelf) {
    if shelf == Shelf::Scenery
        && let Some(Some(depth)) = ui.section("Depth", |ui| looks::depth(ui, Some(defaults.depth)))
    {
        defaults.depth = depth;
    }
    if shelf != Shelf::Props {
        return;
    }
    let of_type = defaults.brush.as_mut().and_then(|brush| brush.role.as_mut());
    let role = of_type.unwrap_or(&mut defaults.role);
    if let Some(Some(chosen)) = ui.section("Role", |ui| looks::role(ui, Some(*role))) {
        *role = chosen;
    }
    if let Some(Some(draw_order)) =
        ui.section("Draw order", |ui| looks::draw_order(ui, Some(defaults.draw_order)))
    {
        defaults.draw_order = draw_order;
    }
}

/// Follows a card that is dragged from `shelf`. One that is dropped is placed and selected.
pub fn carry(
    canvas: &mut StageCanvas,
    shelf: Shelf,
    card: Option<(&str, &Pointer)>,
    dropped: bool,
) {
    canvas.pointer_mut().dragged_card = None;
    let Some((reference, pointer)) = card else { return };
    if canvas.tool() == ToolKind::Sky {
        if dropped {
            add_to_sky(canvas, reference.into(), Some(pointer.screen));
        }
        return;
    }
    let types = canvas.types().clone();
    let type_def = reference.strip_prefix(CARD_PREFIX).and_then(|id| types.get(id));
    let piece = match type_def.map(|type_def| card_of(canvas, type_def)) {
        Some(Some(card)) => piece_of(canvas, &card),
        Some(None) => Some(Piece::Marker(Marker::default())),
        None => piece_of(canvas, &BrushAsset::new(reference.into(), shelf)),
    };
    let Some(piece) = piece else { return };
    if piece.is_annotation() {
        canvas.show_annotations(true);
    }
    if !dropped {
        canvas.pointer_mut().dragged_card = ghost_at(canvas, &piece, pointer);
        return;
    }
    canvas.keep_unconfirmed();
    let place = Place::begin_as(canvas, piece, type_def.map(|it| it.id.clone()), pointer);
    let id = place.id();
    Box::new(place).finish(canvas);
    canvas.select([id]);
}

fn piece_on_brush(canvas: &mut StageCanvas) -> Option<Piece> {
    let brush = canvas.defaults().brush.clone()?;
    piece_of(canvas, &brush)
}

/// The piece that a card makes, at the origin. `None` if its file cannot be shown.
pub(super) fn piece_of(
    canvas: &mut StageCanvas,
    BrushAsset { reference, shelf, model, role }: &BrushAsset,
) -> Option<Piece> {
    let bounds = with_library(canvas.editor_mut(), |library| match shelf {
        Shelf::Prefabs => library.load_prefab(reference).map(|_| Rect::ZERO),
        Shelf::Scenery | Shelf::Props => Some(library.load(reference)?.visible_bounds),
    })?;
    let (asset, defaults) = (reference.clone(), canvas.defaults());
    let recolor = model.as_ref().and_then(Piece::recolor).cloned();
    let animation = match &model {
        Some(model) => model.animation().cloned(),
        None => canvas.library().get(reference).and_then(|it| usual_animation(&it.prop)),
    };
    let placement = match model {
        Some(model) => Placement { position: Point::ZERO, ..model.resolve().placement },
        None => Placement::at(Point::ZERO),
    };
    Some(match shelf {
        Shelf::Scenery => Piece::Artwork(Box::new(Artwork {
            recolor,
            animation,
            display_name: asset_name(reference, "", canvas.library()).into(),
            depth: defaults.depth,
            last_known_bounds: Some(bounds),
            asset,
            placement,
        })),
        Shelf::Prefabs => Piece::Prefab(Box::new(Prefab::new(asset, placement))),
        Shelf::Props => Piece::Prop(Box::new(PlacedProp {
            recolor,
            animation,
            role: role.unwrap_or(defaults.role),
            draw_order: defaults.draw_order,
            asset,
            placement,
        })),
    })
}

/// A torch flickers as soon as it is placed, but a door does not open.
fn usual_animation(prop: &Prop) -> Option<Arc<PlacedAnimation>> {
    let first = prop.info.animations.first().filter(|it| it.repeat != Repeat::Once)?;
    Some(Arc::new(PlacedAnimation::new(first.name.as_str())))
}
