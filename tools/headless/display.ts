import Phaser from 'phaser';
import { withChildren } from '../../src/systems/engine/patches/index.ts';
import { fetchAllLateCode } from '../../src/systems/services/late/index.ts';
import { FixedStepScene } from '../../src/systems/engine/loop/index.ts';
import { wrap } from '../../src/systems/engine/patches/forTools.ts';
import { hooks, queuedOperations, stockOf } from '../../src/systems/engine/patches/index.ts';
import { arrivals } from './files.ts';
import { describeKey } from './keys.ts';

// It paints on a canvas of its own, and asks the renderer only for the name of a blend mode.
wrap(Phaser.GameObjects.Graphics.prototype, 'generateTexture', ({ scene: { game } }, generate) => {
  const { renderer } = game;
  Object.assign(game, { renderer: renderer ?? { blendModes: ['source-over'] } });
  try {
    return generate();
  } finally {
    Object.assign(game, { renderer });
  }
});

/** Runs a real Phaser game with no screen, on a clock that moves only when told to. */
export class VirtualDisplay {
  /** The display's clock, in milliseconds. */
  now = 0;
  /** Each frame's timestamp is rounded down to this many milliseconds, as browsers do. */
  grainMs = 1;
  /** The game that it shows. */
  readonly game: Phaser.Game;
  private nextFrame?: FrameRequestCallback;
  private buttons = 0;

  /** What the game has asked for so far. It does not boot until it gets them. */
  private readonly waiting: (() => void)[];

  /** Makes a game from Phaser's config. Await `start` next, or call `open` in place of both. */
  constructor(config: Phaser.Types.Core.GameConfig) {
    const others = arrivals.length;
    this.game = new Phaser.Game({
      type: Phaser.HEADLESS,
      banner: false,
      audio: { noAudio: true },
      ...config,
    });
    this.waiting = arrivals.splice(others);
  }

  /** Makes a game from Phaser's config, and resolves once its first scene has run `create`. */
  static open(config: Phaser.Types.Core.GameConfig): Promise<VirtualDisplay> {
    return new VirtualDisplay(config).start();
  }

  /** Resolves once the first scene has loaded its files and run `create`. */
  async start(): Promise<this> {
    window.performance.now = () => hooks.ownTime?.now() ?? this.timestamp;
    window.cancelAnimationFrame = () => {};
    window.requestAnimationFrame = (callback) => {
      this.nextFrame = callback;
      return 1;
    };
    await fetchAllLateCode();
    arrivals.push(...this.waiting.splice(0));
    while (!this.game.isRunning) {
      await new Promise(setImmediate);
      deliverFiles();
    }
    await this.settle();
    return this;
  }

  private get timestamp(): number {
    return Math.floor(this.now / this.grainMs) * this.grainMs;
  }

  /** Shows one frame, `ms` after the last. */
  frame(ms = 1000 / 60): void {
    this.now += ms;
    this.nextFrame?.(this.timestamp);
    this.aimCameras();
  }

  /** Shows frames for this long, at this refresh rate. */
  run(ms: number, hertz = 60): void {
    for (let n = Math.round((ms * hertz) / 1000); n > 0; n--) this.frame(1000 / hertz);
  }

  /** Lets scenes that were asked to start do so and load their files. No time passes. */
  async settle(): Promise<void> {
    const scenes = this.game.scene;
    do {
      await new Promise(setImmediate);
      deliverFiles();
      try {
        scenes.processQueue();
      } finally {
        queuedOperations(scenes).length = 0; // or a `create` that threw would run again
      }
    } while (!this.finishLoading());
    this.aimCameras();
  }

  /** Gives loading scenes their files at once. Returns false if one still waits, as for a font. */
  finishLoading(): boolean {
    const isLoading = (scene: Phaser.Scene): boolean =>
      scene.sys.getStatus() === Phaser.Scenes.LOADING ||
      (scene.sys.isActive() && !!stockOf(scene).load?.isLoading());
    const loading = (): Phaser.Scene[] => this.game.scene.scenes.filter(isLoading);
    do {
      deliverFiles();
      for (const scene of loading()) stockOf(scene).load!.update();
    } while (arrivals.length > 0);
    return loading().length === 0;
  }

