//! The classic duel, line by line.

use undercroft_engine::content::{Fighter, Playback, Sprite, TimeUp};
use undercroft_engine::draw::{Picture, Sheet, Ui};
use undercroft_engine::duel::{Action, BoxKind, PIXEL, Phase};
use undercroft_engine::geometry::{Point, Size};
use undercroft_engine::play::Button::{Down, Left, Punch, Right, Up};
use undercroft_engine::play::Outcome;
use undercroft_engine::project::Project;

use super::ring::{Ring, attack, classic, edit_duel};

fn with_every_clip(playback: Playback) -> Project {
    let mut project = classic();
    project.edit("duellist".into(), |sprite: &mut Sprite| {
        sprite.clips.iter_mut().for_each(|clip| clip.playback = playback)
    });
    project
}

#[test]
fn the_classic_fighter_meets_itself_in_another_palette() {
    let project = classic();
    let ring = Ring::new(&project, "classic", 100);
    let [left, right] = ring.card.kits.each_ref().map(|kit| (kit.id, kit.reel(Action::Idle).sheet.clone()));
    assert_eq!((left.0, right.0), ("classic".into(), "classic".into()));
    assert_eq!(left.1.sprite.image, right.1.sprite.image);
    assert_ne!(left.1.picture, right.1.picture);
}

#[test]
fn six_punches_of_ten_take_sixty_health() {
    let project = classic();
    let mut ring = Ring::new(&project, "classic", 30);
    for left in [60, 50, 40, 30, 20, 10] {
        assert_eq!(ring.health(), [60, left]);
        ring.hold(20, &[Right], &[]);
        ring.hold(20, &[Punch], &[]);
    }
    assert_eq!((ring.health(), ring.actions()[1]), ([60, 0], Action::KnockedOut));
    ring.wait(150);
    assert_eq!(ring.outcome, Some(Outcome::Won));
}

#[test]
fn each_state_has_its_own_animation_and_no_other_state_exists() {
    let project = classic();
    let cases: [(&[_], _, _); 6] = [
        (&[], Action::Idle, 0),
        (&[Down], Action::Idle, 0),
        (&[Right], Action::Walk, 8),
        (&[Left], Action::Back, 16),
        (&[Up], Action::Jump, 24),
        (&[Punch], attack("punch"), 72),
    ];
    for (buttons, action, picture) in cases {
        let mut ring = Ring::new(&project, "classic", 100);
        ring.hold(1, buttons, &[]);
        assert_eq!((ring.actions()[0], ring.picture(0)), (action, picture));
    }
    let mut ring = Ring::new(&project, "classic", 24);
    ring.hold(6, &[Punch], &[Right]);
    assert_eq!(ring.actions()[1], Action::Hit, "the classic fighter can't block");
}

#[test]
fn a_state_brings_its_own_sprite_rate_offset_and_scale() {
    let mut project = classic();
    let mut own: Sprite = project.get("duellist".into()).cloned().unwrap();
    (own.clips[1].ticks, own.clips[1].offset, own.clips[1].scale) = (2, Point::new(0, -7), 200);
    project.put("own".into(), own);
    project.edit("classic".into(), |fighter: &mut Fighter| fighter.states.walk.sprite = Some("own".into()));
    let mut ring = Ring::new(&project, "classic", 200);
    ring.hold(5, &[Right], &[]);
    let body = ring.boxes(0, BoxKind::Body)[0];
    assert_eq!((ring.picture(0), body.width, body.bottom()), (10, 40 * PIXEL, -7 * PIXEL));
}

#[test]
fn position_follows_speed() {
    let project = classic();
    let mut ring = Ring::new(&project, "classic", 200);
    ring.hold(60, &[Right], &[Right]);
    assert_eq!(ring.bout.sides.each_ref().map(|side| side.place.x), [0, 180 * PIXEL]);
}

