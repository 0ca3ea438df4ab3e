//! A fighter's tab: the move editor, and the form of everything else.

use egui::Ui;
use undercroft_engine::content::{Fighter, Key, Kind, Move, Sprite};
use undercroft_engine::draw::Sheet;
use undercroft_engine::duel::FrameData;
use undercroft_engine::play::Start;
use undercroft_engine::project::Project;
use undercroft_engine::value::{Id, Name, of};
use undercroft_engine::walk::{self, Link, Walk};

use super::training::TrainingRoom;
use super::{add_move, frame_data, home_of, rules_for};
use crate::command::Offer;
use crate::forms;
use crate::lab::OddsPanel;
use crate::playtest::Run;
use crate::sprite::{Animator, clip_properties};
use crate::theme::{Icon, glyph};
use crate::view::{Cx, Target, View};
use crate::widgets::{button, empty_state, free_name, icon_button, page, section, tabbed_inspector, warning_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Mode {
    Moves,
    /// The move editor, with the clip and its frame in the inspector.
    Frames,
    Fighter,
}

const MODES: [(Mode, Icon, &str); 3] = [
    (Mode::Moves, Icon::Swords, "Moves"),
    (Mode::Frames, Icon::Film, "Frames"),
    (Mode::Fighter, Icon::PersonStanding, "Body and AI"),
];

pub struct FighterView {
    id: Id<Fighter>,
    mode: Mode,
    current: usize,
    /// The clip that the timeline was last set to.
    shown: Option<(usize, Name<of::Clip>)>,
    animator: Animator,
    training: TrainingRoom,
    odds: OddsPanel,
}

impl View for FighterView {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (project, key) = (cx.project.clone(), self.id.key());
        let Some(fighter) = project.get(self.id) else { return };
        self.current = self.current.min(fighter.moves.len().saturating_sub(1));
        self.mode = tabbed_inspector(ui, self.mode, &MODES, |ui, mode| match mode {
            Mode::Fighter => self.odds.show(ui, cx),
            Mode::Moves | Mode::Frames => self.inspect_move(ui, cx, &project, fighter, mode),
        });
        match (self.mode, fighter.moves.get(self.current)) {
            (Mode::Fighter, _) => page(ui, |ui| {
                forms::header(ui, cx, key);
                forms::form(ui, cx, key, "", &|field| !["moves", "states"].contains(&field.name));
                forms::form(ui, cx, key, "", &|field| field.name == "states");
            }),
            (_, Some(attack)) => self.edit_move(ui, cx, &project, fighter, attack),
            (_, None) => {
                empty_state(ui, Icon::Swords, "No moves yet", "Add one at the right, from a clip of the sprite.")
            }
        }
    }

    fn reveal(&mut self, target: &Target, _project: &Project) {
        match target.field() {
            Some("moves") => (self.mode, self.current) = (Mode::Moves, target.index(1).unwrap_or(self.current)),
            Some(_) => self.mode = Mode::Fighter,
            None => {}
        }
    }

    fn offers(&self) -> Vec<Offer> {
        if self.mode == Mode::Fighter { Vec::new() } else { Animator::offers(true) }
    }

    fn choose(&mut self, offer: Offer) {
        self.animator.choose(offer);
    }

    fn run(&self, project: &Project) -> Option<Run> {
        home_of(project, self.id).map(|(duel, _)| Run::From(Start::Item(duel.key())))
    }
}

impl FighterView {
    pub fn new(key: Key) -> Self {
        let (animator, training) = Default::default();
        Self {
            id: key.id.into(),
            mode: Mode::Moves,
            current: 0,
            shown: None,
            animator,
            training,
            odds: OddsPanel::new(key),
        }
    }

    fn inspect_move(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, project: &Project, fighter: &Fighter, mode: Mode) {
        let stage = &rules_for(project, self.id).stage;
        self.current = frame_data::table(ui, project, fighter, stage, self.current).unwrap_or(self.current);
        ui.horizontal(|ui| self.move_buttons(ui, cx, project, fighter));
        let Some(attack) = fighter.moves.get(self.current) else { return };
        let id = attack.sprite.unwrap_or(fighter.sprite).sprite;
        match project.get(id).filter(|_| mode == Mode::Frames) {
            Some(sprite) => clip_properties(ui, cx, id, sprite, &self.animator.playhead),
            None => {
                section(ui, "Move");
                forms::form(ui, cx, self.id.key(), &*format!("moves.{}", self.current), &|_| true);
            }
        }
    }

