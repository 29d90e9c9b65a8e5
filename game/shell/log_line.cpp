#include "game/shell/log_line.hpp"

#include <nlohmann/json.hpp>

namespace hopstone {

std::string log_line(std::string_view event, const Host::LogFields& fields) {
    nlohmann::ordered_json line{{"event", event}};
    for (const auto& field : fields) {
        std::visit([&](auto value) { line[std::string(field.first)] = value; }, field.second);
    }
    return line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace hopstone
