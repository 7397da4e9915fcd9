// The editor's types. Only tsc reads this file, so it is no part of the first load.

/** Counted from 0. */
type Room = Readonly<{ row: number; column: number }>;
type Area = Readonly<{ top: number; left: number; rows: number; columns: number }>;
type Word = "title" | "author" | "intro" | "epilogue";
/** Where text is typed: a room's address, or a Word. */
type Place = string;
type Texts = Readonly<Record<Place, string>>;
type Direction = "undo" | "redo";
type Side = "rows" | "columns";

/** Only a Change may write to the state, and it replaces a field's value instead of altering it. */
type Change<Given extends unknown[] = [], Result = void> = (
  state: State,
  ...given: Given
) => Result;
type Query<Result, Given extends unknown[] = []> = (state: Shown, ...given: Given) => Result;
type Shown = Readonly<State>;
/** Brings a part of the page from the state that was drawn before, if any, to this one. */
type Draw = (state: Shown, before: Partial<Shown>) => void;

interface State {
  /** The time of the change under way. Timers are deadlines that are compared with it. */
  now: number;
  readonly pageId: string;

  // What is saved.
  saved: Saved;
  /** Every move after the revision `movesKnownFrom`, oldest first. */
  moves: readonly Move[];
  movesKnownFrom: number;
  /** Whether the server is known to have a later version than `saved`. */
  isBehind: boolean;
  /** She has had the news of others' edits up to this revision. */
  told: number;
  /** The other pages that have this level open. */
  company: readonly Other[];

  // What is pending.
  /** Which level the edits apply to, and the page id that keys a draft still to be made. */
  origin: Origin;
  outbox: readonly Entry[];
  lastNumber: number;
  /** The keys of entries that a reload would lose. */
  unkept: readonly string[];
  typing: Typing | null;
  /** Whether an input method is at work, and whether it began while keys were being held. */
  composing: "live" | "held" | null;
  /** Texts that the server refused, oldest first. Each stays in its place for correction. */
  refused: ReadonlyMap<Place, Refused>;
  /** Steps that the page can take back by itself. */
  steps: Readonly<Record<Direction, readonly ShownStep[]>>;
  /** Rows and Columns, where she has typed in them and not yet confirmed. */
  size: Readonly<Partial<Record<Side, string>>>;
  waiting: readonly Waiting[];
  isReplaying: boolean;
  /** The awaited edit, once she has pointed at the grid and gone on working without it. */
  passed: Edit | null;

  // The line to the server.
  isSending: boolean;
  /** Whether a reply is wanted even without edits. */
  wantsReply: boolean;
  failure: Failure | null;

  // The cursor and the tool.
  cursor: Room;
  /** The selection's opposite corner. */
  far: Room;
  /** The present run of Tabs: the column where it began, and whether the last one began a row. */
  tabs: Readonly<{ column: number; hasWrapped: boolean }> | null;
  /** The hint under the grid is where the focus goes to leave it. */
  focus: "grid" | "hint" | Word | null;
  tool: Tool;
  strength: string;
  /** Whether a finger selects, and does not scroll. */
  fingerSelects: boolean;
  stroke: Stroke | null;

  // The view.
  space: Space;
  /** The length of text that rooms are sized for. */
  digits: number;
  /** Null until the board has been measured. */
  view: View | null;
  isAnswerHidden: boolean;
  notices: readonly Notice[];

  // "Is it a good puzzle?"
  panel: Panel;
  /** The latest count of winning routes, and the source that it is of. */
  routes: Readonly<{ count: number; source: string }> | null;
  /** The question that the figures in the page answer, and whether they drew a route. */
  answered: Readonly<{ question: Question; hasRoute: boolean }> | null;
  isAsking: boolean;
  askAt: number;
  wish: Wish;
  proposal: Proposal | null;

  /** What the page is to do once, when it next draws. */
  cues: Cues;
}

/** See Board.state in webapp/views/editor/board.py. */
interface Saved extends Readonly<Record<Word, string>> {
  readonly source: string;
  readonly address: string | null;
  readonly firstPage: string | null;
  readonly isCopy: boolean;
  readonly revision: number;
  /** The latest revision that moved rooms. */
  readonly moved: number;
  /** For each page, the number of its last edit that the server has taken. */
  readonly applied: Readonly<Record<string, number>>;
  readonly outcomes: readonly Outcome[];
  readonly undo: Readonly<{ step: string; label: string }> | null;
  readonly redo: Readonly<{ step: string; label: string }> | null;
  readonly rows: number;
  readonly columns: number;
  readonly digits: number;
  /** Changes exactly when the table of inputs does. */
  readonly layout: string;
  readonly window: Area;
  /** A line for each row of the window. */
  readonly texts: readonly string[];
  readonly bottlenecks: readonly (readonly [number, number])[];
  readonly routes: number | null;
  readonly moves?: readonly Move[];
  /** Of others' edits. `places` are those in which her text was replaced. */
  readonly news?: readonly Readonly<{ text: string; isUrgent: boolean; places: Place[] }>[];
}

