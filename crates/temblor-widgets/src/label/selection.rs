//! Selects text that cannot be edited, by pointer and by keyboard.

use std::ops::Range;

use temblor_core::{Key, KeyPress, Modifiers, Pointer, PointerKind, Shortcut};
use unicode_segmentation::UnicodeSegmentation;

use super::placed::Spot;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Selection {
    anchor: usize,
    caret: usize,
    /// While the button is down: the clicks of the press, and what it selected.
    drag: Option<(u32, Range<usize>)>,
}

impl Selection {
    /// A selection of `range`, whose ends move back to the starts of their characters.
    pub(crate) fn over(text: &str, range: Range<usize>) -> Self {
        let [anchor, caret] = [range.start, range.end].map(|end| text.floor_char_boundary(end));
        Self { anchor, caret, drag: None }
    }

    pub(crate) fn range(&self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Selects what a press is on, and says whether a drag will go on from there. After a finger's
    /// first tap none will, because that drag is for scrolling.
    pub(crate) fn press(&mut self, text: &str, pointer: &Pointer, spot: Spot) -> bool {
        let pressed = match pointer.modifiers.contains(Modifiers::SHIFT) {
            true => self.anchor..self.anchor,
            false => unit_at(text, spot, pointer.clicks),
        };
        self.drag = Some((pointer.clicks, pressed));
        self.drag_to(text, spot);
        self.drag.take_if(|_| pointer.kind != PointerKind::Mouse && pointer.clicks < 2).is_none()
    }

    pub(crate) fn drag_to(&mut self, text: &str, spot: Spot) {
        if let Some((clicks, pressed)) = &self.drag {
            let reached = unit_at(text, spot, *clicks);
            (self.anchor, self.caret) = match reached.start < pressed.start {
                true => (pressed.end, reached.start),
                false => (pressed.start, reached.end.max(pressed.end)),
            };
        }
    }

    pub(crate) fn release(&mut self) {
        self.drag = None;
    }

    /// Acts on a key, and says whether it is one that selects.
    pub(crate) fn press_key(&mut self, text: &str, press: &KeyPress) -> bool {
        if Shortcut::command('a').matches(press) {
            *self = Self::over(text, 0..text.len());
            return true;
        }
        if !press.modifiers.contains(Modifiers::SHIFT) {
            return false;
        }
        let (before, after) = text.split_at(self.caret);
        let by_word = press.modifiers.intersects(Modifiers::CTRL | Modifiers::ALT);
        self.caret = match press.key {
            Key::Left if by_word => before.unicode_word_indices().next_back().map_or(0, |it| it.0),
            Key::Right if by_word => {
                let word = after.unicode_word_indices().next();
                word.map_or(text.len(), |(at, word)| self.caret + at + word.len())
            }
            Key::Left => self.caret - before.graphemes(true).next_back().map_or(0, str::len),
            Key::Right => self.caret + after.graphemes(true).next().map_or(0, str::len),
            Key::Home => 0,
            Key::End => text.len(),
            _ => return false,
        };
        true
    }
}

/// What so many clicks select: a place between graphemes, a word, or a paragraph.
fn unit_at(text: &str, spot: Spot, clicks: u32) -> Range<usize> {
    if clicks < 2 {
        let offset = text.floor_char_boundary(spot.nearest);
        return offset..offset;
    }
    let offset = text.floor_char_boundary(spot.under.unwrap_or(spot.nearest));
    let start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    let paragraph = text[start..].lines().next().unwrap_or_default();
    if clicks > 2 {
        return start..start + paragraph.len();
    }
    let words = paragraph.split_word_bound_indices();
    let words = words.map(|(at, word)| start + at..start + at + word.len());
    words.take_while(|word| word.start <= offset).last().unwrap_or(offset..offset)
}
