/** 'RightStickUp' is 'Right Stick Up', in English. */
export function nameOf(input: string): string {
  const name = input.replace(/^(Key|Digit|Arrow)/, '').replace('Escape', 'Esc');
  return name.replace(/([a-z])([A-Z\d])/g, '$1 $2');
}
