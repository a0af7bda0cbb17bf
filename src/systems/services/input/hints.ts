import { t } from '../words';

/** Several directions of one stick or D-pad go by its name alone. */
export function describeInputs(names: string[]): string {
  const stems = names.map((name) => name.replace(/ \S+$/, ''));
  const shared = [names, stems].find((list) => new Set(list).size === 1);
  return shared ? t(shared[0]) : names.map((name) => t(name)).join(' ');
}
