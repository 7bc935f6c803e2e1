//! How a label is measured, painted and described.

use std::rc::Rc;

use temblor_core::accesskit::Role;
use temblor_core::paint::text::{FontWeight, Span, TextStyle};
use temblor_core::paint::{Canvas, Point, Rect, Size};
use temblor_core::{
    Appearance, Behavior, Changes, ColorRole, Context, CursorIcon, Description, Emits, Event,
    Finished, Invalidates, Look, PartState, Started, Theme, ThemeColor, View, Widget,
};

use super::annotations::Annotations;
use super::placed::{PlacedText, update_spans};
use super::rich::Rich;
use super::{Label, LabelLook, LinkClicked, rich_of};
use crate::part;
use crate::shared::first_baseline;

/// The flags of a heading's step in the type scale.
pub(crate) fn heading_state(level: u8) -> PartState {
    match level {
        0 | 1 => PartState::HEADING | PartState::LEVEL_1,
        2 => PartState::HEADING | PartState::LEVEL_2,
        3 => PartState::HEADING | PartState::LEVEL_3,
        _ => PartState::HEADING,
    }
}

impl Label {
    /// The flags of its step in the type scale.
    fn step(&self) -> PartState {
        let level = self.look.heading.map_or(PartState::ANY, heading_state);
        level.with(PartState::SMALL, self.look.small)
    }

    /// Whether it is only text in one colour, as most labels are. It then needs no [`Appearance`].
    fn is_plain(&self, theme: &Theme) -> bool {
        self.step().is_empty() && self.extras.is_none() && !theme.skins(part::LABEL)
    }

    /// Lays its own colour and effects over the part's.
    fn own_appearance(&self, mut appearance: Appearance, theme: &Theme) -> Appearance {
        let mut own = Look::new();
        own.color = Some(self.look.color).filter(|&color| color != ColorRole::Text.into());
        (own.text_outline, own.text_shadow) = (self.own_text_outline(), self.own_text_shadow());
        appearance.apply(&own, theme);
        appearance
    }

    /// Hands the look under `theme` to the layout, which notices if nothing differs.
    fn prepare(&mut self, view: &View, theme: &Theme, base: &TextStyle) -> TextStyle {
        let look = &self.look;
        let resolve = |span: Span<ThemeColor>| span.map_color(|color| color.resolve(theme));
        let (own, size) =
            (self.spans.iter().cloned().map(resolve), look.font_size.unwrap_or(base.size));
        match rich_of(&mut self.extras) {
            None => update_spans(&mut self.layout, own),
            Some(rich) => {
                let added =
                    rich.annotations.spans(view, 0..self.layout.text().len(), size, f64::INFINITY);
                update_spans(&mut self.layout, added.chain(own));
            }
        }
        self.layout.set_align(look.text_align);
        self.layout.set_max_lines(look.max_lines);
        let own_heading_weight =
            look.heading.and(look.font_family.as_ref()).map(|_| FontWeight::BOLD);
        TextStyle {
            family: look.font_family.as_ref().or(base.family.as_ref()).cloned(),
            size,
            weight: look.weight.or(own_heading_weight).unwrap_or(base.weight),
            italic: look.italic || base.italic,
            tabular: look.tabular || base.tabular,
            line_height: look.line_height.unwrap_or(base.line_height),
            han_forms: base.han_forms,
            right_to_left: base.right_to_left,
        }
    }

    /// The box that the lines are aligned in, when the label has `room` for them.
    fn text_box(&mut self, view: &mut View, style: &TextStyle, room: Rect) -> Rect {
        // Snapping the edges, and then the padding, may each have cost a device pixel. That must not cost a line.
        let snapping = if room.x0 > 0.0 || room.x1 < view.size().width - 1e-6 { 2.0 } else { 1.0 };
        let generous = room.width() + snapping / view.scale();
        let size = self.layout.measure(view.fonts(), style, Some(generous));
        let top = room.y0 + (room.height() - size.height).max(0.0) / 2.0;
        Rect::new(room.x0, top, room.x1.max(room.x0 + size.width), top + size.height)
    }

