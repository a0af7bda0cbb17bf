// npm runs this before it packs.
import { buildPackage } from './build.js';

buildPackage();
