// What a game's `table.js` may export, and what the page hands it. docs/reference/own-tables.md explains both.
// This is public: it grows only by optional members.

interface TableModule {
  /** Stylesheets beside the module. They apply only while its table is on screen. */
  styles?: string[];
  /** The colours of its cloth in the lobby: the middle, then the edge. */
  cloth?: string[];
  /** More exports, which are loaded only when they are needed: `import("./play.js")`. */
  loadTable?(): Promise<Partial<TableModule>>;
  lobby(game: Game<any>): { terms: string; play?: string };
  felt(game: Game<any>): Felt;
  /** A step of a replay, in words. */
  caption(scene: Scene, before: Scene | null): string;
  myCards(hand: PastHand): (string | null)[];
  /** Each card that shows, with its index in the deck. Null if that cannot be told. */
  cardsDealt(hand: PastHand, game: Game<any>): Dealt[] | null;

  /** A house game's table, in place of the general wagers and buttons around `felt`. */
  house?(house: House): HouseTable;

  /** The scene after a room's event. `result` is that of the event's hand, if it is known yet. */
  advance(scene: Scene, event: RoomEvent, result: any): Scene;
  narrate(scene: Scene, event: RoomEvent): string | null;
  turn(turn: Turn): { controls: Child; spoken: string };
  /** Why the player has nothing more to do in this hand, if that is so. */
  sidelined(scene: Scene): string;
  stakes(game: Game<any>, room: Room): string;
  /** A room's `terms.stakes`, or a level's, in a few words. */
  stakesInWords(stakes: Record<string, number>): string;
  /** What the player may choose before their turn. It is also asked on their turn. */
  early(scene: Scene): EarlyChoice[];
}

interface EarlyChoice {
  label: string;
  /** What it was chosen against, such as the round and the price. When that changes, it is off. */
  against: string;
  /** The first that matches an offer in each of its fields is played. */
  actions: Action[];
}

type Dealt = [index: number, card: string];

interface Person {
  seat: number;
  name: string;
  id?: string;
  computer: boolean;
  /** The name of their picture, such as "fox". A computer has none, nor has anyone in a replay. */
  avatar?: string | null;
  silent?: boolean;
  covered?: boolean;
  /** Has chosen Next hand. */
  ready?: boolean;
  /** Is sitting out at a cash table, or absent from a tournament. */
  away?: boolean;
  /** The seconds in their time bank. */
  bank?: number;
  /** Their chips, when the hand on show does not tell: it is over, or they are not in it. */
  stack?: number;
  /** Why they are not in the hand, such as "Sitting out" or "5th". */
  status?: string;
}

/** A moment of a hand, live or replayed. */
interface Scene<T = any, R = any> {
  /** By seat, those with no chips included. */
  people: Person[];
  /** Null for someone who only watches, such as an auditor. */
  me: number | null;
  table: T | null;
  layout?: Layout;
  /** True in a replay, where a turn is not one to play. */
  replayed?: boolean;
  /** In a replay, the move that led here, if the reader made it or is an auditor. */
  action?: Action | null;
  /** Once it is settled. */
  result: R | null;
  /** Once it has ended. A replay leaves it out. */
  explanation?: Explanation | null;
  voided?: boolean;
  toAct: number | null;
  /** `deadline` includes the `bank`, and `seconds` is a turn without it. */
  clock: { deadline: string; seconds: number; bank?: number } | null;
}

interface Felt {
  /** Of class `stage`. */
  node: HTMLElement;
  draw(scene: Scene): void;
  /** Where a reaction from that seat appears. */
  seat?(seat: number): Element | undefined;
  /** Shows a room's event happening. The felt has `before` on it, and is left with `after`. */
  show?(event: RoomEvent, before: Scene, after: Scene): Promise<void>;
}

interface Turn<T = any> {
  game: Game;
  scene: Scene<T>;
  offers: Offer[];
  /** The countdown, to be placed among the controls. */
  clock: Child;
  act(action: Action): Promise<void>;
  /** Aborts when the turn ends. */
  over: AbortSignal;
}

interface House<Rules = any, T = any, R = any> {
  game: Game<Rules>;
  /** For the buttons. */
  dock: HTMLElement;
  /** Null while the wagers are being chosen. */
  readonly hand: HouseHand<T, R> | null;
  /** Advice, or word of a move that this page did not make. */
  readonly note: string;
  readonly wallet: { balance: number; gift_due: boolean };
  /** What the next deal is sent. Change it in place: the tab remembers it. */
  options: Json;
  /** Takes a finished hand off the table, and draws again. */
  clear(): void;
  deal(): Promise<void>;
  act(action: Action): Promise<void>;
  /** Asks for the open hand's advice, and makes it the note. */
  advise(inWords: (advice: any) => string): Promise<void>;
  /** For the dock, when the player can afford no hand. */
  broke(): Child;
  /** For the dock: the result, Review, and then these buttons. */
  finished(...buttons: Child[]): Child;
  /** The same two, for a dock that is drawn with the kit's `ui`. */
  ui: { broke(): Content; finished(...buttons: Content[]): Content };
}

interface HouseTable {
  stage: HTMLElement;
  side?: HTMLElement;
  /** Draws the felt and the dock from `house`. It is not called while a move is under way. */
  draw(): void;
  /** A move is under way, until the next `draw`. */
  lock?(): void;
  /** Leads up to `hand`, after an action or (null) a deal. What it gives runs after `draw`. */
  show?(hand: HouseHand, action: Action | null): Promise<(() => void) | void>;
  /** The hand, for a screen reader. */
  spoken?(hand: HouseHand): string;
  /** The note for a hand that was dealt or played, but not from this page. */
  elsewhere?(hand: HouseHand): string;
  /** What to say once the options have been lowered to what the player can afford. */
  lowered?(largest: Json): string;
}
