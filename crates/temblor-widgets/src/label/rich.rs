//! What only some labels have: annotations, an animator, and a text that is partly revealed.

use temblor_core::paint::text::{TextLayout, TextStyle};
use temblor_core::paint::{Canvas, Rect};
use temblor_core::{Appearance, Behavior, Context, Description, Event, Motion, View};

use super::annotations::Annotations;
use super::letters::{LetterAnimator, LetterPose, Pieces};
use super::placed::{PlacedText, Spot};

#[derive(Clone, Debug, Default)]
pub(super) struct Rich {
    pub(super) annotations: Annotations,
    pub(super) animator: Option<Box<dyn LetterAnimator>>,
    pub(super) revealed: Option<usize>,
    pub(super) placed: Option<PlacedText>,
    pieces: Pieces,
}

impl Rich {
    pub(super) fn forget_text(&mut self) {
        self.annotations.clear();
        self.revealed = self.revealed.and(Some(0));
        if let Some(animator) = &mut self.animator {
            animator.forget_text();
        }
    }

    pub(super) fn takes_input(&self) -> bool {
        self.annotations.selection.is_some() || !self.annotations.links.all().is_empty()
    }

    pub(super) fn behavior(&self) -> Behavior {
        match self.takes_input() {
            true => Behavior::FOCUSABLE | Behavior::OWN_FOCUS_RING,
            false => Behavior::empty(),
        }
    }

    /// How many bytes of the text are painted.
    fn shown(&self, view: &View) -> usize {
        self.revealed.filter(|_| view.ui().motion() == Motion::Full).unwrap_or(usize::MAX)
    }

    pub(super) fn event(&mut self, cx: &mut Context, event: &Event, text: &str, mut spot: Spot) {
        let links = &mut self.annotations.links;
        match event {
            Event::FocusGained if links.focused.is_none() => {
                links.focused = links.within(&(0..text.len())).next();
            }
            Event::MotionChanged if self.revealed.is_some() => cx.request_paint_only(),
            _ => {}
        }
        spot.under = spot.under.filter(|&offset| offset < self.shown(cx));
        self.annotations.event(cx, event, text, spot, 0);
        if let Some(animator) = &mut self.animator {
            animator.event(cx, event);
        }
    }

    pub(super) fn paint(
        &mut self,
        view: &mut View,
        canvas: &mut Canvas,
        (layout, style): (&mut TextLayout, &TextStyle),
        look: Appearance,
        room: Rect,
    ) {
        let shown = self.shown(view);
        let placed = PlacedText::refresh(&mut self.placed, view, (layout, style), 0, room);
        for span in layout.spans() {
            if let Some(color) = span.background {
                let rects = placed.rects(&(span.range.start..span.range.end.min(shown)));
                rects.for_each(|rect| canvas.fill(view.snap(rect), color));
            }
        }
        self.annotations.paint_under(view, canvas, placed, shown);

        let letters = self.animator.as_ref().map_or(&[][..], |it| it.letters());
        let is_whole = shown >= layout.text().len();
        if is_whole && letters.iter().all(|it| it.pose == LetterPose::default()) {
            look.paint_text(canvas, &placed.glyphs.without_backgrounds(), room.origin());
        } else {
            self.pieces.refresh(view.fonts(), (layout, style), placed, letters, !is_whole);
            let theme = view.theme();
            // The canvas is not mirrored for the pieces, so the shadow needs no turning round.
            let mut look = look.clone();
            look.text.right_to_left = false;
            canvas.unmirrored(room, |canvas| {
                look.paint_lettering(canvas, |canvas, shift, color| {
                    self.pieces.paint(
                        canvas,
                        (letters, &theme),
                        room.origin() + shift,
                        color,
                        shown,
                    );
                });
            });
        }

        self.annotations.paint_over(view, canvas, (placed, layout.spans()), &look, shown);
        if view.shows_focus() && self.annotations.links.focused.is_none() {
            view.paint_focus_ring(canvas, look.outline(view.rect()));
        }
    }

    /// Adds the links as parts. The text must have been placed.
    pub(super) fn describe_links(&self, view: &View, description: &mut Description, text: &str) {
        let links = &self.annotations.links;
        for (index, link) in links.all().iter().enumerate() {
            let first = self.placed.as_ref().and_then(|it| it.rects(&link.range).next());
            let node = self.annotations.link_node(text, index);
            let id = description.add_part(index as u64, first.unwrap_or(view.rect()), node);
            if links.focused == Some(index) {
                description.set_active_descendant(id);
            }
        }
    }
}
