// Runs before each test file, and so before any constant of the game's is worked out.
import './dom.ts';
import { installPortableMath } from '../../src/systems/engine/math/forTools.ts';

installPortableMath();
