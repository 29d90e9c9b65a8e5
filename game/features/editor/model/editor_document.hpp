#pragma once

#include "game/features/editor/model/draft.hpp"

#include <functional>
#include <set>

namespace hopstone {

/// A draft, what is selected in it, and every edit so far.
class EditorDocument {
public:
    using Snapshot = std::shared_ptr<const Draft>;
    using Selection = std::set<PieceId>;

    explicit EditorDocument(const Course& course);

    [[nodiscard]] const Draft& draft() const { return *current_.draft; }
    /// The snapshot is a new pointer whenever the draft has changed.
    [[nodiscard]] const Snapshot& snapshot() const { return current_.draft; }

    [[nodiscard]] const Selection& selection() const { return current_.selection; }
    /// Null unless just one piece is selected.
    [[nodiscard]] const Draft::Item* only_selected() const;
    void select(Selection selection) { current_.selection = std::move(selection); }

    // Each of these is one step to undo, unless it changes nothing.
    void change_head(const std::function<void(Course&)>& edit);
    void change_selected(const std::function<Piece(Piece)>& edit);
    /// The new pieces become the selection. Returns false, and adds none, if a course could not hold so many.
    bool add(const std::vector<Piece>& pieces);
    void remove_selected();

    /// Until the gesture ends, each edit is made to the draft as it is now, in place of the last.
    void begin_gesture();
    /// What was done since the gesture began is one step to undo.
    void end_gesture();
    void cancel_gesture();

    [[nodiscard]] bool can_undo() const { return !undo_stack_.empty(); }
    [[nodiscard]] bool can_redo() const { return !redo_stack_.empty(); }
    void undo();
    void redo();

    [[nodiscard]] std::vector<Piece> selected_pieces() const;

private:
    struct State {
        Snapshot draft;
        Selection selection;
    };

    [[nodiscard]] Draft base() const { return *(gesture_ ? gesture_->draft : current_.draft); }
    void commit(Draft changed);
    void push_undo(State before);

    State current_;
    std::optional<State> gesture_;
    std::vector<State> undo_stack_;
    std::vector<State> redo_stack_;
    PieceId next_id_;
    PieceId gesture_first_id_ = 0;
};

/// For the clipboard: [[piece]] tables, as a course file has them.
std::string pieces_text(const std::vector<Piece>& pieces);
/// Reads [[piece]] tables, or a whole course file. Throws engine::BadInput.
std::vector<Piece> parse_pieces(std::string_view text);

} // namespace hopstone
