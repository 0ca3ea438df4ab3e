//! The whole game.

use std::sync::Arc;

use super::controls::Grip;
use super::flow::{Flow, Order};
use super::screens::{Device, Page, Screen, View};
use super::{Fault, Fight, Host, Input, Outcome, Pad, Start, Tick, stored};
use crate::content::Former;
use crate::dice::Random;
use crate::draw::{Align, Picture, Ui};
use crate::explore::World;
use crate::geometry::Rect;
use crate::party::Progress;
use crate::project::Project;
use crate::value::SoundFile;
use crate::walk::Walk;

/// A game at one tick, menus and dialogue included. It holds ids and never content, so it follows edits.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct State {
    /// What the player has achieved.
    pub progress: Progress,
    /// How many of the game's former ids its names have followed.
    pub(super) renames: u32,
    /// Which those are; see [`Former::mark`].
    #[walk(skip)]
    pub(super) marks: Arc<[u32]>,
    dice: Random,
    decoration: Random,
    pub(super) flow: Flow,
    pub(super) sitting: Sitting,
    #[walk(skip)]
    pub(super) device: Device,
    #[walk(skip)]
    fault: Option<Fault>,
}

/// What goes on unchanged when the player loads another game.
#[derive(Clone, Debug, PartialEq, Walk)]
pub(super) struct Sitting {
    ticks: i64,
    pads: (Pad, Pad),
    grip: Grip,
    has_quit: bool,
}

impl State {
    /// A game before its first tick. If it can't start there, it has a [`Self::fault`].
    pub fn new(project: &Project, seed: u64, start: Start) -> Self {
        let mut state = Self {
            progress: Progress::new(project),
            renames: project.game().former_ids.len() as u32,
            marks: project.game().former_ids.iter().filter_map(Former::mark).collect(),
            dice: Random::stream(seed, 1),
            decoration: Random::stream(seed, 2),
            flow: Flow { seed: seed as i64, ..Flow::default() },
            ..Self::default()
        };
        let begin = |flow: &mut Flow, tick: &mut Tick<'_>, _: &Device| flow.apply(tick, start.change(project)?);
        state.fault = state.with_tick(&Ui::new(project, None), &mut Vec::new(), begin).err();
        state
    }

    /// Advances by a sixtieth of a second.
    pub fn tick(&mut self, project: &Project, [one, two]: [Input; 2], host: &mut dyn Host) {
        self.sitting.ticks = self.sitting.ticks.wrapping_add(1);
        if self.fault.is_some() || self.has_quit() {
            return;
        }
        if self.renames as usize != project.game().former_ids.len() {
            self.follow_renames(project);
        }
        self.device = Device::of(host, self.screen());
        let (ui, mut sounds) = (self.ui(project), Vec::new());
        let Sitting { pads, grip, .. } = &mut self.sitting;
        pads.0.advance(grip.translate(&ui, self.flow.fight.is_none(), one));
        pads.1.advance(two);
        match self.with_tick(&ui, &mut sounds, |flow, tick, device| flow.tick(tick, device, host)) {
            Ok(None) => {}
            Ok(Some(Order::Save(slot))) => self.save_to(&ui, slot, host),
            Ok(Some(Order::Load(slot))) => self.load_from(&ui, slot, host),
            Ok(Some(Order::Quit)) => self.sitting.has_quit = true,
            Err(fault) => self.fault = Some(fault),
        }
        self.device = Device::of(host, self.screen());
        sounds.into_iter().for_each(|sound| host.play(sound));
    }

