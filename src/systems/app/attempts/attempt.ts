import type { Recording, Session } from '../../engine/replay';

/** One run, as it is given to someone else. */
export interface Attempt {
  replay: Recording;
  /** What the game threw, if this run ended so. */
  crash?: string;
}

/** A run's recording, with only those fields of the stores and the registry that play has used. */
export function recordingToShare({ transcript, uses }: Session): Recording {
  const replay = transcript.recording();
  for (const [store, fields] of uses.stores) {
    for (const change of replay.observed[store] ?? []) {
      const { version, data } = JSON.parse(change[2]);
      change[2] = JSON.stringify({ version, data: only(data, fields) });
    }
  }
  const withheld = Object.keys(replay.registry).filter((name) => !uses.registry.has(name));
  if (withheld.length === 0) return replay;
  return { ...replay, registry: only(replay.registry, uses.registry), withheld };
}

function only(values: object, names: Set<string>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => names.has(name)));
}
