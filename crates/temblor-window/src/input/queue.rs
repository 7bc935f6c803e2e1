//! Keeps input in order with a paste, whose text comes later and from another thread.
//!
//! What the user does after a paste waits here for the text, so that Control+V and then Enter
//! submits what was pasted. Frames go on meanwhile, and a slow clipboard is not waited for.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Weak;
use std::time::Duration;

use temblor_core::Input;

use crate::native::Root;

/// The longest that input waits for a paste.
const PASTE_WAIT: Duration = Duration::from_millis(300);

/// How the clipboard tells the queue that a paste has started.
#[derive(Clone, Default)]
pub(crate) struct Pastes(Rc<Cell<Option<Weak<()>>>>);

impl Pastes {
    /// The paste counts as unfinished until the result is dropped.
    #[cfg(any(feature = "desktop", test))]
    pub(crate) fn start(&self) -> impl Send + use<> {
        let unfinished = std::sync::Arc::new(());
        self.0.set(Some(std::sync::Arc::downgrade(&unfinished)));
        unfinished
    }
}

#[derive(Default)]
pub(crate) struct InputQueue {
    pub pastes: Pastes,
    waiting: VecDeque<(Root, Duration, Input)>,
    paste: Weak<()>,
    wait_until: Duration,
}

impl InputQueue {
    pub(crate) fn push(&mut self, window: Root, now: Duration, input: Input) {
        self.waiting.push_back((window, now, input));
    }

    /// Feeds in all the input that need not wait.
    pub(crate) fn deliver(&mut self, now: Duration, mut feed: impl FnMut(Root, Input)) {
        self.note_paste(now);
        while (self.paste.strong_count() == 0 || now >= self.wait_until)
            && let Some((window, arrived, input)) = self.waiting.pop_front()
        {
            feed(window, input);
            // Counting from the key's arrival keeps a held Control+V from building up a backlog.
            self.note_paste(arrived);
        }
    }

    /// Takes all the input, as the app is about to end.
    pub(crate) fn drain(&mut self) -> impl Iterator<Item = (Root, Input)> {
        self.waiting.drain(..).map(|(window, _, input)| (window, input))
    }

    /// When the input that is waiting has waited long enough.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        (!self.waiting.is_empty()).then_some(self.wait_until)
    }

    fn note_paste(&mut self, started: Duration) {
        if let Some(paste) = self.pastes.0.take() {
            (self.paste, self.wait_until) = (paste, started + PASTE_WAIT);
        }
    }
}

#[cfg(test)]
mod tests {
    use temblor_core::{KeyPress, Ui};

    use super::*;

    /// A queue in front of an app in which V pastes.
    #[derive(Default)]
    struct Typist {
        queue: InputQueue,
        unfinished: Vec<Box<dyn Send>>,
        received: String,
    }

    impl Typist {
        fn type_at(&mut self, milliseconds: u64, keys: &str) -> &str {
            let (now, pastes) = (Duration::from_millis(milliseconds), self.queue.pastes.clone());
            for key in keys.chars() {
                self.queue.push(Ui::new().root(), now, Input::KeyDown(KeyPress::typing(key)));
            }
            self.queue.deliver(now, |_, input| {
                let Input::KeyDown(KeyPress { text: Some(key), .. }) = input else { return };
                self.received += &key;
                if key == "v" {
                    self.unfinished.push(Box::new(pastes.start()));
                }
            });
            &self.received
        }
    }

    #[test]
    fn keys_wait_for_the_paste_before_them() {
        let mut typist = Typist::default();
        assert_eq!(typist.type_at(0, "avb"), "av");
        assert_eq!(typist.type_at(20, "c"), "av");
        typist.unfinished.clear();
        assert_eq!(typist.type_at(21, ""), "avbc");
        assert_eq!(typist.queue.deadline(), None);
    }

    #[test]
    fn a_stalled_paste_delays_keys_only_briefly_however_often_it_is_repeated() {
        let mut typist = Typist::default();
        assert_eq!(typist.type_at(0, "vvva"), "v");
        assert_eq!(typist.queue.deadline(), Some(PASTE_WAIT));
        assert_eq!(typist.type_at(300, ""), "vvva");
        assert_eq!(typist.type_at(301, "b"), "vvvab");
    }
}
