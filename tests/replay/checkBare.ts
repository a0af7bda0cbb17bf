import { openBare, watch } from './bare';
import { GAMES } from './games';

export async function playBare(name, replay) {
  const { display } = await openBare(GAMES[name]);
  const played = await watch(display, replay, 60);
  display.close();
  return played;
}
