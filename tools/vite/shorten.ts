// Habits of Phaser's source that a minifier may not touch, since it cannot know that they are harmless.
const DEFAULT =
  /if \((\w+) === undefined\) \{ \1 = (-?[\d.]+|0x\w+|true|false|null|'[\w#]*'|\[\]|\{\}|new [A-Z]\w*\(\)); \}/g;
const DEFAULTS =
  /(?<=function \w* ?)\(([\w, ]+)\)\s*\{((?:\s*if \(\w+ === undefined\) \{ [^\n]*; \})+)/g;
const METHOD = /^( +(?!initialize)\w+): function \(/gm;
/** `this.canvas;` is there only to hang a comment on. */
const DECLARATION = /(?<=\*\/\s+)this\.\w+;$/gm;

/** One of Phaser's modules, in fewer bytes. */
export function shorten(source: string): string {
  return source.replace(DECLARATION, '').replace(DEFAULTS, amongParameters).replace(METHOD, '$1(');
}

/** `if (x === undefined) { x = 0; }` at the top of a function becomes `x = 0`. */
function amongParameters(_whole: string, list: string, lines: string): string {
  const names = list.split(', ');
  const rest = lines.replace(DEFAULT, (line, name, value, at) => {
    const isReadEarlier = lines.slice(0, at).split(/\W+/).includes(name);
    if (isReadEarlier || !names.includes(name)) return line;
    names[names.indexOf(name)] += ` = ${value}`;
    return '';
  });
  return `(${names.join(', ')}) {${rest}`;
}
