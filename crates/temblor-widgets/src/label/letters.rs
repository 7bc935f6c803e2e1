//! The hook by which other crates move and colour a label's letters, and the drawing of those letters.
//!
//! The shaped text is cut once into *pieces*: one for each letter that has a pose, and one for each
//! stretch between those. A frame then only draws each piece at its pose, so nothing is shaped,
//! laid out or allocated. While a text is being revealed, each grapheme is a piece of its own.

use std::any::Any;
use std::fmt::Debug;
use std::ops::Range;

use temblor_core::paint::text::{Fonts, ShapedText, TextLayout, TextStyle};
use temblor_core::paint::{Affine, Canvas, Color, Point, Vec2};
use temblor_core::{Context, Event, Theme, ThemeColor};
use unicode_segmentation::UnicodeSegmentation;

use super::placed::PlacedText;

/// A scale is rounded to hundredths, and an angle to whole degrees. An effect then comes back to
/// glyphs that the renderer has cached.
const SCALE_STEPS: f64 = 100.0;

/// Gives poses to the letters of a [`Label`](crate::Label), which holds it.
///
/// It runs as the label: the context is the label's, and so are its frames, its alarm and the events
/// that it emits. After changing a pose, it calls [`Context::request_paint_only`].
pub trait LetterAnimator: Any + Debug {
    /// The letters that may be out of place, in the order of the text and not overlapping.
    fn letters(&self) -> &[PosedLetter];

    /// The label was updated. `revealed` is [how many bytes](crate::Label::revealed) of `text` show.
    fn update(&mut self, cx: &mut Context, text: &str, revealed: usize);

    /// The label was told of an event.
    fn event(&mut self, cx: &mut Context, event: &Event);

    /// The label's text was replaced. An update follows.
    fn forget_text(&mut self);

    /// One with the same settings that has not started, for a clone of the label.
    fn duplicate(&self) -> Box<dyn LetterAnimator>;
}

impl Clone for Box<dyn LetterAnimator> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// A part of a text that moves as one, and where it is now.
#[derive(Clone, Debug, PartialEq)]
pub struct PosedLetter {
    /// Its bytes.
    pub range: Range<usize>,
    /// The bytes about whose middle it turns and grows, on its own line. They include its own.
    pub pivot: Range<usize>,
    /// How it differs from rest.
    pub pose: LetterPose,
}

/// How a letter differs from rest. The default is rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct LetterPose {
    /// How far it is moved, in logical pixels.
    pub offset: Vec2,
    /// How much further it is moved, in its own font sizes.
    pub relative_offset: Vec2,
    /// The clockwise angle.
    pub degrees: f64,
    /// The growth: 0.1 is a tenth larger.
    pub zoom: f64,
    /// A colour that is mixed into its own, and the share of that colour, from 0 to 1.
    pub tint: Option<(ThemeColor, f64)>,
}

/// A label's glyphs in pieces, and what they were cut for.
#[derive(Clone, Debug, Default)]
pub(super) struct Pieces {
    whole: ShapedText,
    letters: Vec<[Range<usize>; 2]>,
    is_by_grapheme: bool,
    list: Vec<Piece>,
}

#[derive(Clone, Debug)]
struct Piece {
    start: usize,
    glyphs: ShapedText,
    moving: Option<Moving>,
}

/// What a piece needs to take a pose. Such a piece has one font size and one colour.
#[derive(Clone, Copy, Debug)]
struct Moving {
    letter: usize,
    pivot: Point,
    font_size: f64,
    color: Option<Color>,
}

