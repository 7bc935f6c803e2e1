//! Text with tags.

mod reader;
mod tag;

use std::fmt;
use std::ops::Range;
use std::str::FromStr;
use std::time::Duration;

use temblor_core::ThemeColor;
use temblor_core::paint::text::Span;
use temblor_widgets::{InlinePicture, TextLink};

use crate::WordEffect;

/// The characters that have a meaning in markup, and how each is written to stand for itself.
const ESCAPES: [(&str, &str); 4] = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;")];

/// Text with tags for its looks, links, icons, effects and pauses, which has been read and found good.
///
/// Only [`parse`](Self::parse) and [`markup!`](crate::markup!) read tags. A string that is converted with
/// `into` stays as it is, whatever it holds.
///
/// ```
/// # use temblor::prelude::*;
/// let line = Markup::parse("Stand <b>quite</b> still, and <shake>run</shake>")?;
/// assert_eq!(line.text(), "Stand quite still, and run");
/// assert_eq!(Markup::from("<shake>").text(), "<shake>");
/// # Ok::<(), MarkupError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markup {
    source: String,
    text: String,
    pub(crate) spans: Vec<Span<ThemeColor>>,
    pub(crate) links: Vec<TextLink>,
    pub(crate) pictures: Vec<InlinePicture>,
    pub(crate) effects: Vec<(Range<usize>, WordEffect)>,
    /// Where a typewriter waits, and for how long, in order.
    pub(crate) pauses: Vec<(usize, Duration)>,
}

/// Why some markup could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}, at character {position}")]
#[non_exhaustive]
pub struct MarkupError {
    /// What is wrong, in words.
    pub cause: String,
    /// Where the tag at fault starts, in characters from 1.
    pub position: usize,
}

impl Markup {
    /// The most tags that one text may open.
    const MOST_TAGS: usize = 2000;
    /// The most tags that may be open at once.
    const DEEPEST: usize = 16;

    /// Reads text with tags.
    pub fn parse(source: &str) -> Result<Self, MarkupError> {
        reader::read(source)
    }

    /// Writes data so that it stays text inside markup, or inside a quoted value of a tag.
    pub fn escape(data: &str) -> String {
        ESCAPES.iter().fold(data.to_owned(), |text, (sign, escape)| text.replace(sign, escape))
    }

    /// The text without its tags. An icon is a U+FFFC.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text with its tags.
    pub fn source(&self) -> &str {
        &self.source
    }
}

/// Formats and reads [`Markup`], with each argument [escaped](Markup::escape) so that it stays text.
///
/// A variable cannot be named inside the braces, where it would not be escaped.
///
/// ```
/// # use temblor::prelude::*;
/// let name = "<wave>Bob";
/// let line = markup!("<b>{}</b> is <shake>afraid</shake>", name)?;
/// assert_eq!(line.text(), "<wave>Bob is afraid");
/// # Ok::<(), MarkupError>(())
/// ```
#[macro_export]
macro_rules! markup {
    ($template:literal $(, $data:expr)* $(,)?) => {
        // A format string that comes from `concat!` captures no variables.
        $crate::Markup::parse(&::std::format!(
            ::std::concat!($template)
            $(, $crate::Markup::escape(&::std::string::ToString::to_string(&$data)))*
        ))
    };
}

/// Plain text. It is never read for tags.
impl From<&str> for Markup {
    fn from(text: &str) -> Self {
        Self { source: Self::escape(text), text: text.to_owned(), ..Self::default() }
    }
}

/// Plain text. It is never read for tags.
impl From<String> for Markup {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl FromStr for Markup {
    type Err = MarkupError;

    fn from_str(source: &str) -> Result<Self, MarkupError> {
        Self::parse(source)
    }
}

/// The text with its tags.
impl fmt::Display for Markup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source)
    }
}
