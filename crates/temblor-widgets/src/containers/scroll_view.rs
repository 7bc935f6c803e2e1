use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Point, Size, Vec2};
use temblor_core::{
    Behavior, Context, CursorIcon, Description, Emits, Event, Flow, Hit, Key, NodeId, Overflow,
    Style, Ui, View, Widget,
};

use crate::parts::Scroller;

/// Shows a part of children that are too large for it, and scrolls to the rest.
///
/// It arranges its children as a [`Panel`](crate::Panel) does. Scrolling runs no layout, and paints
/// no child again. For thousands of rows, use a virtual list.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let log = ui.add(ui.root(), ScrollView::new("Log").height(120.0).padding(12.0).gap(4.0));
/// for line in 1..=50 {
///     ui.add(log, Label::new(format!("Line {line}")));
/// }
/// ui[log].scroll_to_end();
/// ```
#[must_use]
pub struct ScrollView {
    label: String,
    axes: ScrollAxes,
    scroller: Scroller,
    /// Where the app wants it. That waits for layout, as the content may have just changed.
    wanted: Option<Vec2>,
    takes_focus: bool,
    /// The axes that the scroller's limits were worked out for.
    fitted_axes: Option<ScrollAxes>,
}

/// The ways in which a [`ScrollView`] scrolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScrollAxes {
    /// Up and down.
    #[default]
    Vertical,
    /// Left and right.
    Horizontal,
    /// Whichever ways its children are too large.
    Both,
}

/// The user scrolled a [`ScrollView`], or the focus moved to something that was out of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scrolled;

impl ScrollView {
    /// A column that scrolls up and down. Screen readers know it by `label`.
    pub fn new(label: impl Into<String>) -> Self {
        let (axes, scroller) = Default::default();
        Self {
            label: label.into(),
            axes,
            scroller,
            wanted: None,
            takes_focus: false,
            fitted_axes: None,
        }
    }

    /// Makes it a row that scrolls left and right.
    pub fn horizontal(self) -> Self {
        Self { axes: ScrollAxes::Horizontal, ..self }
    }

    /// Lets it scroll left and right too.
    pub fn both_ways(self) -> Self {
        Self { axes: ScrollAxes::Both, ..self }
    }

    /// What screen readers know it by.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Changes what screen readers know it by.
    pub fn set_label(&mut self, label: impl Into<String>) {
        self.label = label.into();
    }

    /// The ways in which it scrolls.
    pub fn axes(&self) -> ScrollAxes {
        self.axes
    }

    /// Changes the ways in which it scrolls. Its flow stays as it is.
    pub fn set_axes(&mut self, axes: ScrollAxes) {
        self.axes = axes;
    }

    /// How far it is scrolled, as of the last layout.
    pub fn offset(&self) -> Vec2 {
        self.scroller.offset()
    }

    /// The furthest that it can scroll, as of the last layout.
    pub fn max_offset(&self) -> Vec2 {
        self.scroller.limit()
    }

    /// Scrolls to `offset`, or as near as the content allows. To show a child, use [`Ui::reveal`].
    pub fn set_offset(&mut self, offset: impl Into<Vec2>) {
        self.wanted = Some(offset.into());
    }

    /// Scrolls to the last of its content, including any that was just added.
    pub fn scroll_to_end(&mut self) {
        self.set_offset(match self.axes {
            ScrollAxes::Horizontal => (f64::INFINITY, 0.0),
            _ => (self.offset().x, f64::INFINITY),
        });
    }

    fn fit(&mut self, cx: &mut Context) {
        let mut content = cx.ui().content_size(cx.id());
        match self.axes {
            ScrollAxes::Vertical => content.width = 0.0,
            ScrollAxes::Horizontal => content.height = 0.0,
            ScrollAxes::Both => {}
        }
        let before = (self.offset(), self.max_offset());
        self.fitted_axes = Some(self.axes);
        self.scroller.fit(cx.rect(), content);
        if let Some(offset) = self.wanted.take() {
            self.scroller.jump(offset);
        }
        if before != (self.offset(), self.max_offset()) {
            cx.request_paint();
        }
        // Where something inside takes the focus, the keys arrive from there.
        self.takes_focus = self.max_offset() != Vec2::ZERO && !holds_focusable(cx.ui(), cx.id());
    }
}

fn holds_focusable(ui: &Ui, node: NodeId) -> bool {
    let mut live = ui.children(node).iter().filter(|&&id| ui.is_shown(id) && !ui.is_disabled(id));
    live.any(|&child| ui.is_focusable(child) || holds_focusable(ui, child))
}

impl Emits<Scrolled> for ScrollView {}

impl Widget for ScrollView {
    fn behavior(&self) -> Behavior {
        if self.takes_focus {
            Behavior::FOCUSABLE | Behavior::OWN_FOCUS_RING
        } else {
            Behavior::empty()
        }
    }

    fn initial_style(&self) -> Style {
        let flow = if self.axes == ScrollAxes::Horizontal { Flow::Row } else { Flow::Column };
        Style { flow, overflow: Overflow::Scroll, ..Style::default() }
    }

    fn update(&mut self, cx: &mut Context) {
        // An offset within the known limits needs no layout, which would visit every child.
        let limits = Size::new(self.max_offset().x, self.max_offset().y).to_rect();
        let fitted = self.fitted_axes == Some(self.axes);
        match self.wanted.take_if(|offset| fitted && limits.union_pt(offset.to_point()) == limits) {
            Some(offset) => {
                self.scroller.jump(offset);
                let id = cx.id();
                cx.ui_mut().set_scroll(id, self.offset());
                cx.request_paint();
            }
            None => cx.request_layout(),
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let before = self.offset();
        match event {
            Event::LaidOut => self.fit(cx),
            Event::Reveal(target) => {
                // With room for a focus ring.
                let margin = cx.theme().spacing.small;
                self.scroller.reveal(target.inflate(margin, margin) + before);
            }
            Event::KeyDown(press) if press.modifiers.is_empty() => {
                // From a child, the arrows move the focus and Space presses.
                let pages = matches!(press.key, Key::PageUp | Key::PageDown | Key::Home | Key::End);
                if (pages || cx.is_focused()) && self.scroller.press_key(press.key) {
                    cx.consume();
                }
            }
            _ => _ = self.scroller.event(cx, event),
        }
        let id = cx.id();
        cx.ui_mut().set_scroll(id, self.offset());
        if self.offset() != before && !matches!(event, Event::LaidOut) {
            cx.request_paint();
            cx.emit(Scrolled);
        }
    }

    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.scroller.paint(view, canvas);
        // Inside the edge, since it often fills a pane that would clip a ring around it.
        if view.shows_focus() {
            let theme = view.theme();
            let ring = view.rect().to_rounded_rect(theme.radius);
            canvas.border(ring, theme.focus_ring_width, theme.colors.focus);
        }
    }

    fn hit(&self, _: Size, point: Point) -> Hit {
        self.scroller.hit(point)
    }

    fn cursor(&self, point: Point) -> Option<CursorIcon> {
        self.scroller.cursor(point)
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::ScrollView);
        description.set_label(&*self.label);
        self.scroller.describe(description);
    }
}
