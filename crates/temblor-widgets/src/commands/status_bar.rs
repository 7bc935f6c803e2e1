use std::time::Duration;

use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Insets, Rect, Size};
use temblor_core::{
    Behavior, Changes, Context, Description, Event, Handle, IntoNode, NewNode, PartState, Style,
    Theme, Tick, TimeSource, Timer, Ui, View, Widget, properties,
};

use super::toolbar::{bar_style, paint_bar};
use crate::shared::line_height;
use crate::{Caption, part};

/// A strip for the foot of a window. It has a line of text at its start, and its children at its end.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let count = ui.signal(3);
/// let status = StatusBar::following(move |ui| format!("{} lines", ui[count]));
/// let status = ui.add(ui.root(), status.with_children(Label::new("UTF-8")));
/// ui[status].show_message("Copied");
/// ```
#[must_use]
pub struct StatusBar {
    text: String,
    /// What shows in place of the text for a while.
    message: Option<String>,
    is_message_new: bool,
    line: Option<Handle<Line>>,
    /// It keeps real time, which the bar and its children need not.
    timer: Option<Handle<Timer>>,
    changes: Changes,
}

#[properties]
impl StatusBar {
    const MESSAGE_TIME: Duration = Duration::from_secs(4);

    /// A bar with this text.
    pub fn new(text: impl Into<String>) -> Self {
        let (message, is_message_new, line, timer, changes) = Default::default();
        Self { text: text.into(), message, is_message_new, line, timer, changes }
    }

    /// A bar whose text follows the signals that `text` reads.
    #[track_caller]
    pub fn following<T: Into<String>>(mut text: impl FnMut(&Ui) -> T + 'static) -> NewNode<Self> {
        Self::new("").follow(move |ui| text(ui).into(), |bar, text: String| bar.set_text(text))
    }

    /// The text at its start.
    #[property(nothing, value, no_builder)]
    pub fn text(&self) -> &str;

    /// Shows a message in place of the text for four seconds. Screen readers speak it.
    pub fn show_message(&mut self, message: impl Into<String>) {
        (self.message, self.is_message_new) = (Some(message.into()), true);
    }

    fn start_message(&mut self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        if let Some(timer) = self.timer {
            ui.remove(timer);
        }
        let timer = Timer::after(Self::MESSAGE_TIME)
            .when_added(|ui, timer| ui.set_time_source(timer, TimeSource::Real));
        self.timer = ui.try_insert_part(id, usize::MAX, timer).ok();
        if let Some(message) = &self.message {
            ui.announce(id, message);
        }
    }
}

impl Widget for StatusBar {
    fn behavior(&self) -> Behavior {
        Behavior::MIRRORS
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn initial_style(&self) -> Style {
        Style { gap: Theme::light().spacing.medium, ..bar_style() }
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        theme.appearance(part::STATUS_BAR, PartState::ANY).padding
    }

    fn update(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_message_new) {
            self.start_message(cx);
        }
        let (id, ui) = (cx.id(), cx.ui_mut());
        if self.line.is_none_or(|line| !ui.contains(line)) {
            let line = Line { caption: Caption::new(""), state: PartState::ANY };
            self.line = ui.try_insert_part(id, 0, line.grow(1.0)).ok();
        }
        if let Some(line) = self.line {
            ui[line].caption.set_text(self.message.as_ref().unwrap_or(&self.text));
            ui[line].state.set(PartState::PRIMARY, self.message.is_some());
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Emitted { source, event } = event
            && event.is::<Tick>()
            && self.timer.map(Handle::id) == Some(*source)
        {
            cx.consume();
            self.message = None;
            self.update(cx);
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        paint_bar(view, canvas, [part::STATUS_BAR, part::STATUS_BAR_LINE], |bar, height| Rect {
            y1: bar.y0 + height,
            ..bar
        });
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Status);
    }
}

/// The text of a status bar. It takes the room that is left, so a new text needs no layout.
struct Line {
    caption: Caption,
    state: PartState,
}

impl Widget for Line {
    fn behavior(&self) -> Behavior {
        Behavior::MIRRORS
    }

    fn update(&mut self, cx: &mut Context) {
        cx.request_paint();
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        Size::new(0.0, line_height(&view.instant_appearance(part::STATUS_TEXT, PartState::ANY)))
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (look, rect) = (view.instant_appearance(part::STATUS_TEXT, self.state), view.rect());
        look.paint(canvas, rect);
        self.caption.paint_as(view, canvas, look.inside(rect), &look);
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Label);
        description.set_value(self.caption.text());
    }
}
