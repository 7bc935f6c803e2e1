//! The tree and its passes, tested with widgets that a user could have written.

mod accessibility;
mod edits;
mod focus;
mod focus_place;
mod gestures;
mod handlers;
mod layout;
mod layout_changes;
mod memory;
mod panics;
mod plain_rows;
mod pointer;
mod structure;
mod themes;
mod time;
mod windows;
mod wrappers;

use std::time::Duration;

use temblor::prelude::*;
use temblor::testing::Harness;

const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn show(ui: Ui) -> Harness<()> {
    Harness::new(App::new(ui, ()), (200, 200))
}

fn block(color: Color, width: f64, height: f64) -> temblor::NewNode<Panel> {
    Panel::column().background(color).size(width, height)
}

/// Shows the tree, with the text of each button that is clicked kept as the state.
fn show_with_clicks(ui: Ui) -> Harness<Vec<String>> {
    let mut app = App::new(ui, Vec::new());
    app.on_any(|ui, clicks: &mut Vec<String>, source, _: &Clicked| {
        clicks.extend(ui.downcast::<Button>(source).map(|button| ui[button].text().to_owned()));
    });
    Harness::new(app, (200, 200))
}

/// Writes down the kind of each event that it is told, and takes the pointer.
#[derive(Default)]
struct Probe {
    heard: Vec<String>,
}

impl Probe {
    fn heard_of(&self, topic: &str) -> Vec<&str> {
        self.heard.iter().map(String::as_str).filter(|name| name.starts_with(topic)).collect()
    }
}

impl Widget for Probe {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let text = format!("{event:?}");
        self.heard.push(text.chars().take_while(char::is_ascii_alphabetic).collect());
        match event {
            Event::PointerDown(pointer) => {
                self.heard.push(format!("clicks {} at {:?}", pointer.clicks, pointer.position));
                cx.consume();
            }
            Event::PointerMoved(pointer) => {
                self.heard.push(format!("held {:?}", pointer.modifiers))
            }
            _ => {}
        }
    }

    fn cursor(&self, _: Point) -> Option<temblor::CursorIcon> {
        Some(temblor::CursorIcon::Crosshair)
    }
}
