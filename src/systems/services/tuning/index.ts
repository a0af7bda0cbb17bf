export { declaredNumbers, followDeclarations, unusedTuning, valueOf } from './live';
export type { Declared, TunableNumber } from './live';
export { tunable } from './tunable';
export { tuningFile, type TuningFile } from './tuningFile';
