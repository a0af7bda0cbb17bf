// Runs ahead of src/main.ts. A constant at the top of a game's file must be portable too.
import { installPatches } from '../../src/systems/patches';

installPatches();
