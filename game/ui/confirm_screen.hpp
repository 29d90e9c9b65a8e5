#pragma once

#include "game/ui/choice_screen.hpp"
