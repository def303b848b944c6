//! Every command of the prop workspace.

use std::sync::LazyLock;

use kurbo::{Circle, Rect, Vec2};

use super::PropWorkspace as W;
use super::context::Spot;
use super::primitive::Primitive;
use super::snapping::{snaps_to, toggle_snap};
use super::tools::{Tool, draw};
use crate::document::Named;
use crate::editor::{
    Action, Command, Compass, Menu, SnapKind, Submenu, arrange_commands, snap_command,
};
use crate::path::{Degree, NodeKind, Subpath};
use crate::prop::{Boolean, Collider, Orientation};
use crate::ui::{Icon, Key, Shortcut};

pub fn all() -> Vec<Command<W>> {
    let arranging = arrange_commands().into_iter().map(|command| match command.info.action {
        // With the pen it takes back a point.
        Action::Delete => command,
        _ => command.enabled(is_free),
    });
    let edits =
        [edit(), objects(), paths(), vertices(), context(), game_data()].into_iter().flatten();
    tools()
        .into_iter()
        .chain(arranging)
        .chain(edits.map(|it| it.enabled(is_free)))
        .chain(view())
        .chain(super::drop_test::commands())
        .collect()
}

/// For the panels' buttons.
pub fn named(action: Action) -> Option<&'static Command<W>> {
    static ALL: LazyLock<Vec<Command<W>>> = LazyLock::new(all);
    ALL.iter().find(|command| command.info.action == action)
}

fn is_free(workspace: &W) -> bool {
    !workspace.editor.is_pending()
}

fn selected(least: usize) -> impl Fn(&W) -> bool {
    move |workspace| workspace.editor.selection.len() >= least
}

fn tools() -> Vec<Command<W>> {
    let tool = |menu, section, action, tool, icon| {
        Command::new(menu, section, action, move |it: &mut W| it.use_tool(tool))
            .icon(icon)
            .checked(move |it| it.tool == tool)
    };
    let rail = [
        (0, Action::SelectTool, Tool::Select, Icon::MousePointer2, 'v'),
        (0, Action::VertexTool, Tool::Vertices, Icon::SplinePointer, 'a'),
        (1, Action::PenTool, Tool::Pen, Icon::PenTool, 'p'),
        (1, Action::BoxTool, Tool::Draw(Primitive::Box), Icon::Square, 'r'),
        (1, Action::EllipseTool, Tool::Draw(Primitive::Ellipse), Icon::Circle, 'e'),
        (1, Action::LineTool, Tool::Draw(Primitive::Line), Icon::Slash, 'l'),
        (1, Action::TriangleTool, Tool::Draw(Primitive::Triangle), Icon::Triangle, 't'),
        (2, Action::GradientTool, Tool::Gradient, Icon::Blend, 'g'),
        (2, Action::EyedropperTool, Tool::Eyedropper, Icon::Pipette, 'i'),
        (2, Action::GameDataTool, Tool::Markers, Icon::Anchor, 'd'),
    ];
    let mut commands = Vec::from(rail.map(|(section, action, it, icon, key)| {
        tool(Menu::Tools, section, action, it, icon).key(Shortcut::plain(key))
    }));
    let others = [
        (Action::BallTool, Primitive::Ball, Icon::Volleyball),
        (Action::CircleTool, Primitive::Circle, Icon::CircleDot),
        (Action::PlankTool, Primitive::Plank, Icon::RectangleHorizontal),
        (Action::PolygonTool, Primitive::Polygon, Icon::Hexagon),
        (Action::StarTool, Primitive::Star, Icon::Star),
    ];
    commands.extend(others.map(|(action, it, icon)| {
        tool(Menu::Object, 0, action, Tool::Draw(it), icon).under(Submenu::Draw)
    }));
    commands.extend([
        tool(Menu::Object, 40, Action::TransformWholeProp, Tool::WholeProp, Icon::Scaling)
            .enabled(|it| it.sizing.is_none() && !it.prop().shapes.is_empty()),
        Command::new(Menu::Object, 40, Action::SizeForStage, W::begin_sizing)
            .icon(Icon::PersonStanding)
            .enabled(|it| it.sizing.is_none() && it.longest_edge().is_some()),
        Command::new(Menu::Object, 0, Action::FinishPath, W::finish_path)
            .under(Submenu::Draw)
            .key(Key::Enter)
            .enabled(|it| it.pen.is_some()),
    ]);
    commands
}

