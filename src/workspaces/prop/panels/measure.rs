//! The inspector's section for the measure tool: the tape's ends, and what it reads.

use kurbo::Line;

use super::transform::point_fields;
use crate::editor::Editing;
use crate::motifs::STICKMAN_HEIGHT;
use crate::ui::{Edit, Ui};
use crate::workspaces::prop::canvas::PropCanvas;

pub fn measure_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.section("Tape", |ui| {
        let origin = canvas.info().origin;
        let mut tape = canvas.options().tape.unwrap_or(Line::new(origin, origin));
        let mut is_typed = false;
        for (label, end) in [("From", &mut tape.p0), ("To", &mut tape.p1)] {
            if let Some(to) = point_fields(ui, label, *end).and_then(Edit::value) {
                (*end, is_typed) = (to, true);
            }
        }
        if is_typed {
            canvas.options_mut().tape = Some(tape);
        }
        let way = tape.p1 - tape.p0;
        // As many decimals as the fields above have, and more where the zoom tells them apart.
        let decimals = canvas.editor().camera.framing().zoom.log10().ceil().max(3.0) as usize;
        let number = |value: f64| {
            let text = format!("{value:.decimals$}");
            text.trim_end_matches('0').trim_end_matches('.').to_owned()
        };
        for (label, text) in [
            ("Length", number(way.hypot())),
            ("Across", number(way.x.abs())),
            ("Down", number(way.y.abs())),
            ("Angle", format!("{}°", number(way.atan2().to_degrees() + 0.0))),
            ("Stickmen", format!("{:.2}", way.hypot() / STICKMAN_HEIGHT)),
        ] {
            ui.property(label, |ui| ui.label(&text));
        }
    });
}
