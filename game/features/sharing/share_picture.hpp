#pragma once

#include "game/features/sharing/last_jump.hpp"

namespace hopstone {

/// The shape that chats and link previews show whole.
inline constexpr Vec2 share_picture_size{1200, 630};

/// The score in large figures, beside the last jump and the arc that would have landed.
void draw_share_picture(DrawList& list, const Replay& replay, const LastJump& last, const Looks& looks);

} // namespace hopstone
