// Compares each file in public/assets/languages with the words that the game has for its players.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Node } from 'typescript';
import { nameOf } from '../../src/systems/services/input/forTools.ts';
import { isLanguageCode, titleOf } from '../../src/systems/services/words/forTools.ts';
import { writeWhole } from '../output.ts';
import type { Catalog } from './catalog.ts';
import { ts } from '../typescript.ts';

const LANGUAGE = /^assets\/languages\/(.*)\.json$/;
/** Functions whose first argument is translated. */
const CALLS = ['t', 'tell', 'notify'];
/** Fields whose text is translated where it is shown: of actions, of map objects and of credits. */
const FIELDS = ['label', 'text', 'role'];
/** Fields of an action that list its inputs, whose names the player reads. */
const INPUTS = /^(keyboard\d?|gamepad)$/;
/** A longer list of missing entries goes to a file. */
const MOST_LISTED = 5;

/** One line for each thing that is wrong with a language. Call it once the levels are converted. */
export function checkLanguages(scripts: string[], catalog: Catalog, root: string): string[] {
  const files = [...catalog.files].filter(([address]) => LANGUAGE.test(address));
  const wanted = [...new Set([...textsInCode(scripts), ...textsInAssets(catalog)])].filter((text) =>
    /\p{L}/u.test(text),
  );
  return files.flatMap(([address, bytes]) =>
    faultsOf(LANGUAGE.exec(address)![1], parse(bytes), wanted, root).map(
      (fault) => `public/${address} ${fault}`,
    ),
  );
}

function faultsOf(code: string, language: unknown, wanted: string[], root: string): string[] {
  if (!isLanguageCode(code))
    return ['is not used. Name it by its code, as in ru.json or pt-BR.json.'];
  if (language?.constructor !== Object) return ['must be one { "text": "translation", … }.'];
  const entries = new Map(Object.entries(language));
  const missing = wanted.filter((text) => !entries.get(text));
  const faults = reportMissing(missing, root, `release/languages/${code}.missing.json`);
  for (const [text, entry] of entries) {
    const stray = JSON.stringify(entry)
      .match(/{{?[^{}"]+}}?/g)
      ?.find((name) => !text.includes(name));
    if (stray)
      faults.push(
        `has ${stray} in its entry for ${JSON.stringify(text)}, which gives no such value.`,
      );
  }
  return faults;
}

function reportMissing(missing: string[], root: string, list: string): string[] {
  const path = join(root, list);
  const quoted = missing.map((text) => JSON.stringify(text));
  if (missing.length <= MOST_LISTED) {
    rmSync(path, { force: true });
    return missing.length > 0 ? [`has no entry for:\n  ${quoted.join('\n  ')}`] : [];
  }
  const blanks = Object.fromEntries(missing.map((text) => [text, '']));
  writeWhole(path, `${JSON.stringify(blanks, null, 2)}\n`);
  return [`lacks ${missing.length} entries, such as ${quoted[0]}. ${list} lists them.`];
}

function textsInCode(scripts: string[]): string[] {
  const texts: string[] = [];
  const add = (node?: Node): void => {
    if (node && ts.isStringLiteralLike(node)) texts.push(node.text);
    if (node && ts.isConditionalExpression(node)) [node.whenTrue, node.whenFalse].forEach(add);
  };
  for (const path of scripts) {
    const visit = (node: Node): void => {
      if (
        ts.isCallExpression(node) &&
        CALLS.includes(
          (ts.isPropertyAccessExpression(node.expression)
            ? node.expression.name
            : node.expression
          ).getText(),
        )
      ) {
        add(node.arguments[0]);
      }
      if (path.endsWith('/src/config.ts') && ts.isPropertyAssignment(node)) {
        if (FIELDS.includes(node.name.getText())) add(node.initializer);
        if (INPUTS.test(node.name.getText())) texts.push(...inputNames(node.initializer));
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));
  }
  return texts;
}

/** Those that are words, and 'Stick' beside 'Stick Up', since a hint may name all of it. */
function inputNames(list: Node): string[] {
  const inputs = ts.isArrayLiteralExpression(list)
    ? list.elements.filter(ts.isStringLiteralLike)
    : [];
  return inputs
    .map(({ text }) => nameOf(text))
    .flatMap((name) => [name, name.replace(/(?<=Stick|Pad) \S+$/, '')])
    .filter((name) => /[a-z]/.test(name));
}

function textsInAssets({ files, levels, storyTexts }: Catalog): string[] {
  const texts = levels.filter(({ name }) => !name.includes('.')).map(({ name }) => titleOf(name));
  for (const [address, bytes] of files) {
    if (!/^assets\/(data|levels)\/.*\.json$/.test(address)) continue;
    JSON.parse(new TextDecoder().decode(bytes), (field, value) => {
      if (FIELDS.includes(field) && typeof value === 'string') texts.push(value);
      return value;
    });
  }
  return [...texts, ...storyTexts];
}

const parse = (bytes: Uint8Array): unknown => JSON.parse(new TextDecoder().decode(bytes));
