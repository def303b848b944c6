//! Names for new objects that no object of the stage has.

use std::collections::BTreeSet;
use std::sync::Arc;

/// Hands out ids that end in a number which no id seen so far ends in. It keeps no list of them.
#[derive(Clone, Debug, Default)]
pub struct FileIds {
    last: u64,
    /// Numbers too large to count on from, which are stepped over instead.
    outliers: Arc<BTreeSet<u64>>,
}

impl FileIds {
    pub fn note(&mut self, file_id: &str) {
        match file_id.rsplit_once('_').and_then(|(_, number)| number.parse::<u64>().ok()) {
            Some(number) if number <= u64::from(u32::MAX) => self.last = self.last.max(number),
            Some(number) => {
                Arc::make_mut(&mut self.outliers).insert(number);
            }
            None => {}
        }
    }

    pub fn fresh(&mut self, type_name: &str) -> Arc<str> {
        self.last += 1;
        while self.outliers.contains(&self.last) {
            self.last += 1;
        }
        format!("{type_name}_{}", self.last).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fresh_ids_avoid_even_the_largest_numbers() {
        let mut ids = FileIds::default();
        for taken in ["sofa", "a_7", "a_4294967295", "a_4294967296", "a_18446744073709551615"] {
            ids.note(taken);
        }
        assert_eq!(&*ids.fresh("a"), "a_4294967297");
    }
}
