//! Easing curves and springs.

use temblor::prelude::*;

use crate::stage::{assert_close, ms};

fn samples(easing: Easing) -> impl Iterator<Item = f64> {
    (0..=1000).map(move |step| easing.at(f64::from(step) / 1000.0))
}

#[test]
fn every_curve_runs_from_zero_to_one_without_a_jump() {
    for easing in Easing::ALL.into_iter().chain([Easing::Bezier(0.3, -0.4, 0.6, 1.5)]) {
        let path: Vec<f64> = samples(easing).collect();
        assert_eq!((path[0], path[1000]), (0.0, 1.0));
        assert!(path.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.02), "{easing:?}");
        assert_eq!([-3.0, f64::NAN, 7.0].map(|fraction| easing.at(fraction)), [0.0, 0.0, 1.0]);
    }
}

#[test]
fn the_curves_that_leave_their_range_do_so_as_described() {
    assert_close(samples(Easing::Overshoot).fold(0.0, f64::max), 1.1, 0.001);
    assert_close(samples(Easing::Anticipate).fold(0.0, f64::min), -0.1, 0.001);
    let ball: Vec<f64> = samples(Easing::Bounce).collect();
    let tops =
        ball.windows(3).filter(|w| w[1] < w[0] && w[1] <= w[2]).map(|w| (1.0 - w[1]).recip());
    assert_eq!(tops.map(f64::round).collect::<Vec<_>>(), [4.0, 16.0, 64.0]);
}

#[test]
fn a_bezier_passes_through_the_points_of_its_curve() {
    // At a parameter of one half, each coordinate is (3 a + 3 b + 1) / 8.
    assert_close(Easing::Bezier(0.25, 0.1, 0.25, 1.0).at(0.3125), 0.5375, 1e-9);
    assert_eq!(Easing::Bezier(f64::NAN, 0.0, 1.0, 1.0).at(0.3), 0.3);
}

#[test]
fn a_spring_follows_a_simulated_one_and_has_settled_when_it_says() {
    for damping in [0.1, 0.4, 0.99, 1.0, 1.01, 3.0] {
        let (spring, natural) = (Spring::new(ms(400), damping), std::f64::consts::TAU / 0.4);
        let (mut place, mut speed) = (100.0, -300.0);
        for time in 0..1000 {
            assert_close(spring.displacement(100.0, -300.0, ms(time)), place, 0.05);
            for _ in 0..100 {
                speed -= (natural * natural * place + 2.0 * damping * natural * speed) * 1e-5;
                place += speed * 1e-5;
            }
        }
        assert_close(spring.displacement(100.0, 0.0, spring.settling_time()), 0.0, 0.1);
    }
}
