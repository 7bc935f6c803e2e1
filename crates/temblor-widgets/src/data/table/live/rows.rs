//! Keeps a live table's rows up with its store, its filter and its order.
//!
//! At most one worker runs for a table. After a change to the query it orders all the records, and the
//! former rows stay on show meanwhile. After that it takes whatever records have arrived since it last
//! started, so its batches grow until it keeps up.

use std::sync::Arc;

use temblor_core::{Context, Locale, Look, TaskContext, TaskError, TaskId, Ui};

use super::query::{Answer, Filter, Pace, Query, Reordering};
use super::shown::Shown;
use super::{LiveColumn, LiveSummary, LiveTable, RowStore};
use crate::data::identity::{Moves, Outcome};
use crate::data::records::Watch;
use crate::data::rows::{MOST_ROWS, Rows};
use crate::data::table::source::CellSource;
use crate::{CellText, Selection, Sort, phrase};

/// A store of this many records is ordered at once, which costs about as much as showing them.
const FEW_RECORDS: usize = 256;
/// A batch of more new records than this is worth a sign of progress.
const LARGE_BATCH: usize = 100_000;

type ReadStore<S> = dyn Fn(&Ui) -> Arc<S>;
type RecordLook<S> = dyn Fn(&S, usize) -> Option<Look>;

/// The rows of a [`LiveTable`].
pub struct LiveRows<S> {
    watch: Watch,
    read: Box<ReadStore<S>>,
    columns: Vec<LiveColumn<S>>,
    pub(super) look: Option<Box<RecordLook<S>>>,
    /// There is none until the signal has been read.
    pub(super) shown: Option<Shown<S>>,
    /// The query that is wanted, which the rows on show may not answer yet.
    query: Arc<Query<S>>,
    sorts: Vec<Sort>,
    /// Whether the order has changed since the rows on show were made.
    is_resorted: bool,
    total: usize,
    work: Work,
    /// The record that the app has asked to select, until its row is known.
    pub(super) wanted: Option<usize>,
    pub(super) summary: LiveSummary,
}

enum Work {
    None,
    Running(TaskId, Option<f64>),
    /// It answers a query that is no longer wanted.
    Outdated(TaskId),
    Done(Answer),
    /// A closure of the app's has panicked, and would again.
    Failed(String),
}

impl<S: RowStore> LiveRows<S> {
    pub(super) fn new(watch: Watch, read: Box<ReadStore<S>>, columns: Vec<LiveColumn<S>>) -> Self {
        let query = Arc::new(Query { filter: None, keys: Box::new([]) });
        let (look, shown, sorts, is_resorted, total, wanted, summary) = Default::default();
        Self {
            watch,
            read,
            columns,
            look,
            shown,
            query,
            sorts,
            is_resorted,
            total,
            work: Work::None,
            wanted,
            summary,
        }
    }

    pub(super) fn set_filter(&mut self, filter: Option<Arc<Filter<S>>>) {
        if filter.is_some() || self.query.filter.is_some() {
            self.ask(Query { filter, keys: self.query.keys.clone() });
        }
    }

    /// The store and the record that a row shows.
    pub(super) fn record(&self, row: usize) -> Option<(&S, usize)> {
        let shown = self.shown.as_ref()?;
        Some((&shown.store, shown.record_at(row)?))
    }

