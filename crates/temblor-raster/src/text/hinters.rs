use std::collections::VecDeque;

use skrifa::outline::HintingInstance;

use super::Strike;
use crate::cache::Fingerprint;

/// The hinters of the strikes that were drawn last. Making one costs as much as many glyphs.
#[derive(Default)]
pub(super) struct Hinters(VecDeque<(Fingerprint, Option<HintingInstance>)>);

impl Hinters {
    const MOST: usize = 8;

    pub(super) fn get(&mut self, strike: &Strike<'_>) -> Option<&HintingInstance> {
        let key = strike.fingerprint();
        let known = self.0.iter().position(|(known, _)| *known == key);
        let entry = known.and_then(|index| self.0.remove(index));
        self.0.truncate(Self::MOST - 1);
        self.0.push_front(entry.unwrap_or_else(|| (key, strike.hinter())));
        self.0[0].1.as_ref()
    }
}
