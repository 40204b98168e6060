/** What the server has acknowledged, and so must still hold after any crash. */
export class Acknowledged {
  /** Uploads of speech, by id, with their size. */
  readonly uploads = new Map<string, number>();
  /** Uploads that are not media, which have to fail. */
  readonly junk = new Set<string>();
  readonly deletions = new Set<string>();
  readonly jobs = new Set<string>();
  /** Renders of the filmed file, by id. */
  readonly renders = new Set<string>();
  /** The owner edits the first word and a member the second. Each edit writes a higher number. */
  readonly edits = [0, 0];

  /** What has been acknowledged so far, which later work doesn't add to. */
  copy(): Acknowledged {
    return Object.assign(new Acknowledged(), structuredClone({ ...this }));
  }
}
