/** The environment variables that the stacks give to functions. */
export type SettingName =
  | 'USERS_TABLE'
  | 'SITE_TABLE'
  | 'SOCKETS_TABLE'
  | 'MEDIA_BUCKET'
  | 'TOKEN_ISSUER'
  | 'USER_POOL_ID'
  | 'USER_POOL_CLIENT_ID'
  | 'SOCKET_ENDPOINT'
  | 'PIPELINE_ARN'
  | 'JOBS_ARN'
  | 'MAX_RUNNING_JOBS'
  | 'MAX_HEAVY_JOBS'
  | 'MAX_IMPORTS'
  | 'MAX_RENDERS'
  | 'MAX_AUTOMATIONS'
  | 'MAX_ERRANDS'
  | 'SPEECH_ENGINE'
  | 'WHISPER_MODEL'
  | 'CHUNKS_IN_PARALLEL'
  | 'MODEL_CACHE_DIR'
  | 'MODEL_MIRROR_PREFIX'
  | 'HF_ENDPOINT'
  | 'FIRST_ADMIN'
  | 'MONTHLY_AUDIO_HOURS'
  | 'SECRETS_PREFIX'
  | 'STRIPE_API_URL'
  | 'LANGUAGE_MODEL'
  | 'LANGUAGE_MODEL_URL'
  | 'LANGUAGE_MODEL_CONTEXT'
  | 'MAIL_SENDER'
  | 'ALLOWED_PRIVATE_HOSTS'
  | 'AUDIO_API_CALLS'
  | 'AUDIO_API_MAX_BYTES'
  | 'AUDIO_API_MAX_SECONDS'
  | 'AUDIO_API_REDIRECT_SECONDS'
  | 'PRIVATE_SITE'
  | 'SITE_ADDRESS_PARAMETER';

export type Settings = Partial<Record<SettingName, string>>;

/** As FIRST_ADMIN, in place of an e-mail address: whoever confirms an account first. */
export const ANYONE = '*';

export const ADMIN_GROUP = 'admins';
