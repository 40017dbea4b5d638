// How large a world file may be. Each limit keeps loading quick, whoever wrote the file.

/** The size of the file, and of its text once every alias is written out. */
export const MAX_WORLD_BYTES = 10_000_000;

/** The pieces that YAML is written in: keys, texts, marks, comments, indents and line ends. */
export const MAX_TOKENS = 3_000_000;

/** Keys, texts, lists and maps, counted once every alias is written out. */
export const MAX_VALUES = 1_000_000;

/** Lists and maps inside one another. */
export const MAX_DEPTH = 64;

/** Characters in the name of a room, item, flag, counter, verb or way. */
export const MAX_NAME_LENGTH = 100;

/** The size of any number, above or below zero. */
export const MAX_NUMBER = 1_000_000_000;

/** Reading stops at this many errors, and no more warnings than this are kept. */
export const MAX_PROBLEMS = 1_000;
