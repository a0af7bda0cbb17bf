import { bootGame, playBack } from './playtest.ts';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isLeaving, runOf, type RunDriver } from '../../src/systems/engine/loop/index.ts';
import {
  CHANGED_OUTSIDE,
  decodeReplay,
  hostOf,
  readTape,
  refuseOversized,
  sessionOfScene,
  type Replay,
  type Session,
} from '../../src/systems/engine/replay/index.ts';
import { gameOptions } from '../../src/systems/services/settings/index.ts';
import { tuningFile } from '../../src/systems/services/tuning/index.ts';
import { describeCrash } from '../faults.ts';
import { writeWhole } from '../output.ts';

const UNKNOWN_END =
  '\n  A replay from 0.1.0 does not say how it ended. If this one was a win, record it again.';

/**
 * Reads a replay file for `playBack`. It throws an error that names the file if that is no replay
 * of this game.
 */
export function readReplay(path: string): Replay {
  refuseOversized(path, statSync(path).size);
  const text = new TextDecoder().decode(readFileSync(path));
  return decodeReplay(path, text, gameOptions.GAME_ID, gameOptions.FORMER_GAME_ID);
}

/** The replays in a folder, or the file itself. */
export function replayFiles(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => name.endsWith('.json'));
  return names.map((name) => join(path, name));
}

/** Prints a line for each replay, and returns whether all held. `accept` rewrites those that did not. */
export async function checkFiles(paths: string[], accept: boolean): Promise<boolean> {
  // npm runs a script in the project's folder, wherever it was typed.
  const files = paths.flatMap((path) => replayFiles(resolve(process.env.INIT_CWD ?? '', path)));
  let held = 0;
  for (const file of files) {
    try {
      console.log(await checkFile(file, accept));
      held++;
    } catch (error) {
      const message = describeCrash(error);
      console.log(`FAILED  ${message.includes(file) ? message : `${file}: ${message}`}`);
    }
  }
  console.log(`${held} of ${files.length} replays end as recorded.`);
  return files.length > 0 && held === files.length;
}

async function checkFile(file: string, accept: boolean): Promise<string> {
  const replay = readReplay(file);
  const { scene, divergence } = await playBack(replay);
  const session = sessionOfScene(scene)!;
  const outcome = gameOptions.outcomeOf(scene);
  const summary = [`${session.played!.tick} ticks`, outcome].filter(Boolean).join(', ');
  const warnings = [...session.transcript.warnings].map((warning) => `\n  ${warning}`).join('');
  if (!divergence) {
    await showLastMoment(runOf(scene));
    return `ok  ${file}: ${summary}${warnings}`;
  }
  const refusal = accept && whyNotAccept(replay, session, outcome);
  if (!accept || refusal)
    throw new Error(
      `${divergence} (${summary})${refusal || ''}${suspectTuning(replay)}${warnings || suspectPlainScene(replay)}`,
    );
  // Only the checksums are new, so input that the game has stopped reading stays in the file.
  const { checksums, last } = session.played!.checksum;
  const { levelHash, tuning: numbers } = session.transcript.recording();
  const tuning = replay.version === 1 ? undefined : numbers; // that format has no place for them
  const data = hostOf(scene.game).dataOf(replay); // the new hash could not find a level by its old name
  writeWhole(file, JSON.stringify({ ...replay, data, levelHash, tuning, checksums, last }));
  const doubt = replay.version === 1 && outcome && outcome !== 'won' ? UNKNOWN_END : '';
  return `accepted  ${file}: ${summary}${warnings}${doubt}`;
}

/** A release records no tunable numbers, so its replay cannot say which of them has changed. */
function suspectTuning(replay: Replay): string {
  const names = Object.keys(tuningFile);
  if (names.length === 0 || 'tuning' in replay) return '';
  return `\n  The replay does not say which numbers it was played with. tuning.json sets ${names.join(', ')}.`;
}

/** A release does not watch what happens to a paused run, but its replay shows who resumed it. */
function suspectPlainScene(replay: Replay): string {
  const inputs = replay.version === 1 ? [] : readTape(replay.input);
  const orders = inputs.filter(({ kind }) => kind[0] === 'order');
  const resume = orders.find(
    ({ tick, kind }) =>
      kind[2] === 'resume' &&
      !orders.some((other) => other.tick === tick && other.kind[2] === 'pause'),
  );
  if (!resume) return '';
  return `\n  A plain scene resumed ${resume.kind[1]} at tick ${resume.tick}. ${CHANGED_OUTSIDE} If it did, make it a FixedStepScene.`;
}

function whyNotAccept(replay: Replay, { played }: Session, outcome?: string): string | undefined {
  if (played!.tick < replay.ticks) {
    return ` Not accepted: it now ends before tick ${replay.ticks}, which would drop input. Record it again.`;
  }
  // Version 1 does not say how it ended. It was saved after a win or in mid-run, and a loss restarts.
  if (replay.version === 1)
    return outcome === 'lost' ? ' Not accepted: it is now lost. Record it again.' : undefined;
  if (outcome !== replay.outcome)
    return ` Not accepted: it should end "${replay.outcome}". Record it again.`;
}

/** A run that was saved at a crash may have crashed in a draw, or in a plain scene such as a HUD. */
export async function showLastMoment(run: RunDriver): Promise<void> {
  const display = await bootGame();
  for (const driver of run.drivers)
    for (const alpha of [0, 0.25, 0.75, 0.99]) driver.draw(undefined, alpha);
  // A stranger's run is held at its end.
  const isHeld = run.holding.size > 0 && !isLeaving(run.scene);
  if (!run.canTick && !isHeld) return;
  run.held = true;
  await display.settle();
  display.frame();
}
