import type { FixedStepScene } from '../../src/systems/engine/loop/index.ts';
import { BOX, talks, type DialogueScene } from '../../src/systems/kit/dialogue/index.ts';
import { pluginsOf } from '../../src/systems/services/plugins/index.ts';
import type { Playtest } from './script.ts';

const MOST_LINES = 1000;

/** Presses what a player would, so it is all in the replay. */
export function converse(test: Playtest<FixedStepScene>, choices: string[]): string[] {
  const { run } = test.scene.loop;
  if (!talks.has(run)) throw new Error('Nobody is talking: the dialogue box is not open.');
  const box = test.scene.scene.get<DialogueScene>(BOX);
  const named = (action: string): string => pluginsOf(box).controls.find(action, 'menu');
  const left = [...choices];
  const heard: string[] = [];
  let last: unknown;
  while (talks.has(run) && !test.isOver) {
    const { line, menu } = box;
    const said = line.speaker ? `${line.speaker}: ${line.text}` : line.text;
    if (line !== last && !line.isOld && heard.push(said) > MOST_LINES) {
      throw new Error(`The conversation has not ended after ${MOST_LINES} lines, at "${said}".`);
    }
    last = line;
    if (!run.running) throw new Error('The dialogue box lies under another screen.');
    if (menu) {
      const wanted = line.choices!.indexOf(left[0]);
      if (wanted < 0) {
        const given = left.length > 0 ? `"${left[0]}" is not on offer` : 'A choice is needed';
        throw new Error(`${given} after "${said}". There are: ${line.choices!.join(' | ')}.`);
      }
      left.shift();
      for (let n = menu.selected; n < wanted; n++)
        test
          .set([named('menuDown')], [])
          .pass(1)
          .wait(1);
    }
    test.wait(1);
    if (box.menu === menu)
      test
        .set([named('confirm')], [])
        .pass(1)
        .set([], []);
  }
  if (left.length > 0) throw new Error(`The conversation ended before the choice "${left[0]}".`);
  return heard;
}
