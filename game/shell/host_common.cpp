#include "game/shell/host_common.hpp"

#include <nlohmann/json.hpp>
#include <random>

namespace hopstone {

std::string log_line(std::string_view event, const Host::LogFields& fields) {
    nlohmann::ordered_json line{{"event", event}};
    for (const auto& field : fields) {
        std::visit([&](auto value) { line[std::string(field.first)] = value; }, field.second);
    }
    return line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::uint64_t seed_by_chance() {
    return 100000000 + std::random_device()() % 900000000;
}

} // namespace hopstone
