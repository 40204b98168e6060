import type { Notice } from '#core/transcript/model.ts';
import type { ChannelVoices } from '../../speech/channels/channel-voices.ts';
import type { Mix } from '../model.ts';
import { PLAIN_MIX } from '../sound/mixer.ts';
import type { Levels } from './level-meter.ts';
import { notices } from './notices.ts';
import { findOppositePhase } from './opposite-phase.ts';
import { speakingLevelDb } from './syllables.ts';
import { findTwoSidedCall, type Call } from './two-sided-call.ts';

/** Speech whose louder syllables are below this (peaks of about −30 dBFS) is turned up. */
const QUIET_DB = -40;
/** Only floating-point sound can be louder than this, and it would clip as 16 bits. */
const OVERLOADED_DB = 0;
const COMFORTABLE_DB = -18;
/** A channel this far below the other holds only leakage. */
const LEAKAGE_DB = 35;
/** Callers further apart than this are evened out, so that the softer one isn't passed over. */
const UNEVEN_DB = 12;

export interface MixChoice {
  mix: Mix;
  notices: Notice[];
  channelVoices?: ChannelVoices;
}

/** A mix, before it is turned up or down, and the level at which it speaks. */
interface Balance extends MixChoice {
  levelDb?: number;
}

/** Decides how a track's channels become the one that is transcribed. */
export function chooseMix(levels: Levels): MixChoice {
  const call = findTwoSidedCall(levels);
  const { levelDb, ...choice } = call ? balanceCall(call) : balanceChannels(levels);
  if (levelDb === undefined || (levelDb >= QUIET_DB && levelDb <= OVERLOADED_DB)) return choice;

  const gainDb = Math.round(COMFORTABLE_DB - levelDb);
  return {
    ...choice,
    mix: amplify(choice.mix, gainDb, gainDb),
    notices: [...choice.notices, gainDb > 0 ? notices.quiet(gainDb) : notices.overloaded(-gainDb)],
  };
}

/** For one microphone of several. They keep their balance, unless it is very uneven. */
export function mixAmong(levels: Levels, speakingDb: number, loudestDb: number): Mix {
  const gainDb = COMFORTABLE_DB - Math.min(loudestDb, speakingDb + UNEVEN_DB);
  return amplify(balanceChannels(levels).mix, gainDb, gainDb);
}

function balanceCall({ voices, leftDb, rightDb }: Call): Balance {
  const levelDb = Math.max(leftDb, rightDb);
  const balance = { mix: PLAIN_MIX, notices: [], channelVoices: voices, levelDb };
  if (Math.abs(leftDb - rightDb) <= UNEVEN_DB) return balance;
  return {
    ...balance,
    mix: amplify(PLAIN_MIX, levelDb - leftDb, levelDb - rightDb),
    notices: [notices.unevenSides(leftDb < rightDb ? 'left' : 'right')],
  };
}

function balanceChannels(levels: Levels): Balance {
  const leftDb = speakingLevelDb(levels.left) ?? -Infinity;
  const rightDb = speakingLevelDb(levels.right) ?? -Infinity;
  const louderDb = Math.max(leftDb, rightDb);
  const levelDb = Number.isFinite(louderDb) ? louderDb : undefined;

  if (leftDb > rightDb + LEAKAGE_DB) {
    const mix = { leftGain: 1, rightGain: 0, leftOnly: [] };
    return { mix, notices: [notices.oneSided('left')], levelDb };
  }
  if (rightDb > leftDb + LEAKAGE_DB) {
    const mix = { leftGain: 0, rightGain: 1, leftOnly: [] };
    return { mix, notices: [notices.oneSided('right')], levelDb };
  }
  const leftOnly = findOppositePhase(levels);
  const found = leftOnly.length > 0 ? [notices.oppositePhase()] : [];
  return { mix: { ...PLAIN_MIX, leftOnly }, notices: found, levelDb };
}

function amplify(mix: Mix, leftDb: number, rightDb: number): Mix {
  return {
    ...mix,
    leftGain: mix.leftGain * 10 ** (leftDb / 20),
    rightGain: mix.rightGain * 10 ** (rightDb / 20),
  };
}
