//! What the timeline's buttons and keys do. The keys are Aseprite's.

use egui::Ui;
use undercroft_engine::content::Clip;
use undercroft_engine::limits::FRAMES;

use crate::command::{ALT, NONE, Offer, SHIFT, commands};
use crate::theme::Icon;
use crate::widgets::{sentence, tab};

commands! {
    pub enum Action;
    Duplicate: "Duplicate frame", CopyPlus, ALT + N;
    Remove: "Remove frame", Trash, ALT + C;
    Reverse: "Reverse frames", ArrowLeftRight, ALT + I;
    Earlier: "Move frame earlier", ArrowLeftToLine, ALT + ArrowLeft;
    Later: "Move frame later", ArrowRightToLine, ALT + ArrowRight;
    Mirror: "Mirror clip", FlipVertical2, SHIFT + H;
    SpreadBoxes: "Copy body and hurt boxes to every frame", Layers2, SHIFT + C;
    HurtTool: "Draw hurt box", Shield, SHIFT + U;
    HitTool: "Draw hit box", Sword, NONE + U;
    BodyTool: "Draw body box", PersonStanding, NONE + M;
    SelectTool: "Move and resize boxes", MousePointer2, NONE + V;
    PivotTool: "Place pivot", Crosshair, NONE + P;
    OffsetTool: "Shift clip", Move, NONE + O;
    EffectTool: "Place effect", Sparkles, NONE + E;
    DeleteBox: "Delete box", Eraser, NONE + Delete, NONE + Backspace;
    Onion: "Onion skin", Blend, NONE + F3;
    Play: "Play clip", Play, NONE + Enter;
    First: "First frame", SkipBack, NONE + Home;
    Previous: "Previous frame", StepBack, NONE + ArrowLeft, NONE + Comma;
    Next: "Next frame", StepForward, NONE + ArrowRight, NONE + Period;
    Last: "Last frame", SkipForward, NONE + End;
    PreviousClip: "Previous clip", ChevronUp, NONE + ArrowUp;
    NextClip: "Next clip", ChevronDown, NONE + ArrowDown;
}

impl Action {
    /// Those that can be used now. The tools and the boxes are of no use while the stage is out of sight.
    pub fn usable(has_stage: bool) -> impl Iterator<Item = &'static Self> + Clone {
        use Action::*;
        const OF_STAGE: &[Action] = &[
            SpreadBoxes,
            HurtTool,
            HitTool,
            BodyTool,
            SelectTool,
            PivotTool,
            OffsetTool,
            EffectTool,
            DeleteBox,
            Onion,
        ];
        Self::ALL.iter().filter(move |action| has_stage || !OF_STAGE.contains(action))
    }

    /// Its button. Gives the action when clicked.
    pub fn show(self, ui: &mut Ui, is_on: bool) -> Option<Self> {
        // The three boxes are told apart by name, where there is room.
        let button = match self.label().strip_prefix("Draw ").and_then(|label| label.strip_suffix(" box")) {
            Some(kind) if ui.max_rect().width() > 480.0 => {
                tab(ui, self.icon(), &sentence(kind), is_on).on_hover_text(self.tooltip(ui.ctx()))
            }
            _ if self == Self::Play && is_on => Offer::new("Stop clip", Icon::Pause, self.shortcuts()).button(ui, true),
            _ => self.button(ui, is_on),
        };
        button.accessible_name(self.label()).clicked().then_some(self)
    }

    /// Changes a clip whose current frame is `at`, and gives the frame that is current then. Frames move whole, so
    /// boxes and cues stay on their pictures.
    pub fn edit(self, clip: &mut Clip, at: usize) -> Option<usize> {
        let (current, last) = (clip.frames.get(at)?.clone(), clip.frames.len() - 1);
        match self {
            Self::Duplicate if last + 1 < FRAMES => clip.frames.insert(at, current),
            Self::Remove => drop(clip.frames.remove(at)),
            Self::Reverse => clip.frames.reverse(),
            Self::Earlier if at > 0 => clip.frames.swap(at, at - 1),
            Self::Later if at < last => clip.frames.swap(at, at + 1),
            Self::Mirror => clip.mirror ^= true,
            Self::SpreadBoxes => {
                clip.frames
                    .iter_mut()
                    .for_each(|frame| (frame.body, frame.hurt) = (current.body, current.hurt.clone()));
            }
            _ => return None,
        }
        Some(match self {
            Self::Duplicate | Self::Later => at + 1,
            Self::Earlier => at - 1,
            Self::Reverse => last - at,
            _ => at,
        })
    }
}
