//! Adding to land, carving it, and making it out of blocks.

use kurbo::{ParamCurve, Point, Rect, Shape as _};

use super::adding::Adder;
use crate::document::{Entry, Extra, FileIds, Id, limits};
use crate::editor::paths::pen;
use crate::editor::{Action, Editing, Grid, Snap, Transaction};
use crate::geometry::touches;
use crate::paint::FillRule;
use crate::path::{Path, Subpath};
use crate::prop::{Boolean, Geometry};
use crate::stage::{Collision, Land, Object, Piece, Solid, Stage};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::snapping::GRID;
use crate::workspaces::stage::tool_kind::ToolKind;

const NOTHING_CARVED: &str = "There is no land there to carve.";

fn combined(boolean: Boolean, paths: impl IntoIterator<Item = Path>) -> Path {
    let operands = paths.into_iter().map(|path| (Geometry::Path(path), FillRule::EvenOdd));
    boolean.apply(&Vec::from_iter(operands), &|_| true).unwrap_or_default()
}

/// The closed subpaths, or the ledges.
fn part_of(land: &Land, closed: bool) -> Path {
    let path = land.path.on_stage();
    Path { subpaths: path.subpaths.iter().filter(|it| it.closed == closed).cloned().collect() }
}

fn land(canvas: &StageCanvas, id: Id) -> Option<&Land> {
    let object = canvas.object(id).filter(|_| canvas.is_free_on_active_layer(id))?;
    if let Piece::Land(land) = &object.piece { Some(land) } else { None }
}

/// The active layer's land about `area`, back to front, unless it is hidden or locked.
fn lands_near<'a>(canvas: &'a StageCanvas, area: &Path) -> Vec<(Id, &'a Land)> {
    let near = area.bounds().into_iter().flat_map(|it| canvas.editor().graph().touching(it));
    let ids = canvas.editor().back_to_front(near.map(|(id, _)| id).collect());
    ids.into_iter().filter_map(|id| Some((id, land(canvas, id)?))).collect()
}

fn overlaps(land: &Land, area: &Path) -> bool {
    !combined(Boolean::Intersect, [part_of(land, true), area.clone()]).subpaths.is_empty()
}

/// Drops the holes and islands that are smaller than `crumb`, except those that `before` had.
fn sweep_up(path: &mut Path, crumb: f64, before: &[&Land]) {
    let is_small = |bounds: &Rect| bounds.size().max_side() < crumb;
    let small_in = |path: &Path| {
        Vec::from_iter(path.subpaths.iter().filter_map(Subpath::bounds).filter(is_small))
    };
    let old = Vec::from_iter(before.iter().flat_map(|land| small_in(&land.path.on_stage())));
    let is_new = |bounds: &Rect| !old.iter().any(|it| touches(*it, *bounds));
    path.subpaths.retain(|ring| !ring.bounds().is_some_and(|it| is_small(&it) && is_new(&it)));
}

/// The stretches of ledges that lie outside `area`.
fn ledges_outside(ledges: &Path, area: &Path) -> Vec<Subpath> {
    let stretches = ledges.subpaths.iter().flat_map(|ledge| {
        let whole = Path { subpaths: vec![ledge.clone()] };
        let parts = Geometry::Path(whole.clone()).divided(FillRule::EvenOdd, area);
        if parts.is_empty() { vec![whole] } else { parts }
    });
    let is_inside = |it: &Subpath| it.segments().any(|(_, side)| area.encloses(side.eval(0.5)));
    stretches.flat_map(|path| path.subpaths).filter(|it| !is_inside(it)).collect()
}

/// Land that is left with no subpath is removed.
fn set_path(edit: &mut Transaction<Stage>, id: Id, path: Path) {
    if path.subpaths.is_empty() {
        edit.remove(id);
    } else if let Some(own) = edit.record(id).and_then(|it| it.piece.path_mut()) {
        *own = path.into();
    }
}

/// The edit that takes `area` out of all land, and leaves no islands smaller than `crumb`.
pub fn carving(
    canvas: &StageCanvas,
    mut area: Path,
    crumb: f64,
) -> impl FnOnce(&mut Transaction<Stage>) + use<> {
    for subpath in area.subpaths.iter_mut().filter(|it| !it.closed) {
        subpath.close();
    }
    let carved = lands_near(canvas, &area).into_iter().filter_map(|(id, land)| {
        let (mut left, ledges) = (part_of(land, true), part_of(land, false));
        let (is_hit, outside) = (overlaps(land, &area), ledges_outside(&ledges, &area));
        if is_hit {
            left = combined(Boolean::Subtract, [left, area.clone()]);
            sweep_up(&mut left, crumb, &[land]);
        } else if outside == ledges.subpaths {
            return None;
        }
        left.subpaths.extend(outside);
        Some((id, left))
    });
    let carved = Vec::from_iter(carved);
    move |edit| {
        for (id, path) in carved {
            set_path(edit, id, path);
        }
    }
}

