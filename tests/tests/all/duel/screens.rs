//! The screens around a match, and who controls which side.

use undercroft_engine::content::{Fighter, Loot};
use undercroft_engine::dice::Random;
use undercroft_engine::draw::{Picture, Ui};
use undercroft_engine::duel::{Action, DuelScene, Screen};
use undercroft_engine::geometry::{Point, Rect};
use undercroft_engine::party::Progress;
use undercroft_engine::play::Button::{self, Cancel, Confirm, Down, Left, Menu, Punch, Right};
use undercroft_engine::play::{Input, MemoryHost, Outcome, Pad, Scene, Start, State, Tick};
use undercroft_engine::project::Project;
use undercroft_engine::text;

use super::ring::{classic, edit_duel};

struct Cabinet {
    project: Project,
    scene: DuelScene,
    pads: [Pad; 2],
    progress: Progress,
    dice: [Random; 2],
    outcome: Option<Outcome>,
}

impl Cabinet {
    fn new(project: Project, duel: &str) -> Self {
        let progress = Progress::new(&project);
        let scene = DuelScene::new(&project, duel.into()).unwrap();
        Self { project, scene, pads: Default::default(), progress, dice: [1, 2].map(Random::new), outcome: None }
    }

    fn tick(&mut self, inputs: [Input; 2]) {
        self.pads.iter_mut().zip(inputs).for_each(|(pad, input)| pad.advance(input));
        let ([dice, decoration], ui) = (&mut self.dice, &Ui::new(&self.project, None));
        let (project, pads, progress, sounds) = (&self.project, self.pads, &mut self.progress, &mut Vec::new());
        let outcome = self.scene.tick(&mut Tick { project, ui, pads, progress, dice, decoration, sounds }).unwrap();
        self.outcome = self.outcome.or(outcome);
    }

    fn press(&mut self, player: usize, buttons: &[Button]) {
        for &button in buttons {
            self.tick([0, 1].map(|pad| if pad == player { Input::of(&[button]) } else { Input::default() }));
            self.tick(Default::default());
        }
    }

    fn hold(&mut self, ticks: u32, one: &[Button], two: &[Button]) {
        (0..ticks).for_each(|_| self.tick([Input::of(one), Input::of(two)]));
    }

    fn run_until(&mut self, screen: Screen) {
        let ticks = (0..20_000).position(|_| (self.tick(Default::default()), self.scene.screen == screen).1);
        assert!(ticks.is_some(), "{screen:?} never came");
    }

    fn picture(&self) -> Picture {
        let ui = Ui::new(&self.project, None);
        let mut picture = Picture::new(ui.screen.size());
        self.scene.draw(&ui, &self.progress, &mut picture);
        picture
    }
}

#[test]
fn there_are_screens_to_start_choose_quit_and_see_the_result() {
    let mut game = Cabinet::new(classic(), "tournament");
    let mut seen = vec![(game.scene.screen, game.picture())];
    for buttons in [&[Confirm][..], &[Right, Confirm, Left, Confirm], &[Menu]] {
        game.press(0, buttons);
        seen.push((game.scene.screen, game.picture()));
    }
    assert_eq!(game.scene.fighters.0, ["rival".into(), "brawler".into()]);
    let paused = game.scene.bout.clone();
    game.hold(30, &[], &[]);
    assert_eq!(game.scene.bout, paused);
    assert_eq!(text::read(&text::write_file(&game.scene)).ok(), Some(game.scene.clone()));
    game.press(0, &[Confirm]);
    game.run_until(Screen::Result);
    seen.push((game.scene.screen, game.picture()));
    let screens: Vec<_> = seen.iter().map(|(screen, _)| *screen).collect();
    assert_eq!(screens, [Screen::Start, Screen::Choose, Screen::Fight, Screen::Quit, Screen::Result]);
    assert!(seen.windows(2).all(|pair| pair[0].1 != pair[1].1));

    game.press(0, &[Confirm]);
    assert_eq!((game.scene.screen, game.scene.bout.round, game.outcome), (Screen::Fight, 1, None));
    game.press(0, &[Cancel, Down, Confirm]);
    assert_eq!(game.outcome, Some(Outcome::Ran));
}

#[test]
fn two_players_share_the_controls_and_choose_at_once() {
    let mut game = Cabinet::new(classic(), "classic");
    game.press(0, &[Down, Confirm]);
    game.press(1, &[Punch]);
    game.press(0, &[Punch]);
    game.hold(90, &[], &[]);
    let start = game.scene.bout.sides[1].place.x;
    game.hold(10, &[Left], &[Right]);
    let [left, right] = game.scene.bout.sides.each_ref().map(|side| side.place.x);
    assert!(right > start && left == -right);
}