fn edit() -> Vec<Command<W>> {
    vec![
        Command::new(Menu::Edit, 10, Action::Duplicate, W::duplicate)
            .icon(Icon::CopyPlus)
            .key(Shortcut::ctrl('d'))
            .enabled(selected(1)),
        Command::new(Menu::Edit, 30, Action::AddLayer, W::add_layer).icon(Icon::Plus),
        Command::new(Menu::Edit, 30, Action::DeleteLayer, W::delete_layer)
            .icon(Icon::Trash2)
            .enabled(|it| it.info().layers.len() > 1),
        Command::new(Menu::Edit, 40, Action::ClearProp, |it: &mut W| it.asks_to_clear = true)
            .icon(Icon::Eraser),
    ]
}

fn objects() -> Vec<Command<W>> {
    let mirror = |action, x, y| {
        Command::new(Menu::Object, 20, action, move |it: &mut W| {
            it.mirror(action.label(), Vec2::new(x, y))
        })
    };
    let turn = |action, degrees| {
        Command::new(Menu::Object, 20, action, move |it: &mut W| it.turn(degrees))
    };
    let transforms = [
        mirror(Action::MirrorX, -1.0, 1.0).icon(Icon::FlipHorizontal2).key(Shortcut::shift('h')),
        mirror(Action::MirrorY, 1.0, -1.0).icon(Icon::FlipVertical2).key(Shortcut::shift('v')),
        turn(Action::RotateLeft, -90.0).icon(Icon::RotateCcw),
        turn(Action::RotateRight, 90.0).icon(Icon::RotateCw),
    ];
    let mut commands =
        Vec::from(transforms.map(|it| it.under(Submenu::Transform).enabled(selected(1))));
    commands.extend([
        Command::new(Menu::Object, 15, Action::Group, W::group)
            .icon(Icon::Group)
            .key(Shortcut::ctrl('g'))
            .enabled(selected(2)),
        Command::new(Menu::Object, 15, Action::Ungroup, W::ungroup)
            .icon(Icon::Ungroup)
            .key(Shortcut::ctrl_shift('g'))
            .enabled(|it| it.selected_shapes().any(|(_, shape)| !shape.groups.is_empty())),
    ]);
    commands
}

fn paths() -> Vec<Command<W>> {
    let path = |action, least, run: fn(&mut W)| {
        Command::new(Menu::Object, 30, action, run).under(Submenu::Path).enabled(selected(least))
    };
    let booleans = [
        (Boolean::Union, Icon::SquaresUnite, 'u'),
        (Boolean::Subtract, Icon::SquaresSubtract, 's'),
        (Boolean::Intersect, Icon::SquaresIntersect, 'i'),
        (Boolean::Exclude, Icon::SquaresExclude, 'x'),
    ];
    let mut commands = Vec::from(booleans.map(|(boolean, icon, key)| {
        Command::new(Menu::Object, 30, Action::Boolean(boolean), move |it: &mut W| {
            it.apply_boolean(boolean)
        })
        .under(Submenu::Path)
        .icon(icon)
        .key(Shortcut::shift(key))
        .enabled(selected(2))
    }));
    commands.extend([
        path(Action::CombinePaths, 2, W::combine),
        path(Action::BreakApart, 1, W::break_apart),
        path(Action::ClosePath, 1, |it| {
            it.change_subpaths("Close Path", |subpath| {
                if !subpath.closed {
                    subpath.close()
                }
            })
        }),
        path(Action::ReversePath, 1, |it| it.change_subpaths("Reverse Path", Subpath::reverse)),
        path(Action::CleanUp, 1, W::clean_up).icon(Icon::Sparkles),
        path(Action::Simplify, 1, W::simplify).icon(Icon::Spline).key(Shortcut::ctrl('l')),
    ]);
    commands
}

