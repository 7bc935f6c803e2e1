//! Writes and reads the time of day as a locale does.
//!
//! Figures alone are read on the 24-hour clock. A time with words in it is compared with how the
//! locale writes each hour that its figures could stand for.

use std::fmt;
use std::str::FromStr;

use icu_datetime::NoCalendarFormatter;
use icu_datetime::fieldsets::T;
use icu_datetime::input::Time;

use super::dates::Tokens;
use super::fold::fold;
use super::{Locale, Phrase};

/// An hour and a minute, in no time zone. It displays as `14:30`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TimeOfDay {
    hour: u8,
    minute: u8,
}

/// A text was not a time of day. It displays as a message for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Self::PHRASE.english)]
pub struct TimeError;

impl TimeError {
    /// The message, to [translate](crate::Ui::translate).
    pub const PHRASE: Phrase = Phrase::new("not-a-time", "Enter a time");
}

impl TimeOfDay {
    /// The time, if it is from 00:00 to 23:59.
    pub fn new(hour: u8, minute: u8) -> Option<Self> {
        (hour < 24 && minute < 60).then_some(Self { hour, minute })
    }

    /// The hour, from 0 to 23.
    pub fn hour(self) -> u8 {
        self.hour
    }

    /// The minute, from 0 to 59.
    pub fn minute(self) -> u8 {
        self.minute
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.hour, self.minute)
    }
}

impl FromStr for TimeOfDay {
    type Err = TimeError;

    /// Reads `14:30`.
    fn from_str(text: &str) -> Result<Self, TimeError> {
        Locale::NEUTRAL.read_time(text)
    }
}

impl Locale {
    /// Writes a time on the locale's clock of 12 or 24 hours, with its digits.
    pub fn format_time(&self, time: TimeOfDay) -> String {
        let written = self.icu().and_then(|icu| {
            let formatter = NoCalendarFormatter::try_new(icu.into(), T::hm()).ok()?;
            Some(formatter.format(&Time::try_new(time.hour, time.minute, 0, 0).ok()?).to_string())
        });
        written.unwrap_or_else(|| time.to_string())
    }

    /// Reads a time as the locale writes one, or as `14:30`, `1430`, `14` or `2:30 pm`.
    ///
    /// # Errors
    ///
    /// If it is no such time. Minutes need both of their digits, and seconds are not taken.
    pub fn read_time(&self, text: &str) -> Result<TimeOfDay, TimeError> {
        let (hour, minute) = figures_of(&fold(text)).ok_or(TimeError)?;
        let letters = Tokens::of(text).letters;
        let is_written_so = |&candidate: &u8| {
            TimeOfDay::new(candidate, minute).is_some_and(|time| {
                let written = Tokens::of(&self.format_time(time));
                written.letters == letters && written.numbers.first() == Some(&hour.into())
            })
        };
        let own = || [hour % 12, hour % 12 + 12].into_iter().find(is_written_so);
        let hour = match (&*letters, hour) {
            ("", _) => Some(hour),
            ("a" | "am", 1..=12) => own().or(Some(hour % 12)),
            ("p" | "pm", 1..=12) => own().or(Some(hour % 12 + 12)),
            _ => own(),
        };
        hour.and_then(|hour| TimeOfDay::new(hour, minute)).ok_or(TimeError)
    }
}

/// The hour and the minute, as they are written.
fn figures_of(text: &str) -> Option<(u8, u8)> {
    let runs = text.split(|it: char| !it.is_ascii_digit()).filter(|run| !run.is_empty());
    let (hour, minute) = match runs.collect::<Vec<_>>()[..] {
        [hour] if hour.len() <= 2 => (hour, "00"),
        [both] => both.split_at(both.len() - 2),
        [hour, minute] if minute.len() == 2 => (hour, minute),
        _ => return None,
    };
    Some((hour.parse().ok().filter(|_| hour.len() <= 2)?, minute.parse().ok()?))
}
