import Phaser from 'phaser';
import { LATEST_FORMAT } from '../features';
import { RunDriver } from '../loop';
import { Checksum } from './Checksum';
import { FORMAT, type Input, type Recording } from './format';
import { hostOf } from './host';
import { changedVariables, KEPT_OUTSIDE } from './rules';
import type { Session } from './Session';
import { copyData, copyRegistry } from './start';
import { writeTape } from './tape';
import { recordedTuning } from './tuning';

type Start = Pick<Recording, 'scene' | 'data' | 'seed' | 'rate' | 'registry' | 'beside' | 'time'>;

/** What is written down of a run as it goes, and the replay that is made of that. */
export class Transcript {
  readonly start: Start;
  readonly checksum = new Checksum(LATEST_FORMAT);
  /** Rules that the run has been seen to break. */
  readonly warnings = new Set<string>();
  /** The version of the first level. */
  levelHash?: string;
  /** The version of each level that it has entered, by name. */
  readonly levels = new Map<string, string>();
  /** The tick at which the run ended. Scenes that it has launched may tick on after that. */
  endedAt?: number;

  private startsNoted = 0;
  private readonly inputs: Input[] = [];
  private readonly changedVariables = import.meta.env?.DEV ? changedVariables() : [];

  constructor(
    private readonly session: Session,
    data: unknown,
    recorded?: Recording,
  ) {
    const { first, time, features } = session.run;
    const { game, settings } = first.scene.sys;
    const lose = (where: string) => (name: string) =>
      this.warnings.add(
        `"${name}" in ${where} is not plain data, so a replay lacks it. ${KEPT_OUTSIDE}`,
      );
    this.start = {
      scene: settings.key,
      data: copyData(data, lose(`the start data of ${settings.key}`)),
      seed: first.seed,
      rate: first.rate,
      time: features.unbrokenClocks ? time.start : undefined,
      registry: copyRegistry(game, lose('the registry')),
      beside: recorded?.beside ?? [],
    };
    for (const warning of recorded?.warnings ?? []) this.warnings.add(warning);
  }

  add(input: Input): void {
    const { inputs } = this;
    const [name] = input.kind;
    const channel = this.session.channels[name];
    if (channel.replaces) {
      const last = inputs.findLastIndex(({ kind }) => kind[0] === name);
      if (last >= 0 && channel.replaces(input.kind, inputs[last].kind)) inputs.splice(last, 1);
    }
    inputs.push(input);
  }

  /** Call whenever the run is not loading. */
  noteLevel(): void {
    const { scene, joined } = this.session.run;
    if (this.startsNoted === joined) return;
    this.startsNoted = joined;
    const host = hostOf(scene.sys.game);
    const [name, version] = [host.levelNameOf(scene), host.levelHashOf(scene)];
    this.levelHash ??= version ?? '';
    if (name !== undefined && version !== undefined) this.levels.set(name, version);
  }

  /** Notes the scenes that an earlier run launched, and that this one has not launched again. */
  noteScenesBeside(): void {
    this.start.beside = RunDriver.of(this.session.run.scene.sys.game)
      .filter(({ ended }) => ended)
      .flatMap(({ drivers }) => drivers.map(({ scene }) => scene.sys))
      .filter((sys) => sys.isActive())
      .map(({ settings }) => settings.key);
  }

  recording(): Recording {
    const { run, channels, unrecorded, shared, randomness, observed } = this.session;
    const { game } = run.first.scene.sys;
    const kept = [...this.changedVariables, ...unrecorded];
    const isUsed = (input: Input): boolean => {
      const [channel, ...details] = input.kind;
      return channels[channel].isUsed?.(details as never, input) ?? true;
    };
    return structuredClone({
      format: FORMAT,
      version: run.format as Recording['version'],
      game: game.registry.get('gameId') ?? '',
      phaser: Phaser.VERSION,
      ...(import.meta.env?.TICKSTART_BUILD && { build: import.meta.env.TICKSTART_BUILD }),
      ...this.start,
      levelHash: this.levelHash ?? '',
      ...(this.levels.size > 1 && { levels: [...this.levels] }),
      ...(shared.addedScenes.size > 0 && { added: [...shared.addedScenes] }),
      ticks: this.endedAt ?? run.tick,
      outcome: hostOf(game).outcomeOf(run.scene),
      warnings: [...this.warnings],
      ...(kept.length > 0 && { kept }),
      rnd: randomness.rnd,
      observed: observed.noted,
      ...(import.meta.env?.DEV && recordedTuning(run)),
      input: writeTape(this.inputs.filter(isUsed)),
      checksums: this.checksum.checksums,
      last: this.checksum.last,
    });
  }
}
