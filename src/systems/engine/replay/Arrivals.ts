// The files of `preload` arrive in any order, and not at all if the page has them already. So a run that
// listens for `filecomplete` records each as input, and its replay hears of the same files in the same order.
import Phaser from 'phaser';
import { RunDriver, type SceneDriver } from '../loop';
import { aroundEvents, stockOf, type Listener } from '../patches';
import type { Channel } from './Channel';
import type { Kind } from './format';
import { cachedFile } from './Relay';
import type { Session } from './Session';

type Loader = Phaser.Loader.LoaderPlugin;
type Details = [scene: string, event: string, key: string, type: string];

const { ADD, START, COMPLETE, FILE_COMPLETE, FILE_KEY_COMPLETE } = Phaser.Loader.Events;

/** One scene's `preload`, until its `create`. */
interface Load {
  arrivals: Arrivals;
  driver: SceneDriver;
  /** The `filecomplete` events that the run's own code listens for. */
  heard: Set<unknown>;
  /** The keys of the files that have been asked for, and have not come. */
  awaited: Set<unknown>;
  /** In a replay, the content of each file that has arrived, by its type and key. */
  contents: Map<string, unknown>;
}

const loads = new WeakMap<Loader, Load>();
const watched = new WeakSet<Loader>();

export class Arrivals implements Channel {
  private delivering?: string;

  constructor(private readonly session: Session) {}

  /** Call as a scene joins the run. */
  join(driver: SceneDriver): void {
    const loader = stockOf(driver.scene).load;
    if (!loader) return;
    loads.delete(loader);
    if (!this.session.run.features.recordedArrivals) return;
    loads.set(loader, {
      arrivals: this,
      driver,
      heard: new Set(),
      awaited: new Set(),
      contents: new Map(),
    });
    if (watched.has(loader)) return;
    watched.add(loader);
    aroundEvents(loader, (event, args, emit) => {
      const load = loads.get(loader);
      const isPreload = loader.scene.sys.getStatus() < Phaser.Scenes.CREATING;
      if (load && isPreload) load.arrivals.take(load, event, args, emit);
      else emit();
    });
  }

  listening({ emitter, event }: Listener): void {
    if (String(event).startsWith(FILE_COMPLETE)) loads.get(emitter as Loader)?.heard.add(event);
  }

  /** Whether a replay must wait with this input, since its file is still on the way. */
  isEarly([channel, scene, , key]: Kind): boolean {
    return channel === 'arrival' && !!this.loadOf(scene as string)?.awaited.has(key);
  }

  deliver([scene, event, key, type]: Details, _values: number[], emitLive?: () => void): void {
    const load = this.loadOf(scene);
    if (!load) return;
    const { driver, contents } = load;
    const emitRecorded = (): void => {
      const content = contents.get(`${type} ${key}`) ?? cachedFile(driver.scene, key, type);
      this.delivering = event;
      stockOf(driver.scene).load!.emit(event, key, type, content);
    };
    this.session.run.as(driver, emitLive ?? emitRecorded);
  }

  private take(load: Load, event: string, args: unknown[], emit: () => void): void {
    const { session, delivering } = this;
    const { run } = session;
    this.delivering = undefined;
    if (delivering === event || run.ended) return emit();

    if (event.startsWith(FILE_COMPLETE)) {
      this.arrive(load, event, args, emit);
    } else if (event === COMPLETE) {
      load.awaited.clear();
      run.act(() => {
        session.repeatLoad(load.driver);
        run.as(load.driver, emit);
      });
    } else if (event === START) {
      emit();
      session.repeatLoad(load.driver);
    } else {
      if (event === ADD) load.awaited.add(args[0]);
      // The rest only tell how a download is going, which is different each time.
      RunDriver.outside(emit);
    }
  }

  private arrive(
    load: Load,
    event: string,
    [key, type, content]: unknown[],
    emit: () => void,
  ): void {
    const { session } = this;
    const { playback } = session;
    const kind: Kind = ['arrival', load.driver.scene.sys.settings.key, event, key, type];
    if (playback?.hasToCome(kind)) load.contents.set(`${type} ${key}`, content);
    else if (!playback && load.heard.has(event)) session.deliver(kind, [], emit);
    // This arrival is not part of the run, as when the recorded run had the file already. Its
    // listeners are still called, since they may ask for more files.
    else RunDriver.outside(emit);

    // This is the later of a file's two events.
    if (!event.startsWith(FILE_KEY_COMPLETE)) return;
    load.awaited.delete(key);
    session.repeatLoad(load.driver);
  }

  private loadOf(sceneKey: string): Load | undefined {
    const driver = this.session.run.drivers.find(
      ({ scene }) => scene.sys.settings.key === sceneKey,
    );
    return driver && loads.get(stockOf(driver.scene).load!);
  }
}
