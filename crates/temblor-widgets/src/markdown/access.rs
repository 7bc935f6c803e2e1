//! A document as screen readers get it: a part for each block, with its links and pictures inside.

use std::ops::Range;

use temblor_core::accesskit::{Action, Node, NodeId, Role};
use temblor_core::paint::{Rect, Vec2};
use temblor_core::{Description, View};

use super::document::{Kind, MarkerKind};
use super::page::Page;
use crate::InlineImage;

/// The keys of parts are these, plus the index of a block or the offset of a picture. A link's key
/// is its index alone.
const BLOCK: u64 = 1 << 56;
const ROW: u64 = 2 << 56;
const TABLE: u64 = 3 << 56;
const PICTURE: u64 = 4 << 56;

/// Remembers what was in view, so that a scroll describes only what comes into it or leaves it.
#[derive(Default)]
pub(super) struct Describer {
    version: u64,
    shown: Range<usize>,
}

/// The range of the text that the part with this key starts with.
pub(super) fn range_of_part(page: &Page, key: u64) -> Option<Range<usize>> {
    let index = usize::try_from(key % BLOCK).ok()?;
    match key - key % BLOCK {
        0 => Some(page.annotations.links.all().get(index)?.range.clone()),
        PICTURE => Some(index..index + 1),
        _ => Some(page.document.blocks.get(index)?.range.clone()),
    }
}

impl Describer {
    /// The blocks in `shown` are in view, and the document's top left is at `origin`.
    pub(super) fn describe(
        &mut self,
        view: &mut View,
        description: &mut Description,
        page: &mut Page,
        shown: Range<usize>,
        origin: Vec2,
    ) {
        let before = std::mem::replace(self, Self { version: page.version, shown: shown.clone() });
        let mut parts = Parts { view, description, page, shown, origin };
        let mut group = 0..0;
        while let Some((_, rest)) = parts.page.document.blocks[group.end..].split_first() {
            group = group.end
                ..group.end + 1 + rest.iter().take_while(|it| it.continues_table()).count();
            let columns = parts.page.document.blocks[group.start].cell().map(|cell| cell.columns);
            let key = columns.map_or(BLOCK, |_| TABLE) + group.start as u64;
            let touches = |other: &Range<usize>| group.start < other.end && other.start < group.end;
            let is_same =
                before.version == self.version && !touches(&before.shown) && !touches(&self.shown);
            if !(is_same && parts.description.keep_part(key)) {
                let id = match columns {
                    Some(columns) => parts.table(group.clone(), columns.max(1)),
                    None => parts.block(group.start),
                };
                parts.description.push_child(id);
            }
        }
        if let Some(link) = page.annotations.links.focused {
            let id = description.part_id(link as u64);
            description.set_active_descendant(id);
        }
    }
}

struct Parts<'a, 'ui> {
    view: &'a mut View<'ui>,
    description: &'a mut Description,
    page: &'a mut Page,
    shown: Range<usize>,
    origin: Vec2,
}

impl Parts<'_, '_> {
    fn add(&mut self, key: u64, place: Rect, mut node: Node) -> NodeId {
        node.add_action(Action::ScrollIntoView);
        self.description.add_nested_part(key, place + self.origin, node)
    }

    fn frame_of(&self, blocks: &Range<usize>) -> Rect {
        let all = &self.page.document.blocks;
        all[blocks.start].frame.union(all[blocks.end - 1].frame)
    }

    fn table(&mut self, cells: Range<usize>, columns: usize) -> NodeId {
        let mut table = Node::new(Role::Table);
        table.set_row_count(cells.len().div_ceil(columns));
        table.set_column_count(columns);
        for first in cells.clone().step_by(columns) {
            let (mut row, own) = (Node::new(Role::Row), first..cells.end.min(first + columns));
            own.clone().for_each(|cell| row.push_child(self.block(cell)));
            table.push_child(self.add(ROW + first as u64, self.frame_of(&own), row));
        }
        self.add(TABLE + cells.start as u64, self.frame_of(&cells), table)
    }

    fn block(&mut self, index: usize) -> NodeId {
        let Page { document, annotations, .. } = &*self.page;
        let (mut node, block) = (self.node_of(index), &document.blocks[index]);
        let frame = block.frame;
        let links = annotations.links.within(&block.range).map(|link| {
            let range = annotations.links.all()[link].range.clone();
            (link as u64, range, annotations.link_node(&document.text, link))
        });
        let pictures = annotations.pictures_in(&block.range).iter();
        let pictures = pictures.filter(|it| matches!(it.image, InlineImage::Bitmap(_))).map(|it| {
            let mut node = Node::new(Role::Image);
            node.set_label(&*it.name);
            (PICTURE + it.offset as u64, it.offset..it.offset + 1, node)
        });
        for (key, range, inner) in links.chain(pictures).collect::<Vec<_>>() {
            // Finding a range's own place is worth its cost only for a block that is in view.
            let place = self.shown.contains(&index).then(|| self.page.rect_of(self.view, &range));
            node.push_child(self.add(key, place.flatten().unwrap_or(frame), inner));
        }
        self.add(BLOCK + index as u64, frame, node)
    }

    /// A block's role, states and text.
    fn node_of(&self, index: usize) -> Node {
        let Page { document, annotations, .. } = &*self.page;
        let block = &document.blocks[index];
        let marker = document.markers_of(&(index..index + 1)).last().map(|it| it.kind);
        let mut node = Node::new(match block.kind {
            Kind::Heading(_) => Role::Heading,
            Kind::Code(_) => Role::Code,
            Kind::Rule => Role::Splitter,
            Kind::Cell(cell) if cell.row == 0 => Role::ColumnHeader,
            Kind::Cell(_) => Role::Cell,
            Kind::Paragraph if marker.is_some() => Role::ListItem,
            Kind::Paragraph if block.is_quoted => Role::Blockquote,
            Kind::Paragraph => Role::Label,
        });
        match (&block.kind, marker) {
            (Kind::Heading(level), _) => node.set_level(usize::from(*level) - 1),
            (Kind::Cell(cell), _) => {
                node.set_row_index(cell.row);
                node.set_column_index(cell.column);
            }
            (_, Some(MarkerKind::Task { is_done })) => node.set_toggled(is_done.into()),
            (_, Some(MarkerKind::Number(number))) => {
                node.set_position_in_set((number as usize).saturating_sub(1));
            }
            _ => {}
        }
        let text = annotations.plain(&document.text, block.range.clone());
        if node.role() == Role::Label {
            node.set_value(text)
        } else {
            node.set_label(text)
        }
        node
    }
}
