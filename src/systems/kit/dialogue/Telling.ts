import type { FixedStepScene, Run } from '../../engine/loop';
import type { Conversation, Line } from './conversation';
import { splitSpeaker, type CompiledStory } from './format';
import { InkStory } from './InkStory';
import { recall, remember } from './memory';
import { translateLine } from './translate';

type Flag = boolean | number | string;
type Table = Record<string, unknown>;

/** What a story can reach of the game, ahead of the journey and the scene's own methods. */
export interface Ties {
  /** A field is one value with the story's VAR of that name. */
  flags?: object;
  /** For the story's EXTERNALs. */
  functions?: Record<string, (...values: never[]) => unknown>;
}

/** As much of a journey as a story needs. */
interface Keeper {
  data?: object;
  flags: Table;
  stories: Record<string, string>;
}

/** In a game with no journey, stories are remembered for the run. */
const keepers = new WeakMap<Run, Keeper>();

const isFlag = (value: unknown): value is Flag => /^(boolean|number|string)$/.test(typeof value);

/** One conversation of an ink story. */
export class Telling implements Conversation {
  private readonly ink: InkStory;
  private readonly keeper: Keeper;
  /** Each flag as the story and the game last agreed on it. */
  private readonly agreed = new Map<string, Flag>();
  private said: Line = { text: '' };
  private hasBegun = false;

  constructor(
    private readonly scene: FixedStepScene,
    private readonly story: CompiledStory,
    private readonly start: string,
    private readonly ties: Ties,
  ) {
    const { run } = scene.loop;
    if (!keepers.has(run)) keepers.set(run, { flags: {}, stories: {} });
    this.keeper = (run.scene as { journey?: Keeper }).journey ?? keepers.get(run)!;
    this.ink = new InkStory(story);
    for (const name of story.functions) this.bind(name);
  }

  next(choice?: number): boolean {
    const { ink } = this;
    if (!this.hasBegun) this.begin();
    this.takeFlags();
    if (choice !== undefined) ink.ChooseChoiceIndex(choice);
    const tags: string[] = [];
    let text = '';
    ink.steps = 0;
    while (!text && ink.canContinue) {
      text = ink.Continue()!.trim();
      tags.push(...ink.currentTags!);
    }
    this.giveFlags();

    const choices = ink.currentChoices.map(({ text }) => splitSpeaker(text).text);
    if (text) this.said = { ...splitSpeaker(text), tags, choices };
    else this.said = { ...this.said, choices, isOld: true };
    return Boolean(text) || choices.length > 0;
  }

  line(): Line {
    const { text, speaker = '', choices = [], tags = [] } = this.said;
    const translate = (text: string): string => translateLine(text, this.story.templates);
    const tagged = tags.find((tag) => tag.startsWith('portrait:'))?.replace('portrait:', '');
    const own = `portraits/${speaker.toLowerCase().replaceAll(' ', '-')}`;
    return {
      ...this.said,
      text: translate(text),
      speaker: translate(speaker),
      choices: choices.map(translate),
      portrait: tagged?.trim() ?? (this.scene.textures.exists(own) ? own : undefined),
    };
  }

  /** Not before its turn, since a conversation ahead of it may be of the same story. */
  private begin(): void {
    const { ink, story, start } = this;
    this.hasBegun = true;
    ink.state.storySeed = this.scene.loop.rng.between(1, 1e6);
    recall(ink, story, this.keeper.stories[story.name]);
    if (start) ink.ChoosePathString(start);
  }

  private bind(name: string): void {
    const { ink, scene, ties } = this;
    const owner = [ties.functions, scene].find((it) => typeof (it as Table)?.[name] === 'function');
    if (!owner && ink.HasFunction(name)) return;
    ink.BindExternalFunction(name, (...values: unknown[]) => {
      if (!owner) {
        throw this.ink.fault(`${name} is neither in talk's functions nor a method of the scene.`);
      }
      this.giveFlags(); // the function may read them, or save the game
      const result: unknown = Reflect.get(owner, name).apply(owner, values);
      this.takeFlags();
      return isFlag(result) ? result : undefined;
    });
  }

  private homeOf(name: string): Table {
    const { data, flags } = this.keeper;
    return ([this.ties.flags, data].find((home) => home && name in home) as Table) ?? flags;
  }

  private takeFlags(): void {
    const { variablesState } = this.ink;
    for (const name of this.story.variables) {
      const [own, games] = [variablesState.$(name), this.homeOf(name)[name]];
      const value = games ?? own;
      if (isFlag(value)) this.agreed.set(name, value);
      else if (value !== own) {
        throw this.ink.fault(`The game's ${name} is no number, text or boolean. Rename the VAR.`);
      }
      if (value !== own) variablesState.$(name, value as Flag);
    }
  }

  private giveFlags(): void {
    const { ink, story, keeper } = this;
    for (const [name, before] of this.agreed) {
      const now = ink.variablesState.$(name);
      if (now !== before && isFlag(now)) this.homeOf(name)[name] = now;
    }
    keeper.stories[story.name] = remember(ink, story, keeper.stories[story.name]);
  }
}
