// How the editor's panels are laid out and drawn.

#include "engine/core/text.hpp"
#include "game/features/editor/editor_screen.hpp"
#include "game/view/art/piece_art.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

/// The panels are made smaller to fit a window with less room than this.
constexpr Vec2 least_size{1120, 700};
constexpr double actions_height = 46;

} // namespace

Editor::Frame Editor::frame() const {
    const Vec2 pixels = ui_.display().pixels;
    const double scale = std::min({page_scale(pixels, ui_.looks()), pixels.x / least_size.x, pixels.y / least_size.y});
    const Vec2 size = pixels / scale;
    const Bounds inspector = Bounds::from_corner({size.x - Inspector::width - 12, 72},
                                                 {Inspector::width, inspector_.height() + actions_height});
    const Bounds timeline{{128, size.y - 60}, {size.x - Inspector::width - 24, size.y - 14}};
    const double links_width = host_.browser() != nullptr ? 228 : 152;
    return {.pixels_to_a_unit = scale,
            .size = size,
            .bar = {{0, 0}, {size.x, 60}},
            .palette = Bounds::from_corner({12, 72}, {104, 12 + 46 * kinds.size()}),
            .inspector = inspector,
            .timeline = timeline,
            .track = {{timeline.min.x + 72, timeline.centre().y},
                      {timeline.max.x - links_width - 80, timeline.centre().y}}};
}

Bounds Editor::palette_cell(const Frame& frame, std::size_t kind) {
    return Bounds::from_corner(frame.palette.min + Vec2{5, 6 + 46 * kind}, {94, 46});
}

void Editor::link(Widgets& widgets, const Bounds& area, std::string_view label, EditorAction what) {
    widgets.link(area, label, [this, what] { act(what); });
}

void Editor::compose(Sheet& sheet) {
    DrawList& list = sheet.page.pen.list();
    if (sheet.layout == nullptr) {
        const bool proposes = placing_ && !is_on_a_panel(pointer_);
        const auto proposed =
            proposes ? std::optional(new_piece(*placing_, snapped(pointer(), view().snap))) : std::nullopt;
        canvas_.draw(list, {document_, solver_.findings(), view(), tool_.box(), proposed});
    }
    if (!on_top_) {
        return;
    }
    const Frame panels = frame();
    Widgets widgets = begin(sheet, Pen(list).scaled(panels.pixels_to_a_unit));
    widgets.pen().box(panels.bar.grown(1), widgets.theme().card);
    for (const Bounds& panel : {panels.palette, panels.inspector, panels.timeline}) {
        widgets.pen().box(panel, widgets.theme().card.faded(0.97), 16);
    }
    compose_bar(widgets, panels);
    compose_palette(widgets, panels);
    compose_timeline(widgets, panels);
    compose_actions(widgets, {{panels.inspector.min.x + 8, panels.inspector.max.y - actions_height + 2},
                              panels.inspector.max - 8.0});
    if (const auto caret = inspector_.compose(widgets, panels.inspector.min)) {
        sheet.caret = widgets.pen().to_pixels(*caret);
    }

    if (is_empty_course() || placing_) {
        const Page open{widgets.pen().at({panels.palette.max.x, 0}),
                        {panels.inspector.min.x - panels.palette.max.x, panels.size.y}};
        draw_plate(open, words()[placing_ ? "editor.put_it_down" : "editor.begin"], 78, 19);
    }
}

void Editor::compose_bar(Widgets& widgets, const Frame& frame) {
    const double width = frame.size.x;
    const auto cell = [](double left, double cell_width) { return Bounds::from_corner({left, 10}, {cell_width, 40}); };
    widgets.button(
        cell(width - 128, 116), words()["editor.play"], [this] { act(EditorAction::play); }, Tone::primary);
    widgets.button(cell(width - 238, 100), words()["editor.share"], [this] { act(EditorAction::share); });
    widgets.button(cell(width - 348, 100), words()["editor.save"], [this] { act(EditorAction::save); });
    if (saver_.has_unsaved_work()) {
        widgets.pen().disc({width - 254, 14}, 6, widgets.theme().highlight);
    }
    link(widgets, cell(8, 70), words()["menu.back"], EditorAction::leave);
    const std::string name = course_name(words(), {}, document_.draft().head);
    const double name_room = width - least_size.x > 100 ? 210 : 110;
    engine::write(widgets.pen(),
                  name.empty() ? words()["editor.new"]
                               : engine::first_characters(name, static_cast<std::size_t>(name_room / 8)),
                  {88, 30}, {21, widgets.theme().text, Weight::bold, Align::left, name_room});
    const double left = 96 + name_room;
    link(widgets, cell(left, 66), words()["editor.undo"], EditorAction::undo);
    link(widgets, cell(left + 66, 66), words()["editor.redo"], EditorAction::redo);
    const double snap = snap_steps.at(snap_);
    link(widgets, cell(left + 132, 124),
         snap > 0 ? words().say("editor.snap", Phrase::format("{}", snap)) : words().say("editor.no_snap"),
         EditorAction::snap);
    draw_verdict(widgets, {(left + 262 + width - 358) / 2, 30}, width - 358 - left - 262);
}

