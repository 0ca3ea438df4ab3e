//! What the timeline's buttons and keys do. The keys are Aseprite's.

use egui::{Key, KeyboardShortcut, Modifiers, Ui};
use undercroft_engine::content::Clip;
use undercroft_engine::limits::FRAMES;

use crate::theme::{Icon, glyph};
use crate::widgets::{icon_toggle, sentence};

const NONE: Modifiers = Modifiers::NONE;
const ALT: Modifiers = Modifiers::ALT;
const SHIFT: Modifiers = Modifiers::SHIFT;

macro_rules! actions {
    ($($action:ident: $label:literal, $icon:ident $(, $modifiers:ident + $key:ident)*;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action {
            $($action,)*
        }

        impl Action {
            const ALL: &[Self] = &[$(Self::$action,)*];

            fn row(self) -> (&'static str, Icon, &'static [KeyboardShortcut]) {
                match self {
                    $(Self::$action => ($label, Icon::$icon, const { &[$(KeyboardShortcut::new($modifiers, Key::$key)),*] }),)*
                }
            }
        }
    };
}

// egui lets a key match with Shift or Alt held too, so those that ask for one come first.
actions! {
    Duplicate: "Duplicate frame", CopyPlus, ALT + N;
    Remove: "Remove frame", Trash, ALT + C;
    Reverse: "Reverse frames", ArrowLeftRight, ALT + I;
    Earlier: "Move frame earlier", ArrowLeftToLine, ALT + ArrowLeft;
    Later: "Move frame later", ArrowRightToLine, ALT + ArrowRight;
    Mirror: "Mirror clip", FlipHorizontal2, SHIFT + H;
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
    pub fn label(self) -> &'static str {
        self.row().0
    }

    /// The action whose key was just pressed.
    pub fn pressed(ui: &Ui) -> Option<Self> {
        let is_pressed =
            |action: &Self| action.row().2.iter().any(|keys| ui.input_mut(|input| input.consume_shortcut(keys)));
        Self::ALL.iter().copied().find(is_pressed)
    }

    /// Its button. Gives the action when clicked.
    pub fn button(self, ui: &mut Ui, is_on: bool) -> Option<Self> {
        let (label, icon, keys) = self.row();
        let keys = keys.first().map(|keys| ui.ctx().format_shortcut(keys)).unwrap_or_default();
        let icon = if self == Self::Play && is_on { Icon::Pause } else { icon };
        // The three boxes are told apart by name, where there is room.
        let button = match label.strip_prefix("Draw ").and_then(|label| label.strip_suffix(" box")) {
            Some(kind) if ui.max_rect().width() > 480.0 => ui
                .add(egui::Button::selectable(is_on, (glyph(icon), sentence(kind))))
                .accessible_name(label)
                .on_hover_text(label),
            _ => icon_toggle(ui, icon, label, is_on),
        };
        button.on_hover_text(keys).clicked().then_some(self)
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
