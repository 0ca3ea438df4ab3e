//! The player's settings and keys.

use super::{Action, Page, Row, Screen, View};
use crate::content::Language;
use crate::geometry::Rect;
use crate::play::{Button, Host, Settings};
use crate::project::Project;

/// The step by which a volume changes.
const NOTCH: u8 = 10;

/// What the host last said. It belongs to the player and not to a game, so it is neither saved nor checksummed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Device {
    pub settings: Settings,
    /// The names of the keys of each of [`Button::KEYED`], while the page of keys is open.
    keys: Vec<Option<String>>,
}

impl Device {
    pub(in crate::play) fn of(host: &dyn Host, screen: Option<&Screen>) -> Self {
        let keys = match screen.map(|screen| &screen.page) {
            Some(&Page::Keys { player }) => {
                Button::KEYED.map(|button| host.key_names(player.min(1).into(), button)).into()
            }
            _ => Vec::new(),
        };
        Self { settings: host.settings(), keys }
    }
}

/// One of the player's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Music,
    Sounds,
    Language,
    Fullscreen,
}

/// How the player changes a setting.
#[derive(Clone, Copy)]
pub(super) enum Nudge {
    Less,
    More,
    /// To the next value, and from the last to the first.
    Round,
    /// To a percentage, by a click on its slider.
    To(u8),
}

impl Setting {
    pub(super) fn volume(self, settings: &mut Settings) -> Option<&mut u8> {
        match self {
            Self::Music => Some(&mut settings.music),
            Self::Sounds => Some(&mut settings.sounds),
            Self::Language | Self::Fullscreen => None,
        }
    }

    pub(super) fn nudged(self, project: &Project, mut settings: Settings, nudge: Nudge) -> Settings {
        if let Some(volume) = self.volume(&mut settings) {
            *volume = match nudge {
                Nudge::Less => volume.saturating_sub(NOTCH),
                Nudge::Round if *volume >= 100 => 0,
                Nudge::More | Nudge::Round => volume.saturating_add(NOTCH).min(100),
                Nudge::To(share) => (share + NOTCH / 2) / NOTCH * NOTCH,
            };
        } else if self == Self::Fullscreen {
            settings.fullscreen ^= true;
        } else {
            let all: Vec<_> = [None].into_iter().chain(project.all::<Language>().map(|(id, _)| Some(id))).collect();
            let now = all.iter().position(|language| *language == settings.language).unwrap_or(0);
            settings.language = all[(now + if matches!(nudge, Nudge::Less) { all.len() - 1 } else { 1 }) % all.len()];
        }
        settings
    }
}

/// Where the slider of a volume lies in its row.
pub(super) fn slider(row: Rect) -> Rect {
    let width = (row.width / 3).max(1);
    Rect::new(row.right() - width - 40, row.y + row.height / 2 - 3, width, 6)
}

impl View<'_> {
    pub(super) fn setting_rows(&self) -> Vec<Row> {
        let (ui, words, settings) = (self.ui, &self.ui.words.menu, self.device.settings);
        let row = |label, setting| Row::new(ui.tr(label), Action::Adjust(setting));
        let mut rows = vec![
            row(&words.music, Setting::Music).detail(format!("{}%", settings.music)),
            row(&words.sounds, Setting::Sounds).detail(format!("{}%", settings.sounds)),
            row(&words.fullscreen, Setting::Fullscreen).detail(ui.tr(if settings.fullscreen {
                &words.on
            } else {
                &words.off
            })),
        ];
        if ui.project.all::<Language>().next().is_some() {
            let chosen = settings.language.and_then(|id| ui.project.get(id));
            rows.push(
                row(&words.language, Setting::Language)
                    .detail(chosen.map_or(&ui.project.game().language, |it| &it.name)),
            );
        }
        rows.push(Row::new(ui.tr(&words.keys), Action::Open(Page::Keys { player: 0 })));
        rows
    }

    pub(super) fn key_rows(&self, player: u8) -> Vec<Row> {
        let (ui, words, player) = (self.ui, &self.ui.words.menu, player.min(1));
        let whose = Row::new(ui.tr(&words.player), Action::Turn(Page::Keys { player: 1 - player })).detail(player + 1);
        let rows = Button::KEYED.into_iter().enumerate().map(|(index, button)| {
            let names =
                self.device.keys.get(index).map_or("", |names| names.as_deref().unwrap_or(ui.tr(&words.press_key)));
            Row::new(ui.tr(words.button(button)), Action::Rebind { player, button }).detail(names)
        });
        [whose].into_iter().chain(rows).chain([Row::new(ui.tr(&words.reset_keys), Action::ResetKeys)]).collect()
    }
}
