//! A fight that a test drives button by button.

use std::sync::LazyLock;

use undercroft_engine::content::{Duel, Fighter, Move};
use undercroft_engine::duel::{Action, Bout, BoxKind, Card, PIXEL, Phase};
use undercroft_engine::geometry::Rect;
use undercroft_engine::play::{Button, Input, Outcome};
use undercroft_engine::project::Project;
use undercroft_engine::value::{Id, SoundFile};

pub fn classic() -> Project {
    static CLASSIC: LazyLock<Project> = LazyLock::new(|| undercroft_tests::template("classic"));
    CLASSIC.clone()
}

pub fn edit_duel(project: &mut Project, id: &str, change: impl FnOnce(&mut Duel)) {
    project.edit(id.into(), change).unwrap();
}

pub fn edit_move(project: &mut Project, fighter: &str, name: &str, change: impl FnOnce(&mut Move)) {
    let edit = |fighter: &mut Fighter| change(fighter.moves.iter_mut().find(|attack| &*attack.name == name).unwrap());
    project.edit(fighter.into(), edit).unwrap();
}

pub fn attack(name: &str) -> Action {
    Action::Attack { name: name.into() }
}

pub struct Ring<'a> {
    pub card: Card<'a>,
    pub bout: Bout,
    pub sounds: Vec<SoundFile>,
    pub outcome: Option<Outcome>,
}

impl<'a> Ring<'a> {
    /// A duel just after its signal, with the fighters `gap` pixels apart.
    pub fn new(project: &'a Project, duel: &str, gap: i32) -> Self {
        let duel = project.get(Id::<Duel>::from(duel)).unwrap();
        let card = Card::new(project, duel, [duel.left, duel.right]).unwrap();
        let mut bout = Bout::new(&card);
        bout.phase = Phase::Fighting;
        (bout.sides[0].place.x, bout.sides[1].place.x) = (-gap * PIXEL / 2, gap * PIXEL / 2);
        Self { card, bout, sounds: Vec::new(), outcome: None }
    }

    pub fn tick(&mut self, inputs: [Input; 2]) {
        self.outcome = self.bout.tick(&self.card, inputs, &mut self.sounds);
    }

    pub fn hold(&mut self, ticks: u32, left: &[Button], right: &[Button]) {
        (0..ticks).for_each(|_| self.tick([Input::of(left), Input::of(right)]));
    }

    pub fn wait(&mut self, ticks: u32) {
        self.hold(ticks, &[], &[]);
    }

    /// The left side gives these inputs, two ticks each.
    pub fn enter(&mut self, steps: &[&[Button]]) {
        steps.iter().for_each(|step| self.hold(2, step, &[]));
    }

    pub fn wait_for(&mut self, is_reached: impl Fn(&Bout) -> bool) {
        for _ in 0..600 {
            if is_reached(&self.bout) {
                return;
            }
            self.wait(1);
        }
        panic!("it never happened: {:?}", self.bout);
    }

    pub fn health(&self) -> [i32; 2] {
        self.bout.sides.each_ref().map(|side| side.health)
    }

    pub fn actions(&self) -> [Action; 2] {
        self.bout.sides.each_ref().map(|side| side.action)
    }

    pub fn picture(&self, side: usize) -> u32 {
        self.bout.sides[side].shown(&self.card.kits[side]).0.unwrap().picture
    }

    pub fn boxes(&self, side: usize, kind: BoxKind) -> Vec<Rect> {
        self.bout.sides[side].boxes(&self.card.kits[side], kind)
    }

    pub fn bodies_overlap(&self) -> bool {
        self.boxes(0, BoxKind::Body)[0].intersect(self.boxes(1, BoxKind::Body)[0]).is_some()
    }
}
