//! What is only seen and heard: fades, shakes, music and notices.

use super::World;
use crate::dice::Random;
use crate::draw::{Align, Picture, Ui};
use crate::geometry::{MapPoint, Rect};
use crate::value::{Color, Look, SoundFile};
use crate::walk::Walk;

const MOST_NOTICES: usize = 7;

#[derive(Clone, Debug, PartialEq, Walk)]
pub(super) struct Effects {
    /// What lies over the map now.
    #[walk(default = Color::CLEAR)]
    pub tint: Color,
    /// The colour that the tint is turning into, and the ticks until it has.
    fade: Option<(Color, u32)>,
    /// The strength of a shake, and the ticks until it ends.
    shake: Option<(u8, u32)>,
    pub music: Option<Tune>,
    notices: Vec<Notice>,
}

/// Music that an event has chosen in place of the map's, which may be silence.
#[derive(Clone, Debug, PartialEq, Walk)]
pub(super) struct Tune {
    pub file: Option<SoundFile>,
}

#[derive(Clone, Debug, PartialEq, Walk)]
struct Notice {
    text: String,
    icon: Option<Look>,
    age: u32,
    ticks: u32,
}

impl Effects {
    pub fn fade_to(&mut self, color: Color, ticks: u32) {
        // A colour that can't be seen must not show on the way.
        let to = if color.0[3] == 0 { self.tint.with_alpha(0) } else { color };
        if self.tint.0[3] == 0 {
            self.tint = to.with_alpha(0);
        }
        self.fade = Some((to, ticks));
    }

    pub fn shake(&mut self, strength: i32, ticks: u32) {
        self.shake = Some((strength.clamp(0, 255) as u8, ticks));
    }

    pub fn tick(&mut self) {
        if let Some((to, left)) = self.fade {
            for (channel, goal) in self.tint.0.iter_mut().zip(to.0) {
                *channel =
                    (i64::from(*channel) + (i64::from(goal) - i64::from(*channel)) / i64::from(left.max(1))) as u8;
            }
        }
        self.fade = self.fade.filter(|&(_, left)| left > 1).map(|(to, left)| (to, left - 1));
        self.shake = self.shake.filter(|&(_, left)| left > 1).map(|(strength, left)| (strength, left - 1));
        self.notices.retain_mut(|notice| {
            notice.age = notice.age.saturating_add(1);
            notice.age < notice.ticks
        });
    }

    /// How far the shake moves the camera.
    pub fn jolt(&self) -> MapPoint {
        let (strength, left) = self.shake.unwrap_or_default();
        let mut dice = Random::new((left / 2).into());
        let mut along = || dice.below(2 * u64::from(strength) + 1) as i32 - i32::from(strength);
        MapPoint::new(along(), along())
    }

    /// Draws the notices below one another from `top` down. Each slides in from the left, and out again.
    pub fn draw_notices(&self, ui: &Ui<'_>, target: &mut Picture, top: i32) {
        const SLIDE: u32 = 6;
        let height = ui.line.max(Ui::ICON) + 2;
        for (row, notice) in (0..).zip(self.notices.iter().take(MOST_NOTICES)) {
            let indent = if notice.icon.is_some() { 26 } else { 8 };
            let width = ui.letters.width(&notice.text).min(ui.screen.width - indent - 8) + indent + 8;
            let shown = notice.age.min(notice.ticks.saturating_sub(notice.age)).min(SLIDE) as i32;
            let strip = Rect::new(width * shown / SLIDE as i32 - width, top + row * (height + 1), width, height);
            target.fill(strip, ui.skin.shade.with_alpha(215));
            target.fill(Rect { x: strip.right() - 2, width: 2, ..strip }, ui.skin.accent);
            if let Some(icon) = notice.icon {
                ui.icon(target, icon, Rect { x: strip.x + 6, width: Ui::ICON, ..strip });
            }
            let words = Rect { x: strip.x + indent, width: width - indent - 4, ..strip };
            ui.text(target, &notice.text, words, Align::Left, ui.skin.text);
        }
    }
}

impl World {
    /// Tells the player something without stopping them.
    pub fn notify(&mut self, ui: &Ui<'_>, text: String, icon: Option<Look>) {
        let notices = &mut self.effects.notices;
        notices.drain(..notices.len().saturating_sub(MOST_NOTICES - 1));
        notices.push(Notice { text, icon, age: 0, ticks: ui.project.game().explore.notice_ticks });
    }
}
