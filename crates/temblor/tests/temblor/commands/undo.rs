use proptest::prelude::{ProptestConfig, prop, prop_assert_eq, proptest};
use temblor::prelude::*;

use super::show;

fn undo_all<T: Clone + 'static>(stack: &mut UndoStack<T>) -> Vec<T> {
    std::iter::from_fn(|| stack.undo().then(|| stack.value().clone())).collect()
}

#[test]
fn merging_changes_make_one_step_until_the_name_changes_or_the_step_is_sealed() {
    let mut stack = UndoStack::new(0);
    for (name, value) in [("drag", 1), ("drag", 2), ("size", 3), ("size", 4)] {
        stack.change_merging(name, |it| *it = value);
    }
    stack.seal();
    stack.change_merging("size", |it| *it = 5);
    stack.change("size", |it| *it = 6);
    stack.change_merging("size", |it| *it = 7);
    assert_eq!(undo_all(&mut stack), [6, 5, 4, 2, 0]);
}

#[test]
fn a_drag_that_ends_where_it_began_is_no_step_and_leaves_the_stack_clean() {
    let mut stack = UndoStack::new(0);
    stack.change_merging("drag", |it| *it = 1);
    stack.change_merging("drag", |it| *it = 0);
    assert_eq!((stack.undo_name(), stack.is_clean()), (None, true));
}

#[test]
fn nothing_merges_across_the_clean_mark() {
    let mut stack = UndoStack::new(0);
    stack.change_merging("drag", |it| *it = 1);
    stack.mark_clean();
    stack.change_merging("drag", |it| *it = 2);
    assert!(!stack.is_clean() && stack.undo() && stack.is_clean());
    assert_eq!(*stack.value(), 1);
}

#[test]
fn groups_nest_and_a_cancelled_one_leaves_even_the_redo_steps() {
    let mut stack = UndoStack::new(0);
    stack.group("both", |stack| {
        stack.change("", |it| *it += 1);
        stack.group("inner", |stack| stack.change("", |it| *it *= 10));
    });
    assert_eq!((stack.undo_name(), *stack.value()), (Some("both"), 10));
    stack.undo();
    stack.begin_group("dialog");
    stack.change("", |it| *it = 7);
    assert_eq!(
        (stack.undo_name(), stack.redo_name(), stack.is_clean()),
        (Some("dialog"), None, false)
    );
    stack.cancel_group();
    assert!(stack.is_clean() && stack.redo());
    assert_eq!(*stack.value(), 10);
}

#[test]
fn a_group_ends_exactly_what_was_begun_inside_it() {
    let mut stack = UndoStack::new(0);
    stack.group("outer", |stack| {
        stack.change("", |it| *it += 1);
        stack.group("refused", |stack| {
            stack.change("", |it| *it += 10);
            stack.cancel_group();
        });
        stack.change("", |it| *it += 100);
    });
    stack.group("careless", |stack| {
        stack.begin_group("left open");
        stack.change("", |it| *it += 1000);
    });
    stack.change("later", |it| *it += 10_000);
    assert_eq!(undo_all(&mut stack), [1101, 101, 0]);
}

/// Adds to a number. Edits of one sign merge.
struct Add(i32);

impl UndoEdit<i32> for Add {
    fn apply(&mut self, value: &mut i32) {
        *value += self.0;
    }

    fn revert(&mut self, value: &mut i32) {
        *value -= self.0;
    }

    fn merge(&mut self, next: &Self) -> bool {
        let merges = self.0.signum() == next.0.signum();
        self.0 += if merges { next.0 } else { 0 };
        merges
    }
}

#[test]
fn edits_merge_when_they_agree_to() {
    let mut stack = UndoStack::new(0);
    [1, 2, -10, -20, 4].into_iter().for_each(|amount| stack.apply(Add(amount)));
    assert_eq!(undo_all(&mut stack), [-27, 3, 0]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(16), ..Default::default() })]

    /// The model keeps every version, and each has a value that no other has.
    #[test]
    fn it_agrees_with_a_list_of_versions(limit in 0..6_usize, steps in prop::collection::vec(0..7, 0..60)) {
        let mut stack = UndoStack::new(0).with_limit(limit);
        let (mut versions, mut now, mut saved, mut merges) = (vec![0], 0_usize, 0, false);
        for (step, fresh) in steps.into_iter().zip(1..) {
            let merged = std::mem::replace(&mut merges, step == 1) && step == 1 && limit > 0;
            match step {
                0 => stack.change("", |it| *it = fresh),
                1 => stack.change_merging("drag", |it| *it = fresh),
                2 => stack.group("", |it| [-fresh, fresh].into_iter().for_each(|to| it.change("", |it| *it = to))),
                3 | 4 => prop_assert_eq!(stack.undo(), now.checked_sub(1).inspect(|&it| now = it).is_some()),
                5 => {
                    prop_assert_eq!(stack.redo(), now + 1 < versions.len());
                    now = (now + 1).min(versions.len() - 1);
                }
                _ => {
                    stack.mark_clean();
                    saved = versions[now];
                }
            }
            if step <= 2 {
                versions.truncate(now + usize::from(!merged));
                versions.push(fresh);
                versions.drain(..versions.len().saturating_sub(limit + 1));
                now = versions.len() - 1;
            }
            prop_assert_eq!((*stack.value(), stack.is_clean()), (versions[now], versions[now] == saved));
        }
    }
}

#[test]
fn the_actions_name_their_step_in_the_users_language_and_are_disabled_at_the_ends() {
    let mut ui = Ui::new();
    let (root, count) = (ui.root(), ui.signal(UndoStack::new(0)));
    let actions = [UndoStack::undo_action(count), UndoStack::redo_action(count)];
    let buttons = actions.map(|action| ActionButton::new(ui.add(root, action)));
    ui.add_children(root, buttons);
    let mut screen = show(ui, (200, 100));
    assert!(screen.find("Undo").is_disabled() && screen.find("Redo").is_disabled());
    screen.edit(|ui, _| ui[count].change("counting", |it| *it += 1));
    screen.keys("Command+Z");
    assert!(screen.find("Undo").is_disabled() && !screen.find("Redo counting").is_disabled());
    screen.keys("Command+Shift+Z");
    assert_eq!(*screen.ui()[count].value(), 1);
    screen.edit(|ui, _| {
        ui.set_translator(|_, it, _| (it == phrase::UNDO_STEP).then(|| "{step} aufheben".into()));
    });
    assert!(screen.shows("counting aufheben"));
}

#[test]
fn a_reset_forgets_the_steps_and_keeps_the_limit() {
    let mut stack = UndoStack::new(0).with_limit(2);
    stack.change("", |it| *it = 1);
    stack.reset(10);
    assert!(stack.is_clean() && !stack.undo());
    (11..15).for_each(|value| stack.change("", |it| *it = value));
    assert_eq!(undo_all(&mut stack), [13, 12]);
}