#[test]
fn a_fighter_hit_in_the_air_falls_as_fast_as_any_other() {
    let project = classic();
    let flight = |left: &[_], health| {
        let mut ring = Ring::new(&project, "classic", 30);
        ring.bout.sides[1].health = health;
        ring.hold(3, left, &[]);
        ring.hold(1, &[], &[Up]);
        let heights: Vec<_> = (0..60).map(|_| (ring.wait(1), ring.bout.sides[1].place.y).1).collect();
        (ring.health()[1], heights)
    };
    let (_, unhurt) = flight(&[], 60);
    assert!(unhurt[10] < 0 && unhurt[59] == 0);
    assert_eq!(flight(&[Punch], 60), (50, unhurt.clone()));
    assert_eq!(flight(&[Punch], 10), (0, unhurt));
}

#[test]
fn fighters_face_each_other_by_mirroring_picture_and_boxes() {
    let project = classic();
    let mut ring = Ring::new(&project, "classic", 40);
    ring.hold(1, &[Up, Right], &[]);
    ring.wait(60);
    assert!(ring.bout.sides[0].place.x > ring.bout.sides[1].place.x);
    assert_eq!(ring.bout.sides.each_ref().map(|side| side.faces_left), [true, false]);
    assert!(ring.bout.sides[0].shown(&ring.card.kits[0]).1.unwrap().mirror);

    let mut ring = Ring::new(&project, "classic", 200);
    ring.hold(6, &[Punch], &[Punch]);
    let [left, right] = [0, 1].map(|side| ring.boxes(side, BoxKind::Hit)[0]);
    assert_eq!((left.x, left.y, left.size()), (-right.right(), right.y, right.size()));
}

#[test]
fn a_knocked_out_fighter_does_not_turn() {
    let project = classic();
    let mut ring = Ring::new(&project, "classic", 30);
    ring.bout.sides[1].health = 10;
    ring.hold(30, &[Punch], &[]);
    ring.bout.sides[0].place.x = 150 * PIXEL;
    ring.wait(2);
    assert_eq!(ring.bout.sides.each_ref().map(|side| side.faces_left), [true, true]);
}

#[test]
fn an_attack_hits_when_its_box_touches_the_body_on_both_axes() {
    let project = classic();
    // The punch reaches 40 px ahead and down to 33 px above the ground; the body is 10 px deep and starts at the feet.
    let health_after = |gap: i32, height: i32| {
        let mut ring = Ring::new(&project, "classic", 200);
        ring.hold(5, &[Punch], &[]);
        ring.bout.sides[1].place = Point::new(ring.bout.sides[0].place.x + gap, -height);
        ring.wait(1);
        ring.health()[1]
    };
    assert_eq!(health_after(50 * PIXEL, 0), 50);
    assert_eq!(health_after(50 * PIXEL + 1, 0), 60);
    assert_eq!(health_after(50 * PIXEL, 45 * PIXEL), 50);
    assert_eq!(health_after(30 * PIXEL, 45 * PIXEL + 1), 60);
}

#[test]
fn an_attack_hits_once_and_restarts_the_hit_animation() {
    let mut project = classic();
    super::ring::edit_move(&mut project, "classic", "punch", |punch| {
        (punch.strike.knock_back, punch.strike.hit_stun) = (0, 99)
    });
    let mut ring = Ring::new(&project, "classic", 30);
    for health in [50, 40] {
        ring.hold(6, &[Punch], &[]);
        assert_eq!((ring.health()[1], ring.picture(1)), (health, 56));
        ring.wait(20);
        assert_eq!((ring.health()[1], ring.actions()[1], ring.picture(1)), (health, Action::Hit, 58));
    }
}

#[test]
fn an_attack_shows_its_last_frame_and_never_its_first_again() {
    for playback in [Playback::Loop, Playback::Once, Playback::Hold] {
        let project = with_every_clip(playback);
        let mut ring = Ring::new(&project, "classic", 200);
        let pictures: Vec<_> = (0..18).map(|_| (ring.hold(1, &[Punch], &[]), ring.picture(0)).1).collect();
        assert_eq!(pictures, [72, 72, 72, 73, 73, 74, 74, 74, 75, 75, 75, 75, 76, 76, 76, 76, 76, 0]);
    }
}