    fn text(&self, row: usize, column: usize) -> Option<CellText<'_>> {
        let (store, record) = self.record(row)?;
        Some((self.columns.get(column)?.text)(store, record))
    }

    fn ask(&mut self, query: Query<S>) {
        self.query = Arc::new(query);
        self.give_up_work();
    }

    fn give_up_work(&mut self) {
        self.work = match self.work {
            Work::Running(task, _) | Work::Outdated(task) => Work::Outdated(task),
            _ => Work::None,
        };
    }

    /// Whether the rows on show are those of the query that is wanted.
    fn is_current(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| Arc::ptr_eq(&shown.query, &self.query))
    }

    fn read_store(&mut self, cx: &mut Context, rows: &mut Rows) {
        let store = (self.read)(cx.ui());
        let former = std::mem::replace(&mut self.total, store.row_count().min(MOST_ROWS));
        if self
            .shown
            .as_ref()
            .is_some_and(|it| Arc::ptr_eq(&it.store, &store) && former <= self.total)
        {
            return;
        }
        self.give_up_work();
        let query = Arc::new(Query { filter: None, keys: Box::new([]) });
        if let Some(former) = self.shown.replace(Shown { store, query, index: None, seen: 0 }) {
            self.wanted = None;
            rows.follow(Outcome::exact(0, Moves::default(), &Selection::default()));
            rows.keep_at_top(0);
            discard(cx, former.seen, former);
        }
    }

    fn show(&mut self, cx: &mut Context, rows: &mut Rows, (next, change): (Shown<S>, Reordering)) {
        let Some(former) = self.shown.take() else { return };
        let spare = next.follow(&former, change, rows, std::mem::take(&mut self.is_resorted));
        self.shown = Some(next);
        discard(
            cx,
            former.index.as_ref().map_or(spare.len(), |index| index.len().max(spare.len())),
            (former.index, spare),
        );
        cx.request_layout();
    }

    /// Does or starts whatever the rows on show lack.
    fn advance(&mut self, cx: &mut Context, rows: &mut Rows) {
        let (is_current, total) = (self.is_current(), self.total);
        let Some(shown) = self.shown.as_ref().filter(|it| !is_current || it.seen < total) else {
            return;
        };
        let (store, query, seen) = (Arc::clone(&shown.store), Arc::clone(&self.query), shown.seen);
        if query.is_plain() {
            let change = match shown.index {
                Some(_) => Reordering::Unsorted,
                None => Reordering::Grown(Moves::splice(seen, seen..seen, total - seen)),
            };
            return self.show(cx, rows, (Shown { store, query, index: None, seen: total }, change));
        }
        let index = shown.index.clone().filter(|_| is_current);
        let is_long = index.is_none() || total - seen > LARGE_BATCH;
        let work = move |pace: &mut Pace| match &index {
            Some(index) => query.extend(&store, index, seen..total, pace),
            None => query.answer(&store, total, pace),
        };
        if total > FEW_RECORDS {
            self.work = Work::Running(Self::spawn(cx, is_long, work), is_long.then_some(0.0));
        } else if let Some(answer) = work(&mut |_| Some(())) {
            self.show(cx, rows, shown.answered(&self.query, answer));
        }
    }

    fn spawn(
        cx: &mut Context,
        reports: bool,
        work: impl FnOnce(&mut Pace) -> Option<Answer> + Send + 'static,
    ) -> TaskId {
        let id = cx.id();
        // A worker that is outdated but not yet cancelled may still be heard from.
        let tell = move |ui: &mut Ui, news: &mut dyn FnMut(TaskId) -> Work| {
            if let Some(table) = ui.downcast::<LiveTable<S>>(id).and_then(|table| ui.get_mut(table))
                && let Work::Running(task, _) = table.content.model.work
            {
                table.content.model.work = news(task);
            }
        };
        let run = move |task: &TaskContext| {
            let mut reported = 0.0;
            work(&mut |done| {
                if reports && done >= reported + 0.01 {
                    reported = done;
                    task.report(move |ui| tell(ui, &mut |task| Work::Running(task, Some(done))));
                }
                (!task.is_cancelled()).then_some(())
            })
        };
        cx.ui_mut().spawn(id, run, move |ui, result: Result<Option<Answer>, TaskError>| {
            let mut work = result.map_or_else(
                |error| Work::Failed(error.to_string()),
                |it| it.map_or(Work::None, Work::Done),
            );
            tell(ui, &mut |_| std::mem::replace(&mut work, Work::None));
        })
    }

    fn select_wanted(&mut self, rows: &mut Rows) {
        let is_current = self.is_current();
        let Some(shown) = self.shown.as_ref().filter(|_| is_current) else { return };
        if let Some(record) =
            self.wanted.take_if(|record| *record < shown.seen || shown.seen == self.total)
        {
            rows.select(shown.row_of(record).into());
            rows.reveal_cursor();
        }
    }

    fn report(&mut self, cx: &mut Context, rows: &mut Rows) {
        let (progress, fault) = match &self.work {
            Work::Running(_, progress) => (*progress, None),
            Work::Failed(fault) => (None, Some(fault)),
            _ => (None, None),
        };
        if rows.notice.fault.as_ref() != fault {
            rows.notice.fault = fault.cloned();
            cx.request_layout();
        }
        rows.notice.progress = progress;
        rows.notice.usual_empty_text =
            Some(if self.total > 0 { phrase::NO_MATCHING_ROWS } else { phrase::NO_ROWS });
        rows.notice.is_filtered = self.total > 0;
        let summary = LiveSummary { shown: self.length(), total: self.total, progress };
        if std::mem::replace(&mut self.summary, summary) != summary {
            cx.request_paint();
            cx.emit(summary);
        }
    }
}

/// Frees something that stands for `count` records on another thread, if that could hold up a frame.
fn discard(cx: &mut Context, count: usize, garbage: impl Send + 'static) {
    if count > LARGE_BATCH {
        let id = cx.id();
        cx.ui_mut().spawn(id, move |_| drop(garbage), |_, _| {});
    }
}

impl<S: RowStore> CellSource for LiveRows<S> {
    const IS_EXACT: bool = true;

    fn length(&self) -> usize {
        self.shown.as_ref().map_or(0, Shown::len)
    }

    fn cell(&self, _: Option<&Ui>, row: usize, column: usize) -> String {
        self.text(row, column).unwrap_or_default().into_text()
    }

    fn styled(&self, _: &Ui, row: usize, column: usize, most: usize) -> CellText<'static> {
        self.text(row, column).unwrap_or_default().clipped(most)
    }

    fn look(&self, row: usize) -> Option<Look> {
        let (look, (store, record)) = self.look.as_ref().zip(self.record(row))?;
        look(store, record)
    }

    fn order_by(&mut self, sorts: Vec<Sort>, locale: &Locale) {
        if sorts.is_empty() && self.sorts.is_empty() {
            return;
        }
        let keys = sorts
            .iter()
            .filter_map(|sort| Some((self.columns.get(sort.column)?.sort_key(locale), sort.order)));
        self.ask(Query { filter: self.query.filter.clone(), keys: keys.collect() });
        self.is_resorted |= sorts != self.sorts;
        self.sorts = sorts;
    }

    fn poll(&mut self, cx: &mut Context, rows: &mut Rows) {
        if self.watch.has_changed(cx) {
            self.read_store(cx, rows);
        }
        match (std::mem::replace(&mut self.work, Work::None), &self.shown) {
            (Work::Outdated(task), _) => cx.ui_mut().cancel_task(task),
            (Work::Done(answer), Some(shown)) => {
                self.show(cx, rows, shown.answered(&self.query, answer))
            }
            (work, _) => self.work = work,
        }
        if let Work::None = self.work {
            self.advance(cx, rows);
        }
        self.select_wanted(rows);
        self.report(cx, rows);
    }
}
