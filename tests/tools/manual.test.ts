// The checks of the manual fail where they should. CI runs them on the real pages as `npm run manual`.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';

mkdirSync('release', { recursive: true });
const folder = mkdtempSync('release/pages-');
afterAll(() => rmSync(folder, { recursive: true }));

/** In a page, ''' stands for a fence, and each line that should have a fault ends in BAD. */
function check(pages) {
  const paths = Object.keys(pages).map((name) => `${folder}/${name}`);
  const expected = Object.values(pages).flatMap((text, page) => {
    writeFileSync(paths[page], text.replaceAll("'''", '```').replaceAll(' BAD', ''));
    return text
      .split('\n')
      .flatMap((line, n) => (line.endsWith(' BAD') ? `${paths[page]}:${n + 1}` : []));
  });
  const { status, stderr } = spawnSync('npm', ['run', '-s', 'manual', '--', ...paths], {
    encoding: 'utf8',
  });
  expect(stderr.match(/^\S+:\d+(?=: )/gm) ?? [], stderr).toEqual(expected);
  expect(status).toBe(expected.length > 0 ? 1 : 0);
}

test('a link to no file or no anchor is named by its line', () => {
  check({
    'links.md': `# The \`this.loop\` field

[Here](#the-thisloop-field), [there](../../docs/loop.md), and [the web](https://example.com/none).
[A member](../../docs/reference/tickstart.md#menuitem-label), and \`[code](none.md)\`.
[No page](none.md) BAD
[No anchor](../../docs/loop.md#none) BAD
[A capital](../../docs/Loop.md) BAD
![No picture](none.png) BAD

| A table |
| - |
| [Nothing here](#none) | BAD

<img src="none.gif"> BAD
`,
  });
});

test('a page with no fault passes', () => {
  check({ 'good.md': '# Good\n\n[Here](#good)\n' });
});

test('an example that does not compile is named by its line', () => {
  check({
    'a.md': `
'''ts blank
import { METER } from '../config';
import { none } from 'tickstart'; BAD

export const size: string = METER; BAD
shake(); BAD
'''

'''ts blank in GameScene with images/guard.png
new Entity(this, this.player, 'guard', METER);
new Entity(this, this.player, 'gem', 1); BAD
this.actions.held('jump');
this.actions.held('fly'); BAD
this.scene.launch('Shop'); BAD
this.loop.run.drivers; BAD
'''

'''diff blank src/config.ts
 export const ACTIONS = {
+  jump: { label: 'Jump', keyboard: ['Space'], gamepad: ['A'] },
+  duck: { label: none, keyboard: ['KeyC'], gamepad: ['B'] }, BAD
'''

'''diff blank src/config.ts BAD
-export const NONE = 1;
'''

'''ts blank extends Entity
update(): void {
  this.scene.lose();
  this.scene.none(); BAD
}
'''

'''ts blank in createGame
theme: { color: { accent: 0xff00ff } },
them: {}, BAD
'''

'''ts blank in ACTIONS
fire: { label: 'Fire', keyboard: ['Spice'], gamepad: [] }, BAD
'''

'''ts blank in playtest
declare const door: LevelObject;

run.walkTo(door).hold('jump', 1);
run.hold('jump'); BAD
'''

'''ts blank in None BAD
t('Play');
'''
`,
    'b.md': `
What another page has added is not here.

'''ts blank in GameScene
image('guard'); BAD
this.actions.held('jump'); BAD
'''

'''ts blank
const = 1; BAD
'''
`,
  });
});

test('no example can opt out', () => {
  check({
    'out.md': `
'''js BAD
none();
'''

''' BAD
none();
'''

'''ts skip BAD
none();
'''

'''ts BAD
// @ts-nocheck
'''

'''diff BAD
+none();
'''

    none(); BAD
`,
  });
});