    fn move_buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, project: &Project, fighter: &Fighter) {
        let (sprite, at) = (fighter.sprite.sprite, self.current);
        let menu = ui.menu_button((glyph(Icon::Plus), "Add move"), |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| {
                for clip in project.get(sprite).into_iter().flat_map(|sprite| &sprite.clips) {
                    if ui.button(format!("From {}", clip.name)).clicked() {
                        add_move(cx, self.id, sprite, clip);
                    }
                }
            });
            ui.weak("For a clip of another sprite, open it and choose Make a move.");
        });
        menu.response.accessible_name("Add move");
        let Some(attack) = fighter.moves.get(at) else { return };
        if icon_button(ui, Icon::Copy, "Duplicate move").clicked() {
            let name = free_name(&attack.name, fighter.moves.iter().map(|other| other.name)).into();
            cx.project.edit(self.id, |fighter| fighter.moves.insert(at + 1, Move { name, ..attack.clone() }));
            self.current += 1;
        } else if icon_button(ui, Icon::Trash, "Delete move").clicked() {
            cx.project.edit(self.id, |fighter| Walk::remove(&mut fighter.moves, at));
        }
    }

    fn edit_move(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, project: &Project, fighter: &Fighter, attack: &Move) {
        let look = attack.sprite.unwrap_or(fighter.sprite);
        let Some((sheet, clip)) = Sheet::of(project, look).zip(fighter.clip_of(attack, project)) else {
            return empty_state(
                ui,
                Icon::ImageOff,
                "This move has no clip",
                "Choose a sprite with a picture and a clip.",
            );
        };
        let (playhead, clips) = (&mut self.animator.playhead, &sheet.sprite.clips);
        let place = clips.iter().position(|own| own.name == clip.name).unwrap_or(0);
        if self.shown.replace((self.current, attack.clip)) != Some((self.current, attack.clip)) {
            playhead.go_to_frame(clip.frames.iter().position(|frame| !frame.hit.is_empty()).unwrap_or(0));
        }
        playhead.clip = place;
        self.animator.advance(ui, cx, look.sprite, &sheet, true);
        // The keys that change the clip in the studio have no meaning here.
        self.animator.playhead.clip = place;
        egui::Panel::top("frame data").show(ui, |ui| {
            let data = FrameData::of(attack, clip, &rules_for(project, self.id).stage);
            frame_data::summary(ui, data, self.training.move_tick());
            self.offer_own_sprite(ui, cx, fighter, look.sprite);
        });
        self.animator.timeline(ui, cx, look.sprite, &sheet);
        let half = egui::Panel::right("training").frame(egui::Frame::NONE).exact_size(ui.available_width() / 2.0);
        half.resizable(false).show(ui, |ui| self.training.show(ui, cx, self.id, self.current));
        self.animator.stage(ui, cx, look.sprite, &sheet);
    }

    /// Boxes and timing belong to a sprite, so they change for every fighter that wears it.
    fn offer_own_sprite(&self, ui: &mut Ui, cx: &mut Cx<'_>, fighter: &Fighter, sprite: Id<Sprite>) {
        let wears = |other: &Fighter| other.moves.iter().any(|it| it.sprite.unwrap_or(other.sprite).sprite == sprite);
        let other = cx.project.all().find(|&(id, other)| id != self.id && wears(other)).map(|(id, _)| id);
        let Some(other) = other else { return };
        ui.horizontal_wrapped(|ui| {
            warning_line(ui, &format!("These boxes and times are also {other}'s."));
            if button(ui, Icon::Copy, "Give it its own").on_hover_text("Copies the sprite for this fighter.").clicked()
            {
                let name = cx.project.free_key(Kind::Sprite, &format!("{sprite}-{}", self.id)).id;
                let own = walk::relink(self.id.key(), fighter, Link::Item(sprite.key()), &name);
                if let Some(own) = own.filter(|_| cx.project.duplicate(sprite.key(), &name).is_ok()) {
                    cx.project.put_item(self.id.key(), own);
                }
            }
        });
    }
}
