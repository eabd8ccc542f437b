import type { Bounds } from 'pubdice';

type Faces = readonly number[];

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;
const dice = (count: number): string => counted(count, 'die', 'dice');
const moves = (count: number): string => counted(count, 'move');
const list = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

const words = {
  languageName: 'English',
  menu: { label: 'Main', play: 'Play', settle: 'Settle', rules: 'Rules', site: 'About pubdice' },
  newGame: 'New game',
  backToGame: 'Back to the game',
  houseRules: 'House rules',
  computer: 'Computer',
  dismiss: 'Dismiss',
  cancel: 'Cancel',
  takeUpdate: 'Update',
  addFace: (face: number) => `Add a ${face}`,
  erase: 'Remove the last die',
  entered: (faces: Faces, size: number) =>
    `${faces.length} of ${dice(size)} entered. ${faces.join(' ')}`,
  typeDigits: 'Tap the faces, or type the digits 1 to 6.',
  setup: {
    whichDice: 'Which dice',
    realDice: { title: 'Real dice', about: 'You throw, and the page keeps score.' },
    screenDice: { title: 'Screen dice', about: 'The page throws for you.' },
    game: 'Game',
    learn: 'Read the rules',
    player: (number: number) => `Player ${number}`,
    nameOf: (player: string) => `${player}: name`,
    playedBy: (player: string) => `${player}: played by`,
    remove: (player: string) => `${player}: remove`,
    noName: (player: string) => `${player} needs a name.`,
    person: 'Person',
    levels: { easy: 'Easy computer', normal: 'Good computer', hard: 'Best computer' },
    add: 'Add a player',
    bounds: (game: string, { min, max, step }: Required<Bounds>) =>
      `${game} takes ${min} to ${max} players${step > 1 ? `, in groups of ${step}` : ''}.`,
    preset: 'Set of rules',
    usual: 'The usual',
    own: 'Your own',
    each: (label: string) => `${label}: set for each player`,
    firstSeat: 'The first seat',
    byLot: 'The dice decide',
    meanings: 'What these mean',
    resume: 'Pick up a game under way',
    start: 'Start the game',
  },
  earlier: {
    title: 'Earlier games',
    about: (most: number) => `The latest ${most} are kept on this device.`,
    moves,
    open: 'Bring back',
  },
  ask: {
    replace: 'A game is under way. Start a new one?',
    replaced: 'The old one is kept under Earlier games.',
    start: 'Start a new game',
    typed: (faces: Faces) => `You have typed ${faces.join(' ')}, which is not entered yet.`,
    countTyped: 'Count the throw',
    dropTyped: 'Drop it and go on',
    discard: (count: number) => `Discard ${moves(count)} for good?`,
    leave: (name: string) => `Does ${name} leave?`,
    left: 'The others keep their scores, and play the turn or round under way again. The game so far is kept under Earlier games.',
  },
  play: {
    odds: 'Show odds',
    realDice: 'Use real dice',
    quick: 'Quick computers',
    toPlay: (name: string) => `${name} to play`,
    throwDice: (count: number) => (count > 0 ? `Roll ${dice(count)}` : 'Roll'),
    enter: (count: number) => (count > 0 ? `Enter ${dice(count)}` : 'Enter'),
    surplus: (typed: number, wanted: number) =>
      `You have typed ${dice(typed)}, but this throw has ${wanted}. Remove some, or keep fewer.`,
    hint: 'Hint',
    undo: 'Undo',
    redo: 'Redo',
    undone: 'The move is taken back.',
    again: 'Play again',
    dice,
    threw: (name: string) => `${name} threw`,
    lastThrow: (name: string, faces: Faces) => `${name} threw ${faces.join(' ')}`,
    noThrow: 'Nobody has thrown yet.',
    tray: 'Dice in play',
    tapToKeep: 'Tap the dice you want to keep.',
    offers: 'Numbers to choose from',
    pickNumbers: 'Choose your numbers.',
    die: (number: number, face: number, locked: boolean) =>
      `Die ${number}: ${face || 'not thrown'}${locked ? ', locked' : ''}`,
    kept: 'Kept',
    locked: 'Locked',
    endings: { won: 'Won', lost: 'Lost' },
    chance: 'Chance',
    thinking: 'Working it out…',
  },
  odds: {
    exact: 'The odds are each player’s chance of winning the game.',
    simulated: (points: number) =>
      `The chances of winning the game are estimates, good to about ${counted(points, 'percentage point')}.`,
    solve: 'Work out exact odds and hints',
    solving: 'Working out exact odds',
    stop: 'Stop',
  },
  players: {
    title: 'Players',
    change: 'Change the players',
    rename: 'Rename',
    leave: 'Leave',
    leaveOf: (name: string) => `${name}: leave`,
    noLeaving: 'This game needs every seat. If someone goes, hand theirs to the computer.',
    instead: 'You can hand the seat to the computer instead.',
  },
  log: {
    title: 'Log',
    empty: 'Nothing has happened yet.',
    help: 'Each line links to its rule. The pencil mends a throw.',
    cut: 'These are the latest moves. The notation has them all.',
    save: 'Export notation',
    refer: 'Ask the referee',
  },
  mend: {
    open: (name: string, faces: Faces) => `Mend ${name}’s throw of ${faces.join(' ')}`,
    title: (name: string) => `Mend ${name}’s throw`,
    help: 'Tap the die that is wrong, and then the face that it should have.',
    effect: (kept: number, misfits: number) =>
      misfits === 0
        ? 'All that was played after it still holds.'
        : `Later moves that still hold: ${kept}. Moves that will wait for Redo: ${misfits}.`,
    confirm: 'Mend the throw',
  },
  waiting: {
    title: (count: number) => `${moves(count)} waiting for Redo`,
    misfit:
      'The first does not fit the table now. Play what really happened in its place, and then redo the rest.',
    redoAll: 'Redo all that fit',
    discard: 'Discard',
  },
  aces: {
    inCentre: (count: number) => `${count} in the centre`,
    legend: 'Ones go to the centre, twos to the left and fives to the right',
  },
  horse: {
    phases: {
      'roll-off': () => 'Roll-off',
      round: (round: number) => `Round ${round}`,
      playoff: () => 'Play-off',
      over: () => 'Game over',
    },
    roll: (used: number, limit: number) => `Roll ${used} of ${limit}`,
    highestLeads: 'The highest die leads',
    rounds: (count: number) => `After ${counted(count, 'round')}`,
    newTurn: 'New turn',
    noneYet: 'None yet',
    rollLimit: 'Roll limit',
    rolls: (count: number) => counted(count, 'roll'),
    upTo: (count: number) => `Up to ${count}`,
    toBeat: 'Hand to beat',
    horses: (won: number, needed: number) => `Horses: ${won} of ${needed}`,
    buyer: { won: 'Safe', lost: 'Buys' },
  },
  farkle: {
    turn: 'This turn',
    toOpen: 'To open',
    toBeat: 'Score to beat',
    target: 'Target',
    aside: 'Set aside',
    choose: 'Set aside dice that score.',
    marked: (points: string) => `These dice score ${points}.`,
    idle: 'Not all of these dice score.',
    farkle: 'Farkle!',
  },
  lcr: { letters: 'Enter L as a four, C as a five, R as a six and a dot as a one' },
  everest: {
    crossed: (numbers: Faces) =>
      numbers.length > 0 ? `and crossed ${list(numbers.map(String))}` : 'and could cross nothing',
    sheet: (name: string, open: Faces) => `${name} has left: ${open.join(', ') || 'nothing'}`,
  },
  bunco: {
    set: (set: number, sets: number) => `Set ${set} of ${sets}`,
    round: (round: number) => `Round ${round}`,
    target: 'Target',
    bell: 'Bell',
    rung: 'Has rung',
    silent: 'At 21',
    table: (at: number) => (at === 0 ? 'Head table' : `Table ${at + 1}`),
    done: 'done',
    level: 'tie-break',
    move: 'New round! Take the seats below.',
    sits: (table: string, partner: string) => `${table}, with ${partner}`,
    ghost: 'Ghost',
  },
  settle: {
    title: 'Settle a dispute',
    kinds: { hands: 'Two hands', round: 'A round', throw: 'Farkle', game: 'A game' },
    outcomes: {
      legal: 'All clear',
      broken: 'A rule was broken',
      mistaken: 'A claim is wrong',
      unreadable: 'This cannot be read',
      unsure: 'Not sure',
    },
    hand: (letter: string) => `Hand ${letter}`,
    wins: 'Wins',
    clear: 'Clear',
    bringBack: 'Bring back the last',
    tapHands: 'Tap in five dice for each hand of Horse, and see which wins.',
    anyRules: 'Changing the rule for aces or for leftover dice would give the same answer.',
    tapRound: 'Tap in each player’s last hand of Horse, and see who takes the horse.',
    roundOrder: 'The leader comes first. A round takes 2 to 100 players.',
    handOf: (name: string) => `Hand: ${name}`,
    diceOf: (player: string, faces: Faces) => `${player}: dice ${faces.join(' ')}`.trim(),
    rollsOf: (player: string) => `${player}: rolls`,
    takes: (name: string) => `${name} takes the horse.`,
    tied: (names: readonly string[]) => `${list(names)} tie.`,
    theThrow: 'The throw',
    tapThrow: 'Tap in a throw of Farkle, of one to six dice, and see what it scores.',
    points: (points: string) => `${points} points`,
    paste: 'Paste or type the game',
    typeGame: 'The verdict comes as you type.',
    howToJot: 'Name the game and the players, then write a line for each throw.',
    showExample: 'See an example',
    tryExample: 'Try the example',
    example: `Game: Horse
Players: Kari, Ola

Round 1
Kari: 4 4 2 6 1
Kari: keep 4 4, roll 4 2 5
Kari: stand
Ola: 5 5 1 3 6
Ola: keep 5 5, roll 2 3 6
Ola: keep 5 5, roll 5 5 1
`,
    note: (line: number) => `Line ${line}: `,
    moreNotes: (count: number) => `There are ${count} more notes.`,
    listing: 'The game, line by line',
    fault: 'The fault is on this line.',
    doubted: 'The doubt is about this line.',
    link: 'Link to this dispute',
    copy: 'Copy',
    copied: 'The link is copied.',
    notCopied: 'The browser would not copy it. Select the link and copy it yourself.',
    tooLong: 'This is too long for a link. Send the text instead.',
    cut: {
      title: 'This link is damaged or cut short',
      text: 'So it gets no verdict: the missing part could change the answer. Ask for the link again. What you had entered here is untouched.',
      use: 'Use the part that came',
      partial: 'Part of the game is missing',
      fillIn: (mark: string) => `Write the rest in place of the line with ${mark}. Up to there:`,
    },
  },
  rules: {
    title: 'Rules',
    about: 'Where the written rules are silent or unclear, a ruling decides, and says why.',
    written: 'Written rule',
    ruling: 'Ruling',
    why: 'Why',
    back: 'Back',
  },
  notices: {
    badLink: 'This link is damaged or cut short, and leads nowhere.',
    gameLost: 'The saved game could not be opened.',
    gameCut: 'The saved game is damaged, so it goes on from its last sound move.',
    seatsLost: 'The saved list of computer players is damaged, so people take those seats.',
    settingsLost: 'Some saved settings were damaged, and have been reset.',
    noStorage: 'This browser will not save the game. You can play, but a reload will lose it.',
    noWorker: 'Odds, hints and computer players have stopped working. Try reloading the page.',
    notesLost:
      'A saved form, dispute or list of earlier games was damaged, and could not be opened.',
    update: 'A new version of this page is ready. Your game stays as it is.',
  },
};

/** The page's own words. What it says about rules, moves and hands comes from the library. */
export type Text = typeof words & { readonly language: 'en' | 'nb' };

/** English. */
export const en: Text = { language: 'en', ...words };
