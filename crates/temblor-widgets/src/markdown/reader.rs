//! Turns the events of pulldown-cmark into a [`Document`].

use pulldown_cmark::{Alignment, CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};
use rustc_hash::{FxHashMap, FxHashSet};
use temblor_core::paint::text::{TextAlign, TextLayout};
use temblor_core::paint::{Bitmap, Rect};

use super::document::{
    Block, Cell, Document, Kind, Mark, MarkdownHeading, Marker, MarkerKind, Quote,
};
use crate::{Icon, InlineImage, InlinePicture, TextLink};

/// The indent of a quotation, in font sizes.
const QUOTE_INDENT: f64 = 1.15;
/// The least indent of an item, in font sizes.
const ITEM_INDENT: f64 = 1.85;
/// The width of a digit, in font sizes.
const DIGIT: f64 = 0.62;

/// Gives the picture that a document names, if the app has one.
pub(super) type FindPicture<'a> = &'a mut dyn FnMut(&str) -> Option<Bitmap>;

/// A document with its links and its pictures.
pub(super) fn read(
    source: &str,
    find_picture: FindPicture,
) -> (Document, Vec<TextLink>, Vec<InlinePicture>) {
    let source = source.strip_prefix('\u{feff}').unwrap_or(source).replace("\r\n", "\n");
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_FOOTNOTES;
    let mut reader = Reader::default();
    for event in Parser::new_ext(&source, options) {
        match event {
            Event::Start(Tag::Image { dest_url, .. }) => reader.start_picture(&dest_url),
            Event::End(TagEnd::Image) => reader.end_picture(find_picture),
            event => reader.take(event),
        }
    }
    reader.close();
    (reader.document, reader.links, reader.pictures)
}

#[derive(Default)]
struct Reader {
    document: Document,
    links: Vec<TextLink>,
    pictures: Vec<InlinePicture>,
    /// The block whose text is being read.
    open: Option<Block>,
    /// Where each open piece of emphasis starts.
    mark_starts: Vec<usize>,
    /// The indices of the open links.
    open_links: Vec<usize>,
    /// The source and the description of each open picture. One may be inside another's description.
    open_pictures: Vec<(String, String)>,
    /// The indent inside each open item and quotation.
    indents: Vec<f64>,
    /// The next number of each open list, if it has numbers.
    lists: Vec<Option<u64>>,
    /// Whether a block has been read since the outermost list began.
    list_has_begun: bool,
    /// The indices of the open quotations.
    quotes: Vec<usize>,
    alignments: Vec<Alignment>,
    /// The row and the column of the next cell.
    cell: (usize, usize),
    html: String,
    /// What the next block starts with, which is the name of a footnote.
    footnote: Option<String>,
    /// Each anchor that a heading has, and the last number that has been put after it.
    anchors: FxHashMap<String, usize>,
    picture_sources: FxHashSet<String>,
}

