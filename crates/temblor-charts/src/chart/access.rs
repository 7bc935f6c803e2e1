//! What a chart tells screen readers, and what it does for them.

use std::ops::Range;

use temblor_core::accesskit::{Action, ActionData, CustomAction, Role};
use temblor_core::{AccessRequest, Context, Description, Phrase, View};
use temblor_widgets::phrase;

use super::Chart;
use super::frame::Frame;
use super::keyboard::Command;
use super::readout::Readout;
use crate::axis::Interval;
use crate::{ChartAxis, ChartData};

/// The id of the first custom action. It is far from those of a decorator, such as a drag's source.
const FIRST_ACTION: i32 = 100;

const ACTIONS: [(Phrase, Command); 5] = [
    (phrase::CHART_ZOOM_IN, Command::ZOOM_IN),
    (phrase::CHART_ZOOM_OUT, Command::ZOOM_OUT),
    (phrase::CHART_SHOW_ALL, Command::ShowAll),
    (phrase::CHART_SELECT, Command::Select),
    (phrase::CHART_CLEAR, Command::Clear),
];

impl Chart {
    pub(super) fn describe_chart(&self, view: &mut View, description: &mut Description) {
        description.set_role(Role::Figure);
        description.set_role_description(view.translate(phrase::CHART, &[]));
        description.set_label(self.label());
        description.set_description(self.in_words(view));
        description.add_action(Action::Increment);
        description.add_action(Action::Decrement);
        if self.zoomable {
            description.add_action(Action::ScrollLeft);
            description.add_action(Action::ScrollRight);
        }
        for ((words, command), id) in ACTIONS.into_iter().zip(FIRST_ACTION..) {
            let selects = matches!(command, Command::Select | Command::Clear);
            if if selects { self.selectable } else { self.zoomable } {
                description.add_action(Action::CustomAction);
                description.push_custom_action(CustomAction {
                    id,
                    description: view.translate(words, &[]),
                });
            }
        }
        let Some(frame) = Frame::new(self, view) else { return };
        frame.legend.describe(&self.content, description);
        if let Some(reading) = self.cursor.and_then(|_| self.reading(&frame.plot)) {
            description.set_value(Readout::new(self, view, &frame.plot, reading).spoken(view));
        }
    }

    /// Says whether it had a use for the request.
    pub(super) fn serve(&mut self, cx: &mut Context, request: &AccessRequest) -> bool {
        let command = match (request.action, request.part, request.data) {
            (Action::Click, Some(series), _) => {
                return self.toggle_series(cx, series as usize).is_some();
            }
            (Action::Increment, ..) => Some(Command::NEXT),
            (Action::Decrement, ..) => Some(Command::PREVIOUS),
            (Action::ScrollLeft, ..) => Some(Command::Pan(-0.8)),
            (Action::ScrollRight, ..) => Some(Command::Pan(0.8)),
            (Action::CustomAction, _, Some(&ActionData::CustomAction(wanted))) => {
                ACTIONS.iter().zip(FIRST_ACTION..).find(|(_, id)| *id == wanted).map(|(it, _)| it.1)
            }
            _ => None,
        };
        command.is_some_and(|command| self.run(cx, command).is_some())
    }

    pub(super) fn view_in_words(&self, view: &View) -> String {
        let shown = self.shown_x();
        titled(view, &self.x_axis, self.x_axis.write_range(view, shown, shown))
    }

    pub(super) fn selection_in_words(&self, view: &View) -> String {
        let Some(selection) = self.selection else {
            return view.translate(phrase::CHART_CLEARED, &[]);
        };
        let range = self.x_axis.write_range(view, selection, self.shown_x());
        view.translate(phrase::CHART_SELECTED, &[("range", &range)])
    }

    /// What is in view, what each series does there, and what is selected.
    fn in_words(&self, view: &View) -> String {
        if !self.has_data() {
            return view.translate(phrase::CHART_EMPTY, &[]);
        }
        let (shown, mut sentences) = (self.shown_x(), vec![self.view_in_words(view)]);
        sentences.extend(Some(self.y_axis.title.clone()).filter(|title| !title.is_empty()));
        sentences.extend(self.content.layers().iter().map(|layer| {
            let name = &self.series()[layer.index].name;
            summary(view, name, &layer.own, layer.within(shown), &self.y_axis)
        }));
        sentences.extend(self.selection.map(|_| self.selection_in_words(view)));
        sentences.join(". ")
    }
}

/// The extremes and the last value of some `points` of a series, in words.
pub(crate) fn summary(
    view: &View,
    name: &str,
    data: &ChartData,
    points: Range<usize>,
    axis: &ChartAxis,
) -> String {
    let extent = data.y_extent(points.clone());
    if extent.is_empty() {
        let nothing = view.translate(phrase::CHART_EMPTY, &[]);
        return view.translate(phrase::NAMED_VALUE, &[("name", name), ("value", &nothing)]);
    }
    let shown = axis.widened(Interval::new(extent.min, extent.max));
    let [min, max, last] =
        [extent.min, extent.max, data.at(points.end - 1).1].map(|value| match value.is_nan() {
            true => view.translate(phrase::CHART_MISSING, &[]),
            false => axis.write(view, value, shown),
        });
    view.translate(
        phrase::CHART_SUMMARY,
        &[("name", name), ("min", &min), ("max", &max), ("last", &last)],
    )
}

fn titled(view: &View, axis: &ChartAxis, text: String) -> String {
    match axis.title.as_str() {
        "" => text,
        title => view.translate(phrase::NAMED_VALUE, &[("name", title), ("value", &text)]),
    }
}
