import { join } from 'node:path';
import type { ReportFault } from '../aws/errors.ts';
import { requestTarget, type Handler } from '../aws/http.ts';
import { jsonService } from '../aws/json-service.ts';
import type { Credentials } from '../aws/signature.ts';
import { prepareFolder } from '../disk/format.ts';
import type { CopyTo } from '../disk/snapshot.ts';
import type { SendMail } from '../mail/mailer.ts';
import { Challenges } from './challenges.ts';
import { Codes } from './codes.ts';
import { notAuthorized, tooManyAttempts } from './errors.ts';
import { accountOperations } from './operations/account.ts';
import { adminOperations } from './operations/admin.ts';
import { passwordOperations } from './operations/password.ts';
import { signInOperations } from './operations/sign-in.ts';
import { signUpOperations } from './operations/sign-up.ts';
import { DEFAULT_PASSWORD_COST } from './passwords.ts';
import type { Pool } from './pool.ts';
import { Sessions } from './sessions.ts';
import { readClient, readPool } from './settings.ts';
import { loadSigningKey, type SigningKey } from './signing-key.ts';
import { Throttle } from './throttle.ts';
import { Triggers, type InvokeTrigger } from './triggers.ts';
import { Users } from './users.ts';

export interface CognitoOptions {
  folder: string;
  /** With the resolved properties of its `AWS::Cognito::UserPool`. */
  pool: { id: string; properties: unknown };
  /** Each with those of its `AWS::Cognito::UserPoolClient`. */
  clients: { id: string; properties: unknown }[];
  groups: string[];
  /** The tokens' `iss`. The key is served below its path, at `/.well-known/jwks.json`. */
  issuer: string;
  /** Each step doubles the time and the memory that a new password's hash takes. */
  passwordCost?: number;
  credentials: Credentials;
  invokeTrigger: InvokeTrigger;
  sendMail: SendMail;
  forgetAddress?: Pool['forgetAddress'];
  reportFault?: ReportFault;
}

export interface Cognito {
  handle: Handler;
  copyTo: CopyTo;
}

/** Format 1: `signing-key.pem`, and `users/SUB.json` as users.ts describes it. */
const FORMAT_VERSION = 1;

/** Cognito takes calls from any origin, since no cookie is involved. */
const PREFLIGHT_HEADERS = {
  'access-control-allow-methods': 'POST',
  'access-control-allow-headers': '*',
  'access-control-max-age': '7200',
};

export async function createCognito(options: CognitoOptions): Promise<Cognito> {
  await prepareFolder(options.folder, FORMAT_VERSION);
  const key = await loadSigningKey(join(options.folder, 'signing-key.pem'));
  const pool = assemblePool(options, key);
  const jwksPath = `${new URL(options.issuer).pathname}/.well-known/jwks.json`;

  const serveOperation = jsonService({
    service: 'cognito-idp',
    targetPrefix: 'AWSCognitoIdentityProviderService',
    invalidInputCode: 'InvalidParameterException',
    maxBodyBytes: 128 * 1024,
    credentials: options.credentials,
    reportFault: options.reportFault,
    operations: {
      ...signUpOperations(pool),
      ...signInOperations(pool),
      ...passwordOperations(pool),
      ...accountOperations(pool),
      ...adminOperations(pool),
    },
  });

  return {
    copyTo: (to) => pool.users.copyTo(join(to, 'users')),
    async handle(request, response) {
      response.setHeader('access-control-allow-origin', '*');
      response.setHeader(
        'access-control-expose-headers',
        'x-amzn-requestid, x-amzn-errortype, date',
      );
      if (request.method === 'OPTIONS') {
        response.writeHead(204, PREFLIGHT_HEADERS).end();
      } else if (request.method === 'GET' && requestTarget(request).path === jwksPath) {
        response.setHeader('content-type', 'application/json').end(JSON.stringify(key.jwks));
      } else {
        await serveOperation(request, response);
      }
    },
  };
}

function assemblePool(options: CognitoOptions, key: SigningKey): Pool {
  const settings = readPool(options.pool.id, options.pool.properties);
  const users = new Users(join(options.folder, 'users'));
  const triggers = new Triggers(settings, options.invokeTrigger);
  return {
    settings,
    clients: options.clients.map(({ id, properties }) => readClient(id, properties)),
    groups: options.groups,
    users,
    triggers,
    sessions: new Sessions(users, key, options.issuer),
    challenges: new Challenges(),
    codes: new Codes(users, triggers, settings.VerificationMessageTemplate, options.sendMail),
    forgetAddress: options.forgetAddress,
    passwordCost: options.passwordCost ?? DEFAULT_PASSWORD_COST,
    passwordGuesses: new Throttle(() => notAuthorized('Password attempts exceeded')),
    totpGuesses: new Throttle(tooManyAttempts),
  };
}
