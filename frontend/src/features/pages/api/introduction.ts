import type { Article } from '../articles/article.ts';

export const API_INTRODUCTION: Article = {
  title: 'API Documentation',
  lead: 'Scan messages, links and phone numbers from your own software, over HTTP and JSON.',
  summary: [
    'One call, `POST /api/scan`, gives the risk, the evidence and the advice.',
    'API keys come with [Pro and its trial](/pricing). Make one in your [profile](/profile).',
    'The reference below is read from this server’s [OpenAPI document](/api/openapi.json).',
  ],
  sections: [
    {
      title: 'Your first scan',
      blocks: [
        {
          code: `curl {{origin}}/api/scan \\
  -H "Authorization: Bearer $API_KEY" \\
  -H 'Content-Type: application/json' \\
  -d '{"content": "Your parcel is held. Pay at parcel-fee.example"}'`,
        },
        'Without the key, the call counts as a guest’s scan. `riskLevel` is `low`, `medium` or `high`, and `signals` point at the characters behind it. Show `low` as “no warning signs found”, and show `notChecked` beside it.',
      ],
    },
    {
      title: 'Errors and limits',
      blocks: [
        {
          list: [
            'An error is an RFC 9457 problem document. Branch on its `code`, which is stable.',
            'The `RateLimit` header says how many requests are left. After a 429 or 503, wait as `Retry-After` says.',
            'Send an `Idempotency-Key` header with a scan, and a retry is charged only once.',
            'Other sites’ pages cannot call the API from a browser. Call it from your server.',
          ],
        },
      ],
    },
  ],
};
