// `import 'tickstart/rubik'` adds the typeface that the theme asks for by default.
import '@fontsource/rubik/600.css';
