import { openBare, playFor, watch } from './bare';
import { GAMES, log } from './games';
import { HABITS } from './habits';

export async function playBare(name, replay) {
  const { display } = await openBare(GAMES[name]);
  const played = await watch(display, replay, 60);
  display.close();
  return played;
}

export async function recordHabits() {
  const runs = {};
  for (const [name, Habit] of Object.entries(HABITS)) {
    log.length = 0;
    const { display, scene } = await openBare(Habit);
    playFor(display, 300);
    runs[name] = { replay: scene.replay.recording(), log: [...log] };
    display.close();
  }
  return runs;
}
