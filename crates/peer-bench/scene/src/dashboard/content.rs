//! What every peer draws: panels of rows, each with a label, a bar and a button.

pub const WIDTH: usize = 1920;
pub const HEIGHT: usize = 1080;
pub const COLUMNS: usize = 5;
pub const ROWS_PER_PANEL: usize = 8;
pub const PANEL_W: usize = 368;
pub const PANEL_H: usize = 254;
/// The panel at column 2, row 1. Its row `LIVE_ROW` holds the changing label.
pub const TARGET: usize = COLUMNS + 2;
pub const LIVE_ROW: usize = 3;

/// The `scroll` cases show a list of such rows instead, `PANEL_W` wide and 8 px from the corner.
pub const LIST_ROWS: usize = 200;
pub const LIST_H: usize = 520;

pub const BACKGROUND: u32 = 0x1e1e2e;
pub const PANEL: u32 = 0x313244;
pub const BORDER: u32 = 0x585b70;
pub const TEXT: u32 = 0xcdd6f4;
pub const TRACK: u32 = 0x45475a;
pub const FILL: u32 = 0x89b4fa;
pub const BUTTON: u32 = 0x585b70;
pub const BUTTON_LABEL: &str = "Details";

pub fn origin(panel: usize) -> (usize, usize) {
    (8 + 384 * (panel % COLUMNS), 8 + 270 * (panel / COLUMNS))
}

pub fn title(panel: usize) -> String {
    format!("Service group {panel:02}")
}

pub fn label(panel: usize, row: usize) -> String {
    const WORDS: [&str; ROWS_PER_PANEL] = [
        "CPU usage",
        "Heap size",
        "Disk read",
        "Net bytes",
        "Job queue",
        "Cache hit",
        "Open conn",
        "Wait time",
    ];
    format!("{} {:04}", WORDS[row], panel * ROWS_PER_PANEL + row)
}

pub fn live_label(tick: usize) -> String {
    format!("Net bytes {:04}", tick * 37 % 10_000)
}

/// Filled width of a 120 px progress bar, in whole pixels.
pub fn progress(panel: usize, row: usize) -> f32 {
    (12 + (panel * 31 + row * 17) % 101) as f32
}

/// The panel and row whose contents each row of the list has.
pub fn list_rows() -> impl Iterator<Item = (usize, usize)> {
    (0..LIST_ROWS).map(|row| (row / ROWS_PER_PANEL, row % ROWS_PER_PANEL))
}
