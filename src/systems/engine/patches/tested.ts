/** Tickstart reaches into Phaser's private parts, which any other version may have moved. */
export const TESTED = ['3.90.0', '4.3.0'];

export function expectTested(version: string): void {
  if (TESTED.includes(version)) return;
  throw new Error(
    `Tickstart is tested on Phaser ${TESTED.join(' and ')}, and this is ${version}. ` +
      `Install one of them: npm install --save-exact phaser@${TESTED.at(version < '4' ? 0 : -1)}`,
  );
}
