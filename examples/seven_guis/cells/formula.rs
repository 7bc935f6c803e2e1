//! Formulas: numbers, cells, `+ - * /`, brackets, and `SUM` over a block of cells.

use std::fmt;

pub const ROWS: usize = 100;
/// Keeps the parser's recursion shallow.
const LONGEST: usize = 250;
/// From those that bind least.
const OPERATORS: &[[char; 2]] = &[['+', '-'], ['*', '/']];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address {
    pub row: usize,
    pub column: usize,
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column as u8), self.row)
    }
}

pub enum Formula {
    Number(f64),
    /// The sum of these cells. A lone cell is a sum of one.
    Cells(Vec<Address>),
    Operation(Box<Self>, char, Box<Self>),
}

impl Formula {
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.len() > LONGEST {
            return Err(format!("A formula can have at most {LONGEST} characters"));
        }
        let text = text.to_uppercase();
        let mut parser = Parser(&text);
        let formula = parser.operations(OPERATORS)?;
        if parser.0.trim().is_empty() { Ok(formula) } else { Err(parser.wants("+, -, * or /")) }
    }

    pub fn inputs(&self) -> Vec<Address> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Cells(cells) => cells.clone(),
            Self::Operation(left, _, right) => [left.inputs(), right.inputs()].concat(),
        }
    }

    /// Cells with no number count as zero.
    pub fn value(&self, value_of: &impl Fn(Address) -> Option<f64>) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Cells(cells) => cells.iter().copied().filter_map(value_of).sum(),
            Self::Operation(left, operator, right) => {
                let (left, right) = (left.value(value_of), right.value(value_of));
                match operator {
                    '+' => left + right,
                    '-' => left - right,
                    '*' => left * right,
                    _ => left / right,
                }
            }
        }
    }
}

/// What is left to read.
struct Parser<'a>(&'a str);

impl Parser<'_> {
    fn operations(&mut self, levels: &[[char; 2]]) -> Result<Formula, String> {
        let [operators, tighter @ ..] = levels else { return self.operand() };
        let mut left = self.operations(tighter)?;
        while let Some(&operator) = operators.iter().find(|it| self.take(&it.to_string())) {
            left = Formula::Operation(left.into(), operator, self.operations(tighter)?.into());
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Formula, String> {
        if self.take("-") {
            return Ok(Formula::Operation(
                Formula::Number(0.0).into(),
                '-',
                self.operand()?.into(),
            ));
        }
        if self.take("(") {
            let inner = self.operations(OPERATORS)?;
            return self.expect(")").map(|()| inner);
        }
        if self.take("SUM(") {
            let from = self.address()?;
            self.expect(":")?;
            let to = self.address()?;
            let columns = from.column.min(to.column)..=from.column.max(to.column);
            let rows = from.row.min(to.row)..=from.row.max(to.row);
            let cells =
                rows.flat_map(|row| columns.clone().map(move |column| Address { row, column }));
            return self.expect(")").map(|()| Formula::Cells(cells.collect()));
        }
        match self.word().parse() {
            Ok(number) if f64::is_finite(number) => Ok(self.past_word(Formula::Number(number))),
            _ => Ok(Formula::Cells(vec![self.address()?])),
        }
    }

    fn address(&mut self) -> Result<Address, String> {
        let (letter, digits) = self.word().split_at_checked(1).unwrap_or_default();
        let column = ('A'..='Z').position(|it| letter.starts_with(it));
        match column.zip(digits.parse().ok().filter(|&row| row < ROWS)) {
            Some((column, row)) => Ok(self.past_word(Address { row, column })),
            None => Err(self.wants("a number or a cell from A0 to Z99")),
        }
    }

    fn word(&self) -> &str {
        let mut words = self.0.trim_start().split(|it: char| !(it.is_alphanumeric() || it == '.'));
        words.next().unwrap_or_default()
    }

    fn past_word<T>(&mut self, meaning: T) -> T {
        self.0 = &self.0.trim_start()[self.word().len()..];
        meaning
    }

    fn take(&mut self, token: &str) -> bool {
        self.0.trim_start().strip_prefix(token).map(|rest| self.0 = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        if self.take(token) { Ok(()) } else { Err(self.wants(token)) }
    }

    fn wants(&self, what: &str) -> String {
        match self.0.trim() {
            "" => format!("Expected {what} at the end"),
            rest => format!("Expected {what} at {rest}"),
        }
    }
}
