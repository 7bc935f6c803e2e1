//! What the user has done to a table's columns, as a value that can be saved.

use std::fmt;
use std::str::FromStr;

use temblor_core::TwoWay;

use super::source::CellSource;
use super::{Column, Sort, SortOrder, Table};
use crate::data::delimited;

/// The order of a table's columns, their widths, which are hidden or frozen, and what they are sorted by.
///
/// It reads and writes itself as text. Columns are known by their titles or [keys](Column::key), so a
/// saved layout still serves when a program gains or loses some. The default is the columns as the
/// program declares them.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let saved: ColumnLayout = "Moons=80 frozen descending:1;Planet=".parse().unwrap();
/// let layout = ui.signal(saved);
/// let table = Table::new("Planets", ["Planet", "Moons"], [["Earth", "1"], ["Mars", "2"]]);
/// ui.add(ui.root(), table.arrangeable().two_way(layout));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ColumnLayout(Vec<Entry>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Entry {
    name: String,
    width: Option<f64>,
    hidden: bool,
    frozen: bool,
    /// Its rank among the columns that the rows are sorted by, from 1.
    sort: Option<(usize, SortOrder)>,
}

/// A text is not a [`ColumnLayout`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseColumnLayoutError {
    /// This entry has no `=`.
    #[error("the column {0:?} has no \"=\" after its name")]
    NoSettings(String),
    /// This word is none of a column's settings.
    #[error("{0:?} is not a width, \"hidden\", \"frozen\", \"ascending:1\" or \"descending:1\"")]
    UnknownSetting(String),
}

impl fmt::Display for ColumnLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = String::new();
        for Entry { name, width, hidden, frozen, sort } in &self.0 {
            let sort = sort.map(|(rank, order)| match order {
                SortOrder::Ascending => format!("ascending:{rank}"),
                SortOrder::Descending => format!("descending:{rank}"),
            });
            let width = width.map(|width| width.to_string());
            let words = [
                width.as_deref(),
                hidden.then_some("hidden"),
                frozen.then_some("frozen"),
                sort.as_deref(),
            ];
            let words: Vec<_> = words.into_iter().flatten().collect();
            line.extend((!line.is_empty()).then_some(';'));
            delimited::write_field(&mut line, &format!("{name}={}", words.join(" ")), ';');
        }
        f.write_str(&line)
    }
}

impl FromStr for ColumnLayout {
    type Err = ParseColumnLayoutError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let fields = delimited::read(text, ';').into_iter().flatten();
        fields
            .filter(|it| !it.is_empty())
            .map(|it| Entry::parse(&it))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl Entry {
    fn parse(field: &str) -> Result<Self, ParseColumnLayoutError> {
        let (name, words) = field
            .rsplit_once('=')
            .ok_or_else(|| ParseColumnLayoutError::NoSettings(field.into()))?;
        let mut entry = Self { name: name.into(), ..Self::default() };
        for word in words.split_whitespace() {
            let sort =
                word.split_once(':').and_then(|(order, rank)| Some((order, rank.parse().ok()?)));
            match (word, sort, word.parse::<f64>()) {
                ("hidden", ..) => entry.hidden = true,
                ("frozen", ..) => entry.frozen = true,
                (_, Some(("ascending", rank)), _) => {
                    entry.sort = Some((rank, SortOrder::Ascending))
                }
                (_, Some(("descending", rank)), _) => {
                    entry.sort = Some((rank, SortOrder::Descending))
                }
                (.., Ok(width)) if width.is_finite() => entry.width = Some(width),
                _ => return Err(ParseColumnLayoutError::UnknownSetting(word.into())),
            }
        }
        Ok(entry)
    }
}

impl<M: CellSource> Table<M> {
    /// How its columns are arranged and sorted.
    pub fn column_layout(&self) -> ColumnLayout {
        let (columns, sorts) = (&self.content.columns, self.sorts());
        let order = &self.content.placement.order;
        let entry = |index: usize| {
            let column: &Column = columns.get(index)?;
            let sort = (1..).zip(&sorts).find(|(_, sort)| sort.column == index);
            Some(Entry {
                name: column.name().into(),
                width: column.own_width(),
                hidden: column.hidden,
                frozen: column.frozen,
                sort: sort.map(|(rank, sort)| (rank, sort.order)),
            })
        };
        ColumnLayout(
            order.iter().copied().chain(order.len()..columns.len()).filter_map(entry).collect(),
        )
    }

    /// Arranges and sorts its columns. Those that the layout does not name are left as they are,
    /// and the default layout puts them all back as they were declared.
    pub fn set_column_layout(&mut self, layout: &ColumnLayout) {
        let declared = self.declared_layout().clone();
        let entries = if layout.0.is_empty() { &declared.0 } else { &layout.0 };
        let columns = &mut self.content.columns;
        let mut unnamed: Vec<usize> = (0..columns.len()).collect();
        let (mut order, mut sorts) = (Vec::new(), Vec::new());
        for entry in entries {
            let found = unnamed.iter().position(|&index| columns[index].name() == entry.name);
            let Some(index) = found.map(|at| unnamed.remove(at)) else { continue };
            let column = &mut columns[index];
            (column.width, column.hidden, column.frozen) =
                (entry.width, entry.hidden, entry.frozen);
            order.push(index);
            sorts.extend(entry.sort.map(|(rank, order)| (rank, Sort { column: index, order })));
        }
        // With no title left to open the menu on, the user could never get a column back.
        if columns.iter().all(|column| column.hidden) {
            columns.iter_mut().for_each(|column| column.hidden = false);
        }
        for index in unnamed {
            order.insert(index.min(order.len()), index);
        }
        self.content.placement.order = order;
        self.arrange_columns();
        sorts.sort_by_key(|&(rank, _)| rank);
        let sorts: Vec<_> = sorts.into_iter().map(|(_, sort)| sort).collect();
        if sorts != self.sorts() {
            self.set_sorts(sorts);
        }
    }

    /// The layout from before the user or a saved layout changed it.
    pub(super) fn declared_layout(&mut self) -> &ColumnLayout {
        let declared = self.content.declared.take().unwrap_or_else(|| self.column_layout());
        self.content.declared.insert(declared)
    }
}

/// How its columns are arranged and sorted.
impl<M: CellSource> TwoWay<ColumnLayout> for Table<M> {
    fn read_value(&self) -> ColumnLayout {
        self.column_layout()
    }

    fn write_value(&mut self, layout: ColumnLayout) {
        self.set_column_layout(&layout);
    }
}