    fn with_tick<R>(
        &mut self,
        ui: &Ui<'_>,
        sounds: &mut Vec<SoundFile>,
        work: impl FnOnce(&mut Flow, &mut Tick<'_>, &Device) -> R,
    ) -> R {
        let Self { progress, dice, decoration, flow, sitting, device, .. } = self;
        work(
            flow,
            &mut Tick { project: ui.project, ui, pads: sitting.pads.into(), progress, dice, decoration, sounds },
            device,
        )
    }

    /// Draws all that the player sees, making `target` as large as the game's resolution.
    pub fn draw(&self, project: &Project, target: &mut Picture) {
        let ui = self.ui(project);
        if target.size() != ui.screen.size() {
            *target = Picture::new(ui.screen.size());
        }
        if let Some(fault) = &self.fault {
            return draw_fault(&ui, fault, target);
        }
        // An edit shows even while the game is paused.
        let stale = self.world().filter(|world| !world.is_prepared(project)).cloned();
        let fresh = stale.and_then(|mut world| world.prepare(project).ok().map(|()| world));
        let view = self.view(&ui);
        self.flow.draw(&View { world: fresh.as_ref().or(view.world), ..view }, &self.sitting.pads.0, target);
    }

    /// The game's skin in the player's language.
    pub fn ui<'a>(&self, project: &'a Project) -> Ui<'a> {
        Ui::new(project, self.device.settings.language)
    }

    /// What the rows of a [`Screen`] follow from.
    pub fn view<'a>(&'a self, ui: &'a Ui<'a>) -> View<'a> {
        View { ui, progress: &self.progress, world: self.world(), device: &self.device }
    }

    /// What should be looping now.
    pub fn music(&self, project: &Project) -> Option<SoundFile> {
        self.flow.music(project).filter(|_| self.fault.is_none())
    }

    /// `title`, `explore`, `battle`, `duel`, `siege`, `ending`, `game-over`, or `error` after a fault.
    pub fn scene_name(&self) -> &'static str {
        match (self.fight(), self.flow.screens.first().map(|screen| &screen.page)) {
            _ if self.fault.is_some() => "error",
            (Some(Fight::Battle(_)), _) => "battle",
            (Some(Fight::Duel(_)), _) => "duel",
            (Some(Fight::Siege(_)), _) => "siege",
            _ if self.world().is_some() => "explore",
            (_, Some(Page::Closing { won: true, .. })) => "ending",
            (_, Some(Page::Closing { won: false, .. })) => "game-over",
            _ => "title",
        }
    }

    /// The maps, while a game is played on them.
    pub fn world(&self) -> Option<&World> {
        self.flow.world.as_ref()
    }

    pub fn fight(&self) -> Option<&Fight> {
        self.flow.fight.as_ref()
    }

    /// The menu in front.
    pub fn screen(&self) -> Option<&Screen> {
        self.flow.screens.last()
    }

    /// Whether the screen is going dark, so that input does nothing.
    pub fn is_changing(&self) -> bool {
        self.flow.curtain.is_closing()
    }

    /// How the last game ended, until another starts.
    pub fn verdict(&self) -> Option<Outcome> {
        self.flow.verdict
    }

    /// How many times [`Self::tick`] has been called.
    pub fn ticks(&self) -> u64 {
        self.sitting.ticks as u64
    }

    /// A hash of the whole state, which is the same on every platform.
    pub fn checksum(&self) -> u64 {
        let mut hash = xxhash_rust::xxh3::Xxh3::new();
        stored::digest(self, &mut hash);
        hash.digest()
    }

    /// The mistake in the content that has stopped the game.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Whether the player has chosen to close the game.
    pub fn has_quit(&self) -> bool {
        self.sitting.has_quit
    }
}

fn draw_fault(ui: &Ui<'_>, fault: &Fault, target: &mut Picture) {
    target.clear(ui.skin.shade.with_alpha(255));
    let (text, width) = (fault.to_string(), (ui.screen.width - 16).min(360));
    let lines = ui.letters.wrap(&text, width - 2 * Ui::PADDING - 8).len().min(64) as i32;
    let inner =
        ui.window(target, ui.screen.centered(width, ((lines + 2) * ui.line + 2 * Ui::PADDING).min(ui.screen.height)));
    ui.text(target, ui.tr(&ui.words.menu.stopped), Rect { height: ui.line + 4, ..inner }, Align::Center, ui.skin.bad);
    let below = Rect::new(inner.x + 4, inner.y + ui.line + 8, inner.width - 8, inner.height - ui.line - 4);
    ui.paragraph(target, &text, below, Align::Center, ui.skin.text);
}
