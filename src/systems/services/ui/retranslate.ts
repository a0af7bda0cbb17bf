import Phaser from 'phaser';
import { translateAgain } from '../words';
import { Menu } from './Menu';

/** An object emits this once the texts in it have changed their language. */
export const RETRANSLATED = Symbol('retranslated');

/** Puts what is on show in a new language, such as the texts of a game that lies under Pause. */
export function retranslate(game: Phaser.Game): void {
  const visit = (object: Phaser.GameObjects.GameObject): void => {
    if (object instanceof Phaser.GameObjects.Text) {
      object.setText(translateAgain(object.text));
    } else if (object instanceof Menu) {
      for (const item of object.items) item.label = translateAgain(item.label);
      object.redraw();
    }
    (object as Partial<Phaser.GameObjects.Container>).list?.forEach(visit);
    object.emit(RETRANSLATED);
  };
  for (const { sys } of game.scene.scenes) sys.displayList?.list.forEach(visit);
}
