export type { ActionName, AssetKey, Declared, SceneKey } from './names';
