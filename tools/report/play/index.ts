// The part of the report that runs inside the game, in a process of its own.
import { bootGame } from '../../headless/playtest.ts';
import { gameOptions } from '../../../src/systems/services/settings/index.ts';
import type { Jobs } from '../findings.ts';
import { readRun } from '../folder.ts';
import { examine } from './examine.ts';
import { listLevels } from './levels.ts';
import { openFile } from './open.ts';
import { paint } from './paint.ts';
import { Stage, type Pulse } from './Stage.ts';

export async function prepareJobs(pulse: Pulse): Promise<Jobs> {
  const stage = new Stage(await bootGame(), pulse);
  return {
    about: async () => ({ title: gameOptions.TITLE, levels: listLevels(stage.game) }),
    open: (path, name) => openFile(path, name, () => stage.breathe()),
    play: ({ id, reportedCrash }) => examine(stage, readRun(id), reportedCrash !== undefined),
    paint: (id, tick, frame) => paint(stage, readRun(id), tick, frame),
  };
}
