// What the engine sends to the page. game/frontends/web/blocks.py and app.py say what each field means.

type Square = [number, number];
type Box = [number, number, number, number];
type Act = string | null;
type Address = string | null;
export type Words = string | { text: string; italic: boolean; bold: boolean }[];

export interface Blocks {
  group: { style: string; blocks: Block[]; label: string; key: string };
  heading: { text: string; level: number };
  text: { words: Words; style: string; icon: string; face: Address; aside: string; detail: string };
  picture: { image: Address; description: string; style: string };
  dice: { dice: { sides: number; face: string; style: string }[]; label: string };
  meter: { label: string; text: string; share: number | null; style: string };
  button: {
    label: Words; act: Act; icon: string; detail: string; note: string; face: Address; share: number | null;
    hotkey: string; pressed: boolean | null; style: string; more: Act;
  };
  link: { label: string; address: string };
  field: { key: string; label: string; longest: number; submit: Act; value: string; hint: string };
  select: { label: string; options: string[]; chosen: number; act: string; help: string };
  upload: { label: string; detail: string; act: string };
  table: { caption: string; head: string[]; rows: string[][] };
  chart: { description: string; bars: { label: string; height: number; style: string }[] };
  board: {
    key: string; label: string; box: Box; style: string; tap: Act; arrow: Act; in_view: Square[];
    patches: { image: Address; box: Box }[];
    tiles: Tiles | null;
    shapes: { style: string; path: string }[];
    pieces: Piece[];
    tags: { square: Square; text: string; style: string; icon: string; key: string }[];
  };
}
export type Block = { [Type in keyof Blocks]: Blocks[Type] & { type: Type } }[keyof Blocks];

export interface Tiles { sheet: string; side: number; columns: number; layers: (number | null)[][][] }
export interface Piece {
  key: string; square: Square; style: string; icon: string; face: Address; drawing: string;
  health: number | null; badges: string[]; turn: number | null;
}
export interface Page { key: string; title: string; layout: string; blocks: Block[]; bar: Block[] }
export interface Look { theme: string; typeface: string; text_size: number; reduce_motion: boolean }
export interface Frame {
  screen: Page; dialog: Page | null; warning: Block[]; message: string; refused: boolean; spoken: string;
  look: Look; music: [Address, number][]; sounds: [Address, number][];
  download: { name: string; text: string } | null; playing: string; unsaved: boolean;
}

export interface Command { act: string; arguments: (string | number)[]; fields: Record<string, string> }
export interface Config {
  storage: string; art: string; downloads: Record<string, { address: string; size: number }>;
  lock?: object; cdn?: string; libraries?: string[];
}
export interface Start { config: Config; site: string; seed: string; playing: string }
// `answered` is false for a frame that slow work brought, and no command asked for.
export type Report = { progress: number } | { failure: string } | { frame: string; answered: boolean };

// game/frontends/web/host.py
export interface Host {
  take_in(files: string): void; changes(): string; mark_copied(): void;
  handle(command: string): void; frame(trouble: string): string; work(): string;
}
