// What the browser does around a game, none of which may stop it or cost the player anything.
import Phaser from 'phaser';
import { hooks } from '../../engine/patches';
import { pluginsOf } from '../../services/plugins';
import { playedRun } from '../../services/scenes';
import { notify, SAVED_ELSEWHERE, saves, WARNED } from '../../services/storage';

const { BLUR, FOCUS, HIDDEN, VISIBLE } = Phaser.Core.Events;

export function watchPage(game: Phaser.Game): void {
  hooks.fullscreenRefused = () =>
    notify('The browser refused fullscreen. A key, a click or a tap may work.');

  // The Esc that ends fullscreen never reaches the page. The query also sees itch.io's own button.
  const pause = (): void => {
    const run = playedRun(game);
    if (!run?.running) return;
    const { controls } = pluginsOf(run.scene);
    for (const strength of [1, 0]) controls.push(controls.find('pause', 'menu'), strength);
  };
  game.scale.on(Phaser.Scale.Events.LEAVE_FULLSCREEN, pause);
  window.matchMedia('(display-mode: fullscreen)').onchange = ({ matches }) => matches || pause();

  // Phaser stops the sound at a blur, which a phone need not send as it hides the page.
  let hadFocus = false;
  game.events.on(HIDDEN, () => {
    hadFocus = game.loop.inFocus;
    if (hadFocus) game.events.emit(BLUR);
  });
  game.events.on(VISIBLE, () => hadFocus && game.events.emit(FOCUS));

  window.addEventListener('storage', ({ key }) => {
    if (saves.hear(key)) game.events.emit(SAVED_ELSEWHERE);
  });
  game.events.on(HIDDEN, () => saves.flush());
  if (forgetsAtQuit() && !saves.read(WARNED)) {
    saves.write(WARNED, 'yes');
    notify('This browser forgets your progress when it quits. Settings can save it to a file.');
  }
}

/** WebKit keeps the storage of a frame from another site, as on itch.io, only that long. */
function forgetsAtQuit(): boolean {
  const isWebKit =
    /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
  return (
    isWebKit && [...(location.ancestorOrigins ?? [])].some((origin) => origin !== location.origin)
  );
}