    /// Brings the places of a rich label's graphemes up to date.
    fn place(&mut self, view: &mut View) -> Option<&PlacedText> {
        let (theme, look) = (view.theme(), view.instant_appearance(part::LABEL, self.step()));
        let style = self.prepare(view, &theme, &look.text);
        let room = self.text_box(view, &style, look.inside(view.content_rect()));
        let slot = &mut rich_of(&mut self.extras)?.placed;
        Some(PlacedText::refresh(slot, view, (&mut self.layout, &style), 0, room))
    }
}

impl Emits<LinkClicked> for Label {}
impl Emits<Started> for Label {}
impl Emits<Finished> for Label {}

impl Widget for Label {
    fn behavior(&self) -> Behavior {
        Behavior::SELF_CONTAINED
            | self.rich().map_or(Behavior::empty(), Rich::behavior)
            | Behavior::MIRRORS
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(before) = self.look_before.take().filter(|before| **before != self.look) {
            let only_color = LabelLook { color: self.look.color, ..*before } == self.look;
            self.changes.note(if only_color { Invalidates::Paint } else { Invalidates::Layout });
        }
        if let Some(Rich { animator: Some(animator), revealed, .. }) = rich_of(&mut self.extras) {
            animator.update(cx, self.layout.text(), revealed.unwrap_or(usize::MAX));
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let Some(takes_input) = self.rich().map(Rich::takes_input) else { return };
        let pointer = Annotations::pointer_of(event).filter(|_| takes_input);
        let spot = pointer.and_then(|point| Some(self.place(cx)?.spot(point)));
        if let Some(rich) = rich_of(&mut self.extras) {
            rich.event(cx, event, self.layout.text(), spot.unwrap_or_default());
        }
    }

    fn cursor(&self, _: Point) -> Option<CursorIcon> {
        self.rich()?.annotations.cursor()
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let theme = view.theme();
        if self.is_plain(&theme) {
            let style = self.prepare(view, &theme, &theme.text);
            return self.layout.measure(view.fonts(), &style, max_width);
        }
        let look = theme.appearance(part::LABEL, self.step());
        let style = self.prepare(view, &theme, &look.text);
        let room = max_width.map(|width| (width - look.padding.x_value()).max(0.0));
        look.around(self.layout.measure(view.fonts(), &style, room))
    }

    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        let theme = view.theme();
        let look = theme.appearance(part::LABEL, self.step());
        let (style, room) =
            (self.prepare(view, &theme, &look.text), look.inside(Rect::new(0.0, 0.0, 0.0, height)));
        let spare = room.height() - self.layout.measure(view.fonts(), &style, None).height;
        Some(
            room.y0
                + spare.max(0.0) / 2.0
                + first_baseline(&self.layout.shape(view.fonts(), &style, None))?,
        )
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, room) = (view.theme(), view.content_rect());
        if self.is_plain(&theme) {
            let style = self.prepare(view, &theme, &theme.text);
            let room = self.text_box(view, &style, room);
            let text = self.layout.shape(view.fonts(), &style, Some(room.width()));
            return canvas.text(&text, room.origin(), self.look.color.resolve(&theme));
        }
        let state = view.passive_state(part::LABEL) | self.step();
        let look =
            self.own_appearance(Rc::unwrap_or_clone(view.appearance(part::LABEL, state)), &theme);
        let style = self.prepare(view, &theme, &look.text);
        let room = self.text_box(view, &style, look.inside(room));
        look.paint(canvas, view.rect());
        if let Some(rich) = rich_of(&mut self.extras) {
            return rich.paint(view, canvas, (&mut self.layout, &style), look, room);
        }
        let text = self.layout.shape(view.fonts(), &style, Some(room.width()));
        look.paint_text(canvas, &text, room.origin());
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        if !self.links().is_empty() {
            self.place(view);
        }
        let text = self.text();
        let spoken = self.rich().map_or_else(
            || text.to_owned(),
            |rich| {
                rich.describe_links(view, description, text);
                rich.annotations.plain(text, 0..text.len())
            },
        );
        if let Some(level) = self.look.heading {
            description.set_role(Role::Heading);
            description.set_label(spoken);
            description.set_level(usize::from(level.max(1)) - 1);
        } else {
            description.set_role(Role::Label);
            description.set_value(spoken);
        }
    }
}
