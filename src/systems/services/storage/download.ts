/** Offers the player a file to keep. */
export function downloadJson(name: string, value: object): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(value)]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
