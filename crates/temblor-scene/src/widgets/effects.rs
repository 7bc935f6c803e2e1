//! The decorators other than the shaker, and what every effect has.

use std::time::Duration;

use temblor::{
    AmplitudeModifier, Effect, Emits, Envelope, FinishReason, Finished, Flash, Player, Pulse,
    Repeat, Retrigger, Tick, Timer, Widget,
};

use crate::describe::codec::{
    choice, easing, flag, fraction, milliseconds, number, text, theme_color, whole,
};
use crate::describe::{Codec, Description, Member, Record};
use crate::{Catalog, Properties};

pub(super) const FAMILY: &str = "Motion";

pub(super) fn register(catalog: &mut Catalog) {
    let flash = Description::new("flash", "Tints its parent for an instant.", Flash::new)
        .member(
            "color",
            "The colour.",
            theme_color(),
            at!(settings() | settings_mut(), effect.color),
        )
        .member(
            "strength",
            "How much it covers at its strongest.",
            fraction(),
            at!(settings() | settings_mut(), effect.strength),
        )
        .member(
            "envelope",
            "How that changes over a round.",
            envelope().or(modifier()),
            at!(settings() | settings_mut(), effect.envelope),
        );
    catalog.register(player(flash, (|flash| flash, |flash| flash)));

    let pulse = Description::new("pulse", "Swells its parent and lets it back.", Pulse::new)
        .member(
            "zoom",
            "The growth: 0.1 is a tenth larger.",
            number(-1.0..=10.0),
            at!(settings() | settings_mut(), effect.zoom),
        );
    catalog.register(player(pulse, (|pulse| pulse, |pulse| pulse)));

    catalog.register(timer());
}

/// Adds what comes from the widget's [`Player`].
pub(super) fn player<W: Widget + Emits<Finished>, E: Effect>(
    description: Description<W>,
    (get, get_mut): Member<W, Player<E>>,
) -> Description<W> {
    // Each of these is a field of the settings.
    macro_rules! with_settings {
        ($($name:literal, $help:literal, $codec:expr, $field:ident;)+) => {
            description$(.property(
                $name,
                $help,
                $codec,
                move |widget| get(widget).settings().$field.clone(),
                move |widget, value| get_mut(widget).settings_mut().$field = value,
            ))+
        };
    }
    let retrigger = choice(Retrigger::ALL.map(|policy| (policy.name(), policy)));
    let mut description = with_settings! {
        "duration_ms", "The length of one round.", milliseconds(), duration;
        "delay_ms", "The wait before the first round.", milliseconds(), delay;
        "repeat", "How many rounds it plays.", repeat(), repeat;
        "retrigger", "What starting it does while it plays.", retrigger, retrigger;
        "announcement", "What screen readers say when it starts.", text().optional(), announcement;
        "cue_color", "The outline that replaces it under reduced motion.", theme_color(), cue_color;
    }
    .property(
        "enabled",
        "Whether it is playing. With `true` it starts with the scene.",
        flag(),
        move |widget| get(widget).is_enabled(),
        move |widget, enabled| get_mut(widget).set_enabled(enabled),
    )
    .is_value()
    .still(move |widget| get_mut(widget).set_enabled(false));

    type Act<E> = fn(&mut Player<E>);
    let actions: [(_, _, Act<E>); 6] = [
        ("play", "Starts it, or follows `retrigger` if it is playing.", Player::trigger),
        ("enable", "Starts it, unless it is playing.", |player| player.set_enabled(true)),
        ("disable", "Stops it at once.", |player| player.set_enabled(false)),
        ("toggle", "Stops it if it is playing, and starts it if not.", |player| {
            player.set_enabled(!player.is_enabled())
        }),
        ("pause", "Holds it where it is.", Player::pause),
        ("resume", "Lets it go on.", Player::resume),
    ];
    for (name, help, run) in actions {
        description = description.action(name, help, move |widget| run(get_mut(widget)));
    }
    let length = Record::new(|| Duration::from_millis(300)).member(
        "duration_ms",
        "How long that takes.",
        milliseconds(),
        at!(),
    );
    finishing(description.family(FAMILY).action_with(
        "fade_out",
        "Weakens it to nothing, and then stops it.",
        length,
        move |ui, widget, length| get_mut(&mut ui[widget]).fade_out(length),
    ))
}

