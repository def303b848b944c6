//! Closed sets of choices that files store by id and people see by label.

pub trait Named: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    /// The spelling in files.
    fn id(self) -> &'static str;

    /// The spelling on screen.
    fn label(self) -> &'static str;

    /// The choice with this id. Ignores letter case and surrounding space, since people edit files
    /// by hand.
    fn from_id(id: &str) -> Option<Self> {
        let id = id.trim();
        Self::ALL.iter().copied().find(|choice| choice.id().eq_ignore_ascii_case(id))
    }
}

/// Declares an enum that is [`Named`]. The first variant is the default.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident {
        $(#[$first_doc:meta])* $first:ident = $first_id:literal $first_label:literal,
        $($(#[$variant_doc:meta])* $variant:ident = $id:literal $label:literal,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $name {
            $(#[$first_doc])*
            #[default]
            $first,
            $($(#[$variant_doc])* $variant,)*
        }

        impl $crate::document::Named for $name {
            const ALL: &'static [Self] = &[Self::$first, $(Self::$variant,)*];

            fn id(self) -> &'static str {
                match self { Self::$first => $first_id, $(Self::$variant => $id,)* }
            }

            fn label(self) -> &'static str {
                match self { Self::$first => $first_label, $(Self::$variant => $label,)* }
            }
        }
    };
}
pub(crate) use named;
