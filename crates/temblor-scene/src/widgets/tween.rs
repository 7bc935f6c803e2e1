//! The tween. Its first step is written among its own keys, and the others under `then`.

use temblor::{MotionPath, Spring, Tween, TweenStep};

use super::effects::{FAMILY, finishing};
use crate::Catalog;
use crate::describe::codec::{
    choice, degrees, easing, flag, fraction, list, milliseconds, number, point, scale, theme_color,
    vector,
};
use crate::describe::{Codec, Description, Record};

pub(super) fn register(catalog: &mut Catalog) {
    let first = |tween: &Tween| tween.settings().steps.first().cloned().unwrap_or_default();
    let set_first = |tween: &mut Tween, step| match tween.settings_mut().steps.first_mut() {
        Some(first) => *first = step,
        None => tween.settings_mut().steps.push(step),
    };
    let tween = Description::new(
        "tween",
        "Moves, scales, turns, fades or tints its parent, for good.",
        || Tween::new().stopped(),
    )
    .family(FAMILY)
    .part(step(), first, set_first)
    .property(
        "then",
        "More steps, each from where the last ended.",
        list(step().codec()),
        |tween| tween.settings().steps.iter().skip(1).cloned().collect(),
        move |tween, rest| tween.settings_mut().steps = [vec![first(tween)], rest].concat(),
    )
    .declared()
    .still(|tween| *tween = std::mem::take(tween).stopped())
    .action("play", "Starts it afresh, from where its parent is.", Tween::start)
    .action("enable", "Starts it, unless it is playing.", |tween| {
        if !tween.is_running() {
            tween.start();
        }
    })
    .action("disable", "Stops it where it is.", Tween::stop)
    .action("toggle", "Stops it if it is playing, and starts it if not.", |tween| {
        tween.set_running(!tween.is_running())
    })
    .sample("offset", [0.0, 24.0]);
    catalog.register(finishing(tween));
}

fn step() -> Record<TweenStep> {
    let path = list(point()).map(MotionPath::through, |path| Some(path.waypoints()?.to_vec()));
    let targets = Record::new(TweenStep::default)
        .member(
            "offset",
            "The distance from its place to move to.",
            vector().optional(),
            at!(offset),
        )
        .member(
            "path",
            "Such distances to move through along a smooth curve, in place of `offset`.",
            path.optional(),
            at!(path),
        )
        .member("facing_forward", "Whether it turns to follow the path.", flag(), at!(faces_path))
        .member("scale", "The scale to grow to.", scale().optional(), at!(scale))
        .member("rotation", "The angle to turn to, in degrees.", degrees().optional(), at!(degrees))
        .member("opacity", "The opacity to fade to.", fraction().optional(), at!(opacity))
        .member(
            "tint",
            "The colour to lay over it, as strongly as its alpha.",
            theme_color().optional(),
            at!(tint),
        );
    timing(targets)
}

/// Adds the keys that say when and how a step moves.
pub(super) fn timing(record: Record<TweenStep>) -> Record<TweenStep> {
    record
        .member("delay_ms", "The wait before the step.", milliseconds(), at!(delay))
        .member("duration_ms", "How long the step takes.", milliseconds(), at!(duration))
        .member("easing", "How the move is spread over that time.", easing(), at!(easing))
        .member(
            "spring",
            "A spring, in place of the duration and the easing.",
            spring().optional(),
            at!(spring),
        )
}

pub(super) fn spring() -> Codec<Spring> {
    let tuned = Record::new(|| Spring::SMOOTH)
        .member(
            "period_ms",
            "Roughly the time that it takes to arrive.",
            milliseconds(),
            at!(period),
        )
        .member(
            "damping",
            "Below 1 it swings past its rest, and above 1 it creeps.",
            number(0.05..=10.0),
            at!(damping),
        );
    choice([("smooth", Spring::SMOOTH), ("snappy", Spring::SNAPPY), ("bouncy", Spring::BOUNCY)])
        .or(tuned.codec())
}
