//! Hands each event and each pass to the view's field, and drives the work that takes several frames.

use temblor_core::paint::{Canvas, Insets, Point, Rect, RoundedRect, Size, Vec2};
use temblor_core::{
    Behavior, Changes, Context, CursorIcon, Description, Event, Invalidates, Key, KeyPress, NodeId,
    PartState, Shortcut, Theme, Ui, View, Widget,
};

use super::CodeView;
use super::colors::Spans;
use super::find_bar::{FindBar, FindRequest, status};
use super::painter::{CodeViewPainter, gutter_width};
use crate::part;
use crate::shared::{keep_real_time, thickness};

/// A selection of up to this many bytes becomes the query when the user asks to find.
const LONGEST_SEED: usize = 200;

impl CodeView {
    /// Tells the field how to lay the text out, and how much room the gutter and the bar take.
    fn fit_field(&mut self, view: &mut View) {
        let text = self.field.text();
        let gutter = match self.line_numbers {
            true => gutter_width(view, self.lines.line_of(text, text.len()) + 1),
            false => 0.0,
        };
        let bar = self.bar.map_or(0.0, |_| FindBar::height(&view.theme()));
        let extras = self.field.extras_mut();
        (extras.code, extras.reserved) = (Some(self.format), Insets::new(gutter, bar, 0.0, 0.0));
    }

    /// Brings the bar up to date, and asks for a frame if there is more to take in or to search.
    fn carry_on(&mut self, cx: &mut Context) {
        let is_searched = self.finder.is_done(&self.text);
        if !(self.is_loaded() && is_searched) {
            cx.request_frame();
        }
        if let Some(bar) = self.bar.take_if(|bar| !self.finding || !bar.is_whole(cx.ui())) {
            bar.remove(cx);
        }
        if self.finding && self.bar.is_none() {
            self.bar = FindBar::add(cx);
        }
        if let Some(bar) = self.bar {
            bar.show(cx, &self.finder, is_searched);
        }
    }

    fn serve(&mut self, cx: &mut Context, request: FindRequest) {
        match request {
            FindRequest::NewQuery => self.set_query(self.bar.map_or("", |bar| bar.query(cx.ui()))),
            FindRequest::Previous => self.find_previous(),
            FindRequest::Next => self.find_next(),
            FindRequest::Close => self.set_finding(false),
        }
        self.carry_on(cx);
        let (id, news) = (cx.id(), status(cx, &self.finder, self.finder.is_done(&self.text)));
        if !news.is_empty() {
            cx.ui_mut().announce(id, news);
        }
        cx.consume();
    }

    fn start_finding(&mut self, cx: &mut Context) {
        let selected = &self.text[self.selection()];
        let is_seed = (1..=LONGEST_SEED).contains(&selected.len()) && !selected.contains('\n');
        if is_seed && cx.ui().has_focus(cx.id()) {
            self.set_query(selected.to_owned());
        }
        self.set_finding(true);
        self.carry_on(cx);
        if let Some(bar) = self.bar {
            bar.focus(cx.ui_mut());
        }
        cx.consume();
    }

    fn key_down(&mut self, cx: &mut Context, event: &Event, press: &KeyPress) {
        let has_focus = cx.ui().has_focus(cx.id());
        match FindRequest::of_key(press.key, press.modifiers).filter(|_| self.finding) {
            // Enter on one of the bar's buttons presses that button.
            Some(request) if has_focus || press.key != Key::Enter => self.serve(cx, request),
            _ if Shortcut::command('f').matches(press) => self.start_finding(cx),
            _ if has_focus => self.field.event(cx, event),
            _ => {}
        }
    }

    fn is_on_bar(&self, point: Point) -> bool {
        point.y < self.field.extras().reserved.y0
    }

    fn append_colors(ui: &mut Ui, id: NodeId, spans: Spans) {
        if let Some(view) = ui.downcast::<Self>(id) {
            ui[view].colors.spans.extend(spans);
            ui[view].changes.note(Invalidates::Paint);
        }
    }
}

impl Widget for CodeView {
    fn behavior(&self) -> Behavior {
        self.field.behavior()
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn update(&mut self, cx: &mut Context) {
        self.colors.update(cx, &self.language, &self.text, Self::append_colors);
        self.carry_on(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Attached => keep_real_time(cx),
            Event::ForgetVisitor => {
                if let Some(bar) = self.bar.take() {
                    bar.remove(cx);
                }
                self.set_finding(false);
                self.field.event(cx, event);
                cx.request_update();
            }
            Event::KeyDown(press) => self.key_down(cx, event, press),
            Event::Emitted { source, event }
                if self.bar.is_some_and(|bar| bar.holds(cx.ui(), *source)) =>
            {
                if let Some(&request) = event.downcast_ref() {
                    self.serve(cx, request);
                }
                cx.consume();
            }
            Event::PointerDown(pointer) if self.is_on_bar(pointer.position) => {}
            Event::PointerUp(pointer) if self.is_on_bar(pointer.origin) => {}
            Event::LocaleChanged => {
                if let Some(bar) = self.bar.take() {
                    bar.remove(cx);
                }
                self.carry_on(cx);
            }
            Event::Frame if !(self.is_loaded() && self.finder.is_done(&self.text)) => {
                self.take_in_slice();
                self.search_slice();
                self.carry_on(cx);
                self.field.event(cx, event);
            }
            Event::LaidOut | Event::ScrollTo(_) => {
                self.fit_field(cx);
                self.field.event(cx, event);
            }
            _ => self.field.event(cx, event),
        }
    }

    fn scroll_offset(&self) -> Option<Vec2> {
        self.field.scroll_offset()
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        self.field.measure(view, max_width)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.fit_field(view);
        let (reserved, look) = (
            self.field.extras().reserved,
            view.instant_appearance(part::CODE_VIEW, PartState::ANY),
        );
        let left = view.content_rect().x0 + look.padding.x0;
        let mut painter = CodeViewPainter {
            text: &self.text,
            lines: &self.lines,
            gutter: left..left + reserved.x0,
            colors: &self.colors.spans,
            highlights: &self.highlights,
            finder: &self.finder,
        };
        self.field.paint_code(view, canvas, &mut painter);
        if self.bar.is_some() && reserved.y0 < view.size().height {
            let line = view.instant_appearance(part::FIND_BAR_LINE, PartState::ANY);
            let place =
                Rect { y0: reserved.y0, y1: reserved.y0 + thickness(view, &line), ..view.rect() };
            line.paint(canvas, view.snap(place.inflate(-look.border_width, 0.0)));
        }
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        self.fit_field(view);
        self.field.describe(view, description);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        self.field.outline(theme, size)
    }

    fn cursor(&self, point: Point) -> Option<CursorIcon> {
        if self.is_on_bar(point) { Some(CursorIcon::Default) } else { self.field.cursor(point) }
    }
}
