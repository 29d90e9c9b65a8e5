// Puts a match, its show and a player's seat together.

#include "engine/core/error.hpp"
#include "game/screens/playing/player_seat.hpp"

namespace hopstone {
namespace {

/// Also watches the course's file.
class CourseSeat final : public PlayerSeat {
public:
    using Look = std::function<std::shared_future<std::shared_ptr<const CourseFile>>()>;

    /// `look` reads the file if it has been saved since the last look.
    CourseSeat(const Kit& kit, const Venue& venue, LiveMatch& match, const Show& show, Sequel sequel, Look look)
        : PlayerSeat(kit, venue, match, show, std::move(sequel)), look_(std::move(look)) {}

    void update(double now) override {
        PlayerSeat::update(now);
        if (engine::is_ready(saved_)) {
            take_saved();
        }
        if (!saved_.valid() && now - looked_at_ > look_interval_ms) {
            looked_at_ = now;
            saved_ = look_();
        }
    }

    void draw(DrawList& list) const override {
        PlayerSeat::draw(list);
        if (!mistake_.view().empty()) {
            const Page page = page_of(list, kit_.looks);
            draw_plate(page, mistake_, page.size.y * 0.8, 19, palette::gold);
        }
    }

private:
    static constexpr double look_interval_ms = 250;

    void take_saved() {
        try {
            if (const auto file = std::exchange(saved_, {}).get()) {
                venue_.navigator.play_course(file);
            }
        } catch (const engine::BadInput& error) {
            mistake_ = Phrase(error.what());
            venue_.host.complain(error.what());
            kit_.display.refresh();
        }
    }

    Look look_;
    std::shared_future<std::shared_ptr<const CourseFile>> saved_;
    double looked_at_ = 0;
    Phrase mistake_;
};

template <typename SomeMatch>
std::unique_ptr<engine::Screen> scored_screen(const Kit& kit, const Venue& venue, std::unique_ptr<SomeMatch> match,
                                              std::optional<RunDraft> continued) {
    Show show = show_of(*match, {kit.looks, kit.sounds});
    PlayerSeat::Sequel sequel{
        .restart = [&navigator = venue.navigator, setup = match->setup()] { navigator.start(setup); },
        .result_card = [kit, venue, &played = *match, &scene = *show.scene](
                           Ending ending) { return result_card(kit, venue, played, scene, std::move(ending)); }};
    auto seat = std::make_unique<PlayerSeat>(kit, venue, *match, show, std::move(sequel), std::move(continued));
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

std::unique_ptr<engine::Screen> course_screen(const Kit& kit, const Venue& venue,
                                              const std::shared_ptr<const CourseFile>& file, engine::Executor& executor,
                                              const Folders& folders) {
    auto match = std::make_unique<CourseMatch>(file, executor);
    Show show = show_of(*match, {kit.looks, kit.sounds});
    PlayerSeat::Sequel sequel{.restart = [&navigator = venue.navigator, file] { navigator.play_course(file); },
                              .result_card =
                                  [kit, &navigator = venue.navigator, &played = *match](Ending ending) {
                                      return course_result_card(kit, navigator, played, std::move(ending));
                                  }};
    const auto look = [&executor, watch = std::make_shared<CourseWatch>(folders, *file)] {
        return executor.run(engine::Lane::files, [watch] { return watch->read_if_saved(); });
    };
    auto seat = std::make_unique<CourseSeat>(kit, venue, *match, show, std::move(sequel), look);
    return std::make_unique<PlayScreen>(kit, std::move(match), std::move(show), std::move(seat));
}

} // namespace hopstone
