/** Offers the player a file to keep. */
export function downloadText(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

export const downloadJson = (name: string, value: object): void =>
  downloadText(name, JSON.stringify(value));
