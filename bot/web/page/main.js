import { connect } from "./connection/connect.js";
import { RequestError } from "./connection/errors.js";
import { call } from "./connection/http.js";
import { sendUnsaved } from "./game/queue.js";
import { gameScreen } from "./game/screen.js";
import { homeScreen } from "./home/screen.js";
import { troubleScreen } from "./home/trouble.js";
import { SCREENS } from "./screens.js";
import { addScreens, go, restore, stage } from "./shell/navigation.js";
import { notices } from "./shell/notices.js";
import { ignoreSecondTaps } from "./shell/second_tap.js";
import { offlineBanner, report, useSocket } from "./shell/server.js";
import { showSky, sky } from "./shell/sky.js";
import { _, speak } from "./shell/words.js";
import { listenForFirstTap } from "./sound/sound.js";
import { canvas } from "./table/particles.js";
import { invitation, listenForRaces } from "./versus/invitation.js";
import { versusScreen } from "./versus/screen.js";

addScreens({
  home: homeScreen,
  game: gameScreen,
  trouble: troubleScreen,
  versus: versusScreen,
  ...SCREENS,
});
document.body.append(sky, stage, canvas, notices, invitation, offlineBanner);
void showSky("dawn");
listenForFirstTap();
ignoreSecondTaps();

try {
  const { socket, game } = await connect();
  useSocket(socket);
  listenForRaces();
  socket.on("signed_out", ({ error }) => go("trouble", error));
  const { words } = await new Promise((resolve) => socket.on("welcome", resolve));
  if (words) speak(words.locale, words.catalogue);
  // Text laid out while this font is loading can stay as empty boxes. Other scripts load nothing.
  await document.fonts.load("1em Japanese", _("Shop")).catch(() => null);
  const unfinished = await sendUnsaved();
  const wanted = game ?? unfinished;
  const opened = wanted && (await go("game", { game: wanted }).then(() => true, report));
  if (!(opened || (await restore().catch(report)))) await go("home");
} catch (error) {
  if (!(error instanceof RequestError)) throw error;
  const words = await call("words").catch(() => null);
  if (words) speak(words.locale, words.catalogue);
  await go("trouble", error);
}
