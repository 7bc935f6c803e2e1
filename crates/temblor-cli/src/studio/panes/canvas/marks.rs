//! What the canvas draws under the scene, and over it.

use temblor::Palette;
use temblor::paint::Stroke;
use temblor::paint::text::TextLayout;
use temblor::prelude::*;
use temblor_scene::{Mode, Role};

use super::pointer::Drag;
use super::scene_map::{SceneMap, SceneNode, Sighting};
use super::snap::Guide;
use super::view::CanvasView;
use crate::studio::look;

const TAG_HEIGHT: f64 = 18.0;
/// An empty scene or screen shows a hint only if it is wider than this.
const PLACEHOLDER_WIDTH: f64 = 160.0;

/// Something to draw over the scene. The marks are found first, since that borrows the tree.
enum Mark {
    /// A container with nothing in it, which could not be seen otherwise.
    Empty(Rect),
    /// The hint on a scene or a screen with nothing on it.
    Blank(Rect),
    Title {
        strip: Rect,
        text: String,
        is_start: bool,
        is_current: bool,
    },
    Link {
        from: Rect,
        to: Rect,
        is_current: bool,
    },
    Hovered(Rect),
    Selected(Rect),
    Handle(Point),
    LinkHandle(Point),
    Badge {
        rect: Rect,
        icon: Icon,
        is_selected: bool,
    },
    Guide(Guide),
    Marquee(Rect),
    /// What a drag would end in.
    Target(Rect),
    Tag(String, Rect),
}

impl CanvasView {
    pub(super) fn paint_backdrop(&self, view: &mut View, canvas: &mut Canvas) {
        let theme = view.theme();
        let colors = theme.colors;
        canvas.fill(view.rect(), colors.background.mix(colors.track, 0.55));
        let Some(stage) = &self.stage else { return };
        canvas.clip(view.rect());
        let (width, edge) =
            if self.mode == Mode::Live { (2.0, colors.success) } else { (1.0, colors.track) };
        let mut all = stage.rect_of(view.ui(), stage.frame);
        for frame in stage.frames() {
            let page = stage.rect_of(view.ui(), frame);
            canvas.shadow(page.to_rounded_rect(0.0), theme.card_shadow);
            canvas.border(view.snap(page.inset(width)).to_rounded_rect(0.0), width, edge);
            all = all.union(page);
        }
        let size =
            view.ui().bounds(stage.frame).size().to_rect() - view.ui().style(stage.frame).padding;
        let (size, percent) = (size.size(), self.camera.zoom * 100.0);
        let text = format!("{:.0} × {:.0}  ·  {percent:.0}%", size.width, size.height);
        let text = TextLayout::new(text).shape(view.fonts(), &TextStyle::new(11.0), None);
        canvas.text(&text, (all.x0.round(), all.y1.round() + 8.0), colors.text_muted);
    }

    pub(super) fn paint_marks(&self, view: &mut View, canvas: &mut Canvas) {
        let Some(map) = self.map(view.ui()) else { return };
        let (mut marks, mut in_view, colors) = (Vec::new(), map.in_view(), view.theme().colors);
        in_view.retain(|it| it.rect.overlaps(it.clip));
        self.mark_empty(map, &in_view, &mut marks);
        self.mark_screens(map, &in_view, &mut marks);
        self.mark_selection(map, &mut marks);
        for seen in in_view.iter().filter(|it| it.is_badge) {
            let Some(SceneNode { path, widget: Some(widget), .. }) = map.node_of(seen.id) else {
                continue;
            };
            let is_selected = self.selection.contains(&path);
            marks.push(Mark::Badge { rect: seen.rect, icon: look::icon(widget), is_selected });
        }
        self.mark_drag(map, &mut marks);
        if view.shows_focus() {
            canvas.border(view.rect().to_rounded_rect(0.0), 2.0, colors.focus);
        }
        marks.into_iter().for_each(|mark| mark.paint(view, canvas, &colors));
    }

    fn mark_empty(&self, map: SceneMap, in_view: &[Sighting], marks: &mut Vec<Mark>) {
        let ui = map.ui;
        // Most widgets with nothing in them are labels, which need not be looked up.
        let bare = in_view.iter().filter(|it| {
            !it.is_badge
                && ui.downcast::<Label>(it.id).is_none()
                && ui.children(it.id).iter().all(|&child| ui.is_decorator(child))
        });
        for (seen, node) in bare.filter_map(|it| Some((it, map.node_of(it.id)?))) {
            if node.role() != Role::Container && node.widget.is_some() {
                continue;
            }
            if !map.is_ground(&node) {
                marks.push(Mark::Empty(seen.rect.intersect(seen.clip)));
            } else if self.aimed_at.is_none() && node.node.children.is_empty() {
                marks.push(Mark::Blank(seen.rect));
            }
        }
    }

