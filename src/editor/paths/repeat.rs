//! Repeat: copies of the selection in a row, a grid, a ring or along a path.

use std::sync::Arc;

use kurbo::{Affine, Circle, Line, Point, Rect, Shape, Vec2};

use super::adjustment::{Adjustment, Change, Settings, length_field, roughly};
use super::{PathCanvas, PathRecord, adjust, pattern};
use crate::document::{Document, Id, limits};
use crate::editor::{
    Action, Camera, Command, DocumentOf, Menu, Overlay, Progress, Submenu, Transaction,
    too_few_selected,
};
use crate::geometry::union_of;
use crate::path::Path;
use crate::ui::{Edit, Icon, Ui};

/// A preview makes all its records on every move of the pointer.
const MOST_MADE: usize = 20_000;

/// Adds a copy of some records for each transform.
pub type Copier<D> = Box<dyn Fn(&mut Transaction<D>, &[Affine]) + Send + Sync>;
/// Makes the copier of these records.
type CopierOf<C> = fn(&C, &[Id]) -> Copier<DocumentOf<C>>;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Row,
    Grid,
    Ring,
    Path,
}

/// What is repeated.
struct Source<D: Document> {
    records: usize,
    bounds: Rect,
    vertices: usize,
    /// How many more records and vertices the document may hold.
    room: (usize, usize),
    path: Path,
    copy: Copier<D>,
}

#[derive(Clone)]
struct Repeat<D: Document> {
    source: Arc<Source<D>>,
    layout: Layout,
    /// The number of copies, or a grid's columns. It counts the original, except along a path.
    count: u32,
    rows: u32,
    step: Vec2,
    center: Point,
    degrees: f64,
    turns: bool,
}

pub fn repeat_commands<C: PathCanvas>(copier: CopierOf<C>) -> Vec<Command<C>> {
    let commands = [
        (Action::RepeatInRow, Icon::Columns3, Layout::Row),
        (Action::RepeatInGrid, Icon::Grid3x3, Layout::Grid),
        (Action::RepeatInRing, Icon::Loader, Layout::Ring),
        (Action::RepeatAlongPath, Icon::Waypoints, Layout::Path),
    ];
    Vec::from(commands.map(|(action, icon, layout)| {
        let (least, why_not) = match layout {
            Layout::Path => (2, "Select what to repeat, and a longer path to repeat it along."),
            _ => (1, too_few_selected(1)),
        };
        Command::new(Menu::Object, 30, action, move |it| begin(it, layout, copier))
            .under(Submenu::Repeat)
            .icon(icon)
            .needs(move |it: &C| it.editor().selection.len() >= least, why_not)
    }))
}

fn begin<C: PathCanvas>(canvas: &mut C, layout: Layout, copier: CopierOf<C>) {
    canvas.drop_unpickable();
    let (mut ids, mut path) = (canvas.editor().selected(), Path::default());
    if layout == Layout::Path {
        let lengths = canvas
            .selected_geometry()
            .map(|(id, it)| (id, it, it.as_path().to_bez_path().perimeter(1e-3)));
        let Some((id, longest, _)) = lengths.max_by(|a, b| a.2.total_cmp(&b.2)) else { return };
        path = longest.as_fine_path().into_owned();
        ids.retain(|other| *other != id);
    }
    let Some(bounds) = union_of(ids.iter().filter_map(|id| canvas.bounds_of(*id))) else { return };
    let records = canvas.editor().document().records();
    let vertices_of = |id: Id| canvas.geometry(id).map_or(0, |it| it.as_path().node_count());
    let vertices = ids.iter().copied().map(vertices_of).sum();
    let all_vertices =
        records.iter().filter_map(|(_, it)| Some(it.geometry()?.as_path().node_count())).sum();
    let room = (
        limits::OBJECTS.saturating_sub(records.len()),
        limits::VERTICES.saturating_sub(all_vertices),
    );

    let (size, side) = (bounds.size(), bounds.size().max_side());
    let gap = roughly(size.min_side().max(side / 4.0) / 5.0);
    let count = match layout {
        Layout::Row => 5,
        Layout::Grid => 3,
        Layout::Ring | Layout::Path => 8,
    };
    let repeat = Repeat {
        source: Arc::new(Source {
            records: ids.len(),
            bounds,
            vertices,
            room,
            path,
            copy: copier(canvas, &ids),
        }),
        layout,
        count,
        rows: 3,
        step: match layout {
            // Planks are stacked, not laid end to end.
            Layout::Row if size.width > 4.0 * size.height => Vec2::new(0.0, size.height + gap),
            Layout::Row => Vec2::new(size.width + gap, 0.0),
            _ => Vec2::new(size.width + gap, size.height + gap),
        },
        center: bounds.center()
            + Vec2::new(0.0, size.height / 2.0 + roughly(1.5 * size.width.max(side / 4.0))),
        degrees: 360.0,
        turns: true,
    };
    let places = repeat.places().into_iter().map(|it| it.transform_rect_bbox(bounds));
    let all = places.fold(bounds, |all, it| all.union(it));
    adjust::begin(canvas, Arc::new(repeat));
    canvas.editor_mut().camera.bring_into_view(all);
}

impl<D: Document> Repeat<D> {
    fn copies(&self) -> usize {
        let rows = if self.layout == Layout::Grid { self.rows } else { 1 };
        self.count as usize * rows as usize - usize::from(self.layout != Layout::Path)
    }

