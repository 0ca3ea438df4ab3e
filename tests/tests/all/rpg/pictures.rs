//! Reading pictures, and what every scene draws alike.

use std::io::Cursor;

use image::{ColorType, DynamicImage, ImageBuffer, ImageFormat, Rgba};
use undercroft_engine::dice::Random;
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::Size;
use undercroft_engine::play::Button;
use undercroft_engine::value::Color;

use super::bot::play_until;
use super::driver::{Player, edit_game, speaker, yard};

#[test]
fn a_png_of_any_colour_type_has_the_pixels_that_the_image_crate_gives() {
    use ColorType::*;
    let mut dice = Random::new(1);
    let noise = DynamicImage::from(ImageBuffer::from_fn(13, 7, |_, _| Rgba([(); 4].map(|()| dice.bits() as u16))));
    for color in [L8, La8, Rgb8, Rgba8, L16, La16, Rgb16, Rgba16] {
        let (mut image, mut file) = (DynamicImage::new(13, 7, color), Vec::new());
        image.copy_from_color_space(&noise, Default::default()).unwrap();
        image.write_to(Cursor::new(&mut file), ImageFormat::Png).unwrap();
        assert_eq!(Picture::decode(&file).unwrap().bytes(), image.to_rgba8().as_raw(), "{color:?}");
    }
}

fn shows(player: &Player, color: Color) -> bool {
    player.picture().pixels().contains(&u32::from_le_bytes(color.0))
}

#[test]
fn health_has_its_stats_colour_on_the_map_in_menus_and_in_battle() {
    let (mut player, color) = (yard(&speaker(r#"Battle(encounter: "dummy")"#), ""), Color::rgb(0x123456));
    edit_game(&mut player.project, |game| game.stats[0].color = Some(color));
    assert!(shows(player.wait(30), color));
    assert!(shows(player.clone().press(Button::Menu), color));
    assert!(shows(player.press(Button::Confirm).wait(60), color));
}

#[test]
fn a_battle_opens_behind_its_own_slats_alone() {
    let [short, long] = [1, 200].map(|ticks| {
        let mut player = yard(&speaker(r#"Battle(encounter: "dummy")"#), "");
        edit_game(&mut player.project, |game| game.explore.transition_ticks = ticks);
        player.press(Button::Confirm).wait(10).picture()
    });
    assert_eq!(short, long);
}

#[test]
fn on_a_low_screen_a_battles_result_leaves_out_its_picture_to_keep_its_words() {
    let [with, without] = [Some("assets/title.png".into()), None].map(|picture| {
        let mut player = yard(&speaker(r#"Battle(encounter: "dummy")"#), "");
        player.project.put_asset("assets/title.png".into(), Picture::new(Size::new(90, 90)).to_png().unwrap());
        edit_game(&mut player.project, |game| {
            (game.resolution, game.battle.victory.picture) = (Size::new(240, 100), picture);
        });
        let gold = player.state.progress.gold;
        play_until(player.press(Button::Confirm), |player| player.state.progress.gold > gold);
        player.wait(120).picture()
    });
    assert_eq!(with, without);
}
