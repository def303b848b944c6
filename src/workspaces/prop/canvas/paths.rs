//! Gives the shared path tools a prop's shapes.

use kurbo::Affine;

use super::PropCanvas;
use crate::document::Named;
use crate::editor::SnapKind;
use crate::editor::paths::{PathCanvas, PathRecord, PathState, SnapAids, SnapSettings};
use crate::paint::Style;
use crate::prop::{Geometry, Guide, Prop, PropTheme, Shape};
use crate::ui::Tone;
use crate::workspaces::prop::snap_switches::snaps_to;
use crate::workspaces::prop::tool_kind::ToolKind;

impl PathCanvas for PropCanvas {
    fn paths(&self) -> &PathState<Prop> {
        &self.paths
    }

    fn paths_mut(&mut self) -> &mut PathState<Prop> {
        &mut self.paths
    }

    /// A new shape has the flat colours of the one just drawn, or else of its layer.
    fn new_record(&mut self) -> Option<Shape> {
        self.note_last_drawn();
        let beside = self.scope.entered().and_then(|part| self.prop().shapes_in(part).next());
        let layer =
            beside.and_then(|(_, shape)| self.info().layer(shape.layer)).or(self.active_layer());
        let Some(layer) = layer.filter(|layer| !layer.hidden && !layer.locked) else {
            self.editor
                .tell(Tone::Warning, "Choose a layer that is shown and unlocked, or add one.");
            return None;
        };
        let style = self.last_drawn().next_style(self.prop(), layer);
        Some(Shape {
            part: self.scope.entered().cloned(),
            ..Shape::new(Geometry::Path(Default::default()), style, layer.id)
        })
    }

    fn show_vertices(&mut self) {
        self.tool = ToolKind::Vertices;
    }

    fn theme(&self) -> &PropTheme {
        self.project.theme()
    }

    fn snap_settings(&self) -> Option<SnapSettings> {
        let settings = &self.info().editor;
        settings.snap.then(|| SnapSettings {
            reach: settings.snap_radius,
            grid_spacing: self.grid().spacing,
        })
    }

    fn snap_aids(&self) -> SnapAids {
        let (info, shapes) = (self.info(), self.prop().paint_order().into_iter());
        SnapAids {
            records: shapes
                .filter(|(_, layer, shape)| !layer.hidden && !info.hides(shape))
                .map(|(id, ..)| id)
                .collect(),
            anchors: info
                .anchors
                .iter()
                .map(|anchor| anchor.position)
                .chain([info.origin])
                .chain(info.parts.iter().filter(|part| !part.hidden).filter_map(|part| part.pivot))
                .collect(),
            guides: info.aids.lines().collect(),
            kinds: SnapKind::ALL.iter().copied().filter(|kind| snaps_to(info, *kind)).collect(),
        }
    }

    fn symmetry(&self) -> Option<Guide> {
        self.info().aids.symmetry
    }
}

impl PathRecord for Shape {
    fn geometry(&self) -> Option<&Geometry> {
        Some(&self.geometry)
    }

    fn geometry_mut(&mut self) -> Option<&mut Geometry> {
        Some(&mut self.geometry)
    }

    fn style(&self) -> Option<&Style> {
        Some(&self.style)
    }

    fn style_mut(&mut self) -> Option<&mut Style> {
        Some(&mut self.style)
    }

    fn transform(&mut self, transform: Affine) {
        Shape::transform(self, transform);
    }
}
