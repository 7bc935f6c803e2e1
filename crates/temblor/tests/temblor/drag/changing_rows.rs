//! Drags in a list whose data changes meanwhile.

use std::time::Duration;

use temblor::prelude::*;

use crate::data::keys::Records;

/// Each drop, as the record that was dragged and the one that it landed before.
type Drops = Vec<(u32, u32)>;

fn draggable(has_keys: bool) -> Records {
    let mut records = Records::new(4, has_keys);
    let (list, ids) = (records.list, records.ids.clone());
    records.screen.edit(|ui, _| {
        ui.add(list, DragSource::list_rows(list));
        let target = ui.add(list, DropTarget::in_list(list));
        ui.on(target, move |ui, drop: &Dropped<usize>| {
            let [dragged, next] =
                [drop.payload, ui[list].gap_at(drop.position)].map(|row| ids.borrow()[row]);
            ui.data_mut::<Drops>().push((dragged, next));
        });
    });
    records
}

fn drops(records: &Records) -> Drops {
    records.screen.ui().data().cloned().unwrap_or_default()
}

#[test]
fn the_payload_follows_its_record() {
    for has_keys in [true, false] {
        let mut records = draggable(has_keys);
        records.screen.press("Record 2");
        records.screen.hover((100.0, 50.0));
        records.change(|ids| ids.insert(0, 9));
        records.screen.hover((100.0, 30.0));
        records.screen.release();
        assert_eq!(drops(&records), [(2, 0)]);
    }
}

#[test]
fn a_drag_ends_when_its_record_goes() {
    let mut records = draggable(true);
    records.screen.press("Record 2");
    records.screen.hover((100.0, 30.0));
    records.change(|ids| _ = ids.remove(2));
    assert!(!records.screen.shows("Record 2"));
    records.screen.hover((100.0, 32.0));
    records.screen.release();
    assert_eq!(drops(&records), []);
}

#[test]
fn a_press_does_not_pick_up_a_record_that_came_under_it() {
    let mut records = draggable(true);
    records.screen.press("Record 2");
    records.change(|ids| ids.insert(0, 9));
    records.screen.hover((100.0, 30.0));
    records.screen.release();
    assert_eq!(drops(&records), []);

    let mut records = draggable(true);
    records.screen.touch("Record 2");
    records.change(|ids| ids.insert(0, 9));
    records.screen.advance(Duration::from_millis(400));
    records.screen.slide((100.0, 30.0));
    records.screen.release();
    assert_eq!(drops(&records), [(2, 0)]);
}

#[test]
fn a_drop_lands_by_the_record_that_it_was_aimed_at_or_not_at_all() {
    let mut records = draggable(true);
    records.screen.press("Record 3");
    records.screen.hover((100.0, 32.0));
    records.change(|ids| ids.insert(0, 9));
    records.screen.release();
    assert_eq!(drops(&records), []);

    let mut records = draggable(true);
    records.screen.keys("Tab End Ctrl+M Up Up");
    records.change(|ids| ids.insert(0, 9));
    records.screen.keys("Enter");
    assert_eq!(drops(&records), [(3, 1)]);
}
