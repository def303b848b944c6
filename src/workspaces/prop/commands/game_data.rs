//! The commands for the origin, anchors and collision shapes.

use kurbo::{Circle, Rect};

use crate::editor::{Action, Command, Compass, Editing, Menu, Submenu};
use crate::prop::{Collider, Fit};
use crate::ui::Icon;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::context_menu::{remove_corner, spare_corner};
use crate::workspaces::prop::edits::game_data::{add_anchor, add_collider, fit_colliders};
use crate::workspaces::prop::options::IS_SCENERY;

pub fn context() -> Vec<Command<PropCanvas>> {
    let command = |action, run: fn(&mut PropCanvas)| Command::new(Menu::Context, 0, action, run);
    vec![
        command(Action::AddAnchorHere, |it| add_anchor(it, it.spot().at))
            .needs(|it| !it.is_scenery(), IS_SCENERY),
        command(Action::PutOriginHere, |it| {
            let origin = it.spot().at;
            it.edit_info("Move Origin", |info| info.origin = origin);
        }),
        command(Action::RemoveCorner, remove_corner).needs(
            |it| spare_corner(it).is_some(),
            "Right click a corner of a polygon that has more than three.",
        ),
    ]
}

pub fn commands() -> Vec<Command<PropCanvas>> {
    let command = |action, icon, run: fn(&mut PropCanvas)| {
        Command::new(Menu::Object, 40, action, run)
            .under(Submenu::AnchorsAndCollision)
            .icon(icon)
            .needs(|it| !it.is_scenery(), IS_SCENERY)
    };
    fn circle(bounds: Rect) -> Collider {
        Collider::Circle(Circle::new(bounds.center(), bounds.size().max_side() / 2.0))
    }
    fn triangle(bounds: Rect) -> Collider {
        Collider::Triangle([Compass(0, -1), Compass(1, 1), Compass(-1, 1)].map(|it| it.on(bounds)))
    }
    fn polygon(bounds: Rect) -> Collider {
        Collider::Polygon(Compass::SIDES.map(|it| it.on(bounds)).to_vec())
    }
    vec![
        command(Action::AddAnchor, Icon::Plus, |it| {
            add_anchor(it, it.editor().camera.framing().center.round())
        }),
        command(Action::AddCollisionCircle, Icon::Circle, |it| add_collider(it, circle)),
        command(Action::AddCollisionRectangle, Icon::Square, |it| {
            add_collider(it, |it| Collider::Rect(it.origin(), Compass(1, 1).on(it)))
        }),
        command(Action::AddCollisionTriangle, Icon::Triangle, |it| add_collider(it, triangle)),
        command(Action::AddCollisionPolygon, Icon::Pentagon, |it| add_collider(it, polygon)),
        command(Action::FitHull, Icon::Shield, |it| fit_colliders(it, Fit::Hull)),
        command(Action::FitConvexParts, Icon::Shapes, |it| fit_colliders(it, Fit::ConvexParts)),
    ]
}
