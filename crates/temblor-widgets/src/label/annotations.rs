//! What a label and a document both lay over their text: links, pictures, highlights and a selection.

use std::ops::Range;

use temblor_core::accesskit::{Action, Node};
use temblor_core::paint::text::Span;
use temblor_core::paint::{Canvas, Point};
use temblor_core::{
    AccessRequest, Appearance, Context, CursorIcon, Event, Gesture, Key, KeyPress, Part, PartState,
    Shortcut, View,
};

use super::InlinePicture;
use super::links::{LinkClicked, Links};
use super::placed::{PlacedText, Spot, own_part};
use super::selection::Selection;
use crate::part;
use crate::shared::merged_ranges;

/// All offsets count in the widget's whole text, which the widget keeps.
#[derive(Clone, Debug, Default)]
pub(crate) struct Annotations {
    pub(crate) links: Links,
    /// In order.
    pub(crate) pictures: Vec<InlinePicture>,
    /// In order, and not overlapping.
    highlights: Vec<Range<usize>>,
    /// `None` while the text cannot be selected.
    pub(crate) selection: Option<Selection>,
}

impl Annotations {
    /// Where the pointer is, for the events that [`event`](Self::event) needs a [`Spot`] with.
    pub(crate) fn pointer_of(event: &Event) -> Option<Point> {
        match event {
            Event::PointerDown(it) | Event::PointerMoved(it) | Event::Gesture(Gesture::Tap, it) => {
                Some(it.position)
            }
            _ => None,
        }
    }

    /// Forgets all that belonged to a text which has been replaced.
    pub(crate) fn clear(&mut self) {
        let selection = self.selection.take().map(|_| Selection::default());
        *self = Self { selection, ..Self::default() };
    }

    pub(crate) fn set_selectable(&mut self, selectable: bool) {
        self.selection = selectable.then(|| self.selection.take().unwrap_or_default());
    }

    pub(crate) fn selected(&self) -> Range<usize> {
        self.selection.as_ref().map_or(0..0, Selection::range)
    }

    pub(crate) fn select(&mut self, text: &str, range: Range<usize>) {
        if let Some(selection) = &mut self.selection {
            *selection = Selection::over(text, range);
        }
    }

    pub(crate) fn highlights(&self) -> &[Range<usize>] {
        &self.highlights
    }

    pub(crate) fn set_highlights(&mut self, ranges: impl IntoIterator<Item = Range<usize>>) {
        self.highlights = merged_ranges(ranges);
    }

    /// The pictures in `range`.
    pub(crate) fn pictures_in(&self, range: &Range<usize>) -> &[InlinePicture] {
        let first_from = |offset: usize| self.pictures.partition_point(|it| it.offset < offset);
        &self.pictures[first_from(range.start)..first_from(range.end)]
    }

    /// A part of `text` as it is spoken and copied, with each picture's name in its place.
    pub(crate) fn plain(&self, text: &str, range: Range<usize>) -> String {
        let (mut plain, mut done) = (String::new(), range.start);
        for picture in self.pictures_in(&range) {
            plain.extend([&text[done..picture.offset], &picture.name]);
            done = picture.offset + InlinePicture::MARK.len();
        }
        plain + &text[done..range.end]
    }

