use temblor_paint::text::{Fonts, TextLayout, TextStyle};
use temblor_paint::{Canvas, Color, DeviceRect, Point, Rect, Size, Vec2};

use super::Stopwatch;
use crate::tree::Tree;
use crate::{NodeId, Overflow, Ui};

const BOX: Color = Color::hex(0x2f9bff);
const DAMAGE: Color = Color::hex(0xff3b5c);
const WRAPPED: Color = Color::hex(0xb45cff);
const PLATE: Color = Color::rgba(0x10, 0x11, 0x18, 0xe8);
const PADDING: Vec2 = Vec2::new(6.0, 3.0);

pub(super) fn draw(
    ui: &mut Ui,
    window: NodeId,
    damage: &[DeviceRect],
    stopwatch: &Stopwatch,
    canvas: &mut Canvas,
) {
    let (tree, hovered, fonts) = ui.inspect(window);
    let display = tree.display(window);
    let room = display.logical_size();

    let mut wrapped = Vec::new();
    for root in std::iter::once(window).chain(tree.overlays(window).iter().copied()) {
        outline_subtree(tree, root, room.to_rect(), &mut wrapped, canvas);
    }
    for &region in damage {
        let region = Rect::from(region).scale_from_origin(display.scale.recip());
        canvas.fill(region, DAMAGE.with_alpha(0.1));
        canvas.border(region.to_rounded_rect(0.0), 1.0, DAMAGE);
    }
    for (id, seen) in wrapped {
        canvas.border(seen.to_rounded_rect(0.0), 2.0, WRAPPED);
        let owners =
            tree[id].extras().wrappers.iter().map(|wrapper| short_name(tree, wrapper.owner));
        let names = owners.collect::<Vec<_>>().join(" + ");
        tag(fonts, &names, WRAPPED, seen.origin(), room, canvas);
    }
    if let Some(id) = hovered.filter(|&id| tree.contains(id)) {
        let (place, Size { width, height }) = (tree.window_bounds(id), tree[id].bounds.size());
        canvas.fill(place, BOX.with_alpha(0.2));
        let text = format!("{} {width:.0}×{height:.0}", short_name(tree, id));
        tag(fonts, &text, PLATE, Point::new(place.x0, place.y1), room, canvas);
    }

    let pixels: u64 = damage.iter().map(|region| region.area()).sum();
    let mut lines = vec![format!("{} nodes", tree.len()), format!("{pixels} px damaged")];
    lines.extend(stopwatch.spent().map(|(pass, time)| format!("{pass:?} {} µs", time.as_micros())));
    tag(fonts, &lines.join("\n"), PLATE, room.to_vec2().to_point(), room, canvas);
}

/// Outlines the nodes that reach into `view`, and lists those with wrappers.
fn outline_subtree(
    tree: &Tree,
    id: NodeId,
    view: Rect,
    wrapped: &mut Vec<(NodeId, Rect)>,
    canvas: &mut Canvas,
) {
    let (node, seen) = (&tree[id], tree.window_bounds(id).intersect(view));
    if !seen.is_zero_area() {
        canvas.border(seen.to_rounded_rect(0.0), 0.5, BOX.with_alpha(0.55));
        wrapped.extend((!node.extras().wrappers.is_empty()).then_some((id, seen)));
    }
    let view = if node.style.overflow == Overflow::Visible { view } else { seen };
    for &child in &node.laid_out {
        outline_subtree(tree, child, view, wrapped, canvas);
    }
}

/// Text on a plate, as near to `corner` as the window allows.
fn tag(
    fonts: &mut Fonts,
    text: &str,
    plate: Color,
    corner: Point,
    room: Size,
    canvas: &mut Canvas,
) {
    let (mut layout, style) = (TextLayout::new(text), TextStyle::new(11.0));
    let size = layout.measure(fonts, &style, None) + (2.0 * PADDING).to_size();
    let inside = |start: f64, length: f64, room: f64| start.min(room - length).max(0.0).round();
    let x = inside(corner.x, size.width, room.width);
    let corner = Point::new(x, inside(corner.y, size.height, room.height));
    canvas.fill(Rect::from_origin_size(corner, size.ceil()).to_rounded_rect(3.0), plate);
    canvas.text(&layout.shape(fonts, &style, None), corner + PADDING, Color::WHITE);
}

/// The widget's type, without the modules.
fn short_name(tree: &Tree, id: NodeId) -> String {
    let without_module = |part: &'static str| part.rsplit("::").next().unwrap_or_default();
    (tree[id].type_name)().split_inclusive(['<', ',']).map(without_module).collect()
}
