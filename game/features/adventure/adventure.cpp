#include "game/features/adventure/adventure.hpp"

#include "game/sim/rulesets/adventure.hpp"
#include "game/view/art/charm_art.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

int grade_of(const LiveMatch& match) {
    return match.replay() != nullptr ? match.setup().ruleset().tuning.grade : 0;
}

Widget charm_picture(Charm charm, const Words& words) {
    constexpr double radius = 13;
    const auto paint = [charm](const Pen& pen, Vec2 size, const Theme& /*theme*/) {
        draw_charm(pen.at(size / 2.0).scaled({radius, -radius}), charm);
    };
    return ui::picture(Vec2{2 * radius + 2}, paint).labelled(words.in("charm", name_of(charm)));
}

/// Each charm that is held, with its sentence.
class CharmsPanel final : public Panel {
public:
    CharmsPanel(const Words& words, const Hand& charms) : words_(words), charms_(charms) {}

    [[nodiscard]] Widget describe() const override {
        Widget all = ui::column().spaced(space::tight);
        for (const Charm charm : charms_.all()) {
            all.add(ui::row(charm_picture(charm, words_),
                            ui::text(charm_text(charm, words_), type_size::small).placed(Place::centre).grown()));
        }
        return all;
    }

private:
    const Words& words_;
    Hand charms_;
};

} // namespace

Setup adventure_setup(int grade, int camp) {
    return {.mode = &adventure_mode(camp), .rules = adventure_rules(grade)};
}

// A code or a challenge names its rules, and so is of the Adventure however it was come by.
void Adventure::adjust(Setup& setup) const {
    if (setup.ruleset().tuning.grade > 0 && setup.mode->goal == nullptr) {
        setup.mode = setup.rival ? &mode_ranked_in(setup.rival->replay->table) : &adventure_mode();
    }
}

void Adventure::add_progress(const LiveMatch& match, Celebration* /*celebration*/, Panels& panels) {
    if (grade_of(match) > 0) {
        panels.push_back(std::make_unique<CharmsPanel>(ui_.words(), charms_in(match.replay()->jumping())));
    }
}

void Adventure::add_to_result(const LiveMatch& match, Celebration& /*celebration*/, ResultExtras& extras) {
    const int grade = grade_of(match);
    if (grade == 0) {
        return;
    }
    // A run from a camp takes that gate's charm again. The store may not have counted the run yet.
    const int own_camp = match.mode().camp;
    const auto gates = static_cast<int>(charms_in(match.replay()->jumping()).all().size());
    const int camp = std::max(std::max(own_camp - 1, 0) + gates, progress_.achievements().camp_at(grade));
    const route::Play from_camp{.setup = adventure_setup(grade, camp), .is_again = true};
    if (reaches_summit(*match.replay())) {
        extras.onward = {"adventure.ending", [this, grade] { open_ending(grade, false); }};
    } else if (camp > own_camp) {
        extras.onward = {"adventure.from_camp", [this, from_camp] { ui_.go(from_camp); }};
    } else {
        extras.onward = {"adventure.map", [this] { ui_.go(route::Adventure{}); }};
    }
}

void Adventure::note_result(const LiveMatch& match) {
    if (grade_of(match) > 0 && reaches_summit(*match.replay())) {
        open_ending(grade_of(match), true);
    }
}

} // namespace hopstone
