/** @type {(folder: string, dryRun?: boolean) => void} */
export function upgradeGame(folder, dryRun) {
  throw new Error(`${folder} ${dryRun}`);
}
