//! The fonts of an SVG's text.
//!
//! resvg shapes a whole line in each font that it uses, and merges the results glyph by glyph, which
//! goes wrong where only one of the fonts forms a ligature. So it is never given a line in two
//! fonts. A `text` element that the bundled font cannot set is wrapped in `tspan` elements that
//! name one font for all of it. If no font has it all, each run gets the font that it would have in
//! a label, and a position of its own, which makes resvg shape it alone.

use std::fmt::Write;
use std::ops::Range;

use resvg::usvg::roxmltree::{Document, Node};
use resvg::usvg::{self, Font, FontFamily, FontKey, FontResolver, FontStyle};
use simplecss::DeclarationTokenizer;

use super::source::Edit;
use crate::text::{BUNDLED_FACES, FontData, Fonts, TextLayout, TextStyle, font_runs};

/// What the families of the added `tspan` elements start with. An index follows it.
const FAMILY_PREFIX: &str = "temblor-fallback-";

/// The regular and the bold face of each font that stands in for the bundled one.
#[derive(Default)]
pub(super) struct SvgFonts {
    fallbacks: Vec<[FontData; 2]>,
    /// Whether the bundled font lacks any character of the text.
    pub(super) is_needed: bool,
}

impl SvgFonts {
    /// Chooses the fonts, and gives the edits that make the document use them.
    pub(super) fn choose(&mut self, document: &Document<'_>, fonts: &mut Fonts) -> Vec<Edit> {
        let elements = document.descendants().filter(|node| node.has_tag_name("text"));
        elements.filter_map(|element| self.set(element, fonts)).flatten().collect()
    }

    fn set(&mut self, element: Node<'_, '_>, fonts: &mut Fonts) -> Option<Vec<Edit>> {
        let is_drawn = |parent: Node<'_, '_>| {
            matches!(parent.tag_name().name(), "text" | "tspan" | "textPath" | "a")
        };
        let pieces =
            element.descendants().filter(|it| it.is_text() && it.parent().is_some_and(is_drawn));
        let pieces: Vec<_> = pieces.collect();
        let whole: String = pieces.iter().map(|&piece| text_of(piece)).collect();
        if whole.is_ascii() {
            return None;
        }
        let chosen = font_runs(fonts, &whole, &TextStyle::default())?;
        self.is_needed = true;
        // resvg shapes all left-to-right text of a line by the rules of its first script, and the
        // scripts of South and Southeast Asia need their own.
        let has_own_rules = |it| matches!(it, '\u{900}'..='\u{109f}' | '\u{1780}'..='\u{17ff}');
        let must_separate = chosen.len() > 1 && whole.contains(has_own_rules);
        let chosen: Vec<FontData> = chosen.into_iter().filter_map(|(_, font)| font).collect();
        chosen.first()?;
        let markup = match fonts.faces_with_all(&whole, &chosen).filter(|_| !must_separate) {
            Some(faces) => {
                let style = self.family(faces);
                pieces.iter().map(|&piece| span(&style, "", &text_of(piece))).collect()
            }
            None => self.separate_runs(element, &pieces, fonts),
        };
        Some(
            pieces
                .into_iter()
                .zip(markup)
                .filter_map(|(piece, it)| Some((source_range(piece)?, it)))
                .collect(),
        )
    }

    /// The markup for each piece of an element, with each run in it positioned after the one before.
    fn separate_runs(
        &mut self,
        element: Node<'_, '_>,
        pieces: &[Node<'_, '_>],
        fonts: &mut Fonts,
    ) -> Vec<String> {
        let style = TextStyle::new(100.0);
        let (mut baseline, mut nodes) = (Baseline::default(), element.descendants());
        let mut all = Vec::new();
        let starts_line = |piece: &Node<'_, '_>| {
            piece.prev_sibling().is_none() && piece.parent().is_some_and(|it| it.has_attribute("x"))
        };
        for line in pieces.chunk_by(|_, next| !starts_line(next)) {
            // Each run would be anchored by itself, so the line is moved as a whole instead.
            let text: String = line.iter().map(|&piece| text_of(piece)).collect();
            let text = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
            let ems = TextLayout::new(text).measure(fonts, &style, None).width / 100.0;
            let mut shift = Some(-ems * anchor(line[0])).filter(|shift| *shift != 0.0);
            for &piece in line {
                nodes
                    .by_ref()
                    .take_while(|node| *node != piece)
                    .for_each(|node| baseline.follow(node));
                let (text, mut markup) = (text_of(piece), String::new());
                for (range, font) in
                    font_runs(fonts, &text, &style).unwrap_or(vec![(0..text.len(), None)])
                {
                    let run = &text[range];
                    let family = font.map(|font| {
                        let bold =
                            font_runs(fonts, run, &style.clone().bold()).into_iter().flatten();
                        let bold = bold.filter_map(|(_, font)| font).next();
                        self.family([font.clone(), bold.unwrap_or(font)])
                    });
                    let mut place = baseline.attributes();
                    if let Some(shift) = shift.take_if(|_| !run.trim().is_empty()) {
                        _ = write!(place, " dx='{shift}em'");
                    }
                    markup += &span(
                        &format!("text-anchor:start;{}", family.unwrap_or_default()),
                        &place,
                        run,
                    );
                }
                all.push(markup);
            }
        }
        all
    }