    fn mark_screens(&self, map: SceneMap, in_view: &[Sighting], marks: &mut Vec<Mark>) {
        let current = self.selection.last().and_then(|path| map.screen_around(path));
        for (index, screen) in map.screens().iter().enumerate() {
            marks.extend(map.title_rect(screen).map(|strip| Mark::Title {
                strip,
                text: map.title(index),
                is_start: map.is_start(screen),
                is_current: current == Some(index),
            }));
        }
        let selected = self.selection.last().and_then(|path| map.stage.scene.node_at(path));
        let mut links = map.links(in_view);
        // A list of cards would otherwise have an arrow from each of them.
        links.dedup_by_key(|it| (map.stage.scene.path_of(it.source), it.to));
        for link in links {
            let is_current = selected == Some(link.source);
            marks.push(Mark::Link { from: link.from, to: link.to, is_current });
        }
    }

    fn mark_selection(&self, map: SceneMap, marks: &mut Vec<Mark>) {
        let rect = |id: NodeId| {
            (map.ui.contains(id) && !map.ui.is_decorator(id)).then(|| map.rect(id)).flatten()
        };
        marks.extend(self.hovered.and_then(rect).map(Mark::Hovered));
        let is_linking = matches!(self.drag(), Some(Drag::Link(_)));
        if (self.aimed_at.is_none() || is_linking) && self.text_box.is_none() {
            let selected = self.selection.iter().filter_map(|path| map.stage.scene.node_at(path));
            marks.extend(selected.filter_map(rect).map(Mark::Selected));
            marks.extend(self.handles(map).into_iter().map(|handle| Mark::Handle(handle.1)));
            marks.extend(self.link_handle(map).map(Mark::LinkHandle));
        }
    }

    fn mark_drag(&self, map: SceneMap, marks: &mut Vec<Mark>) {
        let pointer = self.press.as_ref().and_then(|press| Some((press.origin, press.reached?)));
        match self.drag().zip(pointer) {
            Some((Drag::Nodes(drag), _)) if self.aimed_at.is_none() => {
                marks.extend(drag.guides(map).into_iter().map(Mark::Guide));
                if let Some(held) = map.node(drag.held()).and_then(|it| map.geometry(&it)) {
                    let (Rect { x0, y0, .. }, Size { width, height }) =
                        (held.bounds, held.bounds.size());
                    let text = format!("{x0:.0}, {y0:.0}  ·  {width:.0} × {height:.0}");
                    marks.push(Mark::Tag(text, held.on_canvas()));
                }
            }
            Some((Drag::Marquee { .. }, (from, to))) => {
                marks.push(Mark::Marquee(Rect::from_points(from, to)));
            }
            Some((Drag::Link(_), (from, to))) => {
                let [from, to] = [from, to].map(|point| Rect::from_points(point, point));
                marks.push(Mark::Link { from, to, is_current: true });
            }
            _ => {}
        }
        if let Some(spot) = &self.aimed_at {
            // The drop target marks the spot of any other drag by itself.
            marks.extend(self.is_dragging().then_some(Mark::Target(spot.mark)));
            marks.push(Mark::Tag(spot.name.clone(), spot.mark));
        }
    }
}

