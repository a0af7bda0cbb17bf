import { talk, type ImageKey, type LevelObject, type StoryKey, type World } from 'tickstart';
import { Usable } from './Usable';

/** Whoever, or whatever, has a `story` to tell. A sign is one too. */
export class Villager extends Usable {
  private readonly story: StoryKey;

  constructor(scene: World, object: LevelObject<{ look: ImageKey; story: StoryKey }>) {
    const { look = 'pip', story = 'quest/pip' } = object.properties;
    super(scene, object, look);
    this.story = story;
    if (scene.anims.exists(`${look}/idle`)) this.play(`${look}/idle`);
  }

  protected use(): void {
    talk(this.scene, this.story);
  }
}
