//! A table whose rows are records, such as those of a list variable.

mod model;

use model::{Cells, Records};
use temblor::{Column, ColumnsChanged, Sorted, Table};

use super::data::{among_columns, column, column_keys, rows, sort, titled, with_columns};
use crate::describe::codec::{
    flag, font_weight, index, index_or_none, list, text, theme_color, whole,
};
use crate::describe::{Codec, Record};
use crate::template::check_currency;
use crate::{Catalog, Kind, Properties, Value};

type RecordTable = Table<Records>;

pub(super) fn register(catalog: &mut Catalog) {
    let sample = |json: &str| json.parse::<Value>().expect("it is JSON");
    let help =
        "A row for each record of a list. It sorts and filters them, and leaves the list as it is.";
    let table = rows("record_table", help, || Table::of_model("", [""; 0], Records::default()));
    let key =
        "The field that tells the records apart. Without one, a record is known by what it holds.";
    let selected = "The place of the selected record in `records`, from 0.";
    catalog.register(
        with_columns!(table)
            .property("columns", "Its columns.", list(field_column()), columns, set_columns)
            .rule(has_currencies)
            .property("key", key, text().optional(), |table| table.model().key.clone(), |table, key| table.model_mut().key = key)
            .property("records", "Its records.", list(any_record()), |table| table.model().all().to_vec(), set_records)
            .text("filter", "Words that a record's cells must all hold for it to show, in any case.", |table| table.model().filter(), set_filter)
            .property("sort", "The order of its rows.", sort().optional(), Table::sort, Table::set_sort)
            .rule(among_columns)
            .property("selected", selected, index().optional(), first_selected, select)
            .is_value()
            .tied_as(index_or_none(), first_selected, select)
            .tied_as(text(), selected_key, |table, key| select(table, table.model().find(&key)))
            .tied_as(list(index()), |table| selection(table).collect(), select)
            .rule(|given| super::pickers::among(given, "records"))
            .when_added(|ui, table, _| {
                let locale = move |ui: &temblor::Ui| ui.locale_of(table).clone();
                ui.follow(table, locale, move |ui, locale| ui[table].model_mut().set_locale(locale));
            })
            .sample("columns", sample(r#"[
                { "title": "Drink", "field": "name", "sortable": true },
                { "title": "Price", "field": "price", "currency": "EUR", "text_align": "end", "sortable": true }
            ]"#))
            .sample("records", sample(r#"[{ "name": "Tea", "price": 2.5 }, { "name": "Coffee", "price": 3 }]"#)),
    );
}

fn any_record() -> Codec<Properties> {
    let write = |record: &Properties| Some(Value::Record(record.clone()));
    Codec::new(Kind::Record(Vec::new()), |value, _| value.as_record().cloned(), write)
}

#[derive(Clone)]
struct FieldColumn {
    column: Column,
    cells: Cells,
}

fn field_column() -> Codec<FieldColumn> {
    let mut usual = column_keys(titled());
    usual.entries.retain(|entry| entry.field.name != "editable");
    let color =
        "The field that holds the colour of its text, such as \"danger\". It wins over `color`.";
    Record::new(|| FieldColumn { column: Column::new(""), cells: Cells::default() })
        .flatten(usual, |it| it.column.clone(), |it, column| it.column = column)
        .member("field", "The field that it shows.", text(), at!(cells.field))
        .required()
        .member(
            "decimals",
            "Writes numbers for the locale, with this many decimals.",
            whole(0..=20).optional(),
            at!(cells.decimals),
        )
        .member(
            "currency",
            "Writes numbers as money, in the currency with this code.",
            text().optional(),
            at!(cells.currency),
        )
        .member("color", "The colour of its text.", theme_color().optional(), at!(cells.color))
        .member("color_field", color, text().optional(), at!(cells.color_field))
        .member("weight", "The weight of its text.", font_weight().optional(), at!(cells.weight))
        .codec()
}

fn has_currencies(given: &Properties) -> Result<(), String> {
    let columns = given.get("columns").and_then(Value::as_list).into_iter().flatten();
    let mut codes = columns.filter_map(|column| column.as_record()?.get("currency")?.as_text());
    let wrong = codes.find(|code| check_currency(code).is_err());
    wrong.map_or(Ok(()), |code| Err(format!("{code:?} is not a currency's code, such as \"EUR\"")))
}

fn columns(table: &RecordTable) -> Vec<FieldColumn> {
    let pairs = table.columns().iter().cloned().zip(table.model().columns().iter().cloned());
    pairs.map(|(column, cells)| FieldColumn { column, cells }).collect()
}

fn set_columns(table: &mut RecordTable, given: Vec<FieldColumn>) {
    let (columns, cells) = given.into_iter().map(|it| (it.column, it.cells)).unzip();
    *table.columns_mut() = columns;
    let sorts = table.sorts();
    table.model_mut().set_columns(cells, &sorts);
}

fn set_records(table: &mut RecordTable, records: Vec<Properties>) {
    let sorts = table.sorts();
    table.model_mut().set_records(records, &sorts);
}

fn set_filter(table: &mut RecordTable, filter: String) {
    let words = model::words(&filter);
    table.model_mut().set_filter(filter);
    table.set_highlighter(move |_, text| {
        // In the few texts whose lower case has another length, the places would be wrong.
        let lower =
            Some(text.to_lowercase()).filter(|it| it.len() == text.len()).unwrap_or_default();
        let found = words.iter().flat_map(|word| lower.match_indices(word));
        let ranges = found.map(|(start, word)| start..start + word.len());
        ranges.filter(|range| text.get(range.clone()).is_some()).collect()
    });
}

/// The places in the list of the selected records.
fn selection(table: &RecordTable) -> impl Iterator<Item = usize> {
    table.selection().iter().filter_map(|row| table.model().record_at(row))
}

fn first_selected(table: &RecordTable) -> Option<usize> {
    selection(table).next()
}

fn selected_key(table: &RecordTable) -> String {
    first_selected(table).map(|record| table.model().name_of(record)).unwrap_or_default()
}

fn select(table: &mut RecordTable, records: impl IntoIterator<Item = usize>) {
    let rows = table.model().rows_of(records);
    table.set_selection(rows);
}
