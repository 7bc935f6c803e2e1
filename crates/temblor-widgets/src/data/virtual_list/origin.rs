//! Whether a list's rows come from a signal, as a part of the list's type.

use temblor_core::{Context, Ui};

use crate::data::records::Records;
use crate::data::rows::Rows;
use crate::{RecordKey, RowKey};

/// Where the rows of a [`VirtualList`](super::VirtualList) come from: [`SignalRows`], or `()` for
/// a list that the app tells of each change.
#[allow(private_bounds, reason = "only this crate has origins")]
pub trait ListOrigin: Origin {}

impl<O: Origin> ListOrigin for O {}

/// The rows of a list that come from a signal, whose records have keys of type `K`.
pub struct SignalRows<K> {
    pub(super) records: Records<K>,
}

pub(super) trait Origin: 'static {
    /// Tells `rows` if the signal has changed, and gives its length.
    fn poll(&mut self, _: &mut Context, _: &mut Rows) -> Option<usize> {
        None
    }

    fn row_key(&self, _: &Ui, _row: usize) -> Option<RowKey> {
        None
    }

    /// Brings the selected rows and the selected keys together.
    fn match_selection(&mut self, _: &Ui, _: &mut Rows) {}
}

impl Origin for () {}

impl<K: RecordKey> Origin for SignalRows<K> {
    fn poll(&mut self, cx: &mut Context, rows: &mut Rows) -> Option<usize> {
        Some(self.records.poll(cx, rows))
    }

    fn row_key(&self, ui: &Ui, row: usize) -> Option<RowKey> {
        self.records.row_key(ui, row)
    }

    fn match_selection(&mut self, ui: &Ui, rows: &mut Rows) {
        self.records.match_selection(ui, rows);
    }
}