  /** Presses or releases a physical key, such as 'KeyW'. */
  key(code: string, down: boolean, init: KeyboardEventInit = {}): KeyboardEvent {
    const type = down ? 'keydown' : 'keyup';
    const { keyCode } = describeKey(code);
    const event = new KeyboardEvent(type, {
      code,
      keyCode,
      cancelable: true,
      bubbles: true,
      ...init,
    });
    dispatch(document.body, event);
    return event;
  }

  /** Types into the page's field that has the keys. '\n' is Enter. */
  type(text: string): void {
    for (const letter of text) {
      const field = document.activeElement;
      if (!(field instanceof window.HTMLInputElement))
        throw new Error('No text field is open to type in. Click or tap one first.');
      if (letter === '\n') {
        dispatch(
          field,
          new KeyboardEvent('keydown', { key: 'Enter', code: 'Enter', bubbles: true }),
        );
        continue;
      }
      const [start, end] = [field.selectionStart!, field.selectionEnd!];
      const length = field.value.length - (end - start) + letter.length;
      if (field.maxLength >= 0 && length > field.maxLength) continue;
      field.setRangeText(letter, start, end, 'end');
      dispatch(field, new window.Event('input', { bubbles: true }));
    }
  }

  /** Works the mouse, at a place on the canvas. `init` may give a `button`, or a wheel's `deltaY`. */
  mouse(
    type: 'move' | 'down' | 'up' | 'wheel',
    x: number,
    y: number,
    init: WheelEventInit = {},
  ): void {
    const bit = [1, 4, 2][init.button ?? 0];
    if (type === 'down') this.buttons |= bit;
    if (type === 'up') this.buttons &= ~bit;
    if (type === 'down') this.announcePress('mouse');
    const options = { buttons: this.buttons, cancelable: true, bubbles: true, ...init };
    const event = new window.WheelEvent(type === 'wheel' ? type : `mouse${type}`, options);
    for (const [name, value] of Object.entries(this.onPage(x, y))) {
      Object.defineProperty(event, name, { value });
    }
    dispatch(this.game.canvas, event);
  }

  /** Works one finger, at a place on the canvas. */
  touch(type: 'start' | 'move' | 'end', x: number, y: number, identifier = 0): void {
    const { canvas } = this.game;
    const changedTouches = [{ identifier, target: canvas, ...this.onPage(x, y) }];
    const event = new window.Event(`touch${type}`, { cancelable: true, bubbles: true });
    document.elementFromPoint = () => canvas;
    if (type === 'start') this.announcePress('touch');
    dispatch(canvas, Object.assign(event, { changedTouches }));
  }

  /** Destroys the game. */
  close(): void {
    this.game.destroy(true);
    this.frame();
  }

  /** A browser sends this first. It says which device is in use, and takes the keys from a text field. */
  private announcePress(pointerType: string): void {
    const event = new window.MouseEvent('pointerdown', { bubbles: true });
    dispatch(this.game.canvas, Object.assign(event, { pointerType }));
  }

  /** Phaser works out what a camera sees, and so what a click hits, as it draws. A loop does its own. */
  private aimCameras(): void {
    for (const scene of this.game.renderer ? [] : this.game.scene.getScenes()) {
      if (scene instanceof FixedStepScene) continue;
      for (const camera of scene.sys.cameras.cameras) {
        camera.preRender();
        scene.sys.depthSort();
        camera.renderList = scene.sys.displayList.list.flatMap(withChildren);
      }
    }
  }

  private onPage(x: number, y: number): { pageX: number; pageY: number } {
    const { displayScale, canvasBounds } = this.game.scale;
    return {
      pageX: canvasBounds.left + x / displayScale.x,
      pageY: canvasBounds.top + y / displayScale.y,
    };
  }
}

/** Throws what a listener throws, which the DOM would only log. */
function dispatch(target: EventTarget, event: Event): void {
  const errors: unknown[] = [];
  const keep = (report: ErrorEvent): void => {
    report.preventDefault();
    errors.push(report.error);
  };
  window.addEventListener('error', keep);
  target.dispatchEvent(event);
  window.removeEventListener('error', keep);
  if (errors.length > 0) throw errors[0];
}

function deliverFiles(): void {
  while (arrivals.length > 0) arrivals.shift()!();
}
