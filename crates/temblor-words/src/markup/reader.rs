//! What each tag means.

use temblor_core::ColorRole;
use temblor_core::paint::text::Span;
use temblor_shake::Waveform;
use temblor_widgets::{Icon, InlinePicture, TextLink};

use super::tag::{Tag, quoted, unescape};
use super::{Markup, MarkupError};
use crate::WordEffect;

const TAGS: &str =
    "shake, wave, pulse, glow, rainbow, b, i, u, s, code, mark, color, size, link, icon and pause";

pub(super) fn read(source: &str) -> Result<Markup, MarkupError> {
    let mut reader = Reader::default();
    let fault =
        |at: usize, cause| MarkupError { cause, position: source[..at].chars().count() + 1 };
    let mut rest = source;
    while let Some(start) = tag_start(rest) {
        reader.markup.text += &unescape(&rest[..start]);
        let at = source.len() - rest.len() + start;
        rest = reader.take_tag(&rest[start + 1..], at).map_err(|cause| fault(at, cause))?;
    }
    if let Some(Open { name, at, .. }) = reader.open.pop() {
        return Err(fault(at, format!("`<{name}>` has no `</{name}>` to close it")));
    }
    reader.markup.text += &unescape(rest);
    Ok(Markup { source: source.to_owned(), ..reader.markup })
}

/// Where the next tag starts. A `<` that no name follows, as in `a < b`, stands for itself.
fn tag_start(text: &str) -> Option<usize> {
    let starts_name = |it: char| it.is_ascii_alphabetic() || it == '/';
    text.match_indices('<').map(|(at, _)| at).find(|at| text[at + 1..].starts_with(starts_name))
}

#[derive(Default)]
struct Reader<'a> {
    markup: Markup,
    open: Vec<Open<'a>>,
    count: usize,
}

/// A tag that has yet to be closed.
struct Open<'a> {
    name: &'a str,
    /// Its offset in the source.
    at: usize,
    made: Made,
}

/// What a tag has added to the markup, by its index. The closing tag sets where that ends.
#[derive(Clone, Copy)]
enum Made {
    Span(usize),
    Link(usize),
    Effect(usize),
}

