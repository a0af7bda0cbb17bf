import { LateCode } from '../late';

export const touchCode = new LateCode(() => import('./forFingers'));
