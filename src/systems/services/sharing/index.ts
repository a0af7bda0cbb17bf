export { mark, MARKED } from './mark';
export { friendRow, playtestRows, shareRow, SHARING, type Errand } from './rows';
