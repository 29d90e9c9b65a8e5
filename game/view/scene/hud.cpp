#include "game/view/scene/hud.hpp"

#include "game/sim/rulesets/seeds.hpp"
#include "game/view/art/course_map.hpp"
#include "game/view/scene/party_hud.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

/// The charge if it is being counted, or why the last jump missed, or else `hint`.
void advise_jump(const Page& page, const JumpMatch& match, const Framing& framing, const Words& words, Phrase hint) {
    if (const auto notches = match.notches()) {
        hint = words.say("play.charge", *notches);
    } else if (const auto miss = match.render_state().miss) {
        hint = verdict_on(*miss, words);
    }
    if (match.ready() && !hint.view().empty()) {
        draw_hint(page, hint, framing.hazard_ahead(match.world()));
    }
}

class EndlessHud final : public Hud {
public:
    EndlessHud(const EndlessMatch& match, const Scene& scene, const Looks& looks)
        : match_(match), scene_(scene), words_(looks.words) {}

    void draw(const Page& page) const override {
        draw_tally(page, scene_.land(), Phrase::format("{}", match_.world().score().points), best(),
                   side_by_side(occasion(), own_ghost()));
        if (const Ghost* ghost = match_.ghost(); ghost != nullptr && !ghost->rival().is_own) {
            draw_lead(page, *ghost);
        }
    }

    void draw_advice(const Page& page, const Prompt& prompt) const override {
        advise_jump(page, match_, endless_framing(), words_, hint(prompt));
    }

private:
    void draw_lead(const Page& page, const Ghost& ghost) const {
        const int lead = match_.score() - ghost.score_at(match_.world().platform());
        const Phrase text = lead_text(lead, rival_name(ghost.render_state().name, words_), words_);
        const engine::Lettering style{
            .size = 19, .colour = lead > 0 ? palette::plum : palette::cream, .weight = Weight::bold, .max_width = 330};
        const Bounds plate = Bounds::from_corner({42, 108}, {engine::text_width(page.pen, text, style) + 34, 34});
        page.pen.box(plate, lead > 0 ? palette::mint : palette::plum.faded(0.9), 17);
        engine::write(page.pen, text, {59, plate.centre().y}, style);
    }

    [[nodiscard]] bool is_race() const { return match_.setup().rival && !match_.setup().rival->is_own; }

    [[nodiscard]] Phrase best() const {
        if (is_race()) {
            return {};
        }
        if (match_.passed_best()) {
            return words_["result.new_best"];
        }
        return match_.bests().best > 0 ? words_.say("play.best", match_.bests().best) : Phrase{};
    }

    [[nodiscard]] Phrase occasion() const {
        if (is_race()) {
            return {};
        }
        const std::optional<Table> table = match_.table();
        const int rules = match_.replay()->rules;
        if (const auto day = daily_on(match_.replay()->seed, rules);
            day && table != tables::endless && !match_.mode().forgiving) {
            const Phrase daily = words_.say("daily.numbered", daily_number(*day));
            return table == tables::daily
                       ? daily
                       : side_by_side(daily, table ? mode_label(table->name, words_) : words_.say("daily.unranked"));
        }
        if (table != tables::endless) {
            return table ? ranking_label({*table, rules}, words_) : mode_label(match_.mode().name, words_);
        }
        const std::optional<std::uint64_t> seed = match_.setup().seed;
        return side_by_side(rules == classic_rules.number ? words_["mode.classic"] : "",
                            seed ? words_.say("play.seed", seed_text(*seed, rules)) : Phrase{});
    }

    [[nodiscard]] Phrase own_ghost() const {
        const Ghost* ghost = match_.ghost();
        return ghost != nullptr && ghost->rival().is_own ? words_.say("play.ghost", ghost->rival().replay->score)
                                                         : Phrase{};
    }

    [[nodiscard]] Phrase hint(const Prompt& prompt) const {
        const int jumps = match_.world().score().jumps;
        if (jumps == 0) {
            return prompt.jump;
        }
        if (jumps == 1 && match_.mode().aids.window) {
            return words_["hint.practice"];
        }
        return match_.hint().empty() ? std::string_view{} : words_.in("hint", match_.hint());
    }

    const EndlessMatch& match_;
    const Scene& scene_;
    const Words& words_;
};

class CourseHud final : public Hud {
public:
    CourseHud(const CourseMatch& match, const Scene& scene, const Looks& looks)
        : match_(match), file_(match.file()), scene_(scene), words_(looks.words) {}

    void advance(Seconds elapsed) override {
        if (match_.over()) {
            needs_map_ = false;
        } else if (match_.ready() && !scene_.camera().moving()) {
            needs_map_ = !shows_every_piece(match_.world(), scene_.camera().view());
        }
        map_shown_ = engine::clamp01(map_shown_ + (needs_map_ ? 5 : -5) * elapsed);

        if (language_ != words_["language.name"]) {
            language_ = words_["language.name"];
            name_ = course_name(words_, file_.id, file_.course);
            hint_ = course_hint(words_, file_.id, file_.course);
        }
    }

    void draw(const Page& page) const override {
        if (match_.mode().goal == nullptr) {
            return;
        }
        const auto par = file_.course.par;
        draw_tally(page, scene_.land(), Phrase::format("{}", match_.strokes()),
                   side_by_side(par ? words_.say("course.par", *par) : Phrase{}, to_beat()), name_);
        if (map_shown_ > 0) {
            const Pen pen = page.pen.faded(map_shown_);
            const Bounds map = Bounds::from_corner({page.size.x - 244, 78}, {220, 64});
            pen.box(map, palette::plum.faded(0.85), 14);
            draw_course_map(pen, map.grown(-6), file_.course, scene_.land(), match_.world().ball().position);
        }
    }

