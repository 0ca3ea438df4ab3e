//! Colours, spacing and icons, dark and light.

use egui::epaint::text::{FontInsert, FontPriority, GlyphBitmap, GlyphRasterizer, InsertFontFamily, RasterizedGlyph};
use egui::{Color32, CornerRadius, FontFamily, FontId, Stroke, TextStyle, Theme, vec2};
pub use lucide_icons::Icon;
use undercroft_engine::check::Severity;
use undercroft_engine::content::{Font, Kind};
use undercroft_engine::draw::{Letters, Picture, Style};
use undercroft_engine::geometry::{Point, Rect, Size};
use undercroft_engine::project::Project;
use undercroft_engine::value::Color;

/// The height of a button, a field or a row of a list.
pub const ROW: f32 = 22.0;
/// The space between groups of widgets.
pub const GAP: f32 = 10.0;
pub const RADIUS: u8 = 4;

/// The named colours of one theme.
pub struct Colors {
    pub panel: Color32,
    /// Behind fields and lists.
    pub sunken: Color32,
    /// Behind cards and dialogs.
    pub raised: Color32,
    /// Behind maps and pictures.
    pub canvas: Color32,
    pub button: Color32,
    pub hover: Color32,
    /// An empty checkbox.
    pub well: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    /// Text on the accent.
    pub on_accent: Color32,
    pub selection: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub error: Color32,
    /// For telling rows and plotted lines apart; see [`Self::series`].
    pub chart: [Color32; 6],
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

const DARK: Colors = Colors {
    panel: hex(0x21222b),
    sunken: hex(0x17181f),
    raised: hex(0x292b36),
    canvas: hex(0x121319),
    button: hex(0x343745),
    hover: hex(0x434759),
    well: hex(0x434759),
    line: hex(0x393c4b),
    text: hex(0xe2e3ea),
    weak: hex(0x9a9db0),
    accent: hex(0xf0b04a),
    on_accent: hex(0x231a08),
    selection: hex(0x4d4027),
    good: hex(0x6cc987),
    warning: hex(0xe8c35a),
    error: hex(0xf2746e),
    chart: [hex(0x5aa9f0), hex(0xf0a04a), hex(0x6cc987), hex(0xd584e0), hex(0xf2746e), hex(0x55cbc9)],
};

const LIGHT: Colors = Colors {
    panel: hex(0xf2f1ee),
    sunken: hex(0xffffff),
    raised: hex(0xfaf9f7),
    canvas: hex(0xcfcdc8),
    button: hex(0xe1dfda),
    hover: hex(0xd2cfc8),
    well: hex(0xc4c0b7),
    line: hex(0xcfccc4),
    text: hex(0x24252c),
    weak: hex(0x666976),
    accent: hex(0xa85f00),
    on_accent: hex(0xffffff),
    selection: hex(0xf6dfb4),
    good: hex(0x23803f),
    warning: hex(0x8f6a00),
    error: hex(0xc0322b),
    chart: [hex(0x2b7fd0), hex(0xd47b14), hex(0x34a057), hex(0xa64cb5), hex(0xd2453e), hex(0x1c9c99)],
};

impl Colors {
    /// The colour of the `index`th of several things.
    pub fn series(&self, index: usize) -> Color32 {
        self.chart[index % self.chart.len()]
    }

    /// How a problem is marked.
    pub fn mark(&self, severity: Severity) -> (Icon, Color32) {
        match severity {
            Severity::Error => (Icon::CircleX, self.error),
            Severity::Warning => (Icon::TriangleAlert, self.warning),
        }
    }
}

/// The colours of the theme in use.
pub fn colors(ui: &egui::Ui) -> &'static Colors {
    colors_of(ui.visuals())
}

pub fn colors_of(visuals: &egui::Visuals) -> &'static Colors {
    if visuals.dark_mode { &DARK } else { &LIGHT }
}

/// An icon as text.
pub fn glyph(icon: Icon) -> String {
    char::from(icon).to_string()
}

pub fn kind_icon(kind: Kind) -> Icon {
    match kind {
        Kind::Game => Icon::Settings,
        Kind::Map => Icon::Map,
        Kind::Dungeon => Icon::Layers,
        Kind::Generator => Icon::Dices,
        Kind::Tileset => Icon::LayoutGrid,
        Kind::Stamp => Icon::Stamp,
        Kind::Prefab => Icon::Box,
        Kind::Sprite => Icon::Film,
        Kind::Hero => Icon::User,
        Kind::Monster => Icon::Skull,
        Kind::Encounter => Icon::Swords,
        Kind::Skill => Icon::Sparkles,
        Kind::Status => Icon::Droplet,
        Kind::Item => Icon::FlaskRound,
        Kind::Loot => Icon::Gem,
        Kind::Shop => Icon::Store,
        Kind::Event => Icon::ScrollText,
        Kind::Fighter => Icon::PersonStanding,
        Kind::Duel => Icon::Gamepad2,
        Kind::Tower => Icon::TowerControl,
        Kind::Siege => Icon::Castle,
        Kind::Language => Icon::Languages,
    }
}

