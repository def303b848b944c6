//! The inspector: which sections it has for each tool and selection.

use super::aids::aid_sections;
use super::arrange::arrange_section;
use super::colors::colors_section;
use super::game_data::marker_sections;
use super::geometry::{transform_section, vertex_section};
use super::identity::{physics_section, prop_section};
use super::measure::measure_section;
use super::palette::palette_section;
use super::part::part_section;
use super::pose::pose_inspector;
use super::sounds::SoundList;
use super::style::{layer_section, new_style_section, paint_section, pen_section, style_section};
use super::text::text_section;
use super::tool_options::tool_section;
use super::transform::more_transform_section;
use crate::editor::paths::PathCanvas;
use crate::editor::{Editing, IS_PENDING};
use crate::ui::Ui;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::names::{name_of, part_name};
use crate::workspaces::prop::tool_kind::ToolKind;

#[derive(Default)]
pub struct Inspector {
    sounds: SoundList,
}

impl Inspector {
    pub fn show(&mut self, ui: &mut Ui, canvas: &mut PropCanvas) {
        if canvas.is_animating() {
            return pose_inspector(ui, canvas);
        }
        // Each kind of content keeps its own scroll position.
        let key = (std::mem::discriminant(&canvas.tool()), canvas.editor().selection.is_empty());
        ui.scope(key, |ui| {
            ui.inspector(&title(canvas), |ui| {
                ui.disabled_by(canvas.is_sizing().then_some(IS_PENDING), |ui| {
                    self.sections(ui, canvas)
                })
            });
        });
    }

    fn sections(&mut self, ui: &mut Ui, canvas: &mut PropCanvas) {
        match canvas.tool() {
            ToolKind::Markers => {
                self.game_sections(ui, canvas);
                physics_section(ui, canvas);
            }
            ToolKind::WholeProp => {
                transform_section(ui, canvas);
                more_transform_section(ui, canvas);
            }
            ToolKind::Measure => measure_section(ui, canvas),
            ToolKind::Select if canvas.editor().selection.is_empty() => {
                new_style_section(ui, canvas);
                prop_section(ui, canvas);
                physics_section(ui, canvas);
                layer_section(ui, canvas);
                palette_section(ui, canvas);
                colors_section(ui, canvas);
                self.game_sections(ui, canvas);
            }
            _ if canvas.editor().selection.is_empty() => {
                new_style_section(ui, canvas);
                tool_section(ui, canvas);
                text_section(ui, canvas);
                layer_section(ui, canvas);
                palette_section(ui, canvas);
                colors_section(ui, canvas);
            }
            _ => selection_sections(ui, canvas),
        }
        if canvas.editor().selection.is_empty() {
            aid_sections(ui, canvas);
        }
    }

    fn game_sections(&mut self, ui: &mut Ui, canvas: &mut PropCanvas) {
        marker_sections(ui, canvas);
        if !canvas.is_scenery() {
            ui.section("Sounds", |ui| self.sounds.show(ui, canvas));
        }
    }
}

fn title(canvas: &PropCanvas) -> String {
    match (canvas.tool(), canvas.editor().selection.first(), canvas.editor().selection.len()) {
        (ToolKind::WholeProp, ..) => "Whole prop".to_owned(),
        (ToolKind::Measure, ..) => "Measure".to_owned(),
        (ToolKind::Markers, ..) => "Game data".to_owned(),
        _ if let Some(part) = canvas.selected_part() => part_name(part).to_owned(),
        (_, Some(id), 1) => name_of(canvas.shape(*id)),
        (_, Some(_), count) => format!("{count} shapes"),
        (_, None, _) if canvas.is_scenery() => "Scenery artwork".to_owned(),
        (_, None, _) => "Prop".to_owned(),
    }
}

/// The style comes first, where it never moves. What the tool is for comes next, and the sections
/// whose height depends on the selection come last.
fn selection_sections(ui: &mut Ui, canvas: &mut PropCanvas) {
    let paints_first = canvas.tool() == ToolKind::Gradient;
    let is_part = canvas.selected_part().is_some() && !canvas.paths().is_drawing();
    style_section(ui, canvas);
    tool_section(ui, canvas);
    match canvas.tool() {
        ToolKind::Vertices => vertex_section(ui, canvas),
        ToolKind::Select | ToolKind::Draw(_) => transform_section(ui, canvas),
        ToolKind::Gradient => paint_section(ui, canvas),
        _ => {}
    }
    if is_part {
        part_section(ui, canvas);
    }
    if matches!(canvas.tool(), ToolKind::Select | ToolKind::Text) {
        text_section(ui, canvas);
    }
    if !canvas.paths().is_drawing() {
        arrange_section(ui, canvas);
        if !is_part {
            part_section(ui, canvas);
        }
    }
    if canvas.tool() == ToolKind::Select {
        more_transform_section(ui, canvas);
    }
    if !paints_first {
        paint_section(ui, canvas);
    }
    pen_section(ui, canvas);
    palette_section(ui, canvas);
    colors_section(ui, canvas);
}
