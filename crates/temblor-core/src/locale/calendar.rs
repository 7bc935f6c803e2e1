//! Counts in days and months, and names them as the page of a calendar does.

use icu_calendar::Gregorian;
use icu_calendar::week::WeekInformation;
use icu_datetime::FixedCalendarDateTimeFormatter as Formatter;
use icu_datetime::fieldsets::{E, YM};
use icu_datetime::options::YearStyle;

use super::{Date, Locale};

const NEUTRAL_WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

impl Date {
    /// The day of the week, from 1 for Monday to 7 for Sunday.
    pub fn weekday(self) -> u8 {
        self.to_icu().map_or(1, |date| date.weekday() as u8)
    }

    /// The day that is `days` later, or earlier if that is negative, if the calendar has it.
    pub fn add_days(self, days: i32) -> Option<Self> {
        let number = self.to_icu()?.to_rata_die() + i64::from(days);
        let range = Self::MIN.to_icu()?.to_rata_die()..=Self::MAX.to_icu()?.to_rata_die();
        let date = range
            .contains(&number)
            .then(|| icu_calendar::Date::from_rata_die(number, Gregorian))?;
        Self::new(
            date.era_year().year.try_into().ok()?,
            date.month().ordinal,
            date.day_of_month().0,
        )
    }

    /// The same day of a later or an earlier month, or the last day of a month that is too short.
    pub fn add_months(self, months: i32) -> Option<Self> {
        let count =
            (i32::from(self.year()) * 12 + i32::from(self.month()) - 1).checked_add(months)?;
        let (year, month) = (count.div_euclid(12).try_into().ok()?, count.rem_euclid(12) as u8 + 1);
        (1..=self.day()).rev().find_map(|day| Self::new(year, month, day))
    }
}

impl Locale {
    /// The [`weekday`](Date::weekday) on which a week starts.
    pub fn first_weekday(&self) -> u8 {
        let week = self.icu().and_then(|icu| WeekInformation::try_new(icu.into()).ok());
        week.map_or(1, |week| week.first_weekday as u8)
    }

    /// Writes a date's month and year, as in `January 2027`.
    pub fn format_month(&self, date: Date) -> String {
        let fields = YM::long().with_year_style(YearStyle::Full);
        let written = self.icu().and_then(|icu| {
            let formatter = Formatter::<Gregorian, YM>::try_new(icu.into(), fields).ok()?;
            Some(formatter.format(&date.to_icu()?).to_string())
        });
        written.unwrap_or_else(|| format!("{:04}-{:02}", date.year(), date.month()))
    }

    /// Writes the short name of a date's weekday, as in `Sun`.
    pub fn format_weekday(&self, date: Date) -> String {
        let written = self.icu().and_then(|icu| {
            let formatter = Formatter::<Gregorian, E>::try_new(icu.into(), E::short()).ok()?;
            Some(formatter.format(&date.to_icu()?).to_string())
        });
        written.unwrap_or_else(|| NEUTRAL_WEEKDAYS[usize::from(date.weekday()) - 1].to_owned())
    }
}
