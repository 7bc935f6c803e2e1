use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Point, Size, Vec2};
use temblor_core::{
    Behavior, Changes, Context, CursorIcon, Description, Emits, Event, Flow, Hit, Overflow,
    Scroller, Style, View, Widget, properties,
};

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
    /// Where the app has asked it to go since the last update.
    wanted: Option<Vec2>,
    /// Where it was before a scroll that `Scrolled` has yet to report.
    reports_from: Option<Vec2>,

    changes: Changes,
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

/// A [`ScrollView`] was scrolled by the user, by the focus or by [`Ui::set_scroll`](temblor_core::Ui::set_scroll).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scrolled;

#[properties]
impl ScrollView {
    /// A column that scrolls up and down. Screen readers know it by `label`.
    pub fn new(label: impl Into<String>) -> Self {
        let (axes, scroller) = Default::default();
        Self {
            label: label.into(),
            axes,
            scroller,
            wanted: None,
            reports_from: None,
            changes: Changes::default(),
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

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// The ways in which it scrolls.
    ///
    /// Changing this after the view has been added leaves its flow as it is.
    #[property(layout)]
    pub fn axes(&self) -> ScrollAxes;

    /// How far it is scrolled, as of the last layout.
    pub fn offset(&self) -> Vec2 {
        self.scroller.offset()
    }

    /// The furthest that it can scroll, as of the last layout.
    pub fn max_offset(&self) -> Vec2 {
        self.scroller.limit()
    }

    /// Scrolls to `offset`, or as near as the content allows. To show a child, use
    /// [`Ui::reveal`](temblor_core::Ui::reveal).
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

        let port = cx.rect();
        self.scroller.fit_children(cx, port, content);
    }

    /// Content that was added a moment ago may let it go further, after the next layout.
    fn scroll_to(&mut self, cx: &mut Context, offset: Vec2) {
        self.scroller.jump_after_layout(cx, offset);
        self.scroller.move_children(cx);
    }
}

impl Emits<Scrolled> for ScrollView {}

impl Widget for ScrollView {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        self.scroller.behavior() | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        let flow = if self.axes == ScrollAxes::Horizontal { Flow::Row } else { Flow::Column };
        Style { flow, overflow: Overflow::Scroll, ..Style::default() }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(offset) = self.wanted.take() {
            self.scroll_to(cx, offset);
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let before = self.offset();
        match *event {
            Event::LaidOut => self.fit(cx),
            Event::ScrollTo(offset) => {
                self.reports_from.get_or_insert(before);
                self.wanted = None;
                self.scroll_to(cx, offset);
                cx.consume();
            }
            _ => {
                self.scroller.scroll_children(cx, event);
                if self.offset() != before {
                    self.reports_from.get_or_insert(before);
                }
            }
        }
        let reported = self.reports_from.take_if(|_| !self.scroller.is_awaiting_layout());
        if reported.is_some_and(|from| from != self.offset()) {
            cx.emit(Scrolled);
        }
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.scroller.paint(view, canvas);
        self.scroller.paint_focus_ring(view, canvas);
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
