//! Lists, tables and trees whose rows are in the file.

use std::collections::HashMap;

use temblor::{
    CellEdited, Changed, Column, ColumnsChanged, Emits, ItemToggled, RecordToggled, RowKey,
    RowView, Selection, SelectionMode, Sort, SortOrder, Sorted, Submitted, Table, TreeView,
    VirtualList,
};

use super::pairing::Pairing;
use super::tree_items::{
    Entries, among_branches, fill_table, find, items, items_with_cells, plant, read, read_table,
    select_in_table, selected_in_table, update_table, update_tree,
};
use crate::describe::codec::{
    choice, distance, flag, index, index_or_none, list, text, text_align, whole,
};
use crate::describe::{Codec, Description, Record};
use crate::{Assets, Catalog, Properties, Value};

/// Describes what every view of rows has.
pub(super) fn rows<C: 'static>(
    name: &'static str,
    help: &'static str,
    new: fn() -> RowView<C>,
) -> Description<RowView<C>>
where
    RowView<C>: Emits<Changed> + Emits<Submitted>,
{
    Description::new(name, help, new)
        .family("Data")
        .declared()
        .input::<Changed>("change", "The user changed the selection.")
        .input::<Submitted>("submit", "The user pressed Enter on a row, or clicked it twice.")
        .sample("size", [200.0, 140.0])
}

/// Describes the columns of a table, whose model's type cannot be named in a bound.
macro_rules! with_columns {
    ($description:expr) => {
        $description
            .property(
                "columns",
                "Its columns.",
                list(column()),
                |table| table.columns().to_vec(),
                |table, columns| *table.columns_mut() = columns,
            )
            .property(
                "arrangeable",
                "Whether the user can move, hide and freeze its columns.",
                flag(),
                Table::is_arrangeable,
                Table::set_arrangeable,
            )
            .property(
                "row_menu",
                "Whether its rows have a menu that copies and pastes.",
                flag(),
                Table::has_row_menu,
                Table::set_row_menu,
            )
            .input::<Sorted>("sort", "The user sorted it.")
            .event::<ColumnsChanged>("arrange", "The user changed its columns or their sort.")
    };
}
pub(super) use with_columns;

const EDITED: &str = "The user edited a cell.";
const SELECTED: &str = "The row that is selected, from 0.";