void Editor::draw_verdict(const Widgets& widgets, Vec2 centre, double room) const {
    using Verdict = SolverResult::Verdict;
    const SolverResult& findings = solver_.findings();
    const Verdict verdict = solver_.knows(document_.snapshot()) ? findings.verdict : Verdict::searching;
    const bool is_bad = verdict == Verdict::no_route || verdict == Verdict::starts_inside || verdict == Verdict::falls;
    Colour plate = is_bad ? palette::red : palette::lilac;
    if (verdict == Verdict::fair || verdict == Verdict::narrow) {
        plate = verdict == Verdict::fair ? palette::mint : palette::gold;
    }
    const Phrase key = Phrase::format("verdict.{}", SolverResult::verdict_names.at(static_cast<std::size_t>(verdict)));
    widgets.pen().box(Bounds::around(centre, {std::min(room, 330.0) / 2, 17}), plate, 17);
    engine::write(
        widgets.pen(), words().say(key, findings.legs.size()), centre,
        {17, is_bad ? engine::white : palette::plum, Weight::bold, Align::centre, std::min(room, 330.0) - 22});
}

void Editor::compose_palette(Widgets& widgets, const Frame& frame) {
    const Land& land = ui_.looks().lands.of(LandId::dawn);
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const Kind kind = kinds.at(i).kind;
        const Bounds cell = palette_cell(frame, i);
        // The pointer's presses never reach this, which is for the keys and the gamepad.
        const auto put_in_view = [this, kind] {
            add({new_piece(kind, snapped(canvas_.camera().centre(), view().snap))}, {0, 0});
        };
        widgets.tile(cell, put_in_view, placing_ == kind ? 0.22 : 0);
        const Vec2 icon{cell.centre().x, cell.min.y + 14};
        if (kind == Kind::sparks) {
            draw_spark(widgets.pen().at(icon).scaled({1, -1}), {0, 0}, 4, 0);
        } else if (kind == Kind::wall) {
            widgets.pen().box(Bounds::around(icon, {4, 10}), colour_of(kind, land), 3);
        } else {
            widgets.pen()
                .at(icon, kind == Kind::ramp ? 0.035 : 0)
                .box(Bounds::around({0, 0}, {24, 5}), colour_of(kind, land), 4);
        }
        if (traits(kind).prize > 0 || kind == Kind::goal) {
            widgets.pen()
                .at(icon - Vec2{0, 3})
                .scaled({1, -1})
                .star({0, 0}, 9, kind == Kind::goal ? 5 : 4, 0.5, kind == Kind::goal ? palette::ball : palette::amber);
        }
        engine::write(widgets.pen(), words().in("kind", kinds.at(i).name), {icon.x, cell.max.y - 12},
                      {14, widgets.theme().quiet, Weight::bold, Align::centre, 88});
    }
}

void Editor::compose_actions(Widgets& widgets, const Bounds& row) {
    const SolverResult& findings = solver_.findings();
    if (!document_.selection().empty()) {
        link(widgets, cell_of(row, 0, 3, 0), words()["editor.duplicate"], EditorAction::duplicate);
        link(widgets, cell_of(row, 1, 3, 0), words()["editor.delete"], EditorAction::remove);
        link(widgets, cell_of(row, 2, 3, 0), words()["editor.play_here"], EditorAction::play_here);
    } else if (findings.is_solved() && findings.suggested_par() != document_.draft().head.par) {
        widgets.button(row.grown(-1), words().say("editor.take_par", findings.suggested_par()),
                       [this] { act(EditorAction::take_par); });
    } else {
        engine::write(widgets.pen(), words().say("editor.pieces", document_.draft().items.size()), row.centre(),
                      {16, widgets.theme().quiet, Weight::regular, Align::centre});
    }
}

void Editor::compose_timeline(Widgets& widgets, const Frame& frame) {
    const Pen& pen = widgets.pen();
    const Bounds& area = frame.timeline;
    const Bounds button = Bounds::from_corner(area.min + 4.0, {48, 38});
    widgets.tile(button, [this] { act(EditorAction::run_time); });
    const Pen sign = pen.at(button.centre());
    if (time_runs_) {
        sign.line({-5, -7}, {-5, 7}, widgets.theme().text, 4.5);
        sign.line({5, -7}, {5, 7}, widgets.theme().text, 4.5);
    } else {
        sign.polygon({{-7, -10}, {10, 0}, {-7, 10}}, widgets.theme().text);
    }
    pen.line(frame.track.min, frame.track.max, widgets.theme().quiet.faded(0.3), 4);
    pen.disc(engine::mix(frame.track.min, frame.track.max, time_ / timeline_seconds), 9, widgets.theme().highlight);
    engine::write(pen, score_text(Unit::tenths_of_a_second, static_cast<int>(time_ * 10 + 1e-6), words()),
                  {frame.track.max.x + 76, area.centre().y},
                  {16, widgets.theme().quiet, Weight::bold, Align::right, 62, true});
    if (host_.browser() != nullptr) {
        link(widgets, Bounds::from_corner({area.max.x - 222, area.min.y + 4}, {76, 38}), words()["menu.export"],
             EditorAction::download);
    }
    link(widgets, Bounds::from_corner({area.max.x - 146, area.min.y + 4}, {70, 38}), words()["editor.fit"],
         EditorAction::fit);
    link(widgets, Bounds::from_corner({area.max.x - 76, area.min.y + 4}, {70, 38}), words()["editor.keys"],
         EditorAction::help);
}

} // namespace hopstone
