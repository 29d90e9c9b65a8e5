// What the game imports as it is, with no function of Emscripten's between. See game/shell/web/sqlite/pauses.cpp.

addToLibrary({ pause_job: '=Module["pauseJob"] ?? (() => Infinity)' });
