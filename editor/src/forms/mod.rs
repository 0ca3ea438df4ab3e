//! A form for any value, from the walk over its fields.
//!
//! A form only reads. Each widget that is used reports an [`Edit`], which is applied to a copy afterwards, so looking
//! never edits.

mod asset;
mod blanks;
mod commands;
mod edit;
mod formula;
mod leaf;
mod list;
mod record;
mod summary;
mod view;
mod weights;

pub use blanks::starter;
use edit::{Change, Edit};
use egui::Ui;
use undercroft_engine::check::Problem;
use undercroft_engine::content::Key;
use undercroft_engine::project::{FieldAddress, FileId};
use undercroft_engine::walk::{Field, FieldPath, Spot, Walk};
pub use view::{FormView, header, item_page, titled_form};

use crate::view::Cx;

/// Shows every field of an item that is not hidden.
pub fn item_form(ui: &mut Ui, cx: &mut Cx<'_>, key: Key) {
    form(ui, cx, key, "", &|field| !field.hidden);
}

/// Shows the record, list or other value at `path` in an item, such as `objects.3`. Of a record's own fields, it shows
/// those that `wanted` accepts.
pub fn form(ui: &mut Ui, cx: &mut Cx<'_>, key: Key, path: impl Into<FieldPath>, wanted: &dyn Fn(&Field) -> bool) {
    let snapshot = cx.project.clone();
    let Some(item) = snapshot.item(key) else { return };
    let Ok(indices) = path.into().indices(item) else { return };
    let problems = cx.problems.iter().filter(|problem| problem.file == FileId::Item(key)).collect();
    let mut form = Form { cx, home: key, is_item: true, problems, depth: 0, trail: Vec::new(), edits: Vec::new() };
    let Some(value) = indices.into_iter().try_fold(item, |here, index| {
        form.trail.push((here, index));
        here.child(index)
    }) else {
        return;
    };
    form.depth = form.trail.len();
    form.root(ui, value, wanted);
    for edit in form.edits {
        if let Err(error) = edit.apply_to_item(cx.project, key) {
            cx.error(error);
        }
    }
}

/// Shows a value that is no part of the project, and says whether it was changed. Bare names in it, such as a marker's,
/// are taken to be those of the item `home`.
pub fn value_form(ui: &mut Ui, cx: &mut Cx<'_>, home: Key, value: &mut dyn Walk) -> bool {
    let mut form =
        Form { cx, home, is_item: false, problems: Vec::new(), depth: 0, trail: Vec::new(), edits: Vec::new() };
    form.root(ui, value, &|field| !field.hidden);
    let edits = form.edits;
    let is_changed = !edits.is_empty();
    edits.into_iter().for_each(|edit| edit.apply(value, cx.project, home));
    is_changed
}

/// A labelled row that lines up with those of a form.
pub fn row<R>(ui: &mut Ui, label: &str, tooltip: &str, widgets: impl FnOnce(&mut Ui) -> R) -> R {
    let width = (ui.available_width() * 0.3).clamp(72.0, 140.0);
    let row = ui.horizontal_top(|ui| {
        let caption = |ui: &mut Ui| {
            ui.set_min_size(egui::vec2(width, crate::theme::ROW));
            let caption = ui.add(
                egui::Label::new(egui::RichText::new(label).weak())
                    .truncate()
                    .show_tooltip_when_elided(tooltip.is_empty()),
            );
            if !tooltip.is_empty() {
                caption.on_hover_text(format!("{label}: {tooltip}"));
            }
        };
        ui.allocate_ui_with_layout(
            egui::vec2(width, crate::theme::ROW),
            egui::Layout::left_to_right(egui::Align::Center),
            caption,
        );
        ui.horizontal(widgets).inner
    });
    row.inner
}

/// One pass over a value.
struct Form<'v, 'f, 'c> {
    cx: &'f mut Cx<'c>,
    home: Key,
    /// Whether the value is the item `home` itself.
    is_item: bool,
    problems: Vec<&'c Problem>,
    /// The length of the trail at the value that the form was asked to show.
    depth: usize,
    /// The values around the one being shown, each with the index of the child taken.
    trail: Vec<(&'v dyn Walk, usize)>,
    edits: Vec<Edit>,
}