    void draw_advice(const Page& page, const Prompt& prompt) const override {
        const Phrase opening = hint_.empty() ? prompt.jump : Phrase(hint_);
        advise_jump(page, match_, course_framing(), words_, match_.world().score().jumps == 0 ? opening : Phrase{});
    }

private:
    [[nodiscard]] Phrase to_beat() const {
        const CourseGhost* ghost = match_.ghost();
        if (ghost == nullptr) {
            return match_.table() ? Phrase{} : words_.say("editor.way_back");
        }
        const int strokes = ghost->finish().strokes;
        return ghost->is_own() ? words_.say("play.ghost", strokes)
                               : words_.say("course.rival", rival_name(ghost->finish().finish.name, words_), strokes);
    }

    const CourseMatch& match_;
    const CourseFile& file_;
    const Scene& scene_;
    const Words& words_;
    bool needs_map_ = false;
    double map_shown_ = 0;
    /// The one that the name and the hint are in.
    std::string language_;
    std::string name_;
    std::string hint_;
};

class DodgeHud final : public Hud {
public:
    DodgeHud(const DodgeMatch& match, const Scene& scene, const Looks& looks)
        : match_(match), scene_(scene), words_(looks.words) {}

    void draw(const Page& page) const override {
        write_on_sky(page, seconds(match_.arena().score()), {44, 48},
                     {.size = 48, .weight = Weight::bold, .even_digits = true}, scene_.land());
        if (const int best = match_.bests().best; best > 0) {
            write_on_sky(page, words_.say("play.best", seconds(best)), {page.size.x - 90, 48},
                         {.size = 23, .align = Align::right, .max_width = page.size.x - 300}, scene_.land());
        }
    }

    void draw_advice(const Page& page, const Prompt& prompt) const override {
        if (!match_.has_steered() && match_.tick() < 3 * engine::steps_per_second) {
            // Above the arena if there is room between the time and the best.
            draw_plate(page, words_[prompt.gamepad ? "hint.dodge_pad" : "hint.dodge"], page.size.x > 1100 ? 27 : 104,
                       21);
        }
    }

private:
    [[nodiscard]] Phrase seconds(int score) const { return score_text(Unit::tenths_of_a_second, score, words_); }

    const DodgeMatch& match_;
    const Scene& scene_;
    const Words& words_;
};

class ReplayHud final : public Hud {
public:
    ReplayHud(const ReplayMatch& match, const Scene& scene, const Looks& looks)
        : match_(match), scene_(scene), words_(looks.words) {}

    void draw(const Page& page) const override {
        const Replay& replay = match_.replay();
        draw_tally(page, scene_.land(), score_text(replay.table.unit, match_.score(), words_),
                   replay.name.empty() ? words_["viewer.title"] : replay.name, about_replay(replay, words_));
    }

private:
    const ReplayMatch& match_;
    const Scene& scene_;
    const Words& words_;
};

class CourseReplayHud final : public Hud {
public:
    CourseReplayHud(const CourseReplayMatch& match, const Scene& scene, const Looks& looks)
        : match_(match), scene_(scene), words_(looks.words), name_(course_name(words_, {}, match.finish().course)) {}

    void draw(const Page& page) const override {
        const std::string& player = match_.finish().name;
        draw_tally(page, scene_.land(), Phrase::format("{}", match_.score()),
                   player.empty() ? words_["viewer.title"] : player, name_);
    }

private:
    const CourseReplayMatch& match_;
    const Scene& scene_;
    const Words& words_;
    std::string name_;
};

template <typename SomeHud, typename SomeMatch>
MatchView with_hud(std::unique_ptr<Scene> scene, const SomeMatch& match, const Props& props) {
    auto hud = std::make_unique<SomeHud>(match, *scene, props.looks);
    return {std::move(scene), std::move(hud)};
}

template <typename SomeMatch>
std::unique_ptr<Scene> scene_of_jumps(const SomeMatch& match, const Props& props, const Framing& framing,
                                      std::optional<LandId> land = {}) {
    const auto state = [&match] { return match.render_state(); };
    return jump_scene(props, match, state, framing, land);
}

} // namespace

MatchView view_of(const EndlessMatch& match, const Props& props) {
    return with_hud<EndlessHud>(scene_of_jumps(match, props, endless_framing()), match, props);
}

MatchView view_of(const PartyMatch& match, const Props& props) {
    return with_hud<PartyHud>(scene_of_jumps(match, props, endless_framing()), match, props);
}

MatchView view_of(const CourseMatch& match, const Props& props) {
    const LandId land = match.file().course.shown_land();
    return with_hud<CourseHud>(scene_of_jumps(match, props, course_framing(), land), match, props);
}

MatchView view_of(const DodgeMatch& match, const Props& props) {
    return with_hud<DodgeHud>(dodge_scene(props, match, match.arena()), match, props);
}

MatchView view_of(const JumpReplayMatch& match, const Props& props) {
    return with_hud<ReplayHud>(scene_of_jumps(match, props, endless_framing()), match, props);
}

MatchView view_of(const CourseReplayMatch& match, const Props& props) {
    const LandId land = match.finish().course.shown_land();
    return with_hud<CourseReplayHud>(scene_of_jumps(match, props, course_framing(), land), match, props);
}

MatchView view_of(const DodgeReplayMatch& match, const Props& props) {
    return with_hud<ReplayHud>(dodge_scene(props, match, match.arena()), match, props);
}

} // namespace hopstone
