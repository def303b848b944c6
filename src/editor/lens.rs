//! Lets an owner use the gestures and commands that were written for one of its parts.

/// The way from an `Owner` to its `Part`.
pub struct Lens<Owner, Part> {
    pub get: fn(&Owner) -> &Part,
    pub get_mut: fn(&mut Owner) -> &mut Part,
}

impl<Owner, Part> Clone for Lens<Owner, Part> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Owner, Part> Copy for Lens<Owner, Part> {}

/// The [`Lens`] to a field.
macro_rules! lens {
    ($field:ident) => {
        $crate::editor::Lens { get: |owner| &owner.$field, get_mut: |owner| &mut owner.$field }
    };
}
pub(crate) use lens;
