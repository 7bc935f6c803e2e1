use std::collections::HashSet;

use super::*;

fn code(text: impl Into<String>) -> Form<CodeView> {
    Form::new(CodeView::new("Code").with_text(text))
}

fn numbered(lines: usize) -> String {
    (1..=lines).map(|line| format!("line {line}\n")).collect()
}

impl Form<CodeView> {
    /// Each row that shows, with its place.
    fn rows(&self) -> Vec<(String, Rect)> {
        let (node, frame) = (self.find("Code"), self.bounds("Code"));
        let runs = node.children().filter(|run| run.role() == Role::TextRun);
        let placed = runs.filter_map(|run| {
            Some((run.data().value()?.trim_end().to_owned(), run.bounding_box()?))
        });
        let placed = placed.map(|(text, at)| (text, Rect::new(at.x0, at.y0, at.x1, at.y1)));
        placed
            .filter(|(_, at)| at.height() > 0.0 && at.y0 >= frame.y0 && at.y1 <= frame.y1)
            .collect()
    }

    fn row(&self, text: &str) -> Rect {
        self.rows()
            .into_iter()
            .find(|row| row.0 == text)
            .unwrap_or_else(|| panic!("no row is {text:?}"))
            .1
    }

    fn colors(&self) -> HashSet<u32> {
        self.screenshot().pixels().iter().copied().collect()
    }
}

#[test]
fn text_is_selected_and_copied_as_it_is_and_never_changed() {
    let mut form = code("one\r\n\ttwo\r\nthree");
    let (first, second) = (form.row("one"), form.row("\ttwo"));
    form.drag((first.x0, first.center().y), (300.0, second.center().y));
    form.keys("Command+C Delete Command+X Command+V Enter");
    form.type_text("x");
    form.set_value("Code", "x");
    assert_eq!(form.clipboard().unwrap(), "one\r\n\ttwo");
    form.act("Code", Action::ShowContextMenu, None);
    form.click("Select all");
    form.keys("Menu Enter");
    assert_eq!(form.clipboard().unwrap(), "one\r\n\ttwo\r\nthree");
}

#[test]
fn a_tab_reaches_the_next_stop_and_is_one_step_of_the_caret() {
    let mut form = code("\u{feff}\tx\na\tx\nabc\tx\n....x\nabcd\tx\n........x");
    let ends =
        |form: &Form<CodeView>| Vec::from_iter(form.rows().iter().map(|row| row.1.x1.round()));
    let [four, eight] = [3, 5].map(|row| ends(&form)[row]);
    assert_eq!(ends(&form), [four, four, four, four, eight, eight]);
    form.keys("Down Shift+Right Shift+Right Command+C");
    assert_eq!(form.clipboard().unwrap(), "a\t");
    form.change(|view| view.set_tab_width(8));
    assert_eq!(ends(&form), [eight, eight, eight, four, eight, eight]);
}

#[test]
fn long_lines_scroll_sideways_after_the_caret_or_wrap() {
    let mut form = code("word ".repeat(30) + "end\nnext");
    let side = |form: &Form<CodeView>| form.ui().scroll(form.it).x;
    assert_eq!(form.rows().len(), 2);
    form.scroll("Code", (40.0, 0.0));
    form.scroll("Code", (0.0, 40.0));
    assert_eq!(side(&form), 40.0);
    form.change(|view| view.select(150..153));
    assert!(form.rows()[0].1.x1 <= 350.0 && side(&form) > 800.0);
    form.keys("Right Down");
    assert!(form.row("next").x1 > 10.0);
    form.change(|view| view.set_wrapping(true));
    assert!(side(&form) == 0.0 && form.rows().len() == 6);
}

#[test]
fn a_wrapped_line_has_one_number_and_the_gutter_grows_with_the_count() {
    let mut form =
        Form::new(CodeView::new("Code").with_text("word ".repeat(12) + "\nnext").wrapping());
    let is_numbered = |row: &(String, Rect)| {
        let y = row.1.center().y as u32;
        (14..row.1.x0 as u32 - 4).any(|x| form.pixel(x, y) != Theme::light().colors.field)
    };
    assert_eq!(Vec::from_iter(form.rows().iter().map(is_numbered)), [true, false, true]);
    let start = form.row("next").x0;
    form.change(|view| view.set_text(numbered(1000)));
    assert!(form.row("line 1").x0 > start + 12.0);
    form.change(|view| view.set_line_numbers(false));
    assert!(form.row("line 1").x0 < start - 12.0);
}

