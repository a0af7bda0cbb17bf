// The typeface of a pixel-art game's screens. The build imports this for a game with PIXEL_ART.
import '@fontsource/tiny5/400.css';
