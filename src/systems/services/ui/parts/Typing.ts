import type Phaser from 'phaser';
import { sessionOfScene, type Channel, type Session } from '../../../engine/replay';

/** What the page's input tells a field: its text has changed, Enter was pressed, or the player has left it. */
export type Edit = 'change' | 'submit' | 'leave';

type Details = [field: number, edit: Edit, text: string];
type Receiver = (edit: Edit, text: string) => void;

/** What is typed comes from the page when it pleases, so to a run it is input, like a key. */
class Typing implements Channel {
  /** By the order in which the run has made them. */
  readonly fields = new Map<number, Receiver>();
  made = 0;

  constructor(private readonly session: Session) {}

  deliver([field, edit, text]: Details): void {
    this.fields.get(field)?.(edit, String(text));
  }

  /** The replay had no input of the page's open, so nothing else would close its fields. */
  takeOver(): void {
    for (const field of this.fields.keys()) this.session.send(['text', field, 'leave', '']);
  }
}

/** Returns what to call with a field's edits. They come to `receive`, in a run by way of its recording. */
export function routeEdits(field: Phaser.GameObjects.GameObject, receive: Receiver): Receiver {
  const session = sessionOfScene(field.scene);
  if (!session) return receive;
  const typing = (session.channels.text ??= new Typing(session)) as Typing;
  const number = typing.made++;
  typing.fields.set(number, receive);
  field.once('destroy', () => typing.fields.delete(number));
  return (edit, text) => session.send(['text', number, edit, text]);
}
