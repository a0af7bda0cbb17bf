// Serves the release zip as itch.io will.
import { hostGames } from './host.ts';
import { readZip, RELEASE_ZIP } from './release.ts';

const PORT = 4173; // saves belong to an address, so a steady port keeps them between previews

const games = { game: readZip(RELEASE_ZIP) };
const onRefuse = (path: string): void => console.warn(`403, as on itch.io: ${path}`);
const host = await hostGames(games, { port: PORT, onRefuse }).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  return hostGames(games, { onRefuse });
});

console.log(`\nPlay ${RELEASE_ZIP} at ${host.pageUrl('game')} (Ctrl+C stops)`);
