//! The tool that types on the canvas.

use crate::document::Id;
use crate::editor::paths::{Moving, Snapping};
use crate::editor::{Arrange, BoxedGesture, Drag, Editing, Gesture, Overlay, Pointer, Tool};
use crate::ui::Cursor;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::text::{add_text, edit_text};
use crate::workspaces::prop::typing::{Caret, Typing};

pub struct TextTool;

impl Tool<PropCanvas> for TextTool {
    fn press(
        &self,
        canvas: &mut PropCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<PropCanvas>> {
        let (typed, under) = (canvas.typing().map(Typing::id), text_under(canvas, pointer));
        let Some(id) = under else {
            // The click that leaves one text does not start another, unless that one was empty.
            let was_empty = typed.is_none_or(|id| canvas.bounds_of(id).is_none());
            canvas.end_typing(true);
            if was_empty {
                let (at, _) = canvas.place(pointer.at, pointer, Moving::Nothing);
                add_text(canvas, at);
            }
            return None;
        };
        if typed != under {
            edit_text(canvas, id);
        }
        canvas.typing_mut()?.put(match pointer.clicks {
            2 => Caret::WordAt(pointer.at),
            3.. => Caret::All,
            _ if pointer.modifiers.shift && typed == under => Caret::ExtendTo(pointer.at),
            _ => Caret::At(pointer.at),
        });
        Some(Box::new(SelectText))
    }

    fn paint(&self, canvas: &PropCanvas, overlay: &mut Overlay) {
        if let Some(typing) = canvas.typing() {
            return typing.paint(canvas.editor(), overlay);
        }
        if let Some(ink) = canvas.editor().selected_ink() {
            overlay.frame(ink, Overlay::SELECTED);
        }
        let Some(pointer) = canvas.editor().hover.pointer else { return };
        match text_under(canvas, &pointer).and_then(|id| canvas.bounds_of(id)) {
            Some(bounds) => overlay.frame(bounds, Overlay::HOVERED),
            None => {
                if let Some(snap) = canvas.snap(pointer.at, &pointer, Moving::Nothing) {
                    snap.paint(overlay);
                }
            }
        }
    }

    fn hint(&self, canvas: &PropCanvas) -> &'static str {
        if canvas.typing().is_some() {
            "Type. Enter starts a new line; Esc or a click elsewhere ends the text."
        } else {
            "Click to start a text, or click one to change it."
        }
    }

    fn cursor(&self, _canvas: &PropCanvas) -> Cursor {
        Cursor::Text
    }
}

/// The frontmost text whose box holds the pointer, so that the gaps between letters count.
fn text_under(canvas: &PropCanvas, pointer: &Pointer) -> Option<Id> {
    let (editor, reach) = (canvas.editor(), 8.0 * pointer.pixel);
    let is_near =
        |id| editor.graph().node(id).is_some_and(|it| it.bounds.inset(reach).contains(pointer.at));
    let texts = canvas.prop().shapes.iter().filter(|(id, shape)| {
        shape.tied_text.is_some() && is_near(*id) && canvas.can_pick(*id) && shape.text().is_some()
    });
    let typed = canvas.typing().map(Typing::id);
    texts.map(|(id, _)| id).max_by(|a, b| {
        (Some(*a) == typed).cmp(&(Some(*b) == typed)).then(canvas.prop().shapes.compare(*a, *b))
    })
}

struct SelectText;

impl Gesture<PropCanvas> for SelectText {
    fn update(&mut self, canvas: &mut PropCanvas, drag: &Drag) {
        if let Some(typing) = canvas.typing_mut() {
            typing.put(Caret::ExtendTo(drag.pointer.at));
        }
    }

    fn finish(self: Box<Self>, _canvas: &mut PropCanvas) {}

    fn hint(&self) -> &'static str {
        "Drag to select letters."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Text
    }
}
