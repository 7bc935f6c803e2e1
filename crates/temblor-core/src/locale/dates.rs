//! Writes and reads the days of the Gregorian calendar as a locale does.
//!
//! A date in figures is read in the order in which the locale writes one. A date with words in it
//! is compared with how the locale writes each day that its numbers could stand for.

use std::fmt;
use std::str::FromStr;

use icu_calendar::Gregorian;
use icu_datetime::FixedCalendarDateTimeFormatter;
use icu_datetime::fieldsets::YMD;
use icu_datetime::options::YearStyle;

use super::fold::fold;
use super::{Locale, Phrase};

/// Where the year, the month and the day stand in `2027-01-31`.
const ISO_ORDER: [usize; 3] = [0, 1, 2];

/// A day of the Gregorian calendar, in the years 1 to 9999. It displays as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// How fully a date is written. The year is always whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateLength {
    /// `1/31/2027`
    Short,
    /// `Jan 31, 2027`
    Medium,
    /// `January 31, 2027`
    Long,
}

/// Why a text was not read as a date. It displays as a message for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DateError {
    /// It is not a day, a month and a year as the locale writes them.
    NotADate,
    /// Its year has fewer than four digits, so its century is not known.
    ShortYear,
    /// The calendar has no such day, as with the 30th of February.
    NoSuchDay,
    /// It is one day in the locale's order, and another as ISO 8601 has it.
    Ambiguous,
}

impl Date {
    /// The first day of the year 1.
    pub const MIN: Self = Self { year: 1, month: 1, day: 1 };
    /// The last day of the year 9999.
    pub const MAX: Self = Self { year: 9999, month: 12, day: 31 };

    /// The day, if the calendar has it. Months and days count from 1.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        Some(Self { year, month, day })
            .filter(|date| (1..=9999).contains(&year) && date.to_icu().is_some())
    }

    /// The year.
    pub fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1 to 12.
    pub fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u8 {
        self.day
    }

    pub(super) fn to_icu(self) -> Option<icu_calendar::Date<Gregorian>> {
        icu_calendar::Date::try_new_gregorian(self.year.into(), self.month, self.day).ok()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = DateError;

    /// Reads `2027-01-31`.
    fn from_str(text: &str) -> Result<Self, DateError> {
        Locale::NEUTRAL.read_date(text)
    }
}

impl DateError {
    /// The message, to [translate](crate::Ui::translate).
    pub const fn phrase(self) -> Phrase {
        match self {
            Self::NotADate => Phrase::new("not-a-date", "Enter a date"),
            Self::ShortYear => Phrase::new("short-year", "Enter all four digits of the year"),
            Self::Ambiguous => Phrase::new("ambiguous-date", "Enter the month as a word"),
            Self::NoSuchDay => Phrase::new("no-such-day", "There is no such day"),
        }
    }
}

impl fmt::Display for DateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.phrase().english)
    }
}

impl std::error::Error for DateError {}

impl Locale {
    /// Writes a date with the locale's order, digits and names of months.
    pub fn format_date(&self, date: Date, length: DateLength) -> String {
        self.date_writer(length)(date)
    }

    /// Reads a date as the locale writes one at any length, or as `2027-01-31`.
    ///
    /// # Errors
    ///
    /// If it is no such date. No other order of the day and the month is tried, and no century is guessed.
    pub fn read_date(&self, text: &str) -> Result<Date, DateError> {
        let typed = Tokens::of(text);
        if !typed.letters.is_empty() {
            return self.read_date_in_words(&typed).ok_or(DateError::NotADate);
        }
        let [_, _, _] = typed.numbers[..] else { return Err(DateError::NotADate) };
        let year_at = typed.year_at.ok_or(DateError::ShortYear)?;
        let read = |order: [usize; 3]| {
            let [year, month, day] = order.map(|index| typed.numbers[index]);
            date_of(year, month, day)
        };
        let date = match (self.order_of_figures(), read(ISO_ORDER)) {
            // A few locales write the year, the day and then the month, which can pass for ISO 8601.
            (own @ [0, 2, 1], Some(iso)) if year_at == 0 => match read(own) {
                Some(own) if own != iso => return Err(DateError::Ambiguous),
                _ => Some(iso),
            },
            (own, _) if own[0] == year_at => read(own),
            (_, iso) if year_at == 0 => iso,
            _ => return Err(DateError::NotADate),
        };
        date.ok_or(DateError::NoSuchDay)
    }

    fn read_date_in_words(&self, typed: &Tokens) -> Option<Date> {
        let year = typed.numbers[typed.year_at?];
        let days = typed.numbers.get(..3).unwrap_or(&typed.numbers);
        [DateLength::Short, DateLength::Medium, DateLength::Long].into_iter().find_map(|length| {
            let write = self.date_writer(length);
            let dates = days.iter().flat_map(|&day| (1..=12).map(move |month| (month, day)));
            dates.filter_map(|(month, day)| date_of(year, month, day)).find(|&date| {
                let written = Tokens::of(&write(date));
                written.letters == typed.letters && written.numbers == typed.numbers
            })
        })
    }

    /// Where the year, the month and the day stand in a short date.
    fn order_of_figures(&self) -> [usize; 3] {
        let sample = self.format_date(Date { year: 2033, month: 11, day: 22 }, DateLength::Short);
        let numbers = Tokens::of(&sample).numbers;
        match [2033, 11, 22].map(|part| numbers.iter().position(|&number| number == part)) {
            [Some(year @ ..3), Some(month @ ..3), Some(day @ ..3)] => [year, month, day],
            _ => ISO_ORDER,
        }
    }

    fn date_writer(&self, length: DateLength) -> impl Fn(Date) -> String {
        let fields = match length {
            DateLength::Short => YMD::short(),
            DateLength::Medium => YMD::medium(),
            DateLength::Long => YMD::long(),
        };
        let fields = fields.with_year_style(YearStyle::Full);
        let formatter = self.icu().and_then(|icu| {
            FixedCalendarDateTimeFormatter::<Gregorian, YMD>::try_new(icu.into(), fields).ok()
        });
        move |date: Date| match formatter.as_ref().zip(date.to_icu()) {
            Some((formatter, date)) => formatter.format(&date).to_string(),
            None => date.to_string(),
        }
    }
}

fn date_of(year: u32, month: u32, day: u32) -> Option<Date> {
    Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?)
}

/// A date's text without its punctuation.
pub(super) struct Tokens {
    pub(super) numbers: Vec<u32>,
    /// Which of the numbers is the first to have four digits.
    year_at: Option<usize>,
    pub(super) letters: String,
}

impl Tokens {
    pub(super) fn of(text: &str) -> Self {
        let text = fold(text);
        let runs = text.split(|it: char| !it.is_ascii_digit()).filter(|run| !run.is_empty());
        let letters = text.chars().filter(|it| it.is_alphabetic());
        Self {
            numbers: runs.clone().map(|run| run.parse().unwrap_or(u32::MAX)).collect(),
            year_at: runs.clone().position(|run| run.len() == 4),
            letters: letters.flat_map(char::to_lowercase).collect(),
        }
    }
}
