/** Ways in which AWS is harder on the app than one machine, for trying the app under them. */
export interface Strictness {
  /** How long a write takes to reach the tables' indexes. */
  indexLagMs?: number;
  /** Calls of functions beyond this many at once are throttled. A new account has ten. */
  maxLambdas?: number;
  /** Added to each call that a function makes to a service. */
  callDelayMs?: number;
}
