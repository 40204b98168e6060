import { Duration, Stack } from 'aws-cdk-lib';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import type { Construct } from 'constructs';

interface SiteHeadersProps {
  mediaBucketName: string;
  socketApiId: string;
}

function contentSecurityPolicy({ region, urlSuffix }: Stack, props: SiteHeadersProps): string {
  const cognito = `https://cognito-idp.${region}.${urlSuffix}`;
  const media = `https://${props.mediaBucketName}.s3.${region}.${urlSuffix}`;
  const socket = `wss://${props.socketApiId}.execute-api.${region}.${urlSuffix}`;
  return [
    "default-src 'self'",
    // Captions with a look are drawn by libass, as WebAssembly.
    "script-src 'self' 'wasm-unsafe-eval'",
    // The toaster and the dialogs add style elements, and prerendered pages have style attributes.
    "style-src 'self' 'unsafe-inline'",
    `img-src 'self' data: blob: ${media}`,
    `media-src 'self' blob: ${media}`,
    `connect-src 'self' ${cognito} ${media} ${socket}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** What every answer carries. The local runtime reads the same headers from the template. */
export class SiteHeaders extends cloudfront.ResponseHeadersPolicy {
  constructor(scope: Construct, id: string, props: SiteHeadersProps) {
    super(scope, id, {
      securityHeadersBehavior: {
        contentSecurityPolicy: {
          contentSecurityPolicy: contentSecurityPolicy(Stack.of(scope), props),
          override: true,
        },
        contentTypeOptions: { override: true },
        frameOptions: { frameOption: cloudfront.HeadersFrameOption.DENY, override: true },
        referrerPolicy: {
          referrerPolicy: cloudfront.HeadersReferrerPolicy.SAME_ORIGIN,
          override: true,
        },
        strictTransportSecurity: { accessControlMaxAge: Duration.days(365), override: true },
      },
    });
  }
}
