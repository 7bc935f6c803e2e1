//! Effects on words, markup and the typewriter.

mod effects;
mod markup;
mod pictures;
mod typewriter;

use std::time::Duration;

use temblor::Wake;
use temblor::prelude::*;
use temblor::testing::Harness;

use crate::laws::{Case, laws};
use crate::stage::ms;

const CASES: &[Case] = &[
    (
        |_| {
            Label::from_markup(parse("Stand still, and <shake>run</shake> <pulse>now</pulse>"))
                .into()
        },
        &[],
    ),
    (|_| Label::new("Typed out, slowly.").with_children(Typewriter::new()).into(), &[]),
];

// Words that move go on moving, so the laws that compare pictures at rest do not apply to them.
laws!(
    CASES,
    it_recovers_from_having_no_size,
    a_skin_covers_it_whole,
    lengths_that_make_no_sense_do_not_break_it,
    it_survives_the_monkey_in_both_directions
);

/// One tag of each effect, and each of the shaker's waveforms.
fn every_effect() -> impl Iterator<Item = String> {
    let waveforms = Waveform::all().map(|it| format!("shake waveform={} frequency=3", it.name()));
    let others = ["shake", "wave", "pulse", "glow", "rainbow", "pulse as_one angle=8"];
    others.map(str::to_owned).into_iter().chain(waveforms)
}

/// A line whose middle word has the effect of `tag`.
fn line_with(tag: &str) -> String {
    let name = tag.split(' ').next().unwrap();
    format!("Keep   <{tag}>moving</{name}>   on")
}

fn parse(source: &str) -> Markup {
    Markup::parse(source).unwrap()
}

/// What was emitted, and at how many milliseconds.
type Log = Vec<(u128, String)>;

fn show(label: Label) -> (Harness<Log>, Handle<Label>) {
    let mut ui = Ui::new();
    let label = ui.add(ui.root(), label.font_size(20.0).margin(10.0));
    let mut app = App::new(ui, Log::new());
    app.on_any(|ui, log, _, _: &temblor::Started| {
        log.push((ui.real_time().as_millis(), "started".into()))
    });
    app.on_any(|ui, log, _, end: &Finished| {
        log.push((ui.real_time().as_millis(), end.reason.to_string()))
    });
    (Harness::new(app, (240, 80)), label)
}

fn show_markup(source: &str) -> (Harness<Log>, Handle<Label>) {
    show(Label::from_markup(parse(source)))
}

/// The picture of a label with this text and no effects.
fn still(text: &str) -> Bitmap {
    show(Label::new(text)).0.screenshot()
}

#[track_caller]
fn assert_log(screen: &Harness<Log>, wanted: &[(u128, &str)]) {
    let log: Vec<_> = screen.state().iter().map(|(time, what)| (*time, what.as_str())).collect();
    assert_eq!(log, wanted);
}

/// Plays for a second at so many frames a second.
fn play_at(screen: &mut Harness<Log>, rate: u32) {
    let start = screen.now();
    for frame in 1..=rate {
        screen.advance(start + Duration::from_secs(1) * frame / rate - screen.now());
    }
}

/// The columns of pixels in which two pictures differ.
fn changed_columns(one: &Bitmap, other: &Bitmap) -> Vec<u32> {
    let differs = |x: u32| (0..one.height()).any(|y| one.color_at(x, y) != other.color_at(x, y));
    (0..one.width()).filter(|&x| differs(x)).collect()
}
