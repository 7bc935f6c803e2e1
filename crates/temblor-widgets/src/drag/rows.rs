//! Sources and targets for the rows of lists and trees. Add each to the view that it is given.

use std::any::Any;

use temblor_core::paint::{Point, Rect};
use temblor_core::{Handle, Ui, Widget};

use super::source::Picked;
use super::target::Drift;
use super::{DragSource, DropSpot, DropTarget};
use crate::phrase;
use crate::shared::numbered;
use crate::{ListOrigin, RowView, TreeItem, TreeView, VirtualList};

impl DragSource<TreeItem> {
    /// Drags the item under the pointer, or the current one by keyboard. Add it to `tree`.
    pub fn tree_items(tree: Handle<TreeView>) -> Self {
        let source = Self::picking_records(move |ui, point| {
            let item = ui.get(tree)?.item_at(point)?;
            let follow = move |ui: &Ui, item: &mut TreeItem| {
                ui.get(tree).is_some_and(|it| it.contains(*item))
            };
            Some(Picked {
                label: ui[tree].text(item).into(),
                payload: item,
                follow: Some(Box::new(follow)),
            })
        });
        source.with_key_origin(move |ui| {
            Some(ui.get(tree)?.item_rect(ui[tree].current_item()?)?.center())
        })
    }
}

impl DragSource<usize> {
    /// Drags the index of the row under the pointer, or of the current one by keyboard. Add it to `list`.
    ///
    /// The index follows its record while the list changes, and the drag is cancelled if that goes.
    pub fn list_rows<O: ListOrigin>(list: Handle<VirtualList<O>>) -> Self {
        let source = Self::picking_records(move |ui, point| {
            let row = ui.get(list)?.row_at(point)?;
            let label = ui[list]
                .text_in(ui, row)
                .unwrap_or_else(|| numbered(ui, list.id(), phrase::ROW, row));
            let (tracked, _) = ui[list].track_at(point)?;
            let follow =
                move |_: &Ui, row: &mut usize| tracked.get().map(|now| *row = now).is_some();
            Some(Picked { label, payload: row, follow: Some(Box::new(follow)) })
        });
        source.with_key_origin(move |ui| {
            // Just above the middle, so that the nearest gap is the one before the row.
            let row = ui.get(list)?.row_rect(ui[list].current_row()?);
            Some(Rect { y1: row.y1 - 2.0, ..row }.center())
        })
    }
}

impl<T: Any> DropTarget<T> {
    /// Takes drops before, after and inside the items of `tree`, but no item inside itself. Add it
    /// to `tree`, and turn a drop's position into a place with [`TreeView::place_at`].
    pub fn in_tree(tree: Handle<TreeView>) -> Self {
        let mut target = Self::new().with_spots(move |ui, payload, point| {
            let (place, mark, words, item) = ui.get(tree)?.landing_at(point);
            let name = ui.translate(tree, words, &[("item", item)]);
            let ends = place.parent.zip((payload as &dyn Any).downcast_ref::<TreeItem>());
            let is_cycle = ends.is_some_and(|(parent, &item)| ui[tree].is_within(parent, item));
            (!is_cycle).then_some(DropSpot { mark, name })
        });
        target.step = Box::new(move |ui| ui.get(tree).map_or(0.0, |tree| tree.row_pitch() / 3.0));
        target.tracking(tree)
    }

    /// Takes drops between the rows of `list`. Add it to `list`, and turn a drop's position into an
    /// index with [`VirtualList::gap_at`].
    pub fn in_list<O: ListOrigin>(list: Handle<VirtualList<O>>) -> Self {
        let mut target = Self::new().with_spots(move |ui, _, point| {
            let (id, list) = (list.id(), ui.get(list)?);
            let gap = list.gap_at(point);
            let name = match list.text_in(ui, gap) {
                _ if gap == list.row_count() => ui.translate(id, phrase::AT_THE_END, &[]),
                Some(text) => ui.translate(id, phrase::BEFORE, &[("item", &text)]),
                None => numbered(ui, id, phrase::BEFORE_ROW, gap),
            };
            let row = list.row_rect(gap);
            Some(DropSpot { mark: Rect { y1: row.y0, ..row }, name })
        });
        target.step = Box::new(move |ui| ui.get(list).map_or(0.0, |it| it.row_pitch()));
        target.tracking(list)
    }

    /// Has it notice when a change to `view` moves the record that a drag is aimed at.
    fn tracking<C: 'static>(mut self, view: Handle<RowView<C>>) -> Self
    where
        RowView<C>: Widget,
    {
        self.track = Some(Box::new(move |ui, point| {
            let (tracked, depth) = ui.get(view)?.track_at(point)?;
            let former = tracked.get();
            Some(Box::new(move |ui| match ui.get(view).zip(tracked.get()) {
                Some((_, row)) if Some(row) == former => Drift::None,
                Some((view, row)) => {
                    Drift::To(Point::new(point.x, view.y_at(row as f64 + depth.fract())))
                }
                None => Drift::Gone,
            }))
        }));
        self
    }
}
