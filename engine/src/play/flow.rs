//! Which part of a game has the floor: a fight, a menu or the map, and how one hands over to another.

use super::curtain::{Change, Curtain};
use super::screens::{Device, Page, Screen, View};
use super::{AUTOSAVE, Button, Fault, Fight, Host, Outcome, Pad, Tick, controls, hud};
use crate::content::{Closing, MenuAction};
use crate::draw::Picture;
use crate::explore::{Request, World};
use crate::project::Project;
use crate::value::SoundFile;
use crate::walk::Walk;

#[derive(Clone, Debug, PartialEq, Walk)]
pub(super) struct Flow {
    /// What the next new game generates its floors from.
    pub seed: i64,
    pub world: Option<World>,
    pub fight: Option<Fight>,
    /// The open menus, the front one last.
    pub screens: Vec<Screen>,
    pub curtain: Curtain,
    /// How the last game ended, until another starts.
    pub verdict: Option<Outcome>,
    /// The ticks since this game started.
    pub played: i64,
}

/// What only the whole state can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Save(u32),
    Load(u32),
    Quit,
}

pub(super) type Ordered = Result<Option<Order>, Fault>;

impl Flow {
    pub fn tick(&mut self, tick: &mut Tick<'_>, device: &Device, host: &mut dyn Host) -> Ordered {
        let rules = &tick.project.game().explore;
        self.played = self.played.wrapping_add(1);
        if let Some(world) = &mut self.world {
            world.prepare(tick.project)?;
        }
        if let Some(change) = self.curtain.tick(rules.transition_ticks) {
            // A new game must not overwrite the autosave before the player has got anywhere.
            let saves = matches!(change, Change::Go { .. }) && self.world.is_some() && rules.autosave;
            self.apply(tick, change)?;
            return Ok((saves && host.keeps_autosave()).then_some(Order::Save(AUTOSAVE)));
        }
        if self.curtain.is_closing() {
            Ok(None)
        } else if let Some(fight) = &mut self.fight {
            if let Some(outcome) = fight.scene_mut().tick(tick)? {
                self.curtain.close_for(Change::AfterFight { outcome });
            }
            Ok(None)
        } else if self.screens.is_empty() {
            self.explore(tick, host)
        } else {
            self.tick_screen(tick, device, host)
        }
    }

    fn explore(&mut self, tick: &mut Tick<'_>, host: &mut dyn Host) -> Ordered {
        let Some(world) = &mut self.world else { return Ok(None) };
        if let Some(action) = menu_wanted(tick).filter(|_| !world.is_busy()) {
            tick.sounds.extend(tick.ui.skin.confirm_sound);
            self.open(tick, action, host);
            return Ok(None);
        }
        match world.tick(tick)? {
            Some(Request::Go { site, arrival }) => self.curtain.close_for(Change::Go { site, arrival }),
            Some(Request::Fight(contest)) => self.curtain.close_for(Change::Fight { contest }),
            Some(Request::End { won, text }) => self.curtain.close_for(Change::End { won, text }),
            Some(Request::Shop(shop)) => self.open(tick, MenuAction::Shop { shop }, host),
            None => {}
        }
        Ok(None)
    }

    pub fn apply(&mut self, tick: &mut Tick<'_>, change: Change) -> Result<(), Fault> {
        match change {
            Change::Title => (self.world, self.screens) = (None, vec![Page::Title.into()]),
            Change::Go { site, arrival } => {
                self.screens.clear();
                if self.world.is_none() {
                    self.world = Some(World::new(self.seed as u64));
                    self.seed = self.seed.wrapping_add(1);
                }
                self.world.iter_mut().try_for_each(|world| world.enter(tick, site, arrival))?;
            }
            Change::Fight { contest } => self.fight = Some(Fight::new(tick.project, contest, tick.progress)?),
            Change::AfterFight { outcome } => {
                self.fight = None;
                match self.world.as_mut().map(|world| world.after_fight(tick, outcome)) {
                    Some(true) => {}
                    Some(false) => self.apply(tick, Change::End { won: false, text: String::new() })?,
                    None => {
                        self.verdict = Some(outcome);
                        // A title screen that started the fight is still open, with its cursor where it was.
                        self.screens.resize(1, Page::Title.into());
                    }
                }
            }
            Change::Rest => {
                tick.progress.restore();
                tick.sounds.extend(tick.project.game().explore.heal_sound);
                self.remark(tick.ui.tr(&tick.ui.words.menu.rested).to_owned());
            }
            Change::End { won, text } => {
                self.verdict = Some(if won { Outcome::Won } else { Outcome::Lost });
                (self.world, self.screens) = (None, vec![Page::Closing { won, text }.into()]);
            }
        }
        Ok(())
    }

    /// The look of the last screen, if that is where the game is.
    fn closing<'a>(&self, project: &'a Project) -> Option<&'a Closing> {
        let Page::Closing { won, .. } = self.screens.first()?.page else { return None };
        Some(if won { &project.game().ending } else { &project.game().game_over })
    }

    pub fn music(&self, project: &Project) -> Option<SoundFile> {
        match (&self.fight, &self.world) {
            (Some(fight), _) => fight.scene().music(project),
            (None, Some(world)) => world.music(),
            (None, None) => self.closing(project).map_or(project.game().title_screen.music, |closing| closing.music),
        }
    }

    pub fn draw(&self, view: &View<'_>, pad: &Pad, target: &mut Picture) {
        let (ui, progress) = (view.ui, view.progress);
        target.clear(ui.skin.shade.with_alpha(255));
        if let Some(fight) = &self.fight {
            fight.scene().draw(ui, progress, target);
        } else {
            if let Some(world) = view.world {
                draw_world(view, world, self.screens.is_empty().then_some(pad), target);
            }
            super::screens::draw(view, &self.screens, pad, target);
            controls::draw(ui, pad, target);
        }
        // A battle opens and closes with slats of its own.
        if !matches!(self.fight, Some(Fight::Battle(_))) || ui.project.game().battle.transition == 0 {
            self.curtain.draw(ui, target);
        }
    }
}

/// Draws the map, with all that lies over it unless a menu will.
fn draw_world(view: &View<'_>, world: &World, pad: Option<&Pad>, target: &mut Picture) {
    let ui = view.ui;
    world.draw(ui, view.progress, target);
    if let Some(pad) = pad {
        if !world.is_busy() {
            hud::draw(ui, world, view.progress, pad, target);
        }
        world.draw_words(ui, target, hud::bottom(ui));
    }
}

fn menu_wanted(tick: &Tick<'_>) -> Option<MenuAction> {
    let pad = tick.pads[0];
    let clicked = pad.clicked().and_then(|at| hud::buttons(tick.ui).find(|(_, area)| area.contains(at)));
    match clicked {
        Some((entry, _)) => Some(entry.action),
        None if pad.pressed(Button::Map) => Some(MenuAction::Map),
        None => (pad.pressed(Button::Menu) || pad.pressed(Button::Cancel)).then_some(MenuAction::Menu),
    }
}
