//! The label, and the parts of rich text that documents share with it.

mod annotations;
mod inline;
mod letters;
mod links;
mod look;
mod placed;
mod rich;
mod selection;
mod widget;

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

pub use inline::{InlineImage, InlinePicture};
pub use letters::{LetterAnimator, LetterPose, PosedLetter};
use links::Links;
pub use links::{LinkClicked, TextLink};
pub use look::LabelLook;
use rich::Rich;
use temblor_core::paint::Vec2;
use temblor_core::paint::text::{FontWeight, Span, TextAlign, TextLayout};
use temblor_core::{
    Changes, IntoNode, Invalidates, NewNode, TextOutline, TextShadow, ThemeColor, Ui, properties,
};

/// What the Markdown view is built from.
#[cfg(feature = "markdown")]
pub(crate) mod rich_text {
    pub(crate) use super::annotations::Annotations;
    pub(crate) use super::links::Links;
    pub(crate) use super::placed::{PlacedText, Spot, update_spans};
    pub(crate) use super::widget::heading_state;
}

/// Text to read. It wraps to its width, and is centred in any height that it has to spare.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let status = ui.add(ui.root(), Label::new("Saving").color(ColorRole::TextMuted));
/// ui[status].set_text("Saved");
///
/// let warning = Label::new("This ").append("cannot", |part| part.bold().color(ColorRole::Danger));
/// ui.add(ui.root(), warning.append(" be undone", |part| part));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Label {
    layout: TextLayout,
    spans: Vec<Span<ThemeColor>>,
    look: LabelLook,
    /// The look as it was when `look_mut` lent it out, which tells what the borrower has changed.
    look_before: Option<Box<LabelLook>>,
    /// Few labels have any, so they are kept apart.
    extras: Option<Box<Extras>>,
    changes: Changes,
}

#[derive(Clone, Debug, Default)]
struct Extras {
    outline: Option<TextOutline>,
    shadow: Option<TextShadow>,
    rich: Option<Box<Rich>>,
}

