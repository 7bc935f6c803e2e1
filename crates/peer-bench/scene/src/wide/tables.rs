//! A table of widgets that scrolls: its size, its columns and its records.

use super::{HEIGHT, WIDTH, Xy, noise, reading, sentence};
use crate::Family;

pub const TABLES: Family = Family { name: "tables", cases: &["widget-table", "widget-table-pane"] };

pub const TABLE_ROWS: usize = 100_000;
pub const TABLE_ROW_HEIGHT: f64 = 32.0;
/// Each column's title, and its share of the table's width.
pub const TABLE_COLUMNS: [(&str, f64); 6] = [
    ("Reading", 0.1),
    ("Report", 0.35),
    ("State", 0.1),
    ("Progress", 0.2),
    ("Watch", 0.125),
    ("More", 0.125),
];

pub struct Job {
    pub reading: String,
    pub report: String,
    pub state: &'static str,
    pub progress: f64,
    pub is_watched: bool,
}

pub fn job(row: usize) -> Job {
    Job {
        reading: reading(row, 0),
        report: sentence(row, 4),
        state: ["Queued", "Running", "Done"][(noise(row, 1) * 3.0) as usize],
        progress: noise(row, 2),
        is_watched: noise(row, 4) < 0.5,
    }
}

/// The table fills the window, or a quarter of it.
pub fn table_size(case: &str) -> Xy {
    let share = if case == "widget-table" { 1.0 } else { 0.5 };
    (share * WIDTH as f64, share * HEIGHT as f64)
}

pub fn table_offset(frame: usize) -> f64 {
    23.0 * frame as f64
}
