//! What tools and commands work on.

use super::{Editor, Transaction};
use crate::document::Document;
use crate::graph::NodeBuilder;

pub type DocumentOf<C> = <<C as Editing>::Art as NodeBuilder>::Document;
pub type RecordOf<C> = <DocumentOf<C> as Document>::Record;
pub type TransactionOf<'a, C> = Transaction<'a, DocumentOf<C>>;

/// The owner of an [`Editor`]: a workspace, or the canvas within it that its tools share.
pub trait Editing: Sized + Send + 'static {
    type Art: NodeBuilder;

    fn editor(&self) -> &Editor<Self::Art>;

    fn editor_mut(&mut self) -> &mut Editor<Self::Art>;

    /// Previews a change, unless it breaks a rule of the document. True if it is shown.
    fn try_preview(&mut self, change: impl FnOnce(&mut TransactionOf<Self>)) -> bool {
        self.editor_mut().preview(change);
        true
    }

    /// Makes a change one undo step, unless it breaks a rule. True if anything changed.
    fn try_edit(&mut self, label: &str, change: impl FnOnce(&mut TransactionOf<Self>)) -> bool {
        self.try_preview(change) && self.editor_mut().commit(label)
    }
}
