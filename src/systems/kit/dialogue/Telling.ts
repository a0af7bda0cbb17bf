import type { FixedStepScene, Run } from '../../engine/loop';
import type { Conversation, Line } from './conversation';
import { isFlag, splitSpeaker, wordsOfChoice, type CompiledStory } from './format';
import { InkStory } from './InkStory';
import type { Keeper } from './keeper';
import { recall, remember } from './memory';
import { SharedFlags } from './SharedFlags';
import { translateLine } from './translate';

type Table = Record<string, unknown>;

/** What a story can reach of the game, ahead of the journey and the scene's own methods. */
export interface Ties {
  /**
   * An object whose fields the story reads and sets, each as its `VAR` of the same name. A `VAR`
   * that has no field here goes to `journey.data` if that has one, and else to `journey.flags`.
   */
  flags?: object;
  /**
   * A function for each of the story's `EXTERNAL`s, by name. One that is not here is looked for
   * among the scene's methods. It may return a number, text or a boolean, and it is given an item
   * of a `LIST` as that item's name.
   */
  functions?: Record<string, (...values: never[]) => unknown>;
}

/** In a game with no journey, stories are remembered for the run. */
const keepers = new WeakMap<Run, Keeper>();

/** One conversation of an ink story. */
export class Telling implements Conversation {
  looseTags: string[] = [];
  private readonly ink: InkStory;
  private readonly keeper: Keeper;
  private readonly flags: SharedFlags;
  private said: Line = { text: '' };
  private hasBegun = false;

  constructor(
    private readonly scene: FixedStepScene,
    story: CompiledStory,
    private readonly start: string,
    private readonly ties: Ties,
  ) {
    const { run } = scene.loop;
    if (!keepers.has(run)) keepers.set(run, { flags: {}, stories: {} });
    this.keeper = (run.scene as { journey?: Keeper }).journey ?? keepers.get(run)!;
    this.ink = new InkStory(story);
    this.flags = new SharedFlags(this.ink, this.keeper, ties.flags);
    for (const name of story.functions) this.bind(name);
  }

  next(choice?: number): boolean {
    const { ink } = this;
    if (!this.hasBegun) this.begin();
    this.flags.take();
    if (choice !== undefined) ink.ChooseChoiceIndex(choice);
    const tags: string[] = [];
    let text = '';
    ink.steps = 0;
    while (!text && ink.canContinue) {
      text = ink.Continue()!.trim();
      tags.push(...ink.currentTags!);
    }
    this.tellGame();

    const choices = ink.currentChoices.map((it) => wordsOfChoice(it.text));
    const choiceTags = ink.currentChoices.map((it) => it.tags ?? []);
    const said = text ? { ...splitSpeaker(text, tags.length > 0), tags } : this.said;
    const portrait = portraitIn(tags) ?? said.portrait;
    this.said = { ...said, portrait, choices, choiceTags, ...(!text && { isOld: true }) };
    this.looseTags = text ? [] : tags;
    return Boolean(text) || choices.length > 0;
  }

  line(): Line {
    const { text, speaker = '', choices = [], portrait } = this.said;
    const translate = (text: string): string => translateLine(text, this.ink.compiled.templates);
    const own = `portraits/${speaker.toLowerCase().replace(/\s/g, '-')}`;
    return {
      ...this.said,
      text: translate(text),
      speaker: translate(speaker),
      choices: choices.map(translate),
      portrait: portrait ?? (this.scene.textures.exists(own) ? own : undefined),
    };
  }

  /** Not before its turn, since a conversation ahead of it may be of the same story. */
  private begin(): void {
    const { ink, start } = this;
    this.hasBegun = true;
    ink.state.storySeed = this.scene.loop.rng.between(1, 1e6);
    recall(ink, this.keeper);
    this.flags.begin();
    if (start) ink.ChoosePathString(start);
  }

  private bind(name: string): void {
    const { ink, scene, ties } = this;
    const owner = [ties.functions, scene].find((it) => typeof (it as Table)?.[name] === 'function');
    if (!owner && ink.HasFunction(name)) return;
    ink.bind(name, (...values) => {
      if (!owner) {
        throw ink.fault(`${name} is neither in talk's functions nor a method of the scene.`);
      }
      this.tellGame(); // the function may read the flags, or save the game
      // A list or a divert arrives as ink would print it, which is by name.
      const plain = values.map((value) => (isFlag(value) ? value : `${value}`));
      const result: unknown = Reflect.get(owner, name).apply(owner, plain);
      this.flags.take();
      return isFlag(result) ? result : undefined;
    });
  }

  private tellGame(): void {
    this.flags.give();
    remember(this.ink, this.keeper);
  }
}

function portraitIn(tags: string[]): string | undefined {
  return tags
    .map((tag) => /^portrait\s*:(.*)/.exec(tag)?.[1].trim())
    .find((it) => it !== undefined);
}
