/** What Phaser's loader can fetch in Node, by address, such as 'assets/images/gem.svg'. */
export const files = new Map<string, Uint8Array>();

/** Loads that have finished. The display delivers them, so that what they throw reaches its caller. */
export const arrivals: (() => void)[] = [];

/** As much of XMLHttpRequest as the loader uses. */
export class Request {
  readonly readyState = 4;
  status = 0;
  responseType = '';
  responseText = '';
  response: unknown;
  onload?: (event: { target: Request }) => void;
  private url = '';

  open(_method: string, url: string): void {
    this.url = decodeURIComponent(new URL(url, 'http://localhost/').pathname.slice(1));
  }

  send(): void {
    const bytes = new Uint8Array(files.get(this.url) ?? []);
    this.status = files.has(this.url) ? 200 : 404;
    if (this.responseType === 'blob') this.response = new Blob([bytes]);
    else if (this.responseType === 'arraybuffer') this.response = bytes.buffer;
    else this.response = this.responseText = new TextDecoder().decode(bytes);
    arrivals.push(() => this.onload?.({ target: this }));
  }

  overrideMimeType(): void {}
}
