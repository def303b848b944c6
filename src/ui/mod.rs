//! Widgets, layout, focus and accessibility. Knows no document.
//!
//! A *view* is a function that describes the whole interface from the document, with calls that
//! return what the user did. [`Ui`] keeps only what belongs to the widgets (focus, scrolling, open
//! popups, half-typed text), so a panel never holds a copy of the document.
//!
//! ```
//! use std::time::Duration;
//! use backlot::internals::text::Fonts;
//! use backlot::internals::ui::{Cursor, Edit, Icon, Layout, Side, Ui};
//!
//! fn view(ui: &mut Ui, width: &mut f64) {
//!     ui.group(Layout::row().gap(0.0).grow(), |ui| {
//!         let canvas = ui.canvas("Stage", Cursor::Crosshair, |ui| {
//!             ui.capture_bar("Drag to draw a wall", |ui| ui.button("Done").primary().clicked());
//!         });
//!         // Hand `canvas.input` to the tool, and draw the document in `canvas.rect`.
//!         ui.side_panel("Inspector", Side::Right, 300.0, |ui| {
//!             ui.inspector("Wall", |ui| {
//!                 let edit = ui.property("Width", |ui| ui.number("Width", *width).min(16.0).show());
//!                 if let Some(Edit::Commit(typed)) = edit {
//!                     *width = typed;
//!                 }
//!                 if ui.button("Reset").icon(Icon::RotateCcw).clicked() {
//!                     *width = 256.0;
//!                 }
//!             });
//!         });
//!     });
//! }
//!
//! let (mut ui, mut width) = (Ui::new(Fonts::bundled()), 512.0);
//! let requests = ui.run(Duration::ZERO, |ui| view(ui, &mut width));
//! assert_eq!(requests.wake, None);
//! ```
//!
//! # The host
//!
//! Queue events with [`Ui::input`] and [`Ui::action`], and call [`Ui::run`] after them, after the
//! document changes by itself, and at [`Requests::wake`]. Then [`Ui::paint`] and, if a screen reader
//! is listening, [`Ui::accessibility`]. Time comes only from the clock given to `run`.
//!
//! # Passes
//!
//! `run` calls the view once for each event that reaches a widget, then again until the layout has
//! stopped changing, so nothing is ever a frame behind. Hence the rules for a view:
//!
//! - It may change the document in answer to what a widget returned. Each answer comes only once.
//! - Otherwise it must be cheap and free of effects, as it runs several times a frame.
//! - A widget is known by its role, its name and the named containers around it. Those that share
//!   all three are told apart by order, or by [`Ui::scope`].
//! - A dialog is open for as long as the view describes it. Menus and popups open themselves.
//!
//! # Widgets
//!
//! All are methods of [`Ui`]. Those with options return a builder, which ends in `clicked` or
//! `show`. A value of `None` shows as "Mixed". Values that are dragged come back as an [`Edit`].
//!
//! | For | Methods |
//! |---|---|
//! | Layout | `row` `column` `group` `scroll` `space` `spring` `separator` `enabled` `scope` |
//! | The frame | `bar` `side_panel` `panel_header` `padded` `tabs` |
//! | Inspectors | `inspector` `section` `property` `explained` `row_button` `link` |
//! | Showing | `label` `caption` `heading` `paragraph` `text` `icon` `picture` `drawing` `progress` `banner` `empty_state` |
//! | Pressing | `button` `icon_button` `toggle` `choice` `choice_of` `dropdown` `dropdown_of` `chips` `tool_group` |
//! | Values | `text_field` `search` `number` `slider` `color` `color_picker` `easing_curve` `refuse` |
//! | Sentences | `blank` `framed` `folded_frame` `named` |
//! | Many things | `list` `gallery` `timeline` |
//! | Menus | `menu_bar` `menu` `item` `open_context_menu` `context_menu` |
//! | Over the rest | `dialog` `toast`, and a button's `menu` and `popover` |
//! | The canvas | `canvas`, and inside it `overlay` `capture_bar` `canvas_object`; `shortcut` |

mod access;
mod arithmetic;
mod arrange;
mod atspi;
mod context;
mod dispatch;

mod id;
pub mod input;
mod layout;
mod node;
mod paint;
mod requests;
mod shortcut;
mod signal;
mod stamps;
mod state;
mod theme;
mod tree;
mod widgets;

pub use accesskit::Role;

pub use crate::text::{Icon, TextStyle};
pub use arithmetic::evaluate;
pub use atspi::spell_out_for_atspi;
pub use context::Ui;

pub use input::{Button, Input, Key, Modifiers, PadButton, PadInput, TouchPhase};
pub use layout::{Align, Layout, Side};
pub use requests::{Cursor, Requests};
pub use shortcut::{Shortcut, with_key_names};
pub use stamps::Stamps;
pub use state::Toast;
pub use theme::{Appearance, Density, Theme, Tone};
pub use widgets::*;