/// Adds the events of something that plays to an end.
pub(super) fn finishing<W: Emits<Finished>>(description: Description<W>) -> Description<W> {
    description
        .event_with("finished", "It ended, for whatever reason.", |finished: &Finished| {
            Some(Properties::from([("reason".to_owned(), finished.reason.name().into())]))
        })
        .event_with("completed", "It played to its end.", |finished: &Finished| {
            (finished.reason == FinishReason::Completed).then(Properties::new)
        })
        .untraced()
}

pub(super) fn repeat() -> Codec<Repeat> {
    variant!(whole(0..=1_000_000), Repeat::Times).or(choice([("forever", Repeat::Forever)]))
}

/// CanTK's envelopes, by its codes.
pub(super) fn modifier() -> Codec<Envelope> {
    let codes = AmplitudeModifier::ALL.map(|modifier| (modifier.code(), modifier));
    variant!(
        choice(codes.into_iter().chain([("", AmplitudeModifier::Constant)])),
        Envelope::Modifier
    )
}

/// The other envelopes.
pub(super) fn envelope() -> Codec<Envelope> {
    let ramps = Record::new(<(Duration, Duration)>::default)
        .member(
            "attack_ms",
            "The time to rise.",
            milliseconds(),
            (|ramps| &ramps.0, |ramps| &mut ramps.0),
        )
        .member(
            "decay_ms",
            "The time to fall, at the end of the round.",
            milliseconds(),
            (|ramps| &ramps.1, |ramps| &mut ramps.1),
        )
        .codec()
        .map(
            |(attack, decay)| Envelope::AttackSustainDecay { attack, decay },
            |envelope| match *envelope {
                Envelope::AttackSustainDecay { attack, decay } => Some((attack, decay)),
                _ => None,
            },
        );
    let sustained =
        milliseconds().under("hold_after_ms", "The time to rise, once for all rounds.").map(
            |attack| Envelope::Sustained { attack },
            |envelope| match *envelope {
                Envelope::Sustained { attack } => Some(attack),
                _ => None,
            },
        );
    ramps
        .or(variant!(easing().under("fade_in", "The curve that it rises along."), Envelope::FadeIn))
        .or(variant!(
            easing().under("fade_out", "The curve that it falls along."),
            Envelope::FadeOut
        ))
        .or(sustained)
}

fn timer() -> Description<Timer> {
    // A timer's period is set when it is made, so each of these makes another.
    fn remake(timer: &mut Timer, period: Duration, repeats: bool) {
        let made = if repeats { Timer::every(period) } else { Timer::after(period) };
        *timer = if timer.is_running() { made } else { made.stopped() };
    }
    let run = |timer: &mut Timer, on| if on { timer.start() } else { timer.stop() };
    Description::new("timer", "Ticks after a while, once or again and again.", || {
        Timer::after(Duration::from_secs(1))
    })
    .family(FAMILY)
    .property(
        "period_ms",
        "The time until it ticks.",
        milliseconds(),
        Timer::period,
        |timer, period| remake(timer, period, timer.repeats()),
    )
    .property(
        "repeats",
        "Whether it ticks more than once.",
        flag(),
        Timer::repeats,
        |timer, repeats| remake(timer, timer.period(), repeats),
    )
    .property("enabled", "Whether it is counting.", flag(), Timer::is_running, run)
    .is_value()
    .still(Timer::stop)
    .event::<Tick>("tick", "Its time has come.")
    .action("enable", "Starts it counting from now.", Timer::start)
    .action("disable", "Stops it.", Timer::stop)
    .action("toggle", "Stops it if it is counting, and starts it if not.", move |timer| {
        run(timer, !timer.is_running())
    })
}
