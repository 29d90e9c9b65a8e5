#pragma once

#include "game/sim/course/course_file.hpp"

#include <memory>

namespace hopstone {

/// Names a piece for as long as it is edited. Those that came from the file have their place in it.
using PieceId = std::size_t;

/// A course as it is being edited. Copies share the pieces that they have in common, so a history of them is cheap.
struct Draft {
    struct Item {
        PieceId id;
        std::shared_ptr<const Blueprint> blueprint;

        Item(PieceId its_id, Piece piece);
        /// The piece as a course has it.
        [[nodiscard]] Piece piece() const;
        bool operator==(const Item& other) const {
            return id == other.id && (blueprint == other.blueprint || blueprint->piece == other.blueprint->piece);
        }
    };

    explicit Draft(Course course);

    /// The course without its pieces.
    Course head;
    /// In the order of their ids.
    std::vector<Item> items;

    [[nodiscard]] Course course() const;
    [[nodiscard]] std::vector<PieceId> ids() const;
    /// Null if the piece has been removed.
    [[nodiscard]] const Item* find(PieceId id) const;
    /// The piece's number in a world of the course, or 0.
    [[nodiscard]] int number_of(PieceId id) const;
    /// The topmost piece that covers a point at this time, or comes within `reach` of it. A cage's sparks don't hide
    /// what it overlaps.
    [[nodiscard]] std::optional<PieceId> piece_at(Vec2 point, double reach, Seconds time) const;
    /// The bounds of what a player would see of the course.
    [[nodiscard]] Bounds extent() const;

    bool operator==(const Draft&) const = default;
};

/// Rounds to the millimetre, which is as much as a file needs to say.
double rounded(double metres);
Vec2 rounded(Vec2 metres);

/// The nearest piece that a course file can hold.
Piece allowed(Piece piece);
Vec2 allowed_place(Vec2 at);
Vec2 allowed_velocity(Vec2 velocity);

/// The piece moved, with the centre of its orbit if it has one.
Piece moved(Piece piece, Vec2 by);
/// Turns its place and its path too, anticlockwise. An ellipse stays level, since it has no angle.
Piece turned_about(Piece piece, Vec2 middle, double degrees);
/// The piece as another kind, with the material and the sparks that go with that kind.
Piece with_kind(Piece piece, Kind kind);
/// A usable piece of that kind, with the middle of its top at a point, or for a deflector or a cage its centre.
Piece new_piece(Kind kind, Vec2 at);
/// The piece with a usable motion. `path` is an index into Motion::path's alternatives.
Piece with_motion(Piece piece, std::size_t path);

} // namespace hopstone
