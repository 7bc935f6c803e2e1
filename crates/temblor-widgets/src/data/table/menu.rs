//! The menus of a table's header and rows.
//!
//! One [`ContextMenu`] serves both. It is shown only while a menu of the table's own is due, so that
//! at other times a menu which the app has added to the table gets the right click.

use temblor_core::accesskit::{Action, ActionData, CustomAction, Node};
use temblor_core::{Context, Event, Handle, Phrase, View};

use super::source::CellSource;
use super::transfer::Titles;
use super::{ColumnLayout, Sort, SortOrder, Table};
use crate::{Chosen, ContextMenu, MenuItem, Opening, SelectionMode, phrase};

/// The id of a title's first action for screen readers, out of the way of those that apps use.
const FIRST_ACTION: i32 = 0x7ab1_0000;

#[derive(Default)]
pub(super) struct Menus {
    pub is_arrangeable: bool,
    pub has_row_menu: bool,
    /// Whether the last press was on the header, and then the column of the title there.
    pub pressed_title: Option<Option<usize>>,
    node: Option<Handle<ContextMenu<Order>>>,
}

/// What an item of a menu asks of the table.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    Sort(Option<Sort>),
    Fit(usize),
    Freeze(usize, bool),
    Move(usize, isize),
    Hide(usize, bool),
    Reset,
    Copy(Titles),
    Paste,
    SelectAll,
}

impl<M: CellSource> Table<M> {
    /// Whether the menu is the header's, and then the column that it is for.
    fn menu_title(&self) -> Option<Option<usize>> {
        let by_keys = self.content.header.has_keys.then_some(Some(self.content.column));
        by_keys.or(self.content.menus.pressed_title)
    }

    /// Has the table's own menu listen for a right click, or not.
    pub(super) fn ready_menu(&mut self, cx: &mut Context) {
        let (id, is_for_header, menus) =
            (cx.id(), self.menu_title().is_some(), &mut self.content.menus);
        let is_due = if is_for_header { menus.is_arrangeable } else { menus.has_row_menu };
        match menus.node.filter(|&node| cx.ui().contains(node)) {
            Some(node) if cx.ui().is_visible(node) != is_due => {
                cx.ui_mut().set_visible(node, is_due)
            }
            None if is_due => {
                menus.node = cx.ui_mut().try_insert_part(id, usize::MAX, ContextMenu::new([])).ok()
            }
            _ => {}
        }
    }

    /// Says whether the event came from the table's own menu.
    pub(super) fn menu_event(&mut self, cx: &mut Context, event: &Event) -> bool {
        let (Event::Emitted { source, event }, Some(menu)) = (event, self.content.menus.node)
        else {
            return false;
        };
        if *source != menu.id() {
            return false;
        }
        if event.is::<Opening>() {
            let items = self
                .menu_title()
                .map_or_else(|| self.row_items(cx), |it| self.header_items(cx, it));
            *cx.ui_mut()[menu].items_mut() = items;
        } else if let Some(&Chosen(order)) = event.downcast_ref() {
            self.obey(cx, order);
        }
        cx.consume();
        true
    }

    fn row_items(&self, view: &View) -> Vec<MenuItem<Order>> {
        let item = |words, order, is_possible: bool| {
            let mut item = MenuItem::new(view.translate(words, &[]), order);
            item.set_disabled(!is_possible);
            item
        };
        let has_selection = !self.rows.selection.is_empty();
        let mut items = vec![
            item(phrase::COPY_ROWS, Order::Copy(Titles::Without), has_selection),
            item(phrase::COPY_WITH_TITLES, Order::Copy(Titles::With), has_selection),
        ];
        if self.is_editable() {
            items.push(item(phrase::PASTE_CELLS, Order::Paste, self.rows.cursor.is_some()));
        }
        if self.rows.mode == SelectionMode::Multiple {
            items.push(item(phrase::SELECT_ALL_ROWS, Order::SelectAll, self.rows.count() > 0));
        }
        items
    }

    fn header_items(&self, view: &View, column: Option<usize>) -> Vec<MenuItem<Order>> {
        let mut items = Vec::new();
        let groups = column.map(|column| self.orders_for(view, column)).unwrap_or_default();
        for group in groups.into_iter().filter(|group| !group.is_empty()) {
            items.extend(
                group
                    .into_iter()
                    .map(|(words, order)| MenuItem::new(view.translate(words, &[]), order)),
            );
            items.push(MenuItem::separator());
        }
        let ticks = self.content.placement.order.iter().map(|&index| {
            let column = &self.content.columns[index];
            let mut tick = MenuItem::new(&*column.title, Order::Hide(index, !column.hidden))
                .with_checked(!column.hidden);
            tick.set_disabled(self.shown_columns() == [index]);
            tick
        });
        items.push(MenuItem::submenu(view.translate(phrase::COLUMNS, &[]), ticks));
        items.push(MenuItem::new(view.translate(phrase::RESET_COLUMNS, &[]), Order::Reset));
        items
    }

