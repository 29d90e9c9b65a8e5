#include "game/features/help/help.hpp"
#include "game/ui/controls.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/view/art/piece_art.hpp"
#include "game/view/art/prop_art.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

constexpr Vec2 picture_size{88, 58};
constexpr double units_to_a_metre = 34;

struct Sample {
    /// Its name under [kind] and [hint] in the language files.
    std::string_view name;
    /// It fits a picture 2.6 m by 1.7 m about the origin.
    Piece piece;
};

std::vector<Sample> samples() {
    const auto slab = [](Kind kind) { return Piece{.kind = kind, .at = {0, -0.1}, .size = {1.8, 0.8}}; };
    return {{"stone", slab(Kind::stone)},
            {"ice", slab(Kind::ice)},
            {"sand", slab(Kind::sand)},
            {"crumble", slab(Kind::crumble)},
            {"ramp", {.kind = Kind::ramp, .size = {2, 0.3}, .degrees = -18}},
            {"wall", {.kind = Kind::wall, .size = {0.4, 1.4}}},
            {"spring", {.kind = Kind::spring, .size = {1.5, 0.6}}},
            {"bonus", {.kind = Kind::lantern, .at = {0, -0.62}, .size = {1, 0.3}}},
            {"sparks",
             {.kind = Kind::sparks, .size = {1.6, 1.3}, .sparks = {{{-0.3, 0.2}, {0, 0}}, {{0.35, -0.2}, {0, 0}}}}},
            {"spin", {.kind = Kind::wall, .size = {1.5, 0.2}, .degrees = 30, .motion = {Spin{}, 4, 0}}},
            {"moving", {.size = {1.2, 0.35}, .motion = {Ellipse{1, 0.85}, 4, 0.25}}},
            {"flag", {.at = {0, -0.65}, .size = {1.4, 0.3}}}};
}

class HelpScreen final : public MenuScreen {
public:
    HelpScreen(Ui& ui, Host& host) : MenuScreen(ui, "help"), host_(host), land_(ui.looks().lands.at(0)) {}

private:
    Widget describe() override {
        Widget pieces = ui::grid(page_size().x < 720 ? 1 : 2).spaced(space::inset);
        for (const Sample& sample : samples()) {
            Widget about =
                ui::column(ui::strong(words().in("kind", sample.name)), ui::note(words().in("hint", sample.name)));
            pieces.add(ui::row(picture_of(sample), std::move(about).spaced(0).packed(Place::centre).grown())
                           .spaced(space::inset));
        }
        const Phrase keys = words().say(Phrase::format("help.keys_{}", device_name(ui_)),
                                        control_label(Control::pause, ui_), control_label(Control::restart, ui_));
        const Device device = ui_.display().device;
        const bool has_window_keys =
            host_.browser() == nullptr && (device == Device::mouse || device == Device::keyboard);
        return page(
            {.header = header(words()["menu.help"]),
             .body =
                 ui::column(ui::text(words().say("help.rules", jump_prompt(ui_))), std::move(pieces),
                            ui::note(side_by_side(keys, has_window_keys ? words()["help.window_keys"] : "")).centred())
                     .spaced(space::margin),
             .width = 920});
    }

    [[nodiscard]] Widget picture_of(const Sample& sample) const {
        const auto paint = [this, name = sample.name, blueprint = Blueprint(sample.piece)](const Pen& pen, Vec2 size,
                                                                                           const Theme&) {
            pen.box({{0, 0}, size}, {land_.sky[0], land_.sky[2]}, space::inset);
            const Pen world = pen.at(size / 2.0).scaled({units_to_a_metre, -units_to_a_metre});
            const Bounds view = Bounds::around({0, 0}, {3, 3});
            if (name == "moving") {
                draw_path(world, view, blueprint, land_.rock);
            } else if (name == "flag") {
                draw_best_flag(world.at(blueprint.top_at(0.3, 0)), 0, land_.rock);
            }
            draw_piece(world, view, blueprint, {}, land_, ui_.looks());
        };
        return ui::picture(picture_size, paint).placed(Place::centre);
    }

    Host& host_;
    Land land_;
};

} // namespace

void open_help(Ui& ui, Host& host) {
    ui.screens().push(std::make_unique<HelpScreen>(ui, host));
}

} // namespace hopstone
