//! How each kind of block and each mark looks under the theme.

use std::rc::Rc;

use temblor_core::paint::Color;
use temblor_core::paint::text::{Span, TextStyle};
use temblor_core::{Appearance, PartState, View};

use super::document::{Block, Kind, Mark};
use crate::label::rich_text::{Annotations, heading_state, update_spans};
use crate::part;

#[derive(PartialEq)]
pub(super) struct Looks {
    pub(super) body: Rc<Appearance>,
    headings: [Rc<Appearance>; 4],
    code: Rc<Appearance>,
    pub(super) inline_code: Rc<Appearance>,
    pub(super) quote: Rc<Appearance>,
    pub(super) marker: Rc<Appearance>,
    head: Rc<Appearance>,
    cell: Rc<Appearance>,
    rule: Rc<Appearance>,
}

impl Looks {
    pub(super) fn new(view: &View) -> Self {
        let usual = |part| view.instant_appearance(part, PartState::ANY);
        Self {
            body: usual(part::LABEL),
            headings: [1, 2, 3, 4]
                .map(|it| view.instant_appearance(part::LABEL, heading_state(it))),
            code: usual(part::MARKDOWN_CODE),
            inline_code: usual(part::MARKDOWN_INLINE_CODE),
            quote: usual(part::MARKDOWN_QUOTE),
            marker: usual(part::MARKDOWN_MARKER),
            head: view.instant_appearance(part::MARKDOWN_CELL, PartState::HEADING),
            cell: usual(part::MARKDOWN_CELL),
            rule: usual(part::MARKDOWN_RULE),
        }
    }

    /// The font size of the body, which gaps and indents are measured in.
    pub(super) fn em(&self) -> f64 {
        self.body.text.size
    }

    pub(super) fn of(&self, block: &Block) -> &Appearance {
        match block.kind {
            Kind::Paragraph => &self.body,
            Kind::Heading(level) => &self.headings[usize::from(level.clamp(1, 4)) - 1],
            Kind::Code(_) => &self.code,
            Kind::Rule => &self.rule,
            Kind::Cell(cell) if cell.row == 0 => &self.head,
            Kind::Cell(_) => &self.cell,
        }
    }

    pub(super) fn color_of(&self, block: &Block) -> Color {
        let is_quoted = block.is_quoted && block.kind == Kind::Paragraph;
        if is_quoted { self.quote.color } else { self.of(block).color }
    }

    /// Gives a block its spans, with no picture wider than `room`, and gives the style of its text.
    pub(super) fn prepare(
        &self,
        view: &View,
        block: &mut Block,
        annotations: &Annotations,
        room: f64,
    ) -> TextStyle {
        let mut style = self.of(block).text.clone();
        // Code starts at the left in every locale.
        style.right_to_left &= !matches!(block.kind, Kind::Code(_));
        let (code, theme) = (&self.inline_code, view.theme());
        let own = block.marks.iter().map(|(range, mark)| {
            let span = Span::new(range.clone());
            match mark {
                Mark::Emphasis => span.italic(),
                Mark::Strong => span.bold(),
                Mark::Strike => span.strike(),
                Mark::Aside => span.color(self.quote.color),
                Mark::Token(color) => span.color(color.resolve(&theme)),
                Mark::Code => {
                    let span = span.size(style.size * code.text.size / self.em()).color(code.color);
                    Span { family: code.text.family.clone(), ..span }
                }
            }
        });
        let added = annotations.spans(view, block.range.clone(), style.size, room);
        update_spans(&mut block.layout, own.chain(added));
        style
    }
}
