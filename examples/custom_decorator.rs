//! A paint wrapper of your own: any widget that holds a `Tilt` leans over while it is pointed at.

use temblor::prelude::*;

#[derive(Default)]
struct Tilt {
    wrapper: Option<WrapperId>,
}

impl Widget for Tilt {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR | Behavior::LISTENS_TO_PARENT
    }

    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::PointerEntered = event {
            let center = cx.ui().outline(cx.parent()).center();
            self.wrapper = Some(cx.wrap_parent_paint(move |canvas, paint_self| {
                canvas.rotate(-4.0, center);
                paint_self(canvas);
            }));
        } else if let Some(wrapper) = self.wrapper.take_if(|_| matches!(event, Event::PointerLeft))
        {
            cx.unwrap_parent_paint(wrapper);
        }
    }
}

fn main() -> Result<(), temblor::Error> {
    let mut ui = Ui::new();
    let row = ui.add(ui.root(), Panel::row().padding(32.0).gap(24.0));
    for name in ["Point", "at", "these"] {
        let card = ui.add(row, Panel::column().card().size(120.0, 120.0).centered());
        ui.add(card, Label::new(name).font_size(20.0));
        ui.add(card, Tilt::default());
    }
    temblor::run("A decorator of your own", App::new(ui, ()))
}
