import { tuningFile } from './tuningFile';

/** The value that ships: the tuned one, unless the code's own has been edited since. */
export function tunedValue(name: string, inCode: number): number {
  const tuned = tuningFile[name];
  return tuned && (tuned.inCode ?? inCode) === inCode ? tuned.value : inCode;
}
