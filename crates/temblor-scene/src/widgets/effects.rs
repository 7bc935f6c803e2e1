//! The decorators other than the shaker, and what every effect has.

use std::time::Duration;

use temblor::{
    AmplitudeModifier, Effect, Emits, Envelope, FinishReason, Finished, Flash, Player, Pulse,
    Repeat, Retrigger, Squash, Started, Tick, Timer,
};

use crate::describe::codec::{
    choice, easing, fraction, milliseconds, number, pivot, theme_color, whole,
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

    let squash = Description::new(
        "squash",
        "Squashes and stretches its parent, and lets it back.",
        Squash::new,
    )
    .member(
        "amount",
        "The share of its height that it loses, or if negative of its width.",
        number(-0.9..=0.9),
        at!(settings() | settings_mut(), effect.amount),
    )
    .member(
        "pivot",
        "The point that stays in place, as fractions of its size.",
        pivot(),
        at!(settings() | settings_mut(), effect.pivot),
    )
    .member(
        "wobbles",
        "How many times it squashes and stretches in a round.",
        number(0.5..=20.0),
        at!(settings() | settings_mut(), effect.wobbles),
    );
    catalog.register(player(squash, (|squash| squash, |squash| squash)));

    catalog.register(timer());
}

/// Adds what comes from the widget's [`Player`].
pub(super) fn player<W: Emits<Started> + Emits<Finished>, E: Effect>(
    description: Description<W>,
    (get, get_mut): Member<W, Player<E>>,
) -> Description<W> {
    let mut description = description
        .declared_in((get, get_mut))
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
pub(super) fn finishing<W: Emits<Started> + Emits<Finished>>(
    description: Description<W>,
) -> Description<W> {
    description
        .event::<Started>("started", "Its delay is over, and it begins to show.")
        .event_with("finished", "It ended, for whatever reason.", |finished: &Finished| {
            Some(Properties::from([("reason".to_owned(), finished.reason.name().into())]))
        })
        .event_with("completed", "It played to its end.", |finished: &Finished| {
            (finished.reason == FinishReason::Completed).then(Properties::new)
        })
        .untraced()
}

scene_values! {
    Repeat => variant!(whole(0..=1_000_000), Repeat::Times).or(choice([("forever", Self::Forever)])),
    Retrigger => choice(Self::ALL.map(|policy| (policy.name(), policy))),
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
    Description::new("timer", "Ticks after a while, once or again and again.", || {
        Timer::after(Duration::from_secs(1))
    })
    .family(FAMILY)
    .declared()
    .still(Timer::stop)
    .event::<Tick>("tick", "Its time has come.")
    .action("enable", "Starts it counting from now.", Timer::start)
    .action("disable", "Stops it.", Timer::stop)
    .action("toggle", "Stops it if it is counting, and starts it if not.", |timer| {
        timer.set_running(!timer.is_running())
    })
}