    /// The CSS that selects these faces.
    fn family(&mut self, faces: [FontData; 2]) -> String {
        let index = self.fallbacks.iter().position(|known| *known == faces).unwrap_or_else(|| {
            self.fallbacks.push(faces);
            self.fallbacks.len() - 1
        });
        format!("font-family:{FAMILY_PREFIX}{index}")
    }
}

/// The height that text has reached within its element: the last `y`, and each `dy` since.
#[derive(Default)]
struct Baseline {
    y: (f64, String),
    dy: (f64, String),
}

impl Baseline {
    fn follow(&mut self, node: Node<'_, '_>) {
        let length = |name| {
            let first = node.attribute(name)?.trim().split([' ', ',']).next()?;
            let number = first.trim_end_matches(|it: char| it.is_ascii_alphabetic() || it == '%');
            Some((number.parse::<f64>().ok()?, first[number.len()..].to_owned()))
        };
        if let Some(y) = length("y") {
            *self = Self { y, ..Self::default() };
        }
        if let Some((dy, unit)) = length("dy").filter(|(dy, _)| *dy != 0.0) {
            self.dy = (self.dy.0 + dy, unit);
        }
    }

    fn attributes(&self) -> String {
        format!(" y='{}{}' dy='{}{}'", self.y.0, self.y.1, self.dy.0, self.dy.1)
    }
}

/// How much of a line lies before its anchor.
fn anchor(piece: Node<'_, '_>) -> f64 {
    let anchor = piece.ancestors().find_map(|node| {
        let mut styles = DeclarationTokenizer::from(node.attribute("style").unwrap_or_default());
        styles
            .find(|it| it.name == "text-anchor")
            .map(|it| it.value)
            .or(node.attribute("text-anchor"))
    });
    match anchor {
        Some("middle") => 0.5,
        Some("end") => 1.0,
        _ => 0.0,
    }
}

fn text_of(piece: Node<'_, '_>) -> String {
    piece.text().unwrap_or_default().replace(['\n', '\r'], " ")
}

fn span(style: &str, attributes: &str, text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<tspan style='{style}'{attributes}>{text}</tspan>")
}

/// Where a piece of text is written. Its own range covers only its first part if it is joined from
/// text and CDATA, and lies in the DOCTYPE if it comes from an entity.
fn source_range(piece: Node<'_, '_>) -> Option<Range<usize>> {
    let (source, parent) = (piece.document().input_text(), piece.parent()?.range());
    let start = match piece.prev_sibling() {
        Some(previous) => previous.range().end,
        None if parent.contains(&piece.range().start) => piece.range().start,
        None => parent.start + source[parent.clone()].find('>')? + 1,
    };
    let end = match piece.next_sibling() {
        Some(next) => next.range().start,
        None => source[..parent.end].rfind('<')?,
    };
    (parent.contains(&start) && start <= end).then_some(start..end)
}

/// The keys count through the bundled faces, and then through those of the fallbacks.
impl FontResolver for SvgFonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let (bold, italic) = (font.weight() >= 600, font.style() != FontStyle::Normal);
        let fallback = match font.families().first() {
            Some(FontFamily::Named(name)) => name.strip_prefix(FAMILY_PREFIX),
            _ => None,
        };
        let regular = match fallback.and_then(|index| index.parse::<u16>().ok()) {
            Some(index) => BUNDLED_FACES.len() as u64 + 2 * u64::from(index),
            None => 2 * u64::from(italic),
        };
        Some(FontKey(regular + u64::from(bold)))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(key): FontKey) -> Option<usvg::FontData> {
        if let Some(face) = BUNDLED_FACES.get(key as usize) {
            return Some(usvg::FontData::new(*face, 0));
        }
        let face = self.fallbacks.as_flattened().get(key as usize - BUNDLED_FACES.len())?;
        Some(usvg::FontData::new(face.data.clone(), face.index))
    }
}
