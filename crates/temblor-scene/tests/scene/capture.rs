//! Widget trees as documents.

use temblor::prelude::*;
use temblor::testing::Harness;
use temblor_scene::{Assets, Builder, Catalog, Document, Kind, Node, Value};

use crate::{SIGN_IN, read, scene_of, show};

#[test]
fn a_scene_that_was_left_alone_comes_back_as_it_was() {
    let (screen, _) = show(SIGN_IN);
    assert_eq!(Document::capture(screen.ui(), &Catalog::standard()), Ok(read(SIGN_IN)));
}

#[test]
fn no_widgets_own_parts_come_back_with_it() {
    let catalog = Catalog::standard();
    let names =
        |node: &Node| node.descendants().map(|each| each.type_name.clone()).collect::<Vec<_>>();
    let root = Node {
        children: catalog.types().map(|widget| widget.sample.clone()).collect(),
        ..Node::new("panel")
    };
    let (screen, _) = show(&Document::new(root.clone()).to_json(&catalog));
    let captured = Document::capture(screen.ui(), &catalog).unwrap();
    assert_eq!(names(&captured.root), names(&root));
    captured.check(&catalog).unwrap();
}

#[test]
fn what_the_user_changed_comes_back_but_for_a_password() {
    let (mut screen, _) = show(&scene_of(
        r#"{ "type": "text_input", "label": "Name" }, { "type": "text_input", "kind": "password", "label": "Secret" }"#,
    ));
    for (field, text) in [("Name", "Ada"), ("Secret", "hunter2")] {
        screen.click(field);
        screen.type_text(text);
    }
    let catalog = Catalog::standard();
    let text = Document::capture(screen.ui(), &catalog).unwrap().to_json(&catalog);
    assert!(text.contains(r#""text": "Ada""#) && !text.contains("hunter2"), "{text}");
}

#[test]
fn a_tree_that_rust_built_looks_and_shakes_the_same_as_a_scene() {
    let mut ui = Ui::new();
    ui.restyle(ui.root(), |style| style.padding = 16.0.into());
    let card = ui.add(
        ui.root(),
        Panel::column().card().padding((24.0, 12.0)).gap(12.0).width(Length::Percent(80.0)),
    );
    ui.add(
        card,
        Label::new("This ")
            .append("cannot", |part| part.bold())
            .append(" be undone", |part| part.italic()),
    );
    ui.add(card, Slider::new("Volume", 0.0..=11.0).with_value(7.0));
    ui.add(card, Button::new("Delete").danger().disabled().align_self(Align::End));
    ui.add(card, UIShaker::explosion().seed(7).enabled(true));

    let catalog = Catalog::standard();
    let text = Document::capture(&ui, &catalog).unwrap().to_json(&catalog);
    let mut copy = Ui::new();
    Builder::new(&catalog).build(&mut copy, &read(&text)).unwrap();
    let [original, copy] = [ui, copy].map(|ui| {
        let mut screen = Harness::new(App::new(ui, ()), (300, 200));
        screen.advance(crate::ms(70));
        screen.screenshot()
    });
    assert!(original.pixels() == copy.pixels(), "{text}");
}

#[test]
fn a_widget_that_is_not_described_is_named() {
    let mut ui = Ui::new();
    ui.add(ui.root(), Painter::new("Plot", |_, _| {}));
    let error = Document::capture(&ui, &Catalog::standard()).unwrap_err().to_string();
    assert!(
        error.starts_with("the catalog does not describe") && error.contains("Painter"),
        "{error}"
    );
}

/// A getter that reads another setting than its setter writes would show here.
#[test]
fn each_flag_and_choice_that_is_set_is_read_back() {
    let (catalog, assets) = (Catalog::standard(), Assets::default());
    for widget in catalog.types() {
        for property in widget.properties.iter().filter(|property| property.is_readable()) {
            let values: Vec<Value> = match &property.kind {
                Kind::Flag => vec![true.into(), false.into()],
                Kind::Choice(names) => {
                    names.iter().filter(|name| !name.is_empty()).map(|&name| name.into()).collect()
                }
                _ => continue,
            };
            for value in values {
                let given = Node::new(widget.name).with(property.name, value.clone()).properties;
                let found = widget.resolve(&given, &assets).remove(property.name);
                assert_eq!(found, Some(value), "{}.{}", widget.name, property.name);
            }
        }
    }
}

#[test]
fn a_child_that_the_program_gave_comes_back_from_any_widget_and_a_part_never_does() {
    let mut ui = Ui::new();
    let button = ui.add(ui.root(), Button::new("Save"));
    ui.add(button, Spinner::new("Saving"));
    ui.add_part(ui.root(), Label::new("Its own"));
    let root = Document::capture(&ui, &Catalog::standard()).unwrap().root;
    let types: Vec<_> = root.descendants().map(|node| &*node.type_name).collect();
    assert_eq!(types, ["panel", "button", "spinner"]);
}

#[test]
fn what_is_open_or_being_edited_does_not_come_back() {
    let catalog = Catalog::standard();
    for widget in catalog.types() {
        let document = Document::new(Node::new("panel").child(widget.sample.clone()));
        let (mut screen, _) = show(&document.to_json(&catalog));
        for keys in ["Tab", "Space", "Escape Down F2", "Escape Shift+F10"] {
            screen.keys(keys);
            let captured = Document::capture(screen.ui(), &catalog).unwrap().root;
            let count = |root: &Node| root.descendants().count();
            assert_eq!(count(&captured), count(&document.root), "{} after {keys}", widget.name);
        }
    }
}
