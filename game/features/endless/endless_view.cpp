#include "game/features/endless/endless.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

class EndlessHud final : public Hud {
public:
    EndlessHud(const EndlessMatch& match, const Scene& scene, const Looks& looks, const MatchAddons& addons)
        : match_(match), scene_(scene), words_(looks.words), addons_(addons) {}

    void advance(Seconds elapsed) override {
        banner_time_left_ -= elapsed;
        const std::string_view before = std::exchange(set_piece_, match_.set_piece());
        if (before != set_piece_) {
            banner_ = set_piece_.empty() ? words_.say("play.cleared", words_.in("set_piece", before))
                                         : Phrase(words_.in("set_piece", set_piece_));
            banner_time_left_ = banner_seconds;
        }
    }

    void draw(const Page& page) const override {
        double foot = draw_tally(page, scene_.land(), words_.number(match_.score()), best(),
                                 side_by_side(occasion(), own_ghost()));
        foot = scene_.draw_inventory(page, foot);
        if (match_.world().platform() > 0) {
            foot = draw_progress(page, foot);
        }
        if (const Ghost* ghost = match_.ghost(); ghost != nullptr && !ghost->rival().is_own) {
            draw_lead(page, *ghost, foot);
        }
    }

    void draw_advice(const Page& page, const Prompt& prompt) const override {
        scene_.draw_choices(page);
        draw_jump_advice(page, match_, words_, hint(prompt));
        if (banner_time_left_ > 0) {
            draw_plate(page, {banner_, palette::plum, palette::gold, type_size::large, Weight::bold}, banner_placer_);
        }
    }

private:
    static constexpr Seconds banner_seconds = 2.2;

    /// The platform's number, and a dot for each platform of its land, with a ring for the next land. Returns its foot.
    [[nodiscard]] double draw_progress(const Page& page, double top) const {
        constexpr double spacing = 7;
        const int platform = match_.world().platform();
        const double left = tally_left(page.size);
        const double foot = write_on_sky(page, words_.say("scores.platform", platform), {left, top},
                                         {.size = type_size::small}, scene_.land());
        const CourseOutline::Visit visit = match_.visit();
        const Pen dots = page.pen.at({left + 2.5, foot + space::tight});
        const Colour ink = ink_at(page.pen.list(), dots.to_pixels(Vec2{0, 0}), scene_.land());
        for (int dot = 0; dot < visit.count; ++dot) {
            const bool is_reached = visit.first + dot <= platform;
            dots.disc({spacing * dot, 0}, is_reached ? 2.4 : 1.3, ink.faded(is_reached ? 1 : 0.55));
        }
        dots.ring({spacing * visit.count + 2, 0}, {3.4, 3.4}, ink, 1.4);
        reserve(dots, {{0, -space::tight}, {spacing * (visit.count + 1), space::tight}});
        return foot + space::gap;
    }

    void draw_lead(const Page& page, const Ghost& ghost, double top) const {
        const int lead = match_.score() - ghost.score_at(match_.world().platform());
        const Phrase text = lead_text(lead, rival_name(ghost.render_state().name, words_), words_);
        const Plate plate{text, lead > 0 ? palette::plum : palette::cream,
                          lead > 0 ? palette::mint : palette::plum.faded(0.9), type_size::small, Weight::bold};
        draw_plate(page, plate, lead_placer_, Vec2{0, top + space::section});
    }

    [[nodiscard]] Phrase best() const {
        if (match_.setup().races_a_friend()) {
            return {};
        }
        if (match_.passed_best()) {
            return words_["result.new_best"];
        }
        return match_.bests().best > 0 ? words_.say("play.best", match_.bests().best) : Phrase{};
    }

    [[nodiscard]] Phrase occasion() const {
        if (match_.setup().races_a_friend()) {
            return {};
        }
        const std::optional<Table> table = match_.table();
        const int rules = match_.replay()->rules;
        for (const MatchAddon* addon : addons_) {
            if (const std::optional<Phrase> special = addon->occasion(match_)) {
                return *special;
            }
        }
        if (table != tables::endless) {
            return table ? ranking_label({*table, rules}, words_) : mode_label(match_.mode().name, words_);
        }
        const std::optional<std::uint64_t> seed = match_.setup().seed;
        return side_by_side(rules_label({*table, rules}, words_),
                            seed ? words_.say("play.seed", seed_text(*seed, rules)) : Phrase{});
    }

    [[nodiscard]] Phrase own_ghost() const {
        const Ghost* ghost = match_.ghost();
        return ghost != nullptr && ghost->rival().is_own ? words_.say("play.ghost", ghost->rival().replay->score)
                                                         : Phrase{};
    }

    [[nodiscard]] Phrase hint(const Prompt& prompt) const override {
        const World& world = match_.world();
        if (gate_ahead(world) != nullptr) {
            return words_["adventure.choose"];
        }
        const int jumps = world.score().jumps;
        if (jumps == 0) {
            return prompt.jump;
        }
        if (jumps == 1 && match_.mode().aids.window) {
            return words_[Phrase::format("hint.practice_{}", prompt.device)];
        }
        return match_.hint().empty() ? std::string_view{} : words_.in("tip", match_.hint());
    }

    const EndlessMatch& match_;
    const Scene& scene_;
    const Words& words_;
    const MatchAddons& addons_;
    Placer lead_placer_;
    std::string_view set_piece_;
    Phrase banner_;
    Seconds banner_time_left_ = 0;
    Placer banner_placer_;
};

} // namespace

MatchView Endless::view_of(const EndlessMatch& match) const {
    auto scene = jump_scene(ui_.looks(), ui_.sounds(), match, endless_framing());
    auto hud = std::make_unique<EndlessHud>(match, *scene, ui_.looks(), addons_);
    return {std::move(scene), std::move(hud)};
}

} // namespace hopstone
