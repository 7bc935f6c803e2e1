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
    let cards = ["Point", "at", "these"].map(|name| {
        let card = Panel::column().card().size(120.0, 120.0).centered();
        card.with_children((Label::new(name).font_size(20.0), Tilt::default()))
    });
    let ui = Ui::build(|_| Panel::row().padding(32.0).gap(24.0).with_children(cards));
    temblor::run("A decorator of your own", App::new(ui, ()))
}
