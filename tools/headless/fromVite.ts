// What a playtest needs of the game, and only Vite can give it.
import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { ASSETS_MODULE, ENTRY } from '../project.ts';
import type { Collected } from '../vite/playtestAssets.ts';

/** Runs the game's src/main.ts. */
export const importEntry = (): Promise<unknown> => import(/* @vite-ignore */ ENTRY);

/** The game's assets as they are now. Vite would answer a name that it has seen from its memory. */
export async function fetchAssets(): Promise<Collected> {
  const { file, fault } = await import(/* @vite-ignore */ ASSETS_MODULE + randomUUID());
  // The fault is in a file, not in this code, so a stack would only bury the message.
  if (fault) throw Object.assign(new Error(fault), { stack: '' });
  const collected = deserialize(readFileSync(file));
  rmSync(file);
  return collected;
}
