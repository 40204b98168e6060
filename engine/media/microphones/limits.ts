/** A broadcast MXF has up to 16 tracks, and a podcast desk's WAV up to 16 channels. */
export const MAX_MICROPHONES = 16;
/** Each microphone is decoded twice within one function's run of 15 minutes. */
export const MAX_MICROPHONE_MS = 12 * 60 * 60 * 1000;
