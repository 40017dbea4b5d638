// What a worker tells the page about the job in hand.

export type News<T> =
  | { readonly status: "working"; readonly progress: number; readonly value?: T }
  | { readonly status: "done"; readonly value: T }
  | { readonly status: "failed"; readonly error: string };

/** How a job says how far it has got, from 0 to 1, and perhaps what it has so far. */
export type Report<T = never> = (progress: number, soFar?: T) => void;
