#include "game/features/party/party.hpp"

#include "game/features/party/party_course.hpp"
#include "game/features/party/party_hud.hpp"

namespace hopstone {
namespace {

std::unique_ptr<Generator> as_party_course(std::unique_ptr<Generator> whole, const Setup& setup) {
    return std::make_unique<PartyCourse>(std::move(whole), setup.party.first_platform);
}

} // namespace

void Party::start(const Setup& setup) {
    const NextRun::Loading next = next_run_.take(setup, as_party_course);
    live_.log_start(setup, next.seed);
    loading_.wait_for(next.run, [this, setup](const std::shared_ptr<LoadedRun>& loaded) {
        auto match = std::make_unique<PartyMatch>(setup, loaded, executor_);
        MatchView view{jump_scene(ui_.looks(), ui_.sounds(), *match, endless_framing()), nullptr};
        view.hud = std::make_unique<PartyHud>(*match, *view.scene, ui_.looks());
        auto flow = party_flow(ui_, host_, *match, tally_);
        ui_.screens().reset(live_.make(std::move(match), std::move(view), std::move(flow)));
        next_run_.expect(setup, as_party_course);
    });
}

} // namespace hopstone
