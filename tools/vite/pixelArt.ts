// Runs ahead of src/main.ts in a game with PIXEL_ART, so that no other game carries this look.
import { usePixelLook } from '../../src/systems/services/ui/index.ts';

usePixelLook();
