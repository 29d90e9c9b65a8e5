#include "engine/data/toml_revision.hpp"

#include "engine/core/text.hpp"
#include "engine/data/document.hpp"
#include "engine/data/plain_text.hpp"

#include <algorithm>
#include <fmt/ranges.h>
#include <toml++/toml.h>

namespace engine {
namespace {

using Edits = std::vector<TomlEdit>;
using Entry = std::pair<const toml::key*, const toml::node*>;

const TomlEdit* edit_at(const Edits& edits, std::variant<std::string_view, std::size_t> place) {
    const auto found = std::ranges::find(edits, place, &TomlEdit::place);
    return found != edits.end() ? &*found : nullptr;
}

/// Whether it is written whole after one `=`, and not built up from [headers] or dotted keys.
bool is_one_value(const toml::node& node) {
    const toml::array* list = node.as_array();
    const toml::table* table = list != nullptr && !list->empty() ? list->front().as_table() : node.as_table();
    return table == nullptr || table->is_inline();
}

/// The entries in the order of the text, since toml++ sorts them by key.
std::vector<Entry> entries_of(const toml::table& table) {
    std::vector<Entry> entries;
    for (const auto& [key, node] : table) {
        entries.emplace_back(&key, &node);
    }
    std::ranges::sort(entries, std::less{}, [](const Entry& entry) { return entry.first->source().begin; });
    return entries;
}

/// What lies between two items of a list, less its comma.
std::string without_comma(std::string_view gap) {
    std::string kept;
    bool in_comment = false;
    for (const char sign : gap) {
        in_comment = sign == '#' || (in_comment && sign != '\n');
        kept.append(in_comment || sign != ',' ? 1 : 0, sign);
    }
    return kept;
}

// NOLINTBEGIN(misc-no-recursion): no deeper than the text's own nesting, which its reader has limited
class Reviser {
public:
    explicit Reviser(std::string_view text)
        : text_(text), ending_(text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n") {
        constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
        line_starts_.push_back(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
        for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) {
            line_starts_.push_back(end + 1);
        }
    }

    void edit_table(const toml::table& table, const Edits& edits) {
        for (const TomlEdit& edit : edits) {
            const std::string_view key = std::get<std::string_view>(edit.place);
            const toml::node* node = table.get(key);
            if (node == nullptr) {
                add_key(table, key, edit);
            } else if (edit.removes() || (edit.value && !is_one_value(*node))) {
                remove(*node);
                add_key(table, key, edit);
            } else if (is_one_value(*node)) {
                splices_.push_back({begin_of(*node), end_of(*node), rewritten(*node, &edit)});
            } else if (const toml::array* items = node->as_array()) {
                edit_items(*items, edit);
            } else {
                edit_table(*node->as_table(), edit.within);
            }
        }
    }

    /// Unlike edit_table(), this takes a root that has no keys, and a text with no last newline.
    void set_in_root(const toml::table& root, std::string_view key, const Literal& value) {
        if (const toml::node* old = root.get(key)) {
            splices_.push_back({begin_of(*old), end_of(*old), value.text()});
            return;
        }
        std::size_t at = root.empty() ? text_.size() : line_start(1);
        for (const auto& [name, node] : root) {
            if (is_one_value(node)) {
                at = std::max(at, line_start(line_after(node)));
            }
        }
        const bool is_mid_line = at > line_start(1) && text_[at - 1] != '\n';
        splices_.push_back(
            {at, at, with_endings(fmt::format("{}{} = {}\n", is_mid_line ? "\n" : "", key, value.text()))});
    }

    std::string result() {
        std::ranges::stable_sort(splices_, {},
                                 [](const Splice& splice) { return std::pair(splice.begin, splice.end); });
        std::string whole;
        std::size_t copied = 0;
        for (const Splice& splice : splices_) {
            whole.append(text_.substr(copied, splice.begin - copied)).append(splice.text);
            copied = splice.end;
        }
        return whole.append(text_.substr(copied));
    }

private:
    struct Splice {
        std::size_t begin;
        std::size_t end;
        std::string text{};
    };

    [[nodiscard]] std::size_t line_start(std::size_t line) const {
        return line <= line_starts_.size() ? line_starts_[line - 1] : text_.size();
    }