impl Reader {
    fn take(&mut self, event: Event) {
        if let Some((_, description)) = self.open_pictures.last_mut() {
            match event {
                Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => {
                    description.push_str(&text);
                }
                Event::SoftBreak | Event::HardBreak => description.push(' '),
                _ => {}
            }
            return;
        }
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Text(text) | Event::InlineMath(text) | Event::DisplayMath(text) => {
                _ = self.push(&text);
            }
            Event::Code(code) => self.push_marked(&code, Mark::Code),
            Event::Html(html) => self.html.push_str(&html),
            Event::InlineHtml(html) if is_comment(&html) => {}
            Event::InlineHtml(html) if is_line_break(&html) => _ = self.push("\n"),
            Event::InlineHtml(html) => self.push_marked(&html, Mark::Aside),
            Event::FootnoteReference(name) => {
                let start = self.push(&format!("[{name}]"));
                let range = start..self.document.text.len();
                self.links.push(TextLink { range, url: format!("#{}", footnote_anchor(&name)) });
            }
            Event::SoftBreak => _ = self.push(" "),
            Event::HardBreak => _ = self.push("\n"),
            Event::Rule => {
                self.begin(Kind::Rule, false);
                self.close();
            }
            Event::TaskListMarker(is_done) => {
                if let Some(marker) = self.document.markers.last_mut() {
                    marker.kind = MarkerKind::Task { is_done };
                }
            }
        }
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Paragraph => self.begin(Kind::Paragraph, false),
            Tag::Heading { level, .. } => self.begin(Kind::Heading(level as u8), false),
            Tag::CodeBlock(CodeBlockKind::Indented) => self.begin(Kind::Code(None), false),
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) => {
                let language = info.split([',', ' ']).next().filter(|it| !it.is_empty());
                self.begin(Kind::Code(language.map(str::to_owned)), false);
            }
            Tag::HtmlBlock => self.close(),
            Tag::BlockQuote(_) => {
                self.close();
                let first = self.document.blocks.len();
                self.quotes.push(self.document.quotes.len());
                self.document.quotes.push(Quote { blocks: first..first, indent: self.indent() });
                self.indents.push(self.indent() + QUOTE_INDENT);
            }
            Tag::List(first) => {
                self.close();
                self.list_has_begun &= !self.lists.is_empty();
                self.lists.push(first);
            }
            Tag::Item => self.start_item(),
            Tag::FootnoteDefinition(name) => self.footnote = Some(name.into_string()),
            Tag::Table(alignments) => (self.alignments, self.cell) = (alignments, (0, 0)),
            Tag::TableCell => {
                let ((row, column), columns) = (self.cell, self.alignments.len());
                let align = match self.alignments.get(column) {
                    Some(Alignment::Center) => TextAlign::Center,
                    Some(Alignment::Right) => TextAlign::End,
                    _ => TextAlign::Start,
                };
                self.begin(Kind::Cell(Cell { row, column, columns, align }), false);
                self.cell.1 += 1;
            }
            Tag::Emphasis | Tag::Strong | Tag::Strikethrough => {
                let start = self.push("");
                self.mark_starts.push(start);
            }
            Tag::Link { link_type, dest_url, .. } => {
                let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                let start = self.push("");
                self.open_links.push(self.links.len());
                self.links
                    .push(TextLink { range: start..start, url: format!("{scheme}{dest_url}") });
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::TableCell | TagEnd::CodeBlock => {
                self.close()
            }
            TagEnd::HtmlBlock => {
                let html = std::mem::take(&mut self.html);
                if !is_comment(&html) {
                    self.begin(Kind::Code(Some("html".to_owned())), false);
                    self.push(&html);
                    self.close();
                }
            }
            TagEnd::BlockQuote(_) => {
                self.close();
                self.indents.pop();
                if let Some(index) = self.quotes.pop() {
                    self.document.quotes[index].blocks.end = self.document.blocks.len();
                }
            }
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::Item => {
                // An empty item still needs a line for its marker.
                if self
                    .document
                    .markers
                    .last()
                    .is_some_and(|it| it.block == self.document.blocks.len())
                {
                    self.push("");
                }
                self.close();
                self.indents.pop();
            }
            TagEnd::FootnoteDefinition if self.footnote.is_some() => {
                self.begin(Kind::Paragraph, false);
                self.close();
            }
            TagEnd::TableHead | TagEnd::TableRow => self.cell = (self.cell.0 + 1, 0),
            TagEnd::Emphasis => self.end_mark(Mark::Emphasis),
            TagEnd::Strong => self.end_mark(Mark::Strong),
            TagEnd::Strikethrough => self.end_mark(Mark::Strike),
            TagEnd::Link => {
                if let Some(index) = self.open_links.pop() {
                    self.links[index].range.end = self.document.text.len();
                }
            }
            _ => {}
        }
    }

    fn start_item(&mut self) {
        let is_nested = self.lists.len() > 1;
        let (kind, digits) = match self.lists.last_mut() {
            Some(Some(next)) => {
                *next += 1;
                (MarkerKind::Number(*next - 1), (*next - 1).checked_ilog10().unwrap_or(0) + 1)
            }
            _ => (MarkerKind::Bullet { is_nested }, 0),
        };
        let indent = self.indent() + ITEM_INDENT + DIGIT * f64::from(digits.saturating_sub(2));
        self.indents.push(indent);
        self.document.markers.push(Marker { block: self.document.blocks.len(), indent, kind });
    }

    fn start_picture(&mut self, source: &str) {
        self.open_pictures.push((source.to_owned(), String::new()));
    }

    /// Adds the picture, or else an icon with its description.
    fn end_picture(&mut self, find_picture: FindPicture) {
        let Some((source, name)) = self.open_pictures.pop() else { return };
        if let Some((_, outer)) = self.open_pictures.last_mut() {
            return outer.push_str(&name);
        }
        let offset = self.push(InlinePicture::MARK);
        match find_picture(&source) {
            Some(bitmap) => {
                self.pictures.push(InlinePicture { offset, name, image: bitmap.into() })
            }
            None => {
                let image = InlineImage::Icon(Icon::Picture);
                self.pictures.push(InlinePicture { offset, name: String::new(), image });
                self.push(&format!("\u{a0}{name}"));
                self.mark(offset, Mark::Aside);
            }
        }
        if self.picture_sources.insert(source.clone()) {
            self.document.picture_sources.push(source);
        }
    }

    fn indent(&self) -> f64 {
        self.indents.last().copied().unwrap_or(0.0)
    }

    /// Adds text to the open block, and gives its offset. An item of a tight list has no paragraph
    /// of its own, so it is given one here.
    fn push(&mut self, text: &str) -> usize {
        if self.open.is_none() {
            self.begin(Kind::Paragraph, self.list_has_begun);
        }
        self.document.text.push_str(text);
        self.document.text.len() - text.len()
    }

    fn push_marked(&mut self, text: &str, mark: Mark) {
        let start = self.push(text);
        self.mark(start, mark);
    }

    fn end_mark(&mut self, mark: Mark) {
        if let Some(start) = self.mark_starts.pop() {
            self.mark(start, mark);
        }
    }

    /// Styles the text from `start` to here.
    fn mark(&mut self, start: usize, mark: Mark) {
        if let Some(Block { range, marks, .. }) = &mut self.open {
            marks.push((start - range.start..self.document.text.len() - range.start, mark));
        }
    }

    fn begin(&mut self, kind: Kind, is_tight: bool) {
        self.close();
        self.document.text.push_str(match kind {
            _ if self.document.blocks.is_empty() => "",
            Kind::Cell(Cell { column: 1.., .. }) => "\t",
            Kind::Cell(Cell { row: 1.., .. }) | Kind::Rule => "\n",
            _ if is_tight => "\n",
            _ => "\n\n",
        });
        let start = self.document.text.len();
        self.list_has_begun = true;
        self.open = Some(Block {
            kind,
            range: start..start,
            marks: Vec::new(),
            indent: self.indent(),
            is_quoted: !self.quotes.is_empty(),
            is_tight,
            layout: TextLayout::default(),
            frame: Rect::ZERO,
            placed: None,
        });
        if let Some(name) = self.footnote.take() {
            self.document.footnotes.push((footnote_anchor(&name), start));
            self.push_marked(&format!("[{name}] "), Mark::Aside);
        }
    }

    fn close(&mut self) {
        let Some(mut block) = self.open.take() else { return };
        let all = &mut self.document.text;
        if matches!(block.kind, Kind::Code(_)) && all[block.range.start..].ends_with('\n') {
            all.pop();
        }
        block.range.end = all.len();
        let text = &all[block.range.clone()];
        block.layout.set_text(text);
        block.layout.set_align(block.cell().map_or(TextAlign::Start, |cell| cell.align));
        if let Kind::Heading(level) = block.kind {
            let text = text.replace(InlinePicture::MARK, "").trim().to_owned();
            let anchor = unused_anchor(&mut self.anchors, anchor_of(&text));
            self.document.headings.push(MarkdownHeading {
                level,
                text,
                anchor,
                offset: block.range.start,
            });
        }
        self.document.blocks.push(block);
    }
}