#[test]
fn walking_into_the_other_moves_each_at_half_speed_and_bodies_never_overlap() {
    let project = classic();
    let mut ring = Ring::new(&project, "classic", 20);
    ring.hold(60, &[Right], &[]);
    assert_eq!(ring.bout.sides.each_ref().map(|side| side.place.x), [40 * PIXEL, 60 * PIXEL]);
    for tick in 0..700 {
        ring.hold(1, if tick > 500 { &[Right, Up] } else { &[Right] }, &[]);
        assert!(!ring.bodies_overlap(), "tick {tick}");
    }
}

#[test]
fn a_knocked_out_fighter_stays_down_and_cannot_be_hit() {
    let project = with_every_clip(Playback::Loop);
    let mut ring = Ring::new(&project, "classic", 30);
    ring.bout.sides[1].health = 10;
    ring.hold(45, &[Punch], &[]);
    for _ in 0..200 {
        ring.hold(1, &[Right, Punch], &[Up, Punch]);
        assert_eq!((ring.actions()[1], ring.picture(1)), (Action::KnockedOut, 69));
        assert!(ring.boxes(1, BoxKind::Hurt).is_empty());
    }
}

#[test]
fn the_health_bar_drops_fast_and_a_red_trail_follows() {
    let project = classic();
    let (mut ring, ui) = (Ring::new(&project, "classic", 30), Ui::new(&project, None));
    let widths = |ring: &Ring<'_>| {
        let mut screen = Picture::new(ui.screen.size());
        ring.bout.draw_hud(&ring.card, &ui, &mut screen);
        [ui.skin.accent, ui.skin.bad]
            .map(|color| (265..480).filter(|&x| screen.get(Point::new(x, 18)) == color).count())
    };
    let [full, _] = widths(&ring);
    ring.hold(11, &[Punch], &[]);
    let [bar, trail] = widths(&ring);
    assert!(bar == full * 5 / 6 && trail > full / 8, "{bar} and {trail} of {full}");
    ring.wait(15);
    assert!((1..trail).contains(&widths(&ring)[1]));
    ring.wait(30);
    assert_eq!(widths(&ring), [bar, 0]);
}

#[test]
fn after_sixty_seconds_both_fall_and_it_is_a_draw_unless_more_health_wins() {
    for (time_up, fallen, outcome) in
        [(TimeUp::Draw, [true, true], Outcome::Draw), (TimeUp::MoreHealthWins, [false, true], Outcome::Won)]
    {
        let mut project = classic();
        edit_duel(&mut project, "classic", |duel| duel.time_up = time_up);
        let mut ring = Ring::new(&project, "classic", 30);
        for second in (1..=60).rev() {
            assert_eq!((ring.bout.seconds(), ring.bout.phase), (second, Phase::Fighting));
            ring.hold(60, &[Punch], &[]);
        }
        assert_eq!((ring.bout.seconds(), ring.health()), (0, [60, 50]));
        assert_eq!(ring.actions().map(|action| action == Action::KnockedOut), fallen);
        ring.wait(150);
        assert_eq!(ring.outcome, Some(outcome));
    }
}

#[test]
fn frames_cue_sounds_and_effects_in_duels_and_wherever_a_clip_plays() {
    let mut project = classic();
    project.edit("duellist".into(), |sprite: &mut Sprite| {
        let frame = &mut sprite.clips[0].frames[1];
        (frame.sound, frame.effect) = (Some("assets/hit.wav".into()), Some("fx_fireball".into()));
        frame.effect_at = Some(Point::new(148, 20));
    });
    let mut ring = Ring::new(&project, "classic", 200);
    ring.hold(48, &[], &[Right]);
    assert_eq!(ring.sounds, ["assets/hit.wav".into()]);

    let sheet = Sheet::of(&project, "duellist".into()).unwrap();
    let shows_effect = |tick| {
        let mut picture = Picture::new(Size::new(200, 100));
        sheet.play(&mut picture, "idle", tick, Point::new(48, 77));
        picture.get(Point::new(148, 20)).0[3] > 0
    };
    assert_eq!([5, 6, 23, 24, 54].map(shows_effect), [false, true, true, false, true]);
}
