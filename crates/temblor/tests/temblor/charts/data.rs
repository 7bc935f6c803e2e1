use proptest::prelude::*;
use temblor::prelude::*;

use super::marks::seeded;
use super::{noise, show};

#[test]
fn a_clone_keeps_its_points_while_the_original_changes() {
    let mut data = ChartData::from_iter((0..10_000).map(noise));
    let before = data.clone();
    data.push(9998.5, 7.0);
    data.keep_last(3);
    assert_eq!(Vec::from_iter(data.iter().map(|(x, _)| x)), [9998.0, 9998.5, 9999.0]);
    assert_eq!(before, ChartData::from_iter((0..10_000).map(noise)));
    assert_ne!(before, data);
}

#[test]
fn a_value_that_is_not_finite_is_a_gap_and_such_an_x_is_left_out() {
    let data = ChartData::from([(0.0, f64::INFINITY), (f64::NAN, 1.0), (2.0, 3.0)]);
    assert_eq!(data, ChartData::from([(0.0, f64::NAN), (2.0, 3.0)]));
}

#[test]
fn a_live_scatter_loses_its_oldest_points_and_not_those_furthest_to_the_left() {
    for kept in [50, 20_000] {
        let point = |index: usize| (noise(index), index as f64);
        let mut data = ChartData::new();
        for index in 0..2 * kept {
            data.extend([point(index)]);
            data.keep_last(kept);
        }
        assert!(data.iter().eq((kept..2 * kept).map(point)));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    /// The summary that a screen reader hears is worked out from the extremes that the list keeps.
    #[test]
    fn it_holds_what_a_plain_list_would_and_knows_the_extremes_of_any_stretch(
        steps in prop::collection::vec((1..6000_usize, 9000..14_000_usize, 0.0..40.0_f64), 1..5),
        ends in (0.0..0.5_f64, 0.5..1.0_f64),
    ) {
        let (mut data, mut plain, mut made) = (ChartData::new(), Vec::new(), 0);
        for (added, kept, lateness) in steps {
            // The list is long from its first step on, and so keeps itself in order.
            let added = added + 9000_usize.saturating_sub(made);
            let point = |it: usize| (it as f64 - lateness * noise(it).powi(8), (noise(it + 1) * 1e6).round());
            let points = Vec::from_iter((made..made + added).map(point));
            made += added;
            data.extend(points.clone());
            data.keep_last(kept);
            plain.extend(points);
            plain.sort_by(|a: &(f64, f64), b| a.0.total_cmp(&b.0));
            plain.drain(..plain.len().saturating_sub(kept));
            prop_assert!(data.iter().eq(plain.iter().copied()));
        }
        let shown = &plain[(plain.len() as f64 * ends.0) as usize..=(plain.len() as f64 * ends.1) as usize];
        let chart = Chart::new("It").with_series([ChartSeries::line("A", data)]);
        let (screen, _) = show(chart.with_view(shown[0].0..=shown[shown.len() - 1].0));
        let values = || shown.iter().map(|point| point.1);
        let (min, max) = (values().fold(f64::MAX, f64::min), values().fold(0.0, f64::max));
        let said = screen.find("It").description().unwrap();
        prop_assert!(said.contains(&format!("lowest {min}, highest {max},")), "{said}");
    }
}
