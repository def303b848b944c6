//! The project's palette as one tab has it: the prop follows it, and changes to it can be undone.

use std::path::{Path, PathBuf};

use crate::editor::{Editor, Request, Revision};
use crate::file::Error;
use crate::graph::PropArt;
use crate::prop::{Palette, Shape};

#[derive(Default)]
pub struct SharedPalette {
    folder: PathBuf,
    palette: Palette,
    /// Oldest first.
    steps: Vec<Step>,
}

/// A change to the palette, which is undone and redone with a step of the prop's history.
struct Step {
    revision: Revision,
    is_applied: bool,
    before: Palette,
    after: Palette,
}

impl SharedPalette {
    pub fn get(&self) -> &Palette {
        &self.palette
    }

    /// Reads the palette of the project in `folder`. If that fails, the last one read stays.
    pub fn read(&mut self, folder: &Path, editor: &mut Editor<PropArt>) -> Result<(), Error> {
        if self.folder != folder {
            // What was done to another project's palette cannot be undone in this one.
            (self.folder, self.steps) = (folder.to_owned(), Vec::new());
        }
        let palette = Palette::of_project(folder)?;
        if palette != self.palette {
            self.palette = palette;
            self.recolor(editor);
        }
        Ok(())
    }

    /// Makes one undo step of the change, together with any draft of the prop.
    pub fn change(
        &mut self,
        editor: &mut Editor<PropArt>,
        label: &str,
        change: impl FnOnce(&mut Palette),
    ) -> Result<(), Error> {
        let before = self.write(editor, change).inspect_err(|_| editor.cancel())?;
        if before == self.palette {
            editor.commit(label);
        } else {
            let (revision, after) = (editor.commit_anyway(label), self.palette.clone());
            self.steps.push(Step { revision, is_applied: true, before, after });
        }
        Ok(())
    }

    /// Undoes and redoes changes to the palette as the prop's history has moved.
    pub fn follow_history(&mut self, editor: &mut Editor<PropArt>) -> Result<(), Error> {
        self.steps.retain(|step| editor.is_applied(step.revision).is_some());
        let (mut undone, mut redone) = (Vec::new(), Vec::new());
        for step in &mut self.steps {
            let is_applied = editor.is_applied(step.revision) == Some(true);
            match (std::mem::replace(&mut step.is_applied, is_applied), is_applied) {
                (true, false) => undone.push((step.after.clone(), step.before.clone())),
                (false, true) => redone.push((step.before.clone(), step.after.clone())),
                _ => {}
            }
        }
        if !undone.is_empty() || !redone.is_empty() {
            self.write(editor, |palette| {
                for (from, to) in undone.iter().rev().chain(&redone) {
                    palette.change_like(from, to);
                }
            })?;
        }
        Ok(())
    }

    /// Gives linked colours those of their swatches, in the prop and in all of its history.
    pub fn recolor(&self, editor: &mut Editor<PropArt>) {
        if self.palette.swatches.is_empty() {
            return;
        }
        let current = |tint: &_| self.palette.current(tint);
        editor.rewrite(|it| Some(Shape { style: it.style.recolored(current)?, ..it.clone() }));
        editor.rewrite_info(|info| {
            for layer in &mut info.layers {
                if let Some(style) = layer.style.recolored(current) {
                    layer.style = style;
                }
            }
        });
    }

    /// Starts from the file, which another tab may have changed; a damaged one is left alone.
    /// Returns the palette as it was.
    fn write(
        &mut self,
        editor: &mut Editor<PropArt>,
        change: impl FnOnce(&mut Palette),
    ) -> Result<Palette, Error> {
        let before = Palette::of_project(&self.folder)?;
        let mut palette = before.clone();
        change(&mut palette);
        if palette != before {
            palette.save(&self.folder)?;
            editor.requests.push(Request::Wrote(self.folder.join(Palette::FILE_NAME)));
        }
        self.palette = palette;
        self.recolor(editor);
        Ok(before)
    }
}
