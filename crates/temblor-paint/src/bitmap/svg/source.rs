//! The text of an SVG file, and the edits that are made to it before resvg parses it.

use std::io::Read;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};
use resvg::usvg::roxmltree::{self, Document, Node, ParsingOptions};

use super::{Svg, error};
use crate::bitmap::format::GZIP_SIGNATURE;
use crate::{BitmapError, Color};

/// The most elements, pieces of text and comments in a file.
const MAX_XML_NODES: u32 = 2_000_000;

/// A range of the text, and what replaces it.
pub(super) type Edit = (Range<usize>, String);

pub(super) fn text_of(file: &[u8]) -> Result<String, BitmapError> {
    let mut unpacked = Vec::new();
    let bytes = if file.starts_with(GZIP_SIGNATURE) {
        let mut reader = flate2::read::GzDecoder::new(file).take(Svg::MAX_FILE_BYTES + 1);
        reader.read_to_end(&mut unpacked).map_err(error)?;
        &unpacked
    } else {
        file
    };
    check_length(bytes.len() as u64)?;
    let (text, encoding, has_errors) = declared_encoding(bytes).unwrap_or(UTF_8).decode(bytes);
    if has_errors {
        return Err(error(format!("its text is not valid {}", encoding.name())));
    }
    let mut text = text.trim_start().to_owned();
    check_length(entity_growth(&text))?;
    // CSS ignores case, and minifiers write this keyword in lower case. resvg knows one spelling.
    for lead in ["=\"", "='", ":", ": "] {
        text = text.replace(&format!("{lead}currentcolor"), &format!("{lead}currentColor"));
    }
    // A picture that is copied out of a web page uses this prefix without declaring it.
    if text.contains("xlink:") && !text.contains("xmlns:xlink") {
        text = text.replacen("<svg", r#"<svg xmlns:xlink="http://www.w3.org/1999/xlink""#, 1);
    }
    Ok(text)
}

fn check_length(bytes: u64) -> Result<(), BitmapError> {
    if bytes > Svg::MAX_FILE_BYTES {
        return Err(error(format!(
            "its text is over the limit of {} MiB",
            Svg::MAX_FILE_BYTES >> 20
        )));
    }
    Ok(())
}

/// The encoding that the XML declaration names.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration =
        bytes.trim_ascii_start().strip_prefix(b"<?xml")?.split(|&it| it == b'>').next();
    let (_, rest) = str::from_utf8(declaration?).ok()?.split_once("encoding")?;
    let label = rest.split(['"', '\'']).nth(1)?;
    // A declaration that can be read as ASCII is not in UTF-16, even where it says so.
    Encoding::for_label(label.as_bytes()).map(Encoding::output_encoding)
}

/// The most bytes that the entities of a DOCTYPE can add to the text.
fn entity_growth(text: &str) -> u64 {
    let values = text.split("<!ENTITY").skip(1).filter_map(|declaration| {
        let value = &declaration[declaration.find(['"', '\''])?..];
        // A value that is not closed here has another declaration inside it.
        Some(value[1..].split_once(&value[..1]).map_or(text, |(value, _)| value))
    });
    let longest = values.clone().map(str::len).max().unwrap_or(0) as u64;
    let references = |text: &str| (text.matches('&').count() - text.matches("&#").count()) as u64;
    // The parser lets one reference lead to 255 others.
    let nesting = if values.clone().any(|value| references(value) > 0) { 256 } else { 1 };
    if longest == 0 { 0 } else { longest * nesting * references(text) }
}

pub(super) fn parse_xml(text: &str) -> Result<Document<'_>, BitmapError> {
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MAX_XML_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|cause| match cause {
        roxmltree::Error::NodesLimitReached => {
            error(format!("it is over the limit of {MAX_XML_NODES} XML nodes"))
        }
        cause => error(cause),
    })
}

/// Gives the root a `color` attribute, unless it has a colour already. An attribute yields to
/// the file's own styles, which an added style sheet would override.
pub(super) fn set_color(root: Node<'_, '_>, color: Color) -> Option<Edit> {
    let range = match root.attribute_node("color") {
        Some(own) if matches!(own.value(), "currentColor" | "inherit") => own.range(),
        Some(_) => return None,
        None => {
            let tag = &root.document().input_text()[root.range()];
            let name_end = tag.find(|it: char| it.is_whitespace() || it == '>' || it == '/')?;
            root.range().start + name_end..root.range().start + name_end
        }
    };
    Some((range, format!(" color=\"{color}\"")))
}

/// The text with the edits made. One that overlaps an earlier one is left out.
pub(super) fn edited(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    for (range, replacement) in edits {
        if let Some(between) = text.get(copied..range.start) {
            result.extend([between, &replacement]);
            copied = range.end;
        }
    }
    result + &text[copied..]
}
