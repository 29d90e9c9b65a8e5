#include "game/server/form.hpp"

#include "engine/core/text.hpp"
#include "game/server/checks/refusal.hpp"
#include "game/server/checks/secrets.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace hopstone {
namespace {

constexpr std::string_view wanted_of_flag = "true or false";

Refusal wrong_field(const std::string& name, std::string_view wanted) {
    return {400, fmt::format("'{}' must be {}", name, wanted)};
}

} // namespace

Form::Form(std::string_view body) {
    const auto parsed = nlohmann::json::parse(body, nullptr, false);
    if (!parsed.is_object()) {
        throw Refusal(400, "the body must be a JSON object, in UTF-8");
    }
    for (const auto& [key, value] : parsed.items()) {
        if (value.is_string()) {
            fields_[key] = value.get<std::string>();
        } else if (value.is_boolean()) {
            fields_[key] = value.get<bool>();
        } else if (value.is_number_integer()) {
            fields_[key] = value.get<std::int64_t>();
        } else if (!value.is_null()) {
            fields_[key] = std::monostate{};
        }
    }
}

Form Form::or_empty(std::string_view body) {
    return Form(engine::trimmed(body).empty() ? "{}" : body);
}

template <typename Type> std::optional<Type> Form::field(const std::string& name, std::string_view wanted) const {
    const auto found = fields_.find(name);
    if (found == fields_.end()) {
        return std::nullopt;
    }
    if (!std::holds_alternative<Type>(found->second)) {
        throw wrong_field(name, wanted);
    }
    return std::get<Type>(found->second);
}

std::optional<std::string> Form::text(const std::string& name) const {
    return field<std::string>(name, "a string");
}

std::optional<bool> Form::flag(const std::string& name) const {
    return field<bool>(name, wanted_of_flag);
}

bool Form::required_flag(const std::string& name) const {
    const std::optional<bool> value = flag(name);
    if (!value) {
        throw wrong_field(name, wanted_of_flag);
    }
    return *value;
}

std::int64_t Form::required_number(const std::string& name, std::int64_t least, std::int64_t most) const {
    const std::string wanted = fmt::format("a whole number from {} to {}", least, most);
    const std::optional<std::int64_t> value = field<std::int64_t>(name, wanted);
    if (!value || *value < least || *value > most) {
        throw wrong_field(name, wanted);
    }
    return *value;
}

MemberName Form::name() const {
    return member_name(text("name").value_or(""));
}

std::string Form::token() const {
    const std::optional<std::string> asked = text("token");
    if (asked && !is_valid_token(*asked)) {
        throw wrong_field("token", "64 random hexadecimal digits, in lower case");
    }
    return asked ? *asked : new_token();
}

} // namespace hopstone
