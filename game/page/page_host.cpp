#include "game/page/page_host.hpp"

#include "game/shell/chance.hpp"
#include "game/shell/log_line.hpp"

namespace hopstone {

void PageHost::log(std::string_view event, const LogFields& fields) {
    script_.call<void>("log", log_line(event, fields));
}

std::uint64_t PageHost::random_seed() {
    return seed_by_chance();
}

std::vector<std::string> PageHost::languages() {
    return emscripten::vecFromJSArray<std::string>(script_.call<emscripten::val>("languages"));
}

void PageHost::rumble(double strength, Millis duration) {
    script_.call<void>("rumble", strength, static_cast<double>(duration));
}

} // namespace hopstone
