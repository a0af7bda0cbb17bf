/** This much of a level's hash tells it from the others. */
export const shortHash = (hash = ''): string => hash.slice(0, 8);
