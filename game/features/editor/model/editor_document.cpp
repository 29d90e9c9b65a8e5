#include "game/features/editor/model/editor_document.hpp"

#include "engine/core/error.hpp"
#include "game/sim/course/piece_format.hpp"

#include <utility>

namespace hopstone {

EditorDocument::EditorDocument(const Course& course)
    : current_{std::make_shared<const Draft>(course), {}}, next_id_(course.pieces.size()) {}

const Draft::Item* EditorDocument::only_selected() const {
    return selection().size() == 1 ? draft().find(*selection().begin()) : nullptr;
}

void EditorDocument::push_undo(State before) {
    if (*before.draft != draft()) {
        undo_stack_.push_back(std::move(before));
        redo_stack_.clear();
    }
}

void EditorDocument::commit(Draft changed) {
    if (changed == draft()) {
        return;
    }
    State before = current_;
    current_.draft = std::make_shared<const Draft>(std::move(changed));
    if (!gesture_) {
        push_undo(std::move(before));
    }
}

void EditorDocument::change_head(const std::function<void(Course&)>& edit) {
    Draft changed = base();
    Course& head = changed.head;
    edit(head);
    head.ball_at = allowed_place(head.ball_at);
    head.ball_velocity = allowed_velocity(head.ball_velocity);
    head.gravity = std::clamp(head.gravity, gravity_range.low, gravity_range.high);
    commit(std::move(changed));
}

void EditorDocument::change_selected(const std::function<Piece(Piece)>& edit) {
    Draft changed = base();
    for (Draft::Item& item : changed.items) {
        if (selection().contains(item.id)) {
            item = {item.id, allowed(edit(item.piece()))};
        }
    }
    commit(std::move(changed));
}

bool EditorDocument::add(const std::vector<Piece>& pieces) {
    Draft changed = base();
    if (changed.items.size() + pieces.size() > most_pieces) {
        return false;
    }
    // In a gesture each addition takes the place of the last, and so it takes its ids too.
    PieceId id = gesture_ ? gesture_first_id_ : next_id_;
    Selection added;
    for (const Piece& piece : pieces) {
        added.insert(id);
        changed.items.emplace_back(id++, allowed(piece));
    }
    next_id_ = std::max(next_id_, id);
    commit(std::move(changed));
    select(std::move(added));
    return true;
}

void EditorDocument::remove_selected() {
    Draft changed = base();
    std::erase_if(changed.items, [this](const Draft::Item& item) { return selection().contains(item.id); });
    commit(std::move(changed));
    select({});
}

void EditorDocument::begin_gesture() {
    end_gesture();
    gesture_ = current_;
    gesture_first_id_ = next_id_;
}

void EditorDocument::end_gesture() {
    if (gesture_) {
        push_undo(*std::exchange(gesture_, std::nullopt));
    }
}

void EditorDocument::cancel_gesture() {
    current_ = std::exchange(gesture_, std::nullopt).value_or(current_);
}

void EditorDocument::undo() {
    end_gesture();
    if (can_undo()) {
        redo_stack_.push_back(std::exchange(current_, std::move(undo_stack_.back())));
        undo_stack_.pop_back();
    }
}

void EditorDocument::redo() {
    end_gesture();
    if (can_redo()) {
        undo_stack_.push_back(std::exchange(current_, std::move(redo_stack_.back())));
        redo_stack_.pop_back();
    }
}

std::vector<Piece> EditorDocument::selected_pieces() const {
    std::vector<Piece> pieces;
    for (const Draft::Item& item : draft().items) {
        if (selection().contains(item.id)) {
            pieces.push_back(item.piece());
        }
    }
    return pieces;
}

std::string pieces_text(const std::vector<Piece>& pieces) {
    engine::TomlWriter file;
    for (const Piece& piece : pieces) {
        file.begin_item("piece");
        for (const auto& [key, value] : fields_of(piece)) {
            file.set(key, value);
        }
    }
    return file.text();
}

std::vector<Piece> parse_pieces(std::string_view text) {
    if (text.size() > course_size_limit) {
        throw engine::BadInput("the clipboard holds more than a course can");
    }
    const engine::Value file = engine::Value::parse(text, "the clipboard");
    std::vector<Piece> pieces;
    for (const engine::Value& table : file.list_at("piece")) {
        pieces.push_back(read_piece(table));
    }
    return pieces;
}

} // namespace hopstone
