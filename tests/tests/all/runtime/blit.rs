use proptest::prelude::*;
use undercroft_engine::draw::{Picture, Style};
use undercroft_engine::geometry::{Point, Rect, Size};
use undercroft_engine::grid::Flip;
use undercroft_engine::value::Color;

const SIZE: Size = Size::new(40, 12);

fn picture(alpha: impl Strategy<Value = u8>) -> impl Strategy<Value = Picture> {
    let pixel = (any::<[u8; 3]>(), alpha).prop_map(|([red, green, blue], alpha)| [red, green, blue, alpha]);
    prop::collection::vec(pixel, SIZE.area()).prop_map(|pixels| Picture::from_rgba(SIZE, pixels.as_flattened()))
}

fn sprite() -> impl Strategy<Value = Picture> {
    prop_oneof![picture(any::<u8>()), picture(prop::sample::select(&[0, 255][..]))]
}

fn rect() -> impl Strategy<Value = Rect> {
    (-9..40, -9..12, 1..50, 1..20).prop_map(|(x, y, width, height)| Rect::new(x, y, width, height))
}

/// The pixel of `from` whose middle lies under a pixel of `to`.
fn under(at: Point, from: Rect, to: Rect, flip: Flip) -> Point {
    let share = |offset: i32, length: i32, is_flipped| 2 * if is_flipped { length - 1 - offset } else { offset } + 1;
    let x = (share(at.x - to.x, to.width, flip.x), 2 * to.width);
    let y = (share(at.y - to.y, to.height, flip.y), 2 * to.height);
    let (x, y) = if flip.diagonal { (y, x) } else { (x, y) };
    from.corner() + Point::new(x.0 * from.width / x.1, y.0 * from.height / y.1)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn blits_match_the_arithmetic_of_one_pixel(
        top in sprite(), bottom in picture(Just(255)), from in rect(), to in rect(), flips in any::<[bool; 3]>(),
        is_plain in any::<bool>(),
    ) {
        let flip = if is_plain { Flip::NONE } else { Flip { x: flips[0], y: flips[1], diagonal: flips[2] } };
        let to = if is_plain { Rect::at(to.corner(), from.size()) } else { to };
        let mut drawn = bottom.clone();
        drawn.blit_styled(&top, from, to, &Style { flip, ..Style::PLAIN });
        for at in SIZE.cells().map(|cell| Point::new(cell.x, cell.y)) {
            let Color(over) = if to.contains(at) { top.get(under(at, from, to, flip)) } else { Color::CLEAR };
            let (alpha, below) = (f64::from(over[3]) / 255.0, bottom.get(at).0);
            let mix = |at: usize| (f64::from(over[at]) * alpha + f64::from(below[at]) * (1.0 - alpha)).round() as u8;
            prop_assert_eq!(drawn.get(at), Color([mix(0), mix(1), mix(2), 255]));
        }
    }

    #[test]
    fn no_rectangle_is_too_wild(from in any::<[i32; 4]>(), to in any::<[i32; 4]>(), small in rect()) {
        let [from, to] = [from, to].map(|[x, y, width, height]| Rect::new(x, y, width, height));
        let (source, mut target) = (Picture::new(SIZE), Picture::new(SIZE));
        for (from, to) in [(from, to), (from, small), (small, to)] {
            target.blit(&source, from, to.corner());
            target.blit_styled(&source, from, to, &Style::PLAIN);
            target.fill(to, Color::WHITE.with_alpha(9));
        }
    }
}
