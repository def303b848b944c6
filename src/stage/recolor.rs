//! The keys under which a placement swaps colours or takes a tint.

use std::sync::Arc;

use super::reader::Reader;
use crate::file::fault::{Fault, Read};
use crate::file::json::{Fields, Json, Layout, ObjectWriter};
use crate::paint::Tint;
use crate::prop::{Recolor, Swap};

const SWAPS: &str = "color_swaps";
const TINT: &str = "tint";
pub const KEYS: [&str; 2] = [SWAPS, TINT];

pub fn read(fields: &mut Fields, reader: &mut Reader) -> Read<Option<Arc<Recolor>>> {
    if !reader.is_version_2() {
        return Ok(None);
    }
    let mut count = 0;
    let swaps = fields.parts(SWAPS, |swap| {
        count += 1;
        if count > Recolor::MOST_SWAPS {
            let cause = format!("over the limit of {} swaps", Recolor::MOST_SWAPS);
            return Err(Fault::invalid(swap.json.raw, cause));
        }
        let swatch = swap.optional("swatch", Json::text)?.map(|id| reader.share(&id));
        let from = Tint::linked(swap.required("from", Json::color)?, swatch);
        Ok(Swap { from, to: swap.required("to", Json::color)? })
    });
    let recolor =
        swaps.and_then(|swaps| Ok(Recolor { swaps, tint: fields.optional(TINT, Json::color)? }));
    let recolor = recolor.map_err(Fault::under_own_key)?;
    Ok((!recolor.is_empty()).then(|| reader.share_recolor(recolor)))
}

pub fn write(out: &mut ObjectWriter, recolor: Option<&Recolor>) {
    let Some(Recolor { swaps, tint }) = recolor else { return };
    if !swaps.is_empty() {
        out.parts(SWAPS, [Layout::Inline, Layout::Inline], swaps, |out, swap| {
            out.text("from", &swap.from.color().to_string());
            if let Some(swatch) = swap.from.swatch() {
                out.text("swatch", swatch);
            }
            out.text("to", &swap.to.to_string());
        });
    }
    if let Some(tint) = tint {
        out.text(TINT, &tint.to_string());
    }
}
