//! Takes queued input to the widgets that it is for, by running passes of the view.

mod actions;
mod keyboard;
mod passes;
mod pointer;
mod run;
mod touch;
