import { DialogueScene } from 'tickstart';

/** The stock dialogue box, kept at the bottom, since the clock and the coins are at the top. */
export class SpeechScene extends DialogueScene {
  protected goesOnTop(): boolean {
    return false;
  }
}
