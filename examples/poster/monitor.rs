//! A dashboard in the default light theme.

use temblor::prelude::*;

const QUAKES: [[&str; 4]; 5] = [
    ["Sea of Okhotsk", "14:02", "41", "5.8"],
    ["Tonga Trench", "12:47", "212", "5.1"],
    ["Atacama, Chile", "09:15", "96", "4.6"],
    ["Reykjanes Ridge", "06:38", "10", "4.2"],
    ["Ionian Sea", "03:21", "18", "3.9"],
];

pub fn screen() -> NewNode<Panel> {
    let title = Panel::column().grow(1.0).with_children((
        Label::new("Seismic activity").heading(1),
        Label::new("All stations are reporting").color(ColorRole::TextMuted),
    ));
    let header = Panel::row().gap(8.0).align(Align::Center).with_children((
        title,
        Dropdown::new("Period", ["Last 24 hours", "Last week"]),
        Button::new("Export").primary().with_icon(lucide::DOWNLOAD),
    ));
    let figures = Panel::row().gap(12.0).with_children([
        figure("Events", "1,284", "+12%", ColorRole::Success),
        figure("Strongest", "5.8", "Mw", ColorRole::TextMuted),
        figure("Alerts sent", "3", "1 unread", ColorRole::Danger),
    ]);
    let trace = Panel::column().card().padding(12.0).grow(1.0);
    let trace = trace.with_children(Painter::new("Seismogram", paint_trace).grow(1.0));
    let page = Panel::column().padding(20.0).gap(12.0).grow(1.0);
    let page = page.with_children((header, figures, trace, quakes().height(174.0)));
    Panel::row().grow(1.0).with_children((sidebar(), Separator::new(), page))
}

fn sidebar() -> NewNode<Panel> {
    let mut pages = TreeView::new("Pages").frameless();
    let mut add = |parent: Option<TreeItem>, name, icon| {
        let item = pages.add(parent, name);
        pages.set_icon(item, icon);
        item
    };
    let overview = add(None, "Overview", lucide::ACTIVITY);
    add(None, "Map", lucide::MAP);
    let stations = add(None, "Stations", lucide::RADIO_TOWER);
    for name in ["Harbour", "North ridge", "Old quarry"] {
        add(Some(stations), name, lucide::MAP_PIN);
    }
    add(None, "Alerts", lucide::BELL);
    add(None, "Settings", lucide::SETTINGS);
    pages.expand_all();
    pages.set_selection([overview]);
    let storage = Panel::column().gap(6.0).padding(6.0).with_children((
        Label::new("6.2 of 10 GB used").small().color(ColorRole::TextMuted),
        ProgressBar::new("Storage", 0.62).height(6.0),
    ));
    let bar = Panel::column().background(ColorRole::Control).padding(12.0).gap(12.0).width(184.0);
    bar.with_children((
        TextInput::new("Search").margin((0.0, 8.0, 0.0, 0.0)),
        pages.grow(1.0),
        storage,
    ))
}

fn figure(name: &str, value: &str, note: &str, color: ColorRole) -> NewNode<Panel> {
    Panel::column().card().padding((16.0, 12.0)).grow(1.0).with_children((
        Label::new(name).small().color(ColorRole::TextMuted),
        Panel::row().gap(8.0).align(Align::Baseline).with_children((
            Label::new(value).font_size(26.0).weight(FontWeight::SEMI_BOLD),
            Label::new(note).small().weight(FontWeight::MEDIUM).color(color),
        )),
    ))
}

fn quakes() -> Table {
    let number = |title| Column::new(title).align(TextAlign::End).sortable();
    let columns = [
        Column::new("Region").width(170.0),
        number("Time"),
        number("Depth (km)"),
        number("Magnitude"),
    ];
    Table::new("Recent events", columns, QUAKES)
}

fn paint_trace(view: &mut View, canvas: &mut Canvas) {
    let (room, colors) = (view.rect(), view.theme().colors);
    for line in 0..5 {
        let y = (room.height() - 1.0) * f64::from(line) / 4.0;
        canvas.fill(view.snap(Rect::new(0.0, y, room.x1, y + 0.7)), colors.control_hover);
    }
    let mut trace = BezPath::new();
    trace.move_to((0.0, room.center().y));
    for step in 1..=900 {
        let time = f64::from(step) / 900.0;
        // Each wave arrives suddenly, and dies away.
        let wave = |start: f64, decay: f64| {
            let age = (time - start).max(0.0);
            (1.0 - (-age * 90.0).exp()) * (-age * decay).exp()
        };
        let strength = 0.04 + 0.42 * wave(0.14, 14.0) + 1.1 * wave(0.36, 6.0);
        let swing =
            0.6 * (time * 310.0).sin() + 0.28 * (time * 487.0).sin() + 0.2 * (time * 131.0).sin();
        trace.line_to((
            time * room.width(),
            room.center().y - strength * swing * room.height() / 2.0,
        ));
    }
    let ink = Gradient::linear((0.0, 0.0), (room.width(), 0.0));
    canvas.stroke(trace, 1.5, ink.stop(0.2, colors.accent).stop(0.9, Color::hex(0xdb2777)));
}
