use temblor::prelude::*;

use super::app::{Card, card, well};

pub fn cards(ui: &mut Ui) -> [Card; 4] {
    let stack = ui.reserve();
    let screens = ScreenStack::new().height(140.0).known_as(stack).with_children(screen(stack, 1));
    [splitter(), sections(), card("Screen stack", screens), drag_and_drop(ui)]
}

fn splitter() -> Card {
    let chapters = Vec::from_iter((1..=20).map(|number| Label::new(format!("Chapter {number}"))));
    let hint = Label::new("Drag the divider").text_align(TextAlign::Center);
    let splitter = Splitter::row("Sidebar width").height(150.0).with_children((
        ScrollView::new("Chapters").gap(4.0).width(140.0).min_width(80.0).with_children(chapters),
        well().centered().min_width(80.0).with_children(hint),
    ));
    card("Splitter and scroll view", splitter)
}

fn sections() -> Card {
    let video = [Checkbox::new("Fullscreen"), Checkbox::new("Screen shake").checked()];
    let sections = [
        Collapsible::new("Video").open().with_children(video),
        Collapsible::new("Audio").with_children(Slider::new("Effects", 0.0..=1.0)),
    ];
    card("Collapsible sections", sections)
}

fn screen(stack: Handle<ScreenStack>, depth: u32) -> NewNode<Panel> {
    let pop = move |ui: &mut Ui, _: &Clicked| ui[stack].pop();
    let push = move |ui: &mut Ui, _: &Clicked| _ = ui.add(stack, screen(stack, depth + 1));
    well().centered().gap(12.0).with_children((
        Label::new(format!("Screen {depth}")).heading(2),
        Panel::row().gap(8.0).with_children((
            Button::new("Back").disabled_if(move |_| depth == 1).when(pop),
            Button::new("Next").primary().disabled_if(move |_| depth == 5).when(push),
        )),
    ))
}

fn drag_and_drop(ui: &mut Ui) -> Card {
    let swatches =
        [("Coral", 0xff7e5f), ("Honey", 0xf2bd5c), ("Mint", 0x62d497)].map(|(name, hex)| {
            let swatch = Panel::row().background(Color::hex(hex)).radius(8.0).size(48.0, 36.0);
            swatch.named(name).with_children(DragSource::new(name, Color::hex(hex)))
        });
    let (bucket, hint) = (ui.reserve::<Panel>(), ui.reserve::<Label>());
    let fill = move |ui: &mut Ui, dropped: &Dropped<Color>| {
        ui[bucket].set_background(dropped.payload);
        ui[hint].set_color(Color::BLACK);
    };
    let bucket = well().centered().grow(1.0).min_height(70.0).named("Bucket").known_as(bucket);
    let bucket = bucket.with_children((
        Label::new("Drop a colour here").known_as(hint),
        DropTarget::new().when(fill),
        UIShaker::bump().triggered_by::<Dropped<Color>>(UIShaker::shake),
    ));
    card("Drag and drop", (Panel::row().gap(8.0).with_children(swatches), bucket))
}
