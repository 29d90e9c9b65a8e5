#pragma once

#include "game/server/room_routes.hpp"
#include "game/server/site_files.hpp"

namespace hopstone {

/// Serves the browser game and one room, with no board and nothing on the disk. The desktop game starts this to host.
class OneRoomService final : public engine::Service {
public:
    struct Options {
        std::string site_folder;
        std::string address;
        /// The token that may open the room.
        std::string opener_token;
        std::function<double()> stopwatch;
        /// Is called a few times a second, and told whether the room has been opened and has ended.
        std::function<void(bool has_ended)> report;
    };

    explicit OneRoomService(Options options);

    Admission admit(const engine::Request& request) override;
    void answer(engine::Request request, engine::Respond respond) override;
    [[nodiscard]] engine::Response refusal(int status, const std::string& cause) const override;
    void tick() override;
    void wind_down() override { rooms_.close_all(); }

private:
    void route(const engine::Request& request, const engine::Respond& respond);

    Options options_;
    RoomRoutes rooms_;
    bool has_opened_ = false;
    Site site_;
    /// Declared last, so that its jobs end before the site is destroyed.
    engine::Executor executor_{engine::Executor::Threading::threads};
};

} // namespace hopstone
