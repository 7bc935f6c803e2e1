use temblor::prelude::*;

use super::app::card;

pub fn add(ui: &mut Ui, page: NodeId) {
    splitter(ui, page);
    sections(ui, page);
    screens(ui, page);
    drag_and_drop(ui, page);
}

fn well() -> Panel {
    Panel::column().background(ColorRole::Background).radius(8.0)
}

fn splitter(ui: &mut Ui, page: NodeId) {
    let card = card(ui, page, "Splitter and scroll view");
    let split = ui.add(card, Splitter::row("Sidebar width").height(150.0));
    let chapters = ui.add(split, ScrollView::new("Chapters").gap(4.0).width(140.0).min_width(80.0));
    for chapter in 1..=20 {
        ui.add(chapters, Label::new(format!("Chapter {chapter}")));
    }
    let pane = ui.add(split, well().centered().min_width(80.0));
    ui.add(pane, Label::new("Drag the divider").text_align(TextAlign::Center));
}

fn sections(ui: &mut Ui, page: NodeId) {
    let card = card(ui, page, "Collapsible sections");
    let video = ui.add(card, Collapsible::new("Video").open());
    ui.add(video, Checkbox::new("Fullscreen"));
    ui.add(video, Checkbox::new("Screen shake").checked());
    let audio = ui.add(card, Collapsible::new("Audio"));
    ui.add(audio, Slider::new("Effects", 0.0..=1.0));
}

fn screens(ui: &mut Ui, page: NodeId) {
    let card = card(ui, page, "Screen stack");
    let stack = ui.add(card, ScreenStack::new().height(140.0));
    push_screen(ui, stack, 1);
}

fn push_screen(ui: &mut Ui, stack: Handle<ScreenStack>, depth: u32) {
    let screen = ui.add(stack, well().centered().gap(12.0));
    ui.add(screen, Label::new(format!("Screen {depth}")).font_size(18.0));
    let buttons = ui.add(screen, Panel::row().gap(8.0));
    let back = ui.add(buttons, Button::new("Back"));
    let next = ui.add(buttons, Button::new("Next").primary());
    ui.set_disabled(back, depth == 1);
    ui.set_disabled(next, depth == 5);
    ui.on(back, move |ui, _: &Clicked| ui[stack].pop());
    ui.on(next, move |ui, _: &Clicked| push_screen(ui, stack, depth + 1));
}

fn drag_and_drop(ui: &mut Ui, page: NodeId) {
    let card = card(ui, page, "Drag and drop");
    let swatches = ui.add(card, Panel::row().gap(8.0));
    for (name, hex) in [("Coral", 0xff7e5f), ("Honey", 0xf2bd5c), ("Mint", 0x62d497)] {
        let swatch = Panel::row().background(Color::hex(hex)).radius(8.0).size(48.0, 36.0);
        let swatch = ui.add(swatches, swatch.named(name));
        ui.add(swatch, DragSource::new(name, Color::hex(hex)));
    }
    let bucket = ui.add(card, well().centered().grow(1.0).min_height(70.0).named("Bucket"));
    let hint = ui.add(bucket, Label::new("Drop a colour here"));
    let (target, splash) = (ui.add(bucket, DropTarget::new()), ui.add(bucket, UIShaker::bump()));
    ui.on(target, move |ui, dropped: &Dropped<Color>| {
        ui[bucket].set_background(dropped.payload);
        ui[hint].set_color(Color::BLACK);
        ui[splash].shake();
    });
}
