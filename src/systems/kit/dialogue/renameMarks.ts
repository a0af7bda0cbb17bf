/** A story's memory, with the marks that its knots have now in place of their old ones. */
export function renameMarks(memory: string, marks: Record<string, string>): string {
  const now = (mark: string): string => (Object.hasOwn(marks, mark) ? marks[mark] : mark);
  const { visits = {}, ...rest } = JSON.parse(memory, (key, value) => (key === '^->' ? now(value) : value));
  const renamed = Object.entries(visits).map(([mark, visit]) => [now(mark), visit]);
  return JSON.stringify({ ...rest, visits: Object.fromEntries(renamed) });
}
