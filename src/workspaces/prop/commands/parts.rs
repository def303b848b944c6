//! The commands for parts and their masks.

use crate::editor::{Action, Command, Editing, Menu, Submenu, too_few_selected};
use crate::ui::{Icon, Shortcut};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::masks::{
    can_mask, can_shade, make_mask, release_masks, shade_inside,
};
use crate::workspaces::prop::edits::parts::{group, ungroup};

pub fn commands() -> Vec<Command<PropCanvas>> {
    let command = |action, icon, run: fn(&mut PropCanvas)| {
        Command::new(Menu::Object, 15, action, run).icon(icon)
    };
    let deeper = |action, icon, run| command(action, icon, run).under(Submenu::Masks);
    vec![
        command(Action::Group, Icon::Group, group)
            .key(Shortcut::ctrl('g'))
            .needs(|it| !it.editor().selection.is_empty(), too_few_selected(1)),
        command(Action::Ungroup, Icon::Ungroup, ungroup)
            .key(Shortcut::ctrl_shift('g'))
            .needs(|it| !it.branches().outermost.is_empty(), "Select a group first."),
        deeper(Action::ShadeInside, Icon::Contrast, shade_inside)
            .key(Shortcut::ctrl_shift('m'))
            .needs(can_shade, "Select a closed shape, and any shading that lies in front of it."),
        deeper(Action::UseAsMask, Icon::SquareDashed, make_mask)
            .key(Shortcut::ctrl('m'))
            .needs(can_mask, "Select a closed shape in a part, or with what it is to clip."),
        deeper(Action::ReleaseMask, Icon::Square, release_masks).needs(
            |it| it.selected_shapes().any(|(_, shape)| shape.mask),
            "Select a mask, or its part.",
        ),
    ]
}
