#include "game/features/help/help.hpp"
#include "game/ui/controls.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/view/art/piece_art.hpp"

namespace hopstone {
namespace {

/// One of each kind, to fit a picture 2.6 m by 1.7 m about the origin.
std::vector<Blueprint> sample_pieces() {
    const auto slab = [](Kind kind) { return Piece{.kind = kind, .at = {0, -0.1}, .size = {1.8, 0.8}}; };
    std::vector<Blueprint> made;
    for (const Piece& piece :
         {slab(Kind::stone), slab(Kind::ice), slab(Kind::sand), slab(Kind::crumble),
          Piece{.kind = Kind::ramp, .size = {2, 0.3}, .degrees = -18}, Piece{.kind = Kind::wall, .size = {0.4, 1.4}},
          Piece{.kind = Kind::spring, .size = {1.5, 0.6}},
          Piece{.kind = Kind::lantern, .at = {0, -0.62}, .size = {1, 0.3}},
          Piece{.kind = Kind::sparks, .size = {1.6, 1.3}, .sparks = {{{-0.3, 0.2}, {0, 0}}, {{0.35, -0.2}, {0, 0}}}},
          Piece{.size = {1.2, 0.35}, .motion = {Ellipse{1, 0.85}, 4, 0.25}}}) {
        made.emplace_back(piece);
    }
    return made;
}

class HelpScreen final : public MenuScreen {
public:
    explicit HelpScreen(Ui& ui) : MenuScreen(ui), samples_(sample_pieces()), land_(ui.looks().lands.at(0)) {}

private:
    void compose(Sheet& sheet) override {
        const Page& page = sheet.page;
        const std::size_t columns = page.wide() ? 2 : 1;
        const double width = page.wide() ? 1000 : 600;
        const TextStyle body{.size = 19, .colour = palette::cream, .max_width = width - 64};
        const Phrase rules = words().say("help.rules", jump_prompt(ui_));
        const Phrase keys =
            words().say("help.keys", control_label(Control::pause, ui_), control_label(Control::restart, ui_));
        const double top = 100 + engine::paragraph_height(page.pen, rules, body);
        const std::size_t rows = samples_.size() / columns;
        const double foot = top + 80 * static_cast<double>(rows);

        Widgets widgets = begin_card(sheet, {width, foot + 54});
        heading(widgets, words()["menu.help"], width);
        engine::write_paragraph(widgets.pen(), rules, {32, 96}, body);
        for (std::size_t i = 0; i < samples_.size(); ++i) {
            const Bounds row = Bounds::from_corner({32, top + 80 * static_cast<double>(i % rows)}, {width - 64, 70});
            draw_entry(widgets, cell_of(row, i / rows, columns, 20), samples_[i]);
        }
        engine::write(widgets.pen(), keys, {width / 2, foot + 20},
                      {17, widgets.theme().quiet, Weight::regular, Align::centre, width - 64});
    }

    void draw_entry(const Widgets& widgets, const Bounds& area, const Blueprint& sample) const {
        const Bounds picture = Bounds::from_corner(area.min, {108, 70});
        widgets.pen().box(picture, {land_.sky[0], land_.sky[2]}, 12);
        const Pen world = widgets.pen().at(picture.centre()).scaled({41, -41});
        const Bounds view = Bounds::around({0, 0}, {3, 3});
        const Piece& piece = sample.piece;
        if (piece.motion) {
            draw_path(world, view, sample, land_.rock);
        }
        draw_piece(world, view, sample, {}, land_, ui_.looks());

        const std::string_view name = piece.motion ? "moving" : traits(piece.kind).feature;
        const TextStyle text{.size = 16, .colour = widgets.theme().quiet, .max_width = area.size().x - 124};
        engine::write(widgets.pen(), words().in("kind", name), area.min + Vec2{122, 12},
                      {.size = 19, .colour = widgets.theme().text, .weight = Weight::bold});
        engine::write_paragraph(widgets.pen(), words().in("hint", name), area.min + Vec2{122, 37}, text);
    }

    std::vector<Blueprint> samples_;
    Land land_;
};

} // namespace

void open_help(Ui& ui) {
    ui.screens().push(std::make_unique<HelpScreen>(ui));
}

} // namespace hopstone
