import { notify } from './save';

/** Opens the browser's file dialog, and calls `use` if the player picks a file. */
export function pickFile(accept: string, use: (file: File) => unknown): void {
  // A gamepad's button may not open a file dialog.
  if (navigator.userActivation?.isActive === false)
    return notify('That needs a key, a click or a tap.');
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.onchange = () => use(input.files![0]);
  input.click();
}
