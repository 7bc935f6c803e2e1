//! The sequence. Its `steps` hold actions, so the document keeps them beside `on` and not among the properties.

use std::time::Duration;

use temblor::{Sequence, SequencePlayer};

use super::effects::{FAMILY, finishing};
use crate::Catalog;
use crate::describe::codec::milliseconds;
use crate::describe::{Description, Record};

/// The one type of node that has `steps`.
pub(crate) const SEQUENCE: &str = "sequence";

pub(super) fn register(catalog: &mut Catalog) {
    let position = Record::new(Duration::default).member(
        "position_ms",
        "The time since its start.",
        milliseconds(),
        at!(),
    );
    let help = "Takes its `steps`: actions, waits and hit-stops, in series and together.";
    let sequence =
        Description::new(SEQUENCE, help, || SequencePlayer::new(Sequence::new()).stopped())
            .family(FAMILY)
            .declared()
            .still(|player| player.set_running(false))
            .action("play", "Starts it from its first step.", SequencePlayer::play)
            .action("enable", "Starts it, unless it is playing.", |player| player.set_running(true))
            .action("disable", "Cancels it, and stops its effects.", SequencePlayer::stop)
            .action("toggle", "Cancels it if it is playing, and starts it if not.", |player| {
                player.set_running(!player.is_running());
            })
            .action("pause", "Holds it and its effects where they are.", SequencePlayer::pause)
            .action("resume", "Lets it go on.", SequencePlayer::resume)
            .action("reverse", "Turns it round, from where it is.", SequencePlayer::reverse)
            .action("skip", "Jumps to its end, doing the actions on the way.", SequencePlayer::skip)
            .action_with("seek", "Jumps to a time.", position, |ui, player, position| {
                ui[player].seek(position);
            });
    catalog.register(finishing(sequence));
}
