//! A user's own widget in a scene.

use temblor::prelude::*;
use temblor::testing::Harness;
use temblor_scene::describe::{Description, codec};
use temblor_scene::{Builder, Catalog, Document};

use crate::{refusal, scene_of};

#[derive(Default)]
struct Gauge {
    level: f64,
}

struct Full;

impl Emits<Full> for Gauge {}

impl Widget for Gauge {
    fn update(&mut self, cx: &mut Context) {
        if self.level == 1.0 {
            cx.emit(Full);
        }
    }
}

#[test]
fn one_description_serves_the_reader_the_writer_the_schema_and_the_actions() {
    let text = scene_of(
        r#"{ "type": "gauge", "id": "fuel", "level": 0.25, "on": { "full": [{ "do": "hide", "target": "fill" }] } },
        { "type": "button", "id": "fill", "text": "Fill", "on": { "click": [{ "do": "fill", "target": "fuel" }] } }"#,
    );
    assert!(refusal(&text).contains("unknown type `gauge`"));

    let mut catalog = Catalog::standard();
    catalog.register(
        Description::new("gauge", "A level.", Gauge::default)
            .property(
                "level",
                "How full it is.",
                codec::fraction(),
                |gauge| gauge.level,
                |gauge, level| gauge.level = level,
            )
            .event::<Full>("full", "It became full.")
            .action("fill", "Fills it.", |gauge| gauge.level = 1.0),
    );
    assert_eq!(
        catalog.schema()["definitions"]["type.gauge"]["properties"]["level"]["maximum"],
        1.0
    );
    assert!(Document::parse(text.replace("0.25", "2"), &catalog).is_err());

    let mut ui = Ui::new();
    Builder::new(&catalog).build(&mut ui, &Document::parse(&text, &catalog).unwrap()).unwrap();
    let mut screen = Harness::new(App::new(ui, ()), (200, 100));
    screen.click("Fill");
    assert!(!screen.shows("Fill"));
    assert!(
        Document::capture(screen.ui(), &catalog)
            .unwrap()
            .to_json(&catalog)
            .contains(r#""level": 1,"#)
    );
}
