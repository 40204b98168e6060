// What the default models made of public/sample.mp3, unedited. docs/site.md has the command.
import transcript from './sample.json';
import srt from './sample.srt?raw';
import txt from './sample.txt?raw';
import vtt from './sample.vtt?raw';

export const SAMPLE = transcript;
export const SAMPLE_FILES = { srt, vtt, txt };
