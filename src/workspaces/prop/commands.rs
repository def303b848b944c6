//! Every command of the prop workspace.

use std::sync::LazyLock;

use kurbo::{Circle, Rect, Vec2};

use super::PropWorkspace as W;
use super::context::Spot;
use super::primitive::Primitive;
use super::snapping::{snaps_to, toggle_snap};
use super::tools::{Tool, draw};
use crate::document::Named;
use crate::editor::{Command, Compass, Menu, SnapKind, arrange_commands, snap_command};
use crate::path::{Degree, NodeKind, Subpath};
use crate::prop::{Boolean, Collider, Orientation};
use crate::ui::{Icon, Key, Shortcut};

pub fn all() -> Vec<Command<W>> {
    let arranging = arrange_commands().into_iter().map(|command| match command.info.label {
        // With the pen it takes back a point.
        "Delete" => command,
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
pub fn named(label: &str) -> Option<&'static Command<W>> {
    static ALL: LazyLock<Vec<Command<W>>> = LazyLock::new(all);
    ALL.iter().find(|command| command.info.label == label)
}

fn is_free(workspace: &W) -> bool {
    !workspace.editor.is_pending()
}

fn selected(least: usize) -> impl Fn(&W) -> bool {
    move |workspace| workspace.editor.selection.len() >= least
}

fn tools() -> Vec<Command<W>> {
    let tool = |menu, section, label, tool, icon| {
        Command::new(menu, section, label, move |it: &mut W| it.use_tool(tool))
            .icon(icon)
            .checked(move |it| it.tool == tool)
    };
    let rail = [
        (0, "Select", Tool::Select, Icon::MousePointer2, 'v'),
        (0, "Vertices", Tool::Vertices, Icon::SplinePointer, 'a'),
        (1, "Pen", Tool::Pen, Icon::PenTool, 'p'),
        (1, "Box", Tool::Draw(Primitive::Box), Icon::Square, 'r'),
        (1, "Ellipse", Tool::Draw(Primitive::Ellipse), Icon::Circle, 'e'),
        (1, "Line", Tool::Draw(Primitive::Line), Icon::Slash, 'l'),
        (1, "Triangle", Tool::Draw(Primitive::Triangle), Icon::Triangle, 't'),
        (2, "Gradient", Tool::Gradient, Icon::Blend, 'g'),
        (2, "Eyedropper", Tool::Eyedropper, Icon::Pipette, 'i'),
        (2, "Game Data", Tool::Markers, Icon::Anchor, 'd'),
    ];
    let mut commands = Vec::from(rail.map(|(section, label, it, icon, key)| {
        tool(Menu::Tools, section, label, it, icon).key(Shortcut::plain(key))
    }));
    let others = [
        (Primitive::Ball, Icon::Volleyball),
        (Primitive::Circle, Icon::CircleDot),
        (Primitive::Plank, Icon::RectangleHorizontal),
        (Primitive::Polygon, Icon::Hexagon),
        (Primitive::Star, Icon::Star),
    ];
    commands.extend(
        others.map(|(it, icon)| {
            tool(Menu::Object, 0, it.label(), Tool::Draw(it), icon).under("Draw")
        }),
    );
    commands.extend([
        tool(Menu::Object, 40, "Transform Whole Prop", Tool::WholeProp, Icon::Scaling)
            .enabled(|it| it.sizing.is_none() && !it.prop().shapes.is_empty()),
        Command::new(Menu::Object, 40, "Size for Stage", W::begin_sizing)
            .icon(Icon::PersonStanding)
            .enabled(|it| it.sizing.is_none() && it.longest_edge().is_some()),
        Command::new(Menu::Object, 0, "Finish Path", W::finish_path)
            .under("Draw")
            .key(Key::Enter)
            .enabled(|it| it.pen.is_some()),
    ]);
    commands
}

fn edit() -> Vec<Command<W>> {
    vec![
        Command::new(Menu::Edit, 10, "Duplicate", W::duplicate)
            .icon(Icon::CopyPlus)
            .key(Shortcut::ctrl('d'))
            .enabled(selected(1)),
        Command::new(Menu::Edit, 30, "Add Layer", W::add_layer).icon(Icon::Plus),
        Command::new(Menu::Edit, 30, "Delete Layer", W::delete_layer)
            .icon(Icon::Trash2)
            .enabled(|it| it.info().layers.len() > 1),
        Command::new(Menu::Edit, 40, "Clear…", |it: &mut W| it.asks_to_clear = true)
            .icon(Icon::Eraser),
    ]
}

fn objects() -> Vec<Command<W>> {
    let mirror = |label, x, y| {
        Command::new(Menu::Object, 20, label, move |it: &mut W| it.mirror(label, Vec2::new(x, y)))
    };
    let turn =
        |label, degrees| Command::new(Menu::Object, 20, label, move |it: &mut W| it.turn(degrees));
    let transforms = [
        mirror("Mirror X", -1.0, 1.0).icon(Icon::FlipHorizontal2).key(Shortcut::shift('h')),
        mirror("Mirror Y", 1.0, -1.0).icon(Icon::FlipVertical2).key(Shortcut::shift('v')),
        turn("Rotate Left", -90.0).icon(Icon::RotateCcw),
        turn("Rotate Right", 90.0).icon(Icon::RotateCw),
    ];
    let mut commands = Vec::from(transforms.map(|it| it.under("Transform").enabled(selected(1))));
    commands.extend([
        Command::new(Menu::Object, 15, "Group", W::group)
            .icon(Icon::Group)
            .key(Shortcut::ctrl('g'))
            .enabled(selected(2)),
        Command::new(Menu::Object, 15, "Ungroup", W::ungroup)
            .icon(Icon::Ungroup)
            .key(Shortcut::ctrl_shift('g'))
            .enabled(|it| it.selected_shapes().any(|(_, shape)| !shape.groups.is_empty())),
    ]);
    commands
}

fn paths() -> Vec<Command<W>> {
    let path = |label, least, run: fn(&mut W)| {
        Command::new(Menu::Object, 30, label, run).under("Path").enabled(selected(least))
    };
    let booleans = [
        (Boolean::Union, Icon::SquaresUnite, 'u'),
        (Boolean::Subtract, Icon::SquaresSubtract, 's'),
        (Boolean::Intersect, Icon::SquaresIntersect, 'i'),
        (Boolean::Exclude, Icon::SquaresExclude, 'x'),
    ];
    let mut commands = Vec::from(booleans.map(|(boolean, icon, key)| {
        Command::new(Menu::Object, 30, boolean.label(), move |it: &mut W| it.apply_boolean(boolean))
            .under("Path")
            .icon(icon)
            .key(Shortcut::shift(key))
            .enabled(selected(2))
    }));
    commands.extend([
        path("Combine Paths", 2, W::combine),
        path("Break Apart", 1, W::break_apart),
        path("Close Path", 1, |it| {
            it.change_subpaths("Close Path", |subpath| {
                if !subpath.closed {
                    subpath.close()
                }
            })
        }),
        path("Reverse Path", 1, |it| it.change_subpaths("Reverse Path", Subpath::reverse)),
        path("Clean Up", 1, W::clean_up).icon(Icon::Sparkles),
        path("Simplify", 1, W::simplify).icon(Icon::Spline).key(Shortcut::ctrl('l')),
    ]);
    commands
}

fn vertices() -> Vec<Command<W>> {
    let has_vertex = |it: &W| it.picked_vertices().next().is_some();
    let has_segment = |it: &W| it.picked_segments().next().is_some();
    let command =
        |label, run: fn(&mut W)| Command::new(Menu::Object, 30, label, run).under("Vertex");
    vec![
        command("Previous Vertex", |it| it.step_vertex(false))
            .icon(Icon::ChevronLeft)
            .key(Shortcut::plain('['))
            .enabled(selected(1)),
        command("Next Vertex", |it| it.step_vertex(true))
            .icon(Icon::ChevronRight)
            .key(Shortcut::plain(']'))
            .enabled(selected(1)),
        command("Create Point", W::split_picked_segments).icon(Icon::Plus).enabled(has_segment),
        command("Remove Point", W::remove_points).icon(Icon::Minus).enabled(has_vertex),
        command("Break Path", W::break_path).icon(Icon::Unlink).enabled(has_vertex),
        command("Join Ends", W::join_ends)
            .icon(Icon::Link)
            .key(Shortcut::ctrl('j'))
            .enabled(|it| it.picked_vertices().nth(1).is_some()),
        command("Corner Node", |it| it.set_node_kind(NodeKind::Corner)).enabled(has_vertex),
        command("Smooth Node", |it| it.set_node_kind(NodeKind::Smooth)).enabled(has_vertex),
        command("Symmetric Node", |it| it.set_node_kind(NodeKind::Symmetric)).enabled(has_vertex),
        command("Straight Segment", |it| it.set_degree(Degree::Straight)).enabled(has_segment),
        command("Quadratic Segment", |it| it.set_degree(Degree::Quadratic)).enabled(has_segment),
        command("Cubic Segment", |it| it.set_degree(Degree::Cubic)).enabled(has_segment),
    ]
}

fn context() -> Vec<Command<W>> {
    let command = |label, run: fn(&mut W)| Command::new(Menu::Context, 0, label, run);
    let primitives = [
        ("Add Box", Primitive::Box, Icon::Square),
        ("Add Ball", Primitive::Ball, Icon::Volleyball),
        ("Add Plank", Primitive::Plank, Icon::RectangleHorizontal),
        ("Add Triangle", Primitive::Triangle, Icon::Triangle),
        ("Add Line", Primitive::Line, Icon::Slash),
        ("Add Circle", Primitive::Circle, Icon::CircleDot),
    ];
    let mut commands = Vec::from(primitives.map(|(label, primitive, icon)| {
        Command::new(Menu::Context, 0, label, move |it: &mut W| {
            draw::add_usual(it, primitive, it.spot.1)
        })
        .icon(icon)
    }));
    commands.extend([
        command("Create Point Here", |it| {
            if let Spot::Outline(end, t) = it.spot.0 {
                it.create_point(end, t);
            }
        }),
        command("Add Anchor Here", |it| it.add_anchor(it.spot.1)).enabled(|it| !it.is_scenery),
        command("Put Origin Here", |it| {
            let origin = it.spot.1;
            it.change_info("Move Origin", |info| info.origin = origin);
        }),
        command("Remove Corner", W::remove_corner).enabled(|it| it.spare_corner().is_some()),
    ]);
    commands
}

fn game_data() -> Vec<Command<W>> {
    let command = |label, icon, run: fn(&mut W)| {
        Command::new(Menu::Object, 40, label, run)
            .under("Anchors and Collision")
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
        command("Add Anchor", Icon::Plus, |it| {
            it.add_anchor(it.editor.camera.framing().center.round())
        }),
        command("Add Collision Circle", Icon::Circle, |it| it.add_collider(circle)),
        command("Add Collision Rectangle", Icon::Square, |it| {
            it.add_collider(|it| Collider::Rect(it.origin(), Compass(1, 1).on(it)))
        }),
        command("Add Collision Triangle", Icon::Triangle, |it| it.add_collider(triangle)),
        command("Add Collision Polygon", Icon::Pentagon, |it| it.add_collider(polygon)),
        command("Fit Hull", Icon::Shield, |it| {
            it.replace_colliders("Fit Hull", it.prop().fitted_hull())
        }),
        command("Fit Convex Parts", Icon::Shapes, |it| {
            it.replace_colliders("Fit Convex Parts", it.prop().fitted_parts())
        }),
    ]
}

fn view() -> Vec<Command<W>> {
    let switch = |section, label, is_on: fn(&W) -> bool, toggle: fn(&mut W)| {
        Command::new(Menu::View, section, label, toggle).checked(is_on)
    };
    let mirror = |label, orientation| {
        Command::new(Menu::View, 20, label, move |it: &mut W| it.toggle_symmetry(orientation))
            .under("Symmetry")
            .checked(move |it| it.mirrors(orientation))
    };
    let mut saved = vec![snap_command(
        |it: &W| it.info().editor.snap,
        |it, on| it.change_info("Set Snapping", |info| info.editor.snap = on),
    )];
    let labels = [
        "Snap to Vertices",
        "Snap to Anchors",
        "Snap to Intersections",
        "Snap to Midpoints",
        "Snap to Centres",
        "Snap to Guides",
        "Snap to Edges",
        "Snap to Grid",
    ];
    saved.extend(labels.into_iter().zip(SnapKind::ALL).map(|(label, &kind)| {
        Command::new(Menu::View, 20, label, move |it: &mut W| {
            it.change_info(label, |info| toggle_snap(info, kind))
        })
        .under("Snap To")
        .checked(move |it| snaps_to(it.info(), kind))
    }));
    saved.extend([
        mirror("Mirror Left and Right", Orientation::Vertical).key(Shortcut::plain('m')),
        mirror("Mirror Top and Bottom", Orientation::Horizontal).key(Shortcut::shift('m')),
        Command::new(Menu::View, 20, "Reference Image…", W::ask_for_reference).icon(Icon::Image),
        switch(
            30,
            "Show Grid",
            |it| it.info().editor.grid,
            |it| it.change_info("Show Grid", |info| info.editor.grid ^= true),
        )
        .under("Show")
        .key(Shortcut::plain('#')),
        Command::new(Menu::Edit, 40, "Remove Guides", |it: &mut W| {
            it.change_info("Remove Guides", |info| info.aids.guides.clear())
        })
        .enabled(|it| !it.info().aids.guides.is_empty()),
    ]);
    let unsaved = [
        switch(
            30,
            "Show Rulers",
            |it| !it.options.hides_rulers,
            |it| it.options.hides_rulers ^= true,
        )
        .key(Shortcut::shift('r')),
        switch(
            30,
            "Show Collision",
            |it| it.options.shows_collision,
            |it| it.options.shows_collision ^= true,
        )
        .enabled(|it| !it.is_scenery),
        switch(
            30,
            "Show Stickman Guide",
            |it| it.options.shows_stickman,
            |it| it.options.shows_stickman ^= true,
        ),
        switch(30, "Light Canvas", |it| it.options.is_light, |it| it.options.is_light ^= true),
    ];
    let saved = saved.into_iter().map(|command| command.enabled(|it| it.sizing.is_none()));
    saved.chain(unsaved.map(|command| command.under("Show"))).collect()
}
