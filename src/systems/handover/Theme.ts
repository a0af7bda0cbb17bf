/** What Tickstart's screens ask of src/theme.ts. It may hold more. */
export interface Theme {
  font: string;
  fontStyle: string;
  size: Record<'title' | 'heading' | 'body' | 'small', number>;
  color: Record<'background' | 'panel' | 'line' | 'text' | 'muted' | 'accent' | 'gold', number>;
  row: { width: number; height: number; radius: number };
  fadeMs: number;
  music: string;
  moveSound: string;
  chooseSound: string;
}