fn vertices() -> Vec<Command<W>> {
    let has_vertex = |it: &W| it.picked_vertices().next().is_some();
    let has_segment = |it: &W| it.picked_segments().next().is_some();
    let command = |action, run: fn(&mut W)| {
        Command::new(Menu::Object, 30, action, run).under(Submenu::Vertex)
    };
    vec![
        command(Action::PreviousVertex, |it| it.step_vertex(false))
            .icon(Icon::ChevronLeft)
            .key(Shortcut::plain('['))
            .enabled(selected(1)),
        command(Action::NextVertex, |it| it.step_vertex(true))
            .icon(Icon::ChevronRight)
            .key(Shortcut::plain(']'))
            .enabled(selected(1)),
        command(Action::CreatePoint, W::split_picked_segments)
            .icon(Icon::Plus)
            .enabled(has_segment),
        command(Action::RemovePoint, W::remove_points).icon(Icon::Minus).enabled(has_vertex),
        command(Action::BreakPath, W::break_path).icon(Icon::Unlink).enabled(has_vertex),
        command(Action::JoinEnds, W::join_ends)
            .icon(Icon::Link)
            .key(Shortcut::ctrl('j'))
            .enabled(|it| it.picked_vertices().nth(1).is_some()),
        command(Action::CornerNode, |it| it.set_node_kind(NodeKind::Corner)).enabled(has_vertex),
        command(Action::SmoothNode, |it| it.set_node_kind(NodeKind::Smooth)).enabled(has_vertex),
        command(Action::SymmetricNode, |it| it.set_node_kind(NodeKind::Symmetric))
            .enabled(has_vertex),
        command(Action::StraightSegment, |it| it.set_degree(Degree::Straight)).enabled(has_segment),
        command(Action::QuadraticSegment, |it| it.set_degree(Degree::Quadratic))
            .enabled(has_segment),
        command(Action::CubicSegment, |it| it.set_degree(Degree::Cubic)).enabled(has_segment),
    ]
}

fn context() -> Vec<Command<W>> {
    let command = |action, run: fn(&mut W)| Command::new(Menu::Context, 0, action, run);
    let primitives = [
        (Action::AddBox, Primitive::Box, Icon::Square),
        (Action::AddBall, Primitive::Ball, Icon::Volleyball),
        (Action::AddPlank, Primitive::Plank, Icon::RectangleHorizontal),
        (Action::AddTriangle, Primitive::Triangle, Icon::Triangle),
        (Action::AddLine, Primitive::Line, Icon::Slash),
        (Action::AddCircle, Primitive::Circle, Icon::CircleDot),
    ];
    let mut commands = Vec::from(primitives.map(|(action, primitive, icon)| {
        Command::new(Menu::Context, 0, action, move |it: &mut W| {
            draw::add_usual(it, primitive, it.spot.1)
        })
        .icon(icon)
    }));
    commands.extend([
        command(Action::CreatePointHere, |it| {
            if let Spot::Outline(end, t) = it.spot.0 {
                it.create_point(end, t);
            }
        }),
        command(Action::AddAnchorHere, |it| it.add_anchor(it.spot.1)).enabled(|it| !it.is_scenery),
        command(Action::PutOriginHere, |it| {
            let origin = it.spot.1;
            it.change_info("Move Origin", |info| info.origin = origin);
        }),
        command(Action::RemoveCorner, W::remove_corner).enabled(|it| it.spare_corner().is_some()),
    ]);
    commands
}

