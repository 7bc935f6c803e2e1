//! Formulas: numbers, cells, `+ - * /`, brackets, and `SUM` over a block of cells.

pub const ROWS: usize = 100;
/// Keeps the parser's recursion shallow.
const LONGEST: usize = 250;

/// A cell's row and column.
pub type Address = (usize, usize);

/// The value of a formula. `read` is asked for the value of each cell that the formula names.
pub fn evaluate(text: &str, read: &mut dyn FnMut(Address) -> f64) -> Result<f64, String> {
    if text.len() > LONGEST {
        return Err(format!("A formula can have at most {LONGEST} characters"));
    }
    let mut parser = Parser { rest: &text.to_uppercase(), read };
    let value = parser.sum()?;
    if parser.rest.trim().is_empty() { Ok(value) } else { Err(parser.wants("+, -, * or /")) }
}

/// Works a formula out as it reads it, by recursive descent.
struct Parser<'a> {
    rest: &'a str,
    read: &'a mut dyn FnMut(Address) -> f64,
}

impl Parser<'_> {
    fn sum(&mut self) -> Result<f64, String> {
        let mut value = self.product()?;
        while let Some(sign) = ["+", "-"].into_iter().find(|sign| self.take(sign)) {
            value += if sign == "+" { self.product()? } else { -self.product()? };
        }
        Ok(value)
    }

    fn product(&mut self) -> Result<f64, String> {
        let mut value = self.operand()?;
        while let Some(sign) = ["*", "/"].into_iter().find(|sign| self.take(sign)) {
            value = if sign == "*" { value * self.operand()? } else { value / self.operand()? };
        }
        Ok(value)
    }

    fn operand(&mut self) -> Result<f64, String> {
        if self.take("-") {
            Ok(-self.operand()?)
        } else if self.take("(") {
            self.sum().and_then(|value| self.expect(")").map(|()| value))
        } else if self.take("SUM(") {
            let (from, to) = (self.address()?, self.expect(":").and_then(|()| self.address())?);
            let span = |a: usize, b: usize| a.min(b)..=a.max(b);
            let cells_of = |row| span(from.1, to.1).map(move |column| (row, column));
            self.expect(")")?;
            Ok(span(from.0, to.0).flat_map(cells_of).map(&mut self.read).sum())
        } else {
            let number = self.take_word(|word| word.parse().ok().filter(|it: &f64| it.is_finite()));
            number.map_or_else(|| self.address().map(&mut self.read), Ok)
        }
    }

    fn address(&mut self) -> Result<Address, String> {
        let address = self.take_word(|word| {
            let column = ('A'..='Z').position(|letter| word.starts_with(letter))?;
            Some((word[1..].parse().ok().filter(|&row| row < ROWS)?, column))
        });
        address.ok_or_else(|| self.wants("a number or a cell from A0 to Z99"))
    }

    /// Moves past the next word, if `meaning` can make something of it.
    fn take_word<T>(&mut self, meaning: impl Fn(&str) -> Option<T>) -> Option<T> {
        let word =
            self.rest.trim().split(|it: char| !(it.is_alphanumeric() || it == '.')).next()?;
        meaning(word).filter(|_| self.take(word))
    }

    fn take(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        if self.take(token) { Ok(()) } else { Err(self.wants(token)) }
    }

    fn wants(&self, what: &str) -> String {
        let rest = self.rest.trim();
        format!("Expected {what} at {}", if rest.is_empty() { "the end" } else { rest })
    }
}
