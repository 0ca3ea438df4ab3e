//! Towers and sieges.

mod field;
mod layout;
mod leaks;
mod overlay;
mod survey;
mod timeline;
mod tower;
mod waves;

use egui::{Panel, Ui};
use field::FieldPage;
use layout::LayoutPage;
use leaks::Leaks;
pub use overlay::RouteOverlay;
use undercroft_engine::content::{Key, Kind, Siege};
use undercroft_engine::play::Start;
use undercroft_engine::project::{FieldAddress, Project};
use undercroft_engine::value::Id;
use waves::{Action, Pick, WavesPage};

use crate::command::Offer;
use crate::forms::{form, header};
use crate::playtest::Run;
use crate::theme::Icon;
use crate::view::{Cx, Target, View};
use crate::widgets::{button, inspector, page, tabs};

pub fn view(key: Key) -> Box<dyn View> {
    match key.kind {
        Kind::Tower => Box::new(tower::TowerView::new(key.id.into())),
        _ => Box::new(SiegeView { id: key.id.into(), ..SiegeView::default() }),
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Field,
    Waves,
    Balance,
    Rules,
}

const TABS: [(Tab, Icon, &str); 4] = [
    (Tab::Field, Icon::Route, "Field"),
    (Tab::Waves, Icon::Clock, "Waves"),
    (Tab::Balance, Icon::Scale, "Balance"),
    (Tab::Rules, Icon::SlidersHorizontal, "Rules"),
];

/// A siege's tab.
#[derive(Default)]
struct SiegeView {
    id: Id<Siege>,
    tab: Tab,
    field: FieldPage,
    waves: WavesPage,
    layout: LayoutPage,
    leaks: Leaks,
}

impl SiegeView {
    fn tabs(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        tabs(ui, &mut self.tab, &TABS);
        ui.separator();
        let tip = "Starts at the wave that is picked under Waves, with the gold that the earlier ones pay";
        if button(ui, Icon::Play, &format!("Play from wave {}", self.waves.pick.wave + 1)).on_hover_text(tip).clicked()
        {
            cx.play(self.playtest());
        }
    }

    /// The siege from the picked wave. A later one waits to be called, as there is a defence to build first.
    fn playtest(&self) -> Run {
        let (key, wave) = (self.id.key(), self.waves.pick.wave + 1);
        let with =
            |field: &str, value: String, run| Run::With(FieldAddress { key, path: field.into() }, value, Box::new(run));
        let run = with("first_wave", wave.to_string(), Run::From(Start::Item(key)));
        if wave > 1 { with("waits", "true".into(), run) } else { run }
    }

    fn rules(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        inspector(ui, |ui| self.leaks.show(ui));
        page(ui, |ui| {
            header(ui, cx, self.id.key());
            form(ui, cx, self.id.key(), "", &|field| field.name != "waves");
        });
    }
}

impl View for SiegeView {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(siege) = cx.project.get(self.id) else { return };
        self.waves.settle(siege);
        Panel::top("siege tabs").show(ui, |ui| ui.horizontal(|ui| self.tabs(ui, cx)));
        if self.tab != Tab::Field {
            self.leaks.follow(ui, cx, self.id);
        }
        match self.tab {
            Tab::Field => self.field.show(ui, cx, self.id),
            Tab::Waves => self.waves.show(ui, cx, self.id, &mut self.leaks),
            Tab::Balance => self.layout.show(ui, cx, self.id, &mut self.leaks),
            Tab::Rules => self.rules(ui, cx),
        }
    }

    fn reveal(&mut self, target: &Target, _project: &Project) {
        match target.field() {
            Some("waves") => {
                (self.tab, self.waves.pick) =
                    (Tab::Waves, Pick { wave: target.index(1).unwrap_or(0), group: target.index(3) })
            }
            Some(_) => self.tab = Tab::Rules,
            None => {}
        }
    }

    fn offers(&self) -> Vec<Offer> {
        match self.tab {
            Tab::Field => self.field.editor.as_ref().map(View::offers).unwrap_or_default(),
            Tab::Waves => Action::ALL.iter().map(|action| **action).collect(),
            Tab::Balance | Tab::Rules => Vec::new(),
        }
    }

    fn choose(&mut self, offer: Offer) {
        match self.tab {
            Tab::Waves => self.waves.chosen = offer.among(Action::ALL),
            _ => self.field.editor.iter_mut().for_each(|editor| editor.choose(offer)),
        }
    }

    fn run(&self, _project: &Project) -> Option<Run> {
        Some(self.playtest())
    }
}
