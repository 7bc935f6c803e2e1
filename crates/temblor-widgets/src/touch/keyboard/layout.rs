//! Which keys there are, and where they go.
//!
//! A row is a list of keys with widths in units, one unit being a letter's. The widest row sets the unit.
//! In a narrower row the keys that stretch share what is left, and a row with none is centred.
//! Keys touch, so a finger cannot land between two. The gaps that show are the margins of their faces.

use temblor_core::paint::Rect;

use super::{KeyboardKind, KeyboardLanguage};

const SYMBOLS: [&str; 2] = [
    "1 2 3 4 5 6 7 8 9 0\n@ # $€£¥ _ & -–— + ( ) /\n* \"«» ' : ;؛ !¡ ?¿؟",
    "~ ` | \\ ^ = { } [ ]\n< > % € £ ¥ ° § × ÷\n« » … ± ² ³ ½",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Page {
    #[default]
    Letters,
    Symbols,
    MoreSymbols,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum KeyAction {
    /// Types a character. A long press offers the others.
    Type(char, Vec<char>),
    Space,
    Backspace,
    Enter,
    Shift,
    Turn(Page),
    NextLanguage,
    Hide,
}

pub(super) struct Slot {
    action: KeyAction,
    units: f64,
    stretches: bool,
}

/// All that decides which keys there are.
pub(super) struct Plan<'a> {
    pub(super) kind: KeyboardKind,
    pub(super) page: Page,
    pub(super) language: &'a KeyboardLanguage,
    pub(super) has_other_languages: bool,
    pub(super) is_shifted: bool,
    pub(super) decimal_sign: char,
}

fn fixed(action: KeyAction, units: f64) -> Slot {
    Slot { action, units, stretches: false }
}

fn stretching(action: KeyAction) -> Slot {
    Slot { action, units: 1.0, stretches: true }
}

/// The capital of a letter, if that is one character.
fn capital(letter: char) -> char {
    let mut upper = letter.to_uppercase();
    upper.next().filter(|_| upper.len() == 0).unwrap_or(letter)
}

impl Plan<'_> {
    pub(super) fn rows(&self) -> Vec<Vec<Slot>> {
        let (mut rows, last) = match self.kind {
            KeyboardKind::Text | KeyboardKind::Email => return self.text_rows(),
            KeyboardKind::Pin => (self.read("1 2 3\n4 5 6\n7 8 9\n0"), KeyAction::Backspace),
            KeyboardKind::Number => {
                let mut rows =
                    self.read(&format!("1 2 3\n4 5 6 -\n7 8 9 +\n0 {}", self.decimal_sign));
                rows[0].push(fixed(KeyAction::Backspace, 1.0));
                (rows, KeyAction::Hide)
            }
        };
        rows[3].insert(0, fixed(last, 1.0));
        rows[3].push(fixed(KeyAction::Enter, 1.0));
        rows
    }

    fn text_rows(&self) -> Vec<Vec<Slot>> {
        let has_capitals = self.language.rows().contains(char::is_lowercase);
        let (keys, switch, turn) = match self.page {
            Page::Letters => {
                (self.language.rows(), has_capitals.then_some(KeyAction::Shift), Page::Symbols)
            }
            Page::Symbols => (SYMBOLS[0], Some(KeyAction::Turn(Page::MoreSymbols)), Page::Letters),
            Page::MoreSymbols => (SYMBOLS[1], Some(KeyAction::Turn(Page::Symbols)), Page::Letters),
        };
        let mut rows = self.read(keys);
        let letters = rows.pop().unwrap_or_default();
        let before = switch.map(stretching).into_iter();
        rows.push(before.chain(letters).chain([stretching(KeyAction::Backspace)]).collect());

        let marks = match self.kind {
            KeyboardKind::Email => ["@", "._-"],
            _ if self.language.tag() == "ar" => ["،؛,", ".؟!"],
            _ => [",;:", ".?!-'"],
        };
        let mut last = vec![fixed(KeyAction::Turn(turn), 1.5)];
        last.extend(self.has_other_languages.then(|| fixed(KeyAction::NextLanguage, 1.0)));
        last.extend(self.key(marks[0]));
        last.push(stretching(KeyAction::Space));
        last.extend(self.key(marks[1]));
        last.extend([fixed(KeyAction::Hide, 1.0), fixed(KeyAction::Enter, 1.5)]);
        rows.push(last);
        rows
    }

    fn read(&self, keys: &str) -> Vec<Vec<Slot>> {
        let row =
            |line: &str| Vec::from_iter(line.split_whitespace().filter_map(|it| self.key(it)));
        keys.lines().map(row).filter(|row| !row.is_empty()).collect()
    }

    fn key(&self, characters: &str) -> Option<Slot> {
        let mut all = characters.chars().map(|it| if self.is_shifted { capital(it) } else { it });
        Some(fixed(KeyAction::Type(all.next()?, all.collect()), 1.0))
    }
}

/// Gives each key its place in `room`. No unit is wider than `widest`.
pub(super) fn place(rows: Vec<Vec<Slot>>, room: Rect, widest: f64) -> Vec<(KeyAction, Rect)> {
    let units_of = |row: &Vec<Slot>| row.iter().map(|slot| slot.units).sum::<f64>();
    let columns = rows.iter().map(units_of).fold(1.0, f64::max);
    let (unit, height) = ((room.width() / columns).min(widest), room.height() / rows.len() as f64);
    let mut keys = Vec::new();
    for (index, row) in rows.into_iter().enumerate() {
        let (spare, takers) =
            (columns - units_of(&row), row.iter().filter(|it| it.stretches).count());
        let used = if takers == 0 { columns - spare } else { columns };
        let (mut x, y) = (room.center().x - used * unit / 2.0, room.y0 + index as f64 * height);
        for Slot { action, units, stretches } in row {
            let width = unit * if stretches { units + spare / takers as f64 } else { units };
            keys.push((action, Rect::new(x, y, x + width, y + height)));
            x += width;
        }
    }
    keys
}
