// Compares each file in public/assets/languages with the words that the game has for its players.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { titleOf } from '../../src/systems/words/titles.ts';
import type { Catalog } from './catalog.ts';

const LANGUAGE = /^assets\/languages\/(.*)\.json$/;
/** Functions whose first argument is translated. */
const CALLS = ['t', 'tell', 'notify'];
/** Fields whose text is translated where it is shown: of actions, of map objects and of credits. */
const FIELDS = ['label', 'text', 'role'];

/** One line for each thing that is wrong with a language. Call it once the levels are converted. */
export function checkLanguages(scripts: string[], catalog: Catalog): string[] {
  const files = [...catalog.files].filter(([address]) => LANGUAGE.test(address));
  const wanted = [...new Set([...textsInCode(scripts), ...textsInAssets(catalog)])].filter((text) =>
    /\p{L}/u.test(text),
  );
  return files.flatMap(([address, bytes]) =>
    faultsOf(LANGUAGE.exec(address)![1], parse(bytes), wanted).map(
      (fault) => `public/${address} ${fault}`,
    ),
  );
}

function faultsOf(code: string, language: unknown, wanted: string[]): string[] {
  if (!/^[a-z]{2,3}(-\w{2,8})*$/.test(code))
    return ['is not used. Name it by its code, as in ru.json or pt-BR.json.'];
  if (language?.constructor !== Object) return ['must be one { "text": "translation", … }.'];
  const entries = new Map(Object.entries(language));
  const missing = wanted.filter((text) => !entries.get(text)).map((text) => JSON.stringify(text));
  const faults = missing.length > 0 ? [`has no entry for:\n  ${missing.join('\n  ')}`] : [];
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

function textsInCode(scripts: string[]): string[] {
  const texts: string[] = [];
  const add = (node?: ts.Node): void => {
    if (node && ts.isStringLiteralLike(node)) texts.push(node.text);
    if (node && ts.isConditionalExpression(node)) [node.whenTrue, node.whenFalse].forEach(add);
  };
  for (const path of scripts) {
    const visit = (node: ts.Node): void => {
      if (
        ts.isCallExpression(node) &&
        CALLS.includes(node.expression.getLastToken()?.getText() ?? node.expression.getText())
      ) {
        add(node.arguments[0]);
      }
      if (
        path.endsWith('/src/config.ts') &&
        ts.isPropertyAssignment(node) &&
        FIELDS.includes(node.name.getText())
      ) {
        add(node.initializer);
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));
  }
  return texts;
}

function textsInAssets({ files, levels }: Catalog): string[] {
  const texts = levels.filter(({ name }) => !name.includes('.')).map(({ name }) => titleOf(name));
  for (const [address, bytes] of files) {
    if (!/^assets\/(data|levels)\/.*\.json$/.test(address)) continue;
    JSON.parse(new TextDecoder().decode(bytes), (field, value) => {
      if (FIELDS.includes(field) && typeof value === 'string') texts.push(value);
      return value;
    });
  }
  return texts;
}

const parse = (bytes: Uint8Array): unknown => JSON.parse(new TextDecoder().decode(bytes));
