export { friendRow, playtestRows, shareRow, SHARING, type Errand } from './rows';
