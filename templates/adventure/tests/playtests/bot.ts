import { findPath } from 'tickstart';
import type { Playtest } from 'tickstart/test';
import { METER } from '../../src/config';
import { Slime } from '../../src/entities/Slime';

export const slimesOf = (run: Playtest): Slime[] =>
  run.scene.children.list.filter((it) => it instanceof Slime);

/** Walks up to something, uses it, and returns all that is said. */
export const use = (run: Playtest, what: string, ...choices: string[]): string[] =>
  run
    .walkTo(what)
    .wait(1)
    .hold('use', 1)
    .converse(...choices);

/** Puts the ember in the beacon, and hears what is said once the dusk has lifted. */
export function lightBeacon(run: Playtest): string[] {
  use(run, 'beacon');
  return run.wait(160).converse();
}

/** Hunts down each slime in the room. */
export function fight(run: Playtest): Playtest {
  const { level, player, fixtures } = run.scene;
  const away = ({ body }: Slime): number => body.center.distance(player.body.center);
  for (let turn = 0; turn < 5000; turn++) {
    const [slime] = slimesOf(run).sort((a, b) => away(a) - away(b));
    if (!slime) return run;
    const isNear = away(slime) < 1.5 * METER;
    const to = isNear
      ? slime.body.center
      : findPath(level, player, slime, { around: fixtures })![0];
    const [x, y] = [to.x - player.body.center.x, to.y - player.body.center.y];
    const [across, along] = [x > 0 ? 'right' : 'left', y > 0 ? 'down' : 'up'] as const;
    if (isNear) run.hold([Math.abs(x) > Math.abs(y) ? across : along, 'attack'], 1).wait(15);
    else run.hold([...(Math.abs(x) > 1 ? [across] : []), ...(Math.abs(y) > 1 ? [along] : [])], 1);
  }
  throw new Error('A slime is still there.');
}