pub(super) fn register(catalog: &mut Catalog) {
    let sample = |json: &str| json.parse::<Value>().expect("it is JSON");
    catalog.register(
        rows("list", "Rows of text to choose from.", || VirtualList::empty(""))
            .property(
                "items",
                "The text of each row.",
                list(text()),
                |list| list.items().to_vec(),
                |list, items| {
                    update_items(list, items);
                    list.select_in_place(None);
                },
            )
            .when_bound(list(text()), update_items)
            .property(
                "selected",
                SELECTED,
                index().optional(),
                VirtualList::selected,
                VirtualList::set_selection,
            )
            .is_value()
            .two_way(index_or_none())
            .tied_as(
                text(),
                |list| list.selected().and_then(|row| list.text(row)).unwrap_or_default(),
                |list, text| list.set_selection(list.items().iter().position(|it| *it == text)),
            )
            .two_way(selection())
            .rule(|given| super::pickers::among(given, "items"))
            .sample("items", ["First", "Second", "Third"]),
    );
    catalog.register(
        with_columns!(rows("table", "Rows and columns of text under a header.", || {
            Table::new("", [""; 0], [[""; 0]; 0])
        }))
        .property(
            "rows",
            "The text of each row's cells.",
            list(list(text())),
            |table| table.model().clone(),
            Table::set_model,
        )
        .when_bound(list(list(text())), update_rows)
        .event::<CellEdited>("edit", EDITED)
        .property("sort", "The order of its rows.", sort().optional(), Table::sort, Table::set_sort)
        .rule(among_columns)
        .property(
            "select_cells",
            "Whether the user selects cells, and not whole rows.",
            flag(),
            Table::selects_cells,
            Table::set_selects_cells,
        )
        .property(
            "numbered_from",
            "Numbers its rows, from this.",
            index().optional(),
            Table::first_number,
            Table::set_first_number,
        )
        .property("selected", SELECTED, index().optional(), Table::selected, Table::set_selection)
        .is_value()
        .two_way(index_or_none())
        .two_way(selection())
        .rule(|given| super::pickers::among(given, "rows"))
        .sample("columns", ["Name", "Score"])
        .sample("rows", [["Ada", "12"], ["Grace", "9"]]),
    );
    catalog.register(
        with_columns!(rows("tree_table", "Items inside items, with columns.", || {
            Table::tree("", [""; 0], Entries::default())
        }))
        .property("items", "Its items.", items_with_cells(), |table| read_table(table, None), fill_table)
        .when_bound(items_with_cells(), update_table)
        .property(
            "selected",
            "The text of the item that is selected, among those that show.",
            text().optional(),
            selected_in_table,
            select_in_table,
        )
        .is_value()
        .tied_as(text(), |table| selected_in_table(table).unwrap_or_default(), |table, text| select_in_table(table, Some(text)))
        .rule(among_branches)
        .event::<CellEdited>("edit", EDITED)
        .input::<RecordToggled<usize>>("toggle", "The user opened or shut an item.")
        .sample("columns", ["Name", "Size"])
        .sample(
            "items",
            sample(r#"[{ "text": "Folder", "expanded": true, "items": [{ "text": "File", "cells": ["2 kB"] }] }]"#),
        ),
    );
    catalog.register(
        rows("tree", "Items inside items, to open and choose from.", || TreeView::new(""))
            .property(
                "items",
                "Its items.",
                items(),
                |tree| read(tree, None),
                |tree, items| {
                    tree.clear();
                    plant(tree, None, items);
                },
            )
            .when_bound(items(), |tree, items| update_tree(tree, None, items))
            .property(
                "selected",
                "The text of the item that is selected.",
                text().optional(),
                |tree| Some(tree.text(tree.selected()?).to_owned()),
                |tree, text| {
                    tree.set_selection(text.and_then(|text| find(tree, None, &text)));
                },
            )
            .is_value()
            .tied_as(
                text(),
                |tree| tree.selected().map_or("", |item| tree.text(item)).to_owned(),
                |tree, text| tree.set_selection(find(tree, None, &text)),
            )
            .rule(among_branches)
            .action("expand_all", "Opens all its items.", TreeView::expand_all)
            .input::<ItemToggled>("toggle", "The user opened or shut an item.")
            .sample(
                "items",
                sample(r#"[{ "text": "Folder", "expanded": true, "items": ["File"] }]"#),
            ),
    );
}

scene_values! {
    SelectionMode => choice([("none", Self::None), ("single", Self::Single), ("multiple", Self::Multiple)])
}

/// The selected rows, as a list of their indices.
fn selection() -> Codec<Selection> {
    list(index()).map(Selection::from_iter, |selection| Some(selection.iter().collect()))
}

/// A row is known by its text. If only one text differs, its row was edited in place.
fn update_items(list: &mut VirtualList, items: Vec<String>) {
    let differing =
        Vec::from_iter((0..items.len()).filter(|&row| list.items().get(row) != items.get(row)));
    let is_edit = list.items().len() == items.len() && differing.len() == 1;
    let selection = is_edit.then(|| list.selection().clone());
    let mut copies = HashMap::<RowKey, usize>::new();
    list.set_keyed_items(items.into_iter().map(|text| {
        let key = RowKey::of(&text);
        let copy = copies.entry(key).and_modify(|copy| *copy += 1).or_default();
        (RowKey::of((key, *copy)), text)
    }));
    selection.into_iter().for_each(|selection| list.select_in_place(selection));
}

/// A row is known by all its cells, or else by its first. The table follows a row's allocation, so that is used again.
fn update_rows(table: &mut Table, rows: Vec<Vec<String>>) {
    let (sorts, model) = (table.sorts(), table.model_mut());
    let pairs = Pairing::new(model.len(), rows.len())
        .by(|row| &model[row], |row| &rows[row])
        .by(|row| model[row].first(), |row| rows[row].first())
        .finish();
    let reuse = |(cells, former): (Vec<String>, Option<usize>)| {
        let Some(mut row) = former.map(|former| std::mem::take(&mut model[former])) else {
            return cells;
        };
        row.clear();
        row.extend(cells);
        row
    };
    let rows = rows.into_iter().zip(pairs).map(reuse).collect();
    *model = rows;
    table.set_sorts(sorts);
}

pub(super) fn column() -> Codec<Column> {
    let plain = text().map(Column::new, |column| {
        (*column == Column::new(&column.title)).then(|| column.title.clone())
    });
    plain.or(column_keys(titled().required()).codec())
}

pub(super) fn titled() -> Record<Column> {
    Record::new(|| Column::new("")).member("title", "The text in its header.", text(), at!(title))
}

/// Adds the keys of a column that come after its title.
pub(super) fn column_keys(titled: Record<Column>) -> Record<Column> {
    titled
        .member(
            "width",
            "Its width, if it does not share what is left.",
            distance().optional(),
            at!(width),
        )
        .member("text_align", "Where its text sits.", text_align(), at!(align))
        .member("sortable", "Whether a press on its header sorts the rows.", flag(), at!(sortable))
        .member("editable", "Whether the user can edit its cells.", flag(), at!(editable))
        .member("hidden", "Whether it is left out of the view.", flag(), at!(hidden))
        .member("frozen", "Whether it stays in view when the others scroll.", flag(), at!(frozen))
        .member("fitted", "Whether it is as wide as its content.", flag(), at!(fitted))
        .member(
            "max_lines",
            "The most lines that its text wraps to.",
            whole(1..=1000),
            at!(max_lines),
        )
}

pub(super) fn sort() -> Codec<Sort> {
    let order =
        choice([("ascending", SortOrder::Ascending), ("descending", SortOrder::Descending)]);
    Record::new(|| Sort { column: 0, order: SortOrder::Ascending })
        .member("column", "The column that decides it, from 0.", index(), at!(column))
        .member("order", "Which way it goes.", order, at!(order))
        .codec()
}

pub(super) fn among_columns(given: &Properties) -> Result<(), String> {
    let count = given.get("columns").and_then(Value::as_list).map_or(0, <[_]>::len);
    match given.get("sort").and_then(|given| sort().decode(given, &Assets::default())) {
        Some(Sort { column, .. }) if column >= count => {
            Err(format!("column {column} is out of range: there are {count}, counted from 0"))
        }
        _ => Ok(()),
    }
}
