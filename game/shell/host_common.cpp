#include "game/shell/host_common.hpp"

#include <nlohmann/json.hpp>
#include <random>

namespace hopstone {
namespace {

template <typename Value> nlohmann::ordered_json json_of(Value value) {
    return value;
}

nlohmann::ordered_json json_of(const std::vector<LoggedWidget>* widgets) {
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const LoggedWidget& widget : *widgets) {
        list.push_back({{"id", widget.id},
                        {"role", widget.role},
                        {"label", widget.label},
                        {"text_px", widget.text_px},
                        {"box", widget.box}});
    }
    return list;
}

} // namespace

std::string log_line(std::string_view event, const Host::LogFields& fields) {
    nlohmann::ordered_json line{{"event", event}};
    for (const auto& field : fields) {
        line[std::string(field.first)] = std::visit([](auto value) { return json_of(value); }, field.second);
    }
    return line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::uint64_t seed_by_chance() {
    return 100000000 + std::random_device()() % 900000000;
}

} // namespace hopstone
