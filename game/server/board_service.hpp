#pragma once

#include "engine/serve/service.hpp"
#include "game/server/background_work.hpp"
#include "game/server/checks/board_limits.hpp"
#include "game/server/join_guard.hpp"
#include "game/server/replies.hpp"
#include "game/server/room_routes.hpp"
#include "game/server/site_files.hpp"
#include "game/sim/calendar/clock.hpp"

#include <chrono>
#include <span>

namespace hopstone {

struct BoardOptions {
    std::string data_folder;
    /// The browser game's folder, which need not exist.
    std::string site_folder{};
    /// Where players reach the board, ending in a slash. Empty if that is not known.
    std::string address{};
    /// Whether X-Real-IP is to be believed.
    bool is_behind_proxy = false;
    engine::Executor::Threading manner = engine::Executor::Threading::threads;
    /// Required. It must outlive the service.
    const Clock* clock = nullptr;
    /// Monotonic seconds for the rate limits. Unlike `clock`, it is never set back.
    std::function<double()> stopwatch = [] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    };
};

/// The board's routes. Reads and rooms are answered at once, and all else goes to BackgroundWork.
class BoardService final : public engine::Service {
public:
    explicit BoardService(BoardOptions options);
    ~BoardService() override;

    Admission admit(const engine::Request& request) override;
    void answer(engine::Request request, engine::Respond respond) override;
    [[nodiscard]] engine::Response refusal(int status, const std::string& cause) const override;
    void tick() override;
    void wind_down() override;

    [[nodiscard]] engine::Executor& executor() { return background_.executor(); }

private:
    struct Call;
    struct Route;

    static std::span<const Route> routes();
    static const Route& route_of(const engine::Request& request);
    std::optional<std::int64_t> member_id_with(std::string_view token);
    Member caller_of(const engine::Request& request);
    /// Queues a change to the caller's own account, within their rate limit.
    void change(const Call& call, BackgroundWork::Change edit);

    void get_file(Call& call);
    void open_room(Call& call);
    void call_room(Call& call);
    void join(Call& call);
    void post_run(Call& call);
    void get_scores(Call& call);
    void get_run(Call& call);
    void get_own_runs(Call& call);
    void rename(Call& call);
    void leave(Call& call);
    void link_device(Call& call);
    void renew_token(Call& call);

    BoardOptions options_;
    std::unique_ptr<SQLite::Database> reader_;
    TableCache tables_;
    RateLimit run_limit_{board_limits::runs};
    RateLimit change_limit_{board_limits::changes};
    JoinGuard join_guard_;
    RoomRoutes rooms_;
    Site site_;
    BackgroundWork background_;
};

} // namespace hopstone
