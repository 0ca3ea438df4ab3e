//! A player for tests, who presses buttons and reads the screen.

use undercroft_engine::content::{Game, Key};
use undercroft_engine::draw::Picture;
use undercroft_engine::explore::World;
use undercroft_engine::geometry::{Cell, MapPoint, Point};
use undercroft_engine::play::{Button, Input, MemoryHost, Start, State};
use undercroft_engine::project::Project;
use undercroft_tests::with_files;

#[derive(Clone)]
pub struct Player {
    pub project: Project,
    pub state: State,
    pub host: MemoryHost,
}

pub fn edit_game(project: &mut Project, change: impl FnOnce(&mut Game)) {
    project.edit(Key::game().id.into(), change).unwrap();
}

/// The quest's project with one more map, `yard`: 12×12 open cells with these objects and fields, entered at (5, 5).
pub fn yard(objects: &str, fields: &str) -> Player {
    let map =
        format!(r#"Map(size: (12, 12), objects: [(name: "start", at: (5, 5), role: Marker()), {objects}], {fields})"#);
    Player::start(with_files(super::quest::project(), &[("maps/yard.ron", &map)]), "maps/yard")
}

/// A villager with these commands, whom the party faces on entering the [`yard`].
pub fn speaker(commands: &str) -> String {
    format!(r#"(name: "ann", at: (5, 6), role: Actor(pages: [(sprite: "villager_walk", commands: [{commands}])]))"#)
}

impl Player {
    pub fn start(project: Project, item: &str) -> Self {
        let state = State::new(&project, 7, Start::Item(item.parse().unwrap()));
        Self { project, state, host: MemoryHost::default() }
    }

    pub fn tick(&mut self, input: Input) {
        self.state.tick(&self.project, [input, Input::default()], &mut self.host);
    }

    pub fn hold(&mut self, input: Input, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.tick(input));
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(Input::default(), ticks)
    }

    /// Waits until the party stands still and the screen is light.
    pub fn settle(&mut self) -> &mut Self {
        self.wait(1);
        while self.state.fault().is_none()
            && (self.state.is_changing() || (self.state.screen().is_none() && self.is_walking()))
        {
            self.wait(1);
        }
        self
    }

    fn is_walking(&self) -> bool {
        self.state.fight().is_none() && self.state.world().is_some_and(|world| world.hero().is_moving())
    }

    pub fn press(&mut self, button: Button) -> &mut Self {
        self.hold(Input::of(&[button]), 1).settle()
    }

    pub fn click(&mut self, at: Point) -> &mut Self {
        self.hold(Input::click(at), 1).settle()
    }

    pub fn click_cell(&mut self, x: i32, y: i32) -> &mut Self {
        let middle = Cell::new(x, y).corner(self.world().map().tile_size) + MapPoint::new(8, 8);
        self.click(middle.on_screen(self.world().camera(&self.state.ui(&self.project))))
    }

    /// Reads on until an event is over, asks something, or hands over to a menu or a fight. Returns what was said.
    pub fn listen(&mut self) -> Vec<String> {
        let mut said: Vec<String> = Vec::new();
        for _ in 0..2000 {
            let is_on_map =
                self.state.screen().is_none() && self.state.fight().is_none() && self.state.fault().is_none();
            let Some(world) = self.state.world().filter(|world| is_on_map && world.is_busy()) else { return said };
            let Some(dialogue) = world.dialogue().cloned() else {
                self.wait(1);
                continue;
            };
            said.push(dialogue.text().to_owned());
            said.dedup();
            if dialogue.is_asking(&self.state.ui(&self.project)) {
                return said;
            }
            self.press(Button::Confirm);
        }
        panic!("the event goes on and on");
    }

    pub fn talk(&mut self) -> Vec<String> {
        self.press(Button::Confirm).listen()
    }

    /// The label and the detail of each row of the open menu.
    pub fn rows(&self) -> Vec<(String, String)> {
        let (ui, page) = (self.state.ui(&self.project), &self.state.screen().expect("no menu is open").page);
        self.state.view(&ui).rows(page).into_iter().map(|row| (row.look.label, row.look.detail)).collect()
    }

    #[track_caller]
    fn row(&self, label: &str) -> usize {
        let rows = self.rows();
        rows.iter().position(|(known, _)| known == label).unwrap_or_else(|| panic!("no `{label}` in {rows:?}"))
    }

    /// Chooses rows in turn with the arrows and Confirm.
    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            let row = self.row(label);
            while self.state.screen().unwrap().menu.cursor() != row {
                self.press(Button::Down);
            }
            self.press(Button::Confirm);
        }
        self
    }

    /// Chooses rows in turn with the pointer alone, finding each by where hovering moves the cursor to it.
    #[track_caller]
    pub fn point_at(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            let (row, count) = (self.row(label), self.rows().len());
            let mut elsewhere = self.clone();
            while count > 1 && elsewhere.state.screen().unwrap().menu.cursor() == row {
                elsewhere.press(Button::Down);
            }
            let hits = |&at: &Point| {
                let mut probe = elsewhere.clone();
                probe.tick(if count > 1 { Input { buttons: 0, pointer: Some(at) } } else { Input::click(at) });
                let (before, after) = (elsewhere.state.screen().unwrap(), probe.state.screen());
                if count > 1 {
                    after.unwrap().menu.cursor() == row
                } else {
                    after.is_none_or(|it| it.page != before.page) || probe.state.progress != elsewhere.state.progress
                }
            };
            let mut points = [120, 200].into_iter().flat_map(|x| (0..68).map(move |y| Point::new(x, 4 * y)));
            self.click(points.find(hits).unwrap_or_else(|| panic!("the pointer can't reach `{label}`")));
        }
        self
    }

    pub fn world(&self) -> &World {
        self.state.world().expect("the party is on no map")
    }

    pub fn at(&self) -> (i32, i32) {
        let at = self.world().hero().at;
        (at.x, at.y)
    }

    pub fn cell_of(&self, actor: &str) -> Cell {
        self.world().person(actor.into()).unwrap().walker.at
    }

    pub fn count(&self, item: &str) -> u32 {
        self.state.progress.count(item.into())
    }

    pub fn has_flag(&self, flag: &str) -> bool {
        self.state.progress.flags.contains(&flag.into())
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::default();
        self.state.draw(&self.project, &mut picture);
        picture
    }

    /// The message of the fault that has stopped the game.
    pub fn fault(&self) -> String {
        self.state.fault().map(ToString::to_string).unwrap_or_default()
    }
}
