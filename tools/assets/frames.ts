import { posix } from 'node:path';
import { giveKeys, groupBy, naturalOrder, pathKey, type Named } from './names.ts';

/** Splits 'hero_run_0', 'Run (1)' or '7'. The number is NaN if there is none. */
export function splitNumber(name: string): { prefix: string; number: number } {
  const match = /[\s_.-]*(?:\((\d+)\)|(\d+))$/.exec(name);
  return { prefix: name.slice(0, match?.index), number: Number(match?.[1] ?? match?.[2]) };
}

/** The animations that numbered images make, each with its images' keys in order. */
export function findSequences(images: Named[]): (Named & { frames: string[] })[] {
  const numbered = images
    .map((image) => ({ ...image, ...splitNumber(image.stem) }))
    .filter(({ number, stem, keys }) => number >= 0 && keys[0] && !/\d[x×]\d+$/.test(stem))
    .sort((a, b) => a.number - b.number || naturalOrder(a.stem, b.stem));
  const sequences = [...groupBy(numbered, ({ prefix }) => prefix)]
    .filter(([prefix, frames]) => frames.length > 1 && pathKey(prefix))
    .map(([stem, frames]) => ({
      address: frames[0].address,
      stem,
      keys: [] as string[],
      frames: frames.map(({ keys }) => keys[0]),
    }));

  const isFolder = ({ stem }: Named): boolean => stem.endsWith('/');
  giveKeys(sequences.filter((sequence) => !isFolder(sequence)));
  const folders = sequences.filter(isFolder);
  for (const folder of folders) folder.keys = [posix.join(pathKey(folder.stem), '.')];
  return [...folders, ...sequences.filter((sequence) => !isFolder(sequence))];
}
