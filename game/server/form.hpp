#pragma once

#include "game/server/checks/member_name.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace hopstone {

/// The fields of a request's JSON body. Each function throws a Refusal that names what is wrong.
class Form {
public:
    explicit Form(std::string_view body);
    /// For a route whose fields are all optional, so that its body may be empty.
    static Form or_empty(std::string_view body);

    /// These two give nothing for a field that is missing or null.
    [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
    [[nodiscard]] std::optional<bool> flag(const std::string& name) const;

    [[nodiscard]] bool required_flag(const std::string& name) const;
    [[nodiscard]] std::int64_t required_number(const std::string& name, std::int64_t least, std::int64_t most) const;

    [[nodiscard]] MemberName name() const;
    /// The token that the form asks to be given, or else a new one.
    [[nodiscard]] std::string token() const;

private:
    /// The monostate is a value of a type that no route takes.
    using Value = std::variant<std::monostate, std::string, bool, std::int64_t>;

    template <typename Type> std::optional<Type> field(const std::string& name, std::string_view wanted) const;

    std::map<std::string, Value> fields_;
};

} // namespace hopstone
