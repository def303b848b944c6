//! The inspector's rows for the position, size, angle, skew and pivot of the selection.

use std::cell::Cell;

use kurbo::Point;

use super::buttons::command_icons;
use super::rows::OUT_OF_RANGE;
use crate::document::limits;
use crate::editor::{Action, Editing};
use crate::geometry::union_of;
use crate::property::Property;
use crate::ui::{Edit, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::transforms::preview_pivot;
use crate::workspaces::prop::transform::{Change, Placing};

/// How the selection lies now, and what a field asks of it.
type Typed = (Placing, Option<Change>);

fn field(
    name: &'static str,
    get: fn(&Placing) -> f64,
    change: fn(f64) -> Change,
) -> Property<Typed> {
    Property::number(
        name,
        move |it: &Typed| Some(get(&it.0)),
        move |it, value| {
            it.1 = Some(change(value));
            match change(value) {
                Change::Width(side) | Change::Height(side) if side <= 0.0 => {
                    Err("A side must be longer than 0".to_owned())
                }
                _ => Ok(()),
            }
        },
    )
}

pub fn placing_rows(ui: &mut Ui, canvas: &mut PropCanvas) {
    let corner =
        [field("X", |it| it.bounds.x0, Change::Left), field("Y", |it| it.bounds.y0, Change::Top)];
    let sides =
        [field("W", |it| it.size().x, Change::Width), field("H", |it| it.size().y, Change::Height)];
    let rows = [
        Property::row("Position", corner),
        Property::row("Size", sides).min(0.0),
        field("Rotation", Placing::angle, Change::Angle).unit("°").range(-720.0..=720.0),
    ];
    show_rows(ui, canvas, &rows);
}

/// What is needed less often.
pub fn more_transform_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.folded_section("Skew, pivot and outlines", |ui| {
        let skew = field("Skew", Placing::skew, Change::Skew).unit("°").range(-89.0..=89.0);
        show_rows(ui, canvas, &[skew]);
        pivot_row(ui, canvas);
        command_icons(ui, canvas, &[Action::MovePivot, Action::ResetPivot, Action::TransformAgain]);
        if let Some(on) = ui.toggle("Scale outlines", canvas.options().scales_outlines) {
            canvas.options_mut().scales_outlines = on;
        }
    });
}

fn show_rows(ui: &mut Ui, canvas: &mut PropCanvas, rows: &[Property<Typed>]) {
    let Some((from, shown)) = canvas.placing().zip(canvas.shown_placing()) else { return };
    let (subject, branches) = (canvas.subject(), canvas.branches());
    let (revision, made) = (canvas.editor().pending_revision(), Cell::new(None));
    canvas.editor_mut().inspect_derived(
        ui,
        rows,
        |_| Some((shown, None)),
        |edit, (_, change)| {
            let Some(step) = change.map(|change| from.step_for(change)) else { return Ok(()) };
            subject.transform(edit, step.affine);
            made.set(Some(step));
            let prop = edit.document();
            let shapes = subject.ids().iter().filter_map(|id| prop.shapes.get(*id));
            let fits = union_of(shapes.filter_map(|it| it.geometry.bounds()))
                .is_none_or(limits::holds_rect);
            if fits && prop.info.is_within_limits() { Ok(()) } else { Err(OUT_OF_RANGE.to_owned()) }
        },
    );
    if let Some(step) = made.get() {
        canvas.transforms().note(step, from, branches, revision);
    }
}

/// A part has a row for its pivot in its own section.
fn pivot_row(ui: &mut Ui, canvas: &mut PropCanvas) {
    if let Some(placing) = canvas.shown_placing().filter(|_| canvas.branches().part().is_none())
        && let Some(to) = point_fields(ui, "Pivot", placing.pivot()).and_then(Edit::value)
    {
        preview_pivot(canvas, None, Some(to));
    }
}

/// X and Y of a point that need not be in the document.
pub fn point_fields(ui: &mut Ui, label: &str, point: Point) -> Option<Edit<Point>> {
    ui.property(label, |ui| {
        let [x, y] = [("X", point.x), ("Y", point.y)].map(|(axis, value)| {
            let name = format!("{label} {axis}");
            ui.number(&name, value).prefix(axis).range(limits::COORDINATE).show()
        });
        let x = x.map(|edit| edit.map(|x| Point { x, ..point }));
        x.or(y.map(|edit| edit.map(|y| Point { y, ..point })))
    })
}
