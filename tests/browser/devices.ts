// Three ways to do the same things. Each can skip the intro, choose, slide, go back, pause and hold.

const KEYS = {
  up: 'w',
  left: 'a',
  down: 'ArrowDown',
  right: 'ArrowRight',
  rotate: 'r',
  slomo: ' ',
};

function byDirections(player, press, hold) {
  const select = async (label) => {
    const { index, selected } = await player.item(label);
    for (let i = 0; i < Math.abs(index - selected); i++)
      await press(index > selected ? 'down' : 'up');
  };
  return {
    choose: async (label) => (await select(label), press('confirm')),
    slideToHalf: async (label) => {
      await select(label);
      for (let i = 0; i < 3; i++) await press('left');
    },
    skip: () => press('confirm'),
    back: () => press('back'),
    pause: () => press('pause'),
    hold,
  };
}

export async function keyboard(player) {
  await player.read(() => window.focus());
  const names = { ...KEYS, confirm: 'Enter', back: 'Escape', pause: 'Escape' };
  let down = [];
  return byDirections(
    player,
    (name) => player.press(names[name]),
    async (held) => {
      for (const action of down)
        if (!held.includes(action)) await player.page.keyboard.up(KEYS[action]);
      for (const action of held)
        if (!down.includes(action)) await player.page.keyboard.down(KEYS[action]);
      down = held;
    },
  );
}

const axis = (held, less, more) => held.includes(more) - held.includes(less);

export async function gamepad(player) {
  const BUTTONS = {
    confirm: 0,
    slomo: 0,
    back: 1,
    rotate: 2,
    pause: 9,
    up: 12,
    down: 13,
    left: 14,
  };
  const set = (pressed, axes = [0, 0]) =>
    player.read(
      ([pressed, axes]) => {
        const buttons = Array.from({ length: 17 }, (_, i) => ({
          value: Number(pressed.includes(i)),
        }));
        navigator.getGamepads = () => [{ connected: true, mapping: 'standard', buttons, axes }];
        window.game.events.emit('prestep');
      },
      [pressed, axes],
    );
  return byDirections(
    player,
    async (name) => {
      await set([BUTTONS[name]]);
      await player.step();
      await set([]);
    },
    (held) =>
      set(
        held
          .filter((action) => ['slomo', 'rotate'].includes(action))
          .map((action) => BUTTONS[action]),
        [axis(held, 'left', 'right'), axis(held, 'up', 'down')],
      ),
  );
}

export async function touch(player) {
  const session = await player.page.context().newCDPSession(player.page);
  const fingers = new Map();
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const put = async (id, x, y) => {
    const type = fingers.has(id) ? 'touchMove' : 'touchStart';
    fingers.set(id, { id, ...(await player.spot(x, y)) });
    await send(type, [...fingers.values()]);
  };
  const lift = async (id) => {
    if (fingers.has(id)) await send('touchEnd', [fingers.get(id)]);
    fingers.delete(id);
  };
  const tap = async (x, y) => {
    await put(0, x, y);
    await lift(0);
    await player.step();
  };
  const BUTTONS = { rotate: [2, 770, 210], slomo: [3, 530, 370] };
  return {
    skip: () => tap(0, 0),
    choose: async (label) => tap(0, (await player.item(label)).y),
    slideToHalf: async (label) => tap(260, (await player.item(label)).y),
    back: () => tap(-850, -430),
    pause: () => tap(850, -430),
    async hold(held) {
      const [x, y] = [axis(held, 'left', 'right'), axis(held, 'up', 'down')];
      await lift(1);
      if (x || y) await put(1, -600, 200).then(() => put(1, -600 + 200 * x, 200 + 200 * y));
      for (const [action, [id, ...at]] of Object.entries(BUTTONS)) {
        await (held.includes(action) ? put(id, ...at) : lift(id));
      }
      // Touch moves are delivered with the browser's next real frame.
      await player.until(
        ([x, y]) => {
          const { state } = window.game.scene.keys.Game.controls;
          const sign = (less, more) =>
            Math.sign(Math.round(state.get(more).strength - state.get(less).strength));
          return (
            window.active() !== 'Game' || (sign('left', 'right') === x && sign('up', 'down') === y)
          );
        },
        [x, y],
      );
    },
  };
}