/** `room` is the address of its cursor at the revision `seen`. */
type Other = Readonly<{ name: string; isYou: boolean; colour: number; room: string; seen: number }>;

/** `mirror` is the number of lines if they are flipped, and else 0. */
type LineMove = Readonly<{ mirror: number; at: number; removed: number; added: number }>;

interface Move {
  readonly revision: number;
  readonly page: string;
  /** A move and its undoing have the same id. */
  readonly id: string;
  readonly isBack: boolean;
  readonly replaces: boolean;
  readonly transposes: boolean;
  readonly rows: LineMove;
  readonly columns: LineMove;
}

/** See webapp/formats/edit_messages.py. Fields of single kinds are left open. */
interface EditFields {
  readonly kind: string;
  /** The revision whose addresses it uses. */
  readonly seen?: number;
  /** Only an edit that the page cannot show has one. It is only shown, in any language. */
  readonly label?: string;
  /** What the history is to call a "replace". It goes back to the server as it came. */
  readonly deed?: string;
  readonly area?: string;
  readonly field?: string;
  readonly text?: string;
  readonly typedIn?: Place;
  /** The number of the edit whose undo step it carries on. */
  readonly joins?: number;
  /** The step that an undo or a redo takes back, and the texts that this gives. */
  readonly step?: string;
  readonly texts?: Texts;
  readonly reading?: string;
  readonly [other: string]: unknown;
}

interface Edit extends EditFields {
  readonly page: string;
  readonly number: number;
  readonly seen: number;
}

type Origin = Readonly<{ source: string; firstPage: string }>;
/** `isPart` is true while the text of a large edit is still only on disk. */
type Entry = Readonly<{ key: string; at: number; size: number; edit: Edit; isPart?: boolean }>;
type StoredEntry = Entry & Origin;

interface Outcome {
  readonly page: string;
  readonly number: number;
  readonly refused?: string;
  readonly conflict?: boolean;
  readonly option?: string;
  readonly overflow?: boolean;
  readonly grown?: readonly number[];
  readonly notices?: readonly string[];
  readonly choices?: readonly (readonly [string, string])[];
}

interface Typing {
  readonly place: Place;
  /** What the place was called at the revision `seen`, when typing began. */
  readonly seenAs: Place;
  readonly seen: number;
  readonly textBefore: string;
  readonly text: string;
  /** The selection within the text, where the core has set it and not the browser. */
  readonly caret: readonly [number, number] | null;
  readonly isSent: boolean;
  readonly sendAt?: number;
  readonly firstNumber?: number;
  /** Whether arrow keys move in the text, and not in the grid. */
  readonly usesCaret?: boolean;
  /** Whether ± stands for a minus before the digits that are about to be typed. */
  readonly isMinusAhead?: boolean;
  /** Whether someone else has put a value in the room since this text was sent. */
  readonly isReplaced?: boolean;
  /** When it gives way to someone else's text, unless she types on. */
  readonly endsAt?: number;
}

type Refused = Readonly<{ text: string; reason: string; revision: number }>;
/** `texts` are what taking it back gives, at the addresses of the revision `seen`. */
type ShownStep = Readonly<{ step: string; seen: number; texts: Texts; isPartlyUnknown?: boolean }>;

interface Waiting {
  /** Empty if it is not worth listing. */
  readonly name: string;
  readonly act: Change;
  /** A command can be declined. A key or a click is her work, and is kept. */
  readonly kind: "command" | "key" | "click";
  /** Every edit on the server; that and a fresh reply; or the cursor's room in the page. */
  readonly needs?: "saved" | "reply" | "room";
  /** Whether `name` is text that was typed in a room. */
  readonly isText?: boolean;
  /** The field whose whole text `name` is. */
  readonly word?: Word;
}

interface Failure {
  readonly cause: string;
  readonly isTransient: boolean;
  readonly batch: readonly Edit[];
  readonly count: number;
  readonly retryAt: number;
}

