//! The table of widgets, in a `ListView` that makes only the rows that show.

use scene::Redraw;
use scene::wide::*;

use crate::screen::Screen;
use crate::ui::{JobData, JobTable, TableColumn};
use crate::wide::model;

/// The room at each side of a cell.
const PADDING: f32 = 12.0;

pub struct Table {
    screen: Screen,
    ui: JobTable,
}

impl Peer for Table {
    fn new(case: &str, _threads: usize) -> Self {
        let (screen, ui) = Screen::new(WINDOW, || {
            let (ui, (width, height)) = (JobTable::new().unwrap(), table_size(case));
            ui.set_table_width(width as f32);
            ui.set_table_height(height as f32);
            let columns = TABLE_COLUMNS.into_iter().scan(0.0, |left, (title, share)| {
                let (x, width) = (*left + PADDING, (share * width) as f32);
                *left += width;
                Some(TableColumn { title: title.into(), x, width: width - 2.0 * PADDING })
            });
            ui.set_columns(model(columns));
            ui.set_jobs(model((0..TABLE_ROWS).map(job).map(|job| JobData {
                reading: job.reading.into(),
                report: job.report.into(),
                state: job.state.into(),
                progress: job.progress as f32,
                is_watched: job.is_watched,
            })));
            ui
        });
        Self { screen, ui }
    }

    fn frame(&mut self, frame: usize) -> usize {
        self.ui.invoke_scroll_to(table_offset(frame) as f32);
        self.screen.draw(Redraw::IfNeeded)
    }

    fn repaint(&mut self) {
        self.screen.draw(Redraw::Everything);
    }

    fn pixels(&self) -> Vec<u32> {
        self.screen.pixels()
    }
}
