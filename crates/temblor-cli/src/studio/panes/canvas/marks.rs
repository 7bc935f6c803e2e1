//! What the canvas draws under the scene, and over it.

use temblor::paint::Stroke;
use temblor::paint::text::TextLayout;
use temblor::prelude::*;
use temblor_scene::{Mode, Role};

use super::view::CanvasView;

const TAG_HEIGHT: f64 = 18.0;
/// An empty scene shows a hint only if it is wider than this.
const PLACEHOLDER_WIDTH: f64 = 160.0;

impl CanvasView {
    pub(super) fn paint_backdrop(&self, view: &mut View, canvas: &mut Canvas) {
        let theme = view.theme();
        let colors = theme.colors;
        canvas.fill(view.rect(), colors.background.mix(colors.track, 0.55));
        let Some(map) = &self.map else { return };
        canvas.clip(view.rect());
        let (page, size) = (map.rect_of(view.ui(), map.frame), view.ui().bounds(map.frame).size());
        canvas.shadow(page.to_rounded_rect(0.0), theme.card_shadow);
        let (width, edge) =
            if self.mode == Mode::Live { (2.0, colors.success) } else { (1.0, colors.track) };
        canvas.border(view.snap(page.inset(width)).to_rounded_rect(0.0), width, edge);
        let text =
            format!("{:.0} × {:.0}  ·  {:.0}%", size.width, size.height, self.view.0 * 100.0);
        let text = TextLayout::new(text).shape(view.fonts(), &TextStyle::new(11.0), None);
        canvas.text(&text, (page.x0.round(), page.y1.round() + 8.0), colors.text_muted);
    }

    pub(super) fn paint_marks(&self, view: &mut View, canvas: &mut Canvas) {
        let (Some(map), colors) = (&self.map, view.theme().colors) else { return };
        if view.shows_focus() {
            canvas.border(view.rect().to_rounded_rect(0.0), 2.0, colors.focus);
        }
        let edge = |view: &View, rect: Rect| view.snap(rect.inset(1.0)).to_rounded_rect(0.0);
        // A container with nothing in it, and no look of its own, could not be seen otherwise.
        for (index, node) in map.nodes.iter().enumerate().skip(1) {
            let mut inside =
                map.nodes[index + 1..].iter().take_while(|it| it.path.starts_with(&node.path));
            let is_empty = node.role == Role::Container && inside.all(|it| it.badge.is_some());
            if let Some(rect) = is_empty.then(|| map.rect(view.ui(), node)).flatten() {
                let dashes = Stroke::new(1.0).with_dashes(0.0, [3.0, 4.0]);
                canvas.stroke_with(
                    rect.round().inset(-0.5),
                    dashes,
                    colors.outline.with_alpha(0.7),
                );
            }
        }
        let page = map.rect_of(view.ui(), map.frame);
        let is_blank = matches!(&map.nodes[..], [root] if root.role == Role::Container);
        if is_blank && self.aimed_at.is_none() && page.width() > PLACEHOLDER_WIDTH {
            let mut placeholder = TextLayout::new("Drop a widget here");
            placeholder.set_align(TextAlign::Center);
            let text = placeholder.shape(view.fonts(), &TextStyle::new(14.0), Some(page.width()));
            canvas.text(&text, (page.x0, (page.center().y - 10.0).round()), colors.outline);
        }
        let hovered = self.hovered.as_ref().and_then(|path| map.node(path));
        if let Some(rect) =
            hovered.filter(|it| it.badge.is_none()).and_then(|it| map.rect(view.ui(), it))
        {
            canvas.border(edge(view, rect), 1.0, colors.accent.with_alpha(0.7));
        }
        let selected = self.selected().filter(|node| node.badge.is_none());
        let selected = selected.and_then(|node| Some((node, map.rect(view.ui(), node)?)));
        if let Some((_, rect)) = selected.filter(|_| self.aimed_at.is_none()) {
            canvas.border(edge(view, rect), 1.5, colors.accent);
            for (_, place) in self.handles(view.ui()) {
                let handle =
                    view.snap(Rect::from_center_size(place, (8.0, 8.0))).to_rounded_rect(2.0);
                canvas.fill(handle, colors.surface);
                canvas.border(handle, 1.5, colors.accent);
            }
        }
        for node in &map.nodes {
            let Some((icon, _)) = &node.badge else { continue };
            let Some(rect) = map.rect(view.ui(), node) else { continue };
            let is_selected = self.selection.as_ref() == Some(&node.path);
            let (face, ink) = if is_selected {
                (colors.accent, colors.on_accent)
            } else {
                (colors.surface, colors.accent)
            };
            canvas.fill(rect.to_rounded_rect(6.0), face);
            canvas.border(rect.to_rounded_rect(6.0), 1.0, colors.accent);
            icon.paint(view, canvas, rect.inset(-3.0), ink);
        }
        match (&self.aimed_at, selected) {
            (Some(spot), _) => {
                if self.drag.is_some() {
                    canvas.border(edge(view, spot.mark), 2.0, colors.accent);
                }
                paint_tag(view, canvas, &spot.name, spot.mark);
            }
            (None, Some((node, rect))) if self.drag.is_some() => {
                let bounds = view.ui().bounds(node.id);
                let text = format!(
                    "{:.0}, {:.0}  ·  {:.0} × {:.0}",
                    bounds.x0,
                    bounds.y0,
                    bounds.width(),
                    bounds.height()
                );
                paint_tag(view, canvas, &text, rect);
            }
            _ => {}
        }
    }
}

/// Paints a small label above `beside`, or at its left end if that is a line between rows.
fn paint_tag(view: &mut View, canvas: &mut Canvas, words: &str, beside: Rect) {
    let (colors, style) = (view.theme().colors, TextStyle::new(11.0).weight(FontWeight::MEDIUM));
    let mut layout = TextLayout::new(words);
    let size = layout.measure(view.fonts(), &style, None);
    let width = size.width.ceil() + 12.0;
    let corner = match beside.height() {
        0.0 => Point::new(beside.x0 - width, beside.y0 - TAG_HEIGHT / 2.0),
        _ => Point::new(beside.x0, beside.y0 - TAG_HEIGHT - 6.0),
    };
    let corner = Point::new(corner.x.max(2.0), corner.y.max(2.0)).round();
    let tag = Rect::from_origin_size(corner, (width, TAG_HEIGHT));
    canvas.fill(tag.to_rounded_rect(4.0), colors.accent);
    let origin = corner + Vec2::new(6.0, (TAG_HEIGHT - size.height) / 2.0).round();
    canvas.text(&layout.shape(view.fonts(), &style, None), origin, colors.on_accent);
}
