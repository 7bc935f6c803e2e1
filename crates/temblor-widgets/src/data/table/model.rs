use std::cmp::Ordering;

/// Where a [`Table`](super::Table) gets its rows. It is asked only for those that show.
///
/// `Vec<Vec<String>>` is one, and can be sorted and edited.
///
/// ```
/// # use temblor::prelude::*;
/// struct Scores(Vec<(String, u32)>);
///
/// impl TableModel for Scores {
///     fn row_count(&self) -> usize {
///         self.0.len()
///     }
///
///     fn text(&self, row: usize, column: usize) -> String {
///         let (name, score) = &self.0[row];
///         if column == 0 { name.clone() } else { score.to_string() }
///     }
/// }
/// ```
#[allow(unused_variables)]
pub trait TableModel: 'static {
    /// How many rows there are.
    fn row_count(&self) -> usize;

    /// What a cell shows.
    fn text(&self, row: usize, column: usize) -> String;

    /// What the user starts from on editing a cell, such as the formula behind a value.
    fn draft(&self, row: usize, column: usize) -> String {
        self.text(row, column)
    }

    /// Takes what the user entered in an [editable](super::Column::editable) cell, or says why not.
    fn set_text(&mut self, row: usize, column: usize, text: &str) -> Result<(), String> {
        Err("This cell cannot be changed".into())
    }

    /// Puts the rows in order, for a [sortable](super::Column::sortable) column.
    ///
    /// If it returns the former index of each row, the selection follows them. If not, it is cleared.
    fn sort_rows(&mut self, sort: Sort) -> Option<Vec<usize>> {
        None
    }
}

/// The order of a table's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sort {
    /// The column that decides it.
    pub column: usize,
    /// Which way it goes.
    pub order: SortOrder,
}

/// Which way a [`Sort`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortOrder {
    /// From the least.
    Ascending,
    /// From the greatest.
    Descending,
}

impl SortOrder {
    /// Turns the result of a comparison to go this way.
    pub fn apply(self, ascending: Ordering) -> Ordering {
        if self == Self::Ascending { ascending } else { ascending.reverse() }
    }
}

/// Numbers sort by value and come before text, which sorts without regard to case.
impl TableModel for Vec<Vec<String>> {
    fn row_count(&self) -> usize {
        self.len()
    }

    fn text(&self, row: usize, column: usize) -> String {
        self[row].get(column).cloned().unwrap_or_default()
    }

    fn set_text(&mut self, row: usize, column: usize, text: &str) -> Result<(), String> {
        let cells = &mut self[row];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text.into();
        Ok(())
    }

    fn sort_rows(&mut self, sort: Sort) -> Option<Vec<usize>> {
        let key = |row: usize| {
            let text = self.text(row, sort.column);
            // "Nan" and "Infinity" are names too.
            let number = text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
            (number.unwrap_or(f64::INFINITY), text.to_lowercase())
        };
        let keys: Vec<_> = (0..self.len()).map(key).collect();
        let mut order: Vec<usize> = (0..self.len()).collect();
        order.sort_by(|&one, &other| {
            let (one, other) = (&keys[one], &keys[other]);
            sort.order.apply(one.0.total_cmp(&other.0).then_with(|| one.1.cmp(&other.1)))
        });
        *self = order.iter().map(|&row| std::mem::take(&mut self[row])).collect();
        Some(order)
    }
}

/// The model of a [generated](super::Table::generated) table.
pub struct GeneratedRows {
    /// How many rows there are.
    pub count: usize,
    pub(super) text: Box<dyn Fn(usize, usize) -> String>,
}

impl TableModel for GeneratedRows {
    fn row_count(&self) -> usize {
        self.count
    }

    fn text(&self, row: usize, column: usize) -> String {
        (self.text)(row, column)
    }
}
