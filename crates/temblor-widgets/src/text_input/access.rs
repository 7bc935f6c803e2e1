//! The field as screen readers see it, and what they can do to it.

use temblor_core::accesskit::{self, Action, ActionData, Invalid, Role, TextSelection};
use temblor_core::paint::text::Affinity;
use temblor_core::{AccessRequest, Description, View};

use super::editor::{EditKind, Selection};
use super::text_runs::{DescribedRun, characters};
use super::{TextInput, TextInputKind};

impl TextInput {
    pub(super) fn describe_field(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(match self.kind() {
            TextInputKind::SingleLine => Role::TextInput,
            TextInputKind::Password => Role::PasswordInput,
            TextInputKind::MultiLine => Role::MultilineTextInput,
        });
        description.set_label(&*self.settings.label);
        if let Some(placeholder) = &self.settings.placeholder {
            description.set_placeholder(&**placeholder);
        }
        if let Some(error) = self.error() {
            description.set_invalid(Invalid::True);
            description.set_description(error);
        }
        description.add_action(Action::SetTextSelection);
        if self.settings.read_only {
            description.set_read_only();
        } else {
            description.add_action(Action::SetValue);
            description.add_action(Action::ReplaceSelectedText);
        }
        self.settle(view);
        self.describe_runs(view, description);
        let Selection { anchor, caret } = self.editor.selection();
        let anchor = self.access_position(anchor, Affinity::Downstream);
        let focus = self.access_position(caret.offset, caret.affinity);
        let anchor = if self.selection().is_empty() { focus } else { anchor };
        description.set_text_selection(TextSelection { anchor, focus });
    }

    /// Says whether it was carried out.
    pub(super) fn access_request(&mut self, request: &AccessRequest) -> bool {
        match (request.action, request.data) {
            (Action::SetValue, Some(ActionData::Value(text))) if !self.settings.read_only => {
                self.editor.select_all();
                self.enter(text, EditKind::Whole);
            }
            (Action::ReplaceSelectedText, Some(ActionData::Value(text)))
                if !self.settings.read_only =>
            {
                self.enter(text, EditKind::Whole);
            }
            (Action::SetTextSelection, Some(ActionData::SetTextSelection(selection))) => {
                let ends = self.offset_of(selection.anchor).zip(self.offset_of(selection.focus));
                let Some((anchor, caret)) = ends else { return false };
                self.select(anchor..caret);
            }
            _ => return false,
        }
        true
    }

    fn access_position(&self, offset: usize, affinity: Affinity) -> accesskit::TextPosition {
        let at_wrap = affinity == Affinity::Upstream && !self.text()[..offset].ends_with('\n');
        let is_before =
            |run: &DescribedRun| run.bytes.end < offset || (run.bytes.end == offset && !at_wrap);
        let runs = &self.described_runs;
        let run = &runs[runs.partition_point(is_before).min(runs.len() - 1)];
        let passed = characters(&self.text()[run.bytes.clone()], run.bytes.start);
        let character_index = passed.take_while(|character| character.end <= offset).count();
        accesskit::TextPosition { node: run.id, character_index }
    }

    fn offset_of(&self, position: accesskit::TextPosition) -> Option<usize> {
        let run = self.described_runs.iter().find(|run| run.id == position.node)?;
        // The text may have changed since it was described.
        let mut characters = characters(self.text().get(run.bytes.clone())?, run.bytes.start);
        Some(characters.nth(position.character_index).map_or(run.bytes.end, |it| it.start))
    }
}
