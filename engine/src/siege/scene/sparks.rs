//! Short-lived effects over the field, which change nothing in how a siege goes.

use super::menus::gain;
use super::{Notice, Setting, SiegeScene};
use crate::draw::{Picture, Sheet, Style};
use crate::geometry::{Point, Rect};
use crate::siege::{Happening, Spot, Stage};
use crate::value::{Look, SoundFile};
use crate::walk::Walk;

/// More than this at once could not be told apart.
const MOST: usize = 256;
/// How long a number floats.
const FLOATING_TICKS: u32 = 40;

#[derive(Clone, Debug, PartialEq, Eq, Walk)]
pub struct Spark {
    at: Spot,
    age: u32,
    sort: Sort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
enum Sort {
    /// A sprite's first clip, shrunk or stretched to a width in units.
    Effect {
        look: Look,
        width: u32,
    },
    Gold {
        gold: u32,
    },
    Leak {
        lives: u32,
    },
}

impl SiegeScene {
    pub(super) fn show(&mut self, stage: &Stage<'_>, happening: Happening) {
        let cell = stage.field.cell;
        let mut add = |at, sort: Option<Sort>| {
            let spark = sort.filter(|_| self.sparks.len() < MOST).map(|sort| Spark { at, age: 0, sort });
            self.sparks.extend(spark);
        };
        match happening {
            Happening::WaveBegan => self.notice = Some(Notice { refusal: None, since: self.age }),
            Happening::Landed { tower, level, at } => {
                let Some(level) = stage.level(tower, level) else { return };
                add(
                    at,
                    level.impact.map(|look| Sort::Effect { look, width: level.splash.saturating_mul(2).max(cell) }),
                );
            }
            Happening::Beaten { at, gold } => {
                add(at, stage.siege.staging.beaten_effect.map(|look| Sort::Effect { look, width: cell * 3 / 2 }));
                add(at, (gold > 0).then_some(Sort::Gold { gold }));
            }
            Happening::Leaked { at, lives } => add(at, (lives > 0).then_some(Sort::Leak { lives })),
            Happening::Fired { .. } => {}
        }
    }

    pub(super) fn age_sparks(&mut self, stage: &Stage<'_>) {
        self.sparks.retain_mut(|spark| {
            spark.age = spark.age.saturating_add(1);
            match spark.sort {
                Sort::Effect { look, .. } => {
                    Sheet::of(stage.project, look).is_some_and(|sheet| u64::from(spark.age) < sheet.flourish_ticks())
                }
                Sort::Gold { .. } | Sort::Leak { .. } => spark.age < FLOATING_TICKS,
            }
        });
    }

    /// The sounds that the frames of effects cue in this tick.
    pub(super) fn spark_sounds(&self, stage: &Stage<'_>) -> impl Iterator<Item = SoundFile> {
        self.sparks.iter().filter_map(|spark| match spark.sort {
            Sort::Effect { look, .. } => stage.project.get(look.sprite)?.clips.first()?.sound_at(spark.age.into()),
            Sort::Gold { .. } | Sort::Leak { .. } => None,
        })
    }

    /// Whether a life was lost a moment ago.
    pub(super) fn is_hurting(&self) -> bool {
        self.sparks.iter().any(|spark| matches!(spark.sort, Sort::Leak { .. }))
    }

    pub(super) fn draw_sparks(&self, setting: &Setting<'_>, target: &mut Picture) {
        let Setting { ui, layout, .. } = setting;
        for spark in &self.sparks {
            let at = layout.point(spark.at);
            let mut float = |line: &str, color| {
                let inside = Point::new(
                    at.x.min(layout.field().right() - 10),
                    at.y - 14 - (spark.age.min(FLOATING_TICKS) / 4) as i32,
                );
                ui.headline(target, line, Rect::new(inside.x - 40, inside.y, 80, ui.line), color, 1);
            };
            match spark.sort {
                Sort::Gold { gold } => float(&gain(ui, gold), ui.skin.accent),
                Sort::Leak { lives } => float(&format!("-{lives}"), ui.skin.bad),
                Sort::Effect { look, width } => {
                    let Some(sheet) = Sheet::of(ui.project, look) else { continue };
                    let Some(mut pose) = sheet.pose("", spark.age.into()) else { continue };
                    pose.scale = (layout.extent(width).width * 100 / pose.area.width.max(1)).clamp(1, 1600);
                    sheet.draw(target, &pose, at, Style::PLAIN);
                }
            }
        }
    }
}