    fn places(&self) -> Vec<Affine> {
        let (Vec2 { x, y }, middle) = (self.step, self.source.bounds.center());
        match self.layout {
            Layout::Row => pattern::grid([self.count, 1], self.step, Vec2::ZERO),
            Layout::Grid => {
                pattern::grid([self.count, self.rows], Vec2::new(x, 0.0), Vec2::new(0.0, y))
            }
            Layout::Ring => pattern::ring(
                self.count,
                self.center,
                self.degrees,
                (!self.turns).then_some(middle),
            ),
            Layout::Path => pattern::along(&self.source.path, self.count, middle, self.turns),
        }
    }
}

/// Gathers the one edit that the rows of a pass may return.
struct Rows<'a, T> {
    settings: &'a T,
    edit: Option<Edit<T>>,
}

impl<T: Clone> Rows<'_, T> {
    fn take<V>(&mut self, edit: Option<Edit<V>>, set: impl FnOnce(&mut T, V)) {
        let changed = |value| {
            let mut settings = self.settings.clone();
            set(&mut settings, value);
            settings
        };
        if let Some(edit) = edit {
            self.edit = Some(edit.map(changed));
        }
    }
}

fn count_row(ui: &mut Ui, name: &str, count: u32) -> Option<Edit<u32>> {
    let edit = ui.property(name, |ui| {
        ui.number(name, f64::from(count)).range(1.0..=MOST_MADE as f64).whole().show()
    })?;
    Some(edit.map(|count| count as u32))
}

fn pair_row(ui: &mut Ui, camera: &Camera, name: &str, pair: Vec2) -> Option<Edit<Vec2>> {
    ui.property(name, |ui| {
        let [x, y] = [("X", pair.x), ("Y", pair.y)].map(|(axis, value)| {
            let name = format!("{name} {axis}");
            length_field(ui, camera, &name, value).prefix(axis).range(limits::COORDINATE).show()
        });
        x.map(|it| it.map(|x| Vec2 { x, ..pair })).or(y.map(|it| it.map(|y| Vec2 { y, ..pair })))
    })
}

impl<D: Document> Adjustment<D> for Repeat<D> {
    fn label(&self) -> &'static str {
        "Repeat"
    }

    fn hint(&self) -> &'static str {
        match self.layout {
            Layout::Row | Layout::Grid => "Drag to set the step. Enter keeps it; Esc cancels.",
            Layout::Ring => "Drag to move the centre. Enter keeps it; Esc cancels.",
            Layout::Path => "The longest selected shape is the path. Enter keeps it; Esc cancels.",
        }
    }

    fn rows(&self, ui: &mut Ui, camera: &Camera) -> Option<Edit<Settings<D>>> {
        let mut rows = Rows { settings: self, edit: None };
        let name = if self.layout == Layout::Grid { "Columns" } else { "Count" };
        rows.take(count_row(ui, name, self.count), |it, count| it.count = count);
        if self.layout == Layout::Grid {
            rows.take(count_row(ui, "Rows", self.rows), |it, rows| it.rows = rows);
        }
        if self.layout == Layout::Ring {
            let center = pair_row(ui, camera, "Centre", self.center.to_vec2());
            rows.take(center, |it, center| it.center = center.to_point());
            let degrees = ui.property("Angle", |ui| {
                ui.number("Angle", self.degrees).unit("°").range(-360.0..=360.0).show()
            });
            rows.take(degrees, |it, degrees| it.degrees = degrees);
        }
        if matches!(self.layout, Layout::Row | Layout::Grid) {
            rows.take(pair_row(ui, camera, "Step", self.step), |it, step| it.step = step);
        } else {
            let turns = ui.toggle("Turn the copies", self.turns);
            rows.take(turns.map(Edit::Commit), |it, turns| it.turns = turns);
        }
        Some(rows.edit?.map(|it| Arc::new(it) as _))
    }

    /// The corner of a copy, which can snap to the original's so that the two abut.
    fn handle(&self) -> Option<Point> {
        match self.layout {
            Layout::Row | Layout::Grid => Some(self.source.bounds.origin() + self.step),
            Layout::Ring => Some(self.center),
            Layout::Path => None,
        }
    }

    fn dragged_to(&self, point: Point) -> Option<Settings<D>> {
        Some(Arc::new(match self.layout {
            Layout::Row | Layout::Grid => {
                Self { step: point - self.source.bounds.origin(), ..self.clone() }
            }
            Layout::Ring => Self { center: point, ..self.clone() },
            Layout::Path => return None,
        }))
    }

    fn paint(&self, overlay: &mut Overlay) {
        let (bounds, tolerance) = (self.source.bounds, overlay.camera.pixel() / 10.0);
        overlay.frame(bounds, Overlay::SELECTED);
        let guide = match self.layout {
            Layout::Row | Layout::Grid => {
                Line::new(bounds.origin(), bounds.origin() + self.step).to_path(0.0)
            }
            Layout::Ring => {
                Circle::new(self.center, self.center.distance(bounds.center())).to_path(tolerance)
            }
            Layout::Path => self.source.path.to_bez_path(),
        };
        overlay.path(&guide, Overlay::HOVERED);
    }

    fn work(&self, _progress: &Progress) -> Result<Change<D>, String> {
        let (source, copies) = (self.source.clone(), self.copies());
        let (made, most) = (copies.saturating_mul(source.records), MOST_MADE.min(source.room.0));
        if made > most {
            return Err(format!("That would make {made} shapes, and the most is {most}."));
        } else if copies.saturating_mul(source.vertices) > source.room.1 {
            return Err(format!("A document holds at most {} vertices.", limits::VERTICES));
        }
        let places = self.places();
        Ok(Box::new(move |edit| (source.copy)(edit, &places)))
    }
}
