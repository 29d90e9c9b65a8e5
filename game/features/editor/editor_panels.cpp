// How the editor's panels are laid out: around the course in a large window, and as one sheet in a small one.

#include "game/features/editor/editor_screen.hpp"
#include "game/ui/icons.hpp"
#include "game/view/art/piece_art.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

constexpr Vec2 least_size_for_panels{900, 480};
constexpr double palette_width = 168;
constexpr double inspector_width = 300;
constexpr std::size_t longest_name_in_bar = 24;

Widget panel(Widget content) {
    return ui::column(std::move(content).grown()).padded({space::inset, space::gap}).with_skin(Skin::card);
}

/// The piece as the game draws it, so that each bonus shows its own prop.
Widget picture_of_kind(Kind kind, const Looks& looks) {
    Piece piece = new_piece(kind, {0, 0});
    const bool has_prop = traits(kind).prize > 0 || kind == Kind::goal;
    piece.size = kind == Kind::wall     ? Vec2{0.4, 1.3}
                 : kind == Kind::sparks ? Vec2{1.6, 1.3}
                                        : Vec2{1.7, has_prop ? 0.3 : 0.6};
    piece.at = {0, has_prop ? -0.85 : 0};
    piece.sparks.assign(kind == Kind::sparks ? 1 : 0, {{0, 0}, {0, 0}});
    return ui::picture({52, 40},
                       [&looks, blueprint = Blueprint(piece)](const Pen& pen, Vec2 size, const Theme& /*theme*/) {
                           constexpr double units_to_a_metre = 17;
                           const Land& land = looks.lands.of(LandId::dawn);
                           pen.box({{0, 0}, size}, {land.sky[0], land.sky[2]}, space::gap);
                           draw_piece(pen.at(size / 2.0).scaled({units_to_a_metre, -units_to_a_metre}),
                                      Bounds::around({0, 0}, {3, 3}), blueprint, {}, land, looks);
                       });
}

} // namespace

bool Editor::has_sheet() const {
    return page_size().x < least_size_for_panels.x || page_size().y < least_size_for_panels.y;
}

Widget Editor::action(std::string_view key, EditorAction what, Skin skin) {
    return button(
        key, [this, what] { act(what); }, skin);
}

Widget Editor::action(std::string_view key, Icon sign, EditorAction what) {
    return ui::icon_button(id_of_key(key), words()[key], icon(sign), [this, what] { act(what); });
}

void Editor::draw_beneath(DrawList& list) const {
    const bool proposes = placing_ && ui_.display().device != Device::touch && !is_on_a_panel(pointer_);
    const auto proposed =
        proposes ? std::optional(new_piece(*placing_, snapped(pointer(), view().snap))) : std::nullopt;
    const Bounds open = open_area();
    canvas_.draw(list, {document_, solver_.findings(), view(), tool_.box(), proposed, open});
    if (is_on_top() && (is_empty_course() || placing_)) {
        const std::string_view way = ui_.display().device == Device::touch ? "touch" : "mouse";
        const Phrase key = Phrase::format("editor.{}_{}", placing_ ? "put_it_down" : "begin",
                                          has_sheet() && !placing_ ? "sheet" : way);
        const double scale = menu_.viewport().scale;
        draw_plate({Pen(list).at(open.min).scaled(scale), open.size() / scale},
                   {.text = words()[key], .text_size = type_size::small}, hint_placer_);
    }
    reserve(Pen(list), {{0, 0}, {list.size().x, open.min.y}});
}

Widget Editor::describe() {
    Widget canvas = ui::spacer().with_id("canvas").at_least({engine::target_size, engine::target_size});
    if (has_sheet()) {
        // By the window and not the page, so that a phone's keyboard does not move the sheet to the side.
        const bool is_upright = ui_.display().pixels.y > ui_.display().pixels.x;
        Widget below = is_upright ? ui::column(std::move(canvas), describe_sheet(true))
                                  : ui::row(std::move(canvas), describe_sheet(false));
        return ui::column(describe_bar(), std::move(below).spaced(0).grown()).spaced(0);
    }
    Widget timeline =
        ui::row(describe_timeline().grown(), describe_downloads(), action("editor.fit", EditorAction::fit, Skin::link),
                action("editor.keys", EditorAction::help, Skin::link));
    Widget inspector = ui::column(ui::heading(inspector_.subject(), type_size::body).padded({0, space::tight}),
                                  ui::list("values", inspector_.describe()), describe_actions());
    Widget below =
        ui::row(panel(ui::list("palette", describe_palette(2))).with_width(palette_width).placed(Place::start),
                ui::column(std::move(canvas), panel(dense(std::move(timeline).spaced(0)))).grown(),
                panel(std::move(inspector)).with_width(inspector_width).placed(Place::start));
    return ui::column(describe_bar(), std::move(below).padded({space::gap, space::gap}).grown()).spaced(0);
}