/// A heading's name in links, as GitHub makes it.
fn anchor_of(heading: &str) -> String {
    let is_kept = |it: &char| it.is_alphanumeric() || matches!(it, ' ' | '-' | '_');
    heading
        .to_lowercase()
        .chars()
        .filter(is_kept)
        .map(|it| if it == ' ' { '-' } else { it })
        .collect()
}

/// Takes `wanted`, or else that with the next number that no other heading has.
fn unused_anchor(taken: &mut FxHashMap<String, usize>, wanted: String) -> String {
    let (mut anchor, mut number) = (wanted.clone(), taken.get(&wanted).copied().unwrap_or(0));
    while taken.contains_key(&anchor) {
        number += 1;
        anchor = format!("{wanted}-{number}");
    }
    taken.extend([(anchor.clone(), 0), (wanted, number)]);
    anchor
}

fn footnote_anchor(name: &str) -> String {
    format!("fn:{}", name.to_lowercase())
}

/// Whether some HTML is one comment and nothing else.
fn is_comment(html: &str) -> bool {
    let inside = html.trim().strip_prefix("<!--").and_then(|rest| rest.strip_suffix("-->"));
    inside.is_some_and(|inside| !inside.contains("-->"))
}

fn is_line_break(html: &str) -> bool {
    html.trim_matches(['<', '>', '/', ' ']).eq_ignore_ascii_case("br")
}
