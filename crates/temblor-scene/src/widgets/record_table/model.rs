//! The records of a table, and which of them show in which order.

use std::collections::HashSet;

use temblor::paint::text::FontWeight;
use temblor::{CellText, Locale, RowKey, Selection, Sort, TableModel, ThemeColor};

use crate::describe::codec::theme_color;
use crate::template::{check_currency, printed};
use crate::widgets::pairing::Pairing;
use crate::{Assets, Properties, Value};

/// What the cells of a column show.
#[derive(Clone, Default)]
pub(super) struct Cells {
    pub field: String,
    pub decimals: Option<u8>,
    pub currency: Option<String>,
    pub color: Option<ThemeColor>,
    pub color_field: Option<String>,
    pub weight: Option<FontWeight>,
}

pub(super) struct Records {
    /// The field that tells the records apart.
    pub key: Option<String>,
    all: Vec<Properties>,
    /// A number for each record, which stays with it when the list changes.
    serials: Vec<u64>,
    next_serial: u64,
    /// The places in `all` in sorted order, and those of them that pass the filter.
    order: Vec<usize>,
    shown: Vec<usize>,
    columns: Vec<Cells>,
    filter: String,
    /// The cells of each record in lower case. They are written when a filter first needs them.
    searched: Option<Vec<String>>,
    locale: Locale,
}

impl Default for Records {
    fn default() -> Self {
        let (key, all, serials, next_serial, order, shown, columns, filter) = Default::default();
        let locale = Locale::NEUTRAL;
        Self {
            key,
            all,
            serials,
            next_serial,
            order,
            shown,
            columns,
            filter,
            searched: None,
            locale,
        }
    }
}

/// The words of a filter, in lower case.
pub(super) fn words(filter: &str) -> Vec<String> {
    filter.split_whitespace().map(str::to_lowercase).collect()
}

/// A field as text. One that is missing, a list or a record has none.
fn plain(record: &Properties, field: &str) -> String {
    let single = record.get(field).filter(|it| !matches!(it, Value::List(_) | Value::Record(_)));
    single.and_then(|value| printed(value.clone()).ok()).unwrap_or_default()
}

impl Records {
    pub(super) fn all(&self) -> &[Properties] {
        &self.all
    }

    pub(super) fn columns(&self) -> &[Cells] {
        &self.columns
    }

    pub(super) fn filter(&self) -> &str {
        &self.filter
    }

    /// With no key, a record is known by all its fields, or else by its first column.
    pub(super) fn set_records(&mut self, records: Vec<Properties>, sorts: &[Sort]) {
        let mut pairing = Pairing::new(self.all.len(), records.len());
        if self.key.is_none() {
            let whole = |record: &Properties| {
                RowKey::of(Vec::from_iter(record.keys().map(|field| plain(record, field))))
            };
            pairing = pairing.by(|at| whole(&self.all[at]), |at| whole(&records[at]));
        }
        let pairing =
            pairing.by(|at| self.name_of(at), |at| plain(&records[at], self.name_field()));
        let serial =
            |(former, new): (Option<usize>, u64)| former.map_or(new, |at| self.serials[at]);
        self.serials = pairing.finish().into_iter().zip(self.next_serial..).map(serial).collect();
        self.next_serial += records.len() as u64;
        self.all = records;
        self.arrange(sorts);
    }

    pub(super) fn set_columns(&mut self, columns: Vec<Cells>, sorts: &[Sort]) {
        self.columns = columns;
        self.arrange(sorts);
    }

    pub(super) fn set_filter(&mut self, filter: String) {
        self.filter = filter;
        self.apply_filter();
    }

    pub(super) fn set_locale(&mut self, locale: Locale) {
        (self.locale, self.searched) = (locale, None);
        self.apply_filter();
    }

    /// The place in the list of the record that a row shows.
    pub(super) fn record_at(&self, row: usize) -> Option<usize> {
        self.shown.get(row).copied()
    }

    pub(super) fn rows_of(&self, records: impl IntoIterator<Item = usize>) -> Selection {
        let records: HashSet<_> = records.into_iter().collect();
        (0..self.shown.len()).filter(|&row| records.contains(&self.shown[row])).collect()
    }