Widget Editor::describe_bar() {
    Widget back = action("menu.back", Icon::back, EditorAction::leave);
    Widget undo = action("editor.undo", Icon::undo, EditorAction::undo);
    Widget play = action("editor.play", EditorAction::play, Skin::primary).placed(Place::centre);
    Widget bar;
    if (has_sheet()) {
        const bool has_room = page_size().x >= 340;
        bar = ui::row(std::move(back), has_room ? describe_verdict().grown() : ui::spacer(), std::move(undo),
                      std::move(play));
        bar = ui::column(std::move(bar).spaced(space::tight), has_room ? Widget{} : describe_verdict());
    } else {
        const std::string name = course_name(words(), {}, document_.draft().head);
        bar = ui::row(std::move(back), std::move(undo), action("editor.redo", Icon::redo, EditorAction::redo),
                      describe_snap(Skin::link),
                      ui::strong(name.empty() ? Phrase(words()["editor.new"]) : shortened(name, longest_name_in_bar))
                          .centred()
                          .grown(),
                      describe_verdict(), ui::spacer(), describe_save(), action("editor.share", EditorAction::share),
                      std::move(play));
    }
    return std::move(bar).spaced(space::tight).padded({space::gap, space::tight}).with_skin(Skin::bar);
}

Widget Editor::describe_snap(Skin skin) {
    const double snap = snap_steps.at(snap_);
    return ui::button(
               "snap",
               snap > 0 ? words().say("editor.snap", words().decimal(Phrase::format("{}", snap)))
                        : words().say("editor.no_snap"),
               [this] { act(EditorAction::snap); }, skin)
        .at_least({3 * engine::target_size, engine::target_size});
}

Widget Editor::describe_save() {
    return action("editor.save", EditorAction::save).painted([this](const Pen& pen, Vec2 size, const Theme& theme) {
        pen.disc({size.x - space::gap, space::gap}, 5, theme.highlight.faded(saver_.has_unsaved_work() ? 1 : 0));
    });
}

Widget Editor::describe_downloads() {
    return host_.browser() != nullptr
               ? action("menu.export", EditorAction::download, has_sheet() ? Skin::button : Skin::link)
               : Widget{};
}

Widget Editor::describe_verdict() const {
    using Verdict = SolverResult::Verdict;
    const SolverResult& findings = solver_.findings();
    const Verdict verdict = solver_.knows(document_.snapshot()) ? findings.verdict : Verdict::searching;
    const bool is_bad = verdict == Verdict::no_route || verdict == Verdict::starts_inside || verdict == Verdict::falls;
    Colour plate = is_bad ? palette::red : palette::lilac;
    if (verdict == Verdict::fair || verdict == Verdict::narrow) {
        plate = verdict == Verdict::fair ? palette::mint : palette::gold;
    }
    const Phrase key = Phrase::format("verdict.{}", SolverResult::verdict_names.at(static_cast<std::size_t>(verdict)));
    return ui::strong(words().say(key, findings.legs.size()), type_size::small)
        .with_id("verdict")
        .with_ink(is_bad ? Ink::on_action : Ink::dark)
        .centred()
        .padded({space::gap, 2})
        .at_least({0, 32})
        .placed(page_size().x >= 340 ? Place::centre : Place::fill)
        .painted([plate](const Pen& pen, Vec2 size, const Theme& /*theme*/) {
            pen.box({{0, 0}, size}, plate, space::margin);
        });
}

