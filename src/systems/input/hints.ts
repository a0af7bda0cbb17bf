import { t } from '../words';

/** 'RightStickUp' is 'Right Stick Up', in English. */
export function nameOf(input: string): string {
  const name = input.replace(/^(Key|Digit|Arrow)/, '').replace('Escape', 'Esc');
  return name.replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

/** Several directions of one stick or D-pad go by its name alone. */
export function describeInputs(names: string[]): string {
  const stems = names.map((name) => name.replace(/ \S+$/, ''));
  const shared = [names, stems].find((list) => new Set(list).size === 1);
  return shared ? t(shared[0]) : names.map((name) => t(name)).join(' ');
}
