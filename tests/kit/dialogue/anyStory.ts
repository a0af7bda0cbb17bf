// Makes up stories that compile and end. A knot leads only to those after it.
import fc from 'fast-check';

export const KNOTS = ['gate', 'yard', 'hall'];
export const VARIABLES = ['coins', 'price', 'met', 'title'];

const one = fc.constantFrom;
/** Fills in a template with a value from each of its arbitraries. */
const ink = (parts, ...holes) =>
  fc.tuple(...holes).map((values) => String.raw({ raw: parts }, ...values));
const some = (part, maxLength, between) =>
  fc.array(part, { minLength: 1, maxLength }).map((parts) => parts.join(between));
const maybe = (part) => fc.oneof(one(''), one(''), part);

const item = one('"key"', '"rope"', 'cave', 'mill');
const number = one('coins', 'price', '7', '2.0', '-3.0', '0.25', 'count()', 'gate', 'RANDOM(1, 6)');
const sum = fc.oneof(
  number,
  ink`${number} ${one('+', '*')} ${number}`,
  ink`${number} / ${one('2', '4', '2.0', '-4.0')}`,
);
const condition = fc.oneof(
  ink`has(${item})`,
  ink`not has(${item})`,
  ink`${sum} > ${number}`,
  one('met', 'known ? mill', 'yard', 'TURNS() > 2'),
);
const words = one('Well', 'the tide is out', 'at 10:30', 'très bien', 'go on');
const value = fc.oneof(sum, one('title', 'known', 'echo(known)', 'echo("")', 'aside()', 'kept'));
const plain = fc.oneof(
  words,
  ink`{${value}}`,
  ink`{${condition}:${words}|${words}}`,
  ink`{${one('', '&', '!', '~')}one|two|three}`,
);
const tag = ink` # ${fc.oneof(one('sound: gate', 'danger'), ink`mood ${plain}`)}`;
const piece = fc.oneof(
  { weight: 4, arbitrary: plain },
  ink`{${condition}:<> ${words}}`,
  ink`{${condition}:<> ${words}|${words}}`,
  ink`{give(${item})}`,
);
const line = ink`${one('', '', 'Guard: ', '<> ')}${some(piece, 2, ' ')}${maybe(fc.oneof(tag, one(' <>')))}`;

const logic = fc.oneof(
  ink`~ give(${item})`,
  ink`~ give("{${value}}")`,
  ink`~ ${one('coins', 'price')} = ${sum}`,
  ink`~ met = ${condition}`,
  ink`~ title = "Sir {${condition}:Key|Nobody}"`,
  ink`~ known ${one('+=', '-=', '=')} ${one('cave', 'mill', '(cave, well)')}`,
  ink`~ kept = ${one('mill', '3', '4.0', 'known')}`,
  one('~ reward()', '~ coins = TURNS_SINCE(-> hall)'),
);
const simple = fc.oneof(line, line, logic, logic, tag, ink`Guard:${tag}`);
const statement = fc.oneof(
  { weight: 8, arbitrary: simple },
  ink`{${condition}:\n${simple}\n- else:\n${simple}\n}`,
  one('-> errand ->', '<- murmur'),
);
const statements = some(statement, 4, '\n');

const label = ink`${one('Rope: 5 coins', 'Ask', 'Leave')}${maybe(ink` ${plain}`)}${maybe(tag)}`;
const offer = fc.oneof(ink`[${label}]`, ink`Hero: Take [${label}] it`);
const choice = ink`${one('*', '+')} ${maybe(ink`{${condition}} `)}${offer}\n${statements}`;
const weave = ink`${some(choice, 3, '\n')}\n${maybe(ink`+ ->\n${simple}\n`)}-\n${statement}`;

const knot = (name, i) => {
  const onward = one('END', 'DONE', ...KNOTS.slice(i + 1));
  return ink`== ${one(name)}\n${statements}\n${fc.oneof(one(''), weave)}\n-> ${onward}`;
};

export const anyStory = ink`VAR coins = ${one('5', '0')}
VAR price = ${one('10.0', '-2.0', '1.5')}
VAR met = false
VAR title = "Stranger"
VAR kept = 0
LIST known = ${one('cave', '(cave)')}, mill, well
EXTERNAL has(item)
EXTERNAL count()
EXTERNAL give(item)
EXTERNAL echo(value)
${fc.tuple(...KNOTS.map(knot)).map((knots) => knots.join('\n'))}
== errand
${simple}
${maybe(one('* [Run] Done.'))}
- ->->
== murmur
${simple}
-> DONE
== function aside
by the way
~ give("aside")
== function reward
Here.
~ give("rope")
`;
