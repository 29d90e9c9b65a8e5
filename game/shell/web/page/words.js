// What the page says when the game itself cannot. language.js puts the player's language in place of the English.

import { english } from "./catalogue.js";

export const words = { ...english };
