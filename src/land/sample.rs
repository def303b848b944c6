//! The land on which a style is shown.

use kurbo::BezPath;

use crate::path::Path;

/// A hill with a cliff, an overhang and a cave, an island, and a ledge.
const HILL: &str = "M-3600 1700L-3600 200C-3000 200-2700 150-2200-200C-1700-550-1300-900-600-900\
    C0-900 300-720 900-720L1500-720C1560-500 1420-340 1150-220C900-100 950 250 1400 280\
    C2100 320 2700 60 3600 100L3600 1700Z\
    M-1900 950C-2100 600-1700 260-1200 120C-700-20 0 0 200 400C380 760 200 1130-300 1130\
    C-900 1130-1750 1210-1900 950Z\
    M2200-1000C2600-1060 3000-1060 3400-1000C3380-700 3050-520 2800-480C2550-520 2230-700 2200-1000Z\
    M-3400-900C-3050-800-2700-820-2350-950";

/// The end of a bank, for a small picture.
const BANK: &str = "M-2000 0L-700 0C-300 0-100-190 300-190L640-190C680 40 600 230 380 380\
    C200 500-200 520-2000 520Z";

pub fn sample_bank() -> Path {
    Path::from_elements(BezPath::from_svg(BANK).unwrap_or_default())
}

pub fn sample_hill() -> Path {
    Path::from_elements(BezPath::from_svg(HILL).unwrap_or_default())
}