/// The picture in the title bar and the task switcher: a lamp under a vault.
pub fn window_icon() -> egui::IconData {
    /// The left half, which the right mirrors.
    const HALF: [&[u8; 8]; 16] = [
        b" .......",
        b"......##",
        b"....####",
        b"...###.+",
        b"..###..+",
        b"..##...+",
        b".###..++",
        b".##...+o",
        b".##...oo",
        b".##...oo",
        b".##...++",
        b".##.....",
        b".##.....",
        b".###....",
        b".#######",
        b" .......",
    ];
    const SCALE: usize = 4;
    let pixel = |x: usize, y: usize| match HALF[y][x.min(15 - x)] {
        b'.' => DARK.sunken,
        b'#' => DARK.weak,
        b'+' => DARK.hover,
        b'o' => DARK.accent,
        _ => Color32::TRANSPARENT,
    };
    let side = HALF.len() * SCALE;
    let rgba =
        (0..side * side).flat_map(|index| pixel(index % side / SCALE, index / side / SCALE).to_array()).collect();
    egui::IconData { rgba, width: side as u32, height: side as u32 }
}

/// Installs the fonts and both themes. They apply from the next frame.
pub fn install(ctx: &egui::Context) {
    let family = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
    let level_with_text = egui::FontTweak { y_offset_factor: 0.08, ..Default::default() };
    let icons = egui::FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES).tweak(level_with_text);
    ctx.add_font(FontInsert::new(
        "icons",
        icons,
        vec![family(FontFamily::Proportional), family(FontFamily::Monospace)],
    ));
    ctx.add_glyph_rasterizer(GlyphRasterizer::new("game letters", |request| {
        game_letter(request.cluster, request.font_size_px)
    }));
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
    ctx.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

/// A letter that no installed font has, from the game's built-in one, so that Chinese shows on any machine.
fn game_letter(cluster: &str, size: f32) -> Option<RasterizedGlyph> {
    const HEIGHT: i32 = 16;
    let letters = Letters::of(&Project::default(), &Font::BuiltIn);
    let mut small = Picture::new(Size::new(letters.width(cluster), HEIGHT));
    letters.draw(&mut small, cluster, Point::new(0, HEIGHT / 2), Color::WHITE, 1);
    let scale = (size / HEIGHT as f32).round().max(1.0) as i32;
    let mut large = Picture::new(Size::new(small.size().width * scale, HEIGHT * scale));
    large.blit_styled(&small, small.bounds(), Rect::at(Point::default(), large.size()), &Style::PLAIN);
    let bitmap = GlyphBitmap {
        image: crate::widgets::color_image(&large),
        offset_px: vec2(0.0, (-13 * scale) as f32),
        is_color: false,
    };
    Some(RasterizedGlyph { bitmap, advance_px: large.size().width as f32 })
}

fn dress(style: &mut egui::Style, colors: &Colors) {
    let sizes =
        [(TextStyle::Small, 11.0), (TextStyle::Body, 13.5), (TextStyle::Button, 13.5), (TextStyle::Heading, 17.0)];
    style.text_styles.extend(sizes.map(|(kind, size)| (kind, FontId::proportional(size))));
    style.text_styles.insert(TextStyle::Monospace, FontId::monospace(12.5));
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(6.0, 4.0);
    style.spacing.button_padding = vec2(6.0, 3.0);
    style.spacing.interact_size = vec2(44.0, ROW);
    style.spacing.indent = 14.0;
    style.spacing.combo_height = 360.0;
    style.spacing.tooltip_width = 360.0;

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill) = (colors.panel, colors.raised);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (colors.sunken, colors.raised);
    (visuals.warn_fg_color, visuals.error_fg_color, visuals.hyperlink_color) =
        (colors.warning, colors.error, colors.accent);
    visuals.weak_text_color = Some(colors.weak);
    visuals.window_stroke = Stroke::new(1.0, colors.line);
    visuals.selection.bg_fill = colors.selection;
    visuals.selection.stroke = Stroke::new(1.0, colors.accent);
    visuals.slider_trailing_fill = true;
    // A blinking cursor would keep an idle editor repainting.
    visuals.text_cursor.blink = false;
    // A white field needs an edge to show on a white card.
    let outline = if visuals.dark_mode { Color32::TRANSPARENT } else { colors.line };
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, colors.panel, colors.line),
        (&mut widgets.inactive, colors.button, outline),
        (&mut widgets.hovered, colors.hover, colors.hover),
        (&mut widgets.active, colors.hover, colors.accent),
        (&mut widgets.open, colors.hover, colors.line),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, Stroke::new(1.0, outline));
        (widget.fg_stroke.color, widget.corner_radius, widget.expansion) =
            (colors.text, CornerRadius::same(RADIUS), 0.0);
    }
    // Checkboxes and sliders' rails have no outline, so they need more contrast than buttons.
    widgets.inactive.bg_fill = colors.well;
}