type Key = Readonly<{ key: string; shift?: boolean; control?: boolean }>;
type Tool = "" | "demon" | "orb" | "wall" | "route";
/** `header` is set for a press on a row's number, a column's letter or the corner. */
type Press = Readonly<{ room: Room; header?: "row" | "col" | "corner"; shift?: boolean }>;
/** `text` is what it paints. Without one it selects, or draws the route. */
type Stroke = Press & Readonly<{ tool: Tool; text: string; seen: number; joins?: number }>;
/** The selection as she saw it when she chose a command. */
type Aim = Readonly<{ area: Area; seen: number }>;

type Space = Readonly<{ width: number; height: number; isNarrow: boolean; isTouch: boolean }>;
type View = Readonly<{ visible: Area; scrolls: boolean }>;

interface NoticeOptions {
  /** It replaces any notice on the same topic. */
  readonly topic?: string;
  /** It waits to be dismissed. */
  readonly isUrgent?: boolean;
  /** It goes only by its topic. */
  readonly stays?: boolean;
  readonly actions?: readonly (readonly [label: string, act: Change])[];
}

interface Notice extends NoticeOptions {
  readonly text: string;
  readonly topic: string;
  readonly times: number;
  readonly shownAt: number;
  readonly fadesAt?: number;
}

interface Panel {
  readonly isOpen: boolean;
  /** The part of it that is unfolded, if any. */
  readonly fold: string;
  readonly overlay: string;
  /** The figure whose route is drawn, and the size of level up to which it is kept on. */
  readonly shown: string;
  readonly mostRooms: number;
  /** Which of the winning routes is drawn, from 0. */
  readonly rival: number;
}

/** The fields of a request to /insight. */
type Question = Readonly<Record<"source" | "window" | "show" | "overlay", string>> &
  Readonly<{ rival: number; room?: string; open?: string }>;

/** Text that names rooms as they were at the revision `seen`. */
type Dated = Readonly<{ text: string; seen: number }>;
type WishField = "grade" | "health" | "low" | "high";

interface Wish extends Readonly<Record<WishField, string>> {
  readonly unique: boolean;
  readonly locks: readonly Dated[];
  readonly route: Dated;
  /** She has been told what the moves up to this revision took from it. */
  readonly told: number;
}

/** `edit` is absent while it is searching, after an error, and if nothing needs to change. */
type Proposal = Readonly<{ isSearching?: boolean; edit?: EditFields }>;

interface Cues {
  readonly reveal?: Readonly<{ room: Room; inMiddle?: boolean }>;
  /** On a phone, a control may be a screen away from the grid that it changes. */
  readonly showBoard?: boolean;
  readonly announce?: string;
  /** The place whose saved text a screen reader should hear with the answer; may be empty. */
  readonly announceAnswer?: Place;
  readonly importText?: Readonly<{ text: string; reading?: string }>;
  readonly effects?: readonly (() => void)[];
}

/** What the browser has kept from earlier pages. */
interface Remembered {
  readonly entries: readonly StoredEntry[];
  /** The source that this page should have been drawn from, if a reload overtook an edit. */
  readonly missed?: string | null;
  /** The revision that the page before it had reached, if others have edited since. */
  readonly told?: number;
  readonly marks?: Readonly<{ moved: number; marks: [Place, Refused][] }>;
  readonly wish?: Pick<Wish, "locks" | "route" | "told">;
  readonly isPanelOpen?: boolean;
}

/** How a request went. `status` is 0 without a reply. */
type Result<Reply> = Readonly<{ reply?: Reply; status: number; cause: string; retryAfter: number }>;
/** A reply is put in the page only while this holds. */
type IsWanted = () => boolean;

/** All that the core has of the world. */
interface Outside {
  now(): number;
  /** Replaces any earlier alarm. */
  setAlarm(at: number, ring: () => void): void;
  sendEdits(message: object, isWanted: IsWanted): Promise<Result<Saved>>;
  askFigures(
    question: Question,
    isWanted: IsWanted,
  ): Promise<Result<{ routes: number; hasRoute: boolean }>>;
  askTuner(isWanted: IsWanted): Promise<Result<Proposal>>;
  /** Whether it will outlast a reload. */
  keepEntry(entry: StoredEntry): boolean | Promise<boolean>;
  forgetEntry(entry: Entry): void;
  loadEdit(key: string): Promise<Edit | undefined>;
  draw: Draw;
}

interface Editor {
  readonly state: Shown;
  /** The only way to change the state. */
  act<Given extends unknown[], Result>(change: Change<Given, Result>, ...given: Given): Result;
}
