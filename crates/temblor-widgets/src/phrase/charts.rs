use temblor_core::Phrase;

phrases! {
    /// The first thumb of a range slider.
    RANGE_START = Phrase::new("range-start", "{name}, from");
    /// Its second thumb.
    RANGE_END = Phrase::new("range-end", "{name}, to");
    /// A badge's count is over its limit.
    OVER_LIMIT = Phrase::new("over-limit", "{limit}+");
    /// A badge's count, or a series' value, is read out.
    NAMED_VALUE = Phrase::new("named-value", "{name}: {value}");
    /// What screen readers call a chart.
    CHART = Phrase::new("chart", "chart");
    /// A chart has nothing to show.
    CHART_EMPTY = Phrase::new("chart-empty", "No data");
    /// A series has a gap here.
    CHART_MISSING = Phrase::new("chart-missing", "No value");
    /// A bin, or the stretch of an axis that is in view.
    CHART_RANGE = Phrase::new("chart-range", "{from} to {to}");
    /// A series is described.
    CHART_SUMMARY = Phrase::new("chart-summary", "{name}: lowest {min}, highest {max}, last {last}");
    /// A range has been selected.
    CHART_SELECTED = Phrase::new("chart-selected", "Selected {range}");
    /// The selection has been cleared.
    CHART_CLEARED = Phrase::new("chart-cleared", "Nothing selected");
    /// A series has been shown by its key.
    CHART_SHOWN = Phrase::new("chart-shown", "{name} shown");
    /// A series has been hidden by its key.
    CHART_HIDDEN = Phrase::new("chart-hidden", "{name} hidden");
    /// A screen reader's action.
    CHART_ZOOM_IN = Phrase::new("chart-zoom-in", "Zoom in");
    /// A screen reader's action.
    CHART_ZOOM_OUT = Phrase::new("chart-zoom-out", "Zoom out");
    /// A screen reader's action.
    CHART_SHOW_ALL = Phrase::new("chart-show-all", "Show all");
    /// A screen reader's action.
    CHART_SELECT = Phrase::new("chart-select", "Select up to here");
    /// A screen reader's action.
    CHART_CLEAR = Phrase::new("chart-clear", "Clear the selection");
    /// The short names of the months on a time axis, with commas between them.
    CHART_MONTHS = Phrase::new("chart-months", "Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec");
    /// A day on a time axis.
    CHART_DAY = Phrase::new("chart-day", "{month} {day}");
    /// A day in a read-out.
    CHART_DATE = Phrase::new("chart-date", "{month} {day}, {year}");
    /// A moment in a read-out.
    CHART_DATE_TIME = Phrase::new("chart-date-time", "{date}, {time}");
}
