import { filePicker } from "./common/files.js";
import { widget } from "./common/widget.js";
import { replayView } from "./replay_view.js";

function drawReplay({ replay, largestFile }, app) {
  return replayView(replay, app, filePicker("Open a hand history (.phh)", largestFile, app));
}

export default widget("sx-replay", drawReplay);
