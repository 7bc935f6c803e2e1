use temblor_core::accesskit::Role;
use temblor_core::paint::text::{Span, TextLayout};
use temblor_core::paint::{Canvas, Point, Rect, RoundedRect, Size};
use temblor_core::{
    Behavior, Changes, Clicked, Context, CursorIcon, Description, Emits, Event, PartState, Theme,
    View, Widget, properties,
};

use crate::{Caption, part};

/// Underlined text that leads somewhere. It emits [`Clicked`], and opens nothing by itself.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let help = ui.add(ui.root(), Link::new("Help").with_url("https://example.com/help"));
/// ui.on(help, move |ui, _: &Clicked| println!("open {:?}", ui[help].url()));
/// ```
#[must_use]
pub struct Link {
    layout: TextLayout,
    url: Option<String>,
    /// Where the text is. Layout may stretch the link, but the focus ring stays around its text.
    extent: Rect,
    changes: Changes,
}

#[properties]
impl Link {
    /// A link with no address.
    pub fn new(text: impl Into<String>) -> Self {
        let mut link = Self {
            layout: TextLayout::default(),
            url: None,
            extent: Rect::ZERO,
            changes: Changes::default(),
        };
        link.set_text(text);
        link
    }

    /// The text.
    #[property(layout, no_builder, value)]
    pub fn text(&self) -> &str {
        self.layout.text()
    }

    /// Replaces the text.
    pub fn set_text(&mut self, text: impl Into<String>) {
        self.layout.set_text(text);
        self.layout.set_spans([Span::new(0..self.text().len()).underline()]);
    }

    /// Its address, for screen readers and Rust code.
    #[property(description)]
    pub fn url(&self) -> Option<&str>;

    fn place_text(&mut self, view: &mut View) {
        let room = view.content_rect();
        let size = self.measure(view, Some(room.width()));
        let top = room.y0 + (room.height() - size.height).max(0.0) / 2.0;
        self.extent = Rect::from_origin_size((room.x0, top), size);
    }
}

impl Emits<Clicked> for Link {}

impl Widget for Link {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::BUTTON | Behavior::SELF_CONTAINED | Behavior::MIRRORS
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Activate => cx.emit(Clicked),
            Event::LaidOut => self.place_text(cx),
            _ => {}
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let look = view.instant_appearance(part::LINK, PartState::ANY);
        let room = max_width.map(|width| (width - look.padding.x_value()).max(0.0));
        let size = look.around(self.layout.measure(view.fonts(), &look.text, room));
        Size { width: size.width.max(part::finger_target(&view.theme())), ..size }
    }

    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        let look = view.instant_appearance(part::LINK, PartState::ANY);
        Caption::baseline(view, &look, height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        if !view.content_rect().is_zero_area() {
            let look = view.appearance(part::LINK, view.part_state());
            let room = look.inside(self.extent);
            // A hair of room keeps the last word on its line, whatever the padding has rounded to.
            let width = Some(room.width() + 1e-6);
            let height = self.layout.measure(view.fonts(), &look.text, width).height;
            let text = self.layout.shape(view.fonts(), &look.text, width);
            look.paint(canvas, view.snap(self.extent));
            look.paint_text(canvas, &text, (room.x0, room.center().y - height / 2.0));
        }
    }

    fn outline(&self, theme: &Theme, _: Size) -> RoundedRect {
        theme.appearance(part::LINK, PartState::ANY).outline(self.extent)
    }

    fn cursor(&self, _: Point) -> Option<CursorIcon> {
        Some(CursorIcon::Pointer)
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Link);
        description.set_label(self.text());
        if let Some(url) = self.url() {
            description.set_url(url);
        }
    }
}
