use std::rc::Rc;

use temblor_core::paint::{Canvas, Insets, Point, RoundedRect, Shadow, Size};
use temblor_core::{
    Appearance, Behavior, Changes, Context, Description, Event, Flow, Hit, Invalidates, Look, Part,
    PartState, Style, Theme, ThemeColor, Track, View, Widget, properties,
};

use crate::part;
use crate::shared::OverflowScroller;

/// Arranges other widgets. It has no background, border or padding unless it is given one.
///
/// It scrolls if it is too short for its children, where it is a pane or it grows in a column.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let card = ui.add(ui.root(), Panel::column().card().padding(24.0).gap(12.0));
/// let buttons = ui.add(card, Panel::row().gap(8.0).justify(Justify::End));
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Panel {
    initial_flow: Flow,
    look: PanelLook,
    /// Whether a skin filled it when it was last painted.
    is_filled_by_skin: bool,
    overflow: OverflowScroller,
    changes: Changes,
}

/// What a [`Panel`] paints.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PanelLook {
    /// Whether what is not set here is as on the theme's cards.
    pub card: bool,
    /// The fill. Without one, the pointer goes through the panel to what is behind.
    pub background: Option<ThemeColor>,
    /// The line just inside the edge.
    pub border: Option<Border>,
    /// The radius of the corners.
    pub radius: Option<f64>,
    /// The shadow underneath.
    pub shadow: Option<Shadow>,
    /// How much it blurs what is behind it, as a standard deviation.
    pub backdrop_blur: f64,
}

/// A line just inside a panel's edge. It takes no room in the layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Border {
    /// Its width.
    pub width: f64,
    /// Its colour.
    pub color: ThemeColor,
}

#[properties]
impl Panel {
    /// Arranges its children from top to bottom.
    pub fn column() -> Self {
        Self::flowing(Flow::Column)
    }

    /// Arranges its children from left to right.
    pub fn row() -> Self {
        Self::flowing(Flow::Row)
    }

    /// Puts its children on top of each other, the last in front.
    pub fn stack() -> Self {
        Self::flowing(Flow::Stack)
    }

    /// Arranges its children row by row, in these columns.
    pub fn grid(columns: impl IntoIterator<Item = Track>) -> Self {
        Self::flowing(Flow::Grid(columns.into_iter().collect()))
    }

    fn flowing(initial_flow: Flow) -> Self {
        Self { initial_flow, ..Self::default() }
    }

    /// What it paints.
    pub fn look(&self) -> &PanelLook {
        &self.look
    }

    /// What it paints, to change.
    pub fn look_mut(&mut self) -> &mut PanelLook {
        self.changes.note(Invalidates::Paint);
        &mut self.look
    }

    /// Changes any part of the look.
    pub fn with_look(mut self, change: impl FnOnce(&mut PanelLook)) -> Self {
        change(self.look_mut());
        self
    }

    /// The fill: a [`Color`](temblor_core::paint::Color), or a [`ColorRole`](temblor_core::ColorRole) of the theme.
    #[property(paint, field = look.background, no_key)]
    pub fn own_background(&self) -> Option<ThemeColor>;

    /// Sets the fill.
    pub fn set_background(&mut self, background: impl Into<ThemeColor>) {
        self.look.background = Some(background.into());
    }

    /// The radius of its corners.
    #[property(paint, field = look.radius, range = 0..=100_000)]
    pub fn own_radius(&self) -> Option<f64>;

    /// A line just inside its edge.
    #[property(paint, field = look.border)]
    pub fn own_border(&self) -> Option<Border>;

    /// Draws a line just inside its edge.
    pub fn border(mut self, width: f64, color: impl Into<ThemeColor>) -> Self {
        self.set_border(Border { width, color: color.into() });
        self
    }

    /// A shadow under it.
    #[property(paint, field = look.shadow)]
    pub fn own_shadow(&self) -> Option<Shadow>;

    /// How much it blurs what is behind it, as frosted glass does. Give it a translucent background.
    #[property(paint, field = look.backdrop_blur, range = 0..=100)]
    pub fn own_backdrop_blur(&self) -> f64;

    /// Whether it has the theme's surface colour, border, corners and shadow.
    #[property(paint, field = look.card)]
    pub fn is_card(&self) -> bool;
}

impl PanelLook {
    fn part(&self) -> Part {
        if self.card { part::CARD } else { part::PANEL }
    }

    /// Whether there is nothing to paint, as with most panels.
    fn is_bare(&self, theme: &Theme) -> bool {
        *self == Self::default() && !theme.skins(part::PANEL)
    }

    /// Lays what is set here over the part's appearance.
    fn over(&self, mut appearance: Appearance, theme: &Theme) -> Appearance {
        let mut own = Look::new();
        (own.fill, own.radius) = (self.background.map(Into::into), self.radius.map(Into::into));
        own.shadow = self.shadow;
        if let Some(Border { width, color }) = self.border {
            own = own.border(width, color);
        }
        if self.background.is_some() {
            (appearance.image, appearance.painter) = (None, None);
        }
        appearance.apply(&own, theme);
        appearance
    }
}

impl Widget for Panel {
    fn initial_style(&self) -> Style {
        Style { flow: self.initial_flow.clone(), ..Style::default() }
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        self.overflow.behavior() | Behavior::SELF_CONTAINED | Behavior::MIRRORS
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Attached => cx.scroll_overflow_if_squeezed(),
            Event::LaidOut => {
                let port = cx.rect();
                self.overflow.fit(cx, port);
            }
            _ => _ = self.overflow.event(cx, event),
        }
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.overflow.paint_with_focus_ring(view, canvas);
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        self.overflow.describe_as_scroll_view(description);
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        let part = self.look.part();
        if theme.skins(part) {
            theme.appearance(part, PartState::ANY).padding
        } else {
            Insets::ZERO
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, part) = (view.theme(), self.look.part());
        self.is_filled_by_skin = false;
        if self.look.backdrop_blur > 0.0 {
            canvas.blur_behind(self.outline(&theme, view.size()), self.look.backdrop_blur);
        }
        if self.look.is_bare(&theme) {
            return;
        }
        let is_skinned = theme.skins(part);
        let state = if is_skinned { view.passive_state(part) } else { PartState::ANY };
        let mut look = view.appearance(part, state);
        if self.look != (PanelLook { card: self.look.card, ..PanelLook::default() }) {
            look = Rc::new(self.look.over(Rc::unwrap_or_clone(look), &theme));
        }
        self.is_filled_by_skin = is_skinned && look.is_filled();
        look.paint(canvas, view.rect());
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        if self.look.is_bare(theme) {
            return size.to_rounded_rect(0.0);
        }
        let look = theme.appearance(self.look.part(), PartState::ANY);
        self.look.over(look, theme).outline(size.to_rect())
    }

    fn hit(&self, _: Size, point: Point) -> Hit {
        let filled = self.look.card
            || self.look.background.is_some()
            || self.is_filled_by_skin
            || self.look.backdrop_blur > 0.0;
        self.overflow.hit(point, if filled { Hit::BehindChildren } else { Hit::Through })
    }
}
