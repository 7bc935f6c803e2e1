//! What the user is looking for, and the controls that say so.

use std::ops::Range;

use regex::{Regex, RegexBuilder};
use temblor::prelude::*;

use super::data::{Histogram, Level, Log};

#[derive(Clone, Copy)]
pub struct Search {
    pub text: Signal<String>,
    pub is_regex: Signal<bool>,
    pub matches_case: Signal<bool>,
    /// The indices of the levels that show. With none, all do.
    pub levels: Signal<Vec<usize>>,
    pub period: Signal<Option<Range<f64>>>,
    /// The last pattern that could be compiled, so that rows stay while one is half typed.
    pattern: Signal<Option<Pattern>>,
    fault: Signal<Option<String>>,
}

#[derive(Clone)]
struct Pattern {
    regex: Regex,
    matches_case: bool,
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        (self.regex.as_str(), self.matches_case) == (other.regex.as_str(), other.matches_case)
    }
}

/// A search as a worker thread can take it.
#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    pattern: Option<Pattern>,
    levels: Vec<usize>,
    period: Option<Range<f64>>,
}

impl Filter {
    pub fn admits(&self, log: &Log, index: usize) -> bool {
        let entry = log.entry(index);
        (self.levels.is_empty() || self.levels.contains(&(entry.level as usize)))
            && self.period.as_ref().is_none_or(|period| period.contains(&entry.seconds()))
            && self.pattern.as_ref().is_none_or(|it| it.regex.is_match(&log.line(index)))
    }

    pub fn matches(&self, text: &str) -> Vec<Range<usize>> {
        let found = self.pattern.iter().flat_map(|it| it.regex.find_iter(text));
        found.map(|it| it.range()).collect()
    }
}

impl Search {
    pub fn new(ui: &mut Ui, settings: SettingsFile) -> Self {
        Self {
            text: ui.signal(String::new()),
            is_regex: settings.signal(ui, "regex", true),
            matches_case: settings.signal(ui, "match case", false),
            levels: ui.signal(Vec::new()),
            period: ui.signal(None),
            pattern: ui.signal(None),
            fault: ui.signal(None),
        }
    }

    pub fn filter(self, ui: &Ui) -> Filter {
        Filter {
            pattern: self.pattern.get(ui),
            levels: self.levels.get(ui),
            period: self.period.get(ui),
        }
    }

    pub fn clear(self, ui: &mut Ui) {
        ui[self.text].clear();
        ui[self.levels].clear();
        ui[self.period] = None;
    }

    /// The search field, which shakes when its pattern goes bad, and again if the user insists on it.
    pub fn field(self, ui: &mut Ui) -> NewNode<TextInput> {
        let shaker = ui.reserve::<UIShaker>();
        let refuse = move |ui: &mut Ui| {
            if ui[self.fault].is_some() {
                ui[shaker].shake();
            }
        };
        TextInput::search("Search")
            .two_way(self.text)
            .follow(move |ui| self.fault.get(ui), TextInput::set_persistent_error)
            .watch(
                move |ui| self.compile(ui),
                move |ui, compiled| {
                    self.fault.set(ui, compiled.clone().err());
                    compiled.iter().for_each(|pattern| self.pattern.set(ui, pattern.clone()));
                },
            )
            .watch(move |ui| ui[self.fault].is_some(), move |ui, _| refuse(ui))
            .when(move |ui, _: &Submitted| refuse(ui))
            .with_children(UIShaker::deny().known_as(shaker))
    }

    pub fn level_chips(self) -> NewNode<MultiSelect> {
        let chips = MultiSelect::new("Levels", Level::ALL.map(Level::name));
        chips.placeholder("All levels").two_way(self.levels)
    }

    /// The lines over time, in which a drag selects the period.
    pub fn timeline(self, histogram: Signal<Histogram>) -> NewNode<Chart> {
        let series = move |ui: &Ui| {
            let colors =
                [ColorRole::Border, ColorRole::Accent, ColorRole::Warning, ColorRole::Danger];
            // Errors are at the bottom, where their heights can be compared.
            Vec::from_iter(Level::ALL.into_iter().rev().map(|level| {
                let (histogram, index) = (&ui[histogram], level as usize);
                let counts =
                    histogram.bins.iter().map(|(&at, all)| (at as f64, f64::from(all[index])));
                let width = histogram.width() as f64;
                ChartSeries::bins(level.name(), width, ChartData::from_iter(counts))
                    .with_color(colors[index])
            }))
        };
        let chart = Chart::following("Lines over time", series).with_x_axis(ChartAxis::time());
        chart.stacked().compact().selectable().two_way(self.period)
    }

    fn compile(self, ui: &Ui) -> Result<Option<Pattern>, String> {
        let (text, matches_case) = (&ui[self.text], ui[self.matches_case]);
        let source = if ui[self.is_regex] { text.clone() } else { regex::escape(text) };
        match RegexBuilder::new(&source).case_insensitive(!matches_case).build() {
            Ok(regex) => Ok((!text.is_empty()).then_some(Pattern { regex, matches_case })),
            // The lines before the last only draw the pattern.
            Err(error) => Err(error
                .to_string()
                .lines()
                .last()
                .unwrap_or_default()
                .replace("error:", "Bad pattern:")),
        }
    }
}