#[properties]
impl Label {
    /// A label in the theme's text style.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            layout: TextLayout::new(text),
            spans: Vec::new(),
            look: LabelLook::default(),
            look_before: None,
            extras: None,
            changes: Changes::default(),
        }
    }

    /// A label whose text [follows](IntoNode::follow) the signals that `text` reads.
    ///
    /// ```
    /// # use temblor::prelude::*;
    /// # let mut ui = Ui::new();
    /// let count = ui.signal(3);
    /// ui.add(ui.root(), Label::following(move |ui| format!("{} left", ui[count])));
    /// ```
    #[track_caller]
    pub fn following<T: Into<String>>(mut text: impl FnMut(&Ui) -> T + 'static) -> NewNode<Self> {
        Self::new("").follow(move |ui| -> String { text(ui).into() }, Self::set_text)
    }

    /// Adds text at the end, in the look that `style` gives to its span.
    pub fn append(
        mut self,
        text: &str,
        style: impl FnOnce(Span<ThemeColor>) -> Span<ThemeColor>,
    ) -> Self {
        let range = self.push_text(text);
        self.spans.push(style(Span::new(range)));
        self
    }

    /// The text.
    #[property(no_builder, value)]
    pub fn text(&self) -> &str {
        self.layout.text()
    }

    /// Replaces the text. If it differs, the spans, links, pictures, highlights and effects go too.
    pub fn set_text(&mut self, text: impl Into<String>) {
        let text = text.into();
        if text != self.text() {
            self.spans.clear();
            if let Some(rich) = rich_of(&mut self.extras) {
                rich.forget_text();
            }
            self.layout.set_text(text);
            self.changes.note(Invalidates::Layout);
        }
    }

    /// The parts of the text that have a look of their own. Where they overlap, the later one wins.
    #[property(layout, no_key)]
    pub fn spans(&self) -> &[Span<ThemeColor>];

    /// The colour of the text.
    #[property(paint, field = look.color)]
    pub fn own_color(&self) -> ThemeColor;

    /// The font, if not the theme's.
    ///
    /// It is a loaded family, an installed one, or a generic one such as `monospace`.
    #[property(layout, field = look.font_family, into)]
    pub fn own_font_family(&self) -> Option<&Arc<str>>;

    /// The size, if not the theme's.
    #[property(layout, field = look.font_size, range = 1..=2000)]
    pub fn own_font_size(&self) -> Option<f64>;

    /// The weight, if not the theme's.
    #[property(layout, field = look.weight)]
    pub fn own_weight(&self) -> Option<FontWeight>;

    /// Whether the text slants.
    #[property(layout, field = look.italic)]
    pub fn is_italic(&self) -> bool;

    /// The distance between lines, in font sizes.
    #[property(layout, field = look.line_height, range = 0.1..=10)]
    pub fn own_line_height(&self) -> Option<f64>;

    /// Where lines sit in its width.
    #[property(paint, field = look.text_align)]
    pub fn own_text_align(&self) -> TextAlign;

    /// The most lines to show before an ellipsis.
    #[property(layout, field = look.max_lines, range = 1..=100_000)]
    pub fn own_max_lines(&self) -> Option<usize>;

    /// The level of heading that it is.
    ///
    /// A heading is semi-bold, it is larger at levels 1 to 3, and screen readers can jump to it.
    #[property(layout, field = look.heading, range = 1..=6)]
    pub fn own_heading(&self) -> Option<u8>;

    /// Whether it is small print.
    #[property(layout, field = look.small)]
    pub fn is_small(&self) -> bool;

    /// Whether all digits are equally wide, so that a counter holds still.
    #[property(layout, field = look.tabular)]
    pub fn is_tabular(&self) -> bool;

    /// A line around each letter.
    #[property(paint)]
    pub fn own_text_outline(&self) -> Option<TextOutline> {
        self.extras.as_ref()?.outline
    }

    /// Sets the line around each letter. With `None` it has the theme's, which is usually none.
    pub fn set_text_outline(&mut self, outline: impl Into<Option<TextOutline>>) {
        self.extras.get_or_insert_default().outline = outline.into();
    }

    /// Draws a line of this width around each letter, so that it can be read over any picture.
    pub fn text_outline(mut self, width: f64, color: impl Into<ThemeColor>) -> Self {
        self.set_text_outline(TextOutline { width, color: color.into() });
        self
    }

    /// A hard shadow under the text.
    #[property(paint)]
    pub fn own_text_shadow(&self) -> Option<TextShadow> {
        self.extras.as_ref()?.shadow
    }

    /// Sets the shadow. With `None` it has the theme's, which is usually none.
    pub fn set_text_shadow(&mut self, shadow: impl Into<Option<TextShadow>>) {
        self.extras.get_or_insert_default().shadow = shadow.into();
    }

    /// Puts a hard shadow under the text, this far from it.
    pub fn text_shadow(mut self, offset: impl Into<Vec2>, color: impl Into<ThemeColor>) -> Self {
        self.set_text_shadow(TextShadow { offset: offset.into(), color: color.into() });
        self
    }

    /// Sets it in the bundled monospace font.
    pub fn monospace(self) -> Self {
        self.font_family("monospace")
    }

    /// Makes it bold.
    pub fn bold(self) -> Self {
        self.weight(FontWeight::BOLD)
    }

    /// Keeps it to one line, with an ellipsis for what does not fit.
    pub fn ellipsis(self) -> Self {
        self.max_lines(1)
    }

    /// How it looks.
    pub fn look(&self) -> &LabelLook {
        &self.look
    }

    /// How it looks, to change.
    pub fn look_mut(&mut self) -> &mut LabelLook {
        self.look_before.get_or_insert_with(|| Box::new(self.look.clone()));
        &mut self.look
    }

    /// Whether the user can select the text and copy it.
    #[property(paint)]
    pub fn is_selectable(&self) -> bool {
        self.rich().is_some_and(|rich| rich.annotations.selection.is_some())
    }

    /// Sets whether the user can select the text and copy it. Such a label takes the focus.
    pub fn set_selectable(&mut self, selectable: bool) {
        if selectable != self.is_selectable() {
            rich_in(&mut self.extras).annotations.set_selectable(selectable);
        }
    }

    /// The bytes that are selected.
    pub fn selection(&self) -> Range<usize> {
        self.rich().map_or(0..0, |rich| rich.annotations.selected())
    }

    /// The selected text as it is copied, with the name of each picture in its place.
    pub fn selected_text(&self) -> String {
        self.rich()
            .map(|it| it.annotations.plain(self.text(), self.selection()))
            .unwrap_or_default()
    }

    /// Selects a range of bytes, if the label is selectable.
    pub fn select(&mut self, range: Range<usize>) {
        rich_in(&mut self.extras).annotations.select(self.layout.text(), range);
        self.changes.note(Invalidates::Paint);
    }

    /// The ranges of bytes that are marked, in order.
    pub fn highlights(&self) -> &[Range<usize>] {
        self.rich().map_or(&[], |rich| rich.annotations.highlights())
    }

    /// Marks ranges of bytes, such as the matches of a search. The text is not laid out again.
    pub fn set_highlights(&mut self, ranges: impl IntoIterator<Item = Range<usize>>) {
        let mut ranges = ranges.into_iter().peekable();
        if ranges.peek().is_some() || !self.highlights().is_empty() {
            rich_in(&mut self.extras).annotations.set_highlights(ranges);
            self.changes.note(Invalidates::Paint);
        }
    }

    /// Marks ranges of bytes, such as the matches of a search.
    pub fn with_highlights(mut self, ranges: impl IntoIterator<Item = Range<usize>>) -> Self {
        self.set_highlights(ranges);
        self
    }

    /// The links in the text, in order.
    pub fn links(&self) -> &[TextLink] {
        self.rich().map_or(&[], |rich| rich.annotations.links.all())
    }

    /// Replaces the links. Where two overlap, the earlier one ends where the later starts.
    pub fn set_links(&mut self, links: impl IntoIterator<Item = TextLink>) {
        let links = Links::new(self.text(), links.into_iter().collect());
        if links.all() != self.links() {
            rich_in(&mut self.extras).annotations.links = links;
            self.changes.note(Invalidates::Paint);
        }
    }

    /// Adds a link at the end. Following it emits [`LinkClicked`] with `url`.
    pub fn append_link(mut self, text: &str, url: impl Into<String>) -> Self {
        let link = TextLink { range: self.push_text(text), url: url.into() };
        self.set_links([self.links(), &[link]].concat());
        self
    }

    /// The pictures in the text, in order.
    pub fn pictures(&self) -> &[InlinePicture] {
        self.rich().map_or(&[], |rich| &rich.annotations.pictures)
    }

    /// Replaces the pictures. One that is not on an [`InlinePicture::MARK`] of its own is left out.
    pub fn set_pictures(&mut self, pictures: impl IntoIterator<Item = InlinePicture>) {
        let is_on_mark = |it: &InlinePicture| {
            self.text().get(it.offset..).is_some_and(|rest| rest.starts_with(InlinePicture::MARK))
        };
        let mut pictures: Vec<_> = pictures.into_iter().filter(is_on_mark).collect();
        pictures.sort_by_key(|picture| picture.offset);
        pictures.dedup_by_key(|picture| picture.offset);
        if pictures != self.pictures() {
            rich_in(&mut self.extras).annotations.pictures = pictures;
            self.changes.note(Invalidates::Layout);
        }
    }

    /// Adds an icon or a bitmap at the end. Screen readers and the clipboard get `name` in its place.
    pub fn append_icon(mut self, image: impl Into<InlineImage>, name: impl Into<String>) -> Self {
        let offset = self.push_text(InlinePicture::MARK).start;
        let picture = InlinePicture { offset, name: name.into(), image: image.into() };
        self.set_pictures([self.pictures(), &[picture]].concat());
        self
    }

    /// How many bytes of the text show, if that is limited.
    pub fn revealed(&self) -> Option<usize> {
        self.rich()?.revealed
    }

    /// Shows only the graphemes that start in the first so many bytes, each where it is in the whole
    /// text. A new text sets a limit back to zero. Under reduced motion all the text shows.
    pub fn set_revealed(&mut self, bytes: impl Into<Option<usize>>) {
        let bytes = bytes.into();
        if bytes != self.revealed() {
            rich_in(&mut self.extras).revealed = bytes;
            self.changes.note(Invalidates::Paint);
        }
    }

    /// What moves its letters, if that is an `A`.
    pub fn animator<A: LetterAnimator>(&self) -> Option<&A> {
        (self.rich()?.animator.as_deref()? as &dyn Any).downcast_ref()
    }

    /// What moves its letters, to change. Unless that is an `A` already, a new `A` takes its place.
    pub fn animator_mut<A: LetterAnimator + Default>(&mut self) -> &mut A {
        if self.animator::<A>().is_none() {
            rich_in(&mut self.extras).animator = Some(Box::<A>::default());
        }
        self.changes.note(Invalidates::Paint);
        let animator = rich_in(&mut self.extras).animator.as_deref_mut();
        animator.and_then(|it| (it as &mut dyn Any).downcast_mut()).expect("it was made an `A`")
    }

    /// Adds text at the end, and gives its range.
    fn push_text(&mut self, text: &str) -> Range<usize> {
        let start = self.text().len();
        self.layout.set_text([self.text(), text].concat());
        self.changes.note(Invalidates::Layout);
        start..start + text.len()
    }

    fn rich(&self) -> Option<&Rich> {
        self.extras.as_ref()?.rich.as_deref()
    }
}

/// The rich part of a label, which is made on first need.
fn rich_in(extras: &mut Option<Box<Extras>>) -> &mut Rich {
    extras.get_or_insert_default().rich.get_or_insert_default()
}

/// The rich part of a label, if it has one.
fn rich_of(extras: &mut Option<Box<Extras>>) -> Option<&mut Rich> {
    extras.as_mut()?.rich.as_deref_mut()
}
