/**
 * Writes a service's data into an empty folder, as it is at the moment of the call: whatever does
 * so takes its snapshot before it first waits. Several calls in one turn of the event loop therefore
 * see one moment, which is all that a crash would leave, and which the next start knows how to go on from.
 */
export type CopyTo = (folder: string) => Promise<void>;
