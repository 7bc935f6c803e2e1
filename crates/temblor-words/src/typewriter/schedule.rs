//! When each grapheme of a text appears.

use std::ops::Range;
use std::time::Duration;

use unicode_segmentation::UnicodeSegmentation;

/// How fast a typewriter goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pace {
    /// Graphemes in a second.
    pub(super) speed: f64,
    pub(super) sentence_pause: Duration,
    pub(super) clause_pause: Duration,
}

#[derive(Debug, Default)]
pub(super) struct Schedule {
    /// Each grapheme, with the time at which it appears.
    pub(super) strokes: Vec<(Range<usize>, Duration)>,
    pub(super) length: Duration,
}

impl Schedule {
    /// `pauses` are more waits, each before the grapheme at its offset, in order.
    pub(super) fn new(text: &str, pace: Pace, pauses: &[(usize, Duration)]) -> Self {
        // A speed that is zero, negative or not a number shows the text at once.
        let step = Duration::try_from_secs_f64(pace.speed.recip()).unwrap_or_default();
        let (mut strokes, mut time, mut pauses) =
            (Vec::new(), Duration::ZERO, pauses.iter().peekable());
        // The pause that the latest punctuation asks for, and whether a space has to follow for it.
        let mut owed = (Duration::ZERO, false);
        for (start, grapheme) in text.grapheme_indices(true) {
            let is_space = grapheme.starts_with(char::is_whitespace);
            let own = pace.pause_after(grapheme);
            if own.is_none() && !grapheme.starts_with(is_closing) {
                let (pause, needs_space) = std::mem::take(&mut owed);
                time = time.saturating_add(if is_space || !needs_space {
                    pause
                } else {
                    Duration::ZERO
                });
            }
            owed = own.unwrap_or(owed);
            while let Some((_, pause)) = pauses.next_if(|it| it.0 <= start) {
                time = time.saturating_add(*pause);
            }
            time = time.saturating_add(if start == 0 { Duration::ZERO } else { step });
            strokes.push((start..start + grapheme.len(), time));
        }
        Self { strokes, length: pauses.fold(time, |time, it| time.saturating_add(it.1)) }
    }

    /// How many graphemes show after `elapsed`.
    pub(super) fn count_at(&self, elapsed: Duration) -> usize {
        self.strokes.partition_point(|stroke| stroke.1 <= elapsed)
    }
}

impl Pace {
    /// The pause that a sign asks for, and whether only before a space. That leaves `3.14` in one go.
    fn pause_after(self, grapheme: &str) -> Option<(Duration, bool)> {
        match grapheme {
            "." | "!" | "?" | "…" | "؟" | "۔" | "।" => Some((self.sentence_pause, true)),
            "。" | "！" | "？" => Some((self.sentence_pause, false)),
            "," | ";" | ":" | "–" | "،" | "؛" => Some((self.clause_pause, true)),
            "、" | "，" | "；" | "：" | "—" => Some((self.clause_pause, false)),
            _ => None,
        }
    }
}

/// Whether a sign closes a quotation or a bracket, and so comes before the pause.
fn is_closing(sign: char) -> bool {
    "\"'”’»«)]」』）".contains(sign)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_follows_the_last_sign_and_its_quotation_mark_but_not_a_decimal_point() {
        let ms = Duration::from_millis;
        let pace = Pace { speed: 1000.0, sentence_pause: ms(100), clause_pause: ms(10) };
        let schedule = Schedule::new("1.5, a?!\" b。c.", pace, &[(1, ms(1000)), (99, ms(5))]);
        let times: Vec<_> = schedule.strokes.iter().map(|it| it.1.as_millis()).collect();
        let wanted =
            [0, 1001, 1002, 1003, 1014, 1015, 1016, 1017, 1018, 1119, 1120, 1121, 1222, 1223];
        assert_eq!((times, schedule.length), (wanted.to_vec(), ms(1228)));
    }
}