pub fn carve(canvas: &mut StageCanvas, area: Path, crumb: f64) {
    let change = carving(canvas, area, crumb);
    if !(canvas.try_preview(change) && canvas.commit_added("Carve Land")) {
        canvas.refuse(NOTHING_CARVED);
    }
}

/// Closes the pen's path and carves with it. False if the pen has none, or is to add land.
pub fn carve_with_pen(canvas: &mut StageCanvas) -> bool {
    let Some(cutter) = pen::drawn_subpath(canvas).filter(|_| canvas.carves()).cloned() else {
        return false;
    };
    pen::cancel(canvas);
    carve(canvas, Path { subpaths: vec![cutter] }, 0.0);
    true
}

/// Adds `area` to the land at `start`, or else as new land. Other land that it overlaps joins in,
/// if it has the same style and collision. No new hole is smaller than `crumb`.
pub fn add_land(canvas: &mut StageCanvas, area: Path, start: Point, crumb: f64) {
    let mut under = lands_near(canvas, &area);
    under.retain(|(_, land)| overlaps(land, &area));
    let is_at_start = |land: &Land| land.path.on_stage().encloses(start);
    let new = canvas.defaults().new_land(Path::default());
    let model = under.iter().rev().map(|it| it.1).find(|it| is_at_start(it)).unwrap_or(&new);
    let is_alike = |it: &Land| (&it.style, it.collision) == (&model.style, model.collision);
    let (ids, joined): (Vec<Id>, Vec<&Land>) =
        under.iter().filter(|it| is_alike(it.1)).copied().unzip();
    let mut path =
        combined(Boolean::Union, joined.iter().map(|it| part_of(it, true)).chain([area]));
    sweep_up(&mut path, crumb, &joined);
    path.subpaths.extend(joined.iter().flat_map(|it| part_of(it, false).subpaths));
    let adder = Adder::new(canvas);
    let id = ids.first().copied().unwrap_or(adder.first_id());
    canvas.editor_mut().selection = [id].into();
    let fits = canvas.try_preview(|edit| {
        if ids.is_empty() {
            adder.push(edit, [(Piece::Land(Box::new(new)), Extra::default())]);
        }
        edit.remove_all(ids.iter().skip(1).copied());
        set_path(edit, id, path);
    });
    if fits {
        canvas.commit_added(Action::AddLand.label());
    } else {
        canvas.editor_mut().selection.clear();
        canvas.refuse("That would be beyond the edge of the stage.");
    }
}

/// Adds a slab to the middle of the view and shows its vertices, for those who do not draw.
pub fn add_slab(canvas: &mut StageCanvas) {
    let camera = &canvas.editor().camera;
    let (view, grid) = (camera.visible(), Grid::new(GRID, camera).spacing);
    let slab = Rect::from_center_size(view.center(), (view.width() / 2.0, view.height() / 4.0));
    let [from, to] = [slab.origin(), Point::new(slab.x1, slab.y1)]
        .map(|corner| limits::clamp_point(Snap::to_grid(corner, grid).point));
    let land = canvas
        .defaults()
        .new_land(Path::from_elements(Rect::from_points(from, to).path_elements(0.0)));
    let adder = Adder::new(canvas);
    adder.preview(canvas, [Piece::Land(Box::new(land))]);
    if canvas.commit_added(Action::AddLand.label()) {
        canvas.select([adder.first_id()]);
        canvas.set_tool(ToolKind::Vertices);
    }
}

/// The outline of a block, a ramp or a step, on the stage.
fn block_outline(piece: &Piece) -> Option<Path> {
    let resolved = piece.resolve();
    let Solid::Ground(corners) = resolved.solid else { return None };
    let transform = resolved.placement.transform();
    Some(Path::through(corners.iter().map(|it| limits::clamp_point(transform * *it)), true))
}

/// Makes one piece of land out of the selected blocks, ramps and steps, in the place of the hindmost.
pub fn convert_to_land(canvas: &mut StageCanvas) {
    let selected = canvas.editor().selected().into_iter();
    let (ids, outlines): (Vec<Id>, Vec<Path>) =
        selected.filter_map(|id| Some((id, block_outline(canvas.piece(id)?)?))).unzip();
    let objects = &canvas.editor().document().objects;
    let Some(hindmost) = ids.first().and_then(|id| objects.entry(*id)) else { return };
    let (order, layer) = (hindmost.order, hindmost.value.layer.clone());
    let land = canvas.defaults().new_land(combined(Boolean::Union, outlines));
    let piece = Piece::Land(Box::new(Land { collision: Collision::Solid, ..land }));
    let file_id = FileIds::random().fresh(piece.type_name());
    let id = canvas.editor_mut().edit("Convert to Land", |edit| {
        edit.remove_all(ids);
        edit.insert(Entry { order, value: Object { layer, ..Object::new(file_id, piece) } })
    });
    canvas.select([id]);
}
