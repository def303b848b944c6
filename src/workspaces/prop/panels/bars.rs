//! The bars over the canvas, which end a path, a sizing or a transform of the whole prop.

use crate::editor::Editing;
use crate::editor::paths::{PathCanvas, adjust, booleans, pen};
use crate::motifs::STICKMAN_HEIGHT;
use crate::ui::{Icon, Key, Layout, Shortcut, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::sizing::Resize;
use crate::workspaces::prop::tool_kind::ToolKind;

/// The longest visible edge, in stickmen.
const PRESETS: [(&str, f64); 3] = [("Small", 0.35), ("Room", 1.0), ("Big", 2.0)];

pub fn capture_bar(ui: &mut Ui, canvas: &mut PropCanvas) {
    if canvas.is_sizing() {
        sizing_bar(ui, canvas);
    } else if canvas.typing().is_some() {
        // Enter starts a line, so no button is the primary one.
        ui.capture_bar("Typing", |ui| {
            if ui.button("Done").shortcut(Shortcut::from(Key::Escape)).clicked() {
                canvas.end_typing(true);
            }
            if ui.button("Cancel").clicked() {
                canvas.end_typing(false);
            }
        });
    } else if canvas.paths().is_adjusting() {
        adjust::bar(ui, canvas);
    } else if canvas.paths().is_drawing() {
        ui.capture_bar("Drawing a path", |ui| {
            if ui.button("Done").primary().clicked() {
                pen::finish(canvas);
            }
            if ui.button("Cancel").clicked() {
                pen::cancel(canvas);
            }
        });
    } else if canvas.paths().is_combining() {
        booleans::progress_bar(ui, canvas);
    } else if canvas.tool() == ToolKind::WholeProp
        && ui.capture_bar("Transforming the whole prop", |ui| ui.button("Done").primary().clicked())
    {
        canvas.use_tool(ToolKind::Select);
    } else if canvas.game_view().is_on() && canvas.tool() != ToolKind::WholeProp {
        game_view_bar(ui, canvas);
    }
}

fn game_view_bar(ui: &mut Ui, canvas: &mut PropCanvas) {
    let stage = canvas.game_view().stage();
    ui.capture_bar(&format!("As in the game, at {:.0} %", stage.zoom * 100.0), |ui| {
        let sky =
            ui.group(Layout::row().width(150.0), |ui| ui.dropdown_of("Sky", stage.sky.built_in()));
        if let Some(sky) = sky {
            canvas.game_view_mut().choose_sky(sky);
        }
        if ui.button("Done").primary().clicked() {
            canvas.toggle_game_view();
        }
    });
}

fn sizing_bar(ui: &mut Ui, canvas: &mut PropCanvas) {
    let share = canvas.longest_edge().unwrap_or_default() / STICKMAN_HEIGHT;
    let mut prompt = format!("{share:.2} × the stickman");
    if canvas.sizing_mut().is_some_and(|sizing| sizing.holds_up_save()) {
        prompt += ". Not saved: choose Keep size or Cancel, then save.";
    }
    ui.capture_bar(&prompt, |ui| {
        for (label, share) in PRESETS {
            if ui.button(label).clicked() {
                canvas.resize(Resize::To(share * STICKMAN_HEIGHT));
                canvas.scale_guide().bring_into_view(&mut canvas.editor_mut().camera);
            }
        }
        for (icon, label, steps) in
            [(Icon::Minus, "Make smaller", -1), (Icon::Plus, "Make bigger", 1)]
        {
            if ui.icon_button(icon, label).clicked() {
                canvas.resize(Resize::By(steps));
                let guide = canvas.scale_guide();
                if !guide.is_in_view(&canvas.editor().camera) {
                    guide.bring_into_view(&mut canvas.editor_mut().camera);
                }
            }
        }
        if ui.button("Keep size").primary().clicked() {
            canvas.end_sizing(true);
        }
        if ui.button("Cancel").clicked() {
            canvas.end_sizing(false);
        }
    });
}
