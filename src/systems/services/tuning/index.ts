export { declarationListeners, declaredNumbers, whyUnused } from './live';
export type { Declared, TunableNumber } from './live';
export { tunable } from './tunable';
export { tunedValue } from './tunedValue';
export { tuningFile, type Tuned, type TuningFile } from './tuningFile';
