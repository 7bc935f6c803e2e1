//! The cells, and how a change spreads from one to those that read it.

use std::collections::{HashMap, HashSet};

use temblor::prelude::{RowKey, TableModel};

use super::formula::{Address, Formula, ROWS};

#[derive(Default)]
pub struct Sheet {
    cells: HashMap<Address, Cell>,
    /// For each cell, those whose formulas read it.
    readers: HashMap<Address, HashSet<Address>>,
}

struct Cell {
    source: String,
    formula: Option<Formula>,
    /// NaN where a formula has no answer, and `None` for plain text.
    value: Option<f64>,
}

impl Sheet {
    /// Lists `address` and all that depends on it, each after everything that reads it.
    fn follow(&self, address: Address, seen: &mut HashSet<Address>, order: &mut Vec<Address>) {
        if seen.insert(address) {
            for &reader in self.readers.get(&address).into_iter().flatten() {
                self.follow(reader, seen, order);
            }
            order.push(address);
        }
    }

    fn evaluate(&mut self, address: Address) {
        let value_of = |address| self.cells.get(&address).and_then(|cell| cell.value);
        let value = self.cells[&address].formula.as_ref().map(|formula| formula.value(&value_of));
        if let Some((value, cell)) = value.zip(self.cells.get_mut(&address)) {
            cell.value = Some(if value.is_finite() { value } else { f64::NAN });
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
        match self.cells.get(&Address { row, column }) {
            Some(&Cell { formula: Some(_), value: Some(value), .. }) => show(value),
            _ => self.draft(row, column),
        }
    }

    fn draft(&self, row: usize, column: usize) -> String {
        self.cells.get(&Address { row, column }).map(|cell| cell.source.clone()).unwrap_or_default()
    }

    fn set_text(&mut self, row: usize, column: usize, text: &str) -> Result<(), String> {
        let address = Address { row, column };
        let formula = text.strip_prefix('=').map(Formula::parse).transpose()?;
        let inputs = formula.iter().flat_map(Formula::inputs).collect::<Vec<_>>();
        let (mut affected, mut order) = (HashSet::new(), Vec::new());
        self.follow(address, &mut affected, &mut order);
        if let Some(input) = inputs.iter().find(|input| affected.contains(input)) {
            return Err(format!("{address} would depend on itself, through {input}"));
        }

        let value = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
        let former = self.cells.insert(address, Cell { source: text.into(), formula, value });
        for input in former.and_then(|cell| cell.formula).iter().flat_map(Formula::inputs) {
            self.readers.entry(input).or_default().remove(&address);
        }
        for input in inputs {
            self.readers.entry(input).or_default().insert(address);
        }
        order.into_iter().rev().for_each(|address| self.evaluate(address));
        Ok(())
    }
}

/// To twelve digits, so that 0.1 + 0.2 is 0.3.
fn show(value: f64) -> String {
    match format!("{value:.11e}").parse::<f64>() {
        // Adding zero takes the sign off a negative one.
        Ok(rounded) if rounded.is_finite() => (rounded + 0.0).to_string(),
        _ => "#ERROR".into(),
    }
}
