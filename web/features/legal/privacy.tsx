// This describes what the code does. Change it along with anything that stores or sends data.
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSiteFacts } from '#web/shared/site/queries.ts';
import { type Clause, TheOperator } from './legal-page.tsx';

const RECOGNISERS = {
  whisper:
    'This site uses the open models Parakeet and Whisper, which run on the operator’s own servers, so your sound goes to no speech service.',
  amazon:
    'This site sends your sound to Amazon Transcribe, which may keep it to improve its models unless the operator has opted out.',
  unknown:
    'It is done either by open models on the operator’s own servers or by Amazon Transcribe, as the operator has chosen.',
};

function Recogniser(): ReactNode {
  return RECOGNISERS[useSiteFacts().data?.speech_engine ?? 'unknown'];
}

function Payments(): ReactNode {
  if (useSiteFacts().data?.takes_payments === false)
    return 'This site takes none, so nothing goes to a payment service.';
  return 'If you buy a plan, Stripe gets your e-mail address and your account’s id. You give your card to Stripe itself, and this site never sees it.';
}

export const PRIVACY: Clause[] = [
  {
    title: 'Who is responsible',
    body: (
      <>
        <p>
          Cuewright is software. This site is run by its operator, who decides what happens to your
          data and answers for it:
        </p>
        <TheOperator />
      </>
    ),
  },
  {
    title: 'What is stored, and why',
    body: (
      <ul>
        <li>
          <strong>Your account</strong>, to sign you in: your e-mail address, a hash of your
          password, your two-factor secret if you use one, and any name and preferences that you
          set.
        </li>
        <li>
          <strong>Your content</strong>, to give you the service: the files that you upload, record
          or import, copies for playback, transcripts with their earlier versions, and your
          workspaces, folders, tags, vocabulary, pseudonyms, highlights, comments, chapters and
          share links. Also the addresses that you invite, and the names that guests give.
        </li>
        <li>
          <strong>The voices in a file</strong>, to tell its speakers apart: when this site’s own
          models label speakers, numbers that describe how each stretch of speech sounds are kept
          with the file, so that you can change the number of speakers later. They carry no name,
          and go when the file does. Choose “No labels” to have none kept.
        </li>
        <li>
          <strong>Known voices</strong>, only if you choose “Remember voice” for a speaker: that
          name, the files that it was learnt from, and a voice print, which is numbers that describe
          how the person sounds, and no recording. A voice print is biometric data, so ask the
          person first. It is compared only with the voices in that workspace’s files, to suggest
          the name to you.
        </li>
        <li>
          <strong>Your automations and integrations</strong>, to run them: their steps and results,
          your questions to a language model and its answers, webhook and Slack addresses with their
          signing secrets and 30 days of delivery attempts, the links that you import, the podcasts
          that you follow, and a hash of each API key with when it was last used.
        </li>
        <li>
          <strong>Your use</strong>, to apply your plan: which plan you have, how many files and
          minutes you transcribed, and how much you store.
        </li>
        <li>
          <strong>What you send us</strong>: a contact message with its name and address, a request
          for a plan, or a review. An approved review is public, under the name that you chose for
          it.
        </li>
        <li>
          <strong>Logs</strong>, to find faults: which kind of request was made, when, how long it
          took, and any error.
        </li>
      </ul>
    ),
  },
  {
    title: 'Where it goes',
    body: (
      <>
        <p>
          Everything is kept on the operator’s own server, or in the operator’s account with Amazon
          Web Services. Cuewright trains no model on your content, shows no advertising, and sends
          data elsewhere only in these cases:
        </p>
        <ul>
          <li>
            <strong>Speech recognition.</strong> <Recogniser />
          </li>
          <li>
            <strong>Translation.</strong> Where the site uses Amazon Translate, the text that you
            have translated goes there. Amazon may keep it to improve its models unless the operator
            has opted out.
          </li>
          <li>
            <strong>Language models.</strong> If the operator has set one up, a transcript and your
            prompt go to it when you ask a question or an automation of yours does. Where there is
            no Amazon Translate, so does the text that you have translated, with your vocabulary.
          </li>
          <li>
            <strong>Payments.</strong> <Payments />
          </li>
          <li>
            <strong>E-mail.</strong> Confirmation and password codes go through the operator’s mail
            service. An operator’s own server also keeps a copy of the last 1,000 mails.
          </li>
          <li>
            <strong>Addresses that you give.</strong> Your webhooks and Slack channels get a file’s
            details, and whatever your automations send them. To import from a link, the server
            fetches that link, and it fetches a followed podcast’s feed every hour.
          </li>
        </ul>
      </>
    ),
  },
  {
    title: 'Who can see it',
    body: (
      <>
        <p>
          Only the members of a workspace can see what is in it, and they see each other’s names and
          addresses. Anyone who has one of your share links can read that transcript, and play its
          recording if you included it, until the link expires or you revoke it.
        </p>
        <p>
          The site’s admin screens show your address, plan and totals, and which of your jobs are
          running or have failed, and why. They don’t show recordings or transcripts, but whoever
          controls the servers can reach what is stored there.
        </p>
      </>
    ),
  },
  {
    title: 'What stays in your browser',
    body: (
      <>
        <p>
          Cuewright sets no cookies and, as it is shipped, loads no script, font or tracker from
          anyone else. It uses your browser’s storage for:
        </p>
        <ul>
          <li>your sign-in tokens, until you sign out;</li>
          <li>your theme, your last workspace and your upload choices;</li>
          <li>
            edits that are not saved yet, the names of unfinished uploads, and recent chats with a
            language model;
          </li>
          <li>a recording that has not been uploaded, for seven days;</li>
          <li>
            a file that you chose, or shared from another app, before signing in. It is uploaded
            only if you sign in within an hour.
          </li>
        </ul>
        <p>Signing out removes the tokens. On a shared computer, also clear the site’s data.</p>
      </>
    ),
  },
  {
    title: 'How long it is kept',
    body: (
      <>
        <p>
          Your content stays until you delete it or your account. What you add to somebody else’s
          workspace is theirs to keep or delete, and stays under your name. A known voice stays
          until you forget it, or delete its workspace or your account: deleting a file doesn’t
          forget it. The parts of an abandoned upload are removed after a day, and working copies
          and prepared downloads after a few days. A recording that a program sends by the audio API
          is removed with its transcript within twenty minutes of the answer, unless it asks for
          them to be kept. A contact message stays until an admin deletes it, or you delete the
          account that has its address.
        </p>
        <p>
          On Amazon Web Services, deleted files remain in a backup for seven days and deleted
          records for up to 35, and logs are kept for a month. An operator with their own server may
          keep backups of their own. Stripe keeps its records of payments.
        </p>
      </>
    ),
  },
  {
    title: 'Your choices',
    body: (
      <>
        <p>
          In <Link to="/account-settings">Account settings</Link> you can change your details,
          download your data as one ZIP, and delete your account with everything in it. You can
          delete any single file from the dashboard, and forget a voice under Known voices in its
          workspace menu. The ZIP holds your known voices with their prints.
        </p>
        <p>
          The law where you live may give you further rights, such as to object to how your data is
          used or to complain to a data protection authority. To use them, or to ask anything about
          this page, <Link to="/contact">write to the operator</Link>.
        </p>
      </>
    ),
  },
];
