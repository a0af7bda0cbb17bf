/** What Phaser's loader can fetch in Node, by address, such as 'assets/images/gem.svg'. */
export const files = new Map<string, Uint8Array>();

/** Loads that have finished. The display delivers them, so that what they throw reaches its caller. */
export const arrivals: (() => void)[] = [];

/** A blob whose bytes can be had without waiting, so that a script can go through a door in one call. */
export class ReadyBlob extends Blob {
  readonly ready: Buffer;

  constructor(parts: (string | Uint8Array<ArrayBuffer>)[], options?: BlobPropertyBag) {
    super(parts, options);
    this.ready = Buffer.concat(parts.map((part) => Buffer.from(part)));
  }
}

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
    if (this.responseType === 'blob') this.response = new ReadyBlob([bytes]);
    else if (this.responseType === 'arraybuffer') this.response = bytes.buffer;
    else this.response = this.responseText = new TextDecoder().decode(bytes);
    arrivals.push(() => this.onload?.({ target: this }));
  }

  overrideMimeType(): void {}
}
