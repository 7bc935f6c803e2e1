//! The field as screen readers see it, and what they can do to it.

use temblor_core::accesskit::{self, Action, ActionData, Invalid, Role, TextSelection};
use temblor_core::paint::text::Affinity;
use temblor_core::{AccessRequest, Description, NodeId, View};

use super::editor::{EditKind, Editor, Selection};
use super::keyboard::enter;
use super::layout::FieldLayout;
use super::sections::Sections;
use super::text_runs::{TextRuns, characters};
use super::{TextInputKind, TextInputSettings};

/// Of a long text in a code view, a screen reader gets this many bytes on each side of the view's top.
const CODE_REACH: usize = 64 << 10;

/// Describes everything about a field but its text.
pub(super) fn describe_field(
    description: &mut Description,
    kind: TextInputKind,
    settings: &TextInputSettings,
    error: Option<&str>,
) {
    description.set_role(match kind {
        TextInputKind::SingleLine if settings.extras().is_search => Role::SearchInput,
        TextInputKind::SingleLine => Role::TextInput,
        TextInputKind::Password => Role::PasswordInput,
        TextInputKind::MultiLine => Role::MultilineTextInput,
    });
    description.set_label(&*settings.label);
    if let Some(placeholder) = &settings.placeholder {
        description.set_placeholder(&**placeholder);
    }
    if let Some(error) = error {
        description.set_invalid(Invalid::True);
        description.set_description(error);
    }
    description.add_action(Action::SetTextSelection);
    if settings.read_only {
        description.set_read_only();
    } else {
        description.add_action(Action::SetValue);
        description.add_action(Action::ReplaceSelectedText);
    }
}

/// The text as screen readers last heard of it. They name a position by a run and an index in it.
#[derive(Default)]
pub(super) struct AccessibleText {
    field: NodeId,
    sections: Sections,
}

impl AccessibleText {
    pub(super) fn describe(
        &mut self,
        view: &View,
        description: &mut Description,
        editor: &Editor,
        layout: &FieldLayout,
        settings: &TextInputSettings,
    ) {
        let runs = TextRuns::new(editor, layout);
        self.field = view.id();
        let is_whole = settings.extras().code.is_none() || editor.text().len() <= 2 * CODE_REACH;
        let reach = if is_whole { usize::MAX } else { CODE_REACH };
        self.sections.follow(editor, &runs, editor.shaped().blocks_near_view(reach));
        self.sections.describe(view, description, &runs);
        let Selection { anchor, caret } = editor.selection();
        let focus = self.position_of(editor.text(), caret.offset, caret.affinity);
        let anchor = if anchor == caret.offset {
            focus
        } else {
            self.position_of(editor.text(), anchor, Affinity::Downstream)
        };
        description.set_text_selection(TextSelection { anchor, focus });
    }

    /// Carries out a screen reader's request, and says whether it could.
    pub(super) fn serve(
        &self,
        request: &AccessRequest,
        editor: &mut Editor,
        settings: &TextInputSettings,
    ) -> bool {
        match (request.action, request.data) {
            (Action::SetValue, Some(ActionData::Value(text))) if !settings.read_only => {
                editor.select_all();
                enter(editor, settings, text, EditKind::Whole)
            }
            (Action::ReplaceSelectedText, Some(ActionData::Value(text))) => {
                enter(editor, settings, text, EditKind::Whole)
            }
            (Action::SetTextSelection, Some(ActionData::SetTextSelection(selection))) => {
                let ends = [selection.anchor, selection.focus]
                    .map(|end| self.offset_of(editor.text(), end));
                let [Some(anchor), Some(caret)] = ends else { return false };
                editor.select(Selection::over(anchor..caret));
                true
            }
            _ => false,
        }
    }

    fn position_of(
        &self,
        text: &str,
        offset: usize,
        affinity: Affinity,
    ) -> accesskit::TextPosition {
        let at_wrap = affinity == Affinity::Upstream && !text[..offset].ends_with('\n');
        let (key, bytes) = self.sections.run_at(|end| end < offset || (end == offset && !at_wrap));
        let passed = characters(&text[bytes.clone()], bytes.start);
        let character_index = passed.take_while(|character| character.end <= offset).count();
        accesskit::TextPosition { node: Description::part_id_of(self.field, key), character_index }
    }

    fn offset_of(&self, text: &str, position: accesskit::TextPosition) -> Option<usize> {
        let bytes = self
            .sections
            .bytes_of(position.node, |key| Description::part_id_of(self.field, key))?;
        // The text may have changed since it was described.
        let mut characters = characters(text.get(bytes.clone())?, bytes.start);
        Some(characters.nth(position.character_index).map_or(bytes.end, |it| it.start))
    }
}