    /// The spans that style the links in `range` and make room for its pictures, counted from its
    /// start. No picture is wider than `room`.
    pub(crate) fn spans(
        &self,
        view: &View,
        range: Range<usize>,
        font_size: f64,
        room: f64,
    ) -> impl Iterator<Item = Span> + Clone + use<'_> {
        let (start, links) = (range.start, self.links.within(&range));
        let colors = (!links.is_empty()).then(|| {
            [PartState::ANY, PartState::HOVERED]
                .map(|it| view.instant_appearance(part::LINK, it).color)
        });
        let pictures = self.pictures_in(&range).iter().map(move |picture| {
            let at = picture.offset - start;
            Span::new(at..at + InlinePicture::MARK.len())
                .picture(picture.image.size(font_size, room))
        });
        let links = links.map(move |index| {
            let color = colors.map(|it| it[usize::from(self.links.hovered == Some(index))]);
            Span {
                color,
                ..Span::new(own_part(&range, &self.links.all()[index].range)).underline()
            }
        });
        links.chain(pictures)
    }

    /// Acts on input, and gives the address of the link that the user followed, if any.
    ///
    /// `spot` is what the pointer is on, and `first_shown` the offset of the first text in view.
    pub(crate) fn event(
        &mut self,
        cx: &mut Context,
        event: &Event,
        text: &str,
        spot: Spot,
        first_shown: usize,
    ) -> Option<&str> {
        let before = (self.selected(), self.links.hovered, self.links.focused);
        let followed = match event {
            Event::KeyDown(press) => self.press_key(cx, text, press, first_shown),
            Event::Access(request) => self.serve(cx, request),
            // The window may only have gone to the back, or a menu of this widget have opened.
            Event::FocusLost if !cx.ui().has_focus_within(cx.id()) => {
                self.select(text, 0..0);
                self.links.focused = None;
                None
            }
            _ => self.follow_pointer(cx, event, text, spot),
        };
        if before != (self.selected(), self.links.hovered, self.links.focused) {
            cx.request_paint();
        }
        let has_selected = match event {
            Event::PointerUp(pointer) => pointer.is_primary(),
            Event::KeyDown(_) => before.0 != self.selected(),
            _ => false,
        };
        if has_selected && !self.selected().is_empty() && cx.ui_mut().clipboard().has_primary() {
            cx.ui_mut().clipboard().set_primary_text(&self.plain(text, self.selected()));
        }
        let url = &self.links.all()[followed?].url;
        cx.emit(LinkClicked { url: url.clone() });
        cx.consume();
        Some(url)
    }

    fn follow_pointer(
        &mut self,
        cx: &mut Context,
        event: &Event,
        text: &str,
        spot: Spot,
    ) -> Option<usize> {
        let link = spot.under.and_then(|offset| self.links.at(offset));
        let dragged = self.selection.as_mut().filter(|it| it.is_dragging());
        match (event, dragged) {
            (Event::PointerDown(pointer), _) if pointer.is_primary() => {
                (self.links.pressed, self.links.focused) = (link, link);
                let selects =
                    self.selection.as_mut().is_some_and(|it| it.press(text, pointer, spot));
                if selects || link.is_some() {
                    cx.consume();
                }
            }
            (Event::PointerDown(_), _) => self.links.pressed = None,
            (Event::PointerMoved(_), Some(selection)) => {
                selection.drag_to(text, spot);
                cx.consume();
            }
            (Event::PointerMoved(_), None) => self.links.hovered = link,
            (Event::PointerLeft, _) => self.links.hovered = None,
            (Event::PointerUp(_) | Event::PointerCancelled, Some(selection)) => selection.release(),
            (Event::Gesture(Gesture::Tap, _), _) => {
                return self.links.pressed.take().filter(|&pressed| link == Some(pressed));
            }
            _ => {}
        }
        None
    }

    fn press_key(
        &mut self,
        cx: &mut Context,
        text: &str,
        press: &KeyPress,
        first_shown: usize,
    ) -> Option<usize> {
        if !cx.is_focused() {
            return None;
        }
        let copies = Shortcut::command('c').matches(press) && !self.selected().is_empty();
        if copies {
            cx.ui_mut().clipboard().set_text(&self.plain(text, self.selected()));
        }
        if copies
            || self.selection.as_mut().is_some_and(|it| it.press_key(text, press))
            || self.links.step(press, first_shown)
        {
            cx.consume();
        }
        let follows = matches!(press.key, Key::Enter | Key::Space)
            && press.modifiers.is_empty()
            && !press.repeat;
        self.links.focused.filter(|_| follows)
    }

    fn serve(&mut self, cx: &mut Context, request: &AccessRequest) -> Option<usize> {
        let link = usize::try_from(request.part?).ok().filter(|&it| it < self.links.all().len())?;
        if request.action == Action::Focus {
            self.links.focused = Some(link);
        }
        (request.action == Action::Click).then_some(link).inspect(|_| cx.consume())
    }

    pub(crate) fn cursor(&self) -> Option<CursorIcon> {
        let on_link = self.links.hovered.map(|_| CursorIcon::Pointer);
        on_link.or(self.selection.as_ref().map(|_| CursorIcon::Text))
    }

    /// Paints the highlights and the selection, as far as the offset `shown`.
    pub(crate) fn paint_under(
        &self,
        view: &View,
        canvas: &mut Canvas,
        placed: &PlacedText,
        shown: usize,
    ) {
        let mut paint = |part: Part, range: &Range<usize>| {
            for rect in placed.rects(&(range.start..range.end.min(shown))) {
                view.instant_appearance(part, PartState::ANY).paint(canvas, view.snap(rect));
            }
        };
        let first = self.highlights.partition_point(|it| it.end <= placed.range.start);
        for range in self.highlights[first..].iter().take_while(|it| it.start < placed.range.end) {
            paint(part::TEXT_HIGHLIGHT, range);
        }
        paint(part::TEXT_SELECTION, &self.selected());
    }

    /// Paints the pictures as far as the offset `shown`, and the ring around the focused link. An
    /// icon has the outline and the shadow of `look`, and the colour of the text around its mark.
    pub(crate) fn paint_over(
        &self,
        view: &View,
        canvas: &mut Canvas,
        (placed, spans): (&PlacedText, &[Span]),
        look: &Appearance,
        shown: usize,
    ) {
        for (offset, place) in placed.pictures().filter(|it| it.0 < shown) {
            if let [picture] = self.pictures_in(&(offset..offset + 1)) {
                let over =
                    spans.iter().filter(|it| it.range.contains(&(offset - placed.range.start)));
                let own = over.filter_map(|span| span.color).next_back();
                look.paint_lettering(canvas, |canvas, shift, color| {
                    picture.image.paint(view, canvas, place + shift, own.unwrap_or(color));
                });
            }
        }
        if let Some(index) = self.links.focused.filter(|_| view.shows_focus()) {
            let look = view.instant_appearance(part::LINK, PartState::FOCUSED);
            for rect in placed.rects(&self.links.all()[index].range) {
                view.paint_focus_ring(canvas, look.outline(view.snap(rect)));
            }
        }
    }

    /// A link as screen readers get it.
    pub(crate) fn link_node(&self, text: &str, index: usize) -> Node {
        self.links.node(index, self.plain(text, self.links.all()[index].range.clone()))
    }
}