Widget Editor::describe_sheet(bool is_at_foot) {
    const auto tab = [this](SheetTab which, std::string_view id, std::string_view label) {
        const auto open = [this, which] { sheet_tab_ = sheet_tab_ == which ? std::nullopt : std::optional(which); };
        return ui::tab(id, label, sheet_tab_ == which, open).padded({space::tight, space::tight});
    };
    Widget tab_row = ui::equal_row(
        tab(SheetTab::add, "add", words()["editor.add"]),
        tab(SheetTab::values, "subject", words()[document_.selection().empty() ? "editor.course" : "editor.piece"]),
        tab(SheetTab::more, "more", words()["menu.more"]));
    Widget body;
    if (sheet_tab_ == SheetTab::add) {
        body = ui::list("palette", describe_palette(6));
    } else if (sheet_tab_ == SheetTab::values) {
        body = ui::list("values", ui::column(describe_actions(), inspector_.describe()).spaced(space::tight));
    } else if (sheet_tab_ == SheetTab::more) {
        body =
            ui::list("tools", ui::column(ui::grid(2, describe_save(), action("editor.share", EditorAction::share),
                                                  action("editor.redo", EditorAction::redo),
                                                  action("editor.fit", EditorAction::fit), describe_snap(Skin::button),
                                                  action("editor.keys", EditorAction::help), describe_downloads()),
                                         describe_timeline()));
    }
    Widget sheet = ui::column(std::move(tab_row).spaced(0), sheet_tab_ ? std::move(body).grown() : Widget{})
                       .spaced(space::tight)
                       .padded({space::inset, space::tight})
                       .with_skin(Skin::bar);
    if (!is_at_foot) {
        return std::move(sheet)
            .with_width(std::min(inspector_width, 0.55 * page_size().x))
            .placed(sheet_tab_ ? Place::fill : Place::start);
    }
    const double height = sheet_tab_ ? std::clamp(0.38 * page_size().y, 170.0, 340.0) : 0;
    return std::move(sheet).at_least({0, height}).at_most_tall(height);
}

Widget Editor::describe_palette(std::size_t columns) {
    Widget palette = ui::grid(columns).spaced(0);
    for (const KindTraits& traits : kinds) {
        Widget name = ui::note(words().in("kind", traits.name)).centred();
        palette.add(ui::tile(fmt::format("{}{}", palette_prefix, traits.name),
                             ui::column(picture_of_kind(traits.kind, ui_.looks()), std::move(name)).spaced(0),
                             [this, kind = traits.kind] { choose_kind(kind); })
                        .padded({space::tight, space::tight})
                        .packed(Place::start)
                        .with_skin(placing_ == traits.kind ? Skin::tile : Skin::tab)
                        .chosen(placing_ == traits.kind));
    }
    return palette;
}

Widget Editor::describe_actions() {
    const SolverResult& findings = solver_.findings();
    if (!document_.selection().empty()) {
        const auto small = [this](std::string_view key, EditorAction what) {
            return action(key, what).padded({space::tight, 0});
        };
        return dense(ui::equal_row(small("editor.duplicate", EditorAction::duplicate),
                                   small("editor.turn", EditorAction::turn),
                                   small("editor.delete", EditorAction::remove),
                                   small("editor.play_here", EditorAction::play_here))
                         .spaced(space::tight));
    }
    if (findings.is_solved() && findings.suggested_par() != document_.draft().head.par) {
        return dense(ui::button("take_par", words().say("editor.take_par", findings.suggested_par()),
                                [this] { act(EditorAction::take_par); }));
    }
    return has_sheet() ? Widget{} : ui::note(words().say("editor.pieces", document_.draft().items.size())).centred();
}

Widget Editor::describe_timeline() {
    constexpr double clock_width = 52;
    const auto set = [this](double part) {
        time_runs_ = false;
        time_ = snapped(part * timeline_seconds, 0.05);
        ui_.redraw();
    };
    Widget track = ui::slider(
        "time", words()["viewer.time"], [this] { return time_ / timeline_seconds; }, set);
    return ui::row(action("editor.run_time", time_runs_ ? Icon::pause : Icon::play, EditorAction::run_time),
                   std::move(track).grown(),
                   ui::note(score_text(Unit::tenths_of_a_second, static_cast<int>(time_ * 10 + 1e-6), words()))
                       .with_width(clock_width))
        .spaced(0);
}

} // namespace hopstone
