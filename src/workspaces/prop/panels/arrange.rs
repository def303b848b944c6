//! The inspector's section that orders, aligns and combines the selection.

use super::buttons::command_icons;
use super::tool_options::center_switch;
use crate::editor::{Action, Editing};
use crate::prop::{Boolean, Shape};
use crate::property::Property;
use crate::ui::Ui;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::tool_kind::ToolKind;

pub fn arrange_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.section("Arrange", |ui| {
        let layers = &canvas.info().layers;
        let (ids, names): (Vec<_>, Vec<_>) =
            layers.iter().map(|it| (it.id, it.name.clone())).unzip();
        let places = ids.clone();
        let get = move |shape: &Shape| {
            places.iter().position(|id| *id == shape.layer).filter(|_| places.len() > 1)
        };
        let layer = Property::choice("Layer", get, move |shape, place| shape.layer = ids[place]);
        canvas.editor_mut().inspect_selection(ui, &[layer.options(names)]);
        command_icons(
            ui,
            canvas,
            &[
                Action::MirrorX,
                Action::MirrorY,
                Action::RotateLeft,
                Action::RotateRight,
                Action::Group,
                Action::Ungroup,
            ],
        );
        command_icons(
            ui,
            canvas,
            &[
                Action::BringToFront,
                Action::BringForward,
                Action::SendBack,
                Action::SendToBack,
                Action::CleanUp,
                Action::Simplify,
            ],
        );

        command_icons(
            ui,
            canvas,
            &[
                Action::AlignLeft,
                Action::AlignCenters,
                Action::AlignRight,
                Action::AlignTop,
                Action::AlignMiddles,
                Action::AlignBottom,
            ],
        );
        command_icons(
            ui,
            canvas,
            &[
                Action::Boolean(Boolean::Union),
                Action::Boolean(Boolean::Subtract),
                Action::Boolean(Boolean::Intersect),
                Action::Boolean(Boolean::Exclude),
                Action::DistributeAcross,
                Action::DistributeDown,
            ],
        );
        if canvas.tool() == ToolKind::Select {
            center_switch(ui, canvas, "Scale from the centre");
        }
    });
}
