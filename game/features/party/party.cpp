#include "game/features/party/party.hpp"

#include "game/sim/generator/generator.hpp"

#include <memory>

namespace hopstone {
namespace {

/// An endless course as a party has it: from a later platform, with nothing that crumbles while the
/// button changes hands, and nothing that is only there for points.
class PartyCourse final : public Generator {
public:
    PartyCourse(std::unique_ptr<Generator> whole, int first_platform)
        : whole_(std::move(whole)), first_platform_(first_platform) {}

    std::optional<Stretch> work() override {
        std::optional<Stretch> stretch = whole_->work();
        if (!stretch || stretch->front().stretch < first_platform_) {
            return std::nullopt;
        }
        Piece& platform = stretch->front();
        origin_ = platform.stretch == first_platform_ ? platform.at.x : origin_;
        platform.long_shot = 0;
        // All of these are as hard as stone, so the proof still holds.
        if (platform.kind == Kind::crumble || traits(platform.kind).prize > 0) {
            platform.kind = Kind::stone;
        }
        for (Piece& piece : *stretch) {
            piece.at.x -= origin_;
            if (auto* orbit = std::get_if<Orbit>(&piece.motion.path)) {
                orbit->around.x -= origin_;
            }
        }
        return stretch;
    }

    void skip(Stretch made) override { whole_->skip(std::move(made)); }

private:
    std::unique_ptr<Generator> whole_;
    int first_platform_;
    /// Where the first platform was, since a run begins at 0.
    double origin_ = 0;
};

std::unique_ptr<Generator> as_party_course(std::unique_ptr<Generator> whole, const Setup& setup) {
    return std::make_unique<PartyCourse>(std::move(whole), setup.party.first_platform);
}

} // namespace

std::string_view PartyTally::name_of_player(int player, const Words& words) const {
    const std::string& typed = names.at(static_cast<std::size_t>(player));
    return typed.empty() ? words.in("outfit", name_of(party_ball(player))) : typed;
}

void Party::start(const Setup& setup) {
    const NextRun::Loading next = next_run_.take(setup, as_party_course);
    live_.log_start(setup, next.seed);
    loading_.wait_for(next.run, [this, setup](const std::shared_ptr<LoadedRun>& loaded) {
        auto match = std::make_unique<PartyMatch>(setup, loaded, executor_);
        MatchView view = view_of(*match);
        auto flow = flow_of(*match);
        ui_.begin_match(live_.make(std::move(match), std::move(view), std::move(flow)));
        next_run_.expect(setup, as_party_course);
    });
}

} // namespace hopstone
