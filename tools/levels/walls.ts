import type { Plan, Values } from '../../src/systems/kit/levels/index.ts';
import { forEachCell, GID } from './cells.ts';
import type { Draft } from './draft.ts';
import { ofType } from './layers.ts';
import { isTicked } from './properties.ts';

/** Names that can only be meant to make walls, and names that may be. */
const SURELY = /^(is|has)?[ _-]?(colli[ds]|solid)[a-z]{0,4}$/i;
const MAYBE = /col+i[ds]|solid|wall|block|obstac|impass|barrier/i;

const ticked = (values: Values): string[] =>
  Object.keys(values).filter((it) => isTicked(values[it]));

const isOneWay = ({ type = '', properties }: { type?: string; properties: Values }): boolean =>
  [type, ...ticked(properties)].some((it) => /^one[-_ ]?way$/i.test(it));

/** Warns when a level stops nothing, or less than its maker seems to think. */
export function checkWalls({ files, map, layers, tilesets, wallsAdvice }: Draft, plan: Plan): void {
  const solidTiles = new Set(plan.solidTiles);
  if (map.orientation !== 'orthogonal') {
    if (!plan.solidTiles.some((gid) => tilesets.used.has(gid))) return;
    const cause = `its solid tiles stop nothing, because it is ${map.orientation}`;
    return files.warn(files.at(), cause, 'Arcade collision needs an orthogonal map');
  }

  // A layer that says it is not solid counts as an answer too.
  let answered = false;
  const clues: { name: string; what: string }[] = [];
  const note = (kind: string, names: string[], where: string): void => {
    for (const name of names) clues.push({ name, what: `the ${kind} "${name}"${where}` });
  };
  ofType(layers, 'tilelayer').forEach(({ layer, solid }, index) => {
    answered ||= solid !== undefined || isOneWay(plan.tileLayers[index]);
    if ((plan.tileLayers[index].solid ?? solid) !== undefined) return;
    const gids = new Set<number>();
    forEachCell(layer, (cell) => {
      gids.add(cell & GID);
    });
    for (const gid of gids) {
      const tile = plan.tiles[gid];
      answered ||= solidTiles.has(gid) || Boolean(tile && isOneWay(tile));
      if (!tile || solidTiles.has(gid) || tile.solid === false) continue;
      const where = ` in tileset "${tilesets.used.get(gid)!.set.name}"`;
      note('property', ticked(tile.properties), where);
      note('class', [tile.type], where);
    }
    note('property', ticked(plan.tileLayers[index].properties), ` of layer "${layer.name}"`);
  });

  const sure = clues.find(({ name, what }) => SURELY.test(name) && what.startsWith('the property'));
  if (sure) {
    const cause = `${answered ? '' : 'nothing in it is solid: '}${sure.what} makes no walls`;
    files.warn(files.at(), cause, 'Rename it to "solid"');
  } else if (!answered && tilesets.used.size > 0) {
    for (const { layer } of layers) note('layer', [layer.name], '');
    const clue = clues.find(({ name }) => MAYBE.test(name));
    const cause = `nothing in it is solid${clue ? `, though ${clue.what} looks meant to be` : ''}`;
    files.warn(files.at(), cause, wallsAdvice);
  }
}
