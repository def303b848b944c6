//! Areas, markers and paths: adding them by command, their labels, and the switch that hides them.

use kurbo::{Point, Rect, Shape as _, Size, Vec2};

use super::adding::Adder;
use crate::document::{Id, limits};
use crate::editor::{Action, Arrange, Editing, Grid, Overlay, Snap};
use crate::geometry::touches;
use crate::graph::usual_color;
use crate::path::Path;
use crate::stage::{Area, Look, Mark, Marker, Object, PathPiece, Piece};
use crate::workspaces::stage::assets::object_name;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::snapping::GRID;

/// With more annotations than this in view, only the selected and the hovered have labels.
const MOST_LABELLED: usize = 120;
const MOST_SEARCHED: usize = 2000;
const LONGEST_LABEL: usize = 40;

/// Makes the piece that lies in a rectangle.
type Maker = fn(Rect) -> Piece;

/// The commands for those who do not draw.
pub const ADDITIONS: [(Action, Maker); 3] = [
    (Action::AddArea, |rect| {
        Piece::Area(Box::new(Area {
            path: Path::from_elements(rect.path_elements(0.0)).into(),
            endpoint: None,
        }))
    }),
    (Action::AddMarker, |rect| {
        Piece::Marker(Marker { position: rect.center(), ..Marker::default() })
    }),
    (Action::AddPath, |rect| {
        let ends = [rect.x0, rect.x1].map(|x| Point::new(x, rect.center().y));
        Piece::Path(Box::new(PathPiece { path: Path::through(ends, false).into() }))
    }),
];

/// Adds a piece to the middle of the view, and selects it.
pub fn add_in_view(canvas: &mut StageCanvas, action: Action, make: Maker) {
    canvas.show_annotations(true);
    let camera = &canvas.editor().camera;
    let (view, grid) = (camera.visible(), 2.0 * Grid::new(GRID, camera).spacing);
    let rect = Rect::from_center_size(view.center(), view.size() / 4.0);
    let [from, to] = [rect.origin(), Point::new(rect.x1, rect.y1) + Vec2::splat(grid)]
        .map(|corner| limits::clamp_point(Snap::to_grid(corner, grid).point));
    let adder = Adder::new(canvas);
    adder.preview(canvas, [make(Rect::from_points(from, to))]);
    if canvas.commit_added(action.label()) {
        canvas.select([adder.first_id()]);
    }
}

/// Labels those in view.
pub fn paint_labels(canvas: &StageCanvas, overlay: &mut Overlay) {
    let editor = canvas.editor();
    if !editor.art().shows_annotations() {
        return;
    }
    let (all, view) = (editor.art().annotations(), overlay.camera.visible());
    let mut ids: Vec<Id> = match all.len() {
        0..=MOST_SEARCHED => all.iter().copied().collect(),
        _ => editor.graph().touching(view).take(MOST_SEARCHED).map(|(id, _)| id).collect(),
    };
    ids.retain(|id| all.contains(id) && is_in_view(canvas, *id, view));
    if ids.len() > MOST_LABELLED {
        ids = editor.selection.iter().take(MOST_LABELLED).copied().collect();
        ids.extend(editor.hover.record.filter(|id| !editor.selection.contains(id)));
        ids.retain(|id| is_in_view(canvas, *id, view));
    }
    for id in ids {
        paint_labels_of(canvas, id, overlay);
    }
}

fn is_in_view(canvas: &StageCanvas, id: Id, view: Rect) -> bool {
    canvas.object(id).zip(canvas.bounds_of(id)).is_some_and(|(object, bounds)| {
        let layer = canvas.layers().get(&object.layer);
        !(object.is(Mark::Hidden) || layer.is(Mark::Hidden))
            && touches(bounds + canvas.offset_of(&object.layer), view)
    })
}

/// What a copy of a prefab holds has labels only while that is selected.
fn paint_labels_of(canvas: &StageCanvas, id: Id, overlay: &mut Overlay) -> Option<()> {
    let object = canvas.object(id)?;
    let shift = canvas.offset_of(&object.layer);
    let Some(prefab) = object.piece.prefab() else {
        return paint_label(canvas, object, &object.piece, shift, overlay);
    };
    let template = canvas.library().prefab(&prefab.asset)?;
    if canvas.editor().selection.contains(&id) && template.weight.objects <= MOST_SEARCHED as u64 {
        template.each_piece(prefab.placement, &mut |inner, piece| {
            paint_label(canvas, inner, piece, shift, overlay);
        });
    }
    Some(())
}

/// `piece` is that of `object`, as it lies on the stage.
fn paint_label(
    canvas: &StageCanvas,
    object: &Object,
    piece: &Piece,
    shift: Vec2,
    overlay: &mut Overlay,
) -> Option<()> {
    let look = piece.resolve().look;
    let above = |size: Size| Vec2::new(-size.width / 2.0, -size.height - 12.0);
    let (at, offset): (Point, &dyn Fn(Size) -> Vec2) = match look {
        // The label of a large area stays in view while its corner is out of it.
        Look::Area(area) => {
            let view = overlay.camera.visible().inset(-24.0 * overlay.camera.pixel());
            let seen = (area.bounds()? + shift).intersect(view);
            let is_large = seen.size().min_side() > 64.0 * overlay.camera.pixel();
            let inside: &dyn Fn(Size) -> Vec2 = &|_| Vec2::new(5.0, 5.0);
            (seen.origin(), if is_large { inside } else { &|it| Vec2::new(0.0, -it.height - 4.0) })
        }
        Look::Path(path) => (path.on_stage().nodes().next()?.1.point + shift, &above),
        Look::Marker => (piece.position()? + shift, &above),
        _ => return None,
    };
    let endpoint = object.piece.endpoint().and_then(|it| canvas.endpoints().found()?.get(it));
    let mut name = match endpoint {
        Some(endpoint) if object.metadata.name().trim().is_empty() => endpoint.label.clone(),
        _ => object_name(object, canvas.library()).to_owned(),
    };
    if let Some((end, _)) = name.char_indices().nth(LONGEST_LABEL) {
        name.replace_range(end.., "…");
    }
    overlay.tag(at, &name, canvas.describe(object).color().unwrap_or(usual_color(look)), offset);
    Some(())
}
