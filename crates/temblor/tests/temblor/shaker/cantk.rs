//! CanTK's shake, against the offsets in `data/cantk-offsets.csv`.

use temblor::prelude::*;
use temblor::{Envelope, Rate};

use crate::stage::{Stage, assert_near, ms};

struct Row {
    shaker: UIShaker,
    time_ms: u64,
    offset: Vec2,
    wrapped: bool,
}

fn rows() -> impl Iterator<Item = Row> {
    include_str!("../../data/cantk-offsets.csv").lines().skip(1).map(|line| {
        let cells: Vec<&str> = line.split(',').collect();
        let number = |column: usize| cells[column].parse::<f64>().unwrap();
        let shaker = UIShaker::new()
            .amplitude_x(number(0))
            .amplitude_y(number(1))
            .times(number(2))
            .duration(ms(cells[3].parse().unwrap()))
            .amplitude_modifier(cells[4].parse().unwrap())
            .snap(false);
        let (time_ms, wrapped) = (cells[5].parse().unwrap(), cells[8].parse().unwrap());
        Row { shaker, time_ms, offset: Vec2::new(number(6), number(7)), wrapped }
    })
}

#[test]
fn all_324_offsets_hold_in_the_sampler_and_in_the_tree_with_the_wrapper_on_or_off() {
    assert_eq!(rows().count(), 324);
    for Row { shaker, time_ms, offset, wrapped } in rows() {
        assert_near(shaker.sampler().offset_at(ms(time_ms)), offset, 0.001);
        let (mut stage, shaker) = Stage::shaking(shaker);
        stage.go_to(time_ms);
        assert_near(stage.ui()[shaker].offset(), offset, 0.001);
        assert_eq!(stage.wrappers(), usize::from(wrapped));
    }
}

#[test]
fn every_third_offset_is_also_where_the_pixels_are() {
    for Row { shaker, time_ms, offset, .. } in rows().step_by(3) {
        let (mut stage, _) = Stage::shaking(shaker);
        stage.go_to(time_ms);
        assert_near(stage.drawn_offset(), offset, 0.05);
    }
}

#[test]
fn a_new_shaker_is_a_visible_no_that_waits_to_be_enabled() {
    let shaker = UIShaker::new();
    let settings = shaker.settings();
    assert_eq!(settings.effect.amplitude, Pose::moved(10.0, 0.0));
    assert_eq!((settings.effect.rate, settings.duration), (Rate::Times(4.0), ms(400)));
    assert_eq!(settings.effect.envelope, Envelope::Modifier(AmplitudeModifier::Decreasing));
    assert!(!shaker.is_enabled());
}

#[test]
fn zero_times_plays_as_one() {
    let sampler = UIShaker::new().times(0.0).sampler();
    assert_near(sampler.offset_at(ms(200)), (-5.0, 0.0), 1e-9);
}

#[test]
fn modifiers_parse_from_their_codes_and_a_wrong_one_lists_them() {
    assert_eq!("none".parse(), Ok(AmplitudeModifier::Constant));
    for modifier in AmplitudeModifier::ALL {
        assert_eq!(modifier.code().parse(), Ok(modifier));
    }
    let error = "d->i".parse::<AmplitudeModifier>().unwrap_err().to_string();
    assert_eq!(error, "`d->i` is not an amplitude modifier; write none, i, d or i->d");
}