    /// The text of a record's key, or with no key that of its first column.
    pub(super) fn name_of(&self, record: usize) -> String {
        plain(&self.all[record], self.name_field())
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        (0..self.all.len()).find(|&record| !name.is_empty() && self.name_of(record) == name)
    }

    fn name_field(&self) -> &str {
        self.key.as_ref().or(self.columns.first().map(|it| &it.field)).map_or("", String::as_str)
    }

    fn arrange(&mut self, sorts: &[Sort]) {
        (self.order, self.searched) = ((0..self.all.len()).collect(), None);
        // A sort keeps equal rows in their order, so the most important column goes last.
        sorts.iter().rev().for_each(|&sort| self.sort_order(sort));
        self.apply_filter();
    }

    /// Numbers go by their values, however they are written.
    fn sort_order(&mut self, Sort { column, order }: Sort) {
        let Some(Cells { field, .. }) = self.columns.get(column) else { return };
        let number = |&at: &usize| Some((self.all[at].get(field)?.as_number()?, at));
        self.order = match self.order.iter().map(number).collect::<Option<Vec<_>>>() {
            Some(mut numbers) => {
                numbers.sort_by(|one, other| order.apply(one.0.total_cmp(&other.0)));
                numbers.into_iter().map(|(_, at)| at).collect()
            }
            None => {
                let texts =
                    Vec::from_iter(self.order.iter().map(|&at| plain(&self.all[at], field)));
                order
                    .arrange_in(&self.locale, &texts)
                    .into_iter()
                    .map(|it| self.order[it])
                    .collect()
            }
        };
    }

    fn apply_filter(&mut self) {
        let words = words(&self.filter);
        if words.is_empty() {
            return self.shown.clone_from(&self.order);
        }
        let line = |record| {
            let cells = self.columns.iter().map(|cells| self.cell(record, cells));
            Vec::from_iter(cells).join(" ").to_lowercase()
        };
        if self.searched.is_none() {
            self.searched = Some((0..self.all.len()).map(line).collect());
        }
        let lines = self.searched.as_deref().unwrap_or_default();
        let passes = |&record: &usize| words.iter().all(|word| lines[record].contains(word));
        self.shown = self.order.iter().copied().filter(passes).collect();
    }

    fn cell(&self, record: usize, cells: &Cells) -> String {
        let record = &self.all[record];
        let currency = cells.currency.as_ref().filter(|code| check_currency(code).is_ok());
        match (record.get(&cells.field).and_then(Value::as_number), currency, cells.decimals) {
            (Some(number), Some(code), _) => self.locale.format_money(number, code),
            (Some(number), None, Some(decimals)) => self.locale.format_number(number, decimals),
            _ => plain(record, &cells.field),
        }
    }
}

impl TableModel for Records {
    fn row_count(&self) -> usize {
        self.shown.len()
    }

    fn text(&self, row: usize, column: usize) -> String {
        self.columns.get(column).map(|cells| self.cell(self.shown[row], cells)).unwrap_or_default()
    }

    fn styled_text(&self, row: usize, column: usize) -> CellText<'_> {
        let text = CellText::new(self.text(row, column));
        let Some(cells) = self.columns.get(column) else { return text };
        let named =
            cells.color_field.as_ref().and_then(|field| self.all[self.shown[row]].get(field));
        let named = named.and_then(|name| theme_color().decode(name, &Assets::default()));
        match (named.or(cells.color), cells.weight) {
            (None, None) => text,
            look => text.styled(|mut span| {
                (span.color, span.weight) = look;
                span
            }),
        }
    }

    fn row_key(&self, row: usize) -> Option<RowKey> {
        Some(self.serials[self.record_at(row)?].into())
    }

    fn sort_rows_in(&mut self, sort: Sort, locale: &Locale) -> Option<Vec<usize>> {
        let mut former_rows = vec![None; self.all.len()];
        self.shown.iter().enumerate().for_each(|(row, &record)| former_rows[record] = Some(row));
        self.searched.take_if(|_| self.locale != *locale);
        self.locale.clone_from(locale);
        self.sort_order(sort);
        let rows = self.order.iter().filter_map(|&record| Some((record, former_rows[record]?)));
        let (shown, former_rows) = rows.unzip();
        self.shown = shown;
        Some(former_rows)
    }
}