    /// toml++ counts columns in characters, from 1.
    [[nodiscard]] std::size_t offset_of(const toml::source_position& where) const {
        const std::size_t start = line_start(where.line);
        return start + first_characters(text_.substr(start), where.column - 1).size();
    }
    [[nodiscard]] std::size_t begin_of(const auto& part) const { return offset_of(part.source().begin); }
    [[nodiscard]] std::size_t end_of(const auto& part) const { return offset_of(part.source().end); }
    [[nodiscard]] std::string_view between(std::size_t begin, std::size_t end) const {
        return text_.substr(begin, end - begin);
    }

    [[nodiscard]] std::string with_endings(std::string_view text) const {
        return fmt::format("{}", fmt::join(split_at('\n', std::string(text) + '\n'), ending_));
    }

    /// The number of the line after the node and all its children.
    [[nodiscard]] std::size_t line_after(const toml::node& node) const {
        if (is_one_value(node)) {
            return node.source().end.line + 1;
        }
        if (const toml::array* items = node.as_array()) {
            return line_after(items->back());
        }
        std::size_t line = node.source().begin.line + 1;
        for (const auto& [key, child] : *node.as_table()) {
            line = std::max(line, line_after(child));
        }
        return line;
    }

    void add_items(std::size_t at, std::string_view header, const std::vector<Fields>& items) {
        std::string text;
        for (const Fields& fields : items) {
            text += fmt::format("\n{}\n", header);
            for (const Literal::Field& field : fields) {
                text += fmt::format("{} = {}\n", field.key, field.value.text());
            }
        }
        splices_.push_back({at, at, with_endings(text)});
    }

    /// Adds the key under the table's last value, indented or dotted as that is.
    void add_key(const toml::table& table, std::string_view key, const TomlEdit& edit) {
        add_items(text_.size(), fmt::format("[[{}]]", key), edit.added);
        const auto entries = entries_of(table);
        const auto last = std::find_if(entries.rbegin(), entries.rend(),
                                       [](const Entry& entry) { return is_one_value(*entry.second); });
        if (edit.value && last != entries.rend()) {
            const std::string_view lead = between(line_start(last->first->source().begin.line), begin_of(*last->first));
            const std::size_t at = line_start(line_after(*last->second));
            splices_.push_back({at, at, with_endings(fmt::format("{}{} = {}\n", lead, key, edit.value->text()))});
        }
    }

    /// Cuts from the start of `line` to `end`. A comment after the statement stays.
    void cut_statement(std::size_t line, std::size_t end) {
        const std::size_t line_end = std::min(text_.find('\n', end), text_.size() - 1) + 1;
        const std::string_view comment = trimmed(between(end, line_end));
        splices_.push_back(
            {line_start(line), comment.empty() ? line_end : static_cast<std::size_t>(comment.data() - text_.data())});
    }

    /// "[[piece]]", or nothing for a table that has no header.
    [[nodiscard]] std::string_view header_of(const toml::node& table) const {
        const std::string_view rest = text_.substr(begin_of(table));
        return rest.starts_with('[') ? rest.substr(0, rest.find(']') + (rest.starts_with("[[") ? 2 : 1))
                                     : std::string_view{};
    }

    void remove(const toml::node& node) {
        if (is_one_value(node)) {
            cut_statement(node.source().begin.line, end_of(node));
        } else if (const toml::array* items = node.as_array()) {
            for (const toml::node& item : *items) {
                remove(item);
            }
        } else {
            if (const std::string_view header = header_of(node); !header.empty()) {
                const std::size_t line = node.source().begin.line;
                const bool follows_a_gap = line > 1 && trimmed(between(line_start(line - 1), line_start(line))).empty();
                cut_statement(follows_a_gap ? line - 1 : line, begin_of(node) + header.size());
            }
            for (const auto& [key, child] : *node.as_table()) {
                remove(child);
            }
        }
    }

    void edit_items(const toml::array& items, const TomlEdit& edit) {
        for (const TomlEdit& of_item : edit.within) {
            const toml::node& item = *items.get(std::get<std::size_t>(of_item.place));
            if (of_item.removes()) {
                remove(item);
            } else {
                edit_table(*item.as_table(), of_item.within);
            }
        }
        add_items(line_start(line_after(items)), header_of(items.back()), edit.added);
    }

