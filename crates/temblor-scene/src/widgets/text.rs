//! Text to read.

use temblor::paint::text::Span;
use temblor::{Emits, Label, LabelWords, LetterTyped, LinkClicked, ThemeColor, Typewriter};

use super::effects::{self, finishing};
use super::last_heard;
use crate::describe::codec::{
    flag, font_family, font_size, font_weight, list, markup, text, theme_color,
};
use crate::describe::{Description, Record};
use crate::{Catalog, Mode};

const FAMILY: &str = "Text";

pub(super) fn register(catalog: &mut Catalog) {
    catalog.register(label());
    catalog.register(typewriter());
}

fn label() -> Description<Label> {
    let run = Record::new(|| Run { text: String::new(), span: Span::new(0..0) })
        .member("text", "Its text.", text(), at!(text))
        .required()
        .member("color", "Its colour.", theme_color().optional(), at!(span.color))
        .member(
            "background",
            "The colour behind it.",
            theme_color().optional(),
            at!(span.background),
        )
        .member("font_family", "Its font.", font_family().optional(), at!(span.family))
        .member("font_size", "Its size.", font_size().optional(), at!(span.size))
        .member("weight", "Its weight.", font_weight().optional(), at!(span.weight))
        .member("italic", "Whether it slants.", flag().optional(), at!(span.italic))
        .member("underline", "Whether a line runs under it.", flag(), at!(span.underline))
        .member("strike", "Whether a line runs through it.", flag(), at!(span.strike));
    let label = Description::new("label", "Text to read.", || Label::new(""))
        .family(FAMILY)
        .declared()
        .property(
            "spans",
            "The text in parts, each with a look of its own.",
            list(run.codec()).optional(),
            runs,
            set_runs,
        )
        .instead_of("text")
        .after("text")
        .property(
            "markup",
            "The text with tags, such as `<b>`, `<link=help>` and `<shake>`.",
            markup().optional(),
            |label| label.markup().cloned(),
            |label, markup| label.set_markup(markup.unwrap_or_default()),
        )
        .instead_of("text")
        .instead_of("spans")
        .after("spans")
        .when_added(|ui, label, mode| {
            if mode == Mode::Inert && ui[label].markup().is_some() {
                ui.set_subtree_paused(label, true);
            }
        })
        .sample("text", "Label");
    finishing(with_links(label))
}

fn typewriter() -> Description<Typewriter> {
    let help = "Types out the text of the label that it is in, and each new text of that label.";
    let typewriter = Description::new("typewriter", help, Typewriter::new)
        .family(effects::FAMILY)
        .declared()
        .still(|typewriter| typewriter.set_enabled(false))
        .event::<LetterTyped>("letter", "It showed one more grapheme.")
        .untraced()
        .action("play", "Types the text again from its start.", Typewriter::restart)
        .action("skip", "Shows the rest of the text at once.", Typewriter::skip)
        .action("pause", "Holds it where it is.", Typewriter::pause)
        .action("resume", "Lets it go on.", Typewriter::resume);
    finishing(typewriter)
}

/// Adds the event of a link in the widget's text.
pub(super) fn with_links<W: Emits<LinkClicked>>(description: Description<W>) -> Description<W> {
    description.input_with("link", "The user followed a link in its text.", |link: &LinkClicked| {
        last_heard::detail("url", &link.url)
    })
}

/// A piece of a label's text. The span's range is not used.
struct Run {
    text: String,
    span: Span<ThemeColor>,
}

fn set_runs(label: &mut Label, runs: Option<Vec<Run>>) {
    let (mut text, mut spans) = (String::new(), Vec::new());
    for Run { text: piece, mut span } in runs.into_iter().flatten() {
        span.range = text.len()..text.len() + piece.len();
        text += &piece;
        spans.push(span);
    }
    label.set_text(text);
    label.set_spans(spans);
}

/// The text cut at each end of a span, with the look that the spans over each piece add up to.
fn runs(label: &Label) -> Option<Vec<Run>> {
    let (text, spans) = (label.text(), label.spans());
    spans.first()?;
    let ends = spans.iter().flat_map(|span| [span.range.start, span.range.end]);
    let mut cuts: Vec<usize> =
        ends.map(|end| text.floor_char_boundary(end)).chain([0, text.len()]).collect();
    cuts.sort_unstable();
    cuts.dedup();
    let run = |cut: &[usize]| {
        let mut sum = Span::new(0..0);
        for span in spans.iter().filter(|span| span.range.contains(&(cut[1] - 1))).cloned() {
            (sum.color, sum.family) = (span.color.or(sum.color), span.family.or(sum.family.take()));
            (sum.size, sum.weight) = (span.size.or(sum.size), span.weight.or(sum.weight));
            sum.background = span.background.or(sum.background);
            sum.italic = span.italic.or(sum.italic);
            (sum.underline, sum.strike) =
                (sum.underline || span.underline, sum.strike || span.strike);
        }
        Run { text: text[cut[0]..cut[1]].to_owned(), span: sum }
    };
    Some(cuts.windows(2).map(run).collect())
}
