//! A step that waits its turn.

/// What to do to the app's state `S`, once a question is answered or a job is done.
pub type Then<S> = Box<dyn FnOnce(&mut S)>;