#[test]
fn the_cpu_takes_either_side_and_the_outcome_is_player_ones() {
    for (to_seat, winner) in [(&[Confirm][..], 1), (&[Down, Down, Confirm], 0)] {
        let mut game = Cabinet::new(classic(), "classic");
        game.press(0, to_seat);
        game.press(0, &[Confirm, Confirm]);
        game.run_until(Screen::Result);
        assert_eq!(game.scene.bout.wins[winner], 1);
        game.press(0, &[Cancel]);
        assert_eq!(game.outcome, Some(Outcome::Lost));
    }
}

#[test]
fn the_roster_can_be_worked_with_the_pointer() {
    let mut game = Cabinet::new(classic(), "tournament");
    for (x, y) in [(240, 134), (40, 100), (116, 100), (364, 100)] {
        game.tick([Input::click(Point::new(x, y)), Input::default()]);
        game.tick(Default::default());
    }
    assert_eq!((game.scene.screen, game.scene.fighters.0), (Screen::Fight, ["rival".into(); 2]));
}

#[test]
fn the_bot_wins_a_duel_without_menus_and_its_prize() {
    let mut project = classic();
    let prize = project.all::<Loot>().next().map(|(id, _)| id);
    edit_duel(&mut project, "tournament", |duel| {
        (duel.menus, duel.prize, duel.right) = (false, prize, "classic".into())
    });
    let mut game = Cabinet::new(project, "tournament");
    assert_eq!(game.scene.screen, Screen::Fight);
    let gold = game.progress.gold;
    for _ in 0..20_000 {
        let input = game.scene.bot(&Ui::new(&game.project, None), &game.progress, game.pads[0].now);
        game.tick([input, Input::default()]);
        if game.outcome.is_some() {
            break;
        }
    }
    assert_eq!(game.outcome, Some(Outcome::Won));
    assert!(game.progress.gold > gold);
}

#[test]
fn a_rematch_neither_wins_nor_shows_the_prize_again() {
    let mut project = classic();
    let prize = project.all::<Loot>().next().map(|(id, _)| id);
    edit_duel(&mut project, "tournament", |duel| (duel.prize, duel.right) = (prize, "classic".into()));
    let mut game = Cabinet::new(project, "tournament");
    game.press(0, &[Confirm, Confirm, Confirm]);
    let win = |game: &mut Cabinet| {
        while game.scene.screen != Screen::Result {
            game.scene.bout.sides[1].action = Action::KnockedOut;
            game.tick(Default::default());
        }
        (game.progress.gold, game.picture().crop(Rect::new(0, 240, 480, 30)))
    };
    let mut unpaid = Cabinet { scene: game.scene.clone(), ..Cabinet::new(game.project.clone(), "tournament") };
    edit_duel(&mut unpaid.project, "tournament", |duel| duel.prize = None);
    let ((gold, first), (unpaid_gold, plain)) = (win(&mut game), win(&mut unpaid));
    assert!(gold > unpaid_gold && first != plain);
    game.press(0, &[Confirm]);
    unpaid.press(0, &[Confirm]);
    assert_eq!(win(&mut game), (gold, win(&mut unpaid).1));
}

#[test]
fn an_event_starts_a_duel_and_branches_on_its_result() {
    let map = r#"Map(size: (3, 3), objects: [(name: "host", at: (0, 0), role: Actor(pages: [(trigger: Enter, commands: [
        Duel(duel: "classic", won: [Give(gold: "1")], lost: [Give(gold: "20")], drawn: [Give(gold: "300")]),
    ])]))])"#;
    for (foe, punches, gold) in [("dummy", true, 1), ("rival", false, 20), ("dummy", false, 300)] {
        let mut project = undercroft_tests::with_files(classic(), &[("maps/ring.ron", map)]);
        let dummy = Fighter { ai: Vec::new(), health: 10, ..project.get("classic".into()).cloned().unwrap() };
        project.put("dummy".into(), dummy);
        edit_duel(&mut project, "classic", |duel| (duel.menus, duel.right, duel.seconds) = (false, foe.into(), 30));
        let (mut state, mut host) =
            (State::new(&project, 1, Start::Item("maps/ring".parse().unwrap())), MemoryHost::default());
        let before = state.progress.gold;
        for tick in 0..2400 {
            let input = Input::of(match (tick % 40, punches) {
                (0, true) => &[Punch, Confirm],
                (0, false) => &[Confirm],
                (_, true) => &[Right],
                (_, false) => &[],
            });
            state.tick(&project, [input, Input::default()], &mut host);
        }
        assert_eq!((state.fault(), state.progress.gold - before), (None, gold));
    }
}
