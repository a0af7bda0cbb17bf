// What a game's editor shows of the package.
import ts from 'typescript';
import { expect, test } from 'vitest';

const ENTRY = 'src/systems/index.ts';

// Without Phaser's own types, which take most of the time, each class has only the members that are ours.
const program = ts.createProgram([ENTRY], {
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

test('this.loop and this.loop.run offer nothing of the engine', () => {
  const offered = (name) =>
    membersOf(exportsOf(ENTRY).find((it) => it.name === name).declarations[0])
      .map((it) => it.name.text)
      .sort()
      .join(' ');
  expect(offered('Loop')).toBe(
    'advance droppedMs freeze goTo interpolate maxFrameMs ms nextRun options paused rate rng run seed slomo snap tick',
  );
  expect(offered('Run')).toBe('ended loading ms running scene tick');
});
