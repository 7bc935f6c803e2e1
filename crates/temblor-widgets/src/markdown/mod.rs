//! A view of Markdown.
//!
//! The source is read once into a flat [`Document`](document::Document). A [`Page`] lays that out and
//! paints the blocks that are in view. The widget adds scrolling and input.

mod access;
mod arrange;
mod document;
mod looks;
mod page;
mod reader;
mod widget;

use std::ops::Range;

use access::Describer;
pub use document::MarkdownHeading;
use page::Page;
use rustc_hash::FxHashMap;
use temblor_core::paint::{Bitmap, Point};
use temblor_core::{Changes, Invalidates, Scroller, properties};

use crate::TextLink;
use crate::label::rich_text::Links;

type PictureLoader = Box<dyn FnMut(&str) -> Option<Bitmap>>;

/// A document that is written in Markdown, to read and to select from.
///
/// It fetches and opens nothing. A link emits [`LinkClicked`](crate::LinkClicked), and a picture
/// shows as its description until the app [supplies](Self::with_pictures) it. It is as high as its
/// text, and scrolls if it is given less.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let help = Markdown::new("# Help\n\nRead the [manual](https://example.org/manual).");
/// let help = ui.add(ui.root(), help.grow(1.0).padding(16.0));
/// ui.on(help, |_, link: &LinkClicked| println!("open {}", link.url));
/// ```
#[must_use]
pub struct Markdown {
    source: String,
    label: String,
    page: Page,
    /// What the app has said of each picture that the document names.
    pictures: FxHashMap<String, Option<Bitmap>>,
    loader: Option<PictureLoader>,
    scroller: Scroller,
    /// What is to be scrolled to, once the document is laid out.
    target: Option<Target>,
    /// Where the pointer was last, for a selection that scrolls.
    pointer: Point,
    describer: Describer,
    changes: Changes,
}

#[derive(Clone, Debug)]
enum Target {
    /// The block that holds this offset, at the top of the view.
    Top(usize),
    /// This range of the text, anywhere in the view.
    Range(Range<usize>),
}

#[properties]
impl Markdown {
    /// A view of `source`, which is CommonMark with tables, task lists, footnotes and strikes.
    pub fn new(source: impl Into<String>) -> Self {
        let mut view = Self {
            source: source.into(),
            label: String::new(),
            page: Page::default(),
            pictures: FxHashMap::default(),
            loader: None,
            scroller: Scroller::new(),
            target: None,
            pointer: Point::ZERO,
            describer: Describer::default(),
            changes: Changes::default(),
        };
        view.page.annotations.set_selectable(true);
        view.read();
        view
    }

    /// The document, in Markdown.
    #[property(no_builder, value)]
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Shows another document from its top. One that only adds to the old keeps its place and its
    /// pictures.
    pub fn set_source(&mut self, source: impl Into<String>) {
        let source = source.into();
        if !source.starts_with(&self.source) {
            self.pictures.clear();
            self.scroller.jump((0.0, 0.0).into());
            self.target = None;
        }
        if source != self.source {
            self.source = source;
            self.read();
        }
    }

    /// What screen readers call it.
    #[property(description)]
    pub fn label(&self) -> &str;

    /// Whether the user can select the text and copy it.
    #[property(paint, no_builder)]
    pub fn is_selectable(&self) -> bool {
        self.page.annotations.selection.is_some()
    }

    /// Sets whether the user can select the text and copy it, as at first.
    pub fn set_selectable(&mut self, selectable: bool) {
        self.page.annotations.set_selectable(selectable);
    }

    /// Has `load` give the picture for each address that a document names. It is asked once for each.
    ///
    /// The address is as the document gives it, so check it before you read a file by it.
    pub fn with_pictures(mut self, load: impl FnMut(&str) -> Option<Bitmap> + 'static) -> Self {
        self.loader = Some(Box::new(load));
        self.pictures.retain(|_, picture| picture.is_some());
        self.read_pictures();
        self
    }

    /// The addresses of the document's pictures, in order and each once.
    pub fn picture_sources(&self) -> &[String] {
        &self.page.document.picture_sources
    }

    /// Supplies the picture at an address, such as one that a task has fetched.
    pub fn set_picture(&mut self, source: impl Into<String>, picture: Bitmap) {
        self.pictures.insert(source.into(), Some(picture));
        self.read_pictures();
    }

    /// The document with no markup. Selections, highlights and links count bytes of this.
    ///
    /// Blocks are parted by line breaks and cells by tabs, and a picture is a U+FFFC.
    pub fn text(&self) -> &str {
        &self.page.document.text
    }

    /// The headings, in order.
    pub fn headings(&self) -> &[MarkdownHeading] {
        &self.page.document.headings
    }

    /// The links, in order.
    pub fn links(&self) -> &[TextLink] {
        self.page.annotations.links.all()
    }

    /// The bytes that are selected.
    pub fn selection(&self) -> Range<usize> {
        self.page.annotations.selected()
    }

    /// The selected text as it is copied, with the description of each picture in its place.
    pub fn selected_text(&self) -> String {
        self.page.annotations.plain(self.text(), self.selection())
    }

    /// Selects a range of bytes, if the document is selectable.
    pub fn select(&mut self, range: Range<usize>) {
        self.page.annotations.select(&self.page.document.text, range);
        self.changes.note(Invalidates::Paint);
    }

    /// Marks ranges of bytes, such as the matches of a search, until the document changes.
    pub fn set_highlights(&mut self, ranges: impl IntoIterator<Item = Range<usize>>) {
        self.page.annotations.set_highlights(ranges);
        self.changes.note(Invalidates::Paint);
    }

    /// Scrolls just enough to show the start of a range of bytes.
    pub fn reveal(&mut self, range: Range<usize>) {
        self.target = Some(Target::Range(range));
        self.changes.note(Invalidates::Layout);
    }

    /// Scrolls to the heading with this [anchor](MarkdownHeading::anchor), and says whether there is one.
    pub fn scroll_to_anchor(&mut self, anchor: &str) -> bool {
        let Some(offset) = self.page.document.offset_of(anchor) else { return false };
        self.target = Some(Target::Top(offset));
        self.changes.note(Invalidates::Layout);
        true
    }

    fn read_pictures(&mut self) {
        if !self.picture_sources().is_empty() {
            self.read();
        }
    }

    fn read(&mut self) {
        let mut find_picture = |source: &str| {
            let load = || self.loader.as_mut().and_then(|load| load(source));
            self.pictures.entry(source.to_owned()).or_insert_with(load).clone()
        };
        let (document, links, pictures) = reader::read(&self.source, &mut find_picture);
        self.page.replace(document);
        self.page.annotations.links = Links::new(&self.page.document.text, links);
        self.page.annotations.pictures = pictures;
        self.changes.note(Invalidates::Layout);
    }
}
