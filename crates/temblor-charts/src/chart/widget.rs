//! How a chart is measured and painted, and where its events go.

use temblor_core::paint::{Canvas, Point, Rect, RoundedRect, Size};
use temblor_core::{
    Behavior, Changed, Changes, Context, CursorIcon, Description, Emits, Event, PartState,
    Submitted, Theme, View, Widget,
};
use temblor_widgets::{part, phrase};

use super::frame::{self, Frame};
use super::readout::Readout;
use super::text::Text;
use super::{Chart, ChartSeriesToggled, ChartViewChanged};

impl Emits<Changed> for Chart {}
impl Emits<Submitted> for Chart {}
impl Emits<ChartViewChanged> for Chart {}
impl Emits<ChartSeriesToggled> for Chart {}

impl Widget for Chart {
    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE
            | Behavior::REACTIVE
            | Behavior::KEEPS_ENTER
            | Behavior::MULTI_TOUCH
            | Behavior::SELF_CONTAINED
            | Behavior::MIRRORS
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::KeyDown(press) if self.press_key(cx, press) => cx.consume(),
            Event::Access(request) if self.serve(cx, request) => cx.consume(),
            Event::FocusLost if self.cursor.take().is_some() => cx.request_paint(),
            _ => self.point(cx, event),
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let unit = view.theme().text.size;
        let width = max_width.unwrap_or(f64::INFINITY).clamp(8.0 * unit, 26.0 * unit);
        Size::new(width, (unit * if self.compact { 5.0 } else { 15.0 }).round())
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::CHART, PartState::ANY).outline(size.to_rect())
    }

    fn cursor(&self, point: Point) -> Option<CursorIcon> {
        if self.pointing.is_panning() {
            return Some(CursorIcon::Grabbing);
        }
        (self.selectable && self.painted?.0.rect.contains(point)).then_some(CursorIcon::Crosshair)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        view.instant_appearance(part::CHART, view.part_state()).paint(canvas, view.rect());
        let frame = Frame::new(self, view);
        self.painted = frame.as_ref().map(|frame| (frame.plot, view.size().width));
        let Some(frame) = frame else { return };
        let plot = &frame.plot;
        frame.paint(view, canvas);
        frame.legend.paint(view, canvas, &self.content, self.pointing.position());
        // The selection's tint goes behind the data, which keeps its own colours.
        let look = view.instant_appearance(part::CHART_SELECTION, view.part_state());
        let selection = self.selection.map(|it| look.outline(frame::span(plot, it, 3.0)));
        let selection = selection.filter(|outline| !outline.rect().is_zero_area());
        if let Some(outline) = selection {
            look.paint_background(canvas, outline);
        }
        self.drawing.paint(view, canvas, &self.content, plot);
        if !self.has_data() {
            let look = view.instant_appearance(part::CHART_LABEL, PartState::ANY);
            let words = view.translate(phrase::CHART_EMPTY, &[]);
            let text = Text::new(view, &look, &words, plot.rect.width());
            text.paint(
                canvas,
                &look,
                Rect::from_center_size(plot.rect.center(), text.size).origin(),
            );
        }
        if let Some(outline) = selection {
            look.paint_border(canvas, outline);
        }
        if let Some(reading) = self.reading(plot).filter(|_| !view.is_disabled()) {
            let pointer = self.pointing.position().filter(|_| self.cursor.is_none());
            Readout::new(self, view, plot, reading).paint(view, canvas, &frame, pointer);
        }
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        self.describe_chart(view, description);
    }
}
