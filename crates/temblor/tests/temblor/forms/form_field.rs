use super::*;

#[test]
fn the_label_names_and_focuses_the_control_and_the_hint_is_spoken_with_it() {
    let controls: [fn() -> AnyNode; 4] = [
        || TextInput::new("").erased(),
        || ComboBox::new("", FRUIT).erased(),
        || NumberInput::new("", 0.0..=9.0).erased(),
        || Slider::new("", 0.0..=9.0).erased(),
    ];
    for control in controls {
        let mut form = Form::new(
            FormField::new("Amount").required().with_hint("Each day").with_children(control()),
        );
        form.keys("Tab");
        form.click((20.0, 18.0));
        assert_eq!(form.focused_label().unwrap(), "Amount");
        let node = form.find("Amount");
        assert_eq!(
            (node.description().unwrap(), node.data().is_required()),
            ("Each day".into(), true)
        );
        let (whole, control, hint) =
            (form.bounds(form.it), form.bounds("Amount"), form.bounds("Each day"));
        assert_eq!((control.y0 - whole.y0, hint.y0, hint.y1), (24.0, control.y1, whole.y1));
    }
}

#[test]
fn an_error_follows_a_signal_is_announced_once_and_marks_the_control() {
    let mut form = Form::built(|ui| {
        let name = ui.signal(String::new());
        let error = move |ui: &Ui| ui[name].contains(' ').then(|| "No spaces".to_owned());
        FormField::new("Name")
            .follow(error, FormField::set_error)
            .with_children(TextInput::new("Name").two_way(name))
    });
    let (before, edge) = (form.bounds("Next"), form.bounds("Name"));
    form.type_text("a b");
    form.play_until_still();
    assert_eq!(form.announcements(), ["No spaces"]);
    assert!(form.find("Name").data().invalid().is_some() && form.bounds("Next").y0 > before.y0);
    assert_eq!(form.pixel(100, edge.y0 as u32), Theme::light().colors.danger);
    form.keys("Backspace Backspace");
    assert_eq!((form.find("Name").data().invalid(), form.bounds("Next")), (None, before));
}

#[test]
fn a_long_message_wraps_in_the_frame_that_narrows_it() {
    let hint = "We write to this address only about your order";
    let mut form =
        Form::new(FormField::new("Email").with_hint(hint).with_children(TextInput::new("Email")));
    let one_line = form.bounds(hint).height();
    form.resize((150, 400));
    assert!(form.bounds(hint).height() > 2.0 * one_line);
    assert_eq!(form.bounds("Next").y0, form.bounds(hint).y1 + 10.0);
}

#[test]
fn a_control_that_is_moved_out_loses_the_error() {
    let mut form =
        Form::new(FormField::new("Name").with_error("Wrong").with_children(TextInput::new("Name")));
    let it = form.it;
    form.edit(|ui, _| ui.move_to(ui.children(it)[0], ui.root(), 9).unwrap());
    assert_eq!(form.find("Name").data().invalid(), None);
}