fn game_data() -> Vec<Command<W>> {
    let command = |action, icon, run: fn(&mut W)| {
        Command::new(Menu::Object, 40, action, run)
            .under(Submenu::AnchorsAndCollision)
            .icon(icon)
            .enabled(|it| !it.is_scenery)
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
            it.add_anchor(it.editor.camera.framing().center.round())
        }),
        command(Action::AddCollisionCircle, Icon::Circle, |it| it.add_collider(circle)),
        command(Action::AddCollisionRectangle, Icon::Square, |it| {
            it.add_collider(|it| Collider::Rect(it.origin(), Compass(1, 1).on(it)))
        }),
        command(Action::AddCollisionTriangle, Icon::Triangle, |it| it.add_collider(triangle)),
        command(Action::AddCollisionPolygon, Icon::Pentagon, |it| it.add_collider(polygon)),
        command(Action::FitHull, Icon::Shield, |it| {
            it.replace_colliders("Fit Hull", it.prop().fitted_hull())
        }),
        command(Action::FitConvexParts, Icon::Shapes, |it| {
            it.replace_colliders("Fit Convex Parts", it.prop().fitted_parts())
        }),
    ]
}

fn view() -> Vec<Command<W>> {
    let switch = |section, action, is_on: fn(&W) -> bool, toggle: fn(&mut W)| {
        Command::new(Menu::View, section, action, toggle).checked(is_on)
    };
    let mirror = |action, orientation| {
        Command::new(Menu::View, 20, action, move |it: &mut W| it.toggle_symmetry(orientation))
            .under(Submenu::Symmetry)
            .checked(move |it| it.mirrors(orientation))
    };
    let mut saved = vec![snap_command(
        |it: &W| it.info().editor.snap,
        |it, on| it.change_info("Set Snapping", |info| info.editor.snap = on),
    )];
    let actions = [
        Action::SnapToVertices,
        Action::SnapToAnchors,
        Action::SnapToIntersections,
        Action::SnapToMidpoints,
        Action::SnapToCenters,
        Action::SnapToGuides,
        Action::SnapToEdges,
        Action::SnapToGrid,
    ];
    saved.extend(actions.into_iter().zip(SnapKind::ALL).map(|(action, &kind)| {
        Command::new(Menu::View, 20, action, move |it: &mut W| {
            it.change_info(action.label(), |info| toggle_snap(info, kind))
        })
        .under(Submenu::SnapTo)
        .checked(move |it| snaps_to(it.info(), kind))
    }));
    saved.extend([
        mirror(Action::MirrorLeftAndRight, Orientation::Vertical).key(Shortcut::plain('m')),
        mirror(Action::MirrorTopAndBottom, Orientation::Horizontal).key(Shortcut::shift('m')),
        Command::new(Menu::View, 20, Action::ReferenceImage, W::ask_for_reference)
            .icon(Icon::Image),
        switch(
            30,
            Action::ShowGrid,
            |it| it.info().editor.grid,
            |it| it.change_info("Show Grid", |info| info.editor.grid ^= true),
        )
        .under(Submenu::Show)
        .key(Shortcut::plain('#')),
        Command::new(Menu::Edit, 40, Action::RemoveGuides, |it: &mut W| {
            it.change_info("Remove Guides", |info| info.aids.guides.clear())
        })
        .enabled(|it| !it.info().aids.guides.is_empty()),
    ]);
    let unsaved = [
        switch(
            30,
            Action::ShowRulers,
            |it| !it.options.hides_rulers,
            |it| it.options.hides_rulers ^= true,
        )
        .key(Shortcut::shift('r')),
        switch(
            30,
            Action::ShowCollision,
            |it| it.options.shows_collision,
            |it| it.options.shows_collision ^= true,
        )
        .enabled(|it| !it.is_scenery),
        switch(
            30,
            Action::ShowStickmanGuide,
            |it| it.options.shows_stickman,
            |it| it.options.shows_stickman ^= true,
        ),
        switch(30, Action::LightCanvas, |it| it.options.is_light, |it| it.options.is_light ^= true),
    ];
    let saved = saved.into_iter().map(|command| command.enabled(|it| it.sizing.is_none()));
    saved.chain(unsaved.map(|command| command.under(Submenu::Show))).collect()
}