impl<'a> Reader<'a> {
    /// Acts on the tag that `inside` starts in, and gives the text after it.
    fn take_tag(&mut self, inside: &'a str, at: usize) -> Result<&'a str, String> {
        let closing = inside.strip_prefix('/');
        let (mut tag, rest) = Tag::read(closing.unwrap_or(inside))?;
        if closing.is_some() {
            self.close(tag.name)?;
        } else {
            self.count += 1;
            let made = self.start(&mut tag)?;
            self.open.extend(made.map(|made| Open { name: tag.name, at, made }));
        }
        tag.finish()?;
        if self.count > Markup::MOST_TAGS {
            return Err(format!("there are too many tags; the limit is {}", Markup::MOST_TAGS));
        }
        if self.open.len() > Markup::DEEPEST {
            return Err(format!(
                "too many tags are open at once; the limit is {}",
                Markup::DEEPEST
            ));
        }
        Ok(rest)
    }

    /// Adds what a tag stands for. It gives `None` for a tag that needs no closing.
    fn start(&mut self, tag: &mut Tag) -> Result<Option<Made>, String> {
        let Markup { text, spans, links, pictures, effects, pauses, .. } = &mut self.markup;
        let here = text.len()..text.len();
        if let Some(effect) = effect_of(tag)? {
            effects.push((here, effect));
            return Ok(Some(Made::Effect(effects.len() - 1)));
        }
        let span = Span::new(here.clone());
        spans.push(match tag.name {
            "b" => span.bold(),
            "i" => span.italic(),
            "u" => span.underline(),
            "s" => span.strike(),
            "code" => span.family("monospace"),
            "mark" => span.background(ColorRole::Highlight),
            "color" => span.color(tag.own("danger")?.color()?),
            "size" => span.size(tag.own("20")?.number(1.0..=2000.0)?),
            "link" if self.open.iter().any(|open| open.name == "link") => {
                return Err("a `<link>` is inside another".to_owned());
            }
            "link" => {
                links.push(TextLink { range: here, url: tag.own("\"help\"")?.text() });
                return Ok(Some(Made::Link(links.len() - 1)));
            }
            "icon" => {
                let icon =
                    tag.own("play")?.choice(Icon::BUILT_IN, |it| it.name().unwrap_or_default())?;
                let name = tag.take("name").map(|it| it.text()).unwrap_or_default();
                pictures.push(InlinePicture { offset: here.start, name, image: icon.into() });
                text.push_str(InlinePicture::MARK);
                return Ok(None);
            }
            "pause" => {
                pauses.push((here.start, tag.own("500")?.milliseconds()?));
                return Ok(None);
            }
            name => return Err(format!("there is no tag {}; the tags are {TAGS}", quoted(name))),
        });
        Ok(Some(Made::Span(spans.len() - 1)))
    }

    fn close(&mut self, name: &str) -> Result<(), String> {
        let closing = || quoted(&format!("</{name}>"));
        let open = self.open.pop().ok_or_else(|| format!("{} closes no tag", closing()))?;
        if open.name != name {
            return Err(format!("{} comes where `</{}>` is due", closing(), open.name));
        }
        let range = match open.made {
            Made::Span(index) => &mut self.markup.spans[index].range,
            Made::Link(index) => &mut self.markup.links[index].range,
            Made::Effect(index) => &mut self.markup.effects[index].0,
        };
        range.end = self.markup.text.len();
        Ok(())
    }
}

/// The effect that a tag names, if it names one.
fn effect_of(tag: &mut Tag) -> Result<Option<WordEffect>, String> {
    let mut effect = match tag.name {
        "shake" => WordEffect::shake(),
        "wave" => WordEffect::wave(),
        "pulse" => WordEffect::pulse(),
        "glow" => WordEffect::glow(ColorRole::AccentText),
        "rainbow" => WordEffect::rainbow(),
        _ => return Ok(None),
    };
    let [both, x, y] = ["amplitude", "x", "y"]
        .map(|key| tag.take(key).map(|it| it.number(-200.0..=200.0)).transpose());
    let (both, x, y) = (both?, x?, y?);
    if both.or(x).or(y).is_some() {
        // A shake goes both ways, and the others go up and down.
        let across = both.filter(|_| tag.name == "shake");
        effect =
            effect.amplitude(x.or(across).unwrap_or(0.0), y.or(both.map(|it| -it)).unwrap_or(0.0));
    }
    type Set = fn(WordEffect, f64) -> WordEffect;
    let numbers: [(_, _, Set); 5] = [
        ("angle", -360.0..=360.0, WordEffect::angle),
        ("zoom", -4.0..=4.0, WordEffect::zoom),
        ("frequency", 0.0..=120.0, WordEffect::frequency),
        ("stagger", -1.0..=1.0, WordEffect::stagger),
        ("seed", 0.0..=1e9, |effect, seed| effect.seed(seed as u64)),
    ];
    for (key, range, set) in numbers {
        if let Some(setting) = tag.take(key) {
            effect = set(effect, setting.number(range)?);
        }
    }
    if let Some(setting) = tag.take("waveform") {
        effect = effect.waveform(setting.choice(&Waveform::all(), |it| it.name())?);
    }
    if let Some(setting) = tag.take("color") {
        effect = effect.color(setting.color()?);
    }
    if let Some(setting) = tag.take("delay_ms") {
        effect = effect.delay(setting.milliseconds()?);
    }
    if let Some(setting) = tag.take("duration_ms") {
        effect = effect.duration(setting.milliseconds()?);
    }
    if let Some(setting) = tag.take("as_one") {
        effect = setting.flag().map(|()| effect.as_one())?;
    }
    Ok(Some(effect))
}
