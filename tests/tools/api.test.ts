// What a game's editor shows of the package.
import { readdirSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const ENTRIES = ['src/systems/index.ts', 'tools/headless/index.ts'];

// Without Phaser's own types, which take most of the time, each class has only the members that are ours.
const program = ts.createProgram(ENTRIES, {
  noLib: true,
  types: [],
  module: ts.ModuleKind.Preserve,
  paths: { phaser: ['./none'] },
});
const checker = program.getTypeChecker();

const exportsOf = (entry) =>
  checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
    .map((symbol) =>
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    );

const isInternal = (node) =>
  ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal');
const isPrivate = (node) =>
  ts.isPrivateIdentifier(node.name) || ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private;
const hasComment = (node) => ts.getJSDocCommentsAndTags(node).length > 0;

/** The members that a class, an interface or a type literal offers to a game. */
function membersOf(node) {
  const own = node.members ?? node.type?.members ?? [];
  const fromConstructor = own
    .filter(ts.isConstructorDeclaration)
    .flatMap((it) => it.parameters.filter((one) => ts.isParameterPropertyDeclaration(one, it)));
  return [...own, ...fromConstructor].filter(
    (it) => it.name && !ts.isSetAccessor(it) && !isPrivate(it) && !isInternal(it),
  );
}

test('every export and every public member has a doc comment', () => {
  const declarations = ENTRIES.flatMap(exportsOf).map(({ declarations: [first] }) => first);
  const bare = declarations
    .flatMap((node) => [node, ...membersOf(node)])
    .filter((node) => !hasComment(node))
    .map((node) => `${relative('', node.getSourceFile().fileName)}: ${node.name.getText()}`);
  expect(declarations.length).toBeGreaterThan(100);
  expect(bare).toEqual([]);
});

test('this.loop and this.loop.run offer nothing of the engine', () => {
  const offered = (name) =>
    membersOf(exportsOf(ENTRIES[0]).find((it) => it.name === name).declarations[0])
      .map((it) => it.name.text)
      .sort()
      .join(' ');
  expect(offered('Loop')).toBe(
    'advance droppedMs freeze goTo interpolate maxFrameMs ms nextRun options paused rate rng run seed slomo snap tick',
  );
  expect(offered('Run')).toBe('ended loading ms running scene tick');
});

test('every exported value is in the manual', () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const manual = pages.map((name) => readFileSync(`docs/${name}`, 'utf8')).join('\n');
  const code = manual.match(/```[^]*?```|`[^`\n]+`/g).join('\n');
  const values = exportsOf(ENTRIES[0]).filter(({ flags }) => flags & ts.SymbolFlags.Value);
  const typesOnly = readFileSync(ENTRIES[0], 'utf8')
    .match(/export type {[^}]*}|type \w+/g)
    .join();
  const unknown = values
    .map(({ name }) => name)
    .filter((name) => ![code, typesOnly].some((text) => new RegExp(`\\b${name}\\b`).test(text)));
  expect(unknown).toEqual([]);
});
