/**
 * Adds Rubik, the typeface that the theme asks for by default. It has no exports, so write
 * `import 'tickstart/rubik'` in src/main.ts.
 * @module rubik
 */
import '@fontsource/rubik/600.css';
