// Puts a match, its show and a player's seat together.

#include "engine/core/error.hpp"
#include "game/screens/playing/player_seat.hpp"

namespace hopstone {
namespace {

template <typename SomeMatch>
std::unique_ptr<engine::Screen> scored_screen(const Kit& kit, const Venue& venue, std::unique_ptr<SomeMatch> match,
                                              std::optional<RunDraft> continued) {
    MatchView show = view_of(*match, {kit.looks, kit.sounds});
    const auto restart = [&navigator = venue.navigator, &played = *match] {
        if (played.is_unfinished_run()) {
            navigator.start(played.setup());
        } else {
            navigator.play_again(played.setup());
        }
    };
    PlayerController::Sequel sequel{.restart = restart,
                                    .result_card = [kit, venue, &played = *match, &scene = *show.scene](Ending ending) {
                                        return result_card(kit, venue, played, scene, std::move(ending));
                                    }};
    auto seat = std::make_unique<PlayerController>(kit, venue, *match, show, std::move(sequel), std::move(continued));
    return std::make_unique<PlayScreen>(kit, std::move(match), std::move(show), std::move(seat));
}

} // namespace

std::unique_ptr<engine::Screen> endless_screen(const Kit& kit, const Venue& venue, std::unique_ptr<EndlessMatch> match,
                                               std::optional<RunDraft> continued) {
    return scored_screen(kit, venue, std::move(match), std::move(continued));
}

std::unique_ptr<engine::Screen> dodge_screen(const Kit& kit, const Venue& venue, std::unique_ptr<DodgeMatch> match) {
    return scored_screen(kit, venue, std::move(match), {});
}

} // namespace hopstone
