#include "game/features/practice/practice_view.hpp"

#include "game/view/art/hold_gauge.hpp"

namespace hopstone {
namespace {

class PracticeHud final : public Hud {
public:
    PracticeHud(const PracticeMatch& match, const Scene& scene, const Words& words, const Phrase& title)
        : match_(match), scene_(scene), words_(words), title_(title) {}

    // The gauge keeps its window while the next try is being judged, so that it does not blink.
    void advance(Seconds /*elapsed*/) override {
        if (const Judgement* judged = match_.judgement()) {
            window_ = judged->window;
            hold_ = judged->jump.hold;
        }
        hold_ = match_.render_state().charge.value_or(hold_);
    }

    void draw(const Page& page) const override {
        if (match_.is_drill()) {
            const int number = std::min(match_.landings() + 1, match_.jumps());
            draw_tally(page, scene_.land(), Phrase::format("{}/{}", number, match_.jumps()), title_, {});
        } else {
            draw_tally(page, scene_.land(),
                       words_.say("practice.try", match_.tries() + (match_.is_between_tries() ? 0 : 1)), title_,
                       match_.tries() > 0 ? words_.say("practice.landed", match_.landings()) : Phrase{});
        }
        draw_gauge(page);
    }

    [[nodiscard]] Phrase hint(const Prompt& prompt) const override {
        return match_.is_drill() && match_.tries() == 0 ? prompt.jump : Phrase{};
    }

    void draw_advice(const Page& page, const Prompt& prompt) const override {
        draw_jump_advice(page, match_, words_, hint(prompt));
    }

private:
    /// The last try's hold against its window. In a drill that is hidden by the next charge, which is for the eye.
    void draw_gauge(const Page& page) const {
        const RenderState state = match_.render_state();
        const bool is_in_air = state.world.phase() == Phase::flying;
        if (!window_ || (match_.is_drill() && (state.charge || is_in_air))) {
            return;
        }
        constexpr double widest = 340;
        const Vec2 padding{space::margin, space::gap};
        const double width = std::min(page.size.x - 2 * space::margin, widest);
        const auto text = words_.say(match_.is_drill() ? "hold.last" : "hold.lands", window_->first, window_->last);
        const engine::TextStyle style{.size = type_size::small,
                                      .colour = palette::lilac,
                                      .align = Align::centre,
                                      .wrap_width = width - 2 * padding.x};
        const double text_height = engine::paragraph_size(page.pen, text, style).y;
        const Vec2 size{width, text_height + hold_gauge_height + 2 * padding.y};
        const Bounds area =
            gauge_placer_.place(page, size, {page.size.x / 2, page.size.y - size.y / 2 - space::margin});
        page.pen.box(area, palette::plum.faded(0.92), space::margin);
        const Vec2 first_line{area.centre().x, area.min.y + padding.y + style.size * engine::line_spacing / 2};
        engine::write_paragraph(page.pen, text, first_line, style);
        draw_hold_gauge(page.pen.at(area.min + padding + Vec2{0, text_height + 2}), style.wrap_width, *window_, hold_);
    }

    const PracticeMatch& match_;
    const Scene& scene_;
    const Words& words_;
    Phrase title_;
    std::optional<Window> window_;
    Millis hold_ = 0;
    Placer gauge_placer_;
};

} // namespace

MatchView practice_view(Ui& ui, const PracticeMatch& match, const Phrase& title) {
    auto scene = jump_scene(ui.looks(), ui.sounds(), match, match.framing());
    auto hud = std::make_unique<PracticeHud>(match, *scene, ui.words(), title);
    return {std::move(scene), std::move(hud)};
}

} // namespace hopstone