impl<'v> Form<'v, '_, '_> {
    /// Shows something about a child of `parent`.
    fn inside<R>(
        &mut self,
        parent: &'v dyn Walk,
        index: usize,
        show: impl FnOnce(&mut Self, &'v dyn Walk) -> R,
    ) -> Option<R> {
        let child = parent.child(index)?;
        self.trail.push((parent, index));
        let result = show(self, child);
        self.trail.pop();
        Some(result)
    }

    fn indices(&self) -> Vec<usize> {
        self.trail.iter().map(|&(_, index)| index).collect()
    }

    fn path(&self) -> FieldPath {
        self.trail
            .first()
            .map_or_else(FieldPath::default, |&(value, _)| Spot { value, field: None, trail: &self.trail }.path())
    }

    fn address(&self) -> Option<FieldAddress> {
        self.is_item.then(|| FieldAddress { key: self.home, path: self.path() })
    }

    /// An id for the value being shown, which doesn't depend on where on the screen it is.
    fn id(&self, purpose: &str) -> egui::Id {
        egui::Id::unique((self.home, self.is_item, self.indices(), purpose))
    }

    /// The nearest named field around the value being shown.
    fn field(&self) -> &'static Field {
        const NAMELESS: Field = Field::named("value");
        let named = self
            .trail
            .iter()
            .rev()
            .filter(|(parent, _)| !matches!(parent.shape(), undercroft_engine::walk::Shape::Tuple(_)));
        named.into_iter().find_map(|(parent, index)| parent.shape().record()?.fields.get(*index)).unwrap_or(&NAMELESS)
    }

    /// What tests and screen readers know a widget by: its path.
    fn name(&self) -> String {
        Some(self.path().to_string()).filter(|path| !path.is_empty()).unwrap_or_else(|| "value".into())
    }

    /// Changes the value being shown, once the pass is over.
    fn change(&mut self, change: Change) {
        self.edits.push(Edit { at: self.indices(), change });
    }

    /// Whether the field that was jumped to is, or lies in, the value being shown.
    fn holds_spotlight(&self) -> bool {
        self.is_item
            && self.cx.spotlight.is_some_and(|target| target.key == self.home && target.path.starts_with(&self.path()))
    }

    /// Whether a problem lies in the value being shown.
    fn holds_problem(&self) -> bool {
        !self.problems.is_empty() && {
            let path = self.path();
            self.problems.iter().any(|problem| problem.path.starts_with(&path))
        }
    }

    /// After a value's widgets: marks them if they were jumped to, and tells its problems, with or without those inside.
    fn annotate(&self, ui: &mut Ui, area: egui::Rect, with_inner: bool) {
        /// This many automatic ids are always used up, or a problem that comes or goes would close the menus below it.
        const MOST_TOLD: usize = 3;
        if self.problems.is_empty() && self.cx.spotlight.is_none() {
            return ui.skip_ahead_auto_ids(MOST_TOLD);
        }
        let (path, colors) = (self.path(), crate::theme::colors(ui));
        let is_here = |other: &FieldPath| if with_inner { other.starts_with(&path) } else { *other == path };
        if area.is_positive() && self.holds_spotlight() && self.cx.spotlight.is_some_and(|target| is_here(&target.path))
        {
            ui.painter().rect_stroke(
                area.expand(1.0),
                crate::theme::RADIUS,
                (1.5, colors.accent),
                egui::StrokeKind::Outside,
            );
            if !ui.clip_rect().contains(area.left_top()) {
                ui.scroll_to_rect(area.with_max_y(area.top() + 60.0), Some(egui::Align::Center));
            }
        }
        let told: Vec<_> = self.problems.iter().filter(|problem| is_here(&problem.path)).take(MOST_TOLD).collect();
        ui.skip_ahead_auto_ids(MOST_TOLD - told.len());
        for problem in told {
            let color = if problem.is_error() { colors.error } else { colors.warning };
            ui.add(
                egui::Label::new(
                    egui::RichText::new(crate::widgets::sentence(&problem.message)).size(12.0).color(color),
                )
                .wrap(),
            );
        }
    }
}
