//! The steps that can be undone, as changes to the scene's text. A step stores only the part that
//! differs, however large the scene is.

use super::NodePath;

#[derive(Default)]
pub(super) struct History {
    steps: Vec<Step>,
    /// How many of the steps are done. The rest can be redone.
    done: usize,
}

/// The scene's text, and what is selected in it.
#[derive(Clone)]
pub(super) struct Snapshot {
    pub text: String,
    pub selection: Selection,
}

/// The component that is open, and the nodes that are selected in it.
#[derive(Clone, Default)]
pub(super) struct Selection {
    pub component: Option<String>,
    pub paths: Vec<NodePath>,
}

struct Step {
    /// The byte at which the two texts start to differ.
    start: usize,
    /// The part that differs, before and after.
    sides: [Snapshot; 2],
}

impl Step {
    fn between(before: &Snapshot, after: &Snapshot) -> Self {
        let shared = |pair: (char, char)| (pair.0 == pair.1).then(|| pair.0.len_utf8());
        let start: usize = before.text.chars().zip(after.text.chars()).map_while(shared).sum();
        let [old, new] = [before, after].map(|snapshot| snapshot.text[start..].chars().rev());
        let tail: usize = old.zip(new).map_while(shared).sum();
        let sides = [before, after].map(|Snapshot { text, selection }| Snapshot {
            text: text[start..text.len() - tail].to_owned(),
            selection: selection.clone(),
        });
        Self { start, sides }
    }

    /// Turns the text of one side into that of the side `to`: 0 undoes the step, and 1 redoes it.
    fn apply(&self, text: &str, to: usize) -> Snapshot {
        let rest = &text[self.start + self.sides[1 - to].text.len()..];
        let Snapshot { text: part, selection } = &self.sides[to];
        Snapshot { text: [&text[..self.start], part, rest].concat(), selection: selection.clone() }
    }
}

impl History {
    /// Adds a step, unless nothing changed.
    pub(super) fn record(&mut self, before: &Snapshot, after: &Snapshot) {
        if before.text != after.text {
            self.steps.truncate(self.done);
            self.steps.push(Step::between(before, after));
            self.done += 1;
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    pub(super) fn undo(&mut self, text: &str) -> Option<Snapshot> {
        self.done = self.done.checked_sub(1)?;
        Some(self.steps[self.done].apply(text, 0))
    }

    pub(super) fn redo(&mut self, text: &str) -> Option<Snapshot> {
        let snapshot = self.steps.get(self.done)?.apply(text, 1);
        self.done += 1;
        Some(snapshot)
    }

    /// Puts every text, past and future, through `change`. `text` is the present one.
    pub(super) fn rewrite(&mut self, text: &str, change: impl Fn(&str) -> String) {
        let past = self.steps[..self.done].iter().rev();
        let mut text = past.fold(text.to_owned(), |text, step| step.apply(&text, 0).text);
        let mut changed = change(&text);
        for step in &mut self.steps {
            text = step.apply(&text, 1).text;
            let [before, after] = step.sides.clone();
            let after = Snapshot { text: change(&text), ..after };
            *step = Step::between(&Snapshot { text: changed, ..before }, &after);
            changed = after.text;
        }
    }
}
