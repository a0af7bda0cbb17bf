import { expect, test } from 'vitest';
import { brokenLimits, brokenLinks } from '../../../tools/itch/rules.ts';

const MB = 1024 * 1024;
const limits = (sizes) => brokenLimits(new Map(Object.entries({ 'index.html': 0, ...sizes })));
const tiles = (count) => Object.fromEntries([...Array(count).keys()].map((n) => [`tiles/${n}`, 1]));

test('a build exactly at each limit passes', () => {
  expect(limits(tiles(999))).toEqual([]);
  expect(limits({ ['я'.repeat(120)]: 200 * MB, b: 200 * MB, '.gitkeep': 100 * MB })).toEqual([]);
});

test.each([
  [/1001 files, most in tiles\/.*1000/, tiles(1000)],
  [/^я+a: .*240 bytes/, { ['я'.repeat(120) + 'a']: 1 }],
  [/^big.ogg: .*200 MB/, { 'big.ogg': 200 * MB + 1 }],
  [/^501 MB, led by b: .*500 MB/, { a: 150 * MB, b: 200 * MB, c: 150 * MB + 1 }],
  [/^a\.\.png: .*"\.\."/, { 'a..png': 1 }],
  [/^art\/__MACOSX\/a: .*"__MACOSX\/"/, { 'art/__MACOSX/a': 1 }],
  [/^art\/.git\/HEAD: .*".git\/"/, { 'art/.git/HEAD': 1 }],
])('refuses with %s', (message, sizes) => {
  expect(limits(sizes)).toEqual([expect.stringMatching(message)]);
});

test.each(['Index.html', 'game/index.html'])('%s is no index.html', (path) => {
  expect(brokenLimits(new Map([[path, 1]]))).toEqual([expect.stringMatching(/^index.html.*root/)]);
});

function links(path, text) {
  const files = Object.entries({ 'art/hero.png': '', 'art/a b.png': '', [path]: text });
  return brokenLinks(new Map(files.map(([name, content]) => [name, Buffer.from(content)])));
}

test.each([
  ['index.html', '<img alt="" src="/art/hero.png">', 'absolute'],
  ['index.html', "<LINK\n rel=icon HREF = '/icon.png'>", 'absolute'],
  ['index.html', '<img src=/art/hero.png>', 'absolute'],
  ['index.html', '<style>a { background: url(/art/hero.png) }</style>', 'absolute'],
  ['index.html', '<img src="art/Hero.png">', 'case-sensitive'],
  ['index.html', '<img src="art/villain.png">', 'not a file'],
  ['index.html', '<img src="../art/hero.png">', 'not a file'],
  ['index.html', '<a href="art/">', 'not a file'],
  ['css/a.css', 'a{background:url( "/art/hero.png" )}', 'absolute'],
  ['index.html', '<script src="http://example.com/a.js">', 'not https'],
  ['index.html', '<link href="HTTP://example.com/css?family=A">', 'not https'],
  ['css/a.css', '@import url(http://example.com/b.css);', 'not https'],
  ['js/a.js', 'load("http://example.com/sky.png")', 'not https'],
  ['css/a.css', '@import"/b.css";', 'absolute'],
  ['css/a.css', '@import url(/b.css);', 'absolute'],
  ['css/a.css', 'a{background:url(art/hero.png)}', 'not a file'],
  ['js/a.js', 'this.load.image(`hero.a`,`/art/hero.png`)', 'absolute'],
  ['js/a.js', 'this.load.image("hero","Art/hero.PNG")', 'case-sensitive'],
  ['index.html', '<img alt="a > b" src="/art/hero.png">', 'absolute'],
  ['index.html', '<video src="art/hero.png" poster="art/gone.png">', 'not a file'],
  ['index.html', '<svg><image xlink:href="/art/hero.png"/></svg>', 'absolute'],
  ['index.html', '<template><img src="/art/hero.png"></template>', 'absolute'],
  ['index.html', '<p style=background:URL(/art/hero.png)>', 'absolute'],
  ['index.html', '<script>load("/art/hero.png")</script>', 'absolute'],
  ['css/a.css', 'a{content:"x /*";--sky:url(/art/hero.png);content:"*/"}', 'absolute'],
  ['css/a.css', 'a{background:url(/art/hero.png);zoom 1} }', 'absolute'],
  ['js/a.js', 'x = 2\n  * load("/art/hero.png")', 'absolute'],
  ['js/a.mjs', 'load("\\/art\\/hero.png?v=2")', 'absolute'],
])('%s with %s is refused as %s', (path, text, rule) => {
  expect(links(path, text)).toEqual([expect.stringMatching(new RegExp(`^${path}: ".*${rule}`))]);
});

test.each([
  ['index.html', '<img src="./art/hero.png?v=2#top"><img src="art/a%20b.png">'],
  ['index.html', '<a href="https://example.com/"><a href="//example.com"><a href="#top">'],
  ['index.html', `<link href="data:image/svg+xml,%3Csvg fill='url(%23a)'/%3E">`],
  ['index.html', '<!-- <img src="/old.png"> --><style>/* url(/old.png) */</style>'],
  ['index.html', '<title>Escape from url(/home) src="/x"</title>'],
  ['index.html', '<a href="http://example.com/a.png">'],
  ['js/a.js', '/**\n\t* load("http://example.com/a.png")\n*/\n// load("/art/hero.png")'],
  ['js/a.js', 'open("http://phaser.io"); ns("http://www.w3.org/2000/svg")'],
  ['index.html', '<script>new URL(location); image.src = path</script>'],
  [
    'css/a.css',
    `a{background:url(../art/hero.png),url("data:image/svg+xml,<g fill='url(%23a)'/>")}`,
  ],
  ['js/a.js', 'load("art/hero.png"); load(base + "/art/hero.png"); route("/api/scores.json")'],
  ['index.html', '<img src="art/a&#32;b.png"><p style="background:url(&quot;art/hero.png&quot;)">'],
  ['index.html', '<textarea><img src="/old.png"></textarea><img alt="the src=/old.png">'],
  ['css/a.css', 'a{content:"url(/old.png)";background:url(../art/a\\ b.png)}'],
  ['css/a.css', '@namespace url(http://www.w3.org/1999/xhtml);'],
  ['js/a.js', 'play(); /* load("/art/hero.png") */ load(`${base}/art/hero.png`)'],
])('%s with %s passes', (path, text) => {
  expect(links(path, text)).toEqual([]);
});
