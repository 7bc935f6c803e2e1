//! The same widgets in other looks. A skin changes how they are painted, and nothing else.

use temblor::prelude::*;

use super::app::{Card, card, row};

pub fn cards() -> [Card; 4] {
    [
        card("Gradients and shadows", sampler("Candy", &candy())),
        card("Borders and type", sampler("Print", &print())),
        card("A closure that paints", sampler("Neon", &neon())),
        card("Outlined text", banner()),
    ]
}

fn sampler(name: &str, skin: &Skin) -> impl Children {
    let buttons = [Button::new(format!("{name} on")).primary(), Button::new(format!("{name} off"))];
    let switch = Switch::new(name).on().skinned(skin.clone());
    (
        row((buttons.map(|button| button.skinned(skin.clone())), switch)),
        Slider::new(format!("{name} level"), 0.0..=1.0).with_value(0.6).skinned(skin.clone()),
        ProgressBar::new(format!("{name} progress"), 0.4).skinned(skin.clone()),
    )
}

fn candy() -> Skin {
    let (pink, orange) = (Color::hex(0xdb2777), Color::hex(0xea580c));
    let sweet = || Look::blank().fill(Fill::gradient(100.0, [pink, orange])).radius(99.0);
    let glow = |blur| Shadow::new((0.0, 3.0), blur, pink.with_alpha(0.45));
    let lit = PartState::PRIMARY | PartState::HOVERED;
    Skin::new()
        .with(part::BUTTON, Look::blank().border(1.0, pink).radius(99.0))
        .when(part::BUTTON, PartState::HOVERED, Look::new().fill(pink.with_alpha(0.12)))
        .when(part::BUTTON, PartState::PRIMARY, sweet().color(Color::WHITE).shadow(glow(8.0)))
        .when(part::BUTTON, lit, Look::new().shadow(glow(16.0)))
        .when(part::SWITCH_TRACK, PartState::CHECKED, sweet())
        .when(part::SWITCH_KNOB, PartState::CHECKED, Look::new().fill(Color::WHITE))
        .with(part::SLIDER_FILL, sweet())
        .with(part::SLIDER_THUMB, Look::blank().fill(orange).shadow(glow(6.0)))
        .with(part::PROGRESS_FILL, sweet())
}

fn print() -> Skin {
    let (ink, yellow) = (ColorRole::Text, Color::hex(0xfde047));
    let boxed = |fill: Fill| Look::blank().fill(fill).border(2.0, ink).radius(0.0);
    let (paper, marked) = (|| boxed(ColorRole::Surface.into()), || boxed(yellow.into()));
    let block = Shadow::new((3.0, 3.0), 0.0, Color::BLACK);
    Skin::new()
        .with(part::BUTTON, paper().shadow(block).font_family("monospace").weight(FontWeight::BOLD))
        .when(part::BUTTON, PartState::PRIMARY, Look::new().fill(yellow).color(Color::BLACK))
        .when(part::BUTTON, PartState::PRESSED, Look::new().shadow(Shadow::default()))
        .with(part::SWITCH_TRACK, paper())
        .when(part::SWITCH_TRACK, PartState::CHECKED, marked())
        .with(part::SWITCH_KNOB, Look::new().fill(ink).radius(0.0))
        .when(part::SWITCH_KNOB, PartState::CHECKED, Look::new().fill(Color::BLACK))
        .with(part::SLIDER_TRACK, Look::new().fill(ink).radius(0.0).height(2.0))
        .with(part::SLIDER_FILL, Look::new().fill(ink).radius(0.0))
        .with(part::SLIDER_THUMB, marked())
        .with(part::PROGRESS_TRACK, paper().height(14.0).padding(2.0))
        .with(part::PROGRESS_FILL, Look::blank().fill(yellow).radius(0.0))
}

fn neon() -> Skin {
    let (dark, cyan) = (Color::hex(0x083344), Color::hex(0x22d3ee));
    let cut = |fill: Color| Look::new().fill(fill).border(1.5, cyan).painter(paint_cut_corners);
    Skin::new()
        .with(part::BUTTON, cut(dark).color(cyan))
        .when(part::BUTTON, PartState::HOVERED, Look::new().fill(dark.mix(cyan, 0.2)))
        .when(part::BUTTON, PartState::PRIMARY, Look::new().fill(cyan).color(dark))
        .with(part::SWITCH_TRACK, cut(dark))
        .with(part::SWITCH_KNOB, cut(cyan))
        .with(part::SLIDER_FILL, Look::new().fill(cyan))
        .with(part::SLIDER_THUMB, cut(dark))
        .with(part::PROGRESS_TRACK, cut(dark))
        .with(part::PROGRESS_FILL, cut(cyan))
}

fn paint_cut_corners(canvas: &mut Canvas, place: Rect, look: &Appearance) {
    let Rect { x0, y0, x1, y1 } = place.inset(-look.border_width / 2.0);
    let (cut, mut shape) = (place.size().min_side() / 3.5, BezPath::new());
    shape.move_to((x0 + cut, y0));
    for corner in [(x1, y0), (x1, y1 - cut), (x1 - cut, y1), (x0, y1), (x0, y0 + cut)] {
        shape.line_to(corner);
    }
    shape.close_path();
    canvas.fill(shape.clone(), look.fill.brush(place));
    canvas.stroke(shape, look.border_width, look.border_color.brush(place));
}

fn banner() -> NewNode<Panel> {
    let sky = Fill::vertical(Color::hex(0x38bdf8), Color::hex(0xfde68a));
    let title = Label::new("Level clear!").heading(1).bold().color(Color::WHITE);
    let title =
        title.text_outline(2.0, Color::hex(0x1e1b4b)).text_shadow((0.0, 2.0), Color::hex(0x1e1b4b));
    let skin = Skin::new().with(part::PANEL, Look::new().fill(sky).radius(6.0));
    Panel::column().centered().grow(1.0).min_height(80.0).skinned(skin).with_children(title)
}
