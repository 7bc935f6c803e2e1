//! The cells, and how a change spreads from one to those that read it.

use std::collections::{BTreeMap, BTreeSet};

use temblor::prelude::{RowKey, TableModel};

use super::formula::{Address, ROWS, evaluate};

#[derive(Default)]
pub struct Sheet(BTreeMap<Address, Cell>);

struct Cell {
    source: String,
    /// NaN where a formula has no answer, and zero for plain text.
    value: f64,
    inputs: BTreeSet<Address>,
}

impl Sheet {
    fn work_out(&self, source: &str) -> Result<Cell, String> {
        let mut inputs = BTreeSet::new();
        let mut read = |input| {
            inputs.insert(input);
            self.0.get(&input).map_or(0.0, |cell| cell.value)
        };
        let value = match source.strip_prefix('=') {
            Some(formula) => evaluate(formula, &mut read)?,
            None => source.trim().parse().ok().filter(|it: &f64| it.is_finite()).unwrap_or(0.0),
        };
        let value = if value.is_finite() { value } else { f64::NAN };
        Ok(Cell { source: source.into(), value, inputs })
    }

    /// Lists `address` and all that depends on it, each after everything that reads it.
    fn follow(&self, address: Address, seen: &mut BTreeSet<Address>, order: &mut Vec<Address>) {
        if seen.insert(address) {
            let readers = self.0.iter().filter(|(_, cell)| cell.inputs.contains(&address));
            readers.for_each(|(&reader, _)| self.follow(reader, seen, order));
            order.push(address);
        }
    }
}

impl TableModel for Sheet {
    fn row_count(&self) -> usize {
        ROWS
    }

    /// Rows never move, so their numbers are their keys.
    fn row_key(&self, row: usize) -> Option<RowKey> {
        Some(row.into())
    }

    fn text(&self, row: usize, column: usize) -> String {
        let formula = self.0.get(&(row, column)).filter(|cell| cell.source.starts_with('='));
        formula.map_or_else(|| self.draft(row, column), |cell| show(cell.value))
    }

    fn draft(&self, row: usize, column: usize) -> String {
        self.0.get(&(row, column)).map(|cell| cell.source.clone()).unwrap_or_default()
    }

    fn set_text(&mut self, row: usize, column: usize, text: &str) -> Result<(), String> {
        let (address, cell) = ((row, column), self.work_out(text)?);
        let (mut affected, mut order) = (BTreeSet::new(), Vec::new());
        self.follow(address, &mut affected, &mut order);
        if let Some(&input) = cell.inputs.intersection(&affected).next() {
            let name = |(row, column)| format!("{}{row}", char::from(b'A' + column as u8));
            let [cell, input] = [address, input].map(name);
            return Err(format!("{cell} would depend on itself, through {input}"));
        }
        self.0.insert(address, cell);
        for address in order.into_iter().rev() {
            self.0.insert(address, self.work_out(&self.0[&address].source)?);
        }
        Ok(())
    }
}

/// To twelve digits, so that 0.1 + 0.2 is 0.3. Adding zero takes the sign off a negative zero.
fn show(value: f64) -> String {
    let rounded = format!("{value:.11e}").parse().ok().filter(|it: &f64| it.is_finite());
    rounded.map_or("#ERROR".into(), |rounded| (rounded + 0.0).to_string())
}
