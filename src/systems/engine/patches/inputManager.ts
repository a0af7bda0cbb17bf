// A run's scenes get a stand-in for the game's input manager. It knows only the input that has been
// recorded.
import Phaser from 'phaser';

type Manager = Phaser.Input.InputManager;
type Pointer = Phaser.Input.Pointer;

/**
 * Makes a stand-in that inherits from the real manager, but has its own events and its own clock.
 */
export function makeStandIn(game: Phaser.Game, now: () => number): Manager {
  const clock = { get: now };
  const gameOnRunTime = Object.create(game, {
    loop: { value: Object.create(game.loop, { time: clock, now: clock }) },
    events: { value: new Phaser.Events.EventEmitter() },
  });
  return Object.create(game.input, {
    game: { value: gameOnRunTime },
    events: { value: new Phaser.Events.EventEmitter() },
    time: clock,
  });
}

/** Gives a stand-in its own pointers, whose events come in the canvas's coordinates. */
export function givePointers(
  standIn: Manager,
  own: Pointer[],
  onRead: () => void,
  active: () => Pointer,
): void {
  const real: Manager = Object.getPrototypeOf(standIn);
  const noting = (read: () => unknown): PropertyDescriptor => ({
    get() {
      onRead();
      return read();
    },
  });
  const same = (place: number): number => place;
  Object.defineProperties(standIn, {
    pointers: noting(() => own),
    mousePointer: noting(() => own[0]),
    activePointer: noting(active),
    isOver: { value: true, writable: true },
    scaleManager: {
      value: {
        transformX: same,
        transformY: same,
        transformXY: (x: number, y: number) => ({ x, y }),
      },
    },
    globalTopOnly: { get: () => real.globalTopOnly, set: (on) => (real.globalTopOnly = on) },
    setDefaultCursor: { value: real.setDefaultCursor.bind(real) },
    addPointer: { value: (n?: number) => real.addPointer(n).map(({ id }: Pointer) => own[id]) },
  });
}

/** Call before Phaser starts the scene, which is when its input looks for its manager. */
export function useStandIn(input: Phaser.Input.InputPlugin, standIn: Manager): void {
  input.manager = standIn;
  if (input.keyboard) input.keyboard.game = standIn.game;
}

/**
 * Games also ask `game.input` for the pointer. This makes it give the pointer of the `present`
 * stand-in, whenever there is one.
 */
export function answerForManager(real: Manager, present: () => Manager | undefined): void {
  for (const name of ['activePointer', 'mousePointer'] as const) {
    let pointer = real[name];
    Object.defineProperty(real, name, {
      get: () => present()?.[name] ?? pointer,
      set: (other) => (pointer = other),
    });
  }
}