impl Mark {
    fn paint(self, view: &mut View, canvas: &mut Canvas, colors: &Palette) {
        let edge = |view: &View, rect: Rect| view.snap(rect.inset(1.0)).to_rounded_rect(0.0);
        match self {
            Self::Empty(rect) => {
                let dashes = Stroke::new(1.0).with_dashes(0.0, [3.0, 4.0]);
                canvas.stroke_with(
                    rect.round().inset(-0.5),
                    dashes,
                    colors.outline.with_alpha(0.7),
                );
            }
            Self::Blank(page) if page.width() > PLACEHOLDER_WIDTH => {
                let mut hint = TextLayout::new("Drop a widget here");
                hint.set_align(TextAlign::Center);
                let text = hint.shape(view.fonts(), &TextStyle::new(14.0), Some(page.width()));
                canvas.text(&text, (page.x0, (page.center().y - 10.0).round()), colors.outline);
            }
            Self::Blank(_) => {}
            Self::Title { mut strip, text, is_start, is_current } => {
                let ink = if is_current { colors.accent } else { colors.text_muted };
                if is_start {
                    let middle = (strip.x0 + 5.0, strip.center().y);
                    Icon::Play.paint(
                        view,
                        canvas,
                        Rect::from_center_size(middle, (12.0, 12.0)).round(),
                        ink,
                    );
                    strip.x0 += 15.0;
                }
                let (mut title, style) =
                    (TextLayout::new(text), TextStyle::new(12.0).weight(FontWeight::MEDIUM));
                title.set_max_lines(Some(1));
                let title = title.shape(view.fonts(), &style, Some(strip.width().max(0.0)));
                let top = strip.center().y - style.line_pitch() / 2.0;
                canvas.text(&title, Point::new(strip.x0, top).round(), ink);
            }
            Self::Link { from, to, is_current } => {
                paint_arrow(
                    canvas,
                    from,
                    to,
                    colors.accent.with_alpha(if is_current { 1.0 } else { 0.55 }),
                );
            }
            Self::Hovered(rect) => {
                canvas.border(edge(view, rect), 1.0, colors.accent.with_alpha(0.7))
            }
            Self::Selected(rect) => canvas.border(edge(view, rect), 1.5, colors.accent),
            Self::Target(rect) => canvas.border(edge(view, rect), 2.0, colors.accent),
            Self::Handle(place) => {
                let handle =
                    view.snap(Rect::from_center_size(place, (8.0, 8.0))).to_rounded_rect(2.0);
                canvas.fill(handle, colors.surface);
                canvas.border(handle, 1.5, colors.accent);
            }
            Self::LinkHandle(place) => {
                canvas.fill(Circle::new(place, 8.0), colors.accent);
                Icon::ArrowRight.paint(
                    view,
                    canvas,
                    Rect::from_center_size(place, (12.0, 12.0)),
                    colors.on_accent,
                );
            }
            Self::Badge { rect, icon, is_selected } => {
                let (face, ink) = match is_selected {
                    true => (colors.accent, colors.on_accent),
                    false => (colors.surface, colors.accent),
                };
                canvas.fill(rect.to_rounded_rect(6.0), face);
                canvas.border(rect.to_rounded_rect(6.0), 1.0, colors.accent);
                icon.paint(view, canvas, rect.inset(-3.0), ink);
            }
            Self::Guide(Guide::Level(line)) => paint_rule(canvas, line, colors.danger),
            Self::Guide(Guide::Gap(line)) => {
                let tick = (line.p1 - line.p0).normalize().turn_90() * 4.0;
                paint_rule(canvas, line, colors.danger);
                for end in [line.p0, line.p1].into_iter().filter(|_| tick.is_finite()) {
                    paint_rule(canvas, Line::new(end - tick, end + tick), colors.danger);
                }
            }
            Self::Marquee(rect) => {
                canvas.fill(view.snap(rect), colors.accent.with_alpha(0.1));
                canvas.border(view.snap(rect).to_rounded_rect(0.0), 1.0, colors.accent);
            }
            Self::Tag(words, beside) => paint_tag(view, canvas, &words, beside),
        }
    }
}

/// Paints a sharp line that is one pixel wide.
fn paint_rule(canvas: &mut Canvas, line: Line, color: Color) {
    let on_pixel = |point: Point| point.round() + Vec2::new(0.5, 0.5);
    canvas.stroke(Line::new(on_pixel(line.p0), on_pixel(line.p1)), 1.0, color);
}

/// Paints a curved arrow between the sides of two boxes that face each other.
fn paint_arrow(canvas: &mut Canvas, from: Rect, to: Rect, color: Color) {
    let middle = from.center();
    let (way, start) = match () {
        _ if from.x1 <= to.x0 => (Vec2::new(1.0, 0.0), Point::new(from.x1, middle.y)),
        _ if to.x1 <= from.x0 => (Vec2::new(-1.0, 0.0), Point::new(from.x0, middle.y)),
        _ if from.y1 <= to.y0 => (Vec2::new(0.0, 1.0), Point::new(middle.x, from.y1)),
        _ if to.y1 <= from.y0 => (Vec2::new(0.0, -1.0), Point::new(middle.x, from.y0)),
        // The action is on the screen that it shows.
        _ => return,
    };
    // It ends off the middle of the side, so that it does not lie on an arrow that comes back.
    let reach = Vec2::new(to.width(), to.height()) / 2.0;
    let across = way.turn_90() * -0.3 - way;
    let tip = to.center() + Vec2::new(across.x * reach.x, across.y * reach.y);
    let (end, bend) = (tip - way * 7.0, way * (start.distance(tip) * 0.4).min(90.0));
    let mut shaft = BezPath::new();
    shaft.move_to(start);
    shaft.curve_to(start + bend, end - bend, end);
    canvas.stroke(shaft, 1.5, color);
    canvas.fill(Circle::new(start, 3.0), color);
    let mut head = BezPath::new();
    head.move_to(tip);
    head.line_to(end + way.turn_90() * 4.5);
    head.line_to(end - way.turn_90() * 4.5);
    head.close_path();
    canvas.fill(head, color);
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
