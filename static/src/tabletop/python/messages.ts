/** What passes between the page and the Python worker. Each comes with a port, on which the `Result` goes back. */

export interface Start {
  interpreter: ArrayBuffer;
  library: ArrayBuffer;
  rules: ArrayBuffer;
}

export interface Question {
  path: string;
  body: string;
}

export type Result = { text: string } | { failure: string };
