//! What a button at the end of a row does.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    /// Takes an override away. While there is one, the row is marked.
    Reset,
    /// Leaves no value.
    Clear,
    /// Adds an item to a list.
    Add,
    /// Takes an item out of its list.
    Remove,
}

pub struct Operation<T> {
    verb: Verb,
    applies: Box<dyn Fn(&T) -> bool>,
    run: Box<dyn Fn(&mut T)>,
}

impl<T: 'static> Operation<T> {
    pub(super) fn new(
        verb: Verb,
        applies: impl Fn(&T) -> bool + 'static,
        run: impl Fn(&mut T) + 'static,
    ) -> Self {
        Self { verb, applies: Box::new(applies), run: Box::new(run) }
    }

    pub fn verb(&self) -> Verb {
        self.verb
    }

    pub fn applies_to(&self, thing: &T) -> bool {
        (self.applies)(thing)
    }

    /// Leaves a thing that it does not apply to as it is.
    pub fn run(&self, thing: &mut T) {
        if self.applies_to(thing) {
            (self.run)(thing);
        }
    }

    pub(super) fn within<W: 'static>(
        self,
        part: fn(&W) -> Option<&T>,
        part_mut: fn(&mut W) -> Option<&mut T>,
    ) -> Operation<W> {
        let Self { verb, applies, run } = self;
        let run = move |whole: &mut W| {
            if let Some(part) = part_mut(whole) {
                run(part);
            }
        };
        Operation::new(verb, move |whole| part(whole).is_some_and(&*applies), run)
    }
}
