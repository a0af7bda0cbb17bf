// Lets Node import a clone's TypeScript. Each registration slows every later import, so all share this one.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
