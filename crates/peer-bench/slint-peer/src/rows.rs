//! The list of rows, as a `for` over a `VecModel`.

use std::rc::Rc;

use scene::Redraw;
use scene::rows::{Change, Peer, Row, SUFFIX, WINDOW};
use slint::{Model, VecModel};

use crate::screen::Screen;
use crate::ui::{Record, RowList};

pub struct Rows {
    screen: Screen,
    list: RowList,
    rows: Rc<VecModel<Record>>,
}

impl From<Row> for Record {
    fn from(Row { id, label }: Row) -> Self {
        Self { id, label: label.into() }
    }
}

impl Peer for Rows {
    type Row = Record;

    fn new(variant: &str) -> Self {
        let (screen, list) = Screen::new(WINDOW, || RowList::new().unwrap());
        let rows = Rc::new(VecModel::default());
        list.set_rows(Rc::clone(&rows).into());
        list.set_clip_rows(variant.ends_with("-clip"));
        let model = Rc::clone(&rows);
        list.on_remove(move |index| drop(model.remove(index as usize)));
        Self { screen, list, rows }
    }

    fn frame(&mut self, change: Change<Record>) -> usize {
        match change {
            Change::Create(new) => self.rows.set_vec(new),
            Change::UpdateEveryTenth => {
                for index in (0..self.rows.row_count()).step_by(10) {
                    let mut row = self.rows.row_data(index).unwrap();
                    row.label.push_str(SUFFIX);
                    self.rows.set_row_data(index, row);
                }
            }
            Change::Select(id) => self.list.set_selected(id),
            Change::Swap(a, b) => self.rows.swap(a, b),
            Change::Remove(index) => drop(self.rows.remove(index)),
            Change::Clear => self.rows.clear(),
        }
        self.screen.draw(Redraw::IfNeeded)
    }

    fn repaint(&mut self) {
        self.screen.draw(Redraw::Everything);
    }

    fn pixels(&self) -> Vec<u32> {
        self.screen.pixels()
    }
}
