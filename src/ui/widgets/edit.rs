//! A change to a value, in the phases of one undo step.

/// Any number of previews end in one commit or one cancel. A commit may also come alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit<T> {
    /// Show this value for now. It replaces the previous preview.
    Preview(T),
    Commit(T),
    /// Go back to the value from before the previews.
    Cancel,
}

impl<T> Edit<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Edit<U> {
        match self {
            Self::Preview(value) => Edit::Preview(convert(value)),
            Self::Commit(value) => Edit::Commit(convert(value)),
            Self::Cancel => Edit::Cancel,
        }
    }

    /// The value of a preview or a commit.
    pub fn value(self) -> Option<T> {
        match self {
            Self::Preview(value) | Self::Commit(value) => Some(value),
            Self::Cancel => None,
        }
    }

    pub fn committed(self) -> Option<T> {
        if let Self::Commit(value) = self { Some(value) } else { None }
    }
}