#[test]
fn highlights_are_joined_and_painted_behind_their_bytes() {
    let mut form = code("aa    bb é");
    let (row, plain) = (form.row("aa    bb é"), Theme::light().colors.field);
    let at = |column: f64| (row.x0 + (column + 0.5) * row.width() / 10.0) as u32;
    form.change(|view| view.set_highlights([10..999, 3..5, 0..0, 2..4]));
    assert_eq!(form.widget().highlights(), [2..5, 10..999]);
    let marked =
        [2.0, 4.0, 5.0].map(|column| form.pixel(at(column), row.center().y as u32) != plain);
    assert_eq!(marked, [true, true, false]);
}

#[test]
fn the_find_bar_goes_round_the_matches_by_key_pointer_and_screen_reader() {
    let mut form = code(format!("Éa\n{}éA\n{}éa", numbered(50), numbered(50)));
    form.keys("Command+F");
    form.type_text("éa");
    assert!(form.shows("1 of 3"));
    form.keys("Enter");
    assert!((form.row("éA").center().y - form.bounds("Code").center().y).abs() < 30.0);
    form.click("Next match");
    form.act("Next match", Action::Click, None);
    assert_eq!(
        (form.widget().selection(), form.announcements().last().unwrap().as_str()),
        (0..3, "1 of 3")
    );
    form.keys("Command+F Shift+Enter");
    assert!(form.shows("3 of 3"));
    form.type_text("zz");
    assert!(form.shows("No matches"));
    form.keys("Escape Command+C");
    assert_eq!((form.shows("Find"), form.clipboard().unwrap()), (false, "éa".into()));
    form.keys("Command+F");
    assert_eq!(form.text_of("Find"), "éa");
    assert!(!form.events().contains(&"Changed"));
}

#[test]
fn a_huge_text_comes_in_slices_and_what_is_asked_meanwhile_waits_for_it() {
    let text = numbered(400_000);
    let mut form = code("");
    form.change(|view| view.set_text(text.clone()));
    assert!(form.row("line 1").y0 > 0.0);
    form.keys("Command+A Command+C");
    assert!(!form.widget().is_loaded());
    assert!(form.clipboard().unwrap() == text);
    form.change(|view| view.go_to_line(399_000));
    form.play_until_still();
    assert!(form.widget().is_loaded() && form.row("line 399000").y0 > 50.0);
    form.change(|view| view.set_query("LINE 20000"));
    form.play_until_still();
    assert_eq!(form.widget().matches().len(), 11);
    assert!(form.row("line 20000").y0 > 50.0);
}

#[test]
fn a_line_of_a_megabyte_is_wrapped_and_its_end_is_found() {
    let mut form = code(format!("first\n{}needle\nlast", "0123456789abcde,".repeat(1 << 16)));
    assert!(form.rows().len() >= 9 && form.rows().iter().all(|row| row.1.x1 < 350.0));
    form.change(|view| view.set_query("needle"));
    form.play_until_still();
    assert_eq!(form.widget().selection().start, 6 + (1 << 20));
    assert!(form.row("last").y0 > 50.0);
}

#[test]
fn code_takes_the_themes_colours_however_its_lines_end() {
    let source = "/* a\nb */ let s = \"####\";\n";
    let view = |text: &str| {
        let mut form = Form::new(
            CodeView::new("Code")
                .with_text(text)
                .with_language("rs")
                .skinned(Skin::new().with(part::CODE_VIEW, Look::new().font_size(26.0)))
                .height(300.0),
        );
        form.keys("Tab");
        form.play_until_still();
        form
    };
    let mut form = view(source);
    assert_eq!(
        form.screenshot(),
        view(&format!("\u{feff}{}", source.replace('\n', "\r\n"))).screenshot()
    );
    form.change(|view| view.set_wrapping(true));
    for theme in [Theme::light(), Theme::dark()] {
        let string = theme.colors.success.to_pixel();
        form.edit(|ui, _| ui.set_theme(theme));
        assert!(form.colors().contains(&string));
    }
    let string = Theme::dark().colors.success.to_pixel();
    form.change(|view| view.set_language("no such language"));
    assert!(!form.colors().contains(&string));

    // A long text is coloured in the background.
    form.change(|view| (view.set_language("Rust"), view.set_text(source.repeat(200))));
    form.finish_tasks();
    form.change(|view| view.go_to_line(400));
    assert!(form.colors().contains(&string));
}
