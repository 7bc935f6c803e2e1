use crate::show;

#[test]
fn a_scenes_action_is_invoked_by_its_button_its_shortcut_and_another_widget() {
    let ways: [&[&str]; 3] = [&["Save"], &[], &["Filter", "Save now"]];
    for clicks in ways {
        let (mut screen, _) = show(include_str!("../added/commands-keys.json"));
        assert!(screen.shows("Ready"));
        clicks.iter().for_each(|&label| _ = screen.click(label));
        if clicks.is_empty() {
            screen.keys("Command+S");
        }
        assert_eq!(screen.announcements(), ["Saved"], "{clicks:?}");
    }
}
