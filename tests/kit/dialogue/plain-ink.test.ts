// Plain inkjs, playing what it has just compiled, says what a story means.
import fc from 'fast-check';
import { Compiler, CompilerOptions } from 'inkjs/full';
import { expect, test, vi } from 'vitest';
import { Telling } from '../../../src/systems/kit/dialogue/Telling';
import { Catalog } from '../../../tools/assets/catalog.ts';
import { project } from '../../tools/assets/project.ts';
import { anyStory, KNOTS, VARIABLES } from './anyStory';

const STORIES = 80;
const SEED = 7;
const MOST_HEARD = 2000;

/** `give` changes what `has` and `count` answer, so a call that is out of turn, or made twice, shows. */
function newGame() {
  const given = [];
  const functions = {
    has: (item) => given.includes(`${item}`),
    count: () => given.length,
    give: (item) => void given.push(`${item}`),
    echo: (value) => `${value}`,
  };
  return { given, functions };
}

/**
 * In plain ink, a function with effects may either run twice or break glue. So the control's `give`
 * keeps its list in a variable of the story's, which ink winds back with the rest.
 */
function playPlain(source, visits) {
  const options = new CompilerOptions(null, [], true, () => {});
  const story = new Compiler(`VAR given = ""\n${source}`, options).Compile();
  const given = () => story.variablesState.$('given').split('|').slice(1);
  const functions = {
    ...newGame().functions,
    has: (item) => given().includes(`${item}`),
    count: () => given().length,
    give: (item) => story.variablesState.$('given', `${story.variablesState.$('given')}|${item}`),
  };
  for (const [name, call] of Object.entries(functions)) {
    story.BindExternalFunction(name, call, true);
  }
  story.state.storySeed = SEED;
  story.onError = (message) => expect(message).toMatch(/ran out of content|'->->'/);

  return visits.map(({ knot, picks }) => {
    const heard = [];
    story.ChoosePathString(knot);
    for (let turn = 0; ; turn++) {
      while (story.canContinue) {
        const text = story.Continue().trim();
        heard.push(...story.currentTags.map((tag) => `# ${tag}`), ...(text ? [text] : []));
      }
      const choices = story.currentChoices.map(({ text, tags }) => [text, ...tags]);
      if (choices.length === 0) break;
      heard.push(choices);
      story.ChooseChoiceIndex(picks[turn % picks.length] % choices.length);
    }
    const values = VARIABLES.map((name) => [name, story.variablesState.$(name)]);
    return { heard, given: given(), flags: Object.fromEntries(values) };
  });
}

/** Each visit is a conversation of its own, and the journey goes through JSON in between. */
function playOurs(story, visits) {
  const { given, functions } = newGame();
  let journey = { flags: {}, stories: {} };
  return visits.map(({ knot, picks }) => {
    journey = JSON.parse(JSON.stringify(journey));
    const loop = { run: { scene: { journey } }, rng: { between: () => SEED } };
    const scene = { loop, textures: { exists: () => false } };
    const telling = new Telling(scene, story, knot, { functions });
    const heard = [];
    for (let turn = 0, pick, goesOn = true; goesOn && heard.length < MOST_HEARD;) {
      goesOn = telling.next(pick);
      const { text, speaker, tags, choices, choiceTags, isOld } = telling.line();
      heard.push(...(isOld ? telling.looseTags : tags).map((tag) => `# ${tag}`));
      if (!isOld) heard.push(speaker ? `${speaker}: ${text}`.trim() : text);
      if (choices.length > 0) heard.push(choices.map((words, i) => [words, ...choiceTags[i]]));
      pick = choices.length > 0 ? picks[turn++ % picks.length] % choices.length : undefined;
    }
    return {
      heard,
      given: [...given],
      flags: Object.fromEntries(VARIABLES.map((name) => [name, journey.flags[name]])),
    };
  });
}

test('a story gives the lines, choices, tags and variables that plain ink does', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {}); // of tunnels that run out
  const { root, save } = project({});
  const picks = fc.array(fc.nat(5), { minLength: 1, maxLength: 4 });
  const visit = fc.record({ knot: fc.constantFrom(...KNOTS), picks });
  const visits = fc.array(visit, { minLength: 2, maxLength: 4 });
  const isSame = async (source, visits) => {
    save('stories/tale.ink', source);
    const { fault, files } = await Catalog.scan(root);
    expect(fault).toBeUndefined();
    const story = JSON.parse(files.get('assets/stories/tale.ink.story.json'));
    expect(playOurs(story, visits)).toEqual(playPlain(source, visits));
  };
  await fc.assert(fc.asyncProperty(anyStory, visits, isSame), { seed: 1, numRuns: STORIES });
});