impl Pieces {
    /// Cuts the text again, unless it is cut for these glyphs and letters already.
    pub(super) fn refresh(
        &mut self,
        fonts: &mut Fonts,
        (layout, style): (&mut TextLayout, &TextStyle),
        placed: &PlacedText,
        letters: &[PosedLetter],
        is_by_grapheme: bool,
    ) {
        let wanted = letters.iter().map(|it| [it.range.clone(), it.pivot.clone()]);
        if placed.has_glyphs(&self.whole)
            && self.is_by_grapheme == is_by_grapheme
            && self.letters.iter().cloned().eq(wanted.clone())
        {
            return;
        }
        let graphemes = layout.text().grapheme_indices(true).take_while(|_| is_by_grapheme);
        let ends = letters.iter().flat_map(|it| [it.range.start, it.range.end]);
        let mut cuts: Vec<_> =
            graphemes.map(|it| it.0).chain(ends).chain([0, usize::MAX]).collect();
        cuts.sort_unstable();
        cuts.dedup();
        let ranges: Vec<_> = cuts.windows(2).map(|cut| cut[0]..cut[1]).collect();
        let parts = layout.split(fonts, style, Some(placed.room.width()), &ranges);
        let list = pose_parts(cuts.into_iter().zip(parts), placed, letters);
        *self =
            Self { whole: placed.glyphs.clone(), letters: wanted.collect(), is_by_grapheme, list };
    }

    /// Draws the pieces that start before the offset `shown`, with the text's top left at `origin`.
    pub(super) fn paint(
        &self,
        canvas: &mut Canvas,
        (letters, theme): (&[PosedLetter], &Theme),
        origin: Point,
        color: Color,
        shown: usize,
    ) {
        for Piece { glyphs, moving, .. } in self.list.iter().take_while(|it| it.start < shown) {
            let Some(moving) = moving else {
                canvas.text(glyphs, origin, color);
                continue;
            };
            let (pose, own) = (letters[moving.letter].pose, moving.color.unwrap_or(color));
            let color = pose.tint.map_or(own, |(tint, share)| own.mix(tint.resolve(theme), share));
            let origin = origin + pose.offset + pose.relative_offset * moving.font_size;
            let scale = ((1.0 + pose.zoom).max(0.0) * SCALE_STEPS).round() / SCALE_STEPS;
            let degrees = pose.degrees.round();
            if (scale, degrees) == (1.0, 0.0) {
                canvas.text(glyphs, origin, color);
                continue;
            }
            let pivot = moving.pivot + origin.to_vec2();
            canvas.scoped(|canvas| {
                let turn = Affine::rotate_about(degrees.to_radians(), pivot);
                canvas.transform(turn * Affine::scale_about(scale, pivot));
                canvas.text(glyphs, origin, color);
            });
        }
    }
}

/// Finds the letter of each part of a text, and cuts those that have one into single runs.
fn pose_parts(
    parts: impl Iterator<Item = (usize, ShapedText)>,
    placed: &PlacedText,
    letters: &[PosedLetter],
) -> Vec<Piece> {
    let (mut list, mut pivot_range, mut pivots) = (Vec::new(), None, Vec::new());
    for (start, glyphs) in parts.filter(|(_, glyphs)| !glyphs.ink().is_zero_area()) {
        let letter = letters.partition_point(|it| it.range.end <= start);
        let Some(posed) = letters.get(letter).filter(|it| it.range.contains(&start)) else {
            list.push(Piece { start, glyphs, moving: None });
            continue;
        };
        if pivot_range.replace(&posed.pivot) != Some(&posed.pivot) {
            pivots = placed.map().rects(posed.pivot.clone()).collect();
        }
        for mut run in glyphs.runs().iter().cloned() {
            let baseline = f64::from(run.glyphs[0].y);
            let on_line = pivots.iter().find(|rect| baseline < rect.y1).or(pivots.last());
            let pivot = on_line.map_or(glyphs.ink().center(), |rect| rect.center());
            let moving =
                Moving { letter, pivot, font_size: run.size.into(), color: run.color.take() };
            list.push(Piece {
                start,
                glyphs: ShapedText::new([run], glyphs.ink()),
                moving: Some(moving),
            });
        }
    }
    list
}
