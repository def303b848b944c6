//! The commands for snapping, symmetry and what the canvas shows.

use crate::document::Named;
use crate::editor::{
    Action, Command, Editing, IS_PENDING, Menu, Request, SnapKind, Submenu, snap_command,
};
use crate::prop::Orientation;
use crate::ui::{Icon, Shortcut};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::guides::{mirrors, toggle_symmetry};
use crate::workspaces::prop::options::IS_SCENERY;
use crate::workspaces::prop::reference;
use crate::workspaces::prop::snap_switches::{snaps_to, toggle_snap};

pub fn commands() -> Vec<Command<PropCanvas>> {
    let switch = |section, action, is_on: fn(&PropCanvas) -> bool, toggle: fn(&mut PropCanvas)| {
        Command::new(Menu::View, section, action, toggle).checked(is_on)
    };
    let mirror = |action, orientation| {
        Command::new(Menu::View, 20, action, move |it: &mut PropCanvas| {
            toggle_symmetry(it, orientation)
        })
        .under(Submenu::Symmetry)
        .checked(move |it| mirrors(it, orientation))
    };
    let mut saved = vec![snap_command(
        |it: &PropCanvas| it.info().editor.snap,
        |it, on| it.edit_info("Set Snapping", |info| info.editor.snap = on),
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
        Command::new(Menu::View, 20, action, move |it: &mut PropCanvas| {
            it.edit_info(action.label(), |info| toggle_snap(info, kind))
        })
        .under(Submenu::SnapTo)
        .checked(move |it| snaps_to(it.info(), kind))
    }));
    saved.extend([
        mirror(Action::MirrorLeftAndRight, Orientation::Vertical).key(Shortcut::plain('m')),
        mirror(Action::MirrorTopAndBottom, Orientation::Horizontal).key(Shortcut::shift('m')),
        Command::new(Menu::View, 20, Action::ReferenceImage, ask_for_reference).icon(Icon::Image),
        switch(
            30,
            Action::ShowGrid,
            |it| it.info().editor.grid,
            |it| it.edit_info("Show Grid", |info| info.editor.grid ^= true),
        )
        .under(Submenu::Show)
        .key(Shortcut::plain('#')),
        Command::new(Menu::Edit, 40, Action::RemoveGuides, |it: &mut PropCanvas| {
            it.edit_info("Remove Guides", |info| info.aids.guides.clear())
        })
        .needs(|it| !it.info().aids.guides.is_empty(), "There are no guides."),
    ]);
    let unsaved = [
        switch(
            30,
            Action::ShowRulers,
            |it| !it.options().hides_rulers,
            |it| it.options_mut().hides_rulers ^= true,
        )
        .key(Shortcut::shift('r')),
        switch(
            30,
            Action::ShowCollision,
            |it| it.options().shows_collision,
            |it| it.options_mut().shows_collision ^= true,
        )
        .needs(|it| !it.is_scenery(), IS_SCENERY),
        switch(
            30,
            Action::ShowStickmanGuide,
            |it| it.options().shows_stickman,
            |it| it.options_mut().shows_stickman ^= true,
        ),
        switch(
            30,
            Action::ShowDistances,
            |it| it.options().shows_distances,
            |it| it.options_mut().shows_distances ^= true,
        ),
        switch(
            30,
            Action::ShowNeighbours,
            |it| it.options().shows_neighbours,
            |it| it.options_mut().shows_neighbours ^= true,
        ),
        switch(
            30,
            Action::LightCanvas,
            |it| it.options().is_light,
            |it| it.options_mut().is_light ^= true,
        ),
    ];
    let others = [
        switch(
            30,
            Action::Wireframe,
            |it| it.options().is_wireframe,
            |it| it.options_mut().is_wireframe ^= true,
        )
        .key(Shortcut::shift('w')),
        switch(30, Action::GameView, |it| it.game_view().is_on(), PropCanvas::toggle_game_view)
            .key(Shortcut::shift('g'))
            .needs(|it| !it.is_held(), IS_PENDING),
        Command::new(Menu::Object, 20, Action::ScaleOutlines, |it: &mut PropCanvas| {
            it.options_mut().scales_outlines ^= true
        })
        .under(Submenu::Transform)
        .checked(|it| it.options().scales_outlines),
    ];
    let saved = saved.into_iter().map(|command| command.needs(|it| !it.is_held(), IS_PENDING));
    saved.chain(unsaved.map(|command| command.under(Submenu::Show))).chain(others).collect()
}

fn ask_for_reference(canvas: &mut PropCanvas) {
    let question = reference::question(canvas.project().root());
    canvas.editor_mut().requests.push(Request::ChooseFile(question));
}
