// Starts the game, once its phrases have come.

import { byId } from "./dom.js";
import { writeLabels } from "./labels.js";
import { loadPhrases } from "./phrases.js";
import { RoomView } from "./room.js";
import { followViewport } from "./viewport.js";

followViewport();
loadPhrases().then(writeLabels).then(
  () => new RoomView().start(),
  () => (byId("not-loaded").hidden = false),
);
// Scanning the next room's code changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());