    /// What can be done to a column now: the ways to sort by it, and the ways to arrange it.
    fn orders_for(&self, view: &View, column: usize) -> [Vec<(Phrase, Order)>; 2] {
        let Some(settings) = self.content.columns.get(column) else { return Default::default() };
        let sort = |order| Order::Sort(Some(Sort { column, order }));
        let [back, on] = match view.is_right_to_left() {
            true => [phrase::MOVE_COLUMN_RIGHT, phrase::MOVE_COLUMN_LEFT],
            false => [phrase::MOVE_COLUMN_LEFT, phrase::MOVE_COLUMN_RIGHT],
        };
        let freeze = if settings.frozen { phrase::UNFREEZE_COLUMN } else { phrase::FREEZE_COLUMN };
        let sorts = [
            (phrase::SORT_ASCENDING, sort(SortOrder::Ascending), settings.sortable),
            (phrase::SORT_DESCENDING, sort(SortOrder::Descending), settings.sortable),
            (phrase::CLEAR_SORT, Order::Sort(None), M::IS_EXACT && self.sort().is_some()),
        ];
        let others = [
            (phrase::FIT_COLUMN, Order::Fit(column), true),
            (freeze, Order::Freeze(column, !settings.frozen), true),
            (back, Order::Move(column, -1), self.neighbouring_place(column, -1).is_some()),
            (on, Order::Move(column, 1), self.neighbouring_place(column, 1).is_some()),
            (phrase::HIDE_COLUMN, Order::Hide(column, true), self.shown_columns().len() > 1),
        ];
        [&sorts[..], &others]
            .map(|group| group.iter().filter(|it| it.2).map(|it| (it.0, it.1)).collect())
    }

    /// What a screen reader can do at a title, in place of opening the menu.
    fn title_actions(&self, view: &View, column: usize) -> Vec<(String, Order)> {
        if !self.content.menus.is_arrangeable {
            return Vec::new();
        }
        let own = self
            .orders_for(view, column)
            .into_iter()
            .flatten()
            .chain([(phrase::RESET_COLUMNS, Order::Reset)]);
        let hidden = self.content.columns.iter().enumerate().filter(|(_, column)| column.hidden);
        let hidden = hidden.map(|(index, column)| {
            (
                view.translate(phrase::SHOW_COLUMN, &[("column", &column.title)]),
                Order::Hide(index, false),
            )
        });
        own.map(|(words, order)| (view.translate(words, &[]), order)).chain(hidden).collect()
    }

    pub(super) fn describe_title_actions(&self, view: &View, column: usize, title: &mut Node) {
        for (id, (description, _)) in (FIRST_ACTION..).zip(self.title_actions(view, column)) {
            title.add_action(Action::CustomAction);
            title.push_custom_action(CustomAction { id, description });
        }
    }

    /// Says whether `data` named one of a title's actions.
    pub(super) fn serve_title_action(
        &mut self,
        cx: &mut Context,
        column: usize,
        data: Option<&ActionData>,
    ) -> bool {
        let mut actions = (FIRST_ACTION..).zip(self.title_actions(cx, column));
        let asked = actions.find(|&(id, _)| data == Some(&ActionData::CustomAction(id)));
        asked.map(|(_, (_, order))| self.obey(cx, order)).is_some()
    }

    pub(super) fn obey(&mut self, cx: &mut Context, order: Order) {
        let (count, id) = (self.content.columns.len(), cx.id());
        match order {
            Order::Sort(sort) => return self.sort_for_user(cx, sort.into_iter().collect()),
            Order::Fit(column) => return self.fit_for_user(cx, column),
            Order::Copy(titles) => return self.copy(cx, titles),
            Order::Paste => {
                cx.ui_mut().focus(id);
                return cx.request_paste();
            }
            Order::SelectAll => {
                self.select_all_columns();
                self.rows.select_all(cx);
                return;
            }
            Order::Freeze(column, frozen) if column < count => {
                self.content.columns[column].frozen = frozen
            }
            Order::Hide(column, hidden) if column < count => {
                self.content.columns[column].hidden = hidden
            }
            Order::Move(column, step)
                if let Some(place) = self.neighbouring_place(column, step) =>
            {
                self.move_column(column, place);
                self.content.reveals_cell |= self.content.header.has_keys;
            }
            Order::Reset => {
                let sorts = self.sorts();
                self.set_column_layout(&ColumnLayout::default());
                if self.sorts() != sorts {
                    self.sort_for_user(cx, self.sorts());
                }
            }
            // The app has changed the columns since the menu opened.
            Order::Freeze(..) | Order::Hide(..) | Order::Move(..) => return,
        }
        self.report_columns(cx);
    }
}
