// Writes what players might send, honest or not, into the folder sent/. It runs inside a copy of the demo.
import { playBack, playtest } from '../../../tools/headless/playtest.ts';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { writeCode } from '../../../src/systems/app/codes';
import { readTape, writeTape } from '../../../src/systems/engine/replay/tape';

const LEVEL = '1-first-steps';
const HOSTILE = '<img src=x onerror=alert(1)>"\u001b[2J';

function write(name, content) {
  mkdirSync(`sent/${name}`.replace(/\/[^/]*$/, ''), { recursive: true });
  writeFileSync(
    `sent/${name}`,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
}

const code = (replay, crash?) => writeCode({ attempts: [{ replay, crash }] });
const unchecked = (replay) => ({
  ...replay,
  checksums: replay.checksums.map(() => ''),
  last: { ...replay.last, checksum: '' },
});
const withInput = (replay, input) => ({
  ...replay,
  input: writeTape([...readTape(replay.input), input].sort((a, b) => a.tick - b.tick)),
});

async function record(level, start, script) {
  const test = await playtest(level, start);
  try {
    script(test);
  } catch (error) {
    if (!error.message.startsWith('planted')) throw error;
  }
  return test.scene.replay.recording();
}

export async function writeAll() {
  const { scene } = await playBack(JSON.parse(readFileSync('win.json', 'utf8')));
  const win = scene.replay.recording();
  writeFileSync('facts.json', JSON.stringify({ winMs: scene.elapsedMs, score: scene.score }));

  // Ann sends her playtest twice. The second time, her last attempt is longer and another follows it.
  const test = await playtest(LEVEL, { seed: 'ann' });
  const short = test.hold('right', 20).scene.replay.recording();
  const long = test.wait(400).hold('down', 20).scene.replay.recording();
  const ann = (...replays) =>
    writeCode({ sitting: 'ann', attempts: replays.map((replay) => ({ replay })) });
  const page = [ann(short), ann(long, win), code(win), code(short).slice(0, -30)]
    .map((text) => `<p>Fun! ${text.replace(/.{60}/g, '$&<br>\r\n')}</p>`)
    .join('\r\n');
  write('honest/comments.html', Buffer.from(`\uFEFF${page}`, 'utf16le'));
  write('honest/deeper/win.replay.json', `\uFEFF${JSON.stringify(win, null, 2)}`);

  const death = await record('2-slow-down', { seed: 'death' }, (run) => run.wait(100));
  write('honest/death.txt', code(death));
  for (const seed of ['a', 'b'])
    write(
      `honest/crash-${seed}.txt`,
      code(
        await record('3-return-to-sender', { seed }, (run) => run.wait(5).hold('up', 9)),
        `Error: planted ${seed}`,
      ),
    );
  write(
    'honest/browser.txt',
    code(await record('4-heavy-lifting', { seed: 'c' }, (run) => run.wait(9)), HOSTILE),
  );

  write('honest/hud.json', await record('4-heavy-lifting', { seed: 'hud' }, (run) => run.wait(9)));

  const cheats = {
    rate: { ...win, rate: 61 },
    data: { ...win, data: { level: LEVEL, bonus: 500 } },
    field: { ...win, observed: { ...win.observed, 'Game fields': [[0, 0, '{"bonus":"500"}']] } },
    registry: { ...win, registry: { bonus: 500 } },
    order: withInput(win, { tick: 3, kind: ['order', 'Game', 'slomo', { value: 4 }], values: [] }),
    stick: withInput(win, { tick: 3, kind: ['action', 'rotate', 'strength'], values: [900] }),
    harmless: { ...win, registry: { hat: 'red' }, outcome: 'lost' },
    offered: { ...win, data: { level: LEVEL, bonus: 1 } },
  };
  for (const [name, replay] of Object.entries(cheats))
    write(`cheats/${name}.txt`, code(unchecked({ ...replay, seed: name })));
  write('cheats/claim.json', { ...short, outcome: 'won' });

  write('bad/old.json', {
    ...win,
    build: `0.9 ${HOSTILE}`,
    last: { ...win.last, checksum: 'other' },
  });
  write('bad/foreign.json', { ...win, game: 'another' });
  write('bad/cut.json', JSON.stringify(win).slice(0, 300));
  write('bad/noise.png', Buffer.from([137, 80, 78, 71, 0, 1, 2]));
  write('bad/hang.txt', code({ ...short, data: { level: LEVEL, hang: true } }));
  write('bad/memory.txt', code({ ...short, data: { level: LEVEL, hog: true } }));
}
