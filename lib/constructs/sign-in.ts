import { Duration, RemovalPolicy, Stack } from 'aws-cdk-lib';
import * as cognito from 'aws-cdk-lib/aws-cognito';
import { Policy, PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { Construct } from 'constructs';
import { ADMIN_GROUP } from '#core/deployment/settings.ts';
import { configDefaults, siteAddressParameter } from '../settings.ts';
import type { CuewrightStackProps } from '../stack-props.ts';
import { AppFunction } from './app-function.ts';
import { grantParameters, grantTable } from './grants.ts';
import type { Tables } from './tables.ts';

interface SignInProps extends CuewrightStackProps {
  tables: Tables;
}

/** The user pool, with its triggers: in another stack they would make a cycle. */
export class SignIn extends Construct {
  readonly pool: cognito.UserPool;
  readonly client: cognito.UserPoolClient;

  constructor(scope: Construct, id: string, props: SignInProps) {
    super(scope, id);
    const { sesSender, sesVerifiedDomain } = props.settings;

    this.pool = new cognito.UserPool(this, 'Pool', {
      removalPolicy: RemovalPolicy.RETAIN,
      deletionProtection: true,
      selfSignUpEnabled: true,
      signInAliases: { email: true },
      signInCaseSensitive: false,
      autoVerify: { email: true },
      keepOriginal: { email: true },
      accountRecovery: cognito.AccountRecovery.EMAIL_ONLY,
      mfa: cognito.Mfa.OPTIONAL,
      mfaSecondFactor: { otp: true, sms: false },
      passwordPolicy: {
        minLength: 8,
        requireLowercase: false,
        requireUppercase: false,
        requireDigits: false,
        requireSymbols: false,
      },
      userVerification: {
        emailSubject: 'Your Cuewright code',
        emailBody: 'Your Cuewright code is {####}.',
      },
      email: sesSender ? this.sendWithSes(sesSender, sesVerifiedDomain) : undefined,
    });

    this.client = this.pool.addClient('Web', {
      authFlows: { userPassword: true },
      disableOAuth: true,
      preventUserExistenceErrors: true,
      accessTokenValidity: Duration.hours(1),
      idTokenValidity: Duration.hours(1),
      refreshTokenValidity: Duration.days(30),
    });
    this.pool.addGroup('Admins', { groupName: ADMIN_GROUP });

    this.addSignUpTrigger(props);
    this.addConfirmationTrigger(props);
    if (sesSender) this.addMailTrigger(props);
  }

  /** Without a region of its own, CDK would want the stack's, which isn't known until deploy. */
  private sendWithSes(fromEmail: string, sesVerifiedDomain?: string): cognito.UserPoolEmail {
    const sesRegion = Stack.of(this).region;
    return cognito.UserPoolEmail.withSES({
      fromEmail,
      fromName: 'Cuewright',
      sesRegion,
      sesVerifiedDomain,
    });
  }

  private addSignUpTrigger({ builds, settings, tables }: SignInProps): void {
    const trigger = new AppFunction(this, 'PreSignUp', builds, {
      entry: 'auth/pre-sign-up',
      settings: { ...configDefaults(settings), FIRST_ADMIN: settings.firstAdmin ?? '' },
    });
    grantTable(trigger, 'USERS_TABLE', tables.users, 'read');
    grantTable(trigger, 'SITE_TABLE', tables.site, 'write');
    this.pool.addTrigger(cognito.UserPoolOperation.PRE_SIGN_UP, trigger);
  }

  private addConfirmationTrigger({ builds, settings, tables }: SignInProps): void {
    const trigger = new AppFunction(this, 'PostConfirmation', builds, {
      entry: 'auth/post-confirmation',
      settings: { FIRST_ADMIN: settings.firstAdmin ?? '' },
    });
    grantTable(trigger, 'USERS_TABLE', tables.users, 'write');
    grantTable(trigger, 'SITE_TABLE', tables.site, 'write');
    grantTable(trigger, 'SOCKETS_TABLE', tables.sockets, 'write');
    // In the function's default policy, the pool and its trigger would each wait for the other.
    const manageUsers = new PolicyStatement({
      actions: ['cognito-idp:AdminAddUserToGroup', 'cognito-idp:AdminUserGlobalSignOut'],
      resources: [this.pool.userPoolArn],
    });
    trigger.role?.attachInlinePolicy(new Policy(this, 'AddToGroup', { statements: [manageUsers] }));
    this.pool.addTrigger(cognito.UserPoolOperation.POST_CONFIRMATION, trigger);
  }

  /** Cognito takes a custom message only when it sends through SES. */
  private addMailTrigger({ builds, settings }: SignInProps): void {
    const name = siteAddressParameter(settings);
    const trigger = new AppFunction(this, 'CustomMessage', builds, {
      entry: 'auth/custom-message',
      settings: { SITE_ADDRESS_PARAMETER: name },
    });
    grantParameters(trigger, name);
    this.pool.addTrigger(cognito.UserPoolOperation.CUSTOM_MESSAGE, trigger);
  }
}
