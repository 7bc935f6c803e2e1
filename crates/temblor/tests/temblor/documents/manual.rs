//! The Markdown view shows the project's own manual.

use super::*;

#[test]
fn every_page_of_the_manual_shows_with_all_its_words() {
    let pages = std::fs::read_dir("../../docs").unwrap().map(|entry| entry.unwrap().path());
    let pages: Vec<_> =
        pages.filter(|path| path.extension().is_some_and(|it| it == "md")).collect();
    assert!(pages.len() > 30);
    let (mut screen, view) = show(Markdown::new("").grow(1.0));
    for path in pages {
        let source = std::fs::read_to_string(&path).unwrap();
        screen.edit(|ui, _| ui[view].set_source(&source));
        let shown = &screen.ui()[view];
        let title = &shown.headings()[0].text;
        assert!(source.replace('`', "").contains(&format!("# {title}\n")), "{path:?}");
        // All the letters of the source are there in order, apart from addresses and languages.
        let mut letters = shown.text().chars().filter(|it| it.is_alphabetic());
        let prose = source.lines().filter(|line| !line.contains("```") && !line.contains("<!--"));
        for line in prose.map(|line| line.split(['[', '&']).next().unwrap()) {
            let mut wanted =
                line.split("<br").next().unwrap().chars().filter(|it| it.is_alphabetic());
            assert!(wanted.all(|one| letters.any(|other| one == other)), "{path:?} lost {line}");
        }
    }
}