    [[nodiscard]] std::string rewritten(const toml::node& node, const TomlEdit* edit) const {
        if (edit == nullptr) {
            return std::string(between(begin_of(node), end_of(node)));
        }
        if (edit->value) {
            return with_endings(edit->value->text());
        }
        return node.is_array() ? rewritten_list(*node.as_array(), *edit)
                               : rewritten_table(*node.as_table(), edit->within);
    }

    /// Inside braces, a table with none of its own is written with dotted keys.
    void add_pairs(const toml::table& table, const Edits& edits, const std::string& lead,
                   std::vector<std::string>& pairs) const {
        for (const auto& [key, node] : entries_of(table)) {
            const TomlEdit* edit = edit_at(edits, key->str());
            const bool is_bare =
                key->str().find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string_view::npos && !key->empty();
            const std::string name = lead + (is_bare ? std::string(key->str()) : Literal(key->str()).text());
            if (edit != nullptr && edit->removes()) {
                continue;
            }
            if (is_one_value(*node) || (edit != nullptr && edit->value)) {
                pairs.push_back(fmt::format("{} = {}", name, rewritten(*node, edit)));
            } else {
                add_pairs(*node->as_table(), edit != nullptr ? edit->within : Edits{}, name + '.', pairs);
            }
        }
        for (const TomlEdit& edit : edits) {
            if (const auto key = std::get<std::string_view>(edit.place); edit.value && !table.contains(key)) {
                pairs.push_back(fmt::format("{}{} = {}", lead, key, with_endings(edit.value->text())));
            }
        }
    }

    [[nodiscard]] std::string rewritten_table(const toml::table& table, const Edits& edits) const {
        std::vector<std::string> pairs;
        add_pairs(table, edits, "", pairs);
        return fmt::format("{{ {} }}", fmt::join(pairs, ", "));
    }

    [[nodiscard]] std::string rewritten_list(const toml::array& list, const TomlEdit& edit) const {
        std::string text = "[";
        std::size_t copied = begin_of(list) + 1;
        for (std::size_t index = 0; index < list.size(); ++index) {
            const TomlEdit* of_item = edit_at(edit.within, index);
            const std::string gap = without_comma(between(copied, begin_of(list[index])));
            if (of_item == nullptr || !of_item->removes()) {
                text += gap + rewritten(list[index], of_item) + ',';
            } else if (!trimmed(gap).empty()) {
                text += gap;
            }
            copied = end_of(list[index]);
        }
        const std::string tail = without_comma(between(copied, end_of(list) - 1));
        if (edit.added.empty()) {
            return text + tail + ']';
        }
        text += tail.substr(0, tail.find_last_not_of(" \t\r\n") + 1);
        for (const Fields& fields : edit.added) {
            text += with_endings(fmt::format("\n  {},", Literal::table(fields).text()));
        }
        return text.append(ending_) + ']';
    }

    std::string_view text_;
    std::string_view ending_;
    std::vector<std::size_t> line_starts_;
    std::vector<Splice> splices_;
};
// NOLINTEND(misc-no-recursion)

} // namespace

std::string revised(std::string_view text, const std::vector<TomlEdit>& edits) {
    if (edits.empty()) {
        return std::string(text);
    }
    // The text must end in a newline, so that a line can be added after its last.
    const char* ending = text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
    const std::string whole = std::string(text) + (text.ends_with('\n') ? "" : ending);
    Reviser reviser(whole);
    reviser.edit_table(toml::parse(whole), edits);
    return reviser.result();
}

std::string with_value(std::string_view text, const std::string& source, std::string_view key, const Literal& value) {
    const Value file = Value::parse(text, source);
    // The places of values are those of the tidied text.
    const std::string tidied = tidied_toml(text).value_or(std::string(text));
    const toml::table root = toml::parse(tidied);
    if (root.contains(key) && !is_one_value(*root.get(key))) {
        file.at(key).fail(fmt::format("'{}' must be a value, not a table", key));
    }
    Reviser reviser(tidied);
    reviser.set_in_root(root, key, value);
    return reviser.result();
}

} // namespace engine
